//! Data flows one way through `src/`.

use std::fs;
use std::path::{Path, PathBuf};

const LAYERS: [&str; 10] =
    ["text", "level", "sim", "run", "store", "view", "check", "ui", "app", "cli"];

fn sources(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] }).collect()
}

#[track_caller]
fn assert_never_names(layer: &str, banned: &[String]) {
    for path in sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(layer)) {
        let text = fs::read_to_string(&path).unwrap();
        for line in text.lines().filter(|line| !line.trim_start().starts_with("//")) {
            let found = banned.iter().find(|word| line.contains(*word));
            assert_eq!(found, None, "{}: {line}", path.display());
        }
    }
}

#[test]
fn each_folder_uses_only_those_before_it() {
    for (index, layer) in LAYERS.iter().enumerate() {
        let later: Vec<String> =
            LAYERS[index + 1..].iter().map(|later| format!("crate::{later}")).collect();
        assert_never_names(layer, &[later, vec!["crate::{".into()]].concat());
    }
}

#[test]
fn only_the_app_knows_the_window_and_devices() {
    for layer in LAYERS.iter().filter(|&&layer| layer != "app") {
        assert_never_names(layer, &["ggez", "winit", "rodio", "gilrs"].map(String::from));
    }
}

#[test]
fn the_rules_have_no_floats_clock_io_or_hash_maps() {
    let banned =
        ["f32", "f64", " Vec2", "as_vec2", "Hash", "std::time", "std::io", "std::fs", "rand"];
    assert_never_names("sim", &banned.map(String::from));
}
