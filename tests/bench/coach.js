// How long the coach takes.
import { close, open, page } from "./chromium.js";
import { Game, isOver, ms, report, rows, scatter, seeded, TABLES, timed } from "./harness.js";

const REVIEWED_MOVES = 60;

function classicHints() {
  const [game, times] = [new Game(), new Map()];
  const timeHint = () => timed(() => game.hint())[1];
  const visit = () => {
    if (isOver(game) || times.has(game.board())) return;
    // The median of three, or the slowest would be whichever the system interrupted.
    times.set(game.board(), [timeHint(), timeHint(), timeHint()].sort((a, b) => a - b)[1]);
    for (const cell of game.legal_moves()) {
      game.play(cell);
      visit();
      game.undo();
    }
  };
  const first = timeHint();
  visit();
  const slowest = Math.max(...times.values());
  report(`slowest of ${times.size} hints on 3x3`, `${ms(slowest)}, after a first call of ${ms(first)}`, slowest < 10);
}

function otherHints() {
  const draw = seeded(2);
  const games = rows("exact-values.tsv").map(([board, moves]) => new Game({ board, moves }));
  for (const marks of [0, 1, 4, 10, 30]) {
    for (const table of TABLES) {
      games.push(new Game(table));
      scatter(games.at(-1), marks, draw);
    }
  }
  const times = games.filter((game) => !isOver(game)).map((game) => timed(() => game.hint())[1]);
  report(`slowest of ${times.length} other hints`, ms(Math.max(...times)), Math.max(...times) <= 1000);
}

/** @param {string} button @param {string} result @returns {Promise<number>} From the click until `result` matches. */
const timeUntil = (button, result) =>
  page.evaluate(
    async ([button, result]) => {
      const start = performance.now();
      document.querySelector(button).click();
      while (!document.querySelector(result)) await new Promise((resolve) => setTimeout(resolve, 2));
      return performance.now() - start;
    },
    [button, result],
  );

async function hintsOnThePage() {
  const times = [];
  for (const link of ["board=15x15&moves=h8", "board=20x20x8&moves=j10k11", "board=20x20&players=4&moves=j10k11"]) {
    await open(link);
    times.push(await timeUntil("#hint", ".advising #message"));
  }
  report("on the page, from Hint to the clue: slowest", ms(Math.max(...times)), Math.max(...times) <= 1000);
}

/** @param {number} seed @returns {string} A game between two `medium`s, of just the length that is wanted. */
function longGame(seed) {
  for (const draw = seeded(seed); ;) {
    const game = new Game({ board: "15x15x5" });
    let count = 0;
    for (; !isOver(game) && count < REVIEWED_MOVES; count++) game.ai_move({ level: "medium", seed: draw(2 ** 31) });
    if (isOver(game) && count === REVIEWED_MOVES) return game.moves();
    game.free();
  }
}

async function reviews() {
  const times = [];
  for (const moves of [1, 2, 3].map(longGame)) {
    await open(`board=15x15x5&moves=${moves}`);
    times.push(await timeUntil("#open-review", "#review:not([hidden]) #judged[hidden]"));
  }
  report(`reviews of ${REVIEWED_MOVES} moves on 15x15`, times.map(ms).join(", "), Math.max(...times) <= 15_000);
}

try {
  await hintsOnThePage();
  await reviews();
} finally {
  await close();
}
classicHints();
otherHints();
