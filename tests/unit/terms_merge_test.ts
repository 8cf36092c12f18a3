// @ts-nocheck Tests are untyped.
/** The records of one term: its lines, its transactions and its rows in several files. */
import assert from "node:assert/strict";
import { getDiagnosticRows, listAll, readTestBook, testCases } from "../support/in_process.ts";
import { summarizeTerms, toCsv } from "../support/term_summary.ts";
import { workbook, workbookParts, zipParts } from "../support/workbook_writer.ts";

const DATE = "2026-07-20";
const PACKAGE = "Policy,Customer,Expiry,LOB,Premium,New Premium,Status";
const toPackage = (...lines) => toCsv(PACKAGE, ...lines.map((line) => `A1,Al,${DATE},${line}`));

testCases("a policy's lines are one row", (lines) => summarizeTerms(toPackage(...lines)), [
  ["a repeated premium counts once", ["Fire,5,,", "Crime,5,,"], ["A1 5>"]],
  ["as does one that is given once", ["Fire,,,", "Crime,5,,"], ["A1 5>"]],
  ["beside a line of no cost", ["Terror,0,,", "Fire,5,,", "Crime,5,,"], ["A1 5>"]],
  ["own premiums are added", ["Fire,5,6,", "Crime,6,7,"], ["A1 11>13"]],
  ["a credit too", ["Fire,5,,", "Discount,-1,,"], ["A1 4>"]],
  ["equal premiums, as own offers show", ["Fire,50,52,", "Crime,50,54,"], ["A1 100>106"]],
  ["a repeated offer for own premiums", ["Fire,60,110,", "Crime,40,110,"], ["A1 100>110"]],
  ["equal offers for own premiums", ["Fire,50,55,", "Crime,52,55,"], ["A1 102>110"]],
  ["the policy's offer on one line", ["Fire,60,110,", "Crime,40,,"], ["A1 100>110"]],
  [
    "not if it is a likely offer for that line",
    ["Fire,60,69,", "Crime,8,,"],
    ["A1 68>", "partial_offer"],
  ],
  ["a line of no cost needs no offer", ["Fire,60,69,", "Terror,0,,"], ["A1 60>69"]],
  ["a row for the package is its total", ["Package,10,,", "Fire,6,7,", "Crime,4,5,"], ["A1 10>12"]],
  ["and can give the offer", ["Package,10,11,", "Fire,6,,", "Crime,4,,"], ["A1 10>11"]],
  ["equal lines are then added", ["CPKGE,10,,", "Fire,5,,", "Crime,5,,"], ["A1 10>"]],
  ["it can include a fee", ["Package,102,,", "Fire,60,,", "Crime,40,,"], ["A1 102>"]],
  [
    "or a line that has ended",
    ["Package,10,,", "Fire,6,,", "Crime,4,,Cancelled"],
    ["A1 6>", "line_ended"],
  ],
  [
    "which is not taken for a fee",
    ["Package,104,,", "Fire,100,,", "Crime,4,,Cancelled"],
    ["A1 100>", "line_ended"],
  ],
  [
    "not where every line is so named",
    ["Pkg Fire,10,,", "Pkg GL,6,,", "Pkg Crime,4,,"],
    ["A1 20>"],
  ],
  ["not with a premium of its own", ["Package,11,,", "Fire,6,,", "Crime,4,,"], ["A1 21>"]],
  ["nor a line that is the sum by chance", ["Boiler,10,,", "Fire,6,,", "Crime,4,,"], ["A1 20>"]],
  [
    "one line's offer is not the policy's",
    ["Fire,60,65,", "Crime,40,,"],
    ["A1 100>", "partial_offer"],
  ],
  ["an unreadable line is reported", ["Fire,TBD,,", "Crime,5,,"], ["A1 5>", "unreadable_premium"]],
  ["rows of one line are added", ["Van,5,,", "Van,5,,", "Van,9,,"], ["A1 19>", "rows_added"]],
  ["a copy counts once", ["Fire,5,,", "Fire,5,,"], ["A1 5>", "duplicate_rows"]],
  [
    "a cancelled line does not count",
    ["Fire,5,,Active", "Crime,6,,Cancelled"],
    ["A1 5>", "line_ended"],
  ],
  ["nor a row that an active one replaced", ["Fire,5,,Active", "Fire,6,,Cancelled"], ["A1 5>"]],
  [
    "a line that is not renewing",
    ["Fire,5,,Active", "Crime,6,,Non-Renewal"],
    ["A1 11>", "line_not_renewing"],
  ],
  ["nor end a line with no status", ["Fire,5,,", "Crime,6,,Cancelled"], ["A1 5>", "line_ended"]],
  ["all lines cancelled", ["Fire,5,,Cancelled", "Crime,6,,Cancelled"], []],
  ["a negative premium", ["Fire,-5,,"], ["A1 >", "negative_premium"]],
]);

