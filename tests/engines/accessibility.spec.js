/* global showTheme */
import { expect } from "@playwright/test";
import axe from "axe-core";
import { DIST, startHost } from "../browser/host.js";
import { VIEWS } from "../browser/views.js";
import { ENGINES, test } from "./drivers.js";
import { handsOn } from "./hands.js";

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
    const hands = handsOn(await open(endings));
    for (const [name, [link, ...steps]] of Object.entries(VIEWS)) {
      // A new port has empty storage.
      const host = await startHost(DIST, "/");
      endings.push(host.stop);
      await hands.visit(`${host.url}#${link}`);
      for (const [index, step] of steps.entries()) await test.step(`${name}, step ${index + 1}`, () => step(hands));
      await hands.run(axe.source);
      for (const theme of ["light", "dark"]) {
        expect.soft(await hands.run(findings, theme), `${name}, ${theme}`).toEqual([]);
      }
    }
  });
}
