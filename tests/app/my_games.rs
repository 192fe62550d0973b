//! The list of games and the record against the computer.

use tictactoe::internal::MyGamesEvent::{Open, ToggleDeleted};
use tictactoe::internal::{ActionButton, Answer, Choice, Event, LevelRecord, Name, SearchReply};
use tictactoe::{Level, Player};

use crate::events::{A_WINS, B_WINS, board, named};
use crate::old_saves::with_archive;
use crate::tab::Tab;

const A_WON: &str = "3×3, 3 in a row | Player A vs Player B | Player A won";
/// More than two pages of the list.
const MANY: usize = 30;

/// Has the person make the last move of a game against this level.
fn finish(tab: &mut Tab, level: &str, is_win: bool) {
    let (moves, last) = if is_win {
        ("a1a2b1b2", "c1")
    } else {
        ("b2a1c3b1", "a3")
    };
    tab.open(&format!("b={level}&moves={moves}")).play(last);
    if !is_win {
        let number = tab.request().unwrap().number;
        let answer = Ok(Answer::Move("c1".parse().unwrap()));
        tab.send(SearchReply { number, answer });
    }
}

#[test]
fn it_lists_finished_and_unfinished_games_newest_first_with_who_played_then() {
    let mut tab = Tab::first_visit();
    assert!(
        tab.my_games()
            .note
            .unwrap()
            .to_string()
            .starts_with("No games yet")
    );
    tab.send(named(Player::B, "Zoë & <b>"))
        .play_games(1, B_WINS);
    tab.send(named(Player::B, "Sam"))
        .send(board(5, 4, 4))
        .play("c2");
    tab.open("rules=gravity&players=3&c=hard&moves=d6")
        .send(Event::Restart)
        .reload();
    assert_eq!(
        tab.listed(),
        [
            "Gravity, 7×6, 4 in a row | Red vs Sam vs Computer (Hard) | Unfinished, 1 move",
            "5×4, 4 in a row | Player A vs Sam | Unfinished, 1 move",
            "3×3, 3 in a row | Player A vs Zoë & <b> | Zoë & <b> won",
        ]
    );
    let date = tab.my_games().games[0].date / 1000;
    let now = std::time::UNIX_EPOCH.elapsed().unwrap().as_secs();
    assert!(now.abs_diff(date) < 3600);
}

#[test]
fn an_old_unfinished_game_goes_on_as_it_was_left() {
    let mut tab = Tab::first_visit();
    tab.choose(Choice::Undos(Some(2)))
        .play("a1 b2 c3")
        .send(Event::Undo)
        .send(Event::Restart);
    tab.play_games(MANY, "c1").reload();

    assert_eq!(tab.with_listed(MANY, Open).panel().undos_left, Some(1));
    tab.send(Event::Redo).reload();
    assert_eq!((tab.marks(), tab.listed().len()), (3, MANY + 1));
    assert!(tab.listed()[0].ends_with("3 moves"));
}

#[test]
fn an_old_finished_game_opens_in_the_review_over_the_board_and_changes_nothing() {
    let mut tab = Tab::first_visit();
    tab.send(named(Player::B, "Mia")).play_games(1, B_WINS);
    tab.send(named(Player::B, "Sam"))
        .choose(Choice::Undos(Some(1)));
    let before = (
        tab.play_games(MANY, A_WINS).play("b2").view(),
        tab.memory.contents(),
    );
    let view = tab.with_listed(MANY + 1, Open).settle().view();
    assert_eq!(tab.review().unwrap().moves.len(), 6);
    assert_eq!(Name::text(&view.names[1]), "Mia");
    tab.send(Event::Undo).send(Event::Close);
    assert_eq!((tab.view(), tab.memory.contents()), before);
}

#[test]
fn a_look_at_a_game_keeps_its_date_and_its_place() {
    let mut tab = Tab::first_visit();
    let games = tab
        .play_games(1, "b2")
        .play_games(2, A_WINS)
        .my_games()
        .games;
    for place in [1, 2] {
        tab.with_listed(place, Open).send(Event::Restart).reload();
        assert_eq!(tab.my_games().games, games);
    }
}