testCases("a line's cancellation date is the policy's only if no line continues", async (lines) => {
  const header = "Policy,Customer,Expiry,LOB,Premium,Status,Cancellation Date";
  const book = await readTestBook(
    toCsv(header, ...lines.map((line) => `A1,Al,2026-09-01,${line}`)),
  );
  const [row] = listAll(book, { status: "any" }).renewals;
  return [
    row.current_premium_cents / 100,
    row.cancellation_date,
    ...Object.keys(getDiagnosticRows(book)),
  ];
}, [
  ["no date", ["Fire,5,,", "Crime,6,,"], [11, undefined]],
  [
    "a line that ends in mid-term",
    ["Fire,5,,", "Crime,6,,2026-08-01"],
    [5, undefined, "line_ended"],
  ],
  [
    "a line that ends at expiry",
    ["Fire,5,,", "Crime,6,,2026-09-01"],
    [11, undefined, "line_cancellation_date"],
  ],
  [
    "an active line",
    ["Fire,5,Active,", "Crime,6,Active,2026-08-01"],
    [11, undefined, "line_cancellation_date"],
  ],
  [
    "a line under notice",
    ["Fire,5,Active,", "Crime,6,Pending Cancel,2026-08-01"],
    [11, undefined, "line_cancellation_date"],
  ],
  ["every line", ["Fire,5,,2026-08-01", "Crime,6,,2026-08-01"], [11, "2026-08-01"]],
  [
    "a line that ended before the policy",
    ["Fire,5,Cancelled,2026-06-26", "Crime,6,Cancelled,2026-03-01"],
    [5, "2026-06-26"],
  ],
  [
    "before it was marked inactive",
    ["Fire,5,Inactive,", "Crime,6,Cancelled,2026-03-01"],
    [5, undefined],
  ],
  [
    "before it was rewritten",
    ["Fire,5,Rewritten,", "Crime,6,Cancelled,2026-03-01"],
    [5, undefined],
  ],
  [
    "lines that end a day apart",
    ["Fire,5,Cancelled,2026-06-26", "Crime,6,Cancelled,2026-06-25"],
    [11, "2026-06-26"],
  ],
  [
    "a notice, dated once",
    ["Fire,5,Pending Cancel,2026-08-01", "Crime,6,Pending Cancel,"],
    [11, "2026-08-01"],
  ],
  [
    "a cancellation, dated once",
    ["Fire,5,Cancelled,2026-06-01", "Crime,6,Cancelled,"],
    [11, "2026-06-01"],
  ],
]);

const LINES = "Policy,Customer,LOB,Expiry,Premium";

testCases("which rows are lines of one policy", (rows) => summarizeTerms(toCsv(LINES, ...rows)), [
  ["a number in another spelling", [`A1,Al,Crime,${DATE},5`, `a-1,,Fire,${DATE},5`], ["A1 5>"]],
  [
    "whatever another policy does",
    [
      `A1,Al,Fire,${DATE},5`,
      `A1,Al,Crime,${DATE},5`,
      `B1,Bo,Fire,${DATE},1`,
      `B1,Bo,Crime,${DATE},2`,
    ],
    ["A1 5>", "B1 3>"],
  ],
  [
    "not two suffixes",
    [`A1-1,Al,Fire,${DATE},5`, `A1-2,Al,Fire,${DATE},5`],
    ["A1-1 5>", "A1-2 5>"],
  ],
  ["not a day apart", [`A1,Al,Fire,${DATE},5`, "A1,Al,Crime,2026-07-21,6"], ["A1 5>", "A1 6>"]],
  [
    "not a rounded number",
    [`2.4E+18,Al,Fire,${DATE},5`, `2.4E+18,Al,Boat,${DATE},5`],
    ["2.4E+18 5>", "2.4E+18 5>", "rounded_number"],
  ],
]);

