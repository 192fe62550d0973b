//! The `Game` class of `pkg/tictactoe.js`.

use std::cell::RefCell;

use fnv::FnvHashMap;
use js_sys::{Array, JsString, Object, Reflect};
use wasm_bindgen::prelude::*;

use super::arguments::{self, Options};
use crate::error::Error;
use crate::game::{Game, GameOptions, SearchOptions};
use crate::rules::{Cell, Player, Settings, Status};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export interface GameOptions {
    /** Default "classic". */
    rules?: "classic" | "misere" | "vanish" | "gravity" | "ultimate" | "exact";
    /** Width, height and number in a row, such as "15x15x5". Default: the rule set's, "3x3x3" for "classic". */
    board?: string;
    /** 2 to 4. Default 2. */
    players?: number;
    /** Who starts, "A" to "D". Default "A". */
    first?: string;
    /** 0 to 9 a game. Unlimited when left out. */
    undos?: number;
    /** Moves already made, such as "b2a1c3". Under "gravity" also columns from 1, such as "4453". */
    moves?: string;
}

export type RecordFormat = "sgf" | "psq";

export interface RecordOptions {
    /** Overrides what the record says of its game. */
    rules?: GameOptions["rules"];
}

export interface SearchOptions {
    /** Default "best". */
    level?: "easy" | "medium" | "hard" | "best";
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

#[wasm_bindgen]
extern "C" {
    // The build adds www/pkg/indices.js to the bindings.
    #[wasm_bindgen(js_name = indicesOf)]
    fn indices_of(rows: &[u32], width: usize, count: usize) -> Array;
}

/// A player's letter.
#[wasm_bindgen(js_name = Player)]
#[derive(Clone, Copy)]
pub enum Letter {
    A = "A",
    B = "B",
    C = "C",
    D = "D",
}

impl Letter {
    fn of(player: Player) -> Self {
        [Self::A, Self::B, Self::C, Self::D][player.index()]
    }
}

/// One game of k in a row. A cell is its index, `row * width + column`.
/// A refused call throws an `Error` with a stable `code`, and leaves the game unchanged.
#[wasm_bindgen(js_name = Game)]
pub struct ExportedGame(Game);

#[wasm_bindgen(js_class = Game)]
impl ExportedGame {
    /// Starts a game: 3x3 for two, unless the options say otherwise.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_optional_param_type = "GameOptions")] options: &JsValue,
    ) -> Result<ExportedGame, Error> {
        let known = ["rules", "board", "players", "first", "undos", "moves"];
        let options = Options::read(options, &known)?;
        let mut settings = Settings::read(options.text("rules")?, options.text("board")?)?;
        if let Some(players) = options.count("players", Settings::PLAYERS)? {
            settings = settings.with_players(players)?;
        }
        if let Some(first) = options.text("first")? {
            settings = settings.with_first(first.parse()?)?;
        }
        if let Some(undos) = options.count("undos", Settings::UNDOS)? {
            settings = settings.with_undos(undos)?;
        }
        match options.text("moves")? {
            Some(moves) => Game::from_moves(settings, &moves).map(Self),
            None => Ok(Self(Game::new(settings))),
        }
    }

    /// Reads SGF, a Piskvork `.psq`, PlayOK's text, a string of columns or a move list, as text
    /// or as a file's bytes. A list with no board is on 15x15x5, or on 20x20x5 if it needs that.
    pub fn from_record(
        #[wasm_bindgen(unchecked_param_type = "string | Uint8Array | ArrayBuffer")] record: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "RecordOptions")] options: JsValue,
    ) -> Result<ExportedGame, Error> {
        let rules = Options::read(&options, &["rules"])?.text("rules")?;
        let rules = rules.map(|name| name.parse()).transpose()?;
        match record.as_string() {
            Some(text) => Game::from_record_with(&text, rules),
            None => Game::from_record_bytes(&arguments::record_bytes(&record)?, rules),
        }
        .map(Self)
    }

    /// Writes the game for other programs. Refused if the format cannot hold it.
    pub fn to_record(
        &self,
        #[wasm_bindgen(unchecked_param_type = "RecordFormat")] format: JsValue,
    ) -> Result<String, Error> {
        self.0
            .to_record(arguments::text("the format", &format)?.parse()?)
    }

