// @ts-nocheck Tests are untyped.
/** Download: one file, with exactly the rows of the displayed list. */
import assert from "node:assert/strict";
import Papa from "papaparse";
import { generateCsvBook } from "../support/book_generator.ts";
import {
  clickAndWait,
  createRpcError,
  getBarSelector,
  getChipSelector,
  getFocusedName,
  getTexts,
  holdRequests,
} from "../support/view_assertions.ts";
import { OVERLAPPING_BOOK } from "./drill_down_suites.ts";

const BOOK = generateCsvBook(300);
const NO_RESOURCES = { capabilities: { serverTools: {}, downloadFile: {} } };

/** Waits for a download to end. Returns its message, and every file that the host has received. */
async function waitForDownload(view) {
  const hasText = /^No file|Look for it/;
  const message = await view.frame.locator("#download-message", { hasText }).textContent();
  return { message, files: (await view.getReceived()).files };
}

async function downloadList(view) {
  await view.frame.click("#download");
  return await waitForDownload(view);
}

function parseFile({ text }) {
  return Papa.parse(text, { header: true, skipEmptyLines: true }).data;
}

function sumColumn(rows, header) {
  return rows.reduce((sum, row) => sum + Math.round(row[header] * 100), 0);
}

async function listAllRows(view, args) {
  const rows = [];
  for (let offset = 0; offset !== undefined;) {
    const page = (await view.callTool({ ...args, limit: 100, offset })).structuredContent;
    rows.push(...page.renewals ?? page.accounts);
    offset = page.next_offset;
  }
  return rows;
}

const STEPS = {
  async "has every row of the list in order, and the tool's sums"(view) {
    for (const [per, prefix] of [["policy", "renewals"], ["account", "accounts"]]) {
      const args = { days: 365, sort: "change_cents", per };
      await view.showToolCall({ ...args, offset: 30 });
      const { message, files } = await downloadList(view);
      const file = files.at(-1);
      const name = `${prefix}-2026-07-01-to-2027-07-01.csv`;
      assert.deepEqual([file.uri, file.mimeType], [`file:///${name}`, "text/csv"]);
      assert.equal(file.text[0], "\uFEFF");

      const rows = parseFile(file);
      const expectedNames = (await listAllRows(view, args)).map((row) => row.customer_label);
      const { matched, totals } = (await view.callTool(args)).structuredContent;
      assert.deepEqual(rows.map((row) => row.Customer), expectedNames);
      assert.equal(sumColumn(rows, "Current premium"), totals.current_premium_cents);
      assert.equal(sumColumn(rows, "Change"), totals.change_cents);
      assert(message.startsWith(`${name} has ${matched} `), message);
      assert.doesNotMatch(message, /saved|downloaded/i);
    }
  },

  async "makes the same file from tool calls where the resource cannot be read"(view) {
    await view.showToolCall({ days: 365 });
    const expected = (await downloadList(view)).files;
    for (const options of [NO_RESOURCES, {}]) {
      await view.mount(options);
      view.onResourceRead = () => createRpcError("Not allowed");
      await view.showToolCall({ days: 365 });
      assert.deepEqual((await downloadList(view)).files, expected);
    }
  },

  async "has the policies of a pressed bar, under its name"(view, saveBook) {
    saveBook(OVERLAPPING_BOOK);
    await view.showToolCall({ days: 60, group_by: "producer" });
    await clickAndWait(view, getBarSelector("Pat"));
    const { files: [file] } = await downloadList(view);
    assert.equal(file.uri, "file:///renewals-pat-2026-07-01-to-2026-08-30.csv");
    assert.deepEqual(parseFile(file).map((row) => row["Policy number"]), ["P1", "P2", "P6"]);
  },

  async "waits for the list of a filter that was just pressed"(view) {
    await view.showToolCall({ days: 365 });
    const getNextCall = holdRequests(view);
    await view.frame.click(getChipSelector("No offer yet"));
    await view.frame.click("#download");
    await (await getNextCall()).release();
    const { files } = await waitForDownload(view);
    const { matched } = (await view.callTool({ days: 365, offer: "missing" })).structuredContent;
    assert.deepEqual(files.map((file) => parseFile(file).length), [matched]);
    assert.match(files[0].uri, /renewals-no-offer-yet-2026/);
  },

  async "makes one file for two presses, and another on request"(view) {
    await view.showToolCall({ days: 5 });
    await view.frame.dblclick("#download");
    assert.equal((await downloadList(view)).files.length, 1);
    await view.frame.click("#download-again");
    assert.equal((await waitForDownload(view)).files.length, 2);
  },

  async "shows its progress, and can be cancelled"(view) {
    await view.mount(NO_RESOURCES);
    await view.showToolCall({ days: 365 });
    const getNextCall = holdRequests(view);
    await view.frame.click("#download");
    await (await getNextCall()).release();
    const { params, release } = await getNextCall();
    const [message] = await getTexts(view, "#download-message");
    assert.match(message, new RegExp(`^Read ${params.offset} of 2\\d\\d rows`));
    assert(await view.frame.getAttribute("#progress", "value") > 0);
    await view.frame.press("#cancel", "Enter");
    await release();
    await view.waitForResponses();
    assert.deepEqual(await waitForDownload(view), { message: "No file was made.", files: [] });
    assert.equal(await getFocusedName(view), "download-status");
  },

  async "accepts a POSIX locale, and says so when the host declines the file"(view) {
    await view.mount({ context: { locale: "en_US" } });
    await view.showToolCall({ days: 5 });
    await view.page.evaluate(() => isDeclining = true);
    assert.equal((await downloadList(view)).message, "No file was made.");
    await view.page.evaluate(() => isDeclining = false);
    assert.equal((await downloadList(view)).files.length, 1);
  },

  async "is offered only where the host can take all of the list"(view) {
    await view.mount({ capabilities: { serverTools: {} } });
    await view.showToolCall({ days: 5 });
    assert(await view.frame.isHidden("#download"));
    await view.mount({ capabilities: { downloadFile: {} } });
    await view.showToolCall({ days: 365 });
    assert(await view.frame.isHidden("#download"));
    await view.showToolCall({ days: 5 });
    assert.equal((await downloadList(view)).files.length, 1);
  },

  async "never mixes two versions of the book"(view, saveBook) {
    const otherBooks = [
      generateCsvBook(299),
      // These two leave every total unchanged.
      BOOK.replaceAll("Fictional", "Imaginary"),
      BOOK.replace(/5\/\d+\/2026,5\/\d+\/2027/, "7/1/2025,7/1/2026"),
    ];
    await view.mount(NO_RESOURCES);
    for (const otherBook of otherBooks) {
      saveBook(BOOK);
      await view.showToolCall({ days: 365 });
      view.onToolCall = (args) => {
        if (args.offset > 100) saveBook(otherBook);
        return view.callTool(args);
      };
      await view.frame.click("#download");
      await view.frame.waitForSelector("text=The book changed, so no file was made");
      assert.deepEqual((await view.getReceived()).files, []);
    }
  },

  async "shows the new list first if the book was saved since it was displayed"(view, saveBook) {
    await view.showToolCall({ days: 365 });
    saveBook(generateCsvBook(200));
    await view.frame.click("#download");
    await view.frame.waitForSelector("text=The book changed, so no file was made");
    const { files } = await downloadList(view);
    const [count] = await getTexts(view, "#headline dd");
    assert.deepEqual(files.map((file) => parseFile(file).length), [Number(count)]);
  },
};

