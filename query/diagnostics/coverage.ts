/** Diagnostics about what the book cannot tell: the columns, values and dates that it lacks. */
import { formatIsoDate, getRetention, NO_INDEX, PUBLIC_TEXT_FIELDS } from "../../book/model.ts";
import { createDiagnostic, type Diagnostic, type DiagnosticCode } from "../../diagnostics/mod.ts";
import {
  describeMissingFields,
  hasField,
  type ResultField,
  suggestColumnFlags,
} from "../fields.ts";
import { memoize } from "../memoize.ts";
import { hasPastRenewals, isRenewalList } from "../resolve_query.ts";
import { getListedTerms, type Snapshot } from "../snapshot.ts";
import { filterTerms } from "../term_lists.ts";
import { hasRetention } from "../totals.ts";
import type { Aggregates } from "../types.ts";
import { reportCount } from "./report.ts";

export function* checkMissingColumns({ selection }: Aggregates): Iterable<Diagnostic> {
  const { resolved: { book, query }, candidates, rows } = selection;
  const isEmptySearch = Boolean(query.match?.trim()) && candidates.length === 0;
  const needs: [DiagnosticCode, ResultField[]][] = [
    ["unsearched_columns", isEmptySearch ? PUBLIC_TEXT_FIELDS : []],
    ["no_premium_column", rows.length > 0 ? ["current_premium"] : []],
    ["no_offer_column", rows.length > 0 ? ["proposed_premium"] : []],
  ];
  const allMissing: ResultField[] = [];
  for (const [code, fields] of needs) {
    const missing = fields.filter((field) => !hasField(book, field));
    if (missing.length === 0) continue;
    yield createDiagnostic(code, { parameters: describeMissingFields(book, missing) });
    allMissing.push(...missing);
  }
  yield* suggestColumnFlags(book, allMissing);
}

export function* checkTotals({ selection, totals }: Aggregates): Iterable<Diagnostic> {
  const { resolved: { book }, accounts, terms } = selection;
  if (hasField(book, "current_premium")) {
    yield* reportCount("totals_lack_premiums", totals.noPremiumCount - totals.impliedCount);
    yield* reportCount("only_renewal_in_report", totals.impliedCount);
  }
  yield* reportCount("scaled_premiums", totals.scaledCount);
  if (accounts) {
    const unknown = filterTerms(terms, (term) => book.customer[term] === NO_INDEX);
    yield* reportCount("unknown_customers", unknown.length);
  }
}

/** The outcomes that the book's past terms have. */
const getOutcomes = memoize((snapshot: Snapshot): Set<string | undefined> => {
  const { book, today } = snapshot;
  const outcomes = new Set<string | undefined>();
  for (const term of getListedTerms(snapshot)) {
    if (book.endDay[term] >= today) break;
    outcomes.add(getRetention(book, term, today));
  }
  return outcomes;
});

/** A report that omits either outcome gives a retention of 0% or 100%. */
export function* checkRetention({ selection, totals }: Aggregates): Iterable<Diagnostic> {
  const { resolved } = selection;
  if (!hasPastRenewals(resolved)) return;
  if (!hasRetention(selection)) {
    yield createDiagnostic("retention_available", { parameters: { per: resolved.query.per } });
  } else if (totals.retainedCount + totals.lostCount > 0) {
    const outcomes = getOutcomes(resolved.snapshot);
    if (!outcomes.has("lost")) yield createDiagnostic("no_lost_policies");
    if (!outcomes.has("retained")) yield createDiagnostic("no_retained_policies");
  }
}

export function* checkDateRange({ selection }: Aggregates): Iterable<Diagnostic> {
  const { book, today, query, window, snapshot } = selection.resolved;
  if (!window || !isRenewalList(query)) return;
  // A report that holds some next terms does not extend as far as they do.
  const lastDay = book.endDay[getListedTerms(snapshot).at(-1) ?? 0];
  if (window.lastDay > lastDay) {
    yield createDiagnostic("window_after_book", { parameters: { date: formatIsoDate(lastDay) } });
  }
  if (window.firstDay < today && window.firstDay < book.firstDay) {
    const parameters = { date: formatIsoDate(book.firstDay) };
    yield createDiagnostic("window_before_book", { parameters });
  }
}
