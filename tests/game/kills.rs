//! A save may take several steps, and the game may be killed between any two. `storage.rs` holds that each
//! step is whole or not done at all.

use std::collections::BTreeSet;
use std::io;
use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicI32, Ordering};
use std::time::Duration;

use deadweight::job::{Jobs, Slices, finish};
use deadweight::level::Level;
use deadweight::store::{
    Archive, Files, Lock, Memory, Name, NewFile, PackFolder, Profile, Progress, Replay, Save,
    Splits, Stamp, Storage, Store, campaign, my_levels, names,
};

use crate::support::{corridor, export, own, sconce_run};

/// After so many changes it makes no more.
struct Doomed(Memory, Arc<AtomicI32>);

impl Doomed {
    fn step(&self) -> io::Result<&Memory> {
        (self.1.fetch_sub(1, Ordering::Relaxed) > 0)
            .then_some(&self.0)
            .ok_or(io::Error::other("killed"))
    }
}

impl Storage for Doomed {
    fn create(&self, name: &Name) -> io::Result<Box<dyn NewFile>> {
        self.step()?.create(name)
    }

    fn delete(&self, name: &Name) -> io::Result<()> {
        self.step()?.delete(name)
    }

    fn rename(&self, from: &Name, to: &Name) -> io::Result<()> {
        self.step()?.rename(from, to)
    }

    fn read(&self, name: &Name) -> io::Result<Vec<u8>> {
        self.0.read(name)
    }

    fn list(&self, folder: &Name) -> Vec<Name> {
        self.0.list(folder)
    }

    fn stamp(&self, name: &Name) -> Option<Stamp> {
        self.0.stamp(name)
    }

    fn lock(&self, name: &Name, wait: bool) -> io::Result<Lock> {
        self.0.lock(name, wait)
    }

    fn describe(&self, name: &Name) -> String {
        self.0.describe(name)
    }

    fn resolve(&self, path: &Path) -> Name {
        self.0.resolve(path)
    }
}

fn lit(level: usize) -> Replay {
    let mut replay = Replay::of(&sconce_run(&campaign::levels()[level]));
    (replay.recording.mode.borrowed, replay.header.mode.borrowed) = (false, false);
    replay
}

/// One of each. Their errors are the kill.
fn save_everything(files: &Files, theirs: &[u8]) {
    let store = Store::new(Profile::load(files.clone()), Jobs::new(Rc::new(Slices::default())));
    store.count_clear(&lit(1));
    store.count_sconce(&lit(1));
    store.save(Save::Friend(lit(2)));
    store.save(Save::Level(Level::blank()));
    store.save(Save::Trial(Default::default(), Splits(vec![("a".into(), Duration::from_secs(9))])));
    let pack = || finish(async |effort| PackFolder::open(files, &own("levels/p"), effort).await);
    let _ = pack().and_then(|pack| pack.add(&own("levels/c.toml")));
    let _ = pack().and_then(|pack| pack.shift(&own("levels/p/2-b.toml"), -1));
    let _ = pack().and_then(|pack| pack.take_out(&own("levels/p/2-a.toml")));
    let _ = my_levels::delete(files, &own("levels/c.toml"));
    let _ = my_levels::last_deleted(files).map(|name| my_levels::bring_back(files, &name));
    let _ = finish(async |effort| my_levels::keep_pack(files, &pack()?, effort).await);
    let _ = finish(async |effort| {
        Archive::parse(theirs, effort).await?.merge_into(files, effort).await
    });
}

#[test]
fn a_kill_between_any_two_steps_of_any_save_loses_nothing_that_was_there() {
    let other = Files::new(Memory::default());
    [0, 3].into_iter().for_each(|level| _ = Progress::record(&other, &lit(level)).unwrap());
    let theirs = export(&other);
    for steps in 0.. {
        let (memory, left) = (Memory::default(), Arc::new(AtomicI32::new(steps)));
        let files = Files::new(memory.clone());
        Progress::record(&files, &lit(0)).unwrap();
        for name in ["p/1-a", "p/2-b", "c"] {
            memory.put(own(&format!("levels/{name}.toml")), corridor(name, 3).into());
            memory
                .put(own(&format!("levels/{name}.txt")), format!("turn # {name}\n0 right").into());
        }
        save_everything(&Files::new(Doomed(memory, left.clone())), &theirs);

        let (progress, news) = Progress::load(&files).unwrap();
        assert!(news.is_none() && progress.bests(campaign::levels()[0].key).is_some(), "{steps}");
        let replays =
            [names::replays(), names::friends()].map(|folder| files.all_under(&folder)).concat();
        for name in replays.iter().filter(|name| name.has_extension("dwr")) {
            Replay::load(&files, name).unwrap();
        }
        let levels =
            [names::levels(), names::deleted()].map(|folder| files.all_under(&folder)).concat();
        let files =
            levels.iter().filter_map(|name| deadweight::store::LevelFile::open(&files, name).ok());
        let solved = BTreeSet::from_iter(
            files.filter(|file| file.solution().unwrap().is_some()).map(|file| file.level.name),
        );
        assert_eq!(Vec::from_iter(solved), ["c", "p/1-a", "p/2-b"], "after {steps} steps");
        if left.load(Ordering::Relaxed) >= 0 {
            return assert!(steps > 25, "only {steps} steps were tried");
        }
    }
}
