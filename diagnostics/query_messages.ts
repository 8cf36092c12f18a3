/** Messages about what an answer excludes or cannot tell. Within a severity, the first is most urgent. */
import type { DiagnosticParameters, Message, MessageContext } from "./types.ts";
import {
  formatAmount,
  formatCount,
  formatList,
  formatPartialList,
  formatPolicyCount,
  quoteText,
  truncateText,
} from "./wording.ts";

export const QUERY_MESSAGES = {
  expired_without_renewal: {
    severity: "urgent",
    note: (context) =>
      `Before this window, ${formatPolicyCount(context.count)} expired in the last ` +
      `${context.parameters.recentDays} days with no renewal in the book: ` +
      `${formatDatedSubjects(context)}.`,
    hint: ({ parameters }) =>
      `For what expired recently, start the window at from_days -${parameters.recentDays}.`,
  },
  not_renewing: {
    severity: "urgent",
    note: (context) =>
      `${formatPoliciesAre(context.count)} excluded as not renewing, so the client may need ` +
      `another carrier: ${formatDatedSubjects(context)}.`,
    hint: () => 'For the policies that are not renewing, pass status "not_renewing".',
  },
  unknown_origin: {
    severity: "urgent",
    note: (context) =>
      `${
        formatCount(context.count, "term starts", "terms start")
      } in this window with no earlier ` +
      `term in the book, and nothing says whether ${context.count === 1 ? "it" : "each"} is a ` +
      `renewal or new: ${formatDatedSubjects(context)}.`,
  },

  no_lost_policies: {
    severity: "warning",
    note: () =>
      "The report has no lost policy at all. If it omits cancelled and expired terms, " +
      "retention is lower than shown.",
  },
  no_retained_policies: {
    severity: "warning",
    note: () =>
      "No past policy is marked as renewed or has its next term in the book. If the report " +
      "omits renewals, those that count as lost may have renewed.",
  },
  partial_department: {
    severity: "warning",
    note: ({ parameters, count }) =>
      `${formatSearchText(parameters)} matched only the lines with that in their name: ` +
      `${formatValues(parameters, count)}. Other lines of that department are excluded.`,
  },
  namesakes: {
    severity: "warning",
    note: ({ parameters, count }) =>
      `Different customers in this list have the same name: ${formatValues(parameters, count)}.`,
    hint: () => 'For one of those customers, pass per "account", and then its ref in refs.',
  },
  ref_by_name: {
    severity: "warning",
    note: ({ parameters, count }) =>
      "The policy that identified an account is no longer in the book, so this may be another " +
      `customer of the same name: ${formatValues(parameters, count)}.`,
  },
  undated_cancellations: {
    severity: "warning",
    note: ({ count, subjects }) =>
      `${formatPolicyCount(count)} ended with no cancellation date, so cannot be listed by that ` +
      `date: ${subjects}.`,
  },
  left_date_range: {
    severity: "warning",
    note: ({ parameters, count }) => {
      const names = (parameters.names as string[]).map((name) => truncateText(name, 40));
      return `${formatPoliciesAre(count)} only in the previous export, but due outside this ` +
        "export's dates, so not counted as removed" +
        (names.length > 0 ? `: ${formatPartialList(names, count)}.` : ".");
    },
  },

  ended_excluded: {
    severity: "info",
    note: ({ count }) =>
      `${formatPoliciesAre(count)} excluded as cancelled, otherwise ended or never in force.`,
    hint: () => 'For the policies that have ended, pass status "inactive".',
  },
  expiry_dates: {
    severity: "info",
    note: () => "This window is of expiry dates, not the dates on which policies were cancelled.",
  },
  cancellation_dates_available: {
    severity: "info",
    hint: () => 'For what was cancelled in the window, pass date_field "cancellation".',
  },
  outside_thresholds: {
    severity: "info",
    note: ({ parameters, count }) =>
      `${formatRowsAre(parameters, count)} excluded because ${count === 1 ? "its" : "their"} ` +
      `change is ${formatThresholds(parameters)}.`,
  },
  change_unknown: {
    severity: "info",
    note: ({ parameters, count }) =>
      `${formatRowsAre(parameters, count)} excluded because, with no offer yet or no current ` +
      "premium, the change is unknown.",
  },
  zero_threshold: {
    severity: "info",
    hint: ({ parameters }) =>
      `0 is a threshold too. For none, leave out ${formatList(parameters.zeros as string[])}, ` +
      "or pass null.",
  },
  partial_customers: {
    severity: "info",
    note: () => "Each customer's figures cover only the policies that passed the threshold.",
    hint: () => 'To apply the threshold to whole accounts, pass per "account".',
  },
  offer_excluded: {
    severity: "info",
    note: ({ parameters, count }) =>
      `${formatPoliciesAre(count)} excluded for having ` +
      (parameters.offer === "missing" ? "an offer." : "no offer yet."),
  },
  status_excluded: {
    severity: "info",
    note: ({ count }) => `${formatPoliciesAre(count)} excluded for having another status.`,
    hint: () => 'For every status, pass status "any".',
  },
  several_fields: {
    severity: "info",
    note: ({ parameters }) =>
      `The search found ${formatSearchText(parameters)} in several fields: ` +
      `${formatList(parameters.labels as string[])}.`,
    hint: ({ parameters }) =>
      `For whole words in one field, pass ` +
      `${formatList(parameters.arguments as string[], "disjunction")} in place of match.`,
  },
  several_values: {
    severity: "info",
    note: ({ parameters, count }) =>
      `${formatSearchText(parameters)} matched more than one ${parameters.label}: ` +
      `${formatValues(parameters, count)}.`,
    hint: ({ parameters }) =>
      `For exactly one ${parameters.label}, pass group_by "${parameters.argument}", ` +
      "and then its ref in refs.",
  },
  department_available: {
    severity: "info",
    hint: () => "For all commercial or personal lines, pass department, not line_of_business.",
  },
  matches_elsewhere: {
    severity: "info",
    note: ({ parameters, count }) =>
      parameters.hasWindow
        ? `Outside this window, the words match ${formatPolicyCount(count)}.`
        : `The words match ${formatCount(count, "earlier term")}.`,
    hint: ({ parameters }) => {
      const [first, last] = parameters.dates as string[];
      return `For every match, make the window from_date "${first}" and to_date "${last}".`;
    },
  },
  no_such_customer: {
    severity: "info",
    note: ({ parameters }) =>
      `No customer in the book has the words ${formatSearchText(parameters)}.`,
    hint: () => "For part of a name, pass match in place of customer.",
  },
  no_such_value: {
    severity: "info",
    note: ({ parameters, count }) =>
      `No ${parameters.label} in the book has the words ${formatSearchText(parameters)}. ` +
      `It has ${formatValues(parameters, count)}.`,
  },
  required_column: {
    severity: "info",
    note: ({ parameters }) =>
      `${parameters.argument} needs a ${parameters.field} column. ${formatMissing(parameters)}.`,
  },
  unsearched_columns: {
    severity: "info",
    note: ({ parameters }) => `${formatMissing(parameters)}, so the search could not look there.`,
  },
  no_premium_column: {
    severity: "info",
    note: ({ parameters }) =>
      `${formatMissing(parameters)}, so no premium is added up or compared.`,
  },
  no_offer_column: {
    severity: "info",
    note: ({ parameters }) =>
      `${formatMissing(parameters)}, so every policy counts as awaiting an offer.`,
  },
  unread_columns: {
    severity: "info",
    note: ({ parameters }) => {
      const headers = (parameters.headers as string[]).map(quoteText);
      const flags = (parameters.fields as string[]).slice(0, 2)
        .map((field) => `--column "${field}=HEADER"`);
      return `Columns not read: ${formatPartialList(headers)}. ` +
        `To use one, start Harborlight with a flag such as ${flags.join(" or ")}.`;
    },
  },
  totals_lack_premiums: {
    severity: "info",
    note: ({ count }) => `The totals lack the current premium of ${formatPolicyCount(count)}.`,
  },
  only_renewal_in_report: {
    severity: "info",
    note: ({ count }) =>
      `For ${
        formatPolicyCount(count)
      } the report shows only the renewal, so there is no expiring ` +
      "premium to add up or compare.",
  },
  scaled_premiums: {
    severity: "info",
    note: ({ count }) =>
      `For ${formatPolicyCount(count)} the next term has another length, so the change compares ` +
      "the offer with the current premium scaled to that length.",
  },
  unknown_customers: {
    severity: "info",
    note: ({ count }) =>
      `For ${formatPolicyCount(count)} the customer is unknown, so each is an account of its own.`,
  },
  repeat_renewals: {
    severity: "info",
    note: ({ count }) =>
      `${formatPolicyCount(count)} with a six-month or other short term will renew again in this ` +
      "window. Of its upcoming renewals, only the first is listed and added up.",
  },
  pending_terms: {
    severity: "info",
    note: ({ count }) =>
      `${
        formatCount(
          count,
          "next term that ends in this window is",
          "next terms that end in this window are",
        )
      } ` +
      "excluded: a policy is listed under its current term, which ends before the window starts.",
    hint: () => "For those current terms, start the window at the as-of date.",
  },
  window_after_book: {
    severity: "info",
    note: ({ parameters }) =>
      `The window runs past the book's last date, ${parameters.date}; later renewals are not listed.`,
  },
  window_before_book: {
    severity: "info",
    note: ({ parameters }) => `The window starts before the book's first date, ${parameters.date}.`,
  },
  retention_available: {
    severity: "info",
    hint: ({ parameters }) =>
      `For retention, pass status "any"${parameters.per === "account" ? ' and per "policy"' : ""}.`,
  },

  more_groups: { severity: "info", hint: () => "For more groups, pass limit 0." },
  more_rows: {
    severity: "info",
    hint: ({ parameters: { offset, nextOffset, matched } }) =>
      `This page has rows ${Number(offset) + 1} to ${nextOffset} of ${matched}. ` +
      `For more, call again with offset ${nextOffset}.`,
  },
  totals_only: { severity: "info", hint: () => "For rows as well as totals, leave out limit." },
  offset_past_end: {
    severity: "info",
    hint: ({ parameters }) =>
      `Offset ${parameters.offset} is past the ${parameters.matched} that match.`,
  },
} satisfies Record<string, Message>;

