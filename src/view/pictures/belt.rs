use glam::IVec2;

use crate::level::{Cell, Kind, Piece};
use crate::sim::TILE;
use crate::view::fra::Millis;
use crate::view::look::{Layer, Look, thing};
use crate::view::{DrawList, Frame};

pub(super) const LOOK: Look = Look::new(icon, &[(Layer::Machines, draw)]);

fn clip(cell: Cell) -> &'static str {
    ["belt-left", "belt-right"][usize::from(cell.variant)]
}

fn icon(list: &mut DrawList, piece: Piece, corner: IVec2) {
    if let Piece::Cell(cell) = piece {
        thing(list, clip(cell), Millis(0), corner - IVec2::Y * 10);
    }
}

fn draw(list: &mut DrawList, frame: &Frame) {
    for (at, cell) in frame.cells(list, Kind::Belt) {
        thing(list, clip(cell), frame.time(), at * TILE);
    }
}
