// Matches between the levels of the classic game.
import { report } from "./harness.js";
import { described, ladder, match, shareWon } from "./matches.js";

ladder({ board: "3x3x3", marks: 0 }, (score) => score > 0.5);
ladder({ board: "7x7x4", marks: 2 }, (score) => score > 0.5);
ladder({ board: "15x15x5", marks: 2 }, (score) => score >= 0.75);

// How often the traps work, and whether a long line can still be forced. Each has a share of wins to beat.
for (const { board, other, games, least } of [
  { board: "3x3x3", other: "easy", games: 2000, least: 0.68 },
  { board: "3x3x3", other: "medium", games: 2000, least: 0.31 },
  { board: "5x5x4", other: "medium", games: 200, least: 0.5 },
  { board: "8x8x6", other: "easy", games: 100, least: 0.54 },
  { board: "19x19x6", other: "medium", games: 40, least: 0.5 },
]) {
  const result = match({ board, marks: 0, ms: 20, games }, "best", [other]);
  const share = shareWon(result);
  report(`${board}: best's wins against ${other}`, described(share, result), share > least && result.lost === 0);
}
