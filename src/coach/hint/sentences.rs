//! A hint's clue and its answer, in words.

use super::{Advice, Hint};
use crate::coach::Reason;
use crate::coach::lines::{add_new, best_line, lines_lacking, open_lines};
use crate::coach::reason::{blocked_by, first_rival_with};
use crate::coach::words::{A_FORK, any_of, place};
use crate::engine::{Analyser, Value};
use crate::rules::{Cell, Player};

/// What is known of the suggested move.
struct Facts<'a, 'clock> {
    analyser: &'a Analyser<'clock>,
    cell: Cell,
    name: String,
    mover: Player,
    /// The mover's winning cells after it.
    threats: Vec<Cell>,
    /// Whether its winning line was followed to the end.
    ends_in_fork: bool,
}

/// The parts of a hint that depend on its reason.
struct Wording {
    clue: String,
    lit: Vec<Cell>,
    text: String,
    /// The other cells that the text speaks of.
    cells: Vec<Cell>,
}

/// `moves` is the suggested move and its winning line, and `value` what is proved of the position.
pub(super) fn explain(
    analyser: &mut Analyser,
    moves: Vec<Cell>,
    reason: Reason,
    value: Value,
) -> Hint {
    let cell = moves[0];
    analyser.make(cell);
    let threats = analyser.winning_cells(analyser.players() - 1);
    moves[1..].iter().for_each(|&cell| analyser.make(cell));
    let ends_in_fork = analyser.winning_cells(1).len() > 1;
    moves.iter().for_each(|_| analyser.unmake());
    let facts = Facts {
        analyser,
        cell,
        name: place(analyser.board(), cell),
        mover: analyser.mover_in(0),
        threats,
        ends_in_fork,
    };
    let wording = match reason {
        Reason::Win => facts.win(),
        Reason::Block => facts.block(),
        Reason::Fork => facts.fork(),
        Reason::BlockFork | Reason::ForcedWin if value == Value::Win => {
            facts.forced_win(&moves, reason)
        }
        Reason::BlockFork => facts.block_fork(),
        Reason::OnlyMove => facts.only_move(),
        Reason::ForcedWin | Reason::Positional => facts.positional(value),
    };
    let Wording {
        clue,
        lit,
        text,
        cells: others,
    } = wording;
    let mut cells = moves.clone();
    add_new(&mut cells, &others);
    let advice = Advice {
        clue,
        lit,
        text,
        moves,
    };
    Hint {
        reason,
        cells,
        advice,
    }
}

impl Facts<'_, '_> {
    fn win(&self) -> Wording {
        let line = lines_lacking(self.analyser, self.cell, self.mover, 1);
        Wording {
            clue: "You can win right now.".into(),
            text: format!("Play {} to finish your line and win.", self.name),
            cells: line.clone(),
            lit: line,
        }
    }

    fn block(&self) -> Wording {
        let (analyser, name) = (self.analyser, &self.name);
        let turns = blocked_by(analyser, self.cell).unwrap_or(1);
        let rival = analyser.mover_in(turns);
        let when = if turns == 1 {
            "next turn"
        } else {
            "on their next turn"
        };
        let clue = format!("Player {rival} can win {when}.");
        let mut text = format!("{clue} Play {name} to block that line.");
        let mut lit = lines_lacking(analyser, self.cell, rival, 1);
        let mut others = analyser.winning_cells(turns).into_iter();
        if let Some(other) = others.find(|&other| other != self.cell) {
            let hope = match turns {
                1 => "but may not see it".into(),
                _ => format!("unless Player {} blocks it", analyser.mover_in(turns - 1)),
            };
            text += &format!(" They can also win at {}, {hope}.", self.place(other));
            add_new(&mut lit, &lines_lacking(analyser, other, rival, 1));
        }
        Wording {
            clue,
            cells: lit.clone(),
            lit,
            text,
        }
    }

    fn fork(&self) -> Wording {
        let ways = any_of(self.analyser.board(), &self.threats);
        Wording {
            clue: format!("You can make {A_FORK}."),
            lit: lines_lacking(self.analyser, self.cell, self.mover, 2),
            text: format!(
                "Play {} to make a fork. Then you threaten to win at {ways}.",
                self.name
            ),
            cells: self.threats.clone(),
        }
    }

    fn block_fork(&self) -> Wording {
        let analyser = self.analyser;
        let (turns, forks) = first_rival_with(analyser, Analyser::fork_cells).unwrap_or_default();
        let rival = analyser.mover_in(turns);
        let fork = forks.first().filter(|_| !forks.contains(&self.cell));
        let fork = *fork.unwrap_or(&self.cell);
        let (name, mut cells) = (&self.name, vec![fork]);
        let remedy = match self.threats[..] {
            _ if fork == self.cell => format!("Play {name} first, to stop it."),
            [threat] if analyser.players() == 2 => {
                cells.push(threat);
                format!(
                    "Play {name}, and they must block you at {} instead.",
                    self.place(threat)
                )
            }
            _ => format!("Play {name} to stop it."),
        };
        Wording {
            clue: format!("Player {rival} is ready to make {A_FORK}."),
            lit: lines_lacking(analyser, fork, rival, 2),
            text: format!(
                "Player {rival} could make a fork at {}. {remedy}",
                self.place(fork)
            ),
            cells,
        }
    }

