use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use directories::ProjectDirs;

use super::new_file::{Replacement, patiently};
use crate::store::{Lock, MAX_FILE_BYTES, Name, NewFile, Stamp, Storage};

/// Storage on disk.
#[derive(Clone, Debug, Default)]
pub struct Folder {
    /// Where the settings are, and where the rest is. None for a user with no home.
    homes: Option<(PathBuf, PathBuf)>,
}

impl Folder {
    /// `$DEADWEIGHT_HOME`, else the platform's usual folders.
    pub fn locate() -> Self {
        match std::env::var_os("DEADWEIGHT_HOME").filter(|folder| !folder.is_empty()) {
            Some(folder) => Self::at(Path::new(&folder)),
            None => {
                let usual = ProjectDirs::from("", "", "deadweight");
                Self {
                    homes: usual.map(|usual| (usual.config_dir().into(), usual.data_dir().into())),
                }
            }
        }
    }

    pub fn at(folder: &Path) -> Self {
        let folder = std::path::absolute(folder).unwrap_or_else(|_| folder.to_owned());
        Self { homes: Some((folder.clone(), folder)) }
    }

    /// With no home, own files are not found, and cannot be written.
    fn path(&self, name: &Name) -> io::Result<PathBuf> {
        match (name, &self.homes) {
            (Name::Outside(path), _) => Ok(path.clone()),
            (Name::Own(path), Some((settings, _)))
                if name.file_name().starts_with("settings") && path.iter().count() == 1 =>
            {
                Ok(settings.join(path))
            }
            (Name::Own(path), Some((_, rest))) => Ok(rest.join(path)),
            (Name::Own(_), None) => Err(io::Error::new(
                io::ErrorKind::NotFound,
                "there is no home folder; set DEADWEIGHT_HOME",
            )),
        }
    }

    fn path_to_write(&self, name: &Name) -> io::Result<PathBuf> {
        let path = self.path(name)?;
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        Ok(path)
    }
}

impl Storage for Folder {
    fn read(&self, name: &Name) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        File::open(self.path(name)?)?.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn create(&self, name: &Name) -> io::Result<Box<dyn NewFile>> {
        Ok(Box::new(Replacement::of(&self.path_to_write(name)?)?))
    }

    fn delete(&self, name: &Name) -> io::Result<()> {
        patiently(|| fs::remove_file(self.path(name)?))
    }

    fn rename(&self, from: &Name, to: &Name) -> io::Result<()> {
        patiently(|| fs::rename(self.path(from)?, self.path_to_write(to)?))
    }

    fn list(&self, folder: &Name) -> Vec<Name> {
        let entries = self.path(folder).and_then(fs::read_dir).into_iter().flatten().flatten();
        entries.map(|entry| folder.join(entry.file_name())).collect()
    }

    fn stamp(&self, name: &Name) -> Option<Stamp> {
        let path = self.path(name).ok()?;
        // A link to nothing still takes up its name.
        let found = path.metadata().or_else(|_| path.symlink_metadata()).ok()?;
        let changed = found.modified().ok().and_then(|time| time.duration_since(UNIX_EPOCH).ok());
        Some(Stamp {
            version: changed.unwrap_or_default().as_nanos(),
            bytes: found.len(),
            is_folder: found.is_dir(),
        })
    }

    fn lock(&self, name: &Name, wait: bool) -> io::Result<Lock> {
        let file = File::options()
            .create(true)
            .truncate(false)
            .write(true)
            .open(self.path_to_write(name)?)?;
        if wait {
            file.lock()?
        } else {
            file.try_lock()?
        }
        Ok(Box::new(file))
    }

    fn describe(&self, name: &Name) -> String {
        self.path(name).as_deref().unwrap_or(name.path()).display().to_string()
    }

    fn resolve(&self, path: &Path) -> Name {
        let own = || {
            let home = self.homes.as_ref()?.1.canonicalize().ok()?;
            Some(path.canonicalize().ok()?.strip_prefix(home).ok()?.to_owned())
        };
        own().map_or_else(
            || Name::Outside(std::path::absolute(path).unwrap_or_else(|_| path.to_owned())),
            Name::Own,
        )
    }
}
