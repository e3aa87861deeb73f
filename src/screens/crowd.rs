use fastrand::Rng;

use super::stock::stock_level;
use crate::run::Run;
use crate::sim::{Action, Arena, Record, Tick};

/// A toy: a hall of ghosts who mill about for five minutes or so, to be waded through and thrown.
pub fn crowd(ghosts: usize) -> Run {
    let mut random = Rng::with_seed(1);
    Run::with_ghosts(
        Arena::of(stock_level("crowd")),
        (0..ghosts).map(|_| wanderer(&mut random).into()).collect(),
    )
}

fn wanderer(random: &mut Rng) -> Vec<Record> {
    let (mut records, mut tick) = (Vec::new(), Tick(random.u32(0..40)));
    let death = Tick::seconds(random.u32(240..360));
    while tick < death {
        let mut after = |wait: u32, action| {
            records.push(Record { tick, action });
            tick += Tick(wait);
        };
        after(random.u32(5..90), Action::walking(if random.bool() { 1 } else { -1 }));
        if random.u8(0..4) == 0 {
            after(random.u32(4..25), Action::Jump);
            after(random.u32(1..30), Action::Release);
        }
        after(random.u32(10..240), Action::Idle);
    }
    records.push(Record { tick, action: Action::Die });
    records.shrink_to_fit();
    records
}
