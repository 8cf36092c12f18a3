// @ts-nocheck Tests are untyped.
/** Kinds of rows, headings and names that are filled down, as tables of cases. */
import assert from "node:assert/strict";
import { getColumnText } from "../../book/mod.ts";
import { getDiagnosticRows, readTestBook, testCases } from "../support/in_process.ts";
import {
  getRecordTexts,
  getRowNumbers,
  joinLines,
  listRowsByCode,
  readTestRecords,
} from "../support/records.ts";
import { workbook } from "../support/workbook_writer.ts";

const DATE = "2026-07-14";
const HEADER = "Policy,Customer,Expiry,SSN,Carrier,Phone,Premium";
const createRow = (id, name = "Alder") => `${id},${name},${DATE},000-12-3456,Mutual,555-0100,100`;

/** The code under which a row between two policies is reported, or else "policy" or "skipped". */
async function classifyRow(
  [text, header = HEADER, neighbors = [createRow("A1"), createRow("A9")]],
) {
  const records = await readTestRecords(joinLines(header, neighbors[0], text, neighbors[1]));
  const [code] = Object.entries(listRowsByCode(records)).find(([, rows]) => rows.includes(3)) ?? [];
  const rowNumbers = getRowNumbers(records);
  assert(rowNumbers.includes(2) && rowNumbers.includes(4), "its neighbors stay policies");
  return code ?? (rowNumbers.includes(3) ? "policy" : "skipped");
}
const createKindCases = (expected, texts, ...rest) =>
  texts.map((text) => [text, [text, ...rest], expected]);
const NAMES_ONLY = ["Customer,Expiry,Premium", [`Alder,${DATE},1`, `Birch,${DATE},1`]];
const TRAILING = ["Policy,Expiry,Customer,SSN,Carrier,Premium,New Premium", [
  `A1,${DATE},Alder,000-12-3456,Mutual,100,,`,
  `A9,${DATE},Birch,000-12-3456,Mutual,100,110,`,
]];
const PADDED = [`${HEADER},`, [`${createRow("A1")},`, `${createRow("A9")},`]];

