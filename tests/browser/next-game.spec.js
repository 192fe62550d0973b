import { expect, HANDS, test } from "./fixtures.js";

test.use({ viewport: { width: 360, height: 640 } });

/** Takes the first free cell until a game is won. The beginner sometimes wins too. */
async function winAGame(table) {
  for (;;) {
    await expect(table.page.locator("#game")).not.toHaveAttribute("data-phase", "waiting");
    const status = await table.status.getAttribute("data-status");
    if (status === "Winner: Player A") return;
    if (status.startsWith("Turn")) await table.page.locator(".legal").first().click();
    else await table.button("Play again").click();
  }
}

test("the computer begins as a beginner, and to beat it earns a star on that tile alone", async ({ table, page }) => {
  await table.playWith("Computer");
  await expect(table.level).toHaveValue("beginner");
  await winAGame(table);
  await table.button("Games").click();
  await expect(table.tile("Classic")).toHaveAccessibleName(/Stars: Beginner$/);
  await expect(page.locator("#games .earned")).toHaveCount(1);
});

for (const [hand, press] of HANDS) {
  test(`by ${hand}, two wins in a row lead to the next level`, async ({ table }) => {
    for (const isOffered of [false, true]) {
      await table.follow("b=easy&moves=a1a2b1b2");
      await table.play("c1");
      await expect(table.button("Next level: Medium")).toBeVisible({ visible: isOffered });
    }
    await press(table, table.button("Next level: Medium"));
    await expect(table.grid).toHaveAttribute("data-link", "board=3x3x3&b=medium");
    await expect(table.cell("c1")).toBeFocused();
  });

  test(`by ${hand}, one press lets the computer start, and another takes the start back`, async ({ table }) => {
    await table.playAgainst("best");
    await press(table, table.button("Who starts?"));
    await table.expectMarks(1);
    await press(table, table.button("Who starts?"));
    await expect(table.grid).toHaveAttribute("data-link", "board=3x3x3&b=best");
    await table.play("b2");
    await expect(table.button("Who starts?")).toBeHidden();
  });
}

test("a draw with the unbeatable level has the trophy, and leads to a bigger game", async ({ table, page }) => {
  await table.follow("b=best&moves=a1b2a2a3c1b1b3c2");
  await table.play("c3");
  await expect(page.locator(".emblem:visible")).toHaveAttribute("data-for", "win");
  await table.button("Play Gravity").click();
  await expect(table.grid).toHaveAttribute("data-link", "rules=gravity&board=7x6x4&b=medium");
});

test("today's puzzle heads Games with the streak, and Games has a dot until it is solved", async ({ table, page }) => {
  await page.clock.setFixedTime(new Date(2030, 0, 10, 12));
  const today = Date.UTC(2030, 0, 10) / 86_400_000;
  await page.evaluate((days) => (localStorage["tictactoe.puzzles.daily"] = days), `${today - 2}f ${today - 1}h`);
  await table.reload();
  const games = table.button("Games");
  const dot = () => games.evaluate((button) => getComputedStyle(button, "::after").content);
  await expect(games).toHaveAccessibleDescription("Today's puzzle is waiting");
  expect(await dot()).toBe('""');
  await games.click();
  const first = page.getByRole("dialog").getByRole("button").first();
  await expect(first).toHaveAccessibleName("Today's puzzle Streak: 2 days");
  await first.click();

  await expect(page.locator("#puzzle-heading")).toHaveText("Today's puzzle");
  while (await table.button("Hint").isVisible()) {
    await table.button("Hint").click();
    await table.button("Hint").click();
    await page.locator(".suggested").click();
    await expect(page.locator("#message")).toHaveText(/Solved|to win\.|last move|stop it/);
  }
  await table.button("Close").click();
  expect(await dot()).toBe("none");
  await games.click();
  await expect(first).toHaveAccessibleName("Today's puzzle Streak: 3 days Solved");
});
