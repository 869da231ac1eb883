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
//! `detect` finds the sources, a reader in `sources` turns each into transcripts, and `merge` adds what is new.

mod cutover;
mod detect;
mod input;
mod merge;
mod options;
mod report;
mod run;
mod sources;
mod transcript;

pub use self::options::{ImportOptions, Source};
pub use self::report::{FoundSource, ImportReport, Problem, ProblemKind, Progress};
pub use self::run::import;
pub use self::sources::convert_messages;
