//! Reading other programs' records, and writing ours.

use proptest::prelude::*;
use tictactoe::{Game, Player, RecordFormat, Rules, Settings, Status};

mod dialects;
#[path = "../common/seeded.rs"]
mod seeded;

const FORMATS: [RecordFormat; 2] = [RecordFormat::Sgf, RecordFormat::Psq];
const ANNOTATED_SGF: &str = include_str!("../data/annotated.sgf");
const TOURNAMENT_PSQ: &str = include_str!("../data/tournament.psq");
const TAGGED_LIST: &str = include_str!("../data/tagged.txt");

fn read(text: &str) -> String {
    let game = Game::from_record(text).unwrap_or_else(|error| panic!("{text}: {error}"));
    let settings = game.settings();
    let (width, height, in_a_row) = (settings.width(), settings.height(), settings.in_a_row());
    let (rules, first) = (settings.rules(), settings.first());
    format!(
        "{rules} {width}x{height}x{in_a_row} {first} {}",
        game.moves()
    )
}

fn gomoku() -> Settings {
    "15x15x5".parse().unwrap()
}

#[test]
fn each_way_to_write_one_game_reads_alike() {
    for text in [
        "(;GM[4]FF[4]SZ[15];B[hh];W[ig];B[gf])",
        "(;GM[4]B[hh];W[ig];B[gf])",
        "( ; GaMe [4] SiZe[ 15 ] ; Black[hh] ;; White[ig] ; B [gf] )",
        "(;GM[4](;B[hh](;W[ig](;B[gf])(;B[aa]))(;W[hh]))(;AB[zz]))",
        r"(;GM[4]C[a \] ;B[aa\] ) b \\];B[hh]C[(];W[ig]XX[1][2];B[gf])",
        "My game (; see http://example.org/#a=1\n```\n(;GM[4];B[hh];W[ig];B[gf])\n```\nBye :)",
        "(;GM[4];B[hh];W[ig];B[gf])(;GM[4];B[aa])",
        "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,120\n7,6,340",
        "Piskvorky 15x15, 0:0, 0\n\n 8, 8\n9,7\n\n7,6,1\n0\n",
        "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,0\n7,6,0\n5inrow.exe\n2.zip\n-1\n1,Freestyle15_1\n",
        "Piskvorky 15x15, 0:0, 0\n8,8,0\n9,7,0\n7,6,0\n-1\nPiskvorky 20x20, 0:0, 0\n1,1,0\n",
        "h8i7g6",
        "h8; i7!; g6?",
        "[Black \"A\"] h8 i7 g6 [Result \"*\"]\n[Black \"C\"] a1 a2",
        "H8, I7; G6.",
        "1. h8 i7 2. g6 1-0",
        "1) h8 2) i7 3) g6 ½-½",
        "1.h8! {a [b] (c} 1...i7?! $6 (1... j9 (1) j7) ; my idea, or a2\n2.g6 * ",
        "# Round 2\n// Board 1\nh8 i7 g6 0:1\n\n1. a1 1-0",
    ] {
        assert_eq!(read(text), "classic 15x15x5 A h8i7g6", "{text}");
    }
}

#[test]
fn a_file_reads_alike_with_any_line_ending_and_a_byte_order_mark() {
    for (text, game) in [
        (ANNOTATED_SGF, "classic 15x15x5 A h8h9i8g8i9i10j8k8j10g7"),
        (
            TOURNAMENT_PSQ,
            "classic 20x20x5 A j10j11k10k11l10l11m10i10n10",
        ),
        (TAGGED_LIST, "exact 13x13x5 A g7g8h7f7h8"),
    ] {
        for ending in ["\n", "\r\n", "\r", " \n\n"] {
            let saved = format!("\u{feff}{}", text.replace('\n', ending));
            assert_eq!(read(&saved), game);
        }
    }
}

