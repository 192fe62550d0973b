// A second build, made from dist/: every hashed file has other contents, and so another address.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { builtData, DIST } from "./host.js";

const read = (path) => readFileSync(new URL(path, DIST));

export const [, FIRST] = /data-version="(\w+)"/.exec(read("index.html"));
export const SECOND = "222222222222";

/** What can be added to each kind of file without changing what it does. A module gains a custom section. */
const ENDINGS = { wasm: "\0\x02\x01x", js: `// ${SECOND}\n`, json: " " };

/** The contents of each file that differs from the first build's, by its path. An old hashed path has none. */
const changed = new Map();
const replacements = [[FIRST, SECOND]];
for (const [name, [address, integrity]] of Object.entries(builtData("files"))) {
  const pathOf = (address) => address.split("?")[0];
  const contents = Buffer.concat([read(pathOf(address)), Buffer.from(ENDINGS[name.split(".").at(-1)])]);
  const hash = createHash("sha256").update(contents).digest();
  const newAddress = address.replace(/[0-9a-f]{12}/, hash.toString("hex", 0, 6));
  changed.set(pathOf(address), undefined).set(pathOf(newAddress), contents);
  replacements.push([address, newAddress], [integrity, `sha256-${hash.toString("base64")}`]);
}
for (const path of ["index.html", "service-worker.js"]) {
  changed.set(
    path,
    replacements.reduce((text, [old, fresh]) => text.replaceAll(old, fresh), read(path).toString()),
  );
}

/** Serves the second build, but for the files that have not `arrived`. */
export function deploy(host, arrived = () => true) {
  host.edit = (name, stored, path) => (arrived(name) && changed.has(path) ? changed.get(path) : stored);
}
