/** The entry point: arguments, permissions and wiring. */
import { watchBooks } from "./book/background_loader.ts";
import { type Command, parseArgs } from "./cli/args.ts";

/** worker.ts in the source, and worker.js in the bundle. */
const WORKER_URL = new URL(`./book/worker.${import.meta.url.slice(-2)}`, import.meta.url);

let command: Command;
try {
  command = parseArgs(Deno.args);
} catch (error) {
  console.error(`harborlight-mcp: ${(error as Error).message}. See --help.`);
  Deno.exit(2);
}

// The binary is compiled with read permission for --book. The sample needs none.
if (command.name === "serve" && command.books.length === 0) {
  Deno.permissions.revokeSync({ name: "read" });
}

try {
  if (command.name === "serve" && command.books.length > 0) {
    const getBook = watchBooks(command, WORKER_URL);
    // Imported here, so that the worker reads the book while this thread loads the SDK.
    const { serveBook } = await import("./cli/serve.ts");
    await serveBook(getBook, command.asOf);
  } else {
    const { runCommand } = await import("./cli/commands.ts");
    await runCommand(command, import.meta.filename!);
  }
  Deno.exit(0); // A read of stdin may still be pending.
} catch (error) {
  console.error(`harborlight-mcp: ${(error as Error).message}`);
  Deno.exit(1);
}
