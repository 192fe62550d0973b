//! Swap and Swap2 on the page: at one device, against the computer, by link and live.

use std::collections::HashSet;

use tictactoe::internal::ActionButton::PickSide;
use tictactoe::internal::SwapChoice::{Black, TwoMore, White};
use tictactoe::internal::{Choice, Event, Grade, Look, Opening, Step};
use tictactoe::{Player, RecordFormat};

use crate::events::{named, press, stepped};
use crate::live::offers;
use crate::network::Network;
use crate::tab::Tab;

const SWAP2: &str = "rules=exact&opening=swap2";

fn black(tab: &Tab) -> Option<Player> {
    match tab.board().look {
        Look::Stones { black, is_open } => (!is_open).then_some(black),
        other => panic!("{other:?}"),
    }
}

/// The colour of the stone on each of these cells.
fn colours(tab: &Tab, cells: &str) -> Vec<&'static str> {
    let board = tab.board();
    let colour = |name: &str| {
        let cell = board.cells.iter().find(|it| it.cell.to_string() == name);
        board.look.piece(cell.unwrap().mark.unwrap())
    };
    cells.split(' ').map(colour).collect()
}

#[test]
fn each_step_of_swap2_is_led_by_one_sentence() {
    let mut tab = Tab::at(SWAP2);
    assert!(
        tab.message()
            .starts_with("Player A, place a black stone: 1\u{a0}of\u{a0}3.")
    );
    assert_eq!(
        tab.play("h8").message(),
        "Player A, place a white stone: 2\u{a0}of\u{a0}3."
    );
    assert_eq!(
        tab.play("h7 j9").message(),
        "Player B, pick a colour, or add two stones and let the other pick."
    );
    assert_eq!(tab.view().buttons, [Black, White, TwoMore].map(PickSide));
    assert_eq!(
        tab.play("a1").message(),
        "Pick a colour first, with a button."
    );
    tab.send(Event::PickSide(TwoMore));
    assert_eq!(
        tab.message(),
        "Player B, place a white stone: 4\u{a0}of\u{a0}5."
    );
    assert_eq!(
        tab.play("g7 g9").reload().message(),
        "Player A, pick your colour: White moves next."
    );
    assert_eq!(
        (tab.view().buttons, black(&tab)),
        ([Black, White].map(PickSide).into(), None)
    );
    assert_eq!(tab.send(Event::PickSide(TwoMore)).marks(), 5);

    tab.send(Event::PickSide(White));
    assert_eq!(
        (black(&tab), &*tab.status()),
        (Some(Player::B), "Turn: Player A")
    );
    assert_eq!(
        colours(tab.play("a1"), "h8 h7 j9 g7 g9 a1"),
        ["black", "white", "black", "white", "black", "white"]
    );
    assert_eq!(Tab::at(&tab.link()).board().position, tab.board().position);
}

#[test]
fn names_and_the_score_follow_the_people_whichever_colour_they_take() {
    for (choice, score, result) in [(Black, [0, 1, 0], "Bo won"), (White, [1, 0, 0], "Al won")] {
        let mut tab = Tab::at("board=15x15&opening=swap");
        tab.send(named(Player::A, "Al"))
            .send(named(Player::B, "Bo"));
        assert!(!offers(tab.play("a1 h8 b1"), PickSide(TwoMore)));
        tab.send(Event::PickSide(choice))
            .play("h9 c1 h10 d1 h11 e1");
        assert_eq!(tab.reload().score(), score);
        assert!(tab.listed()[0].ends_with(result), "{:?}", tab.listed());
        let sgf = tab.close_all().app.record(RecordFormat::Sgf).unwrap();
        let winner = &result[..2];
        assert!(
            sgf.contains(&format!("PB[{winner}]")) && sgf.contains("RE[B+"),
            "{sgf}"
        );

        tab.send(Event::Review).settle().send(stepped(Step::To(2)));
        assert_eq!(colours(&tab, "a1 h8"), ["black", "white"]);
        let moves = tab.review().unwrap().moves;
        assert!(moves[..3].iter().all(|it| it.grade == Some(Grade::Sound)));
    }
}

