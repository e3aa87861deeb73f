//! All of a player's files as one zip, for moving between browsers and desktops.

use std::io::{Cursor, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use serde::Deserialize;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::{Files, MAX_FILE_BYTES, names};
use crate::text::{FileError, decode, from_toml};

/// The entry that says what the zip is, and which version.
const MARKER: &str = "deadweight-data.toml";
const VERSION: u32 = 1;
const MOST_FILES: usize = 20_000;
const MOST_BYTES: u64 = 256 << 20;

#[derive(Deserialize)]
struct Marker {
    version: u32,
}

/// Each file's path in the player's folder, and its bytes.
#[derive(Clone)]
pub struct Archive(pub(super) Vec<(PathBuf, Vec<u8>)>);

impl Archive {
    pub const FILE_NAME: &str = "deadweight-data.zip";

    pub fn is_zip(bytes: &[u8]) -> bool {
        bytes.starts_with(b"PK\x03\x04")
    }

    pub fn file_count(&self) -> usize {
        self.0.len()
    }

    /// Everything but GIFs, which can be made again.
    pub fn export(files: &Files) -> Result<Vec<u8>> {
        let mut all = [names::replays(), names::levels(), names::drafts(), names::imported()]
            .map(|folder| files.all_under(&folder))
            .concat();
        all.extend(
            [names::settings(), names::progress()].into_iter().filter(|name| files.is_file(name)),
        );
        all.retain(|name| !name.has_extension("lock") && !name.file_name().starts_with('.'));
        ensure!(all.len() < MOST_FILES, "there are over {MOST_FILES} files to export");
        let (mut zip, options) =
            (ZipWriter::new(Cursor::new(Vec::new())), SimpleFileOptions::default());
        zip.start_file(MARKER, options)?;
        writeln!(zip, "version = {VERSION}")?;
        for name in all {
            let parts: Vec<_> = name.path().iter().map(|part| part.to_string_lossy()).collect();
            zip.start_file(parts.join("/"), options)?;
            zip.write_all(&files.bytes(&name)?)?;
        }
        let bytes = zip.finish()?.into_inner();
        ensure!(
            bytes.len() <= MAX_FILE_BYTES,
            "the export would be over 16 MiB, which could not be imported"
        );
        Ok(bytes)
    }

    /// The files in any zip, within the limits.
    pub fn unzip(bytes: &[u8]) -> Result<Vec<(PathBuf, Vec<u8>)>, FileError> {
        let damaged = |error: &dyn std::fmt::Display| {
            FileError::new(format!("the zip is damaged or cut short: {error}"))
        };
        let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(|error| damaged(&error))?;
        let too_large = || {
            FileError::new(format!(
                "a zip holds at most {MOST_FILES} files of 16 MiB, and 256 MiB in all"
            ))
        };
        if zip.len() > MOST_FILES
            || zip.decompressed_size().is_some_and(|size| size > MOST_BYTES.into())
        {
            return Err(too_large());
        }
        let (mut all, mut room) = (Vec::new(), MOST_BYTES);
        for index in 0..zip.len() {
            let entry = zip.by_index(index).map_err(|error| damaged(&error))?;
            let path = entry.enclosed_name().filter(|path| !path.iter().any(|part| part == ".."));
            let path = path.ok_or_else(|| {
                FileError::new(format!("`{}` in it leads out of its folder", entry.name()))
            })?;
            if !entry.is_dir() {
                let (mut bytes, most) = (Vec::new(), room.min(MAX_FILE_BYTES as u64));
                entry.take(most + 1).read_to_end(&mut bytes).map_err(|error| damaged(&error))?;
                if bytes.len() as u64 > most {
                    return Err(too_large());
                }
                room -= bytes.len() as u64;
                all.push((path, bytes));
            }
        }
        Ok(all)
    }

    /// It may have been unpacked and zipped again, with a top folder or macOS's extra files.
    pub fn parse(bytes: &[u8]) -> Result<Self, FileError> {
        let all = Self::unzip(bytes)?;
        let (marker, text) =
            all.iter().find(|(path, _)| path.ends_with(MARKER)).ok_or_else(|| {
                FileError::new(format!(
                    "this zip is not a player's exported data: it has no {MARKER}"
                ))
            })?;
        if from_toml::<Marker>(&decode(text)?, &[])?.version > VERSION {
            return Err(FileError::new("this data is from a newer version of the game"));
        }
        let top = marker.parent().unwrap_or(marker).to_owned();
        let is_data = |path: &Path| {
            path != Path::new(MARKER)
                && !path.iter().any(|part| part.to_string_lossy().starts_with('.'))
        };
        let inside = all
            .into_iter()
            .filter_map(|(path, bytes)| Some((path.strip_prefix(&top).ok()?.to_owned(), bytes)));
        Ok(Self(inside.filter(|(path, _)| is_data(path)).collect()))
    }
}
