//! What can be done in the list of games.

use super::games::show_opened;
use super::{backup, import};
use crate::app::context::{Context, Notice};
use crate::app::modes::Modes;
use crate::app::progress::Suggestion;
use crate::app::session::news;
use crate::app::{Effect, MyGamesEvent};
use crate::i18n::MyGamesMessage;

pub fn handle(event: MyGamesEvent, modes: &mut Modes, context: &mut Context) {
    match event {
        MyGamesEvent::Trim => context.games.trim(),
        MyGamesEvent::Open(id) => open(id, modes, context),
        MyGamesEvent::Delete(id) => delete(id, context),
        MyGamesEvent::Undelete(id) => undelete(id, context),
        MyGamesEvent::TryNextLevel => try_next_level(context),
        MyGamesEvent::OpenFile(file) => import::open_file(file, context),
        MyGamesEvent::Restore(file) => backup::restore(file, context),
    }
}

fn open(id: u32, modes: &mut Modes, context: &mut Context) {
    if !context.games.open_listed(id) {
        context.effects.push(Effect::ShowBoard);
        return context.say_and_show(Notice::Plain(MyGamesMessage::GameGone.into()));
    }
    show_opened(context);
    if context.session().status().is_over() {
        modes.follow(context);
        modes.open_review(true, context);
    }
}

fn delete(id: u32, context: &mut Context) {
    if context.games.on_show.id == id {
        let variant = context.session().settings().variant();
        context.games.begin_own(variant);
        context.games.store();
        context.note_change();
        context.stand_in = Some((id, context.games.on_show.id));
    }
    context.games.delete(id);
    context.say(MyGamesMessage::GameDeleted.into());
}

fn undelete(id: u32, context: &mut Context) {
    let games = &mut context.games;
    games.undelete(id);
    if context.stand_in == Some((id, games.on_show.id)) && games.open_listed(id) {
        games.store();
        context.note_change();
    }
    context.say(MyGamesMessage::GameUndeleted.into());
}

fn try_next_level(context: &mut Context) {
    let games = &mut context.games;
    let Some(Suggestion { last_win, level }) = Suggestion::after(games, &games.history()) else {
        return;
    };
    let (settings, mut preferences) = (last_win.session.settings(), last_win.preferences());
    preferences.set_level(level);
    games.save.level = level;
    games.begin(last_win.next(settings.variant(), preferences));
    context.effects.push(Effect::ShowBoard);
    context.changed(news::new_game(settings));
}
