//! One curly quote makes Python hold a whole text in wide characters, and parse it a third slower.

use std::borrow::Cow;
use std::fmt::Write;

const BLOCK_BYTES: usize = 128;

/// The same JSON in ASCII, unless so much of it is not that escapes would cost more than they save.
pub fn narrowed(json: &str) -> Cow<'_, str> {
    let blocks = json.as_bytes().chunks(BLOCK_BYTES);
    let (count, wide) = (blocks.len(), blocks.filter(|block| !block.is_ascii()).count());
    if wide == 0 || wide > count / 4 {
        return json.into();
    }
    let (mut ascii, mut rest) = (String::with_capacity(json.len() + wide * BLOCK_BYTES), json);
    while !rest.is_empty() {
        let block;
        (block, rest) = rest.split_at(rest.floor_char_boundary(BLOCK_BYTES));
        if block.is_ascii() {
            ascii.push_str(block);
            continue;
        }
        for unit in block.encode_utf16() {
            match u8::try_from(unit) {
                Ok(byte) if byte.is_ascii() => ascii.push(byte.into()),
                _ => _ = write!(ascii, "\\u{unit:04x}"),
            }
        }
    }
    ascii.into()
}
