//! A broker that refuses something, or has limits of its own.

use mqtt_proto::v5::{
    ConnectReasonCode, Disconnect, DisconnectReasonCode, Packet, SubscribeReasonCode,
};
use tictactoe::internal::{ActionButton, Event, LiveEvent, SocketNews};

use crate::live::{CLASSIC, offers};
use crate::network::Network;
use crate::tab::Tab;

fn invited(set_up: impl FnOnce(&mut Network)) -> Network {
    let mut net = Network::default();
    set_up(&mut net);
    net.add(Tab::at(CLASSIC));
    net.invite(false);
    net
}

fn hearing(bytes: &[u8]) -> Network {
    let mut net = invited(|_| {});
    net.send(
        0,
        Event::Live(LiveEvent::Socket(SocketNews::Received(bytes.into()), 0)),
    );
    net
}

fn disconnected(code: DisconnectReasonCode) -> Network {
    hearing(
        Packet::from(Disconnect::new(code))
            .encode()
            .unwrap()
            .as_ref(),
    )
}

#[test]
fn a_refusal_is_named_and_tried_again_only_when_asked() {
    for (mut net, words) in [
        (
            invited(|it| it.terms.connect = Some(ConnectReasonCode::BadUserNameOrPassword)),
            "refused the connection: BadUserNameOrPassword.",
        ),
        (
            invited(|it| it.terms.subscribe = Some(SubscribeReasonCode::NotAuthorized)),
            "refused this game's topic: NotAuthorized.",
        ),
        (
            invited(|it| it.terms.properties.max_packet_size = Some(300)),
            "refuses messages of this size: MaximumPacketSize 300.",
        ),
        (
            disconnected(DisconnectReasonCode::QuotaExceeded),
            "ended the connection: QuotaExceeded.",
        ),
        (hearing(&[0x20, 2, 0, 1]), "UnsupportedProtocolVersion."),
    ] {
        net.wait(60);
        assert!(
            net.tabs[0].message().contains(words),
            "{}",
            net.tabs[0].message()
        );
        assert!(offers(&net.tabs[0], ActionButton::Retry) && net.connections == 1);
        net.terms = Default::default();
        net.act(0, Event::Retry);
        net.wait(1);
        assert_eq!(
            net.messages(),
            ["Waiting for a friend to join. You play X."]
        );
    }
}

#[test]
fn a_broker_that_is_busy_or_stopping_is_an_outage() {
    for mut net in [
        invited(|it| it.terms.connect = Some(ConnectReasonCode::ServerBusy)),
        disconnected(DisconnectReasonCode::ServerShuttingDown),
    ] {
        net.terms = Default::default();
        net.wait(5);
        assert_eq!(
            net.messages(),
            ["Waiting for a friend to join. You play X."]
        );
    }
}

#[test]
fn a_broker_that_retains_nothing_is_not_asked_to() {
    let mut net = invited(|it| it.terms.properties.retain_available = Some(false));
    net.join();
    net.deliver();
    net.play(0, "b2 a1");
    assert_eq!((net.moves(), net.retained), ("b2a1".into(), None));
}
