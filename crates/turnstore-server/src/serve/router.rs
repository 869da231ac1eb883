//! The router, which puts the API, the inspector and the service routes together.

use std::sync::Arc;
use std::time::Duration;

use axum::body::Bytes;
use axum::extract::State;
use axum::http::{HeaderMap, Method, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Router, middleware};
use turnstore::{Error, ErrorCode, Json, Result};

use super::{cors, log};
use crate::base::{Problem, Right, json};
use crate::state::{App, bearer};
use crate::{api, inspector};

/// A probe gives up long before the store would.
const HEALTH_TIMEOUT: Duration = Duration::from_secs(3);

pub(super) fn build(app: &Arc<App>) -> Result<Router> {
    let (api, document) = api::build()?;
    let document = Bytes::from(document.to_string());
    let mut router = api
        .merge(inspector::router())
        .route("/openapi.json", get(move || std::future::ready(json(document.clone()))))
        .route("/healthz", get(health))
        .route("/metrics", get(metrics))
        .route("/v1/key", get(own_key))
        .fallback(no_route)
        .method_not_allowed_fallback(wrong_method)
        .with_state(app.clone());
    if !app.config.origins.is_empty() {
        router = router.layer(cors::layer(&app.config.origins)?);
    }
    Ok(router.layer(middleware::from_fn_with_state(app.clone(), log::record)))
}

async fn health(State(app): State<Arc<App>>) -> Result<Response, Problem> {
    // The cheapest read there is. Its error can name the database, which is not for callers without a key.
    let read = tokio::time::timeout(HEALTH_TIMEOUT, app.store.find_key("")).await;
    if let Err(error) = read.unwrap_or_else(|_| Err(Error::unavailable("no answer in time"))) {
        tracing::error!(%error, "the health check failed");
        return Err(Error::unavailable("the database does not answer").into());
    }
    Ok(json(r#"{"status":"ok"}"#))
}

async fn metrics(State(app): State<Arc<App>>, headers: HeaderMap) -> Result<Response, Problem> {
    app.keys.grant(bearer(&headers)?).await?.check(Right::Admin, "/metrics")?;
    Ok(([(header::CONTENT_TYPE, "text/plain; version=0.0.4; charset=utf-8")], app.report()).into_response())
}

async fn own_key(State(app): State<Arc<App>>, headers: HeaderMap) -> Result<Response, Problem> {
    Ok(json(Json::encode(&app.keys.grant(bearer(&headers)?).await?)?.to_string()))
}

async fn no_route(uri: Uri) -> Problem {
    Error::not_found(format!("there is no route {}: /openapi.json lists them", uri.path())).into()
}

async fn wrong_method(method: Method, uri: Uri) -> Problem {
    Problem::new(StatusCode::METHOD_NOT_ALLOWED, ErrorCode::Invalid, format!("{} does not take {method}", uri.path()))
}
