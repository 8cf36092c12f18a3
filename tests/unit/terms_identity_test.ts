// @ts-nocheck Tests are untyped.
/** When two records have the same customer, and the same policy. */
import * as fc from "fast-check";
import assert from "node:assert/strict";
import { hashNames } from "../../book/policies/candidate_groups.ts";
import { areNamesCompatible, getNameKey } from "../../book/policies/identity.ts";
import { createStringPool } from "../../book/text_column.ts";
import { listAll, readTestBook, testCases } from "../support/in_process.ts";
import { summarizeTerms, toCsv } from "../support/term_summary.ts";

testCases(
  "names are compatible when the words of one are among the other's",
  ([a, b]) => areNamesCompatible(a, b),
  [
    ["a household", ["ALDER, ADA", "Ada & Ben Alder"], true],
    ["and for an ampersand", ["Ada and Ben Alder", "Ada & Ben Alder"], true],
    ["accents and punctuation", ["O'Díaz, J.R.", "jr odiaz"], true],
    ["not two first names", ["Ada Alder", "Ben Alder"], false],
    ["not part of a word", ["Ann Lee", "Anna Lee"], false],
  ],
);

Deno.test("names have one hash exactly when they have one key", () => {
  const parts = [
    "Al",
    "AL",
    "ál",
    "Bo",
    "and",
    "&",
    " ",
    ", ",
    ".",
    "'",
    "’",
    "-",
    "_",
    "7",
    "ß",
    "ss",
    "港",
  ];
  const name = fc.array(fc.constantFrom(...parts), { maxLength: 5 }).map((list) => list.join(""));
  fc.assert(
    fc.property(name, name, (a, b) => {
      const { first, second } = hashNames(createStringPool(`${a}\n${b}\n`, 2));
      const isSameKey = getNameKey(a) === getNameKey(b);
      assert.deepEqual([first[0] === first[1], second[0] === second[1]], [isSameKey, isSameKey]);
    }),
    { seed: 1, numRuns: 5000 },
  );
});

const HEADER = "Policy,Customer ID,Customer,Expiry,Premium";
const OTHER_HEADER = "Policy,Client ID,Client,Expiry,Premium";

testCases("accounts", async (files) => {
  let number = 0;
  const book = await readTestBook(
    files.map(([header, ...customers]) =>
      toCsv(header, ...customers.map((customer) => `P${++number},${customer},2026-07-20,5`))
    ),
  );
  return listAll(book, { per: "account" }).matched;
}, [
  ["one id under two names", [[HEADER, "7,Al Ames", "7,Bo Birch"]], 1],
  ["two ids under one name", [[HEADER, "7,Al Ames", "8,Al Ames"]], 2],
  ["ids in another case", [[HEADER, "a7,Al", "A7,Bo"]], 2],
  ["one name in two forms", [[HEADER, ",Al Amés", ',"AMES, AL"']], 1],
  ["names that are only compatible", [[HEADER, ",Smith", ",Smith Plumbing"]], 2],
  ["no id joins the only id of its name", [[HEADER, "7,Al Ames", ",al ames"]], 1],
  ["but neither of two", [[HEADER, "7,Al Ames", "8,Al Ames", ",Al Ames"]], 3],
  ["an id in two parts of a report", [[HEADER, "7,Al Ames"], [HEADER, "7,Al & Bo Ames"]], 1],
  ["not with another name", [[HEADER, "7,Al Ames"], [HEADER, "7,Bo Birch"]], 2],
  ["not in another report", [[HEADER, "7,Al Ames"], [OTHER_HEADER, "7,Al & Bo Ames"]], 2],
  ["one name in two reports", [[HEADER, "7,Al Ames"], [OTHER_HEADER, "99,Al Ames"]], 1],
  ...["N/A", "TBD", "unknown", "-", "0", "000-000"].map((
    id,
  ) => [`${id} is no id`, [[HEADER, `${id},Al`, `${id},Bo`]], 2]),
  ...["10", "ALDER", "顧客"].map((id) => [`${id} is an id`, [[HEADER, `${id},Al`, `${id},Bo`]], 1]),
]);

const AL = "A1-01,7,Al Ames,2026-07-20,100";

testCases(
  "one policy number is one policy only for one customer",
  (rows) => summarizeTerms(toCsv(HEADER, ...rows)),
  [
    ["one id, whatever the name", [AL, "A1-01,7,Bo Birch,2027-01-20,110"], ["A1-01 100>110"]],
    ["not two ids", [AL, "A1-01,8,Al Ames,2027-01-20,110"], ["A1-01 100>", "A1-01 110>"]],
    [
      "not ids with their parts reversed",
      ["A1,1-12,Al,2026-07-20,5", "A1,12-1,Al,2026-07-20,5"],
      ["A1 5>", "A1 5>"],
    ],
    ["a row with no customer", [AL, "A1-01,,,2027-01-20,110"], ["A1-01 100>110"]],
    [
      "not another name with no id",
      [AL, "A1-01,,Bo Ames,2026-07-20,100"],
      ["A1-01 100>", "A1-01 100>"],
    ],
    [
      "not compatible names under a master number",
      ["M1,,Ann Lee,2026-07-20,1", "M1,,Mary Ann Lee,2026-07-20,2", "M1,,Bo,2026-07-20,3"],
      ["M1 1>", "M1 2>", "M1 3>"],
    ],
  ],
);

testCases(
  "with no customer, the carrier tells policies apart",
  (carriers) =>
    summarizeTerms(
      toCsv(
        "Policy,Carrier,Expiry,Premium",
        `A1,${carriers[0]},2026-07-20,10`,
        `A1,${carriers[1]},2027-01-20,11`,
      ),
    ),
  [
    ["one carrier", ["Mutual", "MUTUAL"], ["A1 10>11"]],
    ["a blank one", ["Mutual", ""], ["A1 10>11"]],
    ["two", ["Mutual", "Mutual Casualty"], ["A1 10>", "A1 11>"]],
  ],
);
