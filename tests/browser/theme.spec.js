import { expect, test } from "./fixtures.js";

const DESKS = { light: "rgb(245, 239, 227)", dark: "rgb(25, 27, 32)" };

const choose = (table, name) => table.prefer("radio", name, (radio) => radio.check());

async function expectTheme(page, theme) {
  await expect(page.locator("body")).toHaveCSS("background-color", DESKS[theme]);
  await expect(page.locator("html")).toHaveCSS("color-scheme", theme);
  const bar = await page
    .locator("[name=theme-color]")
    .evaluateAll((all) => all.find(({ media }) => matchMedia(media).matches).content);
  expect(bar).toBe(theme === "dark" ? "#191b20" : "#f5efe3");
}

for (const [choice, theme, system] of [
  ["Dark", "dark", "light"],
  ["Light", "light", "dark"],
]) {
  test(`${choice} holds on a ${system} system, from before the game has loaded`, async ({ table, page, site }) => {
    await page.emulateMedia({ colorScheme: system });
    await expectTheme(page, system);
    await choose(table, choice);
    await expectTheme(page, theme);

    await page.addInitScript(() => {
      WebAssembly.instantiate = () => new Promise(() => {});
      const note = () =>
        document.body
          ? (window.firstFrame = getComputedStyle(document.body).backgroundColor)
          : requestAnimationFrame(note);
      requestAnimationFrame(note);
    });
    await page.goto(site);
    await expect.poll(() => page.evaluate(() => window.firstFrame)).toBe(DESKS[theme]);
    await expect(table.grid).toHaveAttribute("aria-busy", "true");
  });
}

test("System follows the device again, in every tab", async ({ table, page }) => {
  const other = await table.newTab();
  await choose(table, "Dark");
  await expectTheme(other.page, "dark");
  await choose(table, "System");
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    await expectTheme(page, colorScheme);
  }
});
