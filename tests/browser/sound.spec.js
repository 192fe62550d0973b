import { expect, test } from "./fixtures.js";

test.beforeEach(({ context }) =>
  context.addInitScript(() => {
    window.heard = { contexts: 0, pitches: [] };
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.heard.contexts++;
      }
    };
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) {
      window.heard.pitches.push(this.frequency.value);
      start.call(this, when);
    };
  }),
);

/** The pitches since this was last asked. */
const tune = (page) => page.evaluate(() => window.heard.pitches.splice(0).join(" "));

const sound = (table, isOn) => table.prefer("switch", "Sound", (control) => control.setChecked(isOn));

test("nothing sounds before the first tap", async ({ table, page }) => {
  await table.follow("a=best&b=best&moves=a1a2b1b2");
  await expect(table.status).toHaveText("Winner: Player A");
  expect(await page.evaluate(() => window.heard)).toEqual({ contexts: 0, pitches: [] });
});

test("a mark, a refusal, a win and a draw each have a sound of their own", async ({ table, page }) => {
  const tunes = [];
  for (const [moves, cell] of [
    ["a1a2", "b1"],
    ["a1a2", "a1"],
    ["a1a2b1b2", "c1"],
    ["a1b2a2a3c1b1b3c2", "c3"],
  ]) {
    await table.follow(`moves=${moves}`);
    await table.play(cell);
    tunes.push(await tune(page));
  }
  expect(tunes).not.toContain("");
  expect(new Set(tunes).size).toBe(4);
  expect(await page.evaluate(() => window.heard.contexts)).toBe(1);
});

for (const [reducedMotion, count] of [
  ["no-preference", 5],
  ["reduce", 1],
]) {
  test(`with motion set to ${reducedMotion}, five kinds of move make ${count} kinds of sound`, async ({
    table,
    page,
  }) => {
    await page.emulateMedia({ reducedMotion });
    const tunes = new Set();
    for (const [link, cell] of [
      ["board=3x3x3", "a1"],
      ["board=15x15x5", "a1"],
      ["rules=gravity", "a1"],
      ["rules=vanish&moves=a1b2c3c1a3a2", "b1"],
      ["rules=ultimate&moves=e4e2e6e8", "e5"],
    ]) {
      await table.follow(link);
      await table.play(cell);
      tunes.add(await tune(page));
    }
    expect([tunes.size, tunes.has("")]).toEqual([count, false]);
  });
}

test("mute is remembered, and can be undone", async ({ table, page }) => {
  await sound(table, false);
  await table.reload();
  await table.play("a1 a1");
  expect(await page.evaluate(() => window.heard)).toEqual({ contexts: 0, pitches: [] });
  await sound(table, true);
  await table.play("b2");
  expect(await tune(page)).not.toBe("");
});

test("without Web Audio the game is silent, and goes on", async ({ table, page }) => {
  await page.evaluate(() => delete window.AudioContext);
  await table.play("a1 a2 b1 b2 c1");
  await expect(table.status).toHaveText("Winner: Player A");
});
