use std::io::{self, Write};
use std::ops::Deref;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};

use super::storage::is_portable;
use super::{MAX_FILE_BYTES, Name, NewFile, Storage};
use crate::job::Effort;
use crate::text::decode;

/// A storage, with the size limit and with errors that name their file.
#[derive(Clone)]
pub struct Files(Arc<dyn Storage>);

impl Deref for Files {
    type Target = dyn Storage;

    fn deref(&self) -> &Self::Target {
        &*self.0
    }
}

impl Files {
    pub fn new(storage: impl Storage + 'static) -> Self {
        Self(Arc::new(storage))
    }

    pub fn exists(&self, name: &Name) -> bool {
        self.stamp(name).is_some()
    }

    pub fn is_file(&self, name: &Name) -> bool {
        self.stamp(name).is_some_and(|stamp| !stamp.is_folder)
    }

    pub fn bytes(&self, name: &Name) -> Result<Vec<u8>> {
        let bytes =
            self.read(name).with_context(|| format!("{}: cannot be read", self.describe(name)))?;
        ensure!(bytes.len() <= MAX_FILE_BYTES, "{}: a file is at most 16 MiB", self.describe(name));
        Ok(bytes)
    }

    pub fn text(&self, name: &Name) -> Result<String> {
        decode(&self.bytes(name)?).map_err(|error| error.in_file(self.describe(name)))
    }

    /// `None` where `result` failed only because there is no such file.
    pub fn if_present<T>(result: Result<T>) -> Result<Option<T>> {
        let is_missing = |error: &io::Error| {
            matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
        };
        match result {
            Err(error) if error.downcast_ref().is_some_and(is_missing) => Ok(None),
            other => other.map(Some),
        }
    }

    /// For a file that the game will read again.
    pub fn write(&self, name: &Name, bytes: &[u8]) -> Result<()> {
        ensure!(
            bytes.len() <= MAX_FILE_BYTES,
            "{}: not saved, as it would be over 16 MiB",
            self.describe(name)
        );
        self.write_with(name, |file| Ok(file.write_all(bytes)?))
    }

    /// If anything fails, the file is as it was.
    pub fn write_with(
        &self,
        name: &Name,
        fill: impl FnOnce(&mut dyn Write) -> Result<()>,
    ) -> Result<()> {
        let mut file = self.begin(name)?;
        let filled = fill(&mut file);
        self.end(name, file, filled)
    }

    /// The two halves of that, for a job that pauses between them.
    pub fn begin(&self, name: &Name) -> Result<Box<dyn NewFile>> {
        self.create(name).with_context(|| format!("{}: not saved", self.describe(name)))
    }

    pub fn end(&self, name: &Name, file: Box<dyn NewFile>, filled: Result<()>) -> Result<()> {
        filled
            .and_then(|()| Ok(file.commit()?))
            .with_context(|| format!("{}: not saved", self.describe(name)))
    }

    /// The result of some writing, once the storage has said that it lasted.
    pub async fn confirmed<T>(&self, written: Result<T>, effort: &Effort) -> Result<T> {
        effort.pause().await;
        written.and_then(|written| Ok(self.confirm().map(|()| written)?))
    }

    /// Counts the work of reading and parsing one file, the `done`th of `all`, against a job.
    pub async fn spend_on(&self, name: &Name, (done, all): (usize, usize), effort: &Effort) {
        effort.report(done, all);
        effort.spend(1000 + self.stamp(name).map_or(0, |file| file.bytes as usize)).await;
    }

    /// A file that is already gone is no error.
    pub fn remove(&self, name: &Name) -> Result<()> {
        let deleted =
            self.delete(name).with_context(|| format!("{}: not deleted", self.describe(name)));
        Self::if_present(deleted).map(drop)
    }

    /// All that is in `folder`, by name, with numbers in their own order: 2 comes before 10.
    pub fn sorted(&self, folder: &Name) -> Vec<Name> {
        let mut names: Vec<_> =
            self.list(folder).into_iter().map(|name| (name.file_name(), name)).collect();
        names.sort_by(|(one, _), (other, _)| natord::compare(one, other).then(one.cmp(other)));
        names.into_iter().map(|(_, name)| name).collect()
    }

    pub fn of_kind(&self, folder: &Name, extension: &str) -> Vec<Name> {
        let mut names = self.sorted(folder);
        names.retain(|name| name.has_extension(extension) && self.is_file(name));
        names
    }

    /// An unused name in `folder`. Only letters and digits come from `title`, so it cannot lead out.
    pub fn free_name(&self, folder: &Name, title: &str, extension: &str) -> Name {
        let words: Vec<&str> = title
            .split(|letter: char| !letter.is_alphanumeric())
            .filter(|word| !word.is_empty())
            .collect();
        let mut stem: String = words.join("-").to_lowercase().chars().take(40).collect();
        if stem.is_empty() || !is_portable(Path::new(&stem)) {
            stem = format!("level-{stem}").trim_end_matches('-').to_owned();
        }
        let (mut name, mut number) = (folder.join(&stem).with_extension(extension), 1);
        while self.exists(&name) {
            number += 1;
            name = folder.join(format!("{stem}-{number}")).with_extension(extension);
        }
        name
    }

    /// Where the solution of the level `name` is, or would be.
    pub fn beside(&self, name: &Name) -> Name {
        let spellings = ["txt", "TXT"].map(|extension| name.with_extension(extension));
        spellings.iter().find(|name| self.exists(name)).unwrap_or(&spellings[0]).clone()
    }

    /// Every file under `folder`, however deep.
    pub fn all_under(&self, folder: &Name) -> Vec<Name> {
        /// A link may lead back up. It leaves room for the deepest pack.
        const DEEPEST: usize = 12;
        let within = |name: Name| match self.is_file(&name) {
            true => vec![name],
            false if name.path().iter().count() < DEEPEST => self.all_under(&name),
            false => Vec::new(),
        };
        self.sorted(folder).into_iter().flat_map(within).collect()
    }

    /// Moves a damaged file to a free name with this `title`, beside it, and says where that is.
    pub fn set_aside(&self, name: &Name, title: &str, extension: &str) -> Result<String> {
        let aside = self.free_name(&name.folder(), title, extension);
        self.rename(name, &aside).with_context(|| {
            format!("{}: damaged, and cannot be set aside", self.describe(name))
        })?;
        Ok(self.describe(&aside))
    }
}
