//! Plain values that every other layer uses: the settings, a key's rights, and the shapes of an answer.

mod config;
mod grant;
pub(crate) mod problem;
mod response;

pub use self::config::Config;
pub(crate) use self::grant::{Grant, Right, Sight};
pub(crate) use self::problem::Problem;
pub(crate) use self::response::{Served, json};
