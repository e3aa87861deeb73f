//! What a kind's picture file is written against.

use std::borrow::Cow;

use glam::IVec2;

use super::fra::Millis;
use super::{Blend, DrawList, Frame, Sprite, Style, art};
use crate::level::{Cell, Direction, Kind, Piece};
use crate::sim::{BODY, EventKind, Rect, TILE, Tick, Turn, World};

/// How one kind looks and sounds.
pub(super) struct Look {
    /// As the editor's palette shows it, in the cell with this top left corner.
    pub icon: fn(&mut DrawList, Piece, IVec2),
    /// Each draws all of the kind that is in sight.
    pub layers: &'static [(Layer, Draw)],
    /// What is drawn among the bodies, in front of those that stand higher.
    pub figures: fn(&Frame) -> Vec<Figure>,
    pub reactions: &'static [Reaction],
}

pub(super) type Draw = fn(&mut DrawList, &Frame);

impl Look {
    pub const fn new(
        icon: fn(&mut DrawList, Piece, IVec2),
        layers: &'static [(Layer, Draw)],
    ) -> Self {
        Self { icon, layers, figures: |_| Vec::new(), reactions: &[] }
    }

    pub const fn reacting(self, reactions: &'static [Reaction]) -> Self {
        Self { reactions, ..self }
    }
}

/// From back to front.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Layer {
    /// Pools of light, which the room is multiplied over.
    Light,
    /// Chains and tracks.
    Behind,
    Cells,
    Walls,
    Machines,
    /// See-through, over the bodies.
    InFront,
    Halo,
    Words,
    /// What hurts, for the F3 overlay, where that is not a cell's own shape.
    Danger,
}

pub(super) struct Figure {
    /// Its lowest pixel.
    pub feet: i32,
    pub sprite: Sprite,
    pub at: IVec2,
    pub style: Style,
}

/// What is heard and seen when an event happens.
pub(super) struct Reaction {
    pub to: EventKind,
    /// A file of `resources/sounds/`.
    pub sound: &'static str,
    /// Clips of `effects.fra`, each with where it plays.
    pub effects: &'static [(&'static str, Spot)],
    pub shakes: bool,
}

impl Reaction {
    pub const fn new(to: EventKind, sound: &'static str) -> Self {
        Self { to, sound, effects: &[], shakes: false }
    }

    pub const fn showing(self, effects: &'static [(&'static str, Spot)]) -> Self {
        Self { effects, ..self }
    }

    pub const fn shaking(self) -> Self {
        Self { shakes: true, ..self }
    }
}

/// From the centre of the body or cell that an event is about.
pub(super) type Spot = fn(IVec2) -> IVec2;
pub(super) const CENTRE: Spot = |centre| centre;
pub(super) const FEET: Spot = |centre| centre + IVec2::Y * BODY.y / 2;
pub(super) const WICK: Spot = |centre| centre - IVec2::Y * (BODY.y / 2 + 2);
/// What most deaths look like.
pub(super) const SMOKE: &[(&str, Spot)] = &[("smoke", WICK), ("wax-drip", FEET)];

/// A clip of `things.fra`, so far into it.
pub(super) fn thing(list: &mut DrawList, clip: &str, time: Millis, corner: IVec2) {
    list.sprite(art().things.clip(clip).at(time), corner, Style::PLAIN);
}

/// The icon of a kind that has a clip of its own name.
pub(super) fn named_icon(list: &mut DrawList, piece: Piece, corner: IVec2) {
    thing(list, piece.kind().name(), Millis(0), corner);
}

/// Plays the clip of the kind's own name in each of its cells.
pub(super) fn named_cells(list: &mut DrawList, frame: &Frame, kind: Kind) {
    for (at, _) in frame.cells(list, kind) {
        thing(list, kind.name(), frame.time(), at * TILE);
    }
}

/// Whether the picture of something in `cell` may be seen.
pub(super) fn is_in_sight(list: &DrawList, cell: IVec2) -> bool {
    list.seen().grown(2 * TILE).contains(cell * TILE)
}

/// The style that turns art drawn pointing `from` to point `to`.
pub(super) fn turned(from: Direction, to: Direction) -> Style {
    Style { quarter_turns: (4 + to as u8 - from as u8) % 4, ..Style::PLAIN }
}

/// The end of a clip's name for one cell of a row.
pub(super) fn row_part(joins_left: bool, joins_right: bool) -> &'static str {
    [["-single", "-left"], ["-right", ""]][usize::from(joins_left)][usize::from(joins_right)]
}

/// From the ceiling down to what hangs in `cell`.
pub(super) fn chain(list: &mut DrawList, frame: &Frame, cell: IVec2) {
    if list.seen().grown(TILE).shares_columns(Rect::of_cell(cell)) {
        let (map, link) = (&frame.world().arena().level.map, art().things.still("chain"));
        let above = (1..).map(|up| cell - IVec2::Y * up);
        for at in above.take_while(|&at| map.contains(at) && map.get(at) != Cell::SOLID) {
            list.sprite(link, at * TILE, Style::faded(0.75));
        }
    }
}

/// More lights of one kind would only add up to white.
pub(super) const MOST_LIGHTS: usize = 12;
/// How far outside the view a light can be and still show.
pub(super) const SPILL: i32 = 4 * TILE;

/// A clip of `lights.fra`.
pub(super) fn shine(list: &mut DrawList, frame: &Frame, clip: &str, at: IVec2, strength: f32) {
    let time = if frame.options.flicker { frame.time() } else { Millis(0) };
    list.sprite(art().lights.clip(clip).at(time), at, Style::faded(strength).blended(Blend::Add));
}

/// A light in each cell of `kind`, `offset` from its centre; in every other one of a row.
pub(super) fn shine_in_cells(
    list: &mut DrawList,
    frame: &Frame,
    kind: Kind,
    clip: &str,
    offset: IVec2,
) {
    let map = &frame.world().arena().level.map;
    let cells = frame.cells_near(list, kind, SPILL).into_iter();
    let lit = cells.filter(|&(at, cell)| at.x % 2 == 0 || map.get(at - IVec2::X) != cell);
    for (at, _) in lit.take(MOST_LIGHTS) {
        shine(list, frame, clip, Rect::of_cell(at).centre() + offset, 1.0);
    }
}

/// The world, or before its first tick the world after that: no beam has been cast yet, but that is
/// when a player looks for them.
pub(super) fn with_beams<'a>(frame: &Frame<'a>) -> Cow<'a, World> {
    let (world, mechanisms) = (frame.world(), frame.world().mechanisms());
    if world.played() > Tick::ZERO || (mechanisms.vents.is_empty() && mechanisms.eyes.is_empty()) {
        return Cow::Borrowed(world);
    }
    let mut first = World::new(world.arena().clone(), Turn::FIRST);
    first.step(&[], &[], &mut Vec::new());
    Cow::Owned(first)
}
