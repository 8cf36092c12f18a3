/** The ways to divide terms: what `group_by` groups by, and what a ref selects by. */
import {
  ARGUMENT_FIELDS,
  type Book,
  FIELD_ARGUMENTS,
  formatIsoDate,
  getColumnText,
  getNameKey,
  getPoolSize,
  getPoolString,
  NO_DATE,
  STANDINGS,
  type TextColumn,
} from "../book/model.ts";
import { createAccountToken, findAccount, getLabelTerms } from "./account_refs.ts";
import { getAccountCodes } from "./accounts.ts";
import { hashText } from "./hash.ts";
import { memoize } from "./memoize.ts";
import type { ResolvedQuery } from "./resolve_query.ts";
import { getStandingCodes, type Snapshot } from "./snapshot.ts";

export const DIMENSION_NAMES = [...FIELD_ARGUMENTS, "account", "month", "standing"] as const;
export type DimensionName = typeof DIMENSION_NAMES[number];

/** Term `i` has the value `codes[i]`, which is below `size`. */
export interface Dimension {
  codes: Uint32Array;
  size: number;
  getLabel(code: number): string;
  /** What follows the dimension's name in a ref. It means the same value in another export. */
  getToken(code: number): string;
  /** The code of the value that has `token`, or undefined if there is none. */
  findCode(token: string): number | undefined;
}

const BLANK_LABEL = "(blank)";
const BLANK_TOKEN = "blank";

/** Undefined if the book lacks the field. */
export function getDimension(resolved: ResolvedQuery, name: DimensionName): Dimension | undefined {
  const { book, snapshot, days } = resolved;
  if (name === "month") return getMonthDimension(days);
  if (name === "standing") return getStandingDimension(snapshot);
  if (name === "account") return getAccountDimension(book);
  if (name === "customer") return getCustomerDimension(book);
  const column = book.text[ARGUMENT_FIELDS[name]];
  return column && getTextDimension(column);
}

/** Values with the same name key are one value, spelled as the first of them. */
const getTextDimension = memoize(({ values, codes }: TextColumn): Dimension => {
  const size = getPoolSize(values);
  const getToken = (code: number): string => {
    const text = getPoolString(values, code);
    return text ? hashText(getNameKey(text) || text).toString(36) : BLANK_TOKEN;
  };
  const codesByToken = new Map<string, number>();
  const firstCodes = Uint32Array.from({ length: size }, (_, code) => {
    const token = getToken(code);
    if (!codesByToken.has(token)) codesByToken.set(token, code);
    return codesByToken.get(token)!;
  });
  return {
    codes: codes.map((code) => firstCodes[code]),
    size,
    getLabel: (code) => getPoolString(values, code) || BLANK_LABEL,
    getToken,
    findCode: (token) => codesByToken.get(token),
  };
});

function getAccountDimension(book: Book): Dimension {
  const labelTerms = getLabelTerms(book);
  return {
    ...getAccountCodes(book),
    getLabel: (code) => getColumnText(book.text.customer_label, labelTerms[code]) || BLANK_LABEL,
    getToken: (code) => createAccountToken(book, code),
    findCode: (token) => findAccount(book, token),
  };
}

/** As accounts, but the policies of unknown customers are one blank value. */
const getCustomerDimension = memoize((book: Book): Dimension => {
  const accounts = getAccountDimension(book);
  const blankCode = book.customerCount;
  return {
    codes: accounts.codes.map((code) => Math.min(code, blankCode)),
    size: blankCode + 1,
    getLabel: (code) => code === blankCode ? BLANK_LABEL : accounts.getLabel(code),
    getToken: (code) => code === blankCode ? BLANK_TOKEN : accounts.getToken(code),
    findCode: (token) => token === BLANK_TOKEN ? blankCode : accounts.findCode(token),
  };
});

/** Codes are in date order. Code 0 is for no date, and the last code for a month with no term. */
const getMonthDimension = memoize((days: Int32Array): Dimension => {
  const distinctDays = [...new Set(days)].filter((day) => day !== NO_DATE).sort((a, b) => a - b);
  const months = [BLANK_LABEL];
  const codesByDay = new Map<number, number>();
  for (const day of distinctDays) {
    const month = formatIsoDate(day).slice(0, "YYYY-MM".length);
    if (month !== months.at(-1)) months.push(month);
    codesByDay.set(day, months.length - 1);
  }
  const codes = new Uint32Array(days.length);
  for (let term = 0; term < days.length; term++) {
    codes[term] = days[term] === days[term - 1] ? codes[term - 1] : codesByDay.get(days[term]) ?? 0;
  }
  return {
    codes,
    size: months.length + 1,
    getLabel: (code) => months[code],
    getToken: (code) => months[code],
    findCode(token): number | undefined {
      if (!/^\d{4}-(0[1-9]|1[0-2])$/.test(token)) return undefined;
      return months.includes(token) ? months.indexOf(token) : months.length;
    },
  };
});

function getStandingDimension(snapshot: Snapshot): Dimension {
  const standings: readonly string[] = STANDINGS;
  return {
    codes: getStandingCodes(snapshot),
    size: standings.length,
    getLabel: (code) => standings[code],
    getToken: (code) => standings[code],
    findCode: (token) => standings.includes(token) ? standings.indexOf(token) : undefined,
  };
}
