//! Resign, and Offer a draw.

use tictactoe::RecordFormat;
use tictactoe::internal::ActionButton::{OfferDraw, Resign, Yes};
use tictactoe::internal::Event;

use crate::live::{NO, YES, offers};
use crate::network::Network;
use crate::tab::Tab;

#[test]
fn they_are_there_between_people_beyond_3x3_until_the_game_ends() {
    for (link, are_there) in [
        ("board=4x4", true),
        ("rules=ultimate&moves=e5", true),
        ("board=9x7x4&players=4", true),
        ("moves=b2", false),
        ("board=4x4&b=easy", false),
        ("board=4x4&moves=a1&resigned=B", false),
    ] {
        let tab = Tab::at(link);
        assert_eq!(
            [Resign, OfferDraw].map(|it| offers(&tab, it)),
            [are_there; 2],
            "{link}"
        );
    }
}

#[test]
fn the_mover_resigns_after_one_question() {
    let mut tab = Tab::at("board=15x15");
    assert_eq!(
        tab.play("h8").send(Event::Resign).message(),
        "White, give up this game?"
    );
    assert_eq!(tab.send(NO).send(YES).status(), "Turn: Player B");
    tab.send(Event::Resign).send(YES).reload();
    assert_eq!(
        (&*tab.status(), tab.score()),
        ("Winner: Player A", vec![1, 0, 0])
    );
    assert!(
        tab.app
            .record(RecordFormat::Sgf)
            .unwrap()
            .contains("RE[B+R")
    );
}

#[test]
fn among_three_the_others_play_on() {
    let mut tab = Tab::at("board=9x7x4&players=3");
    tab.play("a1").send(Event::Resign).send(YES);
    assert_eq!(tab.play("b1 a2").status(), "Turn: Player C");
}

#[test]
fn an_offer_of_a_draw_ends_with_an_answer_or_a_move() {
    let mut tab = Tab::at("board=4x4");
    assert_eq!(
        tab.play("a1").send(Event::OfferDraw).message(),
        "Player B offers a draw."
    );
    assert_eq!(tab.send(NO).message(), "No draw. The game goes on.");
    assert!(!offers(tab.send(Event::OfferDraw).play("b1 c1"), Yes));
    tab.send(Event::OfferDraw).send(YES).reload();
    assert_eq!((&*tab.status(), tab.score()), ("Draw", vec![0, 0, 1]));
}

#[test]
fn by_link_an_offer_and_a_resignation_travel_with_the_link() {
    for is_draw in [true, false] {
        let (mut a, mut b) = (Tab::at("board=4x4"), Tab::first_visit());
        b.open(&a.play("a1").link_for_friend()).play("b1");
        a.open(&b.send(Event::OfferDraw).link_for_friend());
        assert!(
            b.close_all()
                .message()
                .starts_with("Player B offers a draw. Send")
        );
        assert!(offers(&a, Yes) && !offers(&b, Yes));
        if !is_draw {
            a.send(NO).send(Event::Resign);
        }
        b.open(&a.send(YES).link_for_friend());
        let result = if is_draw { "Draw" } else { "Winner: Player B" };
        assert_eq!([a.status(), b.status()], [result; 2]);
        assert!(
            is_draw || b.message() == "Player A resigned.",
            "{}",
            b.message()
        );
    }
}

#[test]
fn live_a_draw_needs_the_yes_of_every_player() {
    let mut net = Network::playing("board=9x7x4&players=3", 3);
    net.play(0, "a1");
    net.act(2, Event::OfferDraw);
    net.act(0, YES);
    net.act(1, NO);
    assert_eq!(net.moves(), "a1");
    net.act(0, Event::OfferDraw);
    net.act(1, YES);
    net.act(2, YES);
    assert_eq!(
        (&*net.moves(), net.game().1),
        ("a1&draw=agreed", vec![0, 0, 0, 1])
    );
}
