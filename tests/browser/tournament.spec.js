// Renju, swap openings and clocks. tests/app has their logic.
import { setTimeout as pause } from "node:timers/promises";
import { expect, inviteLive, NEEDS_BROKER, takeTurns, test } from "./friends-apart.js";

// The browser reports each try at a broker that is down.
test.use({ expectedErrors: /^WebSocket connection to/ });

const clocks = (table) => table.page.locator(".clock:visible");

const setHidden = (page, isHidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  }, isHidden);

test("a forbidden point is marked, and a tap on it names the foul and lights its lines", async ({ table, page }) => {
  await table.pressTile("Five in a row", "Renju");
  await table.play("f8 a1 g8 a15 h6 o1 h7");
  await table.expectCells(".forbidden", "");
  await table.play("o15");
  await table.expectCells(".forbidden", "h8");
  await expect(table.cell("h8")).toHaveAttribute("aria-description", "forbidden");
  await table.play("h8");
  await expect(table.message).toHaveText("Forbidden: two open threes at once.");
  await table.expectCells(".lit", "h6 h7 f8 g8 h8");
  await table.expectMarks(8);

  await table.button("How to play").click();
  await expect(page.locator("#help figure")).toHaveText(["Two open threes", "Two fours", "A line of over five"]);
  await expect(page.locator("#help figure .fouls[d^='M75 75']")).toHaveCount(3);
});

test("in Swap2 the stones keep their colours when the players change theirs", async ({ table, page }) => {
  await table.pressTile("Five in a row", "Swap2");
  await table.name("B", "Bo");
  await table.play("h8 h7 j9");
  await expect(page.locator(".card .undecided:visible")).toHaveCount(2);
  await table.button("Add two stones").click();
  await table.play("g7 g9");
  await expect(table.button("Add two stones")).toBeHidden();
  await table.button("Play White").click();
  await expect(page.locator("[data-cell]:focus")).toHaveCount(1);
  await table.play("a1");
  await expect(table.status).toHaveText("Turn: Bo");
  await expect(page.locator("#player-B .badge")).toHaveAttribute("aria-label", "Black");
  await table.expectCells(":has(.mark[data-piece=black])", "h8 g9 j9");
  await table.expectCells(":has(.mark[data-piece=white])", "a1 g7 h7");
});

test("the computer proposes three stones, and plays on after the choice", async ({ table }) => {
  await table.follow("rules=renju&opening=swap2&a=easy");
  await table.button("Play Black").click();
  await table.expectMarks(4);
  await expect(table.status).toHaveText("Turn: Black");
});

test("a clock counts down in silence, pauses in a hidden tab, is read by a key and runs out", async ({
  table,
  page,
}) => {
  await expect(clocks(table)).toHaveCount(0);
  await table.freezeTime();
  await table.choose([], { Clock: "1 + 1" });
  await table.play("b2");
  const spoken = await table.spoken.allTextContents();
  await page.clock.runFor(20_000);
  await expect(clocks(table).last()).toHaveText("0:40");
  expect(spoken).toEqual(expect.arrayContaining(await table.spoken.allTextContents()));

  await setHidden(page, true);
  await page.clock.runFor(300_000);
  await setHidden(page, false);
  await table.pressOnBoard("t");
  await expect(page.locator("#last-said")).toContainText("Player B: 0 min 40 s.");
  await page.clock.runFor(30_000);
  await expect(page.locator(".clock.low")).toHaveText("0:10");
  await page.clock.runFor(10_000);
  await expect(table.status).toHaveText("Winner: Player A");
  await expect(table.message).toContainText("Player B ran out of time.");
});

test("a clock takes any minutes and increment, and refuses what is out of range", async ({ table, page }) => {
  await table.pressTile("Custom");
  await page.getByRole("combobox", { name: "Clock" }).selectOption({ label: "3 + 2" });
  await page.getByLabel("Minutes each").fill("999");
  await table.button("Done").click();
  await expect(page.locator("#minutes:invalid")).toBeVisible();
  await page.getByLabel("Minutes each").fill("2.5");
  await page.getByLabel("Seconds added").fill("0");
  await table.button("Done").click();
  await table.reload();
  await expect(clocks(table)).toHaveText(["2:30", "2:30"]);
});

test("two at one device agree a draw, and one resigns the next game", async ({ table }) => {
  await table.follow("board=15x15&moves=h8");
  await table.button("Offer a draw").click();
  await table.button("Yes").click();
  await table.button("Play again").click();
  await table.button("Resign").click();
  await table.button("Yes").click();
  await table.expectScore("0 1 1");
});

test(
  "a live Swap2 game with clocks ends with one record, through a reload, a 2 s delay and a broker's restart",
  NEEDS_BROKER,
  async ({ device, broker, liveHost }) => {
    test.slow();
    let delay = 0;
    const farAwayWithWrongDate = async (page) => {
      await page.addInitScript(() => {
        const now = Date.now;
        Date.now = () => now() - 3 * 3600_000;
      });
      await page.routeWebSocket(/./, (socket) => {
        const server = socket.connectToServer();
        for (const [from, to] of [
          [socket, server],
          [server, socket],
        ]) {
          let queue = Promise.resolve();
          from.onMessage((message) => (queue = Promise.all([queue, pause(delay)]).then(() => to.send(message))));
        }
      });
    };
    const a = await device(`${liveHost.url}#rules=exact&opening=swap2&clock=300&increment=3`);
    const b = await device(await inviteLive(a), farAwayWithWrongDate);
    await expect(a.page.getByRole("dialog")).toHaveCount(0);
    await a.play("a1 h8 b1");
    await b.button("Add two stones").waitFor();
    delay = 2000;
    await b.button("Add two stones").click();
    await b.play("h9 c1");
    await a.button("Play White").click();
    await takeTurns([a, b], "o15 d1");
    await a.expectMarks(7);
    delay = 0;

    await b.reload();
    await broker.stop();
    await expect(a.message).toContainText("No connection");
    await a.play("o13");
    await broker.start();
    await b.expectMarks(8);
    await b.play("e1");

    const files = [];
    for (const table of [a, b]) {
      await expect(table.status).toHaveAttribute("data-status", "Winner: Player B");
      await table.openMyGames();
      const [, sgf] = await table.saveFile("Save as SGF");
      // Each file has its own device's date.
      files.push(sgf.replace(/DT\[.*?\]/, ""));
    }
    expect(files[0]).toBe(files[1]);
    expect(files[0]).toMatch(/TM\[300\].*B\[ea\]BL\[\d/s);
    expect(await clocks(a).allTextContents()).toEqual(await clocks(b).allTextContents());
  },
);
