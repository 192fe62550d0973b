// Random games a second through the JavaScript API, and through OpenSpiel's Python API if there is one.
import { execFileSync } from "node:child_process";
import { Game, median, ms, report, timed } from "./harness.js";

const PYTHON = process.env.TICTACTOE_OPENSPIEL;
const ROUNDS = 9;
const ROUND_MS = 500;
const LEAST_RATIO = 2;

// OpenSpiel's `gomoku` is ten times as quick as its `mnk` on this board.
const GAMES = [
  ["3x3", undefined, "tic_tac_toe"],
  ["Gravity", { rules: "gravity" }, "connect_four"],
  ["Ultimate", { rules: "ultimate" }, "ultimate_tic_tac_toe"],
  ["15x15", { board: "15x15x5" }, "gomoku"],
];

/** The loop of `ours`, call for call. */
const THEIR_LOOP = `
import pyspiel, sys
from random import random
from time import perf_counter

def rate(game, seconds):
    start, games = perf_counter(), 0
    while perf_counter() - start < seconds:
        for _ in range(100):
            state = game.new_initial_state()
            while not state.is_terminal():
                moves = state.legal_actions()
                state.apply_action(moves[int(random() * len(moves))])
        games += 100
    return games / (perf_counter() - start)

print(rate(pyspiel.load_game(sys.argv[1]), float(sys.argv[2])))
`;

/** @param {object | undefined} options @returns {number} Games a second. */
function ours(options) {
  const start = performance.now();
  let games = 0;
  for (; performance.now() - start < ROUND_MS; games += 100) {
    for (let count = 0; count < 100; count++) {
      const game = new Game(options);
      while (game.turn()) {
        const moves = game.legal_moves();
        game.play(moves[Math.floor(Math.random() * moves.length)]);
      }
      game.free();
    }
  }
  return (1000 * games) / (performance.now() - start);
}

/** @param {string} name @returns {number} Games a second. */
const theirs = (name) => Number(execFileSync(PYTHON, ["-c", THEIR_LOOP, name, String(ROUND_MS / 1000)]));

if (!PYTHON) console.log("OpenSpiel is not compared: set TICTACTOE_OPENSPIEL to a Python that has open_spiel.");
for (const [name, options, theirName] of GAMES) {
  // Turn about, so that both meet the same noise.
  const rounds = Array.from({ length: ROUNDS }, () => [ours(options), PYTHON && theirs(theirName)]);
  const [own, other] = [0, 1].map((side) => Math.round(median(rounds.map((round) => round[side]))));
  const comparison = PYTHON ? `, OpenSpiel ${other}: ${(own / other).toFixed(1)} times` : "";
  report(`random games a second: ${name}`, own + comparison, !PYTHON || own >= LEAST_RATIO * other);
}

/** @param {Game} game @param {(copy: Game) => void} release */
function walk(game, release) {
  for (const cell of game.legal_moves()) {
    const copy = game.clone();
    copy.play(cell);
    walk(copy, release);
    release(copy);
  }
}

const [freed, kept] = [(copy) => copy.free(), () => {}].map((release) => timed(() => walk(new Game(), release))[1]);
report("the 3x3 tree by clone(), with free() and without", `${ms(freed)}, ${ms(kept)}`, kept < 5 * freed);
