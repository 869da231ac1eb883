//! `media` and `upload`.

use std::fs::File;
use std::io::Read;
use std::path::PathBuf;

use turnstore::Error;
use turnstore_context::limits::MESSAGE_BYTES;

use crate::app::App;
use crate::failure::Result;

/// Write an image, a recording or a file of a conversation to standard output
#[derive(clap::Args)]
pub struct Media {
    /// The conversation
    id: String,
    /// The reference, as `messages --media ref` shows it
    reference: String,
}

impl Media {
    pub fn run(self, app: &mut App) -> Result {
        let media = app.conversation(&self.id)?.media(self.reference).run()?;
        if app.json() { app.out.json(&media) } else { app.out.bytes(&media.data) }
    }
}

/// Keep a file for a later message, and print the reference to put in that message
#[derive(clap::Args)]
pub struct Upload {
    /// The conversation
    id: String,
    /// The file
    file: PathBuf,
    /// Its media type, if its bytes do not show it
    #[arg(long, value_name = "TYPE")]
    media_type: Option<String>,
}

impl Upload {
    pub fn run(self, app: &mut App) -> Result {
        let mut bytes = Vec::new();
        // This much is past the limit, and the store then says so.
        let read = File::open(&self.file).and_then(|file| file.take(MESSAGE_BYTES as u64).read_to_end(&mut bytes));
        read.map_err(|error| Error::invalid(format!("cannot read {}: {error}", self.file.display())))?;
        let uploaded = app.store_or_new()?.conversation(&self.id).upload(bytes).media_type(self.media_type).run()?;
        app.say(&uploaded, &uploaded.r#ref)
    }
}
