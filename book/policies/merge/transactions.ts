/** Reduces a term's transactions, in date order, to one premium and one status. */
import { getSourceIndex } from "../../../diagnostics/types.ts";
import type { RecordTable } from "../../records/types.ts";
import { isLiveStatus, Status, Transaction } from "../../statuses.ts";
import { Origin } from "../../types.ts";
import { NO_DATE } from "../../values/dates.ts";
import { findEarliestDay, type MergeContext, readFacts, type TermFacts } from "./facts.ts";

/** A second new business or renewal row that differs by more than this share adds to the first. */
const MAX_REISSUE_CHANGE = 0.25;

/** `group` holds the records of one line of one term, in one report. */
export function reduceTransactions(
  context: MergeContext,
  group: number[],
): TermFacts {
  const { records, diagnostics } = context;
  const { transaction, rowId, sources } = records;
  const sorted = sortTransactions(records, group);
  const latestFirst = sorted.toReversed();
  const getLatestAmount = (cents: Float64Array): number =>
    cents[latestFirst.find((record) => cents[record] > 0) ?? latestFirst[0]];
  const opening = sorted.find((record) => transaction[record] <= Transaction.renewal);

  const statusRecord = latestFirst.find((record) => records.status[record] !== Status.blank);
  const facts: TermFacts = {
    ...readFacts(records, statusRecord ?? latestFirst[0]),
    textRecords: latestFirst,
    lineRecords: latestFirst,
    // An endorsement's effective date is later than the term's.
    startDay: findEarliestDay(sorted.map((record) => records.startDay[record])),
    currentCents: getLatestAmount(records.currentCents),
    annualizedCents: reduceAnnualized(records, sorted),
    proposedCents: getLatestAmount(records.proposedCents),
  };
  if (opening !== undefined && transaction[opening] !== Transaction.none) {
    facts.origin = transaction[opening] === Transaction.renewal
      ? Origin.renewal
      : Origin.new_business;
  }
  const last = latestFirst.find((record) =>
    transaction[record] !== Transaction.endorsement && transaction[record] !== Transaction.none
  );
  if (last !== undefined) Object.assign(facts, applyLastTransaction(records, { facts, last }));

  if (sorted.length > 1) diagnostics.addRow("transactions", rowId[sorted[0]]);
  if (sources[getSourceIndex(rowId[sorted[0]])].premiumBasis !== "written") return facts;
  const reissueIndex = findReissue(context, sorted);
  if (reissueIndex > 0) diagnostics.addRow("reissued", rowId[sorted[0]]);
  const amounts = sorted.slice(reissueIndex).map((record) => records.currentCents[record])
    .filter((cents) => cents);
  if (amounts.length > 0) facts.currentCents = amounts.reduce((a, b) => a + b);
  const isVoid = opening !== undefined && amounts.length > 0 && facts.currentCents === 0;
  if (isVoid && facts.status !== Status.ended) {
    facts.status = Status.never_in_force;
  }
  if (opening === undefined && isNaN(facts.annualizedCents) && facts.currentCents >= 0) {
    diagnostics.addRow("partial_transactions", rowId[sorted[0]]);
  }
  return facts;
}

/** The latest annualized premium. On an endorsement, one that cannot be the term's is a change. */
function reduceAnnualized(
  { annualizedCents, currentCents, transaction }: RecordTable,
  sorted: number[],
): number {
  let total = NaN;
  for (const record of sorted) {
    const cents = annualizedCents[record];
    const isChange = transaction[record] === Transaction.endorsement && total > 0 &&
      (cents < 0 || (currentCents[record] > 0 && cents < total / 2));
    if (isChange) total += cents;
    else if (cents > 0) total = cents;
  }
  return total || annualizedCents[sorted.at(-1)!];
}

/**
 * The index in `sorted` at which a line was issued again, for about as much and with no premium
 * returned, or else 0. Rows of one date can be a fleet's vehicles.
 */
function findReissue({ records, getLineKey }: MergeContext, sorted: number[]): number {
  const { transaction, transactionDay, currentCents } = records;
  const issues = sorted.filter((record) => transaction[record] <= Transaction.renewal);
  if (issues.length < 2 || sorted.some((record) => currentCents[record] < 0)) return 0;
  const last = issues.at(-1)!;
  const isReissue = issues.slice(0, -1).every((record) =>
    transactionDay[record] < transactionDay[last] && getLineKey(record) === getLineKey(last) &&
    Math.abs(currentCents[last] / currentCents[record] - 1) <= MAX_REISSUE_CHANGE
  );
  return isReissue ? sorted.indexOf(last) : 0;
}

/** Within one date, cancellations and reinstatements alternate, whatever their order in the file. */
function sortTransactions(records: RecordTable, group: number[]): number[] {
  const { transaction, transactionDay, startDay } = records;
  const counts = new Map<string, number>();
  const entries = group.map((record) => {
    const type = transaction[record];
    const day = transactionDay[record] === NO_DATE ? startDay[record] : transactionDay[record];
    const repeat = counts.get(`${day} ${type}`) ?? 0;
    if (type >= Transaction.cancellation) counts.set(`${day} ${type}`, repeat + 1);
    return { record, day, order: type + 2 * repeat };
  });
  return entries.sort((a, b) => a.day - b.day || a.order - b.order).map(({ record }) => record);
}

/** What the `last` transaction that bears on status changes in `facts`. */
function applyLastTransaction(
  records: RecordTable,
  { facts: { status, cancellationDay, startDay }, last }: { facts: TermFacts; last: number },
): Partial<TermFacts> {
  const isLive = isLiveStatus(status);
  switch (records.transaction[last]) {
    case Transaction.non_renewal:
      return isLive ? { status: Status.not_renewing } : {};
    case Transaction.reinstatement:
      return isLive ? { cancellationDay: NO_DATE } : {};
    case Transaction.cancellation: {
      // The date then decides as any cancellation date does, so a future one leaves it in force.
      const ownStartDay = records.startDay[last] > startDay ? records.startDay[last] : NO_DATE;
      const day = [
        records.cancellationDay[last],
        cancellationDay,
        records.transactionDay[last],
        ownStartDay,
      ]
        .find((day) => day !== NO_DATE);
      if (day === undefined) return isLive ? { status: Status.cancelled } : {};
      const isStated = !isLive || (status !== Status.unknown && records.status[last] === status);
      return { cancellationDay: day, status: isStated ? status : Status.blank };
    }
    default:
      return {};
  }
}
