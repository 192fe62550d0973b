//! Links and pasted text.

use tictactoe::internal::{ActionButton, Choice, Effect, Event, Role};

use crate::events::{BRING_BACK, COMPUTER, RETURN_TO_LINK};
use crate::live::roles;
use crate::tab::Tab;

const WHOLE: &str = "board=4x4x3&players=3&first=B&c=best&undos=2&moves=a1b2";

#[test]
fn a_link_reads_alike_however_it_travelled() {
    for link in [
        WHOLE,
        &format!("{WHOLE}).%22"),
        "moves=A1,%20B2&UNDOS=2&C=Best&First=b&players=3&board=4X4X3&",
        "board=4%C3%974x3&players=3&first=B&c=best&undos=2&moves=a1+b2%0D%0A",
        "board%3D4x4x3%26players%3D3%26first%3DB%26c%3Dbest%26undos%3D2%26moves%3Da1b2",
        &WHOLE.replace('&', "&amp;"),
        &WHOLE.replace('&', "&amp;amp;"),
        &WHOLE.replace('&', "%26amp%3B"),
        &WHOLE.replace('&', "&#38;"),
        &format!("{WHOLE}&fbclid=Ab1"),
        &format!("{WHOLE}?utm_source=chat&amp;UTM_campaign=cats+%26+dogs"),
        &format!("gclid=1&{WHOLE}&igshid=a%3D%3D&_gl=1*x&si=2"),
        &format!("{WHOLE}%20your%20turn!"),
        "moves=1.%20a1%202.%20b2&board=4 x 4 x 3&players=3&first=B&undos=2&c=best",
        " board = 4x4x3 &players=3 &first=B&a=human&c=best&&undos=02&moves=a1b2\n",
    ] {
        assert_eq!(Tab::at(link).link(), WHOLE, "{link}");
    }
}

#[test]
fn a_bad_link_names_its_fault_and_loads_nothing() {
    let too_long = format!("moves={}", " ".repeat(16 * 1024));
    for (link, fault) in [
        (
            "board=5x5&moves=a1a2a3b1b2b3c9",
            "move 7, c9, is off this 5x5 board",
        ),
        ("moves=a1a1", "move 2, a1, is already taken"),
        ("moves=a1%zz", "move 1, \"a1%zz\", is not a cell"),
        ("board=21x3", "the board's width must be 3 to 20, not 21"),
        ("board=", "\"\" is not a board"),
        ("players=5", "players must be 2 to 4, not 5"),
        ("undos=-1", "undos must be a small whole number, not \"-1\""),
        ("undos=10", "undos must be 0 to 9, not 10"),
        ("first=c", "Player C cannot start a game of 2 players"),
        ("c=best", "Player C has no seat in a game of 2 players"),
        (
            "b=robot",
            "\"robot\" is not a seat: use human, beginner, easy",
        ),
        ("board=3x3&draw=agreed", "an agreed draw needs"),
        (
            "hints=maybe",
            "\"maybe\" is not a choice for hints: use on or off",
        ),
        ("bord=4x4", "\"bord\" is not a known setting"),
        ("move=b2&fbclid=Ab1", "\"move\" is not a known setting"),
        ("b=best&amp;hint=off.", "\"hint\" is not a known setting"),
        ("moves=a1 b2 c", "move 3, \"c\", is not a cell"),
        ("b=hard please&moves=a1", "\"hard please\" is not a seat"),
        ("board=4x4x3& frist=B", "\"frist\" is not a known setting"),
        ("board=4x4x3 b=hard", "\"4x4x3 b=hard\" is not a board"),
        ("moves=b2+al+c3", "move 2, \"al\", is not a cell"),
        ("len=x&moves=a1", "len must be a small whole number"),
        ("board=4x4&Board=5x5", "\"Board\" is given twice"),
        ("top", "\"top\" is not a setting"),
        (&too_long, "the link is too long: the limit is 16 KB"),
    ] {
        let mut tab = Tab::at("board=4x4&moves=d4");
        let saved = tab.memory.contents();
        let message = tab.open(link).message();
        assert!(message.contains(fault), "{link:.40}: {message}");
        assert_eq!(tab.memory.contents(), saved);
        assert_eq!(tab.play("a1").link(), "board=4x4x4&moves=d4a1");
    }
}

