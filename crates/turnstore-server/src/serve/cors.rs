//! Which other origins' pages may call the API.

use std::time::Duration;

use axum::http::HeaderValue;
use tower_http::cors::{AllowHeaders, AllowMethods, CorsLayer};
use turnstore::{Error, Result};

pub(super) fn layer(origins: &[String]) -> Result<CorsLayer> {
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
