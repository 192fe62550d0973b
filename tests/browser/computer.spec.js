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
    await table.playWith("Computer");
    await table.letStart(first);
    await playCarelessly(table);
    await expect(table.status).toHaveText(/^(Winner: Player B|Draw)$/);
  });
}

test("the reply waits its turn, and taps meanwhile are ignored", async ({ table, page }) => {
  await table.freezeTime();
  await table.playWith("Computer");
  await table.play("a1 c3 b1");
  await page.clock.runFor(399);
  await table.expectBoard("X........");
  await expect(table.status).toHaveText("Turn: Player B");
  await page.clock.runFor(5000);
  await table.expectBoard("X...O....");
});

for (const [what, moves, after] of [
  ["wins at once", "a1 b2 c1 b1 a3", "XOX.O.XO."],
  ["blocks", "a1 b2 b1", "XXO.O...."],
]) {
  test(`switched in mid-game, the computer keeps the board and ${what}`, async ({ table }) => {
    await table.play(moves);
    await table.playWith("Computer");
    await table.expectBoard(after);
  });
}

test("Undo takes back the reply and the move before it", async ({ table }) => {
  await table.playWith("Computer");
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
  await table.playWith("Computer");
  for (let round = 0; round < 2; round++) {
    await table.expectMarks(0);
    await page.clock.runFor(5000);
    expect(await table.board()).toMatch(/^\.*O\.*$/);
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
    await table.playWith("Computer");
    await table.play("b2");
    await interrupt(table);
    await page.clock.runFor(5000);
    await table.expectBoard(after);
  });
}
