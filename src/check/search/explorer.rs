use std::collections::{BTreeMap, VecDeque};

use foldhash::{HashMap, HashSet};

use super::hashes;
use super::stride::Stride;
use crate::job::Effort;
use crate::run::Script;
use crate::sim::{Action, Keys, Outcome, Record, Tick, Turn, World};

/// Tries strides from every state that it reaches. It goes next to wherever it has been least, so
/// that a bound spends itself on the whole level and not on the first room.
#[derive(Default)]
pub(super) struct Explorer {
    /// The ghosts of each starting state.
    roots: Vec<Vec<Vec<Record>>>,
    steps: Vec<Step>,
    /// By how many states their region had when they were found.
    waiting: BTreeMap<u32, VecDeque<State>>,
    waiting_bytes: usize,
    /// With the best lead among each kind of state.
    seen: HashMap<u64, i32>,
    visits: HashMap<u64, u32>,
    spots: HashSet<u64>,
    /// A step into each new spot, and the tick that it ended on.
    ways_to_die: Vec<(u32, Tick)>,
    tried: usize,
}

struct Step {
    previous: Option<u32>,
    tick: Tick,
    stride: Stride,
}

struct State {
    world: World,
    root: usize,
    step: Option<u32>,
}

impl Explorer {
    /// Past this, the states that would be tried last are let go.
    const MOST_WAITING_BYTES: usize = 192 << 20;

    pub fn start_from(&mut self, world: World, ghosts: Vec<Vec<Record>>) {
        self.roots.push(ghosts);
        self.queue(State { world, root: self.roots.len() - 1, step: None });
    }

    pub fn tried(&self) -> usize {
        self.tried
    }

    pub async fn explore(&mut self, bound: usize, effort: &Effort) -> Option<Script> {
        let mut world = self.waiting.first_key_value()?.1.front()?.world.clone();
        let (mut records, mut events) = (Vec::new(), Vec::new());
        while self.tried < bound {
            let state = self.next()?;
            self.tried += 1;
            effort.report(self.tried, bound);
            for stride in self.choices(&state.world) {
                world.clone_from(&state.world);
                stride.take(&mut world, &self.roots[state.root], &mut records, &mut events);
                effort
                    .spend(world.cost() * (world.played() - state.world.played()).0 as usize)
                    .await;
                let is_new = world.outcome() == Outcome::Playing && self.is_new(&world);
                let new_spot =
                    world.turn() == Turn::FIRST && self.spots.insert(hashes::of_spot(&world));
                if !is_new && !new_spot && world.outcome() != Outcome::Cleared {
                    continue;
                }
                let step = self.steps.len() as u32;
                self.steps.push(Step { previous: state.step, tick: state.world.played(), stride });
                if world.outcome() == Outcome::Cleared {
                    let turns = self.roots[state.root].iter().cloned();
                    let script = Script::from_turns(turns.chain([self.records_to(step)]));
                    return Some(script.with_time_to_spare(world.played()));
                }
                if new_spot {
                    self.ways_to_die.push((step, world.played() - Tick::ONE));
                }
                if is_new {
                    self.queue(State { world: world.clone(), root: state.root, step: Some(step) });
                }
            }
        }
        None
    }

    fn is_new(&mut self, world: &World) -> bool {
        let (hashes, lead) = (hashes::of_state(world), hashes::lead(world));
        let is_new = self.seen.get(&hashes).is_none_or(|&best| lead > best);
        if is_new {
            self.seen.insert(hashes, lead);
        }
        is_new
    }

    fn choices(&mut self, world: &World) -> Vec<Stride> {
        let mut strides: Vec<Stride> = Stride::walks(world).collect();
        if world.grab_target(world.turn()).is_some() {
            strides.push(Stride::grab());
        } else if world.player().load.is_some()
            && world.player().is_standing()
            && self.spots.insert(hashes::of_spot(world))
        {
            strides.extend(Stride::releases());
        }
        strides
    }

    fn queue(&mut self, state: State) {
        let visits = self.visits.entry(hashes::of_region(&state.world)).or_default();
        *visits += 1;
        self.waiting_bytes += state.world.memory();
        self.waiting.entry(*visits).or_default().push_back(state);
        while self.waiting_bytes > Self::MOST_WAITING_BYTES
            && let Some((_, dropped)) = self.waiting.pop_last()
        {
            self.waiting_bytes -= dropped.iter().map(|state| state.world.memory()).sum::<usize>();
        }
    }

    fn next(&mut self) -> Option<State> {
        let mut first = self.waiting.first_entry()?;
        let state = first.get_mut().pop_front()?;
        if first.get().is_empty() {
            first.remove();
        }
        self.waiting_bytes -= state.world.memory();
        Some(state)
    }

    fn records_to(&self, last: u32) -> Vec<Record> {
        let back: Vec<&Step> = std::iter::successors(Some(&self.steps[last as usize]), |step| {
            Some(&self.steps[step.previous? as usize])
        })
        .collect();
        let mut keys = Keys::default();
        back.into_iter()
            .rev()
            .flat_map(|step| {
                step.stride.records(std::mem::replace(&mut keys, step.stride.keys), step.tick)
            })
            .collect()
    }

    /// A turn that ends in `die` for each spot reached, thinned evenly to at `most` so many.
    pub fn into_deaths(mut self, most: usize) -> impl Iterator<Item = Vec<Record>> {
        self.waiting.clear();
        let every = self.ways_to_die.len().div_ceil(most.max(1)).max(1);
        std::mem::take(&mut self.ways_to_die).into_iter().step_by(every).map(move |(step, tick)| {
            let mut records = self.records_to(step);
            records.push(Record { tick, action: Action::Die });
            records
        })
    }
}
