// @ts-nocheck Tests are untyped.
/** The text that the view produces without a browser: CSV, amounts, notes and file names. */
import assert from "node:assert/strict";
import Papa from "papaparse";
import { parseArgs } from "../../cli/args.ts";
import { formatCsv } from "../../view/csv.ts";
import { describeError, ToolError } from "../../view/errors.ts";
import { buildFileName } from "../../view/file_name.ts";
import { formatMoney, formatNote } from "../../view/format.ts";
import { createRoute } from "../../view/route.ts";

function formatCell(type, value, locale = "en-US") {
  return formatCsv([[value]], { columns: [{ label: "A", type }], locale }).split("\r\n")[1];
}

Deno.test("text that a spreadsheet would convert or evaluate is a formula of only that text", () => {
  const plainTexts = ["Ash", "Müller, Jo", 'The "Inn"', "POL-001", "Marsh Lane 5", "Truett"];
  const formulas = ["=1+1", "+1", "-1", "@A1", "\t=1", '"&A1'];
  const convertibleTexts = ["00412877", "1E5", "3/4", "MAR-1", "true"];
  const parseCell = (text) => Papa.parse(formatCell("text", text), { delimiter: "," }).data[0];
  for (const text of plainTexts) assert.deepEqual(parseCell(text), [text]);
  for (const text of [...formulas, ...convertibleTexts]) {
    assert.deepEqual(parseCell(text), [`="${text.replaceAll('"', '""')}"`]);
  }
  assert.deepEqual(parseCell("1".repeat(130)), [`="${"1".repeat(120)}"&"${"1".repeat(10)}"`]);
});

Deno.test("amounts are exact, in the file and on the page", () => {
  const cases = [
    [0, "0.00", "$0.00"],
    [-5, "-0.05", "-$0.05"],
    [100_510, "1005.10", "$1,005.10"],
    [99_999_999_999_999, "999999999999.99", "$999,999,999,999.99"],
  ];
  for (const [cents, ...expected] of cases) {
    assert.deepEqual([formatCell("money", cents), formatMoney(cents)], expected);
  }
  assert.equal(formatMoney(Number.MAX_SAFE_INTEGER, "EUR"), "€90,071,992,547,409.91");
  assert.equal(formatMoney(-100_500, ""), "-1,005.00");
});

Deno.test("the file names its currency, and omits empty columns", () => {
  const columns = ["a", "b", "c"].map((label) => ({ label, type: "money" }));
  const text = formatCsv([[-150], [null, null, 2]], { columns, currency: "EUR", locale: "de-DE" });
  assert.equal(text, "\uFEFFa (EUR);c (EUR)\r\n-1,50;\r\n;0,02\r\n");
});

Deno.test("the decimal mark follows the locale, however a host spells it", async (t) => {
  const cases = {
    "en_US": "1.50",
    "de_DE.UTF-8": "1,50",
    "fr-FR": "1,50",
    "C": "1.50",
    "": "1.50",
  };
  for (const [locale, expected] of Object.entries(cases)) {
    await t.step(`"${locale}"`, () => assert.equal(formatCell("money", 150, locale), expected));
  }
});

Deno.test("a note's dates and counts are formatted, and nothing else is", async (t) => {
  const cases = [
    ["The last date is 2026-08-20.", "The last date is Aug 20, 2026."],
    ["P1 (Ash, 2026-07-16) and 1200 more.", "P1 (Ash, Jul 16, 2026) and 1,200 more."],
    ["12345 policies are excluded.", "12,345 policies are excluded."],
    ["12,345 policies are excluded."],
    ["HO-2026-07-16, 2026-07-16-01 and 2026-45-67 (Ash, row 12345) are 3 policies."],
    ['The status "Notice 2026-07-16" is not known.'],
    ["The export Expirations 2026-06-01 (1).csv is 30 days old."],
  ];
  for (const [note, expected = note] of cases) {
    await t.step(note, () => assert.equal(formatNote(note), expected));
  }
});

Deno.test("a file's name says whose list it is", async (t) => {
  const dates = "2026-07-01-to-2026-07-31";
  const cases = [
    [{ days: 30 }, `renewals-${dates}.csv`],
    [{ days: 30, producer: "Zoë O'Neil", per: "account" }, `accounts-zoë-o-neil-${dates}.csv`],
    [{ days: 30, min_change_percent: 10 }, `renewals-up-10-percent-or-more-${dates}.csv`],
    [{ match: "../a/b" }, "renewals-a-b-all-dates.csv"],
    [{ match: "x".repeat(200) }, `renewals-${"x".repeat(48)}-all-dates.csv`],
  ];
  for (const [query, expected] of cases) {
    const result = { query, window_start: "2026-07-01", window_end: "2026-07-31" };
    await t.step(expected, () => assert.equal(buildFileName(result, createRoute(query)), expected));
  }
});

Deno.test("an error about a file or a setting is shown as the server wrote it", () => {
  const errors = [
    "Cannot read book.csv. The file is empty. Save or export it again.",
    "--previous: Cannot read last.csv. The file is empty. Save or export it again.",
    parseArgs(["--flags", "--previous"]).error.message,
  ];
  for (const text of errors) assert.equal(describeError(new ToolError(text)).message, text);
});
