//! The inspector's files, which are in the binary as they are in `inspector/`. They hold no data, and need no key.

use axum::Router;
use axum::response::IntoResponse;
use axum::routing::get;

/// Nothing but the server's own scripts runs, no text becomes markup, and nothing is fetched from elsewhere.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; \
    connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; \
    require-trusted-types-for 'script'; trusted-types 'none'";

macro_rules! files {
    ($($name:literal),* $(,)?) => {
        &[$((concat!("/inspector/", $name), include_str!(concat!("../inspector/", $name)))),*]
    };
}

const PAGE: (&str, &str) = ("/", include_str!("../inspector/index.html"));
const FILES: &[(&str, &str)] = files![
    "icon.svg",
    "lib/api.js",
    "lib/dom.js",
    "lib/format.js",
    "lib/highlight.js",
    "lib/live.js",
    "lib/markdown.js",
    "lib/place.js",
    "lib/terminal.js",
    "main.js",
    "panels/answered.js",
    "panels/approvals.js",
    "panels/chart.js",
    "panels/details.js",
    "panels/options.js",
    "panels/queues.js",
    "panels/report.js",
    "panels/request.js",
    "panels/turns.js",
    "panels/usage.js",
    "styles/base.css",
    "styles/layout.css",
    "styles/panels.css",
    "styles/transcript.css",
    "styles/usage.css",
    "views/contacts.js",
    "views/conversation.js",
    "views/marks.js",
    "views/media.js",
    "views/message.js",
    "views/rating.js",
    "views/rows.js",
    "views/shortcuts.js",
    "views/sidebar.js",
    "views/stretch.js",
    "views/transcript.js",
    "views/versions.js",
    "views/welcome.js",
];

pub(crate) fn router<S: Clone + Send + Sync + 'static>() -> Router<S> {
    FILES
        .iter()
        .chain([&PAGE])
        .fold(Router::new(), |router, &(path, text)| router.route(path, get(move || async move { file(path, text) })))
}

fn file(path: &str, text: &'static str) -> impl IntoResponse + use<> {
    let media_type = match path.rsplit_once('.') {
        Some((_, "js")) => "text/javascript; charset=utf-8",
        Some((_, "css")) => "text/css; charset=utf-8",
        Some((_, "svg")) => "image/svg+xml",
        _ => "text/html; charset=utf-8",
    };
    let headers = [
        ("content-type", media_type),
        ("content-security-policy", POLICY),
        ("x-content-type-options", "nosniff"),
        ("referrer-policy", "no-referrer"),
        ("cache-control", "no-cache"),
    ];
    (headers, text)
}
