//! `call`: any operation of the library, by name.

use serde_json::{Value, json};
use turnstore::dynamic::{self, Dispatch, Effect, Outcome, Receiver};

use crate::app::App;
use crate::failure::Result;
use crate::input;

/// Run any operation of the library by name, with JSON in and out
///
/// A turn or delivery that it claims stays held for its lease. Go on with it through --turn or --delivery, and --token.
#[derive(clap::Args)]
pub struct Call {
    /// The operation, such as pop or next_turn. Without it they are listed
    operation: Option<String>,
    /// Its arguments as a JSON object, or - for standard input
    #[arg(default_value = "{}")]
    arguments: String,
    /// Call it on this conversation
    #[arg(long, short, value_name = "ID")]
    conversation: Option<String>,
    /// Call it on this contact
    #[arg(long, value_name = "ID", conflicts_with = "conversation")]
    contact: Option<String>,
    /// Call it through this held turn of the conversation
    #[arg(long, value_name = "ID", requires_all = ["conversation", "token"])]
    turn: Option<String>,
    /// Call it on this held delivery of the conversation
    #[arg(long, value_name = "ID", requires_all = ["conversation", "token"], conflicts_with = "turn")]
    delivery: Option<String>,
    /// Call it on this reply of the conversation
    #[arg(long, value_name = "ID", requires = "conversation", conflicts_with_all = ["turn", "delivery"])]
    reply: Option<String>,
    /// The token that the claim gave
    #[arg(long)]
    token: Option<u64>,
}

impl Call {
    pub fn run(self, app: &mut App) -> Result {
        let Some(name) = self.operation else { return list(app) };
        let arguments = input::json("the arguments", &self.arguments)?;
        let writes = dynamic::catalog().iter().any(|entry| entry.name == name && entry.effect == Effect::Write);
        let store = if writes { app.store_or_new()? } else { app.store()? };
        let token = self.token.unwrap_or_default();
        let handle: Box<dyn Dispatch> =
            match (self.conversation.map(|id| store.conversation(id)), self.turn, self.delivery) {
                (None, ..) => match self.contact {
                    Some(id) => Box::new(store.contact(id)),
                    None => Box::new(store),
                },
                (Some(chat), Some(turn), _) => Box::new(chat.attach_turn(turn, token)),
                (Some(chat), _, Some(delivery)) => Box::new(chat.attach_delivery(delivery, token)),
                (Some(chat), ..) if let Some(reply) = self.reply => Box::new(chat.attach_reply(reply)),
                (Some(chat), None, None) => Box::new(chat),
            };
        let outcome = pollster::block_on(handle.call(&name, arguments))?;
        if name == "draft" {
            // There is no later write to report its failure.
            pollster::block_on(handle.call("flush", json!({}).into()))?;
        }
        match outcome {
            Outcome::Json(result) => app.out.json(&result),
            Outcome::Context(context) => app.out.json(&context),
            Outcome::Turn(turn) => app.out.json(&turn.detach()),
            Outcome::Delivery(delivery) => app.out.json(&delivery.detach()),
            Outcome::Reply(reply) => app.out.json(&reply.detach()),
        }
    }
}

fn list(app: &mut App) -> Result {
    let catalog = dynamic::describe();
    let rows = dynamic::catalog().iter().enumerate().map(|(at, entry)| {
        let arguments = &catalog["operations"][at]["arguments"];
        let is_required =
            |name: &str| arguments["required"].as_array().is_some_and(|all| all.contains(&Value::from(name)));
        let names = arguments["properties"].as_object().into_iter().flatten();
        let names: Vec<_> =
            names.map(|(name, _)| if is_required(name) { name.clone() } else { format!("[{name}]") }).collect();
        let receivers: Vec<_> = entry.receivers.iter().copied().map(Receiver::as_str).collect();
        [entry.name.to_owned(), receivers.join(", "), names.join(" ")]
    });
    app.show(&catalog, |out| out.table(["OPERATION", "ON", "ARGUMENTS"], rows, ""))
}
