import { expect, test } from "./fixtures.js";

const TILES = [
  ["Classic", "board=3x3x3", 2],
  ["4x4", "board=4x4x4", 2],
  ["Five in a row", "board=15x15x5", 2],
  ["Three players", "board=7x7x4&players=3", 3],
  ["Four players", "board=9x7x4&players=4", 4],
];

for (const [name, link, players] of TILES) {
  test(`one tap on ${name} starts it, and the game left comes back`, async ({ table, page }) => {
    await table.play("b2 a1");
    await table.button("Games").click();
    const marks = table.tile(name).locator(".picture .mark");
    expect(new Set(await marks.evaluateAll((all) => all.map((mark) => mark.dataset.player))).size).toBe(players);
    await table.tile(name).click();
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await expect(table.grid).toHaveAttribute("data-link", link);
    await table.button("Bring back last game").click();
    await table.expectBoard("O...X....");
  });
}

test("the tile of the game on the board is marked", async ({ table, page }) => {
  await table.pressTile("Three players");
  await table.button("Games").click();
  await expect(page.locator(".tile[aria-current]")).toHaveAccessibleName(/^Three players/);
});

test("a tile keeps the opponent", async ({ table }) => {
  await table.playAgainst("medium");
  await table.pressTile("Three players");
  await expect(table.grid).toHaveAttribute("data-link", /b=medium&c=medium/);
});

test("two rows of tiles, and all of Settings, are on one phone screen", async ({ table, page }) => {
  for (const [width, height] of [
    [360, 640],
    [844, 390],
  ]) {
    await page.setViewportSize({ width, height });
    await table.button("Games").click();
    await expect(table.tile("Ultimate")).toBeInViewport({ ratio: 1 });
    await table.button("Close").click();
    await table.button("Settings").click();
    const hidden = await page.locator("#settings .scrolling").evaluate((form) => form.scrollHeight - form.clientHeight);
    expect(hidden).toBe(0);
    await table.button("Done").click();
  }
});

test("the board's link follows the position on show, and opens it", async ({ table }) => {
  await table.follow("first=B&undos=2&moves=b2b1a1c3a3a2");
  await table.play("c1");
  await expect(table.grid).toHaveAttribute("data-link", "board=3x3x3&first=B&undos=2&moves=b2b1a1c3a3a2c1");
  await table.button("Review").click();
  await expect(table.grid).toHaveAttribute("data-link", /moves=b2b1$/);
  await table.follow(await table.grid.getAttribute("data-link"));
  await table.expectBoard(".X..O....");
});
