//! The Rust API behind the line protocol of `interfaces.py`.

use std::collections::BTreeMap;

use serde_json::json;
use turnstore::{Error, Format, Json, Profile, Result, Store};

fn main() -> Result<()> {
    let store = Store::open(std::env::args().nth(1).expect("a store's location"))?;
    for line in std::io::stdin().lines() {
        let request = line.expect("a line of text").parse::<Json>()?.decode()?;
        match call(&store, request) {
            Ok(result) => println!("{{\"result\":{result}}}"),
            Err(error) => println!("{}", json!({ "error": error })),
        }
    }
    store.close()
}

fn call(
    store: &Store,
    (id, operation, given, options): (String, String, Vec<Json>, BTreeMap<String, Json>),
) -> Result<Json> {
    let chat = store.conversation(id);
    let text = |at: usize| given[at].decode::<String>();
    let option = |name: &str| options.get(name).cloned().unwrap_or_else(|| json!(null).into());
    match operation.as_str() {
        "append" => {
            let append = chat.append(&given[0]).format(option("format").decode::<Option<Format>>()?);
            let append = append.ids(option("ids").decode::<Option<Vec<String>>>()?);
            let append = append.sender(option("sender").decode::<Option<String>>()?);
            Json::encode(&append.key(option("key").decode::<Option<String>>()?).run()?)
        }
        "messages" => Json::encode(&chat.messages().run()?),
        "context" => {
            let context = chat.context(given[0].decode::<Profile>()?);
            Json::encode(&context.budget(option("budget").decode::<u64>()?).run()?)
        }
        "set_state" => Json::encode(&chat.set_state(text(0)?, &given[1]).run()?),
        "get_state" => Json::encode(&chat.get_state(text(0)?).run()?),
        "search" => Json::encode(&chat.search(text(0)?).run()?),
        "grep_output" => Json::encode(&chat.grep_output(text(0)?, text(1)?).run()?),
        other => Err(Error::invalid(format!("the driver has no operation {other}"))),
    }
}
