//! One random change to a source's file: to its JSON, its lines, its rows, its columns or its bytes.

use std::fs;
use std::path::Path;

use fastrand::Rng;
use rusqlite::Connection;
use rusqlite::types::Value as Cell;
use serde_json::Value;

use super::engine::{Mutator, pick, rearrange, text_of};

pub fn damage(path: &Path, random: &mut Rng) {
    let mut bytes = fs::read(path).unwrap();
    if bytes.is_empty() {
        return;
    }
    let at = random.usize(..bytes.len());
    match (random.u8(..20), values_in(&bytes)) {
        (0, _) => bytes.truncate(at),
        (1, _) => bytes[at] = random.u8(..),
        // The database may be too damaged already, or a constraint may refuse the change.
        _ if bytes.starts_with(b"SQLite format") => return drop(damage_database(path, random)),
        (kind, Some(mut values)) => {
            let mut mutator = Mutator::default();
            values.iter().for_each(|value| mutator.learn(value));
            if kind < 5 {
                rearrange(&mut values, random);
            } else {
                let at = random.usize(..values.len());
                mutator.mutate(&mut values[at], random);
            }
            bytes = values.iter().map(|value| text_of(value) + "\n").collect::<String>().into();
        }
        (_, None) => bytes[at] = random.u8(..),
    }
    fs::write(path, bytes).unwrap();
}

/// A file's one JSON value or those of its lines, if some of them have fields.
fn values_in(bytes: &[u8]) -> Option<Vec<Value>> {
    let values = serde_json::Deserializer::from_slice(bytes).into_iter().collect::<Result<Vec<Value>, _>>().ok()?;
    let records = values.iter().flat_map(|value| value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice));
    let has_fields = records.filter_map(Value::as_object).any(|fields| !fields.is_empty());
    has_fields.then_some(values)
}

fn damage_database(path: &Path, random: &mut Rng) -> rusqlite::Result<()> {
    let database = Connection::open(path)?;
    database
        .execute_batch("PRAGMA synchronous = OFF; PRAGMA foreign_keys = OFF; PRAGMA ignore_check_constraints = ON")?;
    let mut any = |sql: String| -> rusqlite::Result<String> {
        let names = database.prepare(&sql)?.query_map([], |row| row.get(0))?.collect::<Result<Vec<String>, _>>()?;
        random.choice(names).ok_or(rusqlite::Error::QueryReturnedNoRows)
    };
    let table = any("SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY name".into())?;
    let column = any(format!("SELECT name FROM pragma_table_info('{table}')"))?;
    let row = any(format!("SELECT 'rowid = ' || rowid FROM [{table}] ORDER BY rowid"))?;
    match random.u8(..20) {
        0 => database.execute_batch(&format!("DROP TABLE [{table}]")),
        1 => database.execute_batch(&format!("ALTER TABLE [{table}] RENAME COLUMN [{column}] TO renamed")),
        2 | 3 => database.execute_batch(&format!("DELETE FROM [{table}] WHERE {row}")),
        _ => {
            let mut mutator = Mutator::default();
            for cell in
                database.prepare(&format!("SELECT [{column}] FROM [{table}]"))?.query_map([], |row| row.get(0))?
            {
                let value = to_json(cell?);
                mutator.learn(&value.as_str().and_then(|text| serde_json::from_str(text).ok()).unwrap_or_default());
                mutator.learn(&serde_json::json!({"cell": value}));
            }
            let select = format!("SELECT [{column}] FROM [{table}] WHERE {row}");
            let cell = match database.query_row(&select, [], |row| row.get(0))? {
                Cell::Blob(bytes) if str::from_utf8(&bytes).is_err() => Cell::Blob(damage_bytes(bytes, random)),
                cell => {
                    let mut value = to_json(cell);
                    mutator.change("cell", &mut value, random);
                    to_cell(value, random)
                }
            };
            let update = format!("UPDATE [{table}] SET [{column}] = ?1 WHERE {row}");
            database.execute(&update, [cell]).map(drop)
        }
    }
}

/// For MessagePack, where one byte gives the type or the length of what follows.
fn damage_bytes(mut bytes: Vec<u8>, random: &mut Rng) -> Vec<u8> {
    let at = random.usize(..bytes.len());
    match random.u8(..10) {
        0 => rearrange(&mut bytes, random),
        1..5 => bytes[at] ^= 1 << random.u8(..8),
        _ => bytes[at] = random.u8(..),
    }
    bytes
}

fn to_json(cell: Cell) -> Value {
    match cell {
        Cell::Null => Value::Null,
        Cell::Integer(number) => number.into(),
        Cell::Real(number) => number.into(),
        Cell::Text(text) => text.into(),
        Cell::Blob(bytes) => String::from_utf8_lossy(&bytes).into(),
    }
}

fn to_cell(value: Value, random: &mut Rng) -> Cell {
    match value {
        Value::Null => Cell::Null,
        Value::Bool(_) => pick(random, &[Cell::Blob(vec![0xff, 0]), Cell::Real(f64::INFINITY)]).clone(),
        Value::Number(number) => number.as_i64().map_or(Cell::Real(number.as_f64().unwrap()), Cell::Integer),
        Value::String(text) => Cell::Text(text),
        other => Cell::Text(text_of(&other)),
    }
}
