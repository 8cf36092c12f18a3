// @ts-nocheck Tests are untyped.
/** Dates, amounts, currencies, statuses and text, as tables of cases. */
import { Status, Transaction } from "../../book/statuses.ts";
import {
  CellType,
  DateReader,
  detectCellType,
  formatIsoDate,
  getCellText,
  NO_DATE,
  parseAmount,
  parseStatus,
  parseTransaction,
  removePrivateParts,
} from "../../book/values/mod.ts";
import { getDiagnosticRows, listAll, readTestBook, testCases } from "../support/in_process.ts";
import { workbook } from "../support/workbook_writer.ts";

/** Cases that are named by their input. */
const createCases = (inputs, expected) =>
  inputs.map((input) => [JSON.stringify(input), input, expected]);
const findFlag = (error) => /--[a-z-]+/.exec(error.message)?.[0] ?? error.message;

testCases("a date is read month first and day first", (cell) => {
  const date = new DateReader().read(cell);
  return date && [date.mdy, date.dmy].map((day) => day === NO_DATE ? null : formatIsoDate(day));
}, [
  ...createCases(
    [
      "2026-07-14",
      "2026/7/14",
      "20260714",
      20260714,
      " 2026-07-14\r",
      "2026-07-14T23:30:00-08:00",
      "2026-07-14 00.00.00",
      "2026‑07‑14",
      "July 14, 2026",
      "Tue, Jul 14th 2026 at 5 pm",
      "14-Jul-26",
      "14th of July 2026",
      "46217",
      "46217.99",
      46217.99,
      { anchor: 46217 },
    ],
    ["2026-07-14", "2026-07-14"],
  ),
  ...createCases(["7/8/2026", "07-08-26", "7/8/2026 12:00:00 AM"], ["2026-07-08", "2026-08-07"]),
  ...createCases(["7/14/2026"], ["2026-07-14", null]),
  ...createCases(["14.07.2026"], [null, "2026-07-14"]),
  ...createCases(["1/1/69"], ["2069-01-01", "2069-01-01"]),
  ...createCases(["1/1/70"], ["1970-01-01", "1970-01-01"]),
  ...createCases(["2028-02-29"], ["2028-02-29", "2028-02-29"]),
  ...createCases(
    ["", "soon", "2026-02-29", "13/13/2026", "7/0/2026", "7/2026", "1/1/1899", 19999],
    null,
  ),
]);

testCases("the order of a file's dates", async ([dates, options, header = "Expiry,Effective"]) => {
  const csv = `Policy,${header}\n` + dates.map((date, n) => `P${n},${date}\n`).join("");
  return await readTestBook(csv, options).then(
    (book) => Array.from(book.endDay, formatIsoDate),
    findFlag,
  );
}, [
  ["a day past 12 shows month first", [["7/8/26,", "7/14/26,"]], ["2026-07-08", "2026-07-14"]],
  ["or day first", [["7/8/26,", "14/8/26,"]], ["2026-08-07", "2026-08-14"]],
  ["it does not matter", [["7/7/26,"]], ["2026-07-07"]],
  ["nothing shows it", [["7/8/26,7/8/25"]], "--date-order"],
  ["both are shown", [["7/14/26,", "14/7/26,"]], "--date-order"],
  ["another column shows day first", [["7/8/26,25/1/26"]], ["2026-08-07"]],
  ["another column shows month first", [["7/8/26,1/25/26"]], ["2026-07-08"]],
  ["other columns disagree", [["7/8/26,1/25/26", "7/9/26,25/1/26"]], "--date-order"],
  ["the header says day first", [["7/8/26"], {}, "Expiry (DD/MM/YY)"], ["2026-08-07"]],
  ["the header says month first", [["7/8/26"], {}, "Expiry (mm-dd-yyyy)"], ["2026-07-08"]],
  ["the flag resolves it", [["7/8/26,"], { dateOrder: "dmy" }], ["2026-08-07"]],
  ["the flag wins", [["7/8/26,", "14/7/26,"], { dateOrder: "mdy" }], ["2026-07-08"]],
  ["a footer shows nothing", [["7/8/26,", ",25/1/26"]], "--date-order"],
]);

