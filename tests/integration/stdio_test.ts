// @ts-nocheck Tests are untyped.
/** Valid and malformed lines on stdio, and how the process exits. */
import { isSpecType } from "@modelcontextprotocol/server";
import * as fc from "fast-check";
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { formatRequest } from "../support/json_rpc.ts";
import {
  buildHandshake,
  buildLaunch,
  IS_SOURCE,
  JsonRpcConnection,
  registerIntegrationTest,
  serveInMemory,
  spawnProgram,
  STATELESS_META,
} from "../support/harness.ts";

const LINUX_ONLY = { ignore: Deno.build.os !== "linux" };
const formatListCall = (id, _meta) =>
  formatRequest(id, "tools/call", {
    name: "list_upcoming_renewals",
    arguments: { days: 30 },
    _meta,
  });
const repeatLines = (count, formatLine) =>
  Array.from({ length: count }, (_, index) => formatLine(index)).join("");
const getIdAndErrorCode = ({ id, error }) => [id, error?.code];

/** Sends a handshake for `revision` and then `chunks`, and returns the responses to `chunks`. */
async function exchangeOnRevision(revision, ...chunks) {
  const responses = await new JsonRpcConnection().closeAndDrain(
    buildHandshake(revision),
    ...chunks,
  );
  return responses.filter(({ id }) => id !== "hello");
}
const exchangeLines = (...chunks) => exchangeOnRevision("2025-11-25", ...chunks);

Deno.test("1,000 requests are all answered although stdin closes at once", async () => {
  const responses = await exchangeLines(repeatLines(1000, formatListCall));
  assert.equal(responses.length, 1000);
  assert.equal(new Set(responses.map(({ id }) => id)).size, 1000);
  assert(responses.every(({ result }) => result.structuredContent.matched === 3));
});

Deno.test("a byte-order mark, CRLF, blank lines and a last line with no newline are read", async () => {
  const text = `\ufeff${buildHandshake()}\n \n${formatRequest(1, "ping").trim()}`.replaceAll(
    "\n",
    "\r\n",
  );
  assert.deepEqual((await new JsonRpcConnection().closeAndDrain(text)).map(getIdAndErrorCode), [
    ["hello", undefined],
    [
      1,
      undefined,
    ],
  ]);
});

Deno.test("a malformed line gets an error, with its id where that can be read", async (t) => {
  for (
    const [text, id, code] of [
      ['{"jsonrpc":"2.0","id":1,"method":', undefined, -32700],
      ["42", undefined, -32600],
      ["null", undefined, -32600],
      ["[]", undefined, -32600],
      ['{"id":1,"method":"ping"}', 1, -32600],
      ['{"jsonrpc":"2.0","id":1.5,"method":"ping"}', undefined, -32600],
      ['{"jsonrpc":"2.0","id":null,"method":"ping"}', undefined, -32600],
      ['{"jsonrpc":"2.0","id":"a","method":"ping","params":[]}', "a", -32600],
      ['{"jsonrpc":"2.0","id":0}', 0, -32600],
      ['{"jsonrpc":"2.0","id":1,"method":"nothing"}', 1, -32601],
    ]
  ) {
    await t.step(text, async () => {
      const responses = await exchangeLines(`${text}\n`, formatRequest("next", "ping"));
      assert.deepEqual(responses.map(getIdAndErrorCode), [[id, code], ["next", undefined]]);
    });
  }
});

Deno.test("a response to no open request is ignored", async () => {
  const responses = await exchangeLines(
    '{"jsonrpc":"2.0","id":1,"result":{}}\n{"id":2,"error":null}\n',
    formatRequest(3, "ping"),
  );
  assert.deepEqual(responses.map(getIdAndErrorCode), [[3, undefined]]);
});