testCases("a row's kind", classifyRow, [
  ...createKindCases("policy", [
    createRow("A2", "Total"),
    createRow("A2", "Total 360 Fitness"),
    createRow("HO 12", "Total"),
    createRow("2", "Total Wine"),
    createRow("", "Count Basie"),
    createRow("A2", '"Alder\nand Sons"'),
    `A2,Birch,${DATE}`,
    `A2,Birch,${DATE},000-12-3456,Mutual`,
    `A2,Birch,${DATE},,Mutual,"Called, 7/1/2026\nNo answer, again",1`,
    `A2,1-800 Fictional,${DATE},,21st Fictional,,1`,
    `,,${DATE},,Mutual,,100`,
  ]),
  ...createKindCases("policy", [
    `Total 360 Fitness,${DATE},1`,
    `Sum of Parts,${DATE},1`,
    `Page 2 Books,${DATE},1`,
    `Run 4 Fun,${DATE},1`,
    `Confidential Couriers,${DATE},1`,
  ], ...NAMES_ONLY),
  ...createKindCases("skipped", [
    ",,,,,,",
    "-----,-----",
    HEADER.toUpperCase(),
    "Total,,,,,,200",
    `Grand Total:,,${DATE},,,,200`,
    `Total 4,,${DATE},,,,200`,
    `Count: 4,,${DATE},,,,200`,
    `1,Subtotal,${DATE},,,,200`,
    `,Total for Desk One,${DATE},,,,200`,
    `,Desk One Total,${DATE},,,,200`,
    `,,${DATE},,,Total,200`,
    `Total Desk One,,${DATE},,,,200`,
    ",Total Desk One,,,,,200",
    `,1,${DATE},,,Total,200`,
    `4 policies,,${DATE},,,,200`,
    `Page 1 of 1,,${DATE},,,,`,
    `Printed by Desk One,,${DATE}`,
    `Run date,,${DATE}`,
    `,,${DATE},,,,`,
    ",,,,,,200",
    "Total,,,,,,1,200.00",
    "Confidential - do not distribute",
    "Commercial Lines",
    "Fictional Agency,,Expiration Report",
    "Printed by,Desk One,Confidential",
    "Branch: North,Region: 4",
  ]),
  ...createKindCases(
    "skipped",
    [`Total,${DATE},2`, `Total policies: 2,${DATE},2`, "Page 1 of 1"],
    ...NAMES_ONLY,
  ),
  ...createKindCases("skipped", ["Total,,3600406"], "Customer,Expiry,Policy", [
    `Al,${DATE},1800203`,
    `Bo,${DATE},1800204`,
  ]),
  ...createKindCases("no_identity", [
    `,,${DATE},,,,200`,
    `Summary,,${DATE},,,,200`,
    `,Total Desk One,${DATE},,,,200`,
  ]),
  ...createKindCases("unreadable_date", [
    "A2",
    "HO 12",
    "A2,Birch,soon,,,,1",
    "TBD,Birch,TBD,,,,TBD",
    ",Birch,,,,,1",
  ]),
  ...createKindCases("unreadable_date", ["Cedar,,", "Cedar,soon,"], ...NAMES_ONLY),
  ...createKindCases("shifted", [
    `${createRow("A2")},5`,
    createRow("A2", "Birch, Fictional"),
  ]),
  ...createKindCases("missing_cell", [
    `A2,Birch,${DATE},000-12-3456,555-0100,100`,
    `A2,Birch,${DATE},Mutual,555-0100,100`,
    `A2,Birch,${DATE},000-12-3456,Mutual,100`,
    `A2,Birch,${DATE},000-12-3456,555-0100,100,`,
  ]),
  ...createKindCases("private_value", [
    `A2,Birch,${DATE},,000-12-3456,,100`,
    `A2,Birch,${DATE},,a@example.com,,100`,
    `A2,Birch,${DATE},,a@example.com,100,`,
    `A2,a@example.com,${DATE},,Mutual,,100`,
    `A2,Birch,${DATE},,555-0100,,100`,
    `000-12-3456,Birch,${DATE},,,,`,
    `A2,"Birch,000-12-3456",${DATE}`,
  ]),
  ...createKindCases("policy", [`A2,${DATE},Cedar,000-12-3456,Mutual,900,950,`], ...TRAILING),
  ...createKindCases("shifted", [
    `A2,${DATE},Cedar, Inc,000-12-3456,Mutual,100,`,
    `A2,${DATE},Cedar, Inc,,Mutual,100,`,
    `A2,${DATE},Cedar,000-12-3456,Mutual,1,100.00,`,
    `A2,${DATE},Cedar,000-12-3456,Mutual,100,,,`,
  ], ...TRAILING),
  ...createKindCases(
    "policy",
    [`A2,${DATE},01-02,7,100,`],
    "Policy,Expiry,LOB,Producer,Premium,New Premium",
    [
      `A1,${DATE},01-02,7,100,`,
      `A9,${DATE},03-04,8,100,`,
    ],
  ),
  ...createKindCases("policy", [`A2,${DATE},7,100`], "Policy,Expiry,Producer,Premium,New Premium", [
    `A1,${DATE},7,100`,
    `A9,${DATE},8,100`,
  ]),
  ...createKindCases("policy", [`${createRow("A2")},call first`], ...PADDED),
  ...createKindCases(
    "shifted",
    [`A2,Birch,${DATE},000-12-3456,Mutual, Inc,555-0100,100`],
    ...PADDED,
  ),
  ...createKindCases("stray_quotes", [
    `A2,"Birch,${DATE},,,,1\nA3,Cedar",${DATE},,,,1`,
    `A2,Birch,${DATE},,"Mutual,,1\nA3,Cedar,${DATE},,Mutual",,1`,
  ]),
  ...createKindCases("other_table", [
    "Claim Number,Claimant,Loss Date,Reserve",
    "Ref,Party,When",
    "Ref,Count,When",
    "Claim:,Claimant:,Loss Date:",
    ",Driver,Birth Date",
  ]),
  ...createKindCases("policy", [`,Birch,${DATE},,Total,,100`]),
  ...createKindCases(
    "policy",
    [`Printed Matter,${DATE},1`, `Total Wine,${DATE},2`, `Total 360 Fitness,${DATE},1`],
    ...NAMES_ONLY,
  ),
  ...createKindCases("inferred_total", [`Total Alder,${DATE},1`], ...NAMES_ONLY),
  ...createKindCases(
    "policy",
    [`Limpieza Total,${DATE},2,GL`],
    "Customer,Expiry,Premium,LOB",
    NAMES_ONLY[1],
  ),
  ...createKindCases("skipped", [
    ",Commercial Lines",
    "Customer:,All,Expiry:,July",
    "July 2026",
    "Commercial Lines,2 policies,,,,,300",
    `Expiration Report,,${DATE},Page 2`,
    "Fictional Agency,Expiration Report,Page 2",
  ]),
  ...createKindCases("unreadable_date", [
    "A2,Customer,Expiry",
    "A2,Birch,no date",
    ",Birch,no date,,,,1",
    ",,,,Mutual,,300",
  ]),
  ...createKindCases("other_table", ["Name,License No,Expiration Date"]),
  ...createKindCases("policy", [`,Birch,${DATE},,Page 2,,100`]),
]);

