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
// The page stores the files of the language that it uses.
const WORDS = new URL("www/words/", worker.registration.scope).href;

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

/** @returns {Promise<string[]>} The names of the other builds' caches. */
const otherBuilds = async () => (await caches.keys()).filter((name) => name.startsWith(OWN_CACHES) && name !== CACHE);

/** The languages that worked offline with another build do so with this one, if it has them. @param {Cache} cache */
const carryLanguagesOver = async (cache) => {
  const requests = await Promise.all((await otherBuilds()).map(async (name) => (await caches.open(name)).keys()));
  const addresses = new Set(requests.flat().map(({ url }) => url));
  const languages = [...addresses].filter((address) => address.startsWith(WORDS));
  await Promise.allSettled(languages.map(async (address) => cache.put(address, await download(address, true))));
};

/** Stores all of the files or, in the middle of a deploy, none. */
const store = async () => {
  const responses = await Promise.all(FILES.map((path) => download(path, STAMPED.includes(path))));
  const cache = await caches.open(CACHE);
  await Promise.all(FILES.map((path, index) => cache.put(path, responses[index])));
  await carryLanguagesOver(cache);
};

/** A page that still needs files of its build holds a lock of that cache's name. The next deploy drops it. */
const dropOtherBuilds = async () => {
  const { held = [] } = await navigator.locks.query();
  const old = (await otherBuilds()).filter((name) => !held.some((lock) => lock.name === name));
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
  const own = FILES.find((path) => new URL(path, worker.registration.scope).href === address);
  const path = address.startsWith(WORDS) ? address : own;
  if (path && event.request.method === "GET") event.respondWith(serve(event, path));
});
