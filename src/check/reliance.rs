//! What a solution relies on: each thing is taken away in turn, to see if it still clears.

use std::ops::ControlFlow;
use std::sync::Arc;

use crate::job::Effort;
use crate::run::{Followed, Playback, Recording, Script, Trails, Turns};
use crate::sim::{Action, Arena, Channel, EventKind, Record, Tick, Turn, World};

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

impl Reliance {
    pub(super) async fn of(
        arena: &Arc<Arena>,
        script: &Script,
        recording: &Recording,
        effort: &Effort,
    ) -> Self {
        let (strays, a_ghost_grabs) = watch_ghosts(arena, recording, effort).await;
        let last = recording.last_turn().index();
        // The ghosts as recorded, and the last turn with every line, even those after the exit.
        let mut recorded =
            Script { end: script.end, ..Script::from_turns(recording.turns.clone()) };
        recorded.turns[last].clone_from(&script.turns[last]);

        let mut astray = false;
        for (turn, tick) in strays {
            let mut cut_short = recorded.clone();
            let presses = &mut cut_short.turns[turn.index()].presses;
            presses.retain(|record| record.tick < tick);
            presses.push(Record { tick, action: Action::Die });
            astray = astray || !clears(arena, &cut_short, Turns::Last, effort).await;
        }
        let mut still_hands = recorded;
        for ghost in &mut still_hands.turns[..last] {
            ghost.presses.retain(|record| record.action.channel() != Channel::Hands);
        }
        let waiting = one_at_a_time(arena, script, recording);
        Self {
            throw: !clears(arena, &without_throws(script), Turns::All, effort).await,
            astray,
            ghost_grab: a_ghost_grabs && !clears(arena, &still_hands, Turns::Last, effort).await,
            moving: last > 0 && !clears(arena, &waiting, Turns::All, effort).await,
        }
    }
}

/// In the last turn: the tick on which each ghost first strays, and whether any takes a body.
async fn watch_ghosts(
    arena: &Arc<Arena>,
    recording: &Recording,
    effort: &Effort,
) -> (Vec<(Turn, Tick)>, bool) {
    let player = recording.last_turn();
    let mut playback = Playback::new(arena.clone(), recording.clone());
    let trails = Trails::default()
        .traced(arena.clone(), &playback.ghosts(), 0..player.index(), effort)
        .await;
    playback.start_turn(player);
    let (mut strays, mut grabs) = (vec![None; player.index()], false);
    while playback.step() {
        let played = playback.world().played();
        for (stray, ghost) in strays.iter_mut().zip(playback.world().bodies()) {
            if stray.is_none() && trails.is_astray(ghost, played) {
                *stray = Some((ghost.turn, played - Tick::ONE));
            }
        }
        let mut events = playback.events().iter();
        grabs |= events.any(|event| event.kind == EventKind::Grabbed && event.who != Some(player));
        effort.spend(playback.world().cost()).await;
    }
    (strays.into_iter().flatten().collect(), grabs)
}

/// Each wait is whole trips of the free-running lifts, so that those are where they were.
fn one_at_a_time(arena: &Arc<Arena>, script: &Script, recording: &Recording) -> Script {
    let world = World::new(arena.clone(), Turn::FIRST);
    let periods = world.mechanisms().periods(&arena.tuning);
    let in_step = |wait: &u32| periods.iter().all(|period| wait.is_multiple_of(period.0));
    let (mut script, mut wait) = (script.clone(), Tick::ZERO);
    for (index, turn) in script.turns.iter_mut().enumerate() {
        for press in &mut turn.presses {
            press.tick += wait;
        }
        if index == recording.last_turn().index() {
            script.end = script.end.map(|end| end + wait);
        }
        let earliest = (wait + recording.length(Turn::at(index)) + SETTLING).min(Tick::HOUR);
        wait = (earliest.0..Tick::HOUR.0).find(in_step).map_or(earliest, Tick);
    }
    script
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

async fn clears(arena: &Arc<Arena>, script: &Script, turns: Turns, effort: &Effort) -> bool {
    script.clear(arena, turns, |_, _| ControlFlow::Continue(()), effort).await.is_some()
}
