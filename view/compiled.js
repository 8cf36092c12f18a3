// Generated from view/main.ts by `deno task view`. Do not edit.
// Sources: 90204dec116d98faa8aceb8fd9df9d6130466a6d993c6f2bae10350a6bd44ac4
// deno-fmt-ignore-file
// deno-lint-ignore-file
// book/fields.ts
var TEXT_FIELD_DEFINITIONS = {
  policy_id: { label: "policy number" },
  customer_label: {
    label: "customer",
    argument: "customer"
  },
  line_of_business: {
    label: "line of business",
    argument: "line_of_business"
  },
  department: {
    label: "department",
    argument: "department"
  },
  carrier: {
    label: "carrier",
    argument: "carrier"
  },
  producer: {
    label: "producer",
    argument: "producer"
  },
  account_manager: {
    label: "account manager",
    argument: "account_manager"
  },
  status: { label: "status" },
  customer_id: {
    label: "customer id",
    isPrivate: true
  }
};
var TEXT_FIELDS = Object.keys(TEXT_FIELD_DEFINITIONS);
var PUBLIC_TEXT_FIELDS = TEXT_FIELDS.filter((field) => !("isPrivate" in TEXT_FIELD_DEFINITIONS[field]));
var ARGUMENT_FIELDS = Object.fromEntries(TEXT_FIELDS.flatMap((field) => {
  const { argument } = TEXT_FIELD_DEFINITIONS[field];
  return argument ? [[argument, field]] : [];
}));
var FIELD_ARGUMENTS = Object.keys(ARGUMENT_FIELDS);
var VALUE_FIELDS = [
  "renewal_date",
  "current_premium",
  "proposed_premium"
];
var FIELDS = [
  ...TEXT_FIELDS,
  ...VALUE_FIELDS,
  "annualized_premium",
  "effective_date",
  "term_length",
  "cancellation_date",
  "renewal_status",
  "transaction_type",
  "transaction_date",
  "currency"
];

// cli/number_format.ts
var moneyFormats = /* @__PURE__ */ new Map();
function getCurrencyOptions(currency) {
  return currency ? {
    style: "currency",
    currency
  } : {};
}
function formatMoney(cents, currency = "USD") {
  if (!moneyFormats.has(currency)) {
    const options = {
      ...getCurrencyOptions(currency),
      minimumFractionDigits: 2
    };
    moneyFormats.set(currency, new Intl.NumberFormat("en-US", options));
  }
  return moneyFormats.get(currency).format(`${cents}e-2`);
}
function formatSignedMoney(cents, currency) {
  return (cents > 0 ? "+" : "") + formatMoney(cents, currency);
}
function formatSignedPercent(percent) {
  return percent === void 0 ? "" : `${percent > 0 ? "+" : ""}${percent.toFixed(2)}%`;
}

