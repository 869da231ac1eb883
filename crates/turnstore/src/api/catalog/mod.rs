//! Every operation by name, and the batch, whose steps name operations.

mod batch;
pub mod dynamic;
pub mod operations;

pub use self::batch::{Batch, Step};
