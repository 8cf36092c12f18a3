// @ts-nocheck Tests are untyped.
/**
 * Starts the server under test. With permission to spawn, that is a process: the executable or
 * bundle that HARBORLIGHT_BIN names, or else the source. With none, it runs on in-memory streams.
 */
import assert from "node:assert/strict";
import { join, resolve } from "node:path";
import { loadSample, SAMPLE_DATE } from "../../book/mod.ts";
import { V8_FLAGS } from "../../cli/v8_flags.ts";
import { serve } from "../../mcp/stdio.ts";
import { createServer } from "../../server.ts";
import { formatRequest } from "./json_rpc.ts";
import { getPeakMegabytes } from "./process_memory.ts";

export const CAN_SPAWN = Deno.permissions.querySync({ name: "run" }).state === "granted";
export const ROOT = join(import.meta.dirname, "../..");
export const EXAMPLE_BOOK = join(ROOT, "examples/renewals.csv");
export const getFixturePath = (name) => join(ROOT, "tests/fixtures", name);
const SERVER_PATH = CAN_SPAWN && Deno.env.get("HARBORLIGHT_BIN");
export const IS_SOURCE = !SERVER_PATH;
const IS_BUNDLE = !IS_SOURCE && SERVER_PATH.endsWith(".js");
/** For the tests that need a compiled executable. */
export const NEEDS_BINARY = { ignore: IS_SOURCE || IS_BUNDLE };
/** For the slowest tests. They run against the source and an executable, but not the bundle. */
export const SLOW_TEST = { ignore: IS_BUNDLE };
export const DENO = CAN_SPAWN && Deno.execPath();
export const AS_OF = ["--as-of", "2026-07-01"];
export const STATELESS_META = {
  "io.modelcontextprotocol/protocolVersion": "2026-07-28",
  "io.modelcontextprotocol/clientCapabilities": {},
};

/** A test that spawns or reads files. A bare `deno test` shows it as ignored. */
export function registerIntegrationTest(name, fn, { ignore = false } = {}) {
  Deno.test({ name, fn, ignore: !CAN_SPAWN || ignore });
}

/** How a host starts the server: from another directory, and an executable with no environment. */
export function buildLaunch(args = []) {
  const script = IS_SOURCE ? join(ROOT, "main.ts") : resolve(SERVER_PATH);
  if (!/\.[jt]s$/.test(script)) {
    return { command: script, args, cwd: "/", clearEnv: Deno.build.os !== "windows" };
  }
  const configFlags = IS_BUNDLE ? ["--no-config"] : [];
  const readFlags = args.some((arg) => /^(--book|--flags|check)/.test(arg)) ? ["--allow-read"] : [];
  return {
    command: DENO,
    args: ["run", ...configFlags, "--no-prompt", ...readFlags, V8_FLAGS, script, ...args],
    cwd: "/",
  };
}

/** Runs a program until it exits, and returns its exit code and output. */
export async function runProgram({ command, ...options }) {
  const { code, stdout, stderr } = await new Deno.Command(command, options).output();
  const decoder = new TextDecoder();
  return { code, stdout: decoder.decode(stdout), stderr: decoder.decode(stderr) };
}

/** The stdout of a program that must succeed. */
export async function getStdout(program) {
  const { code, stdout, stderr } = await runProgram(program);
  assert.equal(code, 0, stdout + stderr);
  return stdout;
}

export function spawnProgram({ command, ...options }) {
  const stdio = { stdin: "piped", stdout: "piped", stderr: "piped" };
  return new Deno.Command(command, { ...options, ...stdio }).spawn();
}

export function createSampleServer() {
  return createServer({ getBook: loadSample, getAsOfDate: () => SAMPLE_DATE });
}

