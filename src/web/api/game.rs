//! The `Game` class of `pkg/tictactoe.js`.

use js_sys::{Array, JsString, Object};
use wasm_bindgen::prelude::*;

use super::arguments::{self, Options};
use super::memory::make_room;
use super::results::{self, Letter, object};
use crate::analysis::Candidate;
use crate::error::Error;
use crate::game::{Game, GameOptions, SearchOptions};
use crate::rules::{Cell, Settings};

/// One game of k in a row. A cell is its index, `row * width + column`.
/// A refused call throws an `Error` with a stable `code`, and leaves the game unchanged.
#[wasm_bindgen(js_name = Game)]
pub struct ExportedGame(Game);

#[wasm_bindgen(js_class = Game)]
impl ExportedGame {
    /// Starts a game: 3x3 for two, unless the options say otherwise.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_optional_param_type = "GameOptions")] options: JsValue,
    ) -> Result<ExportedGame, JsValue> {
        let known = [
            "rules", "board", "players", "first", "undos", "position", "moves",
        ];
        let options = Options::read(&options, &known)?;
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
        Self::of(match (options.text("position")?, options.text("moves")?) {
            (None, None) => Game::new(settings),
            (position, moves) => Game::from_options(&GameOptions {
                settings,
                position,
                moves: moves.unwrap_or_default(),
            })?,
        })
    }

    /// Reads SGF, a Piskvork `.psq`, PlayOK's text, a string of columns or a move list, as text
    /// or as a file's bytes. A list with no board is on 15x15x5, or on 20x20x5 if it needs that.
    pub fn from_record(
        #[wasm_bindgen(unchecked_param_type = "string | Uint8Array | ArrayBuffer")] record: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "RecordOptions")] options: JsValue,
    ) -> Result<ExportedGame, JsValue> {
        let rules = Options::read(&options, &["rules"])?.text("rules")?;
        let rules = rules.map(|name| name.parse()).transpose()?;
        Self::of(match record.as_string() {
            Some(text) => Game::from_record_with(&text, rules)?,
            None => Game::from_record_bytes(&arguments::record_bytes(&record)?, rules)?,
        })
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
        #[wasm_bindgen(unchecked_param_type = "number")] cell: JsValue,
    ) -> Result<(), Error> {
        self.0.play(arguments::cell(&cell, self.0.settings())?)
    }

    /// Takes back one mark and returns its cell; `undefined` when there is none or the limit is
    /// spent.
    pub fn undo(&mut self) -> Option<usize> {
        self.0.undo().map(|cell| self.index(cell))
    }

    /// Goes back to the board before the first move, keeps the settings and refills the undo
    /// allowance.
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

    /// The best moves for the side to move in a two-player game, the best first. Changes nothing.
    #[wasm_bindgen(unchecked_return_type = "Candidate[]")]
    pub fn analyse(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "AnalyseOptions")] options: JsValue,
    ) -> Result<Array, JsValue> {
        let candidates = self
            .0
            .analyse(search_options(&options, &["ms", "lines"])?)?;
        let entry = |candidate: &Candidate| {
            let mut properties = vec![
                ("cell", self.index(candidate.cell()).into()),
                ("value", candidate.value().to_string().into()),
            ];
            properties.extend(candidate.plies().map(|plies| ("plies", plies.into())));
            properties.push(("chance", candidate.chance().into()));
            properties.push(("line", self.indices(candidate.line()).into()));
            object(&properties)
        };
        candidates.iter().map(entry).collect()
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
    pub fn copy(&self) -> Result<ExportedGame, JsValue> {
        Self::of(self.0.clone())
    }

    /// What `new Game` needs to make this game again.
    #[wasm_bindgen(unchecked_return_type = "FullGameOptions")]
    pub fn options(&self) -> Result<Object, JsValue> {
        let GameOptions {
            settings,
            position,
            moves,
        } = self.0.options();
        let mut properties = vec![
            ("rules", settings.rules().to_string().into()),
            ("board", settings.board().to_string().into()),
            ("players", settings.players().into()),
            ("first", settings.first().to_string().into()),
            ("moves", moves.into()),
        ];
        properties.extend(settings.undos().map(|undos| ("undos", undos.into())));
        properties.extend(position.map(|marks| ("position", marks.into())));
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
        results::status(self.0.status())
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
        results::cells(&self.0.position().legal_cells(), self.0.settings().board())
    }

    /// The cell to play when a person points at this one. Under "gravity" it is the lowest free
    /// cell of the column, and otherwise the cell itself.
    pub fn aim(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] cell: JsValue,
    ) -> Result<usize, Error> {
        let cell = arguments::cell(&cell, self.0.settings())?;
        self.0.aim(cell).map(|cell| self.index(cell))
    }

    /// The cells of every line that ended the game, ascending. None without a winner.
    #[wasm_bindgen(unchecked_return_type = "number[]")]
    pub fn winning_cells(&self) -> Array {
        self.indices(&self.0.winning_cells())
    }
}

impl ExportedGame {
    fn of(game: Game) -> Result<Self, JsValue> {
        make_room()?;
        Ok(Self(game))
    }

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
    if let Some(lines) = given.positive("lines")? {
        options = options.with_lines(lines as usize);
    }
    Ok(options)
}
