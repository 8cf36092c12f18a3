// @ts-nocheck Tests are untyped.
/** Random agencies, printed as systems print them. */
import * as fc from "fast-check";
import assert from "node:assert/strict";
import { formatIsoDate } from "../../book/mod.ts";
import { getDiagnosticRows, listAll, readTestBook } from "../support/in_process.ts";

const TODAY = 20_635; // 2026-07-01
const formatDollars = (cents) => cents === undefined ? "" : (cents / 100).toFixed(2);
const formatCsv = (rows) => rows.map((cells) => cells.join() + "\n").join("");

const agency = fc.array(
  fc.record({
    customer: fc.constantFrom("Fictional Alder", "Total 360 Fitness", "Count Fictional", "Ørn"),
    days: fc.nat(360),
    current: fc.integer({ min: 50_000, max: 400_000 }),
    proposed: fc.option(fc.integer({ min: 50_000, max: 400_000 }), { nil: undefined, freq: 3 }),
    carrier: fc.constantFrom("Fictional Mutual", "Coastal"),
    lines: fc.subarray(["Boat", "Crime", "Fire"], { minLength: 1 }),
    status: fc.constantFrom("Active", "Active", "Bound", "Cancelled - Insured Request"),
    // For the damaged reports:
    desk: fc.constantFrom("One", "Two", "Three"),
    damage: fc.constantFrom(...Array(6).fill("none"), "comma", "cell", "quotes"),
    cellIndex: fc.nat(),
  }),
  { minLength: 3, maxLength: 40, size: "max" },
).map((policies) => policies.map((policy, index) => ({ ...policy, id: `HO-${1000 + index}` })));

const getExpiry = ({ days }, years = 0) =>
  formatIsoDate(TODAY + days).replace(/^\d+/, (year) => +year + years).replace("-02-29", "-02-28");

Deno.test("one agency gives the same answers flat, as terms, as lines and as two files", async () => {
  const header = "Policy,Customer,Line,Carrier,Status,Effective,Expiry,Premium".split(",");
  const createRow = (
    policy,
    line = policy.lines.join(" & "),
    years = 0,
    premium = policy.current,
  ) => [
    ...[policy.id, policy.customer, line, policy.carrier, policy.status],
    ...[getExpiry(policy, years - 1), getExpiry(policy, years), formatDollars(premium)],
  ];
  const getAnswers = async (...files) => {
    const book = await readTestBook(files.map(formatCsv));
    const { renewals, totals, matched, groups } = listAll(book, { group_by: "carrier" });
    const shown = renewals.map(({ source_row: _row, source_file: _file, ...policy }) => (
      { ...policy, line_of_business: policy.line_of_business.replaceAll(", ", " & ") }
    ));
    return { shown, totals, matched, groups };
  };
  await fc.assert(
    fc.asyncProperty(agency, async (randomPolicies) => {
      // Two policies of one customer and line could be linked as successive terms.
      const policies = randomPolicies
        .map((policy, index) => ({ ...policy, customer: `${policy.customer} ${index}` }));
      const offered = policies.filter((policy) => policy.proposed);
      fc.pre(offered.length > 0);
      const withOffer = [...header, "Renewal Premium"];
      const flat = await getAnswers([
        withOffer,
        ...policies.map((policy) => [...createRow(policy), formatDollars(policy.proposed)]),
      ]);
      assert.equal(flat.matched, policies.filter((policy) => !/Cancel/.test(policy.status)).length);
      const terms = offered.map((policy) => createRow(policy, undefined, 1, policy.proposed));
      assert.deepEqual(
        await getAnswers([header, ...terms, ...policies.map((policy) => createRow(policy))]),
        flat,
      );
      const lines = policies.flatMap((policy) =>
        policy.lines.map((line) => [...createRow(policy, line), formatDollars(policy.proposed)])
      );
      assert.deepEqual(await getAnswers([withOffer, ...lines]), flat);
      const offers = offered.map((
        policy,
      ) => [policy.id, getExpiry(policy), formatDollars(policy.proposed)]);
      assert.deepEqual(
        await getAnswers(
          [header, ...policies.map((policy) => createRow(policy))],
          [["Policy #", "Renewal Effective Date", "Renewal Premium"], ...offers],
        ),
        flat,
      );
    }),
    { seed: 1, numRuns: 150, endOnFailure: true },
  );
});

