/** Combines a policy's lines, or its vehicles or locations, into one term. */
import { MAX_GAP_DAYS } from "../../standing.ts";
import { isLiveStatus, Status } from "../../statuses.ts";
import { NO_DATE } from "../../values/dates.ts";
import { findEarliestDay, isActiveStatus, type MergeContext, type TermFacts } from "./facts.ts";
import { combinePremiums, deductTotalRow } from "./line_premiums.ts";

/** Only the lines that last as long as the policy count. */
export function combineLines(context: MergeContext, allLines: TermFacts[]): TermFacts {
  if (allLines.length === 1) return allLines[0];
  const { records: { rowId }, diagnostics, getLineKey } = context;
  const getKey = ({ lineRecords }: TermFacts): string => getLineKey(lineRecords[0]);
  const lines = selectLastingLines(context, allLines)
    .sort((a, b) => getKey(a) < getKey(b) ? -1 : +(getKey(a) > getKey(b)));
  const primaryLine = lines.find(({ status }) => isActiveStatus(status)) ??
    lines.reduce((a, b) => b.status < a.status ? b : a);
  const row = rowId[primaryLine.statusRecord];
  reportOtherLines(context, { primaryLine, lines, allLines });

  const parts = deductTotalRow(context, { lines, allLines });
  const hasTotalRow = parts !== undefined;
  const { isPartialOffer, isAdded, ...premiums } = combinePremiums(parts ?? lines, {
    areAddends: hasTotalRow,
  });
  if (isPartialOffer) diagnostics.addRow("partial_offer", row);
  const pricedLines = (parts ?? lines).filter((line) => line.currentCents || line.annualizedCents);
  if (new Set(pricedLines.map(getKey)).size < pricedLines.length) {
    // Several quotes for one line are alternatives, not parts.
    if (primaryLine.status === Status.quote && isAdded) {
      premiums.currentCents = premiums.annualizedCents = NaN;
      diagnostics.addRow("several_quotes", row);
    } else diagnostics.addRow(isAdded ? "rows_added" : "duplicate_rows", row);
  }
  return {
    ...primaryLine,
    ...premiums,
    package: pricedLines.length > 1
      ? { isAdded, lineCount: pricedLines.length, hasTotalRow }
      : undefined,
    textRecords: [...lines, ...allLines].flatMap(({ textRecords }) => textRecords),
    lineRecords: lines.flatMap(({ lineRecords }) => lineRecords),
    origin: lines.reduce((origin, line) => Math.max(origin, line.origin), 0),
    startDay: findEarliestDay(lines.map(({ startDay }) => startDay)),
    cancellationDay: findCancellationDay(lines),
  };
}

/** The live lines. If the policy has ended, those that had not been cancelled before it did. */
function selectLastingLines(context: MergeContext, allLines: TermFacts[]): TermFacts[] {
  const liveLines = allLines.filter((line) => isLiveLine(context, line));
  if (liveLines.length > 0) return liveLines;
  const lines = [
    allLines.filter(({ status }) => status === Status.rewritten || status === Status.inactive),
    allLines.filter(({ status }) => status < Status.quote),
  ].find(({ length }) => length > 0) ?? allLines;
  const lastDay = findCancellationDay(lines);
  return lines.filter(({ cancellationDay }) =>
    cancellationDay === NO_DATE || cancellationDay >= lastDay - MAX_GAP_DAYS
  );
}

/** The last of the `lines` cancellation dates. The policy has none while a line stays in force. */
function findCancellationDay(lines: TermFacts[]): number {
  const continues = lines.some(({ status, cancellationDay }) =>
    cancellationDay === NO_DATE && status < Status.expired && status !== Status.pending_cancellation
  );
  return continues
    ? NO_DATE
    : lines.reduce((day, line) => Math.max(day, line.cancellationDay), NO_DATE);
}

/** Reports the lines that stand otherwise than the `primaryLine`, whose status the policy takes. */
function reportOtherLines(
  context: MergeContext,
  { primaryLine, lines, allLines }: {
    primaryLine: TermFacts;
    lines: TermFacts[];
    allLines: TermFacts[];
  },
): void {
  const { records: { rowId }, diagnostics, getLineKey } = context;
  if (!isLiveLine(context, primaryLine) || primaryLine.status >= Status.expired) return;
  const getKey = ({ lineRecords }: TermFacts): string => getLineKey(lineRecords[0]);
  const isPolicyDated = findCancellationDay(lines) !== NO_DATE;
  for (const line of allLines) {
    const row = rowId[line.statusRecord];
    if (line.status === Status.not_renewing) diagnostics.addRow("line_not_renewing", row);
    const isLive = isLiveLine(context, line);
    if (isLive && line.cancellationDay !== NO_DATE && !isPolicyDated) {
      diagnostics.addRow("line_cancellation_date", row);
    }
    if (isLive || line.status >= Status.quote) continue;
    // Beside an active row of the same line, an ended one is what that row replaced.
    const isReplaced = primaryLine.status !== Status.blank &&
      lines.some((live) => getKey(live) === getKey(line));
    if (!isReplaced) diagnostics.addRow("line_ended", row);
  }
}

function isLiveLine({ records }: MergeContext, line: TermFacts): boolean {
  const { status, cancellationDay, statusRecord } = line;
  if (status !== Status.blank) return isLiveStatus(status);
  return cancellationDay === NO_DATE || cancellationDay >= records.endDay[statusRecord];
}
