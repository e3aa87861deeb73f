//! What the campaign's `pack.toml` says of single levels, by their slugs.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use super::LevelKey;
use crate::text::from_toml;

#[derive(Deserialize)]
struct PackFile {
    hard: Vec<String>,
    mended: BTreeMap<String, Vec<LevelKey>>,
}

static PACK: LazyLock<PackFile> = LazyLock::new(|| {
    from_toml(include_str!("../../levels/pack.toml"), &[])
        .unwrap_or_else(|error| panic!("levels/pack.toml: {error}"))
});

/// The keys that it had in earlier releases, before it was mended.
pub(super) fn former_keys(slug: &str) -> &'static [LevelKey] {
    PACK.mended.get(slug).map_or(&[], Vec::as_slice)
}

pub(super) fn is_hard(slug: &str) -> bool {
    PACK.hard.iter().any(|hard| hard == slug)
}
