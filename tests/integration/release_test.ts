// @ts-nocheck Tests are untyped.
/** Packing and installing. The packing tests run when HARBORLIGHT_BIN names an executable. */
import { unzipSync } from "fflate";
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { writeBundle } from "../../scripts/bundle.ts";
import { compileOffline } from "../../scripts/compile.ts";
import { collectLicences } from "../../scripts/licences.ts";
import { buildManifest } from "../../scripts/manifest.ts";
import {
  buildRegistryEntry,
  listTargets,
  MCPB_PACKAGE,
  writeArchive,
  writeChecksums,
  writeMcpb,
} from "../../scripts/package.ts";
import { VERSION } from "../../version.ts";
import {
  AS_OF,
  buildLaunch,
  createTempDirectory,
  DENO,
  EXAMPLE_BOOK,
  getStdout,
  JsonRpcConnection,
  NEEDS_BINARY,
  registerIntegrationTest,
  ROOT,
  spawnProgram,
} from "../support/harness.ts";
import { assertNoConnection } from "../support/network_probe.ts";

const LINUX_BINARY = { ignore: NEEDS_BINARY.ignore || Deno.build.os !== "linux" };
const describeBuild = (target) => ({
  binaryPath: buildLaunch().command,
  target,
  licences: "Licences",
});

async function isFictional(program) {
  await using connection = new JsonRpcConnection(spawnProgram({ cwd: "/", ...program }));
  return (await connection.callList()).fictional;
}

/** What a host would start, according to the format's own library. */
async function resolveManifestLaunch(options) {
  const code = `import { getMcpConfigForManifest } from "${MCPB_PACKAGE}/browser";
    console.log(JSON.stringify(await getMcpConfigForManifest(JSON.parse(Deno.args[0]))));`;
  const args = ["eval", "--no-config", "--no-lock", code, JSON.stringify(options)];
  return JSON.parse(await getStdout({ command: DENO, args }));
}

registerIntegrationTest(
  "archives match their checksums and unpack to a program that answers",
  async () => {
    using directory = createTempDirectory();
    const files = [];
    for (const target of ["x86_64-unknown-linux-gnu", "x86_64-pc-windows-msvc"]) {
      files.push(await writeArchive(describeBuild(target), directory.path));
    }
    await writeChecksums(files, directory.path);
    assert.match(
      await getStdout({ command: "sha256sum", args: ["-c", "SHA256SUMS"], cwd: directory.path }),
      /tar.gz: OK\n.*zip: OK/,
    );
    await getStdout({ command: "tar", args: ["-xzf", files[0]], cwd: directory.path });
    assert(await isFictional({ command: join(directory.path, "harborlight-mcp") }));
    assert.deepEqual(Object.keys(unzipSync(Deno.readFileSync(files[1]))), [
      "harborlight-mcp.exe",
      "LICENSE",
      "THIRD_PARTY_LICENSES",
    ]);
  },
  LINUX_BINARY,
);

