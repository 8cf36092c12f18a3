/** The rules by which one term follows another. Each is asked only about terms whose dates fit. */
import { getSourceIndex } from "../../diagnostics/types.ts";
import { isLiveStatus, Status } from "../statuses.ts";
import { getColumnText } from "../text_column.ts";
import { NO_INDEX, Origin } from "../types.ts";
import { NO_DATE } from "../values/dates.ts";
import { getNameKey, isNextNumber, isSameNumber, isSameReport, isSameStem } from "./identity.ts";
import { areSynonyms } from "./line_synonyms.ts";
import type { UnlinkedTerms } from "./unlinked_terms.ts";

export type LinkRule = (terms: UnlinkedTerms, earlier: number, later: number) => boolean;

/** Shorter policies, such as for one event, follow each other without being renewals. */
const MIN_TERM_DAYS = 28;

/** The day on which `term` ends: its cancellation date where that counts, or else its expiry. */
export function getLastDay(
  { endDay, cancellationDay, status }: UnlinkedTerms,
  term: number,
): number {
  const isCancelled = cancellationDay[term] !== NO_DATE &&
    (status[term] === Status.blank || !isLiveStatus(status[term]));
  return isCancelled ? Math.min(cancellationDay[term], endDay[term]) : endDay[term];
}

/** A quote, a void term, or one that was cancelled on or before its first day, or at no cost. */
export function isNeverInForce(terms: UnlinkedTerms, term: number): boolean {
  const lastDay = getLastDay(terms, term);
  return terms.status[term] >= Status.quote ||
    (lastDay < terms.endDay[term] && lastDay <= terms.startDay[term]) ||
    isCancelledToNoLength(terms, term) ||
    (terms.currentCents[term] === 0 && hasNoCancellationDate(terms, term) &&
      isNetPremium(terms, term));
}

/** Some systems move a cancelled term's expiration date, which for a flat cancel is to its start. */
export function isCancelledToNoLength(
  { startDay, endDay, status, cancellationDay }: Pick<
    UnlinkedTerms,
    "startDay" | "endDay" | "status" | "cancellationDay"
  >,
  row: number,
): boolean {
  return startDay[row] === endDay[row] &&
    (status[row] >= Status.cancelled ||
      (status[row] === Status.blank && cancellationDay[row] !== NO_DATE));
}

function hasNoCancellationDate({ status, cancellationDay }: UnlinkedTerms, term: number): boolean {
  return (status[term] === Status.cancelled || status[term] === Status.ended) &&
    cancellationDay[term] === NO_DATE;
}

/** Written premium is net of a cancellation. Another column may show 0, or the whole premium. */
export function isNetPremium({ sources, rowId }: UnlinkedTerms, term: number): boolean {
  const { columns, premiumBasis } = sources[getSourceIndex(rowId[term])];
  return /written/i.test(columns.current_premium ?? "") ||
    (premiumBasis === "written" && !!columns.transaction_type);
}

/** A cancelled term that shows neither that it took effect nor that it did not. */
export function isUndatedCancellation(terms: UnlinkedTerms, term: number): boolean {
  return hasNoCancellationDate(terms, term) &&
    !(terms.currentCents[term] >= 0 && isNetPremium(terms, term));
}

/** A row that holds an offer and no premium of its own. Its date is when the offer takes effect. */
export function isOffer(terms: UnlinkedTerms, term: number): boolean {
  return terms.proposedCents[term] > 0 && !terms.currentCents[term] && !terms.annualizedCents[term];
}

/** Days from the end of `earlier` to the end of `later`, as 6 or 12 months, or else 0. */
function countMonthsApart(
  { endDay }: UnlinkedTerms,
  earlier: number,
  later: number,
): number {
  const days = endDay[later] - endDay[earlier];
  return days >= 180 && days <= 185 ? 6 : days >= 364 && days <= 367 ? 12 : 0;
}

function hasStart({ startDay }: UnlinkedTerms, term: number): boolean {
  return startDay[term] !== NO_DATE;
}

/** Whether `later` is known to have taken effect, or to be going to. */
function takesEffect(terms: UnlinkedTerms, later: number): boolean {
  return !isNeverInForce(terms, later) && !isUndatedCancellation(terms, later);
}

function haveEqualLine({ getLineKeys }: UnlinkedTerms, a: number, b: number): boolean {
  return getLineKeys(a).some((key) => key && getLineKeys(b).includes(key));
}

/** An equal line, or a synonym. */
function haveCommonLine(terms: UnlinkedTerms, a: number, b: number): boolean {
  if (haveEqualLine(terms, a, b)) return true;
  const otherKeys = terms.getLineKeys(b);
  return terms.getLineKeys(a).some((key) => otherKeys.some((other) => areSynonyms(key, other))) &&
    !haveOtherDepartments(terms, a, b);
}

