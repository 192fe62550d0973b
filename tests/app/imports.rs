//! Records on the page: pasted or chosen, and saved again.

use tictactoe::internal::MyGamesEvent::OpenFile;
use tictactoe::internal::{Choice, Event, Offer, ReadOut, Step};
use tictactoe::{Player, RecordFormat};

use crate::tab::Tab;

const ANNOTATED_SGF: &str = include_str!("../data/annotated.sgf");
const TOURNAMENT_PSQ: &str = include_str!("../data/tournament.psq");

fn pasted(text: &str) -> Tab {
    let mut tab = Tab::first_visit();
    tab.send(Event::Paste(text.into()));
    tab
}

#[test]
fn a_record_opens_pasted_or_as_a_file_whatever_signs_of_a_link_it_holds() {
    for text in [
        "(;GM[4]C[http://example.org/#board=4x4]SZ[15];B[hh];W[ig];B[gf])",
        "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,120\n7,6,340",
        "[Site \"http://example.org/?game=1\"]\n1. h8 i7 2. g6",
        "# Game 1\nh8 i7 {i7 = j7} g6",
        "h8i7g6",
    ] {
        let mut chosen = Tab::first_visit();
        assert_eq!(chosen.choose_file(OpenFile, text), "");
        for tab in [chosen, pasted(text)] {
            assert_eq!(tab.link(), "board=15x15x5&moves=h8i7g6", "{text}");
        }
    }
}

#[test]
fn a_pasted_list_keeps_the_current_game_unless_it_is_meant_for_a_bigger_board() {
    for (current, list, link) in [
        (
            "board=20x20x6&b=hard",
            "h8 i9",
            "board=20x20x6&b=hard&moves=h8i9",
        ),
        ("b=hard", "h8 i9", "board=15x15x5&moves=h8i9"),
        ("rules=ultimate", "h8 j9 g13", "board=15x15x5&moves=h8j9g13"),
    ] {
        assert_eq!(
            Tab::at(current).send(Event::Paste(list.into())).link(),
            link
        );
    }
}

#[test]
fn a_record_brings_its_names_and_result_and_leaves_this_devices_alone() {
    let mut tab = Tab::first_visit();
    tab.send(Event::Name(Player::A, "Mia".into()));
    for _ in 0..2 {
        tab.choose_file(OpenFile, ANNOTATED_SGF);
        tab.choose_file(OpenFile, TOURNAMENT_PSQ);
    }
    assert_eq!(
        tab.reload().listed(),
        [
            "20×20, 5 in a row | first vs SECOND | first won",
            "15×15, 5 in a row | Zoë [2k] vs 白石 | Zoë [2k] won"
        ]
    );
    tab.send(Event::Name(Player::A, "First".into()));
    assert_eq!(
        (tab.message(), tab.score()),
        ("First wins!".into(), vec![0, 0, 0])
    );
    assert_eq!(
        tab.send(Event::Restart).view().names[0]
            .clone()
            .unwrap()
            .to_string(),
        "Mia"
    );
}

#[test]
fn what_is_not_as_in_the_record_is_said() {
    for result in ["W+T", "0"] {
        assert!(
            pasted(&format!("(;GM[4]RE[{result}];B[hh])"))
                .message()
                .contains("opens unfinished")
        );
    }
    assert!(
        pasted("(;GM[4]RU[Renju];B[hh])")
            .message()
            .contains("forbidden moves are allowed")
    );
    assert_eq!(
        pasted("(;GM[4];B[hh])(;GM[4];B[aa])").message(),
        "Only the first game was opened."
    );
}

#[test]
fn a_bad_file_is_refused_by_name_with_its_move_and_loads_nothing() {
    let mut tab = Tab::at("moves=b2");
    for (text, cause) in [
        (
            "(;GM[4];B[hh];W[hh])".into(),
            "move 2, h8, is already taken",
        ),
        (
            "[Site \"http://example.org/#1\"] h8 h8".into(),
            "move 2, h8, is already taken",
        ),
        (
            "h8 ".repeat(400_000),
            "the record is too long: the limit is 1 MB",
        ),
    ] {
        assert_eq!(
            tab.choose_file(OpenFile, &text),
            format!("\"my file\" was not opened: {cause}.")
        );
        assert_eq!(tab.link(), "board=3x3x3&moves=b2");
    }
}

