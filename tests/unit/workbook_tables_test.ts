// @ts-nocheck Tests are untyped.
import { Zip } from "fflate";
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { crc32, deflateRawSync } from "node:zlib";
import { workbook, workbookParts, zipParts } from "../support/workbook_writer.ts";
import { BookError } from "../../book/tables/table.ts";
import { openWorkbookTables } from "../../book/tables/workbook/mod.ts";
import { readElements, XmlReader } from "../../book/tables/workbook/xml_reader.ts";

const SHEET = "xl/sheet0.xml";
const DAMAGED = /half written or damaged/;

/** A workbook whose one sheet holds "a", after each edit has rewritten the part that it names. */
function editWorkbook(edits, options) {
  const parts = workbookParts({ S: [["a"]] }, options);
  for (const [path, edit] of Object.entries(edits)) parts[path] = edit(parts[path]);
  return zipParts(parts);
}

const createSheet = (rows, after = "") => () =>
  `<worksheet><sheetData>${rows}</sheetData>${after}</worksheet>`;
const createNumberCell = (reference, value) => `<c r="${reference}"><v>${value}</v></c>`;
const formatCell = (cell) => cell?.format ? cell.format.formatValue(cell.value) : cell;

async function readBatches(zip) {
  const [table] = await openWorkbookTables(zip);
  return await Array.fromAsync(table.readBatches());
}

/** The rows that hold something, by their numbers, with each cell by its column. */
async function readRows(zip) {
  const rows = (await readBatches(zip)).flatMap(({ firstRowNumber, rows }) =>
    rows.map((row, i) => [firstRowNumber + i, { ...row }])
  );
  return Object.fromEntries(rows.filter(([, row]) => Object.keys(row).length));
}

async function readCell(xml, edits = {}, options = {}) {
  return (await readRows(
    editWorkbook({ [SHEET]: createSheet(`<row>${xml}</row>`), ...edits }, options),
  ))[1]?.[0];
}

function assertBookError(operation, message) {
  return assert.rejects(
    operation,
    (error) => error instanceof BookError && message.test(error.message),
  );
}

function testAssertions(title, table, check) {
  Deno.test(title, async (t) => {
    for (const [name, ...rest] of table) await t.step(name, () => check(...rest));
  });
}

testAssertions("a cell is read by its type", [
  ["shared text", '<c t="s"><v>0</v></c>', "a"],
  ["a number", "<c><v>1100.1099999999999</v></c>", 1100.11],
  ["a boolean", '<c t="b"><v>0</v></c>', "FALSE"],
  ["an error", '<c t="e"><f>X</f><v>#REF!</v></c>', "#REF!"],
  [
    "runs without their pronunciation",
    '<c t="inlineStr"><is><r><t>A &amp; </t></r> <r><t>B</t></r><rPh><t>x</t></rPh></is></c>',
    "A & B",
  ],
  ["astral references", '<c t="str"><v>&#x20BB7;&#128512;</v></c>', "\u{20BB7}\u{1F600}"],
  ["escaped characters", '<c t="str"><v>a_x000D_b_x005F_x0041_</v></c>', "a\rb_x0041_"],
  ["CDATA", '<c t="str"><v><![CDATA[<&amp;]]>&lt;</v></c>', "<&amp;<"],
  ["namespace prefixes", "<x:c t='s'><x:v>0</x:v></x:c>", "a"],
  ["an ISO date", '<c t="d"><v>2026-07-15T23:30:00Z</v></c>', "2026-07-15"],
  ["an ISO time", '<c t="d"><v>23:30:00</v></c>', "23:30:00"],
  ["15 digits", "<c><v>123456789012345</v></c>", 123456789012345],
  ["19 digits", "<c><v>1234567890123456789</v></c>", "1234567890123456789"],
  ["19 digits in a format", '<c s="2"><v>1234567890123456789</v></c>', "1234567890123456789"],
  ["an exponent", "<c><v>1.2E+23</v></c>", "120000000000000000000000"],
  ["a blank value", "<c><v> </v></c>", undefined],
  ["a blank shared string index", '<c t="s"><v>\n</v></c>', undefined],
  ["a padded value", "<c><v> 5 </v></c>", 5],
  ["a style and nothing else", '<c s="1"/>', undefined],
  ["a formula's result", "<c><f>1+1</f><v>2</v></c>", 2],
  ["a formula's result of 0", "<c><f>1-1</f><v>0</v></c>", 0],
  ["a formula's empty text", '<c t="str"><f>""</f><v></v></c>', undefined],
  ["a formula with no value", "<c><f>1+1</f></c>", null],
  ["a formula with an empty value", "<c><f>1+1</f><v/></c>", null],
  ["a shared formula with no value", '<c><f t="shared" si="0"/></c>', null],
], async (xml, expected) => assert.equal(formatCell(await readCell(xml)), expected));

