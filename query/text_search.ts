/** The text filters: `match`, and those that search one field. Case and accents are ignored. */
import {
  ARGUMENT_FIELDS,
  type Book,
  createStringPool,
  FIELD_ARGUMENTS,
  type FieldArgument,
  getPoolSize,
  NO_INDEX,
  normalizeText,
  PUBLIC_TEXT_FIELDS,
  type PublicTextField,
  type StringPool,
  StringPoolBuilder,
  type TextColumn,
} from "../book/model.ts";
import { memoize } from "./memoize.ts";
import { findSubstring, findWholeWord, type FindWord, searchPool } from "./pool_search.ts";
import type { ResolvedQuery } from "./resolve_query.ts";
import { type CodeFilter, filterByCodes } from "./term_lists.ts";

/** The values of one field that hold the text of a filter. */
interface FieldMatch extends CodeFilter {
  field: PublicTextField;
}

/** One word of `match`, or one field's filter. A term passes if it has any of `matches`. */
export interface TextFilter {
  argument: FieldArgument | "match";
  text: string;
  matches: FieldMatch[];
}

interface Search {
  field: PublicTextField;
  text: string;
  /** Matches each word of `text`. */
  wordPattern: RegExp;
  findWord: FindWord;
}

/** What a notice or a caller may write otherwise than the book: HO-42055-02, 00412877, O'Malley, J. R. */
const OPTIONAL_CHARACTERS: Partial<Record<PublicTextField, RegExp>> = {
  policy_id: /[ -/:-@_]|^0+(?=\d{5})/gm,
  customer_label: /['.]| (?<=\b[a-z]\.? )(?=[a-z]\b)/g,
};

// Each Unicode pattern takes a millisecond to build, so none is built until a search needs it.
const getWordPattern = (): RegExp => /[\p{L}\p{M}\p{N}]+/gu;
/** From a first letter or digit to a last one, so that "PA1-05" keeps its dash. */
const getMatchPattern = (): RegExp => /[\p{L}\p{M}\p{N}](?:[^\s,;]*[\p{L}\p{M}\p{N}])?/gu;

/** Searches the book for each text that the query gives. */
export function createTextFilters(resolved: ResolvedQuery): TextFilter[] {
  const { book, query } = resolved;
  const filters: TextFilter[] = [];
  for (const argument of FIELD_ARGUMENTS) {
    const text = query[argument]?.trim();
    if (!text) continue;
    const field = ARGUMENT_FIELDS[argument];
    const search = { field, text, wordPattern: getWordPattern(), findWord: findWholeWord };
    const matches = searchColumn(book.text[field], search);
    filters.push({ argument, text, matches: addLinkedMatches(resolved, matches) });
  }
  for (const text of query.match ? splitWords(query.match, getMatchPattern()) : []) {
    filters.push({ argument: "match", text, matches: searchAllFields(resolved, text) });
  }
  return filters;
}

/** The `terms` that pass every one of `filters`. */
export function applyTextFilters(terms: Uint32Array, filters: TextFilter[]): Uint32Array {
  return filters.reduce((kept, { matches }) => filterByCodes(kept, matches), terms);
}

/** The fields in which at least one of `terms` has the text of `filter`. */
export function listMatchedFields(terms: Uint32Array, filter: TextFilter): PublicTextField[] {
  const fields = filter.matches
    .filter(({ codes, mask }) => terms.some((term) => mask[codes[term]]))
    .map(({ field }) => field);
  return [...new Set(fields)];
}

/** Text with no letter or digit, such as "-", is searched for literally. */
function splitWords(text: string, pattern: RegExp): string[] {
  const normalized = normalizeText(text);
  const words = [...new Set(normalized.match(pattern) ?? normalized.match(/\S+/g))];
  return words.length > 1 ? words.filter((word) => word !== "and") : words; // The book may have "&".
}

function searchAllFields(resolved: ResolvedQuery, word: string): FieldMatch[] {
  const { book } = resolved;
  const search = { text: word, wordPattern: /.+/g, findWord: findSubstring };
  const matches = PUBLIC_TEXT_FIELDS
    .flatMap((field) => searchColumn(book.text[field], { ...search, field }));
  return [
    ...addLinkedMatches(resolved, matches),
    ...searchColumn(getOfferNumbers(book), { ...search, field: "policy_id" }),
  ];
}

/**
 * A renewal notice carries the next term's number and name. A lookup lists only current terms, so
 * there the last term's must also lead to the policy.
 */
function addLinkedMatches({ book, window }: ResolvedQuery, matches: FieldMatch[]): FieldMatch[] {
  const links = window ? [book.successor] : [book.successor, book.predecessor];
  return matches.flatMap((match) => {
    if (match.field !== "policy_id" && match.field !== "customer_label") return [match];
    const linkedCodes = links.flatMap((link) => getLinkedCodes(link)(match.codes) ?? []);
    return [match, ...linkedCodes.map((codes) => ({ ...match, codes }))];
  });
}

/** For each term, the entry of `codes` for `links[term]`. Undefined if none differs. */
const getLinkedCodes = memoize((links: Int32Array) =>
  memoize((codes: Uint32Array): Uint32Array | undefined => {
    let linkedCodes: Uint32Array | undefined;
    for (let term = 0; term < links.length; term++) {
      if (links[term] === NO_INDEX || codes[links[term]] === codes[term]) continue;
      linkedCodes ??= new Uint32Array(links.length);
      linkedCodes[term] = codes[links[term]];
    }
    return linkedCodes;
  })
);

const getOfferNumbers = memoize(({ offerNumbers, endDay }: Book): TextColumn | undefined => {
  if (offerNumbers.size === 0) return undefined;
  const values = new StringPoolBuilder();
  const codes = new Uint32Array(endDay.length);
  for (const [term, number] of offerNumbers) codes[term] = values.add(number);
  return { values: values.finish(), codes };
});

const getNormalizedPool = memoize((values: StringPool): StringPool =>
  createStringPool(normalizeText(values.text), getPoolSize(values))
);

/** `pool` without the `characters`, or the same object if it has none. */
const getCompactPool = memoize((characters: RegExp) =>
  memoize((pool: StringPool): StringPool => {
    const text = pool.text.replace(characters, "");
    return text.length === pool.text.length ? pool : createStringPool(text, getPoolSize(pool));
  })
);

/** The values of `column` that hold the text as it is written, and without its optional characters. */
function searchColumn(column: TextColumn | undefined, search: Search): FieldMatch[] {
  if (!column) return [];
  const { field, text, wordPattern, findWord } = search;
  const pool = getNormalizedPool(column.values);
  const variants = [{ pool, text: normalizeText(text) }];
  const characters = OPTIONAL_CHARACTERS[field];
  if (characters) {
    const compact = {
      pool: getCompactPool(characters)(pool),
      text: variants[0].text.replace(characters, ""),
    };
    if (compact.pool !== pool || compact.text !== variants[0].text) variants.push(compact);
  }
  return variants.flatMap(({ pool, text }) => {
    const mask = searchPool(pool, { words: splitWords(text, wordPattern), findWord });
    return mask ? { field, codes: column.codes, mask } : [];
  });
}
