//! The list of games, its limits, and the record against the computer.

use tictactoe::internal::MyGamesEvent::{Delete, Open, Trim, TryNextLevel, Undelete};
use tictactoe::internal::{Answer, Choice, Event, LevelRecord, Seat};
use tictactoe::{Cell, Level, Player};

use crate::tab::{A_WINS, B_WINS, Memory, Tab, board};

const A_WON: &str = "3×3, 3 in a row | Player A vs Player B | Player A won";
/// More than the save holds.
const MANY: usize = 30;

fn warning(tab: &Tab) -> String {
    tab.view()
        .warning
        .map(|it| it.to_string())
        .unwrap_or_default()
}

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
        tab.send(Event::Reply { number, answer });
    }
}

#[test]
fn it_lists_finished_and_unfinished_games_newest_first_with_who_played_then() {
    let mut tab = Tab::first_visit();
    assert!(
        tab.app
            .my_games()
            .note
            .unwrap()
            .to_string()
            .starts_with("No games yet")
    );
    tab.send(Event::Name(Player::B, "Zoë & <b>".into()))
        .play_games(1, B_WINS);
    tab.send(Event::Name(Player::B, "Sam".into()))
        .send(board(5, 4, 4))
        .play("c2");
    tab.open("rules=gravity&players=3&c=hard&moves=d6")
        .send(Event::Restart)
        .reload();
    assert_eq!(
        tab.listed(),
        [
            "Gravity, 7×6, 4 in a row | Player A vs Sam vs Computer (Hard) | Unfinished, 1 move",
            "5×4, 4 in a row | Player A vs Sam | Unfinished, 1 move",
            "3×3, 3 in a row | Player A vs Zoë & <b> | Zoë & <b> won",
        ]
    );
    let date = tab.app.listed_game(tab.app.my_games().ids[0]).unwrap().date;
    let now = std::time::UNIX_EPOCH.elapsed().unwrap().as_secs();
    assert!(now.abs_diff(date.unwrap().into()) < 3600);
}

#[test]
fn an_old_unfinished_game_goes_on_as_it_was_left() {
    let mut tab = Tab::first_visit();
    tab.choose(Choice::Undos(Some(2)))
        .play("a1 b2 c3")
        .send(Event::Undo)
        .send(Event::Restart);
    tab.play_games(MANY, "c1").reload();
    assert!(!tab.memory.read().contains("a1b2"));
    let view = tab.with_listed(MANY, Open).view();
    assert_eq!((view.undos_left, view.review), (Some(1), None));
    tab.send(Event::Redo).reload();
    assert_eq!((tab.marks(), tab.listed().len()), (3, MANY + 1));
    assert!(tab.listed()[0].ends_with("3 moves"));
}

#[test]
fn an_old_finished_game_opens_in_its_review_and_changes_no_score_name_or_setting() {
    let mut tab = Tab::first_visit();
    tab.send(Event::Name(Player::B, "Mia".into()))
        .play_games(1, B_WINS);
    tab.send(Event::Name(Player::B, "Sam".into()))
        .choose(Choice::Undos(Some(1)));
    let view = tab.play_games(MANY, A_WINS).with_listed(MANY, Open).view();
    assert!(view.review.is_some());
    assert_eq!(
        (tab.score(), view.names[1].clone().unwrap().to_string()),
        (vec![30, 1, 0], "Mia".into())
    );
    assert_eq!(tab.send(Event::Undo).score(), [30, 0, 0]);
    assert_eq!(tab.send(Event::Redo).score(), [30, 1, 0]);
    let view = tab.send(board(4, 4, 4)).view();
    assert_eq!(
        (view.undos_left, view.names[1].clone().unwrap().to_string()),
        (Some(1), "Sam".into())
    );
}

