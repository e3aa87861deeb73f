//! The files that someone needs to make levels in Tiled.

use std::io::Cursor;

use anyhow::Result;
use glam::ivec2;
use image::ImageFormat;

use super::{DrawList, LevelView, colour, painter};
use crate::job::Effort;
use crate::level::tiled::{COLUMNS, PICTURE, starter_map, tileset};
use crate::level::{Cell, Level, Piece};
use crate::sim::TILE;

/// Each with its name.
pub async fn tiled_kit(effort: &Effort) -> Result<[(&'static str, Vec<u8>); 3]> {
    let (level, corner) = (Level::blank(), |x: usize, y: usize| ivec2(x as i32, y as i32) * TILE);
    LevelView::wait_for_art(level.place, effort).await;
    let (view, mut list) = (
        LevelView::new(&level),
        DrawList::new(corner(COLUMNS, Cell::all().count().div_ceil(COLUMNS))),
    );
    list.background = colour::NIGHT;
    for (index, cell) in Cell::all().enumerate().filter(|&(_, cell)| cell != Cell::EMPTY) {
        view.draw_icon(&mut list, Piece::Cell(cell), corner(index % COLUMNS, index / COLUMNS));
    }
    let mut picture = Cursor::new(Vec::new());
    painter::paint(&list).write_to(&mut picture, ImageFormat::Png)?;
    Ok([
        ("starter.tmx", starter_map().into()),
        ("deadweight.tsx", tileset().into()),
        (PICTURE, picture.into_inner()),
    ])
}