#[test]
fn a_record_says_its_board_its_rules_and_who_starts() {
    for (text, game) in [
        ("(;GM[4]SZ[19:7];B[sg])", "classic 19x7x5 A s7"),
        ("(;GM[4]SZ[3];B[bb])", "classic 3x3x3 A b2"),
        ("(;GM[4]SZ[20];W[tt];B[aa])", "classic 20x20x5 B t20a1"),
        ("(;GM[4]RU[Standard]PL[W])", "exact 15x15x5 B "),
        ("(;GM[4]RU[1]AW[aa:ba]AB[cc];B[dd])", "exact 15x15x5 A d4"),
        ("(;GM[4]AB[hh][gf]AW[ig])", "classic 15x15x5 B "),
        ("(;GM[4]RU[Renju];B[hh])", "renju 15x15x5 A h8"),
        ("Piskvorky 12x18, 0:3, 1\n12,18,0", "classic 12x18x5 B l18"),
        (
            "Piskvorky 15x15, 0:0, 0\n8,8,0\n-1\n2,Standard1",
            "exact 15x15x5 A h8",
        ),
        ("o15", "classic 15x15x5 A o15"),
        ("h8 a16", "classic 20x20x5 A h8a16"),
        ("[Rules \"gravity\"] d6", "gravity 7x6x4 A d6"),
        ("[Board \"4x4x3\"]", "classic 4x4x3 A "),
    ] {
        assert_eq!(read(text), game, "{text}");
    }
}

#[test]
fn a_game_that_goes_on_after_six_in_a_row_was_played_to_exactly_five() {
    let six = "a1 a9 b1 c9 c1 e9 e1 g9 f1 i9 d1";
    assert_eq!(
        Game::from_record(six).unwrap().status(),
        Status::Winner(Player::A)
    );
    assert!(read(&format!("{six} k9")).starts_with("exact "));
    let error = Game::from_record(&format!("[Rule \"Freestyle\"] {six} k9")).unwrap_err();
    assert_eq!(error.code(), "game-over");
}

#[test]
fn a_refusal_names_its_cause_and_the_move() {
    let psq = |lines: &str| format!("Piskvorky 15x15, 0:0, 0\n{}", lines.replace(' ', "\n"));
    let sgf = |nodes: &str| format!("(;GM[4]SZ[15]{nodes})");
    for (text, code, cause) in [
        (
            "(;GM[1]SZ[19];B[pd])".into(),
            "bad-record",
            "a record of Go",
        ),
        (
            "(;FF[4]SZ[19];B[pd])".into(),
            "bad-record",
            "a record of Go",
        ),
        ("(;GM[11];B[aa])".into(), "bad-record", "another game"),
        (
            sgf(";B[hh];W[hh]"),
            "cell-taken",
            "move 2, h8, is already taken",
        ),
        (
            sgf(";B[hh];W[pa]"),
            "bad-cell",
            "move 2, p1, is off this 15x15",
        ),
        (sgf(";B[hh];B[ii]"), "bad-record", "move 2 is out of turn"),
        (sgf(";B[hh];W[]"), "bad-record", "move 2 is a pass"),
        (sgf(";B[hh];W[tt]"), "bad-record", "move 2 is a pass"),
        (
            sgf(";B[hh][ii]"),
            "bad-record",
            "move 1, \"hh][ii\", is not a point",
        ),
        (sgf(";B[hh];w[ii]"), "bad-record", "damaged at \"w[ii]"),
        (
            sgf(";B[aa];W[bb];AE[aa]"),
            "bad-record",
            "stones are set up before move 3",
        ),
        ("(;GM[4]SZ[25])".into(), "bad-option", "3 to 20, not 25"),
        (
            "(;GM[4]SZ[big])".into(),
            "bad-record",
            "\"big\" is not the size",
        ),
        ("(;GM[4];B[hh]".into(), "bad-record", "cut short"),
        (
            "(;GM[4];B[hh](;W[aa])(;W[b".into(),
            "bad-record",
            "cut short",
        ),
        (psq("8,8,0 0,3,0"), "bad-record", "move 2, \"0,3,0\""),
        (psq("8,8,0 9;9;0 7,7,0"), "bad-record", "move 2, \"9;9;0\""),
        (psq("8,8,0 8,8,0 7,7,0"), "cell-taken", "move 2, h8"),
        (psq("8,8,0 16,3,0"), "bad-cell", "move 2, p3"),
        (psq("8,8,0 27,3,0"), "bad-cell", "column 27, row 3"),
        ("Piskvorky".into(), "bad-record", "not the size"),
        (
            "a1 a2 b1 b2 c1 c2 d1 d2 e1 e2".into(),
            "game-over",
            "move 10, e2",
        ),
        ("1. e4 e5 2. Nf3".into(), "bad-cell", "move 3, \"Nf3\""),
        ("h8 / i9".into(), "bad-cell", "move 2, \"/\""),
        ("h8 {so far".into(), "bad-record", "cut short"),
        (" \n".into(), "bad-record", "no moves"),
    ] {
        let error = Game::from_record(&text).unwrap_err();
        assert!(error.to_string().contains(cause), "{text}: {error}");
        assert_eq!(error.code(), code, "{text}");
    }
}

