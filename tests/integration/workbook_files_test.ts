// @ts-nocheck Tests are untyped.
import assert from "node:assert/strict";
import { workbook } from "../support/workbook_writer.ts";
import { createTempDirectory, registerIntegrationTest, serveBook } from "../support/harness.ts";

const HEADER = ["Policy Number", "Named Insured", "Expiration Date", "Premium"];
const createRows = (id) => [HEADER, [id, "A", { serial: 46217 }, 1]];

async function callServer(method, bytes, ...flags) {
  using directory = createTempDirectory();
  await using connection = serveBook(directory.save("book.xlsx", bytes), ...flags);
  return await connection[method]();
}

registerIntegrationTest("a workbook's cells are read as Excel shows them", async () => {
  const runs = ' t="inlineStr"><is><r><t>A &amp; </t></r><r><t>B</t></r><rPh><t>x</t></rPh></is>';
  const { renewals, notes } = await callServer(
    "callList",
    workbook({
      Cover: [["Monthly report"]],
      Data: [
        ["Renewals"],
        [],
        HEADER,
        [
          { xml: ' s="2"><v>412877</v>' },
          { xml: runs },
          { serial: 46217.99 },
          { xml: "><v>1100.1099999999999</v>" },
        ],
        [900100, "", 46218, { xml: "><f>D4*2</f><v>2200.22</v>" }],
        ["C-3", "Sea", "July 16, 2026", { xml: ' t="e"><v>#REF!</v>' }],
        ["Total", "", "", 3300.33],
      ],
    }),
  );
  assert.deepEqual(
    renewals.map((
      r,
    ) => [r.policy_id, r.customer_label, r.renewal_date, r.current_premium_cents, r.source_row]),
    [
      ["00412877", "A & B", "2026-07-14", 110011, 4],
      ["900100", undefined, "2026-07-15", 220022, 5],
      ["C-3", "Sea", "2026-07-16", undefined, 6],
    ],
  );
  assert.match(notes[0], /unreadable: C-3 \(Sea, row 6\)\.$/);
});

registerIntegrationTest("dates counted from 1904 are the same days", async () => {
  const bytes = workbook({ S: [HEADER, ["A", "A", { serial: 46217 - 1462 }]] }, { date1904: true });
  assert.equal((await callServer("callList", bytes)).renewals[0].renewal_date, "2026-07-14");
});

registerIntegrationTest(
  "several tables are refused, unless --sheet or hiding selects one",
  async () => {
    const sheets = { July: createRows("J"), August: createRows("A") };
    assert.match(
      await callServer("getListError", workbook(sheets)),
      /"July", "August". Choose with --sheet/,
    );
    assert.equal(
      (await callServer("callList", workbook(sheets), "--sheet", "august")).renewals[0].policy_id,
      "A",
    );
    assert.equal(
      (await callServer("callList", workbook(sheets, { hidden: "July" }))).renewals[0].policy_id,
      "A",
    );
    assert.match(
      await callServer("getListError", workbook(sheets), "--sheet", "May"),
      /--sheet takes "July"/,
    );
  },
);

registerIntegrationTest("a workbook that is cut short is refused", async () => {
  const bytes = workbook({ S: createRows("A") });
  assert.match(
    await callServer("getListError", bytes.subarray(0, -200)),
    /half written or damaged/,
  );
});
