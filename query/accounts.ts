/** Combines terms into accounts: one for each customer. */
import { type Book, getStanding, NO_INDEX } from "../book/model.ts";
import type { Premiums } from "./change.ts";
import { memoize } from "./memoize.ts";
import type { Snapshot } from "./snapshot.ts";
import { filterTerms } from "./term_lists.ts";

/** Term `i` is in account `codes[i]`, which is below `size`. */
export interface AccountCodes {
  codes: Uint32Array;
  size: number;
}

/** The accounts of a list of terms. An account's row is its index in `firstTerms`. */
export interface Accounts {
  book: Book;
  terms: Uint32Array;
  /** The row of each of `terms`, at the same index. */
  termRows: Uint32Array;
  /** The first of each account's terms, whose date and name it is sorted by. */
  firstTerms: Uint32Array;
}

/** A customer's code is its index. A policy whose customer is unknown is an account of its own. */
export const getAccountCodes = memoize((book: Book): AccountCodes => {
  const { customer, predecessor } = book;
  const codes = new Uint32Array(customer.length);
  let size = book.customerCount;
  for (let term = 0; term < codes.length; term++) {
    const previous = predecessor[term];
    if (customer[term] !== NO_INDEX) codes[term] = customer[term];
    else codes[term] = previous !== NO_INDEX && previous < term ? codes[previous] : size++;
  }
  return { codes, size };
});

/** The latest of each policy's terms among `terms`. A term that was never in force replaces none. */
export function keepLatestTerms({ book, today }: Snapshot, terms: Uint32Array): Uint32Array {
  const { predecessor, successor } = book;
  if (!hasLinks(book)) return terms;
  const isPresent = new Uint8Array(successor.length);
  for (let index = 0; index < terms.length; index++) isPresent[terms[index]] = 1;

  const isNeverInForce = (term: number) => getStanding(book, term, today) === "never_in_force";
  return filterTerms(terms, (term) => {
    const previous = predecessor[term];
    if (previous !== NO_INDEX && isPresent[previous] && isNeverInForce(term)) return false;
    for (let next = successor[term]; next !== NO_INDEX; next = successor[next]) {
      if (isPresent[next] && !isNeverInForce(next)) return false;
    }
    return true;
  });
}

const hasLinks = memoize(({ predecessor }: Book) => predecessor.some((term) => term !== NO_INDEX));

export function buildAccounts(book: Book, terms: Uint32Array): Accounts {
  const { codes, size } = getAccountCodes(book);
  const rowsByCode = new Int32Array(size).fill(NO_INDEX);
  const termRows = new Uint32Array(terms.length);
  const firstTerms = new Uint32Array(terms.length);
  let rowCount = 0;
  for (let index = 0; index < terms.length; index++) {
    const code = codes[terms[index]];
    if (rowsByCode[code] === NO_INDEX) {
      firstTerms[rowCount] = terms[index];
      rowsByCode[code] = rowCount++;
    }
    termRows[index] = rowsByCode[code];
  }
  return { book, terms, termRows, firstTerms: firstTerms.subarray(0, rowCount) };
}

/** Each account's sums. The baseline and the offer cover its terms that have both. */
export const getAccountPremiums = memoize((accounts: Accounts): Premiums => {
  const { book, terms, termRows, firstTerms: { length } } = accounts;
  const currentCents = new Float64Array(length).fill(NaN);
  const baselineCents = new Float64Array(length);
  const proposedCents = new Float64Array(length).fill(NaN);
  for (let index = 0; index < terms.length; index++) {
    const term = terms[index];
    const row = termRows[index];
    if (isNaN(book.currentCents[term])) continue;
    currentCents[row] = (currentCents[row] || 0) + book.currentCents[term];
    if (isNaN(book.proposedCents[term])) continue;
    baselineCents[row] += book.baselineCents[term];
    proposedCents[row] = (proposedCents[row] || 0) + book.proposedCents[term];
  }
  return { currentCents, baselineCents, proposedCents };
});

/** All the terms of the accounts in `rows`, in date order. */
export function listAccountTerms(accounts: Accounts, rows: ArrayLike<number>): Uint32Array {
  const { terms, termRows, firstTerms } = accounts;
  if (rows.length === firstTerms.length) return terms;
  const isIncluded = new Uint8Array(firstTerms.length);
  for (let index = 0; index < rows.length; index++) isIncluded[rows[index]] = 1;
  const kept = new Uint32Array(terms.length);
  let length = 0;
  for (let index = 0; index < terms.length; index++) {
    if (isIncluded[termRows[index]]) kept[length++] = terms[index];
  }
  return kept.subarray(0, length);
}
