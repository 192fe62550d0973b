import { expect, test } from "./fixtures.js";

async function expectOneQuietMark(table) {
  await table.expectMarks(1);
  await expect(table.spoken.last()).toContainText("Player A put X");
  await expect(table.page.locator(".nudged")).toHaveCount(0);
}

test("a double click places one mark, and is not told off", async ({ table }) => {
  await table.cell("b2").dblclick();
  await expectOneQuietMark(table);
});

test("a double click that slips into the next cell places one mark", async ({ table, page }) => {
  await table.cell("a1").click();
  await table.cell("b1").hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await expectOneQuietMark(table);
});

test("a double click neither falls through a closing dialog nor closes an opening one", async ({ table, page }) => {
  await table.button("Settings").dblclick();
  await expect(page.getByRole("dialog")).toBeVisible();
  await table.button("Done").dblclick();
  await table.expectMarks(0);
});

test("a double click on Undo is two undos", async ({ table }) => {
  await table.play("a1 b1 c1");
  await table.undo.dblclick();
  await table.expectBoard("X........");
});

for (const key of ["Enter", "Space"]) {
  test(`a held ${key} places one mark`, async ({ table, page }) => {
    await table.cell("b2").focus();
    for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down(key);
    await page.keyboard.up(key);
    await expectOneQuietMark(table);
  });
}

test("after ten restarts each cell still has one click handler", async ({ table, page }) => {
  for (let round = 0; round < 10; round++) await table.restart.click();
  await table.play("b2");
  await expectOneQuietMark(table);

  const devtools = await page.context().newCDPSession(page);
  const { result } = await devtools.send("Runtime.evaluate", { expression: "document.getElementById('board')" });
  const { listeners } = await devtools.send("DOMDebugger.getEventListeners", { objectId: result.objectId, depth: -1 });
  const clickTargets = listeners.filter(({ type }) => type === "click").map(({ backendNodeId }) => backendNodeId);
  expect([clickTargets.length, new Set(clickTargets).size]).toEqual([9, 9]);
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

  async function centre(locator) {
    const { x, y, width, height } = await locator.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** Taps carry their own times, so a busy machine cannot stretch the gap between them. */
  async function tapAt(table, points, secondsApart) {
    const devtools = await table.page.context().newCDPSession(table.page);
    let timestamp = Date.now() / 1000;
    for (const point of points) {
      await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point], timestamp });
      await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
      timestamp += secondsApart;
    }
  }

  async function tapTwice(table, cells, secondsApart) {
    await tapAt(table, await Promise.all(cells.map((cell) => centre(table.cell(cell)))), secondsApart);
  }

  test("one tap places one mark", async ({ table }) => {
    await table.cell("b2").tap();
    await expectOneQuietMark(table);
  });

  test("a double tap places one mark, and is not told off", async ({ table }) => {
    await tapTwice(table, ["b2", "b2"], 0.2);
    await table.cell("a1").tap();
    await expect(table.spoken).toHaveText([/X on b2/, /O on a1/]);
  });

  test("a double tap across a grid line places one mark", async ({ table }) => {
    const { x, y } = await table.cell("b1").boundingBox();
    await tapAt(
      table,
      [-8, 8].map((aside) => ({ x: x + aside, y: y + 50 })),
      0.1,
    );
    await table.cell("c3").tap();
    await table.expectBoard("X.......O");
  });

  test("a double tap on a dialog's button does not reach the board behind it", async ({ table, page }) => {
    await page.setViewportSize({ width: 768, height: 1024 });
    await table.button("Settings").tap();
    const done = await centre(table.button("Done"));
    const board = await page.locator("#board").boundingBox();
    expect(done.y).toBeLessThan(board.y + board.height);
    await tapAt(table, [done, done], 0.1);
    await table.cell("a1").tap();
    await table.expectBoard("X........");
  });

  test("a later tap on the same cell is told that it is taken", async ({ table }) => {
    await tapTwice(table, ["b2", "b2"], 0.8);
    await expect(table.message).toContainText("taken");
  });

  test("quick taps on two cells are two moves", async ({ table }) => {
    await tapTwice(table, ["a1", "b1"], 0.2);
    await table.expectBoard("XO.......");
  });
});
