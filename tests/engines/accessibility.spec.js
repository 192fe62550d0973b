/* global showTheme */
import { expect } from "@playwright/test";
import axe from "axe-core";
import { By, until } from "selenium-webdriver";
import { DIST, startHost } from "../browser/host.js";
import { VIEWS } from "../browser/views.js";
import { ENGINES, test } from "./drivers.js";

const WAIT_MS = 30_000;

function handsOn(driver) {
  const see = (selector) => driver.wait(until.elementLocated(By.css(selector)), WAIT_MS);
  return {
    see,
    async click(selector) {
      // WebKit's driver does not scroll a dialog by itself.
      await driver.executeScript((element) => element.scrollIntoView({ block: "nearest" }), await see(selector));
      await see(selector).click();
    },
    type: (selector, text) => see(selector).sendKeys(text),
    run: (script) => driver.executeScript(script),
  };
}

/** Runs in the page. */
async function findings(theme) {
  showTheme(theme);
  for (const animation of document.getAnimations()) animation.cancel();
  const { violations } = await window.axe.run({ preload: false, resultTypes: ["violations"] });
  return violations.map(({ id, nodes }) => [id, nodes.map((node) => node.failureSummary + node.html)]);
}

for (const [engine, open] of Object.entries(ENGINES)) {
  test(`in ${engine}, axe finds nothing in any view, light or dark`, async ({ endings }) => {
    test.slow();
    const driver = await open(endings);
    const hands = handsOn(driver);
    for (const [name, [link, ...steps]] of Object.entries(VIEWS)) {
      // A new port has empty storage.
      const host = await startHost(DIST, "/");
      endings.push(host.stop);
      await driver.get(`${host.url}#${link}`);
      // Firefox can answer while the last view is still there.
      await driver.wait(async () => (await hands.run(() => location.href)).startsWith(host.url), WAIT_MS);
      await hands.see("#board[aria-busy=false]");
      for (const [index, step] of steps.entries()) await test.step(`${name}, step ${index + 1}`, () => step(hands));
      await driver.executeScript(axe.source);
      for (const theme of ["light", "dark"]) {
        expect.soft(await driver.executeScript(findings, theme), `${name}, ${theme}`).toEqual([]);
      }
    }
  });
}
