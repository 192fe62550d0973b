// Loads the module and starts the page, or says why it cannot.
// A classic script, because browsers refuse module scripts in a page opened from disk.
"use strict";

{
  const SLOW_LOAD_MS = 8000;
  const root = document.documentElement;

  /** @param {"unbuilt" | "from-disk" | "no-wasm" | "download" | "slow" | "crash"} cause */
  const showTrouble = (cause) => {
    for (const text of document.querySelectorAll("[data-cause]")) {
      text.toggleAttribute("hidden", text.getAttribute("data-cause") !== cause);
    }
    root.dataset.boot = "trouble";
  };

  /** @returns {"unbuilt" | "from-disk" | "no-wasm" | undefined} Why loading is sure to fail. */
  const obstacle = () => {
    if (root.dataset.build === "source") return "unbuilt";
    if (root.dataset.build === "site" && location.protocol === "file:") return "from-disk";
    if (typeof WebAssembly !== "object") return "no-wasm";
    return undefined;
  };

  /** @returns {Promise<{ start_page: () => void }>} */
  const loadModule = async () => {
    const embedded = document.getElementById("embedded-wasm");
    if (embedded) {
      const bytes = Uint8Array.from(atob(embedded.textContent), (byte) => byte.charCodeAt(0));
      await wasm_bindgen({ module_or_path: bytes });
      return wasm_bindgen;
    }
    const module = await import("../pkg/tictactoe.js");
    await module.default();
    return module;
  };

  /** @returns {Promise<void>} */
  const start = async () => {
    document.getElementById("trouble")?.addEventListener("submit", (event) => {
      event.preventDefault();
      location.reload();
    });
    const cause = obstacle();
    if (cause) return showTrouble(cause);

    const slow = setTimeout(() => showTrouble("slow"), SLOW_LOAD_MS);
    try {
      (await loadModule()).start_page();
      root.dataset.boot = "going";
    } catch (error) {
      console.error(error);
      showTrouble("download");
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
