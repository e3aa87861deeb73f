//! One piece of scenery in its place: how it is painted, the light that it gives, and how it moves.

use glam::{IVec2, ivec2};

use super::decor::Decor;
use super::plan::Plan;
use crate::sim::Rect;
use crate::view::fra::{Clip, Millis};
use crate::view::{Blend, Colour, DrawList, Sheet, Sprite, Style, colour};

/// From the back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Depth {
    Back,
    /// Out from the back wall, so that it casts a shadow there.
    Standing,
    Prop,
    InWall,
}

/// What a piece's moving parts answer to.
pub(in crate::view) struct Stir<'a> {
    pub time: Millis,
    /// Where the living flames are.
    pub flames: &'a [IVec2],
}

/// A flame is felt from this far off, and fully from the nearer, in pixels.
const FELT: (f32, f32) = (76.0, 20.0);

#[derive(Clone, Debug)]
pub(super) struct Placed {
    pub sprite: Sprite,
    pub at: IVec2,
    pub depth: Depth,
    pub is_mirrored: bool,
    pub name: String,
    /// The names of whichever it has of its three sorts of moving part.
    pub parts: [Option<String>; 3],
}

impl Placed {
    pub fn new(decor: &Decor, name: &str, at: IVec2, depth: Depth) -> Self {
        let part = |part| {
            Some(format!("{name}-{part}")).filter(|name| decor.parts.clips.find(name).is_some())
        };
        Self {
            sprite: decor.pieces.clips.still(name),
            at,
            depth,
            is_mirrored: false,
            name: name.into(),
            parts: ["moves", "stirs", "wakes"].map(part),
        }
    }

    pub fn mirrored(self, is_mirrored: bool) -> Self {
        Self { is_mirrored, ..self }
    }

    pub fn area(&self) -> Rect {
        self.area_of(self.sprite)
    }

    fn area_of(&self, sprite: Sprite) -> Rect {
        let mut area = sprite.rect_at(IVec2::ZERO);
        if self.is_mirrored {
            (area.min.x, area.max.x) = (-area.max.x, -area.min.x);
        }
        area.moved(self.at)
    }

    fn style(&self, tint: Colour) -> Style {
        Style { mirrored: self.is_mirrored, ..Style::tinted(tint) }
    }

    pub fn paint_shadow(&self, list: &mut DrawList, decor: &Decor) {
        if self.depth == Depth::Standing {
            list.sprite_from(
                &decor.pieces.picture,
                self.sprite,
                self.at + ivec2(5, 3),
                self.style(colour::INK.faded(0.4)),
            );
        }
    }

    pub fn paint(&self, list: &mut DrawList, decor: &Decor) {
        list.sprite_from(
            &decor.pieces.picture,
            self.sprite,
            self.at,
            self.style(Colour::grey(self.shade())),
        );
    }

    /// The inside of a wall is dark.
    fn shade(&self) -> u8 {
        if self.depth == Depth::InWall { super::walls::DEEPEST + 20 } else { u8::MAX }
    }

    pub fn paint_light(&self, list: &mut DrawList, lights: &Sheet) {
        if let Some(light) = lights.clips.find(&format!("{}-light", self.name)) {
            list.sprite_from(
                &lights.picture,
                light.at(Millis(0)),
                self.at,
                self.style(Colour::PLAIN).blended(Blend::Add),
            );
        }
    }

    /// One part always moves, one shows only near a flame, and one is further through its pictures
    /// the nearer a flame is. None has a state, so all rewind with the run.
    pub fn draw_parts(&self, list: &mut DrawList, decor: &Decor, plan: &Plan, stir: &Stir) {
        let [moves, stirs, wakes] = self
            .parts
            .each_ref()
            .map(|name| name.as_ref().map(|name| decor.parts.clips.clip(name)));
        let time = stir.time + Millis(plan.hash(self.at, 1) % 4000);
        let warmth = |clip: &Clip| {
            let area = self.area_of(clip.at(Millis(0)));
            let nearest = stir
                .flames
                .iter()
                .map(|flame| flame.distance_squared(flame.clamp(area.min, area.max)))
                .min();
            nearest.map_or(0.0, |squared| {
                ((FELT.0 - (squared as f32).sqrt()) / (FELT.0 - FELT.1)).clamp(0.0, 1.0)
            })
        };
        let mut show = |sprite, warmth: f32, opacity: f32| {
            // These go on after the room has been lit, so they are given about the light that it has there.
            let light = (0.82 + 0.18 * warmth) * f32::from(self.shade());
            self.draw_past_walls(
                list,
                decor,
                plan,
                sprite,
                Colour::grey(light as u8).faded(opacity),
            );
        };
        if let Some(clip) = moves {
            show(clip.at(time), warmth(clip), 1.0);
        }
        if let Some(clip) = stirs {
            show(clip.at(time), warmth(clip), 2.0 * warmth(clip));
        }
        if let Some(clip) = wakes {
            let through = clip.length().0.saturating_sub(1) as f32 * warmth(clip);
            show(clip.at(Millis(through as u32)), warmth(clip), 1.0);
        }
    }

    fn draw_past_walls(
        &self,
        list: &mut DrawList,
        decor: &Decor,
        plan: &Plan,
        sprite: Sprite,
        tint: Colour,
    ) {
        let area = self.area_of(sprite);
        let shows = |cell: &IVec2| self.depth == Depth::InWall || !plan.hides_scenery(*cell);
        if area.cells().all(|cell| shows(&cell)) {
            return list.sprite_from(&decor.parts.picture, sprite, self.at, self.style(tint));
        }
        for part in area.cells().filter(shows).map(|cell| Rect::of_cell(cell).intersection(area)) {
            let left =
                if self.is_mirrored { area.max.x - part.max.x } else { part.min.x - area.min.x };
            let source =
                Rect::at(sprite.source.min + ivec2(left, part.min.y - area.min.y), part.size());
            list.stretch(&decor.parts.picture, source, part, self.style(tint));
        }
    }
}
