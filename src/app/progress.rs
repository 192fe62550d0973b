//! How a player fares against the computer.

use super::save::{Games, SavedGame};
use crate::rules::{Level, Player, Seat, Seats, Settings, Status};

/// So many wins in a row suggest the next level.
pub const WINS_IN_A_RUN: usize = 3;
/// A run must lie within the newest so many games, as each costs a replay.
const GAMES_LOOKED_AT: usize = 12;

/// The results of one person against one level, under all rules and on all boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LevelRecord {
    /// That of every computer in the game.
    pub level: Level,
    /// Games won.
    pub wins: u32,
    /// Games drawn.
    pub draws: u32,
    /// Games lost.
    pub losses: u32,
}

impl LevelRecord {
    /// The sums of the scores, for each level that has been played.
    pub(super) fn all(games: &Games) -> Vec<Self> {
        let mut records = Vec::from_iter(levels().map(|level| Self {
            level,
            wins: 0,
            draws: 0,
            losses: 0,
        }));
        for (set_up, tally) in &games.save.score.0 {
            if let Some((person, level)) = match_up(set_up.variant.settings(), set_up.seats)
                && let Some(record) = records.iter_mut().find(|record| record.level == level)
            {
                record.draws = record.draws.saturating_add(tally.draws);
                for (player, wins) in Player::all().zip(tally.wins) {
                    let count = if player == person {
                        &mut record.wins
                    } else {
                        &mut record.losses
                    };
                    *count = count.saturating_add(wins);
                }
            }
        }
        records.retain(|record| (record.wins, record.draws, record.losses) != (0, 0, 0));
        records
    }
}

/// The level to try after a run of wins.
pub(super) struct Suggestion {
    pub last_win: SavedGame,
    pub level: Level,
}

impl Suggestion {
    /// It goes by the kind of game that was last played against the computer. `history` has the newest first.
    pub fn after(games: &Games, history: &[u32]) -> Option<Self> {
        let newest = history
            .iter()
            .take(GAMES_LOOKED_AT)
            .filter_map(|&id| games.find_listed(id));
        let mut results = newest.filter_map(|game| {
            let (set_up, status) = game.result_in(&games.save.score)?;
            let (person, level) = match_up(game.session.settings(), set_up.seats)?;
            Some((
                game,
                set_up.variant,
                status == Status::Winner(person),
                level,
            ))
        });
        let (last_win, variant, _, level) = results.next().filter(|&(_, _, is_win, _)| is_win)?;
        let earlier = results
            .filter(|&(_, other, ..)| other == variant)
            .take(WINS_IN_A_RUN - 1);
        let run = 1 + earlier
            .filter(|&(_, _, is_win, other)| is_win && other == level)
            .count();
        let level = levels().skip_while(|&other| other != level).nth(1)?;
        (run == WINS_IN_A_RUN).then_some(Self { last_win, level })
    }
}

/// The weakest first.
fn levels() -> impl Iterator<Item = Level> {
    Seat::all().filter_map(|(_, seat)| match seat {
        Seat::Computer(level) => Some(level),
        Seat::Human => None,
    })
}

/// The one person, and the level of all the others.
fn match_up(settings: Settings, seats: Seats) -> Option<(Player, Level)> {
    let person = settings
        .seated()
        .find(|&player| seats.of(player) == Seat::Human)?;
    let has_all_others = |&level: &Level| {
        settings
            .seated()
            .all(|player| player == person || seats.of(player) == Seat::Computer(level))
    };
    Some((person, levels().find(has_all_others)?))
}
