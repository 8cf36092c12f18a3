// @ts-nocheck Tests are untyped.
/** The server's side of the view: its declaration, its compiled script and the export resource. */
import assert from "node:assert/strict";
import { registerAppTool } from "@modelcontextprotocol/ext-apps/server";
import { COMPILED_VIEW_URL, hashSources } from "../../scripts/compile_view.ts";
import { buildExportPage, decodeExportPage, encodeExportPage } from "../../view/export_page.ts";
import { CLIENTS, connectClient } from "../support/clients.ts";
import { JsonRpcConnection, registerIntegrationTest } from "../support/harness.ts";

function buildExportUri(query) {
  return `harborlight://export/${encodeURIComponent(JSON.stringify(query))}`;
}

registerIntegrationTest("view/compiled.js is current, and holds no library's code", async () => {
  const committed = await Deno.readTextFile(COMPILED_VIEW_URL);
  assert(
    committed.includes(hashSources(committed)),
    "view/compiled.js is stale. Run `deno task view`.",
  );
  assert.doesNotMatch(committed, /^\/\/ (\.\.\/|\S*node_modules|npm:)/m);
});

Deno.test("the server declares MCP Apps, with the metadata that the library would send", async (t) => {
  for (const [name, definition] of Object.entries(CLIENTS)) {
    await t.step(name, async () => {
      await using client = await connectClient(definition);
      assert.deepEqual(client.getServerCapabilities().extensions, {
        "io.modelcontextprotocol/ui": { mimeTypes: ["text/html;profile=mcp-app"] },
      });
      const { _meta } = (await client.listTools()).tools.find((tool) => tool._meta);
      const recorder = { registerTool: (_name, config) => config._meta };
      assert.deepEqual(_meta, registerAppTool(recorder, "tool", { _meta: { ui: _meta.ui } }));
    });
  }
});

Deno.test("the export resource", async (t) => {
  await using connection = new JsonRpcConnection();
  const readExport = (uri) => connection.sendRequest("resources/read", { uri });

  await t.step("has the rows from the offset on, and is never cached", async () => {
    const query = { days: 365, sort: "premium", match: "fictional, a/", offset: 2 };
    const { result } = await readExport(buildExportUri({ ...query, limit: 1 }));
    assert.deepEqual([result.ttlMs, result.cacheScope], [0, "private"]);
    const { columns, rows } = await decodeExportPage(result.contents[0].blob);
    const { renewals } = await connection.callList({ ...query, limit: 100 });
    const index = columns.findIndex(({ label }) => label === "Policy number");
    assert(renewals.length > 1);
    assert.deepEqual(rows.map((row) => row[index]), renewals.map((row) => row.policy_id));
  });

  await t.step("rejects arguments that are malformed, invalid or unknown", async () => {
    const uris = [{ days: -1 }, { carier: "x" }, "text"].map(buildExportUri);
    for (const uri of [...uris, "harborlight://export/%7B"]) {
      assert.equal((await readExport(uri)).error.code, -32602, uri);
    }
  });

  await t.step("is not listed, and adds nothing to a tool result", async () => {
    const { result: { resources } } = await connection.sendRequest("resources/list");
    assert(resources.every(({ uri }) => !uri.startsWith("harborlight:")));
    const { content, _meta = {} } = await connection.callTool("list_upcoming_renewals", {
      days: 30,
    });
    assert.equal(content.length, 1);
    assert.deepEqual(Object.keys(_meta).filter((key) => key.startsWith("harborlight")), []);
  });
});

Deno.test("an export page of incompressible rows stays under the 10 MiB that clients accept", async () => {
  let seed = 1;
  const getIdeograph = () =>
    String.fromCharCode(0x4e00 + (seed = seed * 48271 % 2147483647) % 20_000);
  const names = Array.from(
    { length: 100 },
    () => Array.from({ length: 300 }, getIdeograph).join(""),
  );
  // The names repeat only after 90 KB, which is beyond the 32 KB that gzip looks back.
  const rows = Array.from({ length: 20_000 }, (_, n) => ({ customer_label: names[n % 100] }));
  const page = buildExportPage({ query: {} }, rows);
  assert(page.rows.length > 0 && page.rows.length < rows.length);
  assert((await encodeExportPage(page)).length < 10 * 2 ** 20);
});
