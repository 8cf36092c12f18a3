/** Compares the terms of two exports, both judged on the same as-of date. */
import {
  getStanding,
  hasSuccessorAtExpiry,
  isCurrentTerm,
  isListed,
  isPending,
} from "../standing.ts";
import { getStatedStanding, Status } from "../statuses.ts";
import { type Book, NO_INDEX } from "../types.ts";
import { NO_DATE } from "../values/dates.ts";
import { hasImpliedTerm, matchExports, type Side, type Sides } from "./match_exports.ts";

/** The ways in which a term can differ from the previous export, as bit flags. */
export const Change = {
  added: 1,
  removed: 2,
  offer: 4,
  premium: 8,
  standing: 16,
  date: 32,
} as const;

export interface TermDiff {
  /** For each current term, the same term in the previous export, or `NO_INDEX`. */
  previousTerms: Int32Array;
  /** For each current term, its `Change` flags. */
  changes: Uint8Array;
  /** The policies that are gone, each as its latest term in the previous export. */
  removedTerms: number[];
  /** Those that are gone and have yet to expire, but on a date that this export does not cover. */
  outOfRangeTerms: number[];
}

/** What differs in `current` from `previous`. `today` is a day number. */
export function diffTerms(
  current: Book,
  { previous, today }: { previous: Book; today: number },
): TermDiff {
  const { now, before } = matchExports(current, { previous, today });
  const changes = new Uint8Array(current.endDay.length);
  for (let term = 0; term < changes.length; term++) {
    if (now.matches[term] === NO_INDEX) {
      if (isUnmatchedPolicy(now, term)) changes[term] = Change.added;
    } else if (isListed(current, term, today)) changes[term] = compareTerms(term, { now, before });
  }
  const goneTerms = before.unmatched.filter((term) => isUnmatchedPolicy(before, term));
  const isInRange = (term: number): boolean =>
    previous.endDay[term] >= current.firstDay && previous.endDay[term] <= current.lastDay;
  return {
    previousTerms: now.matches,
    changes,
    removedTerms: goneTerms.filter(isInRange),
    outOfRangeTerms: goneTerms.filter((term) => !isInRange(term) && previous.endDay[term] >= today),
  };
}

/** Whether `term` represents a policy of which the other export has no term. */
function isUnmatchedPolicy({ book, today, matches }: Side, term: number): boolean {
  if (!isCurrentTerm(book, term, today)) return false;
  // A flat cancel that only one export has never was a policy.
  const isCancelled = book.cancellationDay[term] !== NO_DATE ||
    getStatedStanding(book.status[term]) === "ended";
  if (isCancelled && getStanding(book, term, today) === "never_in_force") return false;
  const next = book.successor[term];
  if (next !== NO_INDEX && matches[next] !== NO_INDEX) return false;
  // A mid-term rewrite starts another policy, where a renewal is only the offer on the term before.
  for (let earlier = book.predecessor[term]; earlier !== NO_INDEX;) {
    if (!hasSuccessorAtExpiry(book, earlier)) break;
    if (matches[earlier] !== NO_INDEX) return false;
    earlier = book.predecessor[earlier];
  }
  return true;
}

function isUnderNotice({ status }: Book, term: number): boolean {
  return status[term] === Status.pending_cancellation;
}

function compareTerms(term: number, { now, before }: Sides): number {
  const [current, previous, { today }] = [now.book, before.book, now];
  const previousTerm = now.matches[term];
  // Once both exports have moved on to the next term, a change in its premium is not a new offer.
  if (!isCurrentTerm(current, term, today) && !isCurrentTerm(previous, previousTerm, today)) {
    return 0;
  }
  // A renewal that was withdrawn shows as a change in the offer on the term before it.
  const isVoid = getStanding(current, term, today) === "never_in_force";
  if (isVoid && isPending(previous, previousTerm, today)) return 0;

  const differs = (column: "proposedCents" | "currentCents" | "endDay" | "cancellationDay") =>
    !Object.is(current[column][term], previous[column][previousTerm]);
  const bothHave = (field: "current_premium" | "cancellation_date"): boolean =>
    field in current.columns && field in previous.columns;
  const isImplied = hasImpliedTerm([term, previousTerm], { now, before });

  let changes = 0;
  if (differs("proposedCents")) changes |= Change.offer;
  if (differs("currentCents") && !isImplied && bothHave("current_premium")) {
    changes |= Change.premium;
  }
  if (differs("endDay")) changes |= Change.date;
  if (getStanding(current, term, today) !== getStanding(previous, previousTerm, today)) {
    changes |= Change.standing;
  } else if (differs("cancellationDay") && bothHave("cancellation_date")) {
    changes |= Change.date; // A pending cancellation leaves the standing as it was.
  } else if (isUnderNotice(current, term) !== isUnderNotice(previous, previousTerm)) {
    changes |= Change.standing;
  }
  return changes;
}
