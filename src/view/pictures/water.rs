use glam::IVec2;

use crate::level::Kind;
use crate::sim::mask::WATER_LINE;
use crate::sim::{Cause, EventKind, TILE};
use crate::view::look::{FEET, Layer, Look, Reaction, SMOKE, Spot, named_icon, thing};
use crate::view::{DrawList, Frame};

pub(super) const LOOK: Look = Look::new(named_icon, &[(Layer::InFront, draw)]).reacting(&[
    Reaction::new(EventKind::Splashed, "splash").showing(&[("splash", SURFACE)]),
    Reaction::new(EventKind::Died(Cause::Water), "snuff").showing(SMOKE).shaking(),
]);

const SURFACE: Spot =
    |centre| centre.with_y((FEET(centre).y - WATER_LINE) / TILE * TILE + WATER_LINE);

fn draw(list: &mut DrawList, frame: &Frame) {
    let world = frame.world();
    for (at, _) in frame.cells(list, Kind::Water) {
        // A sunken lamp is a stepping stone, and must look like one.
        if world.fixtures().rests_in(at) {
            continue;
        }
        let has_surface = !world.arena().mask(at).has(IVec2::Y * (WATER_LINE - 1));
        thing(list, if has_surface { "water-top" } else { "water" }, frame.time(), at * TILE);
    }
}
