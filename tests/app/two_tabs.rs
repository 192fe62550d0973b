//! Tabs that share one storage.

use tictactoe::internal::Event;

use crate::events::{A_WINS, B_WINS, BACK_TO_REVIEW, BRING_BACK, PRACTISE};
use crate::tab::Tab;

#[test]
fn tabs_that_open_on_an_empty_board_play_and_reload_their_own_games() {
    let mut left = Tab::at("board=3x3");
    let mut right = left.beside();
    left.play("a1 a2 b1");
    right.play("a1 a2 b1 b2 c3");
    assert_eq!(left.reload().play("b2 c1").score(), [1, 0, 0]);
    assert_eq!(right.reload().play("c2").score(), [1, 1, 0]);
    assert_eq!(left.send(Event::Undo).score(), [0, 1, 0]);
}

#[test]
fn one_link_in_two_tabs_is_two_games() {
    let mut left = Tab::at("moves=a1a2b1b2");
    let mut right = left.beside();
    right.open("moves=a1a2b1b2");
    left.play("c1");
    assert_eq!(right.play("c3 c2").score(), [1, 1, 0]);
}

#[test]
fn a_game_open_in_two_tabs_is_one_game() {
    let mut left = Tab::at("undos=1");
    let mut right = left.play("a1 a2 b1 b2").beside();
    left.play("c1");
    assert_eq!(right.refresh().play("c1").score(), [1, 0, 0]);
    right.send(Event::Undo);
    assert_eq!(
        (left.refresh().send(Event::Undo).marks(), left.score()),
        (4, vec![0, 0, 0])
    );
}

#[test]
fn only_one_of_two_tabs_plays_the_computers_move() {
    let mut left = Tab::at("b=best");
    let mut right = left.play("b2").beside();
    let late = right.answer();
    left.let_computer_move();
    assert_eq!(right.refresh().send(late).link(), left.link());
    assert_eq!(right.marks(), 2);
}

#[test]
fn a_tab_that_follows_a_game_lets_the_other_reply_first() {
    let mut left = Tab::at("b=best&moves=a1b2");
    let mut right = left.beside();
    let own = left.play("c3").request().unwrap();
    assert_eq!(own.delay_ms, 0);
    assert!(right.refresh().request().unwrap().delay_ms > own.patience_ms);
}

/// Each tab acts before it hears of the other, and then both do.
fn write_at_once(tabs: [&mut Tab; 2], actions: [fn(&mut Tab); 2]) {
    let [left, right] = tabs;
    actions[0](left);
    actions[1](right);
    left.refresh();
    let settled = right.refresh().memory.contents();
    assert_eq!(left.refresh().memory.contents(), settled);
}

#[test]
fn points_written_at_the_same_moment_all_count() {
    let mut left = Tab::at("board=3x3");
    let mut right = left.beside();
    for round in 1..=30 {
        write_at_once(
            [&mut left, &mut right],
            [
                |tab| {
                    _ = tab
                        .play(A_WINS)
                        .send(Event::Restart)
                        .play(A_WINS)
                        .send(Event::Restart)
                },
                |tab| _ = tab.play(B_WINS).send(Event::Restart),
            ],
        );
        assert_eq!([left.score(), right.score()], [[2 * round, round, 0]; 2]);
    }
}

#[test]
fn one_game_finished_in_two_tabs_at_the_same_moment_counts_once() {
    let mut left = Tab::first_visit();
    let mut right = left.play("a1 a2 b1 b2").beside();
    write_at_once([&mut left, &mut right], [|tab| _ = tab.play("c1"); 2]);
    assert_eq!([left.score(), right.score()], [[1, 0, 0]; 2]);
}

#[test]
fn a_reset_holds_though_another_tab_writes_at_the_same_moment() {
    let mut left = Tab::first_visit();
    let mut right = left.play(A_WINS).send(Event::Restart).beside();
    write_at_once(
        [&mut left, &mut right],
        [|tab| _ = tab.reset_score(), |tab| _ = tab.play("b2")],
    );
    assert_eq!(right.score(), [0, 0, 0]);
}

#[test]
fn a_tab_that_slept_through_many_games_counts_none_twice() {
    let mut asleep = Tab::first_visit();
    let mut busy = asleep.play(A_WINS).beside();
    for _ in 0..60 {
        busy.send(Event::Restart).play(B_WINS);
    }
    assert_eq!(asleep.refresh().score(), [1, 60, 0]);
    busy.send(Event::Restart).play(B_WINS);
    assert_eq!(asleep.send(Event::Undo).score(), [0, 61, 0]);
    assert_eq!(busy.refresh().score(), [0, 61, 0]);
}

fn play_elsewhere(busy: &mut Tab, mut meanwhile: impl FnMut()) {
    for _ in 0..60 {
        for moves in ["a1 b2", B_WINS] {
            busy.send(Event::Restart).play(moves);
            meanwhile();
        }
    }
}

#[test]
fn a_tab_reloads_its_game_however_much_is_played_while_it_sleeps() {
    for (moves, wins) in [("c2 a3 b1", 0), (A_WINS, 1)] {
        let mut asleep = Tab::first_visit();
        let cells = asleep.play(moves).board().cells;
        play_elsewhere(&mut asleep.beside(), || {});
        assert_eq!(asleep.reload().board().cells, cells);
        assert_eq!(asleep.score(), [wins, 60, 0]);
        assert_eq!(asleep.send(Event::Undo).reload().score(), [0, 60, 0]);
    }
}

#[test]
fn a_tab_that_only_hears_of_others_keeps_its_game_but_not_as_the_newest() {
    let mut idle = Tab::first_visit();
    let game = idle.play("c2 a3 b1").link();
    play_elsewhere(&mut idle.beside(), || {
        assert_eq!(idle.refresh().link(), game);
        assert_ne!(idle.beside().link(), game);
    });
}

#[test]
fn a_game_that_two_tabs_take_two_ways_at_the_same_moment_becomes_two() {
    let mut left = Tab::first_visit();
    let mut right = left.play("a1 a2 b1 b2").beside();
    write_at_once(
        [&mut left, &mut right],
        [|tab| _ = tab.play("c1"), |tab| _ = tab.play("c3 c2")],
    );
    assert_eq!([left.score(), right.score()], [[1, 1, 0]; 2]);
    assert_eq!(
        [left.marks(), right.marks(), left.listed().len()],
        [5, 6, 2]
    );
}

#[test]
fn a_tab_also_keeps_the_games_that_it_can_go_back_to() {
    let mut restarted = Tab::first_visit();
    let replaced = restarted.play("c2 a3 b1").link();
    let mut practising = restarted.send(Event::Restart).beside();
    let finished = practising.play(A_WINS).link();
    practising.send(Event::Review).settle().send(PRACTISE);
    play_elsewhere(&mut practising.beside(), || {});
    assert_eq!(restarted.reload().send(BRING_BACK).link(), replaced);
    assert_eq!(
        practising.reload().send(BACK_TO_REVIEW).close_all().link(),
        finished
    );
}

#[test]
fn the_game_of_a_closed_tab_can_be_brought_back() {
    let mut closed = Tab::first_visit();
    let mut other = closed.beside();
    closed.play("b2");
    other.play(A_WINS);
    assert_eq!(other.beside().send(BRING_BACK).link(), closed.link());
}

#[test]
fn a_tab_that_has_not_moved_reloads_its_own_empty_board() {
    let mut left = Tab::first_visit();
    let mut right = left.beside();
    left.play("b2");
    assert_eq!(right.reload().marks(), 0);
}
