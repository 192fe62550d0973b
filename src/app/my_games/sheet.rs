use std::rc::Rc;

use super::rows::row;
use crate::app::context::{Context, Navigation, Sheet, Task, task};
use crate::app::event::{Event, MyGamesEvent};
use crate::app::route::Route;
use crate::app::view::{ListedGame, MyGamesView, SheetView};
use crate::game::news;
use crate::i18n::{Message, MyGamesMessage};
use crate::record::GameId;
use crate::store::{Document, Listing, Store, StoredGame};

/// More games than a screen holds.
const PAGE: usize = 12;

#[derive(Default)]
struct MyGames {
    /// The pages that have been read. They stay as they are, so a deleted game keeps its row.
    listing: Listing,
    rows: Vec<Rc<ListedGame>>,
    is_reading: bool,
    deleted: Vec<GameId>,
    /// A game that was deleted from the board, and the empty one in its place.
    replacement: Option<(GameId, GameId)>,
}

pub(super) async fn first_page(store: Store) -> Listing {
    store.adopt_waiting();
    store.snapshot().await.games(None, PAGE).await
}

pub fn open(context: &Context) -> Task {
    task(first_page(context.store.clone()), |listing, context| {
        if !listing.games.is_empty() {
            context.persist();
        }
        let mut sheet = MyGames::default();
        sheet.add(listing, context);
        context
            .navigation
            .push(Navigation::Sheet(Route::MyGames, Some(Box::new(sheet))));
    })
}

impl MyGames {
    fn add(&mut self, page: Listing, context: &Context) {
        if page.is_first {
            *self = Self::default();
        }
        self.rows
            .extend(page.games.iter().map(|game| row(game, context).into()));
        self.listing.games.extend(page.games);
        self.listing.damaged += page.damaged;
        self.listing.is_partial |= page.is_partial;
        (self.listing.next, self.is_reading) = (page.next, false);
    }

    fn game(&self, id: GameId) -> Option<&StoredGame> {
        self.listing.games.iter().find(|it| it.id() == id)
    }

    fn delete(&mut self, id: GameId, context: &mut Context) {
        // The game on the board may have gone on since the list was read.
        if let Some(game) = self
            .listing
            .games
            .iter_mut()
            .find(|it| it.id() == id && context.game().id() == id)
        {
            game.clone_from(context.game());
            context.begin_next(game.session.settings().variant(), context.preferences.terms);
            context.table.replaced = None;
            context.changed(news::new_game(context.session().settings()));
            self.replacement = Some((id, context.game().id()));
        }
        self.game(id).inspect(|game| context.store.delete(game));
        self.deleted.push(id);
        context.say(MyGamesMessage::GameDeleted);
    }

    fn put_back(&mut self, id: GameId, context: &mut Context) {
        self.deleted.retain(|&it| it != id);
        if let Some(game) = self.listing.games.iter_mut().find(|it| it.id() == id) {
            game.revise();
            context.store.save(&Document::Game(game.clone().into()));
            if self.replacement == Some((id, context.game().id())) {
                context.begin(game.clone(), None);
                context.changed(news::opened(&game.session));
            }
        }
        context.say(MyGamesMessage::GameUndeleted);
    }
}

impl Sheet for MyGames {
    fn update(&mut self, event: Event, context: &mut Context) {
        let Event::MyGames(event) = event else {
            return;
        };
        match event {
            MyGamesEvent::Open(id) => match self.game(id) {
                Some(game) if game.is_under_way() => context.open(Route::Game(id, None)),
                _ => context.open(Route::Study(id, None)),
            },
            MyGamesEvent::ToggleDeleted(id) => {
                match self.deleted.contains(&id) {
                    true => self.put_back(id, context),
                    false => self.delete(id, context),
                }
                context.recount();
            }
            MyGamesEvent::ShowMore => {
                if let Some(from) = self.listing.next.clone().filter(|_| !self.is_reading) {
                    self.is_reading = true;
                    let store = context.store.clone();
                    let page = async move { store.snapshot().await.games(Some(from), PAGE).await };
                    context.tasks.push(task(page, |page, context| {
                        context
                            .events
                            .push(Event::MyGames(MyGamesEvent::Listed(page.into())));
                    }));
                }
            }
            MyGamesEvent::Listed(page) => self.add(*page, context),
        }
    }

    fn view(&self, context: &Context) -> Option<SheetView> {
        let note = match self.listing.damaged {
            _ if self.listing.is_partial => Some(Message::CannotRead),
            0 => self
                .rows
                .is_empty()
                .then(|| MyGamesMessage::NoGamesYet.into()),
            count => Some(Message::SetAside { count }),
        };
        Some(SheetView::MyGames(MyGamesView {
            games: self.rows.clone(),
            deleted: self.deleted.clone(),
            has_more: self.listing.next.is_some(),
            note,
            records: context.level_records.clone(),
            last_backup: context.store.last_backup(),
            progress: context.restoring.clone().and_then(Result::err),
            report: context.restoring.clone().and_then(Result::ok),
        }))
    }
}
