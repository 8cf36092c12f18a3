/** Buffers outgoing lines, so that a burst of responses costs one system call. */
import { type StdioStreams, writeAll } from "./lines.ts";

const MAX_BUFFER_LENGTH = 2 ** 16;
/** The error codes of a write whose reader has exited. */
const DISCONNECT_CODES = ["EPIPE", "ECONNRESET"];

export class LineWriter {
  /** Resolves when a write fails. Later lines are discarded. */
  readonly closed: Promise<void>;
  /** Why the write failed, unless the reader exited, which is a normal shutdown. */
  error?: Error;
  readonly #stdout: StdioStreams["stdout"];
  #resolveClosed!: () => void;
  #isClosed = false;
  #buffer = "";
  #isFlushScheduled = false;

  constructor(stdout: StdioStreams["stdout"]) {
    this.#stdout = stdout;
    this.closed = new Promise((resolve) => this.#resolveClosed = resolve);
  }

  /** Appends `line` to the buffer. Follow it with `flush` or `scheduleFlush`. */
  append(line: string): void {
    this.#buffer += line + "\n";
    if (this.#buffer.length > MAX_BUFFER_LENGTH) this.flush();
  }

  /** Flushes on the next turn of the event loop, so that no response waits for a slow handler. */
  scheduleFlush(): void {
    if (this.#isFlushScheduled) return;
    this.#isFlushScheduled = true;
    // Deno loads `setTimeout` on first use, which would delay a host's first requests by 8 ms.
    AbortSignal.timeout(0).addEventListener("abort", () => {
      this.#isFlushScheduled = false;
      this.flush();
    });
  }

  flush(): void {
    try {
      if (!this.#isClosed) writeAll(this.#stdout, this.#buffer);
    } catch (cause) {
      this.error = createWriteError(cause as Error);
      this.#isClosed = true;
      this.#resolveClosed();
    }
    this.#buffer = "";
  }
}

function createWriteError(cause: Error & { code?: string }): Error | undefined {
  // On Windows, Deno names the error but may give it no code.
  if (cause.name === "BrokenPipe" || DISCONNECT_CODES.includes(cause.code ?? "")) return undefined;
  const hint = cause.code === "EAGAIN" ? " Start the server with a blocking stdout." : "";
  const message = `Cannot write to stdout, so a response is incomplete: ${cause.message}.${hint}`;
  return new Error(message, { cause });
}
