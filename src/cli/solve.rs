use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

use super::answer::Answer;
use super::files;
use super::output::{Output, print_error, with_progress};
use crate::job::Effort;
use crate::level::Need;
use crate::run::{Script, Turns};
use crate::sim::{Arena, Outcome};
use crate::solve::{Judge, Search};
use crate::store::script;

/// Look for a way out, and print it as an input script; exits 0 if one is found
#[derive(clap::Args)]
pub struct Solve {
    /// A file, a code, or a campaign level's name
    level: PathBuf,
    /// Stop at the first way with at most this many [default: look for the fewest]
    #[arg(long, value_name = "N")]
    deaths: Option<u32>,
    /// How long to look for [default: 20, or with --bound no limit]
    #[arg(long, value_name = "S", value_parser = seconds)]
    seconds: Option<Duration>,
    /// The most tries to make. With no --seconds, the answer is the same on every machine
    #[arg(long, value_name = "TRIES")]
    bound: Option<u64>,
    /// Another seed makes another search
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Something that the way must do without, written as in a level's `needs`
    #[arg(long, value_name = "NEED")]
    without: Option<Need>,
}

fn seconds(text: &str) -> Result<Duration, String> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("it must be a number above 0".into())
}

impl Solve {
    const USUAL_TIME: Duration = Duration::from_secs(20);

    pub fn run(self) -> Result<Answer> {
        let file = files::level(&self.level)?;
        let (label, arena) = (file.label(), Arena::of(file.level));
        let judge = Judge { arena: &arena, forbidden: self.without };
        let mut search =
            Search::new(arena.clone(), self.deaths.unwrap_or(u32::MAX), self.without, self.seed);
        let started = Instant::now();
        let Some(found) = with_progress(async |effort| self.look(&mut search, judge, effort).await)
        else {
            print_error(format_args!(
                "{label}: none found in {} tries and {:.1} seconds, with deaths up to {} and seed {}; that does not prove there is none",
                search.tries(),
                started.elapsed().as_secs_f32(),
                search.deaths_tried(),
                self.seed
            ));
            return Ok(Answer::No);
        };

        let unconfirmed = || {
            format!("{label}: a way out was found that does not play; this is a fault in the game")
        };
        let way = with_progress(async |effort| judge.polish(found, effort).await)
            .with_context(unconfirmed)?;
        let text = script::write(&way.script);
        let run = script::parse(&text).and_then(|script| script.play(arena.clone(), Turns::All));
        ensure!(run.is_ok_and(|run| run.outcome() == Outcome::Cleared), unconfirmed());
        let mut out = Output::new();
        out.line(format_args!("# deaths {}, humane {}%", way.script.deaths(), way.humane_percent));
        out.line(text.trim_end());
        out.finish().map(|()| Answer::Yes)
    }

    async fn look(&self, search: &mut Search, judge: Judge<'_>, effort: &Effort) -> Option<Script> {
        let time = self.seconds.or(self.bound.is_none().then_some(Self::USUAL_TIME));
        let (started, mut best) = (Instant::now(), None);
        loop {
            let of_time = time.map_or(0.0, |time| started.elapsed().div_duration_f64(time));
            let of_bound =
                self.bound.map_or(0.0, |bound| search.tries() as f64 / bound.max(1) as f64);
            if of_time.max(of_bound) >= 1.0 {
                return best;
            }
            effort.report((of_time.max(of_bound) * 1000.0) as usize, 1000);
            let Some(found) = search.advance(effort).await else { continue };
            let Some(found) = judge.fewest_turns(found, effort).await else { continue };
            if self.deaths.is_some() || found.deaths() == 0 {
                return Some(found);
            }
            search.lower(found.deaths() - 1);
            best = Some(found);
        }
    }
}
