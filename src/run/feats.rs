//! Odd things that the rules allow, which count if they are done in the turn that clears a level.

use std::collections::{BTreeMap, BTreeSet};
use std::iter::successors;

use super::{Followed, Playback};
use crate::level::Kind;
use crate::sim::{Cause, EventKind, Rect, Tick, Turn, World};

pub struct Feat {
    /// Of its replay's file, and in the ids of its words. It is stored, so it never changes.
    pub name: &'static str,
    /// Until it is done, a riddle stands in for its words.
    pub is_secret: bool,
    is_done: fn(&Deeds, &World) -> bool,
}

/// Nothing is looked for in a turn of more bodies' ticks than this, which take about 40 ms to play.
const MOST_WORK: usize = 500_000;

const fn feat(name: &'static str, is_done: fn(&Deeds, &World) -> bool) -> Feat {
    Feat { name, is_secret: false, is_done }
}

const fn secret(name: &'static str, is_done: fn(&Deeds, &World) -> bool) -> Feat {
    Feat { name, is_secret: true, is_done }
}

impl Feat {
    pub const ALL: &[Self] = &[
        feat("plus-one", |_, end| end.player().load.is_some()),
        feat("threshold", |_, end| end.player().carrier().is_some()),
        feat("all-alight", |_, end| {
            end.bodies().len() > 5 && end.bodies().iter().all(|body| body.is_alive())
        }),
        feat("full-house", |_, end| end.bodies().len() > 25),
        feat("tower", |deeds, _| deeds.tallest >= 10),
        feat("five-hands", |deeds, _| deeds.holders.values().any(|hands| hands.len() >= 5)),
        feat("catch", |deeds, _| deeds.has_caught),
        feat("juggler", |deeds, _| deeds.count(EventKind::Grabbed) >= 20),
        feat("mime", |deeds, _| deeds.count(EventKind::Whiffed) >= 20),
        feat("fidget", |deeds, _| deeds.count(EventKind::Jumped) >= 100),
        feat("long-wick", |_, end| end.played().0 >= 300 * Tick::SECOND.0),
        feat("three-ends", |deeds, _| deeds.causes() >= 3),
        feat("pressed", |deeds, _| deeds.count(EventKind::Died(Cause::Crushed)) >= 3),
        feat("regatta", |deeds, _| deeds.count(EventKind::Died(Cause::Water)) >= 6),
        feat("fondue", |deeds, _| deeds.count(EventKind::Melted) >= 5),
        feat("pincushion", |deeds, _| deeds.count(EventKind::Stuck) >= 4),
        feat("peal", |deeds, _| deeds.count(EventKind::BellStruck) >= 12),
        feat("bedsprings", |deeds, _| deeds.count(EventKind::Sprang) >= 30),
        feat("second-thoughts", |deeds, _| deeds.count(EventKind::Mirrored) >= 12),
        // A hatch reports both of its ends.
        feat("spin-cycle", |deeds, _| deeds.count(EventKind::WentThrough) >= 2 * 30),
        secret("cat-kitchen", |deeds, _| deeds.cat_found_in == Some("kitchen")),
        secret("cat-chapel", |deeds, _| deeds.cat_found_in == Some("chapel")),
        secret("cat-gallery", |deeds, _| deeds.cat_found_in == Some("gallery")),
        secret("cat-beacon", |deeds, _| deeds.cat_found_in == Some("beacon")),
    ];

    /// Those that are done in the last turn of a run.
    pub fn done_in(mut playback: Playback) -> Vec<&'static Self> {
        let (turn, mut deeds) = (playback.recording().last_turn(), Deeds::default());
        if turn.number().saturating_mul(playback.recording().length(turn).0 as usize) > MOST_WORK {
            return Vec::new();
        }
        playback.start_turn(turn);
        while playback.step() {
            deeds.events.extend(playback.events().iter().map(|event| event.kind));
            deeds.watch(playback.world());
        }
        Self::ALL.iter().filter(|feat| (feat.is_done)(&deeds, playback.world())).collect()
    }
}

/// What has happened so far in a turn.
#[derive(Default)]
struct Deeds {
    events: Vec<EventKind>,
    /// The most bodies that have been in one pile, up to ten.
    tallest: usize,
    /// For each body, all who have held it.
    holders: BTreeMap<Turn, BTreeSet<Turn>>,
    /// Each body that is in the air from a throw.
    flying: Vec<Turn>,
    has_caught: bool,
    /// The place's name, if the player has come to the cat.
    cat_found_in: Option<&'static str>,
}

impl Deeds {
    fn watch(&mut self, world: &World) {
        self.has_caught |= self.flying.iter().any(|&body| world.body(body).holder.is_some());
        self.flying.clear();
        let level = &world.arena().level;
        let mut cats = level.objects.iter().filter(|object| object.kind == Kind::Cat);
        if cats.any(|cat| Rect::of_cell(cat.at).overlaps(world.player().rect())) {
            self.cat_found_in = Some(level.place.name());
        }
        for body in world.bodies() {
            let pile = successors(Some(body), |body| Some(world.body(body.carrier()?)));
            self.tallest = self.tallest.max(pile.take(10).count());
            if let Some(holder) = body.holder {
                self.holders.entry(body.turn).or_default().insert(holder);
            } else if body.thrown && !body.is_standing() {
                self.flying.push(body.turn);
            }
        }
    }

    fn count(&self, kind: EventKind) -> usize {
        self.events.iter().filter(|&&event| event == kind).count()
    }

    fn causes(&self) -> usize {
        let cause = |event: &EventKind| match event {
            EventKind::Died(cause) => Some(*cause as u8),
            _ => None,
        };
        self.events.iter().filter_map(cause).collect::<BTreeSet<_>>().len()
    }
}
