// Matches between the levels, for the benchmarks that play them.
import { Game, isOver, report, scatter, seeded } from "./harness.js";

const GAMES = 200;
// A twentieth of the page's time. Only `best` would use more.
const MOVE_MS = 50;
const LEVELS = ["easy", "medium", "hard", "best"];

/**
 * Plays `level` against `others`, each opening once from every seat.
 * @param {{ rules?: string, board: string, players: number, marks: number }} table
 * @param {string} level
 * @param {string} others
 * @returns {{ won: number, drawn: number, lost: number }}
 */
export function match({ rules, board, players, marks }, level, others) {
  const result = { won: 0, drawn: 0, lost: 0 };
  const [opening, seed] = [seeded(1), seeded(2)];
  for (let round = 0; round * players < GAMES; round++) {
    const start = new Game({ rules, board, players });
    scatter(start, marks, opening);
    for (const seat of "ABCD".slice(0, players)) {
      const game = new Game({ rules, board, players, moves: start.moves() });
      while (!isOver(game)) {
        game.ai_move({ level: game.status().endsWith(seat) ? level : others, ms: MOVE_MS, seed: seed(2 ** 32) });
      }
      result[game.status() === "Draw" ? "drawn" : game.status().endsWith(seat) ? "won" : "lost"]++;
      game.free();
    }
    start.free();
  }
  return result;
}

/** @param {number} share @param {{ won: number, drawn: number, lost: number }} result @returns {string} */
export const described = (share, { won, drawn, lost }) => `${(100 * share).toFixed(1)}% (+${won} =${drawn} -${lost})`;

/**
 * Reports each level's score against the one below.
 * @param {{ rules?: string, board: string, marks: number }} table
 * @param {(score: number) => boolean} isEnough
 */
export function ladder(table, isEnough) {
  for (const [below, level] of LEVELS.slice(1).entries()) {
    const result = match({ ...table, players: 2 }, level, LEVELS[below]);
    const score = (result.won + result.drawn / 2) / GAMES;
    const name = `${table.rules ?? "classic"} ${table.board}: ${level} against ${LEVELS[below]}`;
    report(name, described(score, result), isEnough(score));
  }
}
