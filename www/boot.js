// Loads the page's module and starts it, or says why it cannot.
/* global engine, files, goOffline, language, parts, wasm_bindgen */
"use strict";

{
  const SLOW_LOAD_MS = 8000;
  const PLACE = "tictactoe:place";
  /** On a slow line the rest takes under one round trip, so an engine asked for now does not hold up the board. */
  const NEARLY_ALL = 0.95;
  const root = document.documentElement;
  const { isSite, parsed } = files;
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

  /** @returns {string} What src/store/place.rs has stored of the board, or else the last game of an older save. */
  const storedGame = () => {
    try {
      const place = sessionStorage.getItem(PLACE) ?? localStorage.getItem(PLACE);
      return place ?? localStorage.getItem("tictactoe.save")?.split("\ngame ").at(-1) ?? "";
    } catch {
      return "";
    }
  };
  const stored = storedGame();

  /** @returns {boolean} Whether a link or a save may replace the classic game that is in the markup. */
  const mayOpenOtherBoard = () => {
    // The first terms in a place are those of the game on the board.
    const terms = /"terms":"[^"]*/.exec(stored)?.[0] ?? stored;
    const isOther = /board=(?!3x3x3)|players=|position=|view=|live|puzzle/i.test(`${location.hash} ${terms}`);
    // The history's state begins with the number of screens and sheets that are open.
    return isOther || stored.includes('"room":{') || history.state?.[0] > 0;
  };

  /** @type {string[]} The cells that were tapped before the game could start. */
  const taps = [];

  /** @param {Event} event */
  const keepTap = ({ target }) => {
    const cell = target instanceof HTMLElement && target.dataset.cell;
    if (cell && root.dataset.loading === "classic") taps.push(cell);
  };

  /** @returns {Promise<WebAssembly.Module>} The page's module, once the words have arrived too. */
  const load = async () => {
    /** @type {Promise<unknown> | undefined} */
    let prefetching;
    const loading = files.compilePage((share) => {
      if (share > NEARLY_ALL) prefetching ??= worded.then(engine.prefetch, () => {});
    });
    loading.catch(() => {});
    if (stored) parts.prefetch("store");
    const worded = language.start();
    // A failure is told in the player's language, so it waits for the words.
    await worded;
    if (isSite) files.keepCache(afterEngine);
    return loading;
  };

  /** After a deploy, the browser's cache may hold a page whose files have gone. One reload replaces that page. */
  const reloadOnce = () => {
    const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
    if (navigation?.type === "navigate" || navigation?.type === "back_forward") location.reload();
    else showTrouble("mixed");
  };

  /** @param {WebAssembly.Module} module */
  const startPage = async (module) => {
    await wasm_bindgen({ module_or_path: module });
    await wasm_bindgen.start_page(() => {
      // The engine is compiled only once the board is playable.
      const loading = Promise.resolve().then(engine.load);
      loading.then(engineTried, engineTried);
      return loading;
    }, taps);
  };

  /** @returns {Promise<void>} */
  const start = async () => {
    const cause = obstacle();
    // The download begins while the page is still being read.
    const loading = cause ? undefined : load();
    loading?.catch(() => {});
    await parsed;
    for (const form of document.querySelectorAll("#trouble form, #update")) {
      form.addEventListener("submit", (event) => {
        event.preventDefault();
        location.reload();
      });
    }
    if (!loading) {
      // From disk or unbuilt, the page can fetch no words.
      if (cause === "no-wasm") await language.start().catch(() => {});
      return showTrouble(cause);
    }

    const slow = setTimeout(() => showTrouble("slow"), SLOW_LOAD_MS);
    let loaded;
    try {
      loaded = await loading;
      await startPage(loaded);
      delete root.dataset.loading;
      showTrouble(undefined);
      // The service worker comes last, and finds these in the browser's cache. Without one, the game runs online.
      const afterAll = afterEngine.then(() => parts.prefetch("extras"));
      if (isSite) afterAll.then(goOffline).catch(() => {});
    } catch (error) {
      if (error === "other-build") return reloadOnce();
      if (error === "no-wasm") return showTrouble(error);
      console.error(error);
      showTrouble(loaded ? "crash" : "download");
    } finally {
      clearTimeout(slow);
    }
  };

  root.dataset.boot = "going";
  start();
  root.dataset.loading = mayOpenOtherBoard() ? "other-board" : "classic";
  addEventListener("click", keepTap);
  addEventListener("error", ({ error }) => {
    // A panic in the module arrives as this error.
    if (typeof WebAssembly === "object" && error instanceof WebAssembly.RuntimeError) {
      showTrouble("crash");
    }
  });
}
