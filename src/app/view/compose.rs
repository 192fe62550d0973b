//! Puts the view together from the game and the mode.

use super::cells::{cells, is_flipped};
use super::data::{PlayerView, Role, View};
use crate::analysis::Topic;
use crate::app::context::{Context, Notice};
use crate::app::jobs::Failure;
use crate::app::known_values::board_note;
use crate::app::modes::{Mode, Offer, Prompt, Shown};
use crate::app::session::Outcome;
use crate::i18n::Message;
use crate::notation::read_moves;
use crate::rules::{Board, Position, Seat};

pub fn compose(mode: &dyn Mode, context: &Context) -> View {
    let (games, session, notice) = (&context.games, context.session(), context.notice.as_ref());
    let (settings, scene) = (session.settings(), mode.scene(context));
    let position = scene.position(session);
    let own = mode.prompt(context);
    let trouble = trouble(&own, context);
    let is_notice = notice.is_some() || trouble.is_some();
    let Prompt { shown, mut offers } = prompt(own, trouble);
    if let Some(offer) = notice.and_then(Notice::offer) {
        offers.retain(|offer| offer.has_own_row() && !session.status().is_over());
        offers.push(offer);
    }
    let is_unbeatable = |&player: &_| context.unbeatable.holds_for(player, session);
    let running = context.jobs.running().map(|question| question.topic);
    let names_a_cell = notice.map_or(matches!(shown, Shown::Hint(_)), Notice::names_a_cell);
    let link = match position.moves() == session.moves() {
        true => session.link(),
        false => session.link_after(position.moves()),
    };
    View {
        settings,
        shown_settings: position.settings(),
        status: session.status(),
        shown_status: scene.side_line.map_or(session.status(), Position::status),
        outcome: Outcome::of(session, games.on_show.you()),
        link: link.to_string(),
        cells: cells(&position, &scene, context),
        preview: context.preview(),
        winning_lines: position.winning_lines(),
        overlay: position.overlay(),
        mover: position.mover(),
        players: players(context),
        names: games.names(),
        draws: games.tally().draws,
        starter: games.on_show.starter,
        can_undo: games.on_show.can_undo(),
        undos_left: session.game().undos_left(),
        can_redo: session.can_redo(),
        can_bring_back: games.last_game().is_some(),
        can_use_own_settings: games.departs_from_preferences(),
        can_return_to_link: games.on_show.is_away_from_link(),
        can_leave_practice: games.practised_game().is_some(),
        waiting: session.computer_to_move().is_some() || games.on_show.awaits_friend(),
        is_thinking: matches!(running, Some(Topic::Move(_) | Topic::Hint)),
        is_paused: session.is_paused(),
        level: games.shown_level(),
        is_best_unbeatable: session.opponents().iter().all(is_unbeatable),
        board_note: board_note(settings),
        is_notice,
        is_advice: notice.is_none() && matches!(shown, Shown::Clue(_) | Shown::Hint(_)),
        message: notice.map(Notice::message).or(message(shown)),
        offers,
        has_coordinates: settings.board() != Board::CLASSIC || scene.is_review || names_a_cell,
        allows_hints: !session.hides_hints,
        shows_values: games.save.shows_values,
        numbers_moves: games.profile.numbers_moves,
        counts_from_bottom: games.profile.counts_from_bottom,
        is_flipped: is_flipped(&position, context),
        is_muted: games.profile.is_muted,
        language: games.profile.language.clone(),
        theme: games.profile.theme,
        values_for: scene.valued_turn.map(|turn| settings.mover(turn)),
        review: mode.review_view(session),
        is_remote: games.on_show.remote.is_some(),
        live: None,
        awaits_puzzle: false,
        warning: games.warning().map(Message::from),
    }
}

/// Values are asked for again after each move, so their failure would hide the draw for good.
fn trouble(own: &Prompt, context: &Context) -> Option<(Failure, Message)> {
    let gives_way =
        context.jobs.topic() == Some(Topic::Values) && own.offers.contains(&Offer::TakeDraw);
    context.jobs.trouble().filter(|_| !gives_way)
}

/// The mode's own, unless a question has been given up. Even then a hint that has come stays.
fn prompt(own: Prompt, trouble: Option<(Failure, Message)>) -> Prompt {
    let Some((failure, trouble)) = trouble else {
        return own;
    };
    let shown = match own.shown {
        Shown::Nothing | Shown::Help(_) => trouble.into(),
        hint => hint,
    };
    shown.with(match failure {
        Failure::OtherBuild => &[Offer::Reload],
        Failure::Worker | Failure::Download => &[Offer::Retry],
    })
}

fn message(shown: Shown) -> Option<Message> {
    match shown {
        Shown::Nothing => None,
        Shown::Help(message) | Shown::Clue(message) | Shown::Hint(message) => Some(message),
    }
}

fn players(context: &Context) -> Vec<PlayerView> {
    let (session, wins) = (context.session(), context.games.tally().wins);
    let (settings, seats) = (session.settings(), session.seats());
    // Whoever opens a link is the one to move in it.
    let link = context.games.on_show.origin.link();
    let receiver = link.map(|link| settings.mover(read_moves(&link.moves).count()));
    let mut candidates = receiver.into_iter().chain(settings.seated());
    let you = match &context.games.on_show.remote {
        Some(_) => context.games.on_show.own_seat(),
        None => candidates.find(|&player| seats.of(player) == Seat::Human),
    };
    let view = |player| PlayerView {
        player,
        seat: seats.of(player),
        role: match seats.of(player) {
            Seat::Computer(_) => Role::Computer,
            Seat::Human if you == Some(player) => Role::You,
            Seat::Human => Role::Friend,
        },
        wins: wins[player.index()],
        is_best_unbeatable: context.unbeatable.holds_for(player, session),
    };
    settings.seated().map(view).collect()
}
