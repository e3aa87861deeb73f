use crate::sim::{Action, Aim, Event, EventKind, Keys, Outcome, Record, SubVec, Tick, Turn, World};

/// One choice that the search can make: keys held for a few ticks, and perhaps the hands.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Stride {
    pub keys: Keys,
    pub hands: Option<Action>,
    /// It lasts until the last tick of coyote time, which strides of one length would step over.
    to_the_brink: bool,
}

impl Stride {
    const LENGTH: u32 = 4;
    const LONGEST_THROW: u32 = 150;

    /// Leaves out holding jump where it could do nothing.
    pub fn walks(world: &World) -> impl Iterator<Item = Self> + use<> {
        let player = world.player();
        let jump_is_spent = player.keys.jump && player.is_standing();
        let jumps: &[bool] = if jump_is_spent { &[false] } else { &[false, true] };
        let usual = jumps.iter().flat_map(|&jump| {
            [-1, 0, 1].map(|walk| Self { keys: Keys { walk, jump }, ..Self::default() })
        });
        let onward = Self {
            keys: Keys { walk: player.facing, jump: false },
            hands: None,
            to_the_brink: true,
        };
        usual.chain((player.coyote_ticks() > 1).then_some(onward))
    }

    pub fn grab() -> Self {
        Self { hands: Some(Action::Grab), ..Self::default() }
    }

    pub fn releases() -> impl Iterator<Item = Self> {
        let aims = [
            (10, 10),
            (25, 10),
            (45, 10),
            (60, 10),
            (72, 10),
            (82, 10),
            (45, 8),
            (70, 8),
            (45, 6),
            (70, 6),
            (45, 4),
        ];
        let mirrored = aims
            .into_iter()
            .flat_map(|(angle, power)| [Aim::new(angle, power), Aim::new(180 - angle, power)]);
        let actions = mirrored.chain([Aim::new(90, 10)]).map(Action::Throw).chain([Action::Drop]);
        actions.map(|action| Self { hands: Some(action), ..Self::default() })
    }

    /// The records that take it, from where the keys were `before`.
    pub fn records(self, before: Keys, tick: Tick) -> impl Iterator<Item = Record> {
        before.changes_to(self.keys).chain(self.hands).map(move |action| Record { tick, action })
    }

    /// After a throw the player waits for the corpse to stop or to strike a bell: every place that
    /// the player might be in, times every place in its flight, would be too many states.
    pub fn take(
        self,
        world: &mut World,
        ghosts: &[Vec<Record>],
        records: &mut Vec<Record>,
        events: &mut Vec<Event>,
    ) {
        records.clear();
        records.extend(self.records(world.player().keys, world.played()));
        world.forget_player_records();
        events.clear();
        let threw = matches!(self.hands, Some(Action::Throw(_)));
        for ticks in 0..Self::LONGEST_THROW {
            let waiting = threw
                && !corpse_is_at_rest(world)
                && !events.iter().any(|event| event.kind == EventKind::BellStruck);
            let is_over = if self.to_the_brink {
                world.player().coyote_ticks() <= 1
            } else {
                ticks >= Self::LENGTH && !waiting
            };
            if world.outcome() != Outcome::Playing || is_over {
                break;
            }
            world.step(ghosts, records, events);
        }
    }
}

pub(super) fn corpse_is_at_rest(world: &World) -> bool {
    let corpse = world.body(Turn::FIRST);
    !corpse.in_play() || (corpse.is_standing() && corpse.velocity == SubVec::default())
}
