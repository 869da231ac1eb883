//! What the typed methods are generated from: the store's catalog, and the types of the Python functions that it calls.

use schemars::generate::SchemaSettings;
use serde_json::{Value, json};
use turnstore::{SummaryDraft, SummaryRequest, dynamic};

pub fn describe() -> Value {
    let mut catalog = dynamic::describe();
    let mut inputs = SchemaSettings::draft2020_12().for_deserialize().into_generator();
    let mut outputs = SchemaSettings::draft2020_12().for_serialize().into_generator();
    catalog["callbacks"] = json!([
        { "argument": outputs.subschema_for::<SummaryRequest>(), "result": inputs.subschema_for::<SummaryDraft>() },
    ]);
    for (name, schema) in inputs.take_definitions(true).into_iter().chain(outputs.take_definitions(true)) {
        if catalog["$defs"].get(&name).is_none() {
            catalog["$defs"][name] = schema;
        }
    }
    catalog
}
