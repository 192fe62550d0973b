// Built by Vite in a project that has installed the package.
import { StrictMode, useState } from "react";
import { createRoot } from "react-dom/client";
import init, { Game } from "tictactoe";
import "tictactoe/element";

const BIG = "15x15x5";

function App() {
  const [board, setBoard] = useState("3x3");
  const [moves, setMoves] = useState([]);
  return (
    <>
      <tic-tac-toe board={board} b="best" onmove={({ detail }) => setMoves([...moves, detail.player + detail.cell])} />
      <output>{moves.join(" ")}</output>
      <button onClick={() => setBoard(BIG)}>Play on {new Game({ board: BIG }).legal_moves().length} cells</button>
    </>
  );
}

await init();
createRoot(document.querySelector("main")).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
