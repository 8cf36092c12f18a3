// @ts-nocheck Tests are untyped.
/** What an answer says about itself: notes for people, hints for models, and refusals. */
import assert from "node:assert/strict";
import { bookFromCsv } from "../../book/mod.ts";
import { RenewalQuery } from "../../schemas.ts";
import { listRenewals } from "../../services.ts";
import { createTempDirectory, registerIntegrationTest, serveBook } from "../support/harness.ts";

const AGENCY = `Policy,Customer,LOB,Carrier,Status,Expiration Date,Premium,Renewal Premium
A0,Fictional Alder,Boat,Mutual,Active,2026-05-01,100,110
A1,Fictional Alder,Home,Auto-Owners,Active,2026-07-10,1000,1000
A2,Fictional Alder,Auto,Mutual,Active,2026-07-11,100,120
B1,Fictional Birch,Auto,Mutual,Active,2026-07-12,200,
C1,Fictional Cedar,Home,Mutual,Cancelled,2026-08-10,300,
D1,Fictional Dune,Home,Mutual,Non-Renewal,2026-09-10,400,
E1,Fictional Elm,Home,Mutual,Active,2026-10-10,,500
F1,,Home,Mutual,Active,2026-11-10,600,600
G1,Fictional Gorse,Home,Mutual,Active,2026-12-31,700,700
`;
const LAPSED = AGENCY.replace("2026-05-01", "2026-06-20");
const BARE = "Policy,Customer,Expiration Date,Premium\nA1,Fictional Alder,2026-07-31,100\n";
const UNREAD =
  "Policy,Party,Expiration Date,Premium,Next Year\nA1,Fictional Alder,2026-07-31,100,110\n";
const TERMS = `Policy,Customer,Effective Date,Expiration Date,Premium
A1,Fictional Alder,2026-01-20,2026-07-20,900
A1,Fictional Alder,2026-07-20,2027-07-20,1750
B1,Fictional Birch,2026-01-25,2026-07-25,500
B1,Fictional Birch,2026-07-25,2027-01-25,550
C1,Fictional Cedar,2026-02-01,2027-02-01,300
`;

const HEADER = "Policy,Customer,Customer ID,LOB,Department,Carrier,Status,Effective Date," +
  "Expiration Date,Cancellation Date,Premium,Renewal Premium";
const OFFICE = `${HEADER}
A1,Fictional Ash,1,Commercial Auto,Commercial,Mutual,Active,2025-07-10,2026-07-10,,100,110
A2,Fictional Ash,1,Workers Comp,Commercial,Mutual Casualty,Active,2025-07-11,2026-07-11,,100,110
B1,Fictional Ash,2,Home,Personal,Coastal,Active,2025-08-12,2026-08-12,,100,110
C1,Fictional Cedar,3,Home,Personal,Coastal,Renewed,2025-05-01,2026-05-01,,100,110
D1,Fictional Dune,4,Home,Personal,Coastal,Active,2025-12-31,2026-12-31,,100,110
`;
const addRow = (row) => `${OFFICE}E1,Fictional Elm,5,Home,Personal,Coastal,${row},100,110\n`;
const MAY = { from_date: "2026-05-01", to_date: "2026-05-31" };

async function queryCsv(csv, query) {
  const window = query.to_date ? {} : { days: 30 };
  const book = await bookFromCsv(csv);
  return listRenewals(book, RenewalQuery.parse({ ...window, ...query }), "2026-07-01");
}

const RETENTION_HINT = /^For retention, pass status "any"\.$/;
const getMonthWindow = (month) => ({ from_date: `${month}-01`, to_date: `${month}-28` });

