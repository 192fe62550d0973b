// Loads the files of one build and starts the page, or says why it cannot.
// A classic script, because browsers refuse module scripts in a page opened from disk.
"use strict";

{
  const SLOW_LOAD_MS = 8000;
  // The build writes its own stamp here, and into each of these files.
  const STAMP = "build-000000000000";
  const FILES = ["", "style.css", "www/boot.js", "pkg/tictactoe.js", "pkg/tictactoe_bg.wasm"];
  const root = document.documentElement;
  const isSite = root.dataset.build === "site";

  /** @typedef {"unbuilt" | "from-disk" | "no-wasm" | "download" | "mixed" | "slow" | "crash"} Cause */
  /** @typedef {{ start_page: (newWorker: () => Worker) => void }} Module */
  /** @typedef {{ module: Module, bindings: string }} Loaded The worker is made of the bindings' text. */

  /** @param {string} id @returns {string} */
  const textOf = (id) => document.getElementById(id)?.textContent ?? "";
  const styleStamp = () => getComputedStyle(root).getPropertyValue("--stamp");

  /** @param {Cause | undefined} cause What stops the game, or `undefined` once it runs. */
  const showTrouble = (cause) => {
    for (const text of document.querySelectorAll("[data-cause]")) {
      text.toggleAttribute("hidden", text.getAttribute("data-cause") !== cause);
    }
    // Without the style sheet, this is what keeps the board from pushing the message off screen.
    document.getElementById("board")?.toggleAttribute("hidden", cause !== undefined);
    root.dataset.boot = cause ? "trouble" : "going";
  };

  /** @returns {Cause | undefined} Why there is no point in loading. */
  const obstacle = () => {
    if (root.dataset.build === "source") return "unbuilt";
    if (isSite && location.protocol === "file:") return "from-disk";
    if (typeof WebAssembly !== "object") return "no-wasm";
    if (!getComputedStyle(root).getPropertyValue("--ink")) return "download";
    return undefined;
  };

  /** @returns {Promise<Loaded>} */
  const loadEmbedded = async () => {
    const bytes = Uint8Array.from(atob(textOf("embedded-wasm")), (byte) => byte.charCodeAt(0));
    await wasm_bindgen({ module_or_path: bytes });
    return { module: wasm_bindgen, bindings: textOf("embedded-bindings") };
  };

  /** @param {string} path @param {RequestCache} cache @returns {Promise<ArrayBuffer>} */
  const download = async (path, cache) => {
    const response = await fetch(path, { cache });
    if (!response.ok) throw new Error(`${path}: ${response.status}`);
    return response.arrayBuffer();
  };

  /** @returns {Promise<Loaded | undefined>} Nothing if the files are of different builds. */
  const loadFiles = async () => {
    const importing = import("../pkg/tictactoe.js");
    const [module, source, wasm] = await Promise.all([
      importing,
      importing.then(() => download("pkg/tictactoe.js", "force-cache")),
      download("pkg/tictactoe_bg.wasm", "default"),
    ]);
    const decoder = new TextDecoder();
    const [bindings, wasmEnd] = [source, wasm.slice(-STAMP.length)].map((bytes) => decoder.decode(bytes));
    const stamps = [root.dataset.stamp, styleStamp(), module.build_stamp, bindings, wasmEnd];
    if (stamps.every((text) => text?.includes(STAMP))) {
      await module.default({ module_or_path: wasm });
      return { module, bindings };
    }
    // A whole module of another build is no fault, but a damaged one is.
    if (!WebAssembly.validate(wasm)) throw new Error("the module is damaged");
    return undefined;
  };

  /** After a deploy, the browser's cache may hold some old files. They are replaced, once. */
  const recoverFromMix = async () => {
    await Promise.allSettled(FILES.map((path) => download(path, "reload")));
    if (history.state === STAMP) return showTrouble("mixed");
    history.replaceState(STAMP, "");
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
      document.getElementById("update")?.toggleAttribute("hidden", data === STAMP);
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
    for (const form of document.querySelectorAll("#trouble form, #update")) {
      form.addEventListener("submit", (event) => {
        event.preventDefault();
        location.reload();
      });
    }
    const cause = obstacle();
    if (cause) return showTrouble(cause);

    const slow = setTimeout(() => showTrouble("slow"), SLOW_LOAD_MS);
    let loaded;
    try {
      loaded = await (isSite ? loadFiles() : loadEmbedded());
      if (!loaded) return await recoverFromMix();
      loaded.module.start_page(workerMaker(loaded.bindings));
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
  addEventListener("DOMContentLoaded", start);
  addEventListener("error", ({ error }) => {
    // How a panic in the module arrives.
    if (typeof WebAssembly === "object" && error instanceof WebAssembly.RuntimeError) {
      showTrouble("crash");
    }
  });
}
