//! Copying every row of a store into an empty one, on either database.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::mpsc::sync_channel;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::admin::rules::store_rules;
use crate::admin::tables;
use crate::db::table::{Table, Values};
use crate::db::{Tx, Value};
use crate::kernel::engine::{Engine, on_a_thread};
use crate::kernel::events;
use crate::kernel::ids::hash;
use crate::kernel::operation::{Scope, operation};
use crate::{Error, Result, Store};

/// What a copy holds. Each row was read back and compared.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Copied {
    /// How many rows of each table.
    pub rows: BTreeMap<String, u64>,
}

operation! {
    /// Copies one snapshot of the whole store into a new or empty one, all or nothing, and compares the two. Every
    /// namespace, queue, lease, key and event cursor stays as it is. What is written here afterwards is not copied.
    read Store => copy(
        /// A SQLite path or a `postgres://` URL.
        to: String
    ) -> Copied;
    CopyStore {}
}

/// The count of a table's rows, and the sum of their hashes.
type Sums = BTreeMap<&'static str, (u64, u128)>;

impl CopyStore {
    async fn run(self, scope: Scope) -> Result<Copied> {
        crate::admin::export::refuse_stream(self.to.as_ref())?;
        scope.before_change().await?;
        let source = scope.engine.clone();
        on_a_thread(|| tables::all().map(drop)).await?;
        for namespace in source.read(|tx| tables::namespaces(&mut **tx)).await? {
            events::number(&source, &namespace).await?;
        }
        let target = Store::open_async(self.to, Default::default()).await?;
        let copied = copy(source, &target.scope.engine).await;
        target.close_async().await.and(copied)
    }
}

async fn copy(source: Arc<Engine>, target: &Engine) -> Result<Copied> {
    let (from, to) = (source.load_rules().await?, target.load_rules().await?);
    if (to.redact && !from.redact) || !to.secrets.is_subset(&from.secrets) {
        return Err(Error::conflict(
            "the other store redacts more than this one, and a copy is exact: export and import",
        ));
    }
    let copy = target.write(move |tx| {
        let sent = receive(&mut **tx, &source)?;
        store_rules(&mut **tx, &from).map(|()| sent)
    });
    let sent = copy.await?;
    let received = target.read(|tx| read_all(&mut **tx, |_, _| Ok(()))).await?;
    if let Some((table, _)) = sent.iter().find(|(table, sum)| received.get(*table) != Some(sum)) {
        return Err(Error::corrupt(format!("the copy differs from the store in the table {table}: do not use it")));
    }
    Ok(Copied { rows: sent.into_iter().map(|(table, (rows, _))| (table.to_owned(), rows)).collect() })
}

/// Inserts the pages that a read of the source hands over, so that each side is one transaction.
fn receive(tx: &mut dyn Tx, source: &Engine) -> Result<Sums> {
    for table in tables::all()? {
        if tx.row(&format!("SELECT 1 FROM main.{} LIMIT 1", table.name), &[])?.is_some() {
            return Err(Error::conflict("the other store is not empty: to add to it, export and import"));
        }
    }
    let (sender, pages) = sync_channel::<(&Table, Vec<Values>)>(1);
    let gone = || Error::unavailable("the copy was cut off");
    let sender = parking_lot::Mutex::new(Some(sender));
    let read = source.read(move |tx| {
        // A read that is run again has another snapshot, which must not mix with the first.
        let sender = sender.lock().take().ok_or_else(gone)?;
        read_all(&mut **tx, |table, rows| sender.send((table, rows)).map_err(|_| gone()))
    });
    std::thread::scope(|threads| {
        let reader = threads.spawn(|| pollster::block_on(read));
        for (table, rows) in pages {
            let sql = table.insert();
            let queries: Vec<_> = rows.iter().map(|row| (sql.as_str(), &row[..])).collect();
            tx.query_many(&queries)?;
        }
        reader.join().map_err(|_| gone())?
    })
}

fn read_all(tx: &mut dyn Tx, mut page: impl FnMut(&'static Table, Vec<Values>) -> Result<()>) -> Result<Sums> {
    let mut sums = Sums::new();
    for table in tables::all()? {
        let (count, sum) = sums.entry(&table.name).or_default();
        table.scan(tx, None, |rows| {
            *count += rows.len() as u64;
            *sum = rows.iter().fold(*sum, |sum, row| sum.wrapping_add(row_hash(row)));
            page(table, rows)
        })?;
    }
    Ok(sums)
}

fn row_hash(row: &[Value<'_>]) -> u128 {
    let hashes = row.iter().flat_map(|value| match value {
        Value::Null => [0; 16],
        Value::Integer(number) => (i128::from(*number) << 1 | 1).to_le_bytes(),
        Value::Real(number) => (u128::from(number.to_bits()) << 2 | 2).to_le_bytes(),
        Value::Text(text) => hash(&[b"text", text.as_bytes()]),
        Value::Blob(bytes) => hash(&[bytes]),
    });
    u128::from_le_bytes(hash(&[&hashes.collect::<Vec<u8>>()]))
}
