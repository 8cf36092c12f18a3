/** Finds which terms of two exports are the same term. */
import type { TextField } from "../fields.ts";
import { isListed } from "../standing.ts";
import { getColumnText } from "../text_column.ts";
import { type Book, NO_INDEX, Origin } from "../types.ts";
import { groupByPolicyNumber } from "./candidate_groups.ts";
import {
  areNamesCompatible,
  getNameKey,
  getNumberKey,
  getStemKey,
  isPolicyNumber,
} from "./identity.ts";

/** One of the two exports, and how far its terms have been matched with the other's. */
export interface Side {
  book: Book;
  today: number;
  matches: Int32Array;
  unmatched: number[];
  /** The terms whose policy number several customers have, once a rule has needed them. */
  sharedTerms?: Set<number>;
}

export interface Sides {
  now: Side;
  before: Side;
}

/** A new suffix marks a renewal only if the expiry moved by at least this many days. */
const MIN_RENEWAL_SHIFT_DAYS = 150;
/** How many previous terms with one key are tried, which bounds the cost of a shared number. */
const MAX_CANDIDATES = 50;

/** Terms match if they have the same key, other than "", and are confirmed to be one policy. */
interface MatchRule {
  getKey(book: Book, term: number): string;
  /** A further condition on a pair with the same key. */
  accepts?(pair: TermPair, sides: Sides): boolean;
  /** Confirms a pair in place of `isSamePolicy`. */
  confirms?(pair: TermPair, sides: Sides): boolean;
}

type TermPair = [term: number, previousTerm: number];

/** From the strictest to the loosest. Each sees only the terms that are still unmatched. */
const MATCH_RULES: MatchRule[] = [
  // Nearly every term matches here, with no key to build.
  { getKey: (book, term) => getColumnText(book.text.policy_id, term), accepts: isUnchanged },
  { getKey: (book, term) => `${getTextKey(book, term)}\n${book.currentCents[term]}` },
  { getKey: getTextKey },
  { getKey: (book, term) => appendKey(getPolicyKey(book, term), book.endDay[term]) },
  // An implied term carries its renewal's number, which may be a new one. A binder has none yet.
  {
    getKey: (book, term) => appendKey(getCustomerAndLineKey(book, term), book.endDay[term]),
    accepts: (pair, sides) =>
      hasImpliedTerm(pair, sides) || !getTextPair(pair, sides, "policy_id").every(isPolicyNumber),
  },
  { getKey: getPolicyKey, accepts: canDateChange },
  {
    getKey: getStemAndLineKey,
    accepts: (pair, sides) =>
      canDateChange(pair, sides) && countShiftDays(pair, sides) >= MIN_RENEWAL_SHIFT_DAYS,
  },
  {
    getKey: (book, term) => appendKey(getStemAndLineKey(book, term), book.endDay[term]),
    confirms: isRenamed,
  },
];

/** Matches each term with at most one of the other export. `today` is a day number. */
export function matchExports(
  current: Book,
  { previous, today }: { previous: Book; today: number },
): Sides {
  const sides = { now: createSide(current, today), before: createSide(previous, today) };
  for (const rule of MATCH_RULES) applyRule(rule, sides);
  return sides;
}

function createSide(book: Book, today: number): Side {
  const unmatched: number[] = [];
  for (let term = 0; term < book.endDay.length; term++) {
    if (book.origin[term] !== Origin.implied || isListed(book, term, today)) unmatched.push(term);
  }
  return { book, today, matches: new Int32Array(book.endDay.length).fill(NO_INDEX), unmatched };
}

function applyRule({ getKey, accepts, confirms = isSamePolicy }: MatchRule, sides: Sides): void {
  const { now, before } = sides;
  if (now.unmatched.length === 0 || before.unmatched.length === 0) return;

  // The previous terms of each key are a linked list, from the latest to the earliest.
  const latestByKey = new Map<string, number>();
  const earlierTerms = new Int32Array(before.matches.length);
  for (const term of before.unmatched) {
    const key = getKey(before.book, term);
    earlierTerms[term] = latestByKey.get(key) ?? NO_INDEX;
    if (key) latestByKey.set(key, term);
  }

  for (const term of now.unmatched.toReversed()) {
    const key = getKey(now.book, term);
    let later = NO_INDEX;
    let candidate = latestByKey.get(key) ?? NO_INDEX;
    for (let count = 0; candidate !== NO_INDEX && count < MAX_CANDIDATES; count++) {
      const pair: TermPair = [term, candidate];
      if ((!accepts || accepts(pair, sides)) && confirms(pair, sides)) {
        now.matches[term] = candidate;
        before.matches[candidate] = term;
        if (later === NO_INDEX) latestByKey.set(key, earlierTerms[candidate]);
        else earlierTerms[later] = earlierTerms[candidate];
        break;
      }
      later = candidate;
      candidate = earlierTerms[candidate];
    }
  }
  for (const side of [now, before]) {
    side.unmatched = side.unmatched.filter((term) => side.matches[term] === NO_INDEX);
  }
}