// view/format.ts
var STANDING_LABELS = {
  in_force: "In force",
  renewed: "Renewed",
  rewritten: "Rewritten",
  expired: "Expired",
  not_renewing: "Not renewing",
  ended: "Ended",
  never_in_force: "Never in force"
};
var MS_PER_DAY = 864e5;
var DATE_FORMAT = new Intl.DateTimeFormat("en-US", {
  timeZone: "UTC",
  dateStyle: "medium"
});
var MONTH_FORMAT = new Intl.DateTimeFormat("en-US", {
  timeZone: "UTC",
  month: "short"
});
var NUMBER_FORMAT = new Intl.NumberFormat("en-US");
var QUOTED_TEXT = /"[^"]*"/;
var ISO_DATE = /(?<![\w./-])(\d{4}-\d\d-\d\d)(?![\w/-]|[^,;:.]*\.[a-z]{3,4}\b)/;
var COUNT = /(?<![\w.,/-])([1-9]\d{3,})(?= (?:polic|row|account|customer|more|other|next|day))/;
var NOTE_TOKEN = new RegExp(`${QUOTED_TEXT.source}|${ISO_DATE.source}|${COUNT.source}`, "g");
function formatNumber(value) {
  return NUMBER_FORMAT.format(value);
}
function formatCount(count, unit = "policy") {
  const plural = unit === "policy" ? "policies" : "accounts";
  return `${formatNumber(count)} ${count === 1 ? unit : plural}`;
}
function formatDate(isoDate) {
  return DATE_FORMAT.format(new Date(isoDate));
}
function formatDateRange(startDate, endDate) {
  return DATE_FORMAT.formatRange(new Date(startDate), new Date(endDate));
}
function formatMonth(isoMonth) {
  return `${MONTH_FORMAT.format(new Date(isoMonth))} ${isoMonth.slice(0, 4)}`;
}
function formatRelativeDate(isoDate, asOfDate) {
  const dayCount = (Date.parse(isoDate) - Date.parse(asOfDate)) / MS_PER_DAY;
  if (dayCount === 0) return "today";
  const duration = Math.abs(dayCount) === 1 ? "1 day" : `${formatNumber(Math.abs(dayCount))} days`;
  return dayCount > 0 ? `in ${duration}` : `${duration} ago`;
}
function formatCompactMoney(cents, currency) {
  return (cents / 100).toLocaleString("en-US", {
    ...getCurrencyOptions(currency),
    notation: "compact",
    maximumSignificantDigits: 3
  });
}
function formatNote(note) {
  return note.replace(NOTE_TOKEN, (token, isoDate, count) => {
    if (isoDate && !isNaN(Date.parse(isoDate))) return formatDate(isoDate);
    return count ? formatNumber(Number(count)) : token;
  });
}
function capitalizeText(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

// view/columns.ts
var CHANGE_LABELS = {
  added: "Added",
  removed: "Removed",
  offer: "Offer changed",
  premium: "Premium changed",
  standing: "Standing changed",
  date: "Date changed"
};
var LEADING_FIELDS = [
  "customer_label",
  "policy_id",
  "line_of_business",
  "carrier"
];
var POLICY_COLUMNS = [
  ...LEADING_FIELDS.map(createTextColumn),
  createColumn("Renewal date", "date", (row) => row.renewal_date),
  createColumn("Current premium", "money", (row) => row.current_premium_cents),
  createColumn("Renewal premium", "money", (row) => row.proposed_premium_cents),
  createColumn("Change", "money", (row) => row.change_cents),
  createColumn("Change %", "percent", (row) => row.change_percent),
  createColumn("Term change", "text", (row) => row.term_change),
  createColumn("Current premium at the new term", "money", (row) => row.scaled_premium_cents),
  createColumn("Last term's premium", "money", (row) => row.previous_premium_cents),
  createColumn("New policy number", "text", (row) => row.next_policy_id),
  createColumn("New carrier", "text", (row) => row.next_carrier),
  createColumn("Cancellation date", "date", (row) => row.cancellation_date),
  ...PUBLIC_TEXT_FIELDS.filter((field) => !LEADING_FIELDS.some((leading) => leading === field)).map(createTextColumn),
  createColumn("Standing", "text", (row) => row.standing && STANDING_LABELS[row.standing]),
  createColumn("Since the previous export", "text", formatChanges),
  createColumn("Renewal date before", "date", (row) => row.before?.renewal_date),
  createColumn("Cancellation date before", "date", (row) => row.before?.cancellation_date),
  createColumn("Current premium before", "money", (row) => row.before?.current_premium_cents),
  createColumn("Renewal premium before", "money", (row) => row.before?.proposed_premium_cents),
  createColumn("Standing before", "text", ({ before }) => {
    return before?.standing && STANDING_LABELS[before.standing];
  }),
  createColumn("File", "text", (row) => row.source_file),
  createColumn("Row in file", "number", (row) => row.source_row)
];
var ACCOUNT_COLUMNS = [
  createTextColumn("customer_label"),
  createColumn("Policies", "number", (row) => row.policies),
  createColumn("Policies in force", "number", (row) => row.policies_in_force),
  createColumn("Lines", "text", (row) => row.lines?.join(", ") || void 0),
  createColumn("Next renewal", "date", (row) => row.next_renewal_date),
  createColumn("Current premium", "money", (row) => row.current_premium_cents),
  createColumn("Awaiting an offer", "number", (row) => row.awaiting_offer),
  createColumn("Policies compared", "number", (row) => row.compared),
  createColumn("Base premium of those compared", "money", (row) => row.base_premium_cents),
  createColumn("Renewal premium of those compared", "money", (row) => row.proposed_premium_cents),
  createColumn("Change", "money", (row) => row.change_cents),
  createColumn("Change %", "percent", (row) => row.change_percent)
];
function createColumn(label, type, getValue) {
  return {
    label,
    type,
    getValue
  };
}
function createTextColumn(field) {
  const label = capitalizeText(TEXT_FIELD_DEFINITIONS[field].label);
  return createColumn(label, "text", (row) => row[field]);
}
function getColumns(query) {
  return query.per === "account" ? ACCOUNT_COLUMNS : POLICY_COLUMNS;
}
function getRows({ renewals, accounts }) {
  return accounts ?? renewals ?? [];
}
function getRowName(row) {
  return row.customer_label ?? row.policy_id ?? "(no name)";
}
function formatChanges({ changes, before, proposed_premium_cents }) {
  return changes?.map((kind) => {
    if (kind !== "offer") return CHANGE_LABELS[kind];
    if (proposed_premium_cents === void 0) return "Offer withdrawn";
    return before?.proposed_premium_cents === void 0 ? "New offer" : CHANGE_LABELS.offer;
  }).join(", ") || void 0;
}

// view/csv.ts
var BYTE_ORDER_MARK = "\uFEFF";
var CONVERTIBLE_TEXT = /^(\P{L}|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\W*\d|(true|false)$)/iu;
function formatCsv(rows, { columns, currency, locale }) {
  const [decimalMark, delimiter] = hasDecimalComma(locale) ? [",", ";"] : [".", ","];
  const indexes = [...columns.keys()].filter((i) => rows.some((row) => (row[i] ?? "") !== ""));
  const textCells = /* @__PURE__ */ new Map();
  function formatCell(value, { type }) {
    if (value === void 0 || value === null) return "";
    if (type === "date" || type === "number") return String(value);
    if (typeof value === "string") {
      if (!textCells.has(value)) textCells.set(value, formatTextCell(value));
      return textCells.get(value);
    }
    return (type === "money" ? value / 100 : value).toFixed(2).replace(".", decimalMark);
  }
  const header = indexes.map((i) => columns[i]).map(({ label, type }) => type === "money" && currency ? `${label} (${currency})` : label);
  const lines = rows.map((row) => indexes.map((i) => formatCell(row[i], columns[i])).join(delimiter));
  return BYTE_ORDER_MARK + [
    header.join(delimiter),
    ...lines,
    ""
  ].join("\r\n");
}
function hasDecimalComma(locale) {
  const languageTag = locale?.split(/[.@]/)[0].replaceAll("_", "-");
  try {
    return 1.5.toLocaleString(languageTag) === "1,5";
  } catch {
    return false;
  }
}
function formatTextCell(text) {
  if (!CONVERTIBLE_TEXT.test(text)) return quoteText(text);
  return quoteText(`=${text.match(/.{1,120}/gsu).map(quoteText).join("&")}`);
}
function quoteText(text) {
  return `"${text.replaceAll('"', '""')}"`;
}

// view/errors.ts
var DisplayError = class extends Error {
};
var ToolError = class extends Error {
};
var SETUP_ERROR = /^(--previous: )?Cannot (read|use) /;
function describeError(error) {
  const detail = error instanceof Error ? error.message : String(error);
  if (error instanceof DisplayError || error instanceof ToolError && SETUP_ERROR.test(detail)) {
    return {
      message: detail,
      isRetryable: true
    };
  }
  if (error instanceof ToolError) {
    return {
      message: describeToolError(detail),
      detail,
      isRetryable: false
    };
  }
  const message = "The request did not get through. Try again, or ask in the chat.";
  return {
    message,
    detail,
    isRetryable: true
  };
}
function describeToolError(text) {
  const field = /needs an? (\w+) column/.exec(text)?.[1];
  if (field) return `This list needs a column that the book lacks: ${field.replaceAll("_", " ")}.`;
  if (text.includes("--previous")) return "There is no previous export to compare this book with.";
  if (/\brefs?\b/.test(text)) return "That account or group is no longer in the book.";
  return "These filters do not describe a list that can be shown.";
}

// view/route.ts
var PAGE_SIZE = 25;
var DEFAULT_QUERY = { days: 30 };
var NO_WINDOW = {
  days: null,
  from_days: null,
  from_date: null,
  to_date: null
};
var ALL_DATES = {
  ...NO_WINDOW,
  from_date: "1900-01-01",
  to_date: "2199-12-31"
};
var NO_THRESHOLDS = {
  min_change_percent: null,
  max_change_percent: null,
  min_change_cents: null
};
var NO_CONDITIONS = {
  ...NO_THRESHOLDS,
  offer: "any",
  status: "active"
};
var NO_NAMES = {
  ...Object.fromEntries(FIELD_ARGUMENTS.map((name) => [name, null])),
  match: null,
  refs: null
};
var NO_FILTERS = {
  ...NO_WINDOW,
  ...NO_NAMES,
  ...NO_CONDITIONS,
  date_field: null,
  changed: null,
  status: "any"
};
function createRoute(query) {
  const route = {
    query,
    overrides: [],
    previousOffsets: []
  };
  if (hasWindow(query) || !isLookup(query)) return route;
  const patch = {
    ...NO_WINDOW,
    status: query.status ?? "any"
  };
  const base = {
    ...query,
    ...NO_WINDOW,
    ...DEFAULT_QUERY,
    status: "active"
  };
  return {
    ...route,
    query: base,
    overrides: [{
      scope: "lookup",
      patch
    }]
  };
}
function getQuery({ query, overrides }) {
  const merged = Object.assign({}, query, ...overrides.map(({ patch }) => patch));
  return Object.fromEntries(Object.entries(merged).filter(([, value]) => (value ?? "") !== ""));
}
function applyPatch(route, patch) {
  const query = {
    ...route.query,
    ...patch,
    offset: 0,
    limit: PAGE_SIZE
  };
  const overrides = route.overrides.map((override) => {
    const entries = Object.entries(override.patch).filter(([name]) => !(name in patch));
    return {
      ...override,
      patch: Object.fromEntries(entries)
    };
  });
  const remaining = overrides.filter((override, index) => isInScope(override, getQuery({
    ...route,
    query,
    overrides: overrides.slice(0, index)
  })));
  return {
    query,
    overrides: remaining,
    previousOffsets: [],
    parent: route.parent
  };
}
function isInScope({ scope, selection }, query) {
  switch (scope) {
    case "standing_chart":
      return query.group_by === "standing";
    case "match_search":
      return !!query.match;
    case "field_search":
      return hasSearchText(query);
    case "lookup":
      return isLookup(query);
    case "changed":
      return !!query.changed;
    case "retention":
      return (query.from_days ?? 0) < 0;
    case "selection":
      return !!query.refs?.includes(selection.ref);
  }
}
function addOverride(route, override) {
  const firstPage = applyPatch(route, {});
  return {
    ...firstPage,
    overrides: [...firstPage.overrides, override]
  };
}
function setWindow(route, window) {
  const months = getQuery(route).refs?.filter((ref) => getRefKind(ref) === "month") ?? [];
  const withoutMonths = months.reduce(removeRef, route);
  return applyPatch(withoutMonths, {
    ...NO_WINDOW,
    ...window
  });
}
function setGrouping(route, group_by) {
  const next = applyPatch(route, { group_by });
  const { status = "active" } = getQuery(next);
  if (group_by !== "standing" || status !== "active") return next;
  return addOverride(next, {
    scope: "standing_chart",
    patch: { status: "any" }
  });
}
function addSelection(route, selection, patch) {
  const { refs = [], status, per } = getQuery(route);
  const otherRefs = refs.filter((ref) => getRefKind(ref) !== getRefKind(selection.ref));
  const newRefs = [...otherRefs, selection.ref];
  if (!patch && refs.includes(selection.ref) && refs.length === newRefs.length) return route;
  const overrides = route.overrides.filter(({ selection: selection2 }) => !selection2 || refs.includes(selection2.ref));
  const perPatch = overrides.length < route.overrides.length ? { per } : {};
  const next = applyPatch({
    ...route,
    overrides
  }, {
    refs: newRefs,
    ...perPatch
  });
  const statusPatch = getRefKind(selection.ref) === "standing" && status ? { status } : {};
  const override = {
    scope: "selection",
    selection,
    patch: {
      ...statusPatch,
      ...patch
    }
  };
  return {
    ...addOverride(next, override),
    parent: route
  };
}
function removeRef(route, ref) {
  const refs = route.query.refs?.filter((other) => other !== ref) ?? [];
  const next = applyPatch(route, { refs: refs.length > 0 ? refs : null });
  const isLastSelection = route.parent && !getQuery(route.parent).refs?.includes(ref);
  return isLastSelection ? {
    ...next,
    parent: route.parent.parent
  } : next;
}
function getRefKind(ref) {
  return ref.split(":")[0];
}
function searchWholeBook(route) {
  const query = getQuery(route);
  const patch = {
    ...NO_FILTERS,
    ...query.match || query.customer ? {} : ALL_DATES
  };
  delete patch.match;
  if (!query.match) {
    for (const name of FIELD_ARGUMENTS) delete patch[name];
  }
  return addOverride(route, {
    scope: query.match ? "match_search" : "field_search",
    patch
  });
}
function isWholeBookSearch(query) {
  const widest = getQuery(searchWholeBook({
    query,
    overrides: [],
    previousOffsets: []
  }));
  return Object.keys(NO_FILTERS).every((name) => query[name] === widest[name]);
}
function setOffset(route, offset) {
  const currentOffset = route.query.offset ?? 0;
  const previousOffsets = [...route.previousOffsets, currentOffset].filter((n) => n < offset);
  return {
    ...route,
    query: {
      ...route.query,
      offset
    },
    previousOffsets
  };
}
function getListVersion({ data_notice, as_of_date, matched, totals }) {
  return JSON.stringify([
    data_notice,
    as_of_date,
    matched,
    totals
  ]);
}
function hasSearchText(query) {
  return [query.match, ...FIELD_ARGUMENTS.map((name) => query[name])].some((text) => text?.trim());
}
function hasDateFilter(query) {
  const isAllDates = query.from_date === ALL_DATES.from_date && query.to_date === ALL_DATES.to_date;
  return hasWindow(query) && !isAllDates;
}
function hasWindow({ days, from_days, from_date, to_date }) {
  return (days ?? from_days ?? from_date ?? to_date) !== void 0;
}
function isLookup({ customer, match, refs, changed }) {
  return !!(customer?.trim() || match?.trim() || refs?.length || changed);
}

// view/export_page.ts
var MAX_TEXT_LENGTH = 2e6;
var EXPORT_PAGE_ROWS = 1e4;
function buildExportPage(summary, rows) {
  const columns = getColumns(summary.query);
  const page = {
    listVersion: getListVersion(summary),
    columns,
    rows: []
  };
  let textLength = 0;
  for (const row of rows) {
    const cells = columns.map((column) => column.getValue(row));
    page.rows.push(cells);
    for (const cell of cells) if (typeof cell === "string") textLength += cell.length;
    if (textLength > MAX_TEXT_LENGTH) break;
  }
  return page;
}
function decodeExportPage(base64) {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).json();
}

