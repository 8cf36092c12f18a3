/** Creates a diagnostic about some terms, or none if there are no such terms. */
import { type Book, formatIsoDate } from "../../book/model.ts";
import { createDiagnostic, type Diagnostic, type DiagnosticCode } from "../../diagnostics/mod.ts";

const MAX_NAMED_TERMS = 5;

/** An expiry stays urgent for this many days. */
export const RECENT_DAYS = 30;

/** One diagnostic with the rows and `days` of the first of `terms`, or none if there is no term. */
export function reportTerms(
  code: DiagnosticCode,
  { book, terms, days = book.endDay }: { book: Book; terms: Uint32Array; days?: Int32Array },
): Diagnostic[] {
  if (terms.length === 0) return [];
  const named = Array.from(terms.subarray(0, MAX_NAMED_TERMS));
  return [createDiagnostic(code, {
    rows: named.map((term) => book.rowId[term]),
    parameters: {
      count: terms.length,
      dates: named.map((term) => formatIsoDate(days[term])),
      recentDays: RECENT_DAYS,
    },
  })];
}

/** One diagnostic with `count`, or none if that is 0. */
export function reportCount(
  code: DiagnosticCode,
  count: number,
  parameters?: Diagnostic["parameters"],
): Diagnostic[] {
  return count > 0 ? [createDiagnostic(code, { parameters: { ...parameters, count } })] : [];
}
