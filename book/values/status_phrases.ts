/** The one table of status phrases, and that of transaction types. */
import { isInForceStatus, isLiveStatus, Status, Transaction } from "../statuses.ts";
import { normalizeText } from "./text.ts";

/** Whole phrases, as `normalizeStatus` gives them. */
const EXACT_PHRASES: [status: Status, phrases: string][] = [
  [
    Status.in_force,
    `active, in force, inforce, current, future, issued, live, bound, rewrite, reinstate, reinstated,
    reinstatement, renewal taken, pending renewal, renewal pending`,
  ],
  [Status.new_business, "new, new business, new policy, nb, nbs"],
  [Status.renewal, "renewal, renew, renewal business, renewal policy, renew policy, ren, rwl"],
  [Status.renewing, "renewing"],
  [Status.renewed, "renewed"],
  [Status.expired, "expired"],
  [Status.not_renewing, "non renewal, non renewed"],
  [Status.rewritten, "rewritten, replaced, crw"],
  [Status.inactive, "inactive"],
  [Status.cancelled, "cancelled, canceled, cancellation, lapsed, can, cir, cnp, archived"],
  [Status.quote, "quote"],
  [Status.never_in_force, "prospect, lead, suspect, refused, rejected, declined, ntu"],
];

// Parts of patterns. Each pattern must match a whole phrase.
const CANCELLED = "(cancell?ed|cxld|cncld)";
const CANCELLATION = "(cancel(l?ation)?|cxl|canc)";
const NON_RENEWAL = "(non|not|do not|will not) ?renew(ed|al|ing)?";
const ENDING = `(${CANCELLATION}|cancell?ing|lapse|termination)`;
const ACTIVE = "(active|in ?force)";
const PENDING =
  "(pending|pend|notice( of| sent| issued)?|intent to|request(ed)?( for| to)?|warning)";
const UNDONE = "(reinstated|rescinded|withdrawn|reversed|reversal|rescission|revoked|voided)";
const PARTY = "(insured|customer|client|company|carrier|agent|agency|underwrit(er|ing))";
const REASON = `(non ?pay(ment)?|nsf|flat|mid ?term|pro ?rata|short rate|${PARTY}( s)?( request)?)`;
/** Any further words, unless one of them negates, postpones or undoes what precedes it. */
const DETAIL = "( (?!(pend|if\\b|unless|in error|resc|revers|withdr|quote))\\S+)*";
/** `DETAIL` for a word with other uses: "Lost to Coastal", but not "Lost contact". */
const CAUSE = `( (to|by|for|per|on|due|with|business|account|\\d+|${REASON})${DETAIL})?`;
const NOT_UNDONE = "(?!.*(?<!not |non |never )\\breinstat)";

/**
 * The phrases that are not in `EXACT_PHRASES`. The first match counts. Compiling a row's patterns is
 * slow, so it is done only for a phrase that has the row's keyword.
 */
const PHRASE_PATTERNS: [keyword: RegExp, status: Status, patterns: string[]][] = [
  // A cancellation that has not taken effect, or was undone.
  [/pend|notice|intent|request|warning/, Status.pending_cancellation, [
    `(${ACTIVE} )?(under )?(${REASON} )?${PENDING}( ${REASON})? ${ENDING}( .*)?`,
    `(${ACTIVE} )?(${REASON} )?${ENDING}( non ?pay(ment)?)? ${PENDING}( .*)?`,
    `${CANCELLED} pending|pending ${CANCELLED}`,
  ]],
  [new RegExp(UNDONE), Status.in_force, [
    `(${CANCELLED}|${ENDING}|lapsed|${NON_RENEWAL})( ${REASON})?( and| then)? ${UNDONE}`,
    "reinstated .*",
  ]],
  [/renewed/, Status.cancelled, ["renewed (elsewhere|away|with (an)?other)( .*)?"]],
  [/renew/, Status.not_renewing, [
    `((${ACTIVE}|${PARTY}|${PENDING}|inactive|expired|${CANCELLED}) )?${NON_RENEWAL}` +
    "( (?!(resc|revers|withdr|yet\\b))\\S+)*",
  ]],
  [/renewed/, Status.renewed, [`((${ACTIVE}|inactive|expired) )?renewed${DETAIL}`]],
  [/taken|quote|flat|void|deleted|purge/, Status.never_in_force, [
    `(${CANCELLED} )?not taken( up)?|quote (withdrawn|declined|rejected|refused|lost|expired|not taken)`,
    `(flat (${CANCELLED}|${CANCELLATION})|(${CANCELLED}|${CANCELLATION}) flat)${DETAIL}`,
    `(void(ed)?|deleted|purged?)${CAUSE}`,
  ]],
  [/writ|replaced/, Status.rewritten, [
    `re ?written${DETAIL}|replaced( re ?write)?${CAUSE}`,
    `(${CANCELLED}|${CANCELLATION}|inactive)( and| for)? (re ?written|re ?write|replaced)`,
  ]],
  [/canc|cxl|cncld|terminat|lapse|dead|lost|reinstat/, Status.cancelled, [
    `${NOT_UNDONE}(${REASON} |inactive )?(${CANCELLED}|terminated|lapsed|dead ?filed?)${DETAIL}`,
    `(${REASON} |inactive )?(${CANCELLATION}|lapse)(( for| by| at| per)? ${REASON})*`,
    `${CANCELLATION} (confirmed|confirmation|completed?|processed)`,
    `lost${CAUSE}|reinstatement (denied|declined|refused|rejected)`,
  ]],
  [/active|force/, Status.inactive, [`(inactive|not active|not in force)${DETAIL}`]],
  [/expired/, Status.expired, [`expired${DETAIL}`]],
  [/new/, Status.new_business, [`${ACTIVE} new( business)?`]],
  [/renewal/, Status.renewal, [`${ACTIVE} renewal`]],
  [/renewing/, Status.renewing, [`${ACTIVE} renewing`]],
  [/active|force|bound|renewing|write/, Status.in_force, [
    `(${ACTIVE}|bound|renewing|re ?write)( (?!canc|lapse|termin|non|not)\\S+)*`,
  ]],
];

