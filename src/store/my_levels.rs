//! The player's `levels/` folder: what is in it, copies, and deleting that can be undone.

use anyhow::{Context, Result};

use super::{Files, LevelFile, Name, PackFolder, names};
use crate::job::Effort;
use crate::level::MAX_NAME;

pub fn is_pack(files: &Files, name: &Name) -> bool {
    name.has_extension("zip") || !files.is_file(name)
}

/// Packs first, and then levels.
pub fn all(files: &Files) -> Vec<Name> {
    let mut all = files.sorted(&names::levels());
    all.retain(|name| !name.is_hidden() && (LevelFile::is_named(name) || is_pack(files, name)));
    all.sort_by_cached_key(|name| !is_pack(files, name));
    all
}

/// The copy is called `title`.
pub fn duplicate(files: &Files, name: &Name, title: &str) -> Result<LevelFile> {
    let mut copy = LevelFile::open_unfinished(files, name)?.copy_for(files);
    copy.level.name = title.chars().take(MAX_NAME).collect();
    copy.save()
}

/// Adds it as a zip, unless just that is there already. Returns where it is.
pub async fn keep_pack(files: &Files, pack: &PackFolder, effort: &Effort) -> Result<Name> {
    let zip = pack.to_zip(effort).await?;
    let mut kept = files.of_kind(&names::levels(), "zip").into_iter();
    let same = kept.find(|name| files.bytes(name).is_ok_and(|bytes| bytes == zip));
    let name = same.unwrap_or_else(|| files.free_name(&names::levels(), &pack.title(), "zip"));
    files.confirmed(files.write(&name, &zip), effort).await.map(|()| name)
}

/// Moves a pack, or a level with the solution beside it. A kill part way loses neither.
pub(super) fn relocate(files: &Files, from: &Name, to: &Name) -> Result<()> {
    let solution = Some(files.beside(from))
        .filter(|beside| LevelFile::is_named(from) && files.is_file(beside));
    if let Some(solution) = &solution {
        files.write(&to.with_extension("txt"), &files.bytes(solution)?)?;
    }
    files.rename(from, to).with_context(|| format!("{}: not moved", files.describe(from)))?;
    // In a pack, the Tiled map that a level was saved from is hidden only by having its name.
    let (map, is_in_pack) = (from.with_extension("tmx"), from.folder() != names::levels());
    if is_in_pack && from.has_extension("toml") && files.is_file(&map) {
        let moved = files.rename(&map, &to.with_extension("tmx"));
        moved.with_context(|| format!("{}: not moved", files.describe(&map)))?;
    }
    let is_shared =
        ["toml", "tmx"].iter().any(|extension| files.exists(&from.with_extension(extension)));
    solution.filter(|_| !is_shared).map_or(Ok(()), |solution| files.remove(&solution))
}

/// `file_name` in `folder`, or one like it, with nothing there and no solution beside it.
pub(super) fn free_place(files: &Files, folder: &Name, file_name: &str) -> Name {
    let wanted = folder.join(file_name);
    let (stem, extension) = (wanted.stem(), &file_name[wanted.stem().len()..]);
    let is_free = |name: &Name| {
        [name.clone(), files.beside(name), name.with_extension("tmx")]
            .iter()
            .all(|name| !files.exists(name))
    };
    let numbered = (2..).map(|number| folder.join(format!("{stem}-{number}{extension}")));
    [wanted.clone()].into_iter().chain(numbered).find(is_free).unwrap_or(wanted)
}

/// It goes into a numbered folder of `deleted/`.
pub fn delete(files: &Files, name: &Name) -> Result<()> {
    let last = files
        .list(&names::deleted())
        .iter()
        .filter_map(|bin| bin.file_name().parse::<u32>().ok())
        .max();
    let bin = names::deleted().join(last.map_or(1, |last| u64::from(last) + 1).to_string());
    relocate(files, name, &bin.join(name.file_name()))
}

pub fn last_deleted(files: &Files) -> Option<Name> {
    let mut newest_first =
        files.sorted(&names::deleted()).into_iter().rev().flat_map(|bin| files.list(&bin));
    newest_first.find(|name| !name.is_hidden() && !name.has_extension("txt"))
}

pub fn bring_back(files: &Files, deleted: &Name) -> Result<()> {
    relocate(files, deleted, &free_place(files, &names::levels(), &deleted.file_name()))
}
