//! Times for playing a place's levels one after another. Each best is a file of its own, named after
//! its total, so that nothing is written over, and two players' folders merge by copying.

use std::collections::BTreeMap;
use std::time::Duration;

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::{Files, names};
use crate::level::Place;
use crate::text::from_toml;

const VERSION: u32 = 1;

/// How long each level took, by its name for commands, in playing order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Splits(pub Vec<(String, Duration)>);

#[derive(Serialize, Deserialize)]
struct SplitsFile {
    version: u32,
    milliseconds: BTreeMap<String, u32>,
}

impl Splits {
    /// For the first `levels` of them, if there are so many.
    pub fn total_of(&self, levels: usize) -> Option<Duration> {
        Some(self.0.get(..levels)?.iter().map(|(_, time)| *time).sum())
    }

    pub fn total(&self) -> Duration {
        self.total_of(self.0.len()).unwrap_or_default()
    }

    /// The quickest that has a time for each of `slugs`. A file that cannot be read is passed over.
    pub fn best(files: &Files, place: Place, slugs: &[String]) -> Option<Self> {
        let read = |name| {
            let file: SplitsFile = from_toml(&files.text(&name).ok()?, &[]).ok()?;
            let split = |slug: &String| {
                Some((slug.clone(), Duration::from_millis((*file.milliseconds.get(slug)?).into())))
            };
            slugs
                .iter()
                .map(split)
                .collect::<Option<_>>()
                .map(Self)
                .filter(|_| file.version == VERSION)
        };
        files
            .of_kind(&names::trials(place), "toml")
            .into_iter()
            .filter_map(read)
            .min_by_key(Self::total)
    }

    pub(super) fn save(&self, files: &Files, place: Place) -> Result<()> {
        let milliseconds =
            self.0.iter().map(|(slug, time)| (slug.clone(), time.as_millis() as u32));
        let file = SplitsFile { version: VERSION, milliseconds: milliseconds.collect() };
        let name = names::trials(place).join(format!("{}.toml", self.total().as_millis()));
        files.write(&name, toml::to_string(&file)?.as_bytes())
    }
}
