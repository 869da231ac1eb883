//! The finished request, as the caller gets it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::trace::Trace;
use crate::{Breakdown, Json, LeftOut, Profile, Recalled, Repair};

/// The next request to send to a model.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Context {
    /// Whose rules it obeys.
    pub profile: Profile,
    /// The history's keys of the wire body, and `tools` if there are any.
    pub request: Json,
    /// The same as arguments for the provider's SDK. Only Gemini's differ from `request`, so only Python and Node
    /// have them for the other profiles.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub kwargs: Option<Json>,
    /// JSON pointers to the base64 in `request` that the provider's SDK takes as bytes. Only Bedrock has any, and
    /// Python and Node have decoded them in `kwargs`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub bytes_at: Vec<String>,
    /// What the request costs.
    pub tokens: u64,
    /// Whether the model has no public tokenizer, so that `tokens` is an estimate.
    pub estimated: bool,
    /// Where the tokens go.
    pub breakdown: Breakdown,
    /// What was changed to satisfy the provider's rules.
    pub repairs: Vec<Repair>,
    /// What the budget, an option or the provider had no room for.
    pub left_out: Vec<LeftOut>,
    /// With `recall`, what was recalled and from where.
    pub recalled: Option<Recalled>,
    /// How many seconds to wait for the reply.
    pub suggested_timeout: u64,
    /// Whether the history since the last summary nearly fills the budget, or has outgrown it.
    pub compaction_due: bool,
    /// Hand it back with the model's reply. It spends the notes, and records what the reply was made under.
    pub receipt: String,
    #[doc(hidden)]
    #[serde(skip)]
    pub trace: Trace,
}
