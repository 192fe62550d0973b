import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures.js";
import { ROOT } from "./host.js";

const read = (url) => readFileSync(url, "utf8").replace(/@import "(.*)";/g, (line, path) => read(new URL(path, url)));

/** Each with its place among the page's style sheets. */
const SOURCES = { "style.css": 0, "www/extras.css": 2 };
const sourceOf = (path) => read(new URL(path, ROOT));

test("no rule asks whether something within is empty, which goes stale in WebKit", () => {
  const conditions = Object.keys(SOURCES)
    .map(sourceOf)
    .join("")
    .match(/:has\((?:[^()]|\([^()]*\))*\)/g);
  expect(conditions.length).toBeGreaterThan(5);
  expect(conditions.filter((condition) => condition.includes(":empty"))).toEqual([]);
});

for (const [path, place] of Object.entries(SOURCES))
  test(`the built ${path} has the rules of its sources`, async ({ table }) => {
    await table.untilStored();
    const [built, written] = await table.page.evaluate(
      ([source, place]) => {
        const sheet = new CSSStyleSheet();
        sheet.replaceSync(source);
        // A value that holds a variable keeps its white space as written.
        const plain = (rule) =>
          rule.cssText
            .replace(/\s+/g, " ")
            .replace(/ ?([,:/*]) ?/g, "$1")
            .replace(/\( /g, "(")
            .replace(/ \)/g, ")");
        return [document.styleSheets[place], sheet].map(({ cssRules }) =>
          [...cssRules].map((rule) => [rule.selectorText, plain(rule)]),
        );
      },
      [sourceOf(path), place],
    );
    expect(written.length).toBeGreaterThan(50);
    expect(built).toEqual(written);
  });
