//! Making a map larger or smaller. Cells come and go just inside its outer wall, which moves with the edge.

use glam::IVec2;

use crate::level::{Cell, Direction, Level, MAX_SIDE, Map, Object};
use crate::sim::Rect;

/// How many cells each side has gained.
#[derive(Clone, Copy, Debug, Default)]
pub struct Growth {
    /// At the left and the top. Whatever is inside has moved by this much.
    pub before: IVec2,
    after: IVec2,
}

/// All but the rows and columns at the edges that are solid from end to end.
fn inside_of(map: &Map) -> Rect {
    let open = map
        .cells()
        .filter(|&(_, cell)| cell != Cell::SOLID)
        .map(|(at, _)| Rect::at(at, IVec2::ONE));
    open.reduce(Rect::union).unwrap_or(Rect::of_map(map))
}

impl Growth {
    /// With up to `cells` more on one `side`, as far as `map` can grow or shrink.
    pub fn and(mut self, side: Direction, cells: i32, map: &Map) -> Self {
        let (axis, all) = (side.step().abs(), self.before + self.after);
        let least = 1 - (inside_of(map).size() + all).dot(axis);
        let more = axis * cells.clamp(least, MAX_SIDE - (map.size() + all).dot(axis));
        *(if side.step() == axis { &mut self.after } else { &mut self.before }) += more;
        self
    }

    /// The new map, and the objects that are still in it.
    pub fn applied_to(self, level: &Level) -> (Map, Vec<Object>) {
        let (old, all) = (inside_of(&level.map), self.before + self.after);
        let new = Rect { min: old.min, max: old.max + all };
        let cell_at = |at: IVec2| match at - self.before {
            _ if !new.contains(at) => Cell::SOLID,
            from if old.contains(from) => level.map.get(from),
            _ => Cell::EMPTY,
        };
        let stays =
            |object: &&Object| !old.contains(object.at) || new.contains(object.at + self.before);
        let objects =
            level.objects.iter().filter(stays).map(|object| object.clone().moved(self.before));
        (Map::from_fn(level.map.size() + all, cell_at), objects.collect())
    }
}
