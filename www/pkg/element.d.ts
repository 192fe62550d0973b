import type { Game, Player, SearchOptions } from "./tictactoe.js";

export interface TicTacToeEventMap extends HTMLElementEventMap {
  /** A mark was placed, by anyone. `cell` is its index. */
  move: CustomEvent<{ cell: number; player: Player }>;
  /** That mark ended the game. A draw has no winner. */
  end: CustomEvent<{ winner: Player | undefined }>;
}

/** `<tic-tac-toe>`. Until it is `ready`, and while an attribute is bad, it has no game, and using one throws. */
export declare class TicTacToe extends HTMLElement {
  /** Resolves once the element shows its game, or why it has none. */
  readonly ready: Promise<void>;
  /** A copy of its game. */
  get game(): Game;
  /** Places the next mark, whoever is to move. Throws as `Game` does. */
  play(cell: number): void;
  /** Goes back to before a person's last move, and returns its cell; `undefined` if it cannot. */
  undo(): number | undefined;
  /** Empties the board, and refills the undo allowance. */
  restart(): void;
  /** Plays for the side to move, and gives the cell; `undefined` if the game changed before the search ended. */
  ai_move(options?: SearchOptions): Promise<number | undefined>;

  addEventListener<Type extends keyof TicTacToeEventMap>(
    type: Type,
    listener: (this: TicTacToe, event: TicTacToeEventMap[Type]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(...given: Parameters<HTMLElement["addEventListener"]>): void;
  removeEventListener<Type extends keyof TicTacToeEventMap>(
    type: Type,
    listener: (this: TicTacToe, event: TicTacToeEventMap[Type]) => unknown,
    options?: boolean | EventListenerOptions,
  ): void;
  removeEventListener(...given: Parameters<HTMLElement["removeEventListener"]>): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "tic-tac-toe": TicTacToe;
  }
}