Deno.test("null params and null arguments are read as absent", async () => {
  const responses = await exchangeLines(
    formatRequest(1, "tools/list", null),
    formatRequest(2, "tools/call", { name: "list_upcoming_renewals", arguments: null }),
    formatRequest(3, "prompts/get", { name: "explain", arguments: null }),
  );
  const [tools, call, prompt] = responses.sort((a, b) => a.id - b.id);
  assert.equal(tools.result.tools.length, 2);
  assert.equal(call.result.structuredContent.window_days, 30);
  assert.match(prompt.error.message, /topic is missing/);
});

Deno.test("a batch gets one array of responses on 2025-03-26, and is rejected elsewhere", async () => {
  const batch = `[${
    [formatListCall(1), formatRequest(undefined, "notifications/x"), "7", formatRequest(2, "ping")]
      .map((text) => text.trim())
  }]\n`;
  const [array, ...rest] = await exchangeOnRevision(
    "2025-03-26",
    batch,
    '[{"jsonrpc":"2.0","method":"a"}]\n',
  );
  assert.deepEqual(array.map(getIdAndErrorCode).sort(), [
    [undefined, -32600],
    [1, undefined],
    [2, undefined],
  ]);
  assert.deepEqual(rest, []);
  for (const revision of ["2024-11-05", "2025-06-18", "2025-11-25"]) {
    assert.deepEqual((await exchangeOnRevision(revision, batch)).map(getIdAndErrorCode), [[
      undefined,
      -32600,
    ]]);
  }
});

Deno.test("a line of 1 MiB is served, and a longer one is rejected once", async () => {
  const formatPaddedPing = (id, size) => formatRequest(id, "ping").trim().padEnd(size) + "\n";
  const responses = await exchangeLines(
    formatPaddedPing(1, 2 ** 20),
    formatPaddedPing(2, 2 ** 20 + 1),
    formatPaddedPing(3, 5e6),
    formatRequest(4, "ping"),
  );
  assert.deepEqual(responses.map(getIdAndErrorCode).sort(), [
    [undefined, -32600],
    [undefined, -32600],
    [1, undefined],
    [4, undefined],
  ]);
});

Deno.test("an error does not echo large input", async () => {
  const longText = "x".repeat(500_000);
  const responses = await exchangeLines(
    formatRequest(1, "tools/call", { name: longText }),
    formatRequest(2, "prompts/get", { name: "explain", arguments: { topic: longText } }),
    formatRequest(3, "prompts/get", { name: longText }),
    formatRequest(4, "resources/read", { uri: `course://modules/${longText}` }),
    formatRequest(5, "tools/call", {
      name: "list_upcoming_renewals",
      arguments: { days: longText, [longText]: 1 },
    }),
    formatRequest(6, longText),
  );
  assert.equal(responses.length, 6);
  for (const response of responses) {
    assert(response.error || response.result.isError);
    assert(JSON.stringify(response).length < 1000);
  }
});

Deno.test("an unknown revision is rejected even after a valid stateless request", async () => {
  await using connection = new JsonRpcConnection();
  await connection.callList();
  await connection.write(
    formatListCall(2, {
      ...STATELESS_META,
      "io.modelcontextprotocol/protocolVersion": "2099-01-01",
    }),
  );
  const { error } = await connection.readMessage();
  assert.equal(error.code, -32022);
  assert.deepEqual(error.data, { supported: ["2026-07-28"], requested: "2099-01-01" });
  await connection.callList();
});

Deno.test("each handshake revision is negotiated, and no capability has listChanged", async () => {
  for (const revision of ["2024-11-05", "2025-03-26", "2025-06-18", "2025-11-25"]) {
    const [{ result }, call] = await new JsonRpcConnection().closeAndDrain(
      buildHandshake(revision),
      formatListCall(1),
    );
    assert.equal(result.protocolVersion, revision);
    assert(Object.values(result.capabilities).every((capability) => !capability.listChanged));
    assert.equal(JSON.parse(call.result.content[0].text).matched, 3);
  }
});

