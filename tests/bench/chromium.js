// One tab on the built site, for the benchmarks that need a browser.
import { chromium } from "@playwright/test";
import { DIST, startHost } from "../browser/host.js";

export const host = await startHost(DIST, "/");
const LAUNCH = { executablePath: process.env.TICTACTOE_CHROMIUM || undefined, args: ["--disable-quic"] };
export const browser = await chromium.launch(LAUNCH);
export const page = await browser.newPage();

/** Another browser, on a phone's screen. Its database is in a temporary folder, where a context's is in memory. */
export const launchOnDisk = () =>
  chromium.launchPersistentContext("", { ...LAUNCH, viewport: { width: 360, height: 640 } });

/** Loads the page afresh. @param {string} link */
export async function open(link) {
  await page.goto("about:blank");
  await page.goto(`${host.url}#${link}`);
  await page.locator("#board[aria-busy=false]").waitFor();
}

/** @param {import("@playwright/test").Page} page @param {string} control @param {string} result @returns {Promise<number>} With its layout. */
export const timeClick = (page, control, result) =>
  page.evaluate(
    async ([control, result]) => {
      await new Promise(requestAnimationFrame);
      const start = performance.now();
      document.querySelector(control).click();
      // The writes that a click starts are microtasks, and belong to its cost.
      for (let turn = 0; turn < 20; turn++) await undefined;
      while (!document.querySelector(result)) await new Promise((resolve) => setTimeout(resolve));
      document.body.getBoundingClientRect();
      return performance.now() - start;
    },
    [control, result],
  );

export async function close() {
  await browser.close();
  host.stop();
}
