//! What draws a player on: the growing challenge, stars, who starts, and the puzzle of the day.

use tictactoe::internal::{
    ActionButton, Answer, App, Choice, DailyView, Event, GameEvent, Outcome, SearchReply, Sound,
    Starter,
};
use tictactoe::{Level, Settings};

use crate::events::{A_WINS, B_WINS, FRIEND, chosen};
use crate::memory::Memory;
use crate::tab::Tab;

const DRAW: &str = "a1 b2 a2 a3 c1 b1 b3 c2 c3";
const TAKE_CHALLENGE: Event = Event::Game(GameEvent::TakeChallenge);
const PASS_START: Event = Event::Game(GameEvent::PassStart);

fn against(level: Level) -> Tab {
    let mut tab = Tab::first_visit();
    tab.choose(Choice::Level(level));
    tab
}

impl Tab {
    /// Plays these moves for both sides, the computer's as if its worker had chosen them.
    fn script(&mut self, moves: &str) -> &mut Self {
        for cell in moves.split(' ') {
            match self.request().filter(|_| self.board().is_waiting) {
                Some(request) => self.send(SearchReply {
                    number: request.number,
                    answer: Ok(Answer::Move(cell.parse().unwrap())),
                }),
                None => self.play(cell),
            };
        }
        self
    }

    /// Plays these games, and returns the name of the button that the last one offers.
    fn offer_after(&mut self, games: &[&str]) -> Option<String> {
        for game in games {
            self.send(Event::Restart).script(game);
        }
        let is_offered = self.view().buttons.contains(&ActionButton::TakeChallenge);
        assert_eq!(is_offered, self.panel().challenge.is_some());
        self.panel().challenge.map(|it| it.to_string())
    }

    fn stars(&self) -> Vec<Level> {
        self.app.stars(&[Settings::default()])
    }
}

#[test]
fn two_wins_in_a_row_offer_the_next_level_which_is_then_the_players_own() {
    let mut tab = against(Level::Easy);
    for games in [&[A_WINS][..], &[DRAW, A_WINS], &[B_WINS, A_WINS]] {
        assert_eq!(tab.offer_after(games), None);
    }
    assert_eq!(tab.offer_after(&[A_WINS]).unwrap(), "Next level: Medium");
    assert_eq!(tab.said().last().unwrap(), "Two wins in a row!");
    assert_eq!(tab.reload().offer_after(&[]).unwrap(), "Next level: Medium");
    assert_eq!(tab.send(Event::Undo).offer_after(&[]), None);
    tab.send(Event::Redo).send(TAKE_CHALLENGE);
    assert_eq!(tab.link(), "board=3x3x3&b=medium");
    assert!(!tab.games_offers(ActionButton::UseOwnSettings));
    assert_eq!(tab.offer_after(&[A_WINS]), None);
}

#[test]
fn a_result_tells_of_its_star_unless_it_had_help() {
    let mut tab = against(Level::Easy);
    tab.script(A_WINS);
    assert_eq!(tab.said().last().unwrap(), "A star for beating Easy!");
    let mut tab = against(Level::Easy);
    tab.script("b2 c3").send(Event::Undo).script(A_WINS);
    assert_eq!(tab.view().message, None);
}

#[test]
fn three_losses_in_a_row_offer_the_level_below_where_a_run_begins_afresh() {
    let mut tab = against(Level::Beginner);
    assert_eq!(tab.offer_after(&[B_WINS; 3]), None);
    assert_eq!(tab.offer_after(&[A_WINS; 2]).unwrap(), "Next level: Easy");
    assert_eq!(tab.send(TAKE_CHALLENGE).offer_after(&[B_WINS; 2]), None);
    assert_eq!(tab.offer_after(&[B_WINS]).unwrap(), "Step down: Beginner");
    assert_eq!(tab.send(TAKE_CHALLENGE).offer_after(&[A_WINS]), None);
}

#[test]
fn friends_are_offered_nothing_and_a_win_is_said_once() {
    let mut tab = Tab::first_visit();
    assert_eq!(tab.offer_after(&[A_WINS; 3]), None);
    assert_eq!((&*tab.message(), tab.stars()), ("", vec![]));
    assert_eq!(tab.send(TAKE_CHALLENGE).marks(), 5);
}

