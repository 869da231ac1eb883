//! Reading all the messages of a conversation, in bounded memory.

use super::rows;
use crate::Result;
use crate::data::entry::Stored;
use crate::db::Tx;
use crate::db::table::{PAGE_BYTES, PAGE_ROWS};
use crate::kernel::ids::Hash;

/// Reads a conversation's messages in order, a page at a time.
pub(crate) fn each_message(tx: &mut dyn Tx, key: Hash, mut take: impl FnMut(Stored) -> Result<()>) -> Result<()> {
    let mut from = 0;
    loop {
        let sizes = rows::sizes(tx, key, from..=u64::MAX, *PAGE_ROWS.end())?;
        let mut rest = &sizes[..];
        while !rest.is_empty() {
            let mut bytes = 0;
            let fitting = rest.iter().take_while(|(_, size)| {
                bytes += size;
                bytes <= PAGE_BYTES
            });
            let page = rest.split_off(..fitting.count().max(1)).unwrap_or_default();
            let (first, last) = (page[0].0, page[page.len() - 1].0);
            rows::load_range(tx, key, first..=last)?.into_iter().try_for_each(&mut take)?;
            from = last + 1;
        }
        if sizes.len() < *PAGE_ROWS.end() {
            return Ok(());
        }
    }
}
