// Loads the page's module and starts it, or says why it cannot.
/* global files, goOffline, language, loadEngine, wasm_bindgen */
"use strict";

{
  const SLOW_LOAD_MS = 8000;
  const MODULE = "www/page.wasm";
  const root = document.documentElement;
  const { isSite, parsed, stamp } = files;
  /** @type {(outcome: unknown) => void} */
  let engineTried;
  const afterEngine = new Promise((resolve) => (engineTried = resolve));

  /** @typedef {"unbuilt" | "from-disk" | "no-wasm" | "download" | "mixed" | "slow" | "crash"} Cause */

  /** @param {Cause | undefined} cause What stops the game, or `undefined` once it runs. */
  const showTrouble = (cause) => {
    for (const text of document.querySelectorAll("[data-cause]")) {
      text.toggleAttribute("hidden", text.getAttribute("data-cause") !== cause);
    }
    root.dataset.boot = cause ? "trouble" : "going";
  };

  /** @returns {Cause | undefined} Why there is no point in loading. */
  const obstacle = () => {
    if (root.dataset.build === "source") return "unbuilt";
    if (isSite && location.protocol === "file:") return "from-disk";
    if (typeof WebAssembly !== "object") return "no-wasm";
    return undefined;
  };

  /** @returns {boolean} Whether a link or a save may replace the classic game that is in the markup. */
  const mayOpenOtherBoard = () => {
    const other = /board=(?!3x3x3)|players=|live=|puzzle=/i;
    try {
      return (
        other.test(location.hash) || other.test(localStorage["tictactoe.save"]) || !!sessionStorage["tictactoe.puzzle"]
      );
    } catch {
      return false;
    }
  };

  /** @returns {Promise<WebAssembly.Module | undefined>} Nothing if it is of another build. */
  const loadModule = async () => {
    if (!isSite) return parsed.then(() => files.compileEmbedded("page-wasm"));
    files.keepStore(afterEngine);
    const loading = files.download(MODULE).then(files.compileOwn);
    return loading.catch(() => (files.lookBeside() ? loadModule() : loading));
  };

  /** After a deploy, the browser's cache may hold some old files. They are replaced, once. */
  const recoverFromMix = async () => {
    /** @param {string} path */
    const replace = async (path) => (await files.download(path, { cache: "reload" })).blob();
    await Promise.allSettled([location.href, MODULE].map(replace));
    if (history.state === stamp) return showTrouble("mixed");
    history.replaceState(stamp, "");
    location.reload();
  };

  /** @param {WebAssembly.Module} module */
  const startPage = async (module) => {
    await wasm_bindgen({ module_or_path: module });
    wasm_bindgen.start_page(() => {
      // Not before the board is playable.
      const loading = Promise.resolve().then(loadEngine);
      loading.then(engineTried, engineTried);
      return loading;
    });
  };

  /** @returns {Promise<void>} */
  const start = async () => {
    const cause = obstacle();
    // The download begins while the page is still being read.
    const loading = cause ? undefined : loadModule();
    loading?.catch(() => {});
    const worded = language.update();
    await parsed;
    for (const form of document.querySelectorAll("#trouble form, #update")) {
      form.addEventListener("submit", (event) => {
        event.preventDefault();
        location.reload();
      });
    }
    if (cause) return worded.then(() => showTrouble(cause));

    const slow = setTimeout(() => showTrouble("slow"), SLOW_LOAD_MS);
    let loaded;
    try {
      loaded = await loading;
      if (!loaded) return await recoverFromMix();
      // The module may have been found in another folder than the words were sought in.
      if (!(await worded) && files.hasLookedBeside()) await language.update();
      await startPage(loaded);
      delete root.dataset.loading;
      showTrouble(undefined);
      // Any sooner, the engine would be downloaded twice. If it fails, as on plain HTTP, the game still runs online.
      if (isSite) afterEngine.then(goOffline).catch(() => {});
    } catch (error) {
      console.error(error);
      await worded;
      showTrouble(loaded ? "crash" : "download");
    } finally {
      clearTimeout(slow);
    }
  };

  root.dataset.boot = "going";
  root.dataset.loading = mayOpenOtherBoard() ? "other-board" : "classic";
  start();
  addEventListener("error", ({ error }) => {
    // How a panic in the module arrives.
    if (typeof WebAssembly === "object" && error instanceof WebAssembly.RuntimeError) {
      showTrouble("crash");
    }
  });
}
