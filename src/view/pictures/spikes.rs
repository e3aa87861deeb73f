use glam::IVec2;

use crate::level::{Cell, Direction, Kind, Piece};
use crate::sim::{Cause, EventKind, TILE};
use crate::view::fra::Millis;
use crate::view::look::{CENTRE, Layer, Look, Reaction, SMOKE, turned};
use crate::view::{DrawList, Frame, art};

pub(super) const LOOK: Look = Look::new(icon, &[(Layer::Cells, draw)]).reacting(&[
    Reaction::new(EventKind::Died(Cause::Spikes), "snuff").showing(SMOKE).shaking(),
    Reaction::new(EventKind::Stuck, "stick").showing(&[("sparks", CENTRE)]),
]);

fn draw_one(list: &mut DrawList, cell: Cell, corner: IVec2, time: Millis) {
    let style = turned(Direction::Up, cell.way().unwrap_or(Direction::Up));
    list.sprite(art().things.clip("spikes").at(time), corner, style);
}

fn icon(list: &mut DrawList, piece: Piece, corner: IVec2) {
    if let Piece::Cell(cell) = piece {
        let raised = if cell.way() == Some(Direction::Up) { 2 } else { 0 };
        draw_one(list, cell, corner - IVec2::Y * raised, Millis(0));
    }
}

fn draw(list: &mut DrawList, frame: &Frame) {
    for (at, cell) in frame.cells(list, Kind::Spikes) {
        draw_one(list, cell, at * TILE, frame.time());
    }
}
