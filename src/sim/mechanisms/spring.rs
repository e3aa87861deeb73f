//! A spring throws up any body that comes on to it, if there is room.

use glam::{IVec2, ivec2};

use crate::level::Kind;
use crate::sim::mechanism::{Contact, Touch};
use crate::sim::movement::Move;
use crate::sim::{Edition, Event, EventKind, Footing, Rect, SubPixels, TILE};

pub(super) struct Spring;

impl Touch for Spring {
    const KIND: Kind = Kind::Spring;

    fn touch(contact: &mut Contact) {
        let mover = &mut contact.mover;
        if mover.body.velocity.y < SubPixels::ZERO || mover.body.footing == Footing::Spikes {
            return;
        }
        let Some(cell) = mover.grid.touched(mover.body.rect(), Self::KIND).next() else { return };
        if mover.tuning.edition == Edition::First || has_headroom(mover, cell) {
            mover.launch(mover.tuning.spring_speed);
            mover.body.jumping = false;
            let at = Rect::of_cell(cell).centre();
            mover.events.push(Event { at, ..mover.body.event(EventKind::Sprang) });
        }
    }
}

/// Whether the body could rise clear of the spring in `cell`. If not, it would be thrown on every tick.
fn has_headroom(mover: &Move, cell: IVec2) -> bool {
    const HEIGHT: i32 = 2;
    let body = &mover.body;
    let needed = body.rect().max.y - ((cell.y + 1) * TILE - HEIGHT);
    // One that is walking on to it from under a ceiling goes up as it clears the corner.
    let to_middle = Rect::of_cell(cell).centre().x - body.centre().x;
    let is_walking_on = to_middle * i32::from(body.keys.walk) > 0
        && mover.terrain().ground(body.position) != Footing::None;
    let asides = std::iter::once(0).chain(mover.slips()).chain(is_walking_on.then_some(to_middle));
    asides
        .map(|aside| ivec2(aside, -needed))
        .any(|step| mover.is_free(step) || mover.could_smash(step))
}
