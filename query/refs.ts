/** A ref is `DIMENSION:TOKEN`, and selects exactly the terms of one group or account. */
import { truncateText } from "../book/model.ts";
import { DIMENSION_NAMES, type DimensionName, getDimension } from "./dimensions.ts";
import type { ResolvedQuery } from "./resolve_query.ts";
import { type CodeFilter, filterByCodes } from "./term_lists.ts";

/** The refs of one dimension. A term passes if it has any of their values. */
export interface RefFilter extends CodeFilter {
  dimension: DimensionName;
}

export function createRef(resolved: ResolvedQuery, name: DimensionName, code: number): string {
  return `${name}:${getDimension(resolved, name)!.getToken(code)}`;
}

/** One filter for each dimension that `refs` names. Throws if the book lacks one of the values. */
export function createRefFilters(resolved: ResolvedQuery): RefFilter[] {
  const filters = new Map<DimensionName, RefFilter>();
  for (const ref of resolved.query.refs ?? []) {
    const name = DIMENSION_NAMES.find((name) => ref.startsWith(`${name}:`));
    const dimension = name && getDimension(resolved, name);
    const code = name && dimension?.findCode(ref.slice(name.length + 1));
    if (!name || !dimension || code === undefined) {
      throw new Error(
        `refs has ${JSON.stringify(truncateText(ref, 60))}, which is no group or account in this ` +
          'book. Take a ref from the result of a new call with group_by or per "account".',
      );
    }
    if (!filters.has(name)) {
      const { codes, size } = dimension;
      filters.set(name, { dimension: name, codes, mask: new Uint8Array(size) });
    }
    filters.get(name)!.mask[code] = 1;
  }
  return [...filters.values()];
}

/** The `terms` that pass every one of `filters`. */
export function applyRefFilters(terms: Uint32Array, filters: RefFilter[]): Uint32Array {
  return filters.reduce((kept, filter) => filterByCodes(kept, [filter]), terms);
}
