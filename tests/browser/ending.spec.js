import { expect, HANDS, test } from "./fixtures.js";

test.use({ viewport: { width: 360, height: 640 } });

/** How to end a game, the status, and who has the crown. */
const ENDINGS = {
  win: ["", "a1 a2 b1 b2 c1", "Winner: Player A", ["player-A"]],
  loss: ["best", "a1 a2 b1", "Winner: Player B", ["player-B"]],
  draw: ["", "a1 b2 a2 a3 c1 b1 b3 c2 c3", "Draw", []],
};

const shown = (page, selector, read) =>
  page
    .locator(`${selector}:visible`)
    .evaluateAll((all, read) => all.map((part) => part.closest(`[${read}]`).getAttribute(read)), read);

for (const [outcome, [level, moves, words, crowned]] of Object.entries(ENDINGS)) {
  for (const reducedMotion of ["no-preference", "reduce"]) {
    test(`a ${outcome} looks like itself, with motion set to ${reducedMotion}`, async ({ table, page }) => {
      await page.emulateMedia({ reducedMotion });
      if (level) await table.playAgainst(level);
      for (const cell of moves.split(" ")) {
        await expect(page.locator("#game")).toHaveAttribute("data-phase", "playing");
        await table.play(cell);
      }
      await expect(table.status).toHaveText(words);
      await expect(table.message).toBeHidden();
      await expect.poll(() => shown(page, ".emblem", "data-for")).toEqual([outcome]);
      await expect.poll(() => shown(page, ".crown", "id")).toEqual(crowned);
      await expect(table.grid).toBeInViewport({ ratio: 1 });
      await expect(table.button("Hint")).toBeHidden();
    });
  }
}

test("the line is drawn, the card cheers and the score ticks up, but the computer has no party", async ({
  table,
  page,
}) => {
  await page.evaluate(() => {
    window.played = new Set();
    addEventListener("animationstart", ({ animationName, target }) => window.played.add(target.id || animationName));
  });
  const played = () => page.evaluate(() => [...window.played]);
  await table.follow("b=best&moves=a1a2b1b2c3");
  await expect.poll(played).toEqual(expect.arrayContaining(["draw", "glow", "tick"]));
  expect(await played()).not.toContain("burst");
  await table.follow("moves=a1a2b1b2");
  await table.play("c1");
  await expect.poll(played).toEqual(expect.arrayContaining(["player-A", "burst"]));
});

test("Play again is the largest button, low on the screen, with Review beside it", async ({ table }) => {
  await expect(table.button("Play again")).toBeHidden();
  await table.play("a1 a2 b1 b2 c1");
  const [again, review] = [await table.button("Play again").boundingBox(), await table.button("Review").boundingBox()];
  expect(again.width).toBeGreaterThan(200);
  expect(again.y).toBeGreaterThan(480);
  expect(review.y).toBe(again.y);
});

for (const [hand, press] of HANDS) {
  test(`by ${hand}, Play again keeps the score and leads to the board`, async ({ table }) => {
    await table.play("a1 a2 b1 b2 c1");
    await press(table, table.button("Play again"));
    await table.expectMarks(0);
    await table.expectScore("1 0 0");
    await expect(table.cell("c1")).toBeFocused();
  });
}

test("the card of the player to move stands out", async ({ table, page }) => {
  const hasBorder = (cards) => cards.map((card) => getComputedStyle(card).borderColor !== "rgba(0, 0, 0, 0)");
  await table.follow("board=7x7x4&players=3&moves=a1");
  expect(await page.locator(".card:visible").evaluateAll(hasBorder)).toEqual([false, true, false]);
  await table.play("b1");
  expect(await page.locator(".card:visible").evaluateAll(hasBorder)).toEqual([false, false, true]);
});

test("a review has only its own controls, and one way out", async ({ table, page }) => {
  await table.follow("moves=b2b1a1c3a3a2c1");
  await table.button("Review").click();
  await expect(page.locator("#move-list .deciding")).toHaveText(/b1$/);
  await expect(page.locator("#solve-mistake")).toBeVisible();
  const buttons = page.locator("main button:visible:not([data-cell], [data-step], #by-ear *)");
  const actions = await buttons.evaluateAll((all) => all.map((button) => button.dataset.action ?? button.id));
  expect(actions).toEqual([
    "to-deciding-move",
    "step-back",
    "step-on",
    "open-options",
    "practise",
    "solve-mistake",
    "open-study",
    "close",
  ]);
  await table.button("Close").click();
  await expect(table.button("Play again")).toBeVisible();
});
