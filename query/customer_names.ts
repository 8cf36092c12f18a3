/** Finds the terms that have the same customer name, which need not have the same customer. */
import { type Book, getColumnText, getNameKey, NO_INDEX } from "../book/model.ts";
import { getAccountCodes } from "./accounts.ts";
import { hashText } from "./hash.ts";
import { memoize } from "./memoize.ts";

/** Numbers the distinct names from 1, on demand, so that a short list does not pay for the book. */
export class NameCodes {
  readonly codesByHash = new Map<number, number>();
  readonly #book: Book;
  readonly #codesByTerm: Uint32Array;

  constructor(book: Book) {
    this.#book = book;
    this.#codesByTerm = new Uint32Array(book.endDay.length);
  }

  getCode(term: number): number {
    if (this.#codesByTerm[term] === 0) {
      const hash = hashName(this.#book, term);
      if (!this.codesByHash.has(hash)) this.codesByHash.set(hash, this.codesByHash.size + 1);
      this.#codesByTerm[term] = this.codesByHash.get(hash)!;
    }
    return this.#codesByTerm[term];
  }
}

/** All the terms of each name, as a linked list from the latest to the earliest. */
interface NameIndex {
  names: NameCodes;
  /** By name code. A blank name counts as shared. */
  latestTerms: Int32Array;
  isShared: Uint8Array;
  /** By term. */
  earlierTerms: Int32Array;
}

export const BLANK_NAME_HASH = hashText("");

const getNameCodes = memoize((book: Book) => new NameCodes(book));

export const getNameIndex = memoize((book: Book): NameIndex => {
  const { codes } = getAccountCodes(book);
  const names = getNameCodes(book);
  const latestTerms = new Int32Array(codes.length + 1).fill(NO_INDEX);
  const isShared = new Uint8Array(codes.length + 1);
  const earlierTerms = new Int32Array(codes.length);
  for (let term = 0; term < codes.length; term++) {
    const name = names.getCode(term);
    const earlier = latestTerms[name];
    if (earlier !== NO_INDEX && codes[earlier] !== codes[term]) isShared[name] = 1;
    earlierTerms[term] = earlier;
    latestTerms[name] = term;
  }
  isShared[names.codesByHash.get(BLANK_NAME_HASH) ?? 0] = 1;
  return { names, latestTerms, isShared, earlierTerms };
});

export function hashName(book: Book, term: number): number {
  return hashText(getNameKey(getColumnText(book.text.customer_label, term)));
}

/** Whether two customers of `book` can have one name. Without ids, a name is a customer. */
export function canHaveNamesakes(book: Book): boolean {
  return book.text.customer_id !== undefined;
}

/** One term for each name that several customers among `terms` have. */
export function findNamesakes(book: Book, terms: Uint32Array): number[] {
  const { customer, text: { customer_label } } = book;
  if (!customer_label || !canHaveNamesakes(book)) return [];
  const names = getNameCodes(book);
  const customersByName = new Int32Array(customer.length + 1).fill(NO_INDEX);
  const isFound = new Uint8Array(customer.length + 1);
  const namesakes: number[] = [];
  for (let index = 0; index < terms.length; index++) {
    const term = terms[index];
    if (customer_label.codes[term] === 0) continue;
    const name = names.getCode(term);
    if (customersByName[name] === NO_INDEX) customersByName[name] = customer[term];
    else if (customersByName[name] !== customer[term] && !isFound[name]) {
      isFound[name] = 1;
      namesakes.push(term);
    }
  }
  return namesakes;
}
