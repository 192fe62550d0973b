//! The page under the rule sets beyond the classic one.

use tictactoe::internal::{
    Access, CellSign, Choice, Event, Press, ReadOut, Seat, Step, Tone, rule_sets,
};
use tictactoe::{Game, Level, Player, Rules};

use crate::events::{A_WINS, COMPUTER, PRACTISE, begun, board, press, stepped};
use crate::tab::{Tab, Typed};

fn playing(rules: Rules) -> Tab {
    let mut tab = Tab::first_visit();
    tab.send(begun(rules.into()));
    tab
}

fn signed(tab: &Tab, sign: CellSign) -> Vec<String> {
    let cells = tab
        .board()
        .cells
        .into_iter()
        .filter(|cell| cell.sign == Some(sign));
    cells.map(|view| view.cell.to_string()).collect()
}

#[test]
fn each_is_played_saved_reviewed_and_practised() {
    for rules in rule_sets() {
        let mut tab = playing(rules);
        for player in [Player::A, Player::B] {
            tab.choose(Choice::Seat(player, Seat::Computer(Level::Easy)));
        }
        let finished = tab.settle().link();
        assert_eq!(tab.score().iter().sum::<u32>(), 1, "{finished}");
        assert_eq!(
            tab.reload()
                .send(Event::Undo)
                .reload()
                .send(Event::Redo)
                .link(),
            finished
        );

        let review = tab.send(Event::Review).settle().review().unwrap();
        for step in 1..=review.moves.len() {
            let comment = tab.send(stepped(Step::To(step))).review().unwrap().comment;
            assert!(comment.to_string().contains(" played "), "{comment}");
        }
        assert_eq!(tab.send(PRACTISE).app.choices().settings.rules(), rules);
        assert!(!tab.board().status.is_over());
    }
}

#[test]
fn each_keeps_its_own_score_on_the_same_board() {
    let mut tab = playing(Rules::Misere);
    assert_eq!(tab.play(A_WINS).score(), [0, 1, 0]);
    assert_eq!(tab.choose(Choice::Rules(Rules::Classic)).score(), [0, 0, 0]);
    assert_eq!(tab.play(A_WINS).reload().score(), [1, 0, 0]);
    assert_eq!(tab.choose(Choice::Rules(Rules::Misere)).score(), [0, 1, 0]);
}

#[test]
fn a_new_rule_set_brings_its_board_and_keeps_the_players_that_suit_it() {
    let mut tab = Tab::at("players=3");
    assert_eq!(
        tab.choose(Choice::Rules(Rules::Gravity)).link(),
        "rules=gravity&board=7x6x4&players=3"
    );
    assert_eq!(
        tab.send(board(9, 7, 4)).link(),
        "rules=gravity&board=9x7x4&players=3"
    );
    assert_eq!(
        tab.choose(Choice::Rules(Rules::Vanish)).link(),
        "rules=vanish&board=3x3x3"
    );
    assert!(tab.said()[0].contains("Rules: Vanishing. 3 in a row wins. Old marks vanish."));
    assert_eq!(
        tab.send(board(6, 6, 3)).message(),
        "vanish needs a board of up to 25 cells, not 6x6x3."
    );
    assert_eq!(tab.link(), "rules=vanish&board=3x3x3");
}

#[test]
fn a_press_anywhere_in_a_column_drops_a_mark_until_it_is_full() {
    let mut tab = playing(Rules::Gravity);
    assert_eq!(tab.message(), "Pick a column. 4 in a row wins.");
    assert!(
        tab.play("d1 d6 d3 d1 d1 d1")
            .link()
            .ends_with("d6d5d4d3d2d1")
    );
    assert_eq!(tab.play("d4").message(), "That column is full.");
    assert_eq!((tab.marks(), &*tab.status()), (6, "Turn: Player A"));
}