#[test]
fn undo_takes_back_a_choice_and_redo_makes_it_again() {
    let mut tab = Tab::at(SWAP2);
    tab.play("h8 h7 j9").send(Event::PickSide(Black));
    assert_eq!((black(tab.send(Event::Undo)), tab.marks()), (None, 3));
    assert_eq!(black(tab.reload().send(Event::Redo)), Some(Player::B));
    assert_eq!(tab.send(Event::Undo).send(Event::Undo).marks(), 2);
}

#[test]
fn in_renju_the_fouls_go_to_whoever_takes_black() {
    let mut tab = Tab::at("rules=renju&opening=swap");
    tab.play("f8 a1 g8")
        .send(Event::PickSide(Black))
        .play("c1 h6 e1 h7 g1");
    assert_eq!(tab.status(), "Turn: Player B");
    assert_eq!(
        tab.play("h8").message(),
        "Forbidden: two open threes at once."
    );
}

#[test]
fn the_computer_picks_a_colour_and_proposes_other_stones_each_time() {
    let mut tab = Tab::at(&format!("{SWAP2}&b=best"));
    tab.play("h8 a1 h9").settle();
    assert_eq!((black(&tab), tab.marks()), (Some(Player::B), 3));
    assert!(
        tab.message() == "The computer took Black.",
        "{}",
        tab.message()
    );

    let proposals = (0..8).map(|_| {
        let mut tab = Tab::at(&format!("{SWAP2}&a=easy"));
        assert!(offers(tab.settle(), PickSide(TwoMore)));
        tab.link()
    });
    assert!(HashSet::<String>::from_iter(proposals).len() > 4);
}

#[test]
fn an_opening_is_only_for_two_under_three_rule_sets() {
    for link in [
        "rules=gravity&opening=swap",
        "board=9x9x4&players=3&opening=swap2",
    ] {
        let message = Tab::first_visit().open(link).message();
        assert!(
            message.contains("a swap opening needs 2 players"),
            "{message}"
        );
    }
    let mut tab = Tab::at("board=15x15");
    assert!(
        tab.choose(Choice::Opening(Opening::Swap))
            .link()
            .contains("opening=swap")
    );
    assert!(!tab.choose(Choice::Players(3)).link().contains("opening"));
}

#[test]
fn by_link_each_step_goes_to_the_friend_who_must_make_it() {
    let (mut a, mut b) = (Tab::at(SWAP2), Tab::first_visit());
    b.open(&a.play("h8 h7 j9").link_for_friend());
    assert!(offers(&b, PickSide(Black)));
    a.open(
        &b.send(Event::PickSide(TwoMore))
            .play("g7 g9")
            .link_for_friend(),
    );
    b.open(&a.send(Event::PickSide(Black)).link_for_friend());
    assert_eq!(b.message(), "Player A took Black. Your turn.");
    assert_eq!(a.play("a1").marks(), 5);
    a.open(&b.play("i8").link_for_friend());
    assert_eq!((a.link(), black(&a)), (b.link(), Some(Player::A)));
    assert_eq!(colours(a.play("a1"), "i8 a1"), ["white", "black"]);
}

#[test]
fn live_only_the_player_whose_step_it_is_can_make_it() {
    let mut net = Network::playing(SWAP2, 3);
    for cell in ["h8", "h7", "j9"] {
        net.act(1, Event::Press(press("a1")));
        net.act(0, Event::Press(press(cell)));
    }
    let may_pick = [0, 1, 2].map(|tab| offers(&net.tabs[tab], PickSide(Black)));
    assert_eq!(may_pick, [false, true, false]);
    net.act(0, Event::PickSide(White));
    net.act(1, Event::PickSide(Black));
    net.reload(0);
    net.wait(5);
    net.play(0, "g7 g9");
    assert_eq!(net.moves(), "h8h7j9g7g9&chose=black");
    assert!(net.tabs.iter().all(|tab| black(tab) == Some(Player::B)));
}
