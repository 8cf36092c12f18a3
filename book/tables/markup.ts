/** Reads an HTML table or an XML Spreadsheet 2003 file, which web applications export as .xls. */
import { Parser } from "htmlparser2";
import { BookError, MAX_COLUMNS, type MergedCell, type Row, type Table } from "./table.ts";

type Attributes = Record<string, string | undefined>;

const MAX_SHEET_ROWS = 2 ** 20;
const SPREADSHEET_ROOT = /<(\w+:)?Workbook[\s>]/;
/** The text of these elements is not shown in the sheet. */
const HIDDEN_ELEMENTS = ["script", "style", "title", "xml", "comment"];
const BLOCK_ELEMENT = /^(table|caption|h\d|p|div|br|li)$/;

/** One table for an HTML page, or one for each worksheet. `byteLength` is the size of the text. */
export function createMarkupTables(chunks: Iterable<string>, byteLength: number): Table[] {
  let reader: MarkupReader | undefined;
  for (const chunk of chunks) {
    reader ??= new MarkupReader(SPREADSHEET_ROOT.test(chunk));
    reader.write(chunk);
  }
  const sheets = reader?.finish() ?? [];
  if (sheets.length === 0) {
    throw new BookError(
      "The file is a web page or XML with no table in it. Open it in Excel and save as .xlsx or CSV.",
    );
  }
  return sheets.map(({ name, rows, hiddenRowNumbers }) => ({
    sheet: name,
    byteLength,
    readHead: (rowCount) => Promise.resolve(rows.slice(0, rowCount)),
    readBatches: () => [{ firstRowNumber: 1, rows, hiddenRowNumbers }],
  }));
}

/** Places cells in rows, around those that span several rows or columns. */
class SheetBuilder {
  readonly rows: Row[] = [];
  readonly hiddenRowNumbers: number[] = [];
  #column = 0;
  /** The cells that span down to row `lastRowNumber`. */
  #merges: { column: number; width: number; lastRowNumber: number; cell: MergedCell }[] = [];

  constructor(readonly name?: string) {}

  /** Starts row `rowNumber`, or else the next row. */
  startRow(rowNumber: number = 0): void {
    if (rowNumber > MAX_SHEET_ROWS) throw new BookError("The sheet is damaged. Export it again.");
    do this.rows.push([]); while (this.rows.length < rowNumber);
    this.#column = 0;
    this.#merges = this.#merges.filter(({ lastRowNumber }) => lastRowNumber >= this.rows.length);
    for (const { column, width, cell } of this.#merges) {
      const row = this.rows.at(-1)!;
      row[column + width - 1] = "";
      row.fill("", column, column + width)[column] = cell;
    }
  }

  addCell(value: string | number, attributes: Attributes): void {
    if (this.rows.length === 0) this.startRow();
    const row = this.rows.at(-1)!;
    const width = parseCount(attributes.colspan) || parseCount(attributes.mergeacross) + 1;
    const height = parseCount(attributes.rowspan) || parseCount(attributes.mergedown) + 1;
    let column = Math.max(this.#column, parseCount(attributes.index) - 1);
    while (row[column] !== undefined) column++;
    if (column + width > MAX_COLUMNS) {
      throw new BookError("The sheet has more than 16,384 columns. Export fewer.");
    }
    row[column] = value;
    this.#column = column + width;
    if (height > 1) {
      const lastRowNumber = this.rows.length + height - 1;
      this.#merges.push({ column, width, lastRowNumber, cell: { anchor: value } });
    }
  }
}

class MarkupReader {
  readonly #parser: Parser;
  readonly #sheets: SheetBuilder[] = [];
  #tableCount = 0;
  #openTableCount = 0;
  #hiddenDepth = 0;
  /** The attributes of the open cell and of its Data element. */
  #cell?: Attributes;
  #text = "";

  constructor(private readonly isSpreadsheet: boolean) {
    if (!isSpreadsheet) this.#sheets.push(new SheetBuilder());
    this.#parser = new Parser(
      {
        onopentag: (name, attributes) => this.#openElement(getLocalName(name), attributes),
        onclosetag: (name) => this.#closeElement(getLocalName(name)),
        ontext: (text) => {
          if (this.#hiddenDepth === 0 && (this.#cell || !isSpreadsheet)) {
            this.#text += text;
          }
        },
      },
      { xmlMode: isSpreadsheet },
    );
  }

  write(chunk: string): void {
    this.#parser.write(chunk);
  }

  finish(): SheetBuilder[] {
    if (this.#openTableCount > 0) {
      throw new BookError(
        "The file ends inside a table, so it looks half written. Export it again.",
      );
    }
    return this.#tableCount > 0 ? this.#sheets : [];
  }

  #openElement(name: string, qualifiedAttributes: Attributes): void {
    const attributes: Attributes = {};
    for (const key in qualifiedAttributes) attributes[getLocalName(key)] = qualifiedAttributes[key];
    if (HIDDEN_ELEMENTS.includes(name)) this.#hiddenDepth++;
    if (this.#hiddenDepth > 0) return;
    const sheet = this.#sheets.at(-1);
    if (name === "worksheet") this.#sheets.push(new SheetBuilder(attributes.name ?? ""));
    else if (name === "table") {
      // A cell that holds a table only lays out the page.
      this.#cell = undefined;
      this.#tableCount++;
      this.#openTableCount++;
    } else if (name === "tr" || name === "row") {
      this.#endParagraph();
      sheet?.startRow(parseCount(attributes.index));
      if (attributes.hidden === "1") sheet?.hiddenRowNumbers.push(sheet.rows.length);
    } else if (name === "td" || name === "th" || name === "cell") {
      this.#cell = attributes;
      this.#text = "";
    } else if (name === "data" && this.#cell) this.#cell.type = attributes.type;
    if (BLOCK_ELEMENT.test(name)) this.#endParagraph();
  }

  #closeElement(name: string): void {
    if (HIDDEN_ELEMENTS.includes(name)) this.#hiddenDepth--;
    else if (this.#hiddenDepth > 0) return;
    else if (name === "table") this.#openTableCount--;
    else if (this.#cell && (name === "td" || name === "th" || name === "cell")) {
      const text = this.#text.trim();
      // A longer number is an identifier, which keeps its digits as text.
      const isNumber = this.isSpreadsheet && this.#cell.type === "Number" && text !== "" &&
        Math.abs(+text) < 1e15;
      this.#sheets.at(-1)?.addCell(isNumber ? +text : text, this.#cell);
      this.#cell = undefined;
      this.#text = "";
    } else if (BLOCK_ELEMENT.test(name)) this.#endParagraph();
  }

  /** Text outside the cells, such as a heading between two tables, is a row of its own. */
  #endParagraph(): void {
    if (this.#cell) {
      this.#text += " ";
      return;
    }
    const text = this.#text.trim();
    this.#text = "";
    if (!text) return;
    this.#sheets[0].startRow();
    this.#sheets[0].addCell(text, {});
  }
}

function getLocalName(name: string): string {
  return name.slice(name.indexOf(":") + 1).toLowerCase();
}

/** A positive integer, or 0. */
function parseCount(text: string | undefined): number {
  return text === undefined ? 0 : Math.max(0, parseInt(text) || 0);
}
