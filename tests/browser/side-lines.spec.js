import { expect, HANDS, test } from "./fixtures.js";

for (const [hand, use] of HANDS) {
  test(`by ${hand}, a side line is tried, answered and left`, async ({ table, page }) => {
    await table.follow("moves=b2b1a1c3a3a2c1");
    await table.button("Review").click();
    await table.expectMarks(2);
    await table.cell("a2").press("Enter");
    await expect(page.locator("#comment")).toContainText(/^Proved: Player A wins with perfect play. Best line: c2, /);
    await expect(table.button("Look deeper")).toBeDisabled();
    await use(table, table.button("Next move"));
    await table.expectBoard(".O.XXO...");
    await expect(page.locator("#move-list b")).toHaveText(["a2", "c2"]);
    await use(table, table.button("Back to game"));
    await table.expectBoard(".O..X....");
    await expect(page.locator("#review")).toBeFocused();
    await expect(page.locator("#move-list button")).toHaveCount(7);
  });
}

test("Escape leaves the side line before it closes the review", async ({ table }) => {
  await table.follow("moves=b2b1a1c3a3a2c1");
  await table.button("Review").click();
  await table.expectMarks(2);
  await table.play("a2");
  for (const marks of [2, 7]) {
    await table.press("Escape");
    await table.expectMarks(marks);
  }
});

test("a deeper look outlasts a usual search's patience, and stops at once", async ({ table, page }) => {
  await table.follow("board=15x15&moves=h8&resigned=B");
  await table.button("Review").click();
  await table.button(/^Move 1, /).click();
  await table.play("h9");
  await table.button("Look deeper").click();
  await expect(page.locator("#comment")).toContainText(/Looking deeper: [4-9] s…/, { timeout: 30_000 });
  await table.button("Stop").click();
  await expect(page.locator("#comment")).toContainText(/Looked for \d+ s\./);
  await expect(page.locator("#comment")).not.toContainText(/proved/i);
});

test("move numbers show on the marks, and are remembered", async ({ table, page }) => {
  await table.follow("moves=a1a2b1b2c1");
  await table.button("Review").click();
  await table.button("Review options").click();
  await page.getByRole("switch", { name: "Move numbers" }).check();
  await page.goBack();
  await table.button("Close").click();
  await table.reload();
  await expect(page.locator(".tag")).toHaveCount(0);
  await table.button("Review").click();
  await table.button(/^Move 5, /).click();
  await expect(page.locator(".tag")).toHaveText(["1", "3", "5", "2", "4"]);
});
