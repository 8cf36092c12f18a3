/** Works out a policy's premium and offer from those of its lines. */
import { isNearer, isWholePolicyLine } from "../packages.ts";
import type { MergeContext, TermFacts } from "./facts.ts";

/** An offer on only some lines is the whole policy's if it would raise them by more than this factor. */
const MAX_LINE_INCREASE = 1.5;

/** A package's total can exceed the sum of its lines by this factor, for fees and taxes. */
const MAX_TOTAL_EXCESS = 1.05;

/**
 * If one of `lines` is the package's total, returns them with no premium counted twice. The total
 * may include the lines of `allLines` that have ended.
 */
export function deductTotalRow(
  { getLineKey }: MergeContext,
  { lines, allLines }: { lines: TermFacts[]; allLines: TermFacts[] },
): TermFacts[] | undefined {
  if (allLines.length < 3) return undefined;
  const [total, ...otherTotals] = lines.filter(({ lineRecords }) =>
    isWholePolicyLine(getLineKey(lineRecords[0]))
  );
  if (!total?.currentCents || otherTotals.length > 0) return undefined;
  const partsCents = [allLines, lines]
    .map((list) => list.reduce((sum, line) => sum + (line.currentCents || 0), -total.currentCents))
    .find((sum) => total.currentCents >= sum && total.currentCents <= sum * MAX_TOTAL_EXCESS);
  if (partsCents === undefined) return undefined;
  if (total.proposedCents) return [total];
  const remainder = {
    ...total,
    currentCents: total.currentCents - partsCents,
    annualizedCents: NaN,
  };
  return lines.map((line) => line === total ? remainder : line);
}

type Premiums = Pick<TermFacts, "currentCents" | "annualizedCents" | "proposedCents">;

/** Lines' own premiums are added, and one premium that they all repeat counts once, unless they `areAddends`. */
export function combinePremiums(
  lines: TermFacts[],
  { areAddends }: { areAddends: boolean },
): Premiums & { isAdded: boolean; isPartialOffer: boolean } {
  const [written, annualized, offer] =
    (["currentCents", "annualizedCents", "proposedCents"] as const)
      .map((field) => summarizeAmounts(lines.map((line) => line[field]), areAddends));
  const current = isNaN(written.sum) ? annualized : written;
  // Where only one column repeats, the other shows whether that is the policy's amount.
  const isCurrentAdded = !current.isRepeated ||
    (!offer.isRepeated && isNearer(offer.sum, [current.sum, current.total]));
  const currentCents = isCurrentAdded ? current.sum : current.total;
  const isOfferAdded = !offer.isRepeated ||
    (!current.isRepeated && isNearer(currentCents, [offer.sum, offer.total]));
  const proposedCents = isOfferAdded ? offer.sum : offer.total;

  const offeredCents = lines.filter((line) => line.proposedCents)
    .reduce((sum, line) => sum + (line.currentCents || line.annualizedCents || 0), 0);
  const isPartialOffer = isCurrentAdded && offeredCents > 0 && offeredCents < currentCents &&
    (proposedCents <= offeredCents * MAX_LINE_INCREASE ||
      isNearer(proposedCents, [offeredCents, currentCents]));
  const isAnnualizedAdded = current === annualized ? isCurrentAdded : !annualized.isRepeated;
  return {
    currentCents: current === written ? currentCents : NaN,
    annualizedCents: isAnnualizedAdded ? annualized.sum : annualized.total,
    proposedCents: isPartialOffer ? NaN : proposedCents,
    isAdded: isCurrentAdded,
    isPartialOffer,
  };
}

/** `total` is the `sum`, or the one amount if it `isRepeated`. A line of no cost shows nothing. */
function summarizeAmounts(
  amounts: number[],
  areAddends: boolean,
): { sum: number; total: number; isRepeated: boolean } {
  const known = amounts.filter((cents) => cents);
  const sum = known.length > 0 ? known.reduce((a, b) => a + b) : amounts.includes(0) ? 0 : NaN;
  const isRepeated = !areAddends && known.every((cents) => cents === known[0]);
  return { sum, total: isRepeated ? known[0] ?? sum : sum, isRepeated };
}
