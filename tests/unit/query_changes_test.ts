// @ts-nocheck Tests are untyped.
/** What `changed` reports between two exports. */
import assert from "node:assert/strict";
import { countChanges } from "../../services.ts";
import { listAll, readTestBook, testCases } from "../support/in_process.ts";

const HEADER =
  "Policy,Customer,LOB,Effective Date,Expiration Date,Written Premium,Status,Cancellation Date";
/** In both exports, so that they cover the same dates. */
const FIRST = "Z1,Fictional Yew,Boat,2025-06-01,2026-06-01,50,Expired,";
const LAST = "Z2,Fictional Yew,Farm,2026-06-30,2027-06-30,50,Cancelled,2026-07-01";
const HOME = "H1-01,Fictional Ash,Home,2025-07-20,2026-07-20,1000,Active,";
const NEXT = "H1-02,Fictional Ash,Home,2026-07-20,2027-07-20,1100,Active,";
const PAST = "P1,Fictional Ash,Auto,2025-06-20,2026-06-20,700,Active,";
const CURRENT = "P1,Fictional Ash,Auto,2026-06-20,2027-06-20,770,Active,";

async function readExports([previousRows, rows]) {
  const readRows = (lines) => readTestBook([HEADER, FIRST, ...lines, LAST, ""].join("\n"));
  return { ...await readRows(rows), previous: await readRows(previousRows) };
}

const listChanged = (book, query) => listAll(book, { days: undefined, changed: true, ...query });

testCases("each difference between two exports is one change", async (exports) => {
  const { renewals } = listChanged(await readExports(exports));
  return renewals.map((row) => `${row.policy_id ?? row.customer_label} ${row.changes}`);
}, [
  ["the same rows in another order", [[HOME, PAST, CURRENT], [CURRENT, HOME, PAST]], []],
  ["a next term arrives", [[HOME], [HOME, NEXT]], ["H1-01 offer"]],
  ["a next term is withdrawn", [[HOME, NEXT], [HOME]], ["H1-01 offer"]],
  ["a next term's premium", [[HOME, NEXT], [HOME, NEXT.replace("1100", "1200")]], ["H1-01 offer"]],
  ["a renewal arrives after the expiry", [[PAST], [PAST, CURRENT]], ["P1 offer,standing"]],
  ["a renewal replaces its term", [[HOME], [NEXT.replace("Active", "Renewal")]], ["H1-02 offer"]],
  [
    "a renewal under a new number replaces its term",
    [[HOME], [NEXT.replace("Active", "Renewal").replace("H1-02", "N7")]],
    ["N7 offer"],
  ],
  ["an unmarked renewal replaces its term", [[HOME], [NEXT]], ["H1-02 premium,date"]],
  [
    "an endorsement is no offer on the term before",
    [[PAST, CURRENT], [PAST, CURRENT.replace("770", "800")]],
    ["P1 premium"],
  ],
  ["a past term leaves the report", [[PAST, CURRENT], [CURRENT]], []],
  ["a past term enters the report", [[CURRENT], [PAST, CURRENT]], []],
  [
    "a cancellation",
    [[HOME], [HOME.replace("Active,", "Cancelled,2026-06-28")]],
    ["H1-01 standing"],
  ],
  [
    "a pending cancellation",
    [[HOME], [HOME.replace("Active,", "Pending Cancel,2026-07-10")]],
    ["H1-01 date"],
  ],
  [
    "a notice with no date",
    [[HOME], [HOME.replace("Active", "Pending Cancel")]],
    ["H1-01 standing"],
  ],
  ["a new expiry", [[HOME], [HOME.replace("2026-07-20", "2026-08-20")]], ["H1-01 date"]],
  ["a flat cancel arrives", [[], [HOME.replace("Active,", "Cancelled,2025-07-20")]], []],
  ["a quote arrives", [[], [HOME.replace("Active", "Quote")]], ["H1-01 added"]],
  ["a quote is bound", [[HOME.replace("Active", "Quote")], [HOME]], ["H1-01 standing"]],
  [
    "a flat cancel with nothing written, beside a rewrite",
    [
      [HOME],
      [
        HOME,
        NEXT.replace("H1-02", "N7").replace("1100,Active", "0,Cancelled"),
        NEXT.replace("H1-02", "R9"),
      ],
    ],
    ["H1-01 offer"],
  ],
  [
    "a rewrite replaces a renewal under a new number",
    [
      [HOME, NEXT.replace("H1-02", "N7")],
      [
        HOME,
        NEXT.replace("H1-02", "N7").replace("Active,", "Cancelled,2026-06-29"),
        NEXT.replace("H1-02", "R9").replace("1100", "1050"),
      ],
    ],
    ["H1-01 offer"],
  ],
  ["a new policy with two terms", [[], [PAST, CURRENT]], ["P1 added"]],
  ["a removed policy with two terms", [[HOME, NEXT], []], ["H1-01 removed"]],
  ["a policy that left the date range", [[PAST.replace("2026-06-20", "2026-05-20")], []], []],
  [
    "a name or number in another spelling",
    [[HOME], [HOME.replace("H1-01,Fictional Ash", 'h1 01,"ASH, FICTIONAL JO"')]],
    [],
  ],
  ["an edited name", [[HOME], [HOME.replace("Ash", "Elm")]], []],
  [
    "an edited name on two terms",
    [[HOME, NEXT], [HOME, NEXT].map((row) => row.replace("Ash", "Elm"))],
    [],
  ],
  [
    "an edited name and premium",
    [[HOME], [HOME.replace("Ash", "Elm").replace("1000", "900")]],
    ["H1-01 premium"],
  ],
  [
    "one number under another customer and line",
    [[HOME], [HOME.replace("Ash,Home", "Elm,Boat")]],
    ["H1-01 added", "H1-01 removed"],
  ],
  [
    "another member under a master number",
    [[HOME, HOME.replace("Ash", "Oak")], [HOME, HOME.replace("Ash", "Elm")]],
    ["H1-01 added", "H1-01 removed"],
  ],
  [
    "another suffix on the same date",
    [[HOME], [HOME.replace("-01", "-02")]],
    ["H1-01 removed", "H1-02 added"],
  ],
  ["a binder gets its number", [[HOME.replace("H1-01", "TBD")], [HOME]], []],
  [
    "no policy number",
    [[HOME.slice(5)], [HOME.slice(5).replace("1000", "900")]],
    ["Fictional Ash premium"],
  ],
]);

