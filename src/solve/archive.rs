//! The states that a search has kept, and its choice of which to go on from.

use std::collections::hash_map;
use std::sync::Arc;

use fastrand::Rng;
use foldhash::HashMap;

use super::chance::{below, by_share};
use super::lockstep::{Lockstep, Press};
use super::sights::{Sight, Sort};
use crate::sim::{Tick, Turn};

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct StateId(u32);

/// Kept as the keys that lead to it from an earlier one.
struct State {
    parent: Option<StateId>,
    presses: Box<[Press]>,
    played: Tick,
    /// For those that have lately been gone on from.
    worlds: Option<Arc<Lockstep>>,
    /// Its earlier turns did not bear it out.
    is_false: bool,
}

/// Of two states that show one sight, the better is kept.
#[derive(Clone, Copy, Debug)]
pub(super) struct Merit {
    /// How much it has left to work with.
    pub worth: u32,
    pub played: Tick,
}

impl Merit {
    /// A little sooner is not enough, or the best would change for ever.
    fn beats(self, other: Self) -> bool {
        let is_much_sooner = (self.played + Tick::SECOND).0 < other.played.0 * 7 / 8;
        self.worth > other.worth || (self.worth == other.worth && is_much_sooner)
    }
}

/// A state to go on from, and the body whose move made it new.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Lead {
    pub state: StateId,
    pub mover: Turn,
}

/// A sight, and the best state that shows it.
struct Entry {
    key: u64,
    lead: Lead,
    worth: u32,
    visits: u32,
}

#[derive(Default)]
struct Group {
    entries: Vec<u32>,
    /// How often it has been chosen, or come upon.
    wear: u32,
    /// The most of any of its entries.
    worth: u32,
}

#[derive(Default)]
pub(super) struct Archive {
    /// The first is the start.
    states: Vec<State>,
    /// By a sight's key: its state's merit unless that proved false, and its place in `entries`.
    best: HashMap<u64, (Option<Merit>, u32)>,
    entries: Vec<Entry>,
    groups: Vec<Group>,
    group_of: HashMap<u64, u32>,
    /// The groups of each sort that have an entry.
    sorts: [Vec<u32>; Sort::SHARES.len()],
    presses: usize,
    /// Their weights, added up.
    worlds_kept: usize,
}

impl Archive {
    /// These keep a search under 256 MB.
    const MOST_ENTRIES: usize = 400_000;
    const MOST_PRESSES: usize = 3_000_000;
    const MOST_WORLDS_KEPT: usize = 48 << 20;

    pub fn is_full(&self) -> bool {
        self.entries.len().max(self.states.len()) > Self::MOST_ENTRIES
            || self.presses > Self::MOST_PRESSES
    }

    #[inline]
    pub fn wants(&self, sight: Sight, merit: Merit) -> bool {
        self.best.get(&sight.key).is_none_or(|(best, _)| best.is_none_or(|best| merit.beats(best)))
    }

    /// Keeps the state that `presses` lead to from `parent`, if it is still the best for any of `sights`.
    pub fn offer(
        &mut self,
        parent: Option<StateId>,
        presses: &[Press],
        sights: &[Sight],
        merit: Merit,
    ) {
        let (state, mut is_kept) = (StateId(self.states.len() as u32), false);
        for &sight in sights {
            if self.wants(sight, merit) {
                self.enter(sight, Lead { state, mover: sight.mover }, merit);
                is_kept = true;
            }
        }
        if is_kept {
            self.presses += presses.len();
            self.states.push(State {
                parent,
                presses: presses.into(),
                played: merit.played,
                worlds: None,
                is_false: false,
            });
        }
    }

