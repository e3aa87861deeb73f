//! The level being edited, its undo history and its file.

use glam::IVec2;

use super::resizing::Growth;
use crate::level::{Cell, Direction, Kind, Level, MAX_MECHANISMS, Map};
use crate::store::{Draft, LevelFile};

pub struct Document {
    /// Edit it freely, then [`Self::commit`].
    pub level: Level,
    committed: Level,
    undo: Vec<Edit>,
    redo: Vec<Edit>,
    /// As it was last read or written.
    pub file: LevelFile,
    /// What the edit under way has done to objects that no longer fitted.
    trimmed: Trimmed,
    /// Of the edit under way.
    growth: Growth,
    /// How far the committed edits have moved what is in the map.
    moved: IVec2,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Trimmed {
    pub shortened: usize,
    pub removed: usize,
}

/// The limit that an edit would have broken.
pub struct TooMany {
    /// None for mechanisms of all kinds.
    pub kind: Option<Kind>,
    pub most: usize,
}

/// Turns a level into the one before or after it. Doing it gives the change that goes back.
struct Edit {
    /// With its map only if the size differs.
    other: Level,
    cells: Option<Vec<(IVec2, Cell)>>,
    /// How far it moves what is in the map.
    shift: IVec2,
}

impl Edit {
    fn between(from: &Level, to: &Level, shift: IVec2) -> Self {
        if from.map.size() != to.map.size() {
            return Self { other: to.clone(), cells: None, shift };
        }
        let cells = to.map.cells().filter(|&(at, cell)| from.map.get(at) != cell).collect();
        Self {
            other: Level { map: Map::from_fn(IVec2::ZERO, |_| Cell::EMPTY), ..to.clone() },
            cells: Some(cells),
            shift,
        }
    }

    fn apply(self, level: &mut Level) -> Self {
        let mut next = self.other;
        if let Some(cells) = self.cells {
            next.map = level.map.clone();
            cells.into_iter().for_each(|(at, cell)| next.map.set(at, cell));
        }
        let before = std::mem::replace(level, next);
        Self::between(level, &before, -self.shift)
    }
}

impl Document {
    pub fn new(file: LevelFile) -> Self {
        let level = file.level.clone();
        Self {
            committed: level.clone(),
            level,
            undo: Vec::new(),
            redo: Vec::new(),
            file,
            trimmed: Trimmed::default(),
            growth: Growth::default(),
            moved: IVec2::ZERO,
        }
    }

    /// The file as it would be if it were saved now.
    pub fn as_file(&self) -> LevelFile {
        LevelFile { level: self.level.clone(), ..self.file.clone() }
    }

    /// None if nothing is unsaved.
    pub fn draft(&self) -> Option<Draft> {
        self.is_unsaved().then(|| Draft { file: self.file.clone(), level: self.level.clone() })
    }

    /// From the level as last committed, so that going too small and back loses nothing.
    pub fn resize(&mut self, side: Direction, cells: i32) {
        self.growth = self.growth.and(side, cells, &self.committed.map);
        (self.level.map, self.level.objects) = self.growth.applied_to(&self.committed);
        self.trimmed = Trimmed {
            shortened: 0,
            removed: self.committed.objects.len() - self.level.objects.len(),
        };
    }

    /// How many cells all the resizing has moved what is in the map by, for the view to follow.
    pub fn moved(&self) -> IVec2 {
        self.moved + self.growth.before
    }

    /// Shortens the objects that reach outside the map, and removes those that still do not fit.
    pub fn trim(&mut self) -> Result<(), TooMany> {
        let Level { map, objects, .. } = &mut self.level;
        objects.retain_mut(|object| {
            if object.fits(map).is_ok() {
                return true;
            }
            *object = object.clone().cut_to(map);
            let fits = object.fits(map).is_ok();
            self.trimmed.shortened += usize::from(fits);
            // One that goes on a cell goes with that cell, as is plain to see.
            self.trimmed.removed += usize::from(!fits && object.kind.goes_on().is_none());
            fits
        });
        match self.level.one_too_many() {
            Some((index, most)) => {
                Err(TooMany { kind: Some(self.level.objects[index].kind), most })
            }
            None if self.level.mechanism_count() > MAX_MECHANISMS => {
                Err(TooMany { kind: None, most: MAX_MECHANISMS })
            }
            None => Ok(()),
        }
    }

    /// Makes all changes since the last commit one step of undo, or drops them if they break a limit.
    pub fn commit(&mut self) -> Result<Trimmed, TooMany> {
        self.trim().inspect_err(|_| self.revert())?;
        let shift = std::mem::take(&mut self.growth).before;
        self.moved += shift;
        if self.level != self.committed {
            self.undo.push(Edit::between(&self.level, &self.committed, -shift));
            self.redo.clear();
            self.committed.clone_from(&self.level);
        }
        Ok(std::mem::take(&mut self.trimmed))
    }

    pub fn revert(&mut self) {
        self.level.clone_from(&self.committed);
        (self.trimmed, self.growth) = Default::default();
    }

    pub fn undo(&mut self) {
        if let Some(change) = self.undo.pop() {
            self.moved += change.shift;
            self.redo.push(change.apply(&mut self.committed));
        }
        self.revert();
    }

    pub fn redo(&mut self) {
        if let Some(change) = self.redo.pop() {
            self.moved += change.shift;
            self.undo.push(change.apply(&mut self.committed));
        }
        self.revert();
    }

    pub fn is_unsaved(&self) -> bool {
        self.level != self.file.level
    }
}
