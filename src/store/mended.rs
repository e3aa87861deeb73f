//! Campaign levels that were mended after players had cleared them.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use super::LevelKey;
use crate::text::from_toml;

#[derive(Deserialize)]
struct PackFile {
    mended: BTreeMap<String, Vec<LevelKey>>,
}

/// The keys that the campaign level called `slug` had in earlier releases.
pub(super) fn former_keys(slug: &str) -> &'static [LevelKey] {
    static PACK: LazyLock<PackFile> = LazyLock::new(|| {
        from_toml(include_str!("../../levels/pack.toml"), &[])
            .unwrap_or_else(|error| panic!("levels/pack.toml: {error}"))
    });
    PACK.mended.get(slug).map_or(&[], Vec::as_slice)
}