testCases("the carrier that ends a short row", async ([header, name]) => {
  const getLastCell = (index) => ({ CSR: "Desk", Notes: `note ${index}`, Flag: "called" })[header];
  const rows = Array.from(
    { length: 8 },
    (_, index) => `A${index + 1},${DATE},Alder Mutual,${getLastCell(index)}`,
  );
  const records = await readTestRecords(
    joinLines(`Policy,Expiry,Carrier,${header}`, ...rows, `B1,${DATE},${name}`),
  );
  return [getRecordTexts(records, "carrier")[8], listRowsByCode(records)];
}, [
  ["is served if its column has it", ["Notes", "Alder Mutual"], ["Alder Mutual", {}]],
  ["or one like it", ["Notes", "Birch Mutual"], ["Birch Mutual", {}]],
  ["or the next column has other names", ["CSR", "Coastal"], ["Coastal", {}]],
  ["or a few other values", ["Flag", "Coastal"], ["Coastal", {}]],
  ["is withheld if the next column has it", ["CSR", "Desk"], ["", { missing_cell: [10] }]],
  ["or it is new, before free text", ["Notes", "Private"], ["", { missing_cell: [10] }]],
  ["or it is a sentence", ["Flag", "Client is unwell"], ["", { missing_cell: [10] }]],
]);

testCases("the premium that ends a short row", async ([header, fullCells, cell]) => {
  const csv = joinLines(
    `Policy,Expiry,Premium,${header}`,
    `A1,${DATE},${fullCells}`,
    `A2,${DATE},${cell}`,
  );
  const records = await readTestRecords(csv);
  return [records.currentCents[1], listRowsByCode(records)];
}, [
  [
    "is withheld if it is like the ids after it",
    ["Customer ID", "1200,7700154", "7700155"],
    [NaN, {
      missing_cell: [3],
    }],
  ],
  ["also in an unread column", ["Zip", "1200.50,97201", "97202"], [NaN, { missing_cell: [3] }]],
  ["is served if it is not", ["Customer ID", "1200.50,7700154", "900"], [90000, {}]],
  ["or it is like the premiums too", ["Zip", "12000.50,97201", "15000"], [1500000, {}]],
  ["or the next column is a premium", ["New Premium", "9900,10200", "10500"], [1050000, {}]],
]);

const CLAIM_HEADER = "Claim Number,Claimant,Loss Date,Reserve";
testCases("the policies among the rows under a later row of words", async (rows) => {
  const csv = joinLines(
    "Policy,Customer,Expiry,Premium,Carrier",
    `HO-1,Alder,${DATE},1,Mutual`,
    ...rows,
  );
  return getRecordTexts(await readTestRecords(csv), "policy_id").slice(1).join();
}, [
  ["none under a known header", [CLAIM_HEADER, `C1,Cy,${DATE},5`, `C2,Di,${DATE},5`], ""],
  [
    "even with the policies' numbers",
    ["Policy,Claimant,Loss Date,Reserve", `HO-1,Cy,${DATE},5`],
    "",
  ],
  ["until the policies' header comes again", [
    CLAIM_HEADER,
    `C1,Cy,${DATE}`,
    "Policy,Customer,Expiry",
    `PA-2,Bo,${DATE}`,
  ], "PA-2"],
  ["or a row is wider than the header", [
    CLAIM_HEADER,
    `C1,Cy,${DATE}`,
    `PA-2,Bo,${DATE},1,Coastal`,
  ], "PA-2"],
  ["or is numbered like the policies", [CLAIM_HEADER, `HO-2,Bo,${DATE},1`], "HO-2"],
  [
    "none under unknown words if a cell does not fit",
    ["Wer,Nummer,Wann", `Cy,555-0100,${DATE}`],
    "",
  ],
  ["or the table stands apart, with other numbers", [
    "",
    "Schaden,Wer,Wann,Summe,Ort",
    `C1,Cy,${DATE},5,Bonn`,
  ], ""],
  ["all under an unfinished row", [",Dory,Need date,,", `PA-2,Bo,${DATE},,`], "PA-2"],
  ["even if it is full of words", [
    "Binder,Dory,Need date,Need quote,Coastal",
    `PA-2,7-Twelve,${DATE},1,Coastal`,
  ], "PA-2"],
]);

