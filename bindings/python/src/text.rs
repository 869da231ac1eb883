//! A result as JSON text, which becomes Python's objects only when asked, and then as `json.loads` would make them.
//!
//! The text is known to be valid. The JSON libraries refuse or round what the store keeps: half of a surrogate pair,
//! and numbers of any size.

use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict, PyInt, PyList, PyString};
use turnstore::{Error, Json};

use crate::raise;

/// Far past what the store takes, and short of the end of a thread's stack.
const DEEPEST: usize = 500;
/// Strings of up to this many bytes are mostly keys and roles, which repeat.
const SHORT: usize = 16;
const SHORT_SLOTS: usize = 64;

#[pyclass(frozen, module = "turnstore._native")]
pub struct Text(pub Json);

#[pymethods]
impl Text {
    /// New objects, of which only strings are shared.
    fn load<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let short = [const { None }; SHORT_SLOTS];
        Parser { py, rest: self.0.as_str().as_bytes(), unescaped: Vec::new(), short }.value(0)
    }

    fn encode(&self) -> &[u8] {
        self.0.as_str().as_bytes()
    }
}

struct Parser<'py, 'text> {
    py: Python<'py>,
    rest: &'text [u8],
    unescaped: Vec<u8>,
    short: [Option<(&'text [u8], Bound<'py, PyString>)>; SHORT_SLOTS],
}

impl<'py, 'text> Parser<'py, 'text> {
    /// The first byte of the next value or closing bracket.
    fn peek(&mut self) -> u8 {
        while let [b',' | b':' | b' ' | b'\n' | b'\r' | b'\t', rest @ ..] = self.rest {
            self.rest = rest;
        }
        self.rest[0]
    }

    fn take(&mut self, count: usize) -> &'text [u8] {
        let taken;
        (taken, self.rest) = self.rest.split_at(count);
        taken
    }

    fn value(&mut self, depth: usize) -> PyResult<Bound<'py, PyAny>> {
        let py = self.py;
        let (length, value) = match self.peek() {
            b'"' => return self.string().map(Bound::into_any),
            b'{' | b'[' if depth == DEEPEST => return Err(raise(Error::too_large("a result is nested too deeply"))),
            b'{' => {
                let object = PyDict::new(py);
                self.take(1);
                while self.peek() != b'}' {
                    object.set_item(self.string()?, self.value(depth + 1)?)?;
                }
                (1, object.into_any())
            }
            b'[' => {
                let list = PyList::empty(py);
                self.take(1);
                while self.peek() != b']' {
                    list.append(self.value(depth + 1)?)?;
                }
                (1, list.into_any())
            }
            b't' => (4, true.into_bound_py_any(py)?),
            b'f' => (5, false.into_bound_py_any(py)?),
            b'n' => (4, py.None().into_bound(py)),
            _ => return self.number(),
        };
        self.take(length);
        Ok(value)
    }

    fn number(&mut self) -> PyResult<Bound<'py, PyAny>> {
        let length = self.rest.iter().take_while(|byte| byte.is_ascii_digit() || b"+-.eE".contains(byte)).count();
        let text = String::from_utf8_lossy(self.take(length));
        match text.parse::<i64>() {
            Ok(integer) => integer.into_bound_py_any(self.py),
            Err(_) if text.contains(['.', 'e', 'E']) => text.parse::<f64>()?.into_bound_py_any(self.py),
            Err(_) => self.py.get_type::<PyInt>().call1((text,)),
        }
    }

    fn string(&mut self) -> PyResult<Bound<'py, PyString>> {
        self.take(1);
        self.unescaped.clear();
        loop {
            let plain = self.take(memchr::memchr2(b'"', b'\\', self.rest).unwrap_or(self.rest.len()));
            let has_ended = self.take(1) == b"\"";
            if has_ended && self.unescaped.is_empty() {
                return self.shared(plain);
            }
            self.unescaped.extend_from_slice(plain);
            if has_ended {
                return PyString::from_bytes(self.py, &self.unescaped).or_else(|_| {
                    let bytes = PyBytes::new(self.py, &self.unescaped);
                    PyString::from_encoded_object(&bytes, Some(c"utf-8"), Some(c"surrogatepass"))
                });
            }
            match self.take(1)[0] {
                b'u' => self.code_point(),
                b'n' => self.unescaped.push(b'\n'),
                b'r' => self.unescaped.push(b'\r'),
                b't' => self.unescaped.push(b'\t'),
                b'b' => self.unescaped.push(8),
                b'f' => self.unescaped.push(12),
                itself => self.unescaped.push(itself),
            }
        }
    }

    /// Reads what follows `\u`. Half of a pair is written as UTF-8 would have it, for `surrogatepass`.
    fn code_point(&mut self) {
        let hex = |digits: &[u8]| {
            digits.iter().fold(0, |unit, digit| unit * 16 + char::from(*digit).to_digit(16).unwrap_or(0))
        };
        let mut point = hex(self.take(4));
        if (0xD800..0xDC00).contains(&point)
            && let [b'\\', b'u', digits @ ..] = self.rest
            && let low @ 0xDC00..0xE000 = hex(&digits[..4])
        {
            point = 0x10000 + ((point - 0xD800) << 10) + (low - 0xDC00);
            self.take(6);
        }
        match char::from_u32(point) {
            Some(letter) => self.unescaped.extend_from_slice(letter.encode_utf8(&mut [0; 4]).as_bytes()),
            None => self.unescaped.extend([0xED, 0x80 | (point >> 6 & 0x3F) as u8, 0x80 | (point & 0x3F) as u8]),
        }
    }

    fn shared(&mut self, text: &'text [u8]) -> PyResult<Bound<'py, PyString>> {
        if text.len() > SHORT {
            return PyString::from_bytes(self.py, text);
        }
        let hash = text.iter().fold(0_usize, |hash, byte| hash.wrapping_mul(31).wrapping_add(usize::from(*byte)));
        match &mut self.short[hash % SHORT_SLOTS] {
            Some((known, string)) if *known == text => Ok(string.clone()),
            slot => Ok(slot.insert((text, PyString::from_bytes(self.py, text)?)).1.clone()),
        }
    }
}
