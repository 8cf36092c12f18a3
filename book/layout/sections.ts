/** Tracks which headings each record is under. */
import type { TextField } from "../fields.ts";
import { isInForceStatus, Status } from "../statuses.ts";
import type { Row } from "../tables/mod.ts";
import { getCellText, parseStatus } from "../values/mod.ts";
import type { Layout } from "./columns.ts";
import {
  FILTER_WORD,
  type Heading,
  isAloneInRow,
  isFirstColumn,
  parseHeadings,
} from "./headings.ts";

/** The status of the records under a row that may or may not start or end a cancelled section. */
const UNCLEAR_STATUS = "(unclear heading)";
/** "Cancelled in the last 90 days", but not "Cancelled 6/2" or "Cancelled Policies: No". */
const POSSIBLE_STATUS_HEADING =
  /^\W*(cancell?ed|inactive|non.?renew|lapsed|terminated)(?!.*(:|\d\/\d|\bper\b))/i;
/** "Cancelled policies are reviewed on Fridays", but not "… that were rewritten" or "… are below". */
const STATEMENT = /(?<!that|which|who) (is|are|was|were|will|must|should) (?!.*(below|follow))/i;
/** In a report's title these labels give the agency, and not a carrier or a customer. */
const AGENCY_LABEL = /^(company|name|account)\W*:/i;

/** The records from `startIndex` up to the next section have these values. */
export interface Section {
  startIndex: number;
  values: Partial<Record<TextField, string>>;
}

export class SectionTracker {
  readonly sections: Section[] = [];
  /** The fields that have had a heading, outermost first. */
  readonly fields: TextField[] = [];
  /** Whether headings with no field, such as "Commercial Lines", enclose the status sections. */
  #plainHeadingLevel?: "outer" | "inner";

  constructor(private readonly layout: Layout) {
    for (const heading of findHeadingsAboveHeader(layout)) this.#enterSection(heading, 0);
  }

  /** Applies the heading `row`, which is above the record with index `startIndex`. */
  addHeading(row: Row, startIndex: number): void {
    for (const heading of parseHeadings(row, this.layout)) {
      const isSummary = heading.hasCount && startIndex > 0 && !this.fields.includes("status");
      const isPageSetting = !heading.value && heading.field !== "status" &&
        isTitleRow(row, this.layout);
      if (!isSummary && !isPageSetting) this.#enterSection(heading, startIndex);
    }
  }

  /** Applies a comment. One in the first column can be a heading that ends a status section. */
  addComment(row: Row, startIndex: number): void {
    const column = row.findIndex(getCellText);
    if (!isFirstColumn(column, this.layout) || !isAloneInRow(row, this.layout)) return;
    const text = getCellText(row[column]);
    const current = this.sections.at(-1);
    if (POSSIBLE_STATUS_HEADING.test(text) && !FILTER_WORD.test(text) && !STATEMENT.test(text)) {
      this.#enterSection({ field: "status", value: UNCLEAR_STATUS }, startIndex);
    } else if (!current?.values.status) {
      if (startIndex === 0) this.#plainHeadingLevel = "outer";
    } else if (current.startIndex === startIndex && this.#plainHeadingLevel !== "outer") {
      this.#plainHeadingLevel = "inner";
    } else if (this.#plainHeadingLevel !== "inner") {
      const isUnambiguous = this.#plainHeadingLevel === "outer" ||
        isInForceStatus(parseStatus(current.values.status));
      this.#enterSection(
        { field: "status", value: isUnambiguous ? "" : UNCLEAR_STATUS },
        startIndex,
      );
    }
  }

  #enterSection({ field, value }: Heading, startIndex: number): void {
    const current = this.sections.at(-1);
    if (!this.fields.includes(field)) {
      if (!value) return;
      this.fields.push(field);
    }
    // A page can repeat the heading that it continues. A new heading ends the inner ones.
    if (current?.values[field] === value) return;
    const values: Section["values"] = { [field]: value };
    for (const outerField of this.fields.slice(0, this.fields.indexOf(field))) {
      values[outerField] = current?.values[outerField];
    }
    this.sections.push({ startIndex, values });
  }
}

/** Whether `row` repeats one above the header, as "Producer: All" does on each page. */
function isTitleRow(row: Row, { headRows, header }: Layout): boolean {
  const joinCells = (cells: Row): string => cells.map(getCellText).join("");
  return headRows.slice(0, header.startIndex).map(joinCells).includes(joinCells(row));
}

/** The first section's headings can be directly above the header, where a report's settings are too. */
function findHeadingsAboveHeader(layout: Layout): Heading[] {
  const { headRows, header, columns, dateReader } = layout;
  const rowsAbove = headRows.slice(0, header.startIndex).filter((row) => row.some(getCellText));
  const recursBelow = (field: TextField): boolean =>
    headRows.slice(header.endIndex).some((row) =>
      !dateReader.read(row[columns.renewal_date!]) &&
      parseHeadings(row, layout).some((heading) => heading.field === field)
    );
  // No column is read above the header, so a customer needs a label there.
  const titleLayout = {
    ...layout,
    columns: {},
    nameColumns: [],
    header: { ...header, names: ["-"] },
  };
  const titleColumn = header.names.findIndex(Boolean);

  const headings: Heading[] = [];
  while (rowsAbove.length > 0) {
    const row = rowsAbove.pop()!;
    const cells = row.slice(Math.min(titleColumn, row.findIndex(getCellText)));
    const parsed = parseHeadings(cells, titleLayout);
    if (parsed.length === 0) break;
    for (const heading of parsed.reverse()) {
      const { field, value, isLabelled, hasCount } = heading;
      if (!value || hasCount) continue;
      if (recursBelow(field)) headings.unshift(heading);
      else if (columns[field] !== undefined || AGENCY_LABEL.test(getCellText(cells[0]))) continue;
      else if (field !== "status" || isInForceStatus(parseStatus(value))) headings.unshift(heading);
      else if (parseStatus(value) !== Status.unknown) {
        // "Cancelled Policies" is the report's title, unless it is among its settings.
        const isTitle = !isLabelled && cells.filter(getCellText).length === 1 &&
          !isListItem(rowsAbove.at(-1) ?? [], titleLayout);
        headings.unshift({ field, value: isTitle ? value : UNCLEAR_STATUS });
      }
    }
  }
  return headings;
}

/** Whether the row after `previousRow` continues a list, as after "Exclude:", a setting or another status. */
function isListItem(previousRow: Row, layout: Layout): boolean {
  const text = previousRow.map(getCellText).join("");
  return FILTER_WORD.test(text) || /:|criteria|options|settings|parameters/i.test(text) ||
    parseHeadings(previousRow, layout).some(({ field }) => field === "status");
}
