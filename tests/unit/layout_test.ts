// @ts-nocheck Tests are untyped.
/** Headers and columns, as tables of cases. */
import assert from "node:assert/strict";
// @ts-types="@types/papaparse"
import Papa from "papaparse";
import { findAliases } from "../../book/layout/header_aliases.ts";
import {
  formatBookDiagnostics,
  formatIsoDate,
  parseIsoDate,
  selectBookDiagnostics,
} from "../../book/mod.ts";
import { readTestBook, testCases } from "../support/in_process.ts";
import { joinLines } from "../support/records.ts";
import { workbook } from "../support/workbook_writer.ts";

const createRoleCases = (role, headers) =>
  headers.split(", ").map((header) => [header, header, role]);

testCases("a header's field", (header) => findAliases(header)[0]?.role, [
  ...createRoleCases(
    "policy_id",
    "Policy Number, Policy #, Policy No#, POL_NBR, polno, Certificate Ref",
  ),
  ...createRoleCases(
    "customer_label",
    "Named Insured, InsuredCompanyName, Applicant Data Account Name",
  ),
  ...createRoleCases("customer_label", "Primary Named Insured, Named Insured Name"),
  ...createRoleCases("customer_id", "Applicant ID, Customer Number, Client Code"),
  ...createRoleCases(
    "line_of_business",
    "LOB, product_group, Class of Business, Line of Business Name",
  ),
  ...createRoleCases("renewal_date", "Exp Date, polexpdate, Risk Expiry Date, Expiry (dd/mm/yyyy)"),
  ...createRoleCases("effective_date", "Effective Date, poleffdate, Risk Inception Date"),
  ...createRoleCases("cancellation_date", "Cancellation Date, Policy Cancel Date"),
  ...createRoleCases(
    "current_premium",
    "ExpiringPremiumAmount, Total Gross Written  Premium, Premium (€)",
  ),
  ...createRoleCases("proposed_premium", "Renewal Premium, Premium New($), Total Renewal Premium"),
  ...createRoleCases("carrier", "Master Company, Writing Carrier Name"),
  ...createRoleCases("producer", "Broker, Account_Executive, Producer Code"),
  ...createRoleCases("account_manager", "CSR, Representative"),
  ...createRoleCases("status", "Line Status, Status Description"),
  ...createRoleCases(
    undefined,
    "Premium Change, Premium Change(%), Premium %, Renewal Premium Change Amount",
  ),
  ...createRoleCases(
    undefined,
    "Producer Amount, Commission Amount, Policy Name, InsuredContactEmail",
  ),
  ...createRoleCases(
    undefined,
    "Reporting Period (End Date), License Expires, Premium Due Date, Total",
  ),
]);

const DATE = "2026-07-14";

function listNotes(book) {
  return formatBookDiagnostics(
    book,
    selectBookDiagnostics(book, { today: parseIsoDate("2026-07-01") }),
  ).notes;
}

testCases("the header", async (csv) => {
  const { columns, sources } = await readTestBook(csv);
  return [sources[0].headerRow, columns.current_premium, columns.proposed_premium];
}, [
  ["under a title", joinLines("Report", "", "Policy,Expiry,Premium", `A1,${DATE},1`), [
    3,
    "Premium",
    undefined,
  ]],
  ["under settings", joinLines(`Expiry:,${DATE},Customer:,All`, "Policy,Expiry", `A1,${DATE}`), [
    2,
    undefined,
    undefined,
  ]],
  [
    "with parts below",
    joinLines("Policy,Expiry,Premium,", ",,Renewal,Expiring", `A1,${DATE},2,1`),
    [
      1,
      "Premium Expiring",
      "Premium Renewal",
    ],
  ],
  [
    "with groups above",
    joinLines(",,Expiring,Renewal", "Policy,Expiry,Premium,Premium", `A1,${DATE},1,2`),
    [1, "Expiring Premium", "Renewal Premium"],
  ],
  [
    "wrapped",
    joinLines("Policy,Expiration,Written,Premium", "Number,Date,Premium,Change", `A1,${DATE},1,2`),
    [1, "Written Premium", undefined],
  ],
  [
    "under a title that could be a group",
    joinLines("Renewal", "Premium,Policy,Expiry", `1,A1,${DATE}`),
    [
      2,
      "Premium",
      undefined,
    ],
  ],
  [
    "whose better column is empty",
    joinLines("Policy,Expiry,Written Premium,Premium", `A1,${DATE},0.00,1`),
    [1, "Premium", undefined],
  ],
  ["over a row that could be its parts", joinLines("Policy,Expiry,Premium", `A1,${DATE},Renewal`), [
    1,
    "Premium",
    undefined,
  ]],
  ["with one column twice", joinLines("Policy,Expiry,Premium,Premium", `A1,${DATE},1,1`), [
    1,
    "Premium",
    undefined,
  ]],
  [
    "whose empty column fills far down",
    joinLines(
      "Policy,Expiry,Premium,Written Premium",
      ...Array(250).fill(`A1,${DATE},1,`),
      `A2,${DATE},1,1`,
    ),
    [1, "Written Premium", undefined],
  ],
  [
    "with a summary beside it",
    joinLines("Policy,Expiry,,Premium", `A1,${DATE},,9`, `A2,${DATE},,`),
    [
      1,
      undefined,
      undefined,
    ],
  ],
  ["with a gap in it", joinLines("Policy,Expiry,,Premium", `A1,${DATE},,9`, `A2,${DATE},,9`), [
    1,
    "Premium",
    undefined,
  ]],
]);

