/** The demo client's command line. */
import arg from "arg";
import { fileURLToPath } from "node:url";
import { parseArgsStringToArgv } from "string-argv";

const HELP = `Usage: deno task client [FLAGS]

With no --call, --read or --prompt, it runs the demo, or lists what another server offers.

  --server "COMMAND"   use another stdio server instead of Harborlight's source
  --call NAME          call this tool
  --read URI           read this resource
  --prompt NAME        get this prompt
  --args JSON          the arguments for --call or --prompt (default: {})
  --trace              print each JSON-RPC message, truncated to 200 characters
  --full               like --trace, without truncation
  --timeout SECONDS    timeout for the whole session (default: 10)`;

export interface DemoOptions {
  server: { command: string; args: string[] };
  trace: "off" | "truncated" | "full";
  toolName?: string;
  resourceUri?: string;
  promptName?: string;
  args: Record<string, unknown>;
  timeoutSeconds: number;
}

/** Parses `argv`. Prints the usage and exits with code 2 if it is invalid. */
export function parseDemoArgs(argv: string[]): DemoOptions {
  try {
    return parseFlags(argv);
  } catch (error) {
    console.error(`${(error as Error).message}\n\n${HELP}`);
    Deno.exit(2);
  }
}

function parseFlags(argv: string[]): DemoOptions {
  const flags = arg(
    {
      "--server": (command: string) => parseArgsStringToArgv(command),
      "--call": String,
      "--read": String,
      "--prompt": String,
      "--args": parseJsonObject,
      "--trace": Boolean,
      "--full": Boolean,
      "--timeout": Number,
      "--help": Boolean,
    },
    { argv },
  );
  if (flags["--help"]) {
    console.log(HELP);
    Deno.exit(0);
  }
  const mainPath = fileURLToPath(new URL("../main.ts", import.meta.url));
  const [command, ...args] = flags["--server"] ?? [Deno.execPath(), "run", mainPath];
  const { "--call": toolName, "--read": resourceUri, "--prompt": promptName } = flags;
  const timeoutSeconds = flags["--timeout"] ?? 10;
  if (flags._.length > 0) throw new Error(`unexpected "${flags._[0]}"; quote the whole command`);
  if (!command) throw new Error("--server takes a command");
  if (!(timeoutSeconds > 0)) throw new Error("--timeout takes a positive number of seconds");
  if ([toolName, resourceUri, promptName].filter(Boolean).length > 1) {
    throw new Error("pass only one of --call, --read and --prompt");
  }
  if (flags["--args"] && !toolName && !promptName) {
    throw new Error("--args requires --call or --prompt");
  }
  return {
    server: { command, args },
    trace: flags["--full"] ? "full" : flags["--trace"] ? "truncated" : "off",
    toolName,
    resourceUri,
    promptName,
    args: flags["--args"] ?? {},
    timeoutSeconds,
  };
}

function parseJsonObject(text: string): Record<string, unknown> {
  try {
    const value = JSON.parse(text);
    if (typeof value === "object" && value !== null && !Array.isArray(value)) return value;
  } catch { /* Invalid JSON gets the same error as a value that is not an object. */ }
  throw new Error(`--args takes a JSON object, such as '{"days": 30}'; got ${text}`);
}
