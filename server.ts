/**
 * Everything that the server offers: two tools, the course, the view and three prompts.
 * No I/O happens here. The book and the date are passed in, and `main.ts` adds the transport.
 */
import {
  type CallToolResult,
  McpServer,
  ResourceNotFoundError,
  ResourceTemplate,
} from "@modelcontextprotocol/server";
import type { Book } from "./book/model.ts";
import { completeModuleNumber, getModule, MODULES, SYLLABUS } from "./content/course.ts";
import * as prompts from "./content/prompts.ts";
import { forHosts } from "./mcp/host_schema.ts";
import { PremiumChange, Premiums, RenewalQuery, Renewals } from "./schemas.ts";
import { listRenewals, premiumChange } from "./services.ts";
import { VERSION } from "./version.ts";
import { EXPORT_URI_TEMPLATE, NO_CURRENCY_SIGN_KEY } from "./view/contract.ts";

export interface ServerDependencies {
  /** The book as its files are now. */
  getBook(): Promise<Book>;
  /** The date to count days from, as YYYY-MM-DD. */
  getAsOfDate(): string;
}

// Some hosts load tools on demand, and until then this is all that their model knows of the server.
const INSTRUCTIONS = "Harborlight reads an insurance agency's policies, and gives no quotes or " +
  "advice. Use list_upcoming_renewals for what renews, expired, was cancelled or changed, " +
  "retention, premium changes, or one customer or policy; calculate_premium_change for two " +
  "premiums that the user gives.";

const READ_ONLY = {
  readOnlyHint: true,
  destructiveHint: false,
  idempotentHint: true,
  openWorldHint: false,
};
const VIEW = { uri: "ui://harborlight/renewals.html", mimeType: "text/html;profile=mcp-app" };
const VIEW_METADATA = {
  ui: { availableDisplayModes: ["inline", "fullscreen"], prefersBorder: true },
};

// The lists and resources are built in and hold no book data, so anyone may cache them.
const PUBLIC_CACHE = { ttlMs: 3_600_000, cacheScope: "public" } as const;
// The export resource is the exception: it holds customers' data.
const NO_CACHE = { ttlMs: 0, cacheScope: "private" } as const;
const STATIC_LIST = { listChanged: false };

