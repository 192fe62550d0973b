// Times to prove values.
import { Game, isOver, ms, report, rows, scatter, seeded, timed } from "./harness.js";

const SMALL_BOARD_CELLS = 25;
const SMALL_BOARD_MS = 1000;
const EMPTY_BOARD_MS = 60_000;
const MAY_STAY_UNKNOWN = ["8x8x5", "15x15x5"];
const FORCED_WIN_MS = 1000;
const FORCED_WIN_SHARE = 0.9;
const RANDOM_POSITIONS_A_BOARD = 300;

function exactValues() {
  const cases = rows("exact-values.tsv");
  let [right, slowest] = [0, 0];
  for (const [board, moves, value, keepers] of cases) {
    const game = new Game({ board, moves });
    const keeps = () => keepers.split(" ").includes(game.moves().slice(moves.length));
    const [solution, solving] = timed(() => game.solve());
    game.play(solution.cell);
    const isSolved = solution.value === value && keeps();
    game.undo();
    const [, playing] = timed(() => game.ai_move({ seed: 1 }));
    right += Number(isSolved && keeps());
    slowest = Math.max(slowest, solving, playing);
    game.free();
  }
  report(
    "exact-values.tsv: solve and best",
    `${right} of ${cases.length}, slowest ${ms(slowest)}`,
    right === cases.length,
  );
}

function forcedWins() {
  const cases = rows("forced-wins.tsv");
  const times = cases.flatMap(([moves]) => {
    const game = new Game({ board: "15x15x5", moves });
    const [{ value }, time] = timed(() => game.solve({ ms: FORCED_WIN_MS }));
    game.free();
    return value === "win" && time <= FORCED_WIN_MS ? [time] : [];
  });
  times.sort((a, b) => a - b);
  report(
    "forced-wins.tsv: proved",
    `${times.length} of ${cases.length}, median ${ms(times[times.length >> 1])}, slowest ${ms(Math.max(...times))}`,
    times.length >= FORCED_WIN_SHARE * cases.length,
  );
}

/** @returns {Generator<string>} */
function* smallBoards() {
  for (let width = 3; width * 3 <= SMALL_BOARD_CELLS; width++) {
    for (let height = 3; width * height <= SMALL_BOARD_CELLS; height++) {
      for (let inARow = 3; inARow <= Math.max(width, height); inARow++) yield `${width}x${height}x${inARow}`;
    }
  }
}

/** @param {Game} game @param {number} marks @param {(game: Game) => void} visit */
function walk(game, marks, visit) {
  visit(game);
  for (const cell of marks > 0 ? game.legal_moves() : []) {
    game.play(cell);
    walk(game, marks - 1, visit);
    game.undo();
  }
}

// The emptiest positions are the hardest, so all of those are solved.
function smallPositions() {
  const draw = seeded(1);
  let [count, unknown, slowest] = [0, 0, { time: 0, where: "" }];
  for (const board of smallBoards()) {
    /** @param {Game} game */
    const solve = (game) => {
      const [{ value }, time] = timed(() => game.solve({ ms: SMALL_BOARD_MS }));
      count++;
      unknown += Number(value === "unknown");
      if (time > slowest.time) slowest = { time, where: `${board} ${game.moves()}` };
    };
    const game = new Game({ board });
    walk(game, 2, solve);
    for (let sample = 0; sample < RANDOM_POSITIONS_A_BOARD; sample++) {
      game.restart();
      scatter(game, 3 + draw(8), draw);
      if (!isOver(game)) solve(game);
    }
    game.free();
  }
  const figure = `${count - unknown} of ${count}, slowest ${ms(slowest.time)} (${slowest.where.trim()})`;
  report(`boards of up to ${SMALL_BOARD_CELLS} cells: proved`, figure, unknown === 0);
}

function emptyBoards() {
  for (const [board, published] of [...rows("published-values.tsv"), ["5x6x4", "win"]]) {
    const game = new Game({ board });
    const [{ value }, time] = timed(() => game.solve({ ms: EMPTY_BOARD_MS }));
    const isAllowed = value === published || (value === "unknown" && MAY_STAY_UNKNOWN.includes(board));
    report(`empty ${board}, published as a ${published}`, `${value} in ${ms(time)}`, isAllowed);
    game.free();
  }
}

exactValues();
forcedWins();
smallPositions();
emptyBoards();
