use std::collections::BTreeMap;
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use super::{Lock, Name, NewFile, Stamp, Storage};

/// Storage that lasts as long as the process: for the campaign, and for tests.
#[derive(Clone, Default)]
pub struct Memory(Arc<Mutex<Contents>>);

#[derive(Default)]
struct Contents {
    /// Each with the count of writes when it was written.
    files: BTreeMap<Name, (Vec<u8>, u128)>,
    writes: u128,
    locks: BTreeMap<Name, Weak<()>>,
    is_full: bool,
}

impl Contents {
    fn at_or_under<'a>(&'a self, top: &'a Name) -> impl Iterator<Item = &'a Name> {
        self.files.range(top..).map(|(name, _)| name).take_while(|name| name.is_at_or_under(top))
    }
}

impl Memory {
    fn contents(&self) -> MutexGuard<'_, Contents> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn put(&self, name: Name, bytes: Vec<u8>) {
        let mut contents = self.contents();
        contents.writes += 1;
        let version = contents.writes;
        contents.files.insert(name, (bytes, version));
    }

    /// Every file, with a number that changes whenever it does.
    pub fn versions(&self) -> BTreeMap<Name, u128> {
        self.contents().files.iter().map(|(name, (_, version))| (name.clone(), *version)).collect()
    }

    /// Differs whenever [`Self::versions`] does, and costs nothing.
    pub fn edition(&self) -> (u128, usize) {
        let contents = self.contents();
        (contents.writes, contents.files.len())
    }

    /// For tests. While it is full, every write fails.
    pub fn set_full(&self, is_full: bool) {
        self.contents().is_full = is_full;
    }
}

impl Storage for Memory {
    fn read(&self, name: &Name) -> io::Result<Vec<u8>> {
        Ok(self.contents().files.get(name).ok_or(ErrorKind::NotFound)?.0.clone())
    }

    fn create(&self, name: &Name) -> io::Result<Box<dyn NewFile>> {
        Ok(Box::new(Unwritten { memory: self.clone(), name: name.clone(), bytes: Vec::new() }))
    }

    fn delete(&self, name: &Name) -> io::Result<()> {
        self.contents().files.remove(name).map(drop).ok_or(ErrorKind::NotFound.into())
    }

    fn rename(&self, from: &Name, to: &Name) -> io::Result<()> {
        let moved: Vec<Name> = self.contents().at_or_under(from).cloned().collect();
        for name in &moved {
            let below = name.path().iter().skip(from.path().iter().count());
            self.put(below.fold(to.clone(), |to, part| to.join(part)), self.read(name)?);
            self.delete(name)?;
        }
        moved.first().map(drop).ok_or(ErrorKind::NotFound.into())
    }

    fn list(&self, folder: &Name) -> Vec<Name> {
        let child =
            |name: &Name| Some(folder.join(name.path().iter().nth(folder.path().iter().count())?));
        let mut children: Vec<Name> =
            self.contents().at_or_under(folder).filter_map(child).collect();
        children.dedup();
        children
    }

    fn stamp(&self, name: &Name) -> Option<Stamp> {
        let contents = self.contents();
        if let Some((bytes, version)) = contents.files.get(name) {
            return Some(Stamp { version: *version, bytes: bytes.len() as u64, is_folder: false });
        }
        contents.at_or_under(name).next().map(|_| Stamp { version: 0, bytes: 0, is_folder: true })
    }

    /// There is no other process to wait for.
    fn lock(&self, name: &Name, _wait: bool) -> io::Result<Lock> {
        let (mut contents, lock) = (self.contents(), Arc::new(()));
        if contents.locks.get(name).is_some_and(|held| held.strong_count() > 0) {
            return Err(ErrorKind::WouldBlock.into());
        }
        contents.locks.insert(name.clone(), Arc::downgrade(&lock));
        Ok(Box::new(lock))
    }

    fn describe(&self, name: &Name) -> String {
        name.path().display().to_string()
    }

    fn resolve(&self, path: &Path) -> Name {
        Name::Own(path.to_owned())
    }
}

struct Unwritten {
    memory: Memory,
    name: Name,
    bytes: Vec<u8>,
}

impl Write for Unwritten {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.bytes.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl NewFile for Unwritten {
    fn commit(self: Box<Self>) -> io::Result<()> {
        if self.memory.contents().is_full {
            return Err(ErrorKind::StorageFull.into());
        }
        self.memory.put(self.name, self.bytes);
        Ok(())
    }
}
