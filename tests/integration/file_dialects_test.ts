// @ts-nocheck Tests are untyped.
import * as fc from "fast-check";
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { workbook } from "../support/workbook_writer.ts";
import { readFiles } from "../../book/mod.ts";
import { listAll } from "../support/in_process.ts";
import { createTempDirectory, registerIntegrationTest, serveBook } from "../support/harness.ts";

const formatUsDate = (date, options) =>
  date.toLocaleDateString("en-US", { timeZone: "UTC", ...options });
const DATES = [
  (date) => date.toISOString().slice(0, 10),
  (date) => date.toISOString().replace("00:00:00.000Z", "23:30:00-08:00"),
  (date) => date.toISOString().slice(0, 10).replaceAll("-", ""),
  (date) => formatUsDate(date),
  (date) => `${formatUsDate(date)} 12:00:00 AM`,
  (date) => formatUsDate(date, { dateStyle: "short" }),
  (date) => formatUsDate(date, { dateStyle: "full" }),
  (date) =>
    `${date.getUTCDate()}-${formatUsDate(date, { month: "short" })}-${date.getUTCFullYear() % 100}`,
  (date) => date.toLocaleDateString("en-GB", { timeZone: "UTC" }),
  (date) => date.toLocaleDateString("de-DE", { timeZone: "UTC" }),
  (date) => String(date / 864e5 + 25569),
];
const createFormatter = (locale, options) => (cents) =>
  (cents / 100).toLocaleString(locale, options);
const AMOUNTS = [
  (cents) => String(cents / 100),
  createFormatter("en-US"),
  ...[
    ["en-US", "USD"],
    ["en-GB", "GBP"],
    ["de-DE", "EUR"],
    ["fr-FR", "EUR"],
    ["de-CH", "CHF"],
    ["sv-SE", "SEK"],
    ["da-DK", "DKK"],
  ]
    .map(([locale, currency]) => createFormatter(locale, { style: "currency", currency })),
];
const HEADERS = [
  "Policy Number",
  "Named Insured",
  "Expiration Date",
  "Premium",
  "Renewal Premium",
  "Email",
];

const cents = fc.oneof(fc.integer({ min: 1, max: 1e6 }), fc.integer({ min: 1, max: 1e11 }));
const policy = fc.record({
  customer: fc.constantFrom(
    "Ames",
    'Bo "B" Lee',
    "Cole, Inc; Ltd",
    "Müller 株式会社",
    "Total Fitness",
    "O'Day & Son",
  ),
  days: fc.nat(365),
  current: fc.option(cents, { nil: undefined }),
  proposed: fc.option(cents, { nil: undefined }),
});
const dialect = fc.record({
  date: fc.constantFrom(...DATES),
  amount: fc.constantFrom(...AMOUNTS),
  header: fc.constantFrom(
    (h) => h,
    (h) => h.toUpperCase(),
    (h) => h.replace(" ", "_"),
    (h) => h.replace(" ", ""),
  ),
  order: fc.shuffledSubarray([...HEADERS.keys()], { minLength: HEADERS.length }),
  separator: fc.constantFrom(",", ";", "\t"),
  newline: fc.constantFrom("\n", "\r\n"),
  quoteAll: fc.boolean(),
  hasNonDataRows: fc.boolean(),
  format: fc.constantFrom("utf8", "utf16le", "text cells", "typed cells"),
});

function writeBook(policies, { date, amount, header, order, separator, newline, ...dialect }) {
  if (dialect.format === "typed cells") {
    [date, amount] = [(d) => ({ serial: d / 864e5 + 25569 }), (c) => c / 100];
  }
  const reorderCells = (cells) => order.map((column) => cells[column] ?? "");
  const headerRow = reorderCells(HEADERS.map(header));
  const body = policies.map(({ id, customer, expiry, current, proposed }) =>
    reorderCells([
      id,
      customer,
      date(expiry),
      current && amount(current),
      proposed && amount(proposed),
      "a@example.com",
    ])
  );
  const rows = dialect.hasNonDataRows
    ? [
      ["Expirations"],
      [],
      headerRow,
      body[0],
      [],
      headerRow,
      ...body.slice(1),
      reorderCells([
        "Total",
        "",
        "",
        amount(policies.reduce((sum, { current = 0 }) => sum + current, 0)),
      ]),
    ]
    : [headerRow, ...body];
  if (dialect.format.endsWith("cells")) return workbook({ Sheet1: rows });
  const quoteCell = (cell) =>
    dialect.quoteAll || cell.includes(separator) || cell.includes('"')
      ? `"${cell.replaceAll('"', '""')}"`
      : cell;
  return Buffer.from(
    "\ufeff" + rows.map((row) => row.map(quoteCell).join(separator) + newline).join(""),
    dialect.format,
  );
}

registerIntegrationTest("the point of kr. is no decimal mark, in any letter case", async () => {
  using directory = createTempDirectory();
  const amounts = ["kr.", "Kr.", "KR."].flatMap((kr) => [`${kr} 1.200,50`, `1.200,50 ${kr}`]);
  const rows = amounts.map((amount, i) => `A-${i};14.07.2026;${amount}\n`).join("");
  await using connection = serveBook(directory.save("book.csv", `Policy;Expiry;Premium\n${rows}`));
  const { renewals } = await connection.callList();
  assert.deepEqual(renewals.map((row) => row.current_premium_cents), amounts.map(() => 120050));
});

registerIntegrationTest(
  "random books in random dialects read back every cent and date",
  async () => {
    using directory = createTempDirectory();
    await fc.assert(
      fc.asyncProperty(
        fc.array(policy, { maxLength: 20, size: "max" }),
        dialect,
        async (random, dialect) => {
          // One policy shows the date order and the decimal mark, as some row of a real book does.
          const policies = [...random, { customer: "Zed", days: 24, current: 123456 }].map((
            policy,
            i,
          ) => ({
            ...policy,
            id: String(i).padStart(6, "0"),
            expiry: new Date(Date.UTC(2026, 6, 1 + policy.days)),
          }));
          const { book, refusal } = await readFiles(
            [directory.save("book", writeBook(policies, dialect))],
            {},
          );
          assert.equal(refusal, undefined);
          const { renewals, notes } = listAll(book);
          assert.deepEqual(
            renewals.map((
              r,
            ) => [
              r.policy_id,
              r.customer_label,
              r.days_until_renewal,
              r.current_premium_cents,
              r.proposed_premium_cents,
            ]),
            policies.sort((a, b) => a.days - b.days).map((
              p,
            ) => [p.id, p.customer, p.days, p.current, p.proposed]),
          );
          assert.doesNotMatch(
            notes.join(),
            /total in|rows? (is|are) (?![^.]*ten times)/,
          );
        },
      ),
      { seed: 1, numRuns: 600, endOnFailure: true },
    );
  },
);
