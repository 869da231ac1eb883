//! What one endpoint accepts, as data. Each file in `providers/` fills this in, and repair reads it.

use std::fmt;

use serde_json::Value;

use super::Target;
use crate::Format;
use crate::formats::reasoning::Thought;
use crate::model::calls::At;
use crate::model::{Media, Message, Object, Part, Report, Rule};
use crate::repair::{Request, Settings};

/// A provider's own rule on one message.
pub(crate) type MessageRule = fn(&mut Message, &Target, &mut Report);
/// A provider's own rule on a whole request.
pub(crate) type RequestRule = fn(&mut Request, &Settings);

#[derive(Clone, Debug)]
pub(crate) struct Rules {
    pub ids: RuleIds,
    pub calls: CallRules,
    pub turns: TurnRules,
    pub reasoning: ReasoningRules,
    pub media: MediaLimits,
    pub tools: ToolLimits,
    /// Fields of a message, a call or a text that are known to be refused. Any other is sent as it is stored.
    pub refused_fields: &'static [&'static str],
    /// The same for the types of parts and items.
    pub refused_parts: &'static [&'static str],
    pub cache: Option<CacheMarkers>,
    pub most_messages: usize,
    pub request_bytes: usize,
    /// Run once on each message, after the shared rules.
    pub each_message: Vec<MessageRule>,
    /// Run while each result still stands alone after its call.
    pub before_ordering: Vec<RequestRule>,
    /// Run once the turns are joined and the request opens well.
    pub after_ordering: Vec<RequestRule>,
    /// Run once no message is added or removed any more.
    pub finally: Vec<RequestRule>,
}

/// The ids under which a provider reports the faults that all providers share.
#[derive(Clone, Copy, Debug)]
pub(crate) struct RuleIds {
    pub unanswered_call: Rule,
    pub unanswered_server_call: Rule,
    pub late_result: Rule,
    pub stray_result: Rule,
    pub arguments: Rule,
    pub tool_name: Rule,
    pub empty_message: Rule,
    pub empty_request: Rule,
    pub reasoning: Rule,
    pub misplaced_media: Rule,
    pub media_in_result: Rule,
    pub media_type: Rule,
    pub media_limit: Rule,
}

#[derive(Clone, Debug)]
pub(crate) struct CallRules {
    /// An id must pass them all: the endpoint's, and the maker's.
    pub ids: Vec<CallIds>,
    /// For the names in calls that come from another format.
    pub names: Names,
    /// For those in the endpoint's own format, which some providers check less closely.
    pub own_names: Names,
    pub takes_own_malformed_arguments: bool,
    /// Whether a message with calls may have `[]` as its content.
    pub takes_empty_list_beside: bool,
    /// Whether it has custom tools, whose input is plain text.
    pub takes_freeform: bool,
    /// Whether a result has a flag for failure. If not, its text says so.
    pub flags_errors: bool,
    /// The fields of a call that its result repeats.
    pub echoed_fields: &'static [&'static str],
    /// Whether a call with no result, of the caller's tool or the server's, is rightly still open.
    pub may_stay_open: fn(&[Message], At) -> bool,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct CallIds {
    pub is_legal: fn(&str) -> bool,
    pub rule: Rule,
    /// Whether ids differ within the request, and not only within a message.
    pub unique: bool,
    pub rule_against_repeats: Rule,
}

/// The names that a tool may have.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Names {
    /// What is allowed beside letters and digits, or `None` for anything.
    pub punctuation: Option<&'static str>,
    pub longest: usize,
    pub starts_with_letter: bool,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct TurnRules {
    /// The rule against system messages in this place.
    pub against_system: fn(SystemTurn, &Target) -> Option<Rule>,
    /// The rule against a request that opens on this turn of the model's.
    pub against_opening: fn(&Message, &Request) -> Option<Rule>,
    /// The rule against a request that ends on the model's turn.
    pub against_prefill: Option<Rule>,
    /// The rule against a user's message straight after a result.
    pub against_user_after_result: Option<Rule>,
    /// The rule against two neighbouring messages of one role.
    pub against_repeated_role: Option<Rule>,
    /// Joins the messages that the format keeps in one turn.
    pub join: RequestRule,
    /// Whether a system prompt alone makes a request.
    pub takes_system_alone: bool,
}

