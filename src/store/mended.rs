//! Campaign levels that were mended after players had cleared them.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::LevelKey;
use crate::text::from_toml;

/// The keys that the campaign level called `slug` had in earlier releases.
pub(super) fn former_keys(slug: &str) -> &'static [LevelKey] {
    static MENDED: LazyLock<BTreeMap<String, Vec<LevelKey>>> = LazyLock::new(|| {
        from_toml(include_str!("../../levels/mended.toml"), &[])
            .unwrap_or_else(|error| panic!("levels/mended.toml: {error}"))
    });
    MENDED.get(slug).map_or(&[], Vec::as_slice)
}
