/** Links each term to the one that follows it, rule by rule, from the most certain to the least. */
import type { DiagnosticCollector } from "../../diagnostics/collector.ts";
import { MAX_GAP_DAYS } from "../standing.ts";
import { NO_INDEX } from "../types.ts";
import { isSameReport } from "./identity.ts";
import * as rules from "./link_rules.ts";
import { type Links, Matcher, sortByLastDay } from "./matching.ts";
import { linkOffers } from "./offers.ts";
import type { UnlinkedTerms } from "./unlinked_terms.ts";

export interface TermLinks extends Links {
  /** The terms that are a successor. */
  linkedTerms: number[];
  /** For each row that only holds an offer under another number, the term that it renews. */
  offers: Map<number, number>;
  /** The later terms that fit in more than one way. */
  ambiguous: Set<number>;
}

/** `families` holds the terms of each policyholder and policy number, with any suffix. */
export function linkSuccessors(
  terms: UnlinkedTerms,
  { families, diagnostics }: { families: number[][]; diagnostics: DiagnosticCollector },
): TermLinks {
  const byNumber = families.map((family) => sortByLastDay(terms, family));
  const matcher = new Matcher(terms, terms.startDay);
  const isOtherReportsOffer = (earlier: number, later: number): boolean =>
    rules.isOffer(terms, earlier) && !isSameReport(terms, earlier, later);
  const applyRule = (rule: rules.LinkRule, groups: number[][]): void =>
    matcher.apply(
      groups,
      (earlier, later) =>
        endsLater(terms, earlier, later) && !isOtherReportsOffer(earlier, later) &&
        rule(terms, earlier, later),
    );

  applyRule(rules.followsUnderNumber, byNumber);
  applyRule(rules.followsYearLater, byNumber);
  applyRule(rules.followsUnderSuffix, byNumber);
  const byCustomer = matcher.groupByCustomer();
  applyRule(rules.followsUnderNextNumber, byCustomer);
  applyRule(rules.followsForCustomerAndEqualLine, byCustomer);
  applyRule(rules.followsForCustomerAndLine, byCustomer);
  const ambiguous = matcher.reportCandidates(diagnostics);
  applyRule(rules.followsWithoutEffect, byNumber);
  applyRule(rules.followsForCustomerWithoutEffect, byCustomer);

  let offers = new Map<number, number>();
  if (terms.sources.length > 1) {
    offers = linkOffers(terms, { families: byNumber, links: matcher, diagnostics });
    // Where the book has only the next term, the offer's row stands for the expiring one.
    matcher.apply(
      byNumber,
      (earlier, later) =>
        isOtherReportsOffer(earlier, later) && !offers.has(earlier) && !offers.has(later) &&
        endsLater(terms, earlier, later) && rules.followsUnderNumber(terms, earlier, later),
    );
  }

  const { predecessor, successor, linkedTerms } = matcher;
  const incomplete = byNumber.filter((family) =>
    family.some((term, index) => index > 0 && predecessor[term] === NO_INDEX)
  );
  if (incomplete.length > 0) {
    const unlinked = new Matcher(terms, terms.startDay);
    unlinked.apply(
      incomplete,
      (earlier, later) =>
        successor[earlier] === NO_INDEX && predecessor[later] === NO_INDEX &&
        !ambiguous.has(later) &&
        rules.mayFollowUnderSuffix(terms, earlier, later),
    );
    for (const [later, earlier] of unlinked.getPairs()) {
      diagnostics.add("unlinked_suffix", [terms.rowId[later], terms.rowId[earlier]]);
    }
  }
  addVoidPredecessors(terms, { families: incomplete, predecessor });
  return { predecessor, successor, linkedTerms, offers, ambiguous };
}

/** A quote or a void renewal is its policy's even where another term took over as the successor. */
function addVoidPredecessors(
  terms: UnlinkedTerms,
  { families, predecessor }: { families: number[][]; predecessor: Int32Array },
): void {
  if (families.length === 0) return;
  const matcher = new Matcher(terms, terms.startDay);
  matcher.apply(
    families,
    (earlier, later) =>
      predecessor[later] === NO_INDEX && rules.isNeverInForce(terms, later) &&
      endsLater(terms, earlier, later) && rules.followsWithoutEffect(terms, earlier, later),
  );
  for (const [later, earlier] of matcher.getPairs()) predecessor[later] = earlier;
}

/** This keeps a chain of terms from closing on itself. A flat cancel ends on its first day. */
function endsLater(terms: UnlinkedTerms, earlier: number, later: number): boolean {
  if (rules.isCancelledToNoLength(terms, later)) return true;
  const lastDay = rules.getLastDay(terms, earlier);
  return terms.endDay[later] > lastDay + MAX_GAP_DAYS &&
    (rules.getLastDay(terms, later) > lastDay || rules.isNeverInForce(terms, later));
}
