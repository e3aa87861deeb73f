use crate::run::Moment;
use crate::sim::{Body, EventKind, SubPixels, Tick, Turn};
use crate::view::art;
use crate::view::fra::{Clip, Millis};

/// Chooses each body's clip, and the time in it, from the world and its recent events.
pub struct Poses {
    now: Millis,
    player: Turn,
    aiming: bool,
    /// The last thing that each body did and how long ago, by turn.
    latest: Vec<(Turn, EventKind, Millis)>,
}

impl Poses {
    pub fn new(moment: &Moment, now: Millis, aiming: bool) -> Self {
        let shows = |kind| {
            matches!(
                kind,
                EventKind::Jumped
                    | EventKind::Sprang
                    | EventKind::Landed
                    | EventKind::Threw
                    | EventKind::Died(_)
            )
        };
        let newest_first = moment.recent.iter().rev().filter(|past| shows(past.event.kind));
        let mut latest: Vec<_> = newest_first
            .filter_map(|past| {
                Some((past.event.who?, past.event.kind, now - Millis::from(past.tick + Tick::ONE)))
            })
            .collect();
        latest.sort_by_key(|&(turn, ..)| turn);
        latest.dedup_by_key(|&mut (turn, ..)| turn);
        Self { now, player: moment.world.turn(), aiming, latest }
    }

    pub fn of(&self, body: &Body) -> (&'static Clip, Millis) {
        let script = if body.turn == self.player { &art().candle } else { &art().ghost };
        if body.heat > 0 {
            return (script.clip("melt"), Tick(body.heat.into()).into());
        }
        let once = self.one_shot(body).map(|(name, age)| (script.clip(name), age));
        // Out of step with each other, so that a crowd does not blink as one.
        let own_time = self.now + Millis(body.turn.index() as u32 * 370);
        once.filter(|(clip, age)| *age < clip.length())
            .unwrap_or_else(|| (script.clip(self.looping(body)), own_time))
    }

    /// The time since `body` died, if it just has.
    pub fn since_death(&self, body: &Body) -> Option<Millis> {
        self.one_shot(body).filter(|_| !body.is_alive()).map(|(_, age)| age)
    }

    fn one_shot(&self, body: &Body) -> Option<(&'static str, Millis)> {
        let (_, kind, age) =
            self.latest[self.latest.binary_search_by_key(&body.turn, |&(turn, ..)| turn).ok()?];
        let name = match kind {
            EventKind::Died(_) => "snuffed",
            _ if !body.is_alive() || body.load.is_some() || !body.in_play() || body.thrown => {
                return None;
            }
            EventKind::Threw => "throw",
            EventKind::Landed => "land",
            _ => "jump",
        };
        Some((name, age))
    }

    fn looping(&self, body: &Body) -> &'static str {
        let walking = body.keys.walk != 0;
        let aiming = self.aiming && body.turn == self.player;
        match (body.is_alive(), body.load.is_some(), body.is_standing()) {
            (false, ..) if body.thrown && !body.is_standing() => "corpse-thrown",
            (false, ..) => "corpse",
            _ if body.holder.is_some() => "carried",
            _ if body.thrown => "thrown",
            (_, _, true) if aiming && !walking => "aim",
            (_, true, false) => "carry-air",
            (_, true, true) if walking => "carry-run",
            (_, true, true) => "carry",
            (_, false, false) if body.velocity.y < SubPixels::ZERO => "rise",
            (_, false, false) => "fall",
            _ if walking => "run",
            _ => "idle",
        }
    }
}
