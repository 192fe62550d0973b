import { createHash } from "node:crypto";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { gzipSync } from "node:zlib";

export const ROOT = new URL("../../", import.meta.url);
export const DIST = new URL("dist/", ROOT);
/** The most that a first visit may download, gzipped: before the board is playable, and in all. */
export const [PLAYABLE_BUDGET, VISIT_BUDGET] = [150_000, 600_000];
export const PAGE_FILES = ["index.html", "www/page.wasm"];
/** What the page loads after the engine. */
export const EXTRAS = ["www/chunk_4.wasm", "www/chunk_5.wasm", "www/chunk_6.wasm", "www/split_extras.wasm"];
/** What it loads only for puzzles. */
export const PUZZLES = ["www/chunk_7.wasm", "www/split_puzzles.wasm"];
export const ENGINE_FILES = ["pkg/tictactoe.js", "pkg/tictactoe_bg.wasm"];

/** @returns {number} The most that a language adds to a visit, gzipped. */
export function largestLanguage() {
  const [folder, sizes] = [new URL("www/words/", DIST), new Map()];
  for (const file of readdirSync(folder)) {
    const [tag] = file.split(".");
    sizes.set(tag, (sizes.get(tag) ?? 0) + gzipSync(readFileSync(new URL(file, folder))).length);
  }
  return Math.max(...sizes.values());
}

// No type for `.wasm`: not every static host knows one.
const TYPES = {
  "": "text/html",
  ".html": "text/html",
  ".css": "text/css",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
};

/** Nearly every test asks for the same few files. */
const compressed = new Map();

function gzipped(body) {
  const key = createHash("sha1").update(body).digest("hex");
  if (!compressed.has(key)) compressed.set(key, gzipSync(body));
  return compressed.get(key);
}

/**
 * The plainest static host: it serves `folder` under `prefix` alone, gzipped, and sets no special headers.
 * The folder's page is also at `prefix` less its final slash, with no redirect.
 */
export async function startHost(folder, prefix) {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const path = pathname.slice(prefix.length) || "index.html";
    const isInside = `${pathname}/`.startsWith(prefix);
    const stored = isInside && (await readFile(new URL(`./${path}`, folder)).catch(() => undefined));
    const body = host.edit(path, stored);
    const sent = gzipped(body || "Not found");
    host.sent.push({ path, bytes: sent.length });
    const type = TYPES[extname(path)] ?? "text/plain";
    response.writeHead(body ? 200 : 404, { "Content-Type": type, "Content-Encoding": "gzip", ...host.headers });
    response.end(sent);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const host = {
    url: `http://127.0.0.1:${server.address().port}${prefix}`,
    headers: {},
    /** What to serve in place of a file. */
    edit: (path, stored) => stored,
    /** Every answer so far. */
    sent: [],
    bytesSent: (answers = host.sent) => answers.reduce((sum, { bytes }) => sum + bytes, 0),
    /** The page asks for the engine once it is playable. */
    bytesBeforeEngine: () =>
      host.bytesSent(
        host.sent.slice(
          0,
          host.sent.findIndex(({ path }) => ENGINE_FILES.includes(path)),
        ),
      ),
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
  return host;
}
