import { createHash } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { gzipSync } from "node:zlib";

export const ROOT = new URL("../../", import.meta.url);
export const DIST = new URL("dist/", ROOT);
/** The most that a first visit may download before the board is playable, gzipped. */
export const PLAYABLE_BUDGET = 258_000;

/** @param {string} path @returns {string} A file's name, without the hash that its path may hold. */
export const nameOf = (path) => path.replace(/\.[0-9a-f]{12}(?=\.\w+$)/, "");

/** @param {string} name @returns {any} The JSON in that `data-` attribute of the built page. */
export function builtData(name) {
  const [, json] = new RegExp(` data-${name}="([^"]*)"`).exec(readFileSync(new URL("index.html", DIST), "utf8"));
  return JSON.parse(json.replaceAll("&quot;", '"'));
}

const piecesOf = (part) => builtData("parts")[part].map((piece) => `www/${piece}.wasm`);

/** What an English page needs before it is playable. */
export const PAGE_FILES = ["index.html", "www/page.wasm"];
/** What it loads beside the engine, with the later words. */
export const WORKER = piecesOf("worker");
/** What it loads after that. */
export const EXTRAS = piecesOf("extras")
  .filter((piece) => !WORKER.includes(piece))
  .sort();
/** What it loads only for puzzles. */
export const PUZZLES = piecesOf("puzzles")
  .filter((piece) => ![...WORKER, ...EXTRAS].includes(piece))
  .sort();
export const ENGINE_FILES = ["pkg/tictactoe.js", "pkg/tictactoe_bg.wasm"];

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
    const body = host.edit(nameOf(path), stored, path);
    const sent = gzipped(body || "Not found");
    host.sent.push({ path: nameOf(path), bytes: sent.length });
    const type = TYPES[extname(path)] ?? "text/plain";
    response.writeHead(body ? 200 : 404, { "Content-Type": type, "Content-Encoding": "gzip", ...host.headers });
    response.end(sent);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const host = {
    url: `http://127.0.0.1:${server.address().port}${prefix}`,
    headers: {},
    /** What to serve in place of a file. A third argument is the file's path, with any hash. */
    edit: (name, stored) => stored,
    /** Every answer so far, with its file's name. */
    sent: [],
    bytesSent: (answers = host.sent) => answers.reduce((sum, { bytes }) => sum + bytes, 0),
    /** While the engine is held back, all else but what comes beside it counts against the budget. */
    bytesToPlay: () => host.bytesSent(host.sent.filter(({ path }) => !WORKER.includes(path) && !/-later\./.test(path))),
    /** The page asks for the engine once it has all that it needs to be playable. */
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
