//! The changes that tools make to a level.

use glam::{IVec2, ivec2};

use crate::level::{Bell, Cell, Letter, Level, Lift, MAX_SIDE, Map, Object, Prompt, Tenths};
use crate::sim::Rect;

/// Something in the palette.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    Cell(Cell),
    HeavyPlate,
    Bell,
    Lift { shelf: bool },
    Prompt,
}

/// The cells from one corner to the other, both included.
pub fn spanning(one: IVec2, other: IVec2) -> Rect {
    Rect { min: one.min(other), max: one.max(other) + 1 }
}

fn covers(object: &Object, cell: IVec2) -> bool {
    let width = if let Object::Lift(lift) = object { lift.width.into() } else { 1 };
    Rect::at(object.at(), ivec2(width, 1)).contains(cell)
}

/// The topmost object on `cell`.
pub fn object_at(level: &Level, cell: IVec2) -> Option<usize> {
    level.objects.iter().rposition(|object| covers(object, cell))
}

/// There is only ever one start: setting it moves it.
pub fn set(level: &mut Level, at: IVec2, cell: Cell) {
    if cell == Cell::Start && level.map.contains(at) {
        level.start().into_iter().for_each(|old| level.map.set(old, Cell::Empty));
    }
    level.map.set(at, cell);
}

pub fn erase(level: &mut Level, area: Rect) {
    area.intersection(Rect::at(IVec2::ZERO, level.map.size()))
        .points()
        .for_each(|at| level.map.set(at, Cell::Empty));
    level.objects.retain(|object| !area.contains(object.at()) && !covers(object, area.min));
}

pub fn fill_rectangle(level: &mut Level, area: Rect, cell: Cell) {
    let cells = area.intersection(Rect::at(IVec2::ZERO, level.map.size())).points();
    cells
        .take(if cell == Cell::Start { 1 } else { usize::MAX })
        .for_each(|at| set(level, at, cell));
}

pub fn flood(level: &mut Level, from: IVec2, cell: Cell) {
    let old = level.map.get(from);
    if cell == Cell::Start {
        return set(level, from, cell);
    }
    let mut edge = vec![from];
    while let Some(at) = edge.pop() {
        if old != cell && level.map.contains(at) && level.map.get(at) == old {
            level.map.set(at, cell);
            edge.extend([IVec2::X, IVec2::NEG_X, IVec2::Y, IVec2::NEG_Y].map(|step| at + step));
        }
    }
}

/// Puts down an object. A lift's path runs towards `dragged_to`.
pub fn place(level: &mut Level, brush: Brush, at: IVec2, dragged_to: IVec2) {
    let object = match brush {
        Brush::Cell(cell) => return set(level, at, cell),
        Brush::HeavyPlate => {
            if !matches!(level.map.get(at), Cell::Plate(_)) {
                level.map.set(at, Cell::Plate(Letter::A));
            }
            Object::Heavy { at, weight: *Object::WEIGHTS.start() }
        }
        Brush::Bell => Object::Bell(Bell { at, letter: Letter::A, seconds: Tenths(30) }),
        Brush::Prompt => Object::Prompt { at, show: Prompt::Jump },
        Brush::Lift { shelf } => {
            let width = i32::from(Lift::usual_width()).min(level.map.size().x - at.x).max(1);
            let drag = if dragged_to == at {
                IVec2::Y * if at.y > 0 { -3 } else { 3 }
            } else {
                dragged_to - at
            };
            let way = if drag.x.abs() > drag.y.abs() { drag.with_y(0) } else { drag.with_x(0) };
            let to = (at + way).min(level.map.size() - ivec2(width, 1)).max(IVec2::ZERO);
            Object::Lift(Lift {
                at,
                to,
                width: width as u8,
                speed: Lift::usual_speed(),
                shelf,
                letter: None,
            })
        }
    };
    level.objects.retain(|other| other.at() != at);
    level.objects.push(object);
}

pub fn pick(level: &Level, at: IVec2) -> Brush {
    match object_at(level, at).map(|index| &level.objects[index]) {
        Some(Object::Heavy { .. }) => Brush::HeavyPlate,
        Some(Object::Bell(_)) => Brush::Bell,
        Some(Object::Lift(lift)) => Brush::Lift { shelf: lift.shelf },
        Some(Object::Prompt { .. }) => Brush::Prompt,
        None => Brush::Cell(level.map.get(at)),
    }
}

/// Columns come and go on the right, and rows at the top, so the floor stays where it is.
pub fn resized(level: &Level, size: IVec2) -> Level {
    let size = size.clamp(IVec2::ONE, IVec2::splat(MAX_SIDE));
    let shift = IVec2::Y * (size.y - level.map.size().y);
    let map = Map::from_fn(size, |at| {
        if level.map.contains(at - shift) { level.map.get(at - shift) } else { Cell::Empty }
    });
    Level {
        map,
        objects: level.objects.iter().map(|object| object.clone().moved(shift)).collect(),
        ..level.clone()
    }
}

/// Cells and objects that have been copied, counted from their top left corner.
#[derive(Clone, Debug)]
pub struct Clipping {
    map: Map,
    objects: Vec<Object>,
}

impl Clipping {
    pub fn copy(level: &Level, area: Rect) -> Self {
        let inside = level.objects.iter().filter(|object| area.contains(object.at()));
        Self {
            map: Map::from_fn(area.size(), |at| level.map.get(area.min + at)),
            objects: inside.map(|object| object.clone().moved(-area.min)).collect(),
        }
    }

    /// Returns the cells that it now covers.
    pub fn paste(&self, level: &mut Level, corner: IVec2) -> Rect {
        let area = Rect::at(corner, self.map.size());
        level.objects.retain(|object| !area.contains(object.at()));
        self.map.cells().for_each(|(at, cell)| set(level, corner + at, cell));
        level.objects.extend(self.objects.iter().map(|object| object.clone().moved(corner)));
        area.intersection(Rect::at(IVec2::ZERO, level.map.size()))
    }
}
