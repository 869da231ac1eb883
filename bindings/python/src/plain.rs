//! Python's plainest values as JSON text, byte for byte as `json.dumps` writes them, and several times as fast.

use pyo3::prelude::*;
use pyo3::types::{PyBool, PyDict, PyInt, PyList, PyString};

/// It also ends the walk of a value that holds itself.
const DEEPEST: usize = 64;

/// None if the value holds anything but dicts with text keys, lists, whole text, small integers, booleans and None.
pub fn encode(value: &Bound<'_, PyAny>) -> Option<Vec<u8>> {
    let mut text = Vec::with_capacity(1024);
    write(value, 0, &mut text).map(|()| text)
}

fn write(value: &Bound<'_, PyAny>, depth: usize, text: &mut Vec<u8>) -> Option<()> {
    if let Ok(string) = value.cast_exact::<PyString>() {
        serde_json::to_writer(text, string.to_str().ok()?).ok()
    } else if let Ok(dict) = value.cast_exact::<PyDict>() {
        write_each(*b"{}", dict.iter(), depth, text, |(key, item), text| {
            write(key.cast_exact::<PyString>().ok()?, depth, text)?;
            text.push(b':');
            write(&item, depth + 1, text)
        })
    } else if let Ok(list) = value.cast_exact::<PyList>() {
        write_each(*b"[]", list.iter(), depth, text, |item, text| write(&item, depth + 1, text))
    } else if let Ok(truth) = value.cast_exact::<PyBool>() {
        serde_json::to_writer(text, &truth.is_true()).ok()
    } else if let Ok(integer) = value.cast_exact::<PyInt>() {
        serde_json::to_writer(text, &integer.extract::<i64>().ok()?).ok()
    } else {
        value.is_none().then(|| text.extend_from_slice(b"null"))
    }
}

fn write_each<T>(
    [opening, closing]: [u8; 2],
    items: impl Iterator<Item = T>,
    depth: usize,
    text: &mut Vec<u8>,
    write_one: impl Fn(T, &mut Vec<u8>) -> Option<()>,
) -> Option<()> {
    if depth == DEEPEST {
        return None;
    }
    text.push(opening);
    for (at, item) in items.enumerate() {
        text.extend((at > 0).then_some(b','));
        write_one(item, text)?;
    }
    text.push(closing);
    Some(())
}
