// Loads pkg/, which the page needs only for its worker and the coach's words. src/web/page/worker/client.rs asks for it.
/* global files */
/* exported loadEngine */
"use strict";

/** @typedef {{ module: WebAssembly.Module, coachWords: string, newWorker: () => Worker }} Engine */

/** @type {() => Promise<Engine>} Rejects with "other-build" if the host has only that. */
const loadEngine = (() => {
  const PATHS = ["pkg/tictactoe.js", "pkg/tictactoe_bg.wasm"];
  const PATIENCE_MS = 30_000;
  let isRetry = false;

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
   * @param {(path: string) => Promise<Response | undefined>} source
   * @returns {Promise<Engine | undefined>} Nothing unless it has both files, of this build.
   */
  const readFrom = async (source) => {
    const [script, wasm] = await Promise.all(PATHS.map(source));
    if (!script || !wasm) return undefined;
    const [bindings, module] = await Promise.all([script.text(), files.compileOwn(wasm)]);
    if (!/build_stamp/.test(bindings)) throw new Error(`${PATHS[0]} is damaged`);
    return module && bindings.includes(files.stamp) ? engineOf(module, bindings) : undefined;
  };

  /** @param {RequestCache} cache @returns {Promise<Engine | undefined>} */
  const download = (cache) =>
    readFrom((path) => files.download(path, { cache, signal: AbortSignal.timeout(PATIENCE_MS) }));

  return async () => {
    if (!files.isSite) return engineOf(await files.compileEmbedded("engine-wasm"), files.textOf("engine-bindings"));
    // What failed may be in the browser's cache.
    const cache = isRetry ? "reload" : "default";
    isRetry = true;
    const first = download(cache);
    // The files may be out of reach, too new after a deploy, or too old from that cache.
    const atHand = (await first.catch(() => undefined)) ?? (await readFrom(files.stored));
    const engine = atHand ?? (await first.then(() => download("reload")));
    return engine ?? Promise.reject("other-build");
  };
})();
