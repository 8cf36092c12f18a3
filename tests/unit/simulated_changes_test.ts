// @ts-nocheck Tests are untyped.
/** Compares the changes between two Mondays' exports with the simulator's truth. */
import { assertSameRows } from "../support/simulator/assertions.ts";
import {
  createExport,
  isRewriteOmitted,
  omitAmbiguousPolicies,
} from "../support/simulator/layouts.ts";
import { queryBook, readTables, registerScenarioTest } from "../support/simulator/scenarios.ts";
import { listChanges, mapCurrentTerms } from "../support/simulator/truth.ts";

for (const intervalDays of [7, 28]) {
  registerScenarioTest({
    title: `The changes over ${intervalDays} days equal the truth`,
    requiredFacts: ["past_terms"],
  }, async (scenario) => {
    const { layout, day, lacksFact } = scenario;
    const days = [day - intervalDays, day];
    const events = omitAmbiguousPolicies(scenario.events, { layout, days });
    const exports = days.map((exportDay) => createExport(events, { layout, day: exportDay }));
    const [previousBook, book] = await Promise.all(exports.map(({ tables }) => readTables(tables)));
    const query = { day, changed: true, days: undefined };
    const { renewals } = queryBook({ ...book, previous: previousBook }, query);

    const policyIds = new Map(events.map(({ term }) => [term.number, term.policy.id]));
    // Without `replaced_terms`, a past term loses its link when its rewrite is renewed.
    const exportedTerms = exports[1].terms;
    const isUnlinked = (row) =>
      exports.some(({ terms }) =>
        terms.some((term) => term.number === row.policy_id && isRewriteOmitted(term, terms))
      );
    const rowsByPolicy = Map.groupBy(
      renewals.filter((row) => !isUnlinked(row)),
      (row) => policyIds.get(row.policy_id),
    );
    const [previousTerms, terms] = exports.map(({ allTerms }) => mapCurrentTerms(allTerms, day));
    const [actual, expected] = [[], []];
    for (const id of new Set([...previousTerms.keys(), ...terms.keys(), ...rowsByPolicy.keys()])) {
      const [previous, current] = [previousTerms.get(id), terms.get(id)];
      const number = (current ?? previous)?.number;
      const rows = rowsByPolicy.get(id) ?? [];
      // Without `next_terms`, the previous export cannot show that a renewal has since started.
      const isNewTerm = previous && current && (previous.id !== current.id ||
        (previous.origin === "renewal" && previous.startDay >= days[0] && lacksFact("next_terms")));
      if (isNewTerm) {
        // A mid-term rewrite, a flat cancel or a late entry made another term the current one. The
        // policy must be reported, but no definition says which kinds of change that is.
        actual.push({ number, isReported: rows.length > 0 });
        expected.push({ number, isReported: true });
        continue;
      }
      // A policy that is due after the export's last date may only have left the report's range.
      const isOutOfRange = !current &&
        exportedTerms.every((term) => term.endDay < previous?.endDay);
      const changes = isOutOfRange ? [] : listChanges({ previous, current }, scenario);
      if (changes.length > 0) expected.push({ number, changes });
      actual.push(...rows.map((row) => ({ number, changes: row.changes.toSorted() })));
    }
    assertSameRows(actual, expected);
  });
}
