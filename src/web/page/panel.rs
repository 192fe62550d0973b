//! Draws what surrounds the board: status, messages and buttons.

use super::calendar::today;
use super::dom::{Node, all, one, set_any_words, set_words};
use super::frame::Frame;
use super::marks;
use super::words::words;
use crate::app::{ActionButton, PlayView, Tone};
use crate::game::Outcome;
use crate::i18n::{Caption, Message};
use crate::record::sets_direction;
use crate::rules::{Player, Status, SwapChoice};

/// So many letters fill two lines on the smallest phone.
const SHORT_MESSAGE: usize = 72;

pub const SEAT_ACTIONS: [&str; Player::COUNT] = ["seat-a", "seat-b", "seat-c", "seat-d"];

/// The `data-action` of a button, or the sheet that it opens.
fn action_of(button: ActionButton) -> &'static str {
    match button {
        ActionButton::TakeChallenge => "take-challenge",
        ActionButton::BackToGame => "to-newest-move",
        ActionButton::Review => "review",
        ActionButton::RowsFromBottom => "flip",
        ActionButton::BackToReview => "back-to-review",
        ActionButton::TogglePause => "pause",
        ActionButton::Retry => "retry",
        ActionButton::Reload => "reload",
        ActionButton::TakeDraw => "take-draw",
        ActionButton::BringBack => "bring-back",
        ActionButton::UseOwnSettings => "own-settings",
        ActionButton::CopyLink => "copy-link",
        ActionButton::ReturnToLink => "return-to-link",
        ActionButton::SendLink => "send-link",
        ActionButton::Invite => "invite",
        ActionButton::TakeLink => "take-link",
        ActionButton::StopWaiting => "stop-waiting",
        ActionButton::TakeSeat(seat) => SEAT_ACTIONS[seat.index()],
        ActionButton::Leave => "leave",
        ActionButton::Withdraw => "withdraw",
        ActionButton::Yes => "yes",
        ActionButton::No => "no",
        ActionButton::PlayBothSides => "both-sides",
        ActionButton::PickSide(SwapChoice::Black) => "take-black",
        ActionButton::PickSide(SwapChoice::White) => "take-white",
        ActionButton::PickSide(SwapChoice::TwoMore) => "add-two",
        ActionButton::Resign => "resign",
        ActionButton::OfferDraw => "offer-draw",
    }
}

/// Of the controls that match, shows just these.
pub fn show_buttons(selector: &str, buttons: &[ActionButton]) {
    for control in all(selector) {
        let action = (control.get_attribute("data-action")).or(control.get_attribute("data-opens"));
        set_shown(
            &control,
            buttons
                .iter()
                .any(|&it| Some(action_of(it)) == action.as_deref()),
        );
    }
}

