//! A belt carries whatever stands on it, at half the speed of a run.

use crate::level::Kind;
use crate::sim::Footing;
use crate::sim::mechanism::{Contact, Touch};

pub(super) struct Belt;

impl Touch for Belt {
    const KIND: Kind = Kind::Belt;

    fn touch(contact: &mut Contact) {
        let (mover, area) = (&contact.mover, contact.mover.body.rect());
        // Two that run against each other hold it between them.
        let pull = |cell| 2 * i32::from(mover.grid.cell(cell).variant) - 1;
        let way = mover.grid.touched(area, Self::KIND).map(pull).sum::<i32>().signum();
        if way != 0 && mover.body.footing == Footing::Terrain {
            contact.mover.slide(way);
        }
    }
}
