//! A Tiled map's objects, as the tables that our files have.

use glam::{IVec2, Vec2, uvec2, vec2};
use tiled::{Layer, Object, ObjectShape};

use super::value_of;
use crate::level::Kind;

fn class_of(object: &Object) -> String {
    let of_tile =
        || object.get_tile().and_then(|tile| tile.get_tile()).map(|tile| tile.user_type.clone());
    let own = Some(object.user_type.clone()).filter(|class| !class.is_empty());
    own.or_else(of_tile).unwrap_or_default().trim().to_lowercase()
}

/// `cell_at` takes a point in Tiled's pixels.
fn table(
    object: &Object,
    class: String,
    tile: Vec2,
    cell_at: impl Fn(Vec2) -> toml::Value,
) -> toml::Table {
    let has_key = |name: &str| {
        class.parse::<Kind>().is_ok_and(|kind| kind.row().keys.iter().any(|key| key.name == name))
    };
    let (mut table, mut point) = (toml::Table::new(), vec2(object.x, object.y));
    match &object.shape {
        &ObjectShape::Rect { width, height } | &ObjectShape::Ellipse { width, height } => {
            // One that shows a tile is placed by its bottom left corner.
            point.y -= if object.get_tile().is_some() { height } else { 0.0 };
            point += vec2(width, height).min(tile) / 2.0;
            if has_key("width") && width > 0.0 {
                table.insert("width".into(), ((width / tile.x).round().max(1.0) as i64).into());
            }
        }
        ObjectShape::Polyline { points } if has_key("to") => {
            table.extend(points.last().map(|&end| ("to".into(), cell_at(point + Vec2::from(end)))));
            point += points.first().copied().map_or(Vec2::ZERO, Vec2::from);
        }
        ObjectShape::Text { text, .. } => {
            table.insert("text".into(), text.as_str().into());
            point += tile / 2.0;
        }
        _ => {}
    }
    table.insert("at".into(), cell_at(point));
    for (name, property) in &object.properties {
        let name = name.to_lowercase();
        table.insert(name.clone(), value_of(property, name == "text"));
    }
    table.insert("kind".into(), class.into());
    table
}

/// Each with its number in Tiled. One with no class is its maker's own note.
pub(super) fn read(
    map: &tiled::Map,
    layers: &[(Layer, Vec2)],
    corner: IVec2,
) -> Vec<(u32, toml::Table)> {
    let (tile, mut all) =
        (uvec2(map.tile_width, map.tile_height).as_vec2().max(Vec2::ONE), Vec::new());
    for (layer, by) in layers.iter().filter_map(|(layer, by)| Some((layer.as_object_layer()?, by)))
    {
        let cell_at = |point: Vec2| {
            let cell = ((point + by) / tile).floor().as_ivec2().saturating_sub(corner);
            toml::Value::from(cell.to_array().to_vec())
        };
        for object in layer.objects().filter(|object| object.visible) {
            let class = class_of(&object);
            if !class.is_empty() {
                all.push((object.id(), table(&object, class, tile, cell_at)));
            }
        }
    }
    all
}
