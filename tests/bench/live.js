// Live play through Mosquitto on loopback: from a tap to the other screen, and many games at once.
import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { startBroker, startLiveHost } from "../browser/broker.js";
import { browser, close } from "./chromium.js";
import { ms, report } from "./harness.js";

const [LAB] = process.argv.slice(2);
const [TAPS, GAMES, TARGET_MS] = [200, 500, 50];

/** @param {number[]} times @param {number} share @returns {number} */
const percentile = (times, share) => times.toSorted((a, b) => a - b)[Math.ceil(times.length * share) - 1];

/** Runs in the page. Both pages read one clock, and a mark counts once the frame with it has been drawn. */
function watch() {
  const now = () => performance.timeOrigin + performance.now();
  window.seen = { tapped: {}, drawn: {} };
  const noteTap = ({ target, timeStamp }) =>
    (window.seen.tapped[target.dataset.cell] = performance.timeOrigin + timeStamp);
  addEventListener("click", noteTap, true);
  new MutationObserver((changes) => {
    for (const { target } of changes) {
      const cell = target.dataset?.cell;
      if (!cell || !target.querySelector(".mark")) continue;
      requestAnimationFrame(() => setTimeout(() => (window.seen.drawn[cell] ??= now())));
    }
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

/** @param {string} site @returns {Promise<number[]>} */
async function timeTaps(site) {
  const inviter = await open(`${site}#board=15x15x8`);
  await inviter.locator("#open-invite").click();
  await inviter.locator("#play-live").click();
  const pages = [inviter, await open(await inviter.getByRole("textbox", { name: "Invitation link" }).inputValue())];
  for (const page of pages) await page.evaluate(watch);
  // Row by row, with neighbours swapped in every other pair of rows, nobody makes a line.
  const cells = Array.from({ length: TAPS }, (_, turn) => {
    const row = Math.floor(turn / 14);
    return "abcdefghijklmn"[(turn % 14) ^ ((row >> 1) & 1)] + (row + 1);
  });
  for (const [turn, cell] of cells.entries()) {
    await pages[turn % 2].locator(`[data-cell=${cell}]`).click();
    // Any sooner, the next question to a browser would be timed too.
    await new Promise((resolve) => setTimeout(resolve, 300));
  }
  const seen = await Promise.all(pages.map((page) => page.evaluate(() => window.seen)));
  return cells.map((cell, turn) => (seen[(turn + 1) % 2].drawn[cell] ?? Infinity) - seen[turn % 2].tapped[cell]);
}

const broker = await startBroker();
const host = await startLiveHost(broker);
try {
  const taps = await timeTaps(host.url).finally(close);
  report(`from a tap to the other screen, the median of ${TAPS}`, ms(percentile(taps, 0.5)), true);
  report("the 95th percentile", ms(percentile(taps, 0.95)), percentile(taps, 0.95) < TARGET_MS);
  report("the slowest", ms(percentile(taps, 1)), Number.isFinite(percentile(taps, 1)));

  const { stdout } = await promisify(execFile)(LAB, ["crowd", String(broker.port), String(GAMES)]);
  const { connections, made, delays } = JSON.parse(stdout);
  report(`moves that arrived, in ${GAMES} games at once`, `${delays.length} of ${made}`, delays.length === made);
  report("connections made", String(connections), true);
  report(
    "their delay: median, 95th percentile, slowest",
    [0.5, 0.95, 1].map((share) => ms(percentile(delays, share))).join(", "),
    true,
  );
} finally {
  host.stop();
  await broker.remove();
}
