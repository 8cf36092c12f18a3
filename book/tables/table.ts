/** What every kind of file offers: tables of cells. Nothing in this directory knows insurance. */

/** How a workbook shows a number. One object serves every cell of a style. */
export interface NumberFormat {
  /** Whether the number is a date, which `formatValue` then gives as YYYY-MM-DD. */
  isDate: boolean;
  /** The currency that the format shows, as it is written there: "€", "$" or "USD". */
  currency?: string;
  formatValue(value: number): string;
}

/** A number under a format other than General. */
export interface FormattedNumber {
  value: number;
  format: NumberFormat;
}

/** A cell that is covered by a merged cell which began in a row above. */
export interface MergedCell {
  anchor: Cell;
}

/** Whether `cell` is covered by a merged cell. */
export function isMergedCell(cell: Cell | undefined): cell is MergedCell {
  return typeof cell === "object" && cell !== null && "anchor" in cell;
}

/** Only a workbook has more than text. `null` is a formula that was never calculated. */
export type Cell = string | number | FormattedNumber | MergedCell | null;

/** An empty cell is "" or a hole. A workbook's row ends at its last cell that holds something. */
export type Row = (Cell | undefined)[];

/** A run of consecutive rows. */
export interface Batch {
  /** The number that Excel shows for the first of them. Rows between two batches are blank. */
  firstRowNumber: number;
  rows: Row[];
  /** The numbers of those that are hidden or filtered out. */
  hiddenRowNumbers?: number[];
  /** Some cell of these delimited rows may hold a line break. */
  hasLineBreaks?: boolean;
  /** The file ends on the last of these rows, with no line break. */
  isUnterminated?: boolean;
}

/** One sheet, or a text file split at one separator. */
export interface Table {
  sheet?: string;
  isHidden?: boolean;
  separator?: string;
  /** Unformatted date serials count from 1904. */
  date1904?: boolean;
  /** The size of its text, which bounds the number of rows. */
  byteLength: number;
  /** The first `rowCount` rows, blank ones too, at a cost that does not depend on the rest. */
  readHead(rowCount: number): Promise<Row[]>;
  /** Every row from the first. It can be called again. */
  readBatches(): Iterable<Batch> | AsyncIterable<Batch>;
}

/** The most that a file, or the parts of a workbook that are read, may hold. */
export const MAX_BYTES = 256 * 2 ** 20;
export const MAX_COLUMNS = 16_384;
export const MAX_ROW_LENGTH = 2 ** 20;

/** A file that cannot be served. The message gives the cause and the fix. */
export class BookError extends Error {}

/** The files lack the sheet or header that `flag` names, as `--sheet NAME` or `--column FIELD=NAME`. */
export class UnmatchedFlagError extends BookError {
  constructor(message: string, readonly flag: string) {
    super(message);
  }
}

/** Text that is not in the expected encoding. The caller adds the fix, which depends on the flags. */
export class EncodingError extends BookError {}
