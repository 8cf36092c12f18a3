// @ts-nocheck Tests are untyped.
/** What the reader puts in a `RecordTable`, as tables of cases. */
import assert from "node:assert/strict";
import { formatIsoDate, NO_DATE, Status, Transaction } from "../../book/mod.ts";
import { readRecords } from "../../book/records/mod.ts";
import { createMarkupTables } from "../../book/tables/markup.ts";
import { createCsvTables } from "../../book/tables/mod.ts";
import { createRowId, formatDiagnostics } from "../../diagnostics/mod.ts";
import { listAll, readTestBook, testCases } from "../support/in_process.ts";
import {
  getRecordTexts,
  getRowNumbers,
  joinLines,
  listRowsByCode,
  readTestRecords,
} from "../support/records.ts";

const DATE = "2026-07-14";

/** Reads `rows` under `header`, each after a policy number and an expiration date. */
function readColumns([header, rows, options]) {
  const lines = [rows].flat().map((cells, index) => `A${index + 1},${DATE},${cells}`);
  return readTestRecords(joinLines(`Policy,Expiry,${header}`, ...lines), options);
}

const formatDay = (day) => day === NO_DATE ? null : formatIsoDate(day);

testCases("the premium's basis, the current premium and the annualized one", async (input) => {
  const { sources: [source], currentCents, annualizedCents, diagnostics } = await readColumns(
    input,
  );
  assert.deepEqual(diagnostics, []);
  return [source.premiumBasis, currentCents[0], annualizedCents[0]];
}, [
  [
    "full term beats written",
    ["Written Premium,Full Term Premium,Annualized Premium", "1,2,3"],
    ["full_term", 200, NaN],
  ],
  [
    "written beside annualized",
    ["Annualized Premium,Written Premium", "3,1"],
    ["written", 100, 300],
  ],
  ["bare beside annualized", ["Premium,Annual Premium", "-1,3"], ["written", -100, 300]],
  ["annualized alone", ["Annualized Premium", "3"], ["annualized", 300, NaN]],
  [
    "annualized beside an empty column",
    ["Premium,Annualized Premium", ",3"],
    ["annualized", 300, NaN],
  ],
  [
    "--column alone",
    ["Net,Annualized Premium", "1,3", { columns: { current_premium: ["Net"] } }],
    ["written", 100, NaN],
  ],
  [
    "--column for both",
    ["Net,Year", "1,3", {
      columns: { current_premium: ["Net"], annualized_premium: ["Year"] },
    }],
    ["written", 100, 300],
  ],
]);

Deno.test("a renewal premium of zero is blank, and a negative one is unreadable", async () => {
  const records = await readColumns(["Renewal Premium", ["0.00", "(5.00)", "5.00"]]);
  assert.deepEqual([...records.proposedCents], [NaN, NaN, 500]);
  assert.deepEqual(listRowsByCode(records), { unreadable_renewal: [3] });
});

Deno.test("a placeholder is no cancellation date", async () => {
  const { cancellationDay } = await readColumns(["Cancel Date", [
    "2026-05-02",
    "1/1/1900",
    "9999-12-31",
    "",
  ]]);
  assert.deepEqual(Array.from(cancellationDay, formatDay), ["2026-05-02", null, null, null]);
});

testCases("the transaction type and date", async (input) => {
  const { transaction, transactionDay } = await readColumns(input);
  return [transaction[0], formatDay(transactionDay[0])];
}, [
  [
    "an effective date beats a processing date",
    ["Trans Type,Transaction Date,Transaction Effective Date", "Cancel,2026-01-01,2026-02-02"],
    [Transaction.cancellation, "2026-02-02"],
  ],
  [
    "also beside the policy's own",
    ["Transaction,Effective Date,Policy Effective Date", "Audit,2026-02-02,2025-07-14"],
    [Transaction.endorsement, "2026-02-02"],
  ],
  [
    "but the policy's own is not the transaction's",
    ["Transaction,Effective Date", "Renewal,2025-07-14"],
    [Transaction.renewal, null],
  ],
  ["Business Type with such values", ["Business Type", "New"], [Transaction.new_business, null]],
  ["but not with others", ["Business Type", "Restaurant"], [Transaction.none, null]],
  ["nor a column of ids", ["Transaction", "88412"], [Transaction.none, null]],
]);

