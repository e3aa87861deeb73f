//! Where a pack's files are: in a folder, or in a zip that is read in place.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use serde::Deserialize;
use serde::de::IgnoredAny;

use super::zipped::{ENTRY_COST, Limits, Zipped, zip};
use super::{Files, LevelFile, Name};
use crate::job::Effort;
use crate::level::{MAX_HINT, MAX_NAME};
use crate::text::{FileError, from_toml};

pub const DETAILS_FILE: &str = "pack.toml";
const LIMITS: Limits = Limits { entries: 5_000, mebibytes: 64 };
/// A link may lead back up.
const DEEPEST: usize = 6;

/// What `pack.toml` says.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct About {
    pub name: String,
    pub author: String,
    /// For whoever clears its last level.
    pub ending: String,
    /// These three count only in the campaign's, which reads them for itself.
    #[serde(rename = "places")]
    _places: IgnoredAny,
    #[serde(rename = "mended")]
    _mended: IgnoredAny,
    #[serde(rename = "hard")]
    _hard: IgnoredAny,
}

impl About {
    /// Each key, with its most letters.
    pub const KEYS: [(&str, usize); 3] =
        [("name", MAX_NAME), ("author", MAX_NAME), ("ending", MAX_HINT)];

    pub fn values(&self) -> [&String; 3] {
        [&self.name, &self.author, &self.ending]
    }

    fn parse(text: &str) -> Result<Self, FileError> {
        let about: Self = from_toml(text, &Self::KEYS.map(|(key, _)| key))?;
        let long = Self::KEYS
            .into_iter()
            .zip(about.values())
            .find(|((_, most), text)| text.chars().count() > *most);
        match long {
            Some(((key, most), _)) => {
                Err(FileError::new(format!("`{key}` is at most {most} letters")))
            }
            None => Ok(about),
        }
    }
}

#[derive(Clone)]
pub struct PackFolder {
    pub files: Files,
    /// The folder or the zip itself.
    pub top: Name,
    pub is_zip: bool,
    /// The levels of each folder that has any, in playing order.
    pub chapters: Vec<Vec<Name>>,
    pub details: Option<Name>,
}

impl PackFolder {
    pub async fn open(files: &Files, name: &Name, effort: &Effort) -> Result<Self> {
        match files.is_file(name) {
            true => Self::of_zip(&files.bytes(name)?, &files.describe(name), effort).await,
            false => Self::explored(files.clone(), name.clone(), false, effort).await,
        }
    }

    /// `label` is what messages call it.
    pub async fn of_zip(bytes: &[u8], label: &str, effort: &Effort) -> Result<Self> {
        let top = Name::Outside(label.into());
        let zipped = Zipped::open(bytes, &top, LIMITS, effort)
            .await
            .map_err(|error| error.in_file(label))?;
        Self::explored(Files::new(zipped), top, true, effort).await
    }

    async fn explored(files: Files, top: Name, is_zip: bool, effort: &Effort) -> Result<Self> {
        let mut pack =
            Self { files, top: top.clone(), is_zip, chapters: Vec::new(), details: None };
        let (mut waiting, mut entries, mut bytes) = (vec![(top, 0)], 0, 0);
        while let Some((folder, depth)) = waiting.pop() {
            let (mut levels, mut folders) = (Vec::new(), Vec::new());
            for name in pack.files.sorted(&folder).into_iter().filter(|name| !name.is_hidden()) {
                effort.spend(ENTRY_COST).await;
                let Some(stamp) = pack.files.stamp(&name) else { continue };
                entries += 1;
                if stamp.is_folder {
                    let folder = || pack.files.describe(&name);
                    ensure!(
                        depth < DEEPEST,
                        "{}: a pack's folders are at most {DEEPEST} deep",
                        folder()
                    );
                    folders.push((name, depth + 1));
                } else if name.file_name().eq_ignore_ascii_case(DETAILS_FILE) {
                    pack.details.get_or_insert(name);
                } else if LevelFile::is_named(&name) {
                    bytes += u128::from(stamp.bytes);
                    levels.push(name);
                }
                LIMITS
                    .check(entries, bytes, "a pack")
                    .map_err(|error| error.in_file(pack.label()))?;
            }
            // A Tiled map that has been saved as ours is one level, not two.
            levels.retain(|name| {
                !name.has_extension("tmx") || !pack.files.exists(&name.with_extension("toml"))
            });
            pack.chapters.extend((!levels.is_empty()).then_some(levels));
            waiting.extend(folders.into_iter().rev());
        }
        Ok(pack)
    }

    pub fn label(&self) -> String {
        self.files.describe(&self.top)
    }

    pub fn names(&self) -> impl Iterator<Item = &Name> {
        self.chapters.iter().flatten()
    }

    pub fn level(&self, name: &Name) -> Result<LevelFile> {
        LevelFile::open(&self.files, name)
            .map(|file| LevelFile { is_embedded: self.is_zip, ..file })
    }

    pub fn about(&self) -> Result<About> {
        let Some(name) = &self.details else { return Ok(About::default()) };
        About::parse(&self.files.text(name)?)
            .map_err(|error| error.in_file(self.files.describe(name)))
    }

    /// Its own name, or else its file's.
    pub fn title(&self) -> String {
        let own = self.about().ok().map(|about| about.name).filter(|name| !name.trim().is_empty());
        own.unwrap_or_else(|| if self.is_zip { self.top.stem() } else { self.top.file_name() })
    }

    /// Its levels, each with its solution inside it, and nothing else that may be lying among them.
    pub async fn to_zip(&self, effort: &Effort) -> Result<Vec<u8>> {
        let path_of = |name: &Name| -> PathBuf {
            name.path().iter().skip(self.top.path().iter().count()).collect()
        };
        let file = |name: Name| match self.level(&name).map(|file| file.copy_for(&self.files)) {
            Ok(copy) => Ok((
                path_of(&name).with_extension("toml"),
                copy.level.to_toml_over(&copy.text).into(),
            )),
            Err(_) => Ok((path_of(&name), self.files.bytes(&name)?)),
        };
        let all = Vec::from_iter(self.details.iter().chain(self.names()).cloned());
        zip(all.into_iter().map(file), effort).await
    }
}