// view/filters.ts
var STATUS_LABELS = {
  inactive: "Inactive",
  not_renewing: "Not renewing",
  any: "Every status"
};
var OFFER_LABELS = {
  missing: "No offer yet",
  received: "Offer received"
};
var CHANGED_LABEL = "Changed";
var PRESET_CHANGE_PERCENT = 10;
var RETENTION_DAYS = 90;
function getGroupingLabel(grouping) {
  if (grouping === "month" || grouping === "standing") return grouping;
  return TEXT_FIELD_DEFINITIONS[ARGUMENT_FIELDS[grouping]].label;
}
function formatGroupKey(key, grouping) {
  if (grouping === "standing") return STANDING_LABELS[key] ?? key;
  return grouping === "month" && /^\d{4}-\d\d$/.test(key) ? formatMonth(key) : key;
}
function getDateFilter({ query, window_start, window_end }) {
  if (!hasDateFilter(query) || !window_start || !window_end) return void 0;
  const prefix = query.date_field === "cancellation" ? "Cancelled " : "";
  return {
    label: prefix + formatDateRange(window_start, window_end),
    getRoute: (route) => applyPatch(route, {
      ...ALL_DATES,
      date_field: null
    })
  };
}
function getFilters(result, route) {
  const { query } = result;
  const refFilters = (query.refs ?? []).map((ref) => createRefFilter(ref, {
    result,
    route
  }));
  return [
    ...refFilters,
    ...getTextFilters(query),
    ...getConditionFilters(result)
  ];
}
function createRefFilter(ref, context) {
  const kind = getRefKind(ref);
  const grouping = kind === "account" ? "customer" : kind;
  const selection = context.route.overrides.find(({ selection: selection2 }) => selection2?.ref === ref)?.selection;
  const name = selection?.name ?? findRefName(ref, {
    result: context.result,
    grouping
  });
  const label = `${capitalizeText(getGroupingLabel(grouping))}: ${name ?? "as chosen in the chat"}`;
  return {
    label,
    shortLabel: name ?? "selected",
    getRoute: (route) => removeRef(route, ref)
  };
}
function findRefName(ref, { result, grouping }) {
  if (grouping === "month" || grouping === "standing") {
    return formatGroupKey(ref.slice(`${grouping}:`.length), grouping);
  }
  const group = result.groups?.find((group2) => group2.ref === ref);
  if (group) return group.key;
  const isOnlyRef = result.query.refs.every((other) => other === ref || getRefKind(other) !== getRefKind(ref));
  return getRows(result).find((row) => isOnlyRef || row.ref === ref)?.[ARGUMENT_FIELDS[grouping]];
}
function getTextFilters(query) {
  return ["match", ...FIELD_ARGUMENTS].flatMap((name) => {
    const text = query[name]?.trim();
    if (!text) return [];
    const label = name === "match" ? `Search: ${text}` : `${capitalizeText(getGroupingLabel(name))} contains: ${text}`;
    return {
      ...createAction(label, { [name]: null }),
      shortLabel: text
    };
  });
}
function getConditionFilters({ query, displayCurrency }) {
  const { offer = "any", status = "active", changed } = query;
  const { min_change_percent, max_change_percent, min_change_cents } = query;
  const filters = [];
  if (changed) filters.push(createAction(CHANGED_LABEL, { changed: null }));
  if (offer !== "any") filters.push(createAction(OFFER_LABELS[offer], { offer: "any" }));
  if (min_change_percent !== void 0) {
    filters.push(createAction(formatMinimum(min_change_percent), { min_change_percent: null }));
  }
  if (max_change_percent !== void 0) {
    filters.push(createAction(formatMaximum(max_change_percent), { max_change_percent: null }));
  }
  if (min_change_cents !== void 0) {
    const label = `Change of ${formatSignedMoney(min_change_cents, displayCurrency)} or more`;
    filters.push(createAction(label, { min_change_cents: null }));
  }
  if (status !== "active") filters.push(createAction(STATUS_LABELS[status], { status: "active" }));
  return filters;
}
function getPresets(result) {
  const hasField = (field) => result.fields.includes(field);
  const presets = [];
  const addCondition = (label, patch) => {
    presets.push(createAction(label, {
      ...NO_CONDITIONS,
      ...patch
    }));
  };
  if (hasField("changes")) presets.push({
    label: CHANGED_LABEL,
    getRoute: showChanged
  });
  if (hasField("proposed_premium")) addCondition(OFFER_LABELS.missing, { offer: "missing" });
  if (hasField("proposed_premium") && hasField("current_premium")) {
    const min_change_percent = PRESET_CHANGE_PERCENT;
    addCondition(formatMinimum(min_change_percent), { min_change_percent });
  }
  if (hasField("status")) addCondition(STATUS_LABELS.not_renewing, { status: "not_renewing" });
  const canShowLosses = ["status", "cancellation_date"].some(hasField);
  if (canShowLosses && !result.totals.retention) {
    presets.push({
      label: "Retention",
      getRoute: (route) => showRetention(route, result)
    });
  }
  return presets;
}
function showChanged(route) {
  const patch = {
    ...NO_WINDOW,
    ...NO_CONDITIONS,
    date_field: null,
    status: "any"
  };
  return addOverride(applyPatch(route, { changed: true }), {
    scope: "changed",
    patch
  });
}
function showRetention(route, { query, window_start, as_of_date }) {
  const patch = {
    ...NO_CONDITIONS,
    date_field: null,
    changed: null,
    status: "any"
  };
  if (hasDateFilter(query) && window_start < as_of_date) {
    return {
      ...applyPatch(route, patch),
      parent: route
    };
  }
  const recent = setWindow(route, {
    from_days: -RETENTION_DAYS,
    days: 0
  });
  const perPolicy = {
    ...patch,
    per: "policy"
  };
  return {
    ...addOverride(recent, {
      scope: "retention",
      patch: perPolicy
    }),
    parent: route
  };
}
function getAccountActions(row) {
  const { ref, policies = 0, policies_in_force = 0 } = row;
  if (!ref) return [];
  const selection = {
    ref,
    name: getRowName(row)
  };
  const createDrillDown = (label, patch) => ({
    label,
    getRoute: (route) => addSelection(route, selection, {
      ...patch,
      per: "policy"
    })
  });
  const actions = [createDrillDown("Show its policies", NO_THRESHOLDS)];
  if (policies_in_force > policies) {
    actions.push(createDrillDown("Show the whole account", {
      ...NO_FILTERS,
      refs: [ref]
    }));
  }
  return actions;
}
function createAction(label, patch) {
  return {
    label,
    getRoute: (route) => applyPatch(route, patch)
  };
}
function formatMinimum(percent) {
  return percent > 0 ? `Up ${percent}% or more` : `Change of ${percent}% or more`;
}
function formatMaximum(percent) {
  return percent < 0 ? `Down ${-percent}% or more` : `Change of ${percent}% or less`;
}

