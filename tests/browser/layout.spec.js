import { expect, test } from "./fixtures.js";

const measure = (page) =>
  page.locator("#status, #board, .card, #opponent, .actions").evaluateAll((parts) => {
    return parts.map((part) => part.getBoundingClientRect().toJSON());
  });

for (const [width, height] of [
  [320, 568],
  [360, 640],
  [844, 390],
  [1440, 900],
]) {
  test(`at ${width}x${height} everything fits, and no message shifts it`, async ({ table, page }) => {
    await page.setViewportSize({ width, height });
    const before = await measure(page);
    const [status, board] = before;
    expect(status.bottom).toBeLessThanOrEqual(board.top);
    expect(board.width).toBeCloseTo(board.height);
    expect(board.width).toBeGreaterThan(240);

    await table.play("a1 a2 b1 b2 b2");
    expect(await measure(page)).toEqual(before);
    await table.playWith("Computer");
    await table.play("c1");
    expect(await measure(page)).toEqual(before);

    await table.score.evaluateAll((scores) => scores.forEach((score) => (score.textContent = "88")));
    const size = await page.evaluate(() => [
      document.documentElement.scrollWidth,
      document.documentElement.scrollHeight,
    ]);
    expect(size).toEqual([width, height]);
  });
}
