//! Maps from the Tiled editor. One is read by writing it out as a level of ours.

mod cells;
mod objects;
mod starter;
mod vetting;

use std::cell::RefCell;
use std::io::{self, Cursor};
use std::path::Path;

use glam::{IVec2, Vec2, vec2};
use tiled::{Layer, LayerType, Loader, Orientation, PropertyValue};

use self::vetting::Allowance;
use super::contents::Level;
use crate::text::FileError;
pub use starter::{COLUMNS, PICTURE, starter_map, tileset};

const MAP: &str = "the map";
/// The map's properties that mean something. Any others are its maker's own.
const KEYS: [&str; 9] =
    ["name", "author", "hint", "idea", "par", "needs", "place", "music", "solution"];

/// Reads a tileset or a template, by its path from the map's folder.
pub type Beside<'a> = &'a dyn Fn(&Path) -> Result<String, String>;

fn load(text: &str, beside: Beside) -> Result<tiled::Map, FileError> {
    let allowance = RefCell::new(Allowance::default());
    let vetted = allowance.borrow_mut().vet(text)?;
    let read = |path: &Path| {
        let other = || {
            let text = beside(path)?;
            allowance.borrow_mut().vet(&text).map_err(|error| error.to_string())
        };
        if path == Path::new(MAP) { Ok(vetted.clone()) } else { other() }
            .map(Cursor::new)
            .map_err(io::Error::other)
    };
    let map = Loader::with_reader(read).load_tmx_map(MAP).map_err(|error| match error {
        tiled::Error::ResourceLoadingError { path, err } => {
            FileError::new(format!("it needs `{}`: {err}", path.display()))
        }
        other => FileError::new(format!("Tiled would not open this: {other}")),
    })?;
    match map.orientation {
        Orientation::Orthogonal => Ok(map),
        other => Err(FileError::new(format!("the map is {other}, and a level is orthogonal"))),
    }
}

/// Bottom first, out of their groups, each with how many pixels it is moved by.
fn visible<'a>(
    layers: impl Iterator<Item = Layer<'a>>,
    by: Vec2,
    all: &mut Vec<(Layer<'a>, Vec2)>,
) {
    for layer in layers.filter(|layer| layer.visible) {
        let by = by + vec2(layer.offset_x, layer.offset_y);
        match layer.layer_type() {
            LayerType::Group(group) => visible(group.layers(), by, all),
            _ => all.push((layer, by)),
        }
    }
}

/// A property as TOML. Tiled makes each a string unless it is told otherwise, so unless it
/// `is_text`, a string may be a number, a flag or a cell.
fn value_of(property: &PropertyValue, is_text: bool) -> toml::Value {
    let text = match property {
        PropertyValue::BoolValue(flag) => flag.to_string(),
        PropertyValue::FloatValue(number) => number.to_string(),
        PropertyValue::IntValue(number) => number.to_string(),
        PropertyValue::StringValue(text) => text.clone(),
        PropertyValue::ListValue(items) => {
            return items.iter().map(|item| value_of(item, is_text)).collect::<Vec<_>>().into();
        }
        _ => "a colour, file, object or class".into(),
    };
    let plain = text.trim().to_lowercase();
    let typed = || plain.parse().or_else(|_| format!("[{plain}]").parse()).ok();
    (!is_text && !plain.is_empty()).then(typed).flatten().unwrap_or(text.into())
}

/// The map's properties, each as its key and value.
fn details(map: &tiled::Map) -> impl Iterator<Item = (&'static str, toml::Value)> {
    KEYS.into_iter().filter_map(|key| {
        let (_, property) =
            map.properties.iter().find(|(name, _)| name.eq_ignore_ascii_case(key))?;
        let value = value_of(property, key != "par");
        Some(match value.as_str().map(str::trim) {
            Some("") => return None,
            Some(list) if key == "needs" => {
                (key, list.split([',', '\n']).map(str::trim).collect::<Vec<_>>().into())
            }
            _ => (key, value),
        })
    })
}

/// `parse` is [`Level::parse`], or its like for the editor.
pub fn read(
    text: &str,
    beside: Beside,
    parse: fn(&str) -> Result<Level, FileError>,
) -> Result<Level, FileError> {
    let (map, mut layers, mut errors) = (load(text, beside)?, Vec::new(), Vec::new());
    visible(map.layers(), Vec2::ZERO, &mut layers);
    let (cells, corner): (_, IVec2) = cells::read(&map, &layers, &mut errors)?;

    // Each line of the file is kept with what it was made of, which is where a mistake in it is.
    let (mut file, mut places) = (String::new(), Vec::new());
    let mut write = |place: String, text: &str| {
        places.extend(text.split('\n').map(|_| place.clone()));
        file.extend([text, "\n"]);
    };
    for (key, value) in details(&map) {
        write(format!("property `{key}`: "), &format!("{key} = {value}"));
    }
    write(String::new(), "map = '''");
    for (index, row) in cells.to_string().lines().enumerate() {
        write(if index == 0 { String::new() } else { format!("row {}: ", index + 1) }, row);
    }
    write(String::new(), "'''\nobjects = [");
    for (id, table) in objects::read(&map, &layers, corner) {
        write(format!("object {id}: "), &format!("{},", toml::Value::Table(table)));
    }
    write(String::new(), "]");

    let level = parse(&file);
    errors.extend(level.clone().err().into_iter().flat_map(FileError::split).map(|error| {
        let place = error.line.and_then(|line| places.get(line - 1));
        FileError::new(format!("{}{}", place.map_or("", String::as_str), error.cause))
    }));
    FileError::if_any(errors).and(level)
}
