/** Adds the removed policies to a copy of a book, so that every step of a query handles them too. */
import {
  type Book,
  concatPools,
  getColumnText,
  getNameKey,
  getPoolSize,
  hashNames,
  NO_INDEX,
  StringPoolBuilder,
  type TermDiff,
  type TextColumn,
  type TextField,
} from "../book/model.ts";
import { createRowId } from "../diagnostics/mod.ts";
import { createRange, filterTerms, findTerms } from "./term_lists.ts";

export interface MergedBook {
  book: Book;
  /** For each term of `book`, its index in each export, or `NO_INDEX`. */
  currentTerms: Int32Array;
  previousTerms: Int32Array;
}

interface Exports extends Omit<MergedBook, "book"> {
  current: Book;
  previous: Book;
}

/** The terms linked to a removed one are copied too, since its standing and its row depend on them. */
export function mergeRemovedTerms(
  current: Book,
  { previous, diff }: { previous: Book; diff: TermDiff },
): MergedBook {
  if (diff.removedTerms.length === 0) {
    const currentTerms = new Int32Array(createRange(current.endDay.length).buffer);
    return { book: current, currentTerms, previousTerms: diff.previousTerms };
  }
  const linked = diff.removedTerms
    .flatMap((term) => [previous.predecessor[term], term, previous.successor[term]]);
  const copiedTerms = Int32Array.from(new Set(linked)).filter((term) => term !== NO_INDEX).sort();

  // Both lists are in date order, so they are merged in one pass.
  const length = current.endDay.length + copiedTerms.length;
  const currentTerms = new Int32Array(length).fill(NO_INDEX);
  const previousTerms = new Int32Array(length);
  const termsByCurrent = new Int32Array(current.endDay.length);
  const termsByPrevious = new Int32Array(previous.endDay.length).fill(NO_INDEX);
  for (let term = 0, copiedCount = 0; term < length; term++) {
    const currentTerm = term - copiedCount;
    const copiedTerm = copiedTerms[copiedCount];
    if (
      currentTerm === current.endDay.length ||
      previous.endDay[copiedTerm] < current.endDay[currentTerm]
    ) {
      previousTerms[term] = copiedTerm;
      termsByPrevious[copiedTerm] = term;
      copiedCount++;
    } else {
      currentTerms[term] = currentTerm;
      previousTerms[term] = diff.previousTerms[currentTerm];
      termsByCurrent[currentTerm] = term;
    }
  }

  const exports = { current, previous, currentTerms, previousTerms };
  const book = { ...current, ...mergeTypedArrays(exports), text: mergeTextColumns(exports) };
  book.sources = [...current.sources, ...previous.sources];
  book.offerNumbers = new Map();
  for (let term = 0; term < length; term++) {
    const isCopied = currentTerms[term] === NO_INDEX;
    const newIndexes = isCopied ? termsByPrevious : termsByCurrent;
    book.predecessor[term] = newIndexes[book.predecessor[term]] ?? NO_INDEX;
    book.successor[term] = newIndexes[book.successor[term]] ?? NO_INDEX;
    if (isCopied) book.rowId[term] += createRowId(current.sources.length, 0);
    const offerNumber = isCopied
      ? previous.offerNumbers.get(previousTerms[term])
      : current.offerNumbers.get(currentTerms[term]);
    if (offerNumber) book.offerNumbers.set(term, offerNumber);
  }
  const copies = Array.from(copiedTerms, (term) => termsByPrevious[term])
    .sort((a, b) => book.rowId[a] - book.rowId[b]);
  const recordCount = current.records.term.length;
  book.records = {
    rowId: new Float64Array(recordCount + copies.length),
    term: new Int32Array(recordCount + copies.length),
  };
  book.records.rowId.set(current.records.rowId);
  book.records.rowId.set(copies.map((term) => book.rowId[term]), recordCount);
  book.records.term.set(current.records.term.map((term) => termsByCurrent[term] ?? NO_INDEX));
  book.records.term.set(copies, recordCount);
  assignCustomers(book, exports);
  return { book, currentTerms, previousTerms };
}

