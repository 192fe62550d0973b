use super::authoring::Authoring;
use super::ladder::{Calendar, Ladder};
use super::pages;
use super::run::Run;
use crate::analysis::Answer;
use crate::app::context::{Context, Job, Sheet, StoreTask, ready};
use crate::app::event::{Event, SetEdit};
use crate::app::route::{PuzzlesPage, Route};
use crate::app::view::SheetView;
use crate::i18n::Message;
use crate::rules::Position;

struct PuzzlesSheet {
    page: PuzzlesPage,
    ladder: Ladder,
    authoring: Authoring,
    /// The puzzles that are open beneath it.
    open: Option<Run>,
}

/// `beneath` is the screen's route. The position `on_show` is withheld where the coach may not speak of it.
pub fn open_sheet(
    page: PuzzlesPage,
    beneath: Option<Route>,
    on_show: Option<Position>,
    calendar: Calendar,
) -> StoreTask {
    ready(move |context| {
        let ladder = Ladder::new(calendar, context.store.clone());
        let open = match beneath {
            Some(Route::Puzzle(bookmark)) => Run::of_bookmark(&bookmark, &ladder).ok().flatten(),
            _ => None,
        };
        let mut sheet = PuzzlesSheet {
            page,
            ladder,
            authoring: Authoring::new(on_show, context),
            open,
        };
        if sheet.page == PuzzlesPage::AddToSet {
            sheet.page = PuzzlesPage::OwnSet;
            sheet.authoring.edit(SetEdit::Add, context);
        }
        let route = Route::Puzzles(sheet.page.clone());
        context.open_sheet(route, sheet);
    })
}

impl Sheet for PuzzlesSheet {
    fn update(&mut self, event: Event, context: &mut Context) {
        if let Event::Edit(edit) = event {
            self.authoring.edit(edit, context);
        }
    }

    fn job(&self) -> Option<Job> {
        self.authoring.search().map(Job::at_once)
    }

    fn take_answer(&mut self, answer: Result<Answer, Message>, context: &mut Context) {
        self.authoring.take_answer(answer, context);
    }

    fn view(&self, _: &Context) -> Option<SheetView> {
        let ladder = &self.ladder;
        let sheet = match &self.page {
            PuzzlesPage::Menu => Some(pages::menu(ladder, &self.authoring, self.open.as_ref())),
            &PuzzlesPage::Chapter(index) => pages::chapter(index, false, ladder),
            &PuzzlesPage::EndOfChapter(index) => pages::chapter(index, true, ladder),
            &PuzzlesPage::Day(day) => Some(pages::day(day, ladder)),
            PuzzlesPage::Summary(bookmark) => {
                pages::summary(&Run::of_bookmark(bookmark, ladder).ok()??, ladder)
            }
            PuzzlesPage::OwnSet | PuzzlesPage::AddToSet => Some(pages::own_set(&self.authoring)),
        };
        sheet.map(Box::new).map(SheetView::Puzzles)
    }
}
