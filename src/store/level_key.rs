use std::fmt;

use serde::{Deserialize, Serialize};

use crate::level::Level;

/// A level's playable content, which its bests and its unfinished run belong to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct LevelKey(u64);

impl LevelKey {
    pub fn of(level: &Level) -> Self {
        Self(level.fingerprint())
    }
}

impl fmt::Display for LevelKey {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:016x}", self.0)
    }
}

impl From<LevelKey> for String {
    fn from(key: LevelKey) -> Self {
        key.to_string()
    }
}

impl TryFrom<String> for LevelKey {
    type Error = std::num::ParseIntError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        u64::from_str_radix(&text, 16).map(Self)
    }
}