const createSerial = (iso) => ({ serial: Date.parse(iso) / 864e5 + 25569 });
testCases("true dates that Excel made from day-first text", async ([dates, options]) => {
  const bytes = workbook({ S: [["Policy", "Expiry"], ...dates.map((date, n) => [`P${n}`, date])] });
  const summarize = (book) => [Array.from(book.endDay, formatIsoDate), getDiagnosticRows(book)];
  return await readTestBook(bytes, options).then(
    summarize,
    (error) => /row \d/.exec(error.message)[0],
  );
}, [
  ["are refused by row", [["25/07/2026", createSerial("2026-12-07")]], "row 3"],
  [
    "are swapped back on request",
    [["25/07/2026", createSerial("2026-12-07")], {
      dateOrder: "dmy",
    }],
    [["2026-07-12", "2026-07-25"], { swapped_date: [3] }],
  ],
  [
    "are right if others fall late",
    [[
      "25/07/2026",
      createSerial("2026-12-07"),
      createSerial("2026-12-20"),
    ]],
    [["2026-07-25", "2026-12-07", "2026-12-20"], {}],
  ],
  [
    "are right beside month-first text",
    [["7/25/2026", createSerial("2026-12-07")]],
    [["2026-07-25", "2026-12-07"], {}],
  ],
]);

function readPremiums([cells, options, header = "Premium"]) {
  const csv = `Policy|Expiry|${header}\n` + cells.map((c, n) => `P${n}|2026-07-14|${c}\n`).join("");
  return readTestBook(csv, options);
}

/** Cents, null for a blank, and "?" for an amount that is reported as unreadable. */
testCases("a column of amounts", (input) =>
  readPremiums(input).then((book) => {
    const unreadable = getDiagnosticRows(book).unreadable_premium ?? [];
    return Array.from(
      book.currentCents,
      (c, n) => unreadable.includes(n + 2) ? "?" : isNaN(c) ? null : c,
    );
  }, findFlag), [
  ["plain", [["1200", "0.5", ".25", "12.", "0"]], [120000, 50, 25, 1200, 0]],
  ["signs and groups", [["$1,200.50", "+1 200.50", "1'200.50 $"]], [120050, 120050, 120050]],
  ["decimal commas", [["1.200,50 €", "80,5", "1.200"]], [120050, 8050, 120000]],
  ["kr. has no decimal point", [["Kr. 1.200,50", "5,00 kr."]], [120050, 500]],
  ["a comma before three digits is a thousand", [["$1,234"]], [123400]],
  ["a point before three digits is ambiguous", [["1.234"]], "--decimal-mark"],
  ["and so is a tie", [["1.5", "1,5"]], "--decimal-mark"],
  ["the flag resolves it", [["1.234"], { decimalMark: "comma" }], [123400]],
  ["halves of a cent go up", [["1.0049", "1.0050", "2.675", "0.999"]], [100, 101, 268, 100]],
  ["three decimals among cents are a typing error", [["1.50", "1.234"]], [150, "?"]],
  ["the wrong decimal mark is not guessed at", [["1.50", "2.50", "3,50"]], [150, 250, "?"]],
  ["nor is a point among commas", [["1,50", "2,50", "3.50"]], [150, 250, "?"]],
  ["the cap", [["1000000000.00", "1000000000.01"]], [1e11, "?"]],
  ["blanks", [["", " ", "-", "$ -"]], [null, null, null, null]],
  ["no amounts", [["--5", "5-5", "1e3", "TBD", "#REF!", "1,23,4", "5k"]], Array(7).fill("?")],
  ["a column of cents", [["120050", "1.5"], {}, "Premium (cents)"], [120050, "?"]],
  ["the flag wins", [["1.5", "2.5", "3,5"], { decimalMark: "comma" }], ["?", "?", 350]],
]);

testCases("a workbook's numbers", async (number) => {
  const book = await readTestBook(
    workbook({ S: [["Policy", "Expiry", "Premium"], ["P1", 46217, number]] }),
  );
  return book.currentCents[0];
}, [
  ["binary noise is no cent", 1100.1099999999999, 110011],
  ["nor does it hide a half", 1.005, 101],
  ["just under a half", 1.004999999, 100],
]);

testCases("a book's currency, and the rows in another", async (input) => {
  const book = await readPremiums(input);
  return [book.currency, getDiagnosticRows(book).other_currency];
}, [
  ["none", [["5"]], [undefined, undefined]],
  ["a bare dollar shows none", [["$5"]], [undefined, undefined]],
  ["a sign", [["€5", "5", "5 eur"]], ["EUR", undefined]],
  ["a dollar with a country", [["C$5", "$5.00 CAD", "$5"]], ["CAD", undefined]],
  ["bare dollars beside USD", [["$5", "$5", "USD 5"]], ["USD", undefined]],
  ["bare dollars beside CAD", [["$5", "$5", "CAD 5"]], [undefined, [4]]],
  ["a dollar among euros", [["€5", "€5", "$5"]], ["EUR", [4]]],
  ["the header", [["$5"], {}, "Premium (AUD)"], ["AUD", undefined]],
  ["a sign in the header", [["5", "5", "€5"], {}, "Premium (£)"], ["GBP", [4]]],
  ["one code among unmarked amounts", [["5", "5", "CAD 5"]], [undefined, [4]]],
  ["one dollar among them", [["5", "5", "$5", "USD 5", "5"]], [undefined, undefined]],
  ["a symbol on the first amount only", [["€5", "5", "5"]], [undefined, undefined]],
  ["a column", [["5|czk", "5|CZK", "5|EUR"], {}, "Premium|Currency"], ["CZK", [4]]],
]);

