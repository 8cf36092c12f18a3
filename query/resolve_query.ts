/** Applies the defaults of a call's arguments, and resolves its window and the terms to search. */
import { type Book, formatIsoDate, parseIsoDate } from "../book/model.ts";
import type { RenewalQuery } from "../schemas.ts";
import { type Comparison, getComparison } from "./comparison.ts";
import { getSnapshot, type Snapshot } from "./snapshot.ts";
import { assertAnswerable, assertConsistent } from "./validate_query.ts";

const DEFAULT_WINDOW_DAYS = 30;

/** An inclusive range of day numbers. */
export interface DateWindow {
  firstDay: number;
  lastDay: number;
}

/** With `changed`, `book` is the comparison's, which also holds the removed policies. */
export interface ResolvedQuery extends Snapshot {
  snapshot: Snapshot;
  /** The arguments with their defaults, and with each end of the window stated in one way. */
  query: RenewalQuery;
  /** Absent when the query looks policies up, whatever their dates. */
  window?: DateWindow;
  /** Each term's date for the window, the order and the months: the one that `date_field` names. */
  days: Int32Array;
  /** Present with `changed`. */
  comparison?: Comparison;
}

/** Throws if the arguments contradict each other, or if `book` cannot answer them. */
export function resolveQuery(book: Book, given: RenewalQuery, asOf: string): ResolvedQuery {
  const query = removeUnusedArguments(given);
  const isLookup = Boolean(query.customer || query.match || query.refs || query.changed);
  const isWindowGiven = query.days !== undefined ||
    Boolean(query.to_date || query.from_date || query.from_days);
  const hasWindow = isWindowGiven || !isLookup;
  if (!isWindowGiven && hasWindow) query.days = DEFAULT_WINDOW_DAYS;
  if (hasWindow && !query.from_date) query.from_days ??= 0;

  const isByCancellation = query.date_field === "cancellation";
  const needsEveryStatus = !hasWindow || query.changed || isByCancellation ||
    query.group_by === "standing";
  query.status ??= needsEveryStatus ? "any" : "active";
  assertConsistent(query);

  const today = parseIsoDate(asOf);
  const window = hasWindow ? resolveWindow(query, today) : undefined;
  assertAnswerable(book, query);

  const comparison = query.changed ? getComparison(getSnapshot(book, today)) : undefined;
  const snapshot = getSnapshot(comparison?.book ?? book, today);
  const days = isByCancellation ? snapshot.book.cancellationDay : snapshot.book.endDay;
  return { ...snapshot, snapshot, query, window, days, comparison };
}

/** Some hosts fill each unused argument with 0, false or an empty list. */
function removeUnusedArguments(given: RenewalQuery): RenewalQuery {
  const query = { ...given };
  if (!query.from_days) delete query.from_days;
  if (query.to_date && !query.days) delete query.days;
  if (!query.changed) delete query.changed;
  const refs = query.refs?.filter((ref) => ref.trim() !== "") ?? [];
  if (refs.length > 0) query.refs = [...new Set(refs)];
  else delete query.refs;
  return query;
}

function resolveWindow(query: RenewalQuery, today: number): DateWindow {
  if (query.days === undefined && !query.to_date) {
    throw new Error("days is missing: it must be a whole number from 0 to 365, or give to_date.");
  }
  const firstDay = query.from_date ? parseIsoDate(query.from_date) : today + query.from_days!;
  const lastDay = query.to_date ? parseIsoDate(query.to_date) : today + query.days!;
  if (firstDay > lastDay) {
    const [start, end] = [firstDay, lastDay].map(formatIsoDate);
    throw new RangeError(
      `The window starts on ${start}, after its end on ${end}. ` +
        "Give an earlier from_date or from_days, or a later to_date or days.",
    );
  }
  return { firstDay, lastDay };
}

/** Whether `a` and `b` ask for pages of the same list. */
export function isSameList(a: ResolvedQuery, b: ResolvedQuery): boolean {
  const names = Object.keys({ ...a.query, ...b.query }) as (keyof RenewalQuery)[];
  return a.snapshot === b.snapshot &&
    names.filter((name) => name !== "offset" && name !== "limit")
      .every((name) => JSON.stringify(a.query[name]) === JSON.stringify(b.query[name]));
}

/** Whether the window of `resolved` holds renewal dates that have passed. */
export function hasPastRenewals({ query, window, today }: ResolvedQuery): boolean {
  return window !== undefined && window.firstDay < today && isRenewalList(query);
}

/** Whether `query` lists what comes up for renewal, and not cancellations or changes. */
export function isRenewalList(query: RenewalQuery): boolean {
  return query.date_field !== "cancellation" && !query.changed;
}
