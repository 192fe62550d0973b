//! What each of the coach's sentences claims. One that is not known here fails the test.

use std::collections::BTreeSet;

use tictactoe::internal::roster;
use tictactoe::{Cell, Game, Player, Status};

use crate::oracle::Oracle;
use crate::positions::after;
use crate::second_opinion::Marks;

/// With `P` for each player that it names, `C` for each cell, and `N` for a number.
pub struct Sentence {
    pub form: String,
    pub players: Vec<Player>,
    pub cells: Vec<Cell>,
    pub number: usize,
}

pub fn sentences(text: &str) -> Vec<Sentence> {
    let mut text = text.replace("Player ", "").replace("'s", " 's");
    for row in ["top", "middle", "bottom", "the"] {
        for column in ["left", "middle", "right", "centre"] {
            text = text.replace(&format!("{row} {column} ("), "(");
        }
    }
    text.split_terminator(['.', '!']).map(sentence).collect()
}

fn sentence(text: &str) -> Sentence {
    let (mut players, mut cells, mut number) = (Vec::new(), Vec::new(), 0);
    let words = text.split([' ', ',', ':', '(', ')']);
    let form = words.filter(|word| !word.is_empty()).map(|word| {
        if let Some(player) = roster().find(|player| player.to_string() == word) {
            players.push(player);
            "P"
        } else if let Ok(cell) = word.parse() {
            cells.push(cell);
            "C"
        } else if let Ok(count) = word.parse() {
            number = count;
            "N"
        } else {
            word
        }
    });
    let form = form.collect::<Vec<_>>().join(" ");
    Sentence {
        form,
        players,
        cells,
        number,
    }
}

/// A move that is suggested or was played, and the position before it.
pub struct Move<'a> {
    pub game: &'a Game,
    pub cell: Cell,
    pub oracle: &'a mut Oracle,
}

