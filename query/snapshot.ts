/** A book on one as-of date, with the facts about its terms that every query on that date shares. */
import {
  type Book,
  getStanding,
  isActive,
  isCurrentTerm,
  isListed,
  NO_DATE,
  STANDINGS,
} from "../book/model.ts";
import { memoize } from "./memoize.ts";
import { filterTerms, findTerms } from "./term_lists.ts";

export interface Snapshot {
  book: Book;
  /** The as-of date as a day number. */
  today: number;
}

const latestSnapshots = new WeakMap<Book, Snapshot>();

/** The same object for as long as `today` is the same, so that it can key the memoized functions. */
export function getSnapshot(book: Book, today: number): Snapshot {
  if (latestSnapshots.get(book)?.today !== today) latestSnapshots.set(book, { book, today });
  return latestSnapshots.get(book)!;
}

/** The terms that a list may show. */
export const getListedTerms = memoize(({ book, today }: Snapshot): Uint32Array =>
  findTerms(book.endDay.length, (term) => isListed(book, term, today))
);

/** Each policy's current term, or else its latest. */
export const getCurrentTerms = memoize((snapshot: Snapshot): Uint32Array => {
  const { book, today } = snapshot;
  return filterTerms(getListedTerms(snapshot), (term) => isCurrentTerm(book, term, today));
});

/** The listed terms that have a cancellation date, in order of that date. */
export const getCancelledTerms = memoize((snapshot: Snapshot): Uint32Array => {
  const { cancellationDay } = snapshot.book;
  return filterTerms(getListedTerms(snapshot), (term) => cancellationDay[term] !== NO_DATE)
    .sort((a, b) => cancellationDay[a] - cancellationDay[b] || a - b);
});

/** 1 for each term that belongs in the default list. */
export const getActiveMask = memoize(({ book, today }: Snapshot): Uint8Array => {
  const mask = new Uint8Array(book.endDay.length);
  for (let term = 0; term < mask.length; term++) mask[term] = Number(isActive(book, term, today));
  return mask;
});

/** Each term's standing, as an index into `STANDINGS`. */
export const getStandingCodes = memoize(({ book, today }: Snapshot): Uint32Array => {
  const codes = new Uint32Array(book.endDay.length);
  for (let term = 0; term < codes.length; term++) {
    codes[term] = STANDINGS.indexOf(getStanding(book, term, today));
  }
  return codes;
});
