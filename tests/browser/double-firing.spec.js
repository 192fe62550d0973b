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

test("a double click on a dialog's button does not fall through to the board", async ({ table }) => {
  await table.button("Settings").click();
  await table.button("Done").dblclick();
  await table.expectMarks(0);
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

  /** Taps carry their own times, so a busy machine cannot stretch the gap between them. */
  async function tapTwice(table, cells, secondsApart) {
    const devtools = await table.page.context().newCDPSession(table.page);
    let timestamp = Date.now() / 1000;
    for (const cell of cells) {
      const { x, y } = await table.cell(cell).boundingBox();
      const touchPoints = [{ x: x + 40, y: y + 40 }];
      await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints, timestamp });
      await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
      timestamp += secondsApart;
    }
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

  test("a later tap on the same cell is told that it is taken", async ({ table }) => {
    await tapTwice(table, ["b2", "b2"], 0.8);
    await expect(table.message).toContainText("taken");
  });

  test("quick taps on two cells are two moves", async ({ table }) => {
    await tapTwice(table, ["a1", "b1"], 0.2);
    await table.expectBoard("XO.......");
  });
});
