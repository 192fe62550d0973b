//! Records on the page: pasted or chosen, and saved again.

use tictactoe::internal::{ActionButton, App, Choice, Event, ReadOut, Route, Step};
use tictactoe::{Player, RecordFormat};

use crate::events::{named, stepped};
use crate::tab::Tab;

const ANNOTATED_SGF: &str = include_str!("../data/annotated.sgf");
const TOURNAMENT_PSQ: &str = include_str!("../data/tournament.psq");

fn pasted(text: &str) -> Tab {
    let mut tab = Tab::first_visit();
    tab.paste(text);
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
        assert_eq!(chosen.choose_file(App::open_file, text), "");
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
        assert_eq!(Tab::at(current).paste(list).link(), link);
    }
}

#[test]
fn a_record_brings_its_names_and_result_and_leaves_this_devices_alone() {
    let mut tab = Tab::first_visit();
    tab.send(named(Player::A, "Mia"));
    for _ in 0..2 {
        tab.choose_file(App::open_file, ANNOTATED_SGF);
        tab.choose_file(App::open_file, TOURNAMENT_PSQ);
    }
    assert_eq!(
        tab.reload().listed(),
        [
            "20×20, 5 in a row | first vs SECOND | first won",
            "15×15, 5 in a row | Zoë [2k] vs 白石 | Zoë [2k] won"
        ]
    );
    tab.send(named(Player::A, "First"));
    assert_eq!((tab.name(0), tab.score()), ("First".into(), vec![0, 0, 0]));
    assert_eq!(
        tab.send(Event::Restart).view().names[0]
            .clone()
            .unwrap()
            .to_string(),
        "Mia"
    );
}

#[test]
fn a_records_result_is_honoured_however_it_came_about() {
    for (result, status, message) in [
        ("W+T", "Winner: Player B", "Black ran out of time."),
        ("B+F", "Winner: Player A", "White lost by forfeit."),
        ("0", "Draw", ""),
    ] {
        let mut tab = pasted(&format!("(;GM[4]RE[{result}];B[hh])"));
        assert_eq!(
            (tab.reload().status(), tab.message()),
            (status.into(), message.into())
        );
    }
}

#[test]
fn moves_played_on_an_unfinished_record_are_a_variation_and_score_nothing() {
    let mut tab = pasted("(;GM[4]SZ[15];B[aa];W[ab];B[ba];W[bb];B[ca];W[cb];B[da];W[db])");
    let listed = tab.listed();
    assert_eq!(tab.play("e1").reload().status(), "Winner: Player A");
    assert_eq!((tab.score(), tab.listed()), (vec![0, 0, 0], listed));
    let saved = tab.app.record(RecordFormat::Sgf).unwrap();
    assert!(saved.contains("B[ea]") && !saved.contains("RE["), "{saved}");
    assert_eq!(pasted(&saved).marks(), 8);
}

#[test]
fn a_records_comments_variations_tags_and_long_name_show_in_the_review_and_are_saved_with_a_new_side_line()
 {
    const NAME: &str = "Wolfeschlegelsteinhausenberger";
    let mut tab = pasted(&format!(
        "(;GM[4]SZ[15]PB[{NAME}]EV[Cup]RE[W+T];B[hh]C[The centre.](;W[ig];B[gf])(;W[hg]C[Direct.]))"
    ));
    tab.send(Event::Review)
        .send(stepped(Step::To(1)))
        .play("a1 b2");
    let saved = tab.reload().app.record(RecordFormat::Sgf).unwrap();
    assert!(
        saved.contains("EV[Cup]") && saved.contains("RE[W+T]"),
        "{saved}"
    );

    let mut again = pasted(&saved);
    assert_eq!(
        (again.name(0), again.status()),
        (NAME.into(), "Winner: Player B".into())
    );
    let review = again
        .send(Event::Review)
        .send(stepped(Step::To(1)))
        .review()
        .unwrap();
    let cells = Vec::from_iter(review.variations.iter().map(|(_, cell)| cell.to_string()));
    assert_eq!(
        (&*review.annotation, &*cells.join(" ")),
        ("The centre.", "h7 a1")
    );
    again.send(stepped(Step::Into(review.variations[0].0)));
    assert_eq!(again.review().unwrap().annotation, "Direct.");
    let without_rules = |text: String| text.replace("RU[Freestyle]", "");
    let saved_again = again.app.record(RecordFormat::Sgf).unwrap();
    assert_eq!(without_rules(saved_again), without_rules(saved));
}