function formatPoliciesAre(count: number): string {
  return formatCount(count, "policy is", "policies are");
}

function formatRowsAre({ per }: DiagnosticParameters, count: number): string {
  return per === "account"
    ? formatCount(count, "account is", "accounts are")
    : formatPoliciesAre(count);
}

/** "HO-1 (Fictional Alder, row 2) on 2026-06-25 and 7 more". */
function formatDatedSubjects({ labels, parameters, count }: MessageContext): string {
  const dates = parameters.dates as string[];
  return formatPartialList(labels.map((label, index) => `${label} on ${dates[index]}`), count);
}

function formatSearchText({ text }: DiagnosticParameters): string {
  return quoteText(String(text));
}

function formatValues({ values }: DiagnosticParameters, count: number): string {
  return formatPartialList((values as string[]).map(quoteText), count);
}

/** "below 15% or above 50%". */
function formatThresholds(parameters: DiagnosticParameters): string {
  const { min_change_percent, max_change_percent, min_change_cents } = parameters;
  const limits: string[] = [];
  if (min_change_percent !== undefined) limits.push(`below ${min_change_percent}%`);
  if (min_change_cents !== undefined) {
    limits.push(`below ${formatAmount(Number(min_change_cents))}`);
  }
  if (max_change_percent !== undefined) limits.push(`above ${max_change_percent}%`);
  return formatList(limits, "disjunction");
}

/** The start of a sentence. While a column is unread, the book may well have the field. */
function formatMissing({ labels, hasUnreadColumns }: DiagnosticParameters): string {
  const names = formatList(labels as string[], "disjunction");
  return hasUnreadColumns
    ? `No column was recognised as the ${names}`
    : `The book has no ${names} column`;
}
