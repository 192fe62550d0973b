// Nodes a second in WebAssembly and in the native build, whose program is the first argument.
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { Game, report, rows, timed } from "./harness.js";

const BOARD = "15x15x5";
const MS = 200;
const POSITIONS = 60;
const OPENING_MARKS = 8;
const LEAST_RATIO = 0.7;

const native = spawn(process.argv[2], ["speed"], { stdio: ["pipe", "pipe", "inherit"] });
const answers = createInterface({ input: native.stdout })[Symbol.asyncIterator]();
const nextAnswer = async () =>
  String((await answers.next()).value)
    .split(" ")
    .map(Number);
const [nodesPerClockCheck] = await nextAnswer();

// The module does not tell its nodes, but it looks at the clock once for every so many.
let clockChecks = 0;
const now = performance.now.bind(performance);
performance.now = () => {
  clockChecks++;
  return now();
};

/** @param {string} moves @returns {number[]} The nodes, and the milliseconds that they took. */
function searchInWasm(moves) {
  const game = new Game({ board: BOARD, moves });
  clockChecks = 0;
  const [, time] = timed(() => game.ai_move({ ms: MS, seed: 1 }));
  game.free();
  return [clockChecks * nodesPerClockCheck, time];
}

const openings = new Set(rows("forced-wins.tsv").map(([moves]) => moves.split(/(?=[a-z])/, OPENING_MARKS).join(" ")));
const wasm = { nodes: 0, time: 0 };
const machine = { nodes: 0, time: 0 };
// Turn about, so that both meet the same noise.
for (const moves of [...openings].slice(0, POSITIONS)) {
  const [nodes, time] = searchInWasm(moves);
  // A search that ends early is mostly set-up.
  if (time < MS / 2) continue;
  native.stdin.write(`${BOARD} ${time} ${moves}\n`);
  const [nativeNodes, nativeTime] = await nextAnswer();
  [wasm.nodes, wasm.time] = [wasm.nodes + nodes, wasm.time + time];
  [machine.nodes, machine.time] = [machine.nodes + nativeNodes, machine.time + nativeTime];
}
native.stdin.end();

const [inWasm, natively] = [wasm, machine].map(({ nodes, time }) => nodes / time / 1000);
report(
  "million nodes a second: WebAssembly, native",
  `${inWasm.toFixed(2)}, ${natively.toFixed(2)}: ${((100 * inWasm) / natively).toFixed(0)}%`,
  inWasm >= LEAST_RATIO * natively,
);
