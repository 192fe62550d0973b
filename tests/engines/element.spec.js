import { expect } from "@playwright/test";
import { By } from "selenium-webdriver";
import { publish } from "../browser/element.js";
import { DIST, startHost } from "../browser/host.js";
import { ENGINES, test } from "./drivers.js";

for (const [name, open] of Object.entries(ENGINES)) {
  test(`${name} plays the element, from the page's origin and from another`, async ({ endings }) => {
    const [blog, files] = [await startHost(DIST, "/"), await startHost(DIST, "/")];
    endings.push(blog.stop, files.stop);
    files.headers["Access-Control-Allow-Origin"] = "*";
    const driver = await open(endings);
    const read = (selector, property) =>
      driver.executeScript(
        (selector, property) => document.querySelector("tic-tac-toe")?.shadowRoot?.querySelector(selector)?.[property],
        selector,
        property,
      );
    for (const [place, { url }] of [blog, files].entries()) {
      publish(blog, `<script type="module" src="${url}pkg/element.js"></script><tic-tac-toe b="best"></tic-tac-toe>`);
      await driver.get(`${blog.url}?${place}`);
      await expect.poll(() => read("[data-cell=b2]", "ariaLabel")).toBe("b2, empty");
      expect(await read("[data-cell=a1]", "offsetHeight")).toBeGreaterThan(80);
      const root = await driver.findElement(By.css("tic-tac-toe")).getShadowRoot();
      await (await root.findElement(By.css("[data-cell=a1]"))).click();
      await expect.poll(() => read("[data-cell=b2]", "ariaLabel")).toBe("b2, O");
    }
  });
}
