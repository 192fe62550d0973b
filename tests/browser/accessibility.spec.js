import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./fixtures.js";

const click = (name) => (table) => table.button(name).click();

async function review(table) {
  await table.button("Review").click();
  await expect(table.page.locator("#judged")).toBeHidden();
}

async function showValues(table) {
  await table.button("Settings").click();
  await table.page.getByRole("switch", { name: "Move values" }).check();
  await table.button("Done").click();
  await expect(table.page.locator(".tag").first()).toBeVisible();
}

async function offerUpdate(table) {
  await table.page.evaluate(async () => {
    await navigator.serviceWorker.ready;
    navigator.serviceWorker.onmessage({ data: "a newer build" });
    navigator.serviceWorker.onmessage = null;
  });
  await expect(table.button("Load new version")).toBeVisible();
}

/** Each view's link, and the steps to it. */
const VIEWS = {
  "a first visit": [""],
  "a refused move": ["undos=2&moves=b2a1", click("Undo"), (table) => table.play("b2")],
  "a won game": ["moves=a1a2b1b2c1"],
  "four players": ["board=9x7x4&players=4&moves=a1b2c3d4", (table) => table.play("e5")],
  "paused computers": ["a=easy&b=easy&moves=b2", click("Undo")],
  "a hint": ["moves=b2b1", click("Hint"), click("Hint"), (table) => table.page.locator(".suggested").waitFor()],
  "move values": ["moves=a1a2b1b2", showValues],
  "a review": ["moves=b2b1a1c3a3a2c1", review],
  "a review with a graph": ["board=4x4x4&moves=a1b1c2d2b3a3d4c4b2c3a4d1a2b4c1d3", review],
  practice: ["moves=b2b1a1c3a3a2c1", review, click("Try again from here")],
  "typed moves": ["players=4", (table) => table.pressOnBoard("m")],
  "How to play": ["", click("How to play")],
  Settings: ["players=4", click("Settings"), click("Copy link"), click("Open")],
  "a new version": ["", offerUpdate],
};

async function reach(table, [link, ...steps]) {
  if (link) await table.follow(link);
  for (const step of steps) await step(table);
}

async function expectNoFindings(page) {
  const { violations } = await new AxeBuilder({ page }).options({ preload: false }).analyze();
  expect(violations.map(({ id, nodes }) => [id, nodes.map((node) => node.failureSummary + node.html)])).toEqual([]);
}

async function expectNoFindingsInEitherTheme(page) {
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await expectNoFindings(page);
  }
}

/** The controls that are cut off at the side, or whose text spills out. */
const misfits = (page) =>
  page.locator("button:visible, select:visible, input:visible").evaluateAll((controls) => {
    const spills = (control) => control.matches(".button, .link") && control.scrollWidth > control.clientWidth + 1;
    const isCut = (control) => !control.closest("#move-list") && control.getBoundingClientRect().right > innerWidth;
    return controls.filter((control) => spills(control) || isCut(control)).map((control) => control.outerHTML);
  });

for (const [name, view] of Object.entries(VIEWS)) {
  test(`${name}: axe finds nothing, and it fits at 200% zoom`, async ({ table, page }) => {
    await reach(table, view);
    await expectNoFindingsInEitherTheme(page);
    // Windows of 1280x720 and 640x1024.
    for (const [width, height] of [
      [640, 360],
      [320, 512],
    ]) {
      await page.setViewportSize({ width, height });
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
      expect(await misfits(page)).toEqual([]);
    }
    await expectNoFindings(page);
  });
}

test.describe("before the game runs", () => {
  test.use({ expectedErrors: /404/ });

  test("axe finds nothing while it loads, or when it cannot", async ({ page, site }) => {
    const held = new Promise((resolve) => page.route("**/page.wasm", resolve));
    await page.goto(site);
    await expectNoFindingsInEitherTheme(page);
    await (await held).fulfill({ status: 404 });
    await expect(page.getByRole("alert")).toBeVisible();
    await expectNoFindingsInEitherTheme(page);
  });
});

for (const [reducedMotion, isStill] of [
  ["reduce", true],
  ["no-preference", false],
]) {
  test(`with motion set to ${reducedMotion}, a win is ${isStill ? "still" : "animated"}`, async ({ table, page }) => {
    await page.emulateMedia({ reducedMotion });
    await table.play("a1 a2 b1 b2");
    const animations = await table.cell("c1").evaluate((cell) => (cell.click(), document.getAnimations().length));
    expect(animations === 0).toBe(isStill);
  });
}

test("in forced colours, marks, lines, the last move and the turn still show", async ({ table, page }) => {
  await page.emulateMedia({ forcedColors: "active", colorScheme: "dark" });
  await table.play("a1 b2");
  const style = (selector, property, part) =>
    page
      .locator(selector)
      .first()
      .evaluate((element, [property, part]) => getComputedStyle(element, part)[property], [property, part]);
  const ink = await style("body", "color");
  expect(await style("[data-cell] .mark", "stroke")).toBe(ink);
  expect(await style("[role=row] + [role=row]", "backgroundColor", "::after")).toBe(ink);
  expect(await style(".last", "borderStyle", "::before")).toBe("dotted");
  expect(await style("#player-A", "borderColor")).not.toBe(await style("#player-B", "borderColor"));
});
