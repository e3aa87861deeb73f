use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::{Result, ensure};

use super::answer::Answer;
use super::files;
use super::output::{Output, print_error, progress_bar};
use crate::check::{DEFAULT_BOUND, Hunt, Proof, Report, Verdict, check};
use crate::job::Effort;
use crate::level::Need;
use crate::solve::{Brittle, HUMANE_PERCENT};
use crate::store::{LevelFile, Name, Opened, Solution, script};
use crate::text::{lines_of, printable};

/// Of the progress bar, for each level.
const STEPS: u64 = 100;

/// Check that levels are sound, solvable and fair; exits 0 if all pass
#[derive(clap::Args)]
pub struct Check {
    /// Files, codes, campaign levels' names, or packs' folders or zips
    #[arg(required = true, value_name = "LEVEL")]
    levels: Vec<PathBuf>,
    /// The most tries that each search makes; a try is about a second of play
    #[arg(long, value_name = "TRIES", default_value_t = DEFAULT_BOUND, value_parser = clap::value_parser!(u32).range(1..=20_000_000))]
    bound: u32,
}

/// What a row is named, and how to read its level when its turn comes.
type Subject = (String, Box<dyn FnOnce() -> Result<LevelFile>>);

fn subjects(path: &Path) -> Result<Vec<Subject>> {
    let (files, name, label) = (files::files(), files::named(path), files::label(path));
    let ready = |label: String, file: Result<LevelFile>| -> Subject { (label, Box::new(|| file)) };
    match Opened::at_once(&files, &name) {
        Ok(Opened::Level(file)) => Ok(vec![ready(label, Ok(file))]),
        Ok(Opened::Pack(pack)) => {
            ensure!(!pack.chapters.is_empty(), "{label}: it has no levels");
            let details = pack.details.as_ref().zip(pack.about().err());
            let details = details.map(|(name, error)| ready(pack.files.describe(name), Err(error)));
            let pack = Rc::new(pack);
            let level = |name: &Name| -> Subject {
                let (pack, name) = (pack.clone(), name.clone());
                (pack.files.describe(&name), Box::new(move || pack.level(&name)))
            };
            Ok(details.into_iter().chain(pack.names().map(level)).collect())
        }
        Ok(other) => Err(other.is_not("a level or a pack", &label)),
        Err(error) if files.bytes(&name).is_ok() && !name.has_extension("zip") => {
            Ok(vec![ready(label, Err(error))])
        }
        Err(error) => Err(error),
    }
}

impl Check {
    pub fn run(self) -> Result<Answer> {
        // What cannot even be read stops everything before the slow part.
        let levels = self.levels.iter().map(|path| subjects(path)).collect::<Result<Vec<_>>>()?;
        let levels: Vec<Subject> = levels.into_iter().flatten().collect();
        let (mut out, bar) = (Output::new(), progress_bar(STEPS * levels.len() as u64));
        let mut all_pass = true;
        for (done, (name, open)) in (0..).zip(levels) {
            let row = self.row(open(), |share| {
                bar.set_position(done * STEPS + (share * STEPS as f32) as u64)
            });
            bar.suspend(|| {
                row.errors.iter().for_each(print_error);
                let verdict = if row.passes { "pass" } else { "FAIL" };
                out.line(format_args!(
                    "{verdict}  {}  {}",
                    printable(&name),
                    row.cells.join(" | ")
                ));
                row.shortcut.iter().for_each(|script| out.line(script.trim_end()));
                out.flush();
            });
            all_pass &= row.passes;
        }
        out.finish().map(|()| all_pass.into())
    }

