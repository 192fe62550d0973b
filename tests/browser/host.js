import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";

export const ROOT = new URL("../../", import.meta.url);
export const DIST = new URL("dist/", ROOT);

// No type for `.wasm`: not every static host knows one.
const TYPES = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml" };

/** The plainest static host: it serves `folder` under `prefix` alone, and sets no special headers. */
export async function startHost(folder, prefix) {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const file = new URL(`./${pathname.slice(prefix.length) || "index.html"}`, folder);
    const body = pathname.startsWith(prefix) && (await readFile(file).catch(() => undefined));
    response.writeHead(body ? 200 : 404, { "Content-Type": TYPES[extname(file.pathname)] ?? "text/plain" });
    response.end(body || "Not found");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}${prefix}`,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
