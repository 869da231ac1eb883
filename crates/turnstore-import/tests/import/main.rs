//! Imports of sample stores and logs, through the public API.

mod support;

mod again;
mod damage;
mod exports;
mod fuzz;
mod format_1;
mod logs;
mod samples;
