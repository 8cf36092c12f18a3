/** Compares the lines of a package's two terms, where one term alone leaves its premium unclear. */
import type { UnlinkedTerms } from "./unlinked_terms.ts";

/** Whether a row with the line `key`, a `getNameKey`, may be for the whole policy. */
export function isWholePolicyLine(key: string): boolean {
  return /^(policy)?$|\b(package|pkg|cpkge|cpp|multi peril|multiperil|total)\b/.test(key);
}

/** Whether, by ratio, `cents` is nearer to the first amount than to the second. */
export function isNearer(cents: number, [first, second]: number[]): boolean {
  return Math.abs(Math.log(cents / first)) < Math.abs(Math.log(cents / second));
}

/**
 * The premium of `term`. One that its lines repeat is each line's own after all, if the lines of
 * `other`, the term next to it, have their own and add up to about as much.
 */
export function resolveRepeatedPremium(
  { packages }: UnlinkedTerms,
  { term, other, cents }: { term: number; other: number; cents: Float64Array },
): number {
  const own = packages.get(term);
  if (!own || own.isAdded || !packages.get(other)?.isAdded) return cents[term];
  const sum = cents[term] * own.lineCount;
  return isNearer(cents[other], [sum, cents[term]]) ? sum : cents[term];
}

/** Whether `next` has only some of the lines whose own premiums make up that of `term`. */
export function isPartialRenewal(terms: UnlinkedTerms, term: number, next: number): boolean {
  const own = terms.packages.get(term);
  if (!own?.isAdded) return false;
  const [lines, nextLines] = [terms.getLineKeys(term), terms.getLineKeys(next)];
  if (own.hasTotalRow && nextLines.some(isWholePolicyLine)) return false;
  return nextLines.length > 0 && nextLines.length < lines.length &&
    nextLines.every((line) => lines.includes(line));
}