/// A run of system messages after the start of a request, with its neighbours.
#[derive(Clone, Copy)]
pub(crate) struct SystemTurn<'a> {
    pub before: Option<&'a Message>,
    pub run: &'a [Message],
    pub after: Option<&'a Message>,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct ReasoningRules {
    /// For Chat, the fields that the endpoint takes reasoning back in.
    pub fields: &'static [&'static str],
    /// The field for an open model's reasoning that was stored in another spelling.
    pub plain_field: Option<&'static str>,
    /// How it spells Claude's thinking, if it serves Claude.
    pub spell_thought: Option<fn(&Thought) -> Part>,
    /// Whether the model is Claude, which checks each block's signature.
    pub takes_thoughts: bool,
    /// Whether that signature also covers all that came before the block.
    pub binds_thoughts: bool,
    pub takes_gemini_signatures: bool,
    /// Whether the endpoint has those in `reasoning_details`, and not on the calls.
    pub lists_gemini_signatures: bool,
    /// Whether leaving reasoning out affects its neighbours, so that a rule on the whole request does it.
    pub has_dependents: bool,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct MediaLimits {
    /// Whether the model reads this. `is_stored_so` says that it is stored in the endpoint's own spelling.
    pub takes: fn(&Media, is_stored_so: bool, &Target) -> bool,
    /// Whether it may stay inside this result.
    pub takes_in_result: fn(result: &Part, inner: &Part, &Target) -> bool,
    /// Whether the endpoint understands a part as it is stored in its format.
    pub reads_spelling: fn(&Object) -> bool,
    /// The endpoint's own spelling, where that is not its format's.
    pub spell: fn(&Media) -> Option<Object>,
    pub image_bytes: usize,
    pub image_side: u64,
    pub image_pixels: u64,
    /// The fewest pixels a side, and in all.
    pub smallest_image: (u64, u64),
    pub document_bytes: usize,
    /// In one request, as are the rest.
    pub images: usize,
    /// With an image that is over this many pixels a side, the limit is this many images.
    pub images_when_large: Option<(u64, usize)>,
    pub documents: usize,
    pub pdf_pages: u64,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct ToolLimits {
    /// Whether the definitions are only described in a message, so that no limit holds.
    pub are_text: bool,
    pub most: usize,
    pub names: Names,
    pub needs_unique_names: bool,
    /// Whether a function in Chat's format must say that its `type` is `function`.
    pub needs_type: bool,
    /// Fields of a function's definition that are known to be refused.
    pub refused_fields: &'static [&'static str],
    pub schemas: SchemaLimits,
    pub strict: Option<StrictLimits>,
    /// Whether the endpoint has this built-in tool, which is written in this format.
    pub has_built_in: fn(&Object, Format) -> bool,
    /// The endpoint's own rule on one declaration. It says what it changed.
    pub mend: fn(&mut Object) -> Option<&'static str>,
}

/// What any tool's JSON Schema must be like.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct SchemaLimits {
    /// Whether `{}` is taken for a function without arguments.
    pub may_be_empty: bool,
    pub refused_at_root: &'static [&'static str],
    /// For the properties at the root.
    pub property_names: Option<Names>,
    /// Whether the root must have `properties`, even if there are none.
    pub needs_properties: bool,
    /// Whether each array must have `items`.
    pub needs_items: bool,
    pub needs_draft_2020: bool,
}

/// What strict mode asks of schemas, beside `additionalProperties: false` on each object. The counts are for a request.
#[derive(Clone, Copy, Debug)]
pub(crate) struct StrictLimits {
    pub tools: usize,
    pub optional_properties: usize,
    pub unions: usize,
    pub refused_keywords: &'static [&'static str],
    /// The values of `format` that a string may have.
    pub formats: &'static [&'static str],
    pub takes_recursion: bool,
}

