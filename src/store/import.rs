//! Merging an archive into the player's files. Nothing on either side is discarded.

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::Result;
use xxhash_rust::xxh3::xxh3_128;

use super::settings::Settings;
use super::storage::is_portable;
use super::{Archive, Files, Name, Progress, Replay, SLOTS, Slot, names};
use crate::job::Effort;
use crate::text::decode;

#[derive(Default)]
pub struct Imported {
    /// How many files were new.
    pub files: usize,
    /// The archive's, if the player had none of their own.
    pub settings: Option<Settings>,
}

impl Archive {
    pub async fn merge_into(mut self, files: &Files, effort: &Effort) -> Result<Imported> {
        let mut merge = Merge::new(files, &effort.part(0..1, 5)).await;
        self.move_packs_aside(files);
        // Slots that are free go first to the replays that had them, a level comes before its
        // solution, and the progress comes after the replays of its bests.
        self.0.sort_by_cached_key(|(path, _)| {
            let name = Name::Own(path.clone());
            (name == names::progress(), !name.has_extension("toml"), files.exists(&name))
        });
        let (all, effort) = (self.0.len(), effort.part(1..5, 5));
        for (done, (path, bytes)) in self.0.into_iter().enumerate() {
            effort.report(done, all);
            effort.spend(5000 + bytes.len()).await;
            merge.add(Name::Own(path), &bytes)?;
        }
        Ok(merge.imported)
    }

    /// A pack's folder stays whole: it takes the first of its names that is free or has just the same.
    fn move_packs_aside(&mut self, files: &Files) {
        let mut packs: BTreeMap<String, Vec<(PathBuf, usize)>> = BTreeMap::new();
        for (index, (path, _)) in self.0.iter().enumerate() {
            let Ok(inside) = path.strip_prefix(names::levels().path()) else { continue };
            let mut parts = inside.iter();
            if let (Some(pack), true) = (parts.next(), parts.clone().next().is_some()) {
                packs
                    .entry(pack.to_string_lossy().into())
                    .or_default()
                    .push((parts.collect(), index));
            }
        }
        for (pack, members) in packs {
            let has_the_same = |folder: &Name| {
                let is_same = |(path, index): &(PathBuf, usize)| {
                    files.bytes(&folder.join(path)).is_ok_and(|bytes| bytes == self.0[*index].1)
                };
                members.iter().all(is_same)
            };
            let numbered = (2..).map(|number| format!("{pack}-{number}"));
            let mut folders =
                [pack.clone()].into_iter().chain(numbered).map(|name| names::levels().join(name));
            let Some(folder) = folders.find(|folder| !files.exists(folder) || has_the_same(folder))
            else {
                continue;
            };
            for (path, index) in members {
                self.0[index].0 = folder.join(path).path().to_owned();
            }
        }
    }
}

struct Merge<'a> {
    files: &'a Files,
    /// Every file that the player has, by its contents, so that importing twice adds nothing.
    known: BTreeMap<u128, Name>,
    /// Where each level has gone, by its name in the archive.
    levels: BTreeMap<Name, Name>,
    imported: Imported,
}

impl<'a> Merge<'a> {
    async fn new(files: &'a Files, effort: &Effort) -> Self {
        let mut all = names::folders().map(|folder| files.all_under(&folder)).concat();
        all.push(names::settings());
        let mut known = BTreeMap::new();
        for (done, name) in all.iter().enumerate() {
            files.spend_on(name, (done, all.len()), effort).await;
            known.extend(files.bytes(name).ok().map(|bytes| (xxh3_128(&bytes), name.clone())));
        }
        Self { files, known, levels: BTreeMap::new(), imported: Imported::default() }
    }

    fn add(&mut self, name: Name, bytes: &[u8]) -> Result<()> {
        let (files, text) = (self.files, || decode(bytes).unwrap_or_default());
        let is_in = |folder: Name| name.folder() == folder;
        if name == names::progress() && Progress::import(files, &text())? {
            return Ok(());
        }
        if name == names::settings() && !files.exists(&name) {
            self.imported.settings = Some(Settings::parse(&text()).0);
            return self.write(&name, bytes);
        }
        if is_in(names::levels()) && !name.has_extension("txt") {
            let known = self
                .known
                .get(&xxh3_128(bytes))
                .filter(|known| known.folder() == names::levels())
                .cloned();
            let place = known.unwrap_or_else(|| self.free(&name));
            self.levels.entry(name.with_extension("toml")).or_insert(place.clone());
            return if files.exists(&place) { Ok(()) } else { self.write(&place, bytes) };
        }
        let beside_level =
            self.levels.get(&name.with_extension("toml")).map(|level| level.with_extension("txt"));
        if let Some(place) =
            beside_level.filter(|place| name.has_extension("txt") && !files.exists(place))
        {
            return self.write(&place, bytes);
        }
        let is_free = !files.exists(&name) && is_portable(name.path());
        if is_in(names::bests())
            && let Ok(replay) = Replay::decode(bytes)
            && replay.header.is_cleared()
            && !is_free
        {
            return self.add_best(&name, &replay, bytes);
        }
        let is_in_pack =
            name.folder().path().starts_with(names::levels().path()) && !is_in(names::levels());
        if is_free && (names::is_among_replays(&name) || is_in(names::friends()) || is_in_pack) {
            return self.write(&name, bytes);
        }
        if self.known.contains_key(&xxh3_128(bytes)) {
            return Ok(());
        }
        let free_slot =
            (0..SLOTS).map(|slot| names::slot(Slot(slot))).find(|slot| !files.exists(slot));
        let place = match free_slot {
            Some(slot) if is_in(names::replays()) && Replay::decode(bytes).is_ok() => slot,
            _ if is_in(names::drafts()) => self.free(&name),
            _ => self.free(&names::imported().join(name.file_name())),
        };
        self.write(&place, bytes)
    }

    /// The better of the two is the best, and the other goes among the imported.
    fn add_best(&mut self, name: &Name, replay: &Replay, bytes: &[u8]) -> Result<()> {
        let ours = self.files.bytes(name).unwrap_or_default();
        let measure = |replay: &Replay| match name.file_name().contains("deaths") {
            true => replay.recording.deaths(),
            false => replay.recording.time().0,
        };
        let is_better = !Replay::is_from_newer_game(self.files, name)
            && Replay::decode(&ours).is_ok_and(|ours| measure(replay) < measure(&ours));
        if is_better || !self.known.contains_key(&xxh3_128(bytes)) {
            self.write(
                &self.free(&names::imported().join(name.file_name())),
                if is_better { &ours } else { bytes },
            )?;
        }
        if is_better { self.write(name, bytes) } else { Ok(()) }
    }

    /// `name` if nothing has it and every platform allows it, else one like it.
    fn free(&self, name: &Name) -> Name {
        if !self.files.exists(name) && is_portable(name.path()) {
            return name.clone();
        }
        let extension = name.path().extension().unwrap_or_default().to_string_lossy();
        let extension: String =
            extension.chars().filter(char::is_ascii_alphanumeric).take(8).collect();
        self.files.free_name(
            &name.folder(),
            &name.with_extension("").file_name(),
            if extension.is_empty() { "txt" } else { &extension },
        )
    }

    fn write(&mut self, name: &Name, bytes: &[u8]) -> Result<()> {
        self.files.write(name, bytes)?;
        self.known.insert(xxh3_128(bytes), name.clone());
        self.imported.files += 1;
        Ok(())
    }
}
