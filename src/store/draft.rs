//! The editor's unsaved work, stored in case the process is killed.

use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use super::{Files, LevelFile, Lock, Name, News, names};
use crate::level::Level;
use crate::text::{FileError, decode, from_toml};

#[derive(Clone)]
pub struct Draft {
    /// What it is an edit of, as that was last read or written.
    pub file: LevelFile,
    pub level: Level,
}

#[derive(Serialize, Deserialize)]
struct DraftFile {
    path: Option<String>,
    file_text: String,
    level: String,
}

impl Draft {
    fn save(&self, files: &Files, name: &Name) -> Result<()> {
        let path = self.file.name.as_ref().map(|name| files.describe(name));
        let draft =
            DraftFile { path, file_text: self.file.text.clone(), level: self.level.to_toml() };
        files.write(name, toml::to_string(&draft)?.as_bytes())
    }

    fn parse(files: &Files, bytes: &[u8]) -> Result<Self, FileError> {
        let draft: DraftFile = from_toml(&decode(bytes)?, &["path", "file_text", "level"])?;
        let level = Level::parse_unfinished(&draft.level)
            .map_err(|error| FileError::new(format!("its level, {error}")))?;
        let saved = Level::parse_unfinished(&draft.file_text).unwrap_or_else(|_| Level::blank());
        let name = draft.path.map(|path| files.resolve(Path::new(&path)));
        Ok(Self {
            file: LevelFile { name, text: draft.file_text, ..LevelFile::unsaved(files, saved) },
            level,
        })
    }
}

/// One editor's place for its draft, claimed when first written. While it lives, no other editor
/// takes that draft for abandoned.
#[derive(Clone, Default)]
pub struct DraftPlace(Arc<Mutex<Option<(Name, Lock)>>>);

fn claim(files: &Files, name: Name) -> Result<(Name, Lock)> {
    let lock = files.lock(&name.with_extension("lock"), false);
    Ok((name.clone(), lock.with_context(|| format!("{}: not saved", files.describe(&name)))?))
}

impl DraftPlace {
    pub fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }

    /// With no draft, the place is emptied.
    pub fn write(&self, files: &Files, draft: Option<&Draft>) -> Result<()> {
        const MOST_EDITORS: u32 = 64;
        let mut claimed = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if claimed.is_none() && draft.is_some() {
            let numbered = |number| {
                claim(files, files.free_name(&names::drafts(), &format!("draft {number}"), "toml"))
            };
            let free = (1..MOST_EDITORS).find_map(|number| numbered(number).ok());
            *claimed = Some(free.map_or_else(|| numbered(MOST_EDITORS), Ok)?);
        }
        match (&*claimed, draft) {
            (Some((name, _)), Some(draft)) => draft.save(files, name),
            (Some((name, _)), None) => files.remove(name),
            (None, _) => Ok(()),
        }
    }

    /// A draft that no running editor has: one of the file `of`, or with no file in mind, any.
    /// Those that cannot be read are set aside, which is news.
    pub fn abandoned(
        files: &Files,
        of: Option<&Name>,
        news: &mut Vec<News>,
    ) -> Option<(Self, Draft)> {
        let wanted = of.map(|name| files.resolve(Path::new(&files.describe(name))));
        for name in files.of_kind(&names::drafts(), "toml") {
            let Ok(claimed) = claim(files, name.clone()) else { continue };
            match files.bytes(&name).map(|bytes| Draft::parse(files, &bytes)) {
                Ok(Ok(draft)) if wanted.is_none() || draft.file.name == wanted => {
                    return Some((Self(Arc::new(Mutex::new(Some(claimed)))), draft));
                }
                Ok(Ok(_)) => {}
                Ok(Err(error)) => news.push(match files.set_aside(&name, "damaged draft", "txt") {
                    Ok(aside) => News::DraftSetAside(aside, error.into()),
                    Err(error) => News::NotOpened(error),
                }),
                Err(error) => news.push(News::NotOpened(error)),
            }
        }
        None
    }
}
