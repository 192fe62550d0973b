import { expect, test } from "./fixtures.js";

const entry = (page) => page.getByRole("textbox", { name: "Type a move" });

test("a game against the computer is played by typing, and each move is spoken", async ({ table, page }) => {
  await table.follow("b=best");
  await table.pressOnBoard("m");
  await page.keyboard.type("A1\n");
  await table.expectMarks(2);
  await expect(entry(page)).toBeFocused();
  await expect(entry(page)).toHaveValue("");
  await table.press("Escape l");
  await expect(table.cell("a1")).toBeFocused();
  const reply = "The computer put O on b2. Turn: Player A.";
  expect((await table.spoken.allTextContents()).slice(-3)).toEqual([
    "Player A put X on a1. Turn: Player B.",
    reply,
    reply,
  ]);
});

test("a refused entry stays, and typing replaces it", async ({ table, page }) => {
  await table.pressOnBoard("m");
  await page.keyboard.type("<i>d4\n");
  await expect(entry(page)).toHaveValue("<i>d4");
  await expect(page.locator("#last-said")).toContainText('"<i>d4" is not a cell');
  await page.keyboard.type("c3\n");
  await table.expectBoard("........X");
});

for (const [key, name, text] of [
  ["l", "Repeat last move", "Player C put a triangle on i9. Turn: Player A."],
  ["r", "Read row", "Row 8: a8 to g8 empty, h8 X, i8 O, j8 to t8 empty."],
  ["C", "Read column", "Column h: h1 to h7 empty, h8 X, h9 to h20 empty."],
  ["d", "Read diagonals", /^Down to the right: a1 to g7 empty, h8 X, i9 triangle, .* Up to the right: a15 to/],
  ["1", "List Player A's marks", "Player A, X: h8."],
  ["3", "List Player C's marks", "Player C, triangle: i9."],
]) {
  test(`"${name}" is a key on the board and a button`, async ({ table, page }) => {
    await table.follow("board=20x20&players=3&moves=h8i8i9");
    await table.cell("h8").focus();
    await table.press(key);
    await expect(table.spoken.last()).toHaveText(text);

    await table.cell("a1").focus();
    await table.press("m");
    await page.keyboard.type("h8");
    await table.tabTo(table.button(name));
    await table.press("Enter");
    await expect(table.spoken).toHaveText([/^Opened/, text, text]);
    await table.expectMarks(3);
  });
}

test("the controls are out of sight until they have the focus, and move nothing", async ({ table, page }) => {
  const isOnTop = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, y + height / 2) === element;
  };
  await page.setViewportSize({ width: 360, height: 640 });
  const board = await page.locator("#board").boundingBox();
  expect(await entry(page).evaluate(isOnTop)).toBe(false);
  await expect(table.button("List Player C's marks")).toHaveCount(0);
  await table.button("Hint").focus();
  await table.press("Tab");
  await expect(entry(page)).toBeFocused();
  expect(await entry(page).evaluate(isOnTop)).toBe(true);
  expect(await table.cell("b3").evaluate(isOnTop)).toBe(true);
  expect(await page.locator("#board").boundingBox()).toEqual(board);
  await table.press("Tab Tab");
  await expect(table.button("Repeat last move")).toBeFocused();
});

test("the keys work only on the board, and not in the browser's shortcuts", async ({ table, page }) => {
  await table.press("l r c d 1 m");
  await table.button("Hint").focus();
  await table.press("l r c d 1 m");
  await expect(table.button("Hint")).toBeFocused();
  await table.pressOnBoard("Alt+l m");
  await page.keyboard.type("lrcd1m");
  await expect(entry(page)).toHaveValue("lrcd1m");
  await table.computer.focus();
  await table.press("l");
  await table.button("How to play").click();
  await table.press("l m");
  await expect(page.locator("[role=log] p")).toHaveCount(0);
});

test("in a review, the box keeps its arrows and Escape", async ({ table, page }) => {
  await table.follow("moves=b2b1a1c3a3a2c1");
  await table.button("Review").click();
  await expect(table.spoken.last()).toContainText("Move 2 of 7. ");
  await table.pressOnBoard("m ArrowRight Escape");
  await expect(page.locator("[data-cell]:focus")).toHaveCount(1);
  await table.press("l");
  await expect(table.spoken.last()).toHaveText("Player B put O on b1.");
});

test("How to play lists every key", async ({ table, page }) => {
  const keys = await page
    .locator("[aria-keyshortcuts]")
    .evaluateAll((controls) => controls.map((control) => control.ariaKeyShortcuts));
  expect(keys.join("")).toBe("MLRCDT1234");
  await table.button("How to play").click();
  await expect(page.locator("#help dt")).toContainText(["M", "L", "T", "R C D", "1 to 4"]);
});
