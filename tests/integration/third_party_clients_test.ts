// @ts-nocheck Tests are untyped.
/** Third-party clients. They run when HARBORLIGHT_BIN names an executable. */
import { createMcpHandler } from "@modelcontextprotocol/server";
import assert from "node:assert/strict";
import {
  buildLaunch,
  CAN_SPAWN,
  createSampleServer,
  createTempDirectory,
  DENO,
  getFixturePath,
  getStdout,
  NEEDS_BINARY,
  registerIntegrationTest,
} from "../support/harness.ts";

const PYTHON = CAN_SPAWN && Deno.env.get("MCP_PYTHON");
const SCENARIOS = [
  "server-initialize",
  "ping",
  "tools-list",
  "resources-list",
  "prompts-list",
];

async function runMcpPackage(program, ...args) {
  using directory = createTempDirectory();
  const flags = ["run", "-A", "--no-config", "--no-lock", `npm:@modelcontextprotocol/${program}`];
  return await getStdout({ command: DENO, args: [...flags, ...args], cwd: directory.path });
}

registerIntegrationTest("the MCP Inspector lists and calls the tools", async () => {
  const runInspector = async (...args) =>
    JSON.parse(
      await runMcpPackage("inspector@2.21.0", "--cli", buildLaunch().command, "--method", ...args),
    );
  const listing = await runInspector("tools/list", "--strict", "--format", "json");
  assert.equal(listing.result.tools.length, 2);
  assert.equal(listing.schemaFindings, undefined);
  const result = await runInspector(
    "tools/call",
    "--tool-name",
    "list_upcoming_renewals",
    "--tool-arg",
    "days=30",
  );
  assert.equal(result.structuredContent.matched, 3);
}, NEEDS_BINARY);

registerIntegrationTest("the Python SDK uses the tools, a resource and a prompt", async () => {
  const args = [getFixturePath("python_client.py"), buildLaunch().command];
  assert.deepEqual(JSON.parse(await getStdout({ command: PYTHON, args })), {
    tools: 2,
    matched: 3,
    syllabus: "# Learn MCP on this server",
    messages: 2,
  });
}, { ignore: NEEDS_BINARY.ignore || !PYTHON });

registerIntegrationTest("the conformance scenarios that need no fixtures pass", async (t) => {
  // The suite takes only a URL, so the same factory is served on loopback here.
  const handler = createMcpHandler(createSampleServer);
  await using http = Deno.serve(
    { hostname: "127.0.0.1", port: 0, onListen() {} },
    (request) => handler.fetch(request),
  );
  for (const scenario of SCENARIOS) {
    await t.step(scenario, async () => {
      const url = `http://127.0.0.1:${http.addr.port}/mcp`;
      assert.match(
        await runMcpPackage("conformance@0.1.16", "server", "--url", url, "--scenario", scenario),
        /Passed: ([1-9]\d*)\/\1, 0 failed/,
      );
    });
  }
}, NEEDS_BINARY);
