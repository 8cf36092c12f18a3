/**
 * Runs every command but that of serving --book. They all import the same modules, and main.ts
 * imports them before its first `await`: a compiled binary caches compiled code only for the modules
 * that its very first run loads by then, and that run is often `check` or `config`.
 */
import { type Book, loadSample, SAMPLE_DATE } from "../book/mod.ts";
import { VERSION } from "../version.ts";
import type { Command } from "./args.ts";
import { check } from "./check.ts";
import { printConfig } from "./config.ts";
import { formatHelp } from "./help.ts";
import { serveStdio } from "./serve.ts";

/**
 * Resolves when `command` has finished, and throws an error for the user if it fails.
 * `scriptPath` is the file that Deno was asked to run.
 */
export async function runCommand(command: Command, scriptPath: string): Promise<void> {
  switch (command.name) {
    case "help":
      return console.log(formatHelp());
    case "version":
      return console.log(`harborlight-mcp ${VERSION} (Deno ${Deno.version.deno})`);
    case "check":
      return await check(command);
    case "config":
      return await printConfig(command, scriptPath);
    case "serve": {
      const { error, asOf = SAMPLE_DATE } = command;
      let sample: Promise<Book> | undefined;
      return await serveStdio({
        getBook: () => error ? Promise.reject(error) : sample ??= loadSample(),
        getAsOfDate: () => asOf,
      });
    }
  }
}
