/** Writes a small .xlsx of the kind that Excel saves, for the tests. */
import { strToU8, zipSync } from "fflate";

/** Text, a number, a date, or a cell's own XML after its reference. */
type Cell = string | number | { serial: number } | { xml: string };

const RELATION = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

type Sheets = Record<string, Cell[][]>;
type Options = { date1904?: boolean; hidden?: string };

export function workbook(sheets: Sheets, options: Options = {}): Uint8Array {
  return zipParts(workbookParts(sheets, options));
}

/** An archive of the XML in `parts`, by path. An undefined part is omitted. */
export function zipParts(parts: Record<string, string | undefined>, level: 0 | 1 = 1): Uint8Array {
  const files = Object.entries(parts).filter(([, xml]) => xml !== undefined);
  return zipSync(Object.fromEntries(files.map(([path, xml]) => [path, strToU8(xml!)])), { level });
}

/** The XML of each part. Style 1 is a date, and style 2 pads a number to eight digits. */
export function workbookParts(
  sheets: Sheets,
  { date1904 = false, hidden = "" }: Options = {},
): Record<string, string> {
  const escape = (text: string): string => text.replace(/[<&"]/g, (c) => `&#${c.charCodeAt(0)};`);
  const strings = new Map<string, number>();
  function cellXml(cell: Cell): string {
    if (typeof cell === "number") return `><v>${cell}</v>`;
    if (typeof cell === "object") return "xml" in cell ? cell.xml : ` s="1"><v>${cell.serial}</v>`;
    if (!strings.has(cell)) strings.set(cell, strings.size);
    return ` t="s"><v>${strings.get(cell)}</v>`;
  }
  function rowXml(row: Cell[], r: number): string {
    const cells = row.map((cell, c) =>
      cell === "" ? "" : `<c r="${String.fromCharCode(65 + c)}${r + 1}"${cellXml(cell)}</c>`
    ).join("");
    return cells && `<row r="${r + 1}">${cells}</row>`;
  }
  const names = Object.keys(sheets);
  const link = (id: string, kind: string): string =>
    `<Relationship Id="${id}" Type="${RELATION}/${kind}" Target="${id}.xml"/>`;
  return {
    ...Object.fromEntries(names.map((name, i) => [
      `xl/sheet${i}.xml`,
      `<worksheet><sheetData>${sheets[name].map(rowXml).join("")}</sheetData></worksheet>`,
    ])),
    "xl/strings.xml": `<sst>${
      [...strings.keys()].map((s) => `<si><t>${escape(s)}</t></si>`).join("")
    }</sst>`,
    "xl/styles.xml":
      '<styleSheet><numFmts><numFmt numFmtId="164" formatCode="00000000"/></numFmts>' +
      '<cellXfs><xf numFmtId="0"/><xf numFmtId="14"/><xf numFmtId="164"/></cellXfs></styleSheet>',
    "xl/workbook.xml":
      `<workbook xmlns:r="${RELATION}"><workbookPr date1904="${+date1904}"/><sheets>${
        names.map((name, i) =>
          `<sheet name="${escape(name)}" state="${
            name === hidden ? "hidden" : "visible"
          }" r:id="sheet${i}"/>`
        ).join("")
      }</sheets></workbook>`,
    "_rels/.rels": `<Relationships>${link("xl/workbook", "officeDocument")}</Relationships>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${link("strings", "sharedStrings")}${
      link("styles", "styles")
    }${names.map((_, i) => link(`sheet${i}`, "worksheet")).join("")}</Relationships>`,
  };
}