#[test]
fn a_draw_with_a_level_that_cannot_be_beaten_is_the_prize_and_leads_to_a_bigger_game() {
    let mut tab = against(Level::Hard);
    assert_eq!(tab.offer_after(&[DRAW]), None);
    assert!(!tab.panel().is_prize);
    tab.choose(Choice::Level(Level::Best));
    assert_eq!(tab.offer_after(&[DRAW]).unwrap(), "Play Gravity");
    assert!(tab.panel().is_prize && tab.sounds().contains(&Sound::End(Outcome::Win)));
    assert_eq!(
        (tab.score(), tab.stars()),
        (vec![0, 0, 1], vec![Level::Best])
    );
    assert_eq!(
        tab.send(TAKE_CHALLENGE).link(),
        "rules=gravity&board=7x6x4&b=medium"
    );

    // Whoever starts on this board can force a win.
    tab.open("board=4x3x3&b=best")
        .script("a1 b1 c1 d1 a2 a3 c2 b2 d2 c3 b3 d3");
    assert_eq!((&*tab.status(), tab.panel().is_prize), ("Draw", false));
}

#[test]
fn a_star_is_for_a_level_that_is_beaten_with_no_help() {
    let helps: [fn(&mut Tab); 5] = [
        |tab| _ = tab.send(Event::Hint).settle().reload(),
        |tab| {
            _ = tab
                .choose(Choice::MoveValues(true))
                .settle()
                .choose(Choice::MoveValues(false))
        },
        |tab| _ = tab.send(Event::Undo).send(Event::Redo),
        |tab| {
            _ = tab
                .choose(Choice::Level(Level::Easy))
                .choose(Choice::Level(Level::Hard))
        },
        |tab| _ = tab.open("b=hard&moves=a1a2"),
    ];
    for (number, help) in helps.into_iter().enumerate() {
        let mut tab = against(Level::Hard);
        help(tab.script("a1 a2"));
        assert_eq!(tab.script("b1 b2 c1").score(), [1, 0, 0], "{number}");
        assert_eq!(tab.stars(), [], "{number}");
        assert_eq!(
            tab.send(Event::Restart).script(A_WINS).stars(),
            [Level::Hard]
        );
    }
}

#[test]
fn stars_belong_to_their_game_and_outlast_a_reset_but_not_an_undo() {
    let mut tab = Tab::first_visit();
    // A child may tap a square first, and then the computer.
    tab.play("a1")
        .choose(Choice::Level(Level::Medium))
        .script("a2 b1 b2 c1");
    assert_eq!(tab.stars(), [Level::Medium]);
    assert_eq!(tab.send(Event::Undo).stars(), []);
    tab.send(Event::Redo).choose(Choice::Level(Level::Beginner));
    tab.offer_after(&[A_WINS, B_WINS, A_WINS]);
    let stars = [Level::Beginner, Level::Medium];
    assert_eq!(tab.reset_score().send(FRIEND).reload().stars(), stars);
    assert_eq!(tab.app.stars(&["4x4x4".parse().unwrap()]), []);

    let mut other = Tab::first_visit();
    other.choose_file(App::restore, &tab.backup());
    assert_eq!(other.stars(), stars);
}

#[test]
fn one_tap_passes_the_start_on_until_a_person_has_moved() {
    let mut tab = against(Level::Easy);
    assert_eq!(tab.send(PASS_START).status(), "Turn: Player B");
    assert!(tab.let_computer_move().panel().can_pass_start);
    assert_eq!(tab.send(Event::Restart).status(), "Turn: Player B");
    tab.let_computer_move().send(PASS_START);
    assert_eq!(
        (&*tab.link(), tab.listed().len()),
        ("board=3x3x3&b=easy", 0)
    );
    assert!(!tab.send(FRIEND).play("b2").panel().can_pass_start);
    assert_eq!(tab.send(PASS_START).marks(), 1);
    assert_eq!(
        tab.send(Event::Undo).send(PASS_START).status(),
        "Turn: Player B"
    );

    for link in ["moves=b2", "a=easy&b=easy", "game=7&from=A"] {
        assert!(!Tab::at(link).panel().can_pass_start, "{link}");
    }
}

#[test]
fn to_pass_the_start_on_among_stones_swaps_the_colours() {
    let mut tab = Tab::at("board=15x15x5");
    let said = tab.send(PASS_START).said().join(" ");
    assert!(said.contains("have swapped colours"), "{said}");
}

#[test]
fn to_pass_the_start_on_keeps_each_in_turn() {
    let mut tab = Tab::first_visit();
    tab.choose(Choice::Players(3))
        .send(chosen(Choice::Starter(Starter::EachInTurn)));
    tab.send(PASS_START).play("a1").send(Event::Restart);
    assert_eq!(tab.status(), "Turn: Player C");
}

#[test]
fn a_streak_counts_the_solved_days_up_to_today_or_yesterday() {
    let results = [("tictactoe.puzzles.daily", "5f 7h 8w 9f 11m")];
    let tab = Tab::over(Memory::holding(&results));
    for (today, is_solved, streak) in [
        (0, false, 0),
        (5, true, 1),
        (9, true, 3),
        (10, false, 3),
        (11, false, 0),
    ] {
        assert_eq!(
            tab.app.daily(today),
            DailyView { is_solved, streak },
            "{today}"
        );
    }
}
