//! Paints a draw list, for the window, the browser and files alike.

use glam::{IVec2, ivec2};
use image::RgbaImage;

use super::mixing::mix_row;
use super::{Blend, DrawList, Quad};
use crate::sim::Rect;

pub fn paint(list: &DrawList) -> RgbaImage {
    let mut canvas = RgbaImage::new(list.size.x as u32, list.size.y as u32);
    repaint(&mut canvas, list);
    canvas
}

/// Over all of a picture of the list's size.
pub fn repaint(canvas: &mut RgbaImage, list: &DrawList) {
    canvas.as_chunks_mut().0.fill(list.background.0);
    for batch in &list.batches {
        for quad in &batch.quads {
            paint_quad(canvas, &batch.picture, quad, batch.blend);
        }
    }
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
        if !is_plain && gathered_from.replace(from) != Some(from) {
            gathered.clear();
            gathered.extend(columns.iter().map(|&column| source[from.wrapping_add_signed(column)]));
        }
        let start = index(canvas, visible.min + IVec2::Y * y);
        let under = &mut canvas.as_chunks_mut::<4>().0[start..start + width];
        let over = if is_plain { &source[from..from + width] } else { &gathered };
        mix_row(under, over, blend, quad.tint);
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
    if size == source_size { within } else { (2 * within + 1) * source_size / (2 * size) }
}
