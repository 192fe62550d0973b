//! `pbrain-tictactoe`, as a tournament manager meets it.

use std::io::Write;
use std::process::{Command, Stdio};

/// What the engine prints for these commands, which are given between semicolons.
fn output_with(line_end: &str, commands: &str) -> Vec<String> {
    let mut engine = Command::new(env!("CARGO_BIN_EXE_pbrain-tictactoe"))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let input = format!("INFO timeout_turn 0;{commands};").replace(';', line_end);
    engine
        .stdin
        .take()
        .unwrap()
        .write_all(input.as_bytes())
        .unwrap();
    let output = engine.wait_with_output().unwrap();
    assert!(output.status.success());
    let text = String::from_utf8(output.stdout).unwrap();
    text.lines().map(String::from).collect()
}

fn replies_with(line_end: &str, commands: &str) -> Vec<String> {
    let mut lines = output_with(line_end, commands);
    lines.retain(|line| !line.starts_with("MESSAGE "));
    lines
}

fn replies(commands: &str) -> Vec<String> {
    replies_with("\r\n", commands)
}

/// The engine must block at 7,6. After that, an opponent at 4,0 forces 5,0.
const TWO_THREATS: &str = "BOARD;1,0,2;0,0,1;2,0,2;3,0,2;7,7,2;7,8,2;7,9,2;7,10,2;7,11,1;DONE";

#[test]
fn it_opens_in_the_middle_whatever_the_line_ends_and_letter_case() {
    for line_end in ["\r\n", "\n"] {
        let commands =
            "START 15;BEGIN;;restart; Begin ;RECTSTART 19, 7;BOARD;done;START 20;END;ABOUT";
        assert_eq!(
            replies_with(line_end, commands),
            ["OK", "7,7", "OK", "7,7", "OK", "9,3", "OK"]
        );
    }
}

#[test]
fn stones_come_in_any_order_and_number_and_1_is_the_engines() {
    let own = "3,3,1;6,3,1;4,3,1;2,3,2;5,3,1";
    let other = "19,19,2;19,17,2;19,16,2;19,18,2";
    for (stones, reply) in [
        (format!("{own};{other}"), "7,3"),
        (format!("{other};{own}"), "7,3"),
        (other.into(), "19,15"),
    ] {
        assert_eq!(
            replies(&format!("START 20;BOARD;{stones};DONE")),
            ["OK", reply]
        );
    }
}

#[test]
fn a_stone_taken_back_frees_its_cell() {
    let commands = format!("START 20;{TWO_THREATS};TURN 4,0;TAKEBACK 5,0;TAKEBACK 4,0;TURN 4,0");
    assert_eq!(replies(&commands), ["OK", "7,6", "5,0", "OK", "OK", "5,0"]);
}

#[test]
fn a_refused_command_names_its_fault_and_leaves_the_position_as_it_was() {
    for (command, reply) in [
        ("TURN 1,0", "ERROR 1,0 is already taken"),
        ("TURN 20,0", "ERROR 20,0 is off the board"),
        ("TURN -1,0", "ERROR \"-1,0\" is not x,y"),
        ("TURN 4", "ERROR \"4\" is not x,y"),
        ("TURN 4,99999999999999999999", "ERROR"),
        ("TAKEBACK 4,0", "ERROR 4,0 holds no stone"),
        ("BEGIN", "ERROR BEGIN needs an empty board"),
        ("START 21", "ERROR the board's width must be 3 to 20"),
        ("START 4", "ERROR 5 in a row does not fit"),
        ("START 15 15 15", "ERROR \"15 15\" is not a size"),
        ("yxboard;1,1,1;1,1,2;done", "ERROR 1,1 is already taken"),
        ("RECTSTART 15", "ERROR \"15\" is not width,height"),
        ("BOARD;1,1,1;1,1,2;DONE", "ERROR 1,1 is already taken"),
        (
            "BOARD;1,1,3;2,2,1;DONE",
            "ERROR the owner of 1,1 must be 1 or 2",
        ),
        ("BOARD;oops;2,2,1;DONE", "ERROR \"oops\" is not x,y,owner"),
        (
            "BOARD;0,0,2;1,1,2;2,2,2;3,3,2;4,4,2;DONE",
            "ERROR the computer cannot move: the game is over",
        ),
        (
            "INFO rule 4;TURN 4,0;INFO rule 0",
            "ERROR renju needs the board 15x15x5",
        ),
        (
            "INFO rule 8;TURN 4,0;INFO rule 0",
            "ERROR rule \"8\" is not supported",
        ),
        (
            "SWAP2BOARD;7,7;DONE",
            "ERROR SWAP2BOARD needs 0, 3 or 5 stones",
        ),
        ("é\u{0}", "UNKNOWN"),
    ] {
        let replies = replies(&format!("START 20;{TWO_THREATS};{command};TURN 4,0"));
        assert!(replies[2].starts_with(reply), "{command}: {replies:?}");
        assert_eq!(replies[3..], ["5,0"], "{command}");
    }
}

#[test]
fn nothing_is_played_before_start() {
    for command in [
        "BEGIN",
        "TURN 1,1",
        "RESTART",
        "TAKEBACK 1,1",
        "BOARD;1,1,1;DONE",
    ] {
        assert_eq!(
            replies(command),
            ["ERROR there is no board yet: send START first"]
        );
    }
}

#[test]
fn under_rule_1_six_in_a_row_is_no_win() {
    // The engine could make six at 3,0. The opponent has four, open at 7,6.
    let board = "BOARD;0,0,1;1,0,1;2,0,1;4,0,1;5,0,1;7,7,2;7,8,2;7,9,2;7,10,2;7,11,1;DONE";
    let commands = format!("INFO rule 1;START 15;{board};INFO rule 0;{board};INFO rule 1;{board}");
    assert_eq!(replies(&commands), ["OK", "7,6", "3,0", "7,6"]);
}