// view/file_name.ts
var MAX_FILTER_LENGTH = 48;
function buildFileName(result, route) {
  const { fictional, query, window_start, window_end } = result;
  const filterText = getFilters(result, route).map((filter) => filter.shortLabel ?? filter.label).join(" ").replaceAll("%", " percent").toLowerCase();
  const words = [...filterText].slice(0, MAX_FILTER_LENGTH).join("").match(/[\p{L}\p{M}\p{N}]+/gu);
  const parts = [
    ...fictional ? ["fictional"] : [],
    query.per === "account" ? "accounts" : "renewals",
    ...words ?? [],
    ...query.date_field === "cancellation" ? ["cancelled"] : [],
    hasDateFilter(query) ? `${window_start}-to-${window_end}` : "all-dates"
  ];
  return `${parts.join("-")}.csv`;
}

// view/contract.ts
var EXPORT_URI_TEMPLATE = "harborlight://export/{query}";
var NO_CURRENCY_SIGN_KEY = "harborlight/no-currency-sign";

// view/library.ts
var { App, applyDocumentTheme, applyHostFonts, applyHostStyleVariables } = mcpApps;

// view/host.ts
var METHOD_NOT_FOUND = -32601;
var MAX_TOOL_LIMIT = 100;
var DOWNLOAD_TIMEOUT_MS = 6e5;
var VIEW_STATE_VERSION = 1;
var app = new App({
  name: "Harborlight renewals",
  version: "1"
}, { availableDisplayModes: ["inline", "fullscreen"] });
var isToolCallUnsupported = false;
function canCallTools() {
  return !!app.getHostCapabilities()?.serverTools && !isToolCallUnsupported;
}
function canReadResources() {
  return !!app.getHostCapabilities()?.serverResources;
}
function canDownloadFiles() {
  return !!app.getHostCapabilities()?.downloadFile;
}
function parseToolResult(result) {
  const text = result.content.flatMap((part) => part.type === "text" ? part.text : []).join(" ");
  if (result.isError) throw new ToolError(text);
  const list = result.structuredContent ?? JSON.parse(text);
  if (!list.query) throw new DisplayError("This result is not a list of renewals.");
  const defaultCurrency = result._meta?.[NO_CURRENCY_SIGN_KEY] ? "" : "USD";
  return {
    ...list,
    displayCurrency: list.currency ?? defaultCurrency
  };
}
async function fetchList(query, signal) {
  try {
    const params = {
      name: "list_upcoming_renewals",
      arguments: query
    };
    return parseToolResult(await app.callServerTool(params, { signal }));
  } catch (error) {
    isToolCallUnsupported ||= error.code === METHOD_NOT_FOUND;
    throw error;
  }
}
async function readExportPage(query, signal) {
  const uri = EXPORT_URI_TEMPLATE.replace("{query}", encodeURIComponent(JSON.stringify(query)));
  const { contents } = await app.readServerResource({ uri }, { signal });
  return decodeExportPage(contents[0].blob);
}
async function fetchExportPage(query, signal) {
  const result = await fetchList({
    ...query,
    limit: MAX_TOOL_LIMIT
  }, signal);
  return buildExportPage(result, getRows(result));
}
async function sendCsvFile(name, text) {
  const resource = {
    uri: `file:///${encodeURIComponent(name)}`,
    mimeType: "text/csv",
    text
  };
  const options = { timeout: DOWNLOAD_TIMEOUT_MS };
  const response = await app.downloadFile({ contents: [{
    type: "resource",
    resource
  }] }, options);
  return !response.isError;
}
function updateModelContext(result) {
  const modalities = app.getHostCapabilities()?.updateModelContext;
  if (!modalities) return;
  const { query, window_start, window_end, matched, totals, currency, fictional } = result;
  const summary = {
    query,
    window_start,
    window_end,
    matched,
    totals,
    currency,
    fictional
  };
  const text = `The user is now looking at this list. For its rows, call list_upcoming_renewals with its query. ${JSON.stringify(summary)}`;
  const needsText = modalities.text || !modalities.structuredContent;
  app.updateModelContext({
    content: needsText ? [{
      type: "text",
      text
    }] : void 0,
    structuredContent: modalities.structuredContent && summary
  }).catch(console.warn);
}
function saveRoute(route) {
  const capability = app.getHostCapabilities()?.viewState;
  if (!capability || capability.readOnly) return;
  app.setViewState(route ? {
    version: VIEW_STATE_VERSION,
    route
  } : null).catch(console.warn);
}
function getSavedRoute() {
  const saved = app.getHostContext()?.viewState;
  return saved?.version === VIEW_STATE_VERSION ? saved.route : void 0;
}

// view/state.ts
var SLOW_RESPONSE_MS = 3e3;
var BOOK_CHANGED = "The book changed. These figures are from the new file.";
var PAGES_RESET = "The book changed, so the list starts again at its first page.";
var state = {
  route: createRoute(DEFAULT_QUERY),
  isSlow: false,
  hasNavigated: false
};
var stateEvents = new EventTarget();
var navigation = new AbortController();
var queuedPageCount = 0;
function notifyChange() {
  stateEvents.dispatchEvent(new Event("change"));
}
function cancelNavigation() {
  navigation.abort();
  navigation = new AbortController();
  Object.assign(state, {
    pendingRoute: void 0,
    isSlow: false,
    failure: void 0
  });
  return navigation.signal;
}
function scheduleCallback(callback, delayMs) {
  const timer = setTimeout(callback, delayMs);
  navigation.signal.addEventListener("abort", () => clearTimeout(timer));
}
function setPendingRoute(route, { isSlow = false } = {}) {
  const signal = cancelNavigation();
  Object.assign(state, {
    pendingRoute: route,
    isSlow
  });
  queuedPageCount = 0;
  scheduleCallback(() => {
    state.isSlow = true;
    notifyChange();
  }, SLOW_RESPONSE_MS);
  notifyChange();
  return signal;
}
function setResult(result, route, reloadNotice) {
  const listVersion = getListVersion(result);
  Object.assign(state, {
    result,
    route: {
      ...route,
      listVersion
    },
    reloadNotice
  });
  notifyChange();
}
function setFailure(error) {
  const route = getLatestRoute();
  cancelNavigation();
  state.failure = {
    ...describeError(error),
    route
  };
  notifyChange();
}
function getLatestRoute() {
  return state.pendingRoute ?? state.route;
}
function addViewArguments(query) {
  return {
    ...query,
    group_by: query.group_by || "month",
    limit: query.limit || PAGE_SIZE
  };
}
function navigateTo(route, options = {}) {
  state.hasNavigated = true;
  const signal = setPendingRoute(route, options);
  const load = () => loadRoute(route, {
    ...options,
    signal
  });
  if (options.debounceMs) scheduleCallback(load, options.debounceMs);
  else load();
}
async function loadRoute(route, { signal, reloadNotice }) {
  let result;
  try {
    result = await fetchList(addViewArguments(getQuery(route)), signal);
  } catch (error) {
    if (!signal.aborted) setFailure(error);
    return;
  }
  if (signal.aborted) return;
  if (route.query.offset && route.listVersion && route.listVersion !== getListVersion(result)) {
    return navigateTo(applyPatch(route, {}), { reloadNotice: PAGES_RESET });
  }
  const isNewBook = state.result && state.result.data_notice !== result.data_notice;
  cancelNavigation();
  setResult(result, route, reloadNotice ?? (isNewBook ? BOOK_CHANGED : void 0));
  updateModelContext(result);
  saveRoute(state.route);
  for (let count = queuedPageCount; count > 0; count--) showNextPage();
}
function retryNavigation() {
  navigateTo(state.failure?.route ?? getLatestRoute(), { isSlow: true });
}
function showNextPage() {
  const offset = state.result?.next_offset;
  if (state.pendingRoute) queuedPageCount++;
  else if (offset !== void 0) navigateTo(setOffset(state.route, offset));
}
function showPreviousPage() {
  const route = getLatestRoute();
  const { offset, limit } = route.query;
  if (state.pendingRoute && queuedPageCount > 0) queuedPageCount--;
  else if (offset) {
    const estimate = Math.max(0, offset - (limit || PAGE_SIZE));
    navigateTo(setOffset(route, route.previousOffsets.at(-1) ?? estimate));
  }
}
function waitUntilIdle(signal) {
  return new Promise((resolve, reject) => {
    function checkState() {
      if (state.pendingRoute) stateEvents.addEventListener("change", checkState, { once: true });
      else resolve();
    }
    signal.addEventListener("abort", () => reject(signal.reason));
    checkState();
  });
}

