/**
 * What Harborlight does, as plain functions. Nothing here knows MCP, files or clocks, so a test, a
 * notebook and the server all call it in the same way.
 *
 * A book is an agency's policies as read from its exports: a read-only table with one entry for
 * each term, which is one period of one policy. `loadSample()` gives a fictional one. `asOf` is the
 * date that days are counted from, as YYYY-MM-DD.
 */
import { type Book, formatIsoDate, parseIsoDate } from "./book/model.ts";
import {
  buildPage,
  buildRows,
  calculatePercent,
  calculateTotals,
  collectDiagnostics,
  countChangeKinds,
  type Evaluation,
  getDirection,
  groupPolicies,
  isSameList,
  listFields,
  type ResolvedQuery,
  resolveQuery,
  RowSorter,
  selectPolicies,
} from "./query/mod.ts";
import type {
  Account,
  ChangeKind,
  PremiumChange,
  Renewal,
  RenewalQuery,
  Renewals,
} from "./schemas.ts";

export { getRenewal } from "./query/mod.ts";

/** How a premium changes at renewal. Both amounts are whole cents, above zero. */
export function premiumChange(current: number, renewal: number): PremiumChange {
  const change = renewal - current;
  return {
    current_cents: current,
    renewal_cents: renewal,
    change_cents: change,
    change_percent: calculatePercent(change, current),
    direction: getDirection(change),
  };
}

/** Each book's latest evaluation, so that the later pages of a list do not repeat the work. */
const evaluationCache = new WeakMap<Book, Evaluation>();

/** One page of the policies or accounts that answer `query`, with totals over all of them. */
export function listRenewals(book: Book, query: RenewalQuery, asOf: string): Renewals {
  const resolved = resolveQuery(book, query, asOf);
  const evaluation = getEvaluation(resolved);

  const { window, today } = resolved;
  const { selection, notes, hints } = evaluation;
  return buildPage(evaluation, {
    fictional: book.fictional,
    data_notice: book.notice,
    as_of_date: asOf,
    currency: book.currency,
    fields: listFields(book),
    query: resolved.query,
    window_start: window && formatIsoDate(window.firstDay),
    window_end: window && formatIsoDate(window.lastDay),
    window_days: window && window.lastDay - today,
    notes,
    hints,
    matched: selection.rows.length,
    matched_policies: selection.accounts && selection.terms.length,
  });
}

function getEvaluation(resolved: ResolvedQuery): Evaluation {
  const { book } = resolved;
  const cached = resolved.query.offset > 0 ? evaluationCache.get(book) : undefined;
  const isCacheHit = cached && isSameList(cached.selection.resolved, resolved);
  const evaluation = isCacheHit ? cached : evaluateQuery(resolved);
  evaluationCache.set(book, evaluation);
  return evaluation;
}

function evaluateQuery(resolved: ResolvedQuery): Evaluation {
  const selection = selectPolicies(resolved);
  const groups = groupPolicies(selection);
  const totals = calculateTotals(selection, groups);
  const { notes, hints } = collectDiagnostics({ selection, groups, totals });
  return { selection, groups, totals, notes, hints, sorter: new RowSorter(selection) };
}

/** Up to `rowCount` rows of `query` from its `offset` on, whatever their size and its `limit`. */
export function listRows(
  book: Book,
  query: RenewalQuery,
  { asOf, rowCount }: { asOf: string; rowCount: number },
): Iterable<Renewal | Account> {
  const { selection, sorter } = getEvaluation(resolveQuery(book, query, asOf));
  return buildRows(selection, sorter.slice(query.offset, query.offset + rowCount));
}

/** How many policies have each kind of change since `book.previous`. Throws if there is none. */
export function countChanges(book: Book, asOf: string): Record<ChangeKind, number> {
  return countChangeKinds(book, parseIsoDate(asOf));
}
