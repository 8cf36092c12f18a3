// @ts-nocheck Tests are untyped.
/** Each rule by which one term follows another, on both sides. */
import assert from "node:assert/strict";
import { listAll, readTestBook, testCases } from "../support/in_process.ts";
import { summarizeTerms, toCsv } from "../support/term_summary.ts";

const summarizeRows = (rows) => summarizeTerms(toCsv(...rows));
const TERMS = "Policy,Customer,LOB,Effective,Expiry,Premium,Status";
const FIRST = "A1-01,Al Ames,Home,2025-07-20,2026-07-20,100,";
const NEXT = "A1-01,Al Ames,Home,2026-07-20,2027-01-20,110,";
const withNext = (from, to) => [TERMS, FIRST, NEXT.replace(from, to)];
const LINKED = ["A1-01 100>110"];
const apart = (number = "A1-01") => ["A1-01 100>", `${number} 110>`];
const UNDATED = "Policy,Customer,Expiry,Premium";

testCases("followsUnderNumber", summarizeRows, [
  ["as the term ends", [TERMS, FIRST, NEXT], LINKED],
  ["in either order", [TERMS, NEXT, FIRST], LINKED],
  ["five days later", withNext("2026-07-20", "2026-07-25"), LINKED],
  ["five days earlier", withNext("2026-07-20", "2026-07-15"), LINKED],
  ["not six days later", withNext("2026-07-20", "2026-07-26"), apart()],
  ["with the name reversed", withNext("Al Ames", '"AMES, AL"'), LINKED],
  ["with a spouse added", withNext("Al Ames", "Al & Bo Ames"), LINKED],
  ["with the line renamed", withNext("Home", "HO3"), LINKED],
  ["not for another customer", withNext("Al Ames", "Bo"), [...apart(), "other_customer"]],
  ["not a row that ends the next day", withNext("2027-01-20", "2026-07-21"), apart()],
  [
    "not with one of two",
    [TERMS, FIRST, NEXT, NEXT.replace("01-20,110", "02-20,120")],
    [...apart(), "A1-01 120>", "overlapping_terms", "several_candidates"],
  ],
  ["not after a quote", [TERMS, `${FIRST}Quote`, NEXT], ["A1-01 110>"]],
  ["a cancelled term hides none", [TERMS, `${FIRST}Cancelled`, NEXT], ["A1-01 110>"]],
  ["an unreadable offer is reported", withNext("110", "TBD"), ["A1-01 100>", "unreadable_premium"]],
  [
    "a renewal premium wins",
    [`${TERMS},New Premium`, `${FIRST},105`, `${NEXT},`],
    ["A1-01 100>105"],
  ],
  ["unless it is 0", [`${TERMS},New Premium`, `${FIRST},0.00`, `${NEXT},`], LINKED],
  [
    "with no start, six months on",
    [UNDATED, "A1,,2026-08-31,10", "A1,,2027-02-28,11"],
    ["A1 10>11"],
  ],
  ["not nine", [UNDATED, "A1,,2026-07-01,1", "A1,,2027-04-01,2"], ["A1 1>", "A1 2>"]],
  [
    "not under a placeholder",
    [UNDATED, "TBD,,2026-07-01,1", "TBD,,2027-07-01,2"],
    ["TBD 1>", "TBD 2>"],
  ],
]);

testCases("followsYearLater", summarizeRows, [
  ["twelve months on", [UNDATED, "A1,,2026-07-01,10", "A1,,2027-07-01,11"], ["A1 10>11"]],
  [
    "not past a six-month term",
    [UNDATED, "A1,,2026-01-20,10", "A1,,2026-07-20,11", "A1,,2027-01-20,12"],
    ["A1 10>11", "A1 11>12"],
  ],
  [
    "near double is reported",
    [UNDATED, "A1,,2026-07-01,10", "A1,,2027-07-01,19"],
    ["A1 10>19", "unknown_term_length"],
  ],
  [
    "near half too",
    [UNDATED, "A1,,2026-07-01,10", "A1,,2027-01-01,5"],
    ["A1 10>5", "unknown_term_length"],
  ],
]);

