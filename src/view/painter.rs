//! Paints a draw list on the CPU, as the window does on the GPU.

use glam::{IVec2, ivec2};
use image::{Rgba, RgbaImage};

use super::{Blend, DrawList, Quad};
use crate::sim::Rect;

pub fn paint(list: &DrawList) -> RgbaImage {
    let mut canvas =
        RgbaImage::from_pixel(list.size.x as u32, list.size.y as u32, Rgba(list.background.0));
    for batch in &list.batches {
        for quad in &batch.quads {
            paint_quad(&mut canvas, &batch.picture, quad, batch.blend);
        }
    }
    canvas
}

pub fn size_of_image(image: &RgbaImage) -> IVec2 {
    ivec2(image.width() as i32, image.height() as i32)
}

fn paint_quad(canvas: &mut RgbaImage, picture: &RgbaImage, quad: &Quad, blend: Blend) {
    let visible = quad.target.intersection(Rect::at(IVec2::ZERO, size_of_image(canvas)));
    let (size, source_size) = (quad.target.size(), quad.source.size());
    let is_plain = size == source_size && !quad.mirrored && quad.quarter_turns == 0;
    let is_tinted = quad.tint.0 != [255; 4];
    for y in visible.min.y..visible.max.y {
        for x in visible.min.x..visible.max.x {
            let within = ivec2(x, y) - quad.target.min;
            let from = quad.source.min
                + if is_plain { within } else { source_of(within, size, source_size, quad) };
            let mut colour = picture.get_pixel(from.x as u32, from.y as u32).0;
            if colour[3] == 0 {
                continue;
            }
            if is_tinted {
                colour =
                    std::array::from_fn(|channel| times(colour[channel], quad.tint.0[channel]));
            }
            mix(&mut canvas.get_pixel_mut(x as u32, y as u32).0, colour, blend);
        }
    }
}

/// The source pixel under the middle of a target pixel.
fn source_of(mut within: IVec2, mut size: IVec2, source_size: IVec2, quad: &Quad) -> IVec2 {
    for _ in 0..quad.quarter_turns {
        (within, size) = (ivec2(within.y, size.x - 1 - within.x), ivec2(size.y, size.x));
    }
    if quad.mirrored {
        within.x = size.x - 1 - within.x;
    }
    (2 * within + 1) * source_size / (2 * size)
}

#[inline]
fn mix(under: &mut [u8; 4], colour: [u8; 4], blend: Blend) {
    let alpha = colour[3];
    for (under, over) in under.iter_mut().zip(colour).take(3) {
        *under = match blend {
            Blend::Replace => over,
            Blend::Over if alpha == 255 => over,
            Blend::Over => times(over, alpha).saturating_add(times(*under, 255 - alpha)),
            Blend::Add => under.saturating_add(times(over, alpha)),
            Blend::Multiply => times(*under, over),
        };
    }
}

#[inline]
fn times(one: u8, other: u8) -> u8 {
    ((u16::from(one) * u16::from(other) + 127) / 255) as u8
}
