//! Finding out what a file, a name or some pasted text is, and reading it.

use anyhow::{Result, bail};

use super::code::{self, Shared};
use super::replay::envelope;
use super::zipped::is_zip;
use super::{Archive, Files, LevelFile, Memory, Name, PackFolder, Replay, campaign};
use crate::job::{Effort, finish};
use crate::level::Level;
use crate::text::{decode, shortened};

/// What messages call a code, which is too long to repeat.
const CODE: &str = "the code";

pub enum Opened {
    Level(LevelFile),
    Replay(Replay),
    Pack(PackFolder),
    /// The zip of an [`Archive`], and what messages call it.
    Data(Vec<u8>, String),
}

/// What messages call the thing that the player named.
pub fn label(files: &Files, name: &Name) -> String {
    if is_code(files, name) { CODE.into() } else { files.describe(name) }
}

fn is_code(files: &Files, name: &Name) -> bool {
    code::is_in(&name.path().to_string_lossy()) && !files.exists(name)
}

impl Opened {
    /// A file if there is one of that name, else a campaign level, a folder or a code.
    pub async fn of(files: &Files, name: &Name, effort: &Effort) -> Result<Self> {
        let text = name.path().to_string_lossy();
        if files.is_file(name) {
            Self::of_bytes(files, name, &files.bytes(name)?, effort).await
        } else if let Some(entry) = campaign::pack().find(&text) {
            Ok(Self::Level(entry.file.clone()))
        } else if files.exists(name) {
            PackFolder::open(files, name, effort).await.map(Self::Pack)
        } else if is_code(files, name) {
            Self::of_code(&text, CODE)
        } else {
            bail!(
                "{}: there is no such file, and no campaign level of that name",
                shortened(&files.describe(name), 300)
            )
        }
    }

    /// [`Self::of`], here and now.
    pub fn at_once(files: &Files, name: &Name) -> Result<Self> {
        finish(async |effort| Self::of(files, name, effort).await)
    }

    /// A code, or a level's text.
    pub fn pasted(text: &str) -> Result<Self> {
        if !code::is_in(text) && !Level::is_in(text) {
            bail!("what was pasted is neither a code nor a level");
        }
        let (memory, name) = (Memory::default(), Name::Outside("what was pasted".into()));
        memory.put(name.clone(), text.into());
        Ok(match Self::at_once(&Files::new(memory), &name)? {
            Self::Level(file) => Self::Level(LevelFile { is_embedded: true, ..file }),
            other => other,
        })
    }

    async fn of_bytes(files: &Files, name: &Name, bytes: &[u8], effort: &Effort) -> Result<Self> {
        let label = files.describe(name);
        if is_zip(bytes) && Archive::is_in(bytes) {
            return Ok(Self::Data(bytes.to_vec(), label));
        } else if is_zip(bytes) || name.has_extension("zip") {
            return PackFolder::of_zip(bytes, &label, effort).await.map(Self::Pack);
        } else if envelope::is_replay(bytes) || name.has_extension(Replay::EXTENSION) {
            return Replay::decode(bytes).map(Self::Replay).map_err(|error| error.in_file(label));
        }
        match decode(bytes).map_err(|error| error.in_file(&label))? {
            text if !name.has_extension("tmx") && code::is_in(&text) => {
                Self::of_code(&text, &label)
            }
            text => LevelFile::of_text(files, name, text, Level::parse).map(Self::Level),
        }
    }

    fn of_code(text: &str, label: &str) -> Result<Self> {
        Ok(match code::read(text).map_err(|error| error.in_file(label))? {
            Shared::Level(level) => Self::Level(LevelFile::embedded(level, CODE)),
            Shared::Replay(replay) => Self::Replay(replay),
        })
    }

    /// The error for when `wanted` was asked for, and `label` turned out to be this.
    pub fn is_not(&self, wanted: &str, label: &str) -> anyhow::Error {
        let found = match self {
            Self::Level(_) => "a level",
            Self::Replay(_) => "a replay",
            Self::Pack(_) => "a pack",
            Self::Data(..) => "a player's exported data",
        };
        anyhow::anyhow!("{label}: this is {found}, not {wanted}")
    }
}

pub fn level(files: &Files, name: &Name) -> Result<LevelFile> {
    match Opened::at_once(files, name)? {
        Opened::Level(file) => Ok(file),
        other => Err(other.is_not("a level", &label(files, name))),
    }
}

/// A file, or a code.
pub fn replay(files: &Files, name: &Name) -> Result<Replay> {
    let label = label(files, name);
    let bytes = match is_code(files, name) {
        true => name.path().to_string_lossy().into_owned().into_bytes(),
        false => files.bytes(name)?,
    };
    match decode(&bytes).ok().filter(|text| code::is_in(text)) {
        None => Replay::decode(&bytes).map_err(|error| error.in_file(label)),
        Some(text) => match Opened::of_code(&text, &label)? {
            Opened::Replay(replay) => Ok(replay),
            other => Err(other.is_not("a replay", &label)),
        },
    }
}
