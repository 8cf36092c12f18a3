// @ts-nocheck Tests are untyped.
/** Refs select exactly one group or account, in this export and the next. */
import assert from "node:assert/strict";
import { listAll, readTestBook, testCases } from "../support/in_process.ts";

const ROWS = {
  A1: "101,Fictional Smith,Travelers,2026-07-10",
  A2: "101,Fictional Smith,TRAVELERS,2026-09-10",
  B1: "102,Fictional Smith,Travelers Casualty,2026-07-11",
  C1: "103,Fictional Smith Plumbing,,2026-07-12",
  C2: "103,Fictional Smith Plumbing,Coastal,2026-08-12",
  D1: "104,,Coastal,2026-07-13",
  E1: ",,Coastal,2026-07-14",
  F1: ",,Coastal,2026-07-15",
};

/** `rows` has the other cells by policy number. An undefined row is omitted. */
function readRows(rows) {
  const lines = Object.entries(rows).filter(([, row]) => row).map((cells) => `${cells},100\n`);
  return readTestBook(
    `Policy,Customer ID,Customer,Carrier,Expiration Date,Premium\n${lines.join("")}`,
  );
}

function listNumbers(book, refs) {
  return listAll(book, { refs }).renewals.map((row) => row.policy_id).join(" ");
}

const book = await readRows(ROWS);
const listRefs = (query, source = book) => {
  const { groups, accounts } = listAll(source, query);
  return (groups ?? accounts).map(({ ref }) => ref);
};
const [smith, otherSmith, plumbing, unnamed] = listRefs({ per: "account" });

testCases(
  "each ref selects its own policies",
  (query) => listRefs(query).map((ref) => listNumbers(book, [ref])),
  [
    ["accounts", { per: "account" }, ["A1 A2", "B1", "C1 C2", "D1", "E1", "F1"]],
    ["customers", { group_by: "customer" }, ["E1 F1", "A1 A2", "C1 C2", "D1", "B1"]],
    ["carriers", { group_by: "carrier" }, ["D1 E1 F1 C2", "A1 A2", "C1", "B1"]],
    ["months", { group_by: "month" }, ["A1 B1 C1 D1 E1 F1", "C2", "A2"]],
    ["standings", { group_by: "standing" }, ["A1 B1 C1 D1 E1 F1 C2 A2"]],
  ],
);

Deno.test("refs of one kind combine with OR, and kinds with AND", () => {
  assert.equal(listNumbers(book, [smith, plumbing]), "A1 C1 C2 A2");
  assert.equal(listNumbers(book, [smith, plumbing, "month:2026-07"]), "A1 C1");
  assert.equal(listNumbers(book, ["month:2031-01"]), "");
});

testCases("a ref selects the same account in a new export, or none", async ([ref, rows]) => {
  const nextBook = await readRows({ G1: "100,Fictional Ash,Acme,2026-07-05", ...ROWS, ...rows });
  try {
    return listNumbers(nextBook, [ref]);
  } catch (error) {
    assert.match(error.message, /no group or account in this book/);
    return "error";
  }
}, [
  ["a namesake", [otherSmith, {}], "B1"],
  ["an account with no name", [unnamed, {}], "D1"],
  ["a new policy", [smith, { A3: "101,Fictional Smith,Acme,2026-12-01" }], "A1 A2 A3"],
  ["a policy is gone", [plumbing, { C2: undefined }], "C1"],
  [
    "a namesake arrives",
    [plumbing, { H1: "105,Fictional Smith Plumbing,Acme,2026-12-01" }],
    "C1 C2",
  ],
  ["the other namesake is gone", [otherSmith, { A1: undefined, A2: undefined }], "B1"],
  ["only the other namesake is left", [otherSmith, { B1: undefined }], "error"],
  ["a carrier", [listRefs({ group_by: "carrier" })[1], { A1: undefined }], "A2"],
]);

testCases("a ref that only a name matches is reported in a note", async (rows) => {
  const { notes } = listAll(await readRows({ ...ROWS, ...rows }), { refs: [plumbing] });
  return notes.some((note) => note.endsWith('of the same name: "Fictional Smith Plumbing".'));
}, [
  ["the same export", {}, false],
  ["an earlier policy is gone", { C1: undefined }, false],
  ["a namesake replaces the customer", {
    C1: undefined,
    C2: undefined,
    H1: "105,Fictional Smith Plumbing,Acme,2026-12-01",
  }, true],
]);

Deno.test("a ref does not depend on customer ids", async () => {
  const renumbered = Object.entries(ROWS).map(([number, row]) => [number, row.replace(/^1/, "98")]);
  const otherBook = await readRows(Object.fromEntries(renumbered));
  for (const query of [{ per: "account" }, { group_by: "customer" }]) {
    assert.deepEqual(listRefs(query, otherBook), listRefs(query));
  }
});

Deno.test("namesakes with no policy numbers and one date have different refs", async () => {
  const twins = await readTestBook(
    "Customer ID,Customer,Expiration Date,Premium\n" +
      "1,Fictional Ash,2026-07-10,100\n2,Fictional Ash,2026-07-10,200\n",
  );
  const premiums = listRefs({ per: "account" }, twins)
    .map((ref) => listAll(twins, { refs: [ref] }).totals.current_premium_cents);
  assert.deepEqual(premiums, [10_000, 20_000]);
});

Deno.test("an unknown ref is an error", () => {
  const refs = ["Travelers", "carrier:Travelers", "producer:blank", "month:2026-13", "standing:x"];
  for (const ref of [...refs, "account:", "account:blank", `${smith}9`, "constructor:1"]) {
    assert.throws(() => listNumbers(book, [ref]), /no group or account/, ref);
  }
});
