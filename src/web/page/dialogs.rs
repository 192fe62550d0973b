//! Shows the dialog of the sheet that the app has open. One is open at a time.

use std::cell::RefCell;

use super::dom::{Node, find, one, or_throw};
use crate::app::Route;

#[derive(Default)]
pub struct Dialogs {
    shown: RefCell<Option<(Route, Node)>>,
    /// What had the focus before the first of a run of dialogs.
    opener: RefCell<Option<Node>>,
}

impl Dialogs {
    /// Shows the dialog of the route on top, if it has one. Returns that route if it is new.
    pub fn show(&self, top: Option<&Route>) -> Option<Route> {
        let shown = self.shown.borrow().clone();
        if shown.as_ref().map(|(route, _)| route) == top {
            return None;
        }
        let wanted = top.and_then(|route| Some((route.clone(), dialog_of(route)?)));
        self.shown.replace(wanted.clone());
        let (old, new) = (shown.map(|it| it.1), wanted.as_ref().map(|it| &it.1));
        if old.is_none() {
            self.opener.replace(find(":focus"));
        }
        // The new one opens first, so that a big board stays inert and is not restyled twice.
        if let Some(new) = new.filter(|it| !it.dialog().open()) {
            or_throw(new.dialog().show_modal());
        }
        // Dialogs have buttons of the same names as those around the board.
        for part in [".messages", ".masthead"] {
            one(part).set_class("behind-dialog", new.is_some());
        }
        if let Some(old) = old.filter(|old| Some(old) != new) {
            old.dialog().close();
            self.opener.borrow().as_ref().inspect(|it| it.focus());
        }
        // In another site's frame, `autofocus` would be refused with an error.
        new?.one("h2").focus();
        top.cloned()
    }

    pub fn is_showing(&self) -> bool {
        self.shown.borrow().is_some()
    }

    /// Has the open sheet show whether it can be scrolled further down.
    pub fn mark_more_below(&self) {
        // Less than this is only the margin under the last thing.
        const MARGIN: i32 = 12;
        if let Some((_, dialog)) = &*self.shown.borrow()
            && let Some(part) = dialog.find(".scrolling")
        {
            let below = part.scroll_height() - part.client_height() - part.scroll_top();
            dialog.one("footer").set_class("more-below", below > MARGIN);
        }
    }

    /// Whether the browser has closed the dialog by itself.
    pub fn has_closed(&self) -> bool {
        (self.shown.borrow().as_ref()).is_some_and(|(_, dialog)| !dialog.dialog().open())
    }
}

/// A dialog's id may be followed by a slash, and by what it is about.
fn dialog_of(route: &Route) -> Option<Node> {
    let id = match route {
        Route::Dialog(id) => id.split('/').next()?,
        Route::Invite { .. } => "invite",
        Route::MyGames => "my-games",
        Route::Import => "import",
        Route::Puzzles(_) => "sheet",
        _ => return None,
    };
    find(&format!("dialog#{id}"))
}

pub fn is_open(selector: &str) -> bool {
    find(selector).is_some_and(|it| it.dialog().open())
}
