use std::time::Duration;

use crate::view::Sound;

/// Decides which effects get played, so that a crowd neither clips nor drowns the player out.
#[derive(Debug, Default)]
pub struct Voices {
    sounding: Vec<Voice>,
}

#[derive(Debug)]
struct Voice {
    sound: Sound,
    started: Duration,
    length: Duration,
}

impl Voices {
    /// Of a piece of music.
    pub const FADE_IN: Duration = Duration::from_millis(900);
    /// Of the whole mix, in decibels below full scale.
    pub const CEILING: f32 = -3.0;
    pub const MOST: usize = 10;
    /// Ghosts may use only this many, which leaves room for the player.
    const MOST_QUIET: usize = 5;
    /// The same sound again this soon would only be the first one, louder.
    const ECHO: Duration = Duration::from_millis(50);

    pub fn admit(&mut self, sound: Sound, length: Duration, now: Duration) -> bool {
        self.sounding.retain(|voice| now < voice.started + voice.length);
        let is_echo = |voice: &Voice| {
            voice.sound.name == sound.name
                && voice.sound.volume >= sound.volume
                && now < voice.started + Self::ECHO
        };
        let most = if sound.volume < 1.0 { Self::MOST_QUIET } else { Self::MOST };
        let admitted = self.sounding.len() < most && !self.sounding.iter().any(is_echo);
        if admitted {
            self.sounding.push(Voice { sound, started: now, length });
        }
        admitted
    }
}
