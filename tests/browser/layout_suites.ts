// @ts-nocheck Tests are untyped.
/** Sizes and positions: on a narrow page, in full screen, and under a height limit. */
import assert from "node:assert/strict";
import { generateCsvBook } from "../support/book_generator.ts";
import { assertDisplaysResult, clickAndWait, getTexts } from "../support/view_assertions.ts";

/** The bounding box of each visible element that matches `selector`. */
function getBoxes({ frame }, selector) {
  return frame.evaluate(
    (selector) =>
      [...document.querySelectorAll(selector)].filter((element) => element.checkVisibility())
        .map((element) => element.getBoundingClientRect().toJSON()),
    selector,
  );
}

async function getHeight(view, selector) {
  return (await getBoxes(view, selector))[0].height;
}

/** Asserts that no element that matches `selector` is clipped, off the page, or over another. */
async function assertReadable(view, selector, { minGap = 1 } = {}) {
  const boxes = await getBoxes(view, selector);
  const { width } = view.page.viewportSize();
  assert(boxes.length > 0);
  for (const [index, a] of boxes.entries()) {
    assert(a.left >= 0 && a.right <= width, `${selector} ${index} is on the page`);
    for (const b of boxes.slice(index + 1)) {
      const isBeside = a.right + minGap < b.left || b.right + minGap < a.left;
      assert(isBeside || a.bottom <= b.top + 1 || b.bottom <= a.top + 1, `${selector} ${index}`);
    }
  }
  const overflowing = await view.frame.locator(`main, #chart, ${selector}`).evaluateAll((
    elements,
  ) =>
    elements.filter(({ scrollWidth, clientWidth, scrollHeight, clientHeight }) =>
      scrollWidth > clientWidth + 1 || scrollHeight > clientHeight + 4
    ).map((element) => element.textContent.slice(0, 40))
  );
  assert.deepEqual(overflowing, []);
}

/** Premiums of six figures. */
function generateLargePremiumBook() {
  const scaleAmount = (cell) => cell && `$${(cell.replace(/["$,]/g, "") * 100).toFixed(2)}`;
  return generateCsvBook(3000, (policy) => [{
    ...policy,
    "Expiring Premium": scaleAmount(policy["Expiring Premium"]),
    "Renewal Premium": scaleAmount(policy["Renewal Premium"]),
  }]);
}

const STEPS = {
  async "customers' bars are scaled to each other, not to the combined group"(view) {
    await view.showToolCall({ days: 365, group_by: "customer" });
    await assertDisplaysResult(view, { days: 365, group_by: "customer" });
    const [track] = await getBoxes(view, ".track");
    const bars = await getBoxes(view, "#chart .bar");
    assert.equal(bars[0].width, track.width);
    assert(bars.length === 6 && bars.every(({ width }) => width > track.width / 2));
    await view.frame.click("#expand");
    const [combined] = await getTexts(view, "#chart div.item");
    assert.match(combined, /^\([\d,]+ other groups combined\)\$/);
  },

  async "figures and names can be read, narrow and wide"(view) {
    for (const width of [360, 760]) {
      await view.mount({ width });
      const queries = [
        { days: 365, group_by: "carrier" },
        { days: 100, per: "account" },
        { days: 365 },
      ];
      for (const args of queries) {
        await view.showToolCall(args);
        await assertReadable(view, "#chart :is(.key, .amount, small)");
        await assertReadable(view, "#headline dd");
        await assertReadable(view, ".row td", { minGap: -1 });
      }
      const { groups } = (await view.callTool({ days: 365, group_by: "month" })).structuredContent;
      assert.deepEqual(
        await getTexts(view, "#chart small"),
        groups.map(({ policies }) => policies.toLocaleString("en-US")),
      );
    }
  },

  async "full screen on a laptop shows more rows than the inline view"(view) {
    await view.mount({ width: 1366, height: 650 });
    await view.showToolCall({ days: 365 });
    const inlineHeight = await getHeight(view, "#scroll");
    await view.frame.click("#mode");
    await view.frame.waitForFunction(() => innerHeight === 650);
    const [list] = await getBoxes(view, "#scroll");
    const visibleRows = (await getBoxes(view, ".row")).filter(({ bottom }) =>
      bottom <= list.bottom
    );
    assert(list.height > inlineHeight && list.bottom <= 650);
    assert(visibleRows.length >= 8, `${visibleRows.length} rows`);
    await assertReadable(view, "#headline dd, #chart :is(.key, .amount, small)");
  },

  async "it keeps to a limit on its height, and fills a fixed one"(view) {
    for (const containerDimensions of [{ maxHeight: 560 }, { height: 560 }, { height: 1100 }]) {
      await view.mount({ context: { containerDimensions } });
      await view.showToolCall({ days: 90 });
      const [height] = Object.values(containerDimensions);
      await view.page.waitForFunction((height) => received.height === height, height);
      const [firstRow] = await getBoxes(view, ".row");
      assert(firstRow.top + 40 < height, "the first row shows without scrolling");
    }
    await view.callBridge("sendHostContextChange", { containerDimensions: { maxHeight: 300 } });
    assert.equal(await getHeight(view, "html"), 300);
    await clickAndWait(view, "#next");
    assert.match((await getTexts(view, "#range"))[0], /^26–50/);
  },

  async "it offers full screen, and applies the mode that the host responds with"(view) {
    const { frame, page } = view;
    await view.showToolCall({ days: 90 });
    assert.deepEqual(await page.evaluate(() => bridge.getAppCapabilities()), {
      availableDisplayModes: ["inline", "fullscreen"],
    });
    await page.evaluate(() => isDeclining = true);
    await frame.click("#mode");
    await view.waitForResponses();
    assert.equal(await frame.getAttribute("#mode", "title"), "Full screen");

    await page.evaluate(() => isDeclining = false);
    await frame.click("#mode");
    await frame.waitForSelector('[title="Exit full screen"]');
    await frame.waitForFunction(() => document.getElementById("scroll").offsetHeight > 600);
    await view.callBridge("sendHostContextChange", { displayMode: "inline" });
    assert(await getHeight(view, "#scroll") < 400);
  },
};

export const LAYOUT_SUITES = [{ name: "layout", getBook: generateLargePremiumBook, steps: STEPS }];
