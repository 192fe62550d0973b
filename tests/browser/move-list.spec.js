import { audit } from "./audit.js";
import { expect, test } from "./fixtures.js";

const moves = (page) => page.getByRole("group", { name: "Moves" }).getByRole("button");

test("from 900 px the list stands beside the board", async ({ table, page }) => {
  await table.play("b2 a1");
  for (const [width, height, count] of [
    [899, 700, 0],
    [900, 700, 2],
    [900, 1200, 2],
    [932, 430, 2],
  ]) {
    await page.setViewportSize({ width, height });
    await expect(moves(page)).toHaveCount(count);
    const board = await table.grid.boundingBox();
    for (const move of await moves(page).all()) {
      await expect(move).toBeInViewport({ ratio: 1 });
      expect((await move.boundingBox()).x).toBeGreaterThan(board.x + board.width);
    }
  }
});

test("a click on a move shows that position, and changes nothing", async ({ table, page }) => {
  await table.play("a1 a2 b1 b2 c1");
  await table.button("Move 3, Player A, b1").click();
  await table.expectBoard("XX.O.....");
  await expect(table.status).toHaveAttribute("data-status", "Turn: Player B");
  await expect(page.locator("#moves [aria-current]")).toContainText("b1");
  await table.expectScore("1 0 0");
  await table.button("Back to game").click();
  await table.expectBoard("XXXOO....");
  await table.button("Move 1, Player A, a1").click();
  await audit(page);
  await table.reload();
  await expect(table.status).toHaveText("Winner: Player A");
});

test("the list is one tab stop, and the arrows step through it", async ({ table, page }) => {
  await table.play("b2 a1 c3");
  await table.tabTo(moves(page).last());
  await table.press("ArrowLeft ArrowLeft");
  await expect(moves(page).first()).toBeFocused();
  await expect(table.spoken.last()).toHaveText("Move 1 of 3. Turn: Player B.");
  await table.press("Escape");
  await table.expectMarks(3);
});

test("the list follows Undo, a name and the look, and keeps its newest move in view", async ({ table, page }) => {
  const cells = [..."abcdefghijklmno"].flatMap((column) =>
    [1, 4, 7, 10].map((row) => `${column}${row + (column.charCodeAt() % 2)}`),
  );
  await table.follow(`board=15x15x5&moves=${cells.join("")}`);
  await table.play("h15");
  await expect(table.button("Move 61, Black, h15")).toBeInViewport({ ratio: 1 });
  await table.undo.click();
  await table.play("i15");
  await table.name("A", "Mia");
  await expect(moves(page)).toHaveCount(61);
  await expect(moves(page).last()).toHaveAccessibleName("Move 61, Mia, i15");
  await expect(moves(page).last()).toBeInViewport({ ratio: 1 });
});

test("in a review, the status is that of the position on show", async ({ table }) => {
  await table.follow("moves=a1a2b1b2c1");
  await table.button("Review").click();
  await table.button(/^Move 3, /).click();
  await expect(table.status).toHaveText("Turn: Player B");
  await table.button(/^Move 5, /).click();
  await expect(table.status).toHaveText("Winner: Player A");
});
