// Nodes a second in WebAssembly and in the native build, whose program is the first argument.
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { close, host, open, page } from "./chromium.js";
import { report, rows } from "./harness.js";

const BOARD = "15x15x5";
const MS = 200;
const POSITIONS = 60;
const OPENING_MARKS = 8;
const LEAST_RATIO = 0.85;

/**
 * Runs in Node and in the page. The module does not tell its nodes, but it looks at the clock once for every so many.
 * @param {{ module: string, board: string, moves: string, ms: number }} question
 * @returns {Promise<number[]>} The looks at the clock, and the milliseconds that the search took.
 */
async function searchInWasm({ module, board, moves, ms }) {
  const { default: init, Game } = await import(module);
  await init();
  const game = new Game({ board, moves });
  const now = performance.now.bind(performance);
  let looks = 0;
  performance.now = () => {
    looks++;
    return now();
  };
  const start = now();
  game.ai_move({ ms, seed: 1 });
  const time = now() - start;
  Reflect.deleteProperty(performance, "now");
  game.free();
  return [looks, time];
}

const native = spawn(process.argv[2], ["speed"], { stdio: ["pipe", "pipe", "inherit"] });
const answers = createInterface({ input: native.stdout })[Symbol.asyncIterator]();
const nextAnswer = async () =>
  String((await answers.next()).value)
    .split(" ")
    .map(Number);
const [nodesPerLook] = await nextAnswer();
await open("");

const openings = new Set(rows("forced-wins.tsv").map(([moves]) => moves.split(/(?=[a-z])/, OPENING_MARKS).join(" ")));
const totals = ["native", "Chromium", "Node"].map((name) => ({ name, nodes: 0, time: 0 }));
// Turn about, so that all meet the same noise.
for (const moves of [...openings].slice(0, POSITIONS)) {
  const question = { board: BOARD, moves, ms: MS };
  const inWasm = [
    await page.evaluate(searchInWasm, { ...question, module: `${host.url}pkg/tictactoe.js` }),
    await searchInWasm({ ...question, module: "../../dist/pkg/tictactoe.js" }),
  ];
  // A search that ends early is mostly set-up.
  if (inWasm.some(([, time]) => time < MS / 2)) continue;
  native.stdin.write(`${BOARD} ${MS} ${moves}\n`);
  const searches = [await nextAnswer(), ...inWasm.map(([looks, time]) => [looks * nodesPerLook, time])];
  searches.forEach(([nodes, time], place) => {
    totals[place].nodes += nodes;
    totals[place].time += time;
  });
}
native.stdin.end();
await close();

for (const { name, nodes, time } of totals) {
  const ratio = nodes / time / (totals[0].nodes / totals[0].time);
  const figure = `${(nodes / time / 1000).toFixed(2)} million, ${(100 * ratio).toFixed(0)}% of native`;
  report(`nodes a second: ${name}`, figure, ratio >= LEAST_RATIO);
}
