//! What would happen next, found by playing a copy of the world.

use glam::IVec2;

use crate::job::Effort;
use crate::sim::{Action, Aim, Body, Record, Records, Tick, Turn, World};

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
    pub async fn of_throw(mut world: World, ghosts: &[Records], aim: Aim, effort: &Effort) -> Self {
        let Some(load) = world.player().load else { return Self::of_mime(&world, aim) };
        world.forget_player_records();
        let keys = [Action::Idle, Action::Throw(aim)]
            .map(|action| Record { tick: world.played(), action });
        let (mut flight, mut events) = (Self::default(), Vec::new());
        loop {
            events.clear();
            world.step(ghosts, &keys, &mut events);
            effort.spend(world.cost()).await;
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

/// Each living ghost's centres over the next `ticks`, if the player stands still. In a crowd, where
/// the lines would hide the level, only those of the ghosts nearest to the player.
pub async fn paths_ahead(
    mut world: World,
    ghosts: &[Records],
    ticks: Tick,
    effort: &Effort,
) -> Vec<(Turn, Vec<IVec2>)> {
    const CROWD: usize = 100;
    const NEAREST: usize = 12;
    let mut living: Vec<&Body> =
        world.bodies()[..world.turn().index()].iter().filter(|ghost| ghost.is_alive()).collect();
    if living.len() > CROWD {
        living.sort_by_key(|ghost| ghost.position.distance_squared(world.player().position));
        living.truncate(NEAREST);
    }
    let mut paths: Vec<_> = living.iter().map(|ghost| (ghost.turn, Vec::new())).collect();
    world.forget_player_records();
    let (keys, mut events) = ([Record { tick: world.played(), action: Action::Idle }], Vec::new());
    for _ in 0..if paths.is_empty() { 0 } else { ticks.0 } {
        events.clear();
        world.step(ghosts, &keys, &mut events);
        effort.spend(world.cost()).await;
        for (turn, path) in &mut paths {
            let ghost = world.body(*turn);
            path.extend((ghost.is_alive() && ghost.in_play()).then(|| ghost.centre()));
        }
    }
    paths
}
