//! Seeded properties of the page's logic, over any run of events.

use std::time::Duration;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use tictactoe::internal::{self, Answer, Choice, Event, Offer, Press, Seat, Starter, View, roster};
use tictactoe::{Game, Level, Player, SearchOptions, Settings, Status, Value};

use crate::seeded::seeded;
use crate::tab::{BEST, Memory, Tab, board, press};

#[derive(Clone, Debug)]
enum Step {
    /// For a person or the computer alike, without a search.
    Move(Index),
    Send(Event),
}

fn steps() -> impl Strategy<Value = Vec<Step>> {
    let player = || select(roster().collect::<Vec<Player>>());
    let starter = prop_oneof![
        Just(Starter::EachInTurn),
        player().prop_map(Starter::Always)
    ];
    let choice = prop_oneof![
        (2..=4usize).prop_map(Choice::Players),
        (player(), select(vec![Seat::Human, BEST])).prop_map(|(p, seat)| Choice::Seat(p, seat)),
        starter.prop_map(Choice::Starter),
        prop::option::of(0..=9usize).prop_map(Choice::Undos),
        any::<bool>().prop_map(Choice::Hints),
    ];
    let rare = select(vec![
        Event::Restart,
        Event::BringBack,
        Event::UseOwnSettings,
        Event::ResetScore,
        Event::TogglePause,
        Event::Choose(Choice::Level(Level::Hard)),
        Event::OpenLink("a=easy&b=medium".into()),
        Event::ReturnToLink,
        Event::OpenLink("board=4x3x3&undos=3&moves=a1a2b1b2".into()),
        Event::Paste("a1a2b1b2c1".into()),
        Event::Begin("4x4x4".parse().unwrap()),
        Event::Name(Player::B, "Zoë".into()),
        board(3, 3, 3),
        board(4, 3, 4),
        Event::OpenLink("board=5x3x5&players=4".into()),
    ]);
    let step = prop_oneof![
        24 => any::<Index>().prop_map(Step::Move),
        9 => select(vec![Event::Undo, Event::Redo, Event::TakeDraw]).prop_map(Step::Send),
        2 => rare.prop_map(Step::Send),
        2 => choice.prop_map(|choice| Step::Send(Event::Choose(choice))),
    ];
    prop::collection::vec(step, 0..120)
}

fn coach_event() -> impl Strategy<Value = Event> {
    prop_oneof![
        select(vec![
            Event::Hint,
            Event::Practise,
            Event::Step(internal::Step::Back),
            Event::Step(internal::Step::On),
            Event::ToggleDeeperLook,
        ]),
        (0..20usize).prop_map(|step| Event::Step(internal::Step::To(step))),
        any::<bool>().prop_map(|is_on| Event::Choose(Choice::MoveValues(is_on))),
    ]
}

fn take(tab: &mut Tab, step: &Step) {
    let view = tab.view();
    let free: Vec<_> = view.cells.iter().filter(|c| c.mark.is_none()).collect();
    let event = match step {
        Step::Send(event) => event.clone(),
        Step::Move(_) if free.is_empty() => Event::Restart,
        Step::Move(_) if view.waiting && view.is_paused => Event::TogglePause,
        Step::Move(index) if view.waiting => Event::Reply {
            number: tab.reload().request().unwrap().number,
            answer: Ok(Answer::Move(index.get(&free).cell)),
        },
        Step::Move(index) => Event::Press(Press {
            cell: index.get(&free).cell,
            ..press("a1")
        }),
    };
    tab.send(event);
}