Deno.test("a changed row gives the values that were replaced", async () => {
  const book = await readExports([
    [HOME, NEXT],
    ["H1-01,Fictional Ash,Home,2025-07-20,2026-08-20,900,Non-Renewal,"],
  ]);
  assert.deepEqual(listChanged(book).renewals[0].before, {
    proposed_premium_cents: 110_000,
    current_premium_cents: 100_000,
    standing: "in_force",
    renewal_date: "2026-07-20",
  });
});

Deno.test("a removed policy keeps its offer and its customer, and is in no other list", async () => {
  const book = await readExports([[HOME, NEXT, CURRENT], [CURRENT.replace("770", "800")]]);
  const { renewals: [removed] } = listChanged(book);
  assert.deepEqual(
    [removed.proposed_premium_cents, removed.next_policy_id, removed.source_row],
    [110_000, "H1-02", 3],
  );
  const { accounts } = listChanged(book, { per: "account" });
  assert.deepEqual(accounts.map((row) => [row.policies, row.policies_in_force]), [[2, 1]]);
  assert.equal(listAll(book, { match: "H1", status: "any" }).matched, 0);
  assert.deepEqual(countChanges(book, "2026-07-01"), {
    added: 0,
    removed: 1,
    offer: 0,
    premium: 1,
    standing: 0,
    date: 0,
  });
});

Deno.test("a policy that left the date range before its expiry is reported in a note", async () => {
  const { matched, notes } = listChanged(await readExports([[NEXT], []]));
  assert.equal(matched, 0);
  assert.match(notes[0], /only in the previous export.* not counted as removed: H1-02\.$/);
});

Deno.test("an unreadable previous export fails only the queries that need it", async () => {
  const book = { ...await readExports([[], [HOME]]), previous: new Error("Cannot read last.csv") };
  assert(listAll(book).fields.includes("changes"));
  assert.throws(() => listChanged(book), /Cannot read last\.csv/);
  assert(!listAll({ ...book, previous: undefined }).fields.includes("changes"));
});
