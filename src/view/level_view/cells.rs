//! The cells that are drawn afresh each frame and have no state of their own.

use glam::IVec2;

use super::Frame;
use crate::level::{Cell, Direction};
use crate::sim::mask::{Mask, WATER_LINE};
use crate::sim::{EventKind, Rect, TILE};
use crate::view::fra::Millis;
use crate::view::{DrawList, Style, art};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Layer {
    Behind,
    /// See-through, over the bodies.
    InFront,
}

/// The style that turns art drawn pointing `from` to point `to`.
pub(super) fn turned(from: Direction, to: Direction) -> Style {
    Style { quarter_turns: (4 + to as u8 - from as u8) % 4, ..Style::PLAIN }
}

/// The end of a clip's name for one cell of a row.
pub(super) fn row_part(joins_left: bool, joins_right: bool) -> &'static str {
    [["-single", "-left"], ["-right", ""]][usize::from(joins_left)][usize::from(joins_right)]
}

pub(super) fn draw(list: &mut DrawList, frame: &Frame, layer: Layer) {
    let arena = frame.moment.world.arena();
    let (map, things) = (&arena.level.map, &art().things);
    for at in
        list.seen().grown(TILE).intersection(arena.bounds()).cells().filter(|&at| map.contains(at))
    {
        let cell = map.get(at);
        let in_front = matches!(cell, Cell::Water | Cell::Veil | Cell::Ward);
        if cell.has_state() || in_front != (layer == Layer::InFront) {
            continue;
        }
        // A sunken lamp is a stepping stone, and must look like one.
        let is_displaced = || {
            frame
                .moment
                .world
                .mechanisms()
                .lamps
                .iter()
                .any(|lamp| lamp.is_solid() && lamp.rect().min == at * TILE)
        };
        if cell == Cell::Water && is_displaced() {
            continue;
        }
        let joins = |step: IVec2| map.get(at + step) == cell;
        let special = match cell {
            Cell::Shelf => Some(
                things.still(&format!("shelf{}", row_part(joins(IVec2::NEG_X), joins(IVec2::X)))),
            ),
            Cell::Water if has_surface(arena.mask(at)) => {
                Some(things.clip("water-top").at(frame.time()))
            }
            Cell::Spring => {
                let fired = frame.recent().find(|(past, _)| {
                    past.event.kind == EventKind::Sprang
                        && Rect::of_cell(at).contains(past.event.at)
                });
                fired.and_then(|(_, age)| things.clip("spring-fires").once(age))
            }
            _ => None,
        };
        match special {
            Some(sprite) => list.sprite(sprite, at * TILE, Style::PLAIN),
            None => draw_cell(list, cell, at * TILE, frame.time()),
        }
    }
}

fn has_surface(water: &Mask) -> bool {
    !water.has(IVec2::Y * (WATER_LINE - 1))
}

/// `cell` as it looks by itself when a turn starts. Walls and slopes are the room's to draw.
pub fn draw_cell(list: &mut DrawList, cell: Cell, corner: IVec2, time: Millis) {
    let lettered;
    let (name, style, time) = match cell {
        Cell::Empty | Cell::Solid | Cell::SlopeUp | Cell::SlopeDown => return,
        Cell::Spikes(way) => ("spikes", turned(Direction::Up, way), time),
        Cell::Vent(way) => ("vent", turned(Direction::Right, way), time),
        Cell::Plate(letter) | Cell::Door(letter) | Cell::Gate(letter) => {
            lettered = match cell {
                Cell::Plate(_) => format!("plate-{}", letter.symbol()),
                Cell::Door(_) => format!("door-{}-shuts", letter.symbol()),
                _ => format!("gate-{}-shuts", letter.symbol()),
            };
            (lettered.as_str(), Style::PLAIN, Millis::LONG_AFTER)
        }
        Cell::Start => ("start", Style::PLAIN, time),
        Cell::Exit => ("exit", Style::PLAIN, time),
        Cell::Shelf => ("shelf-single", Style::PLAIN, time),
        Cell::Lamp => ("lamp", Style::PLAIN, time),
        Cell::Cracked => ("cracked", Style::PLAIN, time),
        Cell::Spring => ("spring", Style::PLAIN, time),
        Cell::Water => ("water", Style::PLAIN, time),
        Cell::Veil => ("veil", Style::PLAIN, time),
        Cell::Ward => ("ward", Style::PLAIN, time),
        Cell::Brazier => ("brazier", Style::PLAIN, time),
    };
    list.sprite(art().things.clip(name).at(time), corner, style);
}