#[test]
fn a_double_click_drops_one_mark_and_a_small_column_is_previewed_where_the_mark_lands() {
    let mut tab = playing(Rules::Gravity);
    tab.play("d1").send(Event::Press(Press {
        is_repeat: true,
        ..press("d1")
    }));
    assert_eq!(tab.marks(), 1);
    let touch = |cell| {
        Event::Press(Press {
            is_imprecise: true,
            ..press(cell)
        })
    };
    assert_eq!(tab.send(touch("d1")).board().preview, "d5".parse().ok());
    assert_eq!(tab.send(touch("d3")).marks(), 2);
}

#[test]
fn a_column_is_typed_by_number_or_letter_and_a_cell_means_only_itself() {
    let mut tab = playing(Rules::Gravity);
    for text in ["4", " D ", "４", "d3"] {
        tab.send(Typed(text.into()));
    }
    assert!(tab.link().ends_with("moves=d6d5d4d3"));
    for (text, said) in [
        (
            "a1",
            "a1 cannot be played: a mark in that column falls to a6.",
        ),
        ("8", "column 8 is off this 7x6 board: columns are 1 to 7."),
    ] {
        assert_eq!(tab.send(Typed(text.into())).said(), [said]);
    }
}

#[test]
fn ultimate_says_where_to_play_and_where_a_move_would_send() {
    let mut tab = playing(Rules::Ultimate);
    assert!(tab.play("f4").said()[0].ends_with("Turn: Player B. Play in the top right board."));
    assert_eq!(tab.play("e5").message(), "Play in the top right board.");
    assert!(tab.view().tone == Tone::Notice && tab.marks() == 1);
    assert_eq!(signed(&tab, CellSign::Barred).len(), 71);
    tab.send(Event::Press(Press {
        is_imprecise: true,
        ..press("g3")
    }));
    assert_eq!(
        tab.message(),
        "Tap g3 again to play there. Then the bottom left board is next."
    );

    let mut tab = Tab::at("rules=ultimate&moves=d5a5b4d2b5d6b8f5g5a4b1d3a8");
    assert!(tab.play("a6").said()[0].contains("Player B has won the middle left board."));
    assert_eq!(
        tab.board().overlay.small_boards[3].1,
        Access::Won(Player::B)
    );
    assert!(tab.play("b7 f2 g4 c1 g2").said()[0].ends_with("Play in any open board."));
    assert_eq!(
        tab.play("c5").message(),
        "That board is already won. Try another."
    );
    let read = tab.send(ReadOut::Board).said();
    assert_eq!(
        read[9..],
        [
            "Player B has won the middle left board.",
            "Play in any open board."
        ]
    );
}

#[test]
fn the_mark_that_goes_next_is_shown_and_announced() {
    let mut tab = playing(Rules::Vanish);
    assert_eq!(
        signed(tab.play("a1 b2 c3 c1 a3"), CellSign::Leaving),
        [""; 0]
    );
    assert_eq!(signed(tab.play("a2"), CellSign::Leaving), ["a1"]);
    assert_eq!(tab.message(), "The X on a1 goes next.");
    assert_eq!(
        tab.play("c2").said(),
        ["Player A put X on c2. The X on a1 is gone. Turn: Player B. The O on b2 goes next."]
    );
    assert!(tab.send(Event::Undo).send(Event::Redo).said()[0].contains("The X on a1 is gone."));
}

#[test]
fn the_last_moves_before_the_limit_are_counted_down() {
    let mut tab = playing(Rules::Vanish);
    let mut messages = Vec::new();
    // No three of one player's cells in this round are a line.
    for cell in ["a1", "b1", "a2", "c1", "b3", "c2", "a3"]
        .into_iter()
        .cycle()
        .take(100)
    {
        messages.push(tab.play(cell).message());
    }
    assert!(messages[78].ends_with("goes next."));
    assert_eq!(messages[79], "20 moves left before a draw.");
    assert_eq!(
        messages[98..],
        [
            "1 move left before a draw.",
            "No line in 100 moves: a draw."
        ]
    );
    assert_eq!(tab.score(), [0, 0, 1]);
}