    fn forced_win(&self, moves: &[Cell], reason: Reason) -> Wording {
        let besides = match reason {
            Reason::BlockFork => format!(
                ", which also stops Player {}'s fork",
                self.analyser.mover_in(1)
            ),
            _ => String::new(),
        };
        let mut text = format!("You can force a win. Play {}{besides}", self.name);
        let mut opening = format!(". If Player {} plays", self.analyser.mover_in(1));
        for pair in moves[1..].chunks_exact(2) {
            let (defence, answer) = (self.place(pair[0]), self.place(pair[1]));
            text += &format!("{opening} {defence}, play {answer}");
            opening = "; if".into();
        }
        if self.ends_in_fork {
            text += &format!(" to make {A_FORK}");
        }
        text += ".";
        self.pointing("You can force a win.".into(), text)
    }

    fn only_move(&self) -> Wording {
        let (analyser, name) = (self.analyser, &self.name);
        if analyser.free_cells().len() == 1 {
            return self.pointing(
                "Only one square is left.".into(),
                format!("Play {name}, the only square left."),
            );
        }
        let rival = analyser.mover_in(1);
        let text = format!(
            "Play {name}. It is the only move that holds the draw. After any other, Player {rival} can win."
        );
        self.pointing("Careful! Only one move keeps you safe.".into(), text)
    }

    fn positional(&self, value: Value) -> Wording {
        let (analyser, name) = (self.analyser, &self.name);
        let (clue, opening) = match value {
            _ if open_lines(analyser, self.cell, self.mover).is_empty()
                && self.hindered().is_none() =>
            {
                let clue = "Nobody can make a line any more.";
                return self.pointing(
                    clue.into(),
                    format!("{clue} Any square will do, such as {name}."),
                );
            }
            Value::Loss => {
                let clue = format!("Player {} can win with perfect play.", analyser.mover_in(1));
                let opening = format!("{clue} Try {name}. It looks like your best chance");
                (clue, opening)
            }
            _ => (
                format!("Nobody can win next turn, so {}.", self.plan()),
                format!("Try {name}. It looks good"),
            ),
        };
        Wording {
            cells: self.threats.clone(),
            ..self.pointing(clue, format!("{opening}: {}.", self.merit()))
        }
    }

    fn plan(&self) -> String {
        match (
            best_line(self.analyser, self.cell, self.mover),
            self.hindered(),
        ) {
            (Some(_), _) => "add to your line".into(),
            (None, Some(rival)) => format!("get in Player {rival}'s way"),
            (None, None) => "start a line".into(),
        }
    }

    /// What can be seen of a move without looking ahead.
    fn merit(&self) -> String {
        if let [threat] = self.threats[..] {
            return format!("it threatens to win at {}", self.place(threat));
        }
        let builds = best_line(self.analyser, self.cell, self.mover).is_some();
        match (builds, self.hindered()) {
            (true, Some(rival)) => format!("it adds to your line and gets in Player {rival}'s way"),
            (true, None) => "it adds to your line".into(),
            (false, Some(rival)) => format!("it gets in the way of Player {rival}'s line"),
            (false, None) => match open_lines(self.analyser, self.cell, self.mover).len() {
                1 => "there is room for a line through it".into(),
                count => format!("there is room for {count} lines through it"),
            },
        }
    }

    /// The opponent with the longest line through the cell.
    fn hindered(&self) -> Option<Player> {
        let rivals = (1..self.analyser.players())
            .rev()
            .map(|turns| self.analyser.mover_in(turns));
        let marks =
            |&rival: &Player| best_line(self.analyser, self.cell, rival).map(|line| line.marks);
        rivals
            .max_by_key(marks)
            .filter(|rival| marks(rival).is_some())
    }

    /// Lights a line through the cell: the mover's own, or else an opponent's, or else an empty one.
    fn pointing(&self, clue: String, text: String) -> Wording {
        let line_of = |player| best_line(self.analyser, self.cell, player);
        let line = line_of(self.mover)
            .or_else(|| line_of(self.hindered()?))
            .or_else(|| open_lines(self.analyser, self.cell, self.mover).pop());
        Wording {
            clue,
            lit: line.map(|line| line.cells).unwrap_or_default(),
            text,
            cells: Vec::new(),
        }
    }

    fn place(&self, cell: Cell) -> String {
        place(self.analyser.board(), cell)
    }
}
