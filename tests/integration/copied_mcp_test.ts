// @ts-nocheck Tests are untyped.
/** `mcp/`, copied into another server's directory. */
import { Client } from "@modelcontextprotocol/sdk/client";
import { ElicitRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { join } from "node:path";
import CONFIG from "../../deno.json" with { type: "json" };
import PROTOCOL_DOC from "../../docs/protocol.md" with { type: "text" };
import { CLIENTS, connectClient } from "../support/clients.ts";
import {
  buildHandshake,
  createTempDirectory,
  DENO,
  getFixturePath,
  getStdout,
  JsonRpcConnection,
  registerIntegrationTest,
  ROOT,
  spawnProgram,
} from "../support/harness.ts";
import { formatRequest } from "../support/json_rpc.ts";

const IMPORTS = `import { serve } from "./mcp/stdio.ts";
import { createServer } from "./server.js";
`;
const ELICITING_CLIENT = {
  ...Object.values(CLIENTS)[0],
  create() {
    const client = new Client(
      { name: "test", version: "1" },
      { capabilities: { elicitation: {} } },
    );
    client.setRequestHandler(ElicitRequestSchema, () => ({
      action: "accept",
      content: { name: "Fictional Alder" },
    }));
    return client;
  },
};

function createProject(directory) {
  cpSync(join(ROOT, "mcp"), join(directory.path, "mcp"), { recursive: true });
  cpSync(getFixturePath("learner_server.js"), join(directory.path, "server.js"));
  const imports = Object.fromEntries(
    ["@modelcontextprotocol/server", "zod"].map((name) => [name, CONFIG.imports[name]]),
  );
  directory.save("deno.json", JSON.stringify({ imports }));
  directory.save("main.js", `${IMPORTS}await serve(createServer, Deno);`);
  return { command: DENO, args: ["run", "-q", "main.js"], cwd: directory.path };
}

function formatCall(id, name, args) {
  return formatRequest(id, "tools/call", { name, arguments: args });
}

registerIntegrationTest("a server with a copy of mcp/", async (t) => {
  using directory = createTempDirectory();
  const server = createProject(directory);
  await getStdout({ ...server, args: ["install", "-q", "--node-modules-dir=auto"] });
  await using client = await connectClient(ELICITING_CLIENT, server);
  const { tools } = await client.listTools(); // The client now validates results too.

  await t.step("returns empty text, whitespace and null", async () => {
    for (const value of [{ text: "", note: null }, { text: " ", note: "" }]) {
      const result = await client.callTool({ name: "echo", arguments: value });
      assert.deepEqual(result.structuredContent, value);
    }
  });

  await t.step("rejects an unknown nested key", async () => {
    const result = await client.callTool({ name: "search", arguments: { filter: { yeer: 3 } } });
    assert(result.isError);
    assert.match(result.content[0].text, /unknown key "yeer" in "filter": its keys are year/);
  });

  await t.step("advertises no exclusive bound or nullable type", () => {
    const [echo, search] = tools.map(({ inputSchema }) => inputSchema);
    assert.deepEqual([echo.properties.note, echo.required], [{ type: "string" }, ["text"]]);
    assert.deepEqual(search.properties.filter.properties.year, { type: "integer", minimum: 1 });
    assert.doesNotMatch(JSON.stringify(tools), /"(exclusiveMinimum|anyOf)":|"type":\[/);
  });

  await t.step("receives elicitation responses, also above the open request limit", async () => {
    const calls = Array.from({ length: 100 }, () => client.callTool({ name: "ask_name" }));
    for (const { content } of await Promise.all(calls)) {
      assert.equal(content[0].text, "Fictional Alder");
    }
  });

  await t.step("receives a response during a batch, and exits if stdin closes first", async () => {
    const connection = new JsonRpcConnection(spawnProgram(server));
    const batch = `[${formatCall(1, "ping_client").trim()}]\n`;
    await connection.write(buildHandshake("2025-03-26") + batch);
    await connection.readMessage();
    const { id } = await connection.readMessage();
    await connection.write(JSON.stringify({ jsonrpc: "2.0", id, result: {} }) + "\n");
    assert.equal((await connection.readMessage())[0].result.content[0].text, "pong");
    const { result } = (await connection.closeAndDrain(formatCall(2, "ping_client"))).at(-1);
    assert.match(result.content[0].text, /closed stdin before responding/);
  });

  await t.step({
    name: "exits with an error if a non-blocking stdout cannot take a whole response",
    ignore: Deno.build.os === "windows",
    async fn() {
      const script = "use Fcntl; fcntl(STDOUT, F_SETFL, O_NONBLOCK); exec @ARGV";
      const child = spawnProgram({
        ...server,
        command: "perl",
        args: ["-e", script, DENO, ...server.args],
      });
      const input = buildHandshake() + formatCall(1, "repeat", { count: 2e6 });
      await new Blob([input]).stream().pipeTo(child.stdin);
      assert.equal((await child.status).code, 1);
      assert.match(await child.stderr.text(), /a response is incomplete.*blocking stdout/);
      await child.stdout.cancel();
    },
  });

  await t.step("runs on Node, with the streams that docs/protocol.md gives", async () => {
    directory.save("package.json", '{ "type": "module" }');
    directory.save("node.js", IMPORTS + PROTOCOL_DOC.match(/```js\n(.*?)```/s)[1]);
    const child = spawnProgram({ ...server, command: "node", args: ["node.js"] });
    const input = buildHandshake() + formatCall(1, "repeat", { count: "500000" });
    const responses = await new JsonRpcConnection(child).closeAndDrain(input);
    assert.equal(responses.at(-1).result.content[0].text.length, 500_000);
  });
});
