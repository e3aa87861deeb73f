//! The screens, and the game that they make: plain input events in, a draw list and sounds out.
//! No screen names another; each returns a [`Route`], and `router.rs` makes the screen for it.

mod backdrop;
mod bindings;
mod broken;
mod cards;
mod choosing;
mod credits;
mod crowd;
mod editor;
mod ending;
mod feats;
mod game;
mod handing_over;
mod house;
mod levels;
mod live;
mod medals;
mod my_data;
mod my_levels;
mod name_entry;
mod news;
mod options;
mod pack_ending;
mod pack_maker;
mod play;
mod quitting;
mod racing;
mod reload;
mod replay_details;
mod replays;
mod route;
mod router;
mod stock;
mod stopwatch;
mod story;
mod tiles;
mod title;
mod trial;
mod viewer;

pub use cards::Card;
pub use game::Game;
pub use live::aim_through;
pub use route::Route;