/// All but the passing remarks, and the name of `best`, which waits for the worker.
fn lasting(tab: &Tab) -> View {
    let mut view = View {
        message: None,
        is_notice: false,
        offers: Vec::new(),
        is_best_unbeatable: false,
        ..tab.view()
    };
    for player in &mut view.players {
        player.is_best_unbeatable = false;
    }
    view
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn a_reload_at_any_moment_changes_nothing(steps in steps()) {
        let (mut steady, mut reloading) = (Tab::first_visit(), Tab::first_visit());
        for step in &steps {
            take(&mut steady, step);
            take(&mut reloading, step);
            prop_assert_eq!(lasting(reloading.reload()), lasting(&steady));
        }
    }

    #[test]
    fn the_coach_changes_no_game_and_no_score(
        steps in steps(),
        questions in prop::collection::vec(coach_event(), 1..12),
    ) {
        let mut tab = Tab::first_visit();
        for (step, question) in steps.iter().zip(questions.iter().cycle()).take(30) {
            take(&mut tab, step);
            let before = (tab.link(), tab.score());
            for event in [Event::ToggleReview, question.clone()] {
                tab.send(event);
                if tab.request().is_some() && !tab.view().waiting {
                    tab.send(tab.answer());
                }
            }
            if tab.view().offers.contains(&Offer::BackToReview) {
                tab.send(Event::BackToReview);
            }
            if tab.view().review.is_some() {
                tab.send(Event::ToggleReview);
            }
            prop_assert_eq!((tab.link(), tab.score()), before);
        }
    }

    #[test]
    fn best_is_unbeatable_on_the_classic_board_just_where_it_need_not_lose(steps in steps()) {
        let mut tab = Tab::first_visit();
        for step in &steps {
            if let Step::Move(_) | Step::Send(Event::Undo | Event::Redo) = step {
                take(&mut tab, step);
            }
            let moves = tab.link().split("moves=").nth(1).unwrap_or_default().to_owned();
            let game = Game::from_moves(Settings::default(), &moves).unwrap();
            let view = tab.send(Event::LookAtLevels).view();
            for seat in view.players {
                let is_lost = match game.status() {
                    Status::Turn(mover) => {
                        let losing = if mover == seat.player { Value::Loss } else { Value::Win };
                        game.solve(SearchOptions::default().with_time(Duration::MAX)).unwrap().value() == losing
                    }
                    Status::Winner(winner) => winner != seat.player,
                    _ => false,
                };
                prop_assert_eq!(seat.is_best_unbeatable, !is_lost, "{} after {}", seat.player, moves);
            }
        }
    }

    #[test]
    fn a_link_holds_the_whole_game(steps in steps()) {
        let mut tab = Tab::first_visit();
        steps.iter().for_each(|step| take(&mut tab, step));
        let seats = |view: &View| view.players.iter().map(|p| p.seat).collect::<Vec<_>>();
        let (sent, received) = (tab.view(), Tab::at(&tab.link()).view());
        prop_assert_eq!((seats(&received), received.status), (seats(&sent), sent.status));
        prop_assert_eq!((received.settings, received.cells), (sent.settings, sent.cells));
    }

    #[test]
    fn the_score_is_the_results_of_the_games_left_and_the_one_on_the_board(steps in steps()) {
        let mut tab = Tab::first_visit();
        let mut left_behind = [0; 3];
        let with_result = |mut score: [u32; 3], status| {
            match status {
                Status::Winner(winner) => score[usize::from(winner == Player::B)] += 1,
                Status::Draw => score[2] += 1,
                _ => {}
            }
            score
        };
        for step in &steps {
            match step {
                Step::Move(_) if tab.view().status.is_over() => {
                    left_behind = with_result(left_behind, tab.view().status);
                    tab.send(Event::Restart);
                }
                Step::Move(_) | Step::Send(Event::Undo | Event::Redo) => take(&mut tab, step),
                Step::Send(Event::TakeDraw) => tab = tab.beside(),
                Step::Send(_) => _ = tab.reload(),
            }
            prop_assert_eq!(tab.score(), with_result(left_behind, tab.view().status));
        }
    }

    #[test]
    fn no_edit_to_a_save_makes_it_panic_or_be_overwritten_unread(
        edits in prop::collection::vec((any::<Index>(), "[0-9a-dA-D&=,;x \n]?|4294967295|é"), 1..4),
        steps in steps(),
    ) {
        let mut save: Vec<String> =
            include_str!("../saves/version-1.txt").chars().map(String::from).collect();
        for (place, text) in edits {
            *place.get_mut(&mut save) = text;
        }
        let mut tab = Tab::over(Memory::holding(&save.concat()));
        let is_set_aside = tab.view().warning.is_some();
        steps.iter().take(20).for_each(|step| take(&mut tab, step));
        tab.send(Event::Restart);
        prop_assert_eq!(tab.memory.read() == save.concat(), is_set_aside);
    }
}
