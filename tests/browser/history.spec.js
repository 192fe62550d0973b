import { expect, test } from "./fixtures.js";

const LOST = "moves=b2b1a1c3a3a2c1";
const COVERS = "dialog[open], #review:not([hidden]), #puzzle:not([hidden])";

/** The ids of the screen on top and of any sheet over it. */
const expectOpen = ({ page }, ids) =>
  expect.poll(() => page.locator(COVERS).evaluateAll((all) => all.map(({ id }) => id).join(" "))).toBe(ids);

for (const [name, id, open] of [
  ["Settings", "settings", (table) => table.button("Settings").click()],
  ["My games", "my-games", (table) => table.openMyGames()],
  ["a review", "review", (table) => table.button("Review").click()],
  ["a puzzle's link", "puzzle", (table) => table.follow("puzzle=7")],
]) {
  test(`Back closes ${name}, and Forward and a reload return to it`, async ({ table, page }) => {
    await table.play("a1 a2 b1 b2 c1");
    await open(table);
    await expectOpen(table, id);
    await page.goBack();
    await expectOpen(table, "");
    await table.expectBoard("XXXOO....");
    await page.goForward();
    await expectOpen(table, id);
    await table.reload();
    await expectOpen(table, id);
    await page.goBack();
    await expectOpen(table, "");
    await table.expectBoard("XXXOO....");
    await table.expectScore("1 0 0");
  });
}

test("Back leads from a review's puzzle to the review, and then to the game", async ({ table, page }) => {
  await table.follow(LOST);
  await table.button("Review").click();
  await table.button("Puzzle: find a better move").click();
  await expectOpen(table, "puzzle");
  await table.reload();
  await expect(page.locator("#task")).toHaveText("O to hold the draw");
  await page.goBack();
  await expectOpen(table, "review");
  await page.goBack();
  await expectOpen(table, "");
  await page.goForward();
  await page.goForward();
  await expectOpen(table, "puzzle");
});

test("a reload returns to the puzzle that Next has led to", async ({ table, page }) => {
  await table.follow("puzzle=1");
  await table.play("b1");
  await table.button("Next").click();
  await table.reload();
  await expect(page.locator("#puzzle-heading")).toHaveText("Puzzle 2: Win in one");
});

test("what a button has closed costs no press of Back", async ({ table, page }) => {
  await table.follow(LOST);
  await table.button("Review").click();
  await table.pressIn("Review options", "Done");
  await page.goBack();
  await expectOpen(table, "");
});

test("with every sheet closed, Back leaves the site", async ({ table, page }) => {
  await table.pressIn("Settings", "Done");
  await table.openMyGames();
  await expectOpen(table, "my-games");
  await table.press("Escape");
  await page.evaluate(() => history.back());
  await expect(page).toHaveURL("about:blank");
});

test("a reload or a link straight after Done is not undone", async ({ table, page }) => {
  const pressDone = (then) =>
    page.evaluate((then) => {
      document.querySelector("#settings footer .primary").click();
      if (then === "reload") location.reload();
      else location.hash = then;
    }, then);
  await table.button("Settings").click();
  await Promise.all([page.waitForEvent("load"), pressDone("reload")]);
  await table.ready();
  await expectOpen(table, "");
  await table.button("Settings").click();
  await pressDone("moves=b2");
  await table.play("a1");
  await table.expectBoard("O...X....");
});
