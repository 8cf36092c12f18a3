/** A cell as a date, an amount, a status or text, and what a whole column shows of its format. */
export { AmountColumn, type Amounts, resolveDecimalMark } from "./amount_column.ts";
export { parseAmount } from "./amounts.ts";
export { CellType, detectCellType, isPlaceholderId } from "./cell_types.ts";
export { findCurrency } from "./currency.ts";
export { DateColumn, inferDateOrder } from "./date_column.ts";
export { DateReader, type ParsedDate } from "./date_reader.ts";
export {
  countWholeMonths,
  formatIsoDate,
  formatLocalDate,
  NO_DATE,
  parseIsoDate,
  parseTermDays,
} from "./dates.ts";
export { Memo } from "./memo.ts";
export {
  EMAIL_ADDRESS,
  PHONE_NUMBER,
  PHONE_OR_BIRTH_DATE,
  removePrivateParts,
  SSN,
} from "./private_text.ts";
export {
  findTransaction,
  normalizeStatus,
  parseStatus,
  parseTransaction,
} from "./status_phrases.ts";
export {
  formatCount,
  getCellText,
  isDigit,
  MAX_CELL_LENGTH,
  normalizeText,
  quoteText,
  truncateText,
} from "./text.ts";
