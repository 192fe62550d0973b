use super::qr;
use crate::app::SheetView;
use crate::i18n::SheetMessage;
use crate::web::page::dom::{find, one, set_text, set_words};
use crate::web::page::frame::Frame;
use crate::web::page::links::address;

pub fn draw(frame: &Frame) {
    let Some(SheetView::Invite(view)) = &frame.sheet else {
        return;
    };
    let (how, name) = match view.is_live {
        true => (SheetMessage::HowLiveWorks, SheetMessage::InvitationLink),
        false => (SheetMessage::HowLinksWork, SheetMessage::GameLink),
    };
    let (field, link) = (one("#invite-link"), address::with_link(&view.link));
    // The dialog covers the line that says so, and an invitation is of no use then.
    let is_cut_off = frame
        .play()
        .and_then(|it| it.live)
        .is_some_and(|live| live.is_cut_off && view.is_live);
    match frame.view.message.as_ref().filter(|_| is_cut_off) {
        Some(trouble) => set_words("#invite-how", trouble),
        None => set_words("#invite-how", &how),
    }
    one("#invite-how").set_class("cut-off", is_cut_off);
    field.set_label(&name);
    if field.control().value() != link || frame.opened.is_some() {
        field.control().set_value(&link);
        qr::draw(&one("#qr"), &link);
        set_text("#invite-result", "");
    }
    if let Some(offer) = find("#live-offer") {
        let had_focus = offer.is(":focus-within");
        offer.set_hidden(!view.can_go_live);
        if had_focus && offer.hidden() {
            one("#copy-invitation").focus();
        }
    }
}
