/** Sums for each carrier, month or other value of a dimension. */
import { formatCount } from "../book/model.ts";
import type { Group } from "../schemas.ts";
import { type DimensionName, getDimension } from "./dimensions.ts";
import { createRef } from "./refs.ts";
import type { ResolvedQuery } from "./resolve_query.ts";
import type { Selection } from "./select_policies.ts";
import { compareText, selectFirst } from "./sorting.ts";
import { Sums } from "./sums.ts";
import { formatSums, listRetentionTerms, sumGroups } from "./totals.ts";

const MAX_GROUPS = 50;

export interface Groups {
  /** The first groups in order. */
  leading: { key: string; ref: string; sums: Sums }[];
  /** How many groups there are in all. */
  count: number;
  /** The sums of the groups that are not in `leading`. */
  remainder: Sums;
}

/** The groups that `group_by` asks for, if it is given. */
export function groupPolicies(selection: Selection): Groups | undefined {
  const { resolved, terms } = selection;
  const name = resolved.query.group_by;
  if (!name) return undefined;
  const { codes, size, getLabel } = getDimension(resolved, name)!;
  const { leadingCodes, count } = rankValues(resolved, { name, terms });

  const leading = leadingCodes.map((code) => (
    { key: getLabel(code), ref: createRef(resolved, name, code), sums: new Sums() }
  ));
  const remainder = new Sums();
  const sums = [...leading.map((group) => group.sums), remainder];
  const indexesByCode = new Uint8Array(size).fill(leading.length);
  leadingCodes.forEach((code, index) => indexesByCode[code] = index);
  for (let index = 0; index < terms.length; index++) {
    sums[indexesByCode[codes[terms[index]]]].addTerm(resolved.book, terms[index]);
  }
  for (const term of listRetentionTerms(selection)) {
    sums[indexesByCode[codes[term]]].addRetention(resolved, term);
  }
  return { leading, count, remainder };
}

/** The first values that `terms` have in the dimension `name`, and how many they have in all. */
export function rankValues(
  resolved: ResolvedQuery,
  { name, terms, limit = MAX_GROUPS }: { name: DimensionName; terms: Uint32Array; limit?: number },
): { leadingCodes: number[]; count: number } {
  const { codes, size, getLabel } = getDimension(resolved, name)!;
  const { currentCents } = resolved.book;
  const premiums = new Float64Array(size);
  const isPresent = new Uint8Array(size);
  const presentCodes: number[] = [];
  for (let index = 0; index < terms.length; index++) {
    const code = codes[terms[index]];
    if (!isPresent[code]) presentCodes.push(code);
    isPresent[code] = 1;
    premiums[code] += currentCents[terms[index]] || 0;
  }
  const leadingCodes = selectFirst(presentCodes, limit, {
    keys: name === "month" ? undefined : premiums,
    breakTie: (a, b) => compareText(getLabel(a), getLabel(b)) || a - b,
  });
  return { leadingCodes, count: presentCodes.length };
}

/** The first `shownCount` groups and one for all the rest, which together equal the totals. */
export function formatGroups(selection: Selection, groups: Groups, shownCount: number): Group[] {
  const formatGroup = (sums: Sums) => ({
    policies: sums.termCount,
    ...formatSums(selection, sums),
  });
  const shown = groups.leading.slice(0, shownCount)
    .map(({ key, ref, sums }) => ({ key, ref, ...formatGroup(sums) }));
  const combined = groups.count - shown.length;
  if (combined === 0) return shown;
  const key = `(${formatCount(combined, "other group")} combined)`;
  return [...shown, { key, combined, ...formatGroup(sumGroups(groups, shownCount)) }];
}