const withSuffix = (number) => withNext("A1-01,Al Ames,Home", `${number},Al Ames,`);

testCases("followsUnderSuffix", summarizeRows, [
  ["the next suffix", withSuffix("a1-02"), LINKED],
  ["a year", withSuffix("A1-2026"), LINKED],
  ["three digits", withSuffix("A1-002"), LINKED],
  ["not a serial number", withSuffix("A1-502"), apart("A1-502")],
  ["not without its separator", withSuffix("A1x02"), apart("A1x02")],
  ["not for another customer", withNext("01,Al Ames", "02,Bo"), apart("A1-02")],
  ["the line under a synonym", withNext("01,Al Ames,Home", "02,Al Ames,HO3"), LINKED],
  ["not for another line", withNext("01,Al Ames,Home", "02,Al Ames,Boat"), apart("A1-02")],
  [
    "with no start, a year on",
    [UNDATED, "7-01,Al,2026-07-01,10", "7-02,Al,2027-07-01,11"],
    ["7-01 10>11"],
  ],
  [
    "not six months on",
    [UNDATED, "7-01,Al,2026-07-01,1", "7-02,Al,2027-01-01,2"],
    ["7-01 1>", "7-02 2>", "unlinked_suffix"],
  ],
  [
    "not with no customer",
    [UNDATED, "7-01,,2026-07-01,1", "7-02,,2027-07-01,2"],
    ["7-01 1>", "7-02 2>", "unlinked_suffix"],
  ],
]);

const NEW_NUMBER = NEXT.replace("A1-01", "B7");
const withNewNumber = (from, to) => [TERMS, FIRST, NEW_NUMBER.replace(from, to)];

testCases("followsForCustomerAndLine", summarizeRows, [
  ["a new number", [TERMS, FIRST, NEW_NUMBER], LINKED],
  ["with the name in another form", withNewNumber("Al Ames", '"AMÉS, AL"'), LINKED],
  ["five days later", withNewNumber("07-20", "07-25"), LINKED],
  ["not six", withNewNumber("07-20", "07-26"), apart("B7")],
  [
    "not for a name that is only compatible",
    withNewNumber("Al Ames", "Al Ames Plumbing"),
    apart("B7"),
  ],
  ["not for another line", withNewNumber("Home", "Auto"), apart("B7")],
  ["the line by its form number", withNewNumber("Home", "HO-3"), LINKED],
  ["or in another spelling", withNewNumber("Home", "Homeowner's"), LINKED],
  ["or by both", withNewNumber("Home", "Home Owners Policy (HO-3)"), LINKED],
  [
    "not a name that fits two lines",
    [
      TERMS,
      FIRST.replace("Home", "Personal Auto"),
      FIRST.replace("A1-01", "A2").replace("Home", "Commercial Auto"),
      NEW_NUMBER.replace("Home", "Auto"),
    ],
    ["A1-01 100>", "A2 100>", "B7 110>", "several_candidates"],
  ],
  [
    "unless the department settles it",
    [
      `${TERMS},Department`,
      `${FIRST.replace("Home", "Personal Auto")},Personal`,
      `${FIRST.replace("A1-01", "A2").replace("Home", "Commercial Auto")},Commercial`,
      `${NEW_NUMBER.replace("Home", "Auto")},Commercial`,
    ],
    ["A1-01 100>", "A2 100>110"],
  ],
  [
    "an equal line before a synonym",
    [
      TERMS,
      FIRST,
      NEW_NUMBER,
      "A2,Al Ames,HO3,2025-07-20,2026-07-20,200,",
      "B8,Al Ames,HO3,2026-07-20,2027-01-20,220,",
    ],
    [...LINKED, "A2 200>220"],
  ],
  ["not another form", withNewNumber("Home", "HO-4"), apart("B7")],
  ["not a line that has the word", withNewNumber("Home", "Mobile Home"), apart("B7")],
  ["not with no line", withNewNumber("Home", ""), apart("B7")],
  ["not a quote", withNewNumber("110,", "110,Quote"), ["A1-01 100>"]],
  ["not a policy for one event", withNewNumber("2027-01-20", "2026-07-30"), apart("B7")],
  [
    "not for a placeholder name",
    [TERMS, FIRST, NEW_NUMBER].map((row) => row.replace("Al Ames", "N/A")),
    apart("B7"),
  ],
  [
    "not with two predecessors",
    [TERMS, FIRST, FIRST.replace("A1-01", "A2"), NEW_NUMBER],
    ["A1-01 100>", "A2 100>", "B7 110>", "several_candidates"],
  ],
  [
    "not with two successors",
    [TERMS, FIRST, NEW_NUMBER, NEXT.replace("A1-01", "B8")],
    [...apart("B7"), "B8 110>", "several_candidates"],
  ],
  [
    "what the numbers leave",
    [TERMS, FIRST, NEXT, FIRST.replace("A1-01", "A2"), NEW_NUMBER],
    [...LINKED, "A2 100>110"],
  ],
  [
    "a package that shares a line",
    [TERMS, FIRST, FIRST.replace("Home", "Boat"), NEW_NUMBER],
    LINKED,
  ],
]);

