/** A policy or an account as a result shows it. What is undefined is omitted from the JSON. */
import {
  type Book,
  formatCount,
  formatIsoDate,
  getColumnText,
  getStanding,
  getTerm,
  isInForce,
  PUBLIC_TEXT_FIELDS,
} from "../book/model.ts";
import type { Account, Renewal } from "../schemas.ts";
import { getAccountCodes, listAccountTerms } from "./accounts.ts";
import { calculatePercent, getDirection } from "./change.ts";
import { type Comparison, describeChanges } from "./comparison.ts";
import { takeWithinBytes } from "./json_size.ts";
import { memoize } from "./memoize.ts";
import { createRef } from "./refs.ts";
import type { ResolvedQuery } from "./resolve_query.ts";
import type { Selection } from "./select_policies.ts";
import type { Snapshot } from "./snapshot.ts";
import { formatTotals, sumTerms } from "./sums.ts";

const MAX_LINES_BYTES = 1000;

/** Each of `rows` of `selection`, built only when it is read. */
export function* buildRows(selection: Selection, rows: number[]): Iterable<Renewal | Account> {
  const { resolved, accounts } = selection;
  const { book, today, comparison } = resolved;
  if (accounts) {
    const { codes } = getAccountCodes(book);
    const termsByCode = Map.groupBy(listAccountTerms(accounts, rows), (term) => codes[term]);
    for (const row of rows) {
      yield buildAccount(resolved, termsByCode.get(codes[accounts.firstTerms[row]])!);
    }
    return;
  }
  for (const term of rows) {
    const renewal = getRenewal(book, term, today);
    yield comparison ? Object.assign(renewal, describeChanges(comparison, term)) : renewal;
  }
}

/** The row for the term with the index `index`. `today` is a day number. */
export function getRenewal(book: Book, index: number, today: number): Renewal {
  const term = getTerm(book, index);
  const { baselineCents, proposedCents, cancellationDay } = term;
  const change = baselineCents === undefined || proposedCents === undefined
    ? undefined
    : proposedCents - baselineCents;
  const text: Partial<Renewal> = {};
  for (const field of PUBLIC_TEXT_FIELDS) text[field] = term.text[field];
  return {
    ...text,
    standing: getStanding(book, index, today),
    renewal_date: formatDay(term.endDay),
    days_until_renewal: term.endDay - today,
    cancellation_date: cancellationDay === undefined ? undefined : formatDay(cancellationDay),
    previous_premium_cents: term.previousCents,
    current_premium_cents: term.currentCents,
    proposed_premium_cents: proposedCents,
    term_change: term.termChange,
    scaled_premium_cents: term.termChange ? baselineCents : undefined,
    change_cents: change,
    change_percent: change !== undefined && baselineCents
      ? calculatePercent(change, baselineCents)
      : undefined,
    direction: change === undefined ? undefined : getDirection(change),
    next_policy_id: term.nextPolicyId,
    next_carrier: term.nextCarrier,
    source_file: term.fileName,
    source_row: book.fictional ? undefined : term.rowNumber,
  };
}

const isoDates = new Map<number, string>();

/** A long list has few distinct dates, and formatting one costs as much as the rest of a row. */
function formatDay(day: number): string {
  if (!isoDates.has(day)) isoDates.set(day, formatIsoDate(day));
  return isoDates.get(day)!;
}

function buildAccount(resolved: ResolvedQuery, terms: number[]): Account {
  const { book, snapshot, comparison } = resolved;
  const listValues = (field: "customer_label" | "line_of_business"): string[] =>
    [...new Set(terms.map((term) => getColumnText(book.text[field], term)))].filter(Boolean);
  const allLines = listValues("line_of_business");
  const lines = takeWithinBytes(allLines, MAX_LINES_BYTES);
  const omittedCount = allLines.length - lines.length;
  if (omittedCount > 0) lines.push(`(${formatCount(omittedCount, "other line")})`);

  const code = getAccountCodes(book).codes[terms[0]];
  const totals = formatTotals(book, sumTerms(book, terms));
  return {
    customer_label: listValues("customer_label")[0],
    ref: createRef(resolved, "account", code),
    policies: terms.length,
    policies_in_force: getInForceCounts(comparison ?? snapshot)[code],
    lines,
    next_renewal_date: formatDay(book.endDay[terms.reduce((a, b) => Math.min(a, b))]),
    ...totals,
    proposed_premium_cents: totals.compared > 0 ? totals.proposed_premium_cents : undefined,
    change_cents: totals.compared > 0 ? totals.change_cents : undefined,
  };
}

/** How many policies each account has in force. A removed policy is not one of them. */
const getInForceCounts = memoize((source: Snapshot | Comparison): Uint32Array => {
  const { book, today } = source;
  const { codes, size } = getAccountCodes(book);
  const counts = new Uint32Array(size);
  for (let term = 0; term < codes.length; term++) {
    if ("currentTerms" in source && source.currentTerms[term] < 0) continue;
    if (isInForce(book, term, today)) counts[codes[term]]++;
  }
  return counts;
});
