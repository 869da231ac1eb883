//! The Rust values that an operation's arguments accept.

use std::time::{Duration, SystemTime};

use serde_json::Value;

use crate::{Json, Profile, ProfileChoice, Seconds, Time};

/// A value for an argument of type `T`: a `T` itself, a `&str` for a `String`, a `serde_json::Value` for [`Json`], a
/// `Duration` for [`Seconds`], and so on. An option also accepts `None`.
// Not `Into`, under which an integer literal would have no type.
pub trait Argument<T> {
    #[doc(hidden)]
    fn into_argument(self) -> T;
}

impl<T> Argument<T> for T {
    fn into_argument(self) -> T {
        self
    }
}

impl<T> Argument<Option<T>> for T {
    fn into_argument(self) -> Option<T> {
        Some(self)
    }
}

macro_rules! conversions {
    ($([$($generics:tt)*] $from:ty => $to:ty = $convert:expr;)*) => {$(
        impl<$($generics)*> Argument<$to> for $from {
            fn into_argument(self) -> $to {
                ($convert)(self)
            }
        }

        impl<$($generics)*> Argument<Option<$to>> for $from {
            fn into_argument(self) -> Option<$to> {
                Some(($convert)(self))
            }
        }
    )*};
}

conversions! {
    [] &str => String = String::from;
    [] &String => String = String::from;
    [const N: usize] [&str; N] => Vec<String> = |texts: [&str; N]| texts.map(String::from).into();
    [] Value => Json = Json::from;
    [] &Value => Json = Json::from;
    [] &Json => Json = Json::from;
    [] Vec<Value> => Json = Json::from;
    [] Vec<Json> => Json = Json::from;
    [] Profile => ProfileChoice = ProfileChoice::from;
    [] Duration => Seconds = Seconds::from;
    [] SystemTime => Time = Time::from;
}
