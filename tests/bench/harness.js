// What the benchmarks share: the built module, seeded positions, and the report.
import { readFileSync } from "node:fs";
import init, { Game } from "../../dist/pkg/node.js";

export { Game };
export const { memory } = await init();

/** Classic set-ups from the smallest to the largest, and some of the other rule sets. */
export const TABLES = [
  { board: "3x3x3" },
  { board: "5x5x4" },
  { board: "8x8x5" },
  { board: "15x15x5" },
  { board: "20x20x8" },
  { board: "9x9x4", players: 3 },
  { board: "20x20x5", players: 4 },
  { rules: "gravity" },
  { rules: "gravity", board: "20x20x5", players: 4 },
  { rules: "ultimate" },
  { rules: "vanish" },
  { rules: "misere", board: "20x20x5" },
  { rules: "exact" },
  { rules: "renju" },
];

/** The rows of a file in `tests/data/`. @param {string} name @returns {string[][]} */
export function rows(name) {
  const lines = readFileSync(new URL(`../data/${name}`, import.meta.url), "utf8").split("\n");
  return lines.filter((line) => line && !line.startsWith("#")).map((line) => line.split("\t"));
}

/** @template T @param {() => T} work @returns {[T, number]} The result, and the milliseconds that it took. */
export function timed(work) {
  const start = performance.now();
  return [work(), performance.now() - start];
}

/** @param {number} seed @returns {(count: number) => number} Draws whole numbers below `count`. */
export function seeded(seed) {
  let state = BigInt(seed);
  return (count) => {
    state = BigInt.asUintN(64, state * 6364136223846793005n + 1442695040888963407n);
    return Number(state >> 32n) % count;
  };
}

/** @param {Game} game @returns {boolean} */
export const isOver = (game) => !game.turn();

/** Adds random marks, until the game ends. @param {Game} game @param {number} count @param {(count: number) => number} draw */
export function scatter(game, count, draw) {
  for (let mark = 0; mark < count && !isOver(game); mark++) {
    const cells = game.legal_moves();
    game.play(cells[draw(cells.length)]);
  }
}

/** Prints a figure. A missed target fails the run. @param {string} what @param {string} figure @param {boolean} isMet */
export function report(what, figure, isMet) {
  console.log(`${what.padEnd(52)} ${figure}${isMet ? "" : "   MISSED"}`);
  if (!isMet) process.exitCode = 1;
}

/** @param {number[]} numbers @returns {number} */
export const median = (numbers) => numbers.toSorted((one, other) => one - other)[numbers.length >> 1];

/** @param {number[]} times @returns {number[]} The median, the 95th percentile and the slowest. */
export const spreadOf = (times) =>
  [0.5, 0.95, 1].map((share) => times.toSorted((a, b) => a - b)[Math.ceil(share * times.length) - 1]);

/** @param {number} time @returns {string} */
export const ms = (time) => `${time.toFixed(time < 10 ? 1 : 0)} ms`;

/** @param {number} bytes @returns {string} */
export const mb = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`;