Deno.test("a package has its lines joined in order and its blanks filled", async () => {
  const book = await readTestBook(
    toCsv(LINES, `A1,,Fire,${DATE},5`, `A1,Al,Crime,${DATE},5`, `A1,,FIRE,${DATE},5`),
  );
  const [{ customer_label, line_of_business }] =
    listAll(book, { line_of_business: "fire" }).renewals;
  assert.deepEqual([customer_label, line_of_business], ["Al", "Crime, Fire"]);
});

Deno.test("without policy numbers, a row that recurs is counted and reported", async () => {
  const book = await readTestBook(
    toCsv("Customer,Expiry,Premium", `Al,${DATE},5`, `Al,${DATE},5`, `Bo,${DATE},5`),
  );
  assert.deepEqual([listAll(book).matched, getDiagnosticRows(book)], [3, { repeated_row: [3] }]);
});

testCases("a premium that is merged over two rows counts once", (secondNumber) => {
  const parts = workbookParts({
    S: [
      ["Policy", "Expiry", "Premium", "New Premium"],
      ["A1", DATE, 5, 4],
      [secondNumber, DATE, "", 2],
    ],
  });
  const merges = '</sheetData><mergeCells><mergeCell ref="C2:C3"/></mergeCells>';
  const files = Object.entries(parts).map((
    [path, xml],
  ) => [path, xml.replace("</sheetData>", merges)]);
  return summarizeTerms(zipParts(Object.fromEntries(files)));
}, [
  ["for two lines", "A1", ["A1 5>6"]],
  ["for two policies", "A2", ["A1 5>4", "A2 >2", "merged_premium"]],
]);

const NEW = "Fire,New Business,2025-07-20,100";
const CANCEL = "Fire,Cancellation,2026-01-20,-50";
const REINSTATE = "Fire,Reinstatement,2026-01-20,50";

