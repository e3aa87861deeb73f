//! Reading within the size limit, and writing so that a file is always whole.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use atomic_write_file::AtomicWriteFile;

pub use crate::text::decode;

pub const MAX_FILE_BYTES: usize = 16 << 20;

pub fn read(path: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes))
        .with_context(|| format!("{}: cannot be read", path.display()))?;
    ensure!(bytes.len() <= MAX_FILE_BYTES, "{}: a file is at most 16 MiB", path.display());
    Ok(bytes)
}

/// `None` if there is no such file.
pub fn if_present<T>(result: Result<T>) -> Result<Option<T>> {
    let missing = |error: &anyhow::Error| {
        error
            .downcast_ref::<io::Error>()
            .is_some_and(|error| error.kind() == io::ErrorKind::NotFound)
    };
    match result {
        Err(error) if missing(&error) => Ok(None),
        other => other.map(Some),
    }
}

pub fn read_text(path: &Path) -> Result<String> {
    decode(&read(path)?).map_err(|error| error.in_file(path.display()))
}

/// Writes a file that the game will read again, making its folder if need be.
pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    ensure!(
        bytes.len() <= MAX_FILE_BYTES,
        "{}: not saved, as it would be over 16 MiB",
        path.display()
    );
    make_folder_for(path)?;
    write_with(path, |file| Ok(file.write_all(bytes)?))
}

pub fn make_folder_for(path: &Path) -> Result<()> {
    path.parent()
        .map_or(Ok(()), fs::create_dir_all)
        .with_context(|| format!("{}: not saved", path.display()))
}

/// Fills a temporary file, syncs it and renames it over `path`. If anything fails, `path` is as it was.
pub fn write_with(path: &Path, fill: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    let attempt = || -> Result<()> {
        // Renaming over a device or a pipe would replace it.
        ensure!(
            fs::metadata(path).map_or(true, |found| found.is_file()),
            "it is not an ordinary file"
        );
        // A link stays a link.
        let target = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        let mut file = io::BufWriter::new(AtomicWriteFile::open(target)?);
        fill(&mut file)?;
        Ok(file.into_inner().map_err(io::IntoInnerError::into_error)?.commit()?)
    };
    attempt().with_context(|| format!("{}: not saved", path.display()))
}

pub fn is_same_file(one: &Path, other: &Path) -> bool {
    one.canonicalize().is_ok_and(|one| other.canonicalize().is_ok_and(|other| one == other))
}

/// Stops a command from writing over a file that it reads.
pub fn refuse_to_overwrite<'a>(
    output: &Path,
    inputs: impl IntoIterator<Item = &'a Path>,
) -> Result<()> {
    if inputs.into_iter().any(|input| is_same_file(output, input)) {
        bail!(
            "{}: this is one of the command's inputs; give the output another name",
            output.display()
        );
    }
    Ok(())
}

/// A file that is already gone is no error.
pub fn delete(path: &Path) -> Result<()> {
    if_present(fs::remove_file(path).with_context(|| format!("{}: not deleted", path.display())))
        .map(drop)
}

/// Changes whenever the file does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stamp(Option<(std::time::SystemTime, u64)>);

impl Stamp {
    pub fn of(path: &Path) -> Self {
        Self(fs::metadata(path).ok().and_then(|file| Some((file.modified().ok()?, file.len()))))
    }
}

/// The files in `folder` with this extension, in any letter case, sorted by name.
pub fn list(folder: &Path, extension: &str) -> Vec<std::path::PathBuf> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut paths: Vec<_> = paths
        .filter(|path| {
            path.is_file()
                && path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
        })
        .collect();
    paths.sort();
    paths
}