#[test]
fn what_is_not_as_in_the_record_is_said() {
    assert_eq!(
        pasted("(;GM[4];B[hh])(;GM[4];B[aa]").message(),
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
            tab.choose_file(App::open_file, &text),
            format!("\"my file\" was not opened: {cause}.")
        );
        assert_eq!(tab.link(), "board=3x3x3&moves=b2");
    }
}

#[test]
fn an_unfinished_record_can_be_reviewed_but_no_game_played_here() {
    let mut tab = pasted("(;GM[4]SZ[3];B[bb];W[ba];B[aa])");
    assert_eq!(tab.view().buttons, [ActionButton::Review]);
    let review = tab.send(Event::Review).settle().review().unwrap();
    assert_eq!(
        (review.deciding_step, review.could_do_better),
        (Some(2), None)
    );
    assert_eq!(tab.send(Event::Close).play("c3").marks(), 4);

    let mut tab = Tab::at("hints=off");
    assert_eq!(tab.paste("b2 b1").send(Event::Review).review(), None);
}

#[test]
fn a_saved_record_has_the_names_the_result_and_the_side_line_on_show() {
    let mut tab = pasted(ANNOTATED_SGF);
    tab.send(Event::Review)
        .send(stepped(Step::To(8)))
        .play("a1 b2");
    let saved = tab.app.record(RecordFormat::Sgf).unwrap();
    assert!(
        saved.contains(r"PB[Zoë [2k\]]PW[白石]") && saved.contains("RE[B+R]"),
        "{saved}"
    );
    assert!(
        saved.contains("W[kh]\n(;B[jj]LB[kk:A][gg:B];W[gg])\n(;B[aa];W[bb]))"),
        "{saved}"
    );
    assert_eq!(pasted(&saved).view(), pasted(ANNOTATED_SGF).view());
    tab.send(stepped(Step::ToGame))
        .send(stepped(Step::To(10)))
        .play("a1");
    let saved = tab.app.record(RecordFormat::Sgf).unwrap();
    assert!(saved.contains("(;W[gg])\n(;W[gg];B[aa]))"), "{saved}");
    assert_eq!(Tab::at("moves=b2").app.record(RecordFormat::Sgf), None);
}

#[test]
fn the_same_moves_by_other_players_are_another_game() {
    let mut tab = Tab::first_visit();
    for name in ["Mia", "Sam", "Mia"] {
        tab.paste(&format!("(;GM[4]PB[{name}]RE[B+R];B[hh])"));
    }
    assert_eq!(tab.listed().len(), 2);
}

#[test]
fn a_file_that_is_no_record_at_all_is_called_that() {
    for text in ["", "\u{fffd}PNG\r\n"] {
        assert!(
            Tab::first_visit()
                .choose_file(App::open_file, text)
                .starts_with("\"my file\" is not a game record")
        );
    }
}

#[test]
fn with_row_1_at_the_bottom_a_file_looks_and_reads_as_in_a_gomoku_program() {
    let mut tab = Tab::first_visit();
    tab.choose(Choice::RowsFromBottom(true))
        .paste("(;GM[4];B[hh];W[ig];B[gc])");
    assert_eq!(tab.link(), "board=15x15x5&moves=h8i9g13");
    tab.send(Event::Review)
        .send(stepped(Step::To(2)))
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
    assert_eq!(
        tab.beside_message(),
        [ActionButton::Review, ActionButton::RowsFromBottom]
    );
    tab.choose(Choice::RowsFromBottom(true)).reload();
    assert_eq!(
        (tab.board().is_flipped, tab.beside_message()),
        (true, vec![ActionButton::Review])
    );
    assert_eq!(tab.link(), "board=15x15x5&moves=h8i9g13");
    tab.send(ReadOut::Diagonals("a1".parse().unwrap()));
    assert!(tab.said()[0].starts_with("Down to the right: a1 empty. Up"));
    for link in ["board=3x3x3", "rules=gravity", "rules=ultimate"] {
        assert!(!tab.open(link).board().is_flipped, "{link}");
    }
}

#[test]
fn a_playok_game_has_row_1_at_the_bottom_until_the_player_chooses() {
    let mut tab = pasted(
        "[Black \"one\"] [White \"two\"] [GameType \"61,15\"] 1. h8 i9 2. j7 black 3. g9 f6",
    );
    assert_eq!(
        (tab.reload().name(0), tab.board().is_flipped),
        ("two".into(), true)
    );
    assert_eq!(tab.link(), "rules=exact&board=15x15x5&moves=h8i9j7g9f6");
    assert!(
        tab.app
            .record(RecordFormat::Sgf)
            .unwrap()
            .contains(";W[ig];B[ji]")
    );
    assert!(!tab.beside().paste("(;GM[4];B[aa])").board().is_flipped);
    assert!(tab.send(Event::Review).board().is_flipped);
    assert!(!tab.choose(Choice::RowsFromBottom(false)).board().is_flipped);
    let without_choices = pasted("[GameType \"61,15\"] 1. h8 i9");
    assert!(without_choices.board().is_flipped);
}

