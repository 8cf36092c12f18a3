/**
 * The current export and the previous one. They are read with the same flags, although a report's
 * headers and sheets can change between them: a flag need only match one of the two.
 */
import type { PairedBook } from "./join_exports.ts";
import { type LoadResult, readFiles } from "./load_files.ts";
import type { ReadOptions } from "./records/mod.ts";
import type { BookOptions } from "./types.ts";

/** As `readFiles`, but skips each `--column` and `--sheet` that the files at `paths` lack. */
export async function readPairedExport(paths: string[], options: ReadOptions): Promise<LoadResult> {
  const result = await readFiles(paths, { ...options, isPaired: true });
  if ("book" in result || !result.unmatchedFlag) return result;
  const retry = await readPairedExport(paths, {
    ...options,
    ...omitFlag(options, result.unmatchedFlag),
  });
  if (!("book" in retry)) return result;
  const book: PairedBook = retry.book;
  book.unmatchedFlags = { [result.unmatchedFlag]: result.refusal, ...book.unmatchedFlags };
  return retry;
}

/** The `sheets` and `columns` of the options without `flag`. */
function omitFlag({ columns = {}, sheets = [] }: BookOptions, flag: string): BookOptions {
  const otherColumns = Object.entries(columns).map(([field, headers]) =>
    [field, headers.filter((header) => `--column ${field}=${header}` !== flag)] as const
  );
  return {
    sheets: sheets.filter((sheet) => `--sheet ${sheet}` !== flag),
    columns: Object.fromEntries(otherColumns.filter(([, headers]) => headers.length > 0)),
  };
}
