use super::fra::Millis;
use super::level_view::Poses;
use crate::run::Moment;
use crate::sim::{Cause, Event, EventKind, Tick, Turn};

/// A sound effect to play: a file in `resources/sounds/`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sound {
    pub name: &'static str,
    pub volume: f32,
}

impl Sound {
    pub fn new(name: &'static str) -> Self {
        Self { name, volume: 1.0 }
    }
}

const GHOST_VOLUME: f32 = 0.4;
/// Only the newest bodies' footsteps are listened for.
const STEPPERS: usize = 4;

/// The sounds of the tick just played, each once however many made it, at the loudest.
pub fn sounds(moment: &Moment, events: &[Event]) -> Vec<Sound> {
    let world = &moment.world;
    let volume = |who: Option<Turn>| {
        if who == Some(world.turn()) || who.is_none() { 1.0 } else { GHOST_VOLUME }
    };
    let mut sounds: Vec<Sound> = Vec::new();
    let mut add = |name, volume: f32| match sounds.iter_mut().find(|sound| sound.name == name) {
        Some(sound) => sound.volume = sound.volume.max(volume),
        None => sounds.push(Sound { name, volume }),
    };
    for event in events {
        // A corpse that the player has just thrown matters as much as the player.
        let handled =
            event.who.is_some_and(|who| world.body(who).handled && !world.body(who).is_alive());
        add(name_of(event.kind), if handled { 1.0 } else { volume(event.who) });
    }
    let now = Millis::from(world.played());
    let tick = now - Millis::from(world.played().saturating_sub(Tick::ONE));
    let poses = Poses::new(moment, now, false);
    for body in world.bodies().iter().rev().take(STEPPERS) {
        let (clip, time) = poses.of(body);
        clip.sounds(time, time + tick).for_each(|name| add(name, volume(Some(body.turn))));
    }
    sounds
}

fn name_of(kind: EventKind) -> &'static str {
    match kind {
        EventKind::Jumped => "jump",
        EventKind::Landed => "land",
        EventKind::Thudded => "thud",
        EventKind::Died(Cause::Crushed) => "crush",
        EventKind::Died(Cause::Draught) => "gust",
        EventKind::Died(_) => "snuff",
        EventKind::Grabbed => "grab",
        EventKind::Whiffed => "whiff",
        EventKind::Threw => "throw",
        EventKind::Dropped => "drop",
        EventKind::Stuck => "stick",
        EventKind::Sprang => "spring",
        EventKind::Splashed => "splash",
        EventKind::Melted => "melt",
        EventKind::EnteredVeil => "veil",
        EventKind::EnteredWard => "ward",
        EventKind::PlatePressed => "plate-down",
        EventKind::PlateReleased => "plate-up",
        EventKind::DoorOpened => "door-open",
        EventKind::DoorShut => "door-shut",
        EventKind::LampStruck => "lamp-fall",
        EventKind::LampLanded => "lamp-land",
        EventKind::WallBroke => "crack",
        EventKind::BellStruck => "bell",
        EventKind::BellEnded => "bell-end",
        EventKind::LiftStarted => "lift-start",
        EventKind::LiftStopped => "lift-stop",
        EventKind::Cleared => "clear",
    }
}