// view/render/dom.ts
function getElement(id) {
  return document.getElementById(id);
}
function createElement(tag, className, ...children) {
  const element = Object.assign(document.createElement(tag), { className });
  element.append(...children);
  return element;
}
function createCaption(text) {
  return createElement("small", "", text);
}
function createButton(label, onClick) {
  const button = createElement("button", "", label);
  button.dataset.key = label;
  button.onclick = onClick;
  return button;
}
function createDefinition(label, ...value) {
  return createElement("div", "", createElement("dt", "", label), createElement("dd", "", ...value));
}
function createBar(ratio) {
  const bar = createElement("i", "bar");
  bar.style.setProperty("--ratio", String(Math.max(ratio || 0, 0)));
  return bar;
}
function preserveFocus(render) {
  const focused = document.activeElement;
  const section = focused.closest("[tabindex]");
  const hadFocus = document.hasFocus();
  render();
  if (!hadFocus || focused.checkVisibility()) return;
  const selector = `[data-key="${CSS.escape(focused.dataset.key ?? "")}"]`;
  const replacement = document.querySelector(selector);
  [
    replacement,
    section,
    getElement("scroll"),
    getElement("chips")
  ].find((candidate) => candidate?.checkVisibility())?.focus({ preventScroll: true });
}

// view/render/status.ts
var NO_MATCH = "Nothing passes all of these filters.";
function renderStatus() {
  const { result, pendingRoute, isSlow, failure, reloadNotice } = state;
  getElement("result").ariaBusy = String(!!pendingRoute);
  getElement("loading").hidden = !!(result || failure || isSlow);
  getElement("reload-notice").hidden = !reloadNotice;
  getElement("reload-notice").textContent = reloadNotice ?? "";
  const isRetryable = failure?.isRetryable ?? true;
  getElement("error").hidden = !failure && !isSlow;
  getElement("error-message").textContent = [
    failure?.message ?? "Still waiting for an answer.",
    !isRetryable && !canCallTools() && "Ask for another list in the chat.",
    result && "The list below is the earlier one."
  ].filter(Boolean).join(" ");
  getElement("error-details").hidden = !failure?.detail;
  getElement("error-detail").textContent = failure?.detail ?? "";
  getElement("retry").hidden = !isRetryable;
  getElement("reset").hidden = isRetryable;
}
function renderEmptyState(result) {
  getElement("empty").hidden = result.matched > 0;
  if (result.matched > 0) return;
  const { message, action } = describeEmptyResult(result);
  getElement("empty-message").textContent = message;
  getElement("empty-action").replaceChildren(createButton(action.label, () => navigateTo(action.getRoute(getLatestRoute()))));
}
function describeEmptyResult({ query }) {
  if (hasSearchText(query)) {
    if (!isWholeBookSearch(query)) {
      const action2 = {
        label: "Search the whole book",
        getRoute: searchWholeBook
      };
      return {
        message: NO_MATCH,
        action: action2
      };
    }
    const { refs: _, ...noSearchText } = NO_NAMES;
    return {
      message: "Nothing in the whole book matches. Check the spelling, or try part of a name.",
      action: createAction("Clear the search", query.match ? { match: null } : noSearchText)
    };
  }
  if (hasDateFilter(query)) {
    return {
      message: NO_MATCH,
      action: createAction("Show all dates", ALL_DATES)
    };
  }
  const action = {
    label: "Show the next 30 days",
    getRoute: () => createRoute(DEFAULT_QUERY)
  };
  return {
    message: NO_MATCH,
    action
  };
}
function renderDownloadStatus(status) {
  const { message = "", progress, canRepeat = false } = status ?? {};
  const isRunning = progress !== void 0;
  preserveFocus(() => {
    getElement("download-status").hidden = !status;
    getElement("download-message").textContent = message;
    getElement("download-message").ariaBusy = String(isRunning);
    getElement("progress").value = progress ?? 0;
    getElement("progress").hidden = !isRunning;
    getElement("cancel").hidden = !isRunning;
    getElement("download-again").hidden = !canRepeat;
  });
}

// view/download.ts
var NO_FILE = "No file was made.";
var BOOK_CHANGED2 = "The book changed, so no file was made. Check this list, then download it.";
var BookChangedError = class extends DisplayError {
};
var activeDownload;
var downloadedListKey;
function canDownload(result) {
  if (!result?.matched || !canDownloadFiles()) return false;
  return canCallTools() || canReadResources() || isComplete(result);
}
function downloadOnce() {
  if (state.pendingRoute || getListKey(state.result) !== downloadedListKey) startDownload();
}
async function startDownload() {
  if (activeDownload) return;
  activeDownload = new AbortController();
  const { signal } = activeDownload;
  downloadedListKey = void 0;
  try {
    renderDownloadStatus({
      message: "Preparing the file\u2026",
      progress: 0
    });
    const wasPending = !!state.pendingRoute;
    await waitUntilIdle(signal);
    if (wasPending && state.failure) throw new DisplayError("The list did not load.");
    await downloadDisplayedList(signal);
  } catch (error) {
    const cause = signal.aborted ? "" : ` ${describeError(error).message}`;
    renderDownloadStatus({ message: NO_FILE + cause });
    if (error instanceof BookChangedError && canCallTools() && !state.pendingRoute) {
      navigateTo(applyPatch(state.route, {}), { reloadNotice: BOOK_CHANGED2 });
    }
  } finally {
    activeDownload = void 0;
  }
}
async function downloadDisplayedList(signal) {
  const result = state.result;
  if (result.matched === 0) throw new DisplayError("The list is empty.");
  const name = buildFileName(result, state.route);
  const { columns, rows } = isComplete(result) ? buildExportPage(result, getRows(result)) : await readAllRows(result, signal);
  const locale = app.getHostContext()?.locale;
  const text = formatCsv(rows, {
    columns,
    currency: result.currency,
    locale
  });
  renderDownloadStatus({ message: `Sending ${name}\u2026` });
  if (!await sendCsvFile(name, text)) return renderDownloadStatus({ message: NO_FILE });
  downloadedListKey = getListKey(result);
  const message = `${name} has ${formatCount(rows.length, result.query.per)}. Look for it in your downloads, or attached below.`;
  renderDownloadStatus({
    message,
    canRepeat: true
  });
}
async function readAllRows(result, signal) {
  const query = getUnpagedQuery(result.query);
  let canUseResource = canReadResources();
  async function readPage(offset) {
    try {
      if (canUseResource) return await readExportPage({
        ...query,
        offset
      }, signal);
    } catch (error) {
      if (signal.aborted || !canCallTools()) throw error;
      canUseResource = false;
    }
    return await fetchExportPage({
      ...query,
      offset
    }, signal);
  }
  const rows = [];
  let page;
  let prefetch;
  do {
    const pendingPage = prefetch?.offset === rows.length ? prefetch.page : readPage(rows.length);
    const offset = rows.length + EXPORT_PAGE_ROWS;
    prefetch = canUseResource && offset < result.matched ? {
      offset,
      page: readPage(offset)
    } : void 0;
    prefetch?.page.catch(() => {
    });
    page = await pendingPage;
    if (page.listVersion !== getListVersion(result)) {
      throw new BookChangedError("The book changed after this list was shown.");
    }
    for (const row of page.rows) rows.push(row);
    renderDownloadStatus({
      message: `Read ${formatNumber(rows.length)} of ${formatNumber(result.matched)} rows\u2026`,
      progress: rows.length / result.matched
    });
  } while (rows.length < result.matched);
  return {
    ...page,
    rows
  };
}
function cancelDownload() {
  activeDownload?.abort();
}
function resetDownload() {
  if (activeDownload || getListKey(state.result) === downloadedListKey) return;
  downloadedListKey = void 0;
  renderDownloadStatus(void 0);
}
function isComplete(result) {
  return getRows(result).length === result.matched;
}
function getUnpagedQuery({ group_by: _, limit: _limit, offset: _offset, ...query }) {
  return query;
}
function getListKey(result) {
  return JSON.stringify(result ? [getUnpagedQuery(result.query), getListVersion(result)] : null);
}