const toNumbered = (...numbers) => [
  TERMS,
  FIRST.replace("A1-01", "DP47701"),
  FIRST.replace("A1-01", "DP555"),
  ...numbers.map((number) => NEXT.replace("A1-01", number)),
];

testCases("followsUnderNextNumber", summarizeRows, [
  ["beside another policy of the line", toNumbered("DP47702"), ["DP47701 100>110", "DP555 100>"]],
  ["not any other ending", toNumbered("DP47705"), [
    "DP47701 100>",
    "DP555 100>",
    "DP47705 110>",
    "several_candidates",
  ]],
  [
    "with no start, a year on",
    [UNDATED, "47701,Al,2026-07-01,10", "47702,Al,2027-07-01,11"],
    ["47701 10>11"],
  ],
  [
    "not six months on",
    [UNDATED, "47701,Al,2026-07-01,10", "47702,Al,2027-01-01,11"],
    ["47701 10>", "47702 11>"],
  ],
  [
    "not for another customer",
    [UNDATED, "47701,Al,2026-07-01,10", "47702,Bo,2027-07-01,11"],
    ["47701 10>", "47702 11>"],
  ],
]);

testCases("followsWithoutEffect", summarizeRows, [
  ["a quote gives the offer", withNext("110,", "110,Quote"), LINKED],
  ["a term that was not taken gives none", withNext("110,", "110,Not Taken"), [
    "A1-01 100>",
    "void_renewal",
  ]],
  ["nor does a cancelled one", withNext("110,", "110,Cancelled"), ["A1-01 100>"]],
  [
    "nor what is left of a written premium",
    [TERMS.replace("Premium", "Written Premium"), FIRST, `${NEXT}Cancelled`],
    ["A1-01 100>"],
  ],
  [
    "a live term wins over a quote",
    [TERMS, FIRST, NEXT.replace("110,", "120,Quote"), NEXT],
    LINKED,
  ],
  [
    "two quotes are not added",
    [TERMS, FIRST, `${NEXT}Quote`, NEXT.replace("110,", "120,Quote")],
    ["A1-01 100>", "several_quotes"],
  ],
  [
    "in the past, where lost policies show too",
    [
      TERMS,
      "B1,Bo,Home,2025-06-01,2026-06-01,5,Expired",
      "A1,Al,Home,2026-06-10,2027-06-10,6,Renewal",
    ],
    ["B1 5>", "A1 >6", "A1 6>"],
  ],
]);