/// How an endpoint is told what to cache.
#[derive(Clone, Copy, Debug)]
pub(crate) struct CacheMarkers {
    pub key: &'static str,
    /// A marker with the default lifetime.
    pub new: fn() -> Value,
    /// Whether turnstore may put one on this part.
    pub may_place: fn(&Part) -> bool,
}

impl Names {
    /// Letters, digits, `_` and `-`.
    pub const fn words(longest: usize) -> Self {
        Self { punctuation: Some("_-"), longest, starts_with_letter: false }
    }

    pub const fn any(longest: usize) -> Self {
        Self { punctuation: None, longest, starts_with_letter: false }
    }

    fn allows(self, c: char) -> bool {
        c.is_ascii_alphanumeric() || self.punctuation.is_none_or(|others| others.contains(c))
    }

    fn starts_well(self, name: &str) -> bool {
        !self.starts_with_letter || name.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_')
    }

    pub fn is_legal(self, name: &str) -> bool {
        (1..=self.longest).contains(&name.len()) && self.starts_well(name) && name.chars().all(|c| self.allows(c))
    }

    /// The nearest legal name.
    pub fn clean(self, name: &str) -> String {
        let name = if name.is_empty() { "unnamed_tool" } else { name };
        let start = (!self.starts_well(name)).then_some('_');
        start.into_iter().chain(name.chars().map(|c| if self.allows(c) { c } else { '_' })).take(self.longest).collect()
    }
}

impl fmt::Display for Names {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let start = if self.starts_with_letter { ", from a letter on" } else { "" };
        write!(f, "up to {} letters, digits and {:?}{start}", self.longest, self.punctuation.unwrap_or_default())
    }
}

impl CallIds {
    pub fn has_only(id: &str, punctuation: &str) -> bool {
        id.chars().all(|c| c.is_ascii_alphanumeric() || punctuation.contains(c))
    }
}

impl Rules {
    /// No limits, and no rules beside those that all providers share.
    pub fn new(ids: RuleIds) -> Self {
        Self {
            ids,
            calls: CallRules {
                ids: Vec::new(),
                names: Names::any(usize::MAX),
                own_names: Names::any(usize::MAX),
                takes_own_malformed_arguments: false,
                takes_empty_list_beside: false,
                takes_freeform: false,
                flags_errors: false,
                echoed_fields: &[],
                may_stay_open: |_, _| false,
            },
            turns: TurnRules {
                against_system: |_, _| None,
                against_opening: |_, _| None,
                against_prefill: None,
                against_user_after_result: None,
                against_repeated_role: None,
                join: |_, _| {},
                takes_system_alone: false,
            },
            reasoning: ReasoningRules::default(),
            media: MediaLimits {
                takes: |_, is_stored_so, _| is_stored_so,
                takes_in_result: |_, inner, _| inner.media().is_none(),
                reads_spelling: |_| true,
                spell: |_| None,
                image_bytes: usize::MAX,
                image_side: u64::MAX,
                image_pixels: u64::MAX,
                smallest_image: (0, 0),
                document_bytes: usize::MAX,
                images: usize::MAX,
                images_when_large: None,
                documents: usize::MAX,
                pdf_pages: u64::MAX,
            },
            tools: ToolLimits {
                are_text: false,
                most: usize::MAX,
                names: Names::any(usize::MAX),
                needs_unique_names: false,
                needs_type: true,
                refused_fields: &[],
                schemas: SchemaLimits { may_be_empty: true, ..SchemaLimits::default() },
                strict: None,
                has_built_in: |_, _| false,
                mend: |_| None,
            },
            refused_fields: &[],
            refused_parts: &[],
            cache: None,
            most_messages: usize::MAX,
            request_bytes: usize::MAX,
            each_message: Vec::new(),
            before_ordering: Vec::new(),
            after_ordering: Vec::new(),
            finally: Vec::new(),
        }
    }
}
