//! Mixing colours, four pixels at a time. The compiler does not vectorise this well by itself.

use wide::bytemuck::cast;
use wide::{u8x16, u16x8, u32x4};

use super::{Blend, Colour};

pub(super) type Pixel = [u8; 4];

/// The canvas stays opaque, and a pixel with no opacity changes nothing.
pub(super) fn mix_row(under: &mut [Pixel], over: &[Pixel], blend: Blend, tint: Colour) {
    // Each blend has a loop of its own.
    match blend {
        Blend::Replace => each(under, over, tint, |_, over, _| over),
        Blend::Over => each(under, over, tint, |under, over, alpha| {
            times(over, alpha).saturating_add(times(under, !alpha))
        }),
        Blend::Add => {
            each(under, over, tint, |under, over, alpha| under.saturating_add(times(over, alpha)))
        }
        Blend::Multiply => each(under, over, tint, |under, over, _| times(under, over)),
    }
}

/// `mix` is given four pixels of each row, and the upper ones' opacity in every channel.
#[inline(always)]
fn each(
    under: &mut [Pixel],
    over: &[Pixel],
    tint: Colour,
    mix: impl Fn(u8x16, u8x16, u8x16) -> u8x16,
) {
    let tint: Option<u8x16> = (tint != Colour::PLAIN).then(|| cast([tint.0; 4]));
    let mix_four = |under: &mut [Pixel; 4], over: &[Pixel; 4]| {
        let over = tint.map_or(cast(*over), |tint| times(cast(*over), tint));
        let alpha: u32x4 = cast::<_, u32x4>(over) >> 24;
        let twice: u32x4 = alpha | alpha << 8;
        let mixed = mix(cast(*under), over, cast(twice | twice << 16));
        let kept = alpha.simd_eq(u32x4::ZERO) | u32x4::splat(0xff << 24);
        *under = cast(cast::<_, u32x4>(*under) & kept | cast::<_, u32x4>(mixed) & !kept);
    };
    let ((under, last_under), (over, last_over)) = (under.as_chunks_mut(), over.as_chunks());
    for (under, over) in under.iter_mut().zip(over) {
        mix_four(under, over);
    }
    for (under, &over) in last_under.iter_mut().zip(last_over) {
        let mut four = [*under; 4];
        mix_four(&mut four, &[over; 4]);
        *under = four[0];
    }
}

/// Each product divided by 255, to the nearest.
#[inline(always)]
fn times(one: u8x16, other: u8x16) -> u8x16 {
    let (one, other, low): (u16x8, u16x8, _) = (cast(one), cast(other), u16x8::splat(0xff));
    let divided = |product: u16x8| -> u16x8 {
        let product = product + u16x8::splat(128);
        product + (product >> 8)
    };
    let (even, odd) = (divided((one & low) * (other & low)), divided((one >> 8) * (other >> 8)));
    let both: u16x8 = even >> 8 | odd & !low;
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
            let mut row = [under; 7];
            let clear = [9, 9, 9, 0];
            let upper = [over, clear, over, over, over, clear, over];
            mix_row(&mut row, &upper, blend, Colour([255, 128, 255, 255]));
            assert_eq!(row, upper.map(|pixel| if pixel == clear { under } else { mixed }));
        }
    }
}
