//! A run under a player's hands, for the two screens that have one: play and the editor.

mod aiming;
mod bearings;
mod changes;
mod drawer;
mod drawing;
mod forecasts;
mod going_back;
pub mod guides;
pub mod hud;
mod inspector;
pub mod lanes;
mod links;
mod live_run;
pub mod prompts;
mod study;
mod table;
mod things;

pub use aiming::aim_through;
pub use bearings::Bearings;
pub use changes::Change;
pub use drawer::draw_drawer;
pub use drawing::Cover;
pub use forecasts::Forecasts;
pub use links::Links;
pub use live_run::Live;
