// @ts-nocheck Tests are untyped.
/** Definitions and replies against the sizes at which hosts truncate them. */
import assert from "node:assert/strict";
import {
  createTempDirectory,
  JsonRpcConnection,
  registerIntegrationTest,
  serveBook,
} from "../support/harness.ts";

const countBytes = (text) => new TextEncoder().encode(text).length;
const LETTERS = { ascii: "n", escaped: "\\", chinese: "\u6e2f", emoji: "\u{1f6a2}" };

/** `rowCount` policies whose text cells all differ, each of about `length` characters. */
function createCsv(letter, length, rowCount = 120) {
  const header = "Policy,Customer,LOB,Carrier,Producer,CSR,Status,Expiry,Premium,Renewal Premium";
  const rows = Array.from({ length: rowCount }, (_, i) => [
    ...Array(6).fill(`N${i}${letter.repeat(length)}`),
    i % 10 ? "Active" : "Non-Renewal",
    `2026-08-${10 + i % 20}`,
    10_000_000 + i,
    11_000_000.17,
  ]);
  return [header, ...rows, ""].join("\n");
}

/** Follows `next_offset` to the end, and asserts that no page exceeds `maxBytes`. */
async function assertPagesFit(connection, query, maxBytes) {
  let rowCount = 0;
  for (let offset = 0;;) {
    const reply = await connection.callTool("list_upcoming_renewals", {
      days: 365,
      ...query,
      offset,
    });
    const { renewals, accounts, groups, matched, next_offset } = reply.structuredContent;
    const page = renewals ?? accounts;
    const size = countBytes(reply.content[0].text);
    assert(size <= maxBytes, `${size} bytes`);
    if (groups) assert.equal(groups.reduce((sum, group) => sum + group.policies, 0), matched);
    rowCount += page.length;
    if (next_offset === undefined) return assert.equal(rowCount, matched);
    assert(next_offset > offset && next_offset === rowCount);
    const hasRoomForRow = size + countBytes(JSON.stringify(page[0])) + 30 < maxBytes;
    assert(!hasRoomForRow || page.length === query.limit, `only ${size} bytes`);
    offset = next_offset;
  }
}

registerIntegrationTest("the two tool definitions take under 2,500 tokens", async () => {
  const { getEncoding } = await import("js-tiktoken");
  await using connection = new JsonRpcConnection();
  const tools = JSON.stringify((await connection.sendRequest("tools/list")).result.tools);
  for (const name of ["cl100k_base", "o200k_base"]) {
    const tokens = getEncoding(name).encode(tools).length;
    assert(tokens < 2500, `${tokens} tokens`);
  }
});

registerIntegrationTest("the descriptions and input schemas take under 5,000 bytes", async () => {
  await using connection = new JsonRpcConnection();
  const { tools } = (await connection.sendRequest("tools/list")).result;
  const inputs = tools.map(({ description, inputSchema }) => ({ description, inputSchema }));
  const byteCount = countBytes(JSON.stringify(inputs));
  assert(byteCount < 5000, `${byteCount} bytes`);
});

registerIntegrationTest(
  "a page fills 8,000 bytes, or 19,000 with a limit, whatever the names",
  async (t) => {
    for (const [kind, letter] of Object.entries(LETTERS)) {
      // Long names leave a few rows to a page, so fewer of them still fill many pages and groups.
      for (const [length, rowCount] of [[4, 120], [200, 60]]) {
        await t.step(`${kind} of ${length}`, async () => {
          using directory = createTempDirectory();
          await using connection = serveBook(
            directory.save("book.csv", createCsv(letter, length, rowCount)),
          );
          for (const query of [{}, { group_by: "customer" }, { per: "account" }]) {
            await assertPagesFit(connection, query, 8000);
            await assertPagesFit(connection, { ...query, limit: 100 }, 19_000);
          }
        });
      }
    }
  },
);

registerIntegrationTest(
  "groups that did not fit are there with limit 0, which has no next page",
  async () => {
    using directory = createTempDirectory();
    await using connection = serveBook(directory.save("book.csv", createCsv("n", 4)));
    const byCustomer = { days: 365, group_by: "customer", status: "any" };
    const short = await connection.callList(byCustomer);
    assert(short.groups.length < 50);
    assert.match(short.hints[0], /pass limit 0/);
    const { groups, renewals, next_offset } = await connection.callList({
      ...byCustomer,
      limit: 0,
    });
    assert.equal(groups[50].key, "(70 other groups combined)");
    assert.deepEqual([groups[50].combined, groups[50].ref], [70, undefined]);
    assert.deepEqual([renewals, next_offset], [[], undefined]);
  },
);
