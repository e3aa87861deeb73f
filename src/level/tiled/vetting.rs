//! What the `tiled` crate must not be shown. It believes whatever sizes a file claims, panics on a
//! short layer and unpacks without limit, and built with no C it cannot read two of Tiled's encodings.
//! So each file is checked first, and its layers are handed on as CSV of the right length.

use std::collections::BTreeMap;
use std::io::Read;

use data_encoding::BASE64;
use flate2::read::{GzDecoder, ZlibDecoder};
use quick_xml::events::{BytesStart, BytesText, Event};
use quick_xml::{Reader, Writer};
use ruzstd::decoding::StreamingDecoder;

use crate::level::{MAX_MECHANISMS, MAX_SIDE};
use crate::text::{FileError, line_at};

/// What a map and the files that it names have used so far.
#[derive(Default)]
pub(super) struct Allowance {
    files: u64,
    cells: u64,
    tiles: u64,
    objects: u64,
}

/// An element that has not been closed yet.
struct Open {
    name: String,
    attributes: BTreeMap<String, String>,
    /// What is in it, if that is a layer's tiles: as text, or else as an element for each.
    text: String,
    tiles: Vec<u32>,
}

fn spend(used: &mut u64, more: u64, most: u64, what: &str) -> Result<(), String> {
    *used += more;
    (*used <= most).then_some(()).ok_or_else(|| format!("a Tiled map has at most {most} {what}"))
}

impl Open {
    fn of(tag: &BytesStart) -> Result<Self, String> {
        let (mut attributes, text) =
            (BTreeMap::new(), |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned());
        for (count, attribute) in (1..).zip(tag.attributes()) {
            let attribute = attribute.map_err(|error| error.to_string())?;
            let value = attribute.unescape_value().map_err(|error| error.to_string())?;
            attributes.insert(text(attribute.key.local_name().as_ref()), value.into_owned());
            spend(&mut 0, count, 40, "attributes in an element")?;
        }
        Ok(Self {
            name: text(tag.local_name().as_ref()),
            attributes,
            text: String::new(),
            tiles: Vec::new(),
        })
    }

    fn get(&self, name: &str) -> &str {
        self.attributes.get(name).map_or("", String::as_str)
    }

    fn number(&self, name: &str) -> Result<u32, String> {
        self.get(name)
            .parse()
            .map_err(|_| format!("its {} has no whole number for `{name}`", self.name))
    }

    fn size(&self) -> Result<[u64; 2], String> {
        let size = [self.number("width")?, self.number("height")?];
        let fits = size.iter().all(|&side| side <= MAX_SIDE as u32);
        fits.then_some(size.map(u64::from))
            .ok_or(format!("a map is at most {MAX_SIDE} x {MAX_SIDE} cells"))
    }

    /// Its tiles, which `data` says how to read. It stops just past `count`.
    fn decoded(&self, data: &Self, count: u64) -> Result<Vec<u32>, String> {
        let damaged =
            |error: &dyn std::fmt::Display| format!("a layer's tiles are damaged: {error}");
        match data.get("encoding") {
            "" => return Ok(self.tiles.clone()),
            "csv" => {
                let tiles = self
                    .text
                    .split(',')
                    .map(|tile| tile.trim().parse().map_err(|error| damaged(&error)));
                return tiles.take(count as usize + 1).collect();
            }
            "base64" => {}
            other => return Err(format!("unknown encoding `{other}`")),
        }
        let text: String = self.text.split_whitespace().collect();
        let packed = BASE64.decode(text.as_bytes()).map_err(|error| damaged(&error))?;
        let unpacking: Box<dyn Read> = match data.get("compression") {
            "" => Box::new(&*packed),
            "zlib" => Box::new(ZlibDecoder::new(&*packed)),
            "gzip" => Box::new(GzDecoder::new(&*packed)),
            "zstd" => Box::new(StreamingDecoder::new(&*packed).map_err(|error| damaged(&error))?),
            other => return Err(format!("unknown compression `{other}`")),
        };
        let mut bytes = Vec::new();
        unpacking.take(4 * (count + 1)).read_to_end(&mut bytes).map_err(|error| damaged(&error))?;
        Ok(bytes.as_chunks().0.iter().map(|&tile| u32::from_le_bytes(tile)).collect())
    }
}

impl Allowance {
    pub fn vet(&mut self, text: &str) -> Result<String, FileError> {
        let mut reader = Reader::from_str(text);
        reader.expand_empty_elements(true);
        self.rewrite(&mut reader, text.len())
            .map_err(|cause| FileError::on_line(line_at(text, reader.buffer_position()), cause))
    }