const SENTENCE_ENDS: [&str; 10] = [
    "",
    ".",
    ",",
    ")",
    "!?",
    "**",
    "…",
    "。该你了",
    " your turn!",
    "> Beat that =)",
];

#[test]
fn a_link_opens_wherever_its_sentence_goes_on() {
    for link in ["board=15x15x5&b=hard", "board=3x3x3&hints=off", WHOLE] {
        let sent = Tab::at(link).app.link_to_send();
        for end in SENTENCE_ENDS {
            for keys in [link, &sent] {
                let text = format!("Game #2 (https://example.org/?fbclid=1#{keys}{end}");
                assert_eq!(Tab::first_visit().paste(&text).link(), link);
                assert_eq!(Tab::at(&format!("{keys}{end}")).link(), link);
            }
        }
    }
}

#[test]
fn a_copied_link_that_is_cut_short_anywhere_loads_nothing() {
    let sent = Tab::at("board=15x15x5&b=hard&moves=h8i9g12")
        .app
        .link_to_send();
    assert_eq!(sent, "len=29&board=15x15x5&b=hard&moves=h8i9g12");
    let mut tab = Tab::at("moves=b2");
    for length in "len=".len()..sent.len() {
        for end in SENTENCE_ENDS {
            let link = format!("{}{end}", sent[..length].replace('&', "&amp;"));
            let message = tab.open(&link).message();
            assert!(
                message.contains("This link was cut short"),
                "{link}: {message}"
            );
            assert_eq!(tab.link(), "board=3x3x3&moves=b2");
        }
    }
    for words in [" h9", " 1.", ",your turn", "\nI played g12"] {
        assert_eq!(tab.open(&format!("{sent}{words}")).marks(), 3);
        let cut = format!("{}{words}", sent.replace("g12", "g1"));
        assert!(tab.open(&cut).message().contains("cut short"), "{cut}");
    }
    assert_eq!(tab.open(&format!("{sent}a1")).marks(), 4);
}

#[test]
fn tracking_keys_alone_are_no_link() {
    let mut tab = Tab::first_visit();
    let before = tab.play("b2").view();
    for keys in ["_=_", "utm_source=mail&utm_medium=news"] {
        assert_eq!(tab.open(keys).view(), before);
    }
}

#[test]
fn a_link_of_exactly_16_kb_opens() {
    assert_eq!(Tab::at(&format!("{:16384}", "moves=b2")).marks(), 1);
}

#[test]
fn a_pasted_move_list_is_played_on_the_chosen_board_and_a_pasted_link_on_its_own() {
    let address = format!("https://example.org/?page=1#{WHOLE}\n");
    for (text, link) in [
        ("\u{feff}E5, a1\r\nb2 ", "board=5x5x4&first=B&moves=e5a1b2"),
        (&address, WHOLE),
        (WHOLE, WHOLE),
    ] {
        let mut tab = Tab::at("board=5x5x4&first=B&moves=c3");
        assert_eq!(tab.paste(text).link(), link);
    }
}

#[test]
fn a_bad_paste_names_its_fault_and_loads_nothing() {
    let too_long = format!("moves={}", "a1".repeat(9000));
    for (text, fault) in [
        ("a1 d4", "move 2, d4, is off this 3x3 board"),
        (" \n", "is empty"),
        ("https://example.org/", "holds no game"),
        ("https://example.org/#", "holds no game"),
        (&too_long, "too long"),
    ] {
        let mut tab = Tab::at("moves=b2");
        let effects = &tab.paste(text).effects;
        let is_named =
            matches!(&effects[..], [Effect::RefusePaste(why)] if why.to_string().contains(fault));
        assert!(is_named, "{effects:?}");
        assert_eq!(tab.marks(), 1);
    }
}