#[test]
fn info_is_never_answered() {
    let info = "INFO;INFO folder C:\\a b;INFO time_left -5;INFO max_memory 1;INFO timeout_turn x;INFO rule 4";
    let about = format!(
        "name=\"tictactoe\", version=\"{}\"",
        env!("CARGO_PKG_VERSION")
    );
    assert_eq!(replies(&format!("{info};START 9;ABOUT")), ["OK", &about]);
}

#[test]
fn it_plays_in_yixin_board_with_no_error() {
    let opening = "info show_detail 1;yxshowinfo;START 15 15;INFO max_node 30000;INFO hash_size 1";
    let database = "yxquerydatabaseall;7,7;done";
    let forbidden = "start 15 15;yxboard;1,0,2;0,0,1;2,0,2;3,0,2;done;yxshowforbid";
    let turn = "yxhashclear;turn 4,0;yxblockreset;yxblockpathreset;yxstop";
    assert_eq!(
        replies(&format!("{opening};{database};{forbidden};{turn};end")),
        ["OK", "OK", "FORBID .", "5,0"]
    );
}

#[test]
fn yixin_boards_size_is_columns_first_and_its_cells_are_rows_first() {
    assert_eq!(replies("START 19 7;BEGIN"), ["OK", "3,9"]);
}

/// Were either limit ignored, this would not end for over half an hour.
#[test]
fn a_search_of_any_length_ends_at_its_nodes_or_at_yxstop_or_end() {
    let search = "START 15 15;INFO timeout_turn 2000000;board;7,7,2;7,8,1;8,8,2;done";
    for commands in [
        format!("INFO max_node 10000;{search}"),
        format!("INFO max_node -1;{search};yxstop"),
        format!("INFO max_node -1;{search};End"),
    ] {
        let replies = replies(&commands);
        let cell: Vec<u8> = replies[1].split(',').map(|n| n.parse().unwrap()).collect();
        assert!(cell.iter().all(|n| (5..=10).contains(n)), "{replies:?}");
    }
}

/// Black's 7,7 would make two open threes.
const DOUBLE_THREE: &str = "5,7,1;0,0,2;6,7,1;14,0,2;7,5,1;0,14,2;7,6,1;14,14,2";

#[test]
fn under_renju_it_lists_and_avoids_the_forbidden_points() {
    for (rule, forbidden) in [(4, "FORBID 0707."), (2, "FORBID 0707."), (0, "FORBID .")] {
        let start = format!("START 15;INFO rule {rule}");
        let replies = replies(&format!(
            "{start};yxboard;{DOUBLE_THREE};done;yxshowforbid;BOARD;{DOUBLE_THREE};DONE"
        ));
        assert_eq!(replies[1], forbidden);
        assert_eq!(replies[2] == "7,7", rule == 0, "{replies:?}");
    }
}

#[test]
fn under_renju_it_plays_no_forbidden_point_even_when_that_is_the_last() {
    let rows = "112222121221222 222211222122111 121112221111212 222212121211211 112112112121222 \
        111122212122221 222121211212111 112212122211222 121222111122221 111122.12111121 \
        112121121221112 212122112221112 112212112121221 121122212122112 122121121112212";
    let mut stones = String::new();
    for (y, row) in rows.split(' ').enumerate() {
        for (x, owner) in row.char_indices().filter(|&(_, owner)| owner != '.') {
            stones += &format!("{x},{y},{owner};");
        }
    }
    assert_eq!(
        replies(&format!("START 15;INFO rule 4;BOARD;{stones}DONE"))[1],
        "ERROR the computer cannot move: the game is over"
    );
}

#[test]
fn in_swap2_it_proposes_three_stones_and_takes_the_better_colour() {
    let answer =
        |stones: &str| replies(&format!("START 15;INFO rule 1;SWAP2BOARD;{stones}DONE")).remove(1);
    assert_eq!(answer("").split(' ').count(), 3);
    assert_eq!(answer("7,7;0,0;7,8;"), "SWAP");
    assert_eq!(answer("7,7;0,0;7,8;14,0;8,7;"), "SWAP");
    let own_move = answer("0,0;7,7;14,0;7,8;0,14;");
    assert_eq!(own_move.split(',').flat_map(str::parse::<u8>).count(), 2);
}

#[test]
fn a_search_tells_of_each_depth_with_its_score_and_a_line_that_begins_with_its_move() {
    let search = |stones| {
        let commands =
            format!("START 15;INFO timeout_turn 600000;INFO max_node 5000;BOARD;{stones};DONE");
        let lines = output_with("\n", &commands);
        let [_, messages @ .., reply] = &lines[..] else {
            panic!("{lines:?}");
        };
        let words = messages
            .iter()
            .map(|it| Vec::from_iter(it.split(' ').map(String::from)));
        (Vec::from_iter(words), reply.clone())
    };
    let (messages, _) = search("7,7,1;8,8,2;5,6,2");
    assert!(messages.len() > 3);
    for (depth, words) in (1..).zip(&messages) {
        assert_eq!(words[..4].join(" "), format!("MESSAGE depth {depth} score"));
        assert!(words[4].parse::<i32>().is_ok() && words[7] == "line" && words[8].contains(','));
    }
    let (messages, reply) = search("7,7,1;8,7,1;9,7,1;0,0,2;0,2,2;0,4,2");
    let last = messages.last().unwrap();
    assert_eq!((&*last[4], &last[8]), ("+M3", &reply));
}
