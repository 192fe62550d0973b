//! One old save: a line for each choice, score and game. A damaged line costs only itself.

use super::LAST_VERSION;
use super::game::{OldGame, read_tally};
use crate::record::{Fields, GameId, Header, Tally, filled_lines};
use crate::store::document::Document;
use crate::store::place::Place;
use crate::store::preferences::Key;
use crate::store::score::{CarriedTotal, LineUp};
use crate::store::stored_game::Origin;
use crate::store::terms::Terms;

#[derive(Default)]
pub struct OldSave {
    /// Preferences, each as its key and its text.
    pub choices: Vec<(String, String)>,
    /// Each line-up's total, and how often it had been reset.
    scores: Vec<(LineUp, Tally, u32)>,
    games: Vec<OldGame>,
    pub damaged: Vec<String>,
}

impl OldSave {
    pub fn read(text: &str) -> Self {
        let mut save = Self::default();
        // A line that was cut short could read as another game.
        let (whole, cut) = text.split_at(text.rfind('\n').map_or(0, |end| end + 1));
        for line in filled_lines(whole) {
            if save.add_line(line).is_none() {
                save.damaged.push(line.into());
            }
        }
        save.damaged.extend(filled_lines(cut).map(String::from));
        // Before version 4, the player's own terms were those of their last own game.
        let mut own = save
            .games
            .iter()
            .filter(|it| it.game.origin == Origin::EmptyBoard);
        if let Some(last) = own.next_back().filter(|_| !text.contains("\nown ")) {
            save.choose(
                Key::Terms,
                last.terms().to_string(),
                &Terms::default().to_string(),
            );
        }
        save
    }

    fn add_line(&mut self, line: &str) -> Option<()> {
        let (kind, text) = line.split_once(' ')?;
        let keys = || text.parse::<Fields>().ok();
        match kind {
            "version" if text.parse().is_ok_and(|it: u32| it <= LAST_VERSION) => {}
            "end" => {}
            "computer" => self.choose(Key::Level, keys()?.take("level")?, "easy"),
            "coach" => self.choose(Key::Values, keys()?.take("values")?, "off"),
            "own" => {
                let terms = text.parse::<Terms>().ok()?.to_string();
                self.choose(Key::Terms, terms, &Terms::default().to_string());
            }
            "score" => self.scores.push(read_score(&mut keys()?)?),
            "game" => self.games.push(OldGame::read(&mut keys()?)?),
            _ => return None,
        }
        Some(())
    }

    /// A default is left unset, so that a backup can still fill it in.
    fn choose(&mut self, key: Key, text: String, default: &str) {
        let text = if text == default { String::new() } else { text };
        self.choices.push((key.spelt(), text));
    }

    /// The save's own copy of a game is newer than the archive's.
    pub fn add_archived(&mut self, archived: Self) {
        self.damaged.extend(archived.damaged);
        for game in archived.games {
            if self.games.iter().all(|it| it.game.id() != game.game.id()) {
                self.games.push(game);
            }
        }
    }

    pub fn newest_date(&self) -> Option<u64> {
        (self.games.iter().map(|it| it.game.session.header().date)).max()
    }

    /// What a tab with this game had on its board, or else what a new tab would have.
    pub fn place(&self, id: Option<GameId>) -> Option<Place> {
        let games = self.games.iter().filter(|it| !it.is_deleted);
        let shown = games.max_by_key(|it| (Some(it.game.id()) == id, it.stamp))?;
        let mut game = shown.game.clone();
        game.result = shown.result(&|line_up| self.resets(line_up));
        Some(Place {
            game,
            terms: shown.terms(),
            replaced: shown.replaced,
            ..Place::default()
        })
    }

    /// `known` holds the totals that have been carried over already, from any save.
    pub fn documents(self, known: &[CarriedTotal]) -> Vec<Document> {
        let (mut documents, mut results) = (Vec::new(), Vec::new());
        for old in &self.games {
            let mut game = old.game.clone();
            game.result = old.result(&|line_up| self.resets(line_up));
            results.extend(game.result);
            if game.is_listed() && !old.is_deleted {
                documents.push(Document::Game(game.into()));
            }
        }
        // A save has no id. Two copies of one share results, or at least their oldest game.
        let shares_a_result = |total: &&CarriedTotal| {
            (total.known.iter()).any(|&(id, _)| results.iter().any(|result| result.id == id))
        };
        let oldest = self.games.iter().min_by_key(|it| it.game.revision);
        let save = known.iter().find(shares_a_result).map(|total| total.save);
        let save = save.or(oldest.map(|it| it.game.id())).unwrap_or_default();
        for &(line_up, total, resets) in &self.scores {
            let counted = results
                .iter()
                .filter(|it| it.line_up == line_up && it.is_counted());
            documents.push(Document::Carried(CarriedTotal {
                save,
                line_up,
                resets,
                total,
                known: counted.map(|it| (it.id, it.winner)).collect(),
                is_reset: false,
            }));
        }
        documents.extend(results.into_iter().map(Document::Result));
        documents.extend(self.damaged.into_iter().map(Document::Damaged));
        documents
    }

    /// How often a score had been reset. If its line is damaged, the games' points tell.
    fn resets(&self, line_up: LineUp) -> u32 {
        let score = self.scores.iter().find(|(other, ..)| *other == line_up);
        let points = self.games.iter().filter_map(|it| it.point);
        let latest = || {
            points
                .filter(|it| it.0 == line_up)
                .filter_map(|it| it.1)
                .max()
        };
        score
            .map(|&(.., resets)| resets)
            .or_else(latest)
            .unwrap_or(0)
    }
}

fn read_score(keys: &mut Fields) -> Option<(LineUp, Tally, u32)> {
    let header = Header::take_from(keys).ok()?;
    let total = read_tally(keys, header.settings)?;
    Some((LineUp::of(&header), total, keys.number("resets").ok()??))
}
