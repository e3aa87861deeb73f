//! Ways of changing all that one body has done. They win back a ghost that was spent for nothing,
//! and join the finds of two lines of search.

use fastrand::Rng;

use super::archive::{Archive, Lead};
use super::chance::{below, by_share};
use super::lockstep::Press;
use crate::sim::{Action, Channel, Tick, Turn, World};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Revision {
    /// It changes places with the mover.
    Swap,
    /// It stays at the start.
    Rest,
    /// It stops part of the way.
    Halt,
    /// It does what the mover of another state did.
    Borrow,
    /// It goes the way of another body, perhaps not as far.
    Follow,
}

const SHARES: [(Revision, u32); 5] = [
    (Revision::Swap, 10),
    (Revision::Rest, 25),
    (Revision::Halt, 10),
    (Revision::Borrow, 30),
    (Revision::Follow, 20),
];

/// Keys from the start that are those to `lead` but for one ghost's or the player's, and how many
/// ticks to play them for. `world` is where `lead` is, and has a ghost.
pub(super) fn revise(
    archive: &Archive,
    lead: Lead,
    other: Lead,
    world: &World,
    random: &mut Rng,
) -> (Vec<Press>, Tick) {
    let (mut presses, bodies, mut played) =
        (archive.keys_to(lead.state), world.bodies().len(), world.played());
    let revision = by_share(random, &SHARES);
    let wants_idle = matches!(revision, Revision::Borrow | Revision::Follow);
    let drawn =
        [(); 3].map(|()| Turn::at((lead.mover.index() + 1 + below(random, bodies - 1)) % bodies));
    let is_idle = |turn: &Turn| presses.iter().all(|press| press.turn != *turn);
    let turn = drawn.into_iter().find(|turn| is_idle(turn) == wants_idle).unwrap_or(drawn[0]);

    let keys_of = |presses: &[Press], of: Turn| -> Vec<Press> {
        presses
            .iter()
            .filter(|press| press.turn == of)
            .map(|&press| Press { turn, ..press })
            .collect()
    };
    let some_time = Tick(random.u32(0..=played.0));
    let (mut keys, stop) = match revision {
        Revision::Swap => {
            let own = keys_of(&presses, turn)
                .into_iter()
                .map(|press| Press { turn: lead.mover, ..press });
            let swapped: Vec<Press> = own.chain(keys_of(&presses, lead.mover)).collect();
            presses.retain(|press| press.turn != lead.mover);
            (swapped, played)
        }
        Revision::Rest => (Vec::new(), played),
        Revision::Halt => (keys_of(&presses, turn), some_time),
        Revision::Borrow => {
            (keys_of(&archive.keys_to(other.state), other.mover), archive.played(other.state))
        }
        Revision::Follow => {
            let mut keys = keys_of(
                &presses,
                if random.bool() { lead.mover } else { Turn::at(below(random, bodies)) },
            );
            keys.retain(|press| {
                matches!(press.record.action.channel(), Channel::Walk | Channel::Jump)
            });
            (keys, if random.bool() { some_time } else { played })
        }
    };
    keys.retain(|press| press.record.tick < stop);
    if stop < played {
        keys.push(Press::new(turn, stop, Action::Idle));
    } else if stop > played {
        let walkers = world.bodies().iter().filter(|body| body.keys.walk != 0);
        presses.extend(walkers.map(|body| Press::new(body.turn, played, Action::Idle)));
        played = stop;
    }
    presses.retain(|press| press.turn != turn);
    presses.extend(keys);
    presses.sort_by_key(|press| press.record.tick);
    (presses, played)
}
