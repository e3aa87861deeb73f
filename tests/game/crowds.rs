//! Many ghosts at once. How fast they are is for `benches/`.

use deadweight::run::{Followed, Reel, Run};
use deadweight::sim::{Action, EventKind, Record, Records, Tick, Turn, World};
use fastrand::Rng;

use crate::support::{PLAYGROUND, arena, hall, random_action};

/// Each has a record every `gap` ticks or so, and dies after `life`.
fn ghosts(count: usize, gap: u32, life: u32, seed: u64) -> Vec<Records> {
    let mut random = Rng::with_seed(seed);
    let mut ghost = || {
        let ticks: Vec<u32> = (0..life).filter(|_| random.u32(0..gap) == 0).collect();
        let keys = ticks
            .into_iter()
            .map(|tick| Record { tick: Tick(tick), action: random_action(&mut random, true) });
        keys.chain([Record { tick: Tick(life), action: Action::Die }]).collect()
    };
    (0..count).map(|_| ghost()).collect()
}

/// In a test build, each grab through the index is also made by looking at every body, and compared.
#[test]
fn a_crowd_that_grabs_all_the_time_keeps_the_rules() {
    for (seed, level) in
        [PLAYGROUND, &hall(3, 30), "..#..\n.@#..\n.....\n#####"].into_iter().enumerate()
    {
        let (mut run, mut grabs) =
            (Run::with_ghosts(arena(level), ghosts(400, 2, 300, seed as u64)), 0);
        for _ in 0..300 {
            run.tick();
            let world = run.world();
            grabs += run.events().iter().filter(|event| event.kind == EventKind::Grabbed).count();
            for body in world.bodies() {
                assert!(!world.is_in_wall(body));
                assert!(body.load.is_none_or(|load| world.body(load).holder == Some(body.turn)));
            }
        }
        assert!(grabs > 200, "{grabs}");
    }
}

#[test]
fn a_steady_tick_allocates_nothing() {
    let ghosts = ghosts(1000, 6, 200, 1);
    let start = World::new(arena(PLAYGROUND), Turn::at(ghosts.len()));
    let (mut world, mut events) = (start.clone(), Vec::new());
    let mut play = || {
        world.clone_from(&start);
        for _ in 0..240 {
            events.clear();
            world.step(&ghosts, &[], &mut events);
        }
    };
    play();
    assert_eq!(allocation_counter::measure(play).count_total, 0);
}

#[test]
fn the_last_of_ten_thousand_turns_plays_and_there_is_no_next() {
    let mut run = Run::with_ghosts(arena(&hall(30, 10)), ghosts(Turn::LIMIT - 1, 400, 30, 2));
    (0..40).for_each(|_| run.tick());
    run.press(Action::Die);
    run.tick();
    assert_eq!((run.world().bodies().len(), run.next_turn()), (10_000, false));
    let reloaded =
        deadweight::store::Replay::decode(&deadweight::store::Replay::of(&run).encode()).unwrap();
    assert_eq!(reloaded.playback().verified(), Ok(()));
}

#[test]
fn snapshots_stay_under_64_mb() {
    let turns =
        vec![vec![Record { tick: Tick::ZERO, action: Action::Die }].into(); Turn::LIMIT - 1];
    // Melted bodies cost little to move, and as much as any to keep.
    let mut reel = Reel::new(arena("@\n$"), Turn::at(Turn::LIMIT - 1));
    let held = allocation_counter::measure(|| (0..12_000).for_each(|_| reel.step(&turns, &[])));
    assert!((32_000_000..64_000_000).contains(&held.bytes_max), "{}", held.bytes_max);
}

#[test]
fn a_copy_of_the_ghosts_shares_their_keys_and_stays_as_it_was() {
    let mut run = Run::with_ghosts(arena("@."), ghosts(3, 2, 30, 0));
    let copy = run.ghosts();
    run.press(Action::Right);
    run.tick();
    assert_eq!(copy.turns[0].as_ptr(), run.recording().turns[0].as_ptr());
    assert_eq!((copy.turns[3].len(), run.recording().turns[3].len()), (0, 1));
}
