// A finger that taps again must find the same button, or one that does no harm.
import { expect, test } from "./fixtures.js";
import { centre, PHONE, tapAt } from "./touch.js";

test.use(PHONE);

const boxesOf = (table, names) => Promise.all(names.map((name) => table.button(name).boundingBox()));

test("the actions keep their places through Undo, Redo and the end of a game", async ({ table }) => {
  const names = ["Undo", "Restart", "Settings"];
  const before = await boxesOf(table, names);
  await table.play("a1 a2 b1");
  await table.undo.tap();
  await table.undo.tap();
  expect(await boxesOf(table, names)).toEqual(before);
  const redo = await centre(table.redo);
  await tapAt(table, [redo, redo, redo], 0.6);
  await table.expectBoard("XX.O.....");
  await table.play("b2 c1");
  expect(await boxesOf(table, names)).toEqual(before);
});

test("a double tap on Undo spends one limited undo", async ({ table }) => {
  await table.follow("undos=3&moves=a1a2b1");
  const undo = await centre(table.undo);
  await tapAt(table, [undo, undo], 0.15);
  await expect(table.undo).toHaveAccessibleDescription("2 left");
  await table.expectMarks(2);
});

test("no tap on a puzzle's Next can land on the next one's Hint or Show me", async ({ table }) => {
  await table.follow("puzzle=1");
  await table.ready();
  await table.play("b1");
  const [next] = await boxesOf(table, ["Next"]);
  await table.button("Next").tap();
  expect(await boxesOf(table, ["Skip"])).toEqual([next]);
});
