//! `contacts`, `namespaces` and `erase`.

use turnstore::{Contact, Conversation, Store};

use super::Paging;
use crate::app::App;
use crate::failure::Result;
use crate::output::{count, when};

/// What the id in a command names.
#[derive(Clone, Copy, clap::ValueEnum)]
pub enum OwnerKind {
    Conversation,
    Contact,
    Namespace,
}

/// A handle that has pins and state.
pub enum Owner {
    Conversation(Conversation),
    Contact(Contact),
    Namespace(Store),
}

impl OwnerKind {
    pub fn handle(self, store: &Store, id: &str) -> Owner {
        match self {
            Self::Conversation => Owner::Conversation(store.conversation(id)),
            Self::Contact => Owner::Contact(store.contact(id)),
            Self::Namespace => Owner::Namespace(store.namespace(id)),
        }
    }

    pub fn name(self) -> &'static str {
        ["conversation", "contact", "namespace"][self as usize]
    }
}

/// Calls a method that each kind of [`Owner`] has.
macro_rules! on {
    ($owner:expr, $($call:tt)+) => {
        match $owner {
            $crate::commands::contacts::Owner::Conversation(handle) => handle.$($call)+,
            $crate::commands::contacts::Owner::Contact(handle) => handle.$($call)+,
            $crate::commands::contacts::Owner::Namespace(handle) => handle.$($call)+,
        }
    };
}
pub(super) use on;

/// List the people that the namespace has conversations with
#[derive(clap::Args)]
pub struct Contacts {
    /// Only those whose id or name holds this
    text: Option<String>,
    #[command(flatten)]
    paging: Paging,
}

impl Contacts {
    pub fn run(self, app: &mut App) -> Result {
        let page = app.store()?.contacts().text(self.text).limit(self.paging.limit).cursor(self.paging.cursor).run()?;
        let rows = page.items.iter().map(|it| {
            [it.id.clone(), it.name.clone().unwrap_or_default(), it.conversations.to_string(), when(it.updated_at)]
        });
        app.show(&page.items, |out| {
            out.table(["ID", "NAME", "CONVERSATIONS", "UPDATED"], rows, "There are no contacts.")
        })?;
        app.out.more(page.cursor.as_deref())
    }
}

/// List the store's namespaces
#[derive(clap::Args)]
pub struct Namespaces {}

impl Namespaces {
    pub fn run(self, app: &mut App) -> Result {
        let names = app.store()?.namespaces().run()?;
        app.show(&names, |out| out.table(["NAME"], names.iter().map(|name| [name.clone()]), "The store is empty."))
    }
}

/// Erase everything of a contact, or of a namespace
#[derive(clap::Args)]
pub struct Erase {
    /// What to erase
    #[arg(value_parser = ["contact", "namespace"])]
    kind: String,
    /// The contact's id, or the namespace's name
    id: String,
    /// Do not ask
    #[arg(long, short)]
    yes: bool,
}

impl Erase {
    pub fn run(self, app: &mut App) -> Result {
        let (Self { kind, id, yes }, store) = (self, app.store()?);
        app.confirm(yes, &format!("Erase the {kind} {id} for good?"))?;
        let erased =
            if kind == "contact" { store.contact(&id).erase().run() } else { store.erase_namespace(&id).run() }?;
        app.say(&erased, format_args!("Erased the {kind} {id}, with {}.", count(erased, "conversation")))
    }
}

/// A conversation's id in a table, after its namespace if the table has several.
pub fn qualified(namespace: Option<&String>, id: &str) -> String {
    namespace.map_or_else(|| id.to_owned(), |namespace| format!("{namespace}/{id}"))
}
