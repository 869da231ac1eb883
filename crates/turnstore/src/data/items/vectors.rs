//! An item's vectors, as they are stored and compared.

use turnstore_context::limits::{MESSAGE_BYTES, check_size};

use crate::{Error, Result};

pub(super) fn encode(vectors: &[Vec<f64>]) -> Result<Option<Vec<u8>>> {
    let Some(length) = vectors.first().map(Vec::len) else { return Ok(None) };
    if length == 0 || vectors.iter().any(|vector| vector.len() != length) {
        return Err(Error::invalid("an item's vectors must have one length, above 0"));
    }
    check_size("the vectors", 4 * length * vectors.len(), MESSAGE_BYTES)?;
    let numbers = [length as f64].into_iter().chain(vectors.iter().flatten().copied());
    Ok(Some(numbers.flat_map(|number| (number as f32).to_le_bytes()).collect()))
}

/// The cosine between a vector and the closest of some stored ones.
pub(super) fn best_cosine(stored: &[u8], wanted: &[f64]) -> Result<Option<f64>> {
    let numbers: Vec<f64> = stored.as_chunks().0.iter().map(|bytes| f32::from_le_bytes(*bytes).into()).collect();
    let Some((length, vectors)) = numbers.split_first() else { return Ok(None) };
    if wanted.is_empty() || *length != wanted.len() as f64 {
        let cause = format!("the vector has {} numbers, and those of an item have {length}", wanted.len());
        return Err(Error::invalid(format!("{cause}: after a change of the embedder, put the items again")));
    }
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    let cosine = |vector: &[f64]| dot(vector, wanted) / (dot(vector, vector) * dot(wanted, wanted)).sqrt();
    Ok(vectors.chunks(wanted.len()).map(cosine).map(|it| if it.is_finite() { it } else { 0.0 }).reduce(f64::max))
}
