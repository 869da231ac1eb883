//! The public options and report.

pub(crate) mod digest;
pub(crate) mod options;
pub(crate) mod report;
