// The other rule sets: matches between the levels, and times to prove values.
import { Game, isOver, ms, report, scatter, seeded, timed } from "./harness.js";
import { ladder } from "./matches.js";

const PROOF_MS = 1000;

/** @param {string} what @param {Game[]} games @param {number} share Of them, what must be proved. */
function prove(what, games, share) {
  const times = games.flatMap((game) => {
    const [{ value }, time] = timed(() => game.solve({ ms: PROOF_MS }));
    return value === "unknown" ? [] : [time];
  });
  const figure = `${times.length} of ${games.length}, slowest ${ms(Math.max(...times))}`;
  report(what, figure, times.length >= share * games.length);
}

/** @param {{ rules: string, board?: string }} table @param {number} marks @returns {Game[]} 100, if they last so long. */
function scattered(table, marks) {
  const draw = seeded(1);
  const games = Array.from({ length: 100 }, () => new Game(table));
  for (const game of games) scatter(game, marks, draw);
  return games.filter((game) => !isOver(game));
}

prove("vanish 3x3x3, empty, with its table to make", [new Game({ rules: "vanish" })], 1);
for (const marks of [0, 1, 2]) {
  const boards = ["4x4x3", "4x4x4", "5x3x3", "5x3x4", "5x3x5"];
  const games = boards.flatMap((board) => scattered({ rules: "misere", board }, marks).slice(0, 1 + 20 * marks));
  prove(`misere on 15 and 16 cells, ${marks} random marks`, games, 1);
}
prove("ultimate, 45 random marks", scattered({ rules: "ultimate" }, 45), 0.95);

for (const table of [
  { rules: "misere", board: "3x3x3", marks: 0 },
  { rules: "misere", board: "4x4x3", marks: 0 },
  { rules: "vanish", board: "3x3x3", marks: 0 },
  { rules: "gravity", board: "7x6x4", marks: 2 },
  { rules: "ultimate", board: "9x9x3", marks: 2 },
  { rules: "exact", board: "15x15x5", marks: 2 },
]) {
  ladder(table, (score) => score > 0.6);
}
