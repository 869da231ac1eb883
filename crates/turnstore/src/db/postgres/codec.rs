//! Values in PostgreSQL's binary format.
//!
//! `text` cannot hold NUL, so the byte 0 is stored as 1 1, and the byte 1 as 1 2. That keeps the order of texts.

use bytes::{BufMut, BytesMut};
use postgres_protocol::{IsNull, Oid};

use crate::db::Value;
use crate::{Error, Result};

const BOOL: Oid = 16;
const BYTEA: Oid = 17;
const NAME: Oid = 19;
const INT8: Oid = 20;
const INT2: Oid = 21;
const INT4: Oid = 23;
const TEXT: Oid = 25;
const FLOAT4: Oid = 700;
const FLOAT8: Oid = 701;
const VARCHAR: Oid = 1043;
const TIMESTAMPTZ: Oid = 1184;
const NUMERIC: Oid = 1700;
const VOID: Oid = 2278;

const ESCAPE: u8 = 1;
/// PostgreSQL's epoch, the year 2000, in milliseconds.
const EPOCH: i64 = 946_684_800_000;

/// The type that a parameter is declared with. A null is written into the statement, so any type does for it.
pub(super) fn type_of(value: &Value<'_>) -> Oid {
    match value {
        Value::Null => BOOL,
        Value::Integer(_) => INT8,
        Value::Real(_) => FLOAT8,
        Value::Text(_) => TEXT,
        Value::Blob(_) => BYTEA,
    }
}

pub(super) fn encode(value: &Value<'_>, out: &mut BytesMut) -> IsNull {
    match value {
        Value::Null => return IsNull::Yes,
        Value::Integer(number) => out.put_i64(*number),
        Value::Real(number) => out.put_f64(*number),
        Value::Blob(bytes) => out.put_slice(bytes),
        Value::Text(text) => {
            let mut rest = text.as_bytes();
            while let Some(at) = memchr::memchr2(0, ESCAPE, rest) {
                out.put_slice(&rest[..at]);
                out.put_slice(&[ESCAPE, rest[at] + 1]);
                rest = &rest[at + 1..];
            }
            out.put_slice(rest);
        }
    }
    IsNull::No
}

pub(super) fn decode(column_type: Oid, bytes: &[u8]) -> Result<Value<'static>> {
    Ok(match column_type {
        BOOL => Value::Integer(u8::from_be_bytes(exactly(bytes)?).into()),
        INT2 => Value::Integer(i16::from_be_bytes(exactly(bytes)?).into()),
        INT4 => Value::Integer(i32::from_be_bytes(exactly(bytes)?).into()),
        INT8 => Value::Integer(i64::from_be_bytes(exactly(bytes)?)),
        NUMERIC => Value::Integer(whole_number(bytes).ok_or_else(malformed)?),
        TIMESTAMPTZ => Value::Integer(i64::from_be_bytes(exactly(bytes)?) / 1000 + EPOCH),
        FLOAT4 => Value::Real(f32::from_be_bytes(exactly(bytes)?).into()),
        FLOAT8 => Value::Real(f64::from_be_bytes(exactly(bytes)?)),
        BYTEA => Value::Blob(bytes.to_vec().into()),
        TEXT | VARCHAR | NAME => Value::Text(String::from_utf8(unescape(bytes)).map_err(|_| malformed())?.into()),
        VOID => Value::Null,
        _ => return Err(Error::corrupt(format!("a column has the unexpected PostgreSQL type {column_type}"))),
    })
}

fn unescape(mut rest: &[u8]) -> Vec<u8> {
    let mut text = Vec::with_capacity(rest.len());
    while let Some(at) = memchr::memchr(ESCAPE, rest).filter(|at| at + 1 < rest.len()) {
        text.extend_from_slice(&rest[..at]);
        text.push(rest[at + 1].saturating_sub(1));
        rest = &rest[at + 2..];
    }
    text.extend_from_slice(rest);
    text
}

/// The whole part of a `numeric`: a count, a weight, a sign and a scale, then digits in base 10,000.
fn whole_number(bytes: &[u8]) -> Option<i64> {
    let mut words = bytes.as_chunks().0.iter().map(|word| i64::from(i16::from_be_bytes(*word)));
    let [_count, weight, sign, _scale] = std::array::from_fn(|_| words.next());
    let sign = match sign? {
        0 => 1,
        0x4000 => -1,
        _ => return None,
    };
    (0..=weight?).try_fold(0i64, |number, _| number.checked_mul(10_000)?.checked_add(sign * words.next().unwrap_or(0)))
}

fn exactly<const N: usize>(bytes: &[u8]) -> Result<[u8; N]> {
    bytes.try_into().map_err(|_| malformed())
}

fn malformed() -> Error {
    Error::corrupt("PostgreSQL sent a value that does not fit its type")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escaped_text_has_no_nul_and_keeps_its_order() {
        let letters = ["", "\0", "\u{1}", "\u{2}", "é"];
        let mut texts = vec![String::new()];
        for _ in 0..3 {
            texts = texts.iter().flat_map(|text| letters.map(|letter| format!("{text}{letter}"))).collect();
        }
        texts.sort();
        texts.dedup();
        let stored = texts.iter().map(|text| {
            let mut bytes = BytesMut::new();
            encode(&Value::Text(text.into()), &mut bytes);
            assert!(!bytes.contains(&0));
            assert_eq!(decode(TEXT, &bytes).unwrap(), Value::Text(text.into()));
            bytes
        });
        assert!(stored.collect::<Vec<_>>().is_sorted_by(|a, b| a < b));
    }
}
