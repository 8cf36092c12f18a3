/** What one record says of a term, or several once they are merged. */
import type { DiagnosticCollector } from "../../../diagnostics/collector.ts";
import type { RecordTable } from "../../records/types.ts";
import { isInForceStatus, Status } from "../../statuses.ts";
import { Origin } from "../../types.ts";
import { NO_DATE } from "../../values/dates.ts";

export interface MergeContext {
  records: RecordTable;
  /** For each source, as `rankReports` gives it. */
  reportRanks: number[];
  /** The `getNameKey` of a record's line. */
  getLineKey(record: number): string;
  diagnostics: DiagnosticCollector;
}

/** The fields have the meanings that they have in `RecordTable`. */
export interface TermFacts {
  /** The records that give the text fields, best first. */
  textRecords: number[];
  /** The records that give the lines, and the one that gives the status text. */
  lineRecords: number[];
  statusRecord: number;
  status: number;
  origin: number;
  startDay: number;
  cancellationDay: number;
  termDays: number;
  nextTermDays: number;
  currentCents: number;
  annualizedCents: number;
  proposedCents: number;
  package?: Package;
}

/** Several lines have a premium: each its own, which `isAdded`, or one that they all repeat. */
export interface Package {
  isAdded: boolean;
  lineCount: number;
  /** Whether the policy also has a row with the sum of its lines. */
  hasTotalRow: boolean;
}

export function readFacts(records: RecordTable, record: number): TermFacts {
  return {
    textRecords: [record],
    lineRecords: [record],
    statusRecord: record,
    status: records.status[record],
    origin: getOrigin(records.status[record]),
    startDay: records.startDay[record],
    cancellationDay: records.cancellationDay[record],
    termDays: records.termDays[record],
    nextTermDays: records.nextTermDays[record],
    currentCents: records.currentCents[record],
    annualizedCents: records.annualizedCents[record],
    proposedCents: records.proposedCents[record],
    package: undefined,
  };
}

/** The earliest of `days` that is not `NO_DATE`, or else `NO_DATE`. */
export function findEarliestDay(days: number[]): number {
  const knownDays = days.filter((day) => day !== NO_DATE);
  return knownDays.reduce((a, b) => Math.min(a, b), knownDays[0] ?? NO_DATE);
}

/** How a term began, as far as its `status` says. */
export function getOrigin(status: number): number {
  if (status === Status.renewal || status === Status.renewing) return Origin.renewal;
  return status === Status.new_business ? Origin.new_business : Origin.unknown;
}

/** Whether `status` says that the term is in force, or is renewed. */
export function isActiveStatus(status: number): boolean {
  return isInForceStatus(status) || status === Status.renewed;
}
