/** Diagnostics about the terms in the window that the status, offer and thresholds exclude. */
import { getStanding } from "../../book/model.ts";
import { createDiagnostic, type Diagnostic } from "../../diagnostics/mod.ts";
import { hasField } from "../fields.ts";
import type { ResolvedQuery } from "../resolve_query.ts";
import { filterByOffer, filterByThresholds } from "../select_policies.ts";
import { filterTerms } from "../term_lists.ts";
import type { Aggregates } from "../types.ts";
import { THRESHOLDS } from "../validate_query.ts";
import { RECENT_DAYS, reportCount, reportTerms } from "./report.ts";

export function* checkOtherStatuses({ selection }: Aggregates): Iterable<Diagnostic> {
  const { resolved, otherStatusTerms, terms } = selection;
  const { book, today, query, window } = resolved;
  if (
    query.status === "inactive" && query.date_field !== "cancellation" && window && terms.length > 0
  ) {
    yield createDiagnostic("expiry_dates");
    if (hasField(book, "cancellation_date")) yield createDiagnostic("cancellation_dates_available");
  }
  if (query.status !== "active") return;

  // A client whose policy ran out months ago needs no carrier now.
  const needsCarrier = (term: number): boolean =>
    book.endDay[term] >= today - RECENT_DAYS && getStanding(book, term, today) === "not_renewing";
  yield* reportTerms("not_renewing", { book, terms: filterTerms(otherStatusTerms, needsCarrier) });
  const ended = filterTerms(otherStatusTerms, (term) => !needsCarrier(term));
  yield* reportCount("ended_excluded", filterByPremiums(resolved, ended).length);
}

export function* checkThresholds({ selection }: Aggregates): Iterable<Diagnostic> {
  const { resolved: { query }, outOfRangeCount, noChangeCount } = selection;
  if (outOfRangeCount + noChangeCount === 0) return;
  const { per, min_change_percent, max_change_percent, min_change_cents } = query;
  const parameters = { per, min_change_percent, max_change_percent, min_change_cents };
  yield* reportCount("outside_thresholds", outOfRangeCount, parameters);
  yield* reportCount("change_unknown", noChangeCount, { per });
  const zeros = THRESHOLDS.filter((name) => query[name] === 0);
  if (zeros.length > 0) yield createDiagnostic("zero_threshold", { parameters: { zeros } });
  if (query.group_by === "customer" && per === "policy") {
    yield createDiagnostic("partial_customers");
  }
}

/** What the offer or the status excludes, when that leaves an empty list. */
export function* checkEmptyList({ selection }: Aggregates): Iterable<Diagnostic> {
  const { resolved: { query }, candidates, otherStatusTerms, rows } = selection;
  if (rows.length > 0) return;
  if (query.offer !== "any" && selection.outOfRangeCount + selection.noChangeCount === 0) {
    const count = candidates.length - otherStatusTerms.length;
    yield* reportCount("offer_excluded", count, { offer: query.offer });
  }
  const isFiltered = selection.textFilters.length + selection.refFilters.length > 0;
  if (isFiltered && query.status !== "active") {
    yield* reportCount("status_excluded", otherStatusTerms.length);
  }
}

/** The `terms` that the query's offer filter and thresholds would keep. */
export function filterByPremiums(resolved: ResolvedQuery, terms: Uint32Array): Uint32Array {
  const withOffer = filterByOffer(resolved, terms);
  // An account's change is unknown without the rest of its terms.
  return resolved.query.per === "account"
    ? withOffer
    : filterByThresholds(resolved, withOffer).rows;
}
