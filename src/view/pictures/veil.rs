use super::curtain;
use crate::level::Kind;
use crate::sim::EventKind;
use crate::view::look::{Layer, Look, Reaction, named_cells};

pub(super) const LOOK: Look = Look::new(
    curtain::icon,
    &[
        (Layer::Cells, |list, frame| curtain::draw(list, frame, Kind::Veil)),
        (Layer::InFront, |list, frame| named_cells(list, frame, Kind::Veil)),
    ],
)
.reacting(&[Reaction::new(EventKind::EnteredVeil, "veil")]);
