/** Throws where an empty list would read as "there are none" but mean "this cannot be answered". */
import { ARGUMENT_FIELDS, type Book, FIELD_ARGUMENTS } from "../book/model.ts";
import { createDiagnostic, formatDiagnostics } from "../diagnostics/mod.ts";
import type { RenewalQuery } from "../schemas.ts";
import { describeMissingFields, hasField, type ResultField, suggestColumnFlags } from "./fields.ts";

export const THRESHOLDS = ["min_change_percent", "max_change_percent", "min_change_cents"] as const;
const BOTH_PREMIUMS: ResultField[] = ["current_premium", "proposed_premium"];

/** Throws if no book could match all the arguments of `query`. */
export function assertConsistent(query: RenewalQuery): void {
  if (query.days && query.to_date) throw new Error("Give days or to_date, not both.");
  if (query.from_days && query.from_date) throw new Error("Give from_days or from_date, not both.");

  const { min_change_percent = -Infinity, min_change_cents = -Infinity } = query;
  const { max_change_percent = Infinity } = query;
  if (min_change_percent > max_change_percent || min_change_cents >= 0 && max_change_percent < 0) {
    const given = THRESHOLDS.filter((name) => query[name] !== undefined);
    throw new RangeError(
      `No change can meet ${given.map((name) => `${name} ${query[name]}`).join(" and ")}. ` +
        "0 is a threshold too: leave out the ones that you do not mean, or pass null.",
    );
  }
}

/** Throws if `query` needs a field that `book` lacks. */
export function assertAnswerable(book: Book, query: RenewalQuery): void {
  for (const [argument, fields] of listRequirements(book, query)) {
    const missing = fields.filter((field) => !hasField(book, field));
    if (missing.length === 0) continue;
    const parameters = { ...describeMissingFields(book, missing), argument, field: missing.at(-1) };
    const { notes } = formatDiagnostics([
      createDiagnostic("required_column", { parameters }),
      ...suggestColumnFlags(book, missing),
    ]);
    throw new Error(`${notes.join(" ")} Call again without ${argument}.`);
  }
}

/** Each argument of `query` that needs fields, as an error names it, with those fields. */
function* listRequirements(book: Book, query: RenewalQuery): Iterable<[string, ResultField[]]> {
  const { sort, group_by, status } = query;
  for (const name of FIELD_ARGUMENTS) {
    if (query[name]) yield [name, [ARGUMENT_FIELDS[name]]];
    if (group_by === name) yield [`group_by "${name}"`, [ARGUMENT_FIELDS[name]]];
  }
  for (const name of THRESHOLDS) if (query[name] !== undefined) yield [name, BOTH_PREMIUMS];
  if (sort === "premium") yield ['sort "premium"', ["current_premium"]];
  else if (sort !== "date") yield [`sort "${sort}"`, BOTH_PREMIUMS];
  if (query.offer === "received") yield ['offer "received"', ["proposed_premium"]];
  if (query.per === "account") yield ['per "account"', ["customer_label"]];

  // Transactions show both cancellations and non-renewals. Cancellation dates show only the first.
  if (hasField(book, "transaction_type")) return;
  if (query.date_field === "cancellation") {
    yield ['date_field "cancellation"', ["cancellation_date"]];
  }
  if (hasField(book, "renewal_status")) return;
  if (status === "not_renewing" || status === "inactive" && !hasField(book, "cancellation_date")) {
    yield [`status "${status}"`, ["status"]];
  }
}
