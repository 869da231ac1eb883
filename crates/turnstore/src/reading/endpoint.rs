//! A client of an OpenAI-compatible endpoint, with the timeouts and retries of OpenAI's own clients. It blocks.

use std::net::IpAddr;
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use serde_json::{Map, Value};
use ureq::Agent;
use ureq::http::{HeaderMap, HeaderValue, StatusCode, Uri};
use ureq::tls::{Certificate, RootCerts, TlsConfig};

use crate::{Error, ErrorCode, Json, Result, Time};

const BASE_URL: &str = "https://api.openai.com/v1";
const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);
const RETRIES: u32 = 2;
const FIRST_WAIT: Duration = Duration::from_millis(500);
const LONGEST_WAIT: Duration = Duration::from_secs(8);
/// A server that asks for a longer wait is not tried again.
const LONGEST_ASKED_WAIT: Duration = Duration::from_secs(60);

/// The system's roots, read once.
static TLS: LazyLock<TlsConfig> = LazyLock::new(|| {
    let roots = rustls_native_certs::load_native_certs().certs;
    let roots: Vec<_> = roots.iter().map(|root| Certificate::from_der(root).to_owned()).collect();
    #[allow(deprecated, reason = "ring has no post-quantum key exchange, but builds far faster than aws-lc")]
    let provider = Arc::new(rustls::crypto::ring::default_provider());
    TlsConfig::builder()
        .root_certs(RootCerts::new_with_certs(&roots))
        .unversioned_rustls_crypto_provider(provider)
        .build()
});

/// Where requests go, and how. What is unset comes from the environment, or is as in OpenAI's clients.
pub(super) struct Endpoint<'a> {
    /// What follows the base URL.
    pub path: &'static str,
    pub model: &'a str,
    pub base_url: Option<String>,
    pub api_key: Option<String>,
    pub timeout: Duration,
    pub retries: Option<u32>,
    pub settings: Option<&'a Json>,
}

pub(super) struct Client {
    agent: Agent,
    url: Uri,
    key: String,
    retries: u32,
    /// The fields of a request, but for its input.
    body: Map<String, Value>,
}

/// An attempt that failed.
struct Failure {
    error: Error,
    may_pass: bool,
    asked_wait: Option<Duration>,
}

impl Client {
    pub fn new(options: Endpoint<'_>) -> Result<Self> {
        let from_environment = |name| std::env::var(name).ok().filter(|value| !value.trim().is_empty());
        let base_url = options.base_url.or_else(|| from_environment("OPENAI_BASE_URL"));
        let url = url_of(base_url.as_deref().unwrap_or(BASE_URL), options.path)?;
        let key = options.api_key.or_else(|| from_environment("OPENAI_API_KEY")).unwrap_or_default();
        if HeaderValue::from_str(key.trim()).is_err() {
            return Err(Error::invalid("api_key has a character that no header can hold"));
        }
        let settings = options.settings.map(|settings| settings.decode().map_err(|error| error.at("settings")));
        let mut body: Map<String, Value> = settings.transpose()?.unwrap_or_default();
        body.insert("model".into(), options.model.into());

        let mut config = Agent::config_builder()
            .http_status_as_error(false)
            .max_redirects(0)
            .timeout_global(Some(options.timeout))
            .timeout_connect(Some(CONNECT_TIMEOUT))
            .user_agent(concat!("turnstore/", env!("CARGO_PKG_VERSION")))
            .tls_config(TLS.clone());
        if is_loopback(&url) {
            config = config.proxy(None);
        }
        let (agent, retries) = (config.build().into(), options.retries.unwrap_or(RETRIES));
        Ok(Self { agent, url, key: key.trim().to_owned(), retries, body })
    }

    /// Sends a request with its input in a field, and gives the response. The error of a private one does not quote it.
    pub fn send(&self, field: &str, input: Value, is_private: bool) -> Result<Value> {
        let mut body = self.body.clone();
        body.insert(field.into(), input);
        let (body, mut failures, mut backoff) = (Value::from(body).to_string(), 0, FIRST_WAIT);
        loop {
            let failure = match self.post(&body, is_private) {
                Ok(response) => return Ok(response),
                Err(failure) => failure,
            };
            if !failure.may_pass || failures == self.retries || failure.asked_wait > Some(LONGEST_ASKED_WAIT) {
                return Err(failure.error);
            }
            std::thread::sleep(failure.asked_wait.unwrap_or_else(|| backoff.mul_f64(1.0 - fastrand::f64() / 4.0)));
            (failures, backoff) = (failures + 1, LONGEST_WAIT.min(backoff * 2));
        }
    }

