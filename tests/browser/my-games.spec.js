import { backupOf } from "./backups.js";
import { expect, HANDS, Table, test } from "./fixtures.js";

const A_WINS = "a1 a2 b1 b2 c1";

const rows = (table) => table.page.locator("#listed li");

for (const [hand, use] of HANDS) {
  test(`by ${hand}, a game in the list is deleted, put back, continued or reviewed`, async ({ table, page }) => {
    await table.name("A", "<b>Mia</b>");
    await table.play(A_WINS);
    await table.restart.click();
    await table.play("b2");
    await table.pressTile("Big boards", "Two players");
    await table.button("Games").click();
    await use(table, table.button("My games"));
    await expect(rows(table)).toHaveText([/3×3.*<b>Mia<\/b> vs Player B.*Unfinished, 1 move.*20\d\d/s, /<\/b> won/]);
    await expect(rows(table).locator(".picture .mark")).toHaveCount(6);

    await use(table, table.button("Delete").first());
    await expect(rows(table).first().getByRole("button", { name: "Unfinished" })).toBeDisabled();
    await use(table, table.button("Put back"));
    await use(table, page.getByRole("button", { name: "Unfinished" }));
    await table.expectBoard("....X....");

    await table.openMyGames();
    await use(table, page.getByRole("button", { name: "</b> won" }));
    await expect(page.locator("#verdict")).toContainText("lost at move");
  });
}

test("a long list grows as it is scrolled, or by its button", async ({ table }) => {
  await table.openMyGames();
  await table.chooseFile("Restore backup", "backup.json", backupOf(30));
  await expect(rows(table)).toHaveCount(12);
  await table.button("Show more").press("Enter");
  await expect(rows(table).nth(12).getByRole("button").first()).toBeFocused();
  await rows(table).nth(23).scrollIntoViewIfNeeded();
  await expect(rows(table)).toHaveCount(30);
  await expect(table.button("Show more")).toBeHidden();
});

test("a run of wins shows in the record", async ({ table, page }) => {
  for (const moves of ["a1a2b1b2", "b1a2a1b2", "a1b2b1a2"]) {
    await table.follow(`b=easy&moves=${moves}`);
    await table.play("c1");
  }
  await table.openMyGames();
  await expect(page.getByRole("row", { name: "Easy" }).getByRole("cell")).toHaveText(["3", "0", "0"]);
});

test("a long restore shows its progress, and has no limit of 1,000 games", async ({ table, page }) => {
  await table.openMyGames();
  await page.locator("#restoring").evaluate((bar) => {
    window.shares = new Set();
    new MutationObserver(() => bar.checkVisibility() && window.shares.add(bar.position)).observe(bar, {
      attributes: true,
    });
  });
  await table.chooseFile("Restore backup", "backup.json", backupOf(1200));
  await expect(page.locator("#backup-result")).toHaveText(/1,?200 games added/, { timeout: 30_000 });
  await expect(page.locator("#restoring")).toBeHidden();
  const shares = await page.evaluate(() => [...window.shares]);
  expect(shares.length).toBeGreaterThan(2);
  expect(shares).toEqual(shares.toSorted());
  await table.expectScore("1200 0 0");
});

test("a backup restores in another browser, once, and a bad file is refused by name", async ({
  table,
  browser,
  site,
}) => {
  await table.name("A", "Zoë");
  await table.prefer("radio", "Dark", (radio) => radio.check());
  await table.play(A_WINS);
  await table.openMyGames();
  const [name, backup] = await table.saveFile("Save backup");
  expect(name).toMatch(/^tictactoe-backup-\d{4}-\d\d-\d\d\.json$/);

  const other = new Table(await browser.newPage());
  await other.open(site);
  await other.openMyGames();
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
