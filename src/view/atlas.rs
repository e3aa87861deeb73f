use std::io::Cursor;
use std::sync::Arc;

use glam::{IVec2, ivec2};
use image::{ImageReader, Limits, RgbaImage};

use super::Picture;
use super::painter::size_of_image;
use crate::sim::Rect;

/// The longest side of a sheet, in pixels.
const MAX_SHEET_SIDE: u32 = 2048;

/// Reads a PNG or BMP.
pub(super) fn decode(bytes: &[u8]) -> Result<RgbaImage, String> {
    let mut limits = Limits::default();
    (limits.max_image_width, limits.max_image_height) =
        (Some(MAX_SHEET_SIDE), Some(MAX_SHEET_SIDE));
    let mut reader = ImageReader::new(Cursor::new(bytes))
        .with_guessed_format()
        .map_err(|error| error.to_string())?;
    reader.limits(limits);
    match reader.decode() {
        Ok(image) => Ok(image.into_rgba8()),
        Err(image::ImageError::Limits(_)) => {
            Err(format!("a sheet is at most {MAX_SHEET_SIDE} px each way"))
        }
        Err(error) => Err(error.to_string()),
    }
}

/// Lays sheets out in rows on one picture, so that a sprite need only say where it is.
#[derive(Default)]
pub struct Packer {
    sheets: Vec<(IVec2, RgbaImage)>,
    next: IVec2,
    size: IVec2,
}

impl Packer {
    const ROW_WIDTH: i32 = 1024;

    pub fn add(&mut self, sheet: RgbaImage) -> Rect {
        let size = size_of_image(&sheet);
        if self.next.x + size.x > Self::ROW_WIDTH {
            self.next = ivec2(0, self.size.y);
        }
        let place = Rect::at(self.next, size);
        (self.next.x, self.size) = (place.max.x, self.size.max(place.max));
        self.sheets.push((place.min, sheet));
        place
    }

    pub fn finish(mut self) -> Picture {
        if self.sheets.len() == 1 {
            return Arc::new(self.sheets.remove(0).1);
        }
        let mut atlas = RgbaImage::new(self.size.x as u32, self.size.y as u32);
        for (at, sheet) in self.sheets {
            // A row at a time: `copy_from` goes by pixels, which a browser takes too long over.
            let rows = atlas.chunks_exact_mut(4 * self.size.x as usize).skip(at.y as usize);
            for (row, own) in rows.zip(sheet.chunks_exact(4 * sheet.width() as usize)) {
                row[4 * at.x as usize..][..own.len()].copy_from_slice(own);
            }
        }
        Arc::new(atlas)
    }
}