    pub fn model(&self) -> Option<&str> {
        self.body["model"].as_str()
    }

    fn post(&self, body: &str, is_private: bool) -> std::result::Result<Value, Failure> {
        let mut request = self.agent.post(&self.url).content_type("application/json");
        if !self.key.is_empty() {
            request = request.header("authorization", format!("Bearer {}", self.key));
        }
        let unanswered = |cause: ureq::Error| Failure {
            error: self.error(ErrorCode::Unavailable, &format!("gave no answer: {cause}")),
            may_pass: !matches!(cause, ureq::Error::BodyExceedsLimit(_)),
            asked_wait: None,
        };
        let (head, mut body) = request.send(body).map_err(unanswered)?.into_parts();
        let bytes = body.read_to_vec().map_err(unanswered)?;
        let response =
            String::from_utf8_lossy(&bytes).parse::<Json>().and_then(|json| json.to_value()).unwrap_or_default();
        if head.status.is_success() {
            Ok(response)
        } else {
            Err(self.refusal(head.status, &head.headers, &response, is_private))
        }
    }

    fn refusal(&self, status: StatusCode, headers: &HeaderMap, response: &Value, is_private: bool) -> Failure {
        let header = |name| headers.get(name).and_then(|value| value.to_str().ok()).map(str::trim);
        let may_pass = match header("x-should-retry") {
            Some(advice @ ("true" | "false")) => advice == "true",
            // It comes as a 429, and no wait mends it.
            _ if response["error"]["code"] == "insufficient_quota" => false,
            _ => matches!(status.as_u16(), 408 | 409 | 429 | 500..),
        };
        let (code, cause) = match status.as_u16() {
            // The server's own words would quote part of the key.
            401 => (ErrorCode::Unauthorized, Some("the API key is missing or wrong")),
            status => (
                if may_pass || matches!(status, 429 | 500..) { ErrorCode::Unavailable } else { ErrorCode::Invalid },
                match is_private {
                    // The server's words can quote the request, and are shown beside the shareable summary.
                    true => Some("the request for the private summary failed"),
                    false => response["error"]["message"].as_str().or(response["error"].as_str()),
                },
            ),
        };
        let cause = cause.map_or(String::new(), |cause| format!(": {cause}"));
        let in_millis = header("retry-after-ms").and_then(|text| seconds(text, 1000.0));
        let asked_wait = in_millis.or_else(|| retry_after(header("retry-after")?));
        Failure { error: self.error(code, &format!("answered {status}{cause}")), may_pass, asked_wait }
    }

    /// Names the host alone, since the rest of a URL may hold a secret.
    fn error(&self, code: ErrorCode, what: &str) -> Error {
        let what = if self.key.is_empty() { what.to_owned() } else { what.replace(&self.key, "[key]") };
        Error::new(code, format!("{} {what}", self.url.host().unwrap_or_default()))
    }
}

fn url_of(base_url: &str, ending: &str) -> Result<Uri> {
    let (path, query) = base_url.trim().split_at(base_url.trim().find('?').unwrap_or(base_url.trim().len()));
    let path = path.trim_end_matches('/').trim_end_matches(ending);
    let url = format!("{path}{ending}{query}").parse::<Uri>().ok();
    url.filter(|url| matches!(url.scheme_str(), Some("http" | "https")) && url.host().is_some())
        .ok_or_else(|| Error::invalid(format!("base_url is no http:// or https:// URL, such as {BASE_URL}")))
}

fn is_loopback(url: &Uri) -> bool {
    let host = url.host().unwrap_or_default().trim_matches(['[', ']']);
    host == "localhost" || host.parse::<IpAddr>().is_ok_and(|address| address.is_loopback())
}

fn seconds(text: &str, per_second: f64) -> Option<Duration> {
    Duration::try_from_secs_f64(text.parse::<f64>().ok()? / per_second).ok()
}

/// A number of seconds, or a date.
fn retry_after(text: &str) -> Option<Duration> {
    seconds(text, 1.0).or_else(|| {
        let time = jiff::fmt::rfc2822::DateTimeParser::new().parse_timestamp(text).ok()?;
        Some(Duration::from_millis((time.as_millisecond() - Time::now().millis()).try_into().ok()?))
    })
}
