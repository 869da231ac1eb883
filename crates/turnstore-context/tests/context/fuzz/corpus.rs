//! `samples.json`, which has each kind of part of each format, and the damaged histories.

use serde_json::Value;
use turnstore_context::{Format, Json};

use crate::support::{PDF, PNG};

pub type Messages = Vec<(Format, Value)>;

pub struct Corpus {
    pub histories: Vec<Messages>,
    pub replies: Vec<Value>,
    pub tools: Vec<Value>,
}

impl Corpus {
    /// `damaged` is the folder of the damaged histories.
    pub fn read(damaged: &str) -> Self {
        let read = |text: String| text.parse::<Json>().unwrap().to_value().unwrap();
        let list = |value: &Value| value.as_array().unwrap().clone();
        let history = |format: &str, messages: &Value| -> Messages {
            list(messages).into_iter().map(|message| (format.parse().unwrap(), message)).collect()
        };
        let samples = read(include_str!("samples.json").replace("$PNG", PNG).replace("$PDF", PDF));
        let rich = samples["histories"].as_object().unwrap().iter().map(|(format, messages)| history(format, messages));
        let mut histories: Vec<Messages> = rich.cycle().take(35).collect();

        let mut paths: Vec<_> = std::fs::read_dir(damaged).unwrap().map(|file| file.unwrap().path()).collect();
        paths.sort();
        let damaged = paths.iter().map(|path| read(std::fs::read_to_string(path).unwrap()));
        histories.extend(damaged.map(|case| history(case["format"].as_str().unwrap(), &case["messages"])));
        Self { histories, replies: list(&samples["replies"]), tools: list(&samples["tools"]) }
    }
}
