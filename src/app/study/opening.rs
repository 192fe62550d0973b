//! The ways into a study. A game is studied in a copy, which is stored at its first change.

use super::state::{Source, Study};
use crate::app::context::{Context, StoreTask, task};
use crate::app::games::opening::find;
use crate::app::route::Draft;
use crate::game::fresh_id;
use crate::i18n::StudyMessage;
use crate::record::{Cursor, GameId, GameRecord, Header, NodeId, hash};
use crate::rules::{Look, Player};
use crate::store::{Origin, StoredGame};

/// Opens the study with this id, or the study of the game with this id, or else a new one. The keys
/// of a link name the position to show, unless they are empty.
pub fn open(
    id: Option<GameId>,
    keys: String,
    draft: Option<Draft>,
    context: &Context,
) -> StoreTask {
    let copy_id = hash(&format!("study of {}", id.unwrap_or_default()));
    let stored = id.map(|id| (find(id, context), find(copy_id, context)));
    let read = async {
        let (game, copy) = stored?;
        Some((game.await, copy.await.ok()))
    };
    task(read, move |found, context| {
        context.close_sheet();
        let linked = keys.parse::<GameRecord>().ok().filter(|_| !keys.is_empty());
        let source = Some((id, keys));
        let mut study = match found {
            Some((Err(reason), _)) => return context.tell(reason),
            Some((Ok(game), _)) if game.is_study() => Study::new(game, None),
            Some((Ok(game), copy)) if may_be_studied(&game) => {
                if game.id() == context.game().id() && game.is_under_way() {
                    context.note_aid();
                }
                let record = record_of(&game);
                match copy {
                    Some(copy) if holds(copy.record(), &record) => Study::new(copy, None),
                    Some(_) => new_study(fresh_id(), record, source),
                    None => new_study(copy_id, record, source),
                }
            }
            Some((Ok(game), _)) if !game.session.is_blank() => {
                return context.tell(StudyMessage::StudyAfterEnd);
            }
            Some((Ok(game), _)) => {
                let settings = game.session.settings().variant().settings();
                new_study(
                    fresh_id(),
                    GameRecord::new(Header {
                        settings,
                        ..Header::default()
                    }),
                    source,
                )
            }
            None => new_study(fresh_id(), linked.clone().unwrap_or_default(), source),
        };
        if let Some(linked) = linked {
            study.show(&linked.settled());
        }
        context.notice = None;
        match draft {
            Some(draft) => study.resume_set_up(draft, context),
            None => study.say_place(context),
        }
        context.open_screen(study);
    })
}

/// The engine must not help in a game that is played without hints, or against a friend elsewhere.
fn may_be_studied(game: &StoredGame) -> bool {
    let is_fair = game.remote.is_none() && !game.session.is_coach_hidden();
    !game.session.is_blank() && (is_fair || game.session.is_over())
}

/// A file's Black is Player A, also where White moves first.
fn record_of(game: &StoredGame) -> GameRecord {
    let (mut record, position) = (game.record().settled(), game.session.position());
    if matches!(
        game.look(position),
        Look::Stones {
            black: Player::A,
            ..
        }
    ) && position.black() != Player::A
    {
        record.header.start = Some(vec![None; position.marks().len()].into());
    }
    record
}

/// Whether an earlier study of a game still has the whole of that game, the same way up.
fn holds(study: &GameRecord, game: &GameRecord) -> bool {
    study.header.start == game.header.start && study.tree().find(&game.plies()).is_some()
}

fn new_study(id: GameId, record: GameRecord, source: Option<Source>) -> Study {
    let mut record = record.settled();
    let settings = record.settings();
    record.header.settings = settings.with_undo_limit(None).unwrap_or(settings);
    record.header.hides_hints = false;
    let end = record.put_in_order(record.end());
    let mut study = Study::new(StoredGame::new(id, record, Origin::Study), source);
    study.land_on(end);
    study
}

impl Study {
    /// Goes to the end of another record of this game, and adds any of its moves that are missing.
    fn show(&mut self, linked: &GameRecord) {
        let mut cursor = Cursor::at(&self.record, NodeId::default());
        for ply in linked.plies() {
            if cursor.apply(&mut self.record, ply).is_err() {
                break;
            }
        }
        self.record.follow_first_moves();
        self.land_on(cursor.node());
    }
}