testCases("a signed amount", (cell) => parseAmount(cell).hundredths ?? parseAmount(cell), [
  ...createCases([
    "-500",
    "(500)",
    "500-",
    "\u2212500",
    "-$500",
    "$-500",
    "($500.00)",
    "$(500)",
    -500,
  ], -50000),
  ...createCases(["-1.005,00 €", "(1,005.00) USD"], -100500),
  ...createCases([-1.005], -101),
  ...createCases(["-0.00", "(0)"], 0),
  ...createCases(["$ -", "-"], "blank"),
  ...createCases(["500,-", "(500", "-(500)", "A-500", "5-6"], "unreadable"),
]);

testCases("a date range gives its end and its start", (cell) => {
  const date = new DateReader().read(cell);
  return date && [date.rangeStart?.mdy, date.mdy].map((day) => day && formatIsoDate(day));
}, [
  ...createCases(
    [
      "07/15/2025 - 07/15/2026",
      "7/15/2025-7/15/2026",
      "7/15/25 to 7/15/26",
      "2025-07-15\u20132026-07-15",
      "Jul 15, 2025 - Jul 15, 2026",
      "7/15/2025 12:01 AM - 7/15/2026 12:01 AM",
    ],
    ["2025-07-15", "2026-07-15"],
  ),
  ...createCases(["7/15/2026 5:00 PM - called"], [undefined, "2026-07-15"]),
  ...createCases(["7/15/2025 - soon", "45000 - 46000", "2025 - 2026"], null),
]);

/** Cases from `{ expected: "input | input" }`. */
const createPhraseCases = (phrasesByName) =>
  Object.entries(phrasesByName).flatMap(([name, phrases]) =>
    createCases(phrases.split(/\s*\|\s*/), name)
  );
const getName = (enumeration, value) =>
  Object.keys(enumeration).find((key) => enumeration[key] === value);

testCases(
  "a status",
  (text) => getName(Status, parseStatus(text)),
  createPhraseCases({
    blank: " | -",
    in_force: `Active | IN FORCE | Bound | Rewrite | Reinstated | Future | Renewal Taken |
    Cancellation Rescinded | Cancelled - Reinstated | Non-Renewal Rescinded | Active - Paid |
    Reinstated after cancellation | Cancellation Reversed | Cancellation Withdrawn`,
    pending_cancellation: `Cancel pending | Pending Cancellation | Notice of Cancellation |
    Cancellation Requested | Active - Pending Cancel | Cancelled (pending) | Lapse Pending |
    Non-Pay Cancel Pending | Lapse Notice | Under Notice of Cancellation`,
    new_business: "NEW | New Business",
    renewal: "REN | Renewal",
    renewing: "Renewing",
    renewed: "Renewed | Policy renewed | Inactive - Renewed | Expired - Renewed",
    expired: "Expired",
    not_renewing:
      "Non-Renewal | NonRenewed | Non-Renewed - Notice Sent | Do not renew | Notice of Non-Renewal",
    rewritten: "Rewritten | Replaced:Rewrite | CRW | Cancelled - Rewritten",
    inactive: "Inactive | Not in force",
    cancelled:
      `Cancelled | CANCELED | Customer Cancelled | Cancelled - Insured Request | Terminated |
    Cancelled - Not Reinstated | Lapsed | Lost | DeadFiled | Cancelled: non-pay, notice sent | CAN | CIR |
    CNP | Archived | Reinstatement Denied | Renewed Elsewhere | Renewed with another agency |
    Cancellation - Non-Payment | Cancellation - Insured Request | Lost - Price | Lost to competitor | Cancel: sold property`,
    quote: "Quote",
    never_in_force:
      `Prospect | Lead | Not Taken | Flat Cancel | Cancelled Flat | Void | Deleted | Purge |
    Suspect | Refused | Rejected | Quote Withdrawn`,
    unknown: `A | XLC | Pending | Not cancelled | Leader | 解約 | 7 | Withdrawn | Do not cancel |
    Client threatening to cancel | May lapse | Cancel if unpaid | Cancelled in error | Lost contact |
    Cancelled - reinstatement pending | Active - may cancel | Might not renew | Not renewed yet |
    Renewal Not Taken | Lost policy documents | Replaced vehicle | Deleted driver | Void check | Lost - pending review`,
  }),
);

testCases(
  "a renewal status",
  (text) => getName(Status, parseStatus(text, { isRenewalStatus: true })),
  createPhraseCases({
    blank: "Renewal Taken | Renewal Not Taken | Not Taken | Quoted | Quote | Bound | Renewing",
    renewed: "Renewed",
    not_renewing: "Non-Renewal",
    cancelled: "Lost",
    unknown: "Contacted",
  }),
);

