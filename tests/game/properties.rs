//! The promises of `docs/rules.md`, for any level and any keys.

use std::ops::ControlFlow;

use deadweight::job::finish;
use deadweight::level::{Group, Kind, Level, Piece, Traits, Wiring};
use deadweight::run::{Edit, Followed, Plan, Run, Script, Survey, Turns};
use deadweight::sim::{
    Action, Arena, BODY, Body, Footing, Life, Outcome, Record, TILE, Tick, Turn, World,
};
use deadweight::store::{Replay, frames, script};
use fastrand::Rng;
use glam::IVec2;
use proptest::prelude::*;

use crate::generated::{config, keys, levels, play};
use crate::support::{arena, carried_out, hall, random_action, rewind, seek};

fn any_level() -> impl Strategy<Value = Level> {
    levels(|_| true)
}

/// What no later turn can work, jam or shield, and no ghost meets otherwise than the player did.
fn is_beyond_reach(piece: Piece) -> bool {
    let row = piece.kind().row();
    // Only a solid lift can be jammed.
    let feels_bodies = row.feels_bodies && piece != Piece::Object(Kind::Lift, Some("shelf"));
    let is_worked = row.wiring == Wiring::SwitchesOn || piece.kind().goes_on().is_some();
    !(row.tells_ghosts_apart || feels_bodies || is_worked)
}

/// Whether something solid is right over the body, so that no head could lift it.
fn is_under_ceiling(world: &World, body: &Body, pixels: i32) -> bool {
    (1..=pixels).any(|up| {
        let mut lifted = *body;
        lifted.position -= IVec2::Y * up;
        world.is_in_wall(&lifted)
    })
}

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn a_level_is_read_as_it_was_written(level in any_level()) {
        prop_assert_eq!(Level::parse(&level.to_toml()), Ok(level));
    }

    #[test]
    fn an_undisturbed_ghost_retraces_its_turn_to_the_pixel(level in levels(is_beyond_reach), keys in keys(false, 6)) {
        let mut paths = vec![Vec::new(); keys.len()];
        play(&level, &keys, |world| {
            paths[world.turn().index()].push(world.player().position);
            for (ghost, path) in world.bodies().iter().zip(&paths) {
                if let Some(&recorded) = path.get(world.played().0 as usize - 1) {
                    assert_eq!(
                        ghost.position, recorded,
                        "turn {}, tick {}: if a later turn can change one of these kinds, its row needs `feels_bodies`\n{}",
                        ghost.turn, world.played(), level.to_toml()
                    );
                }
            }
        });
    }

    /// Over twelve turns, so that crowds are filed by cell as well as looked through.
    #[test]
    fn no_body_is_in_a_wall_and_hands_hold_what_says_that_it_is_held(level in any_level(), keys in keys(true, 16)) {
        play(&level, &keys, |world| {
            for body in world.bodies() {
                assert!(!world.is_in_wall(body), "tick {}: {body:?}", world.played());
                if let Some(load) = body.load.map(|load| world.body(load)) {
                    assert_eq!((load.holder, load.position), (Some(body.turn), body.position));
                    assert!(load.turn < body.turn && body.is_alive() && body.in_play());
                }
                assert!(body.holder.is_none_or(|holder| world.body(holder).load == Some(body.turn)));
            }
        });
    }

    #[test]
    fn the_dead_stay_dead_and_no_ghost_outlives_its_turn(level in any_level(), keys in keys(true, 6)) {
        let (mut lengths, mut lives) = (vec![Tick::ZERO; keys.len()], Vec::new());
        play(&level, &keys, |world| {
            lengths[world.turn().index()] = world.played();
            if world.played() == Tick::ONE {
                lives = vec![Life::Alive; world.bodies().len()];
            }
            for (body, life) in world.bodies().iter().zip(&mut lives) {
                assert!(body.life as u8 >= *life as u8, "{body:?}");
                *life = body.life;
                let is_over = body.turn != world.turn() && world.played() >= lengths[body.turn.index()];
                assert!(!(is_over && body.is_alive()), "{body:?}");
            }
        });
    }

    /// Rule 6 read literally, one pair of bodies at a time.
    #[test]
    fn no_body_passes_down_through_an_earlier_head(level in any_level(), keys in keys(false, 8)) {
        let mut before: Option<World> = None;
        play(&level, &keys, |world| {
            let Some(earlier) = before.replace(world.clone()).filter(|earlier| earlier.turn() == world.turn()) else { return };
            for body in world.bodies().iter().filter(|body| body.in_play()) {
                for head in &world.bodies()[..body.turn.index()] {
                    let carries = |head: &Body| head.in_play() && (head.is_alive() || head.is_standing());
                    let was = |body: &Body| earlier.body(body.turn);
                    let was_over = was(body).rect().max.y <= was(head).position.y && was(body).rect().shares_columns(was(head).rect());
                    let depth = body.rect().max.y - head.position.y;
                    // One that comes in from the side is not over it all through the tick.
                    let is_in = depth > 0 && [head, was(head)].iter().all(|head| body.rect().shares_columns(head.rect()));
                    if carries(head) && carries(was(head)) && was_over && is_in {
                        let is_pushed = world.fixtures().solids().any(|solid| solid.overlaps(body.rect().grown(1)));
                        let is_excused = is_pushed || is_under_ceiling(world, body, depth) || is_under_ceiling(&earlier, was(body), BODY.y);
                        assert!(is_excused, "tick {}: {body:?} in {head:?}", world.played());
                    }
                }
            }
        });
    }

    #[test]
    fn nothing_hangs_still_in_the_air(level in any_level(), keys in keys(true, 4)) {
        let mut still = Vec::new();
        play(&level, &keys, |world| {
            if world.played() == Tick::ONE {
                still = vec![0; world.bodies().len()];
            }
            for (body, ticks) in world.bodies().iter().zip(&mut still) {
                let map = &world.arena().level.map;
                let is_wet = body.rect().cells().any(|at| map.get(at).kind.row().traits.contains(Traits::LIQUID));
                let hangs = body.in_play() && body.footing == Footing::None && body.position == body.before;
                *ticks = if hangs && !is_wet { *ticks + 1 } else { 0 };
                assert!(*ticks < 20, "tick {}: {body:?}", world.played());
            }
        });
    }
}

