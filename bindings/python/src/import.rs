//! Importing, which is no operation of the catalog since it lives in a crate of its own.

use std::ops::ControlFlow;
use std::thread;

use serde::Deserialize;
use tokio::sync::oneshot;
use turnstore::{Error, Json, Result, Store};
use turnstore_import::{Progress, Source, convert_messages, import};

use crate::question::Caller;
use crate::task::Reply;

/// The method's name.
pub const NAME: &str = "import_history";

/// Imports on a thread of its own. Each report of progress is a question, and `false` or a caller who has gone stops it.
pub async fn run(store: Store, options: Json) -> Result<Reply> {
    let options = options.decode().map_err(|error| error.at(NAME))?;
    let (caller, (reply, report)) = (Caller::current()?, oneshot::channel());
    let ask = move |progress: &Progress| match pollster::block_on(caller.ask(progress)) {
        Ok(answer) if answer.as_str() != "false" => ControlFlow::Continue(()),
        _ => ControlFlow::Break(()),
    };
    thread::Builder::new()
        .name("turnstore-import".into())
        .spawn(move || drop(reply.send(import(&store, options, ask))))
        .map_err(|error| Error::unavailable(format!("cannot start a thread: {error}")))?;
    let report = report.await.map_err(|_| Error::unavailable("a bug in turnstore stopped the import"))??;
    Json::encode(&report).map(Reply::Json)
}

pub fn convert(arguments: &Json) -> Result<Json> {
    #[derive(Deserialize)]
    struct Arguments {
        source: Source,
        messages: Json,
    }
    let Arguments { source, messages } = arguments.decode()?;
    Json::encode(&convert_messages(source, &messages)?)
}
