//! A Tiled map's tile layers, laid over each other.

use std::collections::BTreeMap;

use glam::{IVec2, Vec2, ivec2, uvec2};
use tiled::{ChunkData, Layer, LayerTile, PropertyValue, TileLayer};

use crate::level::{Cell, Direction, MAX_SIDE, Map};
use crate::text::FileError;

/// As it looks once Tiled has flipped or turned its tile.
fn turned(cell: Cell, tile: &LayerTile) -> Cell {
    let flip = |is_flipped: bool| if is_flipped { -1 } else { 1 };
    let way = cell.way().and_then(|way| {
        let step = if tile.flip_d { ivec2(way.step().y, way.step().x) } else { way.step() };
        Direction::of_step(step * ivec2(flip(tile.flip_h), flip(tile.flip_v)))
    });
    match way {
        Some(way) => Cell { variant: way as u8, ..cell },
        None if tile.flip_h => cell.mirrored(),
        None => cell,
    }
}

fn cell_of(tile: &LayerTile) -> Result<Cell, String> {
    let data = tile.get_tile();
    let mut properties = data.iter().flat_map(|data| &data.properties);
    let symbol = match properties.find(|(name, _)| name.eq_ignore_ascii_case("cell")) {
        None => return Ok(Cell::SOLID),
        Some((_, PropertyValue::StringValue(symbol))) => symbol.trim(),
        Some(_) => "not a string",
    };
    let cell = symbol.parse().ok().and_then(Cell::from_symbol);
    cell.map(|cell| turned(cell, tile)).ok_or_else(|| {
        format!(
            "tile {} of `{}`: its `cell` is `{symbol}`, which is no cell",
            tile.id(),
            tile.get_tileset().name
        )
    })
}

/// Where a layer may have tiles.
fn places(layer: &TileLayer) -> Vec<(IVec2, IVec2)> {
    let side = IVec2::splat(ChunkData::WIDTH as i32);
    match layer {
        TileLayer::Finite(layer) => {
            vec![(IVec2::ZERO, uvec2(layer.width(), layer.height()).as_ivec2())]
        }
        TileLayer::Infinite(layer) => {
            layer.chunks().map(|(at, _)| (IVec2::from(at) * side, side)).collect()
        }
    }
}

/// The cells, and which of Tiled's is at their top left: an infinite map is as large as its tiles.
pub(super) fn read(
    map: &tiled::Map,
    layers: &[(Layer, Vec2)],
    errors: &mut Vec<FileError>,
) -> Result<(Map, IVec2), FileError> {
    let tile_size = uvec2(map.tile_width, map.tile_height).as_vec2().max(Vec2::ONE);
    let (mut found, mut wrong) = (Vec::new(), BTreeMap::new());
    for (layer, by) in layers.iter().filter_map(|(layer, by)| Some((layer.as_tile_layer()?, by))) {
        let by = (by / tile_size).round().as_i16vec2().as_ivec2();
        for (corner, size) in places(&layer) {
            for at in (0..size.y).flat_map(|y| (0..size.x).map(move |x| corner + ivec2(x, y))) {
                let Some(tile) = layer.get_tile(at.x, at.y) else { continue };
                match cell_of(&tile) {
                    Ok(cell) => found.push((at + by, cell)),
                    Err(cause) => _ = wrong.insert((tile.tileset_index(), tile.id()), cause),
                }
            }
        }
    }
    errors.extend(wrong.into_values().map(FileError::new));

    let all = || found.iter().map(|&(at, _)| at);
    let (corner, size) = match all().reduce(IVec2::min).zip(all().reduce(IVec2::max)) {
        _ if !map.infinite() => (IVec2::ZERO, uvec2(map.width, map.height).as_ivec2()),
        Some((first, last)) => (first, last - first + 1),
        None => (IVec2::ZERO, IVec2::ZERO),
    };
    if size.min_element() == 0 {
        return Err(FileError::new("the map is empty"));
    }
    if size.max_element() > MAX_SIDE {
        return Err(FileError::new(format!("a map is at most {MAX_SIDE} x {MAX_SIDE} cells")));
    }
    let mut cells = Map::from_fn(size, |_| Cell::EMPTY);
    for (at, cell) in found {
        cells.set(at - corner, cell);
    }
    Ok((cells, corner))
}
