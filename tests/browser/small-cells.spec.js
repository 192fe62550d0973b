import { expect, test } from "./fixtures.js";
import { PHONE, spreadFingers, tapCells } from "./touch.js";

test.use({ ...PHONE, viewport: { width: 375, height: 667 } });
test.beforeEach(({ table }) => table.follow("board=19x19x5"));

test("one tap previews, and places nothing", async ({ table, page }) => {
  await table.cell("j10").tap();
  await expect(page.locator(".ghost")).toHaveAccessibleName("j10, empty");
  await expect(table.message).toContainText("j10");
  await table.expectMarks(0);
});

for (const secondsApart of [0.15, 0.8]) {
  test(`a miss is corrected and confirmed by taps ${secondsApart} s apart`, async ({ table, page }) => {
    await tapCells(table, ["j10", "k10", "k10"], secondsApart);
    await expect(table.cell("k10")).toHaveAccessibleName("k10, Black");
    await table.expectMarks(1);
    await expect(page.locator(".ghost")).toHaveCount(0);
  });
}

test("a mouse, a key and a screen reader place at once, even straight after a tap", async ({ table }) => {
  const screenReader = (cell) =>
    cell.evaluate((button) => {
      button.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true, pointerType: "touch", width: 0.3 }));
      button.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1 }));
    });
  const ways = [
    (cell) => cell.click(),
    (cell) => cell.press("Enter"),
    (cell) => cell.dispatchEvent("click"),
    screenReader,
  ];
  for (const [index, place] of ways.entries()) {
    await table.cell("s19").tap();
    await place(table.cell(`c${2 * index + 1}`));
    await table.expectMarks(index + 1);
  }
});

test("the page can be pinched, and cells zoomed large take one tap", async ({ table, page }) => {
  await spreadFingers(table, { x: 187, y: 250 });
  await expect.poll(() => page.evaluate(() => visualViewport.scale)).toBeGreaterThan(2.2);
  await page.touchscreen.tap(187, 250);
  await table.expectMarks(1);
});
