// The element's worker. It is sent the core's address, as a bundler may have renamed that file.
onmessage = ({ data: { core, module, options, search } }) => {
  /** @param {typeof import("./tictactoe.js")} exports */
  const answer = ({ initSync, Game }) => {
    initSync({ module });
    try {
      postMessage({ cell: new Game(options).ai_move(search) });
    } catch (error) {
      // An `Error` would lose its `code` on the way.
      const { message, code } = /** @type {Error & { code: string }} */ (error);
      postMessage({ error: { message, code } });
    }
  };
  import(/* @vite-ignore */ core).then(answer).catch(reportError);
};
