//! Which look a game has, and the words and sounds that follow it.

use tictactoe::internal::{App, Choice, Look, Motion, ReadOut, Route, Sound};
use tictactoe::{Player, RecordFormat};

use crate::events::named;
use crate::tab::Tab;

const A_IS_BLACK: Look = Look::Stones {
    black: Player::A,
    is_open: false,
};

#[test]
fn each_game_has_its_own_look_until_one_setting_brings_x_and_o() {
    for (link, look) in [
        ("board=3x3x3", Look::Paper),
        ("rules=ultimate", Look::Paper),
        ("board=12x12x5", Look::Paper),
        ("board=20x12x5", Look::Paper),
        ("board=15x15x4", Look::Paper),
        ("board=15x15x5&players=3", Look::Paper),
        ("board=13x13x5", A_IS_BLACK),
        ("board=19x19x6", A_IS_BLACK),
        ("rules=exact", A_IS_BLACK),
        (
            "board=15x15x5&first=B",
            Look::Stones {
                black: Player::B,
                is_open: false,
            },
        ),
        ("rules=gravity", Look::Discs),
        ("rules=gravity&board=15x15x5&players=4", Look::Discs),
    ] {
        let mut tab = Tab::at(link);
        assert_eq!(tab.board().look, look, "{link}");
        tab.choose(Choice::AllPaper(true)).reload();
        assert_eq!(tab.board().look, Look::Paper, "{link}");
        assert_eq!(tab.choose(Choice::AllPaper(false)).board().look, look);
    }
}

#[test]
fn a_player_hears_of_stones_and_discs_and_a_name_comes_before_a_colour() {
    let mut tab = Tab::at("board=15x15x5&first=B");
    assert_eq!(tab.message(), "Pick a point. 5 in a row wins.");
    assert_eq!(
        tab.play("h8").said(),
        ["Black put a black stone on h8. Turn: White."]
    );
    assert_eq!(tab.status(), "Turn: Player A");
    assert_eq!(
        tab.play("h8").message(),
        "That point is taken. Try another."
    );
    tab.send(named(Player::A, "Mia")).play("a8");
    assert_eq!(tab.said(), ["Mia put a white stone on a8. Turn: Black."]);
    tab.send(ReadOut::Row("a8".parse().unwrap()));
    assert_eq!(
        tab.said(),
        ["Row 8: a8 White, b8 to g8 empty, h8 Black, i8 to o8 empty."]
    );
    assert_eq!(
        tab.listed(),
        ["15×15, 5 in a row | Mia vs Black | Unfinished, 2 moves"]
    );

    let mut tab = Tab::at("rules=gravity&players=4&moves=a6b6");
    assert_eq!(
        tab.play("c6").said(),
        ["Green put a green disc on c6. Turn: Pink."]
    );
    tab.choose(Choice::AllPaper(true)).play("d6");
    assert_eq!(tab.said(), ["Player D put a square on d6. Turn: Player A."]);
}

#[test]
fn a_puzzle_and_a_review_have_their_own_games_look() {
    let mut tab = Tab::at("board=15x15x5&moves=h8a1i8a2j8a3k8a4l8");
    let id = tab.my_games().games[0].id;
    tab.open("rules=gravity").go(Route::Review(id, None));
    assert_eq!(tab.board().look, A_IS_BLACK);
    assert_eq!(tab.go(Route::Puzzle("1".into())).board().look, Look::Paper);
    assert_eq!(tab.close_all().board().look, Look::Discs);
}

#[test]
fn a_file_has_the_colours_that_the_board_shows() {
    let mut tab = Tab::at("board=15x15x5&first=B");
    tab.send(named(Player::A, "Ann"))
        .send(named(Player::B, "Bo"));
    tab.open("board=15x15x5&first=B&moves=h8i9&resigned=A");
    let saved = tab.app.record(RecordFormat::Sgf).unwrap();
    for part in ["PB[Bo]", "PW[Ann]", "RE[B+R", ";B[hh];W[ii]"] {
        assert!(saved.contains(part), "{saved}");
    }

    let white_first = "(;GM[4]SZ[15];W[hh];B[ii])";
    tab.choose_file(App::open_file, white_first);
    assert_eq!(
        (tab.board().look, &*tab.status()),
        (A_IS_BLACK, "Turn: Player B")
    );
    assert!(
        tab.app
            .record(RecordFormat::Sgf)
            .unwrap()
            .contains(";W[hh];B[ii]")
    );
}

#[test]
fn each_motion_has_its_sound() {
    for (link, cell, motion) in [
        ("board=3x3x3", "a1", Motion::IsDrawn),
        ("board=15x15x5", "a1", Motion::IsSetDown),
        ("rules=gravity&moves=a6b6", "a1", Motion::Falls { row: 4 }),
        ("rules=vanish&moves=a1b2c3c1a3a2", "b1", Motion::FadesMark),
        ("rules=ultimate&moves=e4e2e6e8", "e5", Motion::ClosesBoard),
    ] {
        assert_eq!(
            Tab::at(link).play(cell).sounds(),
            [Sound::Move(Player::A, motion)],
            "{link}"
        );
    }
}
