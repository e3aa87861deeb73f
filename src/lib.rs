//! Deadweight, a time-loop puzzle platformer. Each module uses only those listed before it;
//! `docs/architecture.md` is the map.

pub mod text;

pub mod job;

pub mod level;

pub mod sim;

pub mod run;

pub mod solve;

pub mod check;

pub mod store;

pub mod view;

pub mod ui;

pub mod screens;

#[cfg(not(target_family = "wasm"))]
pub mod desktop;

#[cfg(feature = "window")]
pub mod app;

#[cfg(not(target_family = "wasm"))]
pub mod cli;

#[cfg(target_family = "wasm")]
mod web;
