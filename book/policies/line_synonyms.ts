/** The names under which systems and carriers write one line of business. */

/**
 * For each line, the words that its names are made of, with form numbers and ACORD's codes. A name
 * such as "Auto" or "Umbrella" fits two lines.
 */
const VOCABULARIES = [
  "homeowners homeowner home owners ho ho2 ho3 ho5 ho8 2 3 5 8",
  "renters tenant tenants ho ho4 4",
  "condo condominium ho ho6 6",
  "dwelling fire dfire dp dp1 dp2 dp3 1 2 3",
  "personal private passenger auto automobile autop",
  "commercial business auto automobile autob",
  "personal umbrella pumbr",
  "commercial umbrella cumbr",
  "commercial general gen liability liab gl cgl",
  "businessowners business owners bop",
  "workers work compensation comp wc",
].map((words) => `${words} policy insurance`.split(" "));

/** Whether `a` and `b`, each the `getNameKey` of a line, can name one line. */
export function areSynonyms(a: string, b: string): boolean {
  const words = `${a} ${b}`.split(" ");
  return VOCABULARIES.some((vocabulary) => words.every((word) => vocabulary.includes(word)));
}
