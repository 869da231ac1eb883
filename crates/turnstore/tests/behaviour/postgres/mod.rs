//! What only PostgreSQL has: a network, a server that can die, logins, and other programs beside the store.
//!
//! These tests do harm, so they start servers of their own and never use `TURNSTORE_TEST_POSTGRES`.

mod cluster;
mod faults;
mod groups;
mod login;
mod neighbours;
mod proxy;
mod reads;
mod round_trips;
mod tls;
