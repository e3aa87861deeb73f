//! Data flows one way through `src/`.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

const LAYERS: [&str; 15] = [
    "text", "job", "level", "sim", "run", "solve", "check", "store", "view", "ui", "screens",
    "desktop", "app", "cli", "web",
];
const SHELLS: [&str; 4] = ["desktop", "app", "cli", "web"];

pub fn source() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

/// Each file under `folder`, with its code less comments and unit tests.
pub fn files(folder: &Path) -> BTreeMap<PathBuf, String> {
    let mut all = BTreeMap::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            all.extend(files(&path));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let text = fs::read_to_string(&path).unwrap();
            let lines = text
                .lines()
                .take_while(|line| *line != "#[cfg(test)]")
                .filter(|line| !line.trim_start().starts_with("//"));
            all.insert(path, lines.collect::<Vec<_>>().join("\n"));
        }
    }
    all
}

#[track_caller]
fn assert_never_names(layer: &str, banned: &[impl AsRef<str>]) {
    for (path, code) in files(&source().join(layer)) {
        let found = banned.iter().map(AsRef::as_ref).find(|word| code.contains(word));
        assert_eq!(found, None, "{}", path.display());
    }
}

#[test]
fn each_folder_uses_only_those_before_it() {
    assert_eq!(fs::read_dir(source()).unwrap().count(), LAYERS.len() + ["lib.rs", "main.rs"].len());
    for (index, layer) in LAYERS.iter().enumerate() {
        let later = LAYERS[index + 1..].iter().map(|later| format!("crate::{later}"));
        assert_never_names(layer, &later.chain(["crate::{".into()]).collect::<Vec<_>>());
    }
}

#[test]
fn only_the_app_knows_the_window_and_devices() {
    for layer in LAYERS.iter().filter(|&&layer| layer != "app") {
        assert_never_names(layer, &["ggez", "winit", "rodio", "gilrs"]);
    }
}

#[test]
fn only_the_shells_open_a_path_start_a_thread_read_the_clock_or_wait() {
    let banned = [
        "std::fs",
        "std::env",
        "std::process",
        "thread::",
        "mpsc",
        "Instant",
        "SystemTime",
        "::now(",
        "::system(",
        "sys_locale",
        ".canonicalize(",
        ".metadata(",
        ".exists()",
        ".is_file()",
        "path::absolute",
    ];
    for layer in LAYERS.iter().filter(|layer| !SHELLS.contains(layer)) {
        assert_never_names(layer, &banned);
    }
    for layer in ["ui", "screens"] {
        assert_never_names(layer, &["finish(", "Effort::finish"]);
    }
}

#[test]
fn the_rules_have_no_floats_clock_io_or_hash_maps() {
    assert_never_names(
        "sim",
        &["f32", "f64", " Vec2", "as_vec2", "Hash", "std::time", "std::io", "rand"],
    );
}

#[test]
fn no_dice_are_thrown_for_a_usize_since_a_browser_would_get_other_numbers() {
    for layer in LAYERS {
        assert_never_names(
            layer,
            &[".usize(", ".isize(", ".shuffle(", ".choice(", ".choose_multiple("],
        );
    }
}

/// The paths in a file's `use` lines, and whether each is a `pub use`.
fn uses(code: &str) -> Vec<(bool, Vec<&str>)> {
    let mut all = Vec::new();
    for (start, _) in code.match_indices("use ") {
        let before = code[..start].rsplit('\n').next().unwrap().trim();
        if ["", "pub", "pub(super)"].contains(&before) {
            let line = code[start + 4..].split(';').next().unwrap();
            let (stem, names) = line.split_once('{').unwrap_or(("", line));
            for name in names.split([',', '}']).filter_map(|name| name.split_whitespace().next()) {
                let path = stem.split("::").chain(name.split("::")).filter(|part| !part.is_empty());
                all.push((!before.is_empty(), path.collect()));
            }
        }
    }
    all
}

/// The file that defines what `path` names in the file `from`, if it is one of ours.
fn definition(all: &BTreeMap<PathBuf, String>, from: &Path, path: &[&str]) -> Option<PathBuf> {
    let file_of = |module: &Path| {
        [module.with_extension("rs"), module.join("mod.rs")]
            .into_iter()
            .find(|file| all.contains_key(file))
    };
    let mut module =
        if from.ends_with("mod.rs") { from.parent()?.to_owned() } else { from.with_extension("") };
    for (index, &part) in path.iter().enumerate() {
        match part {
            "crate" => module = source(),
            "super" => _ = module.pop(),
            "self" => {}
            _ if file_of(&module.join(part)).is_some() => module.push(part),
            _ if index == 0 => return None,
            name => {
                let file = file_of(&module)?;
                let passed_on =
                    uses(&all[&file]).into_iter().find(|(_, path)| path.last() == Some(&name));
                return passed_on
                    .map_or(Some(file.clone()), |(_, path)| definition(all, &file, &path));
            }
        }
    }
    file_of(&module)
}

#[test]
fn no_two_files_import_each_other() {
    let all = files(&source());
    let mut imports = BTreeSet::new();
    for (file, code) in &all {
        let defining = uses(code)
            .into_iter()
            .filter(|(is_pub, _)| !is_pub)
            .filter_map(|(_, path)| definition(&all, file, &path));
        imports.extend(defining.filter(|other| other != file).map(|other| (file.clone(), other)));
    }
    assert!(imports.contains(&(source().join("run/live.rs"), source().join("sim/arena.rs"))));
    let mutual: Vec<_> = imports
        .iter()
        .filter(|(one, other)| one < other && imports.contains(&(other.clone(), one.clone())))
        .collect();
    assert!(mutual.is_empty(), "{mutual:#?}");
}
