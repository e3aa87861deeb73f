use crate::sim::mechanisms::ice::Ice;
use crate::sim::{EventKind, TILE};
use crate::view::look::{CENTRE, Layer, Look, Reaction, is_in_sight, named_icon, thing};
use crate::view::{DrawList, Frame};

pub(super) const LOOK: Look = Look::new(named_icon, &[(Layer::Walls, draw)]).reacting(&[
    Reaction::new(EventKind::IceWarmed, "ice-crack"),
    Reaction::new(EventKind::IceMelted, "ice-melt").showing(&[("splash", CENTRE)]),
]);

const MELTING: [&str; 3] = ["ice-melting-1", "ice-melting-2", "ice-melting-3"];

fn draw(list: &mut DrawList, frame: &Frame) {
    for ice in frame.world().mechanisms().ice.iter().filter(|ice| !ice.is_gone()) {
        let clip = match ice.thawed.0 {
            0 => ["ice", "ice-2"][ice.cell.element_sum() as usize % 2],
            ticks => MELTING[(ticks * MELTING.len() as u32 / Ice::LASTS.0) as usize],
        };
        if is_in_sight(list, ice.cell) {
            thing(list, clip, frame.time(), ice.cell * TILE);
        }
    }
}
