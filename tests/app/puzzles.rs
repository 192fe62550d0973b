//! Solving a puzzle, and what lies beneath it meanwhile.

use tictactoe::internal::PuzzleEvent::{Next, ShowMe};
use tictactoe::internal::{
    ActionButton, Answer, Effect, Event, Failure, NoTask, Press, PuzzleEvent, PuzzlePhase, ReadOut,
    Route, SearchReply, Solving, Step, Tone, Topic,
};
use tictactoe::{Player, RecordFormat};

use crate::events::{A_WINS, COMPUTER, SOLVE_MISTAKE, begun, linked, named, press, stepped};
use crate::network::Network;
use crate::tab::{Tab, Typed};

/// X has a1 and c1, and O b2 and a2.
pub const FIRST: &str = "board=3x3x3&moves=a1b2c1a2";
/// X has a1 and b2, and O a2 and c3. Both b1 and c1 fork.
const FORK: &str = "puzzle=21";

impl Tab {
    pub fn puzzle(&mut self, event: PuzzleEvent) -> &mut Self {
        self.send(Event::Puzzle(event))
    }

    /// Answers the worker's questions and lets time pass, until the page waits for the player.
    pub fn wait(&mut self) -> &mut Self {
        while self
            .settle()
            .effects
            .iter()
            .any(|it| matches!(it, Effect::Tick(_)))
        {
            self.send(Event::Tick);
        }
        self
    }

    pub fn try_move(&mut self, cell: &str) -> &mut Self {
        self.play(cell).wait()
    }

    /// With the moves that the worker would give as hints, and so at the first try.
    pub fn solve(&mut self) -> &mut Self {
        while self.phase() != PuzzlePhase::Solved {
            let SearchReply {
                answer: Ok(Answer::Key(Some(key))),
                ..
            } = self.answer()
            else {
                panic!("no key is asked for");
            };
            self.play(&key.line[0].to_string()).settle();
            if self.phase() != PuzzlePhase::Solved {
                self.send(Event::Tick);
            }
        }
        self
    }

    pub fn phase(&self) -> PuzzlePhase {
        self.open_puzzle().unwrap().phase
    }

    pub fn heading(&self) -> String {
        self.words(&self.open_puzzle().unwrap().heading)
    }

    pub fn task(&self) -> String {
        self.words(&self.open_puzzle().unwrap().task)
    }

    pub fn result(&self) -> Solving {
        let puzzle = self.open_puzzle().unwrap();
        puzzle.results[puzzle.place]
    }
}

#[test]
fn a_link_opens_a_puzzle_and_says_all_that_is_needed_to_solve_it() {
    let mut tab = Tab::first_visit();
    tab.send(named(Player::A, "Zoë")).open("puzzle=1");
    assert_eq!(
        (tab.link().as_str(), tab.task().as_str()),
        (FIRST, "X to win in one")
    );
    assert_eq!(
        tab.said(),
        [
            "Puzzle 1: Win in one. The board is 3 by 3. X to win in one. 3 in a row wins.",
            "Player A, X: a1, c1.",
            "Player B, O: a2, b2."
        ]
    );
    assert_eq!(tab.try_move("b1").message(), "Solved! Well done.");
    assert_eq!(tab.status(), "Winner: Player A");
}

#[test]
fn every_move_that_does_it_is_accepted_and_answered() {
    for (fork, blocks) in [("b1", ["c1", "b3"]), ("c1", ["b1", "a3"])] {
        let mut tab = Tab::at(FORK);
        assert_eq!(
            tab.try_move(fork).message(),
            "That's right! Now find your last move."
        );
        let left = blocks.iter().find(|cell| !tab.link().ends_with(**cell));
        assert_eq!(tab.marks(), 6);
        assert_eq!(tab.try_move(left.unwrap()).result(), Solving::FirstTry);
    }
}

#[test]
fn a_wrong_move_is_shown_with_its_refutation_and_taken_back() {
    let mut tab = Tab::at("puzzle=1");
    tab.play("c3").settle();
    assert_eq!(tab.message(), "Not c3: O plays c2 and wins. Try again.");
    assert_eq!(tab.send(Event::Tick).link(), format!("{FIRST}c3c2"));
    assert_eq!(tab.send(Event::Tick).said(), ["Your move is taken back."]);
    assert_eq!(
        (tab.link().as_str(), tab.phase()),
        (FIRST, PuzzlePhase::Wrong)
    );
    // A tap does not wait for the refutation to end, but the rest of a double tap does nothing.
    tab.play("c2").settle().send(Event::Tick);
    assert_eq!(
        tab.message(),
        "c2 wins too, but more slowly: O holds out with b1. Try again."
    );
    tab.send(Event::Press(Press {
        is_repeat: true,
        ..press("c2")
    }));
    assert_eq!(tab.marks(), 6);
    assert_eq!(tab.try_move("b1").result(), Solving::AfterMiss);
    assert_eq!(tab.send(Event::Tick).marks(), 5);
}

