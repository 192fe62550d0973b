// Answers for the computer and the coach, off the page's thread. src/web/page/worker_client.rs is the other end.
// The build puts this text into the page, and www/boot.js joins it to the bindings in place of the import.
import { answer_request, initSync } from "../pkg/tictactoe.js";

/** @param {MessageEvent<[WebAssembly.Module, number, string]>} event */
onmessage = ({ data: [module, number, question] }) => {
  initSync({ module });
  postMessage([number, answer_request(question)]);
};
