// The package as Node imports it, with the core already started.
import { readFileSync } from "node:fs";
import { initSync } from "./tictactoe.js";

initSync({ module: readFileSync(new URL("./tictactoe_bg.wasm", import.meta.url)) });

export * from "./tictactoe.js";
export { default } from "./tictactoe.js";