testAssertions("a workbook that asks to be calculated has no trustworthy 0 in a formula", [
  ["a formula's 0", "<c><f>1+1</f><v>0</v></c>", null],
  ["a formula's other result", "<c><f>1+1</f><v>2</v></c>", 2],
  ["a typed 0", "<c><v>0</v></c>", 0],
], async (xml, expected) => {
  const requestCalculation = (xml) =>
    xml.replace("</workbook>", '<calcPr fullCalcOnLoad="1"/></workbook>');
  assert.equal(await readCell(xml, { "xl/workbook.xml": requestCalculation }), expected);
});

testAssertions(
  "a number is shown in its format",
  [
    ['"HO-"00000000', 412877, "HO-00412877"],
    ['"POL"0', 7, "POL7"],
    ['"HO-"General', 123456789012, "HO-123456789012"],
    ["000\\-00000", 412878, "004-12878"],
    ["#,##0.00 USD", 25000, "25,000.00 USD", "USD"],
    ['#,##0 "EUR";-#,##0', 25000, "25,000 EUR", "EUR"],
    ["0\\ \\C\\H\\F", 25, "25 CHF", "CHF"],
    ['0\\ "kr."', 25, "25 kr.", "kr."],
    ["0\\ [$€-407]", 25, "25 €", "€"],
    ['"R$"0', 25, "R$25", "R$"],
    ["[$-409]0_€", 25, "25 "],
    [7, 25, "$25.00 ", "$"],
    [4, 25, "25.00"],
    [14, 46218.75, "2026-07-15"],
    [22, 46217.9999999, "2026-07-15"],
    [31, 46218, "2026-07-15"],
    ["[$-F800]dddd\\,\\ mmmm\\ dd\\,\\ yyyy", 46218, "2026-07-15"],
    ["DD.MM.YY;@", 46218, "2026-07-15"],
    [20, 0.5, "12:00"],
    ["[h]:mm", 1.5, "36:00"],
    ["General", 1.5, 1.5],
    [49, 412877, 412877],
    [11, 123456789012, 123456789012],
    [300, 1.5, 1.5],
    ["0;0;0;0;0;[", 1.5, 1.5],
  ].map((row) => [String(row[0]), ...row]),
  async (code, value, expected, currency) => {
    const id = typeof code === "number" ? code : 164;
    const styles =
      () => `<styleSheet><numFmts><numFmt numFmtId="164" formatCode='${code}'/></numFmts>
     <cellStyleXfs><xf numFmtId="14"/></cellStyleXfs><cellXfs><xf numFmtId="${id}"/></cellXfs>
     <dxfs><dxf><numFmt numFmtId="${id}" formatCode="yyyy"/></dxf></dxfs></styleSheet>`;
    const cell = await readCell(createNumberCell("A1", value), { "xl/styles.xml": styles });
    assert.equal(formatCell(cell), expected);
    assert.equal(cell.format?.currency, currency);
    assert.equal(cell.format?.isDate ?? false, expected === "2026-07-15");
  },
);

Deno.test("dates counted from 1904 are the same days", async () => {
  for (const xml of ['<c s="1"><v>44756</v></c>', '<c t="d"><v>2026-07-15</v></c>']) {
    const cell = await readCell(xml, {}, { date1904: true });
    assert.deepEqual([cell.value, formatCell(cell)], [44756, "2026-07-15"]);
  }
  assert.equal((await openWorkbookTables(editWorkbook({}, { date1904: true })))[0].date1904, true);
});

const THREE_ROWS = [1, 2, 4].map((r) => `<row r="${r}">${createNumberCell(`C${r}`, r)}</row>`).join(
  "",
)
  .replace("<c", `${createNumberCell("A1", 9)}<c`);

testAssertions("a merged cell spans the rows below it that hold something", [
  ["down", ["A1:A4"], { 2: { 0: { anchor: 9 }, 2: 2 }, 4: { 0: { anchor: 9 }, 2: 4 } }],
  ["not past its end", ["A1:A3"], { 2: { 0: { anchor: 9 }, 2: 2 } }],
  ["not sideways", ["A1:B2"], { 2: { 0: { anchor: 9 }, 2: 2 } }],
  ["over a value that it hides", ["C2:C4"], { 4: { 2: { anchor: 2 } } }],
  ["in any order", ["C2:C4", "A1:A2"], { 2: { 0: { anchor: 9 }, 2: 2 }, 4: { 2: { anchor: 2 } } }],
  ["unless it is empty or flat", ["B1:B4", "A3:A4", "A1:B1"], {}],
], async (ranges, changed) => {
  const merges = ranges.map((ref) => `<mergeCell ref="${ref}"/>`).join("\n");
  const zip = editWorkbook({
    [SHEET]: createSheet(THREE_ROWS, `<mergeCells>${merges}</mergeCells>`),
  });
  assert.deepEqual(await readRows(zip), {
    1: { 0: 9, 2: 1 },
    2: { 2: 2 },
    4: { 2: 4 },
    ...changed,
  });
});

