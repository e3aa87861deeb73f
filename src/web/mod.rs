//! The browser's shell, kept thin: the page's events in, the picture and sounds out. `web/` has the
//! page itself, and `tools/web` builds both.

mod audio;
mod canvas;
mod database;
mod dom;
mod exchange;
mod fetching;
mod gamepads;
mod keyboard;
mod opening;
mod page;
mod pointer;
mod proofs;
mod queue;
mod start;
mod storage;
