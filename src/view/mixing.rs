//! Mixing colours, four pixels at a time. The compiler does not vectorise this well by itself.

use wide::bytemuck::cast;
use wide::{u8x16, u16x8, u32x4};

use super::{Blend, Colour};

pub(super) type Pixel = [u8; 4];

/// The canvas stays opaque, and a pixel with no opacity changes nothing.
pub(super) fn mix_row(under: &mut [Pixel], over: &[Pixel], blend: Blend, tint: Colour) {
    // Spelt out, so that each blend has a loop of its own.
    match blend {
        Blend::Replace => mix_all(under, over, Blend::Replace, tint),
        Blend::Over => mix_all(under, over, Blend::Over, tint),
        Blend::Add => mix_all(under, over, Blend::Add, tint),
        Blend::Multiply => mix_all(under, over, Blend::Multiply, tint),
    }
}

#[inline(always)]
fn mix_all(under: &mut [Pixel], over: &[Pixel], blend: Blend, tint: Colour) {
    let tint = (tint != Colour::PLAIN).then_some(cast([tint.0, tint.0, tint.0, tint.0]));
    let (Some(&(mut end)), Some(&over_end)) = (under.last_chunk(), over.last_chunk()) else {
        for (under, &over) in under.iter_mut().zip(over) {
            let mut four = [*under, *under, *under, *under];
            mix_four(&mut four, [over, over, over, over], blend, tint);
            *under = four[0];
        }
        return;
    };
    // The last four may overlap those before, so they are mixed from the row as it was.
    mix_four(&mut end, over_end, blend, tint);
    let last = under.len() - 1;
    for (under, over) in under[..last].as_chunks_mut().0.iter_mut().zip(over.as_chunks().0) {
        mix_four(under, *over, blend, tint);
    }
    under[last - 3..].copy_from_slice(&end);
}

#[inline(always)]
fn mix_four(pixels: &mut [Pixel; 4], over: [Pixel; 4], blend: Blend, tint: Option<u8x16>) {
    const OPACITY: u32x4 = u32x4::from_array([0xff << 24; 4]);
    let (under, mut over): (u8x16, u8x16) = (cast(*pixels), cast(over));
    if (cast::<_, u32x4>(over) & OPACITY).simd_eq(u32x4::ZERO).all() {
        return;
    }
    if let Some(tint) = tint {
        over = times(over, tint);
    }
    let opacity: u32x4 = cast::<_, u32x4>(over) >> 24;
    let twice: u32x4 = opacity | opacity << 8;
    let alpha: u8x16 = cast(twice | twice << 16);
    let mixed = match blend {
        Blend::Replace => over,
        Blend::Over => times(over, alpha).saturating_add(times(under, !alpha)),
        Blend::Add => under.saturating_add(times(over, alpha)),
        Blend::Multiply => times(under, over),
    };
    let kept = opacity.simd_eq(u32x4::ZERO) | OPACITY;
    *pixels = cast(cast::<_, u32x4>(under) & kept | cast::<_, u32x4>(mixed) & !kept);
}

/// Each product divided by 255, to the nearest.
#[inline(always)]
fn times(one: u8x16, other: u8x16) -> u8x16 {
    // Constants, since a build for size would fill each with a loop every time.
    const LOW: u16x8 = u16x8::from_array([0xff; 8]);
    const HALF: u16x8 = u16x8::from_array([128; 8]);
    let (one, other): (u16x8, u16x8) = (cast(one), cast(other));
    let even: u16x8 = (one & LOW) * (other & LOW) + HALF;
    let odd: u16x8 = (one >> 8) * (other >> 8) + HALF;
    let both: u16x8 = (even + (even >> 8)) >> 8 | (odd + (odd >> 8)) & !LOW;
    cast(both)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_product_is_rounded_to_the_nearest() {
        for (one, other) in (0..=255).flat_map(|one| (0..=255).map(move |other| (one, other))) {
            let nearest = (u16::from(one) * u16::from(other) + 127) / 255;
            assert_eq!(times(u8x16::splat(one), u8x16::splat(other)), u8x16::splat(nearest as u8));
        }
    }

    #[test]
    fn a_row_of_any_length_is_mixed_to_its_end() {
        for (blend, mixed) in [
            (Blend::Replace, [200, 50, 0, 255]),
            (Blend::Over, [120, 90, 192, 255]),
            (Blend::Add, [140, 110, 240, 255]),
            (Blend::Multiply, [78, 20, 0, 255]),
        ] {
            let (under, over) = ([100, 100, 240, 255], [200, 100, 0, 51]);
            let clear = [9, 9, 9, 0];
            let upper = [over, clear, over, over, over, clear, over, over, over];
            let wanted = upper.map(|pixel| if pixel == clear { under } else { mixed });
            for length in 0..=upper.len() {
                let mut row = vec![under; length];
                mix_row(&mut row, &upper[..length], blend, Colour([255, 128, 255, 255]));
                assert_eq!(row, wanted[..length]);
            }
        }
    }
}