    /// Places the next mark.
    pub fn play(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] cell: &JsValue,
    ) -> Result<(), Error> {
        self.0.play(arguments::cell(cell, self.0.settings())?)
    }

    /// Takes back one mark and returns its cell; `undefined` when there is none or the limit is
    /// spent.
    pub fn undo(&mut self) -> Option<usize> {
        self.0.undo().map(|cell| self.index(cell))
    }

    /// Empties the board, keeps the settings and refills the undo allowance.
    pub fn restart(&mut self) {
        self.0.restart();
    }

    /// Plays for the side to move and returns the cell.
    pub fn ai_move(
        &mut self,
        #[wasm_bindgen(unchecked_optional_param_type = "SearchOptions")] options: JsValue,
    ) -> Result<usize, Error> {
        let options = search_options(&options, &["level", "ms", "seed"])?;
        self.0.ai_move(options).map(|cell| self.index(cell))
    }

    /// Proves the value for the side to move in a two-player game, if it can in the time.
    /// Changes nothing.
    #[wasm_bindgen(unchecked_return_type = "Solution")]
    pub fn solve(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "SolveOptions")] options: JsValue,
    ) -> Result<Object, JsValue> {
        let solution = self.0.solve(search_options(&options, &["ms"])?)?;
        object(&[
            ("value", solution.value().to_string().into()),
            ("cell", self.index(solution.cell()).into()),
        ])
    }

    /// Suggests a move for the side to move, and says why. Changes nothing.
    #[wasm_bindgen(unchecked_return_type = "Hint")]
    pub fn hint(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "HintOptions")] options: JsValue,
    ) -> Result<Object, JsValue> {
        let hint = self.0.hint(search_options(&options, &["ms"])?)?;
        object(&[
            ("cell", self.index(hint.cell()).into()),
            ("reason", hint.reason().to_string().into()),
            ("text", hint.text().into()),
            ("cells", self.indices(hint.cells()).into()),
        ])
    }

    /// An independent copy.
    #[wasm_bindgen(js_name = clone)]
    pub fn copy(&self) -> ExportedGame {
        Self(self.0.clone())
    }

    /// What `new Game` needs to make this game again.
    #[wasm_bindgen(
        unchecked_return_type = "GameOptions & Required<Pick<GameOptions, 'rules' | 'board' | 'players' | 'first' | 'moves'>>"
    )]
    pub fn options(&self) -> Result<Object, JsValue> {
        let GameOptions { settings, moves } = self.0.options();
        let mut properties = vec![
            ("rules", settings.rules().to_string().into()),
            ("board", settings.board().to_string().into()),
            ("players", settings.players().into()),
            ("first", settings.first().to_string().into()),
            ("moves", moves.into()),
        ];
        properties.extend(settings.undos().map(|undos| ("undos", undos.into())));
        object(&properties)
    }

    /// Who is to move; `undefined` after the end.
    pub fn turn(&self) -> Option<Letter> {
        self.0.turn().map(Letter::of)
    }

    /// Who has won; `undefined` before the end, and after a draw.
    pub fn winner(&self) -> Option<Letter> {
        self.0.winner().map(Letter::of)
    }

    /// `Turn: Player A`, `Winner: Player A` (likewise B, C, D) or `Draw`.
    pub fn status(&self) -> JsString {
        // To spell it and hand it over again would take as long as a move.
        thread_local!(static SPELT: RefCell<FnvHashMap<Status, JsString>> = RefCell::default());
        let spell = |status: &Status| status.to_string().into();
        SPELT.with_borrow_mut(|it| it.entry(self.0.status()).or_insert_with_key(spell).clone())
    }

    /// One character a cell, row by row: `.` or the player's letter.
    pub fn board(&self) -> String {
        self.0.board()
    }

    /// The move list, such as `b2a1c3`.
    pub fn moves(&self) -> String {
        self.0.moves()
    }

    /// The cells that can be played, ascending. None after the end.
    #[wasm_bindgen(unchecked_return_type = "number[]")]
    pub fn legal_moves(&self) -> Array {
        let (cells, board) = (self.0.position().legal_cells(), self.0.settings().board());
        indices_of(&cells.rows()[..board.height()], board.width(), cells.len())
    }

    /// The cell to play when a person points at this one. Under "gravity" it is the lowest free
    /// cell of the column, and otherwise the cell itself.
    pub fn aim(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] cell: &JsValue,
    ) -> Result<usize, Error> {
        let cell = arguments::cell(cell, self.0.settings())?;
        self.0.aim(cell).map(|cell| self.index(cell))
    }

    /// The cells of every line that ended the game, ascending. None without a winner.
    #[wasm_bindgen(unchecked_return_type = "number[]")]
    pub fn winning_cells(&self) -> Array {
        self.indices(&self.0.winning_cells())
    }
}

impl ExportedGame {
    fn index(&self, cell: Cell) -> usize {
        self.0.settings().board().offset(cell)
    }

    /// A plain array; a `Vec` would arrive as a typed one.
    fn indices(&self, cells: &[Cell]) -> Array {
        cells
            .iter()
            .map(|&cell| JsValue::from(self.index(cell)))
            .collect()
    }
}

fn object(properties: &[(&str, JsValue)]) -> Result<Object, JsValue> {
    let object = Object::new();
    for (name, value) in properties {
        Reflect::set(&object, &(*name).into(), value)?;
    }
    Ok(object)
}

fn search_options(object: &JsValue, known: &[&'static str]) -> Result<SearchOptions, Error> {
    let given = Options::read(object, known)?;
    let mut options = SearchOptions::default();
    if let Some(level) = given.text("level")? {
        options = options.with_level(level.parse()?);
    }
    if let Some(time) = given.milliseconds("ms")? {
        options = options.with_time(time);
    }
    if let Some(seed) = given.seed("seed")? {
        options = options.with_seed(seed);
    }
    Ok(options)
}
