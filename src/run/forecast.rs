//! What would happen next, found by playing a copy of the world.

use glam::IVec2;

use crate::sim::{Action, Aim, Body, Record, Tick, World};

/// Beyond this many bodies, a forecast leaves the others out.
const CROWD: usize = 100;

/// The centres that a thrown body would pass through, one a tick.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Flight {
    pub arc: Vec<IVec2>,
    /// Where a living ghost goes after it lands.
    pub walk: Vec<IVec2>,
    /// The body as the forecast ends.
    pub end: Option<Body>,
}

impl Flight {
    const LONGEST_ARC: usize = 150;
    const LONGEST_WALK: usize = 480;

    /// If the player threw now, and then stood still.
    pub fn of_throw(world: &World, ghosts: &[Vec<Record>], aim: Aim) -> Self {
        let Some(load) = world.player().load else { return Self::of_mime(world, aim) };
        let mut world = world.clone();
        if world.bodies().len() > CROWD {
            world.clear_crowd();
        }
        world.forget_player_records();
        let keys = [Action::Idle, Action::Throw(aim)]
            .map(|action| Record { tick: world.played(), action });
        let (mut flight, mut events) = (Self::default(), Vec::new());
        loop {
            events.clear();
            world.step(ghosts, &keys, &mut events);
            let body = *world.body(load);
            let flying = body.thrown && flight.walk.is_empty();
            if flying { &mut flight.arc } else { &mut flight.walk }.push(body.centre());
            let at_rest = !flying && !body.is_alive();
            if at_rest
                || flight.arc.len() > Self::LONGEST_ARC
                || flight.walk.len() > Self::LONGEST_WALK
            {
                return Self { end: Some(body), ..flight };
            }
        }
    }

    /// With empty hands: how a corpse would fly, as far as the first wall.
    fn of_mime(world: &World, aim: Aim) -> Self {
        let player = world.player();
        let aim = if player.is_standing() { aim.off_the_ground() } else { aim };
        let positions = aim.free_flight(&world.arena().tuning).take(Self::LONGEST_ARC);
        let bodies = positions.map(|offset| {
            let mut body = *player;
            body.position += offset;
            body
        });
        let arc =
            bodies.take_while(|body| !world.is_in_wall(body)).map(|body| body.centre()).collect();
        Self { arc, ..Self::default() }
    }
}

/// Each living ghost's centres over the next `ticks`, if the player stands still. Empty in a crowd,
/// where the lines would hide the level.
pub fn paths_ahead(world: &World, ghosts: &[Vec<Record>], ticks: Tick) -> Vec<Vec<IVec2>> {
    if world.bodies().len() > CROWD {
        return Vec::new();
    }
    let mut world = world.clone();
    world.forget_player_records();
    let keys = [Record { tick: world.played(), action: Action::Idle }];
    let (mut paths, mut events) = (vec![Vec::new(); world.turn().index()], Vec::new());
    for _ in 0..ticks.0 {
        events.clear();
        world.step(ghosts, &keys, &mut events);
        for (path, ghost) in paths.iter_mut().zip(world.bodies()) {
            if ghost.is_alive() && ghost.in_play() {
                path.push(ghost.centre());
            }
        }
    }
    paths
}
