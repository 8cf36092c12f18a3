/** Links the records that are one term: its lines, its transactions and its rows in other files. */
import type { DiagnosticCollector } from "../../diagnostics/collector.ts";
import { getSourceIndex } from "../../diagnostics/types.ts";
import type { RecordTable } from "../records/types.ts";
import { isLiveStatus, Transaction } from "../statuses.ts";
import { getColumnText } from "../text_column.ts";
import { NO_DATE } from "../values/dates.ts";
import { getNumberKey } from "./identity.ts";
import { isCancelledToNoLength } from "./link_rules.ts";

/** Expiration dates that are this far apart can be those of two terms. */
const MIN_RENEWAL_DAYS = 180;

/** The groups of two or more of `family`, one policyholder's records, that are each one term. */
export function linkSameTerm(
  records: RecordTable,
  { family, diagnostics }: { family: number[]; diagnostics: DiagnosticCollector },
): number[][] {
  const { startDay, endDay, text } = records;
  const areDistinct = (a: number, b: number): boolean =>
    endDay[b] - endDay[a] > 1 && (startDay[b] === NO_DATE || startDay[b] > startDay[a]);
  // Most families are one policy's terms in order, and sorting them costs more than linking them.
  if (family.every((record, index) => index === 0 || areDistinct(family[index - 1], record))) {
    return [];
  }

  const sorted = family.toSorted((a, b) => endDay[a] - endDay[b] || a - b);
  const byNumber = Map.groupBy(
    sorted,
    (record) => getNumberKey(getColumnText(text.policy_id, record)),
  );
  const terms: number[][] = [];
  for (const sameNumber of byNumber.values()) {
    let previous: number[] = [];
    const byDay = Map.groupBy(sameNumber, (record) => getTermKey(records, { record, sameNumber }));
    for (const sameDay of byDay.values()) {
      const isSame = previous.length > 0 &&
        isSameTerm(records, { earlier: previous, later: sameDay, diagnostics });
      if (isSame) terms.pop();
      previous = isSame ? previous.concat(sameDay) : sameDay;
      terms.push(previous);
    }
  }
  return terms.filter((term) => term.length > 1);
}

/** What the records of one term share: the expiration date, unless a cancellation has moved it. */
function getTermKey(
  records: RecordTable,
  { record, sameNumber }: { record: number; sameNumber: number[] },
): number {
  const { startDay, endDay, transaction } = records;
  const day = endDay[record];
  if (transaction[record] === Transaction.cancellation && startDay[record] === day) {
    const term = sameNumber.find((other) => startDay[other] <= day && day < endDay[other]);
    return endDay[term ?? record];
  }
  // A renewal that was cancelled to no length has the expiration date of the term before it.
  return transaction[record] === Transaction.none && isCancelledToNoLength(records, record)
    ? -day
    : day;
}

/** Whether records with two expiration dates are one term. If that is unclear, it is reported. */
function isSameTerm(
  { startDay, endDay, rowId, transaction, status, text }: RecordTable,
  { earlier, later, diagnostics }: {
    earlier: number[];
    later: number[];
    diagnostics: DiagnosticCollector;
  },
): boolean {
  const [a, b] = [earlier[0], later[0]];
  const isOtherFile = !earlier.some((record) =>
    getSourceIndex(rowId[record]) === getSourceIndex(rowId[b])
  );
  // A carrier dates its offer by the new term, which can start a day after the old one ends.
  if (isOtherFile && endDay[b] - endDay[a] === 1) return true;
  if (startDay[a] === NO_DATE || startDay[a] !== startDay[b]) return false;
  // A newer export or a transaction has extended or shortened the term. Further apart, the
  // effective date can be the inception that successive terms share.
  const isRevision = isOtherFile || transaction[b] !== Transaction.none;
  if (isRevision && endDay[b] - endDay[a] < MIN_RENEWAL_DAYS) return true;
  const isSameLine =
    getColumnText(text.line_of_business, a) === getColumnText(text.line_of_business, b);
  if (isSameLine && isLiveStatus(status[a]) && isLiveStatus(status[b])) {
    diagnostics.add("overlapping_terms", [rowId[b], rowId[a]]);
  }
  return false;
}

/**
 * For each source, the rank of its report: 0 for the one that has the most policies, and whose names,
 * lines, staff and current premium are kept. A list of offers alone ranks last, however long.
 */
export function rankReports({ rowId, sources }: RecordTable, terms: number[][]): number[] {
  const getReport = (record: number): string =>
    sources[getSourceIndex(rowId[record])].headerSignature;
  const reports = new Map(sources.map(({ headerSignature, columns }) => [headerSignature, {
    isOfferList: !!columns.proposed_premium && !columns.current_premium,
    fieldCount: Object.keys(columns).length,
    policyCount: 0,
  }]));
  if (reports.size === 1) return sources.map(() => 0);
  for (const { headerSignature, rowCounts } of sources) {
    reports.get(headerSignature)!.policyCount += rowCounts.records;
  }
  for (const term of terms) {
    for (const [report, { length }] of Map.groupBy(term, getReport)) {
      reports.get(report)!.policyCount -= length - 1;
    }
  }
  const ranked = [...reports.values()].sort((a, b) =>
    +a.isOfferList - +b.isOfferList || b.policyCount - a.policyCount || b.fieldCount - a.fieldCount
  );
  return sources.map(({ headerSignature }) => ranked.indexOf(reports.get(headerSignature)!));
}
