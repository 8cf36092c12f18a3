/** Finds the policies or accounts that answer a query, and records what each filter excludes. */
import { getStanding } from "../book/model.ts";
import {
  type Accounts,
  buildAccounts,
  getAccountPremiums,
  keepLatestTerms,
  listAccountTerms,
} from "./accounts.ts";
import { getPercentChanges, type Premiums } from "./change.ts";
import { applyRefFilters, createRefFilters, type RefFilter } from "./refs.ts";
import type { ResolvedQuery } from "./resolve_query.ts";
import { getActiveMask, getCancelledTerms, getCurrentTerms, getListedTerms } from "./snapshot.ts";
import { createRange, filterTerms, partitionTerms, sliceByDay } from "./term_lists.ts";
import { applyTextFilters, createTextFilters, type TextFilter } from "./text_search.ts";
import { THRESHOLDS } from "./validate_query.ts";

export interface Selection {
  resolved: ResolvedQuery;
  textFilters: TextFilter[];
  refFilters: RefFilter[];
  /** The terms in the window that pass those filters, whatever their status, offer and change. */
  candidates: Uint32Array;
  /** The candidates that the status excludes. */
  otherStatusTerms: Uint32Array;
  /** How many terms are not counted because an account has a later term of the same policy. */
  replacedCount: number;
  /** How many rows the thresholds exclude: for their change, and because they have none. */
  outOfRangeCount: number;
  noChangeCount: number;
  /** What the pages list, in date order: terms, or else rows of `accounts`. */
  rows: Uint32Array;
  accounts?: Accounts;
  /** What the totals cover: the rows, or the terms of those accounts. */
  terms: Uint32Array;
}

type ThresholdResult = Pick<Selection, "rows" | "outOfRangeCount" | "noChangeCount">;

export function selectPolicies(resolved: ResolvedQuery): Selection {
  const { book, query } = resolved;
  const textFilters = createTextFilters(resolved);
  const refFilters = createRefFilters(resolved);
  const isPerAccount = query.per === "account";
  const countsAccounts = isPerAccount ||
    refFilters.some(({ dimension }) => dimension === "account");

  // Groups are made from whole accounts, so a group's ref must not alter how an account is counted.
  const lateFilters = refFilters
    .filter(({ dimension }) => countsAccounts && dimension !== "account");
  const earlyFilters = refFilters.filter((filter) => !lateFilters.includes(filter));

  const inScope = applyRefFilters(listTermsInScope(resolved), earlyFilters);
  const candidates = applyTextFilters(inScope, textFilters);
  const [withStatus, otherStatusTerms] = partitionByStatus(resolved, candidates);
  const counted = countsAccounts ? keepLatestTerms(resolved, withStatus) : withStatus;
  const withOffer = filterByOffer(resolved, counted);

  let accounts = isPerAccount ? buildAccounts(book, withOffer) : undefined;
  const thresholdResult = accounts
    ? filterByThresholds(resolved, createRange(accounts.firstTerms.length), accounts)
    : filterByThresholds(resolved, withOffer);
  let { rows } = thresholdResult;
  let terms = accounts ? listAccountTerms(accounts, rows) : rows;
  if (lateFilters.length > 0) {
    terms = applyRefFilters(terms, lateFilters);
    accounts &&= buildAccounts(book, terms);
    rows = accounts ? createRange(accounts.firstTerms.length) : terms;
  }
  return {
    ...thresholdResult,
    resolved,
    textFilters,
    refFilters,
    candidates: applyRefFilters(candidates, lateFilters),
    otherStatusTerms: applyRefFilters(otherStatusTerms, lateFilters),
    replacedCount: withStatus.length - counted.length,
    rows,
    accounts,
    terms,
  };
}

/** The terms that the window, `date_field` and `changed` admit, in order of `resolved.days`. */
export function listTermsInScope(resolved: ResolvedQuery): Uint32Array {
  const { snapshot, query, window, days, comparison } = resolved;
  let terms: Uint32Array;
  if (query.date_field === "cancellation") {
    terms = getCancelledTerms(snapshot);
    if (comparison) terms = partitionTerms(terms, comparison.changes)[0];
  } else if (comparison) terms = comparison.changedTerms;
  else terms = window ? getListedTerms(snapshot) : getCurrentTerms(snapshot);
  return window ? sliceByDay(terms, { days, ...window }) : terms;
}

/** The `terms` that pass the text filters and the refs of `selection`. */
export function applyFilters(selection: Selection, terms: Uint32Array): Uint32Array {
  return applyTextFilters(applyRefFilters(terms, selection.refFilters), selection.textFilters);
}

/** Splits `terms` into those that have the query's status and the rest. */
export function partitionByStatus(
  { book, today, snapshot, query: { status } }: ResolvedQuery,
  terms: Uint32Array,
): [Uint32Array, Uint32Array] {
  if (status === "any") return [terms, new Uint32Array()];
  const [active, inactive] = partitionTerms(terms, getActiveMask(snapshot));
  if (status === "active") return [active, inactive];
  if (status === "inactive") return [inactive, active];
  const mask = new Uint8Array(book.endDay.length);
  for (const term of inactive) mask[term] = Number(getStanding(book, term, today) === status);
  return partitionTerms(terms, mask);
}

export function filterByOffer({ book, query }: ResolvedQuery, terms: Uint32Array): Uint32Array {
  if (query.offer === "any") return terms;
  const expectsMissing = query.offer === "missing";
  return filterTerms(terms, (term) => isNaN(book.proposedCents[term]) === expectsMissing);
}

/** Tests terms by their own change, or the rows of `accounts` by the change in their sums. */
export function filterByThresholds(
  { book, query }: ResolvedQuery,
  rows: Uint32Array,
  accounts?: Accounts,
): ThresholdResult {
  if (THRESHOLDS.every((name) => query[name] === undefined)) {
    return { rows, outOfRangeCount: 0, noChangeCount: 0 };
  }
  const minCents = query.min_change_cents ?? -Infinity;
  const minPercent = query.min_change_percent ?? -Infinity;
  const maxPercent = query.max_change_percent ?? Infinity;
  const premiums: Premiums = accounts ? getAccountPremiums(accounts) : book;
  const percents = isFinite(minPercent) || isFinite(maxPercent)
    ? getPercentChanges(premiums)
    : undefined;
  const { baselineCents, proposedCents } = premiums;
  const kept = new Uint32Array(rows.length);
  let length = 0;
  let noChangeCount = 0;
  for (let index = 0; index < rows.length; index++) {
    const row = rows[index];
    const cents = proposedCents[row] - baselineCents[row];
    const percent = percents ? percents[row] : 0;
    if (percent >= minPercent && percent <= maxPercent && cents >= minCents) kept[length++] = row;
    noChangeCount += Number(isNaN(cents + percent));
  }
  const outOfRangeCount = rows.length - length - noChangeCount;
  return { rows: kept.subarray(0, length), outOfRangeCount, noChangeCount };
}
