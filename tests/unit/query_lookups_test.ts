// @ts-nocheck Tests are untyped.
/** Queries about one customer or policy, about accounts, and about retention. */
import assert from "node:assert/strict";
import { listAll, readTestBook, testCases } from "../support/in_process.ts";

const book = await readTestBook(
  `Policy,Customer,LOB,Carrier,Effective Date,Expiration Date,Premium,Status
PA1-01,Fictional Ash,Auto,Mutual,2025-12-17,2026-06-17,500,Renewed
PA1-02,Fictional Ash,Auto,Mutual,2026-06-17,2027-06-17,1190,Active
HO2-01,Fictional Ash,Home,Mutual,2025-07-20,2026-07-20,1000,Active
HO2-02,Fictional Ash,Home,Mutual,2026-07-20,2027-07-20,1100,Active
BO3,Fictional Ash,Boat,Mutual,2025-06-10,2026-06-10,300,Expired
GL4,Fictional Birch,Liability,Mutual,2025-06-20,2026-06-20,2000,Rewritten
GL9,Fictional Birch,Liability,Coastal,2026-06-20,2027-06-20,1800,Active
WC5,Fictional Cedar,Workers Comp,Mutual,2025-09-01,2026-09-01,,Pending Cancel
UM6,Fictional Dune,Umbrella,Mutual,2025-06-25,2026-06-25,900,Void
`,
);
const lookUp = (query) => listAll(book, { days: undefined, ...query });

testCases(
  "with no window, a search gives each policy's current term, or else its latest",
  (query) => lookUp(query).renewals.map((row) => row.policy_id),
  [
    ["a customer, in any status", { customer: "ash" }, ["BO3", "HO2-01", "PA1-02"]],
    ["a customer's active policies", { customer: "dune", status: "active" }, []],
    ["the next term's number", { match: "ho2-02" }, ["HO2-01"]],
    ["the last term's number", { match: "GL4" }, ["GL9"]],
    ["a status", { match: "pending cancel" }, ["WC5"]],
    ["punctuation around words", { match: '"Birch,Fictional" & (GL9).' }, ["GL9"]],
    ["another filter alone keeps the 30 days", { carrier: "mutual" }, ["HO2-01"]],
  ],
);

const spelled = await readTestBook(`Policy,Customer,Expiration Date
HO4205502,Fictional Smith & Sons,2026-07-10
PA-42066-02,Fictional Joe's Diner,2026-07-11
412877,FICTIONAL OMALLEY,2026-07-12
GL 123 456,Fictional A. B. C. Sand,2026-07-13
`);

testCases(
  "a search ignores how a number or a name is punctuated",
  (query) => listAll(spelled, query).renewals.map((row) => row.policy_id),
  [
    ["dashes in the query", { match: "HO-42055-02" }, ["HO4205502"]],
    ["dashes in the book", { match: "pa4206602" }, ["PA-42066-02"]],
    ["spaces in the book", { match: "GL123456" }, ["GL 123 456"]],
    ["leading zeros", { match: "00412877" }, ["412877"]],
    ["not the zeros of a short number", { match: "002" }, []],
    ["not another number", { match: "HO-42055-03" }, []],
    ["and for &", { customer: "Smith and Sons" }, ["HO4205502"]],
    ["and for &, in match", { match: "Smith and Sons" }, ["HO4205502"]],
    ["and alone is searched for", { match: "and" }, ["GL 123 456"]],
    ["an apostrophe in the book", { customer: "Joes Diner" }, ["PA-42066-02"]],
    ["the word before it", { customer: "Joe" }, ["PA-42066-02"]],
    ["an apostrophe in the query", { customer: "O\u2019Malley" }, ["412877"]],
    ["periods", { customer: "ABC" }, ["GL 123 456"]],
    ["initials", { match: "A.B.C. Sand" }, ["GL 123 456"]],
    ["not a part of a word", { customer: "Malley" }, []],
  ],
);

