/** `deno task test:hosts`: installs five real hosts, and tests them where only loopback exists. */
import { BUNDLE_ENTRY, runProgram, runScript } from "./run.ts";

const PACKAGES = [
  "@anthropic-ai/claude-code@2.1.361",
  "@github/copilot@1.0.102",
  "@google/gemini-cli@0.72.0",
  "@openai/codex@0.183.0",
  "opencode-ai@1.19.6",
];
const TEST_PATH = "tests/hosts/run.ts";

await runScript(async () => {
  if (Deno.build.os !== "linux") throw new Error("The hosts are tested on Linux only.");
  const installArgs = ["install", "--ignore-scripts", "--save-exact", "--prefix", ".tools/hosts"];
  await runProgram("npm", [...installArgs, ...PACKAGES]);
  await runProgram(Deno.execPath(), ["install", "--entrypoint", TEST_PATH]); // Nothing can be fetched later.

  const unshareArgs = [
    "--net",
    "--map-root-user",
    "sh",
    "-c",
    'ip link set lo up && exec "$@"',
    "sh",
  ];
  const { code } = await new Deno.Command("unshare", {
    args: [...unshareArgs, Deno.execPath(), "test", "-A", TEST_PATH, ...Deno.args],
    env: { HARBORLIGHT_BIN: Deno.env.get("HARBORLIGHT_BIN") ?? BUNDLE_ENTRY },
  }).spawn().status;
  Deno.exit(code);
});
