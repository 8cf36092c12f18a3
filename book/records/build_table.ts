/** Builds one source's `RecordTable` from its collected columns, once every row has been seen. */
import { createDiagnostic, createRowId } from "../../diagnostics/mod.ts";
import { isCentsHeader, normalizeHeader } from "../layout/mod.ts";
import type { DateOrder, DecimalMark } from "../types.ts";
import { type Amounts, NO_DATE, parseTermDays, parseTransaction } from "../values/mod.ts";
import { verifyGrandTotal } from "./checksum.ts";
import type { AmountField, RecordCollector } from "./collector.ts";
import { removeInvalidValues } from "./invalid_values.ts";
import type { SourceOptions } from "./read_table.ts";
import { buildStatuses } from "./statuses.ts";
import { buildTextColumns, parseColumn } from "./text_columns.ts";
import type { RecordTable, Source } from "./types.ts";
import { resolveSourceDecimalMark, restoreSwappedDates } from "./value_formats.ts";

/** One source's records. `amounts` share their `cents` arrays with `table`. */
export interface SourceRecords {
  table: RecordTable;
  amounts: Amounts[];
}

/** Systems write a date up to 1970-01-01, or from 2070 on, for "never". */
const MAX_REAL_DAY = 100 * 365;

export function buildTable(
  collector: RecordCollector,
  options: SourceOptions & { resolvedDateOrder?: DateOrder },
): SourceRecords {
  const { recordCount, dates, strings } = collector;
  const dateOrder = options.resolvedDateOrder;
  if (dateOrder === "dmy") restoreSwappedDates(collector, options);
  const decimalMark = resolveSourceDecimalMark(collector, options);

  // The date columns that the table lacks share one array.
  let noDates: Int32Array | undefined;
  function getDays(field: keyof typeof dates): Int32Array {
    const column = dates[field];
    return column?.getDays(dateOrder ?? column.order) ??
      (noDates ??= new Int32Array(recordCount).fill(NO_DATE));
  }
  const endDay = getDays("renewal_date");
  const cancellationDay = getDays("cancellation_date");
  if (dates.cancellation_date) removePlaceholderDates(cancellationDay);

  const amounts = buildAmounts(collector, decimalMark);
  const getCents = (field: AmountField): Float64Array =>
    amounts[field]?.cents ?? new Float64Array(recordCount).fill(NaN);

  const text = buildTextColumns(collector);
  const statuses = buildStatuses(collector, { overrides: options.statuses, cancellationDay });
  if (statuses.text) {
    text.status = removeInvalidValues(statuses.text, { field: "status", collector });
  }

  const statedDays = parseColumn(strings.term_length?.finish(), {
    target: new Uint16Array(recordCount),
    parse: parseTermDays,
  });
  // In a list of offers, a term length is that of the term offered.
  const isOfferList = options.hasSeveralSources &&
    Object.keys(amounts).join() === "proposed_premium";
  const noDays = new Uint16Array(recordCount);
  const [termDays, nextTermDays] = isOfferList ? [noDays, statedDays] : [statedDays, noDays];

  const table: RecordTable = {
    rowId: buildRowIds(collector),
    endDay,
    startDay: getDays("effective_date"),
    cancellationDay,
    transactionDay: getDays("transaction_date"),
    termDays,
    nextTermDays: dates.next_term_end
      ? calculateTermDays(endDay, getDays("next_term_end"))
      : nextTermDays,
    currentCents: getCents("current_premium"),
    annualizedCents: getCents("annualized_premium"),
    proposedCents: getCents("proposed_premium"),
    status: statuses.status,
    transaction: parseColumn(strings.transaction_type?.finish(), {
      target: new Uint8Array(recordCount),
      parse: parseTransaction,
    }),
    text,
    sources: [{ ...describeSource(collector, options), dateOrder, decimalMark }],
    diagnostics: collector.diagnostics.finish(),
  };
  const file = options.hasSeveralSources ? options.sourceName : undefined;
  table.diagnostics.push(
    ...verifyGrandTotal(table, collector),
    ...collector.columnMonitor.conflicts.map((conflict) =>
      createDiagnostic("column_conflict", { parameters: { ...conflict, file } })
    ),
  );
  return { table, amounts: Object.values(amounts) };
}