testCases("transactions are reduced in date order", async ([premiumHeader, ...rows]) => {
  const header = `Policy,Effective,Expiry,LOB,Transaction Type,Transaction Date,${premiumHeader}`;
  const book = await readTestBook(
    toCsv(header, ...rows.map((row) => `A1,2025-07-20,${DATE},${row}`)),
  );
  const [row, ...others] = listAll(book, { status: "any" }).renewals;
  assert.deepEqual(others, []);
  return [
    `${row.standing} ${row.current_premium_cents / 100}`,
    ...Object.keys(getDiagnosticRows(book)),
  ].join();
}, [
  ["one alone", ["Premium", NEW], "in_force 100"],
  [
    "signed amounts are added",
    ["Premium", "Fire,Endorsement,2026-02-01,(10)", NEW],
    "in_force 90,transactions",
  ],
  [
    "equal ones too",
    ["Premium", NEW, "Fire,Endorsement,2026-02-01,100"],
    "in_force 200,transactions",
  ],
  ["the latest full-term premium wins", [
    "Full Term Premium",
    "Fire,Endorsement,2026-02-01,130",
    NEW,
  ], "in_force 130,transactions"],
  [
    "and the latest annualized one",
    ["Annualized Premium", "Fire,Endorsement,2026-02-01,130", NEW],
    "in_force 130,transactions",
  ],
  ["a cancellation", ["Premium", CANCEL, NEW], "ended 50,transactions"],
  ["one that names no line", ["Premium", NEW, CANCEL.replace("Fire", "")], "ended 50,transactions"],
  [
    "one that has not come",
    ["Premium", NEW, "Fire,Cancellation,2026-07-10,-3"],
    "in_force 97,transactions",
  ],
  [
    "an audit after it",
    ["Premium", NEW, CANCEL, "Fire,Audit,2026-03-01,5"],
    "ended 55,transactions",
  ],
  [
    "a reinstatement on the same date",
    ["Premium", REINSTATE, CANCEL, NEW],
    "in_force 100,transactions",
  ],
  [
    "and a second cancellation",
    ["Premium", CANCEL, CANCEL, REINSTATE, NEW],
    "ended 50,transactions",
  ],
  [
    "a non-renewal",
    ["Premium", NEW, "Fire,Non-Renewal,2026-05-20,0"],
    "not_renewing 100,transactions",
  ],
  [
    "a sum of zero",
    ["Premium", NEW, "Fire,Cancellation,2025-08-20,-100"],
    "never_in_force 0,transactions",
  ],
  [
    "each line by itself",
    ["Premium", NEW, CANCEL, "Crime,New Business,2025-07-20,30"],
    "in_force 30,transactions,line_ended",
  ],
  ["and never void, even if they offset", [
    "Premium",
    "Fire,Endorsement,2026-02-01,7",
    "Fire,Endorsement,2026-03-01,-7",
  ], "in_force 0,transactions,partial_transactions"],
  [
    "a reversal",
    ["Premium", NEW, CANCEL, "Fire,Cancellation Reversal,2026-02-01,50"],
    "in_force 100,transactions",
  ],
  ["a premium that lines repeat, then endorsed", [
    "Premium",
    NEW,
    NEW.replace("Fire", "Crime"),
    "Fire,Endorsement,2026-02-01,3",
  ], "in_force 103,transactions"],
  ["a quote is not written", ["Premium", "Fire,Quote,2025-07-01,100", NEW], "in_force 100"],
  ["a quote alone", ["Premium", "Fire,Renewal Quote,2025-07-01,100"], "never_in_force 100"],
  [
    "a reissue replaces the amount",
    ["Premium", NEW, "Fire,Reissue,2025-08-01,98"],
    "in_force 98,transactions,reissued",
  ],
  [
    "unless premium was returned",
    ["Premium", NEW, CANCEL, "Fire,Reissue,2026-02-01,50"],
    "in_force 100,transactions",
  ],
  [
    "rows of one date are added",
    ["Premium", NEW, NEW.replace("100", "30")],
    "in_force 130,transactions",
  ],
  ["an annualized change", [
    "Written Premium,Annualized Premium",
    `${NEW},100`,
    "Fire,Endorsement,2026-01-20,10,20",
  ], "in_force 120,transactions"],
  ["a negative one", [
    "Written Premium,Annualized Premium",
    `${NEW},100`,
    "Fire,Endorsement,2026-01-20,-10,-20",
  ], "in_force 80,transactions"],
  ["not a new annualized premium", [
    "Written Premium,Annualized Premium",
    `${NEW},100`,
    "Fire,Endorsement,2026-01-20,-30,40",
  ], "in_force 40,transactions"],
  ["a cancellation of the package", [
    "Premium",
    NEW,
    "Crime,New Business,2025-07-20,30",
    CANCEL.replace("Fire", "Package"),
  ], "ended 80,transactions"],
  ["or under a synonym", ["Premium", NEW, CANCEL.replace("Fire", "DP-3")], "ended 50,transactions"],
  [
    "or a much smaller later one",
    ["Premium", NEW, "Fire,New Business,2025-09-01,30"],
    "in_force 130,transactions",
  ],
  ["endorsements alone are reported", [
    "Premium",
    "Fire,Endorsement,2026-02-01,7",
    "Fire,Endorsement,2026-03-01,3",
  ], "in_force 10,transactions,partial_transactions"],
]);

const toTerms = (current, next) =>
  toCsv(
    "Policy,Effective,Expiry,LOB,Premium",
    ...current.map((line) => `A1,2025-07-20,${DATE},${line}`),
    ...next.map((line) => `A1,${DATE},2027-07-20,${line}`),
  );

testCases("a package's next term", ([current, next]) => summarizeTerms(toTerms(current, next)), [
  [
    "own premiums show that equal ones were",
    [["Fire,50", "Crime,50"], ["Fire,51", "Crime,54"]],
    ["A1 100>105"],
  ],
  ["and the reverse", [["Fire,49", "Crime,51"], ["Fire,52", "Crime,52"]], ["A1 100>104"]],
  ["repeated in both", [["Fire,50", "Crime,50"], ["Fire,55", "Crime,55"]], ["A1 50>55"]],
  ["repeated, and then split", [["Fire,50", "Crime,50"], ["Fire,35", "Crime,20"]], ["A1 50>55"]],
  [
    "some of the lines are no offer",
    [["Fire,60", "Crime,40"], ["Fire,66"]],
    ["A1 100>", "partial_offer"],
  ],
  ["unless the premium is the policy's", [["Fire,60", "Crime,60"], ["Fire,66"]], ["A1 60>66"]],
]);

