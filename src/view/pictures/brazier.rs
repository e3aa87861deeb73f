use glam::IVec2;

use crate::level::Kind;
use crate::sim::{Cause, EventKind};
use crate::view::look::{
    FEET, Layer, Look, Reaction, SMOKE, named_cells, named_icon, shine_in_cells,
};

pub(super) const LOOK: Look = Look::new(
    named_icon,
    &[
        (Layer::Light, |list, frame| {
            shine_in_cells(list, frame, Kind::Brazier, "fire", IVec2::ZERO)
        }),
        (Layer::Cells, |list, frame| named_cells(list, frame, Kind::Brazier)),
    ],
)
.reacting(&[
    Reaction::new(EventKind::Died(Cause::Fire), "snuff").showing(SMOKE).shaking(),
    Reaction::new(EventKind::Melted, "melt").showing(&[("melt-steam", FEET)]),
]);
