//! One behaviour suite, run on SQLite, on PostgreSQL and through PgBouncer.
//!
//! The last two need servers: run it under `scripts/with-postgres`, or filter by `sqlite`.

#[macro_use]
mod support;

mod annotations;
mod approvals;
mod automatic_calls;
mod channels;
mod checkpoints;
mod claude_sessions;
mod clock;
mod compaction;
mod contacts;
mod context;
mod conversations;
mod damage;
mod defaults;
mod drafts;
mod embedder;
mod erasure;
mod errors;
mod events;
mod fairness;
mod given_messages;
mod inbox;
mod keys;
mod large_forks;
mod lifecycle;
mod limits;
mod list_filters;
#[path = "../shared/long_logs.rs"]
mod long_logs;
mod loopback;
mod media;
mod messages;
mod model;
mod openai_summarizer;
mod outbox;
mod past_requests;
mod postgres;
mod processes;
mod recall;
mod replies;
mod retention;
mod rules;
mod search;
mod sqlite_file;
mod sqlite_log;
mod summaries;
mod transfer;
mod turns;
mod upsert;
mod usage;
mod versions;
mod window;
mod wrong_results;
