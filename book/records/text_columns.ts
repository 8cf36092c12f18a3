/** Builds one source's text columns from its cells and its headings. */
import { TEXT_FIELDS, type TextField } from "../fields.ts";
import {
  concatPools,
  getPoolSize,
  getPoolString,
  StringPoolBuilder,
  type TextColumn,
} from "../text_column.ts";
import type { RecordCollector } from "./collector.ts";
import { fillNamesDown } from "./fill_down.ts";
import { removeIdsFromNames, removeInvalidValues } from "./invalid_values.ts";
import type { RecordTable } from "./types.ts";

/** Every text column but the status, which `buildStatuses` gives. */
export function buildTextColumns(collector: RecordCollector): RecordTable["text"] {
  const text: RecordTable["text"] = {};
  for (const field of TEXT_FIELDS.filter((field) => field !== "status")) {
    const own = collector.strings[field]?.finish();
    const headings = buildHeadingColumn(collector, field);
    const column = own && headings ? coalesce(own, headings) : own ?? headings;
    if (column) text[field] = column;
  }
  fillNamesDown(text, collector);
  for (const field of Object.keys(text) as TextField[]) {
    text[field] = removeInvalidValues(text[field]!, { field, collector });
  }
  if (text.customer_label && text.customer_id) {
    text.customer_label = removeIdsFromNames(text.customer_label, text.customer_id);
  }
  return text;
}

/** The value that headings give each record in `field`, or undefined if no heading has `field`. */
export function buildHeadingColumn(
  { sections: { fields, sections }, recordCount }: RecordCollector,
  field: TextField,
): TextColumn | undefined {
  if (!fields.includes(field)) return undefined;
  const pool = new StringPoolBuilder();
  const codeByValue = new Map<string, number>();
  const codes = new Uint32Array(recordCount);
  sections.forEach(({ startIndex, values: { [field]: value = "" } }, i) => {
    if (!codeByValue.has(value)) codeByValue.set(value, pool.add(value));
    codes.fill(codeByValue.get(value)!, startIndex, sections[i + 1]?.startIndex);
  });
  return { values: pool.finish(), codes };
}

/** Fills `target` with `parse` of each record's text. `parse` is called once for each value. */
export function parseColumn<T extends Uint8Array | Uint16Array>(
  column: TextColumn | undefined,
  { target, parse }: { target: T; parse: (text: string) => number },
): T {
  if (!column) return target;
  const { values, codes } = column;
  const parsed = Array.from(
    { length: getPoolSize(values) },
    (_, code) => parse(getPoolString(values, code)),
  );
  for (let i = 0; i < codes.length; i++) target[i] = parsed[codes[i]];
  return target;
}

/** `primary`, with the value from `fallback` wherever it is blank. */
function coalesce(primary: TextColumn, fallback: TextColumn): TextColumn {
  const offset = getPoolSize(primary.values);
  return {
    values: concatPools([primary.values, fallback.values]),
    codes: primary.codes.map((code, i) =>
      code || (fallback.codes[i] && fallback.codes[i] + offset)
    ),
  };
}
