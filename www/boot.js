// Loads the files of one build and starts the page, or says why it cannot.
// A classic script, because browsers refuse module scripts in a page opened from disk.
"use strict";

{
  const SLOW_LOAD_MS = 8000;
  const [BINDINGS, WASM] = ["pkg/tictactoe.js", "pkg/tictactoe_bg.wasm"];
  const root = document.documentElement;
  const isSite = root.dataset.build === "site";
  // Each file of a build holds it.
  const stamp = root.dataset.stamp ?? "";
  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

  /** @typedef {"unbuilt" | "from-disk" | "no-wasm" | "download" | "mixed" | "slow" | "crash"} Cause */
  /** @typedef {{ start_page: (newWorker: () => Worker) => void }} Module */
  /** @typedef {{ module: Module, bindings: string }} Loaded The worker is made of the bindings' text. */

  /** @param {string} id @returns {string} */
  const textOf = (id) => document.getElementById(id)?.textContent ?? "";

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
    const other = /board=(?!3x3x3)|players=/i;
    try {
      return other.test(location.hash) || other.test(localStorage["tictactoe.save"]);
    } catch {
      return false;
    }
  };

  /** @returns {Promise<Loaded>} */
  const loadEmbedded = async () => {
    await parsed;
    const bytes = Uint8Array.from(atob(textOf("embedded-wasm")), (byte) => byte.charCodeAt(0));
    await wasm_bindgen({ module_or_path: bytes });
    return { module: wasm_bindgen, bindings: textOf("embedded-bindings") };
  };

  /** @param {string} path @param {RequestCache} cache @returns {Promise<ArrayBuffer>} */
  const download = async (path, cache) => {
    // Only so does every browser use what the page has preloaded.
    const response = await fetch(path, { cache, mode: "no-cors", credentials: "include" });
    if (!response.ok) throw new Error(`${path}: ${response.status}`);
    return response.arrayBuffer();
  };

  /** @returns {Promise<Loaded | undefined>} Nothing if the files are of different builds. */
  const loadFiles = async () => {
    // The build puts this script into the page, so paths start from there.
    const importing = import("./pkg/tictactoe.js");
    const [module, source, wasm] = await Promise.all([
      importing,
      importing.then(() => download(BINDINGS, "force-cache")),
      download(WASM, "default"),
    ]);
    const decoder = new TextDecoder();
    const [bindings, wasmEnd] = [source, wasm.slice(-stamp.length)].map((bytes) => decoder.decode(bytes));
    if ([module.build_stamp, bindings, wasmEnd].every((text) => text?.includes(stamp))) {
      await module.default({ module_or_path: wasm });
      return { module, bindings };
    }
    // A whole module of another build is no fault, but a damaged one is.
    if (!WebAssembly.validate(wasm)) throw new Error("the module is damaged");
    return undefined;
  };

  /** After a deploy, the browser's cache may hold some old files. They are replaced, once. */
  const recoverFromMix = async () => {
    await Promise.allSettled(["", BINDINGS, WASM].map((path) => download(path, "reload")));
    if (history.state === stamp) return showTrouble("mixed");
    history.replaceState(stamp, "");
    location.reload();
  };

  /** From memory, so that it is of this page's build whatever has been deployed since. @param {string} bindings */
  const workerMaker = (bindings) => {
    const address = URL.createObjectURL(new Blob([bindings, "\n", textOf("worker")], { type: "text/javascript" }));
    return () => new Worker(address, { type: isSite ? "module" : "classic" });
  };

  /** Has the site stored for offline play, and offers any newer build. */
  const goOffline = async () => {
    const workers = navigator.serviceWorker;
    const registration = await workers.register("service-worker.js");
    workers.onmessage = ({ data }) => {
      document.getElementById("update")?.toggleAttribute("hidden", data === stamp);
    };
    // Until this site's worker takes over, another site's may be in charge.
    const askForStamp = () => workers.controller === registration.active && workers.controller?.postMessage("");
    workers.oncontrollerchange = askForStamp;
    askForStamp();
    const lookForUpdate = () => navigator.onLine && !document.hidden && registration.update().catch(() => {});
    // An installed game can stay open for weeks.
    document.addEventListener("visibilitychange", lookForUpdate);
    if (registration.active) lookForUpdate();
  };

  /** @returns {Promise<void>} */
  const start = async () => {
    const cause = obstacle();
    // The download begins while the page is still being read.
    const loading = cause ? undefined : isSite ? loadFiles() : loadEmbedded();
    loading?.catch(() => {});
    await parsed;
    for (const form of document.querySelectorAll("#trouble form, #update")) {
      form.addEventListener("submit", (event) => {
        event.preventDefault();
        location.reload();
      });
    }
    if (cause) return showTrouble(cause);

    const slow = setTimeout(() => showTrouble("slow"), SLOW_LOAD_MS);
    let loaded;
    try {
      loaded = await loading;
      if (!loaded) return await recoverFromMix();
      loaded.module.start_page(workerMaker(loaded.bindings));
      delete root.dataset.loading;
      showTrouble(undefined);
      // Without it, as on plain HTTP or in some private windows, the game still runs online.
      if (isSite) goOffline().catch(() => {});
    } catch (error) {
      console.error(error);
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
