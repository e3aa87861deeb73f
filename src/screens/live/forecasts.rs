use glam::IVec2;

use super::guides;
use crate::job::{Jobs, Latest};
use crate::run::{Flight, Followed, paths_ahead};
use crate::sim::{Aim, Tick, Turn};
use crate::view::DrawList;

const LOOK_AHEAD: Tick = Tick::seconds(4);

type Paths = Vec<(Turn, Vec<IVec2>)>;

/// Where the ghosts are about to go, and where a throw would. Both are worked out in the background.
#[derive(Default)]
pub struct Forecasts {
    paths: Latest<(Turn, Tick), Paths>,
    flight: Latest<(Turn, Tick, Aim), Flight>,
}

impl Forecasts {
    /// To be called each frame. The paths are shown while aiming too.
    pub fn tend(&mut self, run: &impl Followed, shows_paths: bool, aim: Option<Aim>, jobs: &Jobs) {
        let (turn, played) = (run.world().turn(), run.world().played());
        self.paths.want((shows_paths || aim.is_some()).then_some((turn, played)), jobs, |effort| {
            let (world, ghosts) = (run.world().clone(), run.ghosts());
            async move { Ok(paths_ahead(world, &ghosts.turns, LOOK_AHEAD, &effort).await) }
        });
        let Some(aim) = aim else { return self.flight = Latest::default() };
        self.flight.want(Some((turn, played, aim)), jobs, |effort| {
            let (world, ghosts) = (run.world().clone(), run.ghosts());
            async move { Ok(Flight::of_throw(world, &ghosts.turns, aim, &effort).await) }
        });
    }

    pub fn draw(&self, list: &mut DrawList) {
        if let Some(paths) = self.paths.get() {
            guides::draw_paths(list, paths, LOOK_AHEAD);
        }
        if let Some(flight) = self.flight.get() {
            guides::draw_flight(list, flight);
        }
    }
}
