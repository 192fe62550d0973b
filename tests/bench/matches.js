// Matches between the levels, for the benchmarks that play them.
import { Game, isOver, report, scatter, seeded } from "./harness.js";

const GAMES = 200;
// A twentieth of the page's time. Only `best` would use more.
const MOVE_MS = 50;
const SEATS = "ABCD";
export const LEVELS = ["easy", "medium", "hard", "best"];

/**
 * Plays `level` against `others`, each opening once from every seat. They change places from one opening to the next.
 * @param {{ rules?: string, board: string, marks: number, games?: number, ms?: number }} table
 * @param {string} level
 * @param {string[]} others
 * @returns {{ won: number, drawn: number, lost: number }}
 */
export function match({ rules, board, marks, games = GAMES, ms = MOVE_MS }, level, others) {
  const players = 1 + others.length;
  const result = { won: 0, drawn: 0, lost: 0 };
  const [opening, seed] = [seeded(1), seeded(2)];
  for (let round = 0; round * players < games; round++) {
    const start = new Game({ rules, board, players });
    scatter(start, marks, opening);
    for (const [place, seat] of [...SEATS.slice(0, players)].entries()) {
      const levels = others.map((_, other) => others[(other + round) % others.length]).toSpliced(place, 0, level);
      const game = new Game({ rules, board, players, moves: start.moves() });
      while (!isOver(game)) {
        game.ai_move({ level: levels[SEATS.indexOf(game.status().slice(-1))], ms, seed: seed(2 ** 32) });
      }
      result[game.status() === "Draw" ? "drawn" : game.status().endsWith(seat) ? "won" : "lost"]++;
      game.free();
    }
    start.free();
  }
  return result;
}

/** @param {{ won: number, drawn: number, lost: number }} result @returns {number} */
export const shareWon = ({ won, drawn, lost }) => won / (won + drawn + lost);

/** @param {number} share @param {{ won: number, drawn: number, lost: number }} result @returns {string} */
export const described = (share, { won, drawn, lost }) => `${(100 * share).toFixed(1)}% (+${won} =${drawn} -${lost})`;

/**
 * Reports each level's score against the one below.
 * @param {{ rules?: string, board: string, marks: number }} table
 * @param {(score: number) => boolean} isEnough
 */
export function ladder(table, isEnough) {
  for (const [below, level] of LEVELS.slice(1).entries()) {
    const result = match(table, level, [LEVELS[below]]);
    const score = (result.won + result.drawn / 2) / GAMES;
    const name = `${table.rules ?? "classic"} ${table.board}: ${level} against ${LEVELS[below]}`;
    report(name, described(score, result), isEnough(score));
  }
}
