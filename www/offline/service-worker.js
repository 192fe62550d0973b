// Keeps one whole build for offline play, and serves it before the network.
// The build writes this file to the top of the site, with its stamp.
"use strict";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const STAMP = "build-000000000000";
// Other sites, and other copies of this one, may share the origin and so its caches.
const OWN_CACHES = `tictactoe ${worker.registration.scope} `;
const CACHE = OWN_CACHES + STAMP;

const PAGE = "./";
// The build fills in all but those of live play.
const PIECES = "www/piece.wasm".split(" ");
const STAMPED = [PAGE, "www/page.wasm", ...PIECES, "pkg/tictactoe.js", "pkg/tictactoe_bg.wasm"];
const FILES = [...STAMPED, "www/manifest.json", "www/icon.svg", "www/icon-192.png", "www/icon-512.png"];
// The build fills these in too. The page stores those of the language that it uses.
const WORDS = "www/words/name.json".split(" ");

/**
 * A redirected response may not answer a navigation, but a copy may. It keeps the host's headers,
 * such as its policy, except those about the transfer.
 * @param {Response} response @param {Blob} body @returns {Response}
 */
const copy = (response, body) => {
  const headers = new Headers(response.headers);
  for (const name of ["Content-Encoding", "Content-Length", "Transfer-Encoding", "Vary"]) headers.delete(name);
  return new Response(body, { headers });
};

/** @param {string} path @param {boolean} isStamped @returns {Promise<Response>} Fails unless it is of this build. */
const download = async (path, isStamped) => {
  // On a first visit the page has just fetched most of them, and they must not cost twice.
  /** @type {RequestCache[]} */
  const modes = worker.registration.active ? ["reload"] : ["force-cache", "reload"];
  for (const cache of modes) {
    const response = await fetch(path, { cache });
    const body = await response.blob();
    if (response.ok && (!isStamped || (await body.text()).includes(STAMP))) return copy(response, body);
  }
  // Not every host serves a folder's index.
  if (path === PAGE) return download("index.html", isStamped);
  throw new Error(`${path} is not of ${STAMP}`);
};

/** Stores all of the files or, in the middle of a deploy, none. A language that worked offline goes on doing so. */
const store = async () => {
  const inUse = await Promise.all(WORDS.map((path) => caches.match(path)));
  const words = WORDS.filter((_, index) => inUse[index]);
  const paths = [...FILES, ...words];
  const responses = await Promise.all(paths.map((path) => download(path, [...STAMPED, ...words].includes(path))));
  const cache = await caches.open(CACHE);
  await Promise.all(paths.map((path, index) => cache.put(path, responses[index])));
};

/** A page that still needs files of its build holds a lock of that cache's name. The next deploy drops it. */
const dropOtherBuilds = async () => {
  const { held = [] } = await navigator.locks.query();
  const kept = [CACHE, ...held.map((lock) => lock.name)];
  const old = (await caches.keys()).filter((name) => name.startsWith(OWN_CACHES) && !kept.includes(name));
  await Promise.all(old.map((name) => caches.delete(name)));
};

/** @param {FetchEvent} event @param {string} path @returns {Promise<Response>} */
const serve = async (event, path) => {
  const stored = await caches.match(path, { cacheName: CACHE });
  // Something has cleared the origin's caches. If storing fails too, the next visit tries again.
  if (!stored && path === PAGE) event.waitUntil(store().catch(() => {}));
  return stored ?? fetch(event.request);
};

// An open page reads its own build's cache, so a new build need not wait for old tabs to close.
worker.addEventListener("install", (event) => event.waitUntil(store().then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherBuilds().then(() => worker.clients.claim())));
worker.addEventListener("message", (event) => event.source?.postMessage(STAMP));
worker.addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0].replace(/\/index\.html$/, "/");
  const path = [...FILES, ...WORDS].find((path) => new URL(path, worker.registration.scope).href === address);
  if (path && event.request.method === "GET") event.respondWith(serve(event, path));
});