for (const target of ["aarch64-apple-darwin", "x86_64-pc-windows-msvc"]) {
  registerIntegrationTest(`the .mcpb for ${target} follows its settings`, async (t) => {
    using directory = createTempDirectory();
    const extensionPath = join(directory.path, "Claude Extensions");
    const bundlePath = await writeMcpb(describeBuild(target), directory.path);
    await getStdout({ command: "unzip", args: [bundlePath, "-d", extensionPath] });
    const manifest = JSON.parse(Deno.readTextFileSync(join(extensionPath, "manifest.json")));
    assert(Deno.statSync(join(extensionPath, manifest.icon)).isFile);
    if (target.includes("darwin")) {
      for (const { name } of Deno.readDirSync(extensionPath)) {
        Deno.chmodSync(join(extensionPath, name), 0o600);
      }
    }
    async function startServer(userConfig) {
      const host = { extensionPath, systemDirs: {}, pathSeparator: "/" };
      const program = await resolveManifestLaunch({ manifest, userConfig, ...host });
      return new JsonRpcConnection(spawnProgram({ ...program, cwd: "/", clearEnv: true }));
    }
    const july = { from_date: "2026-07-01", to_date: "2026-07-31" };
    const [a, b] = ["A", "B"].map((id) =>
      directory.save(`${id}'s $HOME.csv`, `Policy,Expiry,Status\n${id}-1,2026-07-14,Is ${id}\n`)
    );

    for (const blank of [[], "", [""], undefined]) {
      await t.step(`settings of ${JSON.stringify(blank)} mean the sample`, async () => {
        await using connection = await startServer({ book: blank, previous: blank });
        assert.equal((await connection.callList(july)).fictional, true);
      });
    }
    for (
      const [name, userConfig, expectedIds] of [
        ["one book", { book: a }, ["A-1"]],
        ["two books", { book: [a, b] }, ["A-1", "B-1"]],
        ["previous exports", { book: [a], previous: [b, a] }, ["A-1"]],
        ["flags", { book: [a, b], flags: '--as-of 2026-07-01 --status "Is A=ended"' }, ["B-1"]],
      ]
    ) {
      await t.step(name, async () => {
        await using connection = await startServer(userConfig);
        const { renewals } = await connection.callList(july);
        assert.deepEqual(renewals.map((row) => row.policy_id), expectedIds);
      });
    }
    await t.step("a bad flag is the list tool's error", async () => {
      await using connection = await startServer({ book: [a], flags: "--encodng utf-8" });
      assert.match(await connection.getListError(), /--encodng.*extension's settings/);
    });
  }, LINUX_BINARY);
}

registerIntegrationTest("server.json gives the release URL and checksum of each .mcpb", () => {
  using directory = createTempDirectory();
  const paths = ["a.mcpb", "a.zip"].map((name) => directory.save(name, "abc"));
  const { name, version, description, packages } = buildRegistryEntry(paths, "owner/repository");
  assert.deepEqual([name, version], ["io.github.owner/harborlight-mcp", VERSION]);
  assert(description.length <= 100, "The registry allows 100 characters.");
  assert.deepEqual(packages, [{
    registryType: "mcpb",
    identifier: `https://github.com/owner/repository/releases/download/v${VERSION}/a.mcpb`,
    fileSha256: "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad",
    transport: { type: "stdio" },
  }]);
});

registerIntegrationTest(
  "each thread starts with only the code that it runs",
  async () => {
    using directory = createTempDirectory();
    const entryPath = await writeBundle(join(directory.path, "bundle"));
    const readStaticGraph = (path) => {
      const code = Deno.readTextFileSync(path);
      const imports = [...code.matchAll(/(?:from|import)"(\.[^"]+\.js)"/g)];
      return code + imports.map(([, name]) => readStaticGraph(join(dirname(path), name))).join("");
    };
    const markers = {
      zod: "ZodError",
      sdk: "tools/call",
      reader: "has a quote that is not closed",
      view: "ui/initialize",
      workbook: "sharedStrings",
    };
    const listContents = (path) => {
      const code = readStaticGraph(join(dirname(entryPath), path));
      return Object.keys(markers).filter((name) => code.includes(markers[name]));
    };
    const chunks = readdirSync(dirname(entryPath)).filter((name) => name.endsWith(".js"));
    assert.deepEqual(new Set(chunks.flatMap(listContents)), new Set(Object.keys(markers)));
    const findChunk = (prefix) => chunks.find((name) => name.startsWith(prefix));
    assert.deepEqual(listContents("book/worker.js"), ["reader"]);
    assert.deepEqual(listContents("harborlight-mcp.js"), []);
    assert.deepEqual(listContents(findChunk("serve-")), ["zod", "sdk"]);
    assert.deepEqual(listContents(findChunk("commands-")), ["zod", "sdk", "reader"]);
  },
);

Deno.test("the manifest lists the tools, and each listed prompt exactly as it is served", async () => {
  const manifest = await buildManifest("harborlight-mcp", "darwin");
  const getNames = (list) => list.map(({ name }) => name);
  await using connection = new JsonRpcConnection();
  assert.deepEqual(
    getNames(manifest.tools),
    getNames((await connection.sendRequest("tools/list")).result.tools),
  );
  assert.deepEqual(getNames(manifest.prompts), ["explain", "review_renewals"]);
  for (const { name, arguments: [argument], text } of manifest.prompts) {
    const { result } = await connection.sendRequest("prompts/get", {
      name,
      arguments: { [argument]: "45" },
    });
    assert.deepEqual(result.messages.map(({ content }) => content.text), [
      text.replaceAll(`\${arguments.${argument}}`, "45"),
    ]);
  }
});

Deno.test("an Intel Mac binary is released only from macOS", () => {
  const [mac, linux] = [listTargets("darwin"), listTargets("linux")];
  assert.equal(mac.length, 6);
  assert.deepEqual(mac.filter((target) => !linux.includes(target)), ["x86_64-apple-darwin"]);
});

registerIntegrationTest(
  "a compiled program may only read, and without a book not even that",
  async () => {
    using directory = createTempDirectory();
    const [script, command] = [join(directory.path, "probe.js"), join(directory.path, "probe")];
    await getStdout({
      command: DENO,
      args: ["bundle", "--platform", "browser", "-o", script, "tests/fixtures/permissions.js"],
    });
    await compileOffline(command, script);
    assert.deepEqual(JSON.parse(await getStdout({ command, args: ["--book", "any.csv"] })), [
      "read",
    ]);
    assert.deepEqual(JSON.parse(await getStdout({ command })), []);
  },
  LINUX_BINARY,
);

registerIntegrationTest("the licences name every package in the bundle", async () => {
  const names = [...(await collectLicences()).matchAll(/^(\S+) \d+\.\d+\.\d+ \(/gm)].map((
    [, name],
  ) => name);
  assert.deepEqual(names.sort(), [
    ...["core", "ext-apps", "server"].map((name) => `@modelcontextprotocol/${name}`),
    ...["@opentelemetry/api", "@zip.js/zip.js", "Deno", "arg", "domelementtype", "domutils"],
    ...["entities", "htmlparser2", "numfmt", "papaparse", "smol-toml", "string-argv", "zod"],
  ]);
});

registerIntegrationTest(
  "a clone installs a command that outlives it and connects to nothing",
  async () => {
    using directory = createTempDirectory();
    const [clone, root] = [join(directory.path, "clone"), join(directory.path, "it's installed")];
    await getStdout({ command: "git", args: ["clone", pathToFileURL(ROOT).href, clone] });
    const runInstall = () =>
      getStdout({
        command: DENO,
        args: ["task", "install"],
        cwd: clone,
        env: { DENO_INSTALL_ROOT: root },
      });
    const installed = {
      command: Deno.build.os === "windows" ? "harborlight-mcp.cmd" : "harborlight-mcp",
      env: { PATH: join(root, "bin") + delimiter + Deno.env.get("PATH") },
    };
    await runInstall();
    {
      await using running = new JsonRpcConnection(spawnProgram({ ...installed, cwd: "/" }));
      await running.sendRequest("tools/list");
      await runInstall();
      assert((await running.callList()).fictional);
    }
    const libraryFiles = readdirSync(join(root, "lib/harborlight-mcp"));
    assert.deepEqual(libraryFiles.filter((name) => name.startsWith("deno")), ["deno"]);
    Deno.removeSync(clone, { recursive: true });
    assert(await isFictional(installed));
    await assertNoConnection(installed);
    const entry = await getStdout({
      ...installed,
      args: ["config", "cursor", "--book", EXAMPLE_BOOK, ...AS_OF],
    });
    assert(!await isFictional(JSON.parse(entry).mcpServers.harborlight));
  },
  LINUX_BINARY,
);
