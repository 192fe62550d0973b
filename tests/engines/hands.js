// Acting on the page over WebDriver, which by itself waits for too little.
import { expect } from "@playwright/test";
import { By, until } from "selenium-webdriver";

const WAIT_MS = 30_000;

/** Runs in the page. */
const isNewAndPlayable = () =>
  !window.isLeft && document.readyState === "complete" && !!document.querySelector("#board[aria-busy=false]");

/** Runs in the page. WebKit's driver does not scroll a dialog, and WebKit scrolls to a new focus a frame late. */
async function reveal(element) {
  await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  element.scrollIntoView({ block: "nearest" });
}

export function handsOn(driver) {
  const run = (script, ...args) => driver.executeScript(script, ...args);
  const see = (selector) => driver.wait(until.elementLocated(By.css(selector)), WAIT_MS);

  /** A driver may answer before the old page has gone. Until the new one is whole, a script can give null or fail. */
  async function load(navigate) {
    await run(() => (window.isLeft = true));
    await navigate();
    await expect(async () => expect(await run(isNewAndPlayable)).toBe(true)).toPass({
      intervals: [50],
      timeout: WAIT_MS,
    });
  }

  return {
    run,
    see,
    visit: (address) => load(() => driver.get(address)),
    // WebDriver's own refresh is a forced one in Firefox, which passes the service worker by.
    reload: () => load(() => run(() => setTimeout(() => location.reload()))),
    async click(selector) {
      await run(reveal, await see(selector));
      await see(selector).click();
    },
    type: (selector, text) => see(selector).sendKeys(text),
  };
}
