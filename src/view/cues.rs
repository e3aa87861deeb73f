use super::fra::Millis;
use super::scene::Poses;
use crate::run::Moment;
use crate::sim::{Cause, Event, Tick, Turn, What};

/// A sound effect to play: a file in `resources/sounds/`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cue {
    pub name: &'static str,
    pub volume: f32,
}

impl Cue {
    pub fn new(name: &'static str) -> Self {
        Self { name, volume: 1.0 }
    }
}

const GHOST_VOLUME: f32 = 0.4;
/// Only the newest bodies' footsteps are listened for.
const STEPPERS: usize = 4;

/// The sounds of the tick just played, each once however many made it, at the loudest.
pub fn cues(moment: &Moment, events: &[Event]) -> Vec<Cue> {
    let world = &moment.world;
    let volume = |who: Option<Turn>| {
        if who == Some(world.turn()) || who.is_none() { 1.0 } else { GHOST_VOLUME }
    };
    let mut cues: Vec<Cue> = Vec::new();
    let mut add = |name, volume: f32| match cues.iter_mut().find(|cue| cue.name == name) {
        Some(cue) => cue.volume = cue.volume.max(volume),
        None => cues.push(Cue { name, volume }),
    };
    for event in events {
        // A corpse that the player has just thrown matters as much as the player.
        let handled =
            event.who.is_some_and(|who| world.body(who).handled && !world.body(who).is_alive());
        add(name_of(event.what), if handled { 1.0 } else { volume(event.who) });
    }
    let now = Millis::from(world.played());
    let tick = now - Millis::from(world.played().saturating_sub(Tick::ONE));
    let poses = Poses::new(moment, now, false);
    for body in world.bodies().iter().rev().take(STEPPERS) {
        let (clip, time) = poses.of(body);
        clip.sounds(time, time + tick).for_each(|name| add(name, volume(Some(body.turn))));
    }
    cues
}

fn name_of(what: What) -> &'static str {
    match what {
        What::Jumped => "jump",
        What::Landed => "land",
        What::Thudded => "thud",
        What::Died(Cause::Crushed) => "crush",
        What::Died(Cause::Draught) => "gust",
        What::Died(_) => "snuff",
        What::Grabbed => "grab",
        What::Whiffed => "whiff",
        What::Threw => "throw",
        What::Dropped => "drop",
        What::Stuck => "stick",
        What::Sprang => "spring",
        What::Splashed => "splash",
        What::Melted => "melt",
        What::EnteredVeil => "veil",
        What::EnteredWard => "ward",
        What::PlatePressed => "plate-down",
        What::PlateReleased => "plate-up",
        What::DoorOpened => "door-open",
        What::DoorShut => "door-shut",
        What::LampStruck => "lamp-fall",
        What::LampLanded => "lamp-land",
        What::WallBroke => "crack",
        What::BellStruck => "bell",
        What::BellEnded => "bell-end",
        What::LiftStarted => "lift-start",
        What::LiftStopped => "lift-stop",
        What::Cleared => "clear",
    }
}