// view/host_context.ts
var COMPACT_HEIGHT = 640;
var { dataset, style } = document.documentElement;
function isFullScreen() {
  return dataset.mode === "fullscreen";
}
function getOtherDisplayMode() {
  return isFullScreen() ? "inline" : "fullscreen";
}
function canToggleDisplayMode() {
  return !!app.getHostContext()?.availableDisplayModes?.includes(getOtherDisplayMode());
}
async function toggleDisplayMode() {
  const { mode } = await app.requestDisplayMode({ mode: getOtherDisplayMode() });
  applyHostContext({ displayMode: mode });
}
function applyHostContext(context = {}) {
  const { theme, styles, displayMode, safeAreaInsets } = context;
  if (theme) applyDocumentTheme(theme);
  if (styles?.variables) applyHostStyleVariables(styles.variables);
  if (styles?.css?.fonts) applyHostFonts(styles.css.fonts);
  if (displayMode) dataset.mode = displayMode;
  for (const [side, pixels] of Object.entries(safeAreaInsets ?? {})) {
    style.setProperty(`--inset-${side}`, `${pixels}px`);
  }
  applyDimensions(app.getHostContext()?.containerDimensions ?? {});
}
function applyDimensions({ height, maxHeight, maxWidth }) {
  const { classList, style: style2 } = document.body;
  const hasFixedHeight = height !== void 0 || isFullScreen();
  classList.toggle("fixed-height", hasFixedHeight);
  classList.toggle("compact", !isFullScreen() && (height ?? maxHeight ?? Infinity) < COMPACT_HEIGHT);
  style2.maxHeight = maxHeight && !hasFixedHeight ? `${maxHeight}px` : "";
  style2.maxWidth = maxWidth && !isFullScreen() ? `${maxWidth}px` : "";
}

// view/render/chart.ts
var MAX_COLUMNS = 25;
var MAX_WIDE_COLUMNS = 4;
var MAX_COLLAPSED_BARS = 6;
var expandedGrouping;
function renderChart(result) {
  const { groups = [], query: { group_by = "month" }, totals } = result;
  const hasPremium = totals.current_premium_cents !== void 0;
  getElement("figure").hidden = groups.length === 0;
  getElement("measure").textContent = hasPremium ? "Premium by" : "Policies by";
  getElement("grouping").textContent = getGroupingLabel(group_by);
  const months = group_by === "month" ? getMonths(result) : [];
  const hasColumns = months.length > 0 && months.length <= MAX_COLUMNS;
  const isDense = hasColumns && months.length > MAX_WIDE_COLUMNS;
  const chartGroups = hasColumns ? months.map((key) => groups.find((group) => group.key === key) ?? {
    key,
    policies: 0
  }) : groups;
  const sizes = chartGroups.map((group) => {
    if (group.combined) return 0;
    return hasPremium ? group.current_premium_cents ?? 0 : group.policies;
  });
  const maxSize = Math.max(...sizes);
  getElement("legend").textContent = isDense && hasPremium ? "with the number of policies" : "";
  getElement("chart").className = hasColumns ? `columns ${isDense ? "dense" : ""}` : "rows";
  getElement("chart").replaceChildren(...chartGroups.map((group, index) => {
    const item = createItem(group, {
      result,
      isDense,
      ratio: sizes[index] / maxSize
    });
    return createElement("li", "", item);
  }));
  renderExpansion(group_by);
}
function createItem(group, { result, isDense, ratio }) {
  const { query: { group_by = "month" }, totals, displayCurrency } = result;
  const { ref, policies, retention } = group;
  const name = formatGroupKey(group.key, group_by);
  const cents = policies === 0 ? 0 : group.current_premium_cents;
  function formatAmount(format) {
    if (totals.current_premium_cents === void 0) return "";
    return cents === void 0 ? "unknown" : format(cents, displayCurrency);
  }
  const retained = retention?.percent === void 0 ? "" : `${retention.percent}% retained`;
  const counts = [formatCount(policies), retained].filter(Boolean).join(", ");
  const isPressable = ref !== void 0 && canCallTools();
  const item = createElement(isPressable ? "button" : "div", "item", createElement("span", "key", isDense ? name.replace(/ \d\d/, " \u2019") : name), createElement("span", "track", ...group.combined ? [] : [createBar(ratio)]), createElement("span", "amount", formatAmount(isDense ? formatCompactMoney : formatMoney)), createCaption(isDense ? formatNumber(policies) : counts));
  item.title = `${name}: ${[formatAmount(formatMoney), counts].filter(Boolean).join(", ")}`;
  if (isPressable) {
    item.ariaLabel = item.title;
    item.dataset.key = `bar ${ref}`;
    item.onclick = () => navigateTo(addSelection(state.route, {
      ref,
      name
    }));
  }
  return item;
}
function renderExpansion(grouping) {
  const items = getElement("chart").querySelectorAll("li");
  const overflowCount = getElement("chart").matches(".rows") ? items.length - MAX_COLLAPSED_BARS : 0;
  const isCollapsed = overflowCount > 0 && expandedGrouping !== grouping;
  for (const [index, item] of items.entries()) {
    item.hidden = isCollapsed && index >= MAX_COLLAPSED_BARS;
  }
  const button = getElement("expand");
  button.hidden = overflowCount <= 0;
  button.textContent = isCollapsed ? `Show ${overflowCount} more` : "Show fewer";
  button.onclick = () => {
    expandedGrouping = isCollapsed ? grouping : void 0;
    renderExpansion(grouping);
  };
}
function getMonths({ query, window_start, window_end, groups = [] }) {
  if (groups.length === 0 || groups.some((group) => group.combined)) return [];
  const hasSelectedMonth = query.refs?.some((ref) => getRefKind(ref) === "month");
  if (window_start && window_end && !hasSelectedMonth) {
    const months = listMonths(window_start, window_end);
    if (months.length <= MAX_COLUMNS) return months;
  }
  return listMonths(groups[0].key, groups.at(-1).key);
}
function listMonths(startDate, endDate) {
  const months = [];
  const date = new Date(startDate.slice(0, 7));
  while (date <= new Date(endDate) && months.length <= MAX_COLUMNS) {
    months.push(date.toISOString().slice(0, 7));
    date.setUTCMonth(date.getUTCMonth() + 1);
  }
  return months;
}

