import { audit } from "./audit.js";
import { expect, test } from "./fixtures.js";
import { reach, VIEWS } from "./views.js";

test.use({ locale: "ar-EG" });

const leftOf = async (locator) => (await locator.boundingBox()).x;

/** Where each of these texts begins on the screen, inside an element of one line. */
const placesOf = (locator, texts) =>
  locator.evaluate(
    ({ firstChild }, texts) =>
      texts.map((text) => {
        const [range, start] = [new Range(), firstChild.data.indexOf(text)];
        range.setStart(firstChild, start);
        range.setEnd(firstChild, start + text.length);
        return range.getBoundingClientRect().x;
      }),
    texts,
  );

test("the page is mirrored, and the board and its keys are not", async ({ table, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await expect(page.locator("html")).toHaveAttribute("dir", "rtl");
  expect(await leftOf(page.locator("#player-A"))).toBeGreaterThan(await leftOf(page.locator("#player-B")));
  expect(await leftOf(table.cell("a1"))).toBeLessThan(await leftOf(table.cell("c1")));
  await table.pressOnBoard("ArrowRight");
  await expect(table.cell("b1")).toBeFocused();
});

test("a name keeps its own order in a sentence", async ({ table, page }) => {
  await page.locator("#player-A").click();
  await page.locator("#typed-name").fill("7 Ann!");
  await table.press("Enter");
  await expect(table.status).toContainText("7 Ann!");
  const places = await placesOf(table.status, ["7", "Ann", "!", ":"]);
  expect(places).toEqual(places.toSorted((one, other) => one - other));
});

test("a review runs from right to left, by key and on its graph", async ({ table, page }) => {
  await reach(table, VIEWS["a review with a graph"]);
  const step = page.locator("#move-list [aria-current]");
  await table.press("Home ArrowLeft ArrowLeft ArrowRight");
  await expect(step).toHaveAttribute("data-step", "1");
  const bars = await page.locator(".bars").first().boundingBox();
  await page.mouse.click(bars.x + 2, bars.y + 2);
  await expect(step).toHaveAttribute("data-step", "16");
  await expect(step).toBeInViewport();
});

for (const name of ["a win", "a side line", "Settings"]) {
  test(`${name}: axe finds nothing, and it fits at 200% zoom or text`, async ({ table, page }) => {
    await reach(table, VIEWS[name]);
    await audit(page);
  });
}
