//! The TypeScript types of the options and the results of `Game`.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export interface GameOptions {
    /** Default "classic". */
    rules?: "classic" | "misere" | "vanish" | "gravity" | "ultimate" | "exact" | "renju";
    /** Width, height and number in a row, such as "15x15x5". Default: the rule set's, "3x3x3" for "classic". */
    board?: string;
    /** 2 to 4. Default 2. */
    players?: number;
    /** Who starts, "A" to "D". Default "A". */
    first?: string;
    /** 0 to 9 a game. Unlimited when left out. */
    undos?: number;
    /** The marks at the start, as `board()` spells them. `first` moves next. Not under "vanish" or "ultimate". */
    position?: string;
    /** Moves already made, such as "b2a1c3". Under "gravity" also columns from 1, such as "4453". */
    moves?: string;
}

/** The same, with the defaults filled in. */
export interface FullGameOptions extends GameOptions {
    rules: NonNullable<GameOptions["rules"]>;
    board: string;
    players: number;
    first: Player;
    moves: string;
}

export type RecordFormat = "sgf" | "psq";

export interface RecordOptions {
    /** Overrides what the record says of its game. */
    rules?: GameOptions["rules"];
}

export interface SearchOptions {
    /** Default "best". */
    level?: "beginner" | "easy" | "medium" | "hard" | "best";
    /** The longest that the call may block, in milliseconds. Default 1000. */
    ms?: number;
    /** 0 to 2^32 - 1. Repeats the move whenever the search ends before `ms`. Default: a fresh one. */
    seed?: number;
}

export interface SolveOptions {
    /** The longest that the call may block, in milliseconds. Default 1000. */
    ms?: number;
}

export interface Solution {
    /** For the side to move. "unknown" unless it was proved. */
    value: "win" | "draw" | "loss" | "unknown";
    /** A move that achieves the value, or else the best guess. */
    cell: number;
}

export interface AnalyseOptions {
    /** The longest that the call may block, in milliseconds. Default 1000. */
    ms?: number;
    /** How many of the best moves, from 1. Default: every legal move. */
    lines?: number;
}

export interface Candidate {
    /** The move. */
    cell: number;
    /** For the side that makes the move. "unknown" unless it was proved. */
    value: Solution["value"];
    /** For a win or a loss, the moves to the end at best play, this one included. Present only if proved. */
    plies?: number;
    /** That side's expected score, from 0 to 1. */
    chance: number;
    /** The expected play, this move first. */
    line: number[];
}

export interface HintOptions {
    /** The longest that the call may block, in milliseconds. Default 1000. */
    ms?: number;
}

export interface Hint {
    /** The move. */
    cell: number;
    /** The first of these that is proved of it. Later versions may add to them. */
    reason: "win" | "block" | "fork" | "block-fork" | "forced-win" | "only-move" | "positional";
    /** The move and the reason, in words for a child. */
    text: string;
    /** The cells that the text speaks of, the move first. A forced win's are in order of play. */
    cells: number[];
}
"#;