// view/render/controls.ts
var SEARCH_DEBOUNCE_MS = 200;
var searchInput = getElement("match");
var sortSelect = getElement("sort");
var groupingSelect = getElement("group-by");
var dayButtons = getElement("days").querySelectorAll("button");
var unitButtons = getElement("per").querySelectorAll("button");
function updateQuery(patch, debounceMs) {
  navigateTo(applyPatch(getLatestRoute(), patch), { debounceMs });
}
function bindControls() {
  for (const argument of FIELD_ARGUMENTS) {
    const option = new Option(getGroupingLabel(argument), argument);
    option.dataset.fields = ARGUMENT_FIELDS[argument];
    groupingSelect.lastElementChild.before(option);
  }
  for (const button of dayButtons) {
    const window = {
      days: Number(button.value),
      date_field: null
    };
    button.onclick = () => navigateTo(setWindow(getLatestRoute(), window));
  }
  for (const button of unitButtons) {
    button.onclick = () => updateQuery({ per: button.value });
  }
  searchInput.oninput = () => {
    updateQuery({ match: searchInput.value.trim() || null }, SEARCH_DEBOUNCE_MS);
  };
  sortSelect.onchange = () => updateQuery({ sort: sortSelect.value });
  groupingSelect.onchange = () => {
    navigateTo(setGrouping(getLatestRoute(), groupingSelect.value));
  };
  getElement("back").onclick = () => navigateTo(getLatestRoute().parent ?? getLatestRoute());
  getElement("next").onclick = showNextPage;
  getElement("previous").onclick = showPreviousPage;
  getElement("retry").onclick = retryNavigation;
  getElement("reset").onclick = () => navigateTo(createRoute(DEFAULT_QUERY));
  getElement("download").onclick = downloadOnce;
  getElement("download-again").onclick = startDownload;
  getElement("cancel").onclick = cancelDownload;
  getElement("mode").onclick = () => toggleDisplayMode().then(notifyChange, console.warn);
}
function renderControls() {
  const { result, route, pendingRoute, isSlow, failure } = state;
  document.body.classList.toggle("no-tools", !canCallTools());
  for (const control of document.querySelectorAll("[data-fields]")) {
    const isUnavailable = control.dataset.fields.split(" ").some((field) => !result?.fields.includes(field));
    Object.assign(control, {
      hidden: isUnavailable,
      disabled: isUnavailable
    });
  }
  const query = getQuery(pendingRoute && !isSlow ? pendingRoute : route);
  const startsToday = !query.from_days && !query.from_date;
  for (const button of dayButtons) {
    button.ariaPressed = String(!!result && startsToday && query.days === Number(button.value));
  }
  for (const button of unitButtons) {
    button.ariaPressed = String(button.value === (query.per ?? "policy"));
  }
  sortSelect.value = query.sort ?? "date";
  groupingSelect.value = query.group_by ?? "month";
  const searchText = getQuery(failure?.route ?? getLatestRoute()).match ?? "";
  if (searchInput.value.trim() !== String(searchText).trim()) searchInput.value = searchText;
  const modeLabel = isFullScreen() ? "Exit full screen" : "Full screen";
  const isModeHidden = !canToggleDisplayMode();
  Object.assign(getElement("mode"), {
    hidden: isModeHidden,
    title: modeLabel,
    ariaLabel: modeLabel
  });
  getElement("back").hidden = !route.parent;
  getElement("previous").ariaDisabled = String(!query.offset);
  getElement("next").ariaDisabled = String(!pendingRoute && result?.next_offset === void 0);
  getElement("download").hidden = !canDownload(result);
}
function renderChips(result) {
  const filters = [getDateFilter(result) ?? [], getFilters(result, state.route)].flat();
  const presets = getPresets(result).filter((preset) => !filters.some((filter) => filter.label === preset.label));
  getElement("filters").replaceChildren(...filters.map((filter) => {
    if (!canCallTools()) return createElement("span", "chip", filter.label);
    return Object.assign(createChip(filter), { ariaLabel: `Remove filter: ${filter.label}` });
  }));
  getElement("presets").replaceChildren(...presets.map(createChip));
}
function createChip({ label, getRoute }) {
  const button = createButton(label, () => navigateTo(getRoute(getLatestRoute())));
  return Object.assign(button, { className: "chip" });
}

// view/render/row_cells.ts
function createCells(row, { result, barScale, toggle }) {
  const currency = result.displayCurrency;
  return [
    createElement("td", "name", toggle, createSubtitle(row)),
    createDateCell(row, result.as_of_date),
    createCurrentCell(row, currency),
    createOfferCell(row, currency),
    createChangeCell(row, {
      currency,
      barScale
    })
  ];
}
function createSubtitle(row) {
  const parts = row.policies ? getAccountParts(row) : getPolicyParts(row);
  const subtitle = createCaption(parts.filter(Boolean).join(" \xB7 "));
  if (row.standing && row.standing !== "in_force") {
    subtitle.prepend(createElement("b", row.standing, STANDING_LABELS[row.standing]), " ");
  }
  const changes = formatChanges(row);
  if (changes) subtitle.prepend(createElement("b", "changes", changes), " ");
  return subtitle;
}
function getAccountParts({ policies = 0, policies_in_force = 0, lines }) {
  const count = policies === policies_in_force ? formatCount(policies) : `${formatCount(policies)} here, ${formatNumber(policies_in_force)} in force`;
  return [count, lines?.join(", ")];
}
function getPolicyParts(row) {
  const formatTransition = (current, next) => next ? `${current ?? ""} \u2192 ${next}`.trim() : current;
  return [
    formatTransition(row.customer_label && row.policy_id, row.next_policy_id),
    row.line_of_business,
    formatTransition(row.carrier, row.next_carrier)
  ];
}
function createDateCell(row, asOfDate) {
  const date = row.renewal_date ?? row.next_renewal_date;
  const { cancellation_date } = row;
  const verb = cancellation_date && cancellation_date > asOfDate ? "cancels" : "cancelled";
  const showsCancellation = cancellation_date && (verb === "cancels" || row.standing !== "in_force");
  const caption = showsCancellation ? `${verb} ${formatDate(cancellation_date)}` : formatRelativeDate(date, asOfDate);
  return createElement("td", "date", formatDate(date), createCaption(caption));
}
function createCurrentCell(row, currency) {
  const { current_premium_cents: current, previous_premium_cents: previous } = row;
  const cell = createElement("td", "current");
  cell.append(current === void 0 ? createPlaceholder("unknown") : formatMoney(current, currency));
  if (previous !== void 0) {
    cell.append(createCaption(`last term ${formatMoney(previous, currency)}`));
  }
  return cell;
}
function createOfferCell(row, currency) {
  const { proposed_premium_cents: offer, policies, compared } = row;
  if (offer === void 0) {
    return createElement("td", "offer", createPlaceholder(describeNoOffer(row)));
  }
  const cell = createElement("td", "offer", formatMoney(offer, currency));
  const base = row.scaled_premium_cents ?? row.base_premium_cents;
  if (row.term_change) cell.append(createCaption(row.term_change));
  if (compared !== policies) cell.append(createCaption(`for ${compared} of ${policies} policies`));
  if (base !== void 0 && base !== row.current_premium_cents) {
    const reason = policies && compared === policies ? " for the new term" : "";
    cell.append(createCaption(`against ${formatMoney(base, currency)}${reason}`));
  }
  return cell;
}
function describeNoOffer({ policies, awaiting_offer, standing = "in_force" }) {
  if (awaiting_offer !== policies) return "not compared";
  return standing === "in_force" ? "no offer yet" : "no offer";
}
function createChangeCell({ change_cents, change_percent }, { currency, barScale }) {
  const cell = createElement("td", "change");
  if (change_cents === void 0) return cell;
  const direction = [
    "decrease",
    "unchanged",
    "increase"
  ][Math.sign(change_cents) + 1];
  const bar = createBar(Math.min(1, Math.abs(change_percent ?? 0) / barScale));
  const amount = createCaption(formatSignedMoney(change_cents, currency));
  const figures = createElement("span", "", formatSignedPercent(change_percent), amount);
  cell.append(createElement("div", direction, createElement("span", "axis", bar), figures));
  return cell;
}
function createPlaceholder(text) {
  return createElement("span", "placeholder", text);
}

// view/render/row_details.ts
function createDetails(row, result) {
  const definitions = getColumns(result.query).flatMap(({ label, type, getValue }) => {
    const value = getValue(row) ?? "";
    if (value === "") return [];
    return createDefinition(label, formatValue(value, {
      type,
      currency: result.displayCurrency
    }));
  });
  const cell = createElement("td", "", createElement("dl", "", ...definitions));
  cell.setAttribute("colspan", "5");
  const buttons = getAccountActions(row).map(({ label, getRoute }) => createButton(label, () => navigateTo(getRoute(state.route))));
  if (buttons.length > 0) cell.append(createElement("div", "actions needs-tools", ...buttons));
  return createElement("tr", "details", cell);
}
function formatValue(value, { type, currency }) {
  if (type === "money") return formatMoney(Number(value), currency);
  if (type === "percent") return formatSignedPercent(Number(value));
  return type === "date" ? formatDate(String(value)) : String(value);
}

