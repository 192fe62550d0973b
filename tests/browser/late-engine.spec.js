import { expect, test } from "./fixtures.js";
import { ENGINE_FILES, EXTRAS } from "./host.js";

test.use({ expectedErrors: /404|ERR_FAILED|integrity/ });
// It would answer in the host's place.
test.beforeEach(({ context }) => context.addInitScript(() => delete Navigator.prototype.serviceWorker));

/** Opens the page, and returns its first request for the engine, unanswered. */
async function openBeforeEngine(table, address) {
  await table.page.clock.install();
  const held = new Promise((resolve) => table.page.route("**/pkg/*.wasm?*", resolve, { times: 1 }));
  await table.open(address);
  return held;
}

test("a move waits in view for the engine, longer than for a worker, and then comes", async ({
  unopenedTable: table,
  page,
  site,
}) => {
  const engine = await openBeforeEngine(table, `${site}#b=best`);
  await table.play("a1");
  await page.clock.runFor(20_000);
  await expect(table.message).toHaveText("The computer is thinking…");
  await engine.continue();
  await table.expectBoard("X...O....");
});

test("so does a hint, for the position that is then on the board", async ({ unopenedTable: table, site }) => {
  const engine = await openBeforeEngine(table, site);
  await table.button("Hint").click();
  await table.play("a1 b2 b1");
  await table.button("Hint").click();
  await expect(table.message).toHaveText("The coach is thinking…");
  await engine.continue();
  await expect(table.message).toContainText("Player A can win next turn.");
});

test("a download that stalls is given up, and can be tried again", async ({ unopenedTable: table, page, site }) => {
  await openBeforeEngine(table, `${site}#b=best&moves=a1`);
  await page.clock.runFor(31_000);
  await expect(table.message).toContainText("could not load");
  await table.button("Try again").click();
  await table.expectBoard("X...O....");
});

test("a download that failed while nobody waited is tried again unasked", async ({ unopenedTable: table, host }) => {
  host.edit = (name, stored) => (name === ENGINE_FILES[1] ? undefined : stored);
  await table.open(host.url);
  // The page's last step after a failure is to ask whether there has been a deploy.
  await expect.poll(() => host.sent.map(({ path }) => path)).toContain("service-worker.js");
  await table.play("b2");
  await table.restart.click();
  await expect(table.message).not.toContainText("could not load");
  host.edit = (name, stored) => stored;
  await table.playComputer();
});

for (const file of [...ENGINE_FILES, EXTRAS[0], EXTRAS.at(-1)]) {
  for (const [fault, content] of [
    ["missing", undefined],
    ["damaged", "<html>"],
  ]) {
    test(`with ${file} ${fault}, the page says so, friends play on, and a retry works`, async ({
      unopenedTable: table,
      host,
    }) => {
      host.headers = { "Cache-Control": "max-age=600" };
      host.edit = (path, stored) => (path === file ? content : stored);
      await table.open(`${host.url}#b=best&moves=a1`);
      await expect(table.message).toHaveText("The computer could not load. Check your connection.");
      await table.playWith("Friend");
      await table.play("b2 b1");
      await table.button("Hint").click();
      await expect(table.message).toHaveText("The coach could not load. Check your connection.");
      host.edit = (path, stored) => stored;
      await table.button("Try again").click();
      await expect(table.message).toContainText("Player A can win next turn.");
    });
  }
}
