/** The parts of the benchmark that time the calculator, the commands, other requests and the view. */
import { BUNDLE_ENTRY } from "../scripts/run.ts";
import { formatRequest } from "../tests/support/json_rpc.ts";
import { buildBookFlags, buildStartCommands, HARBORLIGHT, SAMPLE_PEERS } from "./commands.ts";
import { getPlainBook, getWeeklyExports } from "./files.ts";
import { formatNumber, mapValues, printComparison, timeOperation } from "./measure.ts";
import { Session } from "./session.ts";
import { compareRunningServers, measureDuration, timeCommand } from "./timers.ts";

const CALL_COUNT = 20_000;

const LARGE_BOOK_REQUESTS: Record<string, (session: Session) => Promise<unknown>> = {
  "90-day page with totals, 1,000,000 rows": (session) => session.callList({ days: 90 }),
  "`match` and `group_by` customer, 1,000,000 rows": (session) =>
    session.callList({ days: 365, match: "boat", group_by: "customer" }),
  "Page at offset 500,000 by premium, 1,000,000 rows": (session) =>
    session.callList({ days: 365, sort: "premium", offset: 500_000 }),
  "`ping`": (session) => session.sendRequest("ping"),
  "Read a course module": (session) =>
    session.sendRequest("resources/read", { uri: "course://modules/2" }),
  "Read the view": (session) =>
    session.sendRequest("resources/read", { uri: "ui://harborlight/renewals.html" }),
  "Get a prompt": (session) =>
    session.sendRequest("prompts/get", { name: "review_renewals", arguments: { days: "30" } }),
};

export function measureCalculator(): Promise<void> {
  const requests = Array.from({ length: CALL_COUNT }, (_, id) =>
    formatRequest(id, "tools/call", {
      name: "calculate_premium_change",
      arguments: { current_cents: 100_000 + id, renewal_cents: 90_000 + 13 * id },
    })).join("");
  const { Node, floor } = SAMPLE_PEERS; // Python would take minutes.
  return compareRunningServers({ harborlight: HARBORLIGHT, Node, floor }, [{
    label: "Pipelined calculator calls a second",
    roundCount: 5,
    async measure(session) {
      const [ms, parseResponses] = await timeOperation(() =>
        session.exchangeLines(requests, CALL_COUNT)
      );
      const answer = parseResponses().sort((a, b) => a.id - b.id)
        .map(({ result }) => result?.structuredContent);
      return { values: [CALL_COUNT / ms * 1000], answer: session.isEcho ? undefined : answer };
    },
  }]);
}

export async function measureCommands(): Promise<void> {
  for (const rowCount of [2000, 100_000]) {
    const [current, previous] = await getWeeklyExports(rowCount);
    const commands = {
      "`check`": ["check", ...buildBookFlags(current)],
      "`check --previous`": ["check", ...buildBookFlags(current), "--previous", previous],
      "`config`": ["config", "vscode", ...buildBookFlags(current)],
    };
    for (const [name, args] of Object.entries(commands)) {
      await printComparison(
        { labels: [`${name}, ${formatNumber(rowCount)} rows (ms)`], roundCount: 3 },
        mapValues(buildStartCommands(args), (command) => () => timeCommand(command)),
      );
    }
  }
}

export async function measureRequests(): Promise<void> {
  await printComparison(
    { labels: ["Exit after stdin closes (ms)"], roundCount: 7 },
    {
      async harborlight() {
        const session = await Session.open(HARBORLIGHT);
        return measureDuration(() => session.close());
      },
    },
  );
  const command = [...HARBORLIGHT, ...buildBookFlags(await getPlainBook(1_000_000))];
  await printComparison(
    { labels: ["Spawn to `tools/list`, 1,000,000 rows (ms)"], roundCount: 5 },
    {
      async harborlight() {
        const startTime = performance.now();
        await using session = await Session.open(command);
        await session.sendRequest("tools/list");
        return { values: [performance.now() - startTime] };
      },
    },
  );
  await compareRunningServers(
    { harborlight: command },
    Object.entries(LARGE_BOOK_REQUESTS).map(([label, sendRequest]) => ({
      label: `${label} (ms)`,
      roundCount: 7,
      async measure(session) {
        await session.callList({ days: 0, limit: 0 }); // Evicts the cached list.
        return measureDuration(() => sendRequest(session));
      },
    })),
  );
}

export async function measureView(): Promise<void> {
  Deno.env.set("HARBORLIGHT_BIN", BUNDLE_ENTRY);
  const { openView } = await import("../tests/support/browser.ts");
  for (const rowCount of [2000, 100_000]) {
    const [current, previous] = await getWeeklyExports(rowCount);
    await using view = await openView([...buildBookFlags(current), "--previous", previous], {});
    await view.showToolCall({ days: 365 });
    const dayCounts = [90, 60];
    const clickWindow = (): Promise<void> =>
      view.frame.dispatchEvent(`#days [value="${dayCounts.reverse()[0]}"]`, "click");
    await printComparison(
      { labels: [`View: click to drawn, ${formatNumber(rowCount)} rows (ms)`], roundCount: 11 },
      { harborlight: () => measureDuration(() => view.waitForRender(clickWindow)) },
    );
  }
}
