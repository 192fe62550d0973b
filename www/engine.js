// Loads pkg/, which the page needs only for its worker and the coach's words. src/web/page/worker/download.rs asks for it.
/* global files, parts */
/* exported loadEngine */
"use strict";

/** @typedef {{ module: WebAssembly.Module, coachWords: string, newWorker: () => Worker }} Engine */

/** @type {() => Promise<Engine>} Rejects with "other-build" if the host has only that. */
const loadEngine = (() => {
  const PATHS = ["pkg/tictactoe.js", "pkg/tictactoe_bg.wasm"];

  /**
   * Workers are made from memory, so that no later deploy can reach them.
   * @param {WebAssembly.Module} module @param {string} bindings @returns {Engine}
   */
  const engineOf = (module, bindings) => {
    const script = new Blob([bindings, "\n", files.textOf("worker")], { type: "text/javascript" });
    const address = URL.createObjectURL(script);
    const coachWords = new TextDecoder().decode(WebAssembly.Module.customSections(module, "coach.ftl")[0]);
    return { module, coachWords, newWorker: () => new Worker(address, { type: files.isSite ? "module" : "classic" }) };
  };

  /**
   * @param {Source} source
   * @returns {Promise<Engine | undefined>} Nothing unless it has both files, of this build.
   */
  const readFrom = async (source) => {
    const [script, wasm] = await Promise.all(PATHS.map(source));
    if (!script || !wasm) return undefined;
    const [bindings, module] = await Promise.all([script.text(), files.compileOwn(wasm)]);
    if (!/build_stamp/.test(bindings)) throw new Error(`${PATHS[0]} is damaged`);
    return module && bindings.includes(files.stamp) ? engineOf(module, bindings) : undefined;
  };

  /** @returns {Promise<Engine>} */
  const readEmbedded = async () =>
    engineOf(await files.compileEmbedded("engine-wasm"), files.textOf("engine-bindings"));

  return async () => {
    const engine = await (files.isSite ? files.ofThisBuild(readFrom) : readEmbedded());
    // The page needs its extras to talk to the engine.
    await parts.load("extras");
    return engine;
  };
})();
