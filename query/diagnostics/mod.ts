/** Says what an answer excludes, or where it could mislead. */
import { formatBookDiagnostics, NO_INDEX, selectBookDiagnostics } from "../../book/model.ts";
import type { Diagnostic } from "../../diagnostics/mod.ts";
import type { Selection } from "../select_policies.ts";
import type { Aggregates } from "../types.ts";
import { checkDateRange, checkMissingColumns, checkRetention, checkTotals } from "./coverage.ts";
import { checkEmptyList, checkOtherStatuses, checkThresholds } from "./exclusions.ts";
import {
  checkOutOfRangeRemovals,
  checkPendingTerms,
  checkRecentExpiries,
  checkRepeatRenewals,
  checkUndatedCancellations,
  checkUnknownOrigins,
} from "./omissions.ts";
import {
  checkAccountRefs,
  checkEmptySearch,
  checkMatchedFields,
  checkMatchedValues,
  checkNamesakes,
} from "./searches.ts";

/** Each yields nothing unless it bears on the answer. The table of messages sets their order. */
const RULES: ((aggregates: Aggregates) => Iterable<Diagnostic>)[] = [
  checkOtherStatuses,
  checkThresholds,
  checkEmptyList,
  checkRecentExpiries,
  checkUnknownOrigins,
  checkPendingTerms,
  checkRepeatRenewals,
  checkUndatedCancellations,
  checkOutOfRangeRemovals,
  checkMatchedFields,
  checkMatchedValues,
  checkNamesakes,
  checkAccountRefs,
  checkEmptySearch,
  checkMissingColumns,
  checkTotals,
  checkRetention,
  checkDateRange,
];

export function collectDiagnostics(aggregates: Aggregates): { notes: string[]; hints: string[] } {
  const { selection } = aggregates;
  return formatBookDiagnostics(selection.resolved.book, [
    ...RULES.flatMap((rule) => [...rule(aggregates)]),
    ...selectCandidateDiagnostics(selection),
  ]);
}

/** A misread status or premium can be why a filter excludes a term, so all candidates count. */
function selectCandidateDiagnostics({ resolved, candidates }: Selection): Diagnostic[] {
  const { book, today, comparison, query } = resolved;
  const terms = query.date_field === "cancellation" ? candidates.toSorted() : candidates;
  if (!comparison) return selectBookDiagnostics(book, { today, terms });
  const { current, currentTerms } = comparison;
  return selectBookDiagnostics(current, {
    today,
    terms: terms.filter((term) => currentTerms[term] !== NO_INDEX).map((term) =>
      currentTerms[term]
    ),
  });
}
