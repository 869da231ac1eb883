//! Instants and durations, as they appear in arguments and results.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;
use std::time::{Duration, SystemTime};

use jiff::Timestamp;
use jiff::tz::TimeZone;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};

use crate::db::{FromValue, ToValue, Value};
use crate::{Error, Result};

/// An instant, to the millisecond. In JSON it is RFC 3339 text; without an offset it is read as UTC.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Time(i64);

impl Time {
    /// The system's time.
    pub fn now() -> Self {
        Self(Timestamp::now().as_millisecond())
    }

    /// From milliseconds since the Unix epoch, held within the years 0 to 9999.
    pub fn from_millis(millis: i64) -> Self {
        const YEAR_ZERO: i64 = -62_167_219_200_000;
        Self(millis.clamp(YEAR_ZERO, Timestamp::MAX.as_second() * 1000))
    }

    /// Milliseconds since the Unix epoch.
    pub fn millis(self) -> i64 {
        self.0
    }

    pub(crate) fn plus(self, span: Seconds) -> Self {
        Self::from_millis(self.0 + span.0)
    }

    pub(crate) fn minus(self, span: Seconds) -> Self {
        Self::from_millis(self.0 - span.0)
    }
}

impl From<SystemTime> for Time {
    fn from(time: SystemTime) -> Self {
        let nearest = if time < SystemTime::UNIX_EPOCH { i64::MIN } else { i64::MAX };
        Self::from_millis(Timestamp::try_from(time).map_or(nearest, Timestamp::as_millisecond))
    }
}

impl fmt::Display for Time {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.3}", Timestamp::from_millisecond(self.0).map_err(|_| fmt::Error)?)
    }
}

impl FromStr for Time {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let text = text.trim();
        text.parse::<Timestamp>()
            .or_else(|_| TimeZone::UTC.to_timestamp(text.parse()?))
            .map(|time| Self::from_millis(time.as_millisecond()))
            .map_err(|_| {
                Error::invalid(format!("{text:?} is no time: write it like 2026-01-31 or 2026-01-31T09:30:00Z"))
            })
    }
}

impl From<Time> for String {
    fn from(time: Time) -> Self {
        time.to_string()
    }
}

impl TryFrom<String> for Time {
    type Error = Error;

    fn try_from(text: String) -> Result<Self> {
        text.parse()
    }
}

impl JsonSchema for Time {
    fn schema_name() -> Cow<'static, str> {
        "Time".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": "string", "format": "date-time", "description": "An RFC 3339 time." })
    }
}

/// A length of time, up to a century. In JSON it is a number of seconds; in Rust, pass a `Duration`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "f64", try_from = "f64")]
pub struct Seconds(i64);

impl Seconds {
    const CENTURY: Duration = Duration::from_secs(100 * 365 * 86_400);

    pub(crate) const fn new(seconds: i64) -> Self {
        Self(seconds * 1000)
    }
}

impl From<Duration> for Seconds {
    fn from(duration: Duration) -> Self {
        Self(duration.min(Self::CENTURY).as_millis() as i64)
    }
}

impl From<Seconds> for Duration {
    fn from(span: Seconds) -> Self {
        Self::from_millis(span.0.unsigned_abs())
    }
}

impl From<Seconds> for f64 {
    fn from(span: Seconds) -> Self {
        span.0 as f64 / 1000.0
    }
}

impl TryFrom<f64> for Seconds {
    type Error = Error;

    fn try_from(seconds: f64) -> Result<Self> {
        if seconds >= 0.0 {
            Ok(Self((seconds.min(Self::CENTURY.as_secs_f64()) * 1000.0).round() as i64))
        } else {
            Err(Error::invalid(format!("{seconds} is no length of time: give zero or more seconds")))
        }
    }
}

impl JsonSchema for Seconds {
    fn schema_name() -> Cow<'static, str> {
        "Seconds".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": "number", "minimum": 0, "description": "A length of time, in seconds." })
    }
}

/// A place in a queue or a list: a time with a count below it, which orders what one process does in one millisecond.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Stamp(pub i64);

impl Stamp {
    const PER_MILLISECOND: i64 = 1000;
    /// What [`Self::undelayed`] takes off.
    pub const UNDELAYED: i64 = 1 << 53;

    /// The `ready` stamp of work that has no delay. It is negative, so no clock that steps back makes it lie ahead.
    pub fn undelayed(self) -> Self {
        Self(self.0 - Self::UNDELAYED)
    }

    /// The `ready` stamp of work that came into its state at this stamp, and is due at a time.
    pub fn ready_at(self, due: Time) -> Self {
        if due <= self.time() { self.undelayed() } else { Self::first_of(due) }
    }

    pub fn first_of(time: Time) -> Self {
        Self(time.0 * Self::PER_MILLISECOND)
    }

    pub fn last_of(time: Time) -> Self {
        Self(Self::first_of(time).0 + Self::PER_MILLISECOND - 1)
    }

    /// The stamp for something done at `now`, after what this one marks.
    pub fn next(self, now: Time) -> Self {
        if self.time() == now { Self(self.0 + 1).min(Self::last_of(now)) } else { Self::first_of(now) }
    }

    pub fn time(self) -> Time {
        Time::from_millis(self.0.div_euclid(Self::PER_MILLISECOND))
    }
}

macro_rules! stored_as_integer {
    ($($type:ty = $make:expr),*) => {$(
        impl ToValue for $type {
            fn to_value(&self) -> Value<'_> {
                Value::Integer(self.0)
            }
        }

        impl FromValue for $type {
            fn from_value(value: Value<'static>) -> Result<Self> {
                i64::from_value(value).map($make)
            }
        }
    )*};
}
stored_as_integer!(Time = Time::from_millis, Seconds = Seconds, Stamp = Stamp);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_the_usual_spellings() {
        for text in ["2026-01-31", "2026-01-31 00:00:00", "2026-01-31t00:00:00z", " 2026-01-31T01:00+01:00"] {
            assert_eq!(text.parse::<Time>().unwrap().to_string(), "2026-01-31T00:00:00.000Z");
        }
        assert!("01/02/2026".parse::<Time>().unwrap_err().message().contains("2026-01-31"));
    }

    #[test]
    fn extremes_are_held_in_range() {
        for millis in [i64::MIN, i64::MAX] {
            let time = Time::from_millis(millis).plus(Seconds::try_from(f64::INFINITY).unwrap());
            assert_eq!(time.to_string().parse::<Time>().unwrap(), time);
        }
        assert!(Seconds::try_from(f64::NAN).is_err());
    }
}
