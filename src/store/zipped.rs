//! A zip as storage: each file is read out of it when it is asked for, and none can be written.

use std::collections::BTreeMap;
use std::io::{self, Cursor, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::{Lock, MAX_FILE_BYTES, Memory, Name, NewFile, Stamp, Storage};
use crate::job::Effort;
use crate::text::FileError;

/// Of noting one file's name and size, in the units of [`Effort::spend`].
pub(super) const ENTRY_COST: usize = 150;

#[derive(Clone, Copy)]
pub struct Limits {
    pub entries: usize,
    pub mebibytes: u64,
}

impl Limits {
    /// `what` is the thing that holds them.
    pub fn check(self, entries: usize, bytes: u128, what: &str) -> Result<(), FileError> {
        let Self { entries: most, mebibytes } = self;
        (entries <= most && bytes <= u128::from(mebibytes) << 20).then_some(()).ok_or_else(|| {
            FileError::new(format!(
                "{what} holds at most {most} files of 16 MiB, and {mebibytes} MiB in all"
            ))
        })
    }
}

pub struct Zipped {
    zip: ZipArchive<Cursor<Arc<[u8]>>>,
    /// Each file's place in the zip, and the size that it claims.
    entries: BTreeMap<Name, (usize, u64)>,
    /// An empty file for each, which answers for the folders.
    tree: Memory,
}

pub fn is_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06")
}

pub async fn zip(
    files: impl Iterator<Item = anyhow::Result<(PathBuf, Vec<u8>)>>,
    effort: &Effort,
) -> anyhow::Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let all = files.size_hint().0;
    for (done, file) in files.enumerate() {
        let (path, bytes) = file?;
        effort.report(done, all);
        effort.spend(3000 + 2 * bytes.len()).await;
        let parts: Vec<_> = path.iter().map(|part| part.to_string_lossy()).collect();
        zip.start_file(parts.join("/"), SimpleFileOptions::default())?;
        zip.write_all(&bytes)?;
    }
    let bytes = zip.finish()?.into_inner();
    anyhow::ensure!(
        bytes.len() <= MAX_FILE_BYTES,
        "the zip would be over 16 MiB, which could not be opened"
    );
    Ok(bytes)
}

fn damaged(error: impl std::fmt::Display) -> String {
    format!("the zip is damaged or cut short: {error}")
}

impl Zipped {
    /// Its files are named as if it were the folder `top`.
    pub async fn open(
        bytes: &[u8],
        top: &Name,
        limits: Limits,
        effort: &Effort,
    ) -> Result<Self, FileError> {
        let mut zip = ZipArchive::new(Cursor::new(Arc::from(bytes)))
            .map_err(|error| FileError::new(damaged(error)))?;
        limits.check(zip.len(), 0, "a zip")?;
        let (mut entries, tree, mut total) = (BTreeMap::new(), Memory::default(), 0);
        for index in 0..zip.len() {
            effort.spend(ENTRY_COST).await;
            let entry = zip.by_index_raw(index).map_err(|error| FileError::new(damaged(error)))?;
            let path = entry.enclosed_name().filter(|path| !path.iter().any(|part| part == ".."));
            let path = path.ok_or_else(|| {
                FileError::new(format!("`{}` in it leads out of its folder", entry.name()))
            })?;
            total += u128::from(entry.size());
            if !entry.is_dir() && path.file_name().is_some() {
                tree.put(top.join(&path), Vec::new());
                entries.insert(top.join(path), (index, entry.size()));
            }
        }
        limits.check(0, total, "a zip").map(|()| Self { zip, entries, tree })
    }

    /// Of every file.
    pub fn names(&self) -> impl Iterator<Item = &Name> {
        self.entries.keys()
    }
}

impl Storage for Zipped {
    fn read(&self, name: &Name) -> io::Result<Vec<u8>> {
        let (&(index, size), mut zip) =
            (self.entries.get(name).ok_or(ErrorKind::NotFound)?, self.zip.clone());
        let (entry, mut bytes) = (zip.by_index(index).map_err(io::Error::other)?, Vec::new());
        let read = entry.take(size.min(MAX_FILE_BYTES as u64) + 1).read_to_end(&mut bytes);
        match read {
            Ok(count) if count as u64 <= size => Ok(bytes),
            Ok(_) => Err(io::Error::other(damaged("a file is longer than it claims"))),
            Err(error) => Err(io::Error::other(damaged(error))),
        }
    }

    fn create(&self, _: &Name) -> io::Result<Box<dyn NewFile>> {
        Err(ErrorKind::ReadOnlyFilesystem.into())
    }

    fn delete(&self, _: &Name) -> io::Result<()> {
        Err(ErrorKind::ReadOnlyFilesystem.into())
    }

    fn rename(&self, from: &Name, _: &Name) -> io::Result<()> {
        self.delete(from)
    }

    fn list(&self, folder: &Name) -> Vec<Name> {
        self.tree.list(folder)
    }

    fn stamp(&self, name: &Name) -> Option<Stamp> {
        let bytes = self.entries.get(name).map_or(0, |&(_, size)| size);
        Some(Stamp { bytes, ..self.tree.stamp(name)? })
    }

    fn lock(&self, name: &Name, wait: bool) -> io::Result<Lock> {
        self.tree.lock(name, wait)
    }

    fn describe(&self, name: &Name) -> String {
        self.tree.describe(name)
    }

    fn resolve(&self, path: &Path) -> Name {
        Name::Outside(path.to_owned())
    }
}
