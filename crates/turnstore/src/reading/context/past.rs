//! The request that a reply answered. Nothing is stored for it but the reply's receipt, so it is built again from the log.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use turnstore_context::{Digest, Note, Receipt, Recipe};

use super::{BuildContext, spent_notes};
use crate::data::entry::Stored;
use crate::data::messages::{Only, Select, known_ids, tree};
use crate::db::Tx;
use crate::kernel::ids::Place;
use crate::kernel::operation::{Scope, operation};
use crate::{Context, Difference, Error, ErrorCode, Json, Result, Section, Time};

/// How many messages are searched for the start of a reply, and for the reply before.
const MOST_SEARCHED: usize = 256;

/// The request that a reply answered.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct PastRequest {
    /// The arguments that `context` was given, without its tools.
    pub options: Json,
    /// The request. It is null if the log does not have its messages as it held them.
    pub context: Option<Context>,
    /// The sections that it held and the store does not: tool definitions, and pins that have changed since. The
    /// request has no such tools, and "…" for such text. Their tokens are counted.
    pub missing: Vec<Section>,
    /// The seq of the reply before it on its path that has a receipt, if one has.
    pub previous_seq: Option<u64>,
    /// When that reply was stored.
    pub previous_at: Option<Time>,
    /// Where it first differs from the request of that reply. It is null if it only adds to that.
    pub difference: Option<Difference>,
}

operation! {
    /// Builds again the request that a reply answered, and finds where it first differs from the one before, which is
    /// where a prompt cache stops matching. A reply that was stored without its receipt gives `not_found`.
    read Conversation => request_of(
        /// The id of the reply.
        id: String
    ) -> PastRequest;
    RequestOf {
        /// The tool definitions that it had, since those are not stored.
        tools: Json,
    }
}

/// What makes `context` build a past request.
#[derive(Clone)]
pub(super) struct Replay {
    pub digest: Digest,
    pub summary_seq: u64,
    pub notes: Vec<Note>,
}

/// A reply, with all that its request is built from beside the log.
struct Answer {
    seq: u64,
    created_at: Time,
    receipt: String,
    until: u64,
    options: Json,
    replay: Replay,
}

impl RequestOf {
    async fn run(self, scope: Scope) -> Result<PastRequest> {
        let Self { id, tools } = self;
        let (answer, previous) = scope.read(move |tx, place| read(&mut **tx, place, &id)).await?;
        let context = answer.rebuild(&scope, &tools).await?;
        let mut difference = None;
        if let Some(previous) = &previous {
            let earlier = previous.rebuild(&scope, &tools).await?;
            let earlier = (&previous.replay.digest, earlier.as_ref());
            difference = Difference::between(earlier, (&answer.replay.digest, context.as_ref()));
        }
        let context = context.filter(|context| context.trace.has_same_messages);
        Ok(PastRequest {
            options: answer.options,
            missing: context.as_ref().map(|context| context.trace.missing.clone()).unwrap_or_default(),
            context,
            previous_seq: previous.as_ref().map(|previous| previous.seq),
            previous_at: previous.map(|previous| previous.created_at),
            difference,
        })
    }
}

/// The reply with an id, and the one before it.
fn read(tx: &mut dyn Tx, place: &Place, id: &str) -> Result<(Answer, Option<Answer>)> {
    let reply = known_ids::locate(tx, place, id)?;
    let Some(answer) = Answer::of(tx, place, &reply)? else {
        return Err(Error::not_found(format!(
            "the request of message {id:?} is not on record: store a reply with the receipt of its context, or through a turn"
        )));
    };
    let path = tree::path_through(tx, place.key, reply.seq)?;
    let earlier = Select::on(&path).through(answer.until).only(Only::Assistant).without_media();
    for limit in [1, MOST_SEARCHED] {
        for row in earlier.clone().newest(limit).load(tx, place.key)? {
            if row.details.receipt != reply.details.receipt
                && let Some(previous) = Answer::of(tx, place, &row)?
            {
                return Ok((answer, Some(previous)));
            }
        }
    }
    Ok((answer, None))
}

impl Answer {
    fn of(tx: &mut dyn Tx, place: &Place, reply: &Stored) -> Result<Option<Self>> {
        let Some(text) = reply.details.receipt.clone() else { return Ok(None) };
        let Some(Recipe { options, summary_seq, digest }) = Recipe::in_receipt(&text)? else { return Ok(None) };
        let mut receipt: Receipt = text.parse()?;
        // A request from the caller's own messages names no seq. They are often the log up to the reply.
        if receipt.seq == 0 {
            let path = tree::path_through(tx, place.key, reply.seq)?;
            let rows = Select::on(&path).without_media().newest(MOST_SEARCHED).load(tx, place.key)?;
            receipt.seq = rows.iter().find(|row| row.details.receipt != reply.details.receipt).map_or(0, |row| row.seq);
        }
        let notes = spent_notes::as_held(tx, place.key, reply.seq, receipt)?;
        let (seq, created_at, replay) = (reply.seq, reply.created_at, Replay { digest, summary_seq, notes });
        Ok(Some(Self { seq, created_at, receipt: text, until: receipt.seq, options, replay }))
    }

    /// It gives nothing if what is left of the log makes no request.
    async fn rebuild(&self, scope: &Scope, tools: &Option<Json>) -> Result<Option<Context>> {
        let tools = tools.clone().map(|tools| tools.checked("the list of tools")).transpose()?;
        let has_tools = tools.is_some();
        let operation = BuildContext { until: Some(self.until), tools, ..self.options.decode()? };
        match operation.build(scope, Some(self.replay.clone())).await {
            Ok(mut context) => {
                context.receipt.clone_from(&self.receipt);
                Ok(Some(context))
            }
            // The fault may be in the caller's tools.
            Err(error) if error.code() == ErrorCode::Invalid && has_tools => Err(error),
            Err(error) if matches!(error.code(), ErrorCode::Invalid | ErrorCode::OverBudget | ErrorCode::TooLarge) => {
                Ok(None)
            }
            Err(error) => Err(error),
        }
    }
}
