//! One import from start to end.

mod cutover;
mod detect;
mod follow;
mod import;
mod layouts;
mod pass;

pub use self::import::import;
