/** A stdio transport that responds to malformed lines, and completes open requests before exit. */
import {
  INTERNAL_ERROR,
  type JSONRPCMessage,
  type McpServer,
  PARSE_ERROR,
  type RequestId,
  type Transport,
} from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { LineWriter } from "./line_writer.ts";
import { readLines, type StdioStreams } from "./lines.ts";
import {
  createErrorResponse,
  createInvalidRequestResponse,
  serializeMessage,
  validateMessage,
} from "./messages.ts";

const BATCH_REVISION = "2025-03-26";
const MAX_BATCH_SIZE = 1000;
/** Reading pauses while this many requests are open, which bounds memory use. */
const MAX_OPEN_REQUESTS = 64;

/** Called once for each message: with its response, or with undefined if it gets none. */
type ResponseCallback = (response?: JSONRPCMessage) => void;

/**
 * Serves until stdin has ended and every request has its response, or until the client closes
 * stdout. Rejects if a write fails for any other reason.
 */
export async function serve(createServer: () => McpServer, streams: StdioStreams): Promise<void> {
  const writer = new LineWriter(streams.stdout);
  const transport = new StdioTransport(writer);
  const connection = serveStdio(createServer, { transport });
  await Promise.race([transport.readAll(streams.stdin), writer.closed]);
  await connection.close();
  if (writer.error) throw writer.error;
}

class StdioTransport implements Transport {
  onmessage?: (message: JSONRPCMessage) => void;
  onclose?: () => void;
  readonly #writer: LineWriter;
  /** The client's open requests. Each id has an array, because a faulty client can reuse an id. */
  readonly #openRequests = new Map<RequestId | undefined, ResponseCallback[]>();
  #openRequestCount = 0;
  /** The server's own requests, such as an elicitation, that await the client's response. */
  readonly #outgoingRequestIds = new Set<RequestId | undefined>();
  #isInputClosed = false;
  #hasSubscription = false;
  #onRequestsChanged?: () => void;
  #revision?: string;

  constructor(writer: LineWriter) {
    this.#writer = writer;
  }

  async start(): Promise<void> {}

  /** The SDK calls this with the revision that the handshake negotiated. */
  setProtocolVersion(revision: string): void {
    this.#revision = revision;
  }

  send(message: JSONRPCMessage): Promise<void> {
    if (!("method" in message)) {
      if (!this.#closeRequest(message.id, message)) this.#write(message);
      return Promise.resolve();
    }
    this.#write(message);
    if ("id" in message) this.#outgoingRequestIds.add(message.id);
    else if (message.method === "notifications/cancelled") {
      this.#outgoingRequestIds.delete(message.params?.requestId as RequestId);
    }
    if (this.#isInputClosed) this.#failOutgoingRequests();
    this.#onRequestsChanged?.();
    return Promise.resolve();
  }

  close(): Promise<void> {
    this.#writer.flush();
    this.onclose?.();
    return Promise.resolve();
  }

  async readAll(stdin: StdioStreams["stdin"]): Promise<void> {
    for await (const lines of readLines(stdin)) {
      for (const line of lines) {
        if (this.#openRequestCount >= MAX_OPEN_REQUESTS) {
          await this.#waitForOpenRequests(MAX_OPEN_REQUESTS / 2);
        }
        const value = this.#parseLine(line);
        if (Array.isArray(value)) await this.#dispatchBatch(value);
        else if (value !== undefined) this.#dispatch(value, this.#write);
      }
    }
    this.#isInputClosed = true;
    this.#failOutgoingRequests();
    await this.#waitForOpenRequests(0);
    // Subscriptions are not counted as open, so give the SDK one turn to acknowledge a final one.
    if (this.#hasSubscription) await new Promise((resolve) => setTimeout(resolve));
  }

  /** Returns the JSON value of `line`, or undefined if it is blank or was answered with an error. */
  #parseLine(line: string | null): unknown {
    if (line === null) {
      this.#write(createInvalidRequestResponse("a message can be at most 1 MiB"));
      return undefined;
    }
    try {
      return JSON.parse(line);
    } catch {
      const message = "Parse error: each line must be one JSON value.";
      if (line.trim()) this.#write(createErrorResponse({ code: PARSE_ERROR, message }));
      return undefined;
    }
  }

  async #dispatchBatch(values: unknown[]): Promise<void> {
    await this.#waitForOpenRequests(0); // `initialize`, which sets the revision, may be open.
    if (this.#revision !== BATCH_REVISION || !values.length || values.length > MAX_BATCH_SIZE) {
      const reason = `a batch needs revision ${BATCH_REVISION} and 1 to ${MAX_BATCH_SIZE} messages`;
      return this.#write(createInvalidRequestResponse(reason));
    }
    const responses: string[] = [];
    let remainingCount = values.length;
    const collectResponse: ResponseCallback = (response) => {
      if (response) responses.push(serializeMessage(response, this.#revision));
      remainingCount--;
      if (remainingCount > 0 || responses.length === 0) return;
      this.#writer.append(`[${responses.join()}]`);
      this.#writer.flush();
    };
    for (const value of values) this.#dispatch(value, collectResponse);
  }

  #dispatch(value: unknown, respond: ResponseCallback): void {
    const { message, errorResponse } = validateMessage(value, this.#revision);
    if (!message) return respond(errorResponse);
    if (!("method" in message)) {
      if (this.#outgoingRequestIds.delete(message.id)) this.onmessage?.(message);
      return respond();
    }
    if (!("id" in message)) {
      if (message.method === "notifications/cancelled") {
        this.#closeRequest(message.params?.requestId as RequestId);
      }
      respond();
    } else if (message.method === "subscriptions/listen" && !this.#revision) {
      // A stateless subscription is not an open request, because it has no response until shutdown.
      this.#hasSubscription = true;
    } else {
      const callbacks = this.#openRequests.get(message.id) ?? [];
      callbacks.push(respond);
      this.#openRequests.set(message.id, callbacks);
      this.#openRequestCount++;
    }
    this.onmessage?.(message);
  }

  /** Passes `response` to the oldest open request with `id`. Returns false if there is none. */
  #closeRequest(id: RequestId | undefined, response?: JSONRPCMessage): boolean {
    const callbacks = this.#openRequests.get(id);
    if (!callbacks) return false;
    if (callbacks.length === 1) this.#openRequests.delete(id);
    this.#openRequestCount--;
    callbacks.shift()!(response);
    this.#onRequestsChanged?.();
    return true;
  }

  /** After stdin closes no response can arrive, so handlers get an error instead of a timeout. */
  #failOutgoingRequests(): void {
    const error = { code: INTERNAL_ERROR, message: "The client closed stdin before responding." };
    const ids = [...this.#outgoingRequestIds];
    this.#outgoingRequestIds.clear();
    for (const id of ids) this.onmessage?.(createErrorResponse(error, id));
  }

  /**
   * Resolves when at most `maxCount` requests are open. Also resolves when a handler awaits the
   * client's response, since pausing the input would then deadlock.
   */
  #waitForOpenRequests(maxCount: number): Promise<void> {
    return new Promise((resolve) => {
      this.#onRequestsChanged = (): void => {
        if (this.#openRequestCount > maxCount && this.#outgoingRequestIds.size === 0) return;
        this.#onRequestsChanged = undefined;
        resolve();
      };
      this.#onRequestsChanged();
    });
  }

  readonly #write: ResponseCallback = (message) => {
    if (message) this.#writer.append(serializeMessage(message, this.#revision));
    if (this.#openRequestCount === 0) this.#writer.flush();
    else if (message) this.#writer.scheduleFlush();
  };
}
