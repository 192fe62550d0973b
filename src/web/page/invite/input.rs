use crate::app::Route;
use crate::web::page::dom::{find, one};
use crate::web::page::links::input::{keep_to_seat, send_invitation};
use crate::web::page::links::share::can_share;
use crate::web::page::routes;
use crate::web::page::tab::Page;

pub fn bind(page: &'static Page) {
    page.on("#share", "click", |page, _| send_invitation(page, true));
    page.on("#copy-invitation", "click", |page, _| {
        send_invitation(page, false)
    });
    page.on("#invite-link", "focus", |_, _| {
        one("#invite-link").control().select()
    });
    page.on("#invite-link", "copy", |page, _| keep_to_seat(page));
    page.on("#scanned", "click", |page, _| keep_to_seat(page));
    page.on("#play-live", "click", |page, _| {
        routes::open(page, Route::NewLive(find("#live-hints:checked").is_some()));
    });
    one("#share").set_hidden(!can_share());
}