export function createServer({ getBook, getAsOfDate }: ServerDependencies): McpServer {
  const server = new McpServer(
    { name: "harborlight", title: "Harborlight", version: VERSION },
    {
      instructions: INSTRUCTIONS,
      capabilities: {
        tools: STATIC_LIST,
        resources: STATIC_LIST,
        prompts: STATIC_LIST,
        extensions: { "io.modelcontextprotocol/ui": { mimeTypes: [VIEW.mimeType] } },
      },
      cacheHints: {
        "server/discover": PUBLIC_CACHE,
        "tools/list": PUBLIC_CACHE,
        "prompts/list": PUBLIC_CACHE,
        "resources/list": PUBLIC_CACHE,
        "resources/templates/list": PUBLIC_CACHE,
        "resources/read": PUBLIC_CACHE,
      },
    },
  );

  // Tools are what the model chooses to call. An error thrown in one reaches it as `isError`.
  server.registerTool("calculate_premium_change", {
    title: "Calculate a premium change",
    description: "Gives the exact change in cents and percent between a current and a renewal " +
      "premium that the user supplies. For policies in the book use list_upcoming_renewals, " +
      "whose rows already hold the change. Arithmetic only: not a quote or advice.",
    inputSchema: forHosts(Premiums),
    outputSchema: forHosts(PremiumChange, { io: "output" }),
    annotations: READ_ONLY,
  }, (input) => buildResult(premiumChange(input.current_cents, input.renewal_cents)));

  server.registerTool("list_upcoming_renewals", {
    title: "List upcoming renewals",
    description: "Lists the agency's insurance policies that renew in a window of dates, with " +
      "premium changes. Use it for what renews or expired, whose premium jumped, what has no " +
      "offer yet, retention, cancellations, what changed, and one customer or policy. With no " +
      "window, customer, match, refs or changed search the whole book; otherwise it is 30 days. " +
      "Filters combine with AND; leave out those you do not need. Money is in cents. Use totals " +
      "and groups instead of adding up rows, and pass the notes on to the user.",
    inputSchema: forHosts(RenewalQuery),
    outputSchema: forHosts(Renewals, { io: "output" }),
    annotations: READ_ONLY,
    // Older hosts read the flat key.
    _meta: { ui: { resourceUri: VIEW.uri }, "ui/resourceUri": VIEW.uri },
  }, async (query) => {
    const book = await getBook();
    const result = buildResult(listRenewals(book, query, getAsOfDate()));
    // The view shows dollars unless it is told otherwise.
    return book.hasUnknownCurrency
      ? { ...result, _meta: { [NO_CURRENCY_SIGN_KEY]: true } }
      : result;
  });

  // Resources are what the host or the user chooses to read.
  server.registerResource("syllabus", SYLLABUS.uri, {
    title: "MCP course syllabus",
    description: "The modules of a short course that teaches MCP on this server.",
    mimeType: SYLLABUS.mimeType,
  }, () => ({ contents: [SYLLABUS] }));

  const modules = new ResourceTemplate("course://modules/{number}", {
    list: () => ({ resources: MODULES.map(({ uri, name, title }) => ({ uri, name, title })) }),
    complete: { number: completeModuleNumber },
  });
  server.registerResource("module", modules, {
    title: "MCP course module",
    description: "One module of the course, by its number.",
    mimeType: "text/markdown",
  }, (uri, { number }) => ({ contents: [getModule(String(number), uri.href)] }));

  server.registerResource("renewals-view", VIEW.uri, {
    title: "Renewals view",
    description: "The chart and table that hosts with MCP Apps show beside a list of renewals.",
    mimeType: VIEW.mimeType,
    _meta: VIEW_METADATA,
  }, async () => {
    const { PAGE } = await import("./view/page.ts");
    return { contents: [{ ...VIEW, text: PAGE, _meta: VIEW_METADATA }] };
  });

  const exportPages = new ResourceTemplate(EXPORT_URI_TEMPLATE, { list: undefined });
  server.registerResource("export", exportPages, {
    title: "Rows for Download",
    description: "Compressed rows, only for the view. For policies, use list_upcoming_renewals.",
    mimeType: "application/gzip",
    annotations: { audience: ["user"] },
    cacheHint: NO_CACHE,
  }, async (uri, variables) => {
    const { buildExportBlob, parseExportQuery } = await import("./view/export_resource.ts");
    const query = parseExportQuery(String(variables.query));
    if (!query) throw new ResourceNotFoundError(uri.href);
    const blob = await buildExportBlob(await getBook(), query, getAsOfDate());
    return { contents: [{ uri: uri.href, mimeType: "application/gzip", blob }] };
  });

  // Prompts are what the user chooses to start with, often as a slash command.
  server.registerPrompt("explain", {
    title: "Explain a topic",
    description: "Explains an MCP topic to a beginner, with one everyday analogy.",
    argsSchema: prompts.Topic,
  }, prompts.explain);

  server.registerPrompt("summarize_module", {
    title: "Summarize a module",
    description: "Sums up one module of the course in three bullet points.",
    argsSchema: prompts.Module,
  }, prompts.summarizeModule);

  server.registerPrompt("review_renewals", {
    title: "Review renewals",
    description: "Briefs an account manager on the renewals of the coming days.",
    argsSchema: prompts.Window,
  }, prompts.reviewRenewals);

  return server;
}

/** The value in both forms, since some hosts show the model only one of the two. */
function buildResult(value: Record<string, unknown>): CallToolResult {
  return { structuredContent: value, content: [{ type: "text", text: JSON.stringify(value) }] };
}