#[test]
fn a_deleted_game_stays_away_in_every_tab_keeps_its_point_and_can_be_put_back() {
    // The game on show, one on the first page, and one on the last.
    for place in [0, 5, MANY] {
        let mut tab = Tab::first_visit();
        let mut other = tab.beside();
        let id = tab.play_games(MANY, A_WINS).play(A_WINS).my_games().games[place].id;
        tab.with_listed(place, ToggleDeleted);
        let games = other.refresh().play_games(2, A_WINS).my_games().games;
        assert!(games.iter().all(|game| game.id != id));
        assert_eq!(
            (games.len(), tab.refresh().score()),
            (MANY + 2, vec![33, 0, 0])
        );
        tab.send(Event::MyGames(ToggleDeleted(id))).reload();
        assert_eq!(
            (tab.listed(), tab.score()),
            (vec![A_WON.to_owned(); 33], vec![33, 0, 0])
        );
    }
}

#[test]
fn a_deleted_game_is_neither_brought_back_nor_shown_by_a_new_tab() {
    let mut tab = Tab::first_visit();
    let id = tab.play("b2").my_games().games[0].id;
    tab.with_listed(0, ToggleDeleted);
    assert_eq!(
        (
            tab.marks(),
            tab.games_offers(ActionButton::BringBack),
            tab.beside().marks()
        ),
        (0, false, 0)
    );
    assert_eq!(
        tab.send(Event::MyGames(Open(id))).message(),
        "That game is no longer here."
    );
}

#[test]
fn a_game_that_was_deleted_from_the_board_is_put_back_on_it() {
    let mut tab = Tab::first_visit();
    let id = tab.play(A_WINS).my_games().games[0].id;
    tab.with_listed(0, ToggleDeleted)
        .send(Event::MyGames(ToggleDeleted(id)));
    assert_eq!((tab.reload().marks(), tab.score()), (5, vec![1, 0, 0]));
}

#[test]
fn there_is_no_limit_of_a_thousand_games() {
    let mut tab = Tab::over(with_archive(1..=1000));
    let list = tab
        .send(Event::Restart)
        .play_games(3, A_WINS)
        .reload()
        .my_games();
    assert_eq!(
        (list.games.len(), list.games[1002].id, list.note),
        (1003, 1, None)
    );
}

#[test]
fn a_move_writes_only_its_own_game() {
    let mut tab = Tab::over(with_archive(1..=50));
    let (items, rows) = tab.send(Event::Restart).memory.contents();
    let (later_items, mut later_rows) = tab.play("a1 b2").memory.contents();
    later_rows.retain(|key, row| rows.get(key) != Some(row));
    assert_eq!((later_items, later_rows.len()), (items, 1));
}

#[test]
fn a_tab_that_slept_does_not_put_back_an_older_copy_of_its_game() {
    for is_reloaded in [true, false] {
        let mut sleeper = Tab::first_visit();
        sleeper.play("a1");
        sleeper
            .beside()
            .play_games(1, "a2 b1 b2 c1")
            .play_games(MANY, A_WINS);
        if is_reloaded {
            sleeper.reload();
        }
        assert_eq!(sleeper.refresh().listed(), [A_WON; MANY + 1]);
        assert_eq!((sleeper.marks(), sleeper.score()), (5, vec![31, 0, 0]));
    }
}

#[test]
fn a_friends_link_finds_its_game_after_many_others() {
    let mut tab = Tab::first_visit();
    tab.open("game=7&from=A&moves=b2")
        .play("a1")
        .open("board=3x3x3")
        .play_games(MANY, "c1");
    assert!(
        tab.open("game=7&from=A&moves=b2")
            .message()
            .contains("older")
    );
    assert_eq!((tab.marks(), tab.listed().len()), (2, MANY + 1));
}

#[test]
fn the_record_adds_up_one_persons_games_against_each_level() {
    let mut tab = Tab::first_visit();
    tab.play_games(1, A_WINS);
    for (level, is_win) in [
        ("hard", false),
        ("easy", true),
        ("hard", true),
        ("hard", false),
    ] {
        finish(&mut tab, level, is_win);
    }
    tab.open("board=4x4x3&a=easy&first=B&moves=a1d4a2d3")
        .play("a3");
    let record = |level, wins, losses| LevelRecord {
        level,
        counts: [wins, 0, losses],
    };
    assert_eq!(
        tab.my_games().records,
        [record(Level::Easy, 2, 0), record(Level::Hard, 1, 2)]
    );
}
