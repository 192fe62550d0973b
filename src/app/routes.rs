//! The ways to each screen and sheet. Each is a task, as it may have to read the store.

use super::context::{Navigation, StoreTask, ready};
use super::games::{invitations, opening};
use super::my_games::Fold;
use super::play::live::{RoomClient, open_room};
use super::puzzle::{self, Calendar};
use super::route::Route;
use super::tab::App;
use super::{invite, my_games, review, study, tree};
use crate::remote::{Login, Random};

impl App {
    /// The way to a sheet with no state of its own.
    pub fn to_dialog(&self, route: &Route) -> Option<StoreTask> {
        let route = matches!(route, Route::Dialog(_)).then(|| route.clone())?;
        Some(ready(|it| {
            it.navigation.push(Navigation::Sheet(route, None))
        }))
    }

    /// The way to a stored game, or to the one that a friend's link belongs to.
    pub fn to_play(&self, route: &Route) -> Option<StoreTask> {
        match route {
            &Route::Game(id, step) => Some(opening::open_stored(id, step, &self.context)),
            Route::DoubtfulLink => Some(ready(invitations::take_doubtful_link)),
            Route::Invitation(link) => Some(invitations::open(link, &self.context)),
            _ => None,
        }
    }

    /// The way to a review, to My games or to Invite.
    pub fn to_extras(&self, route: &Route, fold: Fold) -> Option<StoreTask> {
        Some(match *route {
            Route::Review(id, step) => review::open(id, step, &self.context),
            Route::MyGames => my_games::open(fold, &self.context),
            Route::Import => ready(my_games::open_import),
            Route::Invite { is_turn } => ready(move |context| invite::open(is_turn, context)),
            _ => return None,
        })
    }

    /// The way to a study.
    pub fn to_study(&self, route: &Route) -> Option<StoreTask> {
        match route.clone() {
            Route::Study(id, keys, draft) => Some(study::open(id, keys, draft, &self.context)),
            _ => None,
        }
    }

    /// The way to the game tree.
    pub fn to_tree(&self, route: &Route) -> Option<StoreTask> {
        match route.clone() {
            Route::Tree(keys) => Some(tree::open(keys)),
            _ => None,
        }
    }

    /// The route to a study of the game on the board.
    pub fn study_of_game(&self) -> Route {
        Route::Study(Some(self.context.game().id()), String::new(), None)
    }

    /// The way to a puzzle or to the puzzles' sheet.
    pub fn to_puzzles(&self, route: &Route, calendar: Calendar) -> Option<StoreTask> {
        Some(match route.clone() {
            Route::Puzzle(bookmark) => puzzle::open(bookmark, calendar),
            Route::Puzzles(page) => {
                let beneath = self.top().route();
                let is_secret = beneath.is_none() && self.context.session().is_coach_hidden();
                let on_show = (!is_secret).then(|| self.view().board.position.settled());
                puzzle::open_sheet(page, beneath, on_show, calendar)
            }
            _ => return None,
        })
    }

    /// The way into a live room. `random` fills its argument with bytes that nobody can guess.
    pub fn to_live(
        &self,
        route: &Route,
        login: Option<Login>,
        random: Random,
    ) -> Option<StoreTask> {
        Some(match *route {
            Route::NewLive(allows_hints) => ready(move |context| {
                if context.game().room().is_none() || context.session().is_over() {
                    open_room(allows_hints, random, context);
                }
            }),
            Route::Live => ready(move |context| {
                if let Some(room) = context.game().room() {
                    let client = RoomClient::new(room.secret, login, random, context);
                    context.navigation.push(Navigation::Play(Box::new(client)));
                }
            }),
            _ => return None,
        })
    }
}
