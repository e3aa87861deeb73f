//! Draws that come out the same on every machine, which those of a `usize` do not.

use fastrand::Rng;

pub(super) fn chance(random: &mut Rng, percent: u32) -> bool {
    random.u32(0..100) < percent
}

pub(super) fn below(random: &mut Rng, count: usize) -> usize {
    random.u32(0..count as u32) as usize
}

/// One of `choices`, each as likely as its share.
pub(super) fn by_share<T: Copy>(random: &mut Rng, choices: &[(T, u32)]) -> T {
    let mut left = random.u32(0..choices.iter().map(|(_, share)| share).sum());
    let mut index = 0;
    while left >= choices[index].1 {
        left -= choices[index].1;
        index += 1;
    }
    choices[index].0
}