Deno.test("a missing resource is -32002 after a handshake, and -32602 without one", async () => {
  for (const uri of ["course://modules/7", "course://nothing"]) {
    for (const revision of ["2024-11-05", "2025-03-26", "2025-06-18", "2025-11-25"]) {
      const [{ error }] = await exchangeOnRevision(
        revision,
        formatRequest(1, "resources/read", { uri }),
      );
      assert.deepEqual([error.code, error.data], [-32002, { uri }]);
    }
    await using connection = new JsonRpcConnection();
    const { error } = await connection.sendRequest("resources/read", { uri });
    assert.deepEqual([error.code, error.data], [-32602, { uri }]);
  }
  const others = await exchangeLines(
    formatRequest(1, "resources/read", { uri: "not a URI" }),
    formatRequest(2, "prompts/get", { name: "summarize_module", arguments: { module: "7" } }),
  );
  assert.deepEqual(others.map(({ error }) => error.code), [-32602, -32602]);
});

Deno.test("the static lists and the course can be cached", async () => {
  await using connection = new JsonRpcConnection();
  const lists = ["tools", "prompts", "resources", "resources/templates"].map((kind) =>
    `${kind}/list`
  );
  for (const method of ["server/discover", ...lists, "resources/read"]) {
    const { result } = await connection.sendRequest(method, { uri: "course://modules/1" });
    assert.deepEqual([result.ttlMs, result.cacheScope], [3_600_000, "public"], method);
  }
});

Deno.test("a cancelled request, a subscription or a reused id does not block the exit", async () => {
  const responses = await new JsonRpcConnection().closeAndDrain(
    formatListCall(1, STATELESS_META) +
      formatRequest(undefined, "notifications/cancelled", { requestId: 1 }) +
      formatRequest(2, "subscriptions/listen", { notifications: {}, _meta: STATELESS_META }) +
      formatListCall(3, STATELESS_META) + formatListCall(3, STATELESS_META),
  );
  assert.equal(responses.filter(({ id }) => id === 3).length, 2);
});

Deno.test("among random and corrupted lines, split anywhere, each valid request gets one response", async () => {
  const method = fc.constantFrom(
    ...["initialize", "ping", "server/discover", "tools/list", "tools/call", "resources/read"],
    ...["prompts/get", "completion/complete", "notifications/initialized", "é😀"],
  );
  const params = fc.record(
    {
      name: fc.oneof(fc.constantFrom("list_upcoming_renewals", "explain"), fc.jsonValue()),
      arguments: fc.oneof(fc.record({ days: fc.nat(400) }), fc.jsonValue()),
      uri: fc.oneof(fc.constant("course://syllabus"), fc.string({ unit: "grapheme" })),
      _meta: fc.oneof(fc.constant(STATELESS_META), fc.jsonValue()),
    },
    { requiredKeys: [] },
  );
  const mutation = fc.oneof(
    fc.constant(undefined),
    fc.record({ offset: fc.nat(), remove: fc.nat(30), insert: fc.uint8Array({ maxLength: 4 }) }),
  );
  const item = fc.oneof(
    fc.record({ method, params, mutation }),
    fc.json(),
    fc.string({ unit: "binary" }),
  );
  const handshake = fc.constantFrom("", buildHandshake(), buildHandshake("2025-03-26"));
  const chunkSizes = fc.array(fc.integer({ min: 1, max: 300 }), { minLength: 1 });
  const encode = (text) => [...new TextEncoder().encode(text)];

  await fc.assert(
    fc.asyncProperty(
      handshake,
      fc.array(item, { maxLength: 30, size: "max" }),
      chunkSizes,
      async (handshake, items, chunkSizes) => {
        const validIds = [];
        const bytes = new Uint8Array([
          ...encode(handshake),
          ...items.flatMap((item, i) => {
            if (typeof item === "string") return encode(`${item}\n`);
            if (!item.mutation) validIds.push(`valid ${i}`);
            const bytes = encode(
              formatRequest(item.mutation ? i : validIds.at(-1), item.method, item.params).trim(),
            );
            const { offset = 0, remove = 0, insert = [] } = item.mutation ?? {};
            return [...bytes.toSpliced(offset % bytes.length, remove, ...insert), 10];
          }),
        ]);
        const chunks = [];
        for (let offset = 0; offset < bytes.length;) {
          const end = offset + chunkSizes[chunks.length % chunkSizes.length];
          chunks.push(bytes.subarray(offset, end));
          offset = end;
        }
        const responses = (await new JsonRpcConnection(serveInMemory()).closeAndDrain(...chunks))
          .flat();
        for (const response of responses) {
          assert(isSpecType.JSONRPCResponse(response), JSON.stringify(response));
        }
        assert.deepEqual(
          responses.map(({ id }) => id).filter((id) => /^valid/.test(id)).sort(),
          validIds.sort(),
        );
      },
    ),
    { seed: 1, numRuns: 300 },
  );
});

