/** Diagnostics about policies that a reader could expect in the window, and that are not in it. */
import {
  getColumnText,
  getStanding,
  isActive,
  isListed,
  isPending,
  NO_DATE,
  NO_INDEX,
  Origin,
} from "../../book/model.ts";
import type { Diagnostic } from "../../diagnostics/mod.ts";
import { memoize } from "../memoize.ts";
import { isRenewalList, type ResolvedQuery } from "../resolve_query.ts";
import { applyFilters, partitionByStatus } from "../select_policies.ts";
import { getListedTerms, type Snapshot } from "../snapshot.ts";
import { filterTerms, findTerms, sliceByDay } from "../term_lists.ts";
import type { Aggregates } from "../types.ts";
import { filterByPremiums } from "./exclusions.ts";
import { RECENT_DAYS, reportCount, reportTerms } from "./report.ts";

/** A term of at least this many days is annual. */
const MIN_ANNUAL_DAYS = 360;

/** Whether the query lists renewals in a window, including those of active policies. */
function listsActiveRenewals({ query, window }: ResolvedQuery): boolean {
  return window !== undefined && isRenewalList(query) &&
    (query.status === "active" || query.status === "any");
}

const getRecentExpiries = memoize((snapshot: Snapshot): Uint32Array => {
  const { book, today } = snapshot;
  const range = { days: book.endDay, firstDay: today - RECENT_DAYS, lastDay: today - 1 };
  const recent = sliceByDay(getListedTerms(snapshot), range);
  return filterTerms(recent, (term) => getStanding(book, term, today) === "expired");
});

/** What a list of the coming days would miss: policies that expired just before it. */
export function checkRecentExpiries({ selection }: Aggregates): Diagnostic[] {
  const { resolved } = selection;
  if (!listsActiveRenewals(resolved)) return [];
  const { book, today, days, snapshot } = resolved;
  const { firstDay, lastDay } = resolved.window!;
  if (firstDay > today || lastDay < today) return [];
  const range = { days, firstDay: -Infinity, lastDay: firstDay - 1 };
  const expired = applyFilters(selection, sliceByDay(getRecentExpiries(snapshot), range));
  const terms = filterByPremiums(resolved, expired).toReversed();
  return reportTerms("expired_without_renewal", { book, terms });
}

const getUnexplainedStarts = memoize(({ book, today }: Snapshot): Uint32Array => {
  const terms: number[] = [];
  for (let term = 0; term < book.startDay.length; term++) {
    if (book.startDay[term] < today || book.predecessor[term] !== NO_INDEX) continue;
    if (book.startDay[term] === book.endDay[term]) continue; // A policy for one day renews nothing.
    if (book.origin[term] === Origin.unknown && isActive(book, term, today)) terms.push(term);
  }
  return Uint32Array.from(terms).sort((a, b) => book.startDay[a] - book.startDay[b] || a - b);
});

/** Terms that start in the window, and may be the renewal of a term that the export replaced. */
export function checkUnknownOrigins({ selection }: Aggregates): Diagnostic[] {
  const { resolved } = selection;
  if (!listsActiveRenewals(resolved)) return [];
  const { book, snapshot, window } = resolved;
  const days = book.startDay;
  const starting = sliceByDay(getUnexplainedStarts(snapshot), { days, ...window! });
  return reportTerms("unknown_origin", { book, terms: applyFilters(selection, starting), days });
}

const getPendingTerms = memoize(({ book, today }: Snapshot): Uint32Array =>
  findTerms(book.endDay.length, (term) => isPending(book, term, today))
);

/** Next terms that end in the window, when the window does not show the term before them either. */
export function checkPendingTerms({ selection }: Aggregates): Diagnostic[] {
  const { resolved } = selection;
  const { book, today, days, query, window, snapshot } = resolved;
  if (!window || window.firstDay <= today || !isRenewalList(query)) return [];
  const pending = filterTerms(
    sliceByDay(getPendingTerms(snapshot), { days, ...window }),
    (term) => days[book.predecessor[term]] < window.firstDay,
  );
  const [terms] = partitionByStatus(resolved, applyFilters(selection, pending));
  return reportCount("pending_terms", terms.length);
}

/** For each term that will renew for less than a year, when that next term ends; else `NO_DATE`. */
const getRepeatDays = memoize(({ book, today }: Snapshot): Int32Array | undefined => {
  let repeatDays: Int32Array | undefined;
  for (let term = 0; term < book.endDay.length; term++) {
    const nextDays = book.nextTermDays[term] || book.termDays[term];
    if (nextDays === 0 || nextDays >= MIN_ANNUAL_DAYS || book.endDay[term] < today) continue;
    const next = book.successor[term];
    if (!isActive(book, term, today) || next !== NO_INDEX && isListed(book, next, today)) continue;
    repeatDays ??= new Int32Array(book.endDay.length).fill(NO_DATE);
    repeatDays[term] = next === NO_INDEX ? book.endDay[term] + nextDays : book.endDay[next];
  }
  return repeatDays;
});

/** Short-term policies that come up twice in the window, and are listed once. */
export function checkRepeatRenewals({ selection: { resolved, terms } }: Aggregates): Diagnostic[] {
  const repeatDays = listsActiveRenewals(resolved) && getRepeatDays(resolved.snapshot);
  if (!repeatDays) return [];
  const { lastDay } = resolved.window!;
  let count = 0;
  for (let index = 0; index < terms.length; index++) {
    const day = repeatDays[terms[index]];
    if (day !== NO_DATE && day <= lastDay) count++;
  }
  return reportCount("repeat_renewals", count);
}

const getUndatedCancellations = memoize((snapshot: Snapshot): Uint32Array => {
  const { book, today } = snapshot;
  return filterTerms(
    getListedTerms(snapshot),
    (term) => book.cancellationDay[term] === NO_DATE && getStanding(book, term, today) === "ended",
  );
});

/** Ended terms that may have been cancelled in the window, but have no cancellation date. */
export function checkUndatedCancellations({ selection }: Aggregates): Diagnostic[] {
  const { book, query, window, snapshot } = selection.resolved;
  if (query.date_field !== "cancellation" || query.changed) return [];
  const { firstDay = -Infinity, lastDay = Infinity } = window ?? {};
  const terms = filterTerms(
    applyFilters(selection, getUndatedCancellations(snapshot)),
    (term) => book.endDay[term] >= firstDay && book.startDay[term] <= lastDay,
  );
  return reportTerms("undated_cancellations", { book, terms });
}

/** Policies that left the export before their expiry, which a change in its dates could explain. */
export function checkOutOfRangeRemovals({ selection }: Aggregates): Diagnostic[] {
  const { comparison, window } = selection.resolved;
  if (!comparison || selection.textFilters.length + selection.refFilters.length > 0) return [];
  const { previous: { endDay, text }, outOfRangeTerms } = comparison;
  const terms = outOfRangeTerms
    .filter((term) => !window || endDay[term] >= window.firstDay && endDay[term] <= window.lastDay);
  const names = terms.slice(0, 5)
    .map((term) => getColumnText(text.policy_id, term) || getColumnText(text.customer_label, term));
  return reportCount("left_date_range", terms.length, { names: names.filter(Boolean) });
}