testCases(
  "a text field",
  async ([field, ...input]) => getRecordTexts(await readColumns(input), field).join(),
  [
    [
      "Type of Business is the department",
      ["department", "Type of Business,LOB", "Personal,Home"],
      "Personal",
    ],
    [
      "and the line if there is no other",
      ["line_of_business", "Type of Business", "Personal"],
      "Personal",
    ],
    ["but neither if it holds transactions", ["department", "Type of Business", "Renewal"], ""],
    ["a writing company beats a master company", [
      "carrier",
      "Master Company,Writing Company Name",
      "Group,Mutual",
    ], "Mutual"],
    ["a producer's two names are joined", [
      "producer",
      "Producer First Name,Producer Last Name",
      "Pia,Quin",
    ], "Pia Quin"],
    [
      "unless there is a whole one",
      ["producer", "Producer,Producer Last Name", "Pia Quin,Quin"],
      "Pia Quin",
    ],
    ["numbers lose to names", ["customer_label", "Customer,Name", "884213,Alder"], "Alder"],
    ["codes too", ["customer_label", "Account,Last Name", "ALD-01,Alder"], "Alder"],
    ["but are used if there are none", ["customer_label", "Customer", "884213"], "884213"],
    ["a carrier's number loses to its name", ["carrier", "Carrier,Company", "10,Mutual"], "Mutual"],
    ["a second name column fills blanks", ["customer_label", "Insured Name,Business Name", [
      "Al,",
      ",Dory LLC",
    ]], "Al,Dory LLC"],
    ["so does Company where only they have it", ["customer_label", "Last Name,Company", [
      "Al,",
      ",Dory LLC",
    ]], "Al,Dory LLC"],
    [
      "otherwise it is the carrier",
      ["carrier", "Last Name,Company", ["Al,Mutual", ",Coastal"]],
      "Mutual,Coastal",
    ],
    ["a placeholder is no customer id", ["customer_id", "Customer ID", [
      "7",
      "N/A",
      "000",
      "6.1E+12",
    ]], "7,,,"],
    [
      "a name loses a social security number",
      ["customer_label", "Customer", "Alder 000-12-3456"],
      "Alder",
    ],
    [
      "an email address can be a producer",
      ["producer", "Producer", "pia@example.com"],
      "pia@example.com",
    ],
  ],
);

testCases("a blank name beside an unread column", async ([header, ...rows]) => {
  const lines = rows.map((cells, index) => `${cells},A${index + 1},${DATE}`);
  const records = await readTestRecords(joinLines(`Customer,${header},Policy,Expiry`, ...lines));
  return getRecordTexts(records, "customer_label").join();
}, [
  [
    "is not filled down if that is a name",
    ["DBA", "Al,", ",Dory LLC", "Bo,", ",", ","],
    "Al,,Bo,Bo,Bo",
  ],
  [
    "or only the rows with no name fill it",
    ["Firma", "Al,", ",Dory LLC", "Bo,", ",Heron Inc"],
    "Al,,Bo,",
  ],
  ["is filled down beside a comment", ["Notes", "Al,", ",called", "Bo,", ","], "Al,Al,Bo,Bo"],
]);

Deno.test("one Term cell gives both dates, and a length is no date", async () => {
  const { startDay, endDay } = await readTestRecords(
    joinLines("Policy,Policy Term", "A1,1/14/2026 - 7/14/2026"),
  );
  assert.deepEqual([startDay[0], endDay[0]].map(formatDay), ["2026-01-14", DATE]);
  await assert.rejects(
    readTestRecords(joinLines("Policy,Policy Term", "A1,6")),
    /known as an expiration date/,
  );
});

