//! Writing so that a file is always whole: a temporary file, a sync and a rename.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, BufWriter, Seek, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use tempfile::NamedTempFile;

use crate::store::NewFile;

/// How temporary files' names begin. Each is locked for as long as its writer lives.
const PREFIX: &str = ".deadweight-saving-";

pub(super) struct Replacement {
    /// It has no name, so a kill during a long write leaves nothing.
    file: BufWriter<File>,
    target: PathBuf,
}

impl Replacement {
    pub fn of(path: &Path) -> io::Result<Self> {
        let old = path.metadata().ok();
        let refusal = match &old {
            // Renaming over a device or a pipe would replace it.
            Some(old) if !old.is_file() => Some("it is not an ordinary file"),
            Some(old) if old.permissions().readonly() => Some("it is read-only"),
            None if path.is_symlink() => Some("it is a link to a file that is not there"),
            _ => None,
        };
        if let Some(refusal) = refusal {
            return Err(io::Error::other(refusal));
        }
        // A link stays a link.
        let target = path.canonicalize().or_else(|_| std::path::absolute(path))?;
        let file = tempfile::tempfile_in(target.parent().unwrap_or(&target))
            .map_err(|error| error.kind())?;
        Ok(Self { file: BufWriter::new(file), target })
    }
}

fn locked_temporary(folder: &Path) -> io::Result<NamedTempFile> {
    loop {
        let file = tempfile::Builder::new()
            .prefix(PREFIX)
            .make_in(folder, |path| File::create_new(path))?;
        // Where there are no locks, nothing is swept either.
        let _ = file.as_file().lock();
        // Another process may have swept it away before it was locked.
        if file.path().exists() {
            return Ok(file);
        }
    }
}

/// Windows refuses to rename or delete a file while another program, such as a virus scanner, has
/// it open. That seldom lasts.
pub(super) fn patiently(attempt: impl Fn() -> io::Result<()>) -> io::Result<()> {
    const SHARING_VIOLATION: i32 = 32;
    for milliseconds in [5, 20, 75, 200, 700].into_iter().filter(|_| cfg!(windows)) {
        match attempt() {
            Err(error)
                if error.kind() == io::ErrorKind::PermissionDenied
                    || error.raw_os_error() == Some(SHARING_VIOLATION) =>
            {
                std::thread::sleep(std::time::Duration::from_millis(milliseconds));
            }
            result => return result,
        }
    }
    attempt()
}

/// Removes what killed writers have left. A large folder is swept only once a game, or filling it would
/// take the square of its size.
fn sweep(folder: &Path) {
    const LARGE: usize = 200;
    static DONE: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());
    if DONE.lock().is_ok_and(|done| done.contains(folder)) {
        return;
    }
    for (count, entry) in fs::read_dir(folder).into_iter().flatten().flatten().enumerate() {
        if count == LARGE
            && let Ok(mut done) = DONE.lock()
        {
            done.insert(folder.into());
        }
        if entry.file_name().to_string_lossy().starts_with(PREFIX)
            && entry.file_type().is_ok_and(|kind| kind.is_file())
            && let Ok(file) = File::open(entry.path())
            && file.try_lock().is_ok()
        {
            let _ = fs::remove_file(entry.path());
        }
    }
}

impl Write for Replacement {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

impl NewFile for Replacement {
    fn commit(self: Box<Self>) -> io::Result<()> {
        let (mut written, folder) =
            (self.file.into_inner()?, self.target.parent().unwrap_or(&self.target));
        sweep(folder);
        let (mut file, mut temporary) = locked_temporary(folder)?.into_parts();
        if let Ok(old) = self.target.metadata() {
            // Some file systems have no permissions to set.
            let _ = file.set_permissions(old.permissions());
        }
        written.rewind()?;
        io::copy(&mut written, &mut file)?;
        file.sync_all()?;
        // On Windows a lock keeps readers out, so it must not outlast the rename.
        if cfg!(windows) {
            let _ = file.unlock();
        }
        patiently(|| fs::rename(&temporary, &self.target))?;
        temporary.disable_cleanup(true);
        // The rename lasts only once its folder is synced, which not every platform can do.
        let _ = File::open(folder).and_then(|folder| folder.sync_all());
        Ok(())
    }
}