/** The sample server behind streams that are shaped like a process's. */
export function serveInMemory() {
  const input = new TransformStream({}, { highWaterMark: Infinity });
  const reader = input.readable.getReader();
  let pendingBytes = new Uint8Array();
  let outputController;
  const stdout = new ReadableStream({
    start: (controller) => void (outputController = controller),
  });
  async function read(buffer) {
    while (pendingBytes?.length === 0) pendingBytes = (await reader.read()).value;
    if (!pendingBytes) return null;
    const chunk = pendingBytes.subarray(0, buffer.length);
    buffer.set(chunk);
    pendingBytes = pendingBytes.subarray(chunk.length);
    return chunk.length;
  }
  function writeSync(bytes) {
    outputController.enqueue(bytes.slice());
    return bytes.length;
  }
  const status = serve(createSampleServer, { stdin: { read }, stdout: { writeSync } })
    .then(() => {
      outputController.close();
      return { code: 0 };
    });
  return { stdin: input.writable, stdout, stderr: ReadableStream.from([]), status };
}

export function buildHandshake(protocolVersion = "2025-11-25") {
  const clientInfo = { name: "test", version: "1" };
  return formatRequest("hello", "initialize", { protocolVersion, capabilities: {}, clientInfo }) +
    formatRequest(undefined, "notifications/initialized");
}

/** Raw lines to and from a server. `await using` closes it. */
export class JsonRpcConnection {
  constructor(child = CAN_SPAWN ? spawnProgram(buildLaunch()) : serveInMemory()) {
    this.child = child;
    this.input = child.stdin.getWriter();
    this.lines = (async function* () {
      let partialLine = "";
      for await (const text of child.stdout.pipeThrough(new TextDecoderStream())) {
        const lines = (partialLine + text).split("\n");
        partialLine = lines.pop();
        yield* lines;
      }
      assert.equal(partialLine, "", "every message ends its line");
    })();
    this.stderr = new Response(child.stderr).text();
  }

  write(data) {
    return this.input.write(typeof data === "string" ? new TextEncoder().encode(data) : data);
  }

  async readMessage() {
    const { value } = await this.lines.next();
    return JSON.parse(value ?? assert.fail(`The server exited: ${await this.stderr}`));
  }

  /** One stateless request. */
  async sendRequest(method, params) {
    await this.write(formatRequest(1, method, { ...params, _meta: STATELESS_META }));
    return this.readMessage();
  }

  async callTool(name, args) {
    return (await this.sendRequest("tools/call", { name, arguments: args })).result;
  }

  /** The structured result of a list that must succeed. */
  async callList(args = { days: 365 }) {
    const result = await this.callTool("list_upcoming_renewals", args);
    assert(!result.isError, result.content[0].text);
    return result.structuredContent;
  }

  /** The text of a list that must fail. */
  async getListError(args = { days: 365 }) {
    const result = await this.callTool("list_upcoming_renewals", args);
    assert(result.isError, result.content[0].text);
    return result.content[0].text;
  }

  /** Writes the chunks, closes stdin, asserts a clean exit, and returns the remaining messages. */
  async closeAndDrain(...chunks) {
    this.finished = true;
    const lines = Array.fromAsync(this.lines);
    for (const chunk of chunks) await this.write(chunk);
    await this.input.close();
    assert.deepEqual([(await this.child.status).code, await this.stderr], [0, ""]);
    return (await lines).map((text) => JSON.parse(text));
  }

  getPeakMegabytes() {
    return getPeakMegabytes(this.child.pid);
  }

  async [Symbol.asyncDispose]() {
    if (!this.finished) await this.closeAndDrain();
  }
}

export function serveBook(path, ...flags) {
  return new JsonRpcConnection(spawnProgram(buildLaunch(["--book", path, ...AS_OF, ...flags])));
}

/** A temporary directory. `using` removes it. */
export function createTempDirectory() {
  const path = Deno.realPathSync(Deno.makeTempDirSync());
  let mtime = Math.floor(Date.now() / 1000) - 86_400;
  return {
    path,
    /** Writes a file, with yesterday's mtime, so that the server does not debounce it. */
    save(name, data) {
      const file = join(path, name);
      Deno.writeFileSync(file, typeof data === "string" ? new TextEncoder().encode(data) : data);
      Deno.utimeSync(file, ++mtime, mtime);
      return file;
    },
    [Symbol.dispose]: () => Deno.removeSync(path, { recursive: true }),
  };
}