// view/render/list.ts
var MIN_BAR_SCALE = 10;
var MAX_BAR_SCALE = 100;
var expandedKeys = /* @__PURE__ */ new Set();
var firstRowKey;
function renderList(result) {
  const rows = getRows(result);
  const { matched, query: { offset = 0 }, fields } = result;
  const container = getElement("scroll");
  container.hidden = rows.length === 0;
  container.classList.toggle("no-premium", !fields.includes("current_premium"));
  container.classList.toggle("no-offers", !fields.includes("proposed_premium"));
  const range = `${formatNumber(offset + 1)}\u2013${formatNumber(offset + rows.length)}`;
  getElement("range").textContent = `${rows.length ? range : "None"} of ${formatNumber(matched)}`;
  getElement("pages").hidden = matched === 0;
  const percents = rows.map((row) => Math.abs(row.change_percent ?? 0));
  const barScale = Math.min(MAX_BAR_SCALE, Math.max(MIN_BAR_SCALE, ...percents));
  const { scrollTop } = container;
  getElement("rows").replaceChildren(...rows.flatMap((row) => createRow(row, {
    result,
    barScale
  })));
  const previousKey = firstRowKey;
  firstRowKey = rows[0] && getRowKey(rows[0]);
  const expandedRow = container.querySelector('tr:has([aria-expanded="true"])');
  const headerHeight = container.querySelector("thead").offsetHeight;
  const startPosition = expandedRow ? expandedRow.offsetTop - headerHeight : 0;
  container.scrollTop = firstRowKey === previousKey ? scrollTop : startPosition;
}
function getRowKey({ ref, policy_id, source_file, source_row, renewal_date }) {
  return ref ?? JSON.stringify([
    policy_id,
    source_file,
    source_row,
    renewal_date
  ]);
}
function createRow(row, page) {
  const key = getRowKey(row);
  const toggle = createElement("button", "toggle", getRowName(row));
  toggle.ariaExpanded = String(expandedKeys.has(key));
  toggle.dataset.key = `row ${key}`;
  const element = createElement("tr", "row", ...createCells(row, {
    ...page,
    toggle
  }));
  element.onclick = ({ target }) => {
    if (target !== toggle && getSelection()?.toString()) return;
    const wasExpanded = toggle.ariaExpanded === "true";
    toggle.ariaExpanded = String(!wasExpanded);
    if (wasExpanded) {
      expandedKeys.delete(key);
      return element.nextElementSibling?.remove();
    }
    expandedKeys.add(key);
    element.after(createDetails(row, page.result));
    element.nextElementSibling?.scrollIntoView({ block: "nearest" });
    element.scrollIntoView({ block: "nearest" });
  };
  return expandedKeys.has(key) ? [element, createDetails(row, page.result)] : [element];
}

// view/render/summary.ts
function renderSummary(result) {
  const prefix = hasDateFilter(result.query) ? "As of" : "All dates, as of";
  getElement("result").hidden = false;
  getElement("badge").hidden = !result.fictional;
  getElement("as-of").textContent = `${prefix} ${formatDate(result.as_of_date)}`;
  getElement("notice").textContent = formatNote(result.data_notice);
  getElement("headline").hidden = result.matched === 0;
  getElement("headline").replaceChildren(...createHeadline(result));
  renderNotes(result.notes.map(formatNote));
}
function renderNotes([firstNote, ...otherNotes]) {
  const count = otherNotes.length;
  getElement("notes").hidden = !firstNote;
  getElement("first-note").textContent = firstNote ?? "";
  getElement("more-notes").hidden = count === 0;
  getElement("note-count").textContent = `${count} more ${count === 1 ? "note" : "notes"}`;
  getElement("other-notes").replaceChildren(...otherNotes.map((note) => createElement("li", "", note)));
}
function createHeadline(result) {
  const { matched, matched_policies, totals, fields, displayCurrency } = result;
  const { current_premium_cents, compared, retention } = totals;
  const figures = [];
  function addFigure(label, value, ...captions) {
    figures.push(createDefinition(label, value, ...captions.map(createCaption)));
  }
  if (matched_policies === void 0) addFigure("Policies", formatNumber(matched));
  else addFigure("Accounts", formatNumber(matched), formatCount(matched_policies));
  if (current_premium_cents !== void 0) {
    addFigure("Current premium", formatMoney(current_premium_cents, displayCurrency));
  }
  if (retention?.percent !== void 0) {
    const { retained, lost, percent, premium_percent } = retention;
    const captions = [`${formatNumber(retained)} retained, ${formatNumber(lost)} lost`];
    if (premium_percent !== void 0) captions.push(`${premium_percent}% of premium`);
    addFigure("Retention", `${percent}%`, ...captions);
  }
  const isPastWindow = !!result.window_end && result.window_end <= result.as_of_date;
  if (fields.includes("proposed_premium") && !(retention && isPastWindow)) {
    addFigure("Awaiting an offer", formatNumber(totals.awaiting_offer));
  }
  if (compared > 0) {
    const caption = `${formatSignedPercent(totals.change_percent)} on ${formatCount(compared)}`;
    addFigure("Net change", formatSignedMoney(totals.change_cents, displayCurrency), caption);
  }
  return figures;
}

// view/tool_events.ts
var HOST_TIMEOUT_MS = 1500;
var hasToolInput = false;
var hasToolResult = false;
function handleConnect() {
  const savedRoute = canCallTools() && getSavedRoute();
  if (savedRoute) {
    hasToolInput = true;
    navigateTo(savedRoute);
  } else if (!state.pendingRoute && !state.result && !state.failure) {
    scheduleCallback(() => {
      if (canCallTools()) navigateTo(createRoute(DEFAULT_QUERY));
      else setFailure(new DisplayError("No list has arrived. Ask for one in the chat."));
    }, HOST_TIMEOUT_MS);
  }
}
function handlePartialToolInput() {
  if (!state.hasNavigated) setPendingRoute(createRoute(DEFAULT_QUERY));
}
function handleToolInput(query) {
  if (hasToolInput && state.hasNavigated) return;
  const { match } = getQuery(getLatestRoute());
  const hasEarlySearch = !hasToolResult && state.hasNavigated && match;
  hasToolInput = true;
  state.hasNavigated = false;
  if (hasEarlySearch) navigateTo(applyPatch(createRoute(query), { match }));
  else setPendingRoute(createRoute(query));
}
function handleToolResult(toolResult) {
  try {
    const result = parseToolResult(toolResult);
    if (!hasToolInput) handleToolInput(result.query);
    if (!state.hasNavigated) showToolResult(result);
    else if (!state.result) setResult(result, createRoute(result.query));
  } catch (error) {
    if (hasToolInput && state.hasNavigated) return;
    if (!toolResult.isError && canCallTools()) navigateTo(getLatestRoute());
    else setFailure(error);
  } finally {
    hasToolInput = false;
    hasToolResult = true;
  }
}
function handleToolCancellation() {
  if (!state.hasNavigated) setFailure(new DisplayError("The request was cancelled."));
  hasToolInput = false;
}
async function showToolResult(result) {
  const route = createRoute(result.query);
  const signal = cancelNavigation();
  if (state.result) {
    updateModelContext(result);
    saveRoute(void 0);
  }
  setResult(result, route);
  const { groups, query: { limit }, next_offset } = result;
  const isPartialPage = limit === 0 || limit === void 0 && next_offset !== void 0;
  if (!canCallTools() || groups && !isPartialPage) return;
  const complete = await fetchList(addViewArguments(result.query), signal).catch(() => void 0);
  if (complete && !signal.aborted) setResult(complete, createRoute(complete.query));
  else notifyChange();
}

// view/main.ts
var renderedResult;
function renderView() {
  renderStatus();
  renderControls();
  const { result } = state;
  if (!result || result === renderedResult) return;
  renderedResult = result;
  resetDownload();
  renderChips(result);
  renderSummary(result);
  renderEmptyState(result);
  renderChart(result);
  renderList(result);
}
stateEvents.addEventListener("change", () => preserveFocus(renderView));
bindControls();
app.addEventListener("toolinputpartial", handlePartialToolInput);
app.addEventListener("toolinput", (input) => handleToolInput(input.arguments ?? {}));
app.addEventListener("toolresult", handleToolResult);
app.addEventListener("toolcancelled", handleToolCancellation);
app.addEventListener("hostcontextchanged", (changes) => {
  applyHostContext(changes);
  notifyChange();
});
app.onteardown = () => {
  cancelNavigation();
  cancelDownload();
  return {};
};
await app.connect();
applyHostContext(app.getHostContext());
notifyChange();
handleConnect();