#[test]
fn the_linked_position_is_there_to_return_to_after_moves_a_reload_and_a_restart() {
    let link = "board=3x3x3&undos=0&moves=a1a2b1b2";
    let mut tab = Tab::at(link);
    assert!(!tab.games_offers(ActionButton::ReturnToLink));
    assert!(
        tab.play("c3")
            .reload()
            .view()
            .buttons
            .contains(&ActionButton::ReturnToLink)
    );
    assert_eq!(tab.send(RETURN_TO_LINK).link(), link);
    assert_eq!(
        tab.send(Event::Restart)
            .reload()
            .send(RETURN_TO_LINK)
            .link(),
        link
    );
}

#[test]
fn returning_to_the_linked_position_keeps_the_seats_and_the_limit_chosen_since() {
    let mut tab = Tab::at("moves=a1b2");
    tab.send(COMPUTER).choose(Choice::Undos(Some(2))).play("c3");
    assert_eq!(
        tab.send(RETURN_TO_LINK).link(),
        "board=3x3x3&b=best&undos=2&moves=a1b2"
    );
}

#[test]
fn a_position_that_only_opens_like_the_players_game_does_not_take_its_place() {
    for (moves, undos, link) in [
        ("b2 a1 c3 a3", 3, "moves=b2b1"),
        ("b2", 0, "undos=0&moves=b2b1"),
    ] {
        let mut tab = Tab::first_visit();
        let own = tab.play(moves).link();
        (0..undos).for_each(|_| _ = tab.send(Event::Undo));
        tab.open(link).send(BRING_BACK);
        (0..undos).for_each(|_| _ = tab.send(Event::Redo));
        assert_eq!(tab.link(), own);
    }
}

#[test]
fn whoever_opens_a_link_is_the_one_to_move_in_it() {
    let roles = |link| roles(&Tab::at(link));
    assert_eq!(roles("moves=a1"), [Role::Friend, Role::You]);
    assert_eq!(roles("moves=a1b2"), [Role::You, Role::Friend]);
}

#[test]
fn a_link_holds_who_has_left_and_refuses_a_departure_that_cannot_be() {
    let link = "board=5x5x3&players=4&moves=a1b2c3d4&left=B1xD3";
    let mut tab = Tab::at(link);
    assert_eq!(
        (tab.reload().link(), tab.status()),
        (link.into(), "Turn: Player C".into())
    );
    tab.play("e5")
        .send(Event::Undo)
        .send(Event::Undo)
        .send(Event::Undo);
    assert!(tab.link().ends_with("moves=a1b2&left=B1"));
    assert_eq!(tab.send(Event::Redo).send(Event::Redo).link(), link);
    for (keys, fault) in [
        ("players=3&left=4C", "is not a player and a number of moves"),
        ("players=3&left=C1", "Player C cannot leave"),
        ("players=3&left=C0xB0", "Player B cannot leave"),
        ("players=4&left=C0xC0", "Player C cannot leave"),
        ("players=3&left=D0", "Player D has no seat"),
    ] {
        assert!(tab.open(keys).message().contains(fault), "{keys}");
    }
}

#[test]
fn a_link_can_turn_hints_on_as_well_as_off() {
    assert_eq!(
        Tab::at("hints=on&moves=b2").link(),
        Tab::at("moves=b2").link()
    );
    assert!(Tab::at("hints=off&moves=b2").link().contains("hints=off"));
}

#[test]
fn a_player_can_have_left_after_the_last_move_but_no_later() {
    let link = "board=5x5x3&players=3&moves=a1b2&left=C";
    assert_eq!(Tab::at(&format!("{link}2")).status(), "Turn: Player A");
    assert_eq!(Tab::first_visit().open(&format!("{link}3")).marks(), 0);
}
