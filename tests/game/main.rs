//! Everything that can be tested without a window, in one binary so that it links once.

mod art;
mod campaign;
mod checks;
mod commands;
mod crowds;
mod feel;
mod fuzzing;
mod interface;
mod layers;
mod mechanisms;
mod properties;
mod replays;
mod rules;
mod samples;
mod starting;
mod storage;
mod support;
mod text_files;
mod time_control;
mod words;
