/** Puts rows in the order that `sort` asks for. The order is total, so no page repeats a row. */
import { getColumnText } from "../book/model.ts";
import { getAccountPremiums } from "./accounts.ts";
import { getCentChanges, getPercentChanges } from "./change.ts";
import type { Selection } from "./select_policies.ts";
import { compareText, type Order, selectFirst, sortByKey } from "./sorting.ts";

/** Up to this many rows are selected directly. For more, the list is sorted for later pages too. */
const MAX_PARTIAL_SORT_SIZE = 1000;

/**
 * Rows are ordered by the sort key, then by date, then by policy number or customer. Only the last
 * needs string comparisons, so it is applied only to the runs of ties that a page overlaps.
 */
export class RowSorter {
  readonly #selection: Selection;
  /** The rows by key and date. From `#sortedStart` to `#sortedEnd` they are in their final order. */
  #rows?: Uint32Array;
  #sortedStart = 0;
  #sortedEnd = 0;

  constructor(selection: Selection) {
    this.#selection = selection;
  }

  /** The rows from the index `start` up to `end` of the sorted list. */
  slice(start: number, end: number): number[] {
    const { rows } = this.#selection;
    end = Math.min(end, rows.length);
    if (start >= end) return [];
    const order = getOrder(this.#selection);
    const { keys, sign, scale } = order;

    if (!this.#rows) {
      // With no keys the rows are in date order already, so only the page's dates matter.
      const [from, to] = keys ? [0, rows.length] : findRunBounds(rows, { start, end, order });
      if (end - from <= MAX_PARTIAL_SORT_SIZE) {
        return selectFirst(rows.subarray(from, to), end - from, order).slice(start - from);
      }
      this.#rows = keys ? sortByKey(rows, { keys, sign, scale }) : rows.slice();
    }
    if (start < this.#sortedStart || end > this.#sortedEnd) {
      [this.#sortedStart, this.#sortedEnd] = findRunBounds(this.#rows, { start, end, order });
      sortRuns(this.#rows.subarray(this.#sortedStart, this.#sortedEnd), order);
    }
    return Array.from(this.#rows.subarray(start, end));
  }
}

interface RowOrder extends Order {
  /** The factor that makes every key an integer. */
  scale: number;
  /** Whether rows `a` and `b` have the same key and date. */
  isSameRun(a: number, b: number): boolean;
}

function getOrder({ resolved: { book, days, query: { sort } }, accounts }: Selection): RowOrder {
  const getTerm = (row: number): number => accounts ? accounts.firstTerms[row] : row;
  const names = accounts ? book.text.customer_label : book.text.policy_id;
  const premiums = accounts && sort !== "date" ? getAccountPremiums(accounts) : book;
  const isByPercent = sort === "change_percent" || sort === "decrease";
  let keys: Float64Array | undefined;
  if (isByPercent) keys = getPercentChanges(premiums);
  else if (sort === "change_cents") keys = getCentChanges(premiums);
  else if (sort === "premium") keys = premiums.currentCents;
  return {
    keys,
    sign: sort === "decrease" ? -1 : 1,
    scale: isByPercent ? 100 : 1,
    isSameRun: (a, b) =>
      days[getTerm(a)] === days[getTerm(b)] && (!keys || Object.is(keys[a], keys[b])),
    breakTie: (a, b) =>
      days[getTerm(a)] - days[getTerm(b)] ||
      compareText(getColumnText(names, getTerm(a)), getColumnText(names, getTerm(b))) || a - b,
  };
}

/** Extends the range from `start` up to `end` to whole runs of ties. */
function findRunBounds(
  rows: Uint32Array,
  { start, end, order }: { start: number; end: number; order: RowOrder },
): [start: number, end: number] {
  while (start > 0 && order.isSameRun(rows[start - 1], rows[start])) start--;
  while (end < rows.length && order.isSameRun(rows[end - 1], rows[end])) end++;
  return [start, end];
}

function sortRuns(rows: Uint32Array, { isSameRun, breakTie }: RowOrder): void {
  for (let start = 0, end = 1; start < rows.length; start = end++) {
    while (end < rows.length && isSameRun(rows[start], rows[end])) end++;
    if (end - start > 1) rows.subarray(start, end).sort(breakTie);
  }
}