#[test]
fn a_wrong_second_move_goes_back_only_to_the_second() {
    let mut tab = Tab::at(FORK);
    let second = tab.try_move("b1").link();
    assert_eq!(tab.try_move("c2").link(), second);
}

#[test]
fn a_taken_cell_or_a_first_touch_is_no_try() {
    let mut tab = Tab::at("puzzle=1");
    assert_eq!(
        tab.play("a1").message(),
        "That square is taken. Try another."
    );
    tab.send(Event::Press(Press {
        is_imprecise: true,
        ..press("c3")
    }));
    assert_eq!(tab.message(), "Tap c3 again to play there.");
    assert_eq!(tab.try_move("b1").result(), Solving::FirstTry);
}

#[test]
fn a_hint_has_two_steps_and_show_me_plays_to_the_end() {
    let mut tab = Tab::at("puzzle=1");
    tab.send(Event::Hint).settle();
    assert_eq!(
        tab.said(),
        [
            "Look at the lit marks. Press Hint again for the move.",
            "Lit: a1 X, c1 X."
        ]
    );
    assert_eq!(tab.noted(|note| note.is_suggested), "");
    assert_eq!(tab.send(Event::Hint).noted(|note| note.is_suggested), "b1");
    assert_eq!(tab.try_move("b1").result(), Solving::WithHelp);

    let start = tab.open(FORK).link();
    tab.puzzle(ShowMe).wait();
    assert_eq!(
        (tab.marks(), tab.phase(), tab.result()),
        (7, PuzzlePhase::Shown, Solving::Missed)
    );
    assert_eq!(tab.send(Event::Restart).link(), start);
    assert_eq!(tab.solve().result(), Solving::AfterMiss);
}

#[test]
fn every_chapter_can_be_solved_with_true_hints_under_its_own_rules() {
    let mut tab = Tab::first_visit();
    for number in (1..=242).step_by(3) {
        tab.open(&format!("puzzle={number}"));
        while tab.phase() != PuzzlePhase::Solved {
            assert_ne!(
                tab.send(Event::Hint).settle().noted(|note| note.is_lit),
                "",
                "{number}"
            );
            let cell = tab.send(Event::Hint).noted(|note| note.is_suggested);
            assert_ne!(
                tab.send(Typed(cell)).settle().phase(),
                PuzzlePhase::Wrong,
                "{number}"
            );
            tab.send(Event::Tick);
        }
    }
}

#[test]
fn the_game_beneath_and_its_score_are_left_as_they_were() {
    let mut tab = Tab::first_visit();
    tab.play_games(1, A_WINS).send(COMPUTER).play("a1");
    let (view, save, thinking) = (tab.view(), tab.memory.contents().1, tab.answer());
    tab.open("puzzle=100")
        .send(thinking)
        .send(Event::Hint)
        .wait();
    for command in ["undo", "restart", "review", "board"] {
        tab.send(Typed(command.into()));
    }
    assert!(tab.send(ReadOut::LastMove).said()[0].contains(" put "));
    tab.puzzle(ShowMe).wait().puzzle(Next).solve().close_all();
    assert_eq!((tab.view(), tab.memory.contents().1), (view, save));
    assert_eq!(tab.let_computer_move().marks(), 2);
}

#[test]
fn a_record_saved_meanwhile_is_the_games() {
    let mut tab = Tab::at("board=15x15&moves=h8");
    let record = tab.app.record(RecordFormat::Sgf);
    assert_eq!(tab.open("puzzle=100").app.record(RecordFormat::Sgf), record);
}

#[test]
fn a_live_game_goes_on_beneath_and_takes_none_of_its_moves() {
    let mut net = Network::playing("board=3x3x3", 2);
    net.send(1, linked("puzzle=1"));
    net.send(0, Event::Press(press("c3")));
    net.deliver();
    assert_eq!(
        net.tabs[1].message(),
        "Something has happened in your game. Press Close to see it."
    );
    net.send(1, Event::Restart);
    net.send(1, Event::Press(press("b1")));
    net.deliver();
    assert_eq!(net.tabs[1].link(), format!("{FIRST}b1"));
    net.send(1, Event::Close);
    assert_eq!((net.tabs[0].marks(), net.tabs[1].marks()), (1, 1));
}

#[test]
fn turning_to_a_game_closes_it_and_a_reload_does_not() {
    let mut tab = Tab::at("puzzle=12");
    assert_eq!(tab.reload().heading(), "Puzzle 12: Block");
    assert_eq!(tab.beside().open_puzzle(), None);
    for event in [
        begun("4x4x4".parse().unwrap()),
        linked("moves=b2"),
        Event::Close,
    ] {
        assert_eq!(tab.open("puzzle=12").send(event).open_puzzle(), None);
        assert_eq!(tab.reload().open_puzzle(), None);
    }
}