const SECRETS = [
  (index) => `000-12-${3000 + index}`,
  (index) => `secret${index}@example.com`,
  (index) => `555-0${100 + index}`,
];
const style = fc.record({
  columns: fc.shuffledSubarray(["Policy", "Customer", "Expiry", "Private", "Carrier", "Premium"], {
    minLength: 6,
    // A small file cannot show which of two names at the end of a row is missing.
  }).filter((columns) => columns.slice(-2).sort().join() !== "Carrier,Customer"),
  createSecret: fc.constantFrom(...SECRETS),
  sections: fc.boolean(),
  datedTotals: fc.boolean(),
  claims: fc.boolean(),
});

/** The report's lines, and for each policy the number of the row that it is in. */
function printReport(policies, { columns, createSecret, sections, datedTotals, claims }) {
  const rows = [["Expiration Report"], [], columns];
  const orderCells = (cells) => columns.map((column) => cells[column] ?? "");
  const createTotal = (label) =>
    orderCells({ Policy: label, Expiry: datedTotals ? "2026-07-31" : "", Premium: "9.00" });
  const rowNumbers = new Map();
  const groups = Map.groupBy(policies, (policy) => sections ? policy.desk : "");
  for (const [desk, members] of groups) {
    if (desk) rows.push([`CSR: ${desk}`]);
    let open;
    members.forEach((policy, index) => {
      const cells = orderCells({
        Policy: policy.id,
        Customer: policy.customer,
        Expiry: getExpiry(policy),
        Private: createSecret(index),
        Carrier: policy.carrier,
        Premium: formatDollars(policy.current),
      });
      const name = columns.indexOf("Customer");
      if (open) cells[name] += '"';
      else if (policy.damage === "comma") cells[name] += ", Inc";
      else if (policy.damage === "cell") cells.splice(policy.cellIndex % (cells.length - 1), 1);
      const opens = !open && policy.damage === "quotes" && index < members.length - 1;
      if (opens) cells[name] = `"${cells[name]}`;
      // Quotes make one row of two lines.
      if (open) rows.push([`${rows.pop().join()}\n${cells.join()}`]);
      else rows.push(cells);
      rowNumbers.set(policy, rows.length);
      open = opens;
    });
    rows.push(createTotal(desk ? `Total for ${desk}` : "Report Total"), [], ["Page 1 of 1"]);
  }
  if (claims) {
    const claim = {
      Policy: "C-1",
      Customer: createSecret(1),
      Expiry: "2026-07-09",
      Premium: "5.00",
    };
    rows.push(["Ref", "Party", "When", "Who", "What", "Sum"], orderCells(claim));
  }
  return { text: formatCsv(rows), rowNumbers };
}

Deno.test("in a damaged report every policy is right or reported, and no secret is shown", async () => {
  await fc.assert(
    fc.asyncProperty(agency, style, async (policies, style) => {
      const { text, rowNumbers } = printReport(policies, style);
      const book = await readTestBook(text).catch(({ message }) => message);
      const result = typeof book === "string" ? book : listAll(book);
      assert.doesNotMatch(JSON.stringify(result), /000-12|secret|555-0/, text);
      if (typeof book === "string") return assert.match(book, /No policy could be read .* row \d/);
      const reportedRows = Object.values(getDiagnosticRows(book)).flat();
      const isDamaged = (policy) => text.includes('"') || policy.damage !== "none";
      for (const policy of policies) {
        const found = result.renewals.find((row) => row.source_row === rowNumbers.get(policy));
        if (!found) {
          assert(
            reportedRows.includes(rowNumbers.get(policy)) && isDamaged(policy),
            `${policy.id} is lost:\n${text}`,
          );
        } else {
          const expectedFields = {
            policy_id: policy.id,
            customer_label: policy.customer,
            renewal_date: getExpiry(policy),
            carrier: policy.carrier,
            current_premium_cents: policy.current,
            account_manager: style.sections ? policy.desk : undefined,
          };
          // A row that lacks a cell is served up to that cell, and reported.
          const mayLackFields = policy.damage === "cell" && reportedRows.includes(found.source_row);
          for (const [field, expected] of Object.entries(expectedFields)) {
            if (mayLackFields && found[field] === undefined) continue;
            assert.equal(found[field], expected, `${policy.id} has a wrong ${field}:\n${text}`);
          }
        }
      }
      assert(
        result.renewals.every((row) => [...rowNumbers.values()].includes(row.source_row)),
        text,
      );
    }),
    { seed: 1, numRuns: 400, endOnFailure: true },
  );
});

