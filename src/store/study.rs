//! A study is a stored game whose lines can be deleted and reordered, so two copies cannot be joined
//! by keeping the lines of both. The copy that was made from the other stands. If neither was, both do.

use serde::{Deserialize, Serialize};

use super::stored_game::{Origin, StoredGame};
use crate::record::hash;

/// One time that a study was opened and changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Sitting {
    /// The stamp of its opening, and the revision of its last change.
    opened: u64,
    changed: u64,
}

impl StoredGame {
    pub(crate) fn is_study(&self) -> bool {
        self.origin == Origin::Study
    }

    /// Makes this copy the newest, by a change in the sitting that was opened at this stamp.
    pub(crate) fn revise_in(&mut self, opened: u64) {
        self.revise();
        self.sittings.retain(|it| it.opened != opened);
        let changed = self.revision;
        self.sittings.push(Sitting { opened, changed });
    }

    pub(super) fn merge_studies(self, other: Self) -> (Self, Option<Self>) {
        let (stands, has_parted) = match (self.follows(&other), other.follows(&self)) {
            (true, true) => (self.revision >= other.revision, false),
            // The order of two copies stays the same, however far each goes on.
            (false, false) => (self.sittings < other.sittings, true),
            (follows, _) => (follows, false),
        };
        let (kept, mut other) = if stands { (self, other) } else { (other, self) };
        let opened = other.sittings.last().map_or(0, |it| it.opened);
        other.session.header_mut().id = hash(&format!("{}/{opened}", kept.id()));
        (kept, has_parted.then_some(other))
    }

    /// Whether this copy has all the changes of the other.
    fn follows(&self, other: &Self) -> bool {
        other.sittings.last().is_none_or(|last| {
            (self.sittings.iter()).any(|it| it.opened == last.opened && it.changed >= last.changed)
        })
    }
}
