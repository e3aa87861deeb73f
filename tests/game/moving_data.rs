//! Export and import.

use std::collections::BTreeSet;
use std::io::{Cursor, Write};

use deadweight::store::{
    Archive, Best, Bests, Files, Imported, LevelKey, MAX_FILE_BYTES, Memory, Progress, Replay,
    Slot, names,
};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::support::{self, export, level, level_text, own, replay, script_text};

const LEVEL: &str = "@....*";

fn home(keys: &str, other_level: &str) -> Files {
    let files = Files::new(Memory::default());
    for cleared in [replay(LEVEL, keys), replay(other_level, keys)] {
        Progress::record(&files, &cleared).unwrap();
    }
    for name in [names::slot(Slot(0)), names::last()] {
        replay(other_level, &format!("5 die | {keys}")).autosave(&files, &name).unwrap();
    }
    for (name, text) in [
        ("levels/mine.toml", level_text(other_level)),
        ("levels/mine.txt", script_text(keys)),
        ("settings.toml", format!("name = '{other_level}'")),
    ] {
        files.write(&own(name), text.as_bytes()).unwrap();
    }
    files
}

fn contents(files: &Files) -> BTreeSet<Vec<u8>> {
    let all = files.all_under(&own("")).into_iter().filter(|name| *name != names::progress());
    all.map(|name| files.bytes(&name).unwrap()).collect()
}

fn import(from: &Files, into: &Files) -> Imported {
    support::import(&export(from), into)
}

#[test]
fn an_import_merges_discards_nothing_and_adds_nothing_the_second_time() {
    // One is quicker, and the other has fewer deaths.
    let (ours, theirs) = (home("0 die | 0 right", "@.*"), home("90 right", "@..*"));
    let before = [contents(&ours), contents(&theirs)];
    assert!(import(&theirs, &ours).settings.is_none());
    assert_eq!(contents(&ours), &before[0] | &before[1]);

    let (progress, key) = (Progress::load(&ours).unwrap().0, LevelKey::of(&level(LEVEL)));
    assert!(["@.*", "@..*"].iter().all(|text| progress.is_cleared(LevelKey::of(&level(text)))));
    let [frugal, quick] = [Best::Deaths, Best::Time]
        .map(|best| Replay::load(&ours, &names::best(key, best)).unwrap().header);
    assert_eq!(progress.bests(key), Some(Bests { deaths: 0, ticks: quick.length }));
    assert_eq!((frugal.deaths, quick.deaths), (0, 1));
    assert_eq!(
        ours.text(&own("levels/mine-2.txt")).unwrap(),
        script_text("90 right"),
        "a solution stays with its level"
    );
    assert!(ours.exists(&names::slot(Slot(1))));
    assert_eq!(import(&theirs, &ours).files, 0);
}

#[test]
fn an_import_into_an_empty_home_puts_everything_where_it_was() {
    let (theirs, ours) = (home("90 right", "@..*"), Files::new(Memory::default()));
    assert_eq!(import(&theirs, &ours).settings.unwrap().name.0, "@..*");
    for name in theirs.all_under(&own("")) {
        assert_eq!(ours.bytes(&name).ok(), theirs.bytes(&name).ok(), "{name:?}");
    }
}

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn a_zip_that_was_made_again_opens_and_its_names_suit_windows() {
    let bytes = zip(&[
        ("top/deadweight-data.toml", b"version = 1"),
        ("__MACOSX/top/._levels", b"x"),
        ("top/levels/.DS_Store", b"x"),
        ("top/levels/what?.toml", b"a"),
        ("top/levels/con.toml", b"b"),
    ]);
    let files = Files::new(Memory::default());
    support::import(&bytes, &files);
    assert_eq!(files.all_under(&own("")), [own("levels/level-con.toml"), own("levels/what.toml")]);
}

#[test]
fn a_bad_zip_is_refused_with_its_cause() {
    let marker = ("deadweight-data.toml", &b"version = 1"[..]);
    for (bytes, cause) in [
        (zip(&[("a.toml", b"")]), "not a player's exported data"),
        (zip(&[(marker.0, b"version = 2")]), "newer version"),
        (zip(&[marker, ("../a.toml", b"")]), "leads out of its folder"),
        (zip(&[marker, ("a.toml", &vec![0; MAX_FILE_BYTES + 1])]), "at most"),
        (zip(&[marker])[..60].to_vec(), "cut short"),
    ] {
        assert!(
            deadweight::job::finish(async |effort| Archive::parse(&bytes, effort).await)
                .err()
                .unwrap()
                .cause
                .contains(cause),
            "{cause}"
        );
    }
}

#[test]
fn a_sconce_that_is_lit_on_both_sides_takes_no_slot() {
    let [from, into] = ["0 right; 40 end", "9 right; 49 end"].map(|keys| {
        let desk = support::Desk::new();
        desk.write("replays/sconces/a.dwr", support::replay("@.*", keys).encode());
        desk
    });
    import(&from.files(), &into.files());
    assert!(!into.path("replays/00.dwr").exists() && into.path("imported/a.dwr").exists());
}
