//! One moment of a level, drawn back to front.

mod bodies;
mod effects;
mod flames;
mod marks;

use std::sync::Arc;

use glam::IVec2;

pub use self::marks::draw_digits;
use super::fra::Millis;
use super::look::Layer;
use super::pictures::{draw_icon, draw_layer};
use super::room::{Room, Stir};
use super::{Blend, Camera, DrawList, Frame, Lens, Picture, VIEW, colour, painter};
use crate::job::Effort;
use crate::level::{Cell, Kind, Level, Piece, Place, Shape, Traits};
use crate::run::Moment;
use crate::sim::mask::Mask;
use crate::sim::{Arena, Body, Rect, TILE, Turn};

pub struct LevelView {
    room: Room,
}

impl LevelView {
    pub fn new(level: &Level) -> Self {
        Self { room: Room::new(level, 0.0) }
    }

    /// Reads what the first frame in `place` needs. It may be done on another thread, while the window opens.
    pub fn prepare(place: Place) {
        super::art();
        Room::prepare(place);
    }

    /// For a job that paints: it must wait for this first.
    pub async fn wait_for_art(place: Place, effort: &Effort) {
        Room::wait_for_art(place, effort).await;
    }

    /// For drawing unlit, when the backdrop would otherwise be as bright as the walls.
    pub fn for_editing(level: &Level) -> Self {
        Self { room: Room::new(level, 0.55) }
    }

    /// For a level that has been edited: only the screenfuls near a change are painted again.
    pub fn revise(&mut self, level: &Level) {
        self.room.revise(level);
    }

    /// The room alone, in its own light.
    pub fn draw_room(&self, list: &mut DrawList) {
        self.room.draw_light(list);
        self.room.draw(list, Blend::Multiply);
    }

    /// As the editor's palette shows it, in the cell whose top left is `corner`.
    pub fn draw_icon(&self, list: &mut DrawList, piece: Piece, corner: IVec2) {
        match piece {
            Piece::Cell(cell @ Cell { kind: Kind::Solid | Kind::Slope, .. }) => {
                self.room.draw_wall_sample(list, &Mask::of(cell, Cell::EMPTY), corner)
            }
            _ => draw_icon(list, piece, corner),
        }
    }

    /// The room that the level is shown in, in pixels.
    pub fn bounds(&self) -> Rect {
        self.room.bounds()
    }

    pub fn camera_on(&self, body: &Body) -> Camera {
        Camera::new(self.bounds(), body.centre())
    }

    pub fn draw(&self, list: &mut DrawList, lens: Lens, frame: &Frame) {
        list.through(Lens { origin: lens.origin + effects::shake(frame), ..lens }, |list| {
            if frame.lit {
                self.room.dim(1.0 - frame.options.backdrop);
                self.room.draw_light(list);
                draw_layer(list, frame, Layer::Light);
                flames::draw(list, frame, ["warm", "cold"]);
            }
            self.room.draw(list, if frame.lit { Blend::Multiply } else { Blend::Replace });
            if frame.lit {
                let time = if frame.options.flicker { frame.time() } else { Millis(0) };
                self.room
                    .draw_moving_parts(list, &Stir { time, flames: &flames::living(list, frame) });
            }
            for layer in [Layer::Behind, Layer::Cells, Layer::Walls, Layer::Machines] {
                draw_layer(list, frame, layer);
            }
            bodies::draw(list, frame);
            draw_layer(list, frame, Layer::InFront);
            effects::draw(list, frame);
            if frame.lit {
                draw_layer(list, frame, Layer::Halo);
                flames::draw(list, frame, ["warm-halo", "cold-halo"]);
            }
            marks::draw(list, frame);
            draw_layer(list, frame, Layer::Words);
        });
    }

    /// A level's first screen, as it starts, `width` pixels wide.
    pub fn thumbnail(&self, arena: &Arc<Arena>, width: u32) -> Picture {
        let (moment, mut list) = (Moment::new(arena.clone(), Turn::FIRST), DrawList::new(VIEW));
        self.draw(&mut list, self.camera_on(moment.world.player()).lens(), &Frame::of(&moment));
        let mut small = image::imageops::thumbnail(
            &painter::paint(&list),
            width,
            width * VIEW.y as u32 / VIEW.x as u32,
        );
        // Shrinking averages the lit edges away, so it is brightened to read.
        small
            .pixels_mut()
            .flat_map(|pixel| &mut pixel.0[..3])
            .for_each(|channel| *channel = channel.saturating_add(*channel / 2));
        Arc::new(small)
    }
}

/// The shapes that the rules use, for the F3 overlay.
pub fn draw_shapes(list: &mut DrawList, frame: &Frame) {
    const MOST_BOXES: usize = 200;
    let (world, arena) = (frame.world(), frame.world().arena());
    for cell in list.seen().intersection(arena.bounds()).cells() {
        let (row, mask) = (arena.level.map.get(cell).kind.row(), arena.mask(cell));
        if row.traits.contains(Traits::SOLID) {
            list.outline(Rect::of_cell(cell), colour::AZURE.faded(0.3));
        } else if row.shape != Shape::Whole {
            let tint = match arena.level.map.get(cell).kind {
                Kind::Slope => colour::AZURE,
                Kind::Spikes | Kind::Water | Kind::Brazier => colour::EMBER,
                _ => colour::LIME,
            };
            for pixel in Rect::of_cell(IVec2::ZERO).points().filter(|&pixel| mask.has(pixel)) {
                list.fill(Rect::at(cell * TILE + pixel, IVec2::ONE), tint.faded(0.7));
            }
        }
    }
    for solid in world.fixtures().solids() {
        list.outline(solid, colour::AZURE);
    }
    draw_layer(list, frame, Layer::Danger);
    for body in world.bodies().iter().rev().filter(|body| body.in_play()).take(MOST_BOXES) {
        list.outline(body.rect(), colour::LIME);
    }
}
