//! Values on their way into and out of SQL.

use std::borrow::Cow;

use crate::{Error, Json, Result};

/// A parameter or a column.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Value<'a> {
    /// The database infers its type from where it stands.
    Null,
    Integer(i64),
    /// Only ranks are fractional.
    Real(f64),
    Text(Cow<'a, str>),
    Blob(Cow<'a, [u8]>),
}

impl Value<'_> {
    pub fn owned(&self) -> Value<'static> {
        match self {
            Self::Null => Value::Null,
            Self::Integer(number) => Value::Integer(*number),
            Self::Real(number) => Value::Real(*number),
            Self::Text(text) => Value::Text(text.to_string().into()),
            Self::Blob(bytes) => Value::Blob(bytes.to_vec().into()),
        }
    }
}

/// The parameters of a statement.
macro_rules! args {
    ($($arg:expr),* $(,)?) => { &[$($crate::db::ToValue::to_value(&$arg)),*] as &[$crate::db::Value<'_>] };
}
pub(crate) use args;

/// One row of a result, read from left to right.
#[derive(Clone, Debug)]
pub(crate) struct Row(std::vec::IntoIter<Value<'static>>);

impl Row {
    pub fn new(columns: Vec<Value<'static>>) -> Self {
        Self(columns.into_iter())
    }

    /// The next column.
    pub fn take<T: FromValue>(&mut self) -> Result<T> {
        T::from_value(self.0.next().ok_or_else(|| Error::corrupt("a stored row lacks a column"))?)
    }
}

pub(crate) trait ToValue {
    fn to_value(&self) -> Value<'_>;
}

pub(crate) trait FromValue: Sized {
    fn from_value(value: Value<'static>) -> Result<Self>;
}

fn wrong_type(wanted: &str) -> Error {
    Error::corrupt(format!("a stored column is not {wanted}"))
}

impl<T: ToValue + ?Sized> ToValue for &T {
    fn to_value(&self) -> Value<'_> {
        T::to_value(self)
    }
}

impl<T: ToValue> ToValue for Option<T> {
    fn to_value(&self) -> Value<'_> {
        self.as_ref().map_or(Value::Null, T::to_value)
    }
}

impl<T: FromValue> FromValue for Option<T> {
    fn from_value(value: Value<'static>) -> Result<Self> {
        if value == Value::Null { Ok(None) } else { T::from_value(value).map(Some) }
    }
}

impl FromValue for Value<'static> {
    fn from_value(value: Value<'static>) -> Result<Self> {
        Ok(value)
    }
}

macro_rules! integers {
    ($($type:ty),*) => {$(
        impl ToValue for $type {
            // No stored number is that large, so a bound past the range means "all of them".
            fn to_value(&self) -> Value<'_> {
                Value::Integer((*self).try_into().unwrap_or(i64::MAX))
            }
        }

        impl FromValue for $type {
            fn from_value(value: Value<'static>) -> Result<Self> {
                match value {
                    Value::Integer(number) => number.try_into().map_err(|_| wrong_type("in range")),
                    _ => Err(wrong_type("an integer")),
                }
            }
        }
    )*};
}
integers!(i64, u64, u32, usize);

impl ToValue for bool {
    fn to_value(&self) -> Value<'_> {
        Value::Integer(i64::from(*self))
    }
}

impl FromValue for bool {
    fn from_value(value: Value<'static>) -> Result<Self> {
        i64::from_value(value).map(|number| number != 0)
    }
}

impl ToValue for str {
    fn to_value(&self) -> Value<'_> {
        Value::Text(self.into())
    }
}

impl ToValue for String {
    fn to_value(&self) -> Value<'_> {
        self.as_str().to_value()
    }
}

impl FromValue for String {
    fn from_value(value: Value<'static>) -> Result<Self> {
        match value {
            Value::Text(text) => Ok(text.into_owned()),
            _ => Err(wrong_type("text")),
        }
    }
}

impl ToValue for [u8] {
    fn to_value(&self) -> Value<'_> {
        Value::Blob(self.into())
    }
}

impl ToValue for Vec<u8> {
    fn to_value(&self) -> Value<'_> {
        self.as_slice().to_value()
    }
}

impl FromValue for Vec<u8> {
    fn from_value(value: Value<'static>) -> Result<Self> {
        match value {
            Value::Blob(bytes) => Ok(bytes.into_owned()),
            _ => Err(wrong_type("bytes")),
        }
    }
}

impl<const N: usize> ToValue for [u8; N] {
    fn to_value(&self) -> Value<'_> {
        self.as_slice().to_value()
    }
}

impl<const N: usize> FromValue for [u8; N] {
    fn from_value(value: Value<'static>) -> Result<Self> {
        Vec::from_value(value)?.try_into().map_err(|_| wrong_type("a hash"))
    }
}

impl ToValue for Json {
    fn to_value(&self) -> Value<'_> {
        self.as_str().as_bytes().to_value()
    }
}

impl FromValue for Json {
    fn from_value(value: Value<'static>) -> Result<Self> {
        serde_json::from_slice(&Vec::from_value(value)?).map_err(|_| wrong_type("JSON"))
    }
}

/// Stores a `named_enum!` as its spelling.
macro_rules! stored_as_text {
    ($($type:ty),*) => {$(
        impl $crate::db::ToValue for $type {
            fn to_value(&self) -> $crate::db::Value<'_> {
                $crate::db::Value::Text(self.as_str().into())
            }
        }

        impl $crate::db::FromValue for $type {
            fn from_value(value: $crate::db::Value<'static>) -> $crate::Result<Self> {
                String::from_value(value)?.parse().map_err(|error: $crate::Error| $crate::Error::corrupt(error.message()))
            }
        }
    )*};
}
pub(crate) use stored_as_text;

stored_as_text!(crate::Format, crate::Role);