const toReport = (...rows) => toCsv("Policy,LOB,Expiry,Premium", ...rows);
const toOffers = (...rows) => toCsv("Policy,Renewal Effective Date,Renewal Premium", ...rows);
const TWO_LINES = toReport(`A1,Fire,${DATE},5`, `A1,Crime,${DATE},6`);
const TERMS = "Policy,Customer,LOB,Effective,Expiry,Premium";
const AGENCY = `A1,Al,Home,2025-07-20,${DATE},5`;
const toNamedOffers = (...rows) =>
  toCsv("Policy,Insured,Product,Renewal Effective Date,Renewal Premium", ...rows);

testCases("parts of one report, oldest first", summarizeTerms, [
  ["the same lines twice", [TWO_LINES, TWO_LINES], ["A1 11>"]],
  ["a line in each", [toReport(`A1,Fire,${DATE},5`), toReport(`A1,Crime,${DATE},6`)], ["A1 11>"]],
  [
    "one of the lines again",
    [TWO_LINES, toReport(`A1,Crime,${DATE},7`)],
    ["A1 12>", "file_conflict"],
  ],
  [
    "the newer wins",
    [toReport(`A1,Home,${DATE},5`), toReport(`A1,Home,${DATE},7`)],
    ["A1 7>", "file_conflict"],
  ],
  ["in status too", [toPackage("Fire,5,,Active"), toPackage("Fire,5,,Lost")], ["file_conflict"]],
  [
    "another spelling is no conflict",
    [toPackage("Fire,5,,Active"), toPackage("FIRE,5.00,,In Force")],
    ["A1 5>"],
  ],
  [
    "a known status after one that is not",
    [toPackage("Fire,5,,XLC"), toPackage("Fire,5,,Active")],
    ["A1 5>"],
  ],
  [
    "an offer that could not be read before",
    [toOffers(`A1,${DATE},TBD`), toOffers(`A1,${DATE},6`)],
    ["A1 >6"],
  ],
  [
    "a term that is extended",
    [toCsv(TERMS, AGENCY), toCsv(TERMS, AGENCY.replace(DATE, "2026-08-20"))],
    ["A1 5>"],
  ],
  ["but in one file both stay", toCsv(TERMS, AGENCY, AGENCY.replace(DATE, "2026-08-20")), [
    "A1 5>",
    "A1 5>",
    "overlapping_terms",
  ]],
  [
    "a placeholder number",
    [toReport(`TBD,Home,${DATE},5`), toReport(`TBD,Home,${DATE},5`)],
    ["TBD 5>", "TBD 5>", "unmatched"],
  ],
  ["a term in each", [toReport(`A1,Home,${DATE},5`), toReport("A1,Home,2027-07-20,6")], ["A1 5>6"]],
  [
    "two policies of one stem",
    [toReport(`A1-01,Home,${DATE},5`), toReport(`A1-02,Home,${DATE},6`)],
    ["A1-01 5>", "A1-02 6>"],
  ],
]);

