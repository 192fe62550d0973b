use super::authoring::Authoring;
use super::ladder::{Calendar, Ladder};
use super::leaves;
use super::run::Run;
use crate::analysis::Answer;
use crate::app::context::{Context, Job, Navigation, Sheet, Task, ready};
use crate::app::event::{Event, SetEdit};
use crate::app::route::{Leaf, Route};
use crate::app::view::SheetView;
use crate::i18n::Message;
use crate::rules::Position;

struct PuzzlesSheet {
    leaf: Leaf,
    ladder: Ladder,
    authoring: Authoring,
    /// The puzzles that are open beneath it.
    open: Option<Run>,
}

/// `beneath` is the screen's route. The position `on_show` is withheld where the coach may not speak of it.
pub fn open_sheet(
    leaf: Leaf,
    beneath: Option<Route>,
    on_show: Option<Position>,
    calendar: Calendar,
) -> Task {
    ready(move |context| {
        let ladder = Ladder::new(calendar, context.store.clone());
        let open = match beneath {
            Some(Route::Puzzle(bookmark)) => Run::of_bookmark(&bookmark, &ladder).ok().flatten(),
            _ => None,
        };
        let mut sheet = PuzzlesSheet {
            leaf,
            ladder,
            authoring: Authoring::new(on_show, context),
            open,
        };
        if sheet.leaf == Leaf::AddToSet {
            sheet.leaf = Leaf::OwnSet;
            sheet.authoring.edit(SetEdit::Add, context);
        }
        let route = Route::Puzzles(sheet.leaf.clone());
        context
            .navigation
            .push(Navigation::Sheet(route, Some(Box::new(sheet))));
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
        let sheet = match &self.leaf {
            Leaf::Menu => Some(leaves::menu(ladder, &self.authoring, self.open.as_ref())),
            &Leaf::Chapter(index) => leaves::chapter(index, false, ladder),
            &Leaf::EndOfChapter(index) => leaves::chapter(index, true, ladder),
            &Leaf::Day(day) => Some(leaves::day(day, ladder)),
            Leaf::Summary(bookmark) => {
                leaves::summary(&Run::of_bookmark(bookmark, ladder).ok()??, ladder)
            }
            Leaf::OwnSet | Leaf::AddToSet => Some(leaves::own_set(&self.authoring)),
        };
        sheet.map(Box::new).map(SheetView::Puzzles)
    }
}
