/** The server's side of Download. */
import type { Book } from "../book/model.ts";
import { RenewalQuery } from "../schemas.ts";
import { listRenewals, listRows } from "../services.ts";
import { buildExportPage, encodeExportPage, EXPORT_PAGE_ROWS } from "./export_page.ts";

/** The arguments in an export URI, or undefined if `encodedQuery` is not valid. */
export function parseExportQuery(encodedQuery: string): RenewalQuery | undefined {
  try {
    // An ignored argument would give rows that look filtered, so an unknown one is invalid.
    return RenewalQuery.strict().parse(JSON.parse(decodeURIComponent(encodedQuery)));
  } catch {
    return undefined;
  }
}

/** The rows of `query` from its `offset` on, as many as fit in one message, as a resource's blob. */
export function buildExportBlob(book: Book, query: RenewalQuery, asOf: string): Promise<string> {
  const summary = listRenewals(book, { ...query, limit: 0 }, asOf);
  const rows = listRows(book, query, { asOf, rowCount: EXPORT_PAGE_ROWS });
  return encodeExportPage(buildExportPage(summary, rows));
}