#[test]
fn an_unfinished_record_can_be_reviewed_but_no_game_played_here() {
    let mut tab = pasted("(;GM[4]SZ[3];B[bb];W[ba];B[aa])");
    assert_eq!(tab.view().offers, [Offer::Review]);
    let review = tab
        .send(Event::ToggleReview)
        .settle()
        .view()
        .review
        .unwrap();
    assert_eq!(
        (review.deciding_step, review.could_do_better),
        (Some(2), None)
    );
    assert_eq!(tab.send(Event::ToggleReview).play("c3").marks(), 4);

    let mut tab = Tab::at("hints=off");
    assert_eq!(
        tab.send(Event::Paste("b2 b1".into()))
            .send(Event::ToggleReview)
            .view()
            .review,
        None
    );
}

#[test]
fn a_saved_record_has_the_names_the_result_and_the_side_line_on_show() {
    let mut tab = pasted(ANNOTATED_SGF);
    tab.send(Event::ToggleReview)
        .send(Event::Step(Step::To(8)))
        .play("a1 b2");
    let saved = tab.app.record(RecordFormat::Sgf).unwrap();
    assert!(saved.contains(r"PB[Zoë [2k\]]PW[白石]RE[B+R]"), "{saved}");
    assert!(
        saved.ends_with("W[kh]\n(;B[jj];W[gg])\n(;B[aa];W[bb]))\n"),
        "{saved}"
    );
    assert_eq!(pasted(&saved).view(), pasted(ANNOTATED_SGF).view());
    tab.send(Event::Step(Step::ToGame))
        .send(Event::Step(Step::To(10)))
        .play("a1");
    let saved = tab.app.record(RecordFormat::Sgf).unwrap();
    assert!(saved.ends_with("(;W[gg])\n(;W[gg];B[aa]))\n"), "{saved}");
    assert_eq!(Tab::at("moves=b2").app.record(RecordFormat::Sgf), None);
}

#[test]
fn the_same_moves_by_other_players_are_another_game() {
    let mut tab = Tab::first_visit();
    for name in ["Mia", "Sam", "Mia"] {
        tab.send(Event::Paste(format!("(;GM[4]PB[{name}]RE[B+R];B[hh])")));
    }
    assert_eq!(tab.listed().len(), 2);
}

#[test]
fn a_file_that_is_no_record_at_all_is_called_that() {
    for text in ["", "\u{fffd}PNG\r\n"] {
        assert!(
            Tab::first_visit()
                .choose_file(OpenFile, text)
                .starts_with("\"my file\" is not a game record")
        );
    }
}

#[test]
fn with_row_1_at_the_bottom_a_file_looks_and_reads_as_in_a_gomoku_program() {
    let mut tab = Tab::first_visit();
    tab.choose(Choice::RowsFromBottom(true))
        .send(Event::Paste("(;GM[4];B[hh];W[ig];B[gc])".into()));
    assert_eq!(tab.link(), "board=15x15x5&moves=h8i9g13");
    tab.send(Event::ToggleReview)
        .send(Event::Step(Step::To(2)))
        .play("a1");
    let saved = tab.app.record(RecordFormat::Sgf).unwrap();
    assert!(
        saved.ends_with(";B[hh];W[ig]\n(;B[gc])\n(;B[ao]))\n"),
        "{saved}"
    );
}

#[test]
fn an_agreed_draw_survives_sgf() {
    let mut tab = Tab::at("board=5x3x5&moves=a1b1a2b2a3b3");
    let saved = tab
        .send(Event::TakeDraw)
        .app
        .record(RecordFormat::Sgf)
        .unwrap();
    assert_eq!(pasted(&saved).status(), "Draw");
}

#[test]
fn after_a_move_list_one_offer_puts_row_1_at_the_bottom_and_no_link_changes() {
    let mut tab = pasted("h8i9g13");
    assert_eq!(tab.view().offers, [Offer::Review, Offer::RowsFromBottom]);
    let view = tab.choose(Choice::RowsFromBottom(true)).reload().view();
    assert_eq!((view.is_flipped, view.offers), (true, vec![Offer::Review]));
    assert_eq!(tab.link(), "board=15x15x5&moves=h8i9g13");
    tab.send(Event::Read(ReadOut::Diagonals("a1".parse().unwrap())));
    assert!(tab.said()[0].starts_with("Down to the right: a1 empty. Up"));
    for link in ["board=3x3x3", "rules=gravity", "rules=ultimate"] {
        assert!(!tab.open(link).view().is_flipped, "{link}");
    }
}
