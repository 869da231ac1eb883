//! The tests of the pure core, through its public functions.

mod blocks;
mod budget;
mod chunks;
mod conversion;
mod frameworks;
mod fuzz;
mod generate;
mod judge;
mod payloads;
mod properties;
mod providers;
mod redaction;
mod rules;
mod spellings;
mod streams;
mod support;
mod tokens;
mod window;
