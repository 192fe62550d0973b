import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures.js";
import { ROOT } from "./host.js";

const read = (path) => readFileSync(new URL(path, ROOT), "utf8");

const source = read("style.css").replace(/@import "(.*)";/g, (line, path) => read(path));

test("no rule asks whether something within is empty, which goes stale in WebKit", () => {
  const conditions = source.match(/:has\((?:[^()]|\([^()]*\))*\)/g);
  expect(conditions.length).toBeGreaterThan(5);
  expect(conditions.filter((condition) => condition.includes(":empty"))).toEqual([]);
});

test("the built style has the rules of its sources", async ({ table }) => {
  const [built, written] = await table.page.evaluate((source) => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(source);
    // A value that holds a variable keeps its white space as written.
    const plain = (rule) =>
      rule.cssText
        .replace(/\s+/g, " ")
        .replace(/ ?([,:/*]) ?/g, "$1")
        .replace(/\( /g, "(")
        .replace(/ \)/g, ")");
    return [document.styleSheets[0], sheet].map(({ cssRules }) =>
      [...cssRules].map((rule) => [rule.selectorText, plain(rule)]),
    );
  }, source);
  expect(written.length).toBeGreaterThan(100);
  expect(built).toEqual(written);
});
