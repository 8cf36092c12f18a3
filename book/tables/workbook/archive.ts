/** The parts of a workbook's zip archive, and the relationships that lead to them. */
import {
  configure,
  type FileEntry,
  Uint8ArrayReader,
  ZipReader,
} from "@zip.js/zip.js/lib/zip-core-custom.js";
import { BookError, MAX_BYTES } from "../table.ts";
import { readElements } from "./xml_reader.ts";

configure({
  useWebWorkers: false,
  // This limits how many parts are open at once, and one that was read only in part stays open.
  maxWorkers: Number.MAX_SAFE_INTEGER,
  // A packed chunk can grow a thousandfold, so small ones let a reader stop early.
  chunkSize: 2 ** 16,
});

export interface Part {
  /** The id and the last word of the type of the relationship that leads here. */
  id?: string;
  kind?: string;
  path: string;
  /** The size that the archive states. A part that unpacks to another is damaged. */
  byteLength: number;
  /** The text in chunks, unpacked only as far as it is read. */
  readText(): AsyncGenerator<string>;
  /** All of its bytes, in chunks. A part that is stated to pass the limit is refused unread. */
  unpack(): Promise<Uint8Array[]>;
}

/** Part names are URL paths that ignore case. Some writers use backslashes, as a URL may. */
function resolvePath(target: string, from = ""): string {
  return new URL(target, `file://${from}`).pathname.toLowerCase();
}

/** Makes a function that is given the chunks of a part in order, and returns the text of each. */
export function createChunkDecoder(): (chunk: Uint8Array) => string {
  const decoder = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });
  // Streaming is the slower way, and needed only where a character may continue in the next chunk.
  return (chunk) => decoder.decode(chunk, { stream: chunk.at(-1)! > 127 });
}

export class Archive {
  /** How far each part has been unpacked, so that reading one again counts once. */
  readonly #positions = new Map<FileEntry, number>();
  #unpackedByteCount = 0;

  private constructor(private readonly entries: Map<string, FileEntry>) {}

  static async open(zip: Uint8Array): Promise<Archive> {
    const reader = new ZipReader(new Uint8ArrayReader(zip), { filenameValidation: "tolerant" });
    const files = (await reader.getEntries()).filter((entry) => !entry.directory);
    return new Archive(new Map(files.map((file) => [resolvePath(file.filename), file])));
  }

  /** The parts that the one at `source` links to, if they exist. The root's path is "". */
  async readRelatedParts(source: string): Promise<Part[]> {
    const list = this.entries.get(resolvePath(`_rels/${source.split("/").at(-1)}.rels`, source));
    if (!list) return [];
    const [links] = await readElements(this.#readText(list), ["Relationships/Relationship"]);
    return links.flatMap(({ Id, Type, Target = "", TargetMode }): Part[] => {
      if (TargetMode === "External") return [];
      const path = resolvePath(Target, source);
      const entry = this.entries.get(path);
      if (!entry) return [];
      return [{
        id: Id,
        kind: Type?.split("/").at(-1),
        path,
        byteLength: entry.uncompressedSize,
        readText: () => this.#readText(entry),
        unpack: () => {
          this.#countUnpackedBytes(entry, entry.uncompressedSize);
          return Array.fromAsync(this.#readBytes(entry));
        },
      }];
    });
  }

  async *#readText(entry: FileEntry): AsyncGenerator<string> {
    const decode = createChunkDecoder();
    for await (const chunk of this.#readBytes(entry)) yield decode(chunk);
  }

  async *#readBytes(entry: FileEntry): AsyncGenerator<Uint8Array> {
    const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>();
    // A streaming writer can give the local header other flags than the central directory.
    // `checkCrc32` still detects corrupt data.
    const done = entry.getData(writable, { checkCrc32: true, checkLocalDirectory: false });
    // A failure must end the stream too. Stopping early is a failure that nobody waits for.
    done.catch((error) => writable.abort(error)).catch(() => {});
    let position = 0;
    for await (const chunk of readable) {
      position += chunk.length;
      this.#countUnpackedBytes(entry, position);
      yield chunk;
    }
    await done;
  }

  #countUnpackedBytes(entry: FileEntry, position: number): void {
    const newByteCount = position - (this.#positions.get(entry) ?? 0);
    if (newByteCount <= 0) return;
    if (this.#unpackedByteCount + newByteCount > MAX_BYTES) {
      throw new BookError("The workbook unpacks to more than 256 MB. Save the report as CSV.");
    }
    this.#positions.set(entry, position);
    this.#unpackedByteCount += newByteCount;
  }
}
