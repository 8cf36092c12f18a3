/** The parts of the benchmark that time starting and reading a book. */
import { strictEqual } from "node:assert";
import { rmSync } from "node:fs";
import { resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { formatRequest } from "../tests/support/json_rpc.ts";
import { HARD_BOOKS } from "./books.ts";
import {
  buildBookFlags,
  buildDuckDbCommand,
  buildStartCommands,
  CELL_READERS,
  type Commands,
  HARBORLIGHT,
  SAMPLE_PEERS,
} from "./commands.ts";
import {
  getHardBook,
  getPlainBook,
  getPlainBookCopies,
  getWeeklyExports,
  getWorkbook,
  WORK_DIRECTORY,
} from "./files.ts";
import {
  type Contenders,
  formatNumber,
  formatRatio,
  mapValues,
  measureMedians,
  type Measurement,
  printComparison,
  printHeader,
  printRow,
  timeOperation,
} from "./measure.ts";
import { Session } from "./session.ts";
import {
  compareRunningServers,
  measureDuration,
  timeCommand,
  timeFirstAnswer,
  timeList,
} from "./timers.ts";

function formatLabels(subject: string): string[] {
  return [`Spawn to first answer, ${subject} (ms)`, `Peak memory, ${subject} (MB)`];
}

function createContenders(servers: Commands, args?: object): Contenders {
  return mapValues(servers, (command) => () => timeFirstAnswer(command, args));
}

export function measureStart(): Promise<void> {
  const contenders = createContenders({ ...buildStartCommands(), ...SAMPLE_PEERS });
  return printComparison({ labels: formatLabels("sample"), roundCount: 15 }, contenders);
}

export async function measureCsvLoad(): Promise<void> {
  for (const [rowCount, roundCount] of [[2000, 15], [20_000, 15], [100_000, 9], [1_000_000, 3]]) {
    const path = await getPlainBook(rowCount);
    await printComparison(
      { labels: formatLabels(`${formatNumber(rowCount)} rows`), roundCount },
      createContenders({
        ...buildStartCommands(buildBookFlags(path)),
        DuckDB: buildDuckDbCommand(path),
      }),
    );
  }
}

export async function measureWorkbookLoad(): Promise<void> {
  for (const [rowCount, roundCount] of [[2000, 7], [20_000, 5], [100_000, 3]]) {
    const path = await getWorkbook(rowCount);
    const labels = formatLabels(`workbook of ${formatNumber(rowCount)} rows`);
    // SheetJS would double this part's time on the largest workbook.
    const cellReaders = rowCount < 100_000 ? CELL_READERS : { calamine: CELL_READERS.calamine };
    await printComparison(
      { labels, roundCount },
      {
        ...createContenders(buildStartCommands(buildBookFlags(path))),
        ...mapValues(cellReaders, (command) => async () => {
          const { values, stdout } = await timeCommand([...command, path]);
          strictEqual(Number(stdout), rowCount + 1);
          return { values };
        }),
      },
    );
  }
}

export async function measurePreviousLoad(): Promise<void> {
  for (const rowCount of [20_000, 100_000]) {
    const [current, previous] = await getWeeklyExports(rowCount);
    const alone = [...HARBORLIGHT, ...buildBookFlags(current)];
    const harborlight = [...alone, "--previous", previous];
    const size = `${formatNumber(rowCount)} rows`;
    await printComparison(
      { labels: formatLabels(`${size} with \`--previous\``), roundCount: 5 },
      createContenders({ harborlight, "without it": alone }),
    );
    await printComparison(
      { labels: [`Spawn to first \`changed\` answer, ${size} (ms)`], roundCount: 5 },
      createContenders(
        { harborlight, DuckDB: buildDuckDbCommand(current, previous) },
        { changed: true },
      ),
    );
  }
}

/** Points a symbolic link at each of two copies in turn, so that no save is debounced. */
export async function measureReload(): Promise<void> {
  const linkPath = `${WORK_DIRECTORY}/reloaded.csv`;
  for (const rowCount of [2000, 20_000, 100_000]) {
    const paths = await getPlainBookCopies(rowCount);
    const switchLink = (): void => {
      rmSync(linkPath, { force: true });
      Deno.symlinkSync(resolve(paths.reverse()[0]), linkPath);
    };
    switchLink();
    await compareRunningServers({ harborlight: [...HARBORLIGHT, ...buildBookFlags(linkPath)] }, [{
      label: `Reload, ${formatNumber(rowCount)} rows (ms)`,
      roundCount: 7,
      measure(session) {
        switchLink();
        return measureDuration(() => session.callList({ days: 30 }));
      },
    }]);
  }
}

/** A host starts its servers when a window opens, and the first question comes later. */
export async function measureDelayedQuestion(): Promise<void> {
  const path = await getPlainBook(100_000);
  const servers = {
    harborlight: [...HARBORLIGHT, ...buildBookFlags(path)],
    DuckDB: buildDuckDbCommand(path),
  };
  await printComparison(
    { labels: ["First question 2 s after spawn, 100,000 rows (ms)"], roundCount: 3 },
    mapValues(servers, (command) => async () => {
      const delay = sleep(2000);
      await using session = await Session.open(command);
      await delay;
      return await timeList(session, { days: 30 });
    }),
  );
}

export async function measurePing(): Promise<void> {
  const command = [...HARBORLIGHT, ...buildBookFlags(await getPlainBook(1_000_000))];
  await printComparison(
    { labels: ["Slowest `ping` while loading 1,000,000 rows (ms)"], roundCount: 3 },
    { harborlight: () => timeSlowestPing(command) },
  );
}

/** Calls the list tool, and pings every 10 ms until it responds. */
async function timeSlowestPing(command: string[]): Promise<Measurement> {
  await using session = await Session.open(command);
  const params = { name: "list_upcoming_renewals", arguments: { days: 30 } };
  await session.exchangeLines(formatRequest("list", "tools/call", params), 0);
  const responseIds = new Set<string>();
  let maxMs = 0;
  while (!responseIds.has("list")) {
    const [ms] = await timeOperation(async () => {
      await session.exchangeLines(formatRequest("ping", "ping"), 0);
      while (!responseIds.delete("ping")) {
        for (const { id } of (await session.exchangeLines("", 1))()) responseIds.add(id);
      }
    });
    maxMs = Math.max(maxMs, ms);
    await sleep(10);
  }
  return { values: [maxMs] };
}

/** Prints tables of its own, as these books are compared with the plain one and not with peers. */
export async function measureHardBooks(): Promise<void> {
  for (const rowCount of [20_000, 100_000]) {
    const books: Record<string, string[]> = { plain: [await getPlainBook(rowCount)] };
    for (const kind in HARD_BOOKS) books[kind] = await getHardBook(kind, rowCount);
    const contenders: Contenders = mapValues(books, (paths) => async () => {
      const { values } = await timeFirstAnswer([...HARBORLIGHT, ...buildBookFlags(...paths)]);
      return { values };
    });
    const checkLabel = "`check --json`, every premium unreadable";
    books[checkLabel] = books["every premium unreadable"];
    contenders[checkLabel] = () =>
      timeCommand([...HARBORLIGHT, "check", ...books[checkLabel], "--json"]);

    const medians = await measureMedians(3, contenders);
    const sizes = mapValues(
      books,
      (paths) => paths.reduce((sum, path) => sum + Deno.statSync(path).size, 0),
    );
    printHeader([
      `Book of ${formatNumber(rowCount)} rows`,
      "Files (MB)",
      "Time (ms)",
      "Peak memory (MB)",
    ]);
    for (const [kind, values] of Object.entries(medians)) {
      const sizeRatio = Math.max(1, sizes[kind] / sizes.plain);
      const cells = values.map((value, index) =>
        `${formatNumber(value)} (${formatRatio(value / medians.plain[index] / sizeRatio)} plain)`
      );
      printRow([kind, formatNumber(sizes[kind] / 2 ** 20), ...cells]);
    }
  }
}
