/** The default command: serves MCP on stdin and stdout. */
import { waitForDelay } from "../book/delay.ts";
import { type Book, formatLocalDate } from "../book/model.ts";
import { serve } from "../mcp/stdio.ts";
import { RenewalQuery } from "../schemas.ts";
import { createServer, type ServerDependencies } from "../server.ts";
import { listRenewals } from "../services.ts";

/** Serves until stdin closes. */
export async function serveStdio(dependencies: ServerDependencies): Promise<void> {
  if (Deno.stdin.isTerminal()) {
    console.error(
      "Harborlight MCP is waiting for JSON-RPC messages on stdin, one to a line.\n" +
        "A host usually starts it: see --help. Press Ctrl+C to stop.",
    );
  }
  await serve(() => createServer(dependencies), Deno);
}

/** Serves an agency's book, as of the date `asOf` or else today. */
export async function serveBook(getBook: () => Promise<Book>, asOf?: string): Promise<void> {
  const dependencies = { getBook, getAsOfDate: () => asOf ?? formatLocalDate() };
  warmUpQuery(dependencies).catch(() => {}); // The list tool reports a book that cannot be read.
  await serveStdio(dependencies);
}

/** Runs one 30-day query after the book loads, so that the first tool call skips JIT warm-up. */
async function warmUpQuery({ getBook, getAsOfDate }: ServerDependencies): Promise<void> {
  const book = await getBook();
  await waitForDelay(0); // A pending call runs first.
  listRenewals(book, RenewalQuery.parse({ days: 30 }), getAsOfDate());
}
