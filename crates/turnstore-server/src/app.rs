//! What all requests share, and the router that puts the API, the inspector and the service routes together.

use std::sync::Arc;
use std::time::Duration;

use axum::body::Bytes;
use axum::extract::State;
use axum::http::{HeaderMap, HeaderValue, Method, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Router, middleware};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio_util::sync::CancellationToken;
use tower_http::cors::{AllowHeaders, AllowMethods, CorsLayer};
use turnstore::{Error, ErrorCode, Json, Result, Store};

use crate::access::{Keys, Right, bearer};
use crate::observe::{self, Metrics};
use crate::problem::Problem;
use crate::{Config, api, inspector};

/// A probe gives up long before the store would.
const HEALTH_TIMEOUT: Duration = Duration::from_secs(3);

pub(crate) struct App {
    pub store: Store,
    pub config: Config,
    pub keys: Keys,
    pub metrics: Metrics,
    pub connections: Quota,
    pub streams: Quota,
    pub body_bytes: Quota,
    pub frames: api::Frames,
    pub stopping: CancellationToken,
}

impl App {
    pub fn new(store: Store, config: Config) -> Result<Self> {
        Ok(Self {
            keys: Keys::new(store.clone(), config.admin_key.as_deref())?,
            metrics: Metrics::default(),
            connections: Quota::new(config.max_connections, "connections"),
            streams: Quota::new(config.max_streams, "event streams and long polls"),
            body_bytes: Quota::new(config.max_body.saturating_mul(2), "bytes of request bodies"),
            frames: api::Frames::default(),
            stopping: CancellationToken::new(),
            store,
            config,
        })
    }

    /// Waits for something, unless the key is revoked or the server stops first.
    pub async fn while_allowed<T>(&self, secret: &str, waiting: impl Future<Output = Result<T>>) -> Result<T> {
        tokio::select! {
            biased;
            outcome = waiting => outcome,
            error = self.keys.revoked(secret) => Err(error),
            () = self.stopping.cancelled() => Err(Error::unavailable("the server is shutting down")),
        }
    }
}

/// Something of which only so much may be in use. Past that a request is refused, not queued.
pub(crate) struct Quota {
    free: Arc<Semaphore>,
    limit: usize,
    what: &'static str,
}

impl Quota {
    fn new(limit: usize, what: &'static str) -> Self {
        let limit = limit.min(Semaphore::MAX_PERMITS);
        Self { free: Arc::new(Semaphore::new(limit)), limit, what }
    }

    pub fn take(&self, count: usize) -> Result<OwnedSemaphorePermit> {
        let taken = count.try_into().ok().and_then(|count| self.free.clone().try_acquire_many_owned(count).ok());
        taken.ok_or_else(|| Error::unavailable(format!("the server is at its limit of {} {}", self.limit, self.what)))
    }

    pub fn used(&self) -> usize {
        self.limit - self.free.available_permits()
    }
}

pub(crate) fn router(app: &Arc<App>) -> Result<Router> {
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
        router = router.layer(cors(&app.config.origins)?);
    }
    Ok(router.layer(middleware::from_fn_with_state(app.clone(), observe::record)))
}

pub(crate) fn json(text: impl Into<Bytes>) -> Response {
    let headers = [
        (header::CONTENT_TYPE, HeaderValue::from_static("application/json")),
        (header::CACHE_CONTROL, HeaderValue::from_static("no-store")),
        (header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff")),
    ];
    (headers, axum::body::Body::from(text.into())).into_response()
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
    Ok(([(header::CONTENT_TYPE, "text/plain; version=0.0.4; charset=utf-8")], observe::report(&app)).into_response())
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

fn cors(origins: &[String]) -> Result<CorsLayer> {
    let origins = origins.iter().map(|text| {
        let invalid = || Error::invalid(format!("{text:?} is no origin: write it like https://app.example.com"));
        // As a browser sends it.
        let origin = text.trim().trim_end_matches('/').to_ascii_lowercase();
        let origin = match origin.split_once("://") {
            Some((_, host)) if host.is_empty() || host.contains(['/', '*', '?', '#']) => return Err(invalid()),
            Some(("https", _)) => origin.trim_end_matches(":443"),
            Some(("http", _)) => origin.trim_end_matches(":80"),
            Some(_) => &origin,
            None => return Err(invalid()),
        };
        HeaderValue::from_str(origin).map_err(|_| invalid())
    });
    Ok(CorsLayer::new()
        .allow_origin(origins.collect::<Result<Vec<_>>>()?)
        .allow_methods(AllowMethods::mirror_request())
        .allow_headers(AllowHeaders::mirror_request())
        .max_age(Duration::from_secs(600)))
}
