// What all elements on a page share. Each file is named by `new URL`, which tells a bundler to bring it along.
import init from "./tictactoe.js";

/** @type {WebAssembly.Module | undefined} The core, which the workers run too. */
export let compiled;
/** @type {Promise<CSSStyleSheet> | undefined} */
let loading;

/**
 * Starts the core, once. After a failure, the next element tries again.
 * @returns {Promise<CSSStyleSheet>} The element's style.
 */
export function load() {
  loading ??= loadAll().catch((error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

/** @returns {Promise<CSSStyleSheet>} */
async function loadAll() {
  const [wasm, css] = await Promise.all([
    download(new URL("./tictactoe_bg.wasm", import.meta.url)),
    download(new URL("./element.css?no-inline", import.meta.url)),
  ]);
  compiled = await WebAssembly.compile(await wasm.arrayBuffer());
  await init({ module_or_path: compiled });
  return new CSSStyleSheet().replace(await css.text());
}

/** @param {URL} url @returns {Promise<Response>} */
async function download(url) {
  const response = await fetch(url).catch(() => undefined);
  if (!response?.ok) throw new Error(`The game could not download ${url}`);
  return response;
}
