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
    if visible.size().min_element() <= 0 {
        return;
    }
    let index =
        |image: &RgbaImage, at: IVec2| at.y as usize * image.width() as usize + at.x as usize;
    let (source, width) = (picture.as_raw().as_chunks::<4>().0, visible.size().x as usize);
    let is_plain = size == source_size && !quad.mirrored && quad.quarter_turns == 0;
    let source_at =
        |within| index(picture, quad.source.min + source_of(within, size, source_size, quad));
    // However it is turned or stretched, a pixel's source is that of its row plus that of its column.
    let first = visible.min - quad.target.min;
    let columns: Vec<isize> = match is_plain {
        true => Vec::new(),
        false => (0..width as i32)
            .map(|x| source_at(first + IVec2::X * x) as isize - source_at(first) as isize)
            .collect(),
    };
    let (mut gathered, mut gathered_from) = (Vec::new(), None);
    for y in 0..visible.size().y {
        let from = source_at(first + IVec2::Y * y);
        let is_direct = is_plain && quad.tint.0 == [255; 4];
        if !is_direct && gathered_from.replace(from) != Some(from) {
            gathered.clear();
            match is_plain {
                true => gathered.extend_from_slice(&source[from..from + width]),
                false => gathered
                    .extend(columns.iter().map(|&column| source[from.wrapping_add_signed(column)])),
            }
            for colour in gathered.iter_mut().filter(|_| quad.tint.0 != [255; 4]) {
                *colour =
                    std::array::from_fn(|channel| times(colour[channel], quad.tint.0[channel]));
            }
        }
        let start = index(canvas, visible.min + IVec2::Y * y);
        let under = &mut canvas.as_chunks_mut::<4>().0[start..start + width];
        mix_row(under, if is_direct { &source[from..from + width] } else { &gathered }, blend);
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

/// The canvas stays opaque, and a pixel with no opacity changes nothing.
fn mix_row(under: &mut [[u8; 4]], over: &[[u8; 4]], blend: Blend) {
    fn each(under: &mut [[u8; 4]], over: &[[u8; 4]], mix: impl Fn(u8, u8, u8) -> u8) {
        for (under, over) in under.iter_mut().zip(over) {
            let mixed = |channel: usize| {
                if over[3] == 0 {
                    under[channel]
                } else {
                    mix(under[channel], over[channel], over[3])
                }
            };
            *under = [mixed(0), mixed(1), mixed(2), under[3]];
        }
    }
    match blend {
        Blend::Replace => each(under, over, |_, over, _| over),
        Blend::Over => each(under, over, |under, over, alpha| {
            times(over, alpha).saturating_add(times(under, 255 - alpha))
        }),
        Blend::Add => {
            each(under, over, |under, over, alpha| under.saturating_add(times(over, alpha)))
        }
        Blend::Multiply => each(under, over, |under, over, _| times(under, over)),
    }
}

#[inline]
fn times(one: u8, other: u8) -> u8 {
    // Divides by 255 and rounds, in a way that vectorises.
    let product = u16::from(one) * u16::from(other) + 128;
    ((product + (product >> 8)) >> 8) as u8
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_product_is_rounded_to_the_nearest() {
        for (one, other) in (0..=255).flat_map(|one| (0..=255).map(move |other| (one, other))) {
            assert_eq!(
                u16::from(super::times(one, other)),
                (u16::from(one) * u16::from(other) + 127) / 255
            );
        }
    }
}
