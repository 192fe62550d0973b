import { expect, test } from "./fixtures.js";

async function playCarelessly(table) {
  for (;;) {
    await expect(table.status).not.toHaveText("Turn: Player B");
    if ((await table.status.textContent()) !== "Turn: Player A") return;
    await table.page.getByRole("button", { name: "empty" }).first().click();
  }
}

for (const first of ["Player A", "Player B"]) {
  test(`the computer does not lose when ${first} starts`, async ({ table }) => {
    await table.playAgainst("best");
    await table.letStart(first);
    await playCarelessly(table);
    await expect(table.status).toHaveText(/^(Winner: Player B|Draw)$/);
  });
}

test("the reply waits its turn, and taps meanwhile are ignored", async ({ table, page }) => {
  await table.freezeTime();
  await table.playAgainst("best");
  await table.play("a1 c3 b1");
  await page.clock.runFor(399);
  await table.expectBoard("X........");
  await expect(table.status).toHaveText("Turn: Player B");
  await page.clock.runFor(100);
  await table.expectBoard("X...O....");
});

for (const [what, moves, after] of [
  ["wins at once", "a1 b2 c1 b1 a3", "XOX.O.XO."],
  ["blocks", "a1 b2 b1", "XXO.O...."],
]) {
  test(`switched in mid-game, the computer keeps the board and ${what}`, async ({ table }) => {
    await table.play(moves);
    await table.playAgainst("best");
    await table.expectBoard(after);
  });
}

test("Undo takes back the reply and the move before it", async ({ table }) => {
  await table.playAgainst("best");
  await table.play("b2");
  await table.expectMarks(2);
  await table.undo.click();
  await table.expectBoard(".........");
  await expect(table.undo).toBeDisabled();
});

test("when the computer starts, there is nothing to undo, and it opens again after Restart", async ({
  table,
  page,
}) => {
  await table.freezeTime();
  await table.letStart("Player B");
  await table.playAgainst("best");
  for (let round = 0; round < 2; round++) {
    await table.expectMarks(0);
    await page.clock.runFor(500);
    await expect.poll(() => table.board()).toMatch(/^\.*O\.*$/);
    await expect(table.undo).toBeDisabled();
    await table.restart.click();
  }
});

for (const [what, interrupt, after] of [
  ["Undo", (table) => table.undo.click(), "........."],
  ["Restart", (table) => table.restart.click(), "........."],
  ["a switch to a friend", (table) => table.playWith("Friend"), "....X...."],
]) {
  test(`no late mark lands after ${what}`, async ({ table, page }) => {
    await table.freezeTime();
    await table.playAgainst("best");
    await table.play("b2");
    await interrupt(table);
    await page.clock.runFor(5000);
    await table.expectBoard(after);
  });
}

test("the level shows only with a computer, starts at Beginner, and is remembered", async ({ table, page }) => {
  await expect(table.level).toBeHidden();
  await table.playWith("Computer");
  await expect(table.level).toHaveValue("beginner");
  await table.pressTile("Custom");
  await expect(page.getByRole("combobox", { name: "Player B" })).toHaveValue("beginner");
  await table.button("Done").click();

  await table.playAgainst("hard");
  await table.playWith("Friend");
  await table.reload();
  await table.playWith("Computer");
  await expect(table.level).toHaveValue("hard");
});

test("Best is called Unbeatable only where it is, and the form says who can force a win", async ({ table, page }) => {
  const best = table.level.locator("[value=best]");
  await table.playWith("Computer");
  await expect(best).toHaveText("Unbeatable");
  await table.choose([], { Width: "4", Height: "4" });
  await expect(best).toHaveText("Best");
  await table.pressTile("Custom");
  await expect(page.locator("#board-note")).toHaveText("The first player can force a win.");
  await expect(page.locator("#seats [value=best]").filter({ hasText: "Unbeatable" })).toHaveCount(1);
  await expect(page.locator("#seat-A [value=best]")).toHaveText("Unbeatable");
});

test("the computer does not answer a winning move", async ({ table, page }) => {
  await table.freezeTime();
  await table.follow("board=15x15x5&b=best&moves=d8d9e8e9f8f9g8g9");
  await table.play("h8");
  await page.clock.runFor(20_000);
  await expect(table.status).toHaveText("Winner: Black");
  await table.expectMarks(9);
});

test("computers play each other, can be paused, and Undo takes one mark", async ({ table, page }) => {
  await table.follow("board=9x9x5&players=3&a=easy&b=medium&c=hard&moves=a1a9i9");
  await expect(table.level.locator(":checked")).toHaveText("Mixed");
  await expect(table.spoken.filter({ hasText: "put a triangle" })).not.toHaveCount(0);
  await table.button("Pause").click();
  await expect(table.message).toHaveText("The game is paused.");
  const marks = (await table.board()).replaceAll(".", "").length;

  await table.freezeTime();
  await table.button("Resume").click();
  await table.undo.click();
  await page.clock.runFor(20_000);
  await table.expectMarks(marks - 1);
  await table.button("Resume").click();
  await page.clock.runFor(500);
  await table.expectMarks(marks);
});
