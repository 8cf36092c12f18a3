/** Operations on lists of terms. Each keeps the order of its input. */
import { findLowerBound } from "../book/model.ts";

/** A term passes if `mask[codes[term]]` is 1. */
export interface CodeFilter {
  codes: Uint32Array;
  mask: Uint8Array;
}

/**
 * The `terms` for which `predicate` is true. `partitionTerms` and `filterByCodes` are faster on long
 * lists.
 */
export function filterTerms(terms: Uint32Array, predicate: (term: number) => boolean): Uint32Array {
  const kept = new Uint32Array(terms.length);
  let length = 0;
  for (let index = 0; index < terms.length; index++) {
    if (predicate(terms[index])) kept[length++] = terms[index];
  }
  return kept.subarray(0, length);
}

/** The terms below `termCount` for which `predicate` is true. */
export function findTerms(termCount: number, predicate: (term: number) => boolean): Uint32Array {
  const found = new Uint32Array(termCount);
  let length = 0;
  for (let term = 0; term < termCount; term++) if (predicate(term)) found[length++] = term;
  return found.subarray(0, length);
}

/** Splits `terms` into those for which `mask[term]` is 1 and those for which it is 0. */
export function partitionTerms(terms: Uint32Array, mask: Uint8Array): [Uint32Array, Uint32Array] {
  const included = new Uint32Array(terms.length);
  const excluded = new Uint32Array(terms.length);
  let length = 0;
  for (let index = 0; index < terms.length; index++) {
    const term = terms[index];
    if (mask[term]) included[length++] = term;
    else excluded[index - length] = term;
  }
  return [included.subarray(0, length), excluded.subarray(0, terms.length - length)];
}

/** The `terms` that pass at least one of `filters`. */
export function filterByCodes(terms: Uint32Array, filters: CodeFilter[]): Uint32Array {
  if (filters.length === 0) return new Uint32Array();
  const passes = new Uint8Array(terms.length);
  for (const { codes, mask } of filters) {
    for (let index = 0; index < terms.length; index++) passes[index] |= mask[codes[terms[index]]];
  }
  const kept = new Uint32Array(terms.length);
  let length = 0;
  for (let index = 0; index < terms.length; index++) {
    if (passes[index]) kept[length++] = terms[index];
  }
  return kept.subarray(0, length);
}

/** The `terms` whose entry in `days` is from `firstDay` to `lastDay`. `terms` is in that order. */
export function sliceByDay(
  terms: Uint32Array,
  { days, firstDay, lastDay }: { days: Int32Array; firstDay: number; lastDay: number },
): Uint32Array {
  const findFirstIndex = (day: number): number =>
    findLowerBound(terms.length, (index) => days[terms[index]] < day);
  return terms.subarray(findFirstIndex(firstDay), findFirstIndex(lastDay + 1));
}

/** The integers from 0 to `length - 1`. */
export function createRange(length: number): Uint32Array {
  const range = new Uint32Array(length);
  for (let index = 0; index < length; index++) range[index] = index;
  return range;
}
