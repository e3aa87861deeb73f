//! What the pointer does to the level.

use glam::IVec2;

use super::document::Document;
use super::edits;
use super::edits::spanning;
use crate::level::{Cell, Clipping, Piece};
use crate::sim::Rect;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Paint,
    Erase,
    Rectangle,
    Fill,
    Pick,
    Select,
    Settings,
}

/// A button is down. Except when painting, each move redoes the edit from the committed level.
#[derive(Clone, Debug)]
enum Drag {
    Painting {
        last: IVec2,
        cell: Option<Cell>,
    },
    Rectangle {
        from: IVec2,
        cell: Cell,
    },
    Placing {
        from: IVec2,
    },
    Selecting {
        from: IVec2,
    },
    Moving {
        from: IVec2,
        area: Rect,
    },
    /// It follows the pointer with no button down, until a click.
    Pasting(Clipping),
}

pub struct Tools {
    pub tool: Tool,
    pub piece: Piece,
    /// Of the palette.
    pub page: usize,
    pub selection: Option<Rect>,
    drag: Option<Drag>,
}

impl Default for Tools {
    fn default() -> Self {
        Self {
            tool: Tool::Paint,
            piece: Piece::Cell(Cell::SOLID),
            page: 0,
            selection: None,
            drag: None,
        }
    }
}

impl Tools {
    pub fn is_busy(&self) -> bool {
        self.drag.is_some()
    }

    pub fn take_up(&mut self, tool: Tool) {
        self.tool = tool;
        self.selection = self.selection.filter(|_| tool == Tool::Select);
    }

    /// Choosing something to draw with also takes up a tool that draws.
    pub fn choose(&mut self, piece: Piece) {
        self.piece = piece;
        if !matches!((self.tool, piece), (Tool::Rectangle | Tool::Fill, Piece::Cell(_))) {
            self.take_up(Tool::Paint);
        }
    }

    /// With `rubbing`, which is the right button, every tool erases.
    pub fn press(&mut self, document: &mut Document, at: IVec2, rubbing: bool) {
        if self.drag.is_some() {
            return;
        }
        self.drag = match (self.tool, self.piece) {
            (Tool::Rectangle, _) if rubbing => {
                Some(Drag::Rectangle { from: at, cell: Cell::EMPTY })
            }
            _ if rubbing => Some(Drag::Painting { last: at, cell: None }),
            (Tool::Erase, _) => Some(Drag::Painting { last: at, cell: None }),
            (Tool::Select, _) => Some(
                self.selection
                    .filter(|area| area.contains(at))
                    .map_or(Drag::Selecting { from: at }, |area| Drag::Moving { from: at, area }),
            ),
            (Tool::Settings, _) => None,
            (Tool::Pick, _) => {
                self.choose(edits::pick(&document.level, at));
                None
            }
            (Tool::Paint, Piece::Cell(cell)) => Some(Drag::Painting { last: at, cell: Some(cell) }),
            (Tool::Rectangle, Piece::Cell(cell)) => Some(Drag::Rectangle { from: at, cell }),
            (Tool::Fill, Piece::Cell(cell)) => return edits::flood(&mut document.level, at, cell),
            _ => Some(Drag::Placing { from: at }),
        };
        self.drag_to(document, at);
    }

    pub fn drag_to(&mut self, document: &mut Document, at: IVec2) {
        let Some(drag) = &mut self.drag else { return };
        if !matches!(drag, Drag::Painting { .. }) {
            document.revert();
        }
        let level = &mut document.level;
        match drag {
            Drag::Painting { last, cell } => {
                let from = std::mem::replace(last, at);
                let steps = (at - from).abs().max_element().max(1);
                for point in (0..=steps).map(|step| from + (at - from) * step / steps) {
                    match cell {
                        Some(cell) => edits::set(level, point, *cell),
                        None => edits::erase(level, spanning(point, point)),
                    }
                }
            }
            Drag::Rectangle { from, cell } => {
                edits::fill_rectangle(level, spanning(*from, at), *cell)
            }
            Drag::Placing { from } => edits::place(level, self.piece, *from, at),
            Drag::Selecting { from } => {
                self.selection = Some(spanning(*from, at).intersection(Rect::of_map(&level.map)))
            }
            Drag::Moving { from, area } if at != *from => {
                let clipping = edits::copy(level, *area);
                edits::erase(level, *area);
                self.selection = Some(edits::paste(level, &clipping, area.min + at - *from));
            }
            Drag::Moving { area, .. } => self.selection = Some(*area),
            Drag::Pasting(clipping) => self.selection = Some(edits::paste(level, clipping, at)),
        }
    }

    /// Returns where an object has just been put down, since it will want its settings.
    pub fn release(&mut self) -> Option<IVec2> {
        if let Drag::Placing { from } = self.drag.take()? { Some(from) } else { None }
    }

    /// Gives up the drag, or else the selection. Returns whether there was either.
    pub fn cancel(&mut self, document: &mut Document) -> bool {
        document.revert();
        self.drag.take().is_some() | self.selection.take().is_some()
    }

    pub fn copy(&self, document: &Document) -> Option<Clipping> {
        let area = self.selection.filter(|area| area.size().min_element() > 0)?;
        Some(edits::copy(&document.level, area))
    }

    pub fn start_pasting(&mut self, document: &mut Document, clipping: Clipping, at: IVec2) {
        (self.tool, self.drag) = (Tool::Select, Some(Drag::Pasting(clipping)));
        self.drag_to(document, at);
    }
}
