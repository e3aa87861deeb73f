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
    /// By name, those that have just been done for the first time.
    Feats(Vec<&'static str>),
    /// The desktop has nothing to show a file dialog with.
    NoDialog,
    /// The clipboard could not be reached, or has no text.
    NoClipboard,
    /// A copy that the player asked for could not be made.
    NotGiven(anyhow::Error),
    /// The save dialog was pointed at this file, which is of another kind.
    NotReplaced(String),
    ProgressSetAside(String),
    ProgressIsNewer,
    SettingsSetAside(String),
    /// That line was skipped.
    SettingsError(anyhow::Error),
    /// With what was wrong with it.
    DraftSetAside(String, anyhow::Error),
}