    fn row(&self, file: Result<LevelFile>, watch: impl FnMut(f32)) -> Row {
        let file = match file {
            Ok(file) => file,
            Err(error) => {
                return Row {
                    cells: vec!["NOT SOUND".into()],
                    errors: lines_of(&error),
                    ..Row::default()
                };
            }
        };
        let (solution, unreadable) = file
            .solution()
            .map_or_else(|error| (None, Some(format!("{error:#}"))), |found| (found, None));
        let script = solution.as_ref().map(|solution| &solution.script);
        let report = Effort::finish(
            async |effort| check(file.level.clone(), script, self.bound, effort).await,
            watch,
        );

        let mut row = Row {
            passes: report.passes() && unreadable.is_none(),
            shortcut: report
                .shortcut()
                .or(report.bypass().map(|(_, way)| &way.script))
                .or(report.brittle().map(|brittle| &brittle.failure))
                .map(script::write),
            ..Row::default()
        };
        row.cells.push(report.par.map_or("no par".into(), |par| format!("par {par}")));
        row.cells.push(if report.errors.is_empty() { "sound" } else { "NOT SOUND" }.into());
        row.errors.extend(report.errors.iter().map(|error| format!("{}: {error}", file.label())));
        match (&report.solution, solution) {
            (Some(Verdict::Clears(proof)), _) => row.cells.extend(proof_cells(&report, proof)),
            (Some(Verdict::Unplayable(error)), Some(Solution { label, .. })) => {
                row.cells.push("NOT SOLVED".into());
                row.errors.push(error.clone().in_file(label).to_string());
            }
            (Some(_), _) => row.cells.push("NOT SOLVED: the solution does not clear it".into()),
            (None, _) if unreadable.is_some() => row.cells.push("NOT SOLVED".into()),
            (None, _) => row.cells.push("no solution".into()),
        }
        if report.solution.is_none() && unreadable.is_none() && report.found().is_none() {
            row.errors.push(format!(
                "{}: no clear was found; storing a solution would prove the level",
                file.label()
            ));
        }
        row.errors.extend(unreadable);
        row.cells
            .extend(report.ways_round.iter().map(|(need, hunt)| need_cell(&report, *need, hunt)));
        row.cells.extend(search_cell(&report));
        row
    }
}

#[derive(Default)]
struct Row {
    passes: bool,
    cells: Vec<String>,
    errors: Vec<String>,
    shortcut: Option<String>,
}

fn proof_cells(report: &Report, proof: &Proof) -> [String; 4] {
    let spare: Vec<String> = proof.spare.iter().map(ToString::to_string).collect();
    let relies_on = proof.reliance.names();
    [
        if report.is_solvable() {
            "solved".into()
        } else {
            format!("NOT AT PAR: cleared with deaths {}", proof.deaths)
        },
        if spare.is_empty() {
            "nothing spare".into()
        } else {
            format!("SPARE: turn {}", spare.join(", "))
        },
        format!(
            "{} {}%{}",
            if proof.humane_percent >= HUMANE_PERCENT { "humane" } else { "NOT HUMANE" },
            proof.humane_percent,
            proof.brittle.as_ref().map_or(String::new(), blame)
        ),
        format!(
            "relies on: {}",
            if relies_on.is_empty() { "-".into() } else { relies_on.join(", ") }
        ),
    ]
}

fn blame(brittle: &Brittle) -> String {
    let (press, ticks, degrees) = (brittle.press, brittle.ticks_late(), brittle.degrees_off());
    let slips = [
        (ticks != 0).then(|| format!("at tick {}", brittle.slipped.tick)),
        (degrees != 0).then(|| format!("as `{}`", script::action_text(brittle.slipped.action))),
    ];
    let slips = slips.into_iter().flatten().collect::<Vec<_>>().join(" ");
    format!(
        ": turn {}'s `{} {}` fails {slips}",
        brittle.turn,
        press.tick,
        script::action_text(press.action)
    )
}

fn search_cell(report: &Report) -> Option<String> {
    let Some(search) = &report.search else {
        return report.par.map(|_| "free way: not sought at par 0".into());
    };
    let effort = format!("{} tries, deaths up to {}", search.tries, search.deaths_tried);
    Some(match (report.shortcut(), report.found_solution()) {
        (Some(script), _) => format!("FREE WAY with deaths {}:", script.deaths()),
        (_, Some(script)) => format!("solved by the search with deaths {}", script.deaths()),
        _ if report.solution.is_none() => format!("NOT SOLVED: none found ({effort})"),
        _ => format!("free way: none found ({effort})"),
    })
}

fn need_cell(report: &Report, need: Need, hunt: &Hunt) -> String {
    match &hunt.found {
        _ if report.leaves_unmet(need) => format!("NEEDS {need}: the solution does without"),
        Some(way) if way.is_humane() => format!("WAY ROUND {need}: humane {}%", way.humane_percent),
        Some(way) => format!("way round {need}: too tight, humane {}%", way.humane_percent),
        None => format!("way round {need}: none found"),
    }
}