#[test]
fn a_look_at_a_game_keeps_its_date_and_its_place() {
    let mut tab = Tab::over(Memory::with_archive(3, &[]));
    tab.with_listed(2, Open).send(Event::Restart).reload();
    assert_eq!(tab.app.my_games().ids, [3, 2, 1]);
    assert_eq!(tab.app.listed_game(1).unwrap().date, Some(1));
}

#[test]
fn the_games_of_an_older_save_are_listed_without_a_date() {
    let mut tab = Tab::over(Memory::holding(include_str!("../saves/version-1.txt")));
    let old = tab.app.my_games().ids;
    assert_eq!(old.len(), 9);
    tab.open("board=3x3x3").play_games(MANY, A_WINS);
    assert_eq!(tab.app.my_games().ids.len(), MANY + 9);
    assert!(
        old.iter()
            .all(|&id| tab.app.listed_game(id).unwrap().date.is_none())
    );
}

#[test]
fn a_deleted_game_stays_away_in_every_tab_keeps_its_point_and_can_be_put_back() {
    // The game on show, one in the save, and one in the archive.
    for place in [0, 5, MANY] {
        let mut tab = Tab::first_visit();
        let mut other = tab.beside();
        tab.play_games(MANY, A_WINS).play(A_WINS);
        let ids = other.send(Event::Refresh).app.my_games().ids;
        tab.with_listed(place, Delete);
        other.send(Event::Refresh).play_games(MANY, A_WINS);
        assert!(
            !tab.send(Event::Refresh)
                .app
                .my_games()
                .ids
                .contains(&ids[place])
        );
        assert_eq!(
            (tab.listed().len(), tab.score()),
            (2 * MANY, vec![61, 0, 0])
        );

        tab.send(Event::MyGames(Undelete(ids[place]))).reload();
        assert_eq!(
            (tab.listed(), tab.score()),
            (vec![A_WON.to_owned(); 61], vec![61, 0, 0])
        );
    }
}

