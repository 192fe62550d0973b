/** The exports of the running module, in the bindings that come before glue.js. */
declare const wasm: import("./tictactoe.js").InitOutput;
