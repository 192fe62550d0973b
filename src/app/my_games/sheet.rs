use std::rc::Rc;

use super::filter::Fold;
use super::rows::row;
use crate::app::context::{Context, Sheet, StoreTask, task};
use crate::app::event::{Event, GameFilter, MyGamesEvent};
use crate::app::route::Route;
use crate::app::view::{ListedGame, MyGamesView, SheetView};
use crate::game::news;
use crate::i18n::{Message, MyGamesMessage};
use crate::record::GameId;
use crate::store::{Listing, Store, StoredGame};

/// More games than a screen holds.
const PAGE: usize = 12;
/// A search reads so many games at a time, which the page does not notice.
const BATCH: usize = 100;

struct MyGames {
    filter: GameFilter,
    fold: Fold,
    /// How many rows are wanted. Pages are read until there are so many.
    wanted: usize,
    /// The pages that have been read. They stay as they are, so a deleted game keeps its row.
    listing: Listing,
    rows: Vec<Rc<ListedGame>>,
    deleted: Vec<GameId>,
    /// A game that was deleted from the board, and the empty one in its place.
    replacement: Option<(GameId, GameId)>,
}

pub(super) async fn first_page(store: Store) -> Listing {
    store.adopt_waiting();
    store.snapshot().await.games(None, PAGE).await
}

pub fn open(fold: Fold, context: &Context) -> StoreTask {
    task(
        first_page(context.store.clone()),
        move |listing, context| {
            if !listing.games.is_empty() {
                context.persist();
            }
            let mut sheet = MyGames::new(GameFilter::default(), fold);
            sheet.add(listing, context);
            context.open_sheet(Route::MyGames, sheet);
        },
    )
}

impl MyGames {
    fn new(filter: GameFilter, fold: Fold) -> Self {
        Self {
            filter,
            fold,
            wanted: PAGE,
            listing: Listing::default(),
            rows: Vec::new(),
            deleted: Vec::new(),
            replacement: None,
        }
    }

    /// Takes the first page, or the one that follows the last. Any other has been overtaken.
    fn add(&mut self, mut page: Listing, context: &mut Context) {
        if page.from.is_none() {
            *self = Self::new(self.filter.clone(), self.fold);
        } else if page.from != self.listing.next {
            return;
        }
        page.games
            .retain(|game| self.filter.admits(game, self.fold));
        self.rows
            .extend(page.games.iter().map(|game| row(game, context).into()));
        self.listing.games.extend(page.games);
        self.listing.damaged += page.damaged;
        self.listing.is_partial |= page.is_partial;
        self.listing.next = page.next;
        if self.is_reading() {
            self.read(self.listing.next.clone(), context);
        }
    }

    fn is_filtered(&self) -> bool {
        self.filter != GameFilter::default()
    }

    fn is_reading(&self) -> bool {
        self.rows.len() < self.wanted && self.listing.next.is_some()
    }

    fn read(&self, from: Option<String>, context: &mut Context) {
        let count = if self.is_filtered() && from.is_some() {
            BATCH
        } else {
            PAGE
        };
        let store = context.store.clone();
        let page = async move { store.snapshot().await.games(from, count).await };
        context.tasks.push(task(page, |page, context| {
            context
                .events
                .push(Event::MyGames(MyGamesEvent::Listed(page.into())));
        }));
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
            context.place.replaced = None;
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
            context.store.save_game(game);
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
                Some(game) if !game.is_study() && game.can_be_reviewed() => {
                    context.open(Route::Review(id, None));
                }
                _ => context.open(Route::Study(Some(id), String::new(), None)),
            },
            MyGamesEvent::ToggleDeleted(id) => {
                match self.deleted.contains(&id) {
                    true => self.put_back(id, context),
                    false => self.delete(id, context),
                }
                context.recount();
            }
            MyGamesEvent::ShowMore if !self.is_reading() && self.listing.next.is_some() => {
                self.wanted = self.rows.len() + PAGE;
                self.read(self.listing.next.clone(), context);
            }
            MyGamesEvent::Filter(filter) => {
                // The pages that are on their way no longer follow the last.
                (self.filter, self.listing.next) = (filter, None);
                self.read(None, context);
            }
            MyGamesEvent::ShowMore | MyGamesEvent::Import(_) => {}
            MyGamesEvent::Listed(page) => self.add(*page, context),
        }
    }

    fn view(&self, context: &Context) -> Option<SheetView> {
        let note = match self.listing.damaged {
            _ if self.listing.is_partial => Some(Message::CannotRead),
            0 if !self.rows.is_empty() || self.is_reading() => None,
            0 if self.is_filtered() => Some(MyGamesMessage::NoGameFound.into()),
            0 => Some(MyGamesMessage::NoGamesYet.into()),
            count => Some(Message::SetAside { count }),
        };
        Some(SheetView::MyGames(MyGamesView {
            games: self.rows.clone(),
            deleted: self.deleted.clone(),
            is_filtered: self.is_filtered(),
            has_more: self.listing.next.is_some(),
            note,
            records: context.level_records.clone(),
            last_backup: context.store.last_backup(),
            restoring: context.restoring.clone(),
        }))
    }
}
