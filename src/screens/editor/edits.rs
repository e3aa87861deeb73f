//! The changes that tools make to a level.

use glam::IVec2;

use crate::level::{Cell, Clipping, Kind, Level, Map, Piece, Value};
use crate::sim::Rect;

/// The cells from one corner to the other, both included.
pub fn spanning(one: IVec2, other: IVec2) -> Rect {
    Rect { min: one.min(other), max: one.max(other) + 1 }
}

/// The topmost object on `cell`.
pub fn object_at(level: &Level, cell: IVec2) -> Option<usize> {
    level.objects.iter().rposition(|object| object.covers(cell))
}

/// There is only ever one start: setting it moves it.
pub fn set(level: &mut Level, at: IVec2, cell: Cell) {
    if cell == Cell::START
        && level.map.contains(at)
        && let Some(old) = level.start()
    {
        level.map.set(old, Cell::EMPTY);
    }
    level.map.set(at, cell);
}

pub fn erase(level: &mut Level, area: Rect) {
    area.intersection(Rect::of_map(&level.map))
        .points()
        .for_each(|at| level.map.set(at, Cell::EMPTY));
    level.objects.retain(|object| !area.contains(object.at) && !object.covers(area.min));
}

/// With an empty `cell` it erases. The start and the exits stay, since a sweep of wall is seldom meant for them.
pub fn fill_rectangle(level: &mut Level, area: Rect, cell: Cell) {
    let is_spared = |&(_, old): &(IVec2, Cell)| matches!(old.kind, Kind::Start | Kind::Exit);
    let cells = || area.intersection(Rect::of_map(&level.map)).points();
    let (spared, filled): (Vec<_>, Vec<_>) =
        cells().map(|at| (at, level.map.get(at))).partition(is_spared);
    if cell == Cell::EMPTY {
        erase(level, area);
    }
    let filled = filled.into_iter().take(if cell == Cell::START { 1 } else { usize::MAX });
    spared.into_iter().for_each(|(at, old)| level.map.set(at, old));
    filled.for_each(|(at, _)| set(level, at, cell));
}

pub fn flood(level: &mut Level, from: IVec2, cell: Cell) {
    let old = level.map.get(from);
    if cell == Cell::START {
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

/// Puts down a piece. An object's path runs towards `dragged_to`.
pub fn place(level: &mut Level, piece: Piece, at: IVec2, dragged_to: IVec2) {
    if let Piece::Cell(cell) = piece {
        return set(level, at, cell);
    }
    let Some(mut object) = piece.object_at(at) else { return };
    if let Some(base) = object.kind.goes_on().filter(|&base| level.map.get(at).kind != base) {
        level.map.set(at, Cell::of(base));
    }
    let drag =
        if dragged_to == at { IVec2::Y * if at.y > 0 { -3 } else { 3 } } else { dragged_to - at };
    let way = if drag.x.abs() > drag.y.abs() { drag.with_y(0) } else { drag.with_x(0) };
    object.set("to", Value::FarEnd(at + way));
    // Scenery stands or hangs on whatever is next to it.
    if let Some(Value::Word(_, places)) = object.get("on") {
        let support = [IVec2::Y, IVec2::NEG_Y]
            .iter()
            .position(|&step| level.map.get(at + step) == Cell::SOLID);
        object.set("on", Value::Word(support.unwrap_or(2), places));
    }
    level.objects.retain(|other| other.at != at);
    level.objects.push(object.cut_to(&level.map));
}

pub fn pick(level: &Level, at: IVec2) -> Piece {
    object_at(level, at)
        .map_or(Piece::Cell(level.map.get(at)), |index| Piece::of(&level.objects[index]))
}

pub fn copy(level: &Level, area: Rect) -> Clipping {
    let inside = level.objects.iter().filter(|object| area.contains(object.at));
    Clipping {
        map: Map::from_fn(area.size(), |at| level.map.get(area.min + at)),
        objects: inside.map(|object| object.clone().moved(-area.min)).collect(),
    }
}

/// Returns the cells that it now covers.
pub fn paste(level: &mut Level, clipping: &Clipping, corner: IVec2) -> Rect {
    let area = Rect::at(corner, clipping.map.size());
    level.objects.retain(|object| !area.contains(object.at));
    clipping.map.cells().for_each(|(at, cell)| set(level, corner + at, cell));
    level.objects.extend(clipping.objects.iter().map(|object| object.clone().moved(corner)));
    area.intersection(Rect::of_map(&level.map))
}
