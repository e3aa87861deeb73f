//! A part of a level as the clipboard holds it: its rows, and then its objects if it has any.

use std::fmt;

use serde::Deserialize;

use super::contents::{Level, MAX_MECHANISMS};
use super::map::Map;
use super::object::Object;
use super::object_toml;
use crate::text::{FileError, from_toml};

/// Cells and objects, counted from their top left corner. A path may lead out of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clipping {
    pub map: Map,
    pub objects: Vec<Object>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Listed {
    #[serde(default)]
    objects: Vec<toml::Table>,
}

impl Clipping {
    /// It takes the whole of a level's file too.
    pub fn parse(text: &str) -> Result<Self, FileError> {
        if Level::is_in(text) {
            return Level::parse_unfinished(text)
                .map(|Level { map, objects, .. }| Self { map, objects });
        }
        let (rows, rest) = text.split_at(text.find("objects").unwrap_or(text.len()));
        let tables = from_toml::<Listed>(rest, &["text"])?.objects.into_iter().take(MAX_MECHANISMS);
        let objects: Vec<Object> =
            tables.map(object_toml::read).collect::<Result<_, _>>().map_err(FileError::new)?;
        let map = Map::parse(rows, 1)?;
        let is_astray = |object: &&Object| {
            let end = object.far_end().unwrap_or_default();
            !map.contains(object.at)
                || end.to_array().iter().any(|side| side.unsigned_abs() > 9_999)
        };
        match objects.iter().find(is_astray) {
            Some(object) => {
                Err(FileError::new(format!("its {} is outside it", object.kind.name())))
            }
            None => Ok(Self { map, objects }),
        }
    }
}

impl fmt::Display for Clipping {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.map.fmt(out)?;
        if !self.objects.is_empty() {
            out.write_str("\nobjects = [\n")?;
            for object in &self.objects {
                writeln!(out, "  {},", object_toml::write(object))?;
            }
            out.write_str("]\n")?;
        }
        Ok(())
    }
}
