//! Shows the dialog of the sheet that the app has open. One is open at a time.

use std::cell::RefCell;

use super::dom::{Node, find, one, or_throw};
use crate::app::Route;

#[derive(Default)]
pub struct Dialogs(RefCell<Option<(Route, Node)>>);

impl Dialogs {
    /// Shows the dialog of the route on top, if it has one. Returns that route if it is new.
    pub fn show(&self, top: Option<&Route>) -> Option<Route> {
        let shown = self.0.borrow().clone();
        if shown.as_ref().map(|(route, _)| route) == top {
            return None;
        }
        let wanted = top.and_then(|route| Some((route.clone(), dialog_of(route)?)));
        self.0.replace(wanted.clone());
        shown.inspect(|(_, dialog)| dialog.dialog().close());
        // Dialogs have buttons of the same names as those around the board.
        for part in [".messages", ".masthead"] {
            one(part).set_class("behind-dialog", wanted.is_some());
        }
        let (route, dialog) = wanted?;
        or_throw(dialog.dialog().show_modal());
        // In another site's frame, `autofocus` would be refused with an error.
        dialog.one("h2").focus();
        Some(route)
    }

    /// Whether the browser has closed the dialog by itself.
    pub fn has_closed(&self) -> bool {
        (self.0.borrow().as_ref()).is_some_and(|(_, dialog)| !dialog.dialog().open())
    }
}

/// A dialog's id may be followed by a slash, and by what it is about.
fn dialog_of(route: &Route) -> Option<Node> {
    let id = match route {
        Route::Dialog(id) => id.split('/').next()?,
        Route::MyGames => "my-games",
        Route::Puzzles(_) => "sheet",
        _ => return None,
    };
    find(&format!("dialog#{id}"))
}

pub fn is_open(selector: &str) -> bool {
    find(selector).is_some_and(|it| it.dialog().open())
}
