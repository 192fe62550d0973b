// Loads pkg/, which the page runs only in its worker. src/web/page/worker/connect.rs asks for it.
/* global files */
/* exported engine */
"use strict";

/** @typedef {{ module: WebAssembly.Module, newWorker: () => Worker }} Engine */

const engine = (() => {
  const download = () => Promise.all([files.get("pkg/tictactoe.js"), files.get("pkg/tictactoe_bg.wasm")]);
  /** @type {Promise<Response[]> | undefined} */
  let prefetched;

  return {
    /** Starts the download, which the next `load` takes over. */
    prefetch() {
      prefetched = download();
      prefetched.catch(() => {});
    },

    /** @returns {Promise<Engine>} Rejects with "other-build" if a deploy has replaced the engine. */
    async load() {
      const downloading = prefetched ?? download();
      prefetched = undefined;
      const [bindings, wasm] = await downloading;
      const [module, text] = await Promise.all([files.compile(wasm), bindings.text()]);
      // Workers are made from memory, so that no later deploy can reach them.
      const address = URL.createObjectURL(new Blob([text, "\n", files.textOf("worker")], { type: "text/javascript" }));
      return { module, newWorker: () => new Worker(address, { type: files.isSite ? "module" : "classic" }) };
    },
  };
})();
