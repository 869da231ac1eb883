//! Several writes to one conversation, as one.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use turnstore_context::limits::{BATCH_BYTES, check_count, check_size};

use super::dynamic::{self, Receiver};
use crate::kernel::lock::{Apply, Guard, Locked};
use crate::kernel::operation::{Scope, operation};
use crate::{Call, Error, Json, Operation, Result};

/// One write of a batch. In Rust, make it from a call with [`Call::step`].
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Step {
    /// The operation's name, such as `append` or `set_state`.
    op: String,
    /// Its arguments by name, if it has any.
    #[serde(default)]
    args: Option<Json>,
}

impl<O: Operation> Call<O> {
    /// Makes the call a step for [`batch`](crate::Conversation::batch), which decides the conversation.
    pub fn step(self) -> Step {
        Step { op: O::NAME.to_owned(), args: Some(Json::encode(&self.operation).expect("arguments are JSON")) }
    }
}

operation! {
    /// Makes several writes to the conversation, all or none, and gives the result of each.
    guarded Conversation => batch(
        /// The writes, in order.
        steps: Vec<Step>
    ) -> Vec<Json>;
    Batch {}
}

impl Batch {
    async fn run(self, scope: Scope) -> Result<Vec<Json>> {
        let bytes = self.steps.iter().flat_map(|step| &step.args).map(|args| args.as_str().len()).sum();
        check_size("the batch", bytes, BATCH_BYTES)?;
        check_count("steps", self.steps.len())?;
        let within = Scope { batch: Some(Arc::default()), ..scope.clone() };
        let steps = numbered(&self.steps, |step| step.prepare(&within))?;
        let apply = move |chat: &mut Locked<'_>| numbered(&steps, |step| step(chat));
        scope.change(Guard::of(&self)?, Box::new(apply)).await
    }
}

/// Maps the steps, naming the one that fails.
fn numbered<S, T>(steps: &[S], mut run: impl FnMut(&S) -> Result<T>) -> Result<Vec<T>> {
    steps
        .iter()
        .enumerate()
        .map(|(at, step)| run(step).map_err(|error| error.at(format_args!("steps[{at}]"))))
        .collect()
}

impl Step {
    fn prepare(&self, scope: &Scope) -> Result<Apply<Json>> {
        let prepare = dynamic::find(Receiver::Conversation, &self.op)?.prepare;
        let prepare = prepare.ok_or_else(|| Error::invalid(format!("{} cannot be part of a batch", self.op)))?;
        prepare(scope, &self.args.clone().unwrap_or_else(|| serde_json::json!({}).into()))
    }
}