#[test]
fn a_deleted_game_is_neither_brought_back_nor_shown_by_a_new_tab() {
    let mut tab = Tab::first_visit();
    let id = tab.play("b2").app.my_games().ids[0];
    tab.with_listed(0, Delete);
    assert_eq!(
        (tab.marks(), tab.view().can_bring_back, tab.beside().marks()),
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
    let id = tab.play(A_WINS).app.my_games().ids[0];
    tab.with_listed(0, Delete)
        .send(Event::MyGames(Undelete(id)));
    assert_eq!((tab.reload().marks(), tab.score()), (5, vec![1, 0, 0]));
}

#[test]
fn over_a_thousand_games_the_oldest_finished_ones_go_and_the_list_says_so() {
    let mut tab = Tab::over(Memory::with_archive(1000, &[1, 3]));
    let list = tab
        .play_games(3, A_WINS)
        .send(Event::MyGames(Trim))
        .reload()
        .app
        .my_games();
    assert_eq!(
        (list.ids.len(), &list.ids[996..]),
        (1000, &[7, 6, 3, 1][..])
    );
    assert!(list.note.unwrap().to_string().contains("oldest finished"));
}

#[test]
fn a_move_leaves_the_archive_alone() {
    let mut tab = Tab::over(Memory::with_archive(50, &[]));
    let mut before = tab.memory.contents();
    let mut after = tab.play(A_WINS).memory.contents();
    assert_ne!(
        before.remove("tictactoe.save"),
        after.remove("tictactoe.save")
    );
    assert_eq!(before, after);
}

#[test]
fn long_games_leave_the_save_sooner_and_stay_in_the_list() {
    let cells = (0..300).map(|turn| turn * 141 % 400);
    let moves: String = cells
        .map(|index| Cell::new((index % 20) as u8, (index / 20) as u8).to_string())
        .collect();
    let mut tab = Tab::first_visit();
    for undos in (0..10).cycle().take(20) {
        tab.open(&format!(
            "board=20x20x8&players=3&undos={undos}&moves={moves}"
        ));
    }
    assert!(tab.memory.read().len() < 13_000);
    assert_eq!(
        (tab.listed().len(), tab.with_listed(19, Open).marks()),
        (20, 300)
    );
}

#[test]
fn in_full_storage_the_oldest_finished_games_make_room_and_the_page_says_so() {
    let mut tab = Tab::over(Memory::with_archive(20, &[1]));
    tab.memory.fill(0);
    tab.play("b2");
    assert_eq!(
        warning(&tab),
        "Storage is full. Your oldest games made room."
    );
    assert_eq!(tab.said().last(), Some(&warning(&tab)));
    let ids = tab.reload().app.my_games().ids;
    assert_eq!((tab.marks(), &ids[ids.len() - 2..]), (1, &[3, 1][..]));

    // By then the save's own games have had to go too.
    tab.send(Event::Restart)
        .play_games(MANY, A_WINS)
        .send(Event::Name(Player::A, "Mia".into()));
    let listed = tab.reload().listed();
    assert_eq!(
        (tab.score(), tab.view().names[0].is_some()),
        (vec![30, 0, 0], true)
    );
    assert!(
        listed.len() < 20
            && listed
                .iter()
                .filter(|row| row.contains("Unfinished"))
                .count()
                == 2
    );
}

#[test]
fn storage_that_takes_nothing_at_all_loses_no_game() {
    let mut tab = Tab::over(Memory::with_archive(20, &[]));
    let before = tab.memory.contents();
    tab.memory.is_full.set(true);
    assert!(warning(tab.play_games(MANY, A_WINS)).contains("cannot save"));
    assert_eq!((tab.memory.contents(), tab.listed().len()), (before, 50));
}

#[test]
fn a_damaged_or_newer_game_in_the_archive_is_left_as_it_is() {
    let memory = Memory::with_archive(1003, &[]);
    for (key, edit) in [
        ("tictactoe.past.1", "version 99"),
        ("tictactoe.past.2", "?"),
    ] {
        let mut items = memory.shared.borrow_mut();
        *items.get_mut(key).unwrap() = items[key].replace("version 7", edit);
    }
    let mut tab = Tab::over(memory);
    tab.send(Event::MyGames(Trim));
    assert_eq!(tab.app.my_games().ids.last(), Some(&4));
    assert!(tab.memory.contents()["tictactoe.past.1"].starts_with("version 99"));
    assert!(tab.memory.contents()["tictactoe.past.2"].starts_with('?'));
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
        assert_eq!(sleeper.send(Event::Refresh).listed(), [A_WON; MANY + 1]);
        assert_eq!((sleeper.marks(), sleeper.score()), (5, vec![31, 0, 0]));
    }
}

#[test]
fn a_friends_link_finds_its_game_in_the_archive() {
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
        wins,
        draws: 0,
        losses,
    };
    assert_eq!(
        tab.app.my_games().records,
        [record(Level::Easy, 2, 0), record(Level::Hard, 1, 2)]
    );
}

#[test]
fn three_wins_in_a_row_at_one_level_suggest_the_next() {
    let mut tab = Tab::first_visit();
    for (level, is_win, suggested) in [
        ("easy", true, ""),
        ("easy", true, ""),
        ("easy", false, ""),
        ("easy", true, ""),
        ("easy", true, ""),
        ("easy", true, "Play Medium"),
        ("best", true, ""),
        ("best", true, ""),
        ("best", true, ""),
        ("medium", true, ""),
        ("medium", true, ""),
        ("medium", true, "Play Hard"),
    ] {
        finish(&mut tab, level, is_win);
        let suggestion = tab
            .app
            .my_games()
            .suggestion
            .map(|(_, button)| button.to_string());
        assert_eq!(suggestion.unwrap_or_default(), suggested);
    }
    let view = tab.send(Event::MyGames(TryNextLevel)).view();
    assert_eq!(
        (tab.marks(), view.players[1].seat),
        (0, Seat::Computer(Level::Hard))
    );
}
