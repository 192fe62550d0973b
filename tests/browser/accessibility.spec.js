import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./fixtures.js";
import { VIEWS } from "./views.js";

async function reach(table, [link, ...steps]) {
  const { page } = table;
  const hands = {
    click: (selector) => page.locator(selector).click(),
    see: (selector) => page.locator(selector).first().waitFor({ state: "attached" }),
    type: (selector, text) => page.locator(selector).pressSequentially(text),
    run: (script) => page.evaluate(script),
  };
  if (link) await table.follow(link);
  for (const step of steps) await step(hands);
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
  test(`${name}: axe finds nothing, and it fits at 200% zoom or text`, async ({ table, page }) => {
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

    await page.setViewportSize({ width: 390, height: 844 });
    await page.evaluate(() => (document.documentElement.style.fontSize = "200%"));
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    expect(await misfits(page)).toEqual([]);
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
