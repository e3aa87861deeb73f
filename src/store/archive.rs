//! All of a player's files as one zip, for moving between browsers and desktops.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use serde::Deserialize;

use super::zipped::{Limits, Zipped, zip};
use super::{Files, MAX_FILE_BYTES, Name, Storage, names};
use crate::job::Effort;
use crate::text::{FileError, decode, from_toml};

/// The entry that says what the zip is, and which version.
const MARKER: &str = "deadweight-data.toml";
const VERSION: u32 = 1;
const LIMITS: Limits = Limits { entries: 20_000, mebibytes: 256 };

#[derive(Deserialize)]
struct Marker {
    version: u32,
}

/// Each file's path in the player's folder, and its bytes.
#[derive(Clone)]
pub struct Archive(pub(super) Vec<(PathBuf, Vec<u8>)>);

impl Archive {
    pub const FILE_NAME: &str = "deadweight-data.zip";

    /// Whether a zip is exported data, and so not a pack.
    pub fn is_in(zip: &[u8]) -> bool {
        zip.windows(MARKER.len()).any(|name| name == MARKER.as_bytes())
    }

    pub fn file_count(&self) -> usize {
        self.0.len()
    }

    /// Everything but GIFs, which can be made again, and what has been deleted.
    pub async fn export(files: &Files, effort: &Effort) -> Result<Vec<u8>> {
        let mut all = names::folders().map(|folder| files.all_under(&folder)).concat();
        all.extend(
            [names::settings(), names::progress()].into_iter().filter(|name| files.is_file(name)),
        );
        all.retain(|name| !name.has_extension("lock") && !name.file_name().starts_with('.'));
        ensure!(all.len() < LIMITS.entries, "there are over {} files to export", LIMITS.entries);
        let marker = (MARKER.into(), format!("version = {VERSION}\n").into());
        let all = all.into_iter().map(|name| Ok((name.path().to_owned(), files.bytes(&name)?)));
        zip([Ok(marker)].into_iter().chain(all), effort).await
    }

    /// The files in any zip, within the limits.
    pub async fn unzip(
        bytes: &[u8],
        effort: &Effort,
    ) -> Result<Vec<(PathBuf, Vec<u8>)>, FileError> {
        let zipped = Zipped::open(bytes, &Name::Outside(PathBuf::new()), LIMITS, effort).await?;
        let (names, mut all) = (Vec::from_iter(zipped.names()), Vec::new());
        for name in &names {
            let bytes = zipped.read(name).map_err(FileError::new)?;
            LIMITS.check(0, if bytes.len() > MAX_FILE_BYTES { u128::MAX } else { 0 }, "a zip")?;
            effort.report(all.len(), names.len());
            effort.spend(500 + bytes.len() / 8).await;
            all.push((name.path().to_owned(), bytes));
        }
        Ok(all)
    }

    /// It may have been unpacked and zipped again, with a top folder or macOS's extra files.
    pub async fn parse(bytes: &[u8], effort: &Effort) -> Result<Self, FileError> {
        let all = Self::unzip(bytes, effort).await?;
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
