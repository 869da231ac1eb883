//! A scratch folder with a store, and copies of the samples.

use std::collections::BTreeMap;
use std::fs;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use serde_json::{Value, json};
use tempfile::TempDir;
use turnstore::{Entry, Profile, Store};
use turnstore_import::{ImportOptions, ImportReport, ProblemKind, import};
use walkdir::WalkDir;

pub struct Site {
    pub store: Store,
    /// The folder of the source.
    pub source: PathBuf,
    pub folder: TempDir,
}

impl Site {
    pub fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let source = folder.path().canonicalize().unwrap().join("source");
        fs::create_dir(&source).unwrap();
        Self { store: Store::open(":memory:").unwrap(), source, folder }
    }

    /// With a copy of a sample, last written an hour ago.
    pub fn with(sample: &str) -> Self {
        let (site, from) = (Self::new(), samples().join(sample));
        for (path, bytes) in files(&from) {
            let copy = site.write(path.to_str().unwrap(), bytes);
            let file = fs::File::options().write(true).open(copy).unwrap();
            file.set_modified(SystemTime::now() - Duration::from_secs(3600)).unwrap();
        }
        site
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> PathBuf {
        let path = self.source.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, content).unwrap();
        path
    }

    pub fn write_lines(&self, name: &str, lines: &[Value]) -> PathBuf {
        self.write(name, lines.iter().map(|line| format!("{line}\n")).collect::<String>())
    }

    /// Changes a source's database, as its program would.
    pub fn sql(&self, name: &str, statements: &str) {
        rusqlite::Connection::open(self.source.join(name)).unwrap().execute_batch(statements).unwrap();
    }

    pub fn import(&self) -> ImportReport {
        self.import_with(|_| {}).unwrap()
    }

    pub fn import_with(&self, adjust: impl FnOnce(&mut ImportOptions)) -> turnstore::Result<ImportReport> {
        let mut options = ImportOptions::new(&self.source);
        adjust(&mut options);
        import(&self.store, options, |_| ControlFlow::Continue(()))
    }

    pub fn entries(&self, id: &str) -> Vec<Entry> {
        self.store.conversation(id).entries().run().unwrap()
    }

    pub fn messages(&self, id: &str) -> Vec<Value> {
        self.entries(id).iter().map(|entry| entry.message.to_value().unwrap()).collect()
    }

    /// The contents of the messages, with a space between them.
    pub fn texts(&self, id: &str) -> String {
        self.messages(id).iter().map(|message| message["content"].as_str().unwrap()).collect::<Vec<_>>().join(" ")
    }

    /// What each message of the current path says, in any format.
    pub fn said(&self, id: &str) -> Vec<String> {
        self.entries(id).iter().map(said).collect()
    }

    /// What each version of a message says.
    pub fn versions(&self, id: &str, message: &str) -> Vec<String> {
        self.store.conversation(id).versions(message).run().unwrap().iter().map(said).collect()
    }

    /// The next request for Anthropic, and the repairs that it needed.
    pub fn request(&self, id: &str) -> (String, usize) {
        let context = self.store.conversation(id).context(Profile::Anthropic).run().unwrap();
        (context.request.to_string(), context.repairs.len())
    }

    pub fn roles(&self, id: &str) -> String {
        self.entries(id).iter().map(|entry| entry.role.to_string()).collect::<Vec<_>>().join(" ")
    }

    pub fn state(&self, id: &str, name: &str) -> Value {
        self.store.conversation(id).get_state(name).run().unwrap().unwrap().value.to_value().unwrap()
    }
}

fn said(entry: &Entry) -> String {
    turnstore_context::plain_text(&entry.message, entry.format)
}

pub fn samples() -> PathBuf {
    std::env::current_dir().unwrap().join("tests/samples")
}

/// Every file under a folder, by its path within it.
pub fn files(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let paths = WalkDir::new(folder).into_iter().map(|entry| entry.unwrap().into_path()).filter(|path| path.is_file());
    paths.map(|path| (path.strip_prefix(folder).unwrap().to_owned(), fs::read(&path).unwrap())).collect()
}

pub fn read_json(path: impl AsRef<Path>) -> Value {
    serde_json::from_slice(&fs::read(path).unwrap()).unwrap()
}

/// A line of JSON Lines, whose messages are these words, from the user and the model by turns.
pub fn chat(id: &str, words: &str) -> Value {
    let message = |(at, word): (usize, &str)| json!({"role": (["user", "assistant"][at % 2]), "content": word});
    json!({"id": id, "messages": words.split(' ').enumerate().map(message).collect::<Vec<_>>()})
}

pub fn kinds(report: &ImportReport) -> Vec<ProblemKind> {
    report.problems.iter().map(|problem| problem.kind).collect()
}
