use std::io;
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::store::{Lock, Memory, Name, NewFile, Stamp, Storage};

/// Storage as the game sees it: a copy in memory, which `database.rs` keeps in step with IndexedDB.
#[derive(Clone)]
pub struct BrowserStorage {
    pub memory: Memory,
    /// This tab's name among those that have the game open.
    pub tab: String,
    last_exchange: Arc<Mutex<LastExchange>>,
}

/// How things stood after the last exchange with the database.
#[derive(Default)]
pub struct LastExchange {
    /// Why what has been written is not in it.
    pub failure: Option<String>,
    pub open_tabs: Vec<String>,
}

impl BrowserStorage {
    pub fn new(tab: String) -> Self {
        Self { memory: Memory::default(), tab, last_exchange: Arc::default() }
    }

    pub fn last_exchange(&self) -> MutexGuard<'_, LastExchange> {
        self.last_exchange.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Storage for BrowserStorage {
    fn read(&self, name: &Name) -> io::Result<Vec<u8>> {
        self.memory.read(name)
    }

    fn create(&self, name: &Name) -> io::Result<Box<dyn NewFile>> {
        self.memory.create(name)
    }

    fn delete(&self, name: &Name) -> io::Result<()> {
        self.memory.delete(name)
    }

    fn rename(&self, from: &Name, to: &Name) -> io::Result<()> {
        self.memory.rename(from, to)
    }

    fn list(&self, folder: &Name) -> Vec<Name> {
        self.memory.list(folder)
    }

    fn stamp(&self, name: &Name) -> Option<Stamp> {
        self.memory.stamp(name)
    }

    /// A short lock needs nothing, since each step of a job is one transaction. A lasting one is a
    /// file with the name of its tab, and counts while that tab is open.
    fn lock(&self, name: &Name, wait: bool) -> io::Result<Lock> {
        let holder = String::from_utf8(self.read(name).unwrap_or_default()).unwrap_or_default();
        if !wait && holder != self.tab {
            if self.last_exchange().open_tabs.contains(&holder) {
                return Err(io::ErrorKind::WouldBlock.into());
            }
            self.memory.put(name.clone(), self.tab.clone().into());
        }
        self.memory.lock(name, wait)
    }

    fn confirm(&self) -> io::Result<()> {
        let failure = self.last_exchange().failure.clone();
        failure.map_or(Ok(()), |cause| {
            Err(io::Error::other(format!("This browser's storage is full or blocked: {cause}")))
        })
    }

    fn describe(&self, name: &Name) -> String {
        self.memory.describe(name)
    }

    fn resolve(&self, path: &Path) -> Name {
        self.memory.resolve(path)
    }
}