#[test]
fn the_page_asks_about_sgf_that_does_not_name_its_game() {
    let mut tab = Tab::at("moves=b2");
    let question = tab.choose_file(App::open_file, "(;GM[1]RU[Standard]SZ[15];B[hh])");
    assert!(question.ends_with("Is it five in a row?") && tab.marks() == 1);
    assert_eq!(
        tab.act(App::open_as_gomoku).link(),
        "rules=exact&board=15x15x5&moves=h8"
    );
}

#[test]
fn a_psq_with_no_result_says_so() {
    let psq = "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,0\n";
    assert_eq!(pasted(psq).message(), "The file gives no result.");
    let fouled = pasted(&format!("{psq}8,8,0"));
    assert_eq!(
        (fouled.status(), fouled.message()),
        ("Winner: Player B".into(), "Black lost by forfeit.".into())
    );
}

#[test]
fn pasted_columns_are_played_on_the_board_of_gravity_that_is_open() {
    assert_eq!(
        pasted("4453").link(),
        "rules=gravity&board=7x6x4&moves=d6d5e6c6"
    );
    assert_eq!(
        Tab::at("rules=gravity&board=9x7x4").paste("98").link(),
        "rules=gravity&board=9x7x4&moves=i7h7"
    );
    assert!(
        Tab::at("rules=gravity&moves=4453")
            .link()
            .ends_with("d6d5e6c6")
    );
}

#[test]
fn a_file_in_a_format_that_is_not_read_is_named_and_never_taken_for_a_link() {
    for (name, contents, words) in [
        ("a.REC", &b"one.exe\ntwo.exe\n7,7,0"[..], "Gomotur (.rec)"),
        ("a.pos", b"\x03\x70=#", "(.pos)"),
        ("a.sav", b"15\n15\n1\n7 7", "Yixin-Board (.sav)"),
        ("a.lib", b"\xffRenLib\xff#a=b", "RenLib (.lib)"),
        (
            "a.xml",
            b"<?xml version=\"1.0\"?>\n<database>",
            "RenjuNet (.rif)",
        ),
        ("a.ini", b"size=15\nrule=1", "is not a game record"),
    ] {
        let refusal = Tab::first_visit().choose_named(App::open_file, name, contents);
        assert!(
            refusal.contains(words) && refusal.contains("SGF, .psq"),
            "{refusal}"
        );
    }
}

#[test]
fn a_damaged_backup_is_refused_in_the_dialog_where_it_was_chosen() {
    let mut tab = Tab::at("moves=b2");
    let (backup, games) = (tab.backup(), Route::Dialog("games".into()));
    let refusal = tab
        .go(games.clone())
        .choose_file(App::open_file, &backup[..backup.len() - 9]);
    assert!(refusal.contains("damaged or cut short") && tab.app.routes() == [games]);
}

#[test]
fn a_name_of_twenty_long_letters_is_whole_in_every_sentence() {
    for letter in ["क्ष्मी", "👩🏽‍❤️‍💋‍👨🏿"] {
        let name = letter.repeat(20);
        let mut tab = pasted(&format!("(;GM[4]PB[{name}]RE[W+T];B[hh])"));
        assert_eq!(tab.reload().name(0), name);
        assert_eq!(tab.message(), format!("{name} ran out of time."));
    }
}

#[test]
fn a_record_that_ends_in_a_foul_is_reviewed_to_its_first_move() {
    for moves in [
        "B[fh];W[aa];B[gh];W[ao];B[hf];W[oa];B[hg];W[oo];B[hh]",
        "B[eh];W[aa];B[fh];W[ao];B[gh];W[oa];B[ih];W[oo];B[jh];W[ac];B[hh]",
    ] {
        let mut tab = pasted(&format!("(;GM[4]RU[Renju];{moves})"));
        assert_eq!(tab.status(), "Winner: Player B");
        tab.send(Event::Review)
            .settle()
            .send(Event::Step(Step::To(usize::MAX)));
        let review = tab.review().unwrap();
        assert_eq!(review.judged, review.moves.len());
        assert!(
            tab.words(&review.comment)
                .starts_with("Black played h8, which is forbidden, and lost.")
        );
    }
}
