/** Exact sums of cents. */
import { type Book, getRetention, Origin } from "../book/model.ts";
import type { Retention, Totals } from "../schemas.ts";
import { calculatePercent } from "./change.ts";
import { hasField } from "./fields.ts";
import type { Snapshot } from "./snapshot.ts";

/** Counts and sums over some terms. */
export class Sums {
  termCount = 0;
  currentCents = 0;
  /** The terms with no current premium, and those of them that a renewal only implies. */
  noPremiumCount = 0;
  impliedCount = 0;
  noOfferCount = 0;
  /** The terms with both premiums. The next three cover only these. */
  comparedCount = 0;
  baselineCents = 0;
  proposedCents = 0;
  scaledCount = 0;
  /** Only `addRetention` sets these. A sum is NaN if one of its premiums is unknown. */
  retainedCount = 0;
  retainedCents = 0;
  lostCount = 0;
  lostCents = 0;

  addTerm(book: Book, term: number): void {
    const current = book.currentCents[term];
    const baseline = book.baselineCents[term];
    const proposed = book.proposedCents[term];
    this.termCount++;
    if (isNaN(current)) {
      this.noPremiumCount++;
      if (book.origin[term] === Origin.implied) this.impliedCount++;
    } else this.currentCents += current;
    if (isNaN(proposed)) this.noOfferCount++;
    else if (!isNaN(current)) {
      this.comparedCount++;
      this.baselineCents += baseline;
      this.proposedCents += proposed;
      if (baseline !== current) this.scaledCount++;
    }
  }

  addRetention({ book, today }: Snapshot, term: number): void {
    const retention = getRetention(book, term, today);
    if (retention === "retained") {
      this.retainedCount++;
      this.retainedCents += book.currentCents[term];
    } else if (retention === "lost") {
      this.lostCount++;
      this.lostCents += book.currentCents[term];
    }
  }

  /** Adds the sums of other terms. */
  addSums(other: Sums): this {
    for (const name of Object.keys(other) as Exclude<keyof Sums, `add${string}`>[]) {
      this[name] += other[name];
    }
    return this;
  }
}

export function sumTerms(book: Book, terms: ArrayLike<number>): Sums {
  const sums = new Sums();
  for (let index = 0; index < terms.length; index++) sums.addTerm(book, terms[index]);
  return sums;
}

/** `sums` as a result shows them. */
export function formatTotals(book: Book, sums: Sums): Totals {
  const change = sums.proposedCents - sums.baselineCents;
  const isPremiumKnown = hasField(book, "current_premium") &&
    (sums.termCount === 0 || sums.noPremiumCount < sums.termCount);
  return {
    current_premium_cents: isPremiumKnown ? sums.currentCents : undefined,
    awaiting_offer: sums.noOfferCount,
    compared: sums.comparedCount,
    base_premium_cents: sums.comparedCount > 0 ? sums.baselineCents : undefined,
    proposed_premium_cents: sums.proposedCents,
    change_cents: change,
    change_percent: calculateShare(change, sums.baselineCents),
  };
}

export function formatRetention(sums: Sums): Retention {
  const { retainedCount, lostCount, retainedCents, lostCents } = sums;
  return {
    retained: retainedCount,
    lost: lostCount,
    percent: calculateShare(retainedCount, retainedCount + lostCount),
    premium_percent: calculateShare(retainedCents, retainedCents + lostCents),
  };
}

/** `part` as a percentage of `whole`, or undefined if `whole` is 0 or NaN. */
function calculateShare(part: number, whole: number): number | undefined {
  return whole > 0 ? calculatePercent(part, whole) : undefined;
}
