// Compiled, never run, in a project that has installed the package.
import { type Candidate, Game, type GameOptions, type Hint, type SearchOptions, type Solution } from "tictactoe";
import "tictactoe/element";
import type { TicTacToe } from "tictactoe/element.js";

type Same<A, B> = (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false;
declare function same<A, B>(proof: Same<A, B>): void;

same<ConstructorParameters<typeof Game>, [options?: GameOptions]>(true);
type Rules = "classic" | "misere" | "vanish" | "gravity" | "ultimate" | "exact" | "renju";
same<
  GameOptions,
  { rules?: Rules; board?: string; players?: number; first?: string; undos?: number; position?: string; moves?: string }
>(true);
same<SearchOptions, { level?: "beginner" | "easy" | "medium" | "hard" | "best"; ms?: number; seed?: number }>(true);
same<Solution, { value: "win" | "draw" | "loss" | "unknown"; cell: number }>(true);
same<Candidate, { cell: number; value: Solution["value"]; plies?: number; chance: number; line: number[] }>(true);
type Reason = "win" | "block" | "fork" | "block-fork" | "forced-win" | "only-move" | "positional";
same<Hint, { cell: number; reason: Reason; text: string; cells: number[] }>(true);

same<Game["play"], (cell: number) => void>(true);
same<Game["undo"], () => number | undefined>(true);
same<Game["restart"], () => void>(true);
same<Game["free"], () => void>(true);
same<Game["ai_move"], (options?: SearchOptions) => number>(true);
same<Game["solve"], (options?: { ms?: number }) => Solution>(true);
same<Game["analyse"], (options?: { ms?: number; lines?: number }) => Candidate[]>(true);
same<Game["hint"], (options?: { ms?: number }) => Hint>(true);
same<Game["status"], () => string>(true);
same<Game["board"], () => string>(true);
same<Game["moves"], () => string>(true);
same<Game["legal_moves"], () => number[]>(true);
same<Game["winning_cells"], () => number[]>(true);

type Player = "A" | "B" | "C" | "D";
same<Game["clone"], () => Game>(true);
same<Game["turn"], () => Player | undefined>(true);
same<Game["winner"], () => Player | undefined>(true);
same<Game["aim"], (cell: number) => number>(true);
const options = new Game().options();
same<typeof options.rules, Rules>(true);
same<typeof options.board | typeof options.first | typeof options.moves, string>(true);
same<typeof options.players, number>(true);
same<typeof options.undos, number | undefined>(true);
new Game(options);

const element = document.createElement("tic-tac-toe");
same<typeof element, TicTacToe>(true);
same<TicTacToe["ready"], Promise<void>>(true);
same<TicTacToe["game"], Game>(true);
same<TicTacToe["play"], (cell: number) => void>(true);
same<TicTacToe["undo"], () => number | undefined>(true);
same<TicTacToe["restart"], () => void>(true);
same<TicTacToe["ai_move"], (options?: SearchOptions) => Promise<number | undefined>>(true);
element.addEventListener("move", ({ detail }) => same<typeof detail, { cell: number; player: Player }>(true));
element.addEventListener("end", ({ detail }) => same<typeof detail, { winner: Player | undefined }>(true));
element.addEventListener("click", (event) => same<typeof event.clientX, number>(true));

// @ts-expect-error The check tells `any` from a type.
same<any, number>(true);
