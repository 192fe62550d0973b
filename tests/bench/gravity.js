// Four in a row on 7x6, against another program's scores of every column.
import { Game, ms, report, rows, scatter, seeded, timed } from "./harness.js";

const LATE_MARKS = 12;
const LEAST_SHARE_OF_PLIES = 0.9;
const RANDOM_GAMES = 3000;
const VALUES = ["loss", "draw", "win"];

const cases = rows("gravity-scores.tsv").map(([columns, scores]) => ({
  moves: columns.replace("-", ""),
  scores: scores.split(" ").map(Number),
}));
const counts = { valued: 0, kept: 0, late: 0, counted: 0, won: 0, hurried: 0, wrong: 0 };
for (const { moves, scores } of cases) {
  const game = new Game({ rules: "gravity", moves });
  const entries = game.analyse().map((entry) => ({ ...entry, score: scores[entry.cell % 7] }));
  counts.valued += Number(entries.every(({ value, score }) => value === VALUES[Math.sign(score) + 1]));
  // The winner has placed 22 marks less the score by then.
  const pliesOf = (/** @type {number} */ score) =>
    2 * (22 - Math.abs(score)) - Number(score > 0 === (moves.length % 2 === 0)) - moves.length;
  counts.wrong += entries.filter(({ plies, score }) => plies !== undefined && plies !== pliesOf(score)).length;
  const [played, best] = [scores[game.ai_move() % 7], Math.max(...entries.map(({ score }) => score))];
  counts.kept += Number(Math.sign(played) === Math.sign(best));
  if (moves.length >= LATE_MARKS) {
    counts.late++;
    counts.counted += Number(entries.every(({ plies, score }) => plies !== undefined || score === 0));
    counts.won += Number(best > 0);
    counts.hurried += Number(best > 0 && played === best);
  }
  game.free();
}
const { valued, kept, late, counted, won, hurried, wrong } = counts;
report("analyse proves every column", `${valued} of ${cases.length}`, valued === cases.length);
report(
  `and counts all plies, from ${LATE_MARKS} marks on`,
  `${counted} of ${late}`,
  counted >= LEAST_SHARE_OF_PLIES * late,
);
report("wrong plies", `${wrong}`, wrong === 0);
report("best keeps the value", `${kept} of ${cases.length}`, kept === cases.length);
report(`and takes the quickest win, from ${LATE_MARKS} marks on`, `${hurried} of ${won}`, hurried === won);

// The proofs just past the book are the slowest.
const draw = seeded(1);
const times = [];
for (let number = 0; number < RANDOM_GAMES; number++) {
  const game = new Game({ rules: "gravity" });
  scatter(game, 7 + (number % 6), draw);
  if (game.turn()) {
    const [{ value }, time] = timed(() => game.solve());
    times.push(value === "unknown" ? Infinity : time);
  }
  game.free();
}
report(
  `solve after 7 to 12 random marks, the slowest of ${times.length}`,
  ms(Math.max(...times)),
  times.every(Number.isFinite),
);
