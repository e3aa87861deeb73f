//! What a solution relies on: each thing is taken away in turn, to see if it still clears.

use super::Trial;
use crate::run::{Playback, Recording, Script, Trails, Turns};
use crate::sim::{Action, Channel, EventKind, Record, Tick, Turn, World};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Reliance {
    /// It fails with `drop` in place of each throw.
    pub throw: bool,
    /// It fails if a ghost dies as soon as it leaves its recorded path.
    pub astray: bool,
    /// It fails if the ghosts keep their hands still.
    pub ghost_grab: bool,
    /// It fails if each turn waits until the ones before it lie dead.
    pub moving: bool,
}

impl Reliance {
    pub fn names(self) -> Vec<&'static str> {
        let all = [
            (self.throw, "throw"),
            (self.astray, "astray"),
            (self.ghost_grab, "ghost-grab"),
            (self.moving, "moving"),
        ];
        all.into_iter().filter_map(|(relied_on, name)| relied_on.then_some(name)).collect()
    }
}

/// Long enough for a corpse to come to rest.
const SETTLING: Tick = Tick(180);

impl Trial<'_> {
    pub(super) fn reliance(&self, script: &Script, recording: &Recording) -> Reliance {
        let (strays, a_ghost_grabs) = self.watch_ghosts(recording);
        let last = recording.last_turn().index();
        // The ghosts as recorded, and the last turn with every line, even those after the exit.
        let with_ghosts = |change: &dyn Fn(&mut [Vec<Record>])| {
            let mut turns = recording.turns.clone();
            turns[last].clone_from(&script.turns[last].presses);
            change(&mut turns[..last]);
            self.clears(&Script { end: script.end, ..Script::from_turns(turns) }, Turns::Last)
        };
        let needs_stray = |&(turn, tick): &(Turn, Tick)| {
            !with_ghosts(&|ghosts| {
                ghosts[turn.index()].retain(|record| record.tick < tick);
                ghosts[turn.index()].push(Record { tick, action: Action::Die });
            })
        };
        let still_hands = |ghosts: &mut [Vec<Record>]| {
            ghosts.iter_mut().for_each(|records| {
                records.retain(|record| record.action.channel() != Channel::Hands)
            });
        };
        Reliance {
            throw: !self.clears(&without_throws(script), Turns::All),
            astray: strays.iter().any(needs_stray),
            ghost_grab: a_ghost_grabs && !with_ghosts(&still_hands),
            moving: last > 0 && !self.clears(&self.one_at_a_time(script, recording), Turns::All),
        }
    }

    /// In the last turn: the tick on which each ghost first strays, and whether any takes a body.
    fn watch_ghosts(&self, recording: &Recording) -> (Vec<(Turn, Tick)>, bool) {
        let mut trails = Trails::default();
        trails.trace(&self.arena, recording, usize::MAX);
        let mut playback = Playback::new(self.arena.clone(), recording.clone());
        let player = recording.last_turn();
        playback.seek_in(player, Tick::ZERO);
        let (mut strays, mut grabs) = (vec![None; player.index()], false);
        while playback.step() {
            let played = playback.world().played();
            for (stray, ghost) in strays.iter_mut().zip(playback.world().bodies()) {
                *stray = stray.or(trails
                    .is_astray(ghost, played)
                    .then_some((ghost.turn, played - Tick::ONE)));
            }
            grabs |= playback
                .events()
                .iter()
                .any(|event| event.kind == EventKind::Grabbed && event.who != Some(player));
        }
        (strays.into_iter().flatten().collect(), grabs)
    }

    /// Each wait is whole trips of the free-running lifts, so that those are where they were.
    fn one_at_a_time(&self, script: &Script, recording: &Recording) -> Script {
        let world = World::new(self.arena.clone(), Turn::FIRST);
        let periods = world.mechanisms().periods(&self.arena.tuning);
        let in_step = |wait: &u32| periods.iter().all(|period| wait.is_multiple_of(period.0));
        let (mut script, mut wait) = (script.clone(), Tick::ZERO);
        for (index, turn) in script.turns.iter_mut().enumerate() {
            turn.presses.iter_mut().for_each(|press| press.tick += wait);
            if index == recording.last_turn().index() {
                script.end = script.end.map(|end| end + wait);
            }
            let earliest = (wait + recording.length(Turn::at(index)) + SETTLING).min(Tick::HOUR);
            wait = (earliest.0..Tick::HOUR.0).find(in_step).map_or(earliest, Tick);
        }
        script
    }
}

fn without_throws(script: &Script) -> Script {
    let mut script = script.clone();
    for press in script.turns.iter_mut().flat_map(|turn| &mut turn.presses) {
        if matches!(press.action, Action::Throw(_)) {
            press.action = Action::Drop;
        }
    }
    script
}
