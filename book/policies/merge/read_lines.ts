/** Divides a term's records into lines, and reduces each line's transactions. */
import { getSourceIndex } from "../../../diagnostics/types.ts";
import type { RecordTable } from "../../records/types.ts";
import { Status, Transaction } from "../../statuses.ts";
import { areSynonyms } from "../line_synonyms.ts";
import { isWholePolicyLine } from "../packages.ts";
import { type MergeContext, readFacts, type TermFacts } from "./facts.ts";
import { reduceTransactions } from "./transactions.ts";

/** `group` holds the records of one term, in one report. */
export function readLines(context: MergeContext, group: number[]): TermFacts[] {
  const { records } = context;
  if (group.every((record) => records.transaction[record] === Transaction.none)) {
    return group.map((record) => readFacts(records, record));
  }
  const isAlone = group.every((record) => records.transaction[record] === Transaction.quote);
  const quotes = group.filter((record) => isQuote(records, { record, isAlone }));
  const others = group.filter((record) => !isQuote(records, { record, isAlone }));
  return [
    ...others.length > 0 ? reduceLines(context, others) : [],
    ...quotes.map((record) => ({ ...readFacts(records, record), status: Status.quote })),
  ];
}

/** A live policy's last transaction can be a quote. It `isAlone` if its term has no other type. */
function isQuote(
  { transaction, status, sources, rowId }: RecordTable,
  { record, isAlone }: { record: number; isAlone: boolean },
): boolean {
  if (status[record] === Status.quote) return true;
  if (transaction[record] !== Transaction.quote) return false;
  const header = sources[getSourceIndex(rowId[record])].columns.transaction_type!;
  return !/last/i.test(header) && (!isAlone || status[record] === Status.blank);
}

/** Reduces the transactions of each line, or of the whole policy. */
function reduceLines(context: MergeContext, group: number[]): TermFacts[] {
  const { records, getLineKey } = context;
  const lines = [...Map.groupBy(group, getLineKey).values()];
  if (lines.some((members) => appliesToPolicy(context, { members, group }))) {
    return [reduceTransactions(context, group)];
  }
  if (!repeatsPolicyAmounts(records, lines)) {
    return lines.map((members) => reduceTransactions(context, members));
  }
  const { transaction, transactionDay, currentCents } = records;
  const copies = Map.groupBy(
    group,
    (record) => [transaction[record], transactionDay[record], currentCents[record]].join(),
  );
  const distinct = Array.from(copies.values(), ([first]) => first);
  return [{ ...reduceTransactions(context, distinct), lineRecords: group }];
}

/** Whether the `members` of one line name no line, or only the policy that other rows opened. */
function appliesToPolicy(
  { records: { transaction }, getLineKey }: MergeContext,
  { members, group }: { members: number[]; group: number[] },
): boolean {
  const key = getLineKey(members[0]);
  if (!key) return true;
  if (members.some((record) => transaction[record] <= Transaction.renewal)) return false;
  return isWholePolicyLine(key) || group.every((record) => areSynonyms(key, getLineKey(record)));
}

/** Whether all `lines` open with one amount, which is then the policy's, and none ends alone. */
function repeatsPolicyAmounts(
  { transaction, currentCents }: RecordTable,
  lines: number[][],
): boolean {
  const signatures = lines.map((members) => {
    const opening = members.find((record) => transaction[record] <= Transaction.renewal);
    const endings = members.filter((record) => transaction[record] > Transaction.endorsement);
    return opening !== undefined && currentCents[opening] > 0 &&
      `${currentCents[opening]} ${endings.length}`;
  });
  return lines.length > 1 &&
    signatures.every((signature) => signature && signature === signatures[0]);
}
