//! What each choice does to the game on the board. It is also the player's preference,
//! even in a game whose other settings are borrowed.

use super::games::{begin_own, restart};
use crate::app::context::{Context, Notice};
use crate::app::known_values::board_note;
use crate::app::save::{Item, Preferences, Starter};
use crate::app::{Choice, Effect};
use crate::error::Error;
use crate::i18n::{AllOf, Letter, Mark, Message, Name};
use crate::rules::{Board, Level, Player, Seat, Settings};

pub fn choose(choice: Choice, context: &mut Context) {
    if let Err(error) = apply(choice, context) {
        context.say_and_show(Notice::Plain(Message::Refused { error }));
    }
}

pub fn name(player: Player, text: &str, context: &mut Context) {
    match Name::read(text) {
        Ok(name) => {
            let (seat, mark) = (context.session().seats().of(player), Mark(player));
            let owner = context.games.on_show.named_as(player);
            let games = &mut context.games;
            match games.on_show.has_own_names {
                true => games.on_show.names[player.index()] = name,
                false => games.change_profile(Item::Name(owner, seat, name)),
            }
            games.store();
            context.effects.push(Effect::ShowBoard);
            context.say(Message::NameGiven { mark, player });
        }
        Err(reason) => context.effects.push(Effect::RefuseName(reason)),
    }
}

pub fn reset_score(context: &mut Context) {
    context.games.reset_score();
    context.effects.push(Effect::ShowBoard);
    context.say_and_show(Notice::Plain(Message::ScoreReset));
}

fn apply(choice: Choice, context: &mut Context) -> Result<(), Error> {
    let settings = context.session().settings();
    match choice {
        Choice::Rules(rules) => {
            let for_two = Settings::from(rules);
            change_variant(
                for_two.with_players(settings.players()).unwrap_or(for_two),
                context,
            );
        }
        Choice::Board {
            width,
            height,
            in_a_row,
        } => {
            let board = Board::fitted(width, height, in_a_row)?;
            change_variant(settings.with_board(board)?, context);
        }
        Choice::Players(players) => {
            change_variant(
                settings.with_first(Player::A)?.with_players(players)?,
                context,
            );
        }
        Choice::Seat(player, _) if player.index() >= settings.players() => {}
        Choice::Seat(player, chosen) => choose_seats(&[player], chosen, context),
        Choice::Opponents(chosen) => choose_opponents(chosen, context),
        Choice::Level(level) => choose_level(level, context),
        Choice::Starter(starter) => choose_starter(starter, context)?,
        Choice::Undos(limit) => {
            let news = context.session_mut().set_undo_limit(limit)?;
            context.games.save.preferences.undos = limit;
            context.changed(news);
        }
        Choice::Hints(are_allowed) => {
            context.games.save.preferences.hides_hints = !are_allowed;
            context.session_mut().hides_hints = !are_allowed;
            context.changed(if are_allowed {
                Message::HintsOn
            } else {
                Message::HintsOff
            });
        }
        Choice::MoveValues(are_shown) => context.games.show_values(are_shown),
        Choice::MoveNumbers(is_on) => context.games.change_profile(Item::MoveNumbers(is_on)),
        Choice::RowsFromBottom(is_on) => context.games.change_profile(Item::RowsFromBottom(is_on)),
        Choice::Sound(is_on) => context.games.change_profile(Item::Muted(!is_on)),
        Choice::Language(tag) => context.games.change_profile(Item::Language(tag)),
        Choice::Theme(theme) => context.games.change_profile(Item::Theme(theme)),
    }
    Ok(())
}

fn change_variant(new: Settings, context: &mut Context) {
    if new.variant() != context.session().settings().variant() {
        begin_own(new, context);
        if let Some(note) = board_note(new) {
            context.say(note);
        }
    }
}

fn choose_opponents(chosen: Seat, context: &mut Context) {
    let games = &mut context.games;
    if !games.on_show.has_borrowed_settings {
        games.save.level = games.next_level();
    }
    let settings = games.on_show.session.settings();
    let opponents: Vec<_> = settings.seated().skip(1).collect();
    games
        .save
        .preferences
        .seat(&[Player::A], Seat::Human, settings.players());
    context.session_mut().seat(Player::A, Seat::Human);
    choose_seats(&opponents, chosen, context);
}

/// A new level for computers that are seated is no choice of where they sit.
fn choose_level(level: Level, context: &mut Context) {
    let (opponents, chosen) = (context.session().opponents(), Seat::Computer(level));
    if context.session().computers().next().is_none() {
        return choose_opponents(chosen, context);
    }
    context.games.save.preferences.set_level(level);
    seat(&opponents, chosen, context);
}

fn choose_seats(players: &[Player], chosen: Seat, context: &mut Context) {
    let count = context.session().settings().players();
    context.games.save.preferences.seat(players, chosen, count);
    seat(players, chosen, context);
}

fn seat(players: &[Player], chosen: Seat, context: &mut Context) {
    if chosen != Seat::Human {
        context.games.on_show.remote = None;
    }
    for &player in players {
        context.session_mut().seat(player, chosen);
    }
    let news = match chosen {
        Seat::Human => Message::FriendSeated {
            players: AllOf(players.to_vec()),
        },
        Seat::Computer(level) => {
            context.games.save.level = level;
            Message::ComputerSeated {
                letters: AllOf(players.iter().copied().map(Letter).collect()),
                level: chosen,
            }
        }
    };
    context.changed(news);
}

fn choose_starter(starter: Starter, context: &mut Context) -> Result<(), Error> {
    if context.games.on_show.remote.is_some() {
        context.say_and_show(Notice::Plain(Message::EachStartsInTurn));
        return Ok(());
    }
    let news = match starter {
        Starter::Always(player) => {
            context.session().settings().with_first(player)?;
            Message::StartsNext { player }
        }
        Starter::EachInTurn => Message::EachStartsInTurn,
    };
    let games = &mut context.games;
    let own = games.save.preferences;
    games.save.preferences = Preferences {
        starter,
        ..own.fitted(own.players.max(games.on_show.session.settings().players()))
    };
    games.on_show.starter = starter;
    if context.games.on_show.is_in_mid_play() {
        context.games.store();
        context.say_and_show(Notice::Plain(news));
    } else {
        restart(context);
    }
    Ok(())
}
