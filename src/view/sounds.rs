use super::fra::Millis;
use super::pictures::reaction;
use super::pose::Poses;
use crate::run::Moment;
use crate::sim::{Event, EventKind, Tick, Turn};

/// A sound effect to play: a file in `resources/sounds/`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sound {
    pub name: &'static str,
    pub volume: f32,
}

impl Sound {
    /// How fast to play it, given `chance` from 0 to 1. What is heard all the time varies a little.
    pub fn speed(self, chance: f32) -> f32 {
        let spread =
            if matches!(self.name, "step" | "jump" | "land" | "thud") { 0.12 } else { 0.0 };
        1.0 + spread * (chance - 0.5)
    }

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
        if let Some(name) = sound_of(event.kind) {
            add(name, if handled { 1.0 } else { volume(event.who) });
        }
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

/// The name of a file of `resources/sounds/`.
pub fn sound_of(event: EventKind) -> Option<&'static str> {
    reaction(event).map(|reaction| reaction.sound)
}
