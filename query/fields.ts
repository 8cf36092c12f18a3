/** Which fields a book has, and the diagnostics for those that it lacks. */
import {
  type Book,
  type Field,
  PUBLIC_TEXT_FIELDS,
  TEXT_FIELD_DEFINITIONS,
} from "../book/model.ts";
import {
  createDiagnostic,
  type Diagnostic,
  type DiagnosticParameters,
} from "../diagnostics/mod.ts";

const VALUE_FIELD_LABELS = {
  current_premium: "premium",
  proposed_premium: "renewal premium",
  cancellation_date: "cancellation date",
};

/** The fields that a result can show. */
export type ResultField = typeof PUBLIC_TEXT_FIELDS[number] | keyof typeof VALUE_FIELD_LABELS;
const RESULT_FIELDS = [...PUBLIC_TEXT_FIELDS, ...Object.keys(VALUE_FIELD_LABELS)] as ResultField[];

export function getFieldLabel(field: ResultField): string {
  return field in VALUE_FIELD_LABELS
    ? VALUE_FIELD_LABELS[field as keyof typeof VALUE_FIELD_LABELS]
    : TEXT_FIELD_DEFINITIONS[field as typeof PUBLIC_TEXT_FIELDS[number]].label;
}

export function hasField(book: Book, field: Field): boolean {
  return field in book.columns;
}

/** The `fields` of a result. */
export function listFields(book: Book): string[] {
  const fields = RESULT_FIELDS.filter((field) => hasField(book, field));
  return book.previous ? [...fields, "changes"] : fields;
}

/** The parameters of a message that says that `book` lacks `fields`. */
export function describeMissingFields(book: Book, fields: ResultField[]): DiagnosticParameters {
  return { labels: fields.map(getFieldLabel), hasUnreadColumns: book.unreadHeaders.length > 0 };
}

/** How to have an unread column read as one of `fields`, if the book has any such column. */
export function suggestColumnFlags(book: Book, fields: ResultField[]): Diagnostic[] {
  if (fields.length === 0 || book.unreadHeaders.length === 0 || book.fictional) return [];
  const parameters = { fields, headers: book.unreadHeaders };
  return [createDiagnostic("unread_columns", { parameters })];
}