testCases("different reports, oldest first", summarizeTerms, [
  ["a report and offers", [toReport(`007,Home,${DATE},5`), toOffers(`7,${DATE},6`)], ["007 5>6"]],
  ["offers and a report", [toOffers(`a1,${DATE},6`), toReport(`A1,Home,${DATE},5`)], ["A1 5>6"]],
  [
    "more offers than policies",
    [toReport(`A1,Home,${DATE},5`), toOffers(`a1,${DATE},6`, `B1,${DATE},7`)],
    ["A1 5>6", "B1 >7"],
  ],
  [
    "a number without its dash",
    [toReport(`A1-01,Home,${DATE},5`), toOffers(`A101,${DATE},6`)],
    ["A1-01 5>6"],
  ],
  [
    "an offer that starts a day later",
    [toReport(`A1,Home,${DATE},5`), toOffers("A1,2026-07-21,6")],
    ["A1 5>6"],
  ],
  [
    "a name that the carrier cuts short",
    [
      toCsv(TERMS, AGENCY.replace("Al", "Elm Veterinary Company")),
      toNamedOffers(`A1,ELM VET INC,,${DATE},6`),
    ],
    ["A1 5>6"],
  ],
  [
    "not another name",
    [toCsv(TERMS, AGENCY.replace("Al", "Elm Vet")), toNamedOffers("A1,Oak Vet,,2026-07-21,6")],
    ["A1 5>", "A1 >6", "other_customer"],
  ],
  [
    "an offer that was declined",
    [
      toPackage("Fire,5,,Active"),
      toCsv("Policy,Expiry,New Premium,Renewal Status", `A1,${DATE},6,Declined`),
    ],
    ["A1 5>6"],
  ],
  ["an offer for all lines", [TWO_LINES, toOffers(`A1,${DATE},12`)], ["A1 11>12"]],
  [
    "an offer for lines that have ended",
    [toPackage("Fire,5,,Lost", "Crime,6,,Lost"), toOffers(`A1,${DATE},12`)],
    [],
  ],
  [
    "an offer that is a quote",
    [toReport(`A1,,${DATE},5`), toCsv("Policy,Expiry,New Premium,Status", `A1,${DATE},6,Quote`)],
    ["A1 5>6"],
  ],
  [
    "the longer report keeps its premium",
    [toReport(`A1,,${DATE},5`, `B1,,${DATE},7`), toCsv("Policy,Expiry,Premium", `A1,${DATE},6`)],
    ["A1 5>", "B1 7>", "file_conflict"],
  ],
  [
    "the newer gives the status",
    [toPackage("Fire,5,,Active"), toCsv("Policy,Expiry,Status", `A1,${DATE},Lost`)],
    ["file_conflict"],
  ],
  [
    "each in its own dialect",
    [toReport("A1,Home,7/20/26,5.50"), "Policy;Expiry;New Premium\nA1;20.7.26;6,50\n"],
    ["A1 5.5>6.5"],
  ],
  [
    "a file without numbers",
    [toReport(`A1,Home,${DATE},5`), toCsv("Customer,Expiry", `Al,${DATE}`)],
    ["undefined >", "A1 5>", "unmatched"],
  ],
  [
    "a start that only the older has",
    [toCsv(TERMS, `A1,Al,Home,${DATE},2027-04-20,6`, AGENCY), toReport("A1,Home,2027-04-20,6")],
    ["A1 5>6"],
  ],
  [
    "offers dated by the new term",
    [
      toReport(`A1,,${DATE},5`, `B1,,${DATE},7`),
      toCsv(
        "Policy,Effective,Expiry,Expiring Premium,Renewal Premium",
        `A1,${DATE},2027-07-20,5,6`,
        `B1,${DATE},2027-07-20,7,`,
      ),
    ],
    ["A1 5>6", "B1 7>"],
  ],
  [
    "a later report with offers of its own",
    [
      toReport(`A1,,${DATE},5`),
      toCsv("Policy,Expiry,Premium,Renewal Premium", "A1,2027-07-20,6,7"),
    ],
    ["A1 5>6"],
  ],
]);

testCases("offersUnderSuffix and offersForCustomerAndLine", summarizeTerms, [
  [
    "the next suffix",
    [toReport(`A1-01,Home,${DATE},5`), toOffers(`A1-02,${DATE},6`)],
    ["A1-01 5>6"],
  ],
  [
    "not for another line",
    [toReport(`A1-01,Home,${DATE},5`), toNamedOffers(`A1-02,,Boat,${DATE},6`)],
    ["A1-01 5>", "A1-02 >6", "unlinked_suffix"],
  ],
  [
    "beside the expiring premium",
    [
      toReport(`A1-01,Home,${DATE},5`),
      toCsv("Policy,Expiry,Current Premium,Renewal Premium", `A1-02,${DATE},5,6`),
    ],
    ["A1-01 5>6"],
  ],
  [
    "a suffix with no dash",
    [toCsv(TERMS, AGENCY.replace("A1", "HO-1003-01")), toNamedOffers(`HO100302,Al,,${DATE},6`)],
    ["HO-1003-01 5>6"],
  ],
  ["a new number", [toCsv(TERMS, AGENCY), toNamedOffers(`B7,AL,Home,${DATE},6`)], ["A1 5>6"]],
  [
    "not for another customer",
    [toCsv(TERMS, AGENCY), toNamedOffers(`B7,Bo,Home,${DATE},6`)],
    ["A1 5>", "B7 >6"],
  ],
  [
    "an offer for a term that the book lacks",
    [toCsv(TERMS, `B7,Al,Home,${DATE},2027-07-20,6`), toOffers(`B7,${DATE},6`)],
    ["B7 >6"],
  ],
  [
    "the number of the next term",
    [toCsv(TERMS, AGENCY, `B7,Al,Home,${DATE},2027-07-20,6`), toOffers(`B7,${DATE},6`)],
    ["A1 5>6"],
  ],
]);