for (
  const [event, triggerEvent, options] of [
    ["stdin closes", (_, input) => input.close()],
    ["stdout closes", async (child, input) => {
      await child.stdout.cancel();
      await input.write(new TextEncoder().encode(formatRequest(1, "ping")));
    }],
    ["SIGTERM arrives", (child) => child.kill("SIGTERM")],
    ["SIGINT arrives", (child) => child.kill("SIGINT"), { ignore: Deno.build.os === "windows" }],
    ["SIGTERM arrives while stdout is blocked", async (child, input) => {
      input.write(new TextEncoder().encode(repeatLines(2000, formatListCall))).catch(() => {});
      await sleep(300);
      child.kill("SIGTERM");
    }],
  ]
) {
  registerIntegrationTest(`the server exits with empty stderr when ${event}`, async () => {
    const child = spawnProgram(buildLaunch());
    const [input, reader] = [child.stdin.getWriter(), child.stdout.getReader()];
    await input.write(new TextEncoder().encode(buildHandshake()));
    await reader.read();
    reader.releaseLock();
    await triggerEvent(child, input);
    // This timeout only detects a hang. The benchmark measures the exit time.
    const timer = setTimeout(() => child.kill("SIGKILL"), 10_000);
    const { signal } = await child.status;
    clearTimeout(timer);
    assert.notEqual(signal, "SIGKILL");
    assert.equal(await new Response(child.stderr).text(), "");
    await Promise.allSettled([input.close(), child.stdout.cancel()]);
  }, options);
}

registerIntegrationTest("a 50 MB line adds less than 15 MB of memory", async () => {
  await using connection = new JsonRpcConnection();
  await connection.callList();
  const before = connection.getPeakMegabytes();
  await connection.write("x".repeat(50e6) + "\n");
  assert.equal((await connection.readMessage()).error.code, -32600);
  await connection.callList();
  assert(
    connection.getPeakMegabytes() - before < 15,
    `${before} MB became ${connection.getPeakMegabytes()}`,
  );
}, LINUX_ONLY);

registerIntegrationTest(
  "50,000 calls to a stalled reader are all answered in under 150 MB",
  async () => {
    await using connection = new JsonRpcConnection();
    const formatCall = (id) =>
      formatRequest(id, "tools/call", {
        name: "calculate_premium_change",
        arguments: { current_cents: 100, renewal_cents: id + 1 },
      });
    const written = connection.write(buildHandshake() + repeatLines(50_000, formatCall));
    await sleep(2000);
    const ids = new Set();
    for (let i = 0; i <= 50_000; i++) ids.add((await connection.readMessage()).id);
    await written;
    assert.equal(ids.size, 50_001);
    // Running the source also keeps its module graph in memory, which the released forms do not.
    const maxMegabytes = IS_SOURCE ? 180 : 150;
    assert(connection.getPeakMegabytes() < maxMegabytes, `${connection.getPeakMegabytes()} MB`);
  },
  LINUX_ONLY,
);
