//! Counts and durations of requests. They hold no id, query or body, since those are users' text.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::sync::Arc;

use parking_lot::Mutex;

/// The upper bounds of the histogram, in seconds.
const BUCKETS: [f64; 10] = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.25, 1.0, 10.0, f64::INFINITY];

#[derive(Default)]
pub(crate) struct Metrics(Mutex<BTreeMap<Arc<str>, Tally>>);

#[derive(Clone, Default)]
struct Tally {
    by_status: BTreeMap<u16, u64>,
    by_duration: [u64; BUCKETS.len()],
    seconds: f64,
}

impl Metrics {
    pub fn count(&self, operation: Arc<str>, status: u16, seconds: f64) {
        let mut tallies = self.0.lock();
        let tally = tallies.entry(operation).or_default();
        *tally.by_status.entry(status).or_default() += 1;
        tally.by_duration[BUCKETS.partition_point(|bound| *bound < seconds)] += 1;
        tally.seconds += seconds;
    }

    /// The counts and these gauges, in Prometheus's text format.
    pub fn report(&self, gauges: &[Gauge]) -> String {
        let (mut text, tallies) = (String::new(), self.0.lock().clone());
        write_report(&tallies, gauges, &mut text).expect("a String takes any text");
        text
    }
}

/// A name, what it measures, and its value.
type Gauge = (&'static str, &'static str, usize);

fn write_report(tallies: &BTreeMap<Arc<str>, Tally>, gauges: &[Gauge], out: &mut String) -> std::fmt::Result {
    let declare = |out: &mut String, name: &str, kind: &str, help: &str| {
        writeln!(out, "# HELP {name} {help}\n# TYPE {name} {kind}")
    };

    let name = "turnstore_http_requests_total";
    declare(out, name, "counter", "Requests answered.")?;
    for (operation, tally) in tallies {
        for (status, count) in &tally.by_status {
            writeln!(out, r#"{name}{{operation="{operation}",status="{status}"}} {count}"#)?;
        }
    }

    let name = "turnstore_http_request_duration_seconds";
    declare(out, name, "histogram", "Time until the response began, waiting included.")?;
    for (operation, tally) in tallies {
        let mut total = 0;
        for (bound, count) in BUCKETS.iter().zip(tally.by_duration) {
            total += count;
            let bound = if bound.is_finite() { bound.to_string() } else { "+Inf".into() };
            writeln!(out, r#"{name}_bucket{{operation="{operation}",le="{bound}"}} {total}"#)?;
        }
        writeln!(out, r#"{name}_sum{{operation="{operation}"}} {}"#, tally.seconds)?;
        writeln!(out, r#"{name}_count{{operation="{operation}"}} {total}"#)?;
    }

    for (name, help, value) in gauges {
        let name = format!("turnstore_http_{name}");
        declare(out, &name, "gauge", help)?;
        writeln!(out, "{name} {value}")?;
    }
    Ok(())
}
