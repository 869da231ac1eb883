//! Reading a request's body, within the limits of size and time.

use std::time::Duration;

use axum::body::{Body, HttpBody};
use axum::http::StatusCode;
use futures_util::StreamExt;
use tokio::sync::OwnedSemaphorePermit;
use tokio::time::{Instant, timeout_at};
use turnstore::{Error, ErrorCode};
use turnstore_context::limits::check_size;

use crate::base::Problem;
use crate::state::App;

/// Each of these that arrives earns the client another second, so that one that drips is cut off.
const BYTES_PER_SECOND: f64 = 16_384.0;

/// Gives the bytes, and their share of the memory that all bodies may hold.
pub(super) async fn read(app: &App, body: Body) -> Result<(Vec<u8>, OwnedSemaphorePermit), Problem> {
    let declared = usize::try_from(body.size_hint().lower()).unwrap_or(usize::MAX);
    check_size("the body", declared, app.config.max_body)?;

    let (mut bytes, mut share) = (Vec::new(), app.body_bytes.take(0)?);
    let (mut chunks, start) = (body.into_data_stream(), Instant::now());
    loop {
        let earned = start + Duration::from_secs_f64(bytes.len() as f64 / BYTES_PER_SECOND);
        let deadline = earned.min(Instant::now()) + app.config.client_timeout;
        let too_slow = |_| Problem::new(StatusCode::REQUEST_TIMEOUT, ErrorCode::Invalid, "the body came too slowly");
        let Some(chunk) = timeout_at(deadline, chunks.next()).await.map_err(too_slow)? else {
            return Ok((bytes, share));
        };
        let chunk = chunk.map_err(|error| Error::invalid(format!("the body was cut off: {error}")))?;
        check_size("the body so far", bytes.len() + chunk.len(), app.config.max_body)?;
        share.merge(app.body_bytes.take(chunk.len())?);
        bytes.extend_from_slice(&chunk);
    }
}
