// Runs `ai_move` in a worker, so that the page stays responsive while the computer thinks.
import { compiled } from "./downloads.js";

/** @import { Game, SearchOptions } from "./tictactoe.js" */

const CORE = new URL("./tictactoe.js", import.meta.url);
// Vite would inline so small a file, and a page's policy may refuse that.
const WORKER = new URL("./worker.js?no-inline", import.meta.url);
// A browser starts a worker only from the page's own origin, but that worker may import from another.
const WORKER_ADDRESS =
  WORKER.origin === self.origin
    ? WORKER
    : URL.createObjectURL(new Blob([`import ${JSON.stringify(WORKER)};`], { type: "text/javascript" }));

export class Computer {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {{ resolve: (cell?: number) => void, reject: (error: Error) => void }[]} The oldest first. */
  #requests = [];

  /** @param {Game} game @param {SearchOptions} [search] @returns {Promise<number | undefined>} None if cancelled. */
  choose(game, search) {
    return new Promise((resolve, reject) => {
      this.#worker ??= this.#start();
      this.#worker.postMessage({ core: CORE.href, module: compiled, options: game.options(), search });
      this.#requests.push({ resolve, reject });
    });
  }

  /** @returns {boolean} An idle worker is worth keeping, as it builds on its last search. */
  get isThinking() {
    return this.#requests.length > 0;
  }

  /** Ends the worker, and cancels its searches. */
  close() {
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const { resolve } of this.#requests.splice(0)) resolve();
  }

  /** @returns {Worker} */
  #start() {
    const worker = new Worker(WORKER_ADDRESS, { type: "module" });
    worker.onmessage = ({ data: { cell, error } }) => {
      const request = this.#requests.shift();
      if (error) request?.reject(Object.assign(new Error(), error));
      else request?.resolve(cell);
    };
    worker.onerror = () => {
      for (const { reject } of this.#requests.splice(0)) reject(new Error("The computer could not start"));
      this.close();
    };
    return worker;
  }
}