// The book, the query, and then all of its notes and all of its hints.
const CASES = {
  "a clean answer": [AGENCY, {}, [], []],
  "a page": [AGENCY, { limit: 1 }, [], [/rows 1 to 1 of 3\..* offset 1/]],
  "totals only": [AGENCY, { limit: 0 }, [], [/^For rows as well as totals, leave out limit/]],
  "past the end": [AGENCY, { offset: 9 }, [], [/past the 3 that match/]],
  "a cancelled policy": [
    AGENCY,
    getMonthWindow("2026-08"),
    [/1 policy is excluded as cancelled/],
    [/"inactive"/],
  ],
  "a cancelled policy that was not asked about": [AGENCY, { days: 45, customer: "alder" }, [], []],
  "a cancelled policy that a filter excludes anyway": [
    AGENCY,
    { days: 45, offer: "received" },
    [],
    [],
  ],
  "an unreadable cell of a policy that its status excludes": [
    AGENCY.replace("Active,2026-07-10,1000,1000", "Cancelled,2026-07-10,1000,oops"),
    {},
    [
      /renewal premium, which is unreadable: A1 \(Fictional Alder, row 3\)/,
      /1 policy is excluded as cancelled/,
    ],
    [/"inactive"/],
  ],
  "a non-renewal, whatever the offer": [
    AGENCY,
    { ...getMonthWindow("2026-09"), offer: "received" },
    [/1 policy is excluded as not renewing.* D1 \(Fictional Dune, row 7\) on 2026-09-10/],
    [/"not_renewing"/],
  ],
  "a list of non-renewals": [AGENCY, { days: 90, status: "not_renewing" }, [], []],
  "a list of inactive policies": [AGENCY, { days: 90, status: "inactive" }, [/expiry dates/], []],
  "a threshold": [
    AGENCY,
    { min_change_percent: 15 },
    [/^1 policy is excluded because its change is below 15%\.$/, /1 policy .* change is unknown/],
    [],
  ],
  "a threshold on accounts": [
    AGENCY,
    { min_change_percent: 15, per: "account" },
    [/1 account is excluded because its change/, /1 account .* change is unknown/],
    [],
  ],
  "thresholds that a host filled with 0": [
    AGENCY,
    { min_change_percent: 0, max_change_percent: 0, min_change_cents: 0 },
    [/1 policy is excluded because its change/, /1 policy .* change is unknown/],
    [/leave out min_change_percent, max_change_percent and min_change_cents/],
  ],
  "a threshold before a grouping by customer": [
    AGENCY,
    { min_change_percent: 15, group_by: "customer", offer: "received" },
    [/1 policy is excluded because its change/, /only the policies that passed/],
    [/per "account"/],
  ],
  "a word in two fields": [
    AGENCY,
    { match: "auto" },
    [/"auto" in several fields: line of business and carrier/],
    [/line_of_business/],
  ],
  "a word whose other field is not among the matches": [AGENCY, { match: "auto birch" }, [], []],
  "a carrier that does not exist": [
    AGENCY,
    { carrier: "Mutua" },
    [/No carrier .* "Mutua"\. It has "Mutual" and "Auto-Owners"\.$/],
    [],
  ],
  "a customer who does not exist": [
    AGENCY,
    { customer: "Ald" },
    [/^No customer in the book has the words "Ald"\.$/],
    [/pass match/],
  ],
  "a customer outside the window": [
    AGENCY,
    { customer: "gorse" },
    [/Outside this window, the words match 1 policy/],
    [/from_date "2026-12-31" and to_date "2026-12-31"/],
  ],
  "a match that the offer filter excludes": [
    AGENCY,
    { match: "birch", offer: "received" },
    [/1 policy is excluded for having no offer yet/],
    [],
  ],
  "a match that the status excludes": [
    AGENCY,
    { match: "birch", status: "inactive" },
    [/1 policy is excluded for having another status/],
    [/status "any"/],
  ],
  "a blank premium": [
    AGENCY,
    getMonthWindow("2026-10"),
    [/lack the current premium of 1 policy/],
    [],
  ],
  "a blank name": [
    AGENCY,
    { ...getMonthWindow("2026-11"), per: "account" },
    [/account of its own/],
    [],
  ],
  "past the book's end": [AGENCY, getMonthWindow("2027-01"), [/last date, 2026-12-31/], []],
  "before its start": [
    AGENCY,
    getMonthWindow("2026-04"),
    [/first date, 2026-05-01/],
    [RETENTION_HINT],
  ],
  "a recent expiry": [
    LAPSED,
    {},
    [/1 policy expired in the last 30 days .*: A0 \(Fictional Alder, row 2\) on 2026-06-20\.$/],
    [/from_days -30/],
  ],
  "a recent expiry of another customer": [LAPSED, { customer: "birch" }, [], []],
  "a recent expiry in the window": [LAPSED, { from_days: -11 }, [], [RETENTION_HINT]],
  "a recent expiry, asked about another month": [LAPSED, getMonthWindow("2026-12"), [], []],
  "a recent cancellation": [LAPSED.replace("Active", "Cancelled"), {}, [], []],
  "retention in a book that shows no renewal": [
    LAPSED,
    { from_days: -11, group_by: "standing" },
    [/may have renewed/],
    [],
  ],
  "no offers": [BARE, {}, [/^The book has no renewal premium column/], []],
  "offers that may be unread": [
    UNREAD.replace("Party", "Customer"),
    {},
    [
      /^No column was recognised as the renewal premium/,
      /"Next Year".*--column "proposed_premium=/,
    ],
    [],
  ],
  "a search of fields that the book lacks": [
    BARE,
    { match: "mutual" },
    [/no line of business, department, carrier, producer, account manager or status column/],
    [],
  ],
  "a change of term": [TERMS, {}, [/For 1 policy the next term has another length/], []],
  "a next term that is not listed yet": [
    TERMS,
    getMonthWindow("2027-01"),
    [/1 next term that ends in this window is excluded/],
    [/start the window at the as-of date/],
  ],
  "a next term whose current term is in the window": [
    TERMS,
    { from_date: "2026-07-21", to_date: "2027-01-31" },
    [/^1 policy with a six-month .* will renew again in this window/],
    [],
  ],
  "a book that only its next terms make long": [
    TERMS,
    { days: 365, customer: "birch" },
    [/will renew again/, /last date, 2027-02-01/],
    [],
  ],
  "an expiry comes before a non-renewal, and both before the rest": [
    LAPSED,
    { days: 90 },
    [/expired .* A0/, /not renewing.* D1/, /excluded as cancelled/],
    [/from_days/, /"not_renewing"/, /"inactive"/],
  ],
  "a non-renewal of months ago needs no carrier": [
    addRow("Non-Renewal,2025-05-10,2026-05-10,"),
    MAY,
    [/1 policy is excluded as cancelled, otherwise ended/],
    [/"inactive"/, RETENTION_HINT],
  ],
  "a future term of unknown origin": [
    addRow("Active,2026-07-20,2027-07-20,"),
    {},
    [/nothing says whether it is a renewal or new: E1 \(Fictional Elm, row 7\) on 2026-07-20/],
    [],
  ],
  "a term of unknown origin that starts after the window": [
    addRow("Active,2026-09-20,2027-09-20,"),
    {},
    [],
    [],
  ],
  "a term of unknown origin that has started": [
    addRow("Active,2026-06-30,2027-06-30,"),
    {},
    [],
    [],
  ],
  "a term of unknown origin of another customer": [
    addRow("Active,2026-07-20,2027-07-20,"),
    { customer: "ash" },
    [],
    [],
  ],
  "a future term that is new business": [addRow("New Business,2026-07-20,2027-07-20,"), {}, [], []],
  "a renewal that replaced its term": [
    addRow("Renewal,2026-07-20,2027-07-20,"),
    {},
    [/^For 1 policy the report shows only the renewal/],
    [],
  ],
  "commercial as a line": [
    OFFICE,
    { line_of_business: "Commercial" },
    [/^"Commercial" matched only .*: "Commercial Auto"\./],
    [/pass department/],
  ],
  "commercial as a department": [OFFICE, { department: "commercial" }, [], []],
  "a filter that matches several values": [
    OFFICE,
    { carrier: "mutual" },
    [/more than one carrier: "Mutual" and "Mutual Casualty"\.$/],
    [/group_by "carrier".* refs/],
  ],
  "a filter that matches one value": [OFFICE, { carrier: "casualty" }, [], []],
  "namesakes in a search": [
    OFFICE,
    { days: 60, customer: "ash" },
    [/Different customers .* same name: "Fictional Ash"\.$/],
    [/refs/],
  ],
  "namesakes among accounts": [OFFICE, { days: 60, per: "account" }, [/same name/], [/refs/]],
  "namesakes in a list of policies": [OFFICE, { days: 60 }, [], []],
  "a namesake outside the list": [OFFICE, { customer: "ash" }, [], []],
  "a lookup with no window": [LAPSED, { days: undefined, customer: "alder" }, [], []],
  "retention in a book that shows no loss": [
    OFFICE,
    { ...MAY, status: "any" },
    [/no lost policy at all/],
    [],
  ],
  "retention in a book that shows both outcomes": [
    addRow("Expired,2025-04-10,2026-04-10,"),
    { ...MAY, status: "any" },
    [],
    [],
  ],
  "an inactive list, where the book has cancellation dates": [
    addRow("Cancelled,2025-07-20,2026-07-20,2026-05-05"),
    { status: "inactive" },
    [/expiry dates/],
    [/date_field "cancellation"/],
  ],
  "a list of cancellations": [
    addRow("Cancelled,2025-07-20,2026-07-20,2026-05-05"),
    { ...MAY, date_field: "cancellation" },
    [],
    [],
  ],
  "a cancellation with no date": [
    `${
      addRow("Cancelled,2025-07-20,2026-07-20,2026-05-05")
    }F1,Fictional Fir,6,Home,,,Cancelled,,2026-08-01,,100,\n`,
    { ...MAY, date_field: "cancellation" },
    [/1 policy ended with no cancellation date.*: F1 /],
    [],
  ],
};

