//! The files that someone needs to make levels in Tiled.

use std::io::Cursor;

use anyhow::Result;
use glam::{IVec2, ivec2};
use image::{ImageFormat, RgbaImage, imageops};

use super::{DrawList, LevelView, colour, painter};
use crate::job::Effort;
use crate::level::tiled::{COLUMNS, PICTURE, starter_map, tileset};
use crate::level::{Cell, Level, Piece};
use crate::sim::TILE;

/// Each with its name.
pub async fn tiled_kit(effort: &Effort) -> Result<[(&'static str, Vec<u8>); 3]> {
    let (level, corner) = (Level::blank(), |x: usize, y: usize| ivec2(x as i32, y as i32) * TILE);
    LevelView::wait_for_art(level.place, effort).await;
    let (view, size) =
        (LevelView::new(&level), corner(COLUMNS, Cell::all().count().div_ceil(COLUMNS)));
    let mut sheet = RgbaImage::new(size.x as u32, size.y as u32);
    for (index, cell) in Cell::all().enumerate().filter(|&(_, cell)| cell != Cell::EMPTY) {
        // Each by itself, since some pictures reach out of their cells.
        let (mut tile, at) =
            (DrawList::new(corner(1, 1)), corner(index % COLUMNS, index / COLUMNS));
        tile.background = colour::NIGHT;
        view.draw_icon(&mut tile, Piece::Cell(cell), IVec2::ZERO);
        imageops::replace(&mut sheet, &painter::paint(&tile), at.x.into(), at.y.into());
    }
    let mut picture = Cursor::new(Vec::new());
    sheet.write_to(&mut picture, ImageFormat::Png)?;
    Ok([
        ("starter.tmx", starter_map().into()),
        ("deadweight.tsx", tileset().into()),
        (PICTURE, picture.into_inner()),
    ])
}
