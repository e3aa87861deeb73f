use super::Slot;

/// What loading or saving has to tell the player. A `String` says where a file now is.
#[derive(Debug)]
pub enum News {
    NotOpened(anyhow::Error),
    NotSaved(anyhow::Error),
    /// All that had failed is now saved.
    SavedAtLast,
    SavedInSlot(Slot),
    SavedAs(String),
    ProgressSetAside(String),
    ProgressIsNewer,
    SettingsSetAside(String),
    /// That line was skipped.
    SettingsError(anyhow::Error),
    /// With what was wrong with it.
    DraftSetAside(String, anyhow::Error),
}
