import { expect, test } from "./fixtures.js";

const measure = (page) =>
  page.locator("#status, #board, .card, #opponent, #level, #undo, #restart").evaluateAll((parts) => {
    return parts.map((part) => part.getBoundingClientRect().toJSON());
  });

const SCREENS = [
  [320, 568],
  [360, 640],
  [844, 390],
  [1440, 900],
];

const pageSize = (page) =>
  page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]);

for (const [width, height] of SCREENS) {
  test(`at ${width}x${height} everything fits, and no message shifts it`, async ({ table, page }) => {
    await page.setViewportSize({ width, height });
    const before = await measure(page);
    const [status, board] = before;
    expect(status.bottom).toBeLessThanOrEqual(board.top);
    expect(board.width).toBeCloseTo(board.height);
    expect(board.width).toBeGreaterThan(240);

    await table.play("a1 a2 b1 b2 b2");
    expect(await measure(page)).toEqual(before);
    await table.playWith("Computer");
    await table.play("c1");
    expect(await measure(page)).toEqual(before);

    await table.score.evaluateAll((scores) => scores.forEach((score) => (score.textContent = "88")));
    expect(await pageSize(page)).toEqual([width, height]);
  });
}

for (const link of ["board=9x7x4&players=4&undos=2", "board=20x20", "board=3x20x4", "board=20x3x4&players=3"]) {
  test(`${link} fits every screen, with square cells that can be reached`, async ({ table, page }) => {
    await table.follow(link);
    for (const [width, height] of SCREENS) {
      await page.setViewportSize({ width, height });
      const before = await measure(page);
      const cell = await table.cell("a1").boundingBox();
      expect(cell.width).toBeCloseTo(cell.height, 0);
      await page.locator("[data-cell]").last().click();
      await table.play("a1");
      await table.undo.click();
      await table.restart.click();
      expect(await measure(page)).toEqual(before);
      expect(await pageSize(page)).toEqual([width, height]);
    }
  });
}

/** Whether all of an element's text is on the screen, and none of it over the board. */
const isReadable = (element) => {
  const [box, board] = [element, document.querySelector("#board")].map((part) => part.getBoundingClientRect());
  const isBesideBoard = box.top >= board.bottom || box.left >= board.right;
  return isBesideBoard && box.bottom <= innerHeight && element.scrollHeight <= element.clientHeight + 1;
};

test("the longest hints fit every screen and move nothing", async ({ table, page }) => {
  for (const moves of ["b2b1", "a1b2c3", "a1"]) {
    await table.follow(`moves=${moves}`);
    await table.button("Hint").click();
    await table.button("Hint").click();
    await expect(page.locator(".suggested")).toHaveCount(1);
    for (const [width, height] of SCREENS) {
      await page.setViewportSize({ width, height });
      expect(await table.message.evaluate(isReadable), `${moves} at ${width}`).toBe(true);
      expect(await pageSize(page)).toEqual([width, height]);
    }
  }
  const withHint = await measure(page);
  await table.play("b2");
  expect(await measure(page)).toEqual(withHint);
});

for (const link of ["moves=b2b1a1c3a3a2c1", "board=4x4x4&moves=a1b1c2d2b3a3d4c4b2c3a4d1a2b4c1d3"]) {
  test(`the review of ${link} fits every screen, and its buttons stay put`, async ({ table, page }) => {
    await table.follow(link);
    await table.button("Review").click();
    await expect(page.locator("#judged")).toBeHidden();
    for (const [width, height] of SCREENS) {
      await page.setViewportSize({ width, height });
      const next = await table.button("Next move").boundingBox();
      for (const move of await page.locator("[data-step]").all()) {
        await move.click();
        expect(await page.locator("#comment").evaluate(isReadable), `at ${width}`).toBe(true);
      }
      expect(await table.button("Next move").boundingBox()).toEqual(next);
      expect((await page.locator("#board").boundingBox()).width).toBeGreaterThan(170);
      expect(await pageSize(page)).toEqual([width, height]);
    }
  });
}

for (const link of ["", "#board=15x15&players=3"]) {
  test(`nothing shifts while /${link} loads`, async ({ unopenedTable: table, page, site }) => {
    const held = new Promise((resolve) => page.route("**/page.wasm", resolve));
    const painted = () => page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
    await page.goto(site + link, { waitUntil: "domcontentloaded" });
    await expect(page.getByText("Loading…")).toBeVisible();
    await painted();
    await (await held).continue();
    await table.ready();
    await expect(page.getByText("Loading…")).toBeHidden();
    await painted();
    const shifts = await page.evaluate(() => {
      const observer = new PerformanceObserver(() => {});
      observer.observe({ type: "layout-shift", buffered: true });
      return observer.takeRecords().map((shift) => shift.sources.map(({ node }) => node?.id));
    });
    expect(shifts).toEqual([]);
  });
}

test("only a cell that can be played invites a click", async ({ table }) => {
  await table.cell("c3").hover();
  await expect(table.cell("c3")).toHaveCSS("cursor", "pointer");
  await table.play("a1 a2 b1 b2");
  await expect(table.cell("b2")).toHaveCSS("cursor", "default");
  await table.play("c1");
  await table.cell("c3").hover();
  await expect(table.cell("c3")).toHaveCSS("cursor", "default");
});