#[test]
fn links_read_as_people_send_them_and_a_bad_one_loses_nothing() {
    let mut tab = Tab::at("moves=b2");
    for link in [
        "PUZZLE=7",
        "puzzle=07.",
        "puzzle%3D7",
        "puzzle=7) try this!",
        "puzzle=7&fbclid=x",
        "puzzle= ７ ",
    ] {
        assert_eq!(
            tab.open("puzzle=1").open(link).heading(),
            "Puzzle 7: Win in one",
            "{link}"
        );
    }
    tab.paste("Try this: https://example.org/#puzzle=Daily");
    assert_eq!(tab.heading(), "Today's puzzle");
    for name in ["0", "243", "-1", "1.5", "seven", "99999999999", ""] {
        let message = format!("There is no puzzle \"{name}\". They are numbered 1 to 242.");
        assert_eq!(tab.open(&format!("puzzle={name}")).message(), message);
    }
    assert!(
        tab.open("puzzle=7&moves=a1")
            .message()
            .starts_with("Link not opened")
    );
    assert_eq!(tab.reload().heading(), "Today's puzzle");
    assert_eq!(tab.close_all().link(), "board=3x3x3&moves=b2");
    assert_eq!(
        tab.open("moves=a1&utm_campaign=puzzle").link(),
        "board=3x3x3&moves=a1"
    );
}

#[test]
fn a_puzzle_whose_code_cannot_come_leaves_the_game_with_a_notice() {
    let mut tab = Tab::first_visit();
    assert!(
        tab.app
            .update(linked("puzzle=7"))
            .contains(&Effect::Open(Route::Puzzle("7".into())))
    );
    tab.send(Event::Unreachable(Failure::Download));
    assert_eq!((tab.view().tone, tab.open_puzzle()), (Tone::Notice, None));
    assert_eq!(tab.play("b2").marks(), 1);
}

#[test]
fn a_move_that_could_not_be_judged_is_no_mistake() {
    let mut tab = Tab::at("puzzle=1");
    tab.play("c3");
    assert_eq!(
        tab.send(tab.failure(Failure::Download)).view().buttons,
        [ActionButton::Retry]
    );
    let number = tab.send(Event::Retry).request().unwrap().number;
    tab.send(SearchReply {
        number,
        answer: Ok(Answer::Ruling(None)),
    });
    assert_eq!(
        tab.message(),
        "This device could not judge c3 in time, so it is taken back."
    );
    assert_eq!(tab.try_move("b1").result(), Solving::FirstTry);
}

#[test]
fn a_review_offers_its_deciding_move_and_is_there_afterwards() {
    for (moves, start, task) in [
        ("b2b1a1c3a3a2c1", "b2", "O to hold the draw"),
        (
            "a1b2c1b1b3a2c2a3c3",
            "a1b2c1b1b3a2c2",
            "O to stop X winning next move",
        ),
    ] {
        let mut tab = Tab::at(&format!("moves={moves}"));
        let review = tab.send(Event::Review).settle().review();
        assert!(review.as_ref().unwrap().has_puzzle);
        tab.send(SOLVE_MISTAKE);
        assert_eq!(
            (tab.link(), tab.task()),
            (format!("board=3x3x3&moves={start}"), task.into())
        );
        assert_eq!(tab.solve().puzzle(Next).review(), review);
        assert!(!tab.send(stepped(Step::Back)).review().unwrap().has_puzzle);
    }
}

#[test]
fn a_review_offers_none_that_is_not_proved() {
    let mut tab = Tab::at("moves=b2b1a1c3a3a2c1");
    tab.send(Event::Review);
    while !matches!(tab.request().unwrap().search.topic, Topic::Task { .. }) {
        tab.send(tab.answer());
    }
    let answer = Ok(Answer::Task(Err(NoTask::NothingProved)));
    tab.send(SearchReply {
        number: tab.request().unwrap().number,
        answer,
    })
    .settle();
    assert!(!tab.review().unwrap().has_puzzle);
    assert_eq!(tab.send(SOLVE_MISTAKE).open_puzzle(), None);
}

#[test]
fn a_typed_move_is_meant_for_the_puzzle_and_not_for_its_refutation() {
    let mut tab = Tab::at("puzzle=131");
    let start = tab.link();
    let right = tab
        .send(Event::Hint)
        .settle()
        .send(Event::Hint)
        .noted(|note| note.is_suggested);
    let wrong = if right.starts_with('a') { "b1" } else { "a1" };
    tab.play(wrong).settle().send(Event::Tick);
    assert_eq!(tab.send(Typed(right.clone())).link(), start + &right);
}

#[test]
fn typed_words_show_the_solution_and_lead_on() {
    let mut tab = Tab::at("puzzle=1");
    assert_eq!(
        tab.send(Typed("Show me.".into())).wait().message(),
        "The solution: b1."
    );
    assert_eq!(
        tab.send(Typed(" NEXT".into())).heading(),
        "Puzzle 2: Win in one"
    );
    assert!(tab.send(Typed("undo".into())).said()[0].starts_with("In a puzzle, type"));
}

#[test]
fn a_renju_puzzle_says_which_block_was_forbidden() {
    let mut tab = Tab::at("puzzle=211");
    tab.settle().play("i6").settle().send(Event::Tick);
    assert!(
        tab.message().contains("Black may not block at i5"),
        "{}",
        tab.message()
    );
}