/** "Auto" in commercial lines is not "Personal Auto". Each report has its own departments. */
function haveOtherDepartments(terms: UnlinkedTerms, a: number, b: number): boolean {
  const [first, second] = [a, b].map((term) =>
    getNameKey(getColumnText(terms.text.department, term))
  );
  return first !== "" && second !== "" && first !== second && isSameReport(terms, a, b);
}

/** One number with two suffixes is also how a carrier numbers a customer's home and boat. */
function haveSameStemAndLine(terms: UnlinkedTerms, a: number, b: number): boolean {
  return mayHaveSameLine(terms, a, b) && isSameStem(terms, a, b);
}

function mayHaveSameLine(terms: UnlinkedTerms, a: number, b: number): boolean {
  return terms.getLineKeys(a).length === 0 || terms.getLineKeys(b).length === 0 ||
    haveCommonLine(terms, a, b);
}

/** The same number. With no effective date, it ends six months later. */
export const followsUnderNumber: LinkRule = (terms, earlier, later) =>
  takesEffect(terms, later) && isSameNumber(terms, earlier, later) &&
  (hasStart(terms, later) || countMonthsApart(terms, earlier, later) === 6);

/** The same number, twelve months later. Any six-month term between the two is linked first. */
export const followsYearLater: LinkRule = (terms, earlier, later) =>
  takesEffect(terms, later) && !hasStart(terms, later) &&
  countMonthsApart(terms, earlier, later) === 12 && isSameNumber(terms, earlier, later);

/** Another suffix. With no effective date, only a known customer and a whole year show a renewal. */
export const followsUnderSuffix: LinkRule = (terms, earlier, later) =>
  takesEffect(terms, later) && isSuffixDated(terms, earlier, later) &&
  haveSameStemAndLine(terms, earlier, later);

function isSuffixDated(terms: UnlinkedTerms, earlier: number, later: number): boolean {
  return hasStart(terms, later) ||
    (terms.customer[later] !== NO_INDEX && countMonthsApart(terms, earlier, later) === 12);
}

/** The same customer's number, ending in 02 where it ended in 01. */
export const followsUnderNextNumber: LinkRule = (terms, earlier, later) =>
  takesEffect(terms, later) && isSuffixDated(terms, earlier, later) &&
  mayHaveSameLine(terms, earlier, later) && isNextNumber(terms, earlier, later);

/** A new number for the same customer and line, which starts as the other policy ends. */
export const followsForCustomerAndLine: LinkRule = (terms, earlier, later) =>
  takesEffect(terms, later) && continuesLine(terms, earlier, later) &&
  // A status that is not known, such as "Quoted", does not show that a non-renewal is placed.
  (terms.status[earlier] !== Status.not_renewing || terms.status[later] !== Status.unknown);

/** The same, with no synonym, so that a customer's "Homeowners" and "HO-3" each find their own. */
export const followsForCustomerAndEqualLine: LinkRule = (terms, earlier, later) =>
  haveEqualLine(terms, earlier, later) && followsForCustomerAndLine(terms, earlier, later);

function continuesLine(terms: UnlinkedTerms, earlier: number, later: number): boolean {
  const isLongEnough = (term: number): boolean =>
    terms.endDay[term] - terms.startDay[term] >= MIN_TERM_DAYS;
  return hasStart(terms, later) && isLongEnough(earlier) && isLongEnough(later) &&
    haveCommonLine(terms, earlier, later);
}

/** A quote or a cancelled term under the policy's number, where no term that took effect follows. */
export const followsWithoutEffect: LinkRule = (terms, earlier, later) => {
  if (takesEffect(terms, later)) return false;
  return isSameNumber(terms, earlier, later)
    ? hasStart(terms, later) || countMonthsApart(terms, earlier, later) > 0
    : isSuffixDated(terms, earlier, later) && haveSameStemAndLine(terms, earlier, later);
};

/** Another suffix that may be a renewal, or a second policy in force. It is reported, not linked. */
export const mayFollowUnderSuffix: LinkRule = (terms, earlier, later) =>
  takesEffect(terms, later) && !hasStart(terms, later) &&
  countMonthsApart(terms, earlier, later) > 0 && haveSameStemAndLine(terms, earlier, later);

/** A renewal under a new number that was cancelled. A quote or a prospect may be for anything. */
export const followsForCustomerWithoutEffect: LinkRule = (terms, earlier, later) =>
  !takesEffect(terms, later) && terms.status[later] !== Status.quote &&
  (terms.status[later] !== Status.never_in_force || terms.status[earlier] === Status.renewed ||
    terms.origin[later] === Origin.renewal) &&
  continuesLine(terms, earlier, later);

/** Another report's offer, which carries the next term's suffix. */
export const offersUnderSuffix: LinkRule = haveSameStemAndLine;

/** Another report's offer, which carries a new number for the same customer and line. */
export const offersForCustomerAndLine: LinkRule = (terms, earlier, offer) =>
  haveCommonLine(terms, earlier, offer) ||
  (mayHaveSameLine(terms, earlier, offer) && isNextNumber(terms, earlier, offer));
