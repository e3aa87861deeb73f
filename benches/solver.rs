//! How long the solver takes to clear each level on the way to the belfry at par, as it is and mirrored.

use std::time::{Duration, Instant};

use deadweight::job::finish;
use deadweight::level::{Level, Map, Value};
use deadweight::sim::Arena;
use deadweight::solve::Search;
use deadweight::store::campaign;
use glam::IVec2;

const LIMITS: [Duration; 2] = [Duration::from_secs(2), Duration::from_secs(20)];

fn mirrored(level: &Level) -> Level {
    let across = |at: IVec2, width: i32| at.with_x(level.map.size().x - width - at.x);
    let map = Map::from_fn(level.map.size(), |at| level.map.get(across(at, 1)).mirrored());
    let mut mirror = Level { map, ..level.clone() };
    for object in &mut mirror.objects {
        object.at = across(object.at, object.width());
        if let Some(Value::Word(way @ (1 | 3), ways)) = object.get("looks") {
            object.set("looks", Value::Word(way ^ 2, ways));
        }
        if let Some(end) = object.far_end() {
            object.set("to", Value::FarEnd(across(end, object.width())));
        }
    }
    mirror
}

fn time(level: Level, seed: u64) -> Duration {
    let (par, started) = (level.par.unwrap_or(0), Instant::now());
    let mut search = Search::new(Arena::of(level), par, None, seed);
    finish(
        async |effort| {
            while started.elapsed() < LIMITS[1] && search.advance(effort).await.is_none() {}
        },
    );
    started.elapsed()
}

fn main() {
    let seed = std::env::args().find_map(|argument| argument.parse().ok()).unwrap_or(0);
    let mut times = [Vec::new(), Vec::new()];
    for entry in campaign::levels().iter().filter(|entry| !entry.is_hard).take(40) {
        let both =
            [entry.file.level.clone(), mirrored(&entry.file.level)].map(|level| time(level, seed));
        println!(
            "{:24} {:6.2} s, mirrored {:6.2} s",
            entry.slug,
            both[0].as_secs_f32(),
            both[1].as_secs_f32()
        );
        times.iter_mut().zip(both).for_each(|(times, time)| times.push(time));
    }
    for limit in LIMITS {
        let [plain, mirror] =
            times.each_ref().map(|times| times.iter().filter(|&&time| time < limit).count());
        println!("within {limit:?}: {plain}, and {mirror} mirrored, of {}", times[0].len());
    }
}
