//! Everything that can be tested without a window, in one binary so that it links once.

mod feel;
mod mechanisms;
mod properties;
mod rules;
mod support;