testCases("a dated row with no number and no premium", async (rows) => {
  const csv = joinLines(
    "Policy,Customer,Expiry,Premium",
    `A1,Alder,${DATE},1`,
    ...rows,
    `,Desk One,${DATE},`,
  );
  return listRowsByCode(await readTestRecords(csv));
}, [
  ["is excluded after the grand total", ["Grand Total,,,1"], { after_total: [4] }],
  ["is a policy after a subtotal", ["Subtotal,,,1"], {}],
  ["or after another policy", ["Grand Total,,,1", `A2,Birch,${DATE},1`], {}],
]);

/** In these books "*" is a policy and "=" the header. */
testCases("what headings give the rows below", async ([field, ...rows]) => {
  const texts = { "=": () => "Policy,Expiry,Carrier", "*": (number) => `A${number},${DATE},` };
  const csv = joinLines(...rows.map((text, index) => texts[text]?.(index + 1) ?? text));
  return getRecordTexts(await readTestRecords(csv), field).join();
}, [
  ["a field", ["account_manager", "=", "*", "CSR: One", "*", "*", "CSR:,Two", "*"], ",One,One,Two"],
  ["without a count", ["producer", "=", "Producer - Pia (2 policies)", "*"], "Pia"],
  ["never over a row's own", ["carrier", "=", "Carrier: X", "*", `B1,${DATE},Y`], "X,Y"],
  ["from above the header", [
    "producer",
    "Report",
    "Agent: Pia",
    "",
    "=",
    "*",
    "Agent: Quin",
    "=",
    "*",
  ], "Pia,Quin"],
  ["but not from settings", ["carrier", "Carrier: All", "=", "*"], ""],
  ["nor a list of statuses", ["status", '"Status: Active, Cancelled"', "=", "*"], ""],
  ["an outer heading ends an inner", [
    "carrier",
    "=",
    "CSR: One",
    "Carrier: X",
    "*",
    "CSR: Two",
    "*",
  ], "X,"],
  ["an inner one keeps the outer", [
    "producer",
    "=",
    "Agent: Pia",
    "CSR: One",
    "*",
    "CSR: Two",
    "*",
  ], "Pia,Pia"],
  [
    "a page continues",
    ["carrier", "=", "CSR: One", "Carrier: X", "*", "CSR: One (continued)", "*"],
    "X,X",
  ],
  [
    "a status",
    ["status", "=", "Active Policies", "*", "NON-RENEWALS (1)", "*"],
    "Active,NON-RENEWAL",
  ],
  [
    "which other policies end",
    ["status", "=", "Cancelled", "*", "Other Policies", "*"],
    "Cancelled,(unclear heading)",
  ],
  [
    "unless they are its parts",
    ["status", "=", "Lost", "Home Policies", "*", "Auto Policies", "*"],
    "Lost,Lost",
  ],
  ["with a comment beside it", ["status", "=", "Lost,,,checked", "*"], "Lost"],
  ["a title is no status", ["status", "Renewals", "=", "*"], ""],
  ["nor is one of two", ["status", "Cancelled and Active Policies", "=", "*"], ""],
  ["but not from above a title", ["producer", "Agent: Pia", "Report", "=", "*"], ""],
  ["nor the agency's own name", ["carrier", "Company: Fictional Agency", "=", "*"], ""],
  ["unless it recurs", ["carrier", "Company: X", "=", "*", "Company: Y", "*"], "X,Y"],
  ["nor what a report leaves out", ["status", "Status: Exclude Cancelled", "=", "*"], ""],
  ["nor a comment", ["status", "=", "*", ",Status: cancelled per insured call 6/2", "*"], ","],
  ["a name ends at the next label", [
    "customer_label",
    "=",
    "Insured: Jo Alder SSN: 000-12-3456",
    "*",
    "Insured: Bo 555-0100",
    "*",
  ], "Jo Alder,Bo"],
  ["one cell can hold two", ["carrier", "=", "Account Manager: Jo  Writing Carrier: X", "*"], "X"],
  ["a status in more words", [
    "status",
    "=",
    "Policies Cancelled (Non-Pay)",
    "*",
    "Quotes Outstanding",
    "*",
    "Do Not Renew",
    "*",
  ], "Cancelled,Quote,Do Not Renew"],
  [
    "with a count",
    ["status", "=", "Active Policies: 1", "*", "Inactive Clients: 1", "*"],
    "Active,Inactive",
  ],
  ["which can be a summary instead", ["status", "=", "*", "Cancelled Policies: 0", "*"], ","],
  ["an outer heading ends a status", [
    "status",
    "=",
    "Personal",
    "*",
    "Lost",
    "*",
    "Commercial",
    "*",
  ], ",Lost,"],
  [
    "a page's title does not",
    ["status", "Report", "=", "Lost", "*", "Report", "=", "*"],
    "Lost,Lost",
  ],
  ["a status that cannot be parsed is reported", [
    "status",
    "=",
    "*",
    "Cancelled in the last 90 days",
    "*",
  ], ",(unclear heading)"],
  ...[
    ["Cancelled policies are reviewed on Fridays.", ","],
    ["Lapsed accounts should get a call", ","],
    ["Cancelled policies that were rewritten", ",(unclear heading)"],
    ["Cancelled policies are listed below.", ",(unclear heading)"],
  ].map(([text, expected]) => [text, ["status", "=", "*", text, "*"], expected]),
  ["a list of statuses in two cells", ["status", "Status: Cancelled, Active", "=", "*"], ""],
  ...[
    "Cancelled Policies: Excluded",
    "Prospects: No",
    "Prospects,No",
    "Cancelled Policies,,,Excluded",
    "Cancelled Policies (Excluded)",
    "Cancelled Policies - Not Shown",
    "Include Cancelled",
    "Status: Not Cancelled",
    "Status:,Cancelled,Excluded",
    "Statuses: Cancelled",
    "Quote - sent 6/12",
    "Cancelled 6/2",
    "Policy cancelled",
    "Lost the file",
    "CAN",
    ",,,Cancelled",
    ",,Cancelled",
    ",,,Status: Cancelled",
  ].flatMap((text) => [
    [`no status from ${text} above the header`, ["status", text, "=", "*"], ""],
    [`no status from ${text} among the rows`, ["status", "=", "*", text, "*"], ","],
  ]),
  [
    "a report's title can be a status",
    ["status", "Agency", "Cancelled Policies", "=", "*"],
    "Cancelled",
  ],
  [
    "but not an item of a list",
    ["status", "Exclude:", "Cancelled Policies", "=", "*"],
    "(unclear heading)",
  ],
  ["nor a setting", ["status", "Status: Cancelled", "=", "*"], "(unclear heading)"],
  ["unless it recurs as a heading", [
    "status",
    "Status: Cancelled",
    "=",
    "*",
    "Status: Active",
    "*",
  ], "Cancelled,Active"],
  [
    "a labelled status among the rows",
    ["status", "=", "*", "Status: Cancelled", "*"],
    ",Cancelled",
  ],
  ["no value from an unread column", ["producer", "=", "*", ",,,Agent: Pia", "*"], ","],
  ["nor from a plural label", ["producer", "Agents: Pia Quin", "=", "*"], ""],
  [
    "a name can start with All",
    ["carrier", "=", "Carrier: All Fictional Mutual", "*"],
    "All Fictional Mutual",
  ],
  ["a short name can have a digit", ["customer_label", "=", "Customer: 3M", "*"], "3M"],
  [
    "a name's particles are no sentence",
    ["customer_label", "=", "Insured: Ada de los Santos", "*"],
    "Ada de los Santos",
  ],
  ["a comment changes no customer", [
    "customer_label",
    "=",
    "Insured: Al",
    "*",
    "Insured: called about a claim",
    "*",
  ], "Al,Al"],
  ["what may be either leaves it unknown", [
    "customer_label",
    "=",
    "Insured: Al",
    "*",
    "Insured: Bo's bar and grill",
    "*",
  ], "Al,"],
  ["a count of zero heads nothing", ["status", "=", "Cancelled Policies: 0", "*"], ""],
  ["a word in lower case is unclear", ["status", "=", "*", "cancelled", "*"], ",(unclear heading)"],
  ["a number is no customer", ["customer_label", "=", "Account: 8842", "*"], ""],
  ["a sentence is no name", ["producer", "=", "Agent - call about the claim", "*"], ""],
  [
    "a comment further right ends no section",
    ["status", "=", "Lost", "*", ",,see file", "*"],
    "Lost,Lost",
  ],
]);

