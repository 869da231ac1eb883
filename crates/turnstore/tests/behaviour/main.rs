//! One behaviour suite, run on SQLite, on PostgreSQL and through PgBouncer.
//!
//! The last two need servers: run it under `scripts/with-postgres`, or filter by `sqlite`.

#[macro_use]
mod support;

mod context;
mod postgres;
mod turns;