Deno.test("text and merges survive being read in many chunks", async () => {
  const names = Array.from({ length: 20_000 }, (_, i) => [`é\u{20BB7} & ${i}`, i]);
  const parts = workbookParts({ S: names });
  const merges = '<mergeCells><mergeCell ref="B2:B20000"/></mergeCells>';
  parts[SHEET] = parts[SHEET].replace("</sheetData>", `$&${merges}`);
  const batches = await readBatches(zipParts(parts));
  assert.ok(batches.length > 1);
  assert.deepEqual(
    batches.flatMap(({ rows }) => rows),
    names.map(([name, i]) => [name, i > 1 ? { anchor: 1 } : i]),
  );
});

Deno.test("XML means the same wherever it is cut", async () => {
  const xml = '\ufeff<?xml version="1.0"?><x:a><!-- <b> --><bc de = "&lt;>">f&amp;<![CDATA[<]]]>' +
    "</bc ><bc/></x:a>";
  for (let size = 1; size <= xml.length; size++) {
    const chunks = xml.match(new RegExp(`.{1,${size}}`, "g"));
    assert.deepEqual(await readElements(chunks, ["a/bc"]), [[{ de: "<>" }, {}]]);
    const closed = [];
    const reader = new XmlReader({
      open() {},
      attribute() {},
      close: (...all) => closed.push(all),
    });
    chunks.forEach((chunk) => reader.write(chunk));
    assert.deepEqual(closed, [["bc", "f&<]"], ["bc", ""], ["a", ""]]);
  }
});

Deno.test("only cells that hold something make rows, and hidden ones are listed", async () => {
  const zip = editWorkbook({
    "xl/strings.xml": () => "<sst><si><t/></si></sst>",
    [SHEET]: createSheet(
      `<row r="2">${createNumberCell("A2", 1)}<c r="C2" t="s"><v>0</v></c><c r="XFD2" s="1"/></row>
       <row r="3" hidden="1"><c r="A3" s="1"/></row>
       <row hidden="true"><c/><c><v>2</v></c></row>
       <row r="1000000" hidden="false">${createNumberCell("XFD1000000", 3)}</row>`,
    ),
  });
  assert.deepEqual(await readBatches(zip), [
    { firstRowNumber: 2, rows: [[1], [], Object.assign([], { 1: 2 })], hiddenRowNumbers: [4] },
    { firstRowNumber: 1_000_000, rows: [Object.assign([], { 16_383: 3 })] },
  ]);
  assert.deepEqual(await (await openWorkbookTables(zip))[0].readHead(2), [[], [1]]);
});

Deno.test("sheets come in order, with their names and whether they are hidden", async () => {
  const tables = await openWorkbookTables(workbook({ "B & C": [["b"]], A: [] }, { hidden: "A" }));
  assert.deepEqual(tables.map(({ sheet, isHidden }) => [sheet, isHidden]), [
    ["B & C", false],
    ["A", true],
  ]);
  assert.deepEqual(await Promise.all(tables.map((table) => table.readHead(5))), [[["b"]], []]);
});

testAssertions("parts are found through their relationships", [
  ["in another directory", (path) => path.replace("xl/", "a/b/"), ["xl/workbook", "a/b/workbook"]],
  ["by an absolute target", (path) => path, ['Target="sheet0', 'Target="/xl/sheet0']],
  ["by a relative target", (path) => path, ['Target="sheet0', 'Target="../xl/./sheet0']],
  ["in any case", (path) => path.toUpperCase()],
  ["with backslashes", (path) => path.replaceAll("/", "\\")],
  ["with spaces", (path) => path.replace("sheet0", "a b"), ['Target="sheet0', 'Target="a%20b']],
  ["past a sheet with none", (path) => path, ["<sheets>", '<sheets><sheet name="M" r:id=""/>']],
], async (rename, [from, to] = ["", ""]) => {
  const parts = Object.entries(workbookParts({ S: [["a"]] }))
    .map(([path, xml]) => [rename(path), xml.replaceAll(from, to)]);
  assert.deepEqual(await readRows(zipParts(Object.fromEntries(parts))), { 1: { 0: "a" } });
});

function createCorruptWorkbook() {
  const zip = zipParts(workbookParts({ S: [[77777]] }), 0);
  zip[new TextDecoder("latin1").decode(zip).indexOf("77777")]++;
  return zip;
}