function getTextPair(pair: TermPair, { now, before }: Sides, field: TextField): string[] {
  return [
    getColumnText(now.book.text[field], pair[0]),
    getColumnText(before.book.text[field], pair[1]),
  ];
}

/** One number under another customer, or with no customer under another carrier, is another policy. */
function isSamePolicy(pair: TermPair, sides: Sides): boolean {
  const [id, previousId] = getTextPair(pair, sides, "customer_id");
  if (id && id === previousId) return true;
  const [name, previousName] = getTextPair(pair, sides, "customer_label");
  if (id && previousId) {
    // Accounts are merged under another id, but only a policy number can show that.
    const [number, previousNumber] = getTextPair(pair, sides, "policy_id");
    if (!isPolicyNumber(number) || getStemKey(number) !== getStemKey(previousNumber)) return false;
  }
  if (name && previousName) return name === previousName || areNamesCompatible(name, previousName);
  return haveSameCarrier(pair, sides);
}

function haveSameCarrier(pair: TermPair, sides: Sides): boolean {
  const [carrier, previousCarrier] = getTextPair(pair, sides, "carrier");
  return !carrier || !previousCarrier || getNameKey(carrier) === getNameKey(previousCarrier);
}

/** Where no ids tell two customers apart, a number that only one holds shows an edited name. */
function isRenamed(pair: TermPair, sides: Sides): boolean {
  const [number, previousNumber] = getTextPair(pair, sides, "policy_id").map(getNumberKey);
  return number === previousNumber && getTextPair(pair, sides, "customer_id").includes("") &&
    haveSameCarrier(pair, sides) &&
    !hasSharedNumber(sides.now, pair[0]) && !hasSharedNumber(sides.before, pair[1]);
}

/** Whether `term` has a master policy's number, under which members come and go. */
function hasSharedNumber(side: Side, term: number): boolean {
  const { text, customer } = side.book;
  side.sharedTerms ??= new Set(
    groupByPolicyNumber(text.policy_id!)
      .filter((group) => group.some((other) => customer[other] !== customer[group[0]])).flat(),
  );
  return side.sharedTerms.has(term);
}

function isUnchanged([term, previousTerm]: TermPair, { now, before }: Sides): boolean {
  return now.book.endDay[term] === before.book.endDay[previousTerm] &&
    Object.is(now.book.currentCents[term], before.book.currentCents[previousTerm]) &&
    getColumnText(now.book.text.customer_label, term) ===
      getColumnText(before.book.text.customer_label, previousTerm) &&
    getColumnText(now.book.text.line_of_business, term) ===
      getColumnText(before.book.text.line_of_business, previousTerm);
}

/** A term that left the report and one that arrived are not one term if a third lies between. */
function canDateChange(pair: TermPair, sides: Sides): boolean {
  const earlier = sides.now.book.predecessor[pair[0]];
  const later = sides.before.book.successor[pair[1]];
  if (hasImpliedTerm(pair, sides)) return false;
  return earlier === NO_INDEX || later === NO_INDEX || sides.now.matches[earlier] !== later;
}

/** Whether either term is in no file, so that its premium is unknown. */
export function hasImpliedTerm([term, previousTerm]: TermPair, { now, before }: Sides): boolean {
  return now.book.origin[term] === Origin.implied ||
    before.book.origin[previousTerm] === Origin.implied;
}

function countShiftDays([term, previousTerm]: TermPair, { now, before }: Sides): number {
  return Math.abs(now.book.endDay[term] - before.book.endDay[previousTerm]);
}

function getTextKey({ text, endDay }: Book, term: number): string {
  const { policy_id, customer_id, customer_label, line_of_business } = text;
  return [policy_id, customer_id, customer_label, line_of_business]
    .map((column) => getColumnText(column, term)).join("\n") + `\n${endDay[term]}`;
}

/** The policy number, or with none, the customer and the line. */
function getPolicyKey(book: Book, term: number): string {
  const number = getColumnText(book.text.policy_id, term);
  return isPolicyNumber(number) ? getNumberKey(number) : getCustomerAndLineKey(book, term);
}

function getCustomerAndLineKey({ text }: Book, term: number): string {
  const name = getNameKey(getColumnText(text.customer_label, term));
  return appendKey(name, getNameKey(getColumnText(text.line_of_business, term)));
}

function getStemAndLineKey({ text }: Book, term: number): string {
  const number = getColumnText(text.policy_id, term);
  const stem = isPolicyNumber(number) ? getStemKey(number) : "";
  return appendKey(stem, getNameKey(getColumnText(text.line_of_business, term)));
}

function appendKey(key: string, part: string | number): string {
  return key && `${key}\n${part}`;
}
