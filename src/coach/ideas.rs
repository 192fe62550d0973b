//! The idea behind a suggested move, and the lines that show it.

use super::crux::crux;
use super::lines::{add_new, best_line, lines_lacking, open_lines};
use super::pitfalls::{feat_of, is_fatal, warning_for};
use super::reason::{blocked_by, first_rival_with};
use crate::analysis::{Advice, Crux, Feat, Idea, Merit, Reason, Value};
use crate::engine::Analyser;
use crate::rules::{Cell, Player};

/// What is known of the suggested move.
struct Suggestion<'a, 'clock> {
    analyser: &'a Analyser<'clock>,
    cell: Cell,
    mover: Player,
    /// The mover's winning cells after the move.
    threats: Vec<Cell>,
    feat: Option<Feat>,
    /// Whether the move loses by the next move, through a special rule of its rule set.
    is_fatal: bool,
}

/// An idea, where to look for it, and the other cells that it is about.
type Explained = (Idea, Vec<Cell>, Vec<Cell>);

/// `sequel` is how a win goes on after `cell`, and `value` what is proved of the position.
pub(super) fn explain(
    analyser: &mut Analyser,
    cell: Cell,
    sequel: Vec<Cell>,
    reason: Reason,
    value: Value,
) -> Advice {
    let mut cells = [&[cell], &sequel[..]].concat();
    let threats = analyser.after(&[cell], |next| next.winning_cells(next.players() - 1));
    let ends_in_fork = analyser.after(&cells, |end| end.winning_cells(1).len() > 1);
    let is_quiet = matches!(reason, Reason::OnlyMove | Reason::Positional);
    let has_stakes = is_quiet && !analyser.position().is_dead();
    let warning = has_stakes.then(|| warning_for(analyser, cell)).flatten();
    let is_fatal = reason != Reason::Win && is_fatal(analyser, cell);
    // The search suggests a fatal move only if every other is as bad.
    let value = if is_fatal { Value::Loss } else { value };
    let crux = (reason != Reason::Win)
        .then(|| crux(analyser, &cells, value))
        .flatten();
    let feat = feat_of(analyser, cell);
    let (mover, rival) = (analyser.mover_in(0), analyser.mover_in(1));
    let it = Suggestion {
        analyser,
        cell,
        mover,
        threats,
        feat,
        is_fatal,
    };
    let (idea, mut lit, others) = match reason {
        Reason::Win => it.win(),
        Reason::Block => it.block(),
        Reason::Fork => it.fork(),
        Reason::BlockFork | Reason::ForcedWin if value == Value::Win => {
            it.along_a_line(Idea::ForcedWin {
                rival,
                stops_fork: reason == Reason::BlockFork,
                ends_in_fork,
            })
        }
        Reason::BlockFork => it.block_fork(),
        Reason::OnlyMove if analyser.position().legal_moves().len() == 1 => {
            it.along_a_line(Idea::NoChoice)
        }
        Reason::OnlyMove => it.along_a_line(Idea::OnlyMove { rival }),
        Reason::ForcedWin | Reason::Positional => it.positional(value),
    };
    add_new(&mut cells, &others);
    add_new(&mut cells, crux.map(Crux::cell).as_slice());
    let warning = warning.map(|(pitfall, shown)| {
        add_new(&mut cells, &[pitfall.cell]);
        lit = shown;
        pitfall
    });
    let position = analyser.position();
    lit.retain(|&cell| position.is_legal(cell) || position.mark(cell).is_some());
    Advice {
        cell,
        sequel,
        reason,
        idea,
        warning,
        crux,
        lit,
        cells,
    }
}

impl Suggestion<'_, '_> {
    fn win(&self) -> Explained {
        let line = lines_lacking(self.analyser, self.cell, self.mover, 1);
        (Idea::Win, line.clone(), line)
    }