testAssertions("a file that cannot be read is refused with the cause", [
  ["another archive", zipParts({ "a.txt": "" }), /not an .xlsx/],
  ["another document", editWorkbook({ "xl/workbook.xml": () => "<document/>" }), /not an .xlsx/],
  ["an archive cut short", editWorkbook({}).subarray(0, -200), DAMAGED],
  ["a changed byte", createCorruptWorkbook(), DAMAGED],
  ["a sheet cut short", editWorkbook({ [SHEET]: (xml) => xml.slice(0, -20) }), DAMAGED],
  ["an empty part", editWorkbook({ [SHEET]: () => "" }), DAMAGED],
  ["no sheet with a part", editWorkbook({ [SHEET]: () => undefined }), DAMAGED],
  ["crossed tags", editWorkbook({ [SHEET]: createSheet("<row><c></row></c>") }), DAMAGED],
  ["a missing string", editWorkbook({ "xl/strings.xml": () => "<sst/>" }), DAMAGED],
  ["a row with no number", editWorkbook({ [SHEET]: createSheet('<row r="x"/>') }), DAMAGED],
  [
    "too many columns",
    editWorkbook({ [SHEET]: createSheet(`<row>${createNumberCell("XFE1", 1)}</row>`) }),
    /16,384/,
  ],
], async (zip, message) => {
  await assertBookError(() => readBatches(zip), message);
  await assertBookError(async () => (await openWorkbookTables(zip))[0].readHead(5), message);
});

/** As `zipParts`, with each size after its data. On 256 MB, node:zlib is faster than fflate. */
function zipAsStream(parts) {
  const chunks = [];
  const zip = new Zip((_, chunk) => chunks.push(chunk));
  for (const [filename, xml] of Object.entries(parts)) {
    const bytes = Buffer.from(xml);
    const file = { filename, size: bytes.length, crc: crc32(bytes), compression: 8 };
    zip.add(file);
    file.ondata(null, deflateRawSync(bytes, { level: 1 }), true);
  }
  zip.end();
  return new Uint8Array(Buffer.concat(chunks));
}

Deno.test("a workbook from a streaming writer is read", async () => {
  const [table] = await openWorkbookTables(zipAsStream(workbookParts({ S: [["a"]] })));
  assert.deepEqual(await table.readHead(1), [["a"]]);
});

Deno.test("only what is read counts against the size limit", async () => {
  const parts = workbookParts({ Small: [["a"]], Huge: [] });
  parts["xl/sheet1.xml"] = createSheet(
    `<row>${createNumberCell("A1", 1)}</row><row/>`,
    " ".repeat(2 ** 28),
  )();
  const zip = zipAsStream(parts);
  const [small, huge] = await openWorkbookTables(zip);
  assert.deepEqual(await huge.readHead(1), [[1]]);
  await assertBookError(() => Array.fromAsync(huge.readBatches()), /more than 256 MB/);
  assert.deepEqual(await Array.fromAsync(small.readBatches()), [{
    firstRowNumber: 1,
    rows: [["a"]],
  }]);

  // The archive now claims that the huge sheet is small.
  const view = new DataView(zip.buffer);
  for (let offset = 0; offset < zip.length - 4; offset++) {
    if (view.getUint32(offset, true) === huge.byteLength) view.setUint32(offset, 1000, true);
  }
  await assertBookError(
    async () => Array.fromAsync((await openWorkbookTables(zip))[1].readBatches()),
    DAMAGED,
  );
});

testAssertions("AlternateContent in cellXfs is one style", [
  ["with a fallback", '<mc:Choice><xf numFmtId="9"/></mc:Choice><mc:Fallback><xf/></mc:Fallback>'],
  ["without one", '<mc:Choice Requires="hs"><xf/></mc:Choice>'],
], async (alternatives) => {
  const alternate = `<mc:AlternateContent>${alternatives}</mc:AlternateContent>`;
  const styles = () =>
    `<styleSheet><cellXfs><xf/>${alternate}${alternate}<xf numFmtId="14"/></cellXfs></styleSheet>`;
  const readStyled = (style) =>
    readCell(`<c s="${style}"><v>46218</v></c>`, { "xl/styles.xml": styles });
  assert.equal(await readStyled(1), 46218);
  assert.equal(formatCell(await readStyled(3)), "2026-07-15");
});

Deno.test("a namespace declaration on a row or a cell is not an attribute", async () => {
  const rows = '<row r="2" xmlns:r="urn:a"><c xmlns:t="urn:b" xmlns:r="urn:a"><v>5</v></c></row>';
  assert.deepEqual(await readRows(editWorkbook({ [SHEET]: createSheet(rows) })), { 2: { 0: 5 } });
});
