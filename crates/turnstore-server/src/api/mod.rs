//! The API under `/v1`: a table of routes, each of which calls one operation of the store's catalog.

mod arguments;
mod body;
mod browser;
mod call;
mod endpoint;
mod markdown;
mod media;
mod openapi;
mod reply_stream;
mod routes;
mod said;
mod stream;
mod transcript;

use std::sync::Arc;

use axum::Router;
use axum::extract::{Request, State};
use axum::routing::{MethodFilter, on};
use serde_json::Value;
use turnstore::{Result, dynamic};

use self::endpoint::Endpoint;
use crate::state::App;

/// The routes, and the OpenAPI document that describes them.
pub(crate) fn build() -> Result<(Router<Arc<App>>, Value)> {
    let catalog = dynamic::describe();
    let endpoints = Endpoint::all(&catalog)?;
    let document = openapi::document(&endpoints, &catalog);
    let mut router = Router::new();
    for endpoint in endpoints.into_iter().map(Arc::new) {
        let path = endpoint.route.path;
        let method = endpoint.route.method.parse::<axum::http::Method>().ok().map(MethodFilter::try_from);
        let method = method.and_then(Result::ok).expect("the table has only standard methods");
        let handler = move |State(app), request: Request| call::answer(app, endpoint.clone(), request);
        router = router.route(path, on(method, handler));
    }
    Ok((router, document))
}
