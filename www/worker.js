// Answers for the computer and the coach, off the page's thread. src/web/page/worker/client.rs is the other end.
// The build puts this text into the page, and www/engine.js joins it to the engine's bindings.
/* global answer_question, initSync */

/** @param {MessageEvent<[WebAssembly.Module, number, Uint8Array]>} event */
onmessage = ({ data: [module, number, question] }) => {
  initSync({ module });
  const start = performance.now();
  postMessage([number, answer_question(question), performance.now() - start]);
};