testCases(
  "a transaction type",
  (text) => getName(Transaction, parseTransaction(text)),
  createPhraseCases({
    none: "",
    new_business: "New Business | NBS | New | Rewrite",
    renewal: "Renewal | RWL | Renew Policy",
    endorsement: `Endorsement | Policy Change | Audit | Pending Cancellation | Cancellation Notice |
    Cancellation Request | Reinstatement Request | Bind Quote | Quote Accepted | Cancel Vehicle | Other`,
    quote: "Quote | Renewal Quote | Requote | Endorsement Quote",
    non_renewal: "Non-Renewal | Non-Renewal Notice",
    cancellation:
      "Cancellation | Cancel | Flat Cancel | XLC | Cancellation Confirmation | Cancel/Rewrite",
    reinstatement: "Reinstatement | REI | Reinstated | Cancellation Rescinded",
  }),
);

testCases("a heading's value gives the name alone", removePrivateParts, [
  ...createCases(
    [
      "(Customer ID 884213)",
      "[C-88]",
      "DOB 4/2/1980",
      "D.O.B. Apr 2, 1980",
      "born 2 April 1980",
      "4/2/80",
      "April 2nd, 1980",
      "1980-04-02",
      "000-12-3456",
      "000 12 3456",
      "000123456",
      "SSN xxx-xx-3456",
      "555-0100",
      "(555) 555-0100",
      "+1 555 555 0100",
      "555.555.0100",
      "ada@example.com",
      "<ada@example.com>",
      "#884",
      "8842",
      "- 884213",
      "| C-8842",
      "ALDEADA-01",
      "ALDEADA01",
      "xxx-xx-6789",
      "***-**-6789",
      "ID 88",
      "Acct# 88",
      "Phone: none",
    ].map((suffix) => `Fictional Alder ${suffix}`),
    "Fictional Alder",
  ),
  ...createCases([
    "Fictional Alder/000-12-3456",
    "Fictional Alder-884213",
    "Fictional Alder,884213",
    "884213 - Fictional Alder",
    "ALDEADA01 Fictional Alder",
  ], "Fictional Alder"),
  ...[
    "Total 360 Fitness",
    "7-Twelve",
    "Studio 54",
    "21st Fictional",
    "1200 Main Street LLC",
    "Vision 2020",
    "Cell Towers LLC",
    "Alder, Fictional",
    "Alder (Trustee)",
    "Store #12",
    "1-800 Fictional",
    "A1 Towing",
    "Alder/Birch",
    "May Fictional",
    "12345 Ontario Inc",
    "Tax 4 Less",
    "Local No 7",
  ].map((name) => [name, name, name]),
]);

testCases("a cell's type", detectCellType, [
  ["words", "Desk 1", CellType.words],
  ["a code", "HO-1234", CellType.code],
  ["a whole number", "1200", CellType.number],
  ["an amount", "($1,200.00)", CellType.amount],
  ["a negative amount", "$-5.00", CellType.amount],
  ["a date", "Jul 14, 2026", CellType.date],
  ["a phone number", "(555) 555-0100", CellType.digits],
  ["an address", "a@example.com", CellType.email],
  ["a social security number", "000-12-3456", CellType.ssn],
  ["a placeholder", "TBD", CellType.blank],
  [
    "a workbook's date",
    { value: 46217, format: { isDate: true, formatValue: () => "" } },
    CellType.date,
  ],
]);

testCases("text that is shown", getCellText, [
  ["is trimmed to one line", " A\r\n\tB  C\u00a0", "A B C"],
  ["keeps its letters", "Müller 株式会社 می\u200cخواهم", "Müller 株式会社 می\u200cخواهم"],
  ["loses control characters", "A\x00\x1b[2J\x85B", "A [2J B"],
  ["loses bidirectional ones", "A\u202eB\u2066C\u200fD\u061c", "ABCD"],
  ["loses zero-width ones", "A\u200bB\ufeffC\u00adD", "ABCD"],
  ["loses tags", "A\u{e0001}\u{e0049}\u{e0000}B", "AB"],
  ["loses Excel's guards", '="007"', "007"],
  ["and its apostrophe", "'007", "007"],
  ["is cut, never in half a character", "n".repeat(198) + "😀😀", "n".repeat(198) + "…"],
]);

testCases("a renewal premium far from the current one is kept and reported", async (cells) => {
  const book = await readPremiums([[cells], {}, "Premium|Renewal Premium"]);
  return [listAll(book).totals.compared, getDiagnosticRows(book)];
}, [
  ...createCases(["100|1000", "100|10"], [1, {}]),
  ...createCases(["100|1000.01", "100|9.99"], [1, { tenfold_change: [2] }]),
]);
