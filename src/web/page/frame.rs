use crate::app::{App, ChoicesView, Effect, Panel, PlayView, Route, SheetView, View};

/// All that one drawing of the page goes by.
pub struct Frame<'a> {
    pub app: &'a App,
    pub view: View,
    pub choices: ChoicesView,
    pub sheet: Option<SheetView>,
    pub effects: &'a [Effect],
    /// The sheet's route, if it has only now been opened.
    pub opened: Option<Route>,
    /// Whether a sheet is open. To ask the page would search all of a big board.
    pub has_sheet: bool,
    /// Whether the board is about to give way to something that is being loaded.
    pub is_busy: bool,
}

impl Frame<'_> {
    /// The play screen's controls, while that is on top.
    pub fn play(&self) -> Option<&PlayView> {
        match &self.view.panel {
            Panel::Play(play) => Some(play),
            _ => None,
        }
    }

    /// A record may bring that, whatever the player has chosen.
    pub fn counts_from_bottom(&self) -> bool {
        self.app.preferences().counts_from_bottom || self.view.board.is_flipped
    }

    pub fn has_opened(&self, id: &str) -> bool {
        matches!(&self.opened, Some(Route::Dialog(opened)) if opened == id)
    }
}