const renamed = await readTestBook(
  `Policy,Customer ID,Customer,Effective Date,Expiration Date,Premium
A1,1,Fictional Ash,2025-06-20,2026-06-20,100
A1,1,Fictional Elm,2026-06-20,2027-06-20,110
B1,2,Fictional Oak,2025-07-20,2026-07-20,200
B1,2,Fictional Yew,2026-07-20,2027-07-20,210
`,
);

testCases(
  "a name that changed at renewal still finds the policy",
  (query) =>
    listAll(renamed, { days: undefined, ...query }).renewals.map((row) => row.customer_label),
  [
    ["the last term's name", { customer: "ash" }, ["Fictional Elm"]],
    ["a part of it", { match: "as" }, ["Fictional Elm"]],
    ["the next term's name", { customer: "yew", days: 30 }, ["Fictional Oak"]],
    ["a window has the last term itself", { customer: "ash", from_days: -30, days: 365 }, [
      "Fictional Ash",
    ]],
    ["not words from two names", { customer: "ash elm" }, []],
  ],
);

Deno.test("a lookup has no window, and its query asks for the same again", () => {
  const result = lookUp({ customer: "ash" });
  assert.deepEqual(
    [result.window_start, result.window_end, result.window_days],
    [undefined, undefined, undefined],
  );
  assert.deepEqual(lookUp(result.query), result);
});

Deno.test("last term's premium is scaled to the current term's length", () => {
  assert.equal(lookUp({ match: "PA1-02" }).renewals[0].previous_premium_cents, 100_000);
});

Deno.test("an account counts each policy once, and gives the base of its change", () => {
  const { accounts: [account] } = listAll(book, {
    from_days: -60,
    customer: "ash",
    per: "account",
  });
  assert.deepEqual(
    [account.policies, account.policies_in_force, account.current_premium_cents],
    [3, 2, 249_000],
  );
  assert.deepEqual([account.base_premium_cents, account.change_percent], [100_000, 10]);
  const { renewals } = listAll(book, { from_days: -60, refs: [account.ref] });
  assert.deepEqual(renewals.map((row) => row.policy_id), ["BO3", "HO2-01", "PA1-02"]);
});

Deno.test("a renewal that was never in force does not replace its term in an account", async () => {
  const voided = await readTestBook(`Policy,Customer,Effective Date,Expiration Date,Premium,Status
A1,Fictional Ash,2025-06-20,2026-06-20,100,Expired
A1,Fictional Ash,2026-06-20,2027-06-20,150,Not Taken
`);
  const { accounts } = listAll(voided, { from_days: -30, status: "any", per: "account" });
  assert.deepEqual(accounts.map((row) => [row.policies, row.current_premium_cents]), [[1, 10_000]]);
});

Deno.test("an account with no known premium has none, not 0", () => {
  const { accounts: [account] } = lookUp({ customer: "cedar", per: "account" });
  for (const name of ["current_premium", "base_premium", "proposed_premium", "change"]) {
    assert.equal(account[`${name}_cents`], undefined, name);
  }
});

testCases(
  "retention counts a rewrite at expiry as retained, and a void term on neither side",
  (query) => listAll(book, { from_days: -30, status: "any", ...query }).totals.retention,
  [
    ["a past month", { days: 0 }, { retained: 2, lost: 1, percent: 66.67, premium_percent: 89.29 }],
    [
      "future terms are on neither side",
      {},
      { retained: 2, lost: 1, percent: 66.67, premium_percent: 89.29 },
    ],
    ["only active policies", { status: "active" }, undefined],
    ["no past date", { from_days: 0 }, undefined],
    ["accounts that omit renewed terms", { per: "account" }, undefined],
  ],
);

Deno.test("retention by premium is absent if a renewal replaced its term", async () => {
  const replaced = await readTestBook(`Policy,Effective Date,Expiration Date,Premium,Status
A1,2025-06-01,2026-06-01,100,Expired
B1,2026-06-10,2027-06-10,100,Renewal
`);
  const { retention } = listAll(replaced, { from_days: -30, days: 0, status: "any" }).totals;
  assert.deepEqual(retention, { retained: 1, lost: 1, percent: 50, premium_percent: undefined });
});
