/** Makes one term of its records: transactions into lines, lines into a policy, and then files. */
import { getSourceIndex } from "../../../diagnostics/types.ts";
import type { MergeContext, TermFacts } from "./facts.ts";
import { dropOlderCopies, mergeReports } from "./files.ts";
import { combineLines } from "./lines.ts";
import { readLines } from "./read_lines.ts";

export { getOrigin, type MergeContext, type Package, type TermFacts } from "./facts.ts";

/** `group` holds the records of one term, in order of their reports' ranks. */
export function mergeRecords(context: MergeContext, group: number[]): TermFacts {
  const { records: { rowId }, reportRanks } = context;
  const reports = Map.groupBy(group, (record) => reportRanks[getSourceIndex(rowId[record])]);
  return mergeReports(
    context,
    Array.from(
      reports.values(),
      (members) => combineLines(context, readLines(context, dropOlderCopies(context, members))),
    ),
  );
}
