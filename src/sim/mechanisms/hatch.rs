//! A body that goes into a hatch comes out of the next with the same number, as fast as it went in.

use glam::IVec2;

use crate::level::Kind;
use crate::sim::mechanism::{Contact, Site, Touch};
use crate::sim::rect::cell_of;
use crate::sim::{BODY, Body, EventKind, Rect};

pub(super) struct Hatch;

impl Touch for Hatch {
    const KIND: Kind = Kind::Hatch;

    /// In reading order, and from the last back to the first.
    fn build(site: &mut Site) {
        let mut hatches = site.cells(&[Self::KIND]);
        hatches.sort_by_key(|(_, cell)| cell.variant);
        for alike in hatches.chunk_by(|one, other| one.1 == other.1) {
            for (from, to) in alike.iter().zip(alike.iter().cycle().skip(1)) {
                site.grid.link(from.0, to.0);
            }
        }
    }

    fn touch(contact: &mut Contact) {
        let mover = &mut contact.mover;
        let cell = cell_of(mover.body.centre());
        let is_entering = cell != cell_of(Body::box_at(contact.came_from).centre());
        let Some(twin) = mover.grid.link_from(cell).filter(|&twin| is_entering && twin != cell)
        else {
            return;
        };
        let out: IVec2 = Rect::of_cell(twin).centre() - BODY / 2;
        if mover.is_free(out - mover.body.position) {
            mover.report(EventKind::WentThrough);
            // It has not crossed what lies between, so its riders do not come with it.
            (mover.body.position, mover.body.before, contact.came_from) = (out, out, out);
            mover.body.lose_footing();
            mover.report(EventKind::WentThrough);
        }
    }
}
