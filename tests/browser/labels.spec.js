import { expect, test } from "./fixtures.js";
import { labelFaults } from "./labels.js";
import { TAGS } from "./tags.js";
import { reach, VIEWS } from "./views.js";

/** Those with the fullest rows. Each follows the last in one tab. */
const CROWDED = [
  "an unbeatable level, and a game to bring back",
  "an offer beside Who starts",
  "four players' discs",
  "a prize",
  "paused computers",
  "a review of discs",
  "a solved puzzle",
  "a walk with alpha-beta",
  "a study's engine",
  "a study's tools",
  "an impossible position",
  "Games",
  "a choice of players",
  "My games",
  "a custom game",
  "Settings",
  "How to play",
];

for (const tag of ["en", ...TAGS]) {
  test.describe(tag, () => {
    test.use({ locale: tag, reducedMotion: "reduce" });

    test("no label is clipped, split or small, on a small phone or at 200% text", async ({ table, page }) => {
      test.slow();
      for (const name of CROWDED) {
        const [link, ...steps] = VIEWS[name];
        await page.setViewportSize({ width: 360, height: 640 });
        await reach(table, [link || "board=3x3x3", ...steps]);
        for (const [width, height, size] of [
          [390, 844, "200%"],
          [360, 640, ""],
        ]) {
          await page.setViewportSize({ width, height });
          await page.evaluate((size) => (document.documentElement.style.fontSize = size), size);
          expect(await labelFaults(page), `${name}, at ${width}`).toEqual([]);
        }
      }
    });
  });
}

test("each kind of fault in a label is found", async ({ table, page }) => {
  await table.playWith("Computer");
  await page.evaluate(() => {
    const restyle = (selector, style) => Object.assign(document.querySelector(selector).style, style);
    restyle("#hint", { fontSize: "11px" });
    restyle("#status", { width: "20px" });
    restyle("#level", { width: "5em" });
    restyle("#restart", { width: "30px", whiteSpace: "normal", overflowWrap: "anywhere" });
  });
  expect(await labelFaults(page)).toEqual([
    "clipped: Turn: Player A",
    "split: Restart",
    "small: Hint",
    "clipped: a choice of #level",
  ]);
});
