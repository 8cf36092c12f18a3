/** The book as queries see it. It omits the reader, which with --book only the worker needs. */
export { findLowerBound } from "./binary_search.ts";
export { formatBookDiagnostics, selectBookDiagnostics } from "./diagnostics.ts";
export * from "./fields.ts";
export { hashNames } from "./policies/candidate_groups.ts";
export { Change, diffTerms, type TermDiff } from "./policies/diff_terms.ts";
export { getNameKey, getStemKey, isPolicyNumber } from "./policies/identity.ts";
export type { Source } from "./records/types.ts";
export * from "./standing.ts";
export * from "./statuses.ts";
export { getTerm, type Term } from "./term.ts";
export * from "./text_column.ts";
export * from "./types.ts";
export { formatIsoDate, formatLocalDate, NO_DATE, parseIsoDate } from "./values/dates.ts";
export { formatCount, normalizeText, quoteText, truncateText } from "./values/text.ts";
