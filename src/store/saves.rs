use anyhow::Result;

use super::settings::Settings;
use super::{
    Draft, DraftPlace, Files, LevelFile, LevelKey, Name, News, Progress, Replay, Slot, Splits,
    friends, names,
};
use crate::level::{Level, Place};
use crate::run::Feat;

/// One thing to be stored. It holds all that it needs, so that it can be tried again.
pub enum Save {
    /// `last.dwr`.
    Last(Replay),
    Unfinished(Replay),
    /// Counts in the progress, and ends the level's unfinished run.
    Clear(Replay),
    /// A clear, which is kept for each feat that it is the first to do.
    Feats(Replay),
    /// A clear with the sconce lit, which is kept if it is the first.
    Sconce(Replay),
    /// A place's new best time.
    Trial(Place, Splits),
    Slot(Slot, Replay),
    Delete(Name),
    Settings(Settings),
    /// With none, the place is emptied.
    Draft(DraftPlace, Option<Box<Draft>>),
    /// Into My levels.
    Level(Level),
    Friend(Replay),
}

/// What a save found out.
#[derive(Default)]
pub(super) struct Saved {
    pub news: Option<News>,
    /// As stored, with the clears of any other copy of the game.
    pub progress: Option<Progress>,
}

fn unfinished(replay: &Replay) -> Name {
    names::unfinished(LevelKey::of(&replay.arena.level))
}

impl Save {
    /// The replay file that it writes or removes.
    pub(super) fn replay_name(&self) -> Option<Name> {
        match self {
            Self::Last(_) => Some(names::last()),
            Self::Unfinished(replay) | Self::Clear(replay) => Some(unfinished(replay)),
            Self::Slot(slot, _) => Some(names::slot(*slot)),
            Self::Delete(name) => Some(name.clone()),
            Self::Settings(_)
            | Self::Draft(..)
            | Self::Level(_)
            | Self::Friend(_)
            | Self::Feats(_)
            | Self::Trial(..)
            | Self::Sconce(_) => None,
        }
    }

    /// Whether `earlier` need no longer be done, once this is due.
    pub(super) fn replaces(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Settings(_), Self::Settings(_)) => true,
            (Self::Draft(place, _), Self::Draft(other, _)) => place.is(other),
            (_, Self::Clear(_)) => false,
            _ => self.replay_name().is_some_and(|name| Some(name) == earlier.replay_name()),
        }
    }

    /// `stored_settings` are those that were last read or written.
    pub(super) fn write(&self, files: &Files, stored_settings: &Settings) -> Result<Saved> {
        let mut saved = Saved::default();
        match self {
            Self::Last(replay) => replay.autosave(files, &names::last())?,
            Self::Unfinished(replay) => replay.autosave(files, &unfinished(replay))?,
            Self::Clear(replay) => {
                let (progress, news) = Progress::record(files, replay)?;
                let name = Replay::autosave_name(files, &unfinished(replay));
                // A clear that is saved late must not take a run with it that was begun since.
                if Replay::load(files, &name)
                    .is_ok_and(|run| run.header.saved <= replay.header.saved)
                {
                    files.remove(&name)?;
                }
                saved = Saved { news, progress: Some(progress) };
            }
            Self::Sconce(replay) => {
                let name = names::sconce(LevelKey::of(&replay.arena.level));
                if !files.exists(&name) {
                    replay.save(files, &name)?;
                }
            }
            Self::Feats(replay) => {
                let mut new = Feat::done_in(replay.playback());
                new.retain(|feat| !files.exists(&names::feat(feat)));
                new.iter().try_for_each(|feat| replay.save(files, &names::feat(feat)))?;
                let names: Vec<_> = new.iter().map(|feat| feat.name).collect();
                saved.news = (!names.is_empty()).then_some(News::Feats(names));
            }
            Self::Slot(slot, replay) => {
                replay.save(files, &names::slot(*slot))?;
                saved.news = Some(News::SavedInSlot(*slot));
            }
            Self::Trial(place, splits) => splits.save(files, *place)?,
            Self::Friend(replay) => friends::keep(files, replay)?,
            Self::Delete(name) => files.remove(name)?,
            Self::Settings(settings) => settings.save(stored_settings, files)?,
            Self::Draft(place, draft) => place.write(files, draft.as_deref())?,
            Self::Level(level) => {
                // One that is there already, as after an attempt that was not confirmed, is not added twice.
                let text = level.to_toml();
                let mut same = files.of_kind(&names::levels(), "toml");
                same.retain(|name| {
                    files.stamp(name).is_some_and(|stamp| stamp.bytes == text.len() as u64)
                });
                let name =
                    same.into_iter().find(|name| files.text(name).is_ok_and(|known| known == text));
                let file = LevelFile { name, ..LevelFile::unsaved(files, level.clone()) };
                saved.news = Some(News::SavedAs(file.save()?.label()));
            }
        }
        Ok(saved)
    }
}