function buildRowIds({ rowNumbers, recordCount, sourceIndex }: RecordCollector): Float64Array {
  const rowIds = new Float64Array(rowNumbers.subarray(0, recordCount));
  return sourceIndex === 0 ? rowIds : rowIds.map((number) => createRowId(sourceIndex, number));
}

function removePlaceholderDates(days: Int32Array): void {
  for (let i = 0; i < days.length; i++) {
    if (days[i] <= 0 || days[i] > MAX_REAL_DAY) days[i] = NO_DATE;
  }
}

function calculateTermDays(startDay: Int32Array, endDay: Int32Array): Uint16Array {
  return Uint16Array.from(endDay, (day, i) => Math.max(0, Math.min(day - startDay[i], 0xffff)));
}

/** Converts each amount column to cents, and logs the cells that are unreadable. */
function buildAmounts(
  collector: RecordCollector,
  decimalMark: DecimalMark | undefined,
): Partial<Record<AmountField, Amounts>> {
  const { amounts, layout, rowNumbers } = collector;
  const result: Partial<Record<AmountField, Amounts>> = {};
  for (const field of Object.keys(amounts) as AmountField[]) {
    const isOffer = field === "proposed_premium";
    const isInCents = isCentsHeader(layout.header.names[layout.columns[field]!]);
    result[field] = amounts[field]!.finish({ decimalMark, isInCents, mustBePositive: isOffer });
    // An unreadable annualized premium is unknown, and the written premium is used.
    if (field === "annualized_premium") continue;
    for (const [index, cell] of result[field].unreadableCells) {
      collector.reportRow(
        isOffer ? "unreadable_renewal" : "unreadable_premium",
        rowNumbers[index],
        cell,
      );
    }
  }
  return result;
}

function describeSource(collector: RecordCollector, options: SourceOptions): Source {
  const { header, columns, nameColumns, nextTermEndColumn, sheetName } = collector.layout;
  const readColumns = [...Object.values(columns), ...nameColumns, nextTermEndColumn];
  return {
    name: options.sourceName,
    savedAt: options.savedAt,
    sheet: sheetName,
    headerRow: header.startIndex + 1,
    headerSignature: header.names.filter(Boolean).map(normalizeHeader).sort().join(),
    columns: describeColumns(collector),
    unreadHeaders: header.names.filter((name, column) => name && !readColumns.includes(column)),
    premiumBasis: collector.layout.premiumBasis,
    rowCounts: { records: collector.recordCount, ...collector.rowCounts },
    nonDataRows: collector.nonDataRows,
  };
}

/** The header, or the headers, that each field is read from. */
function describeColumns({ layout, sections }: RecordCollector): Source["columns"] {
  const { header: { names }, columns, nameColumns } = layout;
  const { first_name, last_name, producer_last_name, ...headers } = Object.fromEntries(
    Object.entries(columns).map(([role, column]) => [role, names[column]]),
  );
  const fullNames = nameColumns
    .filter((column) => column !== columns.first_name && column !== columns.last_name)
    .map((column) => names[column]);
  const splitName = [first_name, last_name].filter(Boolean).join(" + ");
  const customer = [...fullNames, splitName].filter(Boolean).join(", or else ");
  if (customer) headers.customer_label = customer;
  if (producer_last_name) headers.producer += ` + ${producer_last_name}`;
  if (headers.renewal_status) headers.status ??= headers.renewal_status;
  for (const field of sections.fields) headers[field] ??= "(headings)";
  return headers;
}
