//! What must hold for any keys, tried on seeded random ones.

use deadweight::run::Run;
use deadweight::sim::{Action, BODY, Footing, Outcome, TILE, World};
use fastrand::Rng;

use crate::support::{PLAYGROUND, arena, hall, random_action, random_run};

#[test]
fn an_undisturbed_ghost_retraces_its_turn_to_the_pixel() {
    let arena = arena(
        r"..............v..
          ....---..........
          >.........##.....
          ..+..@.../##\...<
          ####.###########^",
    );
    for seed in 0..60 {
        let mut paths = vec![Vec::new(); 8];
        random_run(&arena, seed, 8, false, |world| {
            paths[world.turn().index()].push(world.player().position);
            for (ghost, path) in world.bodies().iter().zip(&paths) {
                let recorded = path.get(world.played().0 as usize - 1);
                assert!(
                    recorded.is_none_or(|&recorded| recorded == ghost.position),
                    "seed {seed}, turn {}",
                    ghost.turn
                );
            }
        });
    }
}

#[test]
fn no_body_is_ever_inside_a_wall() {
    let arena = arena(PLAYGROUND);
    for seed in 0..300 {
        random_run(&arena, seed, 8, true, |world| {
            let inside = world.bodies().iter().find(|body| world.is_in_wall(body));
            assert_eq!(inside, None, "seed {seed}, tick {}", world.played());
        });
    }
}

/// Checks the stamped surface against rule 6 read literally, one pair of bodies at a time.
#[test]
fn no_body_falls_through_an_earlier_head() {
    let (arena, mut ridden) = (arena(&hall(5, 30)), 0);
    for seed in 0..10 {
        random_run(&arena, seed, 30, false, |world| {
            for (index, body) in world.bodies().iter().enumerate() {
                ridden += usize::from(matches!(body.footing, Footing::Head(_)));
                for earlier in world.bodies()[..index]
                    .iter()
                    .filter(|earlier| earlier.is_alive() || earlier.is_standing())
                {
                    let was_above = body.before.y + BODY.y <= earlier.before.y
                        && body.rect().shares_columns(earlier.rect());
                    assert!(
                        !was_above || body.rect().max.y <= earlier.position.y,
                        "seed {seed}: {body:?} in {earlier:?}"
                    );
                }
            }
        });
    }
    assert!(ridden > 10_000);
}

/// A player with one corpse, mashing keys that favour going right, grabbing and throwing.
fn mash_with_one_corpse(level: &str, seed: u64, mut watch: impl FnMut(&World)) {
    let (mut random, mut run) = (Rng::with_seed(seed), Run::new(arena(level)));
    run.press(Action::Die);
    run.tick();
    run.next_turn();
    let haste = random.u8(2..12);
    while run.outcome() == Outcome::Playing && run.world().played().0 < 600 {
        if random.u8(0..haste) == 0 {
            run.press(
                Some(random_action(&mut random, true))
                    .filter(|&action| action != Action::Left)
                    .unwrap_or(Action::Grab),
            );
        }
        run.tick();
        watch(run.world());
    }
}

#[test]
fn one_corpse_cannot_fly() {
    for seed in 0..500 {
        mash_with_one_corpse(&hall(2, 12), seed, |world| {
            assert!(world.player().position.y > 7 * TILE, "seed {seed}")
        });
    }
}

#[test]
fn one_corpse_cannot_cross_a_long_field_of_spikes() {
    let field = format!("{}@..{}.*", format!("{}\n", ".".repeat(21)).repeat(8), "^".repeat(16));
    for seed in 0..500 {
        mash_with_one_corpse(&field, seed, |world| {
            assert_ne!(world.outcome(), Outcome::Cleared, "seed {seed}")
        });
    }
    let search = deadweight::check::Search::run(&arena(&field), true, 40_000, &Default::default());
    assert_eq!(search.found, None);
}

#[test]
fn a_restart_equals_a_fresh_run() {
    let arena = arena(PLAYGROUND);
    for seed in 0..40 {
        let (mut restarted, mut fresh) =
            (random_run(&arena, seed, 4, true, |_| ()), Run::new(arena.clone()));
        restarted.restart();
        let mut random = Rng::with_seed(seed);
        for _ in 0..100 {
            let action = random_action(&mut random, true);
            for run in [&mut restarted, &mut fresh] {
                run.press(action);
                run.tick();
            }
            assert_eq!(restarted.world().digest(), fresh.world().digest());
        }
        assert_eq!(restarted.sealed(), fresh.sealed());
    }
}
