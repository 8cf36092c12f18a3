/** Messages about rows, cells and files. */
import type { Message } from "./types.ts";
import { formatAmount, formatCount, quoteText, truncateText } from "./wording.ts";

export const READER_MESSAGES = {
  total_mismatch: {
    severity: "warning",
    predicate: "a grand total that differs from the sum of the premiums above it",
    note: ({ parameters: { totalCents, sumCents }, subjects }) =>
      `The report's total in ${subjects} is ${formatAmount(Number(totalCents))}, but the ` +
      `premiums that were read add up to ${formatAmount(Number(sumCents))}. Rows may be ` +
      "missing or changed: export the report again.",
  },

  // Rows that are not in the book.
  unreadable_date: { severity: "warning", predicate: "excluded for an unreadable date" },
  shifted: {
    severity: "warning",
    predicate: "excluded for having cells under the wrong headers (a cell too many or too few)",
  },
  stray_quotes: {
    severity: "warning",
    predicate: "excluded for stray quotes that join several rows into one",
  },
  other_table: {
    severity: "warning",
    predicate: "excluded as part of another table, under other headers",
  },
  no_identity: {
    severity: "warning",
    predicate: "excluded for having neither a policy number nor a customer",
  },
  inferred_total: {
    severity: "warning",
    predicate: "excluded as a total, since the name says so and the premium is the sum of the " +
      "rows above",
  },
  after_total: {
    severity: "warning",
    predicate: "excluded for following the grand total with no policy number and no premium",
  },

  column_conflict: {
    severity: "warning",
    note: ({ parameters: { field, usedHeader, unusedHeader, file } }) =>
      `The ${field} is read from ${quoteText(String(usedHeader))}` +
      `${file ? ` of ${truncateText(String(file), 40)}` : ""}, and ` +
      `${quoteText(String(unusedHeader))} differs from it. Choose with --column "${field}=HEADER".`,
  },

  // Rows that are in the book without one of their values.
  unreadable_premium: {
    severity: "warning",
    predicate: "listed without the premium, which is unreadable",
  },
  unreadable_renewal: {
    severity: "warning",
    predicate: "listed without the renewal premium, which is unreadable",
  },
  missing_cell: {
    severity: "warning",
    predicate: "listed without the last values, which fit the next columns better (a cell seems " +
      "to be missing)",
  },
  private_value: {
    severity: "warning",
    predicate: "listed without a value that looks like a social security number, a phone number, " +
      "a birth date or an email address",
  },
  uncalculated: {
    severity: "warning",
    predicate: "listed without the value of a formula that was never calculated (open the " +
      "workbook in Excel and save it)",
  },
  other_currency: {
    severity: "warning",
    predicate: "listed without a premium that is in another currency than most",
    note: ({ parameters: { currency }, count, subjects }) =>
      `${formatCount(count, "row is", "rows are")} listed without a premium that is in ` +
      `${currency}, another currency than most: ${subjects}.`,
  },
  rounded_number: {
    severity: "warning",
    predicate: "listed under a policy number that Excel rounded to a form such as " +
      "1.23457E+12 (export the report again, and do not save it from Excel as CSV)",
  },
  merged_premium: {
    severity: "info",
    predicate: "listed without a premium that is merged with the row above, and counted there",
  },

  // Rows that are in the book as the file implies.
  swapped_date: {
    severity: "info",
    predicate: "read day first, as --date-order says, where Excel had swapped day and month",
  },
  hidden: {
    severity: "info",
    predicate: "counted although hidden or filtered out in the workbook",
  },
  name_filled_down: {
    severity: "info",
    predicate: "given the customer above, as the report prints each name only once",
  },
} satisfies Record<string, Message>;
