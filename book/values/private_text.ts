/** Finds the ids, birth dates, phone numbers and social security numbers that come with a name. */

const MONTH = "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\\.?";

export const SSN = /(?<![\w-])\d{3}-\d\d-\d{4}(?![\w-])/;
/** A whole line that is a phone number. */
export const PHONE_NUMBER = /^[\d()+. -]*\d{3}[-. ]\d{4}$/m;
/** A phone number with its area code, or a phone number or birth date with a label, in any text. */
export const PHONE_OR_BIRTH_DATE = new RegExp(
  [
    "(?<![\\w-])(\\(\\d{3}\\) ?|\\d{3}[-./ ])\\d{3}( - |[-. ])?\\d{4}(?![\\w-])|[ (]\\d{10}\\b",
    "\\b(phone|ph|tel|cell|mobile|fax)[ .:#]*(\\d{10}|\\d{3}[-. ]?\\d{4})\\b",
    `\\b(d\\.?o\\.?b|birth ?date|date of birth|born|b(?=\\.))[ .:]*(\\d+[-/.]\\d|\\d{6}|(\\d\\d? )?${MONTH} \\d)`,
  ].join("|"),
  "i",
);
export const EMAIL_ADDRESS = /\S@\S+\.\S/;

const PRIVATE_LABEL =
  "d\\.?o\\.?b|born|birth|date of birth|ssn?|social|f?ein|tin|tax|phone|ph|tel|" +
  "cell|mobile|fax|id|acct|(customer|client|account|cust) ?(id|no|number|code|#)";

/** Where a name ends. A short number is part of it, as in "Total 360 Fitness" and "Studio 54". */
const END_OF_NAME = new RegExp(
  [
    "(^|[\\s/|,;(<])[^\\s/|,;(<]+@", // An email address
    `[\\s/|,;([-](${PRIVATE_LABEL})\\b[\\s.:#]*(\\S*\\d|${MONTH} \\d|date|id\\b|security)`, // DOB 4/2/1980
    "[\\s/|,;][^\\s/|,;]+:", // Any other label
    "[([{][^)\\]}]*\\d", // (884213)
    "( -|[|/;,\u2013\u2014]) ?[^\\s\\d]*\\d\\S*\\d{2}", // Alder - C-8842
    "(?<!^\\d*)\\+?\\d+([-/.]\\d+[-/.]\\d|( \\d{3})? \\d{2,3}[-. ]\\d\\d|-\\d{4}|\\d{4})", // 555-0100
    "^\\W*\\d{3}\\W+\\d{2,}\\W?\\d\\d", // A phone number with no name
    `\\s(${MONTH} \\d\\d?(st|nd|rd|th)?,?|\\d\\d?[ -]${MONTH})[ -]\\d\\d`, // Apr 2, 1980
    "\\s[x*#]{3}-?[x*#]{2}-?\\d", // xxx-xx-6789
    "\\s[a-z]{4,}\\d\\d+$", // Alder ALDEADA01
    "#\\s?\\d{3}|\\s(?!(19|20)\\d\\d$)\\d{4}$", // Alder #884, or Alder 8842
    "\\s[a-z]{1,3}-?\\d{4}|\\s[a-z]{4,}-\\d\\d$", // Alder C-8842, or Alder ALDEADA-01
  ].join("|"),
  "i",
);
/** "884213 - Alder" or "884213 Alder", but not the numbered company "1234567 Ontario Inc". */
const LEADING_ID =
  /^(\S*\d{3}\S* [-|:/] |\S*\d{6}\S* (?!(Ontario|Alberta|Manitoba|Canada|B\.?C)\b)|\d{3}-\d\d-\d{4}\W*|[A-Z]{4,}-?\d\d+ ([-|:/] |(?=\S+ \S)))/;

/** The name in `text`, without the private values before and after it. */
export function removePrivateParts(text: string): string {
  const name = text.replace(LEADING_ID, "");
  const endIndex = name.search(END_OF_NAME);
  return (endIndex < 0 ? name : name.slice(0, endIndex)).replace(/[\s,;:|/([#\u2013\u2014-]+$/, "");
}