Deno.test("an answer has the notes and hints that bear on it, and no others", async (t) => {
  for (const [name, [csv, query, ...expected]] of Object.entries(CASES)) {
    await t.step(name, async () => {
      const { notes, hints } = await queryCsv(csv, query);
      [notes, hints].forEach((messages, kind) => {
        assert.equal(messages.length, expected[kind].length, messages.join("\n"));
        messages.forEach((message, index) => assert.match(message, expected[kind][index]));
      });
      assert.doesNotMatch(notes.join(), /\b(pass|offset|from_days|min_change\w+) /);
    });
  }
});

Deno.test("an empty search says that no customer column was recognised", async () => {
  const { notes } = await queryCsv(UNREAD, { match: "alder" });
  assert.match(notes.join(), /No column was recognised as the customer.*"Party"/);
});

Deno.test("a question that needs a missing column is an error, not an empty list", async () => {
  for (
    const [query, field] of [
      [{ customer: "alder" }, "customer_label"],
      [{ per: "account" }, "customer_label"],
      [{ producer: "a" }, "producer"],
      [{ group_by: "carrier" }, "carrier"],
      [{ max_change_percent: -10 }, "proposed_premium"],
      [{ min_change_cents: 0 }, "proposed_premium"],
      [{ sort: "change_cents" }, "proposed_premium"],
      [{ offer: "received" }, "proposed_premium"],
      [{ status: "not_renewing" }, "status"],
      [{ status: "inactive" }, "status"],
      [{ department: "personal" }, "department"],
      [{ sort: "decrease" }, "proposed_premium"],
      [{ date_field: "cancellation" }, "cancellation_date"],
    ]
  ) await assert.rejects(queryCsv(UNREAD, query), RegExp(`"Party".*--column "${field}=HEADER"`));
  await assert.rejects(
    queryCsv(BARE, { carrier: "a" }),
    /The book has no carrier column\. Call again/,
  );
});

