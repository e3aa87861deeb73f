//! Everything that can be tested without a window, in one binary so that it links once.

mod art;
mod campaign;
mod checks;
mod commands;
mod crowds;
mod events;
mod feel;
mod fuzzing;
mod generated;
mod interface;
mod kinds;
mod layers;
mod mechanisms;
mod moving_data;
mod properties;
mod replays;
mod rules;
mod samples;
mod settings;
mod solver;
mod starting;
mod storage;
mod support;
mod text_files;
mod time_control;
mod words;
