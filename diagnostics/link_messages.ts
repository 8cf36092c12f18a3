/** Messages about how records were made into terms, and about the book as a whole. */
import type { Message } from "./types.ts";
import { formatList, formatPartialList, quoteText } from "./wording.ts";

export const LINK_MESSAGES = {
  stale_export: {
    severity: "warning",
    note: ({ parameters: { file, days } }) =>
      `The export ${file} is ${days} days old, so it lacks any later changes.`,
  },
  unrecognized_column: {
    severity: "warning",
    note: ({ parameters: { field, label, headers } }) =>
      `No column was recognised as the ${label}. ` +
      `Not read: ${formatPartialList((headers as string[]).map(quoteText))}. ` +
      `If it is one of them, pass --column "${field}=HEADER".`,
  },
  unknown_status: {
    severity: "warning",
    predicate: "counted as in force under a status that is not known",
    note: ({ parameters: { statuses, standings } }) =>
      "Counted as in force, under a status that is not known: " +
      `${formatPartialList(statuses as string[])}. ` +
      `Settle each with --status TEXT=STANDING, where STANDING is one of ${standings}.`,
  },
  active_after_cancellation: {
    severity: "warning",
    predicate: "counted as in force by status, although the cancellation date has passed",
  },
  line_not_renewing: {
    severity: "urgent",
    predicate:
      "marked as not renewing while other lines of the policy renew, so the client may need " +
      "another carrier",
  },
  void_renewal: {
    severity: "urgent",
    predicate:
      "listed with no next term, as the renewal is void or was cancelled before it started",
  },
  line_ended: {
    severity: "warning",
    predicate: "excluded from a policy that stays in force, as a line that ends before its expiry",
  },
  line_cancellation_date: {
    severity: "warning",
    predicate: "given a cancellation date on one line only, which still counts in the premium",
  },
  overlapping_terms: {
    severity: "warning",
    note: ({ labels: [later, earlier] }) =>
      `${later} and ${earlier} have one effective date and two expiration dates, so both are listed.`,
  },
  several_quotes: {
    severity: "warning",
    predicate: "one of several quotes for a term, so none gives the offer",
  },
  several_candidates: {
    severity: "warning",
    note: ({ labels: [later, ...earlier] }) =>
      earlier.length > 1
        ? `${later} could renew ${formatList(earlier, "disjunction")}, so it is linked to none.`
        : `${later} is one of several terms that could renew ${earlier[0]}, so none is linked.`,
  },
  unlinked_suffix: {
    severity: "warning",
    note: ({ labels: [later, earlier] }) =>
      `${later} may be the renewal of ${earlier} or another policy, so both are listed. ` +
      "An effective date and a line of business in the export would settle it.",
  },
  other_customer: {
    severity: "warning",
    note: ({ labels: [later, earlier] }) =>
      `${later} and ${earlier} have one policy number and different customers, so they count as ` +
      "two policies.",
  },
  file_conflict: {
    severity: "warning",
    note: ({ labels: [kept, other], parameters: { field, keptValue, otherValue } }) =>
      `The files disagree on the ${field}: ${keptValue} is used, from ${kept}, and not ` +
      `${otherValue}, from ${other}.`,
  },
  tenfold_change: {
    severity: "warning",
    predicate: "kept with a renewal premium over ten times, or under a tenth of, the current one",
  },
  unknown_term_length: {
    severity: "warning",
    predicate: "shown with a change near double or half, which may compare 6 months with 12, as " +
      "the export has no effective date or term length",
  },
  uncertain_base: {
    severity: "warning",
    predicate: "compared by the written premium, which differs from the annualized one",
    note: ({ subjects, parameters: { current_premium, annualized_premium } }) =>
      `The change is measured from ${quoteText(`${current_premium}`)}, which differs from ` +
      `${quoteText(`${annualized_premium}`)}, and the term's length is unknown: ${subjects}. ` +
      'Export the effective date too, or choose with --column "current_premium=HEADER".',
  },
  negative_premium: {
    severity: "warning",
    predicate: "listed without the premium, which is negative",
  },
  partial_offer: {
    severity: "warning",
    predicate: "listed without an offer, as only some lines of the policy have one",
  },
  partial_transactions: {
    severity: "warning",
    predicate: "listed with a premium that may be partial, as the export lacks the term's new " +
      "business or renewal transaction",
  },
  reissued: {
    severity: "warning",
    predicate: "issued or renewed twice with no premium returned, so only the later amount counts",
  },
  undated_cancellation: {
    severity: "warning",
    predicate: "counted as not renewed, as the next term is cancelled and no date shows whether " +
      "it took effect",
  },
  duplicate_rows: {
    severity: "info",
    predicate: "counted once, although other rows repeat the policy, date, line and premium",
  },
  rows_added: {
    severity: "info",
    predicate: "added up with other rows of the same policy, date and line, as for a fleet",
  },
  repeated_row: {
    severity: "info",
    predicate: "counted although an earlier row has the same customer, date, line and premium",
  },
  unmatched: {
    severity: "info",
    predicate: "counted without a policy number by which to find it in the other files",
  },
  transactions: {
    severity: "info",
    note: () =>
      "The export's rows are transactions, which were applied in date order to each term.",
  },
} satisfies Record<string, Message>;
