//! The one interface through which files are reached. A shell puts a folder behind it.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

pub const MAX_FILE_BYTES: usize = 16 << 20;

/// What a file is asked for by.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Name {
    /// One of the player's own, such as `replays/last.dwr`. The shell decides where those are.
    Own(PathBuf),
    /// One that was named on the command line, or dropped on the window.
    Outside(PathBuf),
}

impl Name {
    pub fn path(&self) -> &Path {
        match self {
            Self::Own(path) | Self::Outside(path) => path,
        }
    }

    fn changed_to(&self, path: PathBuf) -> Self {
        match self {
            Self::Own(_) => Self::Own(path),
            Self::Outside(_) => Self::Outside(path),
        }
    }

    pub fn join(&self, part: impl AsRef<Path>) -> Self {
        self.changed_to(self.path().join(part))
    }

    pub fn folder(&self) -> Self {
        self.changed_to(self.path().parent().unwrap_or(self.path()).to_owned())
    }

    pub fn with_extension(&self, extension: &str) -> Self {
        self.changed_to(self.path().with_extension(extension))
    }

    /// In any letter case.
    pub fn has_extension(&self, extension: &str) -> bool {
        self.path().extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
    }

    pub fn is_at_or_under(&self, top: &Self) -> bool {
        std::mem::discriminant(self) == std::mem::discriminant(top)
            && self.path().starts_with(top.path())
    }

    /// Whether it is one of those that a file manager adds, and does not show.
    pub fn is_hidden(&self) -> bool {
        let name = self.file_name();
        name.starts_with('.') || name.eq_ignore_ascii_case("__MACOSX")
    }

    /// Its file's name, without the extension.
    pub fn stem(&self) -> String {
        self.path().file_stem().unwrap_or_default().to_string_lossy().into_owned()
    }

    pub fn file_name(&self) -> String {
        self.path().file_name().unwrap_or_default().to_string_lossy().into_owned()
    }
}

/// Changes whenever a file does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stamp {
    pub version: u128,
    pub bytes: u64,
    pub is_folder: bool,
}

/// A file being written. Nothing changes under its name until it is committed, whole.
pub trait NewFile: Write + Send {
    fn commit(self: Box<Self>) -> io::Result<()>;
}

/// Held until it is dropped, or until the process ends.
pub type Lock = Box<dyn Send + Sync>;

/// Any of these may wait, so in a window they are called only from jobs.
pub trait Storage: Send + Sync {
    /// It stops one byte past [`MAX_FILE_BYTES`].
    fn read(&self, name: &Name) -> io::Result<Vec<u8>>;

    /// Makes the folder too, if need be.
    fn create(&self, name: &Name) -> io::Result<Box<dyn NewFile>>;

    fn delete(&self, name: &Name) -> io::Result<()>;

    /// A file or a folder. It makes the new one's folder, if need be.
    fn rename(&self, from: &Name, to: &Name) -> io::Result<()>;

    /// The files and folders in it, in any order.
    fn list(&self, folder: &Name) -> Vec<Name>;

    /// None if there is nothing of that name.
    fn stamp(&self, name: &Name) -> Option<Stamp>;

    /// Shuts out other copies of the game. Unless it may `wait`, it fails if one has the lock.
    fn lock(&self, name: &Name, wait: bool) -> io::Result<Lock>;

    /// Whether what a queued job wrote before it last paused has lasted. A browser learns that only
    /// afterwards.
    fn confirm(&self) -> io::Result<()> {
        Ok(())
    }

    /// Where it is, for messages. This one never waits.
    fn describe(&self, name: &Name) -> String;

    /// The name of what is at `path`: an own one if it is among the player's files.
    fn resolve(&self, path: &Path) -> Name;
}

/// Whether Windows allows these names too: it forbids some marks, and keeps some names for devices.
pub(super) fn is_portable(path: &Path) -> bool {
    path.iter().map(|part| part.to_string_lossy().to_lowercase()).all(|part| {
        let stem = part
            .split('.')
            .next()
            .unwrap_or_default()
            .trim_end()
            .trim_end_matches(char::is_numeric);
        !["con", "prn", "aux", "nul", "com", "lpt", "conin$", "conout$"].contains(&stem)
            && !part.contains(|letter: char| letter.is_control() || r#"<>:"/\|?*"#.contains(letter))
            && !part.ends_with(['.', ' '])
            && part.len() < 200
    })
}
