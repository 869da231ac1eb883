//! Imports of sample stores and logs, through the public API.

mod support;

mod again;
mod damage;
mod data_exports;
mod datasets;
mod exports;
mod format_1;
mod fuzz;
mod logs;
mod samples;
