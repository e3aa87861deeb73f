//! Text that is there to be read, which the player may have asked to be larger.

use glam::{IVec2, ivec2};

use super::{Align, Colour, DrawList, LINE, Lens, art};
use crate::sim::{Rect, TILE};

pub struct Prose<'a> {
    text: &'a str,
    scale: i32,
    /// In the picture's pixels.
    pub size: IVec2,
}

impl<'a> Prose<'a> {
    /// At `scale` times the usual size if it then fits in `room`, else at the usual size. There it is
    /// no wider than `usual_width`.
    pub fn new(text: &'a str, scale: i32, usual_width: i32, room: IVec2) -> Self {
        let at = |scale: i32| {
            let (font, width) =
                (&art().font, if scale == 1 { usual_width } else { room.x / scale });
            let lines = font.wrap(text, width);
            let widest = lines.iter().map(|line| font.width(line)).max().unwrap_or(0);
            Self {
                text,
                scale,
                size: ivec2(
                    if lines.len() > 1 { width } else { widest },
                    lines.len() as i32 * LINE,
                ) * scale,
            }
        };
        let prose = Some(at(scale)).filter(|prose| prose.size.y <= room.y).unwrap_or_else(|| at(1));
        Self { size: prose.size.min(room), ..prose }
    }

    pub fn draw(&self, list: &mut DrawList, corner: IVec2, align: Align, colour: Colour) {
        let corner = list.lens.to_screen(corner) / self.scale;
        list.through(Lens { origin: IVec2::ZERO, tile: TILE * self.scale }, |list| {
            list.paragraph(self.text, Rect::at(corner, self.size / self.scale), align, colour);
        });
    }
}
