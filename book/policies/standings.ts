/** Derives each term's standing, before and after it ends, from its status and its successor. */
import type { DiagnosticCollector } from "../../diagnostics/collector.ts";
import { hasSuccessorAtExpiry } from "../standing.ts";
import { getStatedStanding, type Standing, STANDINGS, Status } from "../statuses.ts";
import { NO_INDEX, type TermTable } from "../types.ts";
import { NO_DATE } from "../values/dates.ts";
import { isOtherCarrier, isSameNumber } from "./identity.ts";
import { isNeverInForce, isUndatedCancellation } from "./link_rules.ts";
import type { Links } from "./matching.ts";
import type { UnlinkedTerms } from "./unlinked_terms.ts";

type StandingPair = [upcoming: Standing, past: Standing];

export function deriveStandings(
  terms: UnlinkedTerms,
  { links, diagnostics }: { links: Links; diagnostics: DiagnosticCollector },
): Pick<TermTable, "upcomingStanding" | "pastStanding"> {
  const { status, cancellationDay, rowId } = terms;
  const upcomingStanding = new Uint8Array(status.length).fill(STANDINGS.indexOf("in_force"));
  const pastStanding = new Uint8Array(status.length).fill(STANDINGS.indexOf("expired"));
  for (let term = 0; term < status.length; term++) {
    if (status[term] === Status.unknown) diagnostics.addRow("unknown_status", rowId[term]);
    const next = links.successor[term];
    const isDated = cancellationDay[term] !== NO_DATE;
    if (status[term] <= Status.renewing && next === NO_INDEX && !isDated) continue;

    const [upcoming, past] = deriveStanding(terms, { term, links });
    upcomingStanding[term] = STANDINGS.indexOf(upcoming);
    pastStanding[term] = STANDINGS.indexOf(past);
    if (isDated && status[term] !== Status.blank && status[term] <= Status.renewing) {
      diagnostics.addRow("active_after_cancellation", rowId[term]);
    }
    const isVoid = next !== NO_INDEX && status[next] !== Status.quote &&
      isNeverInForce(terms, next);
    if (isVoid && upcoming === "in_force") diagnostics.addRow("void_renewal", rowId[term]);
    if (next !== NO_INDEX && !isVoid && isUndatedCancellation(terms, next) && past !== "renewed") {
      diagnostics.addRow("undated_cancellation", rowId[term]);
    }
  }
  return { upcomingStanding, pastStanding };
}

function deriveStanding(
  terms: UnlinkedTerms,
  { term, links }: { term: number; links: Links },
): StandingPair {
  const status = terms.status[term];
  if (status === Status.ended) return ["ended", "ended"];
  if (isNeverInForce(terms, term)) return ["never_in_force", "never_in_force"];
  const stated = getStatedStanding(status);
  const next = links.successor[term];

  if (next === NO_INDEX || isNeverInForce(terms, next) || isUndatedCancellation(terms, next)) {
    // "Renewed" was set when the next term was issued. If that never took effect, nothing renewed.
    if (stated === "renewed" && next !== NO_INDEX && terms.status[next] !== Status.quote) {
      return ["in_force", isNeverInForce(terms, next) ? "expired" : "renewed"];
    }
    if (stated !== "in_force") return [stated, stated];
    const isCancelled = status === Status.blank && terms.cancellationDay[term] !== NO_DATE;
    return ["in_force", isCancelled ? "ended" : "expired"];
  }

  const { startDay, endDay } = terms;
  if (!hasSuccessorAtExpiry({ successor: links.successor, startDay, endDay }, term)) {
    return [status === Status.blank ? "in_force" : "rewritten", "rewritten"];
  }
  const isPlacedElsewhere = stated === "not_renewing" && !isSameNumber(terms, term, next);
  if (stated === "rewritten" || isPlacedElsewhere || isOtherCarrier(terms, term, next)) {
    return ["rewritten", "rewritten"];
  }
  // Some systems mark a term Inactive or Expired as soon as its renewal arrives.
  return [status === Status.inactive || status === Status.expired ? "renewed" : stated, "renewed"];
}
