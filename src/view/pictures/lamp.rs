use glam::IVec2;

use crate::sim::mechanisms::lamp::{Lamp, LampState};
use crate::sim::{EventKind, TILE};
use crate::view::look::{
    CENTRE, FEET, Figure, Layer, Look, MOST_LIGHTS, Reaction, SPILL, chain, named_icon, shine,
};
use crate::view::{DrawList, Frame, Style, art};

pub(super) const LOOK: Look = Look {
    figures,
    ..Look::new(named_icon, &[(Layer::Light, draw_light), (Layer::Behind, draw_chains)]).reacting(
        &[
            Reaction::new(EventKind::LampStruck, "lamp-fall").showing(&[("sparks", CENTRE)]),
            Reaction::new(EventKind::LampLanded, "lamp-land")
                .showing(&[("thud", FEET), ("sparks", CENTRE)])
                .shaking(),
        ],
    )
};

fn corner(frame: &Frame, lamp: &Lamp) -> IVec2 {
    frame.tween(lamp.rect().min.with_y(lamp.top_before), lamp.rect().min)
}

fn draw_light(list: &mut DrawList, frame: &Frame) {
    let seen = list.seen().grown(SPILL);
    let burning = frame.world().mechanisms().lamps.iter().filter(|lamp| {
        matches!(lamp.state, LampState::Hanging | LampState::Falling) && seen.overlaps(lamp.rect())
    });
    for lamp in burning.take(MOST_LIGHTS) {
        shine(list, frame, "lamp", corner(frame, lamp) + TILE / 2, 1.0);
    }
}

fn draw_chains(list: &mut DrawList, frame: &Frame) {
    for lamp in &frame.world().mechanisms().lamps {
        chain(list, frame, lamp.cell);
    }
}

fn figures(frame: &Frame) -> Vec<Figure> {
    let lamps = frame.world().mechanisms().lamps.iter().map(|lamp| {
        let (clip, opacity) = match lamp.state {
            LampState::Hanging => ("lamp", 1.0),
            LampState::Falling => ("lamp-falling", 1.0),
            // Not yet something to stand on.
            LampState::Landed => ("lamp-landed", 0.6),
            LampState::Solid => ("lamp-landed", 1.0),
        };
        let sprite = art().things.clip(clip).at(frame.time());
        Figure {
            feet: lamp.rect().max.y,
            sprite,
            at: corner(frame, lamp),
            style: Style::faded(opacity),
        }
    });
    lamps.collect()
}
