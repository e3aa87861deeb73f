//! How `run` and `verify` show a world.

use std::ops::ControlFlow;

use anyhow::Result;
use serde::Serialize;

use super::output::Output;
use crate::run::{Feat, Playback};
use crate::sim::{Life, Outcome, Tick, World};

#[derive(clap::Args)]
#[group(multiple = false)]
pub struct Format {
    /// Print the final state as one JSON object
    #[arg(long)]
    json: bool,
    /// Print such an object after every tick of every turn
    #[arg(long)]
    trace: bool,
}

#[derive(Serialize)]
struct State {
    cleared: bool,
    deaths: usize,
    turn: usize,
    tick: Tick,
    digest: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    sconce: Option<bool>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    feats: Vec<&'static str>,
    bodies: Vec<BodyState>,
}

#[derive(Serialize)]
struct BodyState {
    turn: usize,
    x: i32,
    y: i32,
    state: &'static str,
    held: bool,
}

impl State {
    fn of(world: &World) -> Self {
        let bodies = world.bodies().iter().map(|body| BodyState {
            turn: body.turn.number(),
            x: body.position.x,
            y: body.position.y,
            state: match body.life {
                Life::Alive => "alive",
                Life::Dead => "dead",
                Life::Melted => "melted",
            },
            held: body.holder.is_some(),
        });
        Self {
            cleared: world.outcome() == Outcome::Cleared,
            deaths: world.turn().index() + usize::from(world.outcome() == Outcome::Died),
            turn: world.turn().number(),
            tick: world.played().saturating_sub(Tick::ONE),
            digest: world.digest().to_string(),
            sconce: world.mechanisms().is_sconce_lit(),
            feats: Vec::new(),
            bodies: bodies.collect(),
        }
    }

    fn json(&self) -> String {
        serde_json::to_string(self).expect("plain data always encodes")
    }
}

pub struct StatePrinter {
    format: Format,
    out: Output,
}

impl StatePrinter {
    pub fn new(format: Format) -> Self {
        Self { format, out: Output::new() }
    }

    /// If so, [`Self::tick`] must see every one.
    pub fn traces(&self) -> bool {
        self.format.trace
    }

    pub fn tick(&mut self, world: &World) -> ControlFlow<()> {
        if self.out.is_open() {
            self.out.line(State::of(world).json());
        }
        ControlFlow::Continue(())
    }

    /// `run` is asked for only if its feats are wanted.
    pub fn finish(mut self, world: &World, run: impl FnOnce() -> Playback) -> Result<()> {
        let mut state = State::of(world);
        if self.format.json {
            if state.cleared {
                state.feats = Feat::done_in(run()).iter().map(|feat| feat.name).collect();
            }
            self.out.line(state.json());
        } else if !self.format.trace {
            let State { cleared, deaths, turn, tick, digest, .. } = state;
            let verdict = if cleared { "cleared" } else { "not cleared" };
            self.out.line(format_args!(
                "{verdict}: deaths {deaths}, turn {turn}, tick {tick}, digest {digest}"
            ));
        }
        self.out.finish()
    }
}
