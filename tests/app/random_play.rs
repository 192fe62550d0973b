//! Seeded properties of the page's logic, over any run of events.

use std::time::Duration;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use tictactoe::internal::{
    ActionButton, Answer, Choice, ChoicesView, Event, Press, SearchReply, Seat, Starter, Step,
    Tone, View, roster,
};
use tictactoe::{Game, Level, Player, SearchOptions, Settings, Status, Value};

use crate::events::{
    BACK_TO_REVIEW, BEST, BRING_BACK, LOOK_AT_LEVELS, PRACTISE, RESET_SCORE, RETURN_TO_LINK,
    TOGGLE_DEEPER_LOOK, USE_OWN_SETTINGS, begun, board, chosen, linked, named, press, stepped,
};
use crate::memory::Memory;
use crate::old_saves::SAVE;
use crate::seeded::seeded;
use crate::tab::Tab;

#[derive(Clone, Debug)]
enum Action {
    /// For a person or the computer alike, without a search.
    Move(Index),
    Send(Event),
    Paste(&'static str),
}

fn steps() -> impl Strategy<Value = Vec<Action>> {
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
        BRING_BACK,
        USE_OWN_SETTINGS,
        RESET_SCORE,
        Event::TogglePause,
        chosen(Choice::Level(Level::Hard)),
        linked("a=easy&b=medium"),
        RETURN_TO_LINK,
        linked("board=4x3x3&undos=3&moves=a1a2b1b2"),
        begun("4x4x4".parse().unwrap()),
        named(Player::B, "Zoë"),
        board(3, 3, 3),
        board(4, 3, 4),
        linked("board=5x3x5&players=4"),
    ]);
    let step = prop_oneof![
        24 => any::<Index>().prop_map(Action::Move),
        9 => select(vec![Event::Undo, Event::Redo, Event::TakeDraw]).prop_map(Action::Send),
        2 => prop_oneof![14 => rare.prop_map(Action::Send), 1 => Just(Action::Paste("a1a2b1b2c1"))],
        2 => choice.prop_map(|choice| Action::Send(chosen(choice))),
    ];
    prop::collection::vec(step, 0..120)
}

fn coach_event() -> impl Strategy<Value = Event> {
    prop_oneof![
        select(vec![
            Event::Hint,
            PRACTISE,
            stepped(Step::Back),
            stepped(Step::On),
            TOGGLE_DEEPER_LOOK,
        ]),
        (0..20usize).prop_map(|step| stepped(Step::To(step))),
        any::<bool>().prop_map(|is_on| chosen(Choice::MoveValues(is_on))),
    ]
}

fn take(tab: &mut Tab, step: &Action) {
    let view = tab.board();
    let free: Vec<_> = view.cells.iter().filter(|c| c.mark.is_none()).collect();
    let event = match step {
        Action::Send(event) => event.clone(),
        Action::Paste(text) => {
            tab.paste(text);
            return;
        }
        Action::Move(_) if free.is_empty() => Event::Restart,
        Action::Move(_) if view.is_waiting && tab.panel().is_paused => Event::TogglePause,
        Action::Move(index) if view.is_waiting => {
            let number = tab.reload().request().unwrap().number;
            let answer = Ok(Answer::Move(index.get(&free).cell));
            tab.send(SearchReply { number, answer });
            return;
        }
        Action::Move(index) => Event::Press(Press {
            cell: index.get(&free).cell,
            ..press("a1")
        }),
    };
    tab.send(event);
}

/// All but the passing remarks, and the name of `best`, which waits for the worker.
fn lasting(tab: &Tab) -> (View, ChoicesView) {
    let view = View {
        message: None,
        tone: Tone::Plain,
        buttons: Vec::new(),
        ..tab.view()
    };
    let mut choices = ChoicesView {
        is_best_unbeatable: false,
        ..tab.app.choices()
    };
    choices.seats.iter_mut().for_each(|seat| seat.2 = false);
    (view, choices)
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
            for event in [Event::Review, question.clone()] {
                tab.send(event);
                if tab.request().is_some() && !tab.board().is_waiting {
                    tab.send(tab.answer());
                }
            }
            if tab.close_all().games_offers(ActionButton::BackToReview) {
                tab.send(BACK_TO_REVIEW);
            }
            tab.close_all().send(Event::Step(tictactoe::internal::Step::ToGame));
            prop_assert_eq!((tab.link(), tab.score()), before);
        }
    }

    #[test]
    fn best_is_unbeatable_on_the_classic_board_just_where_it_need_not_lose(steps in steps()) {
        let mut tab = Tab::first_visit();
        for step in &steps {
            if let Action::Move(_) | Action::Send(Event::Undo | Event::Redo) = step {
                take(&mut tab, step);
            }
            let moves = tab.link().split("moves=").nth(1).unwrap_or_default().to_owned();
            let game = Game::from_moves(Settings::default(), &moves).unwrap();
            let seats = tab.send(LOOK_AT_LEVELS).app.choices().seats;
            for (player, (.., is_unbeatable)) in roster().zip(seats) {
                let is_lost = match game.status() {
                    Status::Turn(mover) => {
                        let losing = if mover == player { Value::Loss } else { Value::Win };
                        game.solve(SearchOptions::default().with_time(Duration::MAX)).unwrap().value() == losing
                    }
                    Status::Winner(winner) => winner != player,
                    _ => false,
                };
                prop_assert_eq!(is_unbeatable, !is_lost, "{} after {}", player, moves);
            }
        }
    }

    #[test]
    fn a_link_holds_the_whole_game(steps in steps()) {
        let mut tab = Tab::first_visit();
        steps.iter().for_each(|step| take(&mut tab, step));
        let seats = |tab: &Tab| Vec::from_iter(tab.app.choices().seats.iter().map(|seat| seat.0));
        let received = Tab::at(&tab.link());
        prop_assert_eq!((received.link(), received.status()), (tab.link(), tab.status()));
        prop_assert_eq!(received.board().cells, tab.board().cells);
        // Seats that are chosen after the end are those of the next game.
        prop_assert!(tab.board().status.is_over() || seats(&received) == seats(&tab));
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
                Action::Move(_) if tab.board().status.is_over() => {
                    left_behind = with_result(left_behind, tab.board().status);
                    tab.send(Event::Restart);
                }
                Action::Move(_) | Action::Send(Event::Undo | Event::Redo) => take(&mut tab, step),
                Action::Send(Event::TakeDraw) => tab = tab.beside(),
                _ => _ = tab.reload(),
            }
            prop_assert_eq!(tab.score(), with_result(left_behind, tab.board().status));
        }
    }

    #[test]
    fn no_edit_to_an_old_save_makes_it_panic_or_be_overwritten(
        edits in prop::collection::vec((any::<Index>(), "[0-9a-dA-D&=,;x \n]?|4294967295|é"), 1..4),
        steps in steps(),
    ) {
        let mut save: Vec<String> =
            include_str!("../saves/version-1.txt").chars().map(String::from).collect();
        for (place, text) in edits {
            *place.get_mut(&mut save) = text;
        }
        let mut tab = Tab::over(Memory::holding(&[(SAVE, &save.concat())]));

        steps.iter().take(20).for_each(|step| take(&mut tab, step));
        tab.send(Event::Restart);
        prop_assert_eq!(&tab.memory.items_now()[SAVE], &save.concat());
    }
}
