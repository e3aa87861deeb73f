//! What a level says that its idea needs. `check` looks for a way out that does without each.

use std::fmt;
use std::str::FromStr;

use strum::{EnumString, IntoStaticStr, VariantArray, VariantNames};

use super::kinds::Kind;
use super::row::Group;
use super::value::Letter;
use crate::text::shortened;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Need {
    /// With none, any body.
    pub who: Option<Who>,
    pub deed: Deed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Who {
    Player,
    /// A living one.
    Ghost,
    Corpse,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    Act(Act),
    /// It is in or on a mechanism of this kind, with this letter or any.
    Use(Kind, Option<Letter>),
    /// The letter comes on, whoever does it.
    Letter(Letter),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Act {
    /// It takes a body.
    Grab,
    /// It throws one.
    Throw,
    Held,
    Thrown,
    /// It has a rider.
    Bear,
    /// It has one as it rises through the air.
    Boost,
    /// It has one as it goes sideways.
    Ferry,
    Crushed,
}

fn usable_kinds() -> impl Iterator<Item = Kind> {
    Kind::all().filter(|kind| {
        (kind.row().group != Group::Ground || *kind == Kind::Shelf) && !kind.row().is_scenery
    })
}

impl Need {
    fn from_words(words: &[&str]) -> Option<Self> {
        let who = words.first().and_then(|word| word.parse().ok());
        let letter = |word: &str| {
            Letter::VARIANTS.iter().copied().find(|letter| word == letter.symbol().to_string())
        };
        let kind = |word: &str| usable_kinds().find(|kind| kind.name() == word);
        let deed = match words[usize::from(who.is_some())..] {
            ["letter", symbol] if who.is_none() => Deed::Letter(letter(symbol)?),
            [word] => {
                word.parse().ok().map(Deed::Act).or(kind(word).map(|kind| Deed::Use(kind, None)))?
            }
            [word, symbol] => Deed::Use(kind(word)?, Some(letter(symbol)?)),
            _ => return None,
        };
        Some(Self { who, deed })
    }
}

impl FromStr for Need {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let words = text.to_lowercase().replace('-', " ");
        Self::from_words(&Vec::from_iter(words.split_whitespace())).ok_or_else(|| {
            format!(
                "unknown need `{}`; it is `letter a`, or perhaps `player`, `ghost` or `corpse` and then one of: {} {}",
                shortened(text, 40),
                Act::VARIANTS.join(" "),
                Vec::from_iter(usable_kinds().map(Kind::name)).join(" ")
            )
        })
    }
}

impl fmt::Display for Need {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if let Some(who) = self.who {
            write!(out, "{} ", <&str>::from(who))?;
        }
        match self.deed {
            Deed::Act(act) => out.write_str(act.into()),
            Deed::Use(kind, None) => out.write_str(kind.name()),
            Deed::Use(kind, Some(letter)) => write!(out, "{} {}", kind.name(), letter.symbol()),
            Deed::Letter(letter) => write!(out, "letter {}", letter.symbol()),
        }
    }
}