Deno.test("a change of term is compared over equal lengths of time", async () => {
  const { renewals: [row], totals } = await queryCsv(TERMS, { customer: "alder" });
  assert.deepEqual(
    [row.term_change, row.current_premium_cents, row.scaled_premium_cents, row.direction],
    ["6 months to 12 months", 90_000, 180_000, "decrease"],
  );
  for (const { change_cents, change_percent } of [row, totals]) {
    assert.deepEqual([change_cents, change_percent], [-5000, -2.78]);
  }
});

Deno.test("a result tells its window and the book's fields, and never a customer id", async () => {
  const csv = BARE.replace("Policy,", "Policy,Customer ID,").replace("A1,", "A1,SECRET,");
  for (const per of ["policy", "account"]) {
    const result = await queryCsv(csv, { from_date: "2026-06-30", per });
    assert.deepEqual(
      [result.window_start, result.window_end, result.window_days, result.fields],
      ["2026-06-30", "2026-07-31", 30, ["policy_id", "customer_label", "current_premium"]],
    );
    assert.doesNotMatch(JSON.stringify(result), /SECRET/);
  }
});

Deno.test("lists in a note or an account are truncated, and say so", async () => {
  const rows = Array.from(
    { length: 300 },
    (_, i) => `P${i},Fictional Alder,Line ${i},2026-07-31\n`,
  );
  const csv = `Policy,Customer,LOB,Expiration Date\n${rows.join("")}`;
  const { notes } = await queryCsv(csv, { line_of_business: "boat" });
  assert(notes[0].length < 500);
  assert.match(notes[0], /It has "Line 0", .* and 2\d\d more\.$/);
  const { accounts: [{ lines }] } = await queryCsv(csv, { per: "account" });
  assert.equal(lines.at(-1), `(${301 - lines.length} other lines)`);
});

registerIntegrationTest(
  "rows name their file when there are several, and the result its currency",
  async () => {
    using directory = createTempDirectory();
    const [one, two] = [["one.csv", "A1"], ["two.csv", "B1"]].map(([name, id]) =>
      directory.save(name, BARE.replace("A1", id).replace(",100", ",\u20ac100"))
    );
    await using single = serveBook(one);
    assert.equal((await single.callList()).renewals[0].source_file, undefined);
    await using both = serveBook(one, "--book", two);
    const { renewals, currency } = await both.callList();
    assert.deepEqual(
      [renewals.map((row) => row.source_file), currency],
      [["one.csv", "two.csv"], "EUR"],
    );
  },
);

Deno.test("a total that is too large to be exact is refused", async () => {
  const rows = Array.from({ length: 91_000 }, (_, i) => `P${i},2026-07-10,999999999.99\n`);
  const csv = `Policy,Expiration Date,Premium\n${rows.join("")}`;
  for (const group_by of [undefined, "month"]) {
    await assert.rejects(queryCsv(csv, { group_by }), /too large to give to the cent/);
  }
});
