//! The size of a pruned store, a search beside a scan, and the memory of `prune`, all on SQLite with real chats.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use rusqlite::Connection;
use serde_json::{Value, json};
use turnstore::{Json, Store};

use crate::measure::{Pair, Report, Result, Scratch, Target, in_parallel, peak_megabytes, seconds};

const RARE_WORD: &str = "zeugmatically";
/// How many conversations hold it.
const RARE_HITS: usize = 10;
const WRITERS: usize = 4;

#[derive(clap::Subcommand)]
pub enum Benchmark {
    /// The size of some chats once they are indexed and compressed, beside their raw size.
    Disk(Chats),
    /// In a large store of those chats: a search for a rare word beside a scan, and the memory of `prune`.
    Large {
        #[command(flatten)]
        chats: Chats,
        /// How many messages the store holds.
        #[arg(long, default_value_t = 1_000_000)]
        messages: usize,
    },
    /// Prunes a store and prints the peak memory, in a process that has done nothing else.
    #[command(hide = true)]
    PruneAlone { store: PathBuf },
}

#[derive(clap::Args)]
pub struct Chats {
    /// A folder of .jsonl files, each line of which is `{"messages": [...]}` in the openai-chat format.
    folder: PathBuf,
}

impl Chats {
    fn read(&self) -> Result<Vec<Vec<Json>>> {
        let named = |error| format!("{}: {error}", self.folder.display());
        let mut paths: Vec<_> = fs::read_dir(&self.folder).map_err(named)?.flatten().map(|file| file.path()).collect();
        paths.sort();
        let mut chats = Vec::new();
        for path in paths.iter().filter(|path| path.extension().is_some_and(|it| it == "jsonl")) {
            for chat in serde_json::Deserializer::from_slice(&fs::read(path)?).into_iter::<Value>() {
                let chat = chat.map_err(|error| format!("{}: {error}", path.display()))?;
                chats.extend(chat["messages"].as_array().map(|messages| messages.iter().map(Json::from).collect()));
            }
        }
        if chats.iter().all(Vec::is_empty) { Err("the folder holds no chats".into()) } else { Ok(chats) }
    }
}

impl Benchmark {
    pub fn run(self, report: &mut Report) -> Result<()> {
        match self {
            Self::Disk(chats) => disk(&chats.read()?, report),
            Self::Large { chats, messages } => {
                let store = filled(&chats.read()?, messages)?;
                search(&store, report)?;
                prune(&store, report)
            }
            Self::PruneAlone { store } => {
                Store::open(store)?.prune().compress_after_days(0.0).run()?;
                println!("{}", peak_megabytes(std::process::id())?);
                Ok(())
            }
        }
    }
}

fn disk(chats: &[Vec<Json>], report: &mut Report) -> Result<()> {
    let store = Target::default().scratch()?;
    for (number, chat) in chats.iter().enumerate() {
        store.conversation(format!("c{number}")).append(chat.clone()).run()?;
    }
    store.index().run()?;
    store.prune().compress_after_days(0.0).run()?;
    let raw = chats.iter().flatten().map(|message| message.as_str().len()).sum::<usize>() as f64 / 1e6;
    let stored = megabytes(store.folder.path())?;
    report.at_most("size on disk, in raw sizes", stored / raw, 0.7, &format!("{stored:.2} MB against {raw:.2} MB"));
    Ok(())
}

fn megabytes(folder: &Path) -> Result<f64> {
    fs::read_dir(folder)?.map(|file| Ok(file?.metadata()?.len() as f64 / 1e6)).sum()
}

/// A store with the chats over and over, and the rare word in a few of them.
fn filled(chats: &[Vec<Json>], messages: usize) -> Result<Scratch> {
    let store = Target::default().scratch()?;
    let count = (messages * chats.len()).div_ceil(chats.iter().map(Vec::len).sum()).max(RARE_HITS);
    in_parallel(WRITERS, |writer| {
        for number in (writer..count).step_by(WRITERS) {
            store.conversation(format!("c{number}")).append(chats[number % chats.len()].clone()).run()?;
        }
        Ok(())
    })?;
    for number in (0..RARE_HITS).map(|hit| hit * count / RARE_HITS) {
        let message = json!({"role": "user", "content": format!("Put it {RARE_WORD}, please.")});
        store.conversation(format!("c{number}")).append(message).run()?;
    }
    Ok(store)
}

fn search(store: &Scratch, report: &mut Report) -> Result<()> {
    let mut indexed = 0;
    let indexing = seconds(|| Ok(store.index().run().map(|count| indexed = count)?))?;
    println!("       indexing {indexed} messages took {indexing:.1} s");

    // The quickest scan there is: it parses nothing, and heeds neither case nor accents.
    let file = Connection::open(store.folder.path().join("store.db"))?;
    let mut scan = file.prepare("SELECT count(*) FROM messages WHERE instr(payload, ?1)")?;
    let all_found = |found| if found == RARE_HITS { Ok(()) } else { Err(format!("{found} hits").into()) };
    let pair = Pair::time(
        || all_found(scan.query_row([RARE_WORD.as_bytes()], |row| row.get::<_, u32>(0))? as usize),
        || all_found(store.search(RARE_WORD).run()?.items.len()),
    )?;
    report.at_least("a scan for a rare word, in searches", pair.ratio(), 100.0, &pair.each(1));

    let common = seconds(|| Ok(store.search("the").run().map(drop)?))?;
    println!("       ranking every message with \"the\" took {:.0} ms", common * 1e3);
    Ok(())
}

fn prune(store: &Scratch, report: &mut Report) -> Result<()> {
    store.close()?;
    let (folder, mut peak) = (store.folder.path(), 0.0);
    let before = megabytes(folder)?;
    let took = seconds(|| {
        let child = Command::new(std::env::current_exe()?).arg("prune-alone").arg(folder.join("store.db")).output()?;
        if !child.status.success() {
            return Err(String::from_utf8_lossy(&child.stderr).into());
        }
        peak = String::from_utf8(child.stdout)?.trim().parse::<f64>()?;
        Ok(())
    })?;
    let detail = format!("{before:.0} MB became {:.0} MB in {took:.0} s", megabytes(folder)?);
    report.at_most("the peak memory of prune, in MB", peak, 200.0, &detail);
    Ok(())
}
