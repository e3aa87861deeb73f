//! Solid cells and slopes: texture, depth, then trims chosen from their neighbours.

use glam::{IVec2, ivec2};

use super::decor::{Decor, cell_hash};
use super::plan::Plan;
use crate::level::Cell;
use crate::sim::mask::Mask;
use crate::sim::{Rect, TILE};
use crate::view::painter::size_of_image;
use crate::view::{Colour, DrawList, Style, VIEW, colour};

/// Depth is shaded in squares of this many pixels.
const GRAIN: i32 = 4;
/// Only what is solid casts a shadow on the backdrop.
const SHADOW: IVec2 = ivec2(4, 5);
/// How bright the inside of a thick wall is.
pub(super) const DEEPEST: u8 = 140;

pub(super) fn draw(list: &mut DrawList, plan: &Plan, decor: &Decor, cells: Rect) {
    for cell in cells.grown(1).points().filter(|&cell| plan.get(cell) == Cell::SOLID) {
        list.fill(Rect::of_cell(cell).moved(SHADOW), colour::INK.faded(0.5));
    }
    for cell in cells.points() {
        match plan.get(cell) {
            Cell::SOLID => draw_solid(list, plan, decor, cell),
            slope @ (Cell::SLOPE_UP | Cell::SLOPE_DOWN) => {
                draw_masked(list, decor, &Mask::of(slope, Cell::EMPTY), cell * TILE)
            }
            _ => {}
        }
    }
    // Trims overhang, so those just outside count too.
    for cell in cells.grown(1).points() {
        match plan.get(cell) {
            Cell::SOLID => draw_trims(list, plan, decor, cell),
            Cell::SLOPE_UP => decor.draw(list, decor.pieces.clips.still("slope-up"), cell * TILE),
            Cell::SLOPE_DOWN => {
                decor.draw(list, decor.pieces.clips.still("slope-down"), cell * TILE)
            }
            _ => {}
        }
    }
}

/// With no depth or trims.
pub(super) fn sketch(list: &mut DrawList, plan: &Plan, decor: &Decor, cells: Rect) {
    for cell in cells.points() {
        match plan.get(cell) {
            Cell::SOLID => draw_texture(list, decor, Rect::of_cell(cell), Colour::PLAIN),
            slope @ (Cell::SLOPE_UP | Cell::SLOPE_DOWN) => {
                draw_masked(list, decor, &Mask::of(slope, Cell::EMPTY), cell * TILE)
            }
            _ => {}
        }
    }
}

fn draw_texture(list: &mut DrawList, decor: &Decor, area: Rect, tint: Colour) {
    let source = Rect::at(area.min.rem_euclid(size_of_image(&decor.wall)), area.size());
    list.stretch(&decor.wall, source, area, Style::tinted(tint));
}

/// A backdrop has a floor, so it cannot be repeated upward. Above the row `top` there is a bare wall
/// in shadow, over dusk, which the backdrop fades into. `corner` is that of the screenful.
pub(super) fn draw_back_wall(list: &mut DrawList, decor: &Decor, corner: IVec2, top: i32) {
    const FADING: i32 = 56;
    let wall = size_of_image(&decor.wall);
    let rows = (corner.y..(corner.y + VIEW.y).min(top + FADING)).step_by(GRAIN as usize);
    for y in rows {
        let share = (1.0 - (y - top) as f32 / FADING as f32).min(1.0);
        if y >= top {
            list.fill(Rect::new(corner.x, y, VIEW.x, GRAIN), colour::DUSK.faded(share));
        }
        let first = corner.x - corner.x.rem_euclid(wall.x);
        for x in (first..corner.x + VIEW.x).step_by(wall.x as usize) {
            draw_texture(
                list,
                decor,
                Rect::new(x, y, wall.x, GRAIN),
                colour::PEWTER.faded(0.45 * share),
            );
        }
    }
}

fn draw_solid(list: &mut DrawList, plan: &Plan, decor: &Decor, cell: IVec2) {
    let around = Rect::at(cell, IVec2::ONE).grown(2).points();
    let open: Vec<Rect> = around.filter(|&near| !plan.is_wall(near)).map(Rect::of_cell).collect();
    if open.is_empty() {
        return draw_texture(list, decor, Rect::of_cell(cell), Colour::grey(DEEPEST));
    }
    for square in Rect::new(0, 0, TILE / GRAIN, TILE / GRAIN).points() {
        let area = Rect::at(cell * TILE + square * GRAIN, IVec2::splat(GRAIN));
        let middle = area.centre();
        let depth =
            open.iter().map(|open| middle.distance_squared(middle.clamp(open.min, open.max))).min();
        // A little unevenness keeps the bands from looking ruled.
        let depth =
            depth.map_or(i32::MAX, |squared| squared.isqrt() + (cell_hash(area.min, 0) % 4) as i32);
        let brightness = [(10, 255), (15, 225), (20, 195), (26, 165)]
            .into_iter()
            .find(|&(within, _)| depth < within);
        draw_texture(
            list,
            decor,
            area,
            Colour::grey(brightness.map_or(DEEPEST, |(_, level)| level)),
        );
    }
}

pub(super) fn draw_masked(list: &mut DrawList, decor: &Decor, mask: &Mask, corner: IVec2) {
    for pixel in Rect::of_cell(IVec2::ZERO).points().filter(|&pixel| mask.has(pixel)) {
        draw_texture(list, decor, Rect::at(corner + pixel, IVec2::ONE), Colour::PLAIN);
    }
}

fn draw_trims(list: &mut DrawList, plan: &Plan, decor: &Decor, cell: IVec2) {
    // A slope shuts the side of a wall that its own full side lies against.
    let is_open = |step: IVec2| match plan.get(cell + step) {
        Cell::SOLID => false,
        Cell::SLOPE_UP => step.x > 0 && step.y >= 0 || step == IVec2::Y,
        Cell::SLOPE_DOWN => step.x < 0 && step.y >= 0 || step == IVec2::Y,
        _ => true,
    };
    for (family, step) in
        [("left", IVec2::NEG_X), ("right", IVec2::X), ("bottom", IVec2::Y), ("top", IVec2::NEG_Y)]
    {
        if let Some(trim) =
            is_open(step).then(|| decor.member(family, cell_hash(cell, 7))).flatten()
        {
            decor.draw(list, decor.pieces.clips.still(&trim), cell * TILE);
        }
    }
    for (corner, step) in
        [("nw", ivec2(-1, -1)), ("ne", ivec2(1, -1)), ("sw", ivec2(-1, 1)), ("se", ivec2(1, 1))]
    {
        let kind = match (is_open(step * IVec2::X), is_open(step * IVec2::Y)) {
            (true, true) => "outer",
            (false, false) if is_open(step) => "inner",
            _ => continue,
        };
        decor.draw(list, decor.pieces.clips.still(&format!("{kind}-{corner}")), cell * TILE);
    }
}
