/**
 * Identifies an account across exports without its customer id, as `NAME.POLICY`: hashes of its
 * name and of one of its policy numbers. If the name is not its alone, `.N` follows: its position
 * among the accounts that have both. Only without `.N` is the name enough once that policy is gone.
 */
import {
  type Book,
  getColumnText,
  getNameKey,
  getStemKey,
  isPolicyNumber,
  NO_INDEX,
} from "../book/model.ts";
import { getAccountCodes } from "./accounts.ts";
import { BLANK_NAME_HASH, canHaveNamesakes, getNameIndex, hashName } from "./customer_names.ts";
import { hashText } from "./hash.ts";
import { memoize } from "./memoize.ts";

const TOKEN_PATTERN = /^([\da-z]+)\.([\da-z]+)(?:\.(\d+))?$/;

/** The part of a ref that identifies the account with the code `account`. */
export function createAccountToken(book: Book, account: number): string {
  const term = getLabelTerms(book)[account];
  const [nameHash, policyHash] = [hashName(book, term), hashPolicy(book, term)];
  const token = `${nameHash.toString(36)}.${policyHash.toString(36)}`;
  if (nameHash !== BLANK_NAME_HASH && !canHaveNamesakes(book)) return token;
  const { names, isShared } = getNameIndex(book);
  const name = names.getCode(term);
  if (!isShared[name]) return token;
  const accounts = getAccountsByPolicy(book, name).get(policyHash)!;
  return `${token}.${accounts.get(account)}`;
}

/** The code of the account that `token` identifies, if `book` has it. */
export function findAccount(book: Book, token: string): number | undefined {
  const [, nameHash, policyHash, position] = TOKEN_PATTERN.exec(token) ?? [];
  const { names, latestTerms, isShared } = getNameIndex(book);
  const name = names.codesByHash.get(parseInt(nameHash, 36));
  if (name === undefined) return undefined;
  if (!position && !isShared[name]) return getAccountCodes(book).codes[latestTerms[name]];

  const accounts = [...getAccountsByPolicy(book, name).get(parseInt(policyHash, 36))?.keys() ?? []];
  if (position) return accounts[Number(position) - 1];
  return accounts.length === 1 ? accounts[0] : undefined;
}

/** Whether the policy in `token` is gone, so that its name may now be a namesake's. */
export function isMatchedByNameAlone(book: Book, token: string): boolean {
  const [, nameHash, policyHash] = TOKEN_PATTERN.exec(token) ?? [];
  if (!nameHash || !canHaveNamesakes(book)) return false;
  const name = getNameIndex(book).names.codesByHash.get(parseInt(nameHash, 36));
  return name !== undefined && !getAccountsByPolicy(book, name).has(parseInt(policyHash, 36));
}

/** Each account's latest term that has a name, or else its latest. A new export likely has it too. */
export const getLabelTerms = memoize((book: Book): Int32Array => {
  const { codes, size } = getAccountCodes(book);
  const labelCodes = book.text.customer_label?.codes;
  const terms = new Int32Array(size).fill(NO_INDEX);
  for (let term = 0; term < codes.length; term++) {
    const earlier = terms[codes[term]];
    if (earlier === NO_INDEX || labelCodes?.[term] || !labelCodes?.[earlier]) {
      terms[codes[term]] = term;
    }
  }
  return terms;
});

/** For each policy hash, the accounts that have it, each with its position from 1. */
type AccountsByPolicy = Map<number, Map<number, number>>;
const getPolicyIndexes = memoize((_: Book) => new Map<number, AccountsByPolicy>());

function getAccountsByPolicy(book: Book, name: number): AccountsByPolicy {
  const indexes = getPolicyIndexes(book);
  if (indexes.has(name)) return indexes.get(name)!;
  const { latestTerms, earlierTerms } = getNameIndex(book);
  const { codes } = getAccountCodes(book);
  const index: AccountsByPolicy = new Map();
  for (let term = latestTerms[name]; term !== NO_INDEX; term = earlierTerms[term]) {
    const hash = hashPolicy(book, term);
    const accounts = index.get(hash) ?? new Map<number, number>();
    if (!accounts.has(codes[term])) accounts.set(codes[term], accounts.size + 1);
    index.set(hash, accounts);
  }
  indexes.set(name, index);
  return index;
}

/** A policy with no number is identified by its line and date. */
function hashPolicy({ text, endDay }: Book, term: number): number {
  const number = getColumnText(text.policy_id, term);
  if (isPolicyNumber(number)) return hashText(getStemKey(number));
  return hashText(`${getNameKey(getColumnText(text.line_of_business, term))}\n${endDay[term]}`);
}
