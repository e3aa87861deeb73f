//! Which cards there are, and when each is due. `resources/cards/cards.toml` lists them.

use std::sync::LazyLock;

use serde::Deserialize;

use crate::level::{Kind, Level};
use crate::sim::Turn;
use crate::store::settings::{Control, Settings};
use crate::store::{Progress, campaign};
use crate::text::{decode, from_toml};
use crate::ui::{Ui, key_name};
use crate::view::resource;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Card {
    /// Of its level beside the list, and in the ids of its words.
    pub name: String,
    /// It is due in a level that has one of these.
    #[serde(default)]
    kinds: Vec<String>,
    /// It is due in this campaign level, and in any later one.
    from: Option<String>,
    /// It is not due before this turn.
    #[serde(default)]
    turn: usize,
    /// What its sentence names the key of.
    control: Option<Control>,
    #[serde(default)]
    pub plays: Plays,
}

/// How its level's solution is shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Plays {
    #[default]
    LastTurn,
    EveryTurn,
    Fast,
    /// To its end, and part of the way back.
    Rewound,
    /// The same, over its timeline.
    Scrubbed,
}

#[derive(Deserialize)]
struct Listing {
    cards: Vec<Card>,
}

fn text_of(name: &str) -> String {
    decode(&resource(&format!("cards/{name}.toml")).unwrap_or_default()).unwrap_or_default()
}

impl Card {
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Listing> = LazyLock::new(|| {
            from_toml(&text_of("cards"), &[])
                .unwrap_or_else(|error| panic!("resources/cards/cards.toml: {error}"))
        });
        &ALL.cards
    }

    pub fn about(kind: Kind) -> Option<&'static Self> {
        Self::all().iter().find(|card| card.kinds.iter().any(|name| name == kind.name()))
    }

    pub fn level(&self) -> Level {
        Level::parse(&text_of(&self.name))
            .unwrap_or_else(|error| panic!("resources/cards/{}.toml: {error}", self.name))
    }

    pub fn title(&self, ui: &Ui) -> String {
        ui.say(&format!("card-{}", self.name))
    }

    pub fn sentence(&self, ui: &Ui) -> String {
        let key = self.control.map(|control| key_name(control, ui)).unwrap_or_default();
        let by_touch =
            ui.words.find(&format!("card-{}-touch", self.name), &[]).filter(|_| ui.is_touch());
        by_touch
            .unwrap_or_else(|| ui.say_with(&format!("card-{}-says", self.name), &[("key", &key)]))
    }

    /// Least first, for someone who has skipped ahead: what every level needs, then what this one
    /// has in it, and then the moves.
    pub fn urgency(&self) -> (bool, bool) {
        (self.from.is_some(), !self.kinds.is_empty())
    }

    /// Those that someone in `turn` of `level` has met.
    pub fn met_in(level: &Level, turn: Turn) -> impl Iterator<Item = &'static Self> + use<> {
        let mut has = vec![false; Kind::all().count()];
        for kind in level
            .map
            .cells()
            .map(|(_, cell)| cell.kind)
            .chain(level.objects.iter().map(|object| object.kind))
        {
            has[kind as usize] = true;
        }
        let reached =
            campaign::pack().index_of(level).map_or(&[][..], |index| &campaign::levels()[..=index]);
        Self::all().iter().filter(move |card| {
            let is_there = card
                .kinds
                .iter()
                .filter_map(|name| name.parse::<Kind>().ok())
                .any(|kind| has[kind as usize]);
            let is_reached = card
                .from
                .as_ref()
                .is_none_or(|slug| reached.iter().any(|entry| entry.slug == *slug));
            turn.number() >= card.turn && is_reached && (is_there || card.kinds.is_empty())
        })
    }

    /// Those that have been shown, or that belong to a cleared level of the campaign.
    pub fn known(settings: &Settings, progress: &Progress) -> Vec<&'static Self> {
        let cleared = campaign::levels().iter().filter(|entry| progress.is_cleared(entry.key));
        let met: Vec<&Self> = cleared
            .flat_map(|entry| {
                Self::met_in(
                    &entry.file.level,
                    Turn::at(entry.file.level.par.unwrap_or(0) as usize),
                )
            })
            .collect();
        let is_known = |card: &&Self| {
            settings.seen_cards.contains(&card.name)
                || met.iter().any(|other| other.name == card.name)
        };
        Self::all().iter().filter(is_known).collect()
    }
}