testCases("a blank customer", async ([names, header = "Customer,Policy"]) => {
  const rows = names.split(",").map((name, index) => {
    const cells = header.startsWith("Policy") ? [`A${index + 1}`, name] : [name, `A${index + 1}`];
    return name === "Total" ? name : `${cells},${name === "Bad" ? "soon" : DATE}`;
  });
  return getRecordTexts(
    await readTestRecords(joinLines(`${header},Expiry`, ...rows)),
    "customer_label",
  ).join();
}, [
  ["is the one above, where names are printed once", ["Al,,Bo,,,Cy"], "Al,Al,Bo,Bo,Bo,Cy"],
  ["but not past a total", ["Al,,Total,,Bo"], "Al,Al,,Bo"],
  ["nor past a row that was excluded", ["Al,,Bad,,Bo"], "Al,Al,,Bo"],
  ["is unknown where names repeat", ["Al,Al,,Bo,"], "Al,Al,,Bo,"],
  ["or it is the only one", ["Al,,Bo"], "Al,,Bo"],
  ["or the first is blank too", [",Al,,Bo,"], ",Al,,Bo,"],
  ["or the name does not lead the row", ["Al,,Bo,", "Policy,Customer"], "Al,,Bo,"],
  ["or businesses have no last name", ["Al,,Bo,", "Last Name,Policy"], "Al,,Bo,"],
]);

