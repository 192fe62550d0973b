// Deadlines and memory.
import { Game, isOver, mb, memory, ms, report, scatter, seeded, TABLES, timed } from "./harness.js";

const MAX_MEMORY = 64e6;
const draw = seeded(1);

/** @param {number} limit @param {number} rounds */
function deadlines(limit, rounds) {
  let slowest = 0;
  for (const table of Array(rounds).fill(TABLES).flat()) {
    const game = new Game(table);
    scatter(game, 1 + draw(4), draw);
    for (const verb of table.players ? [] : /** @type {const} */ (["solve", "analyse"])) {
      slowest = Math.max(slowest, timed(() => game[verb]({ ms: limit }))[1]);
    }
    // With no seed, each move after the first goes on from a kept table.
    for (let turn = 0; turn < 3 && !isOver(game); turn++) {
      slowest = Math.max(slowest, timed(() => game.ai_move({ ms: limit }))[1]);
    }
    game.free();
  }
  report(`slowest ai_move, solve or analyse with ms: ${limit}`, ms(slowest), slowest <= limit * 1.1 + 20);
}

function forcedMoves() {
  const four = "d8 c8 e8 a1 f8 c1 g8";
  const times = [four, `${four} t20`, "d8 a1 e8 c1 f8 t20"].map((moves) => {
    const game = new Game({ board: "20x20x5", moves });
    const [, time] = timed(() => game.ai_move());
    game.free();
    return time;
  });
  report("20x20x5, ms: 1000: a block, a win, a fork", times.map(ms).join(", "), Math.max(...times) < 50);
}

function memoryOverGames() {
  const sizes = [];
  for (let number = 0; number < 200; number++) {
    const game = new Game(TABLES[number % TABLES.length]);
    while (!isOver(game)) game.ai_move({ ms: 5, seed: number % 2 ? number : undefined });
    game.free();
    sizes.push(memory.buffer.byteLength);
  }
  const [early, late] = [sizes[TABLES.length - 1], sizes[199]];
  const figure = [early, late].map(mb).join(", ");
  report(`memory after ${TABLES.length} games and after 200`, figure, late === early && late < MAX_MEMORY);
}

// The first calls include compiling and building tables, as a player's do.
deadlines(0, 10);
deadlines(20, 10);
deadlines(200, 2);
deadlines(1000, 1);
forcedMoves();
memoryOverGames();
