/** Removes the text values that are private, or that do not identify what they should. */
import type { TextField } from "../fields.ts";
import {
  getColumnText,
  getPoolSize,
  getPoolString,
  StringPoolBuilder,
  type TextColumn,
} from "../text_column.ts";
import {
  EMAIL_ADDRESS,
  isPlaceholderId,
  PHONE_NUMBER,
  PHONE_OR_BIRTH_DATE,
  removePrivateParts,
  SSN,
} from "../values/mod.ts";
import type { RecordCollector } from "./collector.ts";

/** How Excel saves a number of 12 or more digits in a CSV file: 6.12345E+12. */
const ROUNDED_NUMBER = /^\d([.,]\d+)?E\+\d\d$/m;
/** A shorter customer id can be in a name by chance. */
const MIN_ID_LENGTH = 4;
/** A line with no digit but zeros, which may be a placeholder such as "N/A". */
const NO_NONZERO_DIGIT = /^[^1-9\n]+$/m;
/**
 * Each private pattern, and the fields in which it can be the format of most values: some carriers
 * number their policies like social security numbers, and some systems name people by email address.
 * A policy number is tested against the first alone.
 */
const PRIVATE_PATTERNS: [pattern: RegExp, formatFields: TextField[]][] = [
  [SSN, ["policy_id"]],
  [PHONE_NUMBER, ["line_of_business"]],
  [PHONE_OR_BIRTH_DATE, []],
  [EMAIL_ADDRESS, ["customer_label", "producer", "account_manager"]],
];
/** This or an "@" is in whatever `PRIVATE_PATTERNS` match, and takes a fraction of the time to find. */
const GROUPED_DIGITS = /\d\d[-. ]\d{4}|[-/.]\d\d?[-/.]\d\d|\d{7}|[-,] \d{4}/;

/**
 * `column` without the invalid values of `field`. The rows are logged. The whole pool is tested first,
 * so a clean column costs one scan.
 */
export function removeInvalidValues(
  column: TextColumn,
  { field, collector }: { field: TextField; collector: RecordCollector },
): TextColumn {
  const poolText = column.values.text;
  function logRow(code: "rounded_number" | "private_value", index: number): void {
    collector.reportRow(code, collector.rowNumbers[index]);
  }

  if (field === "customer_id") {
    if (!NO_NONZERO_DIGIT.test(poolText) && !poolText.includes("E+")) return column;
    return replaceValues(column, (id) => isPlaceholderId(id) || ROUNDED_NUMBER.test(id) ? "" : id);
  }
  if (field === "policy_id" && poolText.includes("E+")) {
    column.codes.forEach((code, index) => {
      if (ROUNDED_NUMBER.test(getPoolString(column.values, code))) logRow("rounded_number", index);
    });
  }

  if (!poolText.includes("@") && !GROUPED_DIGITS.test(poolText)) return column;
  for (
    const [pattern, formatFields] of field === "policy_id"
      ? PRIVATE_PATTERNS.slice(0, 1)
      : PRIVATE_PATTERNS
  ) {
    if (!pattern.test(poolText)) continue;
    if (formatFields.includes(field) && matchesMostValues(column, pattern)) continue;
    const getPublicPart = (text: string): string => {
      const name = field === "policy_id" ? "" : removePrivateParts(text);
      return pattern.test(name) ? "" : name;
    };
    column = replaceValues(
      column,
      (text) => pattern.test(text) ? getPublicPart(text) : text,
      (index) => logRow("private_value", index),
    );
  }
  return column;
}

/** `names` without the customer ids that a system prints in them, as in "Ada Alder (884213)". */
export function removeIdsFromNames(names: TextColumn, ids: TextColumn): TextColumn {
  if (!/[\d([]/.test(names.values.text)) return names;
  const idsByName = new Map<string, string>();
  for (let record = 0; record < names.codes.length; record++) {
    const name = getColumnText(names, record);
    const id = getColumnText(ids, record).replace(/^0+/, "");
    if (id.length >= MIN_ID_LENGTH && name.includes(id)) idsByName.set(name, id);
  }
  if (idsByName.size === 0) return names;
  // An id can also be made from the name, as for "1200 Main Street LLC", which then stays whole.
  return replaceValues(names, (name) => {
    const id = idsByName.get(name);
    if (!id) return name;
    const rest = name.replace(`(${id})`, "").replace(`[${id}]`, "").trim();
    return (/\d/.test(id) && removePrivateParts(rest)) || rest;
  });
}

function matchesMostValues({ values }: TextColumn, pattern: RegExp): boolean {
  const texts = values.text.split("\n").filter(Boolean);
  return texts.filter((text) => pattern.test(text)).length > texts.length / 2;
}

/** `column` with `replace` applied to each value. `onChange` gets the index of each changed record. */
function replaceValues(
  { values, codes }: TextColumn,
  replace: (text: string) => string,
  onChange?: (index: number) => void,
): TextColumn {
  const pool = new StringPoolBuilder();
  const isChanged = new Uint8Array(getPoolSize(values));
  const newCodes = new Uint32Array(isChanged.length);
  for (let code = 1; code < newCodes.length; code++) {
    const text = getPoolString(values, code);
    const replacement = replace(text);
    isChanged[code] = +(replacement !== text);
    newCodes[code] = pool.add(replacement);
  }
  if (onChange) codes.forEach((code, index) => isChanged[code] && onChange(index));
  return { values: pool.finish(), codes: codes.map((code) => newCodes[code]) };
}
