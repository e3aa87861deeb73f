use std::sync::Arc;

use glam::{IVec2, ivec2};

use super::{Colour, OwnLetters, Picture, Sprite, art, colour};
use crate::sim::{Rect, TILE};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Blend {
    #[default]
    Over,
    /// For an opaque picture, and cheaper.
    Replace,
    Add,
    Multiply,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style {
    pub tint: Colour,
    pub blend: Blend,
    /// About the point that it is drawn at.
    pub mirrored: bool,
    /// Clockwise, about the middle of the cell whose top left corner it is drawn at.
    pub quarter_turns: u8,
}

impl Style {
    pub const PLAIN: Self = Self::tinted(Colour::PLAIN);

    pub const fn tinted(tint: Colour) -> Self {
        Self { tint, blend: Blend::Over, mirrored: false, quarter_turns: 0 }
    }

    pub fn faded(share: f32) -> Self {
        Self::tinted(Colour::PLAIN.faded(share))
    }

    pub fn blended(self, blend: Blend) -> Self {
        Self { blend, ..self }
    }
}

/// `source` is mirrored, then turned, then stretched over `target` with no smoothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Quad {
    pub source: Rect,
    pub target: Rect,
    pub tint: Colour,
    pub mirrored: bool,
    pub quarter_turns: u8,
}

/// Quads of one picture and blend.
#[derive(Clone, Debug)]
pub struct Batch {
    pub picture: Picture,
    pub blend: Blend,
    pub quads: Vec<Quad>,
}

/// Maps what is drawn on to the picture: `origin` goes to the top left, and a tile is `tile` wide.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lens {
    pub origin: IVec2,
    pub tile: i32,
}

impl Lens {
    pub const NONE: Self = Self::at(IVec2::ZERO);

    pub const fn at(origin: IVec2) -> Self {
        Self { origin, tile: TILE }
    }

    pub fn to_screen(self, point: IVec2) -> IVec2 {
        ((point - self.origin) * self.tile).div_euclid(IVec2::splat(TILE))
    }

    pub fn to_level(self, point: IVec2) -> IVec2 {
        (point * TILE).div_euclid(IVec2::splat(self.tile)) + self.origin
    }
}

/// One frame. The painter takes this and nothing else.
#[derive(Clone, Debug)]
pub struct DrawList {
    pub size: IVec2,
    pub background: Colour,
    pub batches: Vec<Batch>,
    /// Applies to what is added from now on.
    pub lens: Lens,
    /// For [`Prose`](super::Prose).
    pub prose_scale: i32,
    pub own_letters: Option<Arc<OwnLetters>>,
}

impl DrawList {
    pub fn new(size: IVec2) -> Self {
        Self {
            size,
            background: colour::INK,
            batches: Vec::new(),
            lens: Lens::NONE,
            prose_scale: 1,
            own_letters: None,
        }
    }

    /// Draws through `lens` for the length of `draw`.
    pub fn through(&mut self, lens: Lens, draw: impl FnOnce(&mut Self)) {
        let before = std::mem::replace(&mut self.lens, lens);
        draw(self);
        self.lens = before;
    }

    /// What the lens takes in.
    pub fn seen(&self) -> Rect {
        Rect { min: self.lens.origin, max: self.lens.to_level(self.size) + 1 }
    }

    /// The same picture in a larger one, where `area` is the larger in this one's pixels.
    pub fn with_margins(mut self, area: Rect) -> Self {
        for quad in self.batches.iter_mut().flat_map(|batch| &mut batch.quads) {
            quad.target = quad.target.moved(-area.min);
        }
        let (inner, size) = (Rect::at(-area.min, self.size), area.size());
        self.size = size;
        for margin in [
            Rect::new(0, 0, size.x, inner.min.y),
            Rect::new(0, 0, inner.min.x, size.y),
            Rect { min: ivec2(0, inner.max.y), max: size },
            Rect { min: ivec2(inner.max.x, 0), max: size },
        ] {
            self.fill(margin, colour::INK);
        }
        self.lens = Lens::at(area.min);
        self
    }

    pub fn stretch(&mut self, picture: &Picture, source: Rect, target: Rect, style: Style) {
        let target =
            Rect { min: self.lens.to_screen(target.min), max: self.lens.to_screen(target.max) };
        if target.size().min_element() <= 0
            || style.tint.0[3] == 0
            || !target.overlaps(Rect::at(IVec2::ZERO, self.size))
        {
            return;
        }
        let quad = Quad {
            source,
            target,
            tint: style.tint,
            mirrored: style.mirrored,
            quarter_turns: style.quarter_turns,
        };
        match self.batches.last_mut() {
            Some(last) if last.blend == style.blend && Arc::ptr_eq(&last.picture, picture) => {
                last.quads.push(quad)
            }
            _ => self.batches.push(Batch {
                picture: picture.clone(),
                blend: style.blend,
                quads: vec![quad],
            }),
        }
    }

    pub fn picture(&mut self, picture: &Picture, at: IVec2, style: Style) {
        let size = ivec2(picture.width() as i32, picture.height() as i32);
        self.stretch(picture, Rect::at(IVec2::ZERO, size), Rect::at(at, size), style);
    }

    pub fn sprite_from(&mut self, picture: &Picture, sprite: Sprite, at: IVec2, style: Style) {
        let mut area = sprite.rect_at(IVec2::ZERO);
        if style.mirrored {
            (area.min.x, area.max.x) = (-area.max.x, -area.min.x);
        }
        for _ in 0..style.quarter_turns {
            area = Rect {
                min: ivec2(TILE - area.max.y, area.min.x),
                max: ivec2(TILE - area.min.y, area.max.x),
            };
        }
        self.stretch(picture, sprite.source, area.moved(at), style);
    }

    /// From the atlas.
    pub fn sprite(&mut self, sprite: Sprite, at: IVec2, style: Style) {
        self.sprite_from(&art().atlas, sprite, at, style);
    }

    pub fn fill(&mut self, area: Rect, colour: Colour) {
        self.stretch(&art().atlas, art().white, area, Style::tinted(colour));
    }

    /// A line one pixel thick, just inside `area`.
    pub fn outline(&mut self, area: Rect, colour: Colour) {
        let (Rect { min, max }, size) = (area, area.size());
        self.fill(Rect::new(min.x, min.y, size.x, 1), colour);
        self.fill(Rect::new(min.x, max.y - 1, size.x, 1), colour);
        self.fill(Rect::new(min.x, min.y + 1, 1, size.y - 2), colour);
        self.fill(Rect::new(max.x - 1, min.y + 1, 1, size.y - 2), colour);
    }

    /// Covers `area` with `sprite` cut in nine: the corners keep their size and the rest stretches.
    pub fn nine_slice(&mut self, sprite: Sprite, area: Rect, tint: Colour) {
        let corner = (sprite.source.size() / 3).min(area.size() / 2);
        let part = |whole: Rect, at: IVec2| {
            let cuts = [whole.min, whole.min + corner, whole.max - corner, whole.max];
            let (x, y) = (at.x as usize, at.y as usize);
            Rect { min: ivec2(cuts[x].x, cuts[y].y), max: ivec2(cuts[x + 1].x, cuts[y + 1].y) }
        };
        for at in Rect::new(0, 0, 3, 3).points() {
            self.stretch(
                &art().atlas,
                part(sprite.source, at),
                part(area, at),
                Style::tinted(tint),
            );
        }
    }
}
