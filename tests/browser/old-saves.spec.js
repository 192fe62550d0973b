import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures.js";
import { ROOT } from "./host.js";

const KEY = "tictactoe.save";
const SAVE = readFileSync(new URL("tests/saves/version-7.txt", ROOT), "utf8");

/** Stores a save from another tab, as a released version that is still open there would. */
async function writeSave(context, site, text) {
  const tab = await context.newPage();
  await tab.goto(`${site}www/icon.svg`);
  await tab.evaluate((item) => localStorage.setItem(...item), [KEY, text]);
  await tab.close();
}

test("a released version's save is read at the start, once, and left as it is", async ({
  unopenedTable: table,
  page,
  context,
  site,
}) => {
  await writeSave(context, site, SAVE);
  await table.open(site);
  await expect(table.grid).toHaveAttribute("data-link", /^board=9x7x4&.*moves=e4d4f4$/);
  await table.reload();
  await table.follow("board=3x3x3");
  await table.expectScore("2 1 0");
  await table.openMyGames();
  await expect(page.locator("#listed li")).toHaveCount(9);
  expect(await page.evaluate((key) => localStorage[key], KEY)).toBe(SAVE);
});

test("what a released version saves later is taken in, and the board stays", async ({ table, context, site }) => {
  await table.play("b2");
  await writeSave(context, site, SAVE);
  await table.expectScore("2 1 0");
  await table.expectBoard("....X....");
});

for (const [save, kind] of [
  ["{", "a damaged"],
  ["version 999\n", "an unknown"],
]) {
  test(`${kind} save is set aside, and the new game is saved`, async ({
    unopenedTable: table,
    page,
    context,
    site,
  }) => {
    await writeSave(context, site, save);
    await table.open(site);
    await expect(table.message).toContainText("set aside");
    await table.play("b2");
    await table.reload();
    await table.expectBoard("....X....");
    expect(await page.evaluate((key) => localStorage[key], KEY)).toBe(save);
  });
}
