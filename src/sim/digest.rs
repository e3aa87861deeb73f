use std::fmt;

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::Xxh3Default;

use super::{Body, Footing, Turn, World};

/// XXH3 of a world's whole state. Replays store these, so the bytes hashed are a file format.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Digest(pub u64);

impl fmt::Display for Digest {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:016x}", self.0)
    }
}

impl World {
    pub fn digest(&self) -> Digest {
        self.digest_up_to(self.turn())
    }

    /// As if the bodies of later turns were not there.
    pub fn digest_up_to(&self, last: Turn) -> Digest {
        let mut hasher = Xxh3Default::new();
        hasher.update(&self.played.0.to_le_bytes());
        hasher.update(&i32::from(self.cleared && last == self.turn()).to_le_bytes());
        for turn in self.order.iter().filter(|&turn| turn <= last) {
            hasher.update(numbers(self.body(turn)).map(i32::to_le_bytes).as_flattened());
        }
        self.mechanism_state(&mut |number| hasher.update(&number.to_le_bytes()));
        Digest(hasher.digest())
    }
}

fn numbers(body: &Body) -> [i32; 14] {
    let number = |turn: Option<Turn>| turn.map_or(0, |turn| turn.number() as i32);
    let footing = match body.footing {
        Footing::None => 0,
        Footing::Terrain => -1,
        Footing::Water => -2,
        Footing::Spikes => -3,
        Footing::Lift(index) => -4 - i32::from(index),
        Footing::Head(turn) => number(Some(turn)),
    };
    // A new flag goes first, where it leaves the digests of bodies without it as they were.
    let flags = [
        body.is_mirrored,
        body.keys.jump,
        body.thrown,
        body.handled,
        body.firm,
        body.settled,
        body.jumping,
    ];
    [
        number(Some(body.turn)),
        body.position.x,
        body.position.y,
        body.remainder.x.0,
        body.remainder.y.0,
        body.velocity.x.0,
        body.velocity.y.0,
        footing,
        number(body.holder),
        number(body.load),
        body.keys.walk.into(),
        body.facing.into(),
        i32::from_le_bytes([body.life as u8, body.heat, body.coyote, body.jump_buffer]),
        flags.into_iter().fold(0, |bits, flag| bits << 1 | i32::from(flag)),
    ]
}
