import { expect, test } from "./fixtures.js";

const boards = (page) => page.locator("#levels button");

test("a teacher reaches the tree from Help, and the counters are those of the whole game", async ({ table, page }) => {
  await table.pressIn("How to play", "How the computer thinks");
  await expect(boards(page)).toHaveCount(10);
  await expect(page.locator("#counters td").first()).toHaveText("549,946");
  await expect(page.locator("#census")).toHaveText(/255,168.*5,478.*765/);
  await page.getByRole("switch", { name: "Fold mirror images" }).check();
  await expect(boards(page)).toHaveCount(4);
  await page.goBack();
  await expect(page.locator("#tree")).toBeHidden();
});

test("a review leads to the tree of its position", async ({ table, page }) => {
  await table.follow("moves=b2b1a1c3a3a2c1");
  await table.button("Review").click();
  await page.locator("#review [data-step='4']").click();
  await table.pressIn("Review options", "How the computer thinks");
  await expect(boards(page)).toHaveCount(6);
});

test("the tree works by keyboard and by ear", async ({ table, page }) => {
  await table.follow("view=tree&moves=b2");
  await table.tabTo(boards(page).first());
  await table.press("ArrowDown ArrowRight");
  await expect(page.locator(":focus")).toHaveAccessibleName("After b1. X to move. Value: +1.");
  await table.press("Enter");
  await expect(boards(page)).toHaveCount(16);
  await table.button("Example").click();
  await table.press("ArrowRight ArrowRight");
  await expect(table.spoken.last()).toHaveText("X tries c2, and now O is to move.");
});

test("Play takes the steps by itself, and Pause stops it", async ({ table, page }) => {
  await table.follow("view=tree&moves=a1b1c1b2b3a2");
  await table.freezeTime();
  await page.locator("[data-walk=play]").click();
  await page.clock.runFor(2600);
  await expect(table.message).toHaveText("X tries c2, and now O is to move.");
  await table.button("Pause").click();
  await page.clock.runFor(9000);
  await expect(table.message).toHaveText("X tries c2, and now O is to move.");
});
