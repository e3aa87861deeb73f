//! A tileset and a first map for Tiled, made from the table of kinds.

use quick_xml::escape::escape;

use crate::level::{Cell, Level};

/// The tileset's picture, which has a tile for each of [`Cell::all`], so many to a row.
pub const PICTURE: &str = "deadweight.png";
pub const COLUMNS: usize = 8;

const DECLARATION: &str = r#"<?xml version="1.0" encoding="UTF-8"?>"#;

fn tileset_element(more_attributes: &str) -> String {
    let count = Cell::all().count();
    let (width, height) = (16 * COLUMNS, 16 * count.div_ceil(COLUMNS));
    let tiles = Cell::all().enumerate().map(|(id, cell)| {
        let symbol = escape(&cell.symbol().to_string()).into_owned();
        format!(r#" <tile id="{id}"><properties><property name="cell" value="{symbol}"/></properties></tile>"#)
    });
    format!(
        r#"<tileset {more_attributes} name="Deadweight" tilewidth="16" tileheight="16" tilecount="{count}" columns="{COLUMNS}">
 <image source="{PICTURE}" width="{width}" height="{height}"/>
{}
</tileset>"#,
        tiles.collect::<Vec<_>>().join("\n")
    )
}

pub fn tileset() -> String {
    format!("{DECLARATION}\n{}\n", tileset_element(r#"version="1.8""#))
}

/// It has the tileset inside it, so that it is one file to drop on the game.
pub fn starter_map() -> String {
    let (map, tileset) = (Level::blank().map, tileset_element(r#"firstgid="1""#));
    let tiles = map.cells().map(|(at, cell)| {
        let id = Cell::all().position(|other| other == cell).filter(|_| cell != Cell::EMPTY);
        format!("{}{}", if at.x == 0 { "\n" } else { "" }, id.map_or(0, |id| id + 1))
    });
    let (size, tiles) = (map.size(), tiles.collect::<Vec<_>>().join(","));
    let size = format!(r#"width="{}" height="{}""#, size.x, size.y);
    format!(
        r##"{DECLARATION}
<map version="1.8" orientation="orthogonal" {size} tilewidth="16" tileheight="16" backgroundcolor="#1a1426" nextlayerid="3" nextobjectid="3">
<properties>
 <property name="name" value="My level"/>
 <property name="author" value=""/>
 <property name="hint" value=""/>
 <property name="par" type="int" value="0"/>
 <property name="place" value="cellar"/>
</properties>
{tileset}
<layer id="1" name="Cells" {size}><data encoding="csv">{tiles}
</data></layer>
<objectgroup id="2" name="Objects">
 <object id="1" type="sign" x="96" y="272" width="16" height="16">
  <properties><property name="text" value="An object's class is its kind."/></properties>
 </object>
 <object id="2" type="lift" x="296" y="280">
  <properties><property name="shelf" type="bool" value="true"/></properties>
  <polyline points="0,0 0,-96"/>
 </object>
</objectgroup>
</map>
"##
    )
}
