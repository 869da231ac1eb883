//! What the typed methods are generated from: the store's catalog, the import, and the types of the Python functions that it calls.

use schemars::JsonSchema;
use schemars::generate::SchemaSettings;
use serde_json::{Value, json};
use turnstore::{SummaryDraft, SummaryRequest, dynamic};
use turnstore_import::{ImportOptions, ImportReport, Progress};

pub fn describe() -> Value {
    let mut catalog = dynamic::describe();
    let mut inputs = SchemaSettings::draft2020_12().for_deserialize().into_generator();
    let mut outputs = SchemaSettings::draft2020_12().for_serialize().into_generator();
    catalog["callbacks"] = json!([
        { "argument": outputs.subschema_for::<SummaryRequest>(), "result": inputs.subschema_for::<SummaryDraft>() },
        { "argument": outputs.subschema_for::<Progress>() },
    ]);
    let import = json!({
        "name": crate::import::NAME, "receivers": ["store"], "step": false, "gives": null,
        "doc": "Imports the store or the logs of another program, and only reads them. A second import adds what is \
            new. A record that cannot be imported is in the report, and counts in its `faults`.",
        "arguments": ImportOptions::json_schema(&mut inputs), "result": outputs.subschema_for::<ImportReport>(),
    });
    catalog["operations"].as_array_mut().expect("the catalog lists operations").push(import);
    for (name, schema) in inputs.take_definitions(true).into_iter().chain(outputs.take_definitions(true)) {
        if catalog["$defs"].get(&name).is_none() {
            catalog["$defs"][name] = schema;
        }
    }
    catalog
}
