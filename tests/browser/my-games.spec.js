import { expect, HANDS, Table, test } from "./fixtures.js";

const A_WINS = "a1 a2 b1 b2 c1";

const rows = (table) => table.page.locator("#listed li");
const openList = (table) => table.pressIn("Games", "My games");

/** Stores so many finished games, a minute apart. */
const fillArchive = (page, count) =>
  page.evaluate((count) => {
    for (let id = 1; id <= count; id++) {
      const game = `moves=a1a2b1b2c1&spent=0&opening=0&id=${id}&stamp=1&starter=A&date=${1700000000 + 60 * id}&over=1`;
      localStorage[`tictactoe.past.${id}`] = `version 7\ngame ${game}\nend dropped=0\n`;
    }
  }, count);

for (const [hand, use] of HANDS) {
  test(`by ${hand}, a game in the list is deleted, put back, continued or reviewed`, async ({ table, page }) => {
    await table.name("A", "<b>Mia</b>");
    await table.play(A_WINS);
    await table.restart.click();
    await table.play("b2");
    await table.pressTile("4x4");
    await table.button("Games").click();
    await use(table, table.button("My games"));
    await expect(rows(table)).toHaveText([/3×3.*<b>Mia<\/b> vs Player B.*Unfinished, 1 move.*20\d\d/s, /<\/b> won/]);
    await expect(rows(table).locator(".picture .mark")).toHaveCount(6);

    await use(table, table.button("Delete").first());
    await expect(rows(table).first().getByRole("button", { name: "Unfinished" })).toBeDisabled();
    await use(table, table.button("Put back"));
    await use(table, page.getByRole("button", { name: "Unfinished" }));
    await table.expectBoard("....X....");

    await openList(table);
    await use(table, page.getByRole("button", { name: "</b> won" }));
    await expect(page.locator("#verdict")).toContainText("lost at move");
  });
}

test("a long list grows as it is scrolled, or by its button", async ({ table, page }) => {
  await fillArchive(page, 30);
  await openList(table);
  await expect(rows(table)).toHaveCount(12);
  await table.button("Show more").press("Enter");
  await expect(rows(table).nth(12).getByRole("button").first()).toBeFocused();
  await rows(table).nth(23).scrollIntoViewIfNeeded();
  await expect(rows(table)).toHaveCount(30);
  await expect(table.button("Show more")).toBeHidden();
});

test("a run of wins shows in the record, and one tap plays the next level", async ({ table, page }) => {
  for (const moves of ["a1a2b1b2", "b1a2a1b2", "a1b2b1a2"]) {
    await table.follow(`b=easy&moves=${moves}`);
    await table.play("c1");
  }
  await openList(table);
  await expect(page.getByRole("row", { name: "Easy" }).getByRole("cell")).toHaveText(["3", "0", "0"]);
  await table.button("Play Medium").click();
  await expect(table.level).toHaveValue("medium");
  await table.expectMarks(0);
});

test("when the browser's storage is really full, the oldest game makes room", async ({ table, page }) => {
  await table.untilStored();
  await fillArchive(page, 3);
  await page.evaluate(() => {
    for (let size = 1 << 23, key = 0; size >= 1;) {
      try {
        localStorage[key++] = "x".repeat(size);
      } catch {
        size /= 2;
      }
    }
  });
  await table.play("b2 a1 c3 a3 a2");
  await expect(table.warning).toHaveText("Storage is full. Your oldest games made room.");
  await table.reload();
  await table.expectMarks(5);
  await openList(table);
  await expect(rows(table).last()).toHaveAttribute("data-id", "2");
});

test("a backup restores in another browser, once, and a bad file is refused by name", async ({
  table,
  browser,
  site,
}) => {
  await table.name("A", "Zoë");
  await table.prefer("radio", "Dark", (radio) => radio.check());
  await table.play(A_WINS);
  await openList(table);
  const [name, backup] = await table.saveFile("Save backup");
  expect(name).toMatch(/^tictactoe-backup-\d{4}-\d\d-\d\d\.txt$/);

  const other = new Table(await browser.newPage());
  await other.open(site);
  await openList(other);
  for (const [text, result, count] of [
    [backup.slice(0, -20), `"${name}" is damaged or cut short. Nothing was changed.`, 0],
    [backup, "The backup was read: 1 game added.", 1],
    [backup, "Nothing in that backup is new here.", 1],
  ]) {
    await other.chooseFile("Restore backup", name, text);
    await expect(other.page.locator("#backup-result")).toHaveText(result);
    await expect(rows(other)).toHaveCount(count);
  }
  await other.reload();
  await expect(other.status).toHaveText("Winner: Zoë");
  await other.expectScore("1 0 0");
  await expect(other.page.locator("html")).toHaveCSS("color-scheme", "dark");
  await other.page.close();
});
