import { expect, test } from "../browser/fixtures.js";
import { DIST, startHost } from "../browser/host.js";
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

test("in the frame of docs/embedding.md the game plays, closes its dialogs and keeps its save", async ({
  page,
  site,
}) => {
  const other = await startHost(DIST, "/");
  other.edit = () => `<link rel="icon" href="data:," />${example("html", 2).replace(/src=".*?"/, `src="${site}"`)}`;
  try {
    await page.goto(other.url);
    const game = page.frameLocator("iframe");
    await game.getByRole("button", { name: "Settings" }).click();
    await game.getByRole("button", { name: "Done" }).click();
    await expect(game.getByRole("dialog")).toBeHidden();
    await game.getByRole("radio", { name: "Computer" }).check();
    await game.getByRole("button", { name: "b2, empty" }).click();
    await expect(game.getByRole("button", { name: /, O$/ })).toBeVisible();
    await page.reload();
    await expect(game.getByRole("button", { name: "b2, X" })).toBeVisible();
  } finally {
    other.stop();
  }
});

test("the worker in docs/embedding.md answers a message that is posted at once", async ({ page, host }) => {
  const own = { "index.html": '<link rel="icon" href="data:," />', "think.js": example("js", 2) };
  host.edit = (path, stored) => own[path] ?? stored;
  await page.goto(host.url);
  const cell = await page.evaluate(() => {
    const worker = new Worker("think.js", { type: "module" });
    worker.postMessage({ board: "15x15x5", moves: "a1a2b1b2c1c2d1d2" });
    return new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(data)));
  });
  expect(cell).toBe(4);
});