testCases("a status and a renewal status", async (input) => {
  const records = await readColumns(input);
  return [getRecordTexts(records, "status")[0], records.status[0]];
}, [
  [
    "are both shown",
    ["Status,Renewal Status", "Active,Renewal Not Taken"],
    ["Active; Renewal Not Taken", Status.in_force],
  ],
  [
    "a cancelled policy stays so",
    ["Status,Renewal Status", "Cancelled,Renewal Taken"],
    ["Cancelled; Renewal Taken", Status.cancelled],
  ],
  [
    "a lost renewal ends no active policy",
    ["Status,Renewal Status", "Active,Lost"],
    ["Active; Lost", Status.in_force],
  ],
  [
    "a non-renewal counts",
    ["Status,Renewal Status", "Active,Non-Renewal"],
    ["Active; Non-Renewal", Status.not_renewing],
  ],
  [
    "alone, an in-force phrase is blank",
    ["Renewal Status", "Renewal Taken"],
    ["Renewal Taken", Status.blank],
  ],
  [
    "--status wins",
    ["Status", "Cancelled", { statuses: [["cancelled", "in_force"]] }],
    ["Cancelled", Status.in_force],
  ],
  [
    "for either column",
    ["Status,Renewal Status", "Active,Lost", { statuses: [["Lost", "ended"]] }],
    ["Active; Lost", Status.ended],
  ],
  [
    "or for both",
    ["Status,Renewal Status", "X,Y", { statuses: [["X; Y", "ended"]] }],
    ["X; Y", Status.ended],
  ],
  ["a cancellation date changes neither", ["Cancellation Date", "2026-05-02"], ["", Status.blank]],
]);

const TOTALLED_ROWS = [
  `A1,${DATE},100.10,Active`,
  `A1,${DATE},100.10,Active`,
  `A2,${DATE},50.00,Cancelled`,
];
testCases("the grand total is reported", async (rows) => {
  const records = await readTestRecords(
    joinLines("Policy,Expiry,Premium,Status", ...TOTALLED_ROWS, ...rows),
  );
  return formatDiagnostics(records.diagnostics).notes.join().match(/[\d,]+\.\d\d/g);
}, [
  ["with both figures if it differs", ['Grand Total,,"1,250.20"'], ["1,250.20", "250.20"]],
  ["also as a bare Total", ["Total,,250.30"], ["250.30", "250.20"]],
  ["but not if it is the sum of all rows", ["Grand Total,,250.20"], null],
  ["or that in whole units", ["Grand Total,,250"], null],
  ["or of the active rows", ["Grand Total,,200.20"], null],
  ["or counts a package once", ["Grand Total,,150.10"], null],
  ["nor a count or an average", ["Count:,,3", "Average,,83.40", "Total policies: 3,,3"], null],
  [
    "nor the last section's total",
    ["Total,,250.20", `A3,${DATE},5.00,Active`, "Total,,5.00"],
    null,
  ],
]);

Deno.test("every non-blank row is in one count", async () => {
  const header = "Policy,Expiry,Premium";
  const { sources: [source] } = await readTestRecords(
    joinLines(
      header,
      "CSR: One",
      `A1,${DATE},1`,
      "A2,soon,1",
      "",
      "Total,,1",
      "Page 1 of 2",
      header,
    ),
  );
  assert.deepEqual(source.rowCounts, { records: 1, totals: 1, headings: 1, other: 2, excluded: 1 });
  assert.deepEqual(source.nonDataRows, [2, 6, 7, 8]);
});

Deno.test("sources are read oldest first, and an error gives its input's index", async () => {
  const createInput = (name, savedAt, csv) => ({
    name,
    savedAt,
    getTables: () => createCsvTables(() => [csv], csv.length),
  });
  const newer = createInput(
    "newer",
    2,
    joinLines("Policy,Expiry,Carrier", `N1,${DATE},Mutual`, "N2,soon,"),
  );
  const records = await readRecords([
    newer,
    createInput("older", 1, joinLines("Expiry,Policy", `${DATE},O1`)),
  ]);
  assert.deepEqual(records.sources.map(({ name }) => name), ["older", "newer"]);
  assert.deepEqual([...records.rowId], [createRowId(0, 2), createRowId(1, 2)]);
  assert.deepEqual(getRecordTexts(records, "carrier"), ["", "Mutual"]);
  assert.deepEqual(records.diagnostics[0].rows, [createRowId(1, 3)]);
  await assert.rejects(readRecords([newer, createInput("empty", 1, "Policy,Expiry\n")]), {
    inputIndex: 1,
  });
});