const SPAWNED_STEPS = {
  async "reads a long list in a few requests"(view) {
    await view.showToolCall({ days: 365 });
    let readCount = 0;
    view.onToolCall = () => view.errors.push("a tool call");
    view.onResourceRead = (uri) => {
      readCount++;
      return view.readResource(uri);
    };
    const rows = parseFile((await downloadList(view)).files[0]);
    const { matched, totals } = (await view.callTool({ days: 365 })).structuredContent;
    assert.equal(readCount, 2);
    assert.equal(new Set(rows.map((row) => row["Policy number"])).size, matched);
    assert.equal(sumColumn(rows, "Current premium"), totals.current_premium_cents);
  },

  async "loses no row when long names shorten a page"(view, saveBook) {
    const suffix = " and Sons".repeat(14);
    saveBook(generateCsvBook(12_000, (policy) => [
      { ...policy, "Named Insured": policy["Named Insured"] + suffix },
    ]));
    await view.showToolCall({ days: 365 });
    const offsets = [];
    view.onResourceRead = (uri) => {
      offsets.push(JSON.parse(decodeURIComponent(uri.split("/").at(-1))).offset);
      return view.readResource(uri);
    };
    const rows = parseFile((await downloadList(view)).files[0]);
    const { matched } = (await view.callTool({ days: 365 })).structuredContent;
    assert(offsets.some((offset) => offset % 10_000 !== 0), `offsets ${offsets}`);
    assert.deepEqual(
      [rows.length, new Set(rows.map((row) => row["Policy number"])).size],
      [matched, matched],
    );
  },
};

export const DOWNLOAD_SUITES = [
  { name: "Download", getBook: () => BOOK, steps: STEPS },
  {
    name: "Download, from a spawned server",
    getBook: () => generateCsvBook(12_000),
    isSpawned: true,
    steps: SPAWNED_STEPS,
  },
];
