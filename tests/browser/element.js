// A page of someone's own, with the element on it.
import { expect } from "./fixtures.js";

export const HEAD = '<!doctype html><html lang="en"><title>Blog</title><link rel="icon" href="data:," />';
export const SCRIPT = '<script type="module" src="pkg/element.js"></script>';

/** Serves this markup as the host's page, beside nothing but `pkg/`. */
export function publish(host, markup) {
  host.edit = (path, stored) => (path === "index.html" ? HEAD + markup : path.startsWith("pkg/") && stored);
}

export function elementOn(page, place = 0) {
  const element = page.locator("tic-tac-toe").nth(place);
  const cell = (name) => element.locator(`[data-cell=${name}]`);
  return {
    element,
    cell,
    status: element.getByRole("status"),
    undo: element.getByRole("button", { name: "Undo" }),
    restart: element.getByRole("button", { name: "Restart" }),
    expectMarks: (count) => expect(element.locator("[data-cell][data-player]")).toHaveCount(count),
    moves: () => element.evaluate((it) => it.game.moves()),
    set: (name, value) => element.evaluate((it, [name, value]) => it.setAttribute(name, value), [name, value]),
    async play(names) {
      for (const name of names.split(" ")) await cell(name).click();
    },
  };
}

/** Opens a page with an element for each text of attributes, and waits until all are ready. */
export async function openElements(page, host, ...attributes) {
  const tags = attributes.map((it) => `<tic-tac-toe ${it}></tic-tac-toe>`);
  publish(host, `${SCRIPT}<main><h1>Blog</h1>${tags.join("")}</main>`);
  await page.goto(host.url);
  await page.evaluate(() => Promise.all([...document.querySelectorAll("tic-tac-toe")].map((it) => it.ready)));
  return attributes.map((_, place) => elementOn(page, place));
}