const HTML_HEADER = "<tr><th>Customer<th>Policy<th>Expiry<th>Premium";
const createXmlCell = (value, type = "String", attributes = "") =>
  `<Cell${attributes}><Data ss:Type="${type}">${value}</Data></Cell>`;
const XML_HEADER = `<Row>${
  ["Customer", "Policy", "Expiry", "Premium"].map((name) => createXmlCell(name)).join("")
}</Row>`;

testCases("markup saved as .xls", async (text) => {
  try {
    const records = await readTestRecords(createMarkupTables(text.match(/.{1,99}/gs), text.length));
    const fields = ["customer_label", "policy_id", "status"].map((field) =>
      getRecordTexts(records, field)
    );
    return getRowNumbers(records).map((rowNumber, i) =>
      [rowNumber, ...fields.map((texts) => texts[i]), records.currentCents[i]].join()
    );
  } catch ({ message }) {
    return message.slice(0, 29);
  }
}, [
  [
    "entities, breaks and inline tags",
    `<table>${HTML_HEADER}<tr><td><b>A</b>l &amp;<br>Bo&nbsp;<td>007<td>${DATE}<td>$5</table>`,
    ["2,Al & Bo,007,,500"],
  ],
  [
    "merged cells",
    `<table><tr><td colspan=4>Title${HTML_HEADER}<tr><td rowspan=2>Al<td>A1<td>${DATE}<td rowspan=2>5<tr><td>A2<td>${DATE}</table>`,
    ["3,Al,A1,,500", "4,Al,A2,,NaN"],
  ],
  [
    "scripts and a layout table",
    `<title>x</title><script>a<b</script><table><tr><td><table>${HTML_HEADER}<tr><td>Al<td>A1<td>${DATE}<td>5</table></table>`,
    ["3,Al,A1,,500"],
  ],
  [
    "a heading between tables",
    `<table>${HTML_HEADER}<tr><td>Al<td>A1<td>${DATE}</table><h2>Cancelled Policies</h2><table>${HTML_HEADER}<tr><td>Bo<td>A2<td>${DATE}</table>`,
    ["2,Al,A1,,NaN", "5,Bo,A2,Cancelled,NaN"],
  ],
  [
    "XML Spreadsheet 2003",
    `<?xml version="1.0"?><Workbook xmlns:ss="urn:a"><Worksheet ss:Name="S"><Table>${XML_HEADER}<Row ss:Index="4">${
      createXmlCell("007", "String", ' ss:Index="2"')
    }${
      createXmlCell(`${DATE}T00:00:00.000`, "DateTime")
    }<Cell><Data ss:Type="Number">1.235</Data><Comment><Data>note</Data></Comment></Cell></Row></Table></Worksheet></Workbook>`,
    ["4,,007,,124"],
  ],
  [
    "a page that is cut short",
    `<table>${HTML_HEADER}<tr><td>Al<td>A1<td>${DATE}<td>5`,
    "The file ends inside a table,",
  ],
  ["a page with no table", "<html><p>Sign in</p></html>", "The file is a web page or XML"],
]);

testCases("a book is plainly not in dollars", async (premium) => {
  return (await readTestBook(`Policy;Expiry;Premium\nA1;2026-07-20;${premium}\n`))
    .hasUnknownCurrency;
}, [
  ["decimal commas", "1.200,50", true],
  ["another ambiguous sign", "1200.50 kr", true],
  ["not with a dollar sign", "1.200,50 $", false],
  ["not with a known currency", "1.200,50 EUR", false],
  ["not with bare decimal points", "1200.50", false],
]);

Deno.test("no row is lost when the first rows are far longer than the rest", async () => {
  const formatRow = (_, index) => `A${index},${DATE},1,${index < 300 ? "x".repeat(2000) : ""}`;
  const rows = Array.from({ length: 5000 }, formatRow);
  const book = await readTestBook(joinLines("Policy,Expiry,Premium,Remarks", ...rows));
  const { matched, totals } = listAll(book, { days: 30, limit: 0 });
  assert.deepEqual([matched, totals.current_premium_cents], [5000, 500_000]);
});