pub fn draw(frame: &Frame) {
    let (view, settings) = (&frame.view, frame.view.board.position.settings());
    let (phase, in_front) = match view.board.status {
        Status::Turn(player) if view.board.is_waiting => ("waiting", Some(player)),
        Status::Turn(player) => ("playing", Some(player)),
        Status::Winner(player) => ("won", Some(player)),
        Status::Draw => ("drawn", None),
    };
    let game = one("#game");
    set_words("h1", &Caption::game_name(settings));
    game.set_printed("data-rules", &settings.rules());
    game.set("data-phase", phase);
    game.set_class("busy", frame.is_busy);
    game.set_printed("data-players", &settings.players());
    // The colour is not set on all of `#game`, or each turn would restyle every cell.
    for selector in ["#status", "#overlay", "#frame", ".messages"] {
        marks::colour(&one(selector), view.board.look, in_front);
    }
    set_words("#status", &Message::from(view.board.status));
    one("#status").set_printed("data-status", &view.board.status);
    let outcome = frame
        .play()
        .and_then(|it| it.outcome)
        .map(|outcome| match outcome {
            Outcome::Win => "win",
            Outcome::Loss => "loss",
            Outcome::Draw => "draw",
        });
    let panel = one(".panel");
    panel
        .one(".controls")
        .set_style("--players", &settings.players());
    panel.patch("data-outcome", outcome);
    // These are classes, because `:has()` here would restyle the whole panel at each move.
    panel.set_class("advising", view.tone == Tone::Advice);
    panel.set_class("asking", view.buttons.contains(&ActionButton::Yes));
    panel.set_class("remote", frame.play().is_some_and(|it| it.is_remote));
    panel.set_class("notifying", view.tone == Tone::Notice);
    set_any_words("#message", view.message.as_ref());
    let message = one("#message");
    message.set_class("thinking", view.tone == Tone::Thinking);
    // Where it has to scroll, the keyboard must reach it.
    let is_long = width(&message.text_content().unwrap_or_default()) > SHORT_MESSAGE;
    panel.set_class("at-length", is_long);
    message.patch("tabindex", is_long.then_some("0"));
    let warning = frame.app.warning();
    set_any_words("#warning", warning.as_ref());
    one("#rescue").set_hidden(warning.is_none());
    // WebKit does not restyle for `:has(:empty)`.
    one("header").set_class("warns", warning.is_some());
    one(".messages").set_class("wordless", view.message.is_none());
    let is_over = outcome.is_some();
    let offers = view
        .buttons
        .iter()
        .filter(|it| is_over || !it.has_own_row());
    show_buttons(".messages .offer", &Vec::from_iter(offers.copied()));
    let is_solved = frame.app.daily(today()).is_solved;
    one("#open-games").patch("aria-describedby", (!is_solved).then_some("about-daily"));
    // A hint or a notice needs the whole row.
    let has_room = matches!(view.tone, Tone::Plain | Tone::Thinking);
    let can_pass_start = frame.play().is_some_and(|it| it.can_pass_start);
    set_shown(&one("#pass-start"), can_pass_start && has_room);
    panel.set_class("prized", frame.play().is_some_and(|it| it.is_prize));
    if let Some(play) = frame.play() {
        draw_choice(play, &view.buttons);
        draw_controls(play, is_over, frame.choices.allows_hints);
    }
}

/// The row above the actions: the choice of opponent, and the buttons that share or take its place.
fn draw_choice(view: &PlayView, buttons: &[ActionButton]) {
    let is_picking = buttons.contains(&ActionButton::PickSide(SwapChoice::Black));
    let (row, has_opponent) = (one("#choice"), !view.is_remote && !is_picking);
    let count = buttons.iter().filter(|it| it.has_own_row()).count();
    show_buttons("#choice > button", buttons);
    set_shown(&one("#opponent"), has_opponent);
    row.set_class("crowded", count > 3);
    set_shown(&row, view.outcome.is_none());
}

/// The width of a text, roughly, in letters.
fn width(text: &str) -> usize {
    let widths = text.chars().map(|character| match character {
        _ if sets_direction(character) => 0,
        // Chinese and Japanese, and emoji.
        '\u{2e80}'.. => 2,
        _ => 1,
    });
    widths.sum()
}

fn draw_controls(view: &PlayView, is_over: bool, allows_hints: bool) {
    set_words(
        "#pause",
        if view.is_paused {
            &Caption::Resume
        } else {
            &Caption::Pause
        },
    );
    let undo = one("#undo");
    // A keyboard player would lose their place if the button under them were truly disabled.
    let disabled = !view.can_undo && !undo.is(":focus-visible");
    undo.patch("disabled", disabled.then_some(""));
    undo.patch("aria-disabled", (!view.can_undo).then_some("true"));
    let left = view.undos_left.map(|count| Caption::UndoCount { count });
    undo.patch("aria-description", left.map(|it| words(&it)).as_deref());
    one("#undos-left").set_text(&view.undos_left.map(|it| it.to_string()).unwrap_or_default());

    set_shown(&one("#redo"), view.can_redo);
    set_shown(&one("#hint"), allows_hints && !is_over);
    // Its place is kept, so the other actions stay where they are.
    one("#hint").set_class("keeps-place", allows_hints);
    set_any_words("#take-challenge", view.challenge.as_ref());
    set_shown(&one("#play-again"), is_over);
    set_shown(&one("#open-review"), is_over);
}

/// A control that goes while it has the focus hands that to Settings, which stays, and
/// where one Enter too many does no harm.
fn set_shown(control: &Node, is_shown: bool) {
    if !is_shown && control.is(":focus-within") {
        one("#open-settings").focus();
    }
    control.set_hidden(!is_shown);
}
