use crate::notation::Link;

/// How a game began. The last link that was opened outlasts a Restart, to be returned to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    EmptyBoard {
        last_link: Option<Link>,
    },
    Link(Link),
    /// A link that continued a game played here.
    Reply(Link),
    /// It tries part of the finished game with this id again, and never scores.
    Practice {
        of: u32,
        last_link: Option<Link>,
    },
}

impl Default for Origin {
    fn default() -> Self {
        Self::EmptyBoard { last_link: None }
    }
}

impl Origin {
    /// The link that this very game began at.
    pub fn link(&self) -> Option<&Link> {
        match self {
            Self::Link(link) | Self::Reply(link) => Some(link),
            _ => None,
        }
    }

    pub fn last_link(&self) -> Option<&Link> {
        match self {
            Self::Link(link) | Self::Reply(link) => Some(link),
            Self::EmptyBoard { last_link } | Self::Practice { last_link, .. } => last_link.as_ref(),
        }
    }

    pub fn practised(&self) -> Option<u32> {
        match *self {
            Self::Practice { of, .. } => Some(of),
            _ => None,
        }
    }
}

/// What a game was read from, if not from a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Import {
    Record,
    MoveList,
}