#[test]
fn size_and_nesting_have_limits_and_nothing_within_them_overflows() {
    let padded = |bytes: usize| format!("(;GM[4]{})", ";".repeat(bytes - 8));
    let nested = |depth: usize| format!("(;GM[4]{}{}", "(;".repeat(depth - 1), ")".repeat(depth));
    for text in [padded(1 << 20), nested(1000)] {
        assert_eq!(read(&text), "classic 15x15x5 A ");
    }
    for (text, cause) in [
        (padded((1 << 20) + 1), "the limit is 1 MB"),
        (nested(1001), "nested too deep"),
        ("(".repeat(100_000), "nested too deep"),
        ("(".repeat(100_000) + &nested(1), "nested too deep"),
        (
            format!("(;GM[4]AB{})", "[aa:zz]".repeat(100_000)),
            "u1 is off this 20x20 board",
        ),
    ] {
        let error = Game::from_record(&text).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn both_formats_count_from_the_top_left() {
    let game = Game::from_moves(gomoku(), "h8i7g6").unwrap();
    assert_eq!(
        FORMATS.map(|format| game.to_record(format).unwrap()),
        [
            "(;GM[4]FF[4]CA[UTF-8]SZ[15]RU[Freestyle]\n;B[hh];W[ig];B[gf])\n",
            "Piskvorky 15x15, 0:0, 0\n8,8,0\n9,7,0\n7,6,0\n-1\n"
        ]
    );
    let won = Game::from_record(TOURNAMENT_PSQ).unwrap();
    assert!(won.to_record(RecordFormat::Sgf).unwrap().contains("RE[B+]"));
}

#[test]
fn a_game_is_not_written_in_a_format_that_would_make_it_another() {
    for (settings, held) in [
        (gomoku().with_rules(Rules::Exact), [true, false]),
        (gomoku().with_rules(Rules::Misere), [false, false]),
        (gomoku().with_rules(Rules::Gravity), [false, false]),
        (gomoku().with_players(3), [false, false]),
        ("15x15x6".parse(), [false, false]),
        ("3x3x3".parse(), [false, false]),
    ] {
        let game = Game::new(settings.unwrap());
        let written =
            FORMATS.map(|format| game.to_record(format).map_err(|error| error.code()).err());
        assert_eq!(
            written,
            held.map(|is_held| (!is_held).then_some("bad-option"))
        );
    }
}

proptest! {
    #![proptest_config(seeded::seeded(256))]

    #[test]
    fn a_written_game_reads_back_the_same(
        sides in (5..=20_usize, 3..=20_usize).prop_flat_map(|(a, b)| Just([a, b]).prop_shuffle()),
        (is_exact, b_starts) in any::<(bool, bool)>(),
        picks in prop::collection::vec(any::<prop::sample::Index>(), 0..400),
    ) {
        let settings = Settings::new(sides[0], sides[1], 5)?
            .with_rules(if is_exact { Rules::Exact } else { Rules::Classic })?
            .with_first(if b_starts { Player::B } else { Player::A })?;
        let mut game = Game::new(settings);
        for pick in picks {
            if !game.status().is_over() {
                game.play(*pick.get(&game.legal_moves()))?;
            }
        }
        for &format in &FORMATS[..if is_exact { 1 } else { 2 }] {
            prop_assert_eq!(&Game::from_record(&game.to_record(format)?)?, &game);
        }
    }

    #[test]
    fn a_damaged_record_is_a_game_or_a_refusal_in_words(
        sample in prop::sample::select(&[ANNOTATED_SGF, TOURNAMENT_PSQ, TAGGED_LIST][..]),
        edits in prop::collection::vec((any::<prop::sample::Index>(), r#"[()\[\]{};,:"\\\n0-9a-tBWé１]{0,3}"#), 1..4),
    ) {
        let mut pieces: Vec<_> = sample.chars().map(String::from).collect();
        for (place, piece) in edits {
            *place.get_mut(&mut pieces) = piece;
        }
        match Game::from_record(&pieces.concat()) {
            Ok(game) => prop_assert_eq!(Game::from_moves(game.settings(), &game.moves())?, game),
            Err(error) => prop_assert!(error.to_string().contains(' '), "{}", error),
        }
    }
}