Deno.test("an offer's own number is the next policy number", async () => {
  const book = await readTestBook([toReport(`A1-01,Home,${DATE},5`), toOffers(`A1-02,${DATE},6`)]);
  assert.equal(listAll(book).renewals[0].next_policy_id, "A1-02");
});

Deno.test("with several files, a flag settles only those that need it", async () => {
  const book = await readTestBook([
    toReport("A1,,7/20/26,1.50"),
    "Policy;Due;Premium\nB1;1/8/26;1.500\n",
  ], {
    dateOrder: "dmy",
    decimalMark: "comma",
    columns: { renewal_date: ["Due"] },
  });
  assert.deepEqual(
    listAll(book).renewals.map((
      row,
    ) => [row.renewal_date, row.current_premium_cents, row.source_file]),
    [[DATE, 150, "1.csv"], ["2026-08-01", 150000, "2.csv"]],
  );
});

Deno.test("several sheets make one book, and their rows name them", async () => {
  const toSheet = (number) => [["Policy", "Expiry"], [number, DATE]];
  const bytes = workbook({ July: toSheet("A1"), Old: toSheet("B1"), August: toSheet("C1") });
  const book = await readTestBook(bytes, { sheets: ["July", "August"] });
  assert.deepEqual(listAll(book).renewals.map((row) => `${row.policy_id} ${row.source_file}`), [
    "A1 1.csv, sheet July",
    "C1 1.csv, sheet August",
  ]);
});

testCases("a cancellation's own effective date is when it ends the term", async (cancellation) => {
  const book = await readTestBook(toCsv(
    "Policy,Effective Date,Expiration Date,Transaction Type,Premium",
    "A1,2025-07-20,2026-07-20,Renewal,100",
    `A1,${cancellation},Cancellation,-9`,
  ));
  return listAll(book, { from_days: -60, status: "any" }).renewals
    .map((row) => [row.standing, row.cancellation_date, row.current_premium_cents]);
}, [
  ["a past one", "2026-06-10,2026-07-20", [["ended", "2026-06-10", 9100]]],
  ["a future one", "2026-07-10,2026-07-20", [["in_force", "2026-07-10", 9100]]],
  ["with the expiration date moved to it", "2026-06-10,2026-06-10", [[
    "ended",
    "2026-06-10",
    9100,
  ]]],
  ["not the term's start", "2025-07-20,2026-07-20", [["ended", undefined, 9100]]],
]);

testCases(
  "a quote as its last transaction leaves a policy in force",
  ([header, status]) =>
    summarizeTerms(toCsv(
      `Policy,Expiry,LOB,${header},Premium,Status`,
      `A1,2026-07-20,Fire,Renewal Quote,60,${status}`,
      `A1,2026-07-20,Crime,Renewal Quote,40,${status}`,
    )).then((terms) => terms.includes("A1 100>")),
  [
    ["by its header", ["Last Transaction", ""], true],
    ["by its status", ["Transaction Type", "Active"], true],
    ["not with neither", ["Transaction Type", ""], false],
  ],
);

Deno.test("a next term that has only the package's row gives the offer", async () => {
  const rows = ["Package,10", "Fire,6", "Crime,4"].map((line) =>
    `A1,2025-07-20,2026-07-20,${line}`
  );
  const csv = toCsv(
    "Policy,Effective,Expiry,LOB,Premium",
    ...rows,
    "A1,2026-07-20,2027-07-20,Package,11",
  );
  assert.deepEqual(await summarizeTerms(csv), ["A1 10>11"]);
});

Deno.test("a term length in a list of offers is that of the offer", async () => {
  const book = await readTestBook([
    toCsv("Policy,Effective,Expiry,Premium", "A1,2026-01-20,2026-07-20,600"),
    toCsv("Policy,Renewal Date,Policy Term,Renewal Premium", "A1,2026-07-20,12 months,1260"),
  ]);
  assert.equal(listAll(book).renewals[0].change_percent, 5);
});
