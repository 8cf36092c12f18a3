/** The requests that the view sends to its host, each with the capability that it needs. */
import { getRows } from "./columns.ts";
import { EXPORT_URI_TEMPLATE, NO_CURRENCY_SIGN_KEY } from "./contract.ts";
import { DisplayError, ToolError } from "./errors.ts";
import { buildExportPage, decodeExportPage, type ExportPage } from "./export_page.ts";
import { App } from "./library.ts";
import type { ListResult, Query, Route } from "./types.ts";

type ToolResult = Awaited<ReturnType<typeof app.callServerTool>>;

const METHOD_NOT_FOUND = -32601;
const MAX_TOOL_LIMIT = 100;
/** The host may ask the user to confirm a download before it responds. */
const DOWNLOAD_TIMEOUT_MS = 600_000;
/** Increase this when `Route` changes, so that older saved states are ignored. */
const VIEW_STATE_VERSION = 1;

export const app = new App(
  { name: "Harborlight renewals", version: "1" },
  { availableDisplayModes: ["inline", "fullscreen"] },
);

/** Set if the host advertises `serverTools` and then responds with METHOD_NOT_FOUND. */
let isToolCallUnsupported = false;

/** Whether the host forwards the view's tool calls to the server. */
export function canCallTools(): boolean {
  return !!app.getHostCapabilities()?.serverTools && !isToolCallUnsupported;
}

/** Whether the host forwards the view's resource reads to the server. */
export function canReadResources(): boolean {
  return !!app.getHostCapabilities()?.serverResources;
}

/** Whether the host accepts a file. */
export function canDownloadFiles(): boolean {
  return !!app.getHostCapabilities()?.downloadFile;
}

/** The list in a tool result. Throws if it is an error. Some hosts forward only the text form. */
export function parseToolResult(result: ToolResult): ListResult {
  const text = result.content.flatMap((part) => part.type === "text" ? part.text : []).join(" ");
  if (result.isError) throw new ToolError(text);
  const list = result.structuredContent ?? JSON.parse(text);
  if (!list.query) throw new DisplayError("This result is not a list of renewals.");
  const defaultCurrency = result._meta?.[NO_CURRENCY_SIGN_KEY] ? "" : "USD";
  return { ...list, displayCurrency: list.currency ?? defaultCurrency };
}

/** Calls `list_upcoming_renewals` with `query`. */
export async function fetchList(query: Query, signal: AbortSignal): Promise<ListResult> {
  try {
    const params = { name: "list_upcoming_renewals", arguments: query };
    return parseToolResult(await app.callServerTool(params, { signal }));
  } catch (error) {
    isToolCallUnsupported ||= (error as { code?: number }).code === METHOD_NOT_FOUND;
    throw error;
  }
}

/** The rows from `query.offset` on, from the export resource: up to 10,000 for one request. */
export async function readExportPage(query: Query, signal: AbortSignal): Promise<ExportPage> {
  const uri = EXPORT_URI_TEMPLATE.replace("{query}", encodeURIComponent(JSON.stringify(query)));
  const { contents } = await app.readServerResource({ uri }, { signal });
  return decodeExportPage((contents[0] as { blob: string }).blob);
}

/** The rows from `query.offset` on, from the tool: about 45 for one request. */
export async function fetchExportPage(query: Query, signal: AbortSignal): Promise<ExportPage> {
  const result = await fetchList({ ...query, limit: MAX_TOOL_LIMIT }, signal);
  return buildExportPage(result, getRows(result));
}

/** Passes the host a CSV file. Returns false if the host or the user declines it. */
export async function sendCsvFile(name: string, text: string): Promise<boolean> {
  const resource = { uri: `file:///${encodeURIComponent(name)}`, mimeType: "text/csv", text };
  const options = { timeout: DOWNLOAD_TIMEOUT_MS };
  const response = await app.downloadFile({ contents: [{ type: "resource", resource }] }, options);
  return !response.isError;
}

/** Tells the model which list is displayed, so that the user's next message can refer to it. */
export function updateModelContext(result: ListResult): void {
  const modalities = app.getHostCapabilities()?.updateModelContext;
  if (!modalities) return;
  const { query, window_start, window_end, matched, totals, currency, fictional } = result;
  const summary = { query, window_start, window_end, matched, totals, currency, fictional };
  const text = "The user is now looking at this list. For its rows, call list_upcoming_renewals " +
    `with its query. ${JSON.stringify(summary)}`;
  const needsText = modalities.text || !modalities.structuredContent;
  app.updateModelContext({
    content: needsText ? [{ type: "text", text }] : undefined,
    structuredContent: modalities.structuredContent && summary,
  }).catch(console.warn);
}

/** Stores `route` with the host, if it keeps view state. `undefined` clears the stored one. */
export function saveRoute(route: Route | undefined): void {
  const capability = app.getHostCapabilities()?.viewState;
  if (!capability || capability.readOnly) return;
  app.setViewState(route ? { version: VIEW_STATE_VERSION, route } : null).catch(console.warn);
}

/** The route that an earlier mount of this view stored. */
export function getSavedRoute(): Route | undefined {
  const saved = app.getHostContext()?.viewState;
  return saved?.version === VIEW_STATE_VERSION ? saved.route as Route : undefined;
}
