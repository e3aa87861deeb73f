//! Where one picture differs from another.

use glam::IVec2;
use image::RgbaImage;

use super::painter::size_of_image;
use crate::sim::Rect;

/// Areas that hold every pixel in which two pictures of one size differ. They are made of whole cells, and
/// joined where they can be, so that they are few.
pub fn changes(before: &RgbaImage, after: &RgbaImage) -> Vec<Rect> {
    let whole = Rect::at(IVec2::ZERO, size_of_image(after));
    let differs = |area: &Rect| {
        (area.min.y..area.max.y).any(|y| {
            let [from, to] = [area.min.x, area.max.x].map(|x| 4 * (y * whole.max.x + x) as usize);
            before.as_raw()[from..to] != after.as_raw()[from..to]
        })
    };
    let cells = whole.cells().map(|cell| Rect::of_cell(cell).intersection(whole));
    joined(joined(cells.filter(differs), IVec2::X), IVec2::Y)
}

/// With each area made one with an earlier that it exactly continues, going `way`.
fn joined(areas: impl IntoIterator<Item = Rect>, way: IVec2) -> Vec<Rect> {
    let mut all: Vec<Rect> = Vec::new();
    for area in areas {
        let is_continued = |earlier: &&mut Rect| {
            area.min == earlier.min + earlier.size() * way
                && area.max == earlier.max + area.size() * way
        };
        match all.iter_mut().rev().find(is_continued) {
            Some(earlier) => earlier.max = area.max,
            None => all.push(area),
        }
    }
    all
}

#[cfg(test)]
mod tests {
    use image::Rgba;

    use super::*;

    #[test]
    fn changed_cells_are_found_and_joined() {
        let before = RgbaImage::new(70, 40);
        let with = |pixels: &[(u32, u32)]| {
            let mut after = before.clone();
            pixels.iter().for_each(|&(x, y)| after.put_pixel(x, y, Rgba([0, 0, 1, 0])));
            changes(&before, &after)
        };
        assert_eq!(with(&[]), []);
        assert_eq!(with(&[(0, 0), (69, 39)]), [Rect::new(0, 0, 16, 16), Rect::new(64, 32, 6, 8)]);
        assert_eq!(
            with(&[(15, 15), (16, 15), (15, 16), (16, 16), (50, 0), (31, 32)]),
            [Rect::new(0, 0, 32, 32), Rect::new(48, 0, 16, 16), Rect::new(16, 32, 16, 8)]
        );
        let all: Vec<_> = before.enumerate_pixels().map(|(x, y, _)| (x, y)).collect();
        assert_eq!(with(&all), [Rect::new(0, 0, 70, 40)]);
    }
}
