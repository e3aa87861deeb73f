//! A run under a player's hands, for the two screens that have one: play and the editor.

mod aiming;
mod changes;
mod forecasts;
pub mod guides;
pub mod hud;
pub mod lanes;
mod live_run;
pub mod prompts;

pub use aiming::aim_through;
pub use changes::Change;
pub use forecasts::Forecasts;
pub use live_run::Live;
