//! Deadweight, a time-loop puzzle platformer. Each module uses only those listed before it;
//! `docs/architecture.md` is the map.

pub mod text;

pub mod level;

pub mod sim;

pub mod run;

pub mod store;

pub mod view;

pub mod check;

pub mod ui;

#[cfg(feature = "window")]
pub mod app;

pub mod cli;
