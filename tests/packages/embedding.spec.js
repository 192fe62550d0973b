import { expect, test } from "../browser/fixtures.js";
import { example } from "./docs.js";

test("the page in docs/embedding.md plays", async ({ page, host }) => {
  host.edit = (path, stored) => (path === "index.html" ? example("html") : path.startsWith("pkg/") && stored);
  await page.goto(host.url);
  const [status, cells] = [page.getByRole("status"), page.locator("#board button")];
  const marks = cells.filter({ hasText: /X|O/ });
  await cells.nth(4).click();
  await expect(cells.nth(4)).toHaveText("X");
  await expect(marks).toHaveCount(2);
  await page.getByRole("button", { name: "Undo" }).click();
  await expect(marks).toHaveCount(0);
  while ((await status.textContent()).startsWith("Turn")) await page.locator("#board :enabled").first().click();
  await expect(status).toHaveText(/^(Winner: Player [AB]|Draw)$/);
  await page.getByRole("button", { name: "Undo" }).click();
  await expect(status).toHaveText("Turn: Player A");
  await page.getByRole("button", { name: "Restart" }).click();
  await expect(marks).toHaveCount(0);
});