proptest! {
    #![proptest_config(config(100))]

    #[test]
    fn turns_played_together_or_side_by_side_end_as_they_do_one_by_one(
        level in prop_oneof![any_level(), levels(|piece| piece.kind().row().group == Group::Ground || piece.kind() == Kind::Spikes)],
        keys in any::<bool>().prop_flat_map(|hands| keys(hands, 40)),
    ) {
        let timed = |presses: &Vec<(Action, u8)>| {
            let mut tick = Tick::ZERO;
            let presses = presses.iter().chain(&[(Action::Die, 0)]).map(|&(action, ticks)| {
                tick += Tick(ticks.into());
                Record { tick, action }
            });
            presses.collect()
        };
        let (script, arena) = (Script::from_turns(keys.iter().map(timed)), Arena::of(level));
        let one_by_one = script.watch(arena.clone(), Turns::All, &mut |_| ControlFlow::Continue(())).unwrap();
        let run = script.play(arena, Turns::All).unwrap();
        prop_assert_eq!(run.sealed(), one_by_one.sealed());
        prop_assert_eq!(Replay::of(&run).playback().verified(), Ok(()));
    }

    #[test]
    fn after_any_edits_a_run_saves_verifies_exports_and_runs_to_the_same_digest(level in any_level(), keys in keys(true, 5), seed: u64) {
        let (mut run, mut random) = (play(&level, &keys, |_| ()), Rng::with_seed(seed));
        for _ in 0..6 {
            let Some(turn) = random.choice(0..run.turn().index()).map(Turn::at) else { break };
            let (survey, by) = (finish(async |effort| Survey::of(&run, effort.clone()).await), random.i32(-60..60));
            let wait = random.choice(&survey.lives[turn.index()].waits).unwrap();
            run = match random.u8(0..3) {
                0 => carried_out(Plan::edit(&run, turn, Edit::Wait { from: wait.start, until: wait.end, by })),
                1 => carried_out(Plan::edit(&run, turn, Edit::Move { index: random.usize(0..run.recording().turns[turn.index()].len()), by })),
                _ => {
                    let mut again = carried_out(Plan::cut(&run, turn, Tick(random.u32(0..90))));
                    for action in [random_action(&mut random, true), Action::Die] {
                        again.press(action);
                        (0..9).for_each(|_| again.tick());
                    }
                    if again.outcome() == Outcome::Cleared { continue } else { carried_out(Plan::rejoin(&again, run.recording())) }
                }
            };
            let replay = Replay::decode(&Replay::of(&run).encode()).unwrap();
            let mut playback = replay.playback();
            prop_assert!(replay.header.mode.edited && playback.verified().is_ok());
            let exported = script::parse(&script::write(&Script::of(&replay.recording))).unwrap();
            prop_assert_eq!(exported.play(Arena::of(level.clone()), Turns::All).unwrap().world().digest(), playback.world().digest());
        }
    }

    #[test]
    fn live_saved_exported_sought_and_rewound_runs_agree(level in any_level(), keys in keys(true, 5), seed: u64) {
        let (mut live, mut random) = (Vec::new(), Rng::with_seed(seed));
        let mut run = play(&level, &keys, |world| live.push(world.digest()));
        let replay = Replay::decode(&Replay::of(&run).encode()).unwrap();
        prop_assert_eq!(&replay.recording, &run.sealed());

        let mut playback = replay.playback();
        prop_assert_eq!(playback.verified(), Ok(()));
        for played in (0..10).map(|_| random.usize(1..=live.len())) {
            seek(&mut playback, Tick(played as u32));
            prop_assert_eq!(playback.world().digest(), live[played - 1]);
        }

        let table = frames::write(&replay.recording, "", usize::MAX).unwrap();
        for text in [script::write(&Script::of(&replay.recording)), table] {
            for turns in [Turns::All, Turns::Last] {
                let mut again = Vec::new();
                let mut watch = |world: &World| {
                    again.push(world.digest());
                    ControlFlow::Continue(())
                };
                script::parse(&text).unwrap().watch(Arena::of(level.clone()), turns, &mut watch).unwrap();
                let ticks = if turns == Turns::All { live.len() } else { replay.recording.played.0 as usize };
                prop_assert_eq!(&again, &live[live.len() - ticks..]);
            }
        }

        let whole = replay.recording;
        rewind(&mut run, Tick(random.u32(1..=whole.played.0)));
        while run.recording().played < whole.played {
            let now = run.recording().played;
            for record in whole.turns[run.turn().index()].iter().filter(|record| record.tick == now) {
                run.press(record.action);
            }
            run.tick();
        }
        prop_assert_eq!((run.sealed(), Some(&run.world().digest())), (whole, live.last()));
    }
}

