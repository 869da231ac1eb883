//! Stores the messages of a file, and prints their next request.

use turnstore::{Json, Profile, Store};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let file = std::env::args().nth(1).ok_or("name a file of messages")?;
    let messages: Json = std::fs::read_to_string(file)?.parse()?;

    let store = Store::open("app.db")?;
    let chat = store.conversation("support-42");
    chat.append(messages).run()?;
    println!("{}", chat.context(Profile::Anthropic).run()?.request);
    Ok(store.close()?)
}
