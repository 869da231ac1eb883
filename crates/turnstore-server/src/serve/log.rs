//! A log line for each request. It holds no id, query or body, since those are users' text.

use std::sync::Arc;
use std::time::Instant;

use axum::extract::{Request, State};
use axum::middleware::Next;
use axum::response::Response;

use crate::base::{Problem, Served};
use crate::state::App;

pub(super) async fn record(State(app): State<Arc<App>>, request: Request, next: Next) -> Response {
    let start = Instant::now();
    let mut response = next.run(request).await;
    let (status, elapsed) = (response.status(), start.elapsed());
    let served = response.extensions_mut().remove();
    let Served { operation, key } = served.unwrap_or_else(|| Served { operation: "other".into(), key: None });
    let problem = response.extensions().get::<Problem>();
    tracing::info!(
        operation = &*operation,
        status = status.as_u16(),
        ms = elapsed.as_micros() as f64 / 1000.0,
        key = key.as_ref().map(|key| key.id.as_str()),
        code = problem.map(|problem| problem.code.as_str()),
        // The reason for a refusal can quote the input.
        cause = problem.filter(|_| status.is_server_error()).map(|problem| problem.detail.as_str()),
        "request"
    );
    app.metrics.count(operation, status.as_u16(), elapsed.as_secs_f64());
    response
}
