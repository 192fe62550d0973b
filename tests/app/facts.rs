//! A finished game is a fact, and a match with a friend has a score of its own.

use tictactoe::Player;
use tictactoe::internal::{Event, GameEvent, Outcome};

use crate::events::{A_WINS, B_WINS, BACK_TO_REVIEW, COMPUTER, PRACTISE, USE_OWN_SETTINGS, named};
use crate::network::Network;
use crate::tab::Tab;

#[test]
fn a_name_that_is_given_after_the_end_shows_on_the_card_but_not_in_the_result() {
    let mut tab = Tab::first_visit();
    tab.send(named(Player::A, "Red"))
        .play(A_WINS)
        .send(named(Player::A, "Green"));
    assert_eq!(
        (tab.reload().name(0), tab.words(&tab.board().status.into())),
        ("Green".into(), "Winner: Red".into())
    );
    assert!(tab.send(Event::Restart).listed()[0].ends_with("| Red won"));
    tab.play(A_WINS);
    assert!(tab.listed()[0].ends_with("| Green won"));
}

#[test]
fn a_friends_win_stays_theirs_when_the_computer_takes_their_seat() {
    let mut tab = Tab::first_visit();
    tab.play(B_WINS).send(COMPUTER);
    assert_eq!(tab.reload().panel().outcome, Some(Outcome::Win));
    assert!(tab.listed()[0].ends_with("Player A vs Player B | Player B won"));
    assert_eq!(tab.my_games().records, []);
    assert_eq!(tab.send(Event::Restart).link(), "board=3x3x3&b=best");
}

#[test]
fn a_finished_game_that_is_put_back_on_the_board_cannot_be_undone() {
    let mut tab = Tab::first_visit();
    tab.play(A_WINS).send(Event::Review).settle().send(PRACTISE);
    tab.send(BACK_TO_REVIEW)
        .close_all()
        .reload()
        .send(Event::Undo);
    assert_eq!((tab.marks(), tab.score()), (5, vec![1, 0, 0]));
}

#[test]
fn a_finished_match_does_not_enter_the_score_at_home_when_it_is_changed() {
    let mut tab = Tab::at("game=7&from=B&moves=a1a2b1b2");
    tab.play("c1").send(Event::Game(GameEvent::PlayBothSides));
    tab.send(named(Player::A, "Red"));
    assert_eq!(tab.send(USE_OWN_SETTINGS).score(), [0, 0, 0]);
}

#[test]
fn a_win_at_home_does_not_enter_the_score_of_a_match_by_link() {
    let mut pair = [Tab::first_visit(), Tab::first_visit()];
    let link = pair[0].play(A_WINS).link_for_friend();
    pair[1].open(&link);
    for (turn, cell) in (1..).zip(A_WINS.split(' ')) {
        let link = pair[turn % 2].play(cell).link_for_friend();
        pair[(turn + 1) % 2].open(&link);
    }
    assert_eq!(pair.each_ref().map(Tab::score), [[1, 0, 0]; 2]);
    let at_home = pair.map(|mut tab| tab.send(USE_OWN_SETTINGS).score());
    assert_eq!(at_home, [[1, 0, 0], [0, 0, 0]]);
}

#[test]
fn a_win_at_home_does_not_enter_the_score_of_a_live_match() {
    let mut net = Network::default();
    net.add(Tab::first_visit());
    net.tabs[0].play(A_WINS);
    net.invite(false);
    net.join();
    net.deliver();
    assert_eq!(net.game().1, [0, 0, 0]);
    net.play(0, B_WINS);
    assert_eq!(net.game().1, [0, 1, 0]);
}