const HEADING_SECRETS = [
  "(Customer ID 884213)",
  "#884213",
  "- 884213",
  "DOB 4/2/1961",
  "born Apr 2, 1961",
  "SSN: 000-12-3456",
  "000-12-3456",
  "(555) 555-0100",
  "secret@example.com",
];
const CELL_SECRETS = ["884213", "4/2/1961", "000-12-3456", "555-0100", "secret@example.com"];
const SECRET_PATTERN = /884213|1961|000-12|555-0|secret/;

/** Each gives the rows of a report that holds `secret` and the policies of Fictional Alder. */
const SECRET_LAYOUTS = {
  "in headings": fc.tuple(
    fc.shuffledSubarray(HEADING_SECRETS, { minLength: 1, maxLength: 3 }),
    fc.constantFrom(" ", "/", "  ", " | "),
    fc.boolean(),
  ).map(([secrets, separator, hasLabel]) => (policies) => [
    ["Customer", "Policy", "Expiry"],
    ...policies.flatMap((policy) => [
      [`"${hasLabel ? "Insured: " : ""}${["Fictional Alder", ...secrets].join(separator)}"`],
      ["", policy.id, getExpiry(policy)],
    ]),
  ]),
  "under ambiguous headers": fc.tuple(
    fc.constantFrom(...CELL_SECRETS),
    fc.constantFrom("Account", "Customer", "Client", "Insured"),
    fc.constantFrom(
      [["Name"], ["Fictional Alder"]],
      [["First Name", "Last Name"], ["Fictional", "Alder"]],
    ),
  ).map(([secret, header, [nameHeaders, nameCells]]) => (policies) => [
    [header, ...nameHeaders, "Policy", "Expiry"],
    ...policies.map((policy) => [secret, ...nameCells, policy.id, getExpiry(policy)]),
  ]),
  "in short rows": fc.tuple(
    fc.constantFrom(...CELL_SECRETS, "Has a secret illness"),
    fc.constantFrom(
      ["Carrier", "Coastal"],
      ["Premium", "1200"],
      ["Status", "Active"],
      ["Agent", "Pia"],
    ),
  ).map(([secret, [header, value]]) => (policies) => [
    ["Policy", "Customer", "Expiry", header, "Private"],
    ...policies.map((policy, index) => [
      ...[policy.id, "Fictional Alder", getExpiry(policy)],
      ...index === 1 ? [secret] : [value, secret],
    ]),
  ]),
};

Deno.test("a secret reaches no reply, and its policy stays in the list", async (t) => {
  for (const [name, layout] of Object.entries(SECRET_LAYOUTS)) {
    await t.step(name, () =>
      fc.assert(
        fc.asyncProperty(agency, layout, async (policies, createRows) => {
          const text = formatCsv(createRows(policies));
          const result = listAll(await readTestBook(text));
          assert.doesNotMatch(JSON.stringify(result), SECRET_PATTERN, text);
          assert.deepEqual(
            result.renewals.map((row) => row.customer_label),
            policies.map(() => "Fictional Alder"),
            text,
          );
        }),
        { seed: 1, numRuns: 100, endOnFailure: true },
      ));
  }
});
