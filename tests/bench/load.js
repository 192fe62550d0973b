// A first visit, on a slow line and a slow phone.
import { PLAYABLE_BUDGET } from "../browser/host.js";
import { browser, close, host } from "./chromium.js";
import { median, ms, report } from "./harness.js";

const VISITS = 5;
const PLAYABLE_MS = 1600;
const FIRST_REPLY_MS = 4000;
const BYTES_A_SECOND = 1_600_000 / 8;

/** Runs in the page before its own scripts. */
function watch() {
  window.seen = { shift: 0 };
  const observe = (type, note) => new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({ type });
  // A scripted tap does not count as input, so what it changes would count as a shift.
  observe("layout-shift", (entry) => (window.seen.shift += window.tap ? 0 : entry.value));
  new MutationObserver(() => {
    if (!document.querySelector("#board[aria-busy=false]")) return;
    const isAgainstComputer = document.querySelector("#board").dataset.link?.includes("b=easy");
    window.seen.playable ??= performance.now();
    if (!isAgainstComputer) return;
    // The tap waits for the task that starts the page to end.
    window.tap ??= setTimeout(() => document.querySelector("[data-cell=b2]").click());
    if (/moves=b2\w/.test(document.querySelector("#board").dataset.link)) window.seen.reply ??= performance.now();
  }).observe(document, { subtree: true, attributeFilter: ["aria-busy", "data-link"] });
}

/**
 * @param {string} link @param {string} locale
 * @returns {Promise<{ drawn: number, playable: number, reply?: number, shift: number, first: number, bytes: number }>}
 */
async function visit(link, locale) {
  const context = await browser.newContext({ locale, viewport: { width: 360, height: 640 } });
  const page = await context.newPage();
  const tab = await context.newCDPSession(page);
  await tab.send("Network.enable");
  await tab.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: 150,
    downloadThroughput: BYTES_A_SECOND,
    uploadThroughput: BYTES_A_SECOND,
  });
  await tab.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.addInitScript(watch);
  host.sent = [];
  await page.goto(host.url + link);
  if (link === "#b=easy") await page.waitForFunction(() => window.seen.reply, undefined, { polling: 500 });
  const seen = await page.evaluate(async () => {
    await navigator.serviceWorker.ready;
    // The board is in the markup, so it is in the first paint. For a link, that has only the loading label.
    return { ...window.seen, drawn: performance.getEntriesByName("first-contentful-paint")[0].startTime };
  });
  await context.close();
  return { ...seen, first: host.bytesBeforeEngine(), bytes: host.bytesSent() };
}

try {
  for (const [link, locale] of [
    ["", "en"],
    ["#board=20x20x5&players=4&moves=j10k11", "en"],
    ["", "ru"],
    ["#b=easy", "en"],
  ]) {
    const visits = [];
    for (let round = 0; round < VISITS; round++) visits.push(await visit(link, locale));
    const worst = (key) => Math.max(...visits.map((visit) => visit[key]));
    console.log(`The worst of ${VISITS} visits to /${link}, in ${locale}`);
    report("bytes before it is playable, gzipped", String(worst("first")), worst("first") <= PLAYABLE_BUDGET);
    report("bytes in all", String(worst("bytes")), true);
    report("board drawn", ms(worst("drawn")), worst("drawn") <= 1000);
    const times = [["playable", "playable", PLAYABLE_MS]];
    if (link === "#b=easy") times.push(["the computer's first reply", "reply", FIRST_REPLY_MS]);
    for (const [what, key, target] of times) {
      // One stall of the machine decides the worst, so the median is judged.
      report(what, ms(worst(key)), true);
      const time = median(visits.map((visit) => visit[key]));
      report(`${what}, the median`, ms(time), time <= target);
    }
    report("layout shift", worst("shift").toFixed(3), worst("shift") === 0);
  }
  for (const { path, bytes } of host.sent) console.log(`${String(bytes).padStart(7)} ${path}`);
} finally {
  await close();
}