    fn rewrite(&mut self, reader: &mut Reader<&[u8]>, bytes: usize) -> Result<String, String> {
        spend(&mut self.files, 1, 64, "tilesets and templates")?;
        let (mut out, mut open) = (Writer::new(Vec::new()), Vec::<Open>::new());
        loop {
            let mut event =
                reader.read_event().map_err(|error| format!("this is not XML: {error}"))?;
            let in_data = open.iter().rposition(|element| element.name == "data");
            match (&mut event, open.last_mut()) {
                (Event::Eof, None) => {
                    return Ok(String::from_utf8_lossy(&out.into_inner()).into_owned());
                }
                (Event::Eof, Some(last)) => {
                    return Err(format!("the file is cut short inside its {}", last.name));
                }
                (Event::Start(tag), _) => {
                    let element = Open::of(tag)?;
                    // Every object gets its own copy of all that its template has.
                    if element.name == "template" {
                        spend(&mut 0, bytes as u64, 16 << 10, "bytes in a template")?;
                    }
                    self.begin(&element, tag, &mut open)?;
                    let is_tile = in_data.is_some() && element.name == "tile";
                    // The crate would take the closing tag of a tileset in another file for the map's.
                    if element.name == "tileset" && !element.attributes.contains_key("tilecount") {
                        reader
                            .read_to_end(tag.name())
                            .map_err(|error| format!("this is not XML: {error}"))?;
                        event = Event::Empty(tag.clone());
                    } else {
                        open.push(element);
                    }
                    if is_tile {
                        continue;
                    }
                }
                (Event::End(_), Some(last)) if in_data.is_some() && last.name == "tile" => {
                    open.pop();
                    continue;
                }
                (Event::End(_), _) => {
                    if let Some(tiles) = self.tiles_of(&open)? {
                        out.write_event(Event::Text(BytesText::from_escaped(tiles)))
                            .map_err(|error| error.to_string())?;
                    }
                    open.pop();
                }
                (text, Some(last)) if in_data.is_some() => {
                    if matches!(text, Event::Text(_) | Event::CData(_)) {
                        last.text.push_str(&String::from_utf8_lossy(text));
                    }
                    continue;
                }
                _ => {}
            }
            out.write_event(event).map_err(|error| error.to_string())?;
        }
    }

    fn begin(
        &mut self,
        element: &Open,
        tag: &mut BytesStart,
        open: &mut [Open],
    ) -> Result<(), String> {
        spend(&mut 0, open.len() as u64, 32, "elements inside one another")?;
        let is_infinite = open.first().is_some_and(|map| map.get("infinite") == "1");
        let parent = open.last_mut();
        match (&*element.name, parent.as_ref().map(|parent| &*parent.name)) {
            ("map", None) if element.get("infinite") != "1" => _ = element.size()?,
            ("object", Some("objectgroup")) => {
                spend(&mut self.objects, 1, MAX_MECHANISMS as u64, "objects")?
            }
            ("tileset", _) if element.attributes.contains_key("tilecount") => {
                spend(
                    &mut self.tiles,
                    element.number("tilecount")?.into(),
                    100_000,
                    "tiles in its tilesets",
                )?;
                // Otherwise the crate works them out, and may divide by zero.
                if !element.attributes.contains_key("columns") {
                    tag.push_attribute(("columns", "1"));
                }
            }
            ("data", Some("layer")) => tag.clear_attributes().push_attribute(("encoding", "csv")),
            ("chunk", Some("data")) if is_infinite => {
                let is_near = |axis| element.get(axis).parse::<i16>().is_ok();
                if !is_near("x") || !is_near("y") {
                    return Err("a chunk is too far from the middle of the map".into());
                }
            }
            ("tile", Some("data" | "chunk")) => {
                let tile = if element.get("gid").is_empty() { 0 } else { element.number("gid")? };
                parent.into_iter().for_each(|parent| parent.tiles.push(tile));
            }
            ("data" | "chunk", _) | (_, Some("data" | "chunk")) => {
                return Err(format!("a `{}` does not belong here", element.name));
            }
            _ => {}
        }
        Ok(())
    }

    /// As CSV, if the innermost element is one that holds tiles.
    fn tiles_of(&mut self, open: &[Open]) -> Result<Option<String>, String> {
        let (sized, data, holder) = match open {
            [.., data, chunk] if chunk.name == "chunk" => (chunk, data, chunk),
            [map, .., layer, data] if data.name == "data" && map.get("infinite") != "1" => {
                (layer, data, data)
            }
            _ => return Ok(None),
        };
        let [width, height] = sized.size()?;
        // The crate keeps tiles in blocks of 16 x 16.
        spend(&mut self.cells, (width + 16) * (height + 16), 5_000_000, "cells in all its layers")?;
        let tiles = holder.decoded(data, width * height)?;
        if tiles.len() as u64 != width * height {
            let count = if (tiles.len() as u64) < width * height { "few" } else { "many" };
            return Err(format!("a layer of {width} x {height} has too {count} tiles"));
        }
        Ok(Some(tiles.iter().map(u32::to_string).collect::<Vec<_>>().join(",")))
    }
}
