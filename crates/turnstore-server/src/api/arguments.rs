//! An operation's arguments, gathered from the path, the query, the headers and the body.
//!
//! Each stays JSON text all the way, so that lone surrogates and large numbers reach the store as they were sent.

use std::collections::BTreeMap;

use axum::http::HeaderMap;
use percent_encoding::percent_decode_str;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use turnstore::{Bytes, Error, Json, Result};

use super::endpoint::{Endpoint, Parameter, Spelling};
use super::routes::{Body, RESTRICTED};
use crate::base::{Grant, Problem};

/// The pairs of a query string.
pub(super) struct Query(Vec<(String, String)>);

impl Query {
    pub fn parse(query: &str) -> Result<Self> {
        let pairs = query.split('&').filter(|pair| !pair.is_empty()).map(|pair| {
            let pair = pair.replace('+', " ");
            let (name, value) = pair.split_once('=').unwrap_or((&pair, ""));
            Ok((decode(name)?, decode(value)?))
        });
        pairs.collect::<Result<_>>().map(Self)
    }

    fn take_all(&mut self, name: &str) -> Vec<String> {
        self.0.extract_if(.., |(key, _)| key == name).map(|(_, value)| value).collect()
    }

    pub fn take(&mut self, name: &str) -> Result<Option<String>> {
        let mut values = self.take_all(name);
        if values.len() > 1 { Err(given_twice(name)) } else { Ok(values.pop()) }
    }
}

/// The text in one segment of a path.
pub(super) fn segment(path: &str, at: usize) -> Result<String> {
    match path.split('/').nth(at).unwrap_or_default() {
        // Clients resolve these two away, even when they are percent-encoded.
        "@." => Ok(".".into()),
        "@.." => Ok("..".into()),
        text => decode(text),
    }
}

pub(super) fn header<'a>(headers: &'a HeaderMap, name: &str) -> Result<Option<&'a str>> {
    let text = headers.get(name).map(|value| str::from_utf8(value.as_bytes()));
    text.transpose().map_err(|_| Error::invalid(format!("the header {name} is not UTF-8")))
}

fn decode(text: &str) -> Result<String> {
    let decoded = percent_decode_str(text).decode_utf8();
    decoded.map(String::from).map_err(|_| Error::invalid(format!("{text:?} in the URL is not percent-encoded UTF-8")))
}

fn given_twice(name: &str) -> Error {
    Error::invalid(format!("{name} is given twice"))
}

#[derive(Clone, Default, Deserialize)]
#[serde(transparent)]
pub(super) struct Arguments(BTreeMap<String, Json>);

impl Arguments {
    pub fn add(&mut self, name: &str, value: Json) -> Result<()> {
        self.0.insert(name.to_owned(), value).map_or(Ok(()), |_| Err(given_twice(name)))
    }

    /// Adds an argument as a path, a query or a header spells it.
    pub fn add_text(&mut self, parameter: &Parameter, text: &str) -> Result<()> {
        self.add(&parameter.name, read(parameter, text)?)
    }

    pub fn add_query(&mut self, endpoint: &Endpoint, mut query: Query) -> Result<()> {
        for parameter in &endpoint.parameters {
            let texts = query.take_all(&parameter.name);
            if parameter.is_list && !texts.is_empty() {
                let items = texts.iter().map(|text| read(parameter, text)).collect::<Result<Vec<_>>>()?;
                self.add(&parameter.name, items.into())?;
            } else {
                texts.iter().try_for_each(|text| self.add_text(parameter, text))?;
            }
        }
        let Some((unknown, _)) = query.0.first() else { return Ok(()) };
        let known: Vec<_> = endpoint.parameters.iter().map(|parameter| parameter.name.as_str()).collect();
        let known = if known.is_empty() { "none".into() } else { known.join(", ") };
        Err(Error::invalid(format!("{} has no parameter {unknown:?}: it takes {known}", endpoint.name)))
    }

    pub fn add_body(&mut self, endpoint: &Endpoint, body: &[u8]) -> Result<()> {
        // Some editors put a byte order mark in front of a file that is then posted.
        let bytes = body.strip_prefix(b"\xef\xbb\xbf").unwrap_or(body).trim_ascii_end();
        let malformed = |error| Error::invalid(format!("the body is not JSON: {error}"));
        match endpoint.route.body {
            Body::File(name) => self.add(name, Json::encode(&Bytes(body.to_vec()))?),
            Body::None | Body::Arguments if bytes.is_empty() => Ok(()),
            // Passing over it could widen a delete.
            Body::None => {
                Err(Error::invalid(format!("{} takes its arguments in the query, and no body", endpoint.name)))
            }
            Body::Argument(name) if bytes.is_empty() => {
                Err(Error::invalid(format!("the body is empty: send the {name}")))
            }
            Body::Argument(name) => self.add(name, serde_json::from_slice(bytes).map_err(malformed)?),
            Body::Arguments => {
                let body: Json = serde_json::from_slice(bytes).map_err(malformed)?;
                let given: BTreeMap<String, Json> =
                    body.decode().map_err(|error| error.at("the object of arguments"))?;
                given.into_iter().try_for_each(|(name, value)| self.add(&name, value))
            }
        }
    }

    /// Refuses an argument that the key has no right to, here or in a step of a batch.
    pub fn check_rights(&self, grant: &Grant) -> Result<(), Problem> {
        #[derive(Deserialize)]
        struct Step {
            #[serde(rename = "op")]
            _op: String,
            args: Option<Arguments>,
        }
        let steps = self.get::<Vec<Step>>("steps")?.unwrap_or_default();
        for arguments in steps.iter().flat_map(|step| &step.args).chain([self]) {
            let is_given =
                |name| arguments.0.get(name).is_some_and(|value| !matches!(value.as_str(), "null" | "false"));
            let mut given = RESTRICTED.iter().filter(|(name, _)| is_given(*name));
            given.try_for_each(|(name, right)| grant.check(*right, name))?;
        }
        Ok(())
    }

    /// An argument's value, if it is given.
    pub fn get<T: DeserializeOwned>(&self, name: &str) -> Result<Option<T>> {
        self.0.get(name).map_or(Ok(None), |value| value.decode().map_err(|error| error.at(name)))
    }

    pub fn set(&mut self, name: &str, value: impl Into<serde_json::Value>) {
        self.0.insert(name.to_owned(), value.into().into());
    }

    pub fn remove(&mut self, name: &str) {
        self.0.remove(name);
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    pub fn to_json(&self) -> Result<Json> {
        Json::encode(&self.0)
    }
}

fn read(parameter: &Parameter, text: &str) -> Result<Json> {
    let expected = |what| Error::invalid(format!("{} must be {what}, and is {text:?}", parameter.name));
    match parameter.spelling {
        Spelling::Text => Json::encode(text),
        Spelling::Word => Json::encode(&text.to_ascii_lowercase()),
        // Python's clients write `True`.
        Spelling::Flag => {
            Json::encode(&text.to_ascii_lowercase().parse::<bool>().map_err(|_| expected("true or false"))?)
        }
        Spelling::Number => Json::encode(&text.parse::<serde_json::Number>().map_err(|_| expected("a number"))?),
        Spelling::Json => text.parse().map_err(|error: Error| error.at(&parameter.name)),
    }
}
