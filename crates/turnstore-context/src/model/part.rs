//! The parts of a message.

use std::sync::Arc;

use serde_json::Value;

use super::{Media, Object, Text};
use crate::{Format, Json};

#[derive(Clone, Debug)]
pub(crate) struct Part {
    pub body: Body,
    /// For text, calls and outputs, the fields that `body` has no place for. For the rest, the whole part.
    pub native: Option<Arc<Native>>,
    pub place: Place,
}

#[derive(Clone, Debug)]
pub(crate) struct Native {
    pub format: Format,
    pub object: Object,
}

/// Where a part is stored: its entry, and its position among the entry's parts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Place {
    pub seq: u64,
    pub index: usize,
}

#[derive(Clone, Debug)]
pub(crate) enum Body {
    Text(Text),
    Media(Arc<Media>),
    Call(Call),
    Output(Output),
    /// The readable part of reasoning. Whatever seals it is in the native part.
    Reasoning(Text),
    Other(Arc<Other>),
}

#[derive(Clone, Debug)]
pub(crate) struct Call {
    /// Empty where the format gave none.
    pub id: Arc<str>,
    pub name: Arc<str>,
    pub arguments: Text,
    pub shape: Arguments,
    pub awaiting_approval: bool,
    pub is_approved: bool,
    /// Shared with its output, once they are paired.
    pub pair: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Arguments {
    /// A JSON object.
    Object,
    /// Meant as a JSON object, and not one.
    Malformed,
    /// The plain text of a custom tool.
    Freeform,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Output {
    pub id: Arc<str>,
    pub name: Arc<str>,
    pub content: Vec<Part>,
    pub is_error: bool,
    /// Whether it answers a custom tool.
    pub freeform: bool,
    /// Gemini's response object, until the text is edited.
    pub response: Option<Arc<Value>>,
    pub pair: usize,
}

/// What only its own provider understands, such as a server tool's call or result.
#[derive(Clone, Debug)]
pub(crate) struct Other {
    pub kind: String,
    /// Its readable content, for any other reader.
    pub text: Text,
    /// The bytes of text that its unreadable content stands for.
    pub hidden_size: usize,
    pub link: Option<Link>,
    /// Whether it stood in a message's content, and was no item or field of its own.
    pub is_content: bool,
}

/// One half of a pair that must be sent together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Link {
    Opens(String),
    Closes(String),
}

impl Part {
    pub fn new(body: Body) -> Self {
        Self { body, native: None, place: Place::default() }
    }

    pub fn from_text(text: impl Into<Text>) -> Self {
        Self::new(Body::Text(text.into()))
    }

    pub fn from_media(media: Media) -> Self {
        Self::new(Body::Media(Arc::new(media)))
    }

    pub fn with_native(mut self, format: Format, object: Object) -> Self {
        self.native = (!object.is_empty()).then(|| Arc::new(Native { format, object }));
        self
    }

    /// Text that takes this part's place.
    pub fn replaced_by(&self, text: impl Into<Text>) -> Self {
        Self { place: self.place, ..Self::from_text(text) }
    }

    /// This tool output with other content. It is no longer the item that a provider may hold under its id.
    pub fn with_content(&self, content: Vec<Part>) -> Self {
        let mut part = self.clone();
        if let Body::Output(output) = &mut part.body {
            (output.content, output.response) = (content, None);
        }
        part.remove_field("id");
        part
    }

    pub fn native_in(&self, format: Format) -> Option<&Object> {
        self.native.as_ref().filter(|native| native.format == format).map(|native| &native.object)
    }

    /// A copy of the native fields, if they belong in `format`.
    pub fn fields_for(&self, format: Format) -> Object {
        self.native_in(format).cloned().unwrap_or_default()
    }

    pub fn field(&self, key: &str) -> Option<&Value> {
        super::field(&self.native.as_ref()?.object, key)
    }

    /// Sets a field for `format`, and forgets the fields of any other.
    pub fn set_field(&mut self, format: Format, key: &str, value: Value) {
        let mut object = self.fields_for(format);
        object.insert(key.to_owned(), value);
        self.native = Some(Arc::new(Native { format, object }));
    }

    pub fn remove_field(&mut self, key: &str) {
        if let Some(native) = self.native.as_mut().filter(|native| native.object.contains_key(key)) {
            Arc::make_mut(native).object.shift_remove(key);
        }
        self.native.take_if(|native| native.object.is_empty());
    }

    pub fn text(&self) -> Option<&Text> {
        if let Body::Text(text) = &self.body { Some(text) } else { None }
    }

    pub fn media(&self) -> Option<&Media> {
        if let Body::Media(media) = &self.body { Some(media) } else { None }
    }

    pub fn call(&self) -> Option<&Call> {
        if let Body::Call(call) = &self.body { Some(call) } else { None }
    }

    pub fn output(&self) -> Option<&Output> {
        if let Body::Output(output) = &self.body { Some(output) } else { None }
    }

    pub fn link(&self) -> Option<&Link> {
        if let Body::Other(other) = &self.body { other.link.as_ref() } else { None }
    }

    pub fn is_reasoning(&self) -> bool {
        matches!(self.body, Body::Reasoning(_))
    }

    /// What a reader who can take only text gets of it.
    pub fn describe(&self) -> String {
        match &self.body {
            Body::Text(text) | Body::Reasoning(text) => text.to_string(),
            Body::Media(media) => media.mark(),
            Body::Call(call) => format!("{} {}", call.name, call.arguments),
            Body::Output(output) => output.text(),
            Body::Other(other) if other.text.is_blank() => format!("[{}]", other.kind),
            Body::Other(other) => format!("[{}] {}", other.kind, other.text),
        }
    }
}

impl Call {
    /// A call whose arguments are JSON text, or a value. No arguments are an empty object.
    pub fn new(id: &str, name: &str, arguments: Value) -> Self {
        let (text, well_formed) = match arguments {
            Value::Null => ("{}".to_owned(), true),
            Value::String(text) => {
                let well_formed = text.trim_start().starts_with('{') && parse_object(&text).is_some();
                (text, well_formed)
            }
            other => (other.to_string(), other.is_object()),
        };
        let shape = if well_formed { Arguments::Object } else { Arguments::Malformed };
        Self { shape, ..Self::freeform(id, name, text) }
    }

    pub fn freeform(id: &str, name: &str, input: String) -> Self {
        let (id, name, arguments) = (id.into(), name.into(), input.into());
        Self { id, name, arguments, shape: Arguments::Freeform, awaiting_approval: false, is_approved: false, pair: 0 }
    }

    /// The arguments as an object. Text that is no object is kept under a key.
    pub fn input(&self) -> Value {
        let key = match self.shape {
            Arguments::Object => return parse_object(&self.arguments).unwrap_or_default().into(),
            Arguments::Malformed if self.arguments.is_blank() => return Object::new().into(),
            Arguments::Malformed => "unparsed_arguments",
            Arguments::Freeform => "input",
        };
        serde_json::json!({ key: &*self.arguments })
    }
}

fn parse_object(text: &str) -> Option<Object> {
    serde_json::from_str(text).ok().or_else(|| match text.parse::<Json>().ok()?.to_value().ok()? {
        Value::Object(object) => Some(object),
        _ => None,
    })
}

impl Output {
    pub fn new(id: &str, name: &str, content: Vec<Part>) -> Self {
        Self { id: id.into(), name: name.into(), content, ..Self::default() }
    }

    /// The whole content as text, with marks for media.
    pub fn text(&self) -> String {
        self.content.iter().map(Part::describe).collect::<Vec<_>>().join("\n")
    }
}
