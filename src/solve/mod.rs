//! Finds ways out of a level by playing the real rules, ghosts and all, and tidies them.
//!
//! [`Search`] is the way in. It knows nothing of any one mechanism, and never looks at a level's par
//! or solution. `docs/solver.md` says how it works.

mod archive;
mod attempt;
mod brittle;
mod chance;
mod changes;
mod humane;
mod judge;
mod lockstep;
mod moves;
mod needs;
mod polish;
mod regions;
mod revisions;
mod search;
mod sights;
mod slack;
mod tidy;
mod visit;

pub use brittle::Brittle;
pub use humane::{HUMANE_PERCENT, TRIES};
pub use judge::Judge;
pub use polish::WayOut;
pub use search::{MOST_DEATHS, Search};
