/** Parses a heading such as "CSR: Desk One" or "Cancelled Policies". */
import { TEXT_FIELDS, type TextField } from "../fields.ts";
import { isInForceStatus, Status } from "../statuses.ts";
import type { Row } from "../tables/mod.ts";
import {
  getCellText,
  MAX_CELL_LENGTH,
  normalizeStatus,
  parseStatus,
  removePrivateParts,
} from "../values/mod.ts";
import type { Layout } from "./columns.ts";
import { getCustomerName } from "./name_columns.ts";
import { findAliases } from "./header_aliases.ts";
import { getText } from "./row_view.ts";

/** A field, and the value that the rows under the heading have in it. */
export interface Heading {
  field: TextField;
  value: string;
  /** It is written as `label: value`. */
  isLabelled?: boolean;
  /** "Cancelled Policies: 3" can be a section's heading or a summary. */
  hasCount?: boolean;
}

/** "(3 policies)" or "(continued)" after a heading's value. */
const SUFFIX = / ?(\((\d+( [a-z]+)?|cont[a-z'.]*)\)|- continued)$/i;
const LOWER_CASE_NAME_WORD =
  /^(of|and|the|for|on|de|del|la|los|las|da|di|van|von|der|du|dba|as|trustee|dated|dtd|et|al|ux)$/;
/** The value of a report's setting, which describes no one policy. */
const SETTING_VALUE =
  /^\W*((all|any|multiple|selected)( \w+s| lines of business)?|none|yes|no|true|false|off)\W*$/i;
/** Words with which a report says what it includes. */
export const FILTER_WORD = /\b(exclu[ds]|inclu[ds]|except|without|omit|hid(e|den)|filter|show)/i;
const LIST_SEPARATOR = /[,;&/]|\b(and|or)\b/i;
const STATUS_NOUN = /\b(polic(y|ies)|business|accounts|clients|customers|outstanding)\b/gi;
/** All that may follow a status phrase: a count, a sum, a reason or a department. */
const STATUS_DETAIL =
  /(: ?[\d$][\d,.]*( policies)?|:| - \d+ policies|( - | ?\()(non.?pay(ment)?|(personal|commercial)( lines)?)\)?)$/i;
const STATUS_PHRASE = /^((do )?(non|not|in|pending|flat) )?[a-z]{4,}( pending)?$/;

/** What `row`, which has no date, says about the rows under it. */
export function parseHeadings(row: Row, layout: Layout): Heading[] {
  const { header: { names }, columns } = layout;
  const column = row.findIndex(getCellText);
  // A cell in a column of comments, or in any unread column but the first, is a comment.
  const isRead = Object.values(columns).includes(column);
  const isFirst = isFirstColumn(column, layout);
  if (!isRead && (!isFirst || /note|comment|remark|memo/i.test(names[column] ?? ""))) return [];

  const labelled = parseLabelledValues(row, layout);
  if (labelled.length > 0) return labelled.filter(({ field }) => isFirst || field !== "status");
  const status = isFirst && isAloneInRow(row, layout) && parseStatusHeading(getText(row, column));
  if (status) return [status];
  return isCustomerHeading(row, layout)
    ? createCustomerHeadings(getCustomerName(row, layout), layout)
    : [];
}

/**
 * The name in `text`. What is removed from it still tells two customers apart, such as the stores
 * "Subway #10432" and "Subway #20987", so the whole text serves as an id, which is never sent.
 */
function createCustomerHeadings(text: string, { columns }: Layout): Heading[] {
  const name: Heading = { field: "customer_label", value: removePrivateParts(text) };
  const needsId = name.value && name.value !== text && columns.customer_id === undefined;
  return needsId ? [name, { field: "customer_id", value: text }] : [name];
}

/** Whether `column` is the table's first, or before it. */
export function isFirstColumn(column: number, { header }: Layout): boolean {
  return column <= header.names.findIndex(Boolean);
}

/** Whether only figures, or a comment in an unread column, are beside the first cell of `row`. */
export function isAloneInRow(row: Row, { columns }: Layout): boolean {
  const firstColumn = row.findIndex(getCellText);
  const readColumns = Object.values(columns);
  return row.every((cell, column) => {
    const text = getCellText(cell);
    if (column <= firstColumn || !text) return true;
    if (SETTING_VALUE.test(text) || FILTER_WORD.test(text)) return false;
    return !readColumns.includes(column) || /^\W*\d[\d,. ]*( polic(y|ies))?\W*$/i.test(text);
  });
}

/** "CSR: Desk One", "CSR - Desk One", or "CSR:" with "Desk One" in the next cell. */
function parseLabelledValues(row: Row, layout: Layout): Heading[] {
  const texts = row.flatMap(splitLabels).filter(Boolean).map((text) => text.replace(SUFFIX, ""));
  return texts.flatMap((text, index): Heading[] => {
    const [, label = "", rest] = /^(.+?)(?::| [-=] )(.*)$/.exec(text) ?? [];
    const field = findAliases(label)[0]?.role as TextField;
    if (field === "policy_id" || !TEXT_FIELDS.includes(field)) return [];
    const [nextText = "", textAfter = ""] = texts.slice(index + 1);
    const written = rest.trim() || (nextText.includes(":") ? "" : nextText);
    const value = field === "customer_id" ? written : removePrivateParts(written);
    const isProse = isSentence(value) && label !== label.toLowerCase();
    if (isProse && (field === "status" || /^[a-z]/.test(value))) return [];
    // A plural label, as in "Carriers: Mutual, Coastal", is that of a filter.
    const isSetting = SETTING_VALUE.test(value) || /[^su]s$/i.test(label) ||
      (field === "status" && isStatusFilter(written, rest.trim() ? nextText : textAfter));
    const isId = field === "customer_label" && /^\S*\d{3}\S*$|^\d+$/.test(value);
    // "Joe's bar and grill" may be a name, so the section above ends, but it may be a comment too.
    if (isSetting || isId || isProse) return [{ field, value: "", isLabelled: true }];
    return field === "customer_label"
      ? createCustomerHeadings(written, layout)
      : [{ field, value, isLabelled: true }];
  });
}

/** Without quotes, "Status: Cancelled, Active" is two cells, and `nextText` is the second. */
function isStatusFilter(value: string, nextText: string): boolean {
  return FILTER_WORD.test(`${value} ${nextText}`) || LIST_SEPARATOR.test(value) ||
    /^(all|any|not (?!renew|taken|in force|active))/i.test(value) ||
    parseStatus(nextText) > Status.unknown;
}

/** One cell can hold several labels, separated by spaces or a bar. */
function splitLabels(cell: Row[number]): string[] {
  if (typeof cell !== "string") return [getCellText(cell)];
  return cell.slice(0, MAX_CELL_LENGTH).split(/(?<=[^:\s])(?: \| |\s{2,})(?=[^:]+:)/)
    .map(getCellText);
}

/** "call about the claim" is a sentence. A name's words start with capitals. */
function isSentence(text: string): boolean {
  const words = text.split(" ");
  return words.length > 2 &&
    words.some((word) => /^[a-z]+$/.test(word) && !LOWER_CASE_NAME_WORD.test(word));
}

/** Some reports give each customer a row of its own, and none of its policies' rows the name. */
function isCustomerHeading(row: Row, layout: Layout): boolean {
  const { policy_id, renewal_date } = layout.columns;
  if (policy_id === undefined || getText(row, policy_id) || getText(row, renewal_date)) {
    return false;
  }
  const name = getCustomerName(row, layout);
  return name !== "" && !(/^[a-z]/.test(name) && isSentence(name)) &&
    layout.sampleRows.every((other) =>
      !getCustomerName(other, layout) || !getText(other, policy_id)
    );
}

/** "Cancelled Policies", "Quotes Outstanding" or "Inactive Clients - Personal Lines". */
function parseStatusHeading(text: string): Heading | undefined {
  const phrase = text.replace(/^\W+|[ *=_-]+$/g, "").replace(SUFFIX, "").replace(STATUS_DETAIL, "");
  if (/^[a-z]|[,;&/:?]/.test(phrase) || /: ?0$/.test(text)) return undefined;
  const value = phrase.replace(STATUS_NOUN, "").replace(/^\W+|\W+$/g, "")
    .replace(/(?<=quote|prospect|lead|cancellation|renewal)s$/i, "");
  const status = STATUS_PHRASE.test(normalizeStatus(value)) ? parseStatus(value) : Status.unknown;
  // "Renewals" and "New Business" are titles more often than statuses.
  const isTitle = isInForceStatus(status) && !/active|force|cancel|reinstat/i.test(value);
  // "Policy cancelled" is a comment on the row above.
  if (status === Status.unknown || isTitle || /^policy /i.test(phrase)) return undefined;
  return { field: "status", value, hasCount: /: ?[\d$]/.test(text) };
}
