//! Who is asking, and what they may do.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::http::{HeaderMap, header};
use parking_lot::Mutex;
use schemars::JsonSchema;
use serde::Serialize;
use turnstore::{Error, ErrorCode, KeyInfo, Result, Store};

use crate::problem::Problem;

/// How long a key is taken on trust after the database has vouched for it, and so how long a revocation can take.
const TRUST: Duration = Duration::from_secs(1);

/// What a request needs, beyond a key to its namespace.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Right {
    Write,
    PrivateSummaries,
    /// It reaches past one namespace.
    Admin,
}

/// What a key may do.
#[derive(Debug, Serialize, JsonSchema)]
pub(crate) struct Grant {
    /// The key's id, or `admin`.
    pub id: String,
    /// The namespace of a request that names none.
    pub namespace: String,
    /// Whether it may do everything, in every namespace.
    pub admin: bool,
    /// Whether it may only read.
    pub read_only: bool,
    /// Whether it may reach the owner's private summaries.
    pub private_summaries: bool,
}

impl From<KeyInfo> for Grant {
    fn from(key: KeyInfo) -> Self {
        let KeyInfo { id, namespace, read_only, private_summaries, .. } = key;
        Self { id, namespace, admin: false, read_only, private_summaries }
    }
}

impl Grant {
    /// Refuses `what` unless the key has the right.
    pub fn check(&self, right: Right, what: &str) -> Result<(), Problem> {
        let lack = match right {
            Right::Write if self.read_only => "writes, and this key is read-only",
            Right::PrivateSummaries if !self.private_summaries => "needs a key with the right to private summaries",
            Right::Admin if !self.admin => "reaches past one namespace, and needs the admin key",
            _ => return Ok(()),
        };
        Err(Problem::forbidden(format!("{what} {lack}")))
    }

    /// The namespace that a request names, or else the key's own.
    pub fn open(&self, store: &Store, named: Option<String>) -> Result<Store, Problem> {
        match named {
            Some(name) if name != self.namespace && !self.admin => {
                Err(Problem::forbidden(format!("this key opens namespace {:?}, and not {name:?}", self.namespace)))
            }
            named => Ok(store.namespace(named.unwrap_or_else(|| self.namespace.clone()))),
        }
    }
}

/// The admin key, and the store's keys that were seen lately.
pub(crate) struct Keys {
    store: Store,
    /// Hashes compare in constant time.
    admin: Option<(blake3::Hash, Arc<Grant>)>,
    trusted: Mutex<HashMap<blake3::Hash, (Instant, Arc<Grant>)>>,
}

impl Keys {
    pub fn new(store: Store, admin_key: Option<&str>) -> Result<Self> {
        let admin_key = admin_key.map(str::trim);
        if admin_key.is_some_and(|key| key.is_empty() || !key.bytes().all(|byte| (b' '..=b'~').contains(&byte))) {
            return Err(Error::invalid("the admin key must be printable ASCII, and not empty: it goes in a header"));
        }
        let namespace = store.namespace_name().to_owned();
        let grant = Grant { id: "admin".into(), namespace, admin: true, read_only: false, private_summaries: true };
        let admin = admin_key.map(|key| (blake3::hash(key.as_bytes()), Arc::new(grant)));
        Ok(Self { store, admin, trusted: Mutex::default() })
    }

    /// What a secret may do, or `unauthorized`.
    pub async fn grant(&self, secret: &str) -> Result<Arc<Grant>> {
        let hash = blake3::hash(secret.as_bytes());
        if let Some((_, grant)) = self.admin.as_ref().filter(|(admin, _)| *admin == hash) {
            return Ok(grant.clone());
        }
        if let Some((_, grant)) = self.trusted.lock().get(&hash).filter(|(since, _)| since.elapsed() < TRUST) {
            return Ok(grant.clone());
        }
        let asked = Instant::now();
        let Some(key) = self.store.find_key(secret).await? else {
            self.trusted.lock().remove(&hash);
            return Err(Error::new(ErrorCode::Unauthorized, "this key is wrong, or has been revoked"));
        };
        let grant = Arc::new(Grant::from(key));
        self.trusted.lock().insert(hash, (asked, grant.clone()));
        Ok(grant)
    }

    /// Completes once a secret no longer works, which ends what was waiting with it.
    pub async fn revoked(&self, secret: &str) -> Error {
        loop {
            tokio::time::sleep(TRUST).await;
            match self.grant(secret).await {
                Err(error) if error.code() == ErrorCode::Unauthorized => return error,
                _ => {}
            }
        }
    }
}

/// The secret in a request's `Authorization` header.
pub(crate) fn bearer(headers: &HeaderMap) -> Result<&str> {
    let credentials = headers.get(header::AUTHORIZATION).and_then(|value| value.to_str().ok()?.split_once(' '));
    match credentials {
        Some((scheme, secret)) if scheme.eq_ignore_ascii_case("bearer") => Ok(secret.trim()),
        _ => Err(Error::new(ErrorCode::Unauthorized, "send a key, as the header Authorization: Bearer KEY")),
    }
}
