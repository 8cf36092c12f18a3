/** Reads a book from files on disk, and gives the cause and the fix when it cannot. */
import { getFileInfo, getFileNames, splitPath } from "./file_info.ts";
import { readBook } from "./read.ts";
import { FileError, type ReadOptions } from "./records/mod.ts";
import {
  BookError,
  EncodingError,
  openTables,
  type Table,
  UnmatchedFlagError,
} from "./tables/mod.ts";
import type { Book } from "./types.ts";

/** A book, or why there is none. */
export type LoadResult = { book: Book } | {
  refusal: string;
  /** Whether only a change to a file can lift the refusal. */
  isPermanent: boolean;
  /** The `--column` or `--sheet` that no file matches, if that is the cause. */
  unmatchedFlag?: string;
};

/** Reads the files at `paths` into one book. */
export async function readFiles(paths: string[], options: ReadOptions): Promise<LoadResult> {
  const names = getFileNames(paths);
  const inputs = paths.map((path, index) => ({
    name: names[index],
    savedAt: getFileInfo(path)?.mtime?.getTime(),
    getTables: () => openFile(path, getEncoding(path, options)),
  }));
  try {
    return { book: await readBook(inputs, options) };
  } catch (error) {
    const { inputIndex, cause } = error instanceof FileError
      ? error
      : new FileError(paths.length - 1, error as Error);
    const hasOtherFiles = paths.length > 1 || options.isPaired;
    const explanation = cause instanceof EncodingError
      ? cause.message + describeEncodingFix(hasOtherFiles ? `${names[inputIndex]}=` : "")
      : describeError(cause, paths[inputIndex]);
    return {
      refusal: `Cannot read ${names[inputIndex]}. ${explanation}`,
      isPermanent: cause instanceof BookError,
      unmatchedFlag: cause instanceof UnmatchedFlagError ? cause.flag : undefined,
    };
  }
}

/** The encoding of the last `--encoding FILE=NAME` whose FILE is `path` or its last segments. */
function getEncoding(path: string, { encoding, fileEncodings }: ReadOptions): string | undefined {
  const normalizePath = (text: string): string => `/${splitPath(text).join("/")}`;
  return fileEncodings?.findLast(([file]) => normalizePath(path).endsWith(normalizePath(file)))
    ?.[1] ?? encoding;
}

function openFile(path: string, encoding?: string): Promise<Table[]> {
  const baseName = splitPath(path).at(-1)!;
  if (baseName.startsWith("~$")) {
    throw new BookError(
      "It is the lock file that Excel keeps beside an open workbook. Give --book the workbook " +
        'itself, whose name has no "~$".',
    );
  }
  return openTables(path, encoding);
}

/** `prefix` is "FILE=" where a bare `--encoding` would apply to other files too. */
function describeEncodingFix(prefix: string): string {
  const formatFlag = (encoding: string): string =>
    `--encoding ${/[^\w.=/-]/.test(prefix) ? `"${prefix}${encoding}"` : prefix + encoding}`;
  return ` Save it as "CSV UTF-8", or name its encoding, such as ${formatFlag("windows-1252")} ` +
    `(Excel's plain CSV) or ${formatFlag("utf-16le")}.`;
}

/** The cause of `error`, which reading `path` threw, and its fix. */
export function describeError(error: Error, path: string): string {
  if (error instanceof BookError) return error.message;
  if (error.name === "NotCapable") {
    return /all access|allow-all/.test(error.message)
      ? "It is on a network share, a mapped drive or a device path such as /dev/shm, which Deno " +
        "opens only with every permission, and Harborlight may only read. Give --book a local " +
        "copy, or one in a directory that is synced to this computer."
      : "Start Deno with --allow-read.";
  }
  // Windows rejects a malformed path with another error than NotFound.
  const pathProblem = describeMalformedPath(path);
  if (pathProblem) return pathProblem;
  if (error.name === "NotFound") {
    return `There is no file at ${path}. Save the export there, or give its full path to --book.`;
  }
  // These two are the texts of macOS's EPERM and EDEADLK.
  if (/Operation not permitted/.test(error.message)) {
    return "The system denies access to it. macOS protects Desktop, Documents, Downloads and " +
      "cloud directories: allow the host application under System Settings > Privacy & Security " +
      "> Files and Folders and restart it, or move the file to another directory.";
  }
  if (/Resource deadlock avoided/.test(error.message)) {
    return "It is an online-only file, which is not on this computer. In Finder, choose " +
      '"Download Now" or "Always Keep on This Device" for it, or give --book a local copy.';
  }
  return `${error.message}. Close any program that holds the file, and check that you may read it.`;
}

function describeMalformedPath(path: string): string | undefined {
  if (/^~[\\/]/.test(path)) {
    return `A host does not expand "~" in ${path}. Give the file's full path to --book.`;
  }
  if (/^\s*["'\u2018\u201c]|["'\u2019\u201d]\s*$/.test(path)) {
    return `The path ${path} has quotes around it, which a host passes on as part of the name. ` +
      "Remove them.";
  }
  if (/[\b\t\n\f\r]/.test(path)) {
    return `The path ${JSON.stringify(path)} holds a control character, because JSON reads a ` +
      "single backslash as an escape. In the host's config, double each backslash or use /.";
  }
}
