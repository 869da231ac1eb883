//! Seeded mutation of JSON by its structure. The importers' tests and the targets in `fuzz/` share it.

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};

use fastrand::Rng;
use serde_json::{Value, json};

/// What stands in a `Value` for the JSON text that it cannot hold.
const STAND_INS: [(&str, &str); 3] =
    [("\u{e000}", r"\ud83d"), ("\"\u{e001}\"", "1e999"), ("\"\u{e002}\"", "123456789012345678901234567890")];
const ODD_TEXTS: [&str; 12] =
    ["", " ", "\n", "\0", "é", "😀", "İ", "\u{e000}", "\\\"", "</task>", "../x", "-9999-01-01T00:00:00Z"];

/// Runs a case with each of so many seeds. A case says whether its input was accepted.
pub fn run(cases: u64, case: impl Fn(&mut Rng) -> bool) {
    let is_accepted = |seed: &u64| {
        let outcome = catch_unwind(AssertUnwindSafe(|| case(&mut Rng::with_seed(*seed))));
        outcome.unwrap_or_else(|_| panic!("seed {seed} fails"))
    };
    let accepted = (0..cases).filter(is_accepted).count() as u64;
    assert!(accepted * 10 >= cases, "too few inputs get past the first checks to test anything");
}

pub fn pick<'a, T>(random: &mut Rng, items: &'a [T]) -> &'a T {
    &items[random.usize(..items.len())]
}

/// The JSON text of a mutated value.
pub fn text_of(value: &Value) -> String {
    STAND_INS.iter().fold(value.to_string(), |text, (stand_in, real)| text.replace(stand_in, real))
}

/// Changes values with odd ones, and with the fields of the samples that it has learnt.
#[derive(Default)]
pub struct Mutator {
    fields: Vec<(String, Value)>,
    /// The places in `fields` of each key.
    by_key: BTreeMap<String, Vec<usize>>,
}

impl Mutator {
    pub fn learn(&mut self, sample: &Value) {
        sample.as_array().into_iter().flatten().for_each(|item| self.learn(item));
        for (key, value) in sample.as_object().into_iter().flatten() {
            let known = self.by_key.entry(key.clone()).or_default();
            if !known.iter().any(|at| self.fields[*at].1 == *value) {
                known.push(self.fields.len());
                self.fields.push((key.clone(), value.clone()));
            }
            self.learn(value);
        }
    }

    /// Makes one change, anywhere in the value.
    pub fn mutate(&self, value: &mut Value, random: &mut Rng) {
        let mut position = random.usize(..size(value));
        let (key, node) = find(value, "", &mut position).expect("the position is within the value");
        self.change(key, node, random);
    }

    /// Changes a value that stands under `key`.
    pub fn change(&self, key: &str, node: &mut Value, random: &mut Rng) {
        match (random.u8(..10), &mut *node) {
            (0..2, _) => *node = odd_value(random),
            (2, _) => *node = pick(random, &self.fields).1.clone(),
            (3..6, _) if self.by_key.contains_key(key) => {
                *node = self.fields[*pick(random, &self.by_key[key])].1.clone()
            }
            (_, Value::Object(fields)) if random.bool() && !fields.is_empty() => {
                let key = fields.keys().nth(random.usize(..fields.len())).unwrap().clone();
                fields.shift_remove(&key);
            }
            (_, Value::Object(fields)) => fields.extend([pick(random, &self.fields).clone()]),
            (_, Value::Array(items)) if !items.is_empty() => rearrange(items, random),
            (_, Value::String(text)) if !text.contains(['\u{e001}', '\u{e002}']) => self.change_text(text, random),
            (_, Value::Number(number)) if random.bool() => {
                *node = number.as_i64().unwrap_or(0).wrapping_add(random.i64(-3..4)).into();
            }
            (_, Value::Number(_)) => {
                *node = pick(random, &[json!(0), json!(-1), json!(i64::MAX), json!(i64::MIN), json!(1e18)]).clone();
            }
            _ => *node = json!([node.take()]),
        }
    }

    fn change_text(&self, text: &mut String, random: &mut Rng) {
        let at = text.floor_char_boundary(random.usize(..=text.len()));
        match (random.u8(..6), serde_json::from_str(text)) {
            (0..4, Ok(mut inner @ (Value::Object(_) | Value::Array(_)))) => {
                self.mutate(&mut inner, random);
                *text = text_of(&inner);
            }
            (0, _) => text.truncate(at),
            (1, _) => *text = text.to_uppercase(),
            (2, _) => *text = format!("{text}é\n").repeat(random.usize(1..3000) / (text.len() + 3) + 1),
            (3, _) => *text = (*pick(random, &ODD_TEXTS)).to_owned(),
            _ => text.insert_str(at, pick::<&str>(random, &ODD_TEXTS)),
        }
    }
}

/// Drops, repeats or swaps items, of which there must be one.
pub fn rearrange<T: Clone>(items: &mut Vec<T>, random: &mut Rng) {
    let (one, other) = (random.usize(..items.len()), random.usize(..items.len()));
    match random.u8(..3) {
        0 => drop(items.remove(one)),
        1 => items.insert(other, items[one].clone()),
        _ => items.swap(one, other),
    }
}

fn odd_value(random: &mut Rng) -> Value {
    let values = json!([
        null, null, true, false, 0, -1, 0.5, u64::MAX, "\u{e001}", "\u{e002}", "", "x", [], [[]], ["x"], [null], {}, [{}],
        {"type": "x"}, {"\u{e000}": 1},
    ]);
    match random.u8(..30) {
        0 => (0..40).fold(json!(1), |inner, _| json!({"content": [inner]})),
        _ => pick(random, values.as_array().unwrap()).clone(),
    }
}

fn size(value: &Value) -> usize {
    1 + match value {
        Value::Array(items) => items.iter().map(size).sum(),
        Value::Object(fields) => fields.values().map(size).sum(),
        _ => 0,
    }
}

/// The value at a position, counted depth first, and its key.
fn find<'a>(value: &'a mut Value, key: &'a str, position: &mut usize) -> Option<(&'a str, &'a mut Value)> {
    if *position == 0 {
        return Some((key, value));
    }
    *position -= 1;
    match value {
        Value::Array(items) => items.iter_mut().find_map(|item| find(item, "", position)),
        Value::Object(fields) => fields.iter_mut().find_map(|(key, field)| find(field, key, position)),
        _ => None,
    }
}