testCases("terms of different lengths are compared over the same time", async (rows) => {
  const { renewals, totals } = listAll(await readTestBook(toCsv(...rows)), { days: 30 });
  assert.equal(totals.change_cents, renewals[0].change_cents);
  return [totals.change_cents, totals.change_percent, renewals[0].term_change];
}, [
  [
    "six to twelve",
    [
      "Policy,Effective,Expiry,Premium",
      "A1,2026-01-20,2026-07-20,900",
      "A1,2026-07-20,2027-07-20,1750",
    ],
    [-5000, -2.78, "6 months to 12 months"],
  ],
  ["twelve to six", [TERMS, FIRST, NEXT], [6000, 120, "12 months to 6 months"]],
  [
    "an odd length",
    [
      "Policy,Effective,Expiry,Premium",
      "A1,2026-05-08,2026-07-20,73",
      "A1,2026-07-20,2027-07-20,365",
    ],
    [0, 0, "73 days to 12 months"],
  ],
  [
    "181 days and 184 are alike",
    [
      "Policy,Effective,Expiry,Premium",
      "A1,2026-01-20,2026-07-20,100",
      "A1,2026-07-20,2027-01-20,110",
    ],
    [1000, 10, undefined],
  ],
  [
    "an inception date is no start",
    [
      "Policy,Effective,Expiry,Premium",
      "A1,2016-07-20,2026-07-20,100",
      "A1,2026-07-20,2027-07-20,110",
    ],
    [1000, 10, undefined],
  ],
  [
    "the term before shows the length",
    ["Policy,Expiry,Premium", "A1,2026-01-20,1", "A1,2026-07-20,2", "A1,2027-07-20,4"],
    [0, 0, "6 months to 12 months"],
  ],
  [
    "annualized premiums are scaled to each term",
    [TERMS.replace("Premium", "Annualized Premium"), FIRST, NEXT],
    [500, 10, "12 months to 6 months"],
  ],
  [
    "or compared as they are, with no lengths",
    ["Policy,Expiry,Annual Premium", "A1,2026-07-20,100", "A1,2027-01-20,110"],
    [1000, 10, undefined],
  ],
  [
    "a column gives the length",
    [
      "Policy,Policy Term,Expiry,Premium",
      "A1,6 Months,2026-07-20,900",
      "A1,Annual,2027-07-20,1750",
    ],
    [-5000, -2.78, "6 months to 12 months"],
  ],
  [
    "one row has both terms",
    [
      "Policy,Effective,Renewal Effective Date,Expiry,Premium,New Premium",
      "A1,2026-01-20,2026-07-20,2027-07-20,900,1750",
    ],
    [-5000, -2.78, "6 months to 12 months"],
  ],
]);

Deno.test("20,000 rows under one master policy number are all linked", async () => {
  const rows = Array.from({ length: 10_000 }, (_, index) => [
    `MP-100,Fictional Member ${index},Flood,2025-07-20,2026-07-20,100,`,
    `MP-100,Fictional Member ${index},Flood,2026-07-20,2027-07-20,110,`,
  ]);
  const book = await readTestBook(toCsv(TERMS, ...rows.flat()));
  const { matched, totals } = listAll(book, { limit: 0 });
  assert.deepEqual([matched, totals.compared, totals.change_percent], [10_000, 10_000, 10]);
});

testCases("a flat cancel whose expiration date was moved to its start", async (rows) => {
  const book = await readTestBook(toCsv(TERMS, ...rows));
  return listAll(book, { from_days: -30, status: "any" }).renewals.map((row) => row.standing)
    .sort();
}, [
  ["was never in force", ["A1,Al,Home,2026-06-25,2026-06-25,0,Cancelled"], ["never_in_force"]],
  [
    "and renewed nothing",
    [
      "A1,Al,Home,2025-06-25,2026-06-25,100,Renewed",
      "A1,Al,Home,2026-06-25,2026-06-25,0,Cancelled",
    ],
    ["expired", "never_in_force"],
  ],
  ["unlike a policy for one day", ["A1,Al,Event,2026-06-25,2026-06-25,50,Active"], ["expired"]],
  ["or a later cancellation", ["A1,Al,Home,2026-05-25,2026-06-25,9,Cancelled"], ["ended"]],
]);
