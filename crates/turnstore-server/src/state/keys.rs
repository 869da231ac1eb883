//! Who is asking.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::http::{HeaderMap, header};
use parking_lot::Mutex;
use turnstore::{Error, ErrorCode, Result, Store, Time};

use crate::base::Grant;

/// How long a key is taken on trust after the database has vouched for it, and so how long a revocation can take.
const TRUST: Duration = Duration::from_secs(1);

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
        let grant = Grant::admin(store.namespace_name());
        let admin = admin_key.map(|key| (blake3::hash(key.as_bytes()), Arc::new(grant)));
        Ok(Self { store, admin, trusted: Mutex::default() })
    }

    /// What a secret may do, or `unauthorized`.
    pub async fn grant(&self, secret: &str) -> Result<Arc<Grant>> {
        let hash = blake3::hash(secret.as_bytes());
        if let Some((_, grant)) = self.admin.as_ref().filter(|(admin, _)| *admin == hash) {
            return Ok(grant.clone());
        }
        if let Some((since, grant)) = self.trusted.lock().get(&hash)
            && since.elapsed() < TRUST
            && grant.expires_at.is_none_or(|end| Time::now() < end)
        {
            return Ok(grant.clone());
        }
        let asked = Instant::now();
        let Some(key) = self.store.find_key(secret).await? else {
            self.trusted.lock().remove(&hash);
            return Err(Error::new(ErrorCode::Unauthorized, "this key is wrong, has expired or has been revoked"));
        };
        let grant = Arc::new(Grant::from(key));
        let mut trusted = self.trusted.lock();
        // Each browser has a key of its own, so the stale ones go before the map would grow.
        if trusted.len() == trusted.capacity() {
            trusted.retain(|_, (since, _)| since.elapsed() < TRUST);
        }
        trusted.insert(hash, (asked, grant.clone()));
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