/** Every typed array of a book has one entry for each term. */
function mergeTypedArrays(exports: Exports): Partial<Book> {
  const { current, previous, currentTerms, previousTerms } = exports;
  const merged: Record<string, Float64Array> = {};
  for (const [name, values] of Object.entries(current) as [keyof Book, Float64Array][]) {
    if (!ArrayBuffer.isView(values)) continue;
    const previousValues = previous[name] as Float64Array;
    const column = new (values.constructor as Float64ArrayConstructor)(currentTerms.length);
    for (let term = 0; term < column.length; term++) {
      column[term] = currentTerms[term] === NO_INDEX
        ? previousValues[previousTerms[term]]
        : values[currentTerms[term]];
    }
    merged[name] = column;
  }
  return merged;
}

function mergeTextColumns(exports: Exports): Book["text"] {
  const { current, previous, currentTerms, previousTerms } = exports;
  const merged: Book["text"] = {};
  for (const [field, column] of Object.entries(current.text) as [TextField, TextColumn][]) {
    const copiedValues = new StringPoolBuilder();
    const codes = new Uint32Array(currentTerms.length);
    for (let term = 0; term < codes.length; term++) {
      if (currentTerms[term] !== NO_INDEX) codes[term] = column.codes[currentTerms[term]];
      else {
        const code = copiedValues.add(getColumnText(previous.text[field], previousTerms[term]));
        codes[term] = code && code + getPoolSize(column.values);
      }
    }
    merged[field] = { values: concatPools([column.values, copiedValues.finish()]), codes };
  }
  return merged;
}

/** A copied term's customer is that of a matched term, or has the same id or name, or is new. */
function assignCustomers(book: Book, { previous, currentTerms, previousTerms }: Exports): void {
  const { customer } = book;
  const terms = findTerms(customer.length, (term) => customer[term] !== NO_INDEX);
  const ownTerms = filterTerms(terms, (term) => currentTerms[term] !== NO_INDEX);
  const copies = filterTerms(terms, (term) => currentTerms[term] === NO_INDEX);

  const customersByPrevious = new Int32Array(previous.customerCount).fill(NO_INDEX);
  for (const term of ownTerms) {
    const previousCustomer = previous.customer[previousTerms[term]] ?? NO_INDEX;
    if (previousCustomer !== NO_INDEX) customersByPrevious[previousCustomer] = customer[term];
  }
  const customersByKey = indexCustomers(book, { terms: ownTerms, copies });
  for (const term of copies) {
    if (customersByPrevious[customer[term]] === NO_INDEX) {
      customersByPrevious[customer[term]] = customersByKey.get(getCustomerKey(book, term)) ??
        book.customerCount++;
    }
    customer[term] = customersByPrevious[customer[term]];
  }
}

function getCustomerKey({ text }: Book, term: number): string {
  const id = getColumnText(text.customer_id, term);
  return id ? `#${id}` : getNameKey(getColumnText(text.customer_label, term));
}

/** The customers of `terms` by key. Keys are slow to build, so hashes skip those that no copy has. */
function indexCustomers(
  book: Book,
  { terms, copies }: { terms: Uint32Array; copies: Uint32Array },
): Map<string, number> {
  const { customer_id: ids, customer_label: names } = book.text;
  const [idHashes, nameHashes] = [ids, names].map((column) =>
    column && hashNames(column.values).first
  );
  const getHash = (term: number): number | undefined =>
    ids?.codes[term] ? idHashes![ids.codes[term]] : nameHashes?.[names!.codes[term]];
  const copiedHashes = new Set(Array.from(copies, getHash));
  const candidates = filterTerms(terms, (term) => copiedHashes.has(getHash(term)));
  return new Map(
    Array.from(candidates, (term) => [getCustomerKey(book, term), book.customer[term]]),
  );
}
