//! Brings the history of other agents' stores and logs into turnstore. `docs/import.md` describes each source.
//!
//! ```no_run
//! use std::ops::ControlFlow;
//! use turnstore_import::{ImportOptions, import};
//!
//! let store = turnstore::Store::open("app.db")?;
//! let report = import(&store, ImportOptions::new("sessions.db"), |_| ControlFlow::Continue(()))?;
//! println!("{} messages added, {} faults", report.messages, report.faults);
//! # Ok::<(), turnstore::Error>(())
//! ```
//!
//! A layer imports only those below it:
//!
//! ```text
//! driver    finds the sources, and reads them once, again and again, or for a cutover
//! sources   a reader for each kind, which makes a transcript of each conversation
//! merge     adds to the store what a transcript has and the store lacks
//! run       one import's options, problems and progress
//! input     files, zip archives and SQLite databases
//! base      the public options and report
//! ```

mod base;
mod driver;
mod input;
mod merge;
mod run;
mod sources;

pub use self::base::options::{ImportOptions, Source};
pub use self::base::report::{FoundSource, ImportReport, Problem, ProblemKind, Progress};
pub use self::driver::import;
pub use self::sources::convert_messages;
