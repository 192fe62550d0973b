use crate::app::Route;
use crate::web::page::dom::{find, one, target_in};
use crate::web::page::links::input::send;
use crate::web::page::links::share::can_share;
use crate::web::page::routes;
use crate::web::page::tab::Page;

pub fn bind(page: &'static Page) {
    page.on("#share, #copy-invitation", "click", |page, event| {
        let may_share = target_in(event, "#share").is_some();
        send(page, one("#invite-link").control().value(), may_share);
    });
    page.on("#invite-link", "focus", |_, _| {
        one("#invite-link").control().select()
    });
    page.on("#play-live", "click", |page, _| {
        routes::open(page, Route::NewLive(find("#live-hints:checked").is_some()));
    });
    one("#share").set_hidden(!can_share());
}
