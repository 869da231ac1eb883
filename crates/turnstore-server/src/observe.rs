//! A log line and metrics for each request. Neither holds an id, a query or a body, since those are users' text.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::sync::Arc;
use std::time::Instant;

use axum::extract::{Request, State};
use axum::middleware::Next;
use axum::response::Response;
use parking_lot::Mutex;

use crate::access::Grant;
use crate::app::App;
use crate::problem::Problem;

/// The upper bounds of the histogram, in seconds.
const BUCKETS: [f64; 10] = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.25, 1.0, 10.0, f64::INFINITY];

/// What the API leaves on a response, to say what it was for.
#[derive(Clone)]
pub(crate) struct Served {
    pub operation: Arc<str>,
    pub key: Option<Arc<Grant>>,
}

#[derive(Default)]
pub(crate) struct Metrics(Mutex<BTreeMap<Arc<str>, Tally>>);

#[derive(Clone, Default)]
struct Tally {
    by_status: BTreeMap<u16, u64>,
    by_duration: [u64; BUCKETS.len()],
    seconds: f64,
}

impl Metrics {
    fn count(&self, operation: Arc<str>, status: u16, seconds: f64) {
        let mut tallies = self.0.lock();
        let tally = tallies.entry(operation).or_default();
        *tally.by_status.entry(status).or_default() += 1;
        tally.by_duration[BUCKETS.partition_point(|bound| *bound < seconds)] += 1;
        tally.seconds += seconds;
    }
}

pub(crate) async fn record(State(app): State<Arc<App>>, request: Request, next: Next) -> Response {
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

/// The metrics, in Prometheus's text format.
pub(crate) fn report(app: &App) -> String {
    let mut text = String::new();
    write_report(app, &mut text).expect("a String takes any text");
    text
}

fn write_report(app: &App, out: &mut String) -> std::fmt::Result {
    let declare = |out: &mut String, name, kind, help| writeln!(out, "# HELP {name} {help}\n# TYPE {name} {kind}");
    let tallies = app.metrics.0.lock().clone();

    let name = "turnstore_http_requests_total";
    declare(out, name, "counter", "Requests answered.")?;
    for (operation, tally) in &tallies {
        for (status, count) in &tally.by_status {
            writeln!(out, r#"{name}{{operation="{operation}",status="{status}"}} {count}"#)?;
        }
    }

    let name = "turnstore_http_request_duration_seconds";
    declare(out, name, "histogram", "Time until the response began, waiting included.")?;
    for (operation, tally) in &tallies {
        let mut total = 0;
        for (bound, count) in BUCKETS.iter().zip(tally.by_duration) {
            total += count;
            let bound = if bound.is_finite() { bound.to_string() } else { "+Inf".into() };
            writeln!(out, r#"{name}_bucket{{operation="{operation}",le="{bound}"}} {total}"#)?;
        }
        writeln!(out, r#"{name}_sum{{operation="{operation}"}} {}"#, tally.seconds)?;
        writeln!(out, r#"{name}_count{{operation="{operation}"}} {total}"#)?;
    }

    for (name, help, quota) in [
        ("turnstore_http_connections", "Open connections.", &app.connections),
        ("turnstore_http_streams", "Open event streams and long polls.", &app.streams),
        ("turnstore_http_body_bytes", "Bytes of request bodies in memory.", &app.body_bytes),
    ] {
        declare(out, name, "gauge", help)?;
        writeln!(out, "{name} {}", quota.used())?;
    }
    Ok(())
}
