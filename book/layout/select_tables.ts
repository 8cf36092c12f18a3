/** Selects, from the tables that a file offers, those that hold the policies. */
import type { Field } from "../fields.ts";
import { BookError, type Row, type Table, UnmatchedFlagError } from "../tables/mod.ts";
import type { BookOptions } from "../types.ts";
import { getCellText, quoteText } from "../values/mod.ts";
import { findHeader, hasIdentity, type Header, MAX_HEADER_ROW, scoreHeader } from "./header.ts";
import { normalizeHeader } from "./header_aliases.ts";

const MAX_LISTED_NAMES = 40;

/** A table, its header, and its first rows. */
export interface DetectedTable {
  table: Table;
  /** The sheet's name, cleaned as a cell is. */
  sheetName?: string;
  headRows: Row[];
  header: Header;
}

/** The sheets that `--sheet` names, or else the one table that has a header of policies. */
export async function selectTables(
  tables: Table[],
  options: BookOptions,
): Promise<DetectedTable[]> {
  const namedTables = tables.filter((table) =>
    options.sheets?.some((name) => isSheet(table, name))
  );
  const detected: DetectedTable[] = [];
  for (const table of namedTables.length > 0 ? namedTables : tables) {
    const headRows = await table.readHead(2 * MAX_HEADER_ROW);
    const sheetName = table.sheet && getCellText(table.sheet);
    detected.push({ table, sheetName, headRows, header: findHeader(headRows, options.columns) });
  }
  const selected = namedTables.length > 0 ? detected : [selectOnlyTable(detected)];
  for (const { header } of selected) requireCompleteHeader(header, options);
  return selected;
}

/** Throws unless each `--sheet` is among `tables`, the tables of all files. */
export function requireNamedSheets(tables: Table[], { sheets = [] }: BookOptions): void {
  const missing = sheets.find((name) => !tables.some((table) => isSheet(table, name)));
  const sheetNames = tables.flatMap(({ sheet }) => sheet ?? []).map(getCellText);
  if (missing === undefined || sheetNames.length === 0) return;
  throw new UnmatchedFlagError(
    `No sheet is ${quoteText(missing)}. --sheet takes ${listNames(sheetNames)}.`,
    `--sheet ${missing}`,
  );
}

/** Throws unless each `--column` is among the headers of `tables`, the tables of all files. */
export function requireNamedHeaders(tables: DetectedTable[], { columns = {} }: BookOptions): void {
  const names = [...new Set(tables.flatMap(({ header }) => header.names))].filter(Boolean);
  for (const [field, headers] of Object.entries(columns)) {
    const keys = names.map(normalizeHeader);
    const missing = headers.find((header) => !keys.includes(normalizeHeader(header)));
    if (missing === undefined) continue;
    throw new UnmatchedFlagError(
      `No header is ${quoteText(missing)}, which --column names for ${field}. ` +
        `The headers are ${listNames(names)}.`,
      `--column ${field}=${missing}`,
    );
  }
}

function isSheet({ sheet }: Table, name: string): boolean {
  return sheet !== undefined &&
    getCellText(name).toLowerCase() === getCellText(sheet).toLowerCase();
}

function listNames(names: string[]): string {
  return names.filter(Boolean).slice(0, MAX_LISTED_NAMES).map(quoteText).join(", ");
}

function selectOnlyTable(detected: DetectedTable[]): DetectedTable {
  const sheets = detected.filter(({ table, header }) =>
    table.sheet !== undefined && header.isComplete
  );
  const visibleSheets = sheets.filter(({ table }) => !table.isHidden);
  const choices = visibleSheets.length > 0 ? visibleSheets : sheets;
  if (choices.length > 1) {
    throw new BookError(
      `Several sheets hold a table: ${listNames(choices.map(({ sheetName }) => sheetName!))}. ` +
        "Choose with --sheet, once for each that you want.",
    );
  }
  // With no complete header anywhere, the closest one gives the most useful message.
  return choices[0] ??
    detected.reduce((a, b) => scoreHeader(b.header) > scoreHeader(a.header) ? b : a);
}

function requireCompleteHeader(header: Header, options: BookOptions): void {
  if (header.isComplete) return;
  const [field, description]: [Field, string] = header.candidates.has("renewal_date")
    ? ["policy_id", "a policy number or a customer"]
    : ["renewal_date", "an expiration date"];
  const [explicitHeader] = options.columns?.[field] ?? [];
  const lacksBoth = field === "renewal_date" && header.isCertain && !hasIdentity(header.candidates);
  const message = [
    explicitHeader
      ? `No header is ${quoteText(explicitHeader)}, which --column names for ${field}.`
      : `No header in the first ${MAX_HEADER_ROW} rows is known as ${description}.`,
    ...header.isCertain ? [`The headers are ${listNames(header.names)}.`] : [],
    `Name the column with --column "${field}=HEADER", or export the report with one.`,
    ...lacksBoth ? ["A policy_id or a customer_label is needed too."] : [],
  ].join(" ");
  throw explicitHeader
    ? new UnmatchedFlagError(message, `--column ${field}=${explicitHeader}`)
    : new BookError(message);
}
