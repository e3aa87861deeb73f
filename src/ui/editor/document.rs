//! The level being edited, its history and its file.

use std::path::{Path, PathBuf};

use anyhow::Result;
use glam::IVec2;

use crate::level::{Cell, Level, MAX_MECHANISMS, Map};
use crate::run::Script;
use crate::sim::{Rect, TILE};
use crate::store::{Draft, LevelFile, files, script};
use crate::view::VIEW;

pub struct Document {
    /// Change it freely, then [`Self::commit`].
    pub level: Level,
    committed: Level,
    undo: Vec<Change>,
    redo: Vec<Change>,
    /// None until it is first saved.
    pub path: Option<PathBuf>,
    /// The file's text as it was last read or written, and the level in it.
    text: String,
    saved: Level,
}

/// Turns a level into the one before or after it. Doing it gives the change that goes back.
struct Change {
    /// With its map only if the size differs.
    other: Level,
    cells: Option<Vec<(IVec2, Cell)>>,
}

impl Change {
    fn between(from: &Level, to: &Level) -> Self {
        if from.map.size() != to.map.size() {
            return Self { other: to.clone(), cells: None };
        }
        let cells = to.map.cells().filter(|&(at, cell)| from.map.get(at) != cell).collect();
        Self {
            other: Level { map: Map::from_fn(IVec2::ZERO, |_| Cell::EMPTY), ..to.clone() },
            cells: Some(cells),
        }
    }

    fn apply(self, level: &mut Level) -> Self {
        let mut next = self.other;
        if let Some(cells) = self.cells {
            next.map = level.map.clone();
            cells.into_iter().for_each(|(at, cell)| next.map.set(at, cell));
        }
        let before = std::mem::replace(level, next);
        Self::between(level, &before)
    }
}

impl Default for Document {
    /// One screen with walls, a start and an exit.
    fn default() -> Self {
        let size = VIEW / TILE;
        let air = Rect { min: IVec2::ONE, max: size - IVec2::new(1, 2) };
        let mut map =
            Map::from_fn(size, |at| if air.contains(at) { Cell::EMPTY } else { Cell::SOLID });
        map.set(IVec2::new(3, air.max.y - 1), Cell::START);
        map.set(air.max - IVec2::new(3, 1), Cell::EXIT);
        Self::of(Level::from_map(map), None, String::new())
    }
}

impl Document {
    fn of(level: Level, path: Option<PathBuf>, text: String) -> Self {
        Self {
            committed: level.clone(),
            saved: level.clone(),
            level,
            undo: Vec::new(),
            redo: Vec::new(),
            path,
            text,
        }
    }

    pub fn open(path: &Path) -> Result<Self> {
        let text = files::read_text(path)?;
        let level =
            Level::parse_unfinished(&text).map_err(|error| error.in_file(path.display()))?;
        Ok(Self::of(level, Some(std::path::absolute(path)?), text))
    }

    /// A new level that will be saved at `path`.
    pub fn to_be_saved_at(path: &Path) -> Result<Self> {
        Ok(Self { path: Some(std::path::absolute(path)?), ..Self::default() })
    }

    /// With the solution inside it, and no file yet.
    pub fn copy_of(file: &LevelFile) -> Self {
        let solution = file.solution().ok().flatten().map(|(solution, _)| script::write(&solution));
        Self::of(Level { solution, ..file.level.clone() }, None, file.text.clone())
    }

    pub fn from_draft(draft: Draft) -> Self {
        let saved =
            Level::parse_unfinished(&draft.file_text).unwrap_or_else(|_| Self::default().level);
        let mut document = Self::of(saved, draft.path, draft.file_text);
        document.level = draft.level;
        document.commit();
        document
    }

    pub fn draft(&self) -> Draft {
        Draft { path: self.path.clone(), file_text: self.text.clone(), level: self.level.clone() }
    }

    /// As it was after the last whole edit.
    pub fn committed(&self) -> &Level {
        &self.committed
    }

    /// Drops the objects that the map no longer has room for. Returns false if the level is still
    /// past a limit.
    pub fn tidy(&mut self) -> bool {
        let Level { map, objects, .. } = &mut self.level;
        objects.retain(|object| object.fits(map).is_ok());
        self.level.one_too_many().is_none() && self.level.mechanism_count() <= MAX_MECHANISMS
    }

    /// Makes all changes since the last commit one step of undo, or if they break a limit, drops
    /// them and returns false.
    pub fn commit(&mut self) -> bool {
        let allowed = self.tidy();
        if !allowed {
            self.revert();
        } else if self.level != self.committed {
            self.undo.push(Change::between(&self.level, &self.committed));
            self.redo.clear();
            self.committed.clone_from(&self.level);
        }
        allowed
    }

    pub fn revert(&mut self) {
        self.level.clone_from(&self.committed);
    }

    pub fn undo(&mut self) -> bool {
        let undone =
            self.undo.pop().map(|change| self.redo.push(change.apply(&mut self.committed)));
        self.revert();
        undone.is_some()
    }

    pub fn redo(&mut self) -> bool {
        let redone =
            self.redo.pop().map(|change| self.undo.push(change.apply(&mut self.committed)));
        self.revert();
        redone.is_some()
    }

    pub fn is_unsaved(&self) -> bool {
        self.level != self.saved
    }

    /// Whether saving would write over something that the editor has not seen.
    pub fn has_changed_on_disk(&self) -> bool {
        let on_disk = |path: &PathBuf| files::if_present(files::read_text(path));
        self.path.as_ref().is_some_and(|path| {
            !on_disk(path).is_ok_and(|text| text.is_none_or(|text| text == self.text))
        })
    }

    pub fn save_as(&mut self, path: PathBuf) -> Result<()> {
        let text = self.level.to_toml_over(&self.text);
        files::write(&path, text.as_bytes())?;
        (self.path, self.text, self.saved) = (Some(path), text, self.level.clone());
        Ok(())
    }

    /// The one inside the level, else the one beside its file.
    pub fn solution(&self) -> Result<Option<Script>> {
        match (&self.level.solution, &self.path) {
            (Some(text), _) => {
                Ok(Some(script::parse(text).map_err(|error| error.in_file("solution"))?))
            }
            (None, Some(path)) => {
                Ok(files::if_present(files::read_text(&path.with_extension("txt")))?
                    .map(|text| {
                        script::parse(&text)
                            .map_err(|error| error.in_file(path.with_extension("txt").display()))
                    })
                    .transpose()?)
            }
            (None, None) => Ok(None),
        }
    }
}
