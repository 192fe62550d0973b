// The page in Chromium, while the computer thinks.
import { browser, close, open, page } from "./chromium.js";
import { mb, ms, report } from "./harness.js";

const THINKING_MS = 1000;
const SEARCHES = 10;
const IDLE_LOAD = 0.25;
const LONG_SEARCH = "board=20x20x5&b=best&moves=j10k11";

const system = await browser.newBrowserCDPSession();

/**
 * Clicks, and times the click and the wait for Player A's turn, inside the page.
 * @param {string} selector
 * @returns {Promise<{ click: number, reply: number, stall: number }>} `stall` is the longest wait for a 4 ms timer.
 */
const timeClick = (selector) =>
  page.evaluate(async (selector) => {
    const start = performance.now();
    document.querySelector(selector).click();
    const click = performance.now() - start;
    let [stall, last] = [0, performance.now()];
    while (document.querySelector("#status").textContent === "Turn: Player B") {
      await new Promise((resolve) => setTimeout(resolve, 4));
      [stall, last] = [Math.max(stall, performance.now() - last), performance.now()];
    }
    return { click, reply: last - start, stall };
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
    times.push(await timeClick("[data-cell=j11]"));
  }
  const worst = (key) => Math.max(...times.map((time) => time[key]));
  report("20x20x5, best: slowest reply", ms(worst("reply")), worst("reply") <= THINKING_MS * 1.1 + 20);
  report("longest stall of the page meanwhile", ms(worst("stall")), worst("stall") < 100);

  await open("board=20x20x5&b=best&moves=d8c8e8a1f8c1");
  const { reply } = await timeClick("[data-cell=g8]");
  report("a forced reply, with its pause", ms(reply), reply < THINKING_MS / 2);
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
  // Skips the pauses between moves.
  await page.addInitScript(() => {
    const wait = setTimeout;
    window.setTimeout = (work, time) => wait(work, time < 500 ? 0 : time);
  });
  await open("a=best&b=hard");
  const tab = await page.context().newCDPSession(page);
  const wasmBytes = async () => (await (await import("./pkg/tictactoe.js")).default()).memory.buffer.byteLength;
  const workerBytes = async () => (await import("../pkg/tictactoe.js")).initSync().memory.buffer.byteLength;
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
  await interruptions();
  await memoryOverGames();
} finally {
  await close();
}
