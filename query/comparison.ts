/** What `changed` searches: the book's terms with their changes, and the policies that are gone. */
import {
  type Book,
  Change,
  diffTerms,
  formatIsoDate,
  getStanding,
  getTerm,
  NO_INDEX,
} from "../book/model.ts";
import { CHANGE_KINDS, type ChangeKind, type PreviousValues, type Renewal } from "../schemas.ts";
import { memoize } from "./memoize.ts";
import { type MergedBook, mergeRemovedTerms } from "./merge_removed_terms.ts";
import { getSnapshot, type Snapshot } from "./snapshot.ts";
import { createRange, partitionTerms } from "./term_lists.ts";

export interface Comparison extends MergedBook {
  today: number;
  current: Book;
  previous: Book;
  /** For each term of `book`, its `Change` flags. */
  changes: Uint8Array;
  changedTerms: Uint32Array;
  /** The terms of `previous` that are gone and still to expire, but outside this export's dates. */
  outOfRangeTerms: number[];
}

/** Throws if the book has no previous export, or if that could not be read. */
export const getComparison = memoize(({ book: current, today }: Snapshot): Comparison => {
  const { previous } = current;
  if (previous instanceof Error) throw previous;
  if (!previous) {
    throw new Error(
      "changed needs an earlier export to compare with. Start Harborlight with " +
        "--previous FILE, or call again without changed.",
    );
  }
  const diff = diffTerms(current, { previous, today });
  const merged = mergeRemovedTerms(current, { previous, diff });
  const removedTerms = new Set(diff.removedTerms);
  const changes = new Uint8Array(merged.currentTerms.length);
  merged.currentTerms.forEach((currentTerm, term) => {
    if (currentTerm !== NO_INDEX) changes[term] = diff.changes[currentTerm];
    else if (removedTerms.has(merged.previousTerms[term])) changes[term] = Change.removed;
  });
  const [changedTerms] = partitionTerms(createRange(changes.length), changes);
  const { outOfRangeTerms } = diff;
  return { ...merged, today, current, previous, changes, changedTerms, outOfRangeTerms };
});

/** How many policies of `book` have each kind of change. `today` is a day number. */
export function countChangeKinds(book: Book, today: number): Record<ChangeKind, number> {
  const { changes, changedTerms } = getComparison(getSnapshot(book, today));
  const counts = CHANGE_KINDS
    .map((kind) => [kind, changedTerms.filter((term) => changes[term] & Change[kind]).length]);
  return Object.fromEntries(counts);
}

/** The `changes` of a row, and the values that they replaced. */
export function describeChanges(
  { book, previous, previousTerms, changes, today }: Comparison,
  term: number,
): Pick<Renewal, "changes" | "before"> {
  const kinds = CHANGE_KINDS.filter((kind) => changes[term] & Change[kind]);
  if (changes[term] & (Change.added | Change.removed)) return { changes: kinds };
  const previousTerm = previousTerms[term];
  const { text, endDay, cancellationDay, currentCents, proposedCents } = getTerm(
    previous,
    previousTerm,
  );
  const before: PreviousValues = {};
  if (kinds.includes("offer")) before.proposed_premium_cents = proposedCents;
  if (kinds.includes("premium")) before.current_premium_cents = currentCents;
  if (kinds.includes("standing")) {
    before.standing = getStanding(previous, previousTerm, today);
    // A notice of cancellation shows only in the status.
    if (before.standing === getStanding(book, term, today)) before.status = text.status;
  }
  if (endDay !== book.endDay[term]) before.renewal_date = formatIsoDate(endDay);
  if (cancellationDay !== undefined && cancellationDay !== book.cancellationDay[term]) {
    before.cancellation_date = formatIsoDate(cancellationDay);
  }
  return { changes: kinds, before };
}
