use glam::{IVec2, ivec2};

use crate::level::{Direction, Piece};
use crate::sim::{Cause, EventKind, TILE};
use crate::view::look::{Layer, Look, Reaction, SMOKE, turned, with_beams};
use crate::view::{DrawList, Frame, art, colour};

pub(super) const LOOK: Look =
    Look::new(icon, &[(Layer::Cells, draw), (Layer::Danger, draw_danger)]).reacting(&[
        Reaction::new(EventKind::Died(Cause::Draught), "gust").showing(SMOKE).shaking(),
    ]);

/// Back to front, with their speeds in pixels a second. They differ in length too, so that together
/// they show no repeat.
const STRIPS: [(&str, i64); 2] = [("wind-eddies", 100), ("wind", 190)];

fn icon(list: &mut DrawList, piece: Piece, corner: IVec2) {
    if let Piece::Cell(cell) = piece
        && let Some(way) = cell.way()
    {
        list.sprite(art().things.still("vent"), corner, turned(Direction::Right, way));
    }
}

fn draw(list: &mut DrawList, frame: &Frame) {
    let [block, burst] = ["vent", "wind-end"].map(|clip| art().things.clip(clip).at(frame.time()));
    for vent in with_beams(frame).mechanisms().vents.iter().map(|vent| vent.draught) {
        let style = turned(Direction::Right, vent.way);
        list.sprite(block, vent.cell * TILE, style);
        if vent.reach == 0 || !vent.area().grown(TILE).overlaps(list.seen()) {
            continue;
        }
        let mouth = (vent.cell + vent.way.step()) * TILE;
        for (clip, speed) in STRIPS {
            let strip = art().things.still(clip);
            let length = strip.source.size().x;
            let travelled = i64::from(frame.time().0) * speed / 1000;
            // Neighbouring vents start from different parts of the strip.
            let start = i64::from(vent.cell.dot(ivec2(53, 89))) - travelled;
            let (mut from, mut blown) = (start.rem_euclid(length.into()) as i32, 0);
            while blown < vent.reach {
                let (mut piece, run) = (strip, (length - from).min(vent.reach - blown));
                piece.source.min.x += from;
                piece.source.max.x = piece.source.min.x + run;
                list.sprite(piece, mouth + vent.way.step() * blown, style);
                (from, blown) = (0, blown + run);
            }
        }
        list.sprite(burst, mouth + vent.way.step() * vent.reach, style);
    }
}

fn draw_danger(list: &mut DrawList, frame: &Frame) {
    for vent in &frame.world().mechanisms().vents {
        list.fill(vent.draught.area(), colour::EMBER.faded(0.7));
    }
}
