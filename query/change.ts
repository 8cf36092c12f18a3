/** The arithmetic of a change in premium. */
import type { Book } from "../book/model.ts";
import type { PremiumChange } from "../schemas.ts";
import { memoize } from "./memoize.ts";

/** Premiums by row: the book's own for policies, or their sums for accounts. NaN is unknown. */
export type Premiums = Pick<Book, "currentCents" | "baselineCents" | "proposedCents">;

/** Up to this change in cents, floating point cannot round a percentage in the wrong direction. */
const MAX_FLOAT_CHANGE = 400_000_000_000;

/** `change` as a percentage of a `base` above zero, to two places with halves away from zero. */
export function calculatePercent(change: number, base: number): number {
  const magnitude = Math.abs(change);
  const hundredths = magnitude > MAX_FLOAT_CHANGE
    ? Number((BigInt(magnitude) * 20_000n + BigInt(base)) / (2n * BigInt(base)))
    : Math.floor((magnitude * 20_000 + base) / (2 * base));
  return Math.sign(change) * hundredths / 100 + 0; // Adding 0 turns -0 into 0.
}

export function getDirection(change: number): PremiumChange["direction"] {
  return change > 0 ? "increase" : change < 0 ? "decrease" : "unchanged";
}

/** Each row's change in cents; NaN where it lacks a premium. */
export const getCentChanges = memoize(({ baselineCents, proposedCents }: Premiums) => {
  const cents = new Float64Array(baselineCents.length);
  for (let row = 0; row < cents.length; row++) cents[row] = proposedCents[row] - baselineCents[row];
  return cents;
});

/** Each row's change in percent, rounded as the row shows it; NaN where it has none. */
export const getPercentChanges = memoize(({ baselineCents, proposedCents }: Premiums) => {
  const percents = new Float64Array(baselineCents.length);
  for (let row = 0; row < percents.length; row++) {
    const base = baselineCents[row];
    percents[row] = base > 0 ? calculatePercent(proposedCents[row] - base, base) : NaN;
  }
  return percents;
});