testCases(
  "a refusal lists",
  (csv) => readTestBook(csv).catch(({ message }) => /headers are (.*?)\. /.exec(message)?.[1]),
  [
    ["known headers", joinLines("Policy,Premium"), '"Policy", "Premium"'],
    ["words over dates", joinLines("A title", "Ref;Until", `A1;${DATE}`), '"Ref", "Until"'],
    ["no row with a date", joinLines(`Fictional Alder,Insured,Agent,${DATE}`), undefined],
    ["no row like those below", joinLines("Alder,Insured,Agent", "Birch,Insured,Agent"), undefined],
    [
      "no row below its like",
      joinLines(`Alder,x,${DATE}`, "Birch,y,soon", `Cedar,z,${DATE}`),
      undefined,
    ],
    ["no row of words alone", joinLines("Alder,private", "Birch,secret"), undefined],
    [
      "no row with a private number",
      joinLines("Alder,000-12-3456,soon", `Birch,,${DATE}`),
      undefined,
    ],
    ["no lone name", joinLines("Alder", DATE), undefined],
  ],
);

testCases(
  "a column that could as well have been read is reported",
  async ([header, cells, options]) => {
    const book = await readTestBook(
      joinLines(`Policy,Customer,${header}`, `A1,Alder,${cells}`),
      options,
    );
    return [
      formatIsoDate(book.endDay[0]),
      ...listNotes(book).filter((note) => !/as the premium/.test(note)).map((note) =>
        /(?:and|read:) "(.*?)"/.exec(note)[1]
      ),
    ];
  },
  [
    [
      "a prior premium",
      ["Expiry,Prior Premium,Current Premium", `${DATE},1,2`],
      [DATE, "Prior Premium"],
    ],
    ["unless it is the same", ["Expiry,Prior Premium,Current Premium", `${DATE},2.00,$2`], [DATE]],
    [
      "or a renewal premium shows its meaning",
      ["Expiry,Prior Premium,Current Premium,New Premium", `${DATE},1,2,3`],
      [DATE],
    ],
    [
      "or the user chose",
      ["Expiry,Prior Premium,Premium", `${DATE},1,2`, {
        columns: { current_premium: ["premium"] },
      }],
      [DATE],
    ],
    ["but not an annualized premium", ["Expiry,Premium,Annualized Premium", `${DATE},1,2`], [DATE]],
    [
      "nor a written one beside a full-term one",
      ["Expiry,Written Premium,Full Term Premium", `${DATE},1,2`],
      [DATE],
    ],
    [
      "nor one beside a written premium",
      ["Expiry,Written Premium,Annualized Premium", `${DATE},1,2`],
      [DATE],
    ],
    ["a renewal date", ["Expiry,Renewal Date", `${DATE},2026-09-14`], [DATE, "Renewal Date"]],
    ["unless it is the next day", ["Expiry,Renewal Date", `${DATE},2026-07-15`], [DATE]],
    [
      "a new term's end is no conflict",
      ["Renewal Effective Date,Expiry,Renewal Premium", `${DATE},2027-01-14,1`],
      [DATE],
    ],
    [
      "but only beside an offer",
      ["Renewal Effective Date,Expiry", `2025-07-14,${DATE}`],
      [DATE, "Renewal Effective Date"],
    ],
    ["what may be the status", ["Expiry,State,Pol Stat", `${DATE},OH,X`], [DATE, "Pol Stat"]],
    [
      "a premium of zero is none",
      ["Expiry,Prior Premium,Current Premium", `${DATE},0.00,2`],
      [DATE],
    ],
    [
      "a date in either order",
      ["Expiry,Renewal Date,New Premium", "7/14/2026,7/14/2025,1"],
      [DATE, "Renewal Date"],
    ],
  ],
);

Deno.test("a sheet's name is cleaned wherever it is shown", async () => {
  const rows = [["Policy", "Expiry", "Premium"], ["A1", DATE, 5]];
  const sheets = workbook({ "Ju\u202ely": rows, August: rows });
  await assert.rejects(readTestBook(sheets), /"July", "August"/);
  assert.equal((await readTestBook(sheets, { sheets: ["july"] })).sources[0].sheet, "July");
});

Deno.test("the CSV library's Parser leaves an unfinished row for later", () => {
  const parser = new Papa.Parser({ delimiter: ",", newline: "\n" });
  for (const rest of ["c,d", 'c,"d\ne']) {
    const { data, errors, meta } = parser.parse(`a,b\n${rest}`, 0, true);
    assert.deepEqual([data, errors, meta.cursor], [[["a", "b"]], [], 4]);
  }
  const { errors } = parser.parse('a,b\nc,"d', 0, false);
  assert.deepEqual(errors.map(({ row }) => row), [1]);
});

Deno.test("a phone or an email address is not suggested for a missing field", async () => {
  const book = await readTestBook(joinLines("Policy,Expiry,Phone,E-mail,Party", `A1,${DATE},,,Al`));
  assert.deepEqual(book.unreadHeaders, ["Party"]);
});

Deno.test("the notes on a whole book name what may be its premium", async () => {
  const book = await readTestBook(joinLines("Policy,Customer,Expiry,Cost", `A1,Al,${DATE},1`));
  assert.match(listNotes(book).join(), /recognised as the premium. Not read: "Cost"/);
});
