//! The whole of a run's present turn, past and future, as the timeline shows it. The future is what
//! would happen if the player stood still.

use std::ops::Range;
use std::sync::Arc;

use glam::{I16Vec2, IVec2};
use strum::VariantArray;

use super::{Followed, Recording, Reel, Run, Seek, TimedEvent};
use crate::job::Effort;
use crate::level::Letter;
use crate::sim::{
    Action, Arena, Body, Cause, EventKind, Record, Records, SubPixels, TILE, Tick, Turn,
};

pub struct Survey {
    pub recording: Arc<Recording>,
    /// How far ahead it looks.
    pub length: Tick,
    /// By turn.
    pub lives: Vec<Course>,
    /// For each letter, when it is on.
    pub letters: [Vec<Range<Tick>>; 4],
    /// What mechanisms do by themselves, other than switching and being switched.
    pub happenings: Vec<TimedEvent>,
    reel: Reel,
    player: Records,
}

/// What one body does in the turn.
#[derive(Default)]
pub struct Course {
    /// The stretches in which it stands still and presses nothing. The first begins at the start,
    /// though it may have no length.
    pub waits: Vec<Range<Tick>>,
    pub fate: Option<Fate>,
    /// After each tick. In a large run only the latest turns have one.
    path: Vec<I16Vec2>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fate {
    pub tick: Tick,
    pub cause: Cause,
    /// In pixels.
    pub at: IVec2,
}

impl Course {
    /// Its box's top left corner once so many ticks have been `played`.
    pub fn position(&self, played: Tick) -> Option<IVec2> {
        let index = (played.0 as usize).saturating_sub(1);
        self.path.get(index).or(self.path.last()).map(|position| position.as_ivec2())
    }

    pub fn centres(&self) -> Vec<IVec2> {
        self.path.iter().map(|position| Body::box_at(position.as_ivec2()).centre()).collect()
    }

    pub fn is_alive(&self, played: Tick) -> bool {
        self.fate.is_none_or(|fate| played <= fate.tick)
    }
}

/// Adds `tick` to the last of `spans` if it follows on, or else begins another.
fn extend(spans: &mut Vec<Range<Tick>>, tick: Tick) {
    match spans.last_mut() {
        Some(last) if last.end == tick => last.end += Tick::ONE,
        _ => spans.push(tick..tick + Tick::ONE),
    }
}

impl Survey {
    /// Long enough for the last corpse to come to rest.
    const AFTERMATH: Tick = Tick::seconds(2);
    pub const SHORTEST: Tick = Tick::seconds(8);
    const MOST_POINTS: usize = 4 << 20;
    const MOST_HAPPENINGS: usize = 4096;

    pub fn of(run: &Run, effort: Effort) -> impl Future<Output = Self> + use<> {
        Self::of_recording(run.world().arena().clone(), run.recording().clone(), effort)
    }

    async fn of_recording(arena: Arc<Arena>, recording: Recording, effort: Effort) -> Self {
        let (turn, now) = (recording.last_turn(), recording.played);
        let longest =
            recording.each_turn().map(|turn| recording.length(turn)).max().unwrap_or_default();
        // In steps, so that a small change does not move everything on the timeline.
        let length = Tick((longest + Self::AFTERMATH).0.next_multiple_of(Tick::seconds(4).0))
            .clamp(Self::SHORTEST, Tick::HOUR);
        let mut player = recording.turns[turn.index()].clone();
        player.extend([Action::Idle, Action::Release].map(|action| Record { tick: now, action }));
        let mut survey = Self {
            length,
            lives: recording
                .each_turn()
                .map(|_| Course { waits: vec![Tick::ZERO..Tick::ZERO], ..Course::default() })
                .collect(),
            recording: Arc::new(recording),
            letters: Default::default(),
            happenings: Vec::new(),
            reel: Reel::new(arena, turn),
            player,
        };
        for tick in (0..length.0).map(Tick) {
            survey.reel.step(&survey.recording.turns, &survey.player);
            survey.note(tick);
            effort.report(tick.0 as usize, length.0 as usize);
            effort.spend(2 * survey.reel.world().cost()).await;
        }
        survey
    }

    fn note(&mut self, tick: Tick) {
        let world = self.reel.world();
        let first_traced =
            self.lives.len().saturating_sub(Self::MOST_POINTS / self.length.0 as usize);
        for ((life, body), records) in
            self.lives.iter_mut().zip(world.bodies()).zip(&self.recording.turns)
        {
            let is_still =
                body.velocity.x == SubPixels::ZERO && (body.is_standing() || body.holder.is_some());
            if body.is_alive()
                && is_still
                && records.binary_search_by_key(&tick, |record| record.tick).is_err()
            {
                extend(&mut life.waits, tick);
            }
            if body.turn.index() >= first_traced {
                life.path.push(body.position.as_i16vec2());
            }
        }
        for &letter in Letter::VARIANTS.iter().filter(|&&letter| world.fixtures().is_on(letter)) {
            extend(&mut self.letters[letter as usize], tick);
        }
        for &event in self.reel.events() {
            use EventKind::{
                Died, DoorOpened, DoorShut, EyeDozed, EyeWoke, IceWarmed, PlatePressed,
                PlateReleased,
            };
            match (event.kind, event.who) {
                (Died(cause), Some(who)) => {
                    self.lives[who.index()].fate = Some(Fate { tick, cause, at: event.at })
                }
                (
                    PlatePressed | PlateReleased | DoorOpened | DoorShut | EyeWoke | EyeDozed
                    | IceWarmed,
                    _,
                )
                | (_, Some(_)) => {}
                _ if self.happenings.len() < Self::MOST_HAPPENINGS => {
                    self.happenings.push(TimedEvent { tick, event })
                }
                _ => {}
            }
        }
    }

    /// The way to any moment of it.
    pub fn seek(&self, played: Tick) -> Seek {
        Seek {
            reel: self.reel.clone(),
            ghosts: self.recording.clone(),
            player: self.player.clone(),
            played: played.min(self.length),
        }
    }

    /// When a ghost dies, if that is before its keys have run out.
    pub fn early_death(&self, turn: Turn) -> Option<Tick> {
        let fate = self.lives.get(turn.index())?.fate?;
        (fate.tick + Tick::ONE < self.recording.length(turn)).then_some(fate.tick)
    }

    /// The ghosts that now die of something else, or somewhere else, than they did `before`.
    pub fn changed_fates(&self, before: &Self) -> Vec<Turn> {
        let ghosts = self.lives.len().min(before.lives.len()) - 1;
        let has_changed = |&turn: &usize| match (self.lives[turn].fate, before.lives[turn].fate) {
            (Some(now), Some(was)) => {
                // A ghost that is saved still dies when its time comes, so only a new hazard counts.
                (now.cause != was.cause && now.cause != Cause::Willed)
                    || (now.at - was.at).abs().max_element() > TILE / 2
            }
            (now, was) => now != was,
        };
        (0..ghosts).filter(has_changed).map(Turn::at).collect()
    }
}