/// A player with one corpse, mashing keys that favour going right, grabbing and throwing. Returns
/// how many ticks it spent on the corpse's head.
fn mash_with_one_corpse(level: &str, seed: u64, mut watch: impl FnMut(&World)) -> usize {
    let (mut random, mut run) = (Rng::with_seed(seed), Run::new(arena(level)));
    run.press(Action::Die);
    run.tick();
    assert!(run.next_turn());
    let (haste, mut ridden) = (random.u8(2..12), 0);
    while run.outcome() == Outcome::Playing && run.world().played().0 < 600 {
        if random.u8(0..haste) == 0 {
            let action = random_action(&mut random, true);
            run.press(if action == Action::Left { Action::Grab } else { action });
        }
        run.tick();
        watch(run.world());
        ridden += usize::from(run.world().player().footing == Footing::Head(Turn::FIRST));
    }
    ridden
}

#[test]
fn one_corpse_lifts_a_jump_by_its_own_height_and_no_more() {
    let (mut highest, mut ridden) = (0, 0);
    for seed in 0..500 {
        ridden += mash_with_one_corpse(&hall(2, 12), seed, |world| {
            highest = highest.max(11 * TILE - world.player().position.y)
        });
    }
    assert!(
        ridden > 1000 && (3 * TILE..4 * TILE).contains(&highest),
        "{highest} px, {ridden} ticks"
    );
}

/// Nine cells can be crossed, so the search that finds no way over thirty is one that looks.
#[test]
fn one_life_more_cannot_cross_a_long_field_of_spikes() {
    let crosses = |cells: usize| {
        let air = format!("{}\n", ".".repeat(cells + 5)).repeat(8);
        let field = format!("{air}@..{}.*", "^".repeat(cells));
        crate::support::solved(&arena(&field), 1, 10_000).is_some()
    };
    assert_eq!([9, 30].map(crosses), [true, false]);
}

#[test]
fn a_restart_equals_a_fresh_run() {
    let arena = arena(crate::support::PLAYGROUND);
    for seed in 0..40 {
        let (mut restarted, mut fresh) =
            (crate::support::random_run(&arena, seed, 4, true, |_| ()), Run::new(arena.clone()));
        restarted = carried_out(Plan::restart(&restarted));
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
