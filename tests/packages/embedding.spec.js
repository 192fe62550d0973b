import { expect, test } from "../browser/fixtures.js";
import { DIST, startHost } from "../browser/host.js";
import { example } from "./docs.js";

test("in the frame of docs/embedding.md the game plays, closes its dialogs and keeps its save", async ({
  page,
  site,
}) => {
  const other = await startHost(DIST, "/");
  other.edit = () =>
    `<link rel="icon" href="data:," />${example("docs/embedding.md", "html", 3).replace(/src=".*?"/, `src="${site}"`)}`;
  try {
    await page.goto(other.url);
    const game = page.frameLocator("iframe");
    await game.getByRole("button", { name: "Settings" }).click();
    await game.getByRole("button", { name: "Done" }).click();
    await expect(game.getByRole("dialog")).toBeHidden();
    await game.getByRole("switch", { name: "Computer" }).check();
    await game.getByRole("button", { name: "b2, empty" }).click();
    await expect(game.getByRole("button", { name: /, O$/ })).toBeVisible();
    await page.reload();
    await expect(game.getByRole("button", { name: "b2, X" })).toBeVisible();
  } finally {
    other.stop();
  }
});
