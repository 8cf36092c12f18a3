/** Diagnostics about what the text filters found. */
import {
  ARGUMENT_FIELDS,
  FIELD_ARGUMENTS,
  formatIsoDate,
  getColumnText,
} from "../../book/model.ts";
import { createDiagnostic, type Diagnostic } from "../../diagnostics/mod.ts";
import { isMatchedByNameAlone } from "../account_refs.ts";
import { findNamesakes } from "../customer_names.ts";
import { type DimensionName, getDimension } from "../dimensions.ts";
import { getFieldLabel, hasField } from "../fields.ts";
import { rankValues } from "../group_policies.ts";
import type { ResolvedQuery } from "../resolve_query.ts";
import { applyFilters, listTermsInScope } from "../select_policies.ts";
import { getListedTerms } from "../snapshot.ts";
import { listMatchedFields } from "../text_search.ts";
import type { Aggregates } from "../types.ts";
import { reportCount } from "./report.ts";

const MAX_NAMED_VALUES = 20;
const ALL_DATES = { firstDay: -Infinity, lastDay: Infinity };
/** Words that name a department, and only some of its lines. */
const DEPARTMENT_WORDS = /^(commercial|personal)( lines?)?$/i;

/** A word of `match` that the list has in several fields. */
export function checkMatchedFields(
  { selection: { textFilters, terms } }: Aggregates,
): Diagnostic[] {
  for (const filter of textFilters) {
    const hasSeveralFields = filter.matches.some(({ field }) => field !== filter.matches[0].field);
    const labels = hasSeveralFields ? listMatchedFields(terms, filter).map(getFieldLabel) : [];
    if (labels.length < 2) continue;
    const parameters = { text: filter.text, labels, arguments: FIELD_ARGUMENTS };
    return [createDiagnostic("several_fields", { parameters })];
  }
  return [];
}

/** A field's filter that matched several values, or a line that is only a part of a department. */
export function* checkMatchedValues({ selection }: Aggregates): Iterable<Diagnostic> {
  const { resolved, textFilters, terms } = selection;
  for (const { argument, text } of textFilters) {
    if (argument === "match") continue;
    const { values, count } = listValues(resolved, { name: argument, terms });
    const label = getFieldLabel(ARGUMENT_FIELDS[argument]);
    const parameters = { argument, label, text, values, count };
    if (argument === "line_of_business" && DEPARTMENT_WORDS.test(text)) {
      if (count > 0) yield createDiagnostic("partial_department", { parameters });
      if (hasField(resolved.book, "department")) {
        yield createDiagnostic("department_available", { parameters });
      }
    } else if (new Set(values).size > 1) yield createDiagnostic("several_values", { parameters });
  }
}

/** Customers with one name, in a list that is by customer or was searched for one. */
export function checkNamesakes({ selection: { resolved, terms } }: Aggregates): Diagnostic[] {
  const { book, query } = resolved;
  const isByCustomer = query.customer || query.match || query.per === "account" ||
    query.group_by === "customer";
  const namesakes = isByCustomer ? findNamesakes(book, terms) : [];
  const values = namesakes.slice(0, MAX_NAMED_VALUES).map((term) =>
    getColumnText(book.text.customer_label, term)
  );
  return reportCount("namesakes", namesakes.length, { values });
}

/** Refs of accounts from an earlier export, whose policy this one lacks. */
export function checkAccountRefs({ selection: { resolved } }: Aggregates): Diagnostic[] {
  const { book, query } = resolved;
  const values = (query.refs ?? []).flatMap((ref) => {
    const [name, token] = ref.split(":") as [DimensionName, string];
    if (!isMatchedByNameAlone(book, token)) return [];
    const { getLabel, findCode } = getDimension(resolved, name)!;
    return getLabel(findCode(token)!);
  });
  return reportCount("ref_by_name", values.length, { values });
}

/** Where the words of an empty search do occur, or else which values the book has. */
export function* checkEmptySearch({ selection }: Aggregates): Iterable<Diagnostic> {
  const { resolved, textFilters, candidates, rows } = selection;
  if (rows.length > 0 || textFilters.length === 0) return;
  // Of words that are nowhere in the book there is nothing more to say.
  if (textFilters.every(({ argument, matches }) => argument === "match" && matches.length === 0)) {
    return;
  }
  const everywhere = applyFilters(selection, listTermsInScope({ ...resolved, window: ALL_DATES }));
  if (everywhere.length > candidates.length) {
    const dates = [everywhere[0], everywhere.at(-1)!].map((term) =>
      formatIsoDate(resolved.days[term])
    );
    const parameters = { dates, hasWindow: resolved.window !== undefined };
    yield* reportCount("matches_elsewhere", everywhere.length - candidates.length, parameters);
  }
  const terms = getListedTerms(resolved.snapshot);
  for (const filter of textFilters) {
    const { argument, text } = filter;
    if (argument === "match" || listMatchedFields(terms, filter).length > 0) continue;
    const label = getFieldLabel(ARGUMENT_FIELDS[argument]);
    yield argument === "customer"
      ? createDiagnostic("no_such_customer", { parameters: { text } })
      : createDiagnostic("no_such_value", {
        parameters: { label, text, ...listValues(resolved, { name: argument, terms }) },
      });
  }
}

/** The largest values that `terms` have in the dimension `name`, and how many they have in all. */
function listValues(
  resolved: ResolvedQuery,
  { name, terms }: { name: DimensionName; terms: Uint32Array },
): { values: string[]; count: number } {
  const { leadingCodes, count } = rankValues(resolved, { name, terms, limit: MAX_NAMED_VALUES });
  return { values: leadingCodes.map(getDimension(resolved, name)!.getLabel), count };
}
