/** What a row's status and transaction type mean once parsed, and the standings that follow. */

/** A record's parsed status. Link rules use this, never the cell's text. */
export const Status = {
  /** The file says nothing of the policy's own status, so a cancellation date decides. */
  blank: 0,
  /** A phrase that is not in the table. It counts as in force, and is reported in a note. */
  unknown: 1,
  in_force: 2,
  /** In force, under a notice of cancellation. */
  pending_cancellation: 3,
  /** In force, and marked as new business. */
  new_business: 4,
  /** In force, and marked as the renewal of an earlier term: "Renewal", "REN". */
  renewal: 5,
  /** In force. "Renewing" marks a next term in some systems, and the expiring one in others. */
  renewing: 6,
  renewed: 7,
  expired: 8,
  not_renewing: 9,
  /** Rewritten or replaced by another policy. */
  rewritten: 10,
  /** "Inactive", which some systems set as soon as a renewal arrives. */
  inactive: 11,
  /** Cancelled, lapsed, terminated or the like. */
  cancelled: 12,
  /** Only `--status TEXT=ended` gives this. Unlike `cancelled`, no link changes its standing. */
  ended: 13,
  /** Not in force, but as a next term it gives the offer. */
  quote: 14,
  /** Void, not taken, flat cancelled, a prospect or the like. */
  never_in_force: 15,
} as const;
export type Status = typeof Status[keyof typeof Status];

/** A record's parsed transaction type. Within one date, transactions apply in this order. */
export const Transaction = {
  none: 0,
  new_business: 1,
  renewal: 2,
  /** Also an audit, and any other type that changes at most the premium. */
  endorsement: 3,
  non_renewal: 4,
  cancellation: 5,
  reinstatement: 6,
  /** It applies to nothing, and its amount is not written. */
  quote: 7,
} as const;
export type Transaction = typeof Transaction[keyof typeof Transaction];

/** Where a term stands on a date. `--status TEXT=STANDING` gives the `Status` of the same name. */
export const STANDINGS = [
  "in_force",
  "renewed",
  "rewritten",
  "expired",
  "not_renewing",
  "ended",
  "never_in_force",
] as const;
export type Standing = typeof STANDINGS[number];

/** Whether `status` leaves a term that is in force, or was until its expiry. */
export function isLiveStatus(status: number): boolean {
  return status <= Status.not_renewing;
}

/** What `status` alone says. */
export function getStatedStanding(status: number): Standing {
  if (status <= Status.renewing) return "in_force";
  if (status >= Status.quote) return "never_in_force";
  if (status >= Status.inactive) return "ended";
  if (status === Status.renewed) return "renewed";
  if (status === Status.expired) return "expired";
  return status === Status.not_renewing ? "not_renewing" : "rewritten";
}

/** Whether `status` says that a policy is in force, and nothing of how its term ends. */
export function isInForceStatus(status: number): boolean {
  return status >= Status.in_force && status <= Status.renewing;
}
