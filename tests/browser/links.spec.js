import { expect, test } from "./fixtures.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

async function paste(table, text) {
  await table.button("Settings").click();
  await table.page.getByRole("textbox", { name: "Paste" }).fill(text);
  await table.button("Open").click();
}

test("a link opens on arrival and leaves the address bar, so a reload keeps later moves", async ({
  unopenedTable: table,
  page,
  site,
}) => {
  await table.open(`${site}?from=school#board=4x4x3&players=3&first=B&undos=2&moves=A1%20b2`);
  await expect(page).toHaveURL(`${site}?from=school`);
  await table.play("d4");
  await table.reload();
  await table.expectBoard("O....t.........X");
});

test("Copy link holds the whole game, and a reply can be sent back in one press", async ({ table, page, site }) => {
  await table.choose(["Party", "3 players"], { "Undos in a game": "2" });
  await table.play("e4");
  await table.pressInSettings("Copy link");
  await expect(page.getByRole("textbox", { name: "Link copied" })).toBeVisible();
  const sent = await clipboard(page);
  expect(sent).toBe(`${site}#board=9x7x4&players=3&undos=2&moves=e4`);

  await page.goto(sent);
  await table.play("d4");
  await table.button("Copy link").click();
  await expect(table.message).toContainText("Link copied");
  expect(await clipboard(page)).toBe(`${sent}d4`);
});

for (const [why, spoil] of [
  ["missing", () => delete Navigator.prototype.clipboard],
  ["refused", () => void (navigator.clipboard.writeText = () => Promise.reject(new Error("Denied")))],
]) {
  test(`with the clipboard ${why}, the link is shown to be copied by hand`, async ({ table, page, site }) => {
    await page.evaluate(spoil);
    await table.follow("moves=b2");
    await table.play("a1");
    await table.button("Copy link").click();
    const field = page.getByRole("textbox", { name: "did not copy" });
    await expect(field).toBeFocused();
    await expect(field).toHaveValue(`${site}#board=3x3x3&moves=b2a1`);
    await page.getByRole("radio", { name: "Gomoku" }).check();
    await expect(field).toBeHidden();
  });
}

test("the player can return to the linked position", async ({ table }) => {
  await table.follow("undos=0&moves=a1a2b1b2");
  await table.play("c3");
  await table.reload();
  await table.button("Back to linked position").click();
  await table.expectBoard("XX.OO....");
  await table.restart.click();
  await table.pressInSettings("Back to linked position");
  await table.expectBoard("XX.OO....");
});

test("a finished game from a link scores nothing", async ({ table }) => {
  await table.follow("moves=a1a2b1b2c1");
  await table.undo.click();
  await table.redo.click();
  await expect(table.status).toHaveText("Winner: Player A");
  await table.expectScore("0 0 0");
  await expect(table.message).toContainText("scores nothing");
});

for (const [link, fault] of [
  ["board=5x5&moves=a1a2a3b1b2b3c9", "move 7, c9, is off this 5x5 board"],
  ["board=<img src=x>", '"<img src=x>" is not a board'],
  [`moves=${"a1".repeat(9000)}`, "too long"],
]) {
  test(`a bad link says ${fault}, and play goes on`, async ({ table, page }) => {
    await table.play("b2");
    await table.follow(link);
    await expect(table.message).toContainText(fault);
    await expect(page.locator("img")).toHaveCount(0);
    await table.play("a1");
    await table.expectBoard("O...X....");
  });
}

test("a move list or a link can be pasted", async ({ table, site }) => {
  await paste(table, "B2, a1\nc3");
  await table.expectBoard("O...X...X");
  await paste(table, `${site}#board=4x3&moves=d3`);
  await table.expectBoard("...........X");
});

test("a bad paste stays in its box with the fault, and Enter opens it once mended", async ({ table, page }) => {
  await paste(table, "b2 <b>");
  const box = page.getByRole("textbox", { name: "Paste" });
  await expect(box).toHaveAccessibleDescription(/move 2, "<b>", is not a cell/);
  await expect(box).toHaveValue("b2 <b>");
  await box.fill("b2 a1");
  await box.press("Enter");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await table.expectBoard("O...X....");
});
