//! A game by link has one id on every device, so a link always finds the game that it belongs to.

use super::games::Games;
use super::origin::Origin;
use super::remote::{Remote, SavedRoom};
use super::saved_game::{SavedGame, Starter};
use crate::app::session::Session;
use crate::notation::{Invitation, Link, Secret, SharedLink};
use crate::rules::{Player, Seat, Status};

/// Why a link did not move its game on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mismatch {
    Older,
    ChangesMove,
    PlaysYourMove,
}

impl SavedGame {
    pub fn new_remote(id: u32, session: Session, remote: Remote) -> Self {
        Self {
            id,
            remote: Some(remote),
            has_borrowed_settings: true,
            ..Self::new(session, Starter::EachInTurn, Origin::default())
        }
    }

    /// The same game, with a friend in every seat but the player's.
    fn by_link(&self) -> Self {
        if let Some(remote) = self.remote.clone() {
            let remote = Some(remote.by_link());
            return Self {
                remote,
                ..self.clone()
            };
        }
        let mut session = self.session.clone();
        let mut turns = (0..session.turn()).rev();
        let you = turns.find(|&turn| session.is_persons(turn) && session.has_a_person_moved());
        let you = you.map(|turn| session.settings().mover(turn));
        Player::all().for_each(|player| session.seat(player, Seat::Human));
        session.undone.clear();
        Self {
            point: self.point,
            ..Self::new_remote(
                self.id,
                session,
                Remote {
                    you,
                    ..Remote::default()
                },
            )
        }
    }

    /// The same, when its link has come from this seat. That settles any guess at the player's own.
    fn as_sent_by(&self, from: Option<Player>) -> Self {
        let mut game = self.by_link();
        if self.remote.is_none() && game.you() == from {
            game.remote = Some(Remote {
                friend: from,
                ..Remote::default()
            });
        }
        game
    }
}

impl Games {
    /// With all that tells a friend's device which game it is.
    pub fn shared_link(&self, game: &SavedGame) -> SharedLink {
        let is_first_round = game.session.turn() < game.session.settings().players();
        let last = self.save.find(game.id.wrapping_sub(1)).filter(|last| {
            let has_result = last.session.status().is_over() && last.session.resigned().is_none();
            is_first_round && last.remote.is_some() && has_result
        });
        let invitation = game.remote.as_ref().map(|remote| Invitation {
            game: game.id,
            from: remote.you.filter(|_| remote.live.is_none()),
            last: last.map(|last| last.session.game().moves()),
            secret: remote.live.as_ref().map(|room| room.secret),
        });
        let link = game.session.link();
        SharedLink {
            invitation,
            ..link.into()
        }
    }

    /// A winner may press Play again before they send their last move. Returns the result, if the
    /// rematch's link has brought it.
    pub fn finish_last_game(&mut self, invitation: &Invitation) -> Option<Status> {
        let last = self.save.find(invitation.game.wrapping_sub(1))?.by_link();
        let moves = invitation.last.clone()?;
        let mut ended = Session::open(&Link {
            moves,
            ..last.session.link()
        })
        .ok()?;
        ended.take_draw();
        let result = ended.status();
        if !result.is_over() || last.session.status().is_over() || mismatch(&last, &ended).is_some()
        {
            return None;
        }
        self.take_turn(ended, last.id, invitation.from);
        self.store();
        Some(result)
    }

    /// The game that Invite would send: the one on show, or a new one if that is of no use.
    pub fn to_invite_to(&self) -> SavedGame {
        let game = &self.on_show;
        let is_spent = game.session.status().is_over() || game.origin.practised().is_some();
        match game.remote {
            None if is_spent => {
                self.next_by_link(game.session.settings().first(), Remote::default())
            }
            _ => game.by_link(),
        }
    }

    /// The same players, and the next of them starts.
    pub fn rematch(&self, remote: Remote) -> SavedGame {
        self.next_by_link(self.on_show.session.settings().mover(1), remote)
    }

    /// Its id follows from the last game's, so friends who both ask for it begin one game.
    fn next_by_link(&self, first: Player, remote: Remote) -> SavedGame {
        let id = self.on_show.id.wrapping_add(1);
        match self.find(id) {
            Some(begun) => begun.by_link(),
            None => SavedGame::new_remote(id, self.on_show.session.rematch(first), remote),
        }
    }

    /// A turn's link for a live game means that a friend has left it. Returns whether it was live.
    pub fn go_on_by_link(&mut self, id: u32) -> bool {
        let Some(live) = self.save.find(id).filter(|game| game.room().is_some()) else {
            return false;
        };
        self.begin_by_link(live.by_link());
        self.store();
        true
    }

