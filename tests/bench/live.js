// Live play through Mosquitto on loopback: from a tap to the other screen, and many games at once.
import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { startBroker, startLiveHost } from "../browser/broker.js";
import { browser, close } from "./chromium.js";
import { ms, report, spreadOf } from "./harness.js";

const [LAB] = process.argv.slice(2);
// A game of Vanishing ends after 100 moves.
const [TAPS, GAMES, TARGET_MS] = [96, 500, 100];

/** Each link's cell for a turn. Nobody makes a line. */
const GAMES_TIMED = {
  // The marks vanish, so these can go round and round.
  "rules=vanish": (turn) => "a1 b1 c1 b2 a2 a3 b3 c3".split(" ")[turn % 8],
  // Row by row, with neighbours swapped in every other pair of rows.
  "board=15x15x8": (turn) => {
    const row = Math.floor(turn / 14);
    return "abcdefghijklmn"[(turn % 14) ^ ((row >> 1) & 1)] + (row + 1);
  },
};

/** Runs in the page. Both pages read one clock. */
function watch() {
  const now = () => performance.timeOrigin + performance.now();
  window.seen = { tapped: [], placed: [], drawn: [] };
  addEventListener("click", ({ timeStamp }) => window.seen.tapped.push(performance.timeOrigin + timeStamp), true);
  let last = null;
  new MutationObserver(() => {
    const cell = document.querySelector("#board .last");
    if (cell === last) return;
    last = cell;
    window.seen.placed.push(now());
    requestAnimationFrame(() => setTimeout(() => window.seen.drawn.push(now())));
  }).observe(document.querySelector("#board"), { subtree: true, childList: true });
}

/** @param {string} address @returns {Promise<import("@playwright/test").Page>} */
async function open(address) {
  const page = await browser.newPage({ viewport: { width: 360, height: 640 } });
  await page.goto(address);
  await page.locator("#board[aria-busy=false]").waitFor();
  await page.evaluate(() => navigator.serviceWorker.ready);
  return page;
}

/** @param {string} address @param {(turn: number) => string} cellAt @returns {Promise<Record<string, number[]>>} */
async function timeTaps(address, cellAt) {
  const inviter = await open(address);
  await inviter.locator("#open-invite").click();
  await inviter.locator("#play-live").click();
  const pages = [inviter, await open(await inviter.getByRole("textbox", { name: "Invitation link" }).inputValue())];
  for (const page of pages) await page.evaluate(watch);
  const turns = [...Array(TAPS).keys()];
  for (const turn of turns) {
    await pages[turn % 2].locator(`[data-cell=${cellAt(turn)}]`).click();
    // Any sooner, the next question to a browser would be timed too.
    await new Promise((resolve) => setTimeout(resolve, 300));
  }
  const seen = await Promise.all(pages.map((page) => page.evaluate(() => window.seen)));
  for (const page of pages) await page.close();
  if (seen.some(({ drawn }) => drawn.length !== TAPS)) throw new Error("A screen did not draw each move once");
  const until = (stage, side) =>
    turns.map((turn) => seen[(turn + side) % 2][stage][turn] - seen[turn % 2].tapped[turn >> 1]);
  return { ownDrawn: until("drawn", 0), placed: until("placed", 1), drawn: until("drawn", 1) };
}

/** @param {number[]} times @returns {string} */
const spread = (times) => spreadOf(times).map(ms).join(", ");

const broker = await startBroker();
const host = await startLiveHost(broker);
try {
  for (const [link, cellAt] of Object.entries(GAMES_TIMED)) {
    const { ownDrawn, placed, drawn } = await timeTaps(`${host.url}#${link}`, cellAt);
    console.log(`${TAPS} taps in ${link}: median, 95th percentile, slowest`);
    report("until the mark is in the other page", spread(placed), true);
    report("until the other screen has drawn it", spread(drawn), spreadOf(drawn)[1] < TARGET_MS);
    report("until the tapped screen has drawn it", spread(ownDrawn), true);
  }
  await close();

  const { stdout } = await promisify(execFile)(LAB, ["live-load", String(broker.port), String(GAMES)]);
  const { connections, made, delays } = JSON.parse(stdout);
  report(`moves that arrived, in ${GAMES} games at once`, `${delays.length} of ${made}`, delays.length === made);
  report("connections made", String(connections), true);
  report("their delay: median, 95th percentile, slowest", spread(delays), true);
} finally {
  host.stop();
  await broker.remove();
}
