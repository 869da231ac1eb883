//! `pin` and `note`.

use std::path::PathBuf;

use turnstore::{Error, Json};

use super::contacts::{OwnerKind, on};
use crate::app::App;
use crate::failure::Result;
use crate::input;
use crate::output::{excerpt, when};

/// What a pin or a note is to hold.
#[derive(clap::Args)]
#[group(multiple = false)]
struct Content {
    /// Its text
    text: Option<String>,
    /// Take its text from a file, or - for standard input
    #[arg(long)]
    file: Option<PathBuf>,
    /// Its text, image and file parts as JSON, or - for standard input
    #[arg(long, value_name = "JSON")]
    parts: Option<String>,
}

impl Content {
    fn read(self) -> turnstore::Result<Option<Json>> {
        // A file's line ends are its editor's, and would change the request.
        let from_file =
            self.file.map(|file| input::text(Some(&file))).transpose()?.map(|text| text.replace("\r\n", "\n"));
        match self.text.or(from_file) {
            Some(text) => Json::encode(&text).map(Some),
            None => self.parts.map(|parts| input::json("--parts", &parts)).transpose(),
        }
    }
}

fn text_of(content: &Json) -> String {
    content.decode().unwrap_or_else(|_| content.to_string())
}

/// List, read, set or remove the blocks that are in every request
#[derive(clap::Args)]
#[command(mut_group("Content", |group| group.requires("name")))]
pub struct Pin {
    /// The conversation, or what --of says
    id: String,
    /// What the id names
    #[arg(long, value_name = "KIND", default_value = "conversation")]
    of: OwnerKind,
    /// The pin, such as system, project or memory. Without it they are listed
    name: Option<String>,
    #[command(flatten)]
    content: Content,
    /// Lower comes first
    #[arg(long, requires = "Content", allow_negative_numbers = true)]
    order: Option<i64>,
    /// Whether it goes after the history
    #[arg(long, requires = "Content", value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    tail: Option<bool>,
    /// Remove the pin
    #[arg(long, requires = "name", conflicts_with = "Content")]
    remove: bool,
}

impl Pin {
    pub fn run(self, app: &mut App) -> Result {
        let Some(name) = self.name else {
            let pins = on!(self.of.handle(&app.store()?, &self.id), pins()).run()?;
            let rows = pins.iter().map(|pin| {
                [
                    pin.name.clone(),
                    if pin.tail { "tail" } else { "head" }.into(),
                    pin.order.to_string(),
                    excerpt(text_of(&pin.content)),
                ]
            });
            return app.show(&pins, |out| out.table(["NAME", "PLACE", "ORDER", "CONTENT"], rows, "There are no pins."));
        };
        let missing = || Error::not_found(format!("{} {:?} has no pin {name:?}", self.of.name(), self.id));
        if let Some(content) = self.content.read()? {
            let pin = on!(self.of.handle(&app.store_or_new()?, &self.id), pin(&name, content))
                .order(self.order)
                .tail(self.tail)
                .run()?;
            app.say(&pin, format_args!("Pinned {name}."))
        } else if self.remove {
            let removed = on!(self.of.handle(&app.store()?, &self.id), unpin(&name)).run()?;
            app.say(&removed.then_some(true).ok_or_else(missing)?, format_args!("Removed {name}."))
        } else {
            let pin = on!(self.of.handle(&app.store()?, &self.id), pins())
                .run()?
                .into_iter()
                .find(|pin| pin.name == name)
                .ok_or_else(missing)?;
            app.say(&pin, text_of(&pin.content))
        }
    }
}

/// List, add or remove the blocks that are in requests until the model has answered one
#[derive(clap::Args)]
pub struct Note {
    /// The conversation
    id: String,
    #[command(flatten)]
    content: Content,
    /// Where it came from, such as guidance or recall
    #[arg(long, requires = "Content")]
    origin: Option<String>,
    /// Remove the note with this number
    #[arg(long, value_name = "NUMBER", conflicts_with = "Content")]
    remove: Option<u64>,
}

impl Note {
    pub fn run(self, app: &mut App) -> Result {
        if let Some(content) = self.content.read()? {
            let note = app.store_or_new()?.conversation(&self.id).note(content).origin(self.origin).run()?;
            return app.say(&note, format_args!("Added note {}.", note.id));
        }
        let chat = app.conversation(&self.id)?;
        if let Some(number) = self.remove {
            let missing = || Error::not_found(format!("conversation {:?} has no note {number}", self.id));
            let removed = chat.remove_note(number).run()?.then_some(true).ok_or_else(missing)?;
            return app.say(&removed, format_args!("Removed note {number}."));
        }
        let notes = chat.notes().run()?;
        let rows = notes.iter().map(|note| {
            [
                note.id.to_string(),
                when(note.created_at),
                note.origin.clone().unwrap_or_default(),
                excerpt(text_of(&note.content)),
            ]
        });
        app.show(&notes, |out| out.table(["NUMBER", "ADDED", "ORIGIN", "CONTENT"], rows, "There are no notes."))
    }
}