    fn enter(&mut self, sight: Sight, lead: Lead, merit: Merit) {
        let number = *self.group_of.entry(sight.group).or_insert_with(|| {
            self.groups.push(Group::default());
            self.groups.len() as u32 - 1
        });
        let group = &mut self.groups[number as usize];
        // With more to work with, it is almost as good as new.
        if merit.worth > group.worth {
            (group.worth, group.wear) = (merit.worth, group.wear / 3);
        }
        let fresh = Entry { key: sight.key, lead, worth: merit.worth, visits: 0 };
        match self.best.entry(sight.key) {
            hash_map::Entry::Occupied(mut known) => {
                known.get_mut().0 = Some(merit);
                let entry = &mut self.entries[known.get().1 as usize];
                *entry = if merit.worth > entry.worth {
                    fresh
                } else {
                    Entry { visits: entry.visits, ..fresh }
                };
            }
            hash_map::Entry::Vacant(unknown) => {
                unknown.insert((Some(merit), self.entries.len() as u32));
                self.sorts[sight.sort as usize].extend(group.entries.is_empty().then_some(number));
                group.entries.push(self.entries.len() as u32);
                self.entries.push(fresh);
            }
        }
    }

    /// For a group that play has ended up in by itself, and which so needs less help.
    pub fn wear(&mut self, group: u64) {
        if let Some(&group) = self.group_of.get(&group) {
            self.groups[group as usize].wear += 1;
        }
    }

    /// A seldom visited state of a seldom seen group: the best of a few, drawn by chance.
    pub fn choose(&mut self, random: &mut Rng) -> Lead {
        const GROUPS_DRAWN: usize = 48;
        const ENTRIES_DRAWN: usize = 4;
        const WEAR_OF_A_VISIT: u32 = 4;
        for _ in 0..16 {
            let groups = &self.sorts[by_share(random, &Sort::SHARES) as usize];
            let drawn = (0..GROUPS_DRAWN.min(groups.len()))
                .map(|_| groups[below(random, groups.len())] as usize);
            let Some(group) = drawn.min_by_key(|&group| self.groups[group].wear) else { continue };
            let Group { entries, wear, .. } = &mut self.groups[group];
            *wear += WEAR_OF_A_VISIT;
            // The newer are likelier, since they come of more that has been achieved.
            let drawn = (0..ENTRIES_DRAWN).map(|_| {
                let among = 1 + below(random, entries.len());
                entries[entries.len() - 1 - below(random, among)] as usize
            });
            let rank = |Entry { visits, worth, .. }: &Entry| {
                u64::from(visits + 1) * 1000 / u64::from(worth + 1)
            };
            let Some(entry) = drawn.min_by_key(|&entry| rank(&self.entries[entry])) else {
                continue;
            };
            let entry = &mut self.entries[entry];
            if !self.states[entry.lead.state.0 as usize].is_false {
                entry.visits += 1;
                return entry.lead;
            }
            self.best.entry(entry.key).and_modify(|(best, _)| *best = None);
        }
        Lead::default()
    }

    /// Notes what playing every turn up to `state` gave: its worlds, or none if it is false.
    pub fn settle(&mut self, state: StateId, worlds: Option<Arc<Lockstep>>) {
        if self.worlds_kept > Self::MOST_WORLDS_KEPT {
            self.states.iter_mut().for_each(|state| state.worlds = None);
            self.worlds_kept = 0;
        }
        let state = &mut self.states[state.0 as usize];
        if let (None, Some(worlds)) = (&state.worlds, &worlds) {
            self.worlds_kept += worlds.weight();
        }
        (state.is_false, state.worlds) = (worlds.is_none(), worlds);
    }

    /// From `state` back to the start.
    fn line(&self, state: StateId) -> impl Iterator<Item = &State> {
        let get = |state: StateId| &self.states[state.0 as usize];
        std::iter::successors(Some(get(state)), move |state| state.parent.map(get))
    }

    pub fn played(&self, state: StateId) -> Tick {
        self.states[state.0 as usize].played
    }

    pub fn keys_to(&self, state: StateId) -> Vec<Press> {
        keys_of(self.line(state))
    }

    /// The latest worlds that are kept on the way to `state`, and the keys from there.
    pub fn way_to(&self, state: StateId) -> (Option<&Arc<Lockstep>>, Vec<Press>) {
        let between = self.line(state).take_while(|state| state.worlds.is_none());
        (self.line(state).find_map(|state| state.worlds.as_ref()), keys_of(between))
    }
}

fn keys_of<'a>(backwards: impl Iterator<Item = &'a State>) -> Vec<Press> {
    Vec::from_iter(backwards)
        .into_iter()
        .rev()
        .flat_map(|state| state.presses.iter().copied())
        .collect()
}
