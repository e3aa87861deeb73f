//! What a tick and a seek cost. It ends with the ratios that `docs/performance.md` gives.

mod crowds;
mod rapier;

use std::collections::BTreeMap;
use std::hint::black_box;
use std::sync::Arc;
use std::time::{Duration, Instant};

use criterion::{Criterion, SamplingMode};
use deadweight::job::finish;
use deadweight::run::Reel;
use deadweight::sim::{Arena, Footing, Tick, Turn, World};
use deadweight::store::{Entry, campaign};

use self::crowds::{
    Ghosts, ghosts, grabbing, hopping, largest, one_screen, playing, roaming, shaft, standing,
};
use self::rapier::Rapier;

/// Ticks are measured from when a crowd has spread out, while most of it is still alive.
const WARM_UP: u32 = 240;
const MEASURED: u32 = 60;
/// A shared machine's speed drifts, so the cases take turns.
const ROUNDS: usize = 6;

struct Bench {
    criterion: Criterion,
    round: usize,
    /// For each case, its best round's median, in nanoseconds a unit.
    costs: BTreeMap<String, f64>,
}

impl Bench {
    /// `work` does `units` of something, and says how long that took without its setting up.
    fn measure(&mut self, name: &str, units: usize, mut work: impl FnMut() -> Duration) {
        let (mut times, mut group) =
            (Vec::new(), self.criterion.benchmark_group(format!("round {}", self.round)));
        group.sampling_mode(SamplingMode::Flat).bench_function(name, |bencher| {
            bencher.iter_custom(|count| {
                (0..count).map(|_| work()).inspect(|&time| times.push(time)).sum()
            });
        });
        times.sort();
        if let Some(median) = times.get(times.len() / 2) {
            let cost = self.costs.entry(name.to_owned()).or_insert(f64::MAX);
            *cost = cost.min(median.as_nanos() as f64 / units as f64);
        }
    }

    fn ticks(&mut self, name: &str, arena: Arc<Arena>, ghosts: &Ghosts) {
        let (mut world, mut events) = (World::new(arena, Turn::at(ghosts.len())), Vec::new());
        let mut play = |world: &mut World, ticks| {
            for _ in 0..ticks {
                events.clear();
                world.step(ghosts, &[], &mut events);
            }
        };
        play(&mut world, WARM_UP);
        let start = world.clone();
        self.measure(name, ghosts.len() * MEASURED as usize, || {
            world.clone_from(&start);
            timed(|| play(&mut world, MEASURED))
        });
        let share = |wanted: fn(&deadweight::sim::Body) -> bool| {
            100 * start.bodies().iter().filter(|body| wanted(body)).count() / start.bodies().len()
        };
        let [alive, riding, held] = [
            share(|body| body.is_alive()),
            share(|body| matches!(body.footing, Footing::Head(_))),
            share(|body| body.holder.is_some()),
        ];
        println!("{name}: {alive}% alive, {riding}% on a head, {held}% held");
    }

    /// Real play and the solver: every campaign level, with 3 to 6 bodies that also grab and die.
    fn few_bodies(&mut self) {
        const TICKS: u32 = 600;
        let turn = |(index, entry): (usize, &Entry)| {
            let life = |ghost: usize| Tick(TICKS * (ghost as u32 + 1) / (3 + index as u32 % 4));
            let turns: Ghosts = (0..3 + index % 4)
                .map(|ghost| ghosts(1 + index + ghost, life(ghost), playing).pop().unwrap())
                .collect();
            (World::new(Arena::of(entry.file.level.clone()), Turn::at(turns.len() - 1)), turns)
        };
        let turns: Vec<(World, Ghosts)> = campaign::levels().iter().enumerate().map(turn).collect();
        let (mut worlds, mut events) =
            (Vec::from_iter(turns.iter().map(|(world, _)| world.clone())), Vec::new());
        self.measure("3 to 6 bodies", turns.len() * TICKS as usize, || {
            timed(|| {
                for (world, (start, turns)) in worlds.iter_mut().zip(&turns) {
                    world.clone_from(start);
                    for _ in 0..TICKS {
                        events.clear();
                        world.step(turns, &turns[turns.len() - 1], &mut events);
                    }
                }
            })
        });
    }

    fn rapier(&mut self, ghosts: &Ghosts) {
        let rapier = Rapier::new(&one_screen());
        let mut start = vec![rapier.start.clone(); ghosts.len()];
        (0..WARM_UP).for_each(|tick| rapier.step(&mut start, ghosts, Tick(tick)));
        self.measure("rapier", ghosts.len() * MEASURED as usize, || {
            let mut characters = black_box(start.clone());
            timed(|| {
                (WARM_UP..WARM_UP + MEASURED)
                    .for_each(|tick| rapier.step(&mut characters, ghosts, Tick(tick)))
            })
        });
    }

    /// The dearest seek is backward, to the last tick before a snapshot.
    fn seeks(&mut self) {
        let length = Tick::seconds(600);
        let turns = ghosts(100, length, roaming);
        let seek = |reel: &mut Reel, played| {
            finish(async |effort| reel.seek(played, &turns, &[], effort).await)
        };
        let mut reel = Reel::new(shaft(), Turn::at(100));
        seek(&mut reel, length);
        println!(
            "snapshots of a 10-minute turn with 100 ghosts: {} KB",
            reel.snapshot_bytes() / 1000
        );
        let mut targets = (1..length.0 / 120).map(|snapshot| Tick(snapshot * 120 - 1)).cycle();
        self.measure("worst seek", 1, || {
            seek(&mut reel, length);
            timed(|| seek(&mut reel, targets.next().unwrap()))
        });
        self.measure("300 ticks", 1, || {
            seek(&mut reel, targets.next().unwrap());
            timed(|| (0..300).for_each(|_| reel.step(&turns, &[])))
        });
    }

    fn ratio(&self, over: &str, under: &str) {
        if let (Some(top), Some(bottom)) = (self.costs.get(over), self.costs.get(under)) {
            println!("{over} / {under} = {top:.1} ns / {bottom:.1} ns = {:.2}", top / bottom);
        }
    }
}

fn timed(work: impl FnOnce()) -> Duration {
    let started = Instant::now();
    work();
    started.elapsed()
}

fn main() {
    let brief = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(200))
        .measurement_time(Duration::from_secs(1));
    let mut bench =
        Bench { criterion: brief.configure_from_args(), round: 0, costs: BTreeMap::new() };
    let life = Tick(WARM_UP + MEASURED);
    let cases = [
        ("spread out", one_screen(), roaming as fn(&mut _) -> _),
        ("on the start", one_screen(), standing),
        ("in piles", shaft(), hopping),
        ("grabbing", one_screen(), grabbing),
    ];
    for round in 1..=ROUNDS {
        bench.round = round;
        bench.rapier(&ghosts(1000, life, roaming));
        bench.ticks("512 x 512", largest(), &ghosts(1000, life, roaming));
        for (name, arena, keys) in &cases {
            for count in [1000, Turn::LIMIT - 1] {
                bench.ticks(&format!("{count} {name}"), arena.clone(), &ghosts(count, life, *keys));
            }
        }
        bench.few_bodies();
        bench.seeks();
    }

    println!();
    bench.ratio("rapier", "1000 spread out");
    cases
        .iter()
        .for_each(|(name, ..)| bench.ratio(&format!("9999 {name}"), &format!("1000 {name}")));
    bench.ratio("512 x 512", "1000 spread out");
    bench.ratio("3 to 6 bodies", "1000 spread out");
    bench.ratio("worst seek", "300 ticks");
}
