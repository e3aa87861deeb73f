use crate::level::Kind;
use crate::sim::EventKind;
use crate::view::look::{Layer, Look, Reaction, named_cells, named_icon};

pub(super) const LOOK: Look =
    Look::new(named_icon, &[(Layer::InFront, |list, frame| named_cells(list, frame, Kind::Veil))])
        .reacting(&[Reaction::new(EventKind::EnteredVeil, "veil")]);
