//! The ways to each screen and sheet. Each is a task, as it may have to read the store.

use super::context::{Navigation, Task, ready};
use super::effect::Effect;
use super::event::ChosenFile;
use super::games::{files, invitations, opening};
use super::my_games::Fold;
use super::play::live::{RoomClient, open_room};
use super::puzzle::{self, Calendar};
use super::route::Route;
use super::tab::App;
use super::{invite, my_games, review, study, tree};
use crate::i18n::Message;
use crate::record::decode;
use crate::record::{GameRecord, RecordFormat};
use crate::remote::{Login, Random};
use crate::rules::{Look, Opening, Player};
use crate::store::Backup;

impl App {
    /// The way to a sheet with no state of its own.
    pub fn to_dialog(&self, route: &Route) -> Option<Task> {
        let route = matches!(route, Route::Dialog(_)).then(|| route.clone())?;
        Some(ready(|it| {
            it.navigation.push(Navigation::Sheet(route, None))
        }))
    }

    /// The way to a stored game, or to the one that a friend's link belongs to.
    pub fn to_play(&self, route: &Route) -> Option<Task> {
        match route {
            &Route::Game(id, step) => Some(opening::open_stored(id, step, &self.context)),
            Route::DoubtfulLink => Some(ready(invitations::take_doubtful_link)),
            Route::Invitation(link) => Some(invitations::open(link, &self.context)),
            _ => None,
        }
    }

    /// The way to a review, to My games or to Invite.
    pub fn to_extras(&self, route: &Route, fold: Fold) -> Option<Task> {
        Some(match *route {
            Route::Review(id, step) => review::open(id, step, &self.context),
            Route::MyGames => my_games::open(fold, &self.context),
            Route::Import => ready(my_games::open_import),
            Route::Invite { is_turn } => ready(move |context| invite::open(is_turn, context)),
            _ => return None,
        })
    }

    /// The way to a study.
    pub fn to_study(&self, route: &Route) -> Option<Task> {
        match route.clone() {
            Route::Study(id, keys, draft) => Some(study::open(id, keys, draft, &self.context)),
            _ => None,
        }
    }

    /// The way to the game tree.
    pub fn to_tree(&self, route: &Route) -> Option<Task> {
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
    pub fn to_puzzles(&self, route: &Route, calendar: Calendar) -> Option<Task> {
        Some(match route.clone() {
            Route::Puzzle(bookmark) => puzzle::open(bookmark, calendar),
            Route::Puzzles(leaf) => {
                let beneath = self.top().route();
                let is_secret = beneath.is_none() && self.context.session().is_coach_hidden();
                let on_show = (!is_secret).then(|| self.view().board.position.settled());
                puzzle::open_sheet(leaf, beneath, on_show, calendar)
            }
            _ => return None,
        })
    }

    /// The way into a live room. `random` fills its argument with bytes that nobody can guess.
    pub fn to_live(&self, route: &Route, login: Option<Login>, random: Random) -> Option<Task> {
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

    /// Opens a pasted link, move list or record.
    pub fn paste(&mut self, text: &str) -> Vec<Effect> {
        self.act(false, |context| files::paste(text, context))
    }

    /// Opens a record, or restores a backup.
    pub fn open_file(&mut self, file: ChosenFile) -> Vec<Effect> {
        let is_backup = |bytes| Backup::is_announced_by(&decode(bytes, ""));
        match file.contents.as_deref().is_some_and(is_backup) {
            true => self.restore(file),
            false => self.act(false, |context| files::open_file(file, context)),
        }
    }

    /// Says yes to the question about an SGF file.
    pub fn open_as_gomoku(&mut self) -> Vec<Effect> {
        self.act(false, files::open_as_gomoku)
    }

    /// Restores a backup, and shows that in My games.
    pub fn restore(&mut self, file: ChosenFile) -> Vec<Effect> {
        let is_open = self.routes().last() == Some(&Route::MyGames);
        self.act(false, |context| my_games::restore(file, is_open, context))
    }

    /// Tells the player that so many lines of an old save could not be read.
    pub fn tell_of_damage(&mut self, count: usize) -> Vec<Effect> {
        self.act(false, |context| context.tell(Message::SetAside { count }))
    }

    /// The text of a backup. It is an error if it lacks the stored games, which could not be read.
    pub fn backup(&self) -> impl Future<Output = Result<String, String>> + use<> {
        let (store, shown) = (self.context.store.clone(), self.context.table.clone());
        async move { store.backup(&shown).await }
    }

    /// Whether this format holds the game that is reviewed or studied, or else the one on the board.
    pub fn can_save_as(&self, format: RecordFormat) -> bool {
        let record = self.shown_record();
        format.holds(record) && (record.tree().move_count() > 0 || record.header.start.is_some())
    }

    /// That game as a file, unless the format cannot hold it.
    pub fn record(&self, format: RecordFormat) -> Option<String> {
        let mut record = files::as_seen(self.shown_record(), &self.context);
        // A file's Black is Player A.
        if let Look::Stones {
            black: Player::B, ..
        } = self.look_at_end()
        {
            record.swap_players();
        }
        record.write(format).ok()
    }

    /// While play looks back into a swap opening, the board shows other colours than the game's.
    fn look_at_end(&self) -> Look {
        match self.shown_record().settings().opening() {
            Opening::Free => self.view().board.look,
            _ => Look::at(self.context.session().position()),
        }
    }

    fn shown_record(&self) -> &GameRecord {
        self.top().record().unwrap_or(self.context.game().record())
    }
}
