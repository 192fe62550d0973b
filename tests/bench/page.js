// The page in Chromium, while the computer thinks.
/* global wasm_bindgen */
import { browser, close, open, page } from "./chromium.js";
import { mb, median, ms, report, spreadOf } from "./harness.js";

const THINKING_MS = 1000;
/** One frame at 60 Hz, within which a screen can show no difference. */
const CLICK_MS = 1000 / 60;
/** The target for 95% of the clicks in a long game. */
const MOST_CLICKS_MS = 8;
/** About the quickest that a person clicks on a page that has just appeared. */
const REACTION_MS = 300;
const SEARCHES = 10;
const IDLE_LOAD = 0.25;
const LONG_SEARCH = "board=20x20x5&b=best&moves=j10k11";

const system = await browser.newBrowserCDPSession();

/**
 * Clicks, and times the click with its layout and the wait for Player A's turn, inside the page.
 * @param {string} selector
 * @returns {Promise<{ click: number, reply: number, longTasks: number }>} A long task is one of over 50 ms.
 */
const timeClick = (selector) =>
  page.evaluate(async (selector) => {
    const tasks = [];
    const observer = new PerformanceObserver((list) => tasks.push(...list.getEntries()));
    observer.observe({ type: "longtask" });
    const start = performance.now();
    document.querySelector(selector).click();
    document.body.getBoundingClientRect();
    const click = performance.now() - start;
    while (
      document.querySelector("#status").dataset.status === "Turn: Player B" &&
      document.querySelector(".thinking")
    ) {
      await new Promise((resolve) => setTimeout(resolve, 4));
    }
    const reply = performance.now() - start;
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 20)));
    observer.disconnect();
    return { click, reply, longTasks: tasks.length };
  }, selector);

/** @param {number} time @returns {Promise<number>} The share of one core that the page's processes use meanwhile. */
async function loadOver(time) {
  const seconds = async () => {
    const { processInfo } = await system.send("SystemInfo.getProcessInfo");
    return processInfo.filter(({ type }) => type === "renderer").reduce((sum, { cpuTime }) => sum + cpuTime, 0);
  };
  const before = await seconds();
  await page.waitForTimeout(time);
  return (((await seconds()) - before) * 1000) / time;
}

async function replies() {
  const times = [];
  for (let round = 0; round < SEARCHES; round++) {
    await open(LONG_SEARCH);
    await page.waitForTimeout(REACTION_MS);
    times.push(await timeClick("[data-cell=j11]"));
  }
  const worst = (key) => Math.max(...times.map((time) => time[key]));
  report("20x20x5, best: slowest reply", ms(worst("reply")), worst("reply") <= THINKING_MS * 1.1 + 20);
  const usual = median(times.map(({ click }) => click));
  report("those clicks, with layout: median, slowest", [usual, worst("click")].map(ms).join(", "), usual < CLICK_MS);
  report("most tasks of over 50 ms meanwhile", String(worst("longTasks")), worst("longTasks") === 0);

  await open("board=20x20x5&b=best&moves=d8c8e8a1f8c1");
  const { reply } = await timeClick("[data-cell=g8]");
  report("a forced reply, with its pause", ms(reply), reply < THINKING_MS / 2);
}

/**
 * Scattered marks, so that the game goes on. The window is wide, so each move also joins the list.
 * @param {string} look @param {string} link
 */
async function clicksOfFriends(look, link) {
  await open(link);
  await page.locator("#moves").waitFor();
  // Only a real click wakes the sound.
  await page.locator("#status").click();
  const times = [];
  for (let turn = 0; turn < 300; turn++) {
    const cell = (turn * turn + turn * 141) / 2;
    const free = await page
      .locator("[data-cell]:not([data-player])")
      .evaluateAll((all) => all.map((c) => c.dataset.cell));
    times.push((await timeClick(`[data-cell=${free[cell % free.length]}]`)).click);
  }
  const marks = await page.locator("[data-cell][data-player]").count();
  const ranked = spreadOf(times);
  report(`20x20 ${look}, ${marks} clicks: median, 95%, slowest`, ranked.map(ms).join(", "), ranked[1] < MOST_CLICKS_MS);
}

async function interruptions() {
  for (const name of ["undo", "restart"]) {
    await open(LONG_SEARCH);
    await page.locator("[data-cell=j11]").click();
    const isBusy = async () => (await loadOver(100)) > IDLE_LOAD;
    const wasBusy = await isBusy();
    const { click } = await timeClick(`#${name}`);
    const start = performance.now();
    while ((await isBusy()) && performance.now() - start < 5 * THINKING_MS);
    const idle = performance.now() - start;
    const isMet = wasBusy && click < 100 && idle < 1.5 * THINKING_MS;
    report(`${name} during a search: done, CPU idle`, `${ms(click)}, ${ms(idle)}`, isMet);
  }
}

async function memoryOverGames() {
  // Skips the pauses between moves, and has the worker show its memory.
  await page.addInitScript(() => {
    const wait = setTimeout;
    window.setTimeout = (work, time) => wait(work, time < 500 ? 0 : time);
    const expose = "addEventListener('message', () => (self.memoryInUse = initSync().memory));";
    window.Blob = class extends Blob {
      constructor(parts, options) {
        super([...parts, expose], options);
      }
    };
  });
  await open("a=best&b=hard");
  const tab = await page.context().newCDPSession(page);
  const wasmBytes = async () => (await wasm_bindgen()).memory.buffer.byteLength;
  const workerBytes = () => self.memoryInUse.buffer.byteLength;
  const sizes = [];
  for (let game = 1; game <= 200; game++) {
    await page.waitForFunction(() => !document.querySelector("#status").textContent.startsWith("Turn"));
    if (game === 50 || game === 200) {
      await tab.send("HeapProfiler.collectGarbage");
      const { usedSize } = await tab.send("Runtime.getHeapUsage");
      sizes.push([(await page.evaluate(wasmBytes)) + (await page.workers()[0].evaluate(workerBytes)), usedSize]);
    }
    await page.evaluate(() => document.querySelector("#restart").click());
  }
  const [[earlyWasm, earlyHeap], [wasm, heap]] = sizes;
  report("page and worker, after 50 games and after 200", [earlyWasm, wasm].map(mb).join(", "), wasm === earlyWasm);
  report("the page's script heap, likewise", [earlyHeap, heap].map(mb).join(", "), heap < earlyHeap * 1.25);
}

try {
  await replies();
  await clicksOfFriends("stones", "board=20x20x8");
  await clicksOfFriends("paper", "board=20x20x8&players=4");
  await interruptions();
  await memoryOverGames();
} finally {
  await close();
}
