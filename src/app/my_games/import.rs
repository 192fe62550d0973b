//! The sheet that lists the games of a file, of which any can be added to My games.

use std::mem;
use std::rc::Rc;

use super::rows::row;
use crate::app::context::{Context, Sheet, task};
use crate::app::effect::Effect;
use crate::app::event::{Event, MyGamesEvent};
use crate::app::route::Route;
use crate::app::view::{ImportView, Restoring, SheetView};
use crate::i18n::{Message, MyGamesMessage};
use crate::store::{Document, StoredGame, stamp};

struct Import {
    /// In the order of the file. A game that could not be read keeps its place.
    games: Vec<Option<StoredGame>>,
    view: ImportView,
}

/// After a reload the file is gone, and so is the sheet.
pub fn open(context: &mut Context) {
    let games = mem::take(&mut context.games_of_file);
    let listed = |(number, game): (usize, &Result<_, _>)| match game {
        Ok(game) => Ok(row(game, context)),
        Err(error) => Err(MyGamesMessage::GameUnreadable {
            number,
            error: Clone::clone(error),
        }
        .into()),
    };
    let view = ImportView(Rc::from_iter((1..).zip(&games).map(listed)));
    if !games.is_empty() {
        let games = games.into_iter().map(Result::ok).collect();
        context.open_sheet(Route::Import, Import { games, view });
    }
}

impl Sheet for Import {
    fn update(&mut self, event: Event, context: &mut Context) {
        let Event::MyGames(MyGamesEvent::Import(places)) = event else {
            return;
        };
        // The newest game is listed first, so the file's first is dated last.
        let chosen = places
            .into_iter()
            .rev()
            .filter_map(|it| self.games.get(it)?.clone());
        let documents = Vec::from_iter(chosen.map(|mut game| {
            game.session.header_mut().date = stamp();
            game.revise();
            Document::Game(game.into())
        }));
        let (store, count) = (context.store.clone(), documents.len());
        if count == 0 {
            return context
                .effects
                .push(Effect::RefusePaste(MyGamesMessage::NoGameChosen.into()));
        }
        let write = async move { store.write_many(&documents).await };
        context.tasks.push(task(write, move |is_stored, context| {
            let report = match is_stored {
                true => MyGamesMessage::GamesAdded { count }.into(),
                false => Message::from(MyGamesMessage::GamesNotStored),
            };
            context.say(report.clone());
            context.restoring = Some(Restoring::Ended(report));
            context.persist();
            context.recount();
            context.open(Route::MyGames);
        }));
    }

    fn view(&self, _: &Context) -> Option<SheetView> {
        Some(SheetView::Import(self.view.clone()))
    }
}