/** Under a Renewal Status header these are steps in renewing a policy that is in force. */
const RENEWAL_STEP =
  /^quot|^(renewal |offer )?(not taken|declined|rejected|refused)$|^not (yet renewed|renewed yet)$/;

/** "Renewal Quote", but not "Bind Quote" or "Quote Accepted". */
const QUOTE_TRANSACTION = /^(?!bind|bound|accept|issue)(.* )?(re)?quot(e|ed|ation)$/;

/** The types that no status phrase covers. */
const TRANSACTION_PATTERNS: [Transaction, RegExp][] = [
  [
    Transaction.reinstatement,
    /^(reinstate(d|ment)?|rei|rein|reinst|(rescind|reverse|undo) cancel(l?ation)?)( (?!req|pend|den|decl|ref|rej|quot)\S+)*$/,
  ],
  [Transaction.cancellation, /^xl[cn]$/],
  [Transaction.new_business, /^(re ?write|rew|re ?issue|new (business|policy) (issued?|bound))$/],
  [Transaction.renewal, /^((auto(matic)?|policy) renew(al)?|renew(al)? (issued?|bound|offer))$/],
  [
    Transaction.endorsement,
    /\b(endorse(ment)?|endt|change|amend(ment)?|audit|adjustment)\b|^(end|pch|aud)$/,
  ],
];

const STATUS_BY_PHRASE = new Map(
  EXACT_PHRASES.flatMap(([status, phrases]) =>
    phrases.split(",").map((phrase) => [phrase.trim(), status])
  ),
);
const compiledPatterns: RegExp[] = [];

/** A status without case, accents or punctuation. */
export function normalizeStatus(text: string): string {
  return normalizeText(text).replace(/([^a-z\d\x80-\uffff]|[\u2010-\u2015])+/g, " ").trim();
}

/** Parses a status. Under a Renewal Status header, an in-force phrase is `Status.blank`. */
export function parseStatus(text: string, { isRenewalStatus = false } = {}): Status {
  const phrase = normalizeStatus(text).replace(/^policy /, "");
  if (!phrase || (isRenewalStatus && RENEWAL_STEP.test(phrase))) return Status.blank;
  const status = findStatus(phrase) ?? findStatusBeforeReason(text);
  if (status === undefined) return Status.unknown;
  return isRenewalStatus && isInForceStatus(status) ? Status.blank : status;
}

function findStatus(phrase: string): Status | undefined {
  return STATUS_BY_PHRASE.get(phrase) ?? PHRASE_PATTERNS.find(([keyword, , patterns], index) => {
    if (!keyword.test(phrase)) return false;
    compiledPatterns[index] ??= new RegExp(`^(${patterns.join("|")})$`);
    return compiledPatterns[index].test(phrase);
  })?.[1];
}

/** "Lost - Price": a known phrase, a separator, and a reason that would fit "Cancelled" too. */
function findStatusBeforeReason(text: string): Status | undefined {
  const [, head, reason] = /^(.+?)(?: - |[:(])(.+)$/.exec(text)?.map(normalizeStatus) ?? [];
  if (!head || /\b(not|no|may|might|notice|request)/.test(reason)) return undefined;
  const status = findStatus(`cancelled ${reason}`) === Status.cancelled && findStatus(head);
  return status && !isLiveStatus(status) ? status : undefined;
}

/** The transaction type that `text` plainly gives, or undefined. */
export function findTransaction(text: string): Transaction | undefined {
  const phrase = normalizeStatus(text);
  if (QUOTE_TRANSACTION.test(phrase)) return Transaction.quote;
  const status = parseStatus(phrase);
  if (status === Status.new_business) return Transaction.new_business;
  if (status === Status.renewal || status === Status.renewed) return Transaction.renewal;
  if (status === Status.not_renewing) return Transaction.non_renewal;
  const mentionsEnding = /canc|cxl|lapse|terminat|non ?renew/.test(phrase);
  if (status === Status.pending_cancellation) return Transaction.endorsement;
  if (mentionsEnding && status === Status.in_force && new RegExp(UNDONE).test(phrase)) {
    return Transaction.reinstatement;
  }
  const isEnded = status === Status.cancelled || status === Status.never_in_force ||
    status === Status.rewritten;
  if ((isEnded && mentionsEnding) || /^(can|cir|cnp|crw|termination)$/.test(phrase)) {
    return Transaction.cancellation;
  }
  return TRANSACTION_PATTERNS.find(([, pattern]) => pattern.test(phrase))?.[0];
}

/** Parses a transaction type. One that is not known changes at most the premium. */
export function parseTransaction(text: string): Transaction {
  if (!normalizeStatus(text)) return Transaction.none;
  return findTransaction(text) ?? Transaction.endorsement;
}
