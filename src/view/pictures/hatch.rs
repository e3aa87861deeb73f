use glam::IVec2;

use crate::level::{Kind, Piece};
use crate::sim::{EventKind, TILE};
use crate::view::fra::Millis;
use crate::view::look::{CENTRE, Layer, Look, Reaction, thing};
use crate::view::{DrawList, Frame};

pub(super) const LOOK: Look = Look::new(icon, &[(Layer::Cells, draw)]).reacting(&[Reaction::new(
    EventKind::WentThrough,
    "hatch",
)
.showing(&[("smoke", CENTRE)])]);

fn icon(list: &mut DrawList, piece: Piece, corner: IVec2) {
    if let Piece::Cell(cell) = piece {
        thing(list, &format!("hatch-{}", cell.symbol()), Millis(0), corner);
    }
}

fn draw(list: &mut DrawList, frame: &Frame) {
    for (at, cell) in frame.cells(list, Kind::Hatch) {
        thing(list, &format!("hatch-{}", cell.symbol()), frame.time(), at * TILE);
    }
}
