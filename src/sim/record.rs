use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use super::{Aim, Tick};

/// A change of input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Left,
    Right,
    Idle,
    Jump,
    Release,
    Grab,
    Throw(Aim),
    Drop,
    Die,
}

/// Each changes at most once a tick, whatever the others do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Channel {
    Walk,
    Jump,
    Hands,
    Life,
}

impl Channel {
    pub const COUNT: usize = 4;
}

impl Action {
    pub fn channel(self) -> Channel {
        match self {
            Self::Left | Self::Right | Self::Idle => Channel::Walk,
            Self::Jump | Self::Release => Channel::Jump,
            Self::Grab | Self::Throw(_) | Self::Drop => Channel::Hands,
            Self::Die => Channel::Life,
        }
    }

    /// The action that walks left for a negative `way`, right for a positive one, else stops.
    pub fn walking(way: i8) -> Self {
        match way {
            ..0 => Self::Left,
            0 => Self::Idle,
            1.. => Self::Right,
        }
    }

    pub fn jumping(held: bool) -> Self {
        if held { Self::Jump } else { Self::Release }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Record {
    pub tick: Tick,
    pub action: Action,
}

/// The records of one turn. Copies share them until one is changed, since a run is copied whole for every job
/// that looks at its ghosts.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Records(Arc<Vec<Record>>);

impl From<Vec<Record>> for Records {
    fn from(records: Vec<Record>) -> Self {
        Self(Arc::new(records))
    }
}

impl FromIterator<Record> for Records {
    fn from_iter<I: IntoIterator<Item = Record>>(records: I) -> Self {
        Vec::from_iter(records).into()
    }
}

impl Deref for Records {
    type Target = Vec<Record>;

    fn deref(&self) -> &Vec<Record> {
        &self.0
    }
}

impl DerefMut for Records {
    fn deref_mut(&mut self) -> &mut Vec<Record> {
        Arc::make_mut(&mut self.0)
    }
}