#[test]
fn a_line_that_loses_or_is_too_long_is_explained_in_a_linked_game_too() {
    let mut tab = Tab::at("rules=misere&moves=a1a2b1b2");
    assert_eq!(tab.play("c1").message(), "Player A made a line and loses.");
    let last = tab
        .send(Event::Review)
        .settle()
        .review()
        .unwrap()
        .comment
        .to_string();
    assert!(
        last.contains("That made a line, and lost. Better was"),
        "{last}"
    );

    let why = "6 in a row is too long. Only exactly 5 wins.";
    let mut tab = Tab::at("rules=exact&moves=c8a1d8c1e8e1g8g1h8i1");
    assert!(tab.play("f8").said()[0].contains(why));
    assert_eq!(tab.play("k1").message(), why);
    assert_eq!(tab.board().overlay.overlines.len(), 1);
    assert_eq!(tab.play("a15").board().overlay.overlines.len(), 0);
}

#[test]
fn best_is_unbeatable_and_the_result_known_only_where_that_is_true_of_the_rules() {
    for (link, is_unbeatable, note) in [
        ("rules=misere", true, "Perfect play ends in a draw."),
        (
            "rules=misere&board=4x4x3",
            true,
            "The second player can force a win.",
        ),
        (
            "rules=misere&board=4x4x3&first=B",
            false,
            "The second player can force a win.",
        ),
        ("rules=misere&board=5x5x4", false, ""),
        ("rules=vanish", false, "The first player can force a win."),
        (
            "rules=vanish&first=B",
            true,
            "The first player can force a win.",
        ),
        (
            "rules=gravity&first=B",
            true,
            "The first player can force a win.",
        ),
        ("rules=gravity", false, "The first player can force a win."),
        ("rules=gravity&board=3x3x3", false, ""),
        ("rules=exact&board=5x5x4", false, ""),
        ("rules=ultimate", false, ""),
    ] {
        let view = Tab::at(link).send(COMPUTER).app.choices();
        let said = view
            .board_note
            .map(|note| note.to_string())
            .unwrap_or_default();
        assert_eq!(
            (view.is_best_unbeatable, &*said),
            (is_unbeatable, note),
            "{link}"
        );
    }
}

#[test]
fn a_clue_lights_no_cell_that_is_free_and_cannot_be_played() {
    let mut tab = Tab::at("rules=gravity&moves=a6b6c6a5g6b5g5c5");
    tab.send(Event::Hint).settle();
    assert!(
        tab.message()
            .starts_with("Careful! One move would let Yellow drop on top and win.")
    );
    assert_eq!(tab.noted(|note| note.is_lit), "a5 b5 c5 d6");
}

#[test]
fn a_tap_on_the_fading_mark_says_why_it_cannot_be_played_yet() {
    let mut tab = Tab::at("rules=vanish&moves=a1b1c2a2b3c3");
    assert_eq!(
        tab.play("a1").message(),
        "That mark goes only after your move. Try another square."
    );
    assert_eq!(
        tab.play("b1").message(),
        "That square is taken. Try another."
    );
}

#[test]
fn the_preview_of_a_move_that_ends_ultimate_names_no_next_board() {
    let (mut game, mut random) = (
        Game::new(Rules::Ultimate.into()),
        fastrand::Rng::with_seed(1),
    );
    while let Some(cell) = random.choice(game.legal_moves()) {
        game.play(cell).unwrap();
    }
    let cell = game.undo().unwrap();
    let mut tab = Tab::at(&format!("rules=ultimate&moves={}", game.moves()));
    let touch = Press {
        is_imprecise: true,
        ..press(&cell.to_string())
    };
    assert_eq!(
        tab.send(Event::Press(touch)).message(),
        format!("Tap {cell} again to play there.")
    );
    assert!(
        tab.board()
            .cells
            .iter()
            .any(|it| it.cell == cell && it.sign.is_none())
    );
}
