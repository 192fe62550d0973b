import { SCRIPT, elementOn, openElements, publish } from "./element.js";
import { expect, test } from "./fixtures.js";
import { DIST, startHost } from "./host.js";
import { busyWorkers, watchWorkers } from "./workers.js";

test("the computer answers, and each Undo goes back to the person's turn", async ({ page, host }) => {
  const [game] = await openElements(page, host, "b=best undos=1");
  await game.play("a1");
  await expect(game.cell("b2")).toHaveAccessibleName("b2, O");
  await game.play("a2");
  await expect(game.cell("a3")).toHaveAccessibleName("a3, O");
  await game.undo.click();
  expect(await game.element.evaluate((it) => it.game.options())).toMatchObject({ moves: "a1b2", undos: 0 });
  await expect(game.undo).toBeDisabled();
  await game.restart.click();
  await game.play("c3");
  await expect(game.undo).toBeEnabled();
});

test("the computer starts, has no move of its own undone, and plays itself to a draw", async ({ page, host }) => {
  const [starting, both] = await openElements(page, host, "a=easy", "a=best b=BEST");
  await starting.expectMarks(1);
  await expect(starting.undo).toBeDisabled();
  await expect(both.status).toHaveText("Draw");
  await expect.poll(() => page.workers().length).toBe(1);
});

test("clicks wait for the computer, and whatever changes the game stops its search", async ({ page, host }) => {
  await watchWorkers(page, true);
  const [game] = await openElements(page, host, "b=best");
  for (const change of [
    () => game.undo.click(),
    () => game.restart.click(),
    () => game.set("board", "4x4"),
    () => game.element.evaluate((it) => (window.removed = document.querySelector("main").removeChild(it)).id),
  ]) {
    await game.play("a1 b1");
    await game.expectMarks(1);
    await expect.poll(() => busyWorkers(page)).toBe(1);
    await change();
    expect(await busyWorkers(page)).toBe(0);
  }
  await page.evaluate(() => ((window.withhold = false), document.body.append(window.removed)));
  await game.expectMarks(2);
});

test("ai_move plays nothing into a game that has changed, and waits for a new element", async ({ page, host }) => {
  const [game] = await openElements(page, host, "");
  const seen = await game.element.evaluate(async (it) => {
    const stale = it.ai_move();
    it.play(0);
    const [first, second] = await Promise.all([it.ai_move(), it.ai_move()]);
    const fresh = document.createElement("tic-tac-toe");
    fresh.setAttribute("moves", "a1");
    return [await stale, first, second, it.game.moves(), await fresh.ai_move()];
  });
  expect(seen).toEqual([undefined, 4, undefined, "a1b2", 4]);
});

test("the computer answers from another origin, and under the policies in the docs", async ({ page, host }) => {
  const blog = await startHost(DIST, "/");
  try {
    host.headers["Access-Control-Allow-Origin"] = "*";
    for (const [pkg, more] of [
      [`${blog.url}pkg/`, ""],
      [`${host.url}pkg/`, "blob:"],
    ]) {
      const rules = `script-src ${pkg} 'wasm-unsafe-eval'; connect-src ${pkg}; worker-src ${pkg} ${more}`;
      blog.headers["Content-Security-Policy"] = `default-src 'none'; img-src data:; ${rules}`;
      publish(blog, `<script type="module" src="${pkg}element.js"></script><tic-tac-toe b="best"></tic-tac-toe>`);
      await page.goto(blog.url);
      await elementOn(page).play("a1");
      await expect(elementOn(page).cell("b2")).toHaveAccessibleName("b2, O");
    }
  } finally {
    blog.stop();
  }
});

test.describe("with a file missing", () => {
  test.use({ expectedErrors: /404/ });

  const serveWithout = (host, missing) => {
    publish(host, `${SCRIPT}<tic-tac-toe b="best"></tic-tac-toe>`);
    const published = host.edit;
    host.edit = (path, stored) => path !== missing && published(path, stored);
  };

  test("the element names it", async ({ page, host }) => {
    serveWithout(host, "pkg/tictactoe_bg.wasm");
    await page.goto(host.url);
    await expect(elementOn(page).status).toHaveText(`The game could not download ${host.url}pkg/tictactoe_bg.wasm`);
  });

  test("a computer that could not start says so, and tries again", async ({ page, host }) => {
    serveWithout(host, "pkg/worker.js");
    await page.goto(host.url);
    const game = elementOn(page);
    await game.play("a1");
    await expect(game.status).toHaveText("The computer could not start");
    serveWithout(host, "");
    await game.expectMarks(2);
    await expect(game.status).toHaveText("Turn: Player A");
  });
});