testCases("a private value inside a name is withheld", async (name) => {
  const records = await readTestRecords(
    joinLines(
      "Policy,Customer ID,Customer,Expiry",
      `A1,884213,"${name}",2026-07-14`,
      "A2,77,Fictional Birch,2026-07-14",
    ),
  );
  return [getRecordTexts(records, "customer_label")[0], ...Object.keys(listRowsByCode(records))];
}, [
  ...[
    "(555) 201-3344",
    "555-201-3344",
    "555.201.3344",
    "(cell 5552013346)",
    "ph: 555-0100",
    "5552013346",
    "555/201-3352",
    "555-2013355",
    "(555) 201 - 3350",
    "DOB: March 4, 1961",
    "DOB 03041961",
    "(b. 3/4/1961)",
    "DOB 04/12/1961",
    "born 4/12/61",
    "DOB: 1961-04-12",
  ]
    .map((text) => [text, `Fictional Alder ${text}`, ["Fictional Alder", "private_value"]]),
  ...["Fictional Alder (884213)", "884213 - Fictional Alder", "Fictional Alder #884213"]
    .map((name) => [name, name, ["Fictional Alder"]]),
  ...[
    "Fictional Trust dated 4/2/1980",
    "1234567 Fictional Inc",
    "Fictional 100-1200 Main",
    "Fictional Born 2 Run",
    "DOB 2020 Fictional LLC",
    "Fictional B. 123 LLC",
    "Fictional Mobile 360",
  ]
    .map((name) => [`not ${name}`, name, [name]]),
]);

testCases(
  "a customer id is removed from a name, unless it is made from the name",
  async (cells) => {
    const records = await readTestRecords(
      joinLines("Policy,Customer ID,Customer,Expiry", `A1,${cells},2026-07-14`),
    );
    return getRecordTexts(records, "customer_label")[0];
  },
  [
    ["letters in brackets", "ALDERA,Fictional Alder [ALDERA]", "Fictional Alder"],
    ["without its zeros", "00004521,Fictional Alder (4521)", "Fictional Alder"],
    ["a street number", "1200,1200 Fictional Street LLC", "1200 Fictional Street LLC"],
    ["a word of the name", "ALDER,FICTIONAL ALDER (TRUST)", "FICTIONAL ALDER (TRUST)"],
  ],
);

testCases("each customer heading is its own account", async (names) => {
  const rows = names.flatMap((
    name,
    index,
  ) => [`Customer: ${name},,`, `A${index + 1},2026-07-14,5`]);
  const book = await readTestBook(joinLines("Policy,Expiry,Premium", ...rows));
  return listAll(book, { per: "account" }).accounts.map((row) =>
    `${row.customer_label} ${row.policies}`
  ).sort();
}, [
  ["two stores", ["Fictional #10432", "Fictional #20987"], ["Fictional 1", "Fictional 1"]],
  [
    "one store twice",
    ["Fictional #10432", "Birch", "Fictional #10432"],
    ["Birch 1", "Fictional 2"],
  ],
  ["a trust", ["Fictional Trust dated 03/15/2004"], ["Fictional Trust dated 1"]],
  ["a numbered company", ["1234567 Ontario Inc"], ["1234567 Ontario Inc 1"]],
  ["a code before the name", ["ALDER01 - Alder Inc"], ["Alder Inc 1"]],
]);

testCases("a setting on each page does not end a heading", async (setting) => {
  const page = ["Producer: All", "Policy,Expiry,Premium"];
  const records = await readTestRecords(
    joinLines(...page, "Producer: Pat", "A1,2026-07-14,5", setting, page[1], "A2,2026-07-14,5"),
  );
  return getRecordTexts(records, "producer");
}, [
  ["the setting", "Producer: All", ["Pat", "Pat"]],
  ["a section with no producer", "Producer: None", ["Pat", ""]],
]);
