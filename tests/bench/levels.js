// The beginner against random taps, and matches between the other levels of the classic game.
import { Game, isOver, report, seeded } from "./harness.js";
import { described, ladder, match, shareWon } from "./matches.js";

/** @param {object} options @param {string} seat @returns {number} The share of games that random taps win there. */
function childsShare(options, seat, games = 1000) {
  const draw = seeded(3);
  let won = 0;
  for (let round = 0; round < games; round++) {
    const game = new Game(options);
    while (!isOver(game)) {
      const moves = game.legal_moves();
      if (game.turn() === seat) game.play(moves[draw(moves.length)]);
      else game.ai_move({ level: "beginner", seed: draw(2 ** 32) });
    }
    won += Number(game.winner() === seat);
    game.free();
  }
  return won / games;
}

for (const [rules, board, least] of [
  ["classic", "3x3x3", 0.6],
  ["gravity", "7x6x4", 0.4],
  ["ultimate", "9x9x3", 0.4],
  ["vanish", "3x3x3", 0.4],
  ["misere", "3x3x3", 0.4],
  ["exact", "9x9x5", 0.4],
]) {
  const shares = ["A", "B"].map((seat) => childsShare({ rules, board }, seat));
  const figure = shares.map((share) => `${(100 * share).toFixed(1)}%`).join(", ");
  report(`${rules} ${board}: random's wins against beginner, first and second`, figure, Math.min(...shares) >= least);
}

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