testCases(
  "a file that may have lost rows",
  (csv) => readTestBook(csv).then(() => "is read", (e) => e.message.slice(0, 24)),
  [
    [
      "ends in a short row",
      `Policy,Expiry,Premium\nA1,${DATE},1\nA2,${DATE}`,
      "The file ends in the mid",
    ],
    ["unless others are short too", `Policy,Expiry,Premium\nA1,${DATE}\nA2,${DATE}`, "is read"],
    ["has no policy", joinLines("Policy,Expiry", "A1,soon"), "No policy could be read "],
    [
      "has policies under other headers",
      joinLines("Policy,Expiry", `A1,${DATE}`, "Client,X Date"),
      "Row 3 starts a second ta",
    ],
  ],
);

testCases(
  "the rows that are policies",
  async (rows) => getRowNumbers(await readTestRecords(joinLines(...rows))),
  [
    [
      "under a dated title on each page",
      [
        `Agency,Report,${DATE}`,
        HEADER,
        createRow("A1"),
        `Agency,Report,${DATE}`,
        HEADER,
        createRow("A2"),
      ],
      [3, 6],
    ],
    [
      "under words that are too few for a header",
      [HEADER, createRow("A1"), "Personal,Main Office,Jo Doe", createRow("A2")],
      [2, 4],
    ],
    [
      "with no new term yet",
      [
        "Policy,Renewal Effective Date,Expiry,New Premium",
        `A1,${DATE},2027-07-14,1`,
        `A2,,${DATE},`,
      ],
      [2, 3],
    ],
  ],
);

Deno.test("a customer on a row of its own heads the policies below", async () => {
  const records = await readTestRecords(
    joinLines("Customer,Policy,Expiry,Phone", "Al,,,555-0100", `,A1,${DATE}`, "Bo", `,A2,${DATE}`),
  );
  assert.deepEqual(
    [getRecordTexts(records, "customer_label"), listRowsByCode(records)],
    [["Al", "Bo"], {}],
  );
});

Deno.test("a customer id goes down with its name, and no name goes to another id", async () => {
  const rows = ["Al,7,A1", ",,A2", "Bo,8,A3", ",9,A4"].map((cells) => `${cells},${DATE}`);
  const { text } = await readTestRecords(joinLines("Customer,Customer ID,Policy,Expiry", ...rows));
  assert.deepEqual(
    rows.map((_, index) =>
      getColumnText(text.customer_label, index) + getColumnText(text.customer_id, index)
    ),
    ["Al7", "Al7", "Bo8", "9"],
  );
});

Deno.test("a formula that was never calculated is reported once, wherever it is", async () => {
  const formula = { xml: "><f>X1</f>" };
  const rows = [["Policy", "Expiry", "Premium"], ["A1", DATE, formula], ["", formula]];
  assert.deepEqual(getDiagnosticRows(await readTestBook(workbook({ S: rows }))), {
    unreadable_date: [3],
    uncalculated: [2],
  });
});
