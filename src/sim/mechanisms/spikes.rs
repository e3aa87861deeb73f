//! Spikes snuff the living. A thrown body sticks to those on a wall.

use glam::{IVec2, ivec2};

use crate::level::Kind;
use crate::sim::mechanism::{Contact, Touch};
use crate::sim::movement::Move;
use crate::sim::{Cause, EventKind, Footing, SubVec};

pub(super) struct Spikes;

impl Touch for Spikes {
    const KIND: Kind = Kind::Spikes;

    fn touch(contact: &mut Contact) {
        let mover = &mut contact.mover;
        if mover.body.thrown && is_on_wall_spikes(mover, IVec2::ZERO) {
            stick(mover);
        }
        if contact.mover.body.is_alive() && contact.touches(Self::KIND) {
            contact.snuff(Cause::Spikes);
        }
    }
}

fn is_on_wall_spikes(mover: &Move, step: IVec2) -> bool {
    let mut touched = mover.grid.touched(mover.body.rect().moved(step), Kind::Spikes);
    touched.any(|at| mover.grid.cell(at).way().is_some_and(|way| way.step().x != 0))
}

/// It goes back the way it came as far as their tips.
fn stick(mover: &mut Move) {
    let back = ivec2((mover.body.before.x - mover.body.position.x).signum(), 0);
    while mover.body.position.x != mover.body.before.x
        && is_on_wall_spikes(mover, back)
        && mover.is_free(back)
    {
        mover.body.position += back;
    }
    (mover.body.velocity, mover.body.remainder) = (SubVec::default(), SubVec::default());
    mover.settle(Footing::Spikes);
    mover.report(EventKind::Stuck);
}
