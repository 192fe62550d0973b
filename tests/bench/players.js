// Matches among three and four players.
import { report } from "./harness.js";
import { described, LEVELS, match, shareWon } from "./matches.js";

const GAMES = 480;
const FIELDS = [
  ["easy", "easy"],
  ["medium", "medium"],
  ["easy", "medium"],
  ["hard", "hard"],
  ["best", "best"],
  ["easy", "easy", "easy"],
  ["medium", "medium", "medium"],
  ["easy", "medium", "hard"],
  ["hard", "hard", "hard"],
  ["best", "best", "best"],
];

for (const board of ["8x8x4", "9x7x4"]) {
  for (const ms of [10, 1000]) {
    const result = match({ board, marks: 0, games: GAMES, ms }, "best", ["easy", "easy"]);
    const share = shareWon(result);
    report(`${board} at ${ms} ms: best's wins against two easys`, described(share, result), share >= 0.65);
  }
}

const result = match({ board: "9x9x4", marks: 2 }, "best", ["medium", "medium"]);
const share = result.won / (result.won + result.lost);
report("9x9x4: best against two mediums, of decided games", described(share, result), share >= 0.825);

for (const others of FIELDS) {
  let below = 0;
  for (const level of LEVELS) {
    // Among equals, each has an equal share.
    if (others.every((other) => other === level)) {
      const share = 1 / (1 + others.length);
      report(`9x7x4: ${level} against its equals`, `${(100 * share).toFixed(1)}%, by symmetry`, share >= below);
      below = share;
      continue;
    }
    const result = match({ board: "9x7x4", marks: 2, games: GAMES, ms: 10 }, level, others);
    // The players share a draw.
    const score = (result.won + result.drawn / (1 + others.length)) / GAMES;
    report(`9x7x4: ${level} against ${others.join(", ")}`, described(score, result), score >= below);
    below = score;
  }
}