    fn block(&self) -> Explained {
        let analyser = self.analyser;
        let turns = blocked_by(analyser, self.cell).unwrap_or(1);
        let rival = analyser.mover_in(turns);
        let mut lit = lines_lacking(analyser, self.cell, rival, 1);
        let open_win = |turns| {
            let mut wins = analyser.winning_cells(turns).into_iter();
            Some((analyser.mover_in(turns), wins.find(|&it| it != self.cell)?))
        };
        let other_turns = (1..analyser.players()).filter(|&it| it != turns);
        let (second, others) = (
            open_win(turns),
            Vec::from_iter(other_turns.filter_map(open_win)),
        );
        for &(player, cell) in second.iter().chain(&others) {
            add_new(&mut lit, &lines_lacking(analyser, cell, player, 1));
        }
        let idea = Idea::Block {
            rival,
            is_next: turns == 1,
            second: second.map(|(_, cell)| cell),
            others,
            blocker: (turns > 1).then(|| analyser.mover_in(turns - 1)),
            is_fatal: self.is_fatal,
        };
        (idea, lit.clone(), lit)
    }

    fn fork(&self) -> Explained {
        let lit = lines_lacking(self.analyser, self.cell, self.mover, 2);
        let threats = self.threats.clone();
        (Idea::Fork { threats }, lit, self.threats.clone())
    }

    fn block_fork(&self) -> Explained {
        let analyser = self.analyser;
        let (turns, forks) = first_rival_with(analyser, Analyser::fork_cells).unwrap_or_default();
        let rival = analyser.mover_in(turns);
        let fork = forks.first().filter(|_| !forks.contains(&self.cell));
        let fork = *fork.unwrap_or(&self.cell);
        let threat = self
            .only_threat()
            .filter(|_| fork != self.cell && analyser.players() == 2);
        let cells = [fork].into_iter().chain(threat).collect();
        let lit = lines_lacking(analyser, fork, rival, 2);
        (
            Idea::BlockFork {
                rival,
                fork,
                threat,
            },
            lit,
            cells,
        )
    }

    fn positional(&self, value: Value) -> Explained {
        if self.analyser.position().is_dead() {
            return (Idea::Dead, Vec::new(), Vec::new());
        }
        let merit = Merit {
            feat: self.feat,
            threat: self.only_threat(),
            builds: best_line(self.analyser, self.cell, self.mover).is_some(),
            hinders: self.hindered(),
            room: open_lines(self.analyser, self.cell, self.mover).len(),
        };
        let rival = self.analyser.mover_in(1);
        let (idea, lit, _) = self.along_a_line(match value {
            Value::Loss => Idea::BestChance { rival, merit },
            _ => Idea::Positional(merit),
        });
        (idea, lit, Vec::from_iter(merit.threat))
    }

    /// The move's one winning cell. A cell that cannot be played yet would only confuse, and is
    /// left out.
    fn only_threat(&self) -> Option<Cell> {
        match self.threats[..] {
            [threat] if self.analyser.position().is_legal(threat) => Some(threat),
            _ => None,
        }
    }

    /// The opponent with the longest line through the cell.
    fn hindered(&self) -> Option<Player> {
        let turns = (1..self.analyser.players()).rev();
        let rivals = turns.map(|turns| self.analyser.mover_in(turns));
        let marks =
            |&rival: &Player| best_line(self.analyser, self.cell, rival).map(|line| line.marks);
        rivals
            .max_by_key(marks)
            .filter(|rival| marks(rival).is_some())
    }

    /// Lights a line through the cell: the mover's own, or else an opponent's, or else an empty
    /// one.
    fn along_a_line(&self, idea: Idea) -> Explained {
        let line_of = |player| best_line(self.analyser, self.cell, player);
        let line = line_of(self.mover)
            .or_else(|| line_of(self.hindered()?))
            .or_else(|| open_lines(self.analyser, self.cell, self.mover).pop());
        let lit = line.map(|line| line.cells);
        (idea, lit.unwrap_or_default(), Vec::new())
    }
}
