//! The hash of the vocabularies' tables. The build script uses it too, so it must be the same on every machine.

/// Where the search for a token begins, in a table whose length is a power of two. This is FNV-1a.
pub(crate) fn first_slot(token: &[u8], slots: usize) -> usize {
    let mut hash: u64 = 0xcbf2_9ce4_8422_2325;
    for byte in token {
        hash = (hash ^ *byte as u64).wrapping_mul(0x0100_0000_01b3);
    }
    (hash ^ hash >> 29) as usize & (slots - 1)
}
