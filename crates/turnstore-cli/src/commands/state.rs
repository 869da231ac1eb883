//! `state`.

use turnstore::Error;

use super::Conditions;
use super::contacts::{OwnerKind, on};
use crate::app::App;
use crate::failure::Result;
use crate::input;
use crate::output::{excerpt, when};

/// List, read, write or remove state documents
#[derive(clap::Args)]
pub struct State {
    /// The conversation, or what --of says
    id: String,
    /// What the id names
    #[arg(long, value_name = "KIND", default_value = "conversation")]
    of: OwnerKind,
    /// The document. Without it they are listed
    name: Option<String>,
    /// Its new content as JSON, or - for standard input. Without it, it is read
    #[arg(allow_negative_numbers = true)]
    value: Option<String>,
    /// Remove the document
    #[arg(long, requires = "name", conflicts_with = "value")]
    remove: bool,
    /// List only names that start with this
    #[arg(long, conflicts_with = "name")]
    prefix: Option<String>,
    #[command(flatten)]
    conditions: Conditions,
}

impl State {
    pub fn run(self, app: &mut App) -> Result {
        let Conditions { expect, key } = self.conditions;
        let Some(name) = self.name else {
            let documents = on!(self.of.handle(&app.store()?, &self.id), scan_state()).prefix(self.prefix).run()?;
            let rows = documents
                .iter()
                .map(|it| [it.name.clone(), it.revision.to_string(), when(it.updated_at), excerpt(&it.value)]);
            return app.show(&documents, |out| {
                out.table(["NAME", "REVISION", "UPDATED", "VALUE"], rows, "There is no state.")
            });
        };
        let missing = || Error::not_found(format!("{} {:?} has no state {name:?}", self.of.name(), self.id));
        if let Some(value) = self.value {
            let value = input::json("the value", &value)?;
            let revision = on!(self.of.handle(&app.store_or_new()?, &self.id), set_state(&name, value))
                .expect(expect)
                .key(key)
                .run()?;
            app.say(&revision, format_args!("Wrote {name} (revision {revision})."))
        } else if self.remove {
            let removed =
                on!(self.of.handle(&app.store()?, &self.id), delete_state(&name)).expect(expect).key(key).run()?;
            app.say(&removed.then_some(true).ok_or_else(missing)?, format_args!("Removed {name}."))
        } else {
            let document = on!(self.of.handle(&app.store()?, &self.id), get_state(&name)).run()?.ok_or_else(missing)?;
            app.show(&document, |out| out.json(&document.value))
        }
    }
}