    /// Whether this game is new here, and follows one that was not finished.
    pub fn is_restart(&self, id: u32) -> bool {
        let last = self.save.find(id.wrapping_sub(1));
        self.save.find(id).is_none() && last.is_some_and(|last| !last.session.status().is_over())
    }

    /// Shows the link's game, and moves it on if the link does no more than that.
    pub fn receive_turn(
        &mut self,
        linked: Session,
        invitation: &Invitation,
    ) -> Result<(), Mismatch> {
        if let Some(game) = self.save.find(invitation.game).cloned() {
            let is_over = game.session.status().is_over();
            let is_left = self.on_show.id != game.id && self.on_show.remote.is_some();
            match mismatch(&game.as_sent_by(invitation.from), &linked) {
                // An old link of the last game must not take the rematch off the board.
                None if is_over && is_left => return Err(Mismatch::Older),
                Some(Mismatch::Older) if is_over => return Err(Mismatch::Older),
                Some(mismatch) => {
                    self.begin(game);
                    return Err(mismatch);
                }
                None => {}
            }
        }
        self.take_turn(linked, invitation.game, invitation.from);
        Ok(())
    }

    /// Takes a link in spite of its mismatch. The game as it stood here can be brought back.
    pub fn take_turn_anyway(&mut self, linked: Session, invitation: &Invitation) {
        let mut kept = self.on_show.clone();
        (kept.remote, kept.point) = (None, None);
        kept.renumber();
        self.save.store(&mut kept);
        self.take_turn(linked, invitation.game, invitation.from);
        self.on_show.replaced = Some(kept.id);
    }

    fn take_turn(&mut self, mut linked: Session, id: u32, from: Option<Player>) {
        let has_seat = |player: &Player| player.index() < linked.settings().players();
        let from = from.filter(has_seat);
        let known = self.save.find(id).map(|game| game.as_sent_by(from));
        if known.is_none() && linked.status().is_over() {
            return self.begin_at(linked);
        }
        // A rematch keeps the seats.
        let seated = known.as_ref().or(self.save.find(id.wrapping_sub(1)));
        let you = seated.and_then(SavedGame::you);
        // If both have moved for one seat, it stays with the link that was taken.
        let you = you.filter(|you| has_seat(you) && Some(*you) != from);
        // Whoever sends an empty board leaves the first move to their friend.
        let from = from.or(Some(linked.settings().mover(linked.turn() + 1)));
        linked.spend_undos(
            known
                .as_ref()
                .map_or(0, |game| game.session.game().undos_spent()),
        );
        let game = SavedGame::new_remote(
            id,
            linked,
            Remote {
                you,
                friend: from,
                live: None,
            },
        );
        // The same result again keeps its point, which a reset may have cleared.
        let is_same = |known: &SavedGame| known.session.link() == game.session.link();
        self.begin_by_link(known.filter(is_same).unwrap_or(game));
    }

    /// It may have ended already, on another device or while it was live.
    pub fn begin_by_link(&mut self, mut game: SavedGame) {
        game.claim_point(&self.save.score);
        self.begin(game);
    }

    /// Goes into a live game, or back into it. Returns whether it is still live.
    pub fn join(&mut self, id: u32, secret: Secret) -> bool {
        let live = Some(SavedRoom {
            secret,
            state: String::new(),
        });
        let remote = Remote {
            live,
            ..Remote::default()
        };
        let new = || SavedGame::new_remote(id, Session::default(), remote);
        let known = self.save.find(id).cloned();
        // Nothing has come of a secret that was mistyped.
        let is_void = |game: &SavedGame| {
            game.room().is_some_and(|room| room.secret != secret) && game.you().is_none()
        };
        self.begin(known.filter(|game| !is_void(game)).unwrap_or_else(new));
        self.on_show.room().is_some()
    }
}

fn mismatch(game: &SavedGame, linked: &Session) -> Option<Mismatch> {
    let own = &game.session;
    let ending = |session: &Session| {
        let Link {
            is_drawn_early,
            resigned,
            ..
        } = session.link();
        (is_drawn_early, resigned)
    };
    let is_yours = |turn| game.you() == Some(own.settings().mover(turn));
    match linked.position().moves_since(own.position()) {
        _ if own.is_blank() && game.you().is_none() => None,
        Some([]) if ending(own) == ending(linked) => None,
        Some([]) if !linked.has_ended_early() => Some(Mismatch::Older),
        Some(_) if own.has_ended_early() => Some(Mismatch::ChangesMove),
        Some(_) if linked.resigned().is_some_and(|it| game.you() == Some(it)) => {
            Some(Mismatch::PlaysYourMove)
        }
        Some(_) => (own.turn()..linked.turn())
            .any(is_yours)
            .then_some(Mismatch::PlaysYourMove),
        None if own.position().moves_since(linked.position()).is_some() => Some(Mismatch::Older),
        None => Some(Mismatch::ChangesMove),
    }
}
