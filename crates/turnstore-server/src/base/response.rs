//! A successful answer.

use std::sync::Arc;

use axum::body::Bytes;
use axum::http::{HeaderValue, header};
use axum::response::{IntoResponse, Response};

use super::grant::Grant;

/// What the API leaves on a response, to say what it was for.
#[derive(Clone)]
pub(crate) struct Served {
    pub operation: Arc<str>,
    pub key: Option<Arc<Grant>>,
}

pub(crate) fn json(text: impl Into<Bytes>) -> Response {
    let headers = [
        (header::CONTENT_TYPE, HeaderValue::from_static("application/json")),
        (header::CACHE_CONTROL, HeaderValue::from_static("no-store")),
        (header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff")),
    ];
    (headers, axum::body::Body::from(text.into())).into_response()
}
