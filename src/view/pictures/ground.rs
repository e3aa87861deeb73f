//! The kinds that make the room itself.

use glam::{IVec2, ivec2};

use crate::level::{Kind, Piece};
use crate::sim::{EventKind, Rect, TILE};
use crate::view::fra::Millis;
use crate::view::look::{
    CENTRE, Layer, Look, Reaction, named_cells, row_part, shine_in_cells, thing,
};
use crate::view::{DrawList, Frame, Style, art};

/// The room paints these once, and keeps the picture.
pub(super) const ROOM: Look = Look::new(|_, _, _| (), &[]);

pub(super) const START: Look =
    Look::new(start_icon, &[(Layer::Cells, |list, frame| named_cells(list, frame, Kind::Start))]);

pub(super) const EXIT: Look = Look::new(
    exit_icon,
    &[
        (Layer::Light, |list, frame| shine_in_cells(list, frame, Kind::Exit, "exit", IVec2::ZERO)),
        (Layer::Cells, |list, frame| named_cells(list, frame, Kind::Exit)),
        (Layer::Halo, |list, frame| {
            shine_in_cells(list, frame, Kind::Exit, "exit-halo", ivec2(0, -4))
        }),
    ],
)
.reacting(&[
    Reaction::new(EventKind::Cleared, "clear").showing(&[("triumph", CENTRE), ("glory", CENTRE)])
]);

pub(super) const SHELF: Look = Look::new(
    |list, _, corner| thing(list, "shelf-single", Millis(0), corner + IVec2::Y * 5),
    &[(Layer::Cells, draw_shelves)],
);

/// A candle, less the tip of its flame.
fn start_icon(list: &mut DrawList, _: Piece, corner: IVec2) {
    let mut candle = art().candle.still("idle");
    let cropped = candle.source.size().y - TILE - 2;
    candle.source.min.y += cropped;
    list.sprite(candle, corner + ivec2(TILE / 2, TILE + 1 + cropped), Style::PLAIN);
}

fn exit_icon(list: &mut DrawList, _: Piece, corner: IVec2) {
    let source = art().things.still("exit").source;
    list.stretch(
        &art().atlas,
        source,
        Rect::at(corner + ivec2(2, 0), source.size() / 2),
        Style::PLAIN,
    );
}

fn draw_shelves(list: &mut DrawList, frame: &Frame) {
    for (at, shelf) in frame.cells(list, Kind::Shelf) {
        let joins = |step: IVec2| frame.world().arena().level.map.get(at + step) == shelf;
        let clip = format!("shelf{}", row_part(joins(IVec2::NEG_X), joins(IVec2::X)));
        thing(list, &clip, Millis(0), at * TILE);
    }
}