impl Move<'_> {
    /// Adds each form to `seen`.
    pub fn check(&mut self, text: &str, seen: &mut BTreeSet<String>) -> Result<(), String> {
        for sentence in sentences(text) {
            if !self.holds(&sentence) {
                return Err(format!("\"{}\" is false, in: {text}", sentence.form));
            }
            seen.insert(sentence.form);
        }
        Ok(())
    }

    fn holds(&mut self, sentence: &Sentence) -> bool {
        let (game, cell, next) = (self.game, self.cell, &after(self.game, self.cell));
        let Status::Turn(mover) = game.status() else {
            panic!("the game is over");
        };
        let named = sentence.players.last().copied().unwrap_or(mover);
        let other = sentence.cells.last().copied().unwrap_or(cell);
        let everyone = || roster().take(game.settings().players());
        let rivals = || everyone().filter(|&player| player != mover);
        let blocks = |cell| rivals().any(|rival| wins(game, rival).contains(&cell));
        let moves = || game.legal_moves().into_iter();
        let mut sure = |game: &Game, player| self.oracle.guarantee(game, player);
        let form = (sentence.form)
            .replace("It looks like your best chance", "It looks good")
            .replace("It seems better to play", "Better was")
            .replace(" two ways to win at once", "");
        match form.as_str() {
            "You can win right now"
            | "Play C to finish your line and win"
            | "P played C and won" => next.status() == Status::Winner(mover),
            "P can win next turn" => {
                next.status() == Status::Turn(named) && wins(game, named).contains(&cell)
            }
            "P can win on their next turn" | "P played C to block P" => {
                wins(game, named).contains(&cell)
            }
            "Play C to block that line" | "Better was C which blocks it" => blocks(other),
            "They can also win at C but may not see it" => {
                after(next, other).status() != Status::Winner(mover) && blocks(other)
            }
            "They can also win at C unless P blocks it" => blocks(other) && named != mover,
            "P can also win at C" => named != mover && wins(game, named).contains(&other),
            "It is a waiting move which changes no line" => {
                everyone().all(|player| lines(game, cell, player).is_empty())
            }
            "P played C but could have won at C" => wins(game, mover).contains(&other),
            "P played C and did not block P 's line" => !wins(next, named).is_empty(),

            "You can make a fork" | "Play C to make a fork" | "P played C and made a fork" => {
                wins(next, mover).len() > 1
            }
            "Better was C which makes a fork" => wins(&after(game, other), mover).len() > 1,
            "It looks good it threatens to win at C" => wins(next, mover) == [other],
            form if form.starts_with("Then you threaten to win at C") => {
                let threats = wins(next, mover);
                sentence.cells.iter().all(|cell| threats.contains(cell))
            }
            "P is ready to make a fork" => !forks(game, named).is_empty(),
            "P could make a fork at C" => forks(game, named).contains(&other),
            "That let P make a fork at C" => forks(next, named).contains(&other),
            "Play C and they must block you at C instead" => wins(next, mover) == [other],
            "Play C first to stop it"
            | "Play C to stop it"
            | "Play C which also stops P 's fork"
            | "P played C which stops a fork for now"
            | "Better was C which stops a fork" => {
                let next = after(game, other);
                let is_safe = |rival| {
                    let is_answered = |fork| {
                        everyone().count() == 2 && !wins(&after(&next, fork), mover).is_empty()
                    };
                    forks(&next, rival).into_iter().all(is_answered)
                };
                rivals().any(|rival| !forks(game, rival).is_empty()) && rivals().all(is_safe)
            }

            "You can force a win" => sure(next, mover) == 1,
            "P can force a win" | "P can win and no better move was found" => {
                sure(next, named) == 1
            }
            "P can win with perfect play" | "No move could stop P from winning" => {
                sure(game, named) == 1
            }
            "That let P force a win starting at C"
            | "That let P force a win starting with a threat at C" => {
                next.status() == Status::Turn(named) && sure(&after(next, other), named) == 1
            }
            "P played C and let a win slip" => sure(game, mover) == 1 && sure(next, mover) < 1,
            "Better was C which forces a win" => sure(&after(game, other), mover) == 1,
            "Better was C which holds the draw" => sure(&after(game, other), mover) == 0,
            "With perfect play it is a draw" => everyone().all(|player| sure(next, player) == 0),
            "The game is a draw" => next.status() == Status::Draw,
            "It is the only move that holds the draw" => sure(next, mover) == 0,
            "Only one move keeps you safe" | "After any other P can win" => {
                moves().all(|other| (other == cell) == (sure(&after(game, other), mover) == 0))
            }
            "Only one move can be played" | "There is no other move" => moves().count() == 1,

            "Nobody can win any more" | "Any square will do such as C" => {
                everyone().all(|player| moves().all(|cell| lines(game, cell, player).is_empty()))
            }
            form if form.starts_with("Nobody can win next turn") => {
                let plan = match form.split_once(" so ") {
                    Some((_, "start a line")) => !lines(game, cell, mover).is_empty(),
                    Some(_) => has_begun_a_line(game, cell, named),
                    None => true,
                };
                plan && everyone().all(|player| wins(game, player).is_empty())
            }
            "It looks good it adds to your line"
            | "It looks good it gets in the way of P 's line" => {
                has_begun_a_line(game, cell, named)
            }
            "It looks good it adds to your line and gets in P 's way" => {
                has_begun_a_line(game, cell, mover) && has_begun_a_line(game, cell, named)
            }
            "It looks good there is room for a line through it"
            | "It looks good there is room for N lines through it" => {
                lines(game, cell, mover).len() == sentence.number.max(1)
            }

            // A judgement, but nobody can lead a game that they cannot win.
            "P seems to be winning"
            | "P seems to stand better"
            | "After that P seems to be winning" => {
                let mut cells = next.legal_moves().into_iter();
                cells.any(|cell| !lines(next, cell, named).is_empty())
            }
            // A line of play, which `hints` follows to its end.
            form if form.starts_with("If ") => sure(next, mover) == 1,
            "Play C" | "Try C" | "P played C" => other == cell,
            "Better was C" => other != cell && moves().any(|cell| cell == other),
            "Careful"
            | "Look at the lit squares"
            | "Press Hint again for the move"
            | "The game looks even"
            | "P played C which looks weak"
            | "P played C and seems to have let a win slip" => true,
            form => panic!("what does \"{form}\" claim?"),
        }
    }
}

fn letter(player: Player) -> char {
    player.to_string().remove(0)
}

fn cells(game: &Game, find: impl Fn(&Marks) -> Vec<usize>) -> Vec<Cell> {
    let found = (!game.status().is_over()).then(|| find(&Marks::of(game)));
    let cell = |index| game.settings().cell(index).unwrap();
    found.into_iter().flatten().map(cell).collect()
}

fn wins(game: &Game, player: Player) -> Vec<Cell> {
    cells(game, |marks| marks.wins(letter(player)))
}

fn forks(game: &Game, player: Player) -> Vec<Cell> {
    cells(game, |marks| marks.forks(letter(player)))
}

fn lines(game: &Game, cell: Cell, player: Player) -> Vec<usize> {
    Marks::of(game).lines(game.settings().index(cell).unwrap(), letter(player))
}

fn has_begun_a_line(game: &Game, cell: Cell, player: Player) -> bool {
    lines(game, cell, player).iter().any(|&marks| marks > 0)
}
