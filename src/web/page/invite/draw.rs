use super::qr;
use crate::app::View;
use crate::i18n::ExtrasMessage;
use crate::web::page::dialogs;
use crate::web::page::dom::{find, one, set_text, set_words};

pub fn draw(view: &View, link: impl FnOnce() -> String) {
    if !dialogs::is_open("#invite") {
        return;
    }
    let (how, name) = match view.live {
        Some(_) => (ExtrasMessage::HowLiveWorks, ExtrasMessage::InvitationLink),
        None => (ExtrasMessage::HowLinksWork, ExtrasMessage::GameLink),
    };
    let (field, link) = (one("#invite-link"), link());
    // The dialog covers the line that says so, and an invitation is of no use then.
    let is_cut_off = view.live.is_some_and(|live| live.is_cut_off);
    match view.message.as_ref().filter(|_| is_cut_off) {
        Some(trouble) => set_words("#invite-how", trouble),
        None => set_words("#invite-how", &how),
    }
    one("#invite-how").set_class("cut-off", is_cut_off);
    field.set_label(&name);
    one("#scanned").set_hidden(view.is_remote);
    if field.control().value() != link {
        field.control().set_value(&link);
        qr::draw(&one("#qr"), &link);
        set_text("#invite-result", "");
    }
    if let Some(offer) = find("#live-offer") {
        let had_focus = offer.is(":focus-within");
        offer.set_hidden(view.live.is_some());
        if had_focus && offer.hidden() {
            one("#copy-invitation").focus();
        }
    }
}
