// Gets the files of this page's own build, whatever has been deployed since.
// The page's scripts are classic, because browsers refuse module scripts in a page opened from disk.
/* exported files */
"use strict";

/** @typedef {(path: string) => Promise<Response | undefined>} Source */

const files = (() => {
  const PATIENCE_MS = 30_000;
  const { build, stamp = "" } = document.documentElement.dataset;
  const beside = new URL("./", location.href);
  // Some hosts serve a folder's page without the final slash, and others a file without its ".html".
  const mayLackSlash = build === "site" && !/(\/|\/index|\.html?)$/i.test(location.pathname);
  const links = [...document.querySelectorAll("link[href^='www/']")].map((link) => ({
    link,
    path: link.getAttribute("href") ?? "",
  }));
  let folder = beside;
  let hasFailed = false;

  /** @param {URL} guess Where the site's files are. */
  const lookIn = (guess) => {
    folder = guess;
    for (const { link, path } of links) link.setAttribute("href", new URL(path, folder).href);
  };
  if (mayLackSlash) lookIn(new URL(`${location.origin}${location.pathname}/`));

  /** @returns {string} As www/offline/service-worker.js names it. */
  const cacheName = () => `tictactoe ${folder} ${stamp}`;

  /** @param {string} id @returns {string} A text that the build has put into the page. */
  const textOf = (id) => document.getElementById(id)?.textContent ?? "";

  /** @param {string} path @param {RequestInit} [options] @returns {Promise<Response>} */
  const download = async (path, options) => {
    const response = await fetch(new URL(path, folder), options);
    if (!response.ok) throw new Error(`${path}: ${response.status}`);
    return response;
  };

  /** @type {Source} This build's store for offline play. */
  const stored = async (path) =>
    globalThis.caches?.match(new URL(path, folder), { cacheName: cacheName() }).catch(() => undefined);

  return {
    isSite: build === "site",
    /** Each file of a build holds it. */
    stamp,
    textOf,
    /** Settles once the whole page has been read. */
    parsed: new Promise((resolve) => addEventListener("DOMContentLoaded", resolve)),

    /** @param {string} path @returns {URL} */
    locate: (path) => new URL(path, folder),

    /** @returns {boolean} Whether the files were sought in a folder of the page's name, and now are beside it. */
    lookBeside() {
      const isNew = folder !== beside;
      if (isNew) lookIn(beside);
      return isNew;
    },

    /** @returns {boolean} */
    hasLookedBeside: () => mayLackSlash && folder === beside,

    /** @param {string} id @returns {Promise<WebAssembly.Module>} One of the single file's modules. */
    compileEmbedded: (id) => WebAssembly.compile(Uint8Array.from(atob(textOf(id)), (byte) => byte.charCodeAt(0))),

    /** @param {Response} response @returns {Promise<WebAssembly.Module | undefined>} Nothing for another build's. */
    async compileOwn(response) {
      // Not every host knows the type that compileStreaming demands.
      const typed = new Response(response.body, { headers: { "Content-Type": "application/wasm" } });
      const module = await WebAssembly.compileStreaming(typed);
      return WebAssembly.Module.customSections(module, stamp).length > 0 ? module : undefined;
    },

    download,

    /**
     * @template T
     * @param {(source: Source) => Promise<T | undefined>} read Gives nothing unless its files are of this build.
     * @returns {Promise<T>} Rejects with "other-build" if the host has only that.
     */
    async ofThisBuild(read) {
      /** @param {RequestCache} cache */
      const fromHost = (cache) => read((path) => download(path, { cache, signal: AbortSignal.timeout(PATIENCE_MS) }));
      // What failed may be in the browser's cache.
      const first = fromHost(hasFailed ? "reload" : "default");
      first.catch(() => (hasFailed = true));
      // The files may be out of reach, too new after a deploy, or too old from that cache.
      const atHand = (await first.catch(() => undefined)) ?? (await read(stored));
      return atHand ?? (await first.then(() => fromHost("reload"))) ?? Promise.reject("other-build");
    },

    /** Adds to this build's store, where there can be one. @param {string} path @param {string} text */
    async store(path, text) {
      const opening = globalThis.caches?.open(cacheName());
      await opening?.then((cache) => cache.put(new URL(path, folder), new Response(text))).catch(() => {});
    },

    /** Keeps a newer service worker from dropping that store. @param {Promise<unknown>} until */
    keepStore(until) {
      navigator.locks?.request(cacheName(), { mode: "shared" }, () => until).catch(() => {});
    },
  };
})();
