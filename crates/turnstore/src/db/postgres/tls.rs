//! TLS with libpq's meaning of `sslmode`.

use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer};
use rustls::version::{TLS12, TLS13};
use rustls::{ClientConfig, SupportedProtocolVersion};

use super::url::{Keywords, invalid};
use super::verifier::{Roots, Verifier};
use crate::{Error, Result};

const FLAG: [(&str, bool); 2] = [("0", false), ("1", true)];

/// In order of strictness.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum SslMode {
    Disable,
    Allow,
    Prefer,
    Require,
    VerifyCa,
    VerifyFull,
}

/// `sslrootcert`, `sslcert` and `sslkey`, and the folder that holds their defaults.
struct TlsFiles {
    roots: Option<String>,
    certificate: Option<String>,
    key: Option<String>,
    folder: Option<PathBuf>,
}

pub(super) struct Tls {
    pub mode: SslMode,
    /// `None` with `sslmode=disable`.
    pub client: Option<Arc<ClientConfig>>,
}

impl Tls {
    pub fn new(keywords: &mut Keywords, environment: impl Fn(&str) -> Option<String>) -> Result<Self> {
        // Where libpq looks.
        let (parent, name) = if cfg!(windows) { ("APPDATA", "postgresql") } else { ("HOME", ".postgresql") };
        let files = TlsFiles::new(keywords, environment(parent).map(|parent| Path::new(&parent).join(name)));
        let system_roots = files.roots.as_deref() == Some("system");
        let mode = ssl_mode(keywords, if system_roots { SslMode::VerifyFull } else { SslMode::Prefer })?;
        let versions = versions(keywords)?;
        // A public authority signs for anybody, so its signature means nothing without the name.
        if system_roots && mode != SslMode::VerifyFull {
            return Err(invalid("has sslrootcert=system, which needs sslmode=verify-full"));
        }
        if mode == SslMode::Disable {
            return Ok(Self { mode, client: None });
        }
        let roots = match files.find(files.roots.as_deref(), "root.crt").filter(|_| !system_roots) {
            Some(path) => Some(read_certificates("sslrootcert", &path)?),
            None if mode == SslMode::VerifyFull => Some(rustls_native_certs::load_native_certs().certs),
            None if mode == SslMode::VerifyCa => return Err(invalid("has sslmode=verify-ca, which needs sslrootcert")),
            None => None,
        };

        if let Some(path) = files.find(None, "root.crl").filter(|_| roots.is_some()) {
            return Err(bad_file("sslcrl", &path, "turnstore cannot check lists of revoked certificates"));
        }

        #[allow(deprecated, reason = "ring has no post-quantum key exchange, but builds far faster than aws-lc")]
        let provider = rustls::crypto::ring::default_provider();
        let verifier = Verifier {
            roots: roots.map(Roots::new),
            checks_name: mode == SslMode::VerifyFull,
            algorithms: provider.signature_verification_algorithms,
        };
        let builder = ClientConfig::builder_with_provider(provider.into())
            .with_protocol_versions(&versions)
            .map_err(|error| Error::unavailable(format!("TLS: {error}")))?
            .dangerous()
            .with_custom_certificate_verifier(Arc::new(verifier));
        let sends_certificate = keywords.choice("sslcertmode", &[("allow", true), ("disable", false)])? != Some(false);
        let mut client = match files.find(files.certificate.as_deref(), "postgresql.crt").filter(|_| sends_certificate)
        {
            None => builder.with_no_client_auth(),
            Some(path) => {
                let key_path = files.find(files.key.as_deref(), "postgresql.key");
                let key_path = key_path.ok_or_else(|| invalid("has a client certificate, which needs sslkey"))?;
                let key =
                    PrivateKeyDer::from_pem_file(&key_path).map_err(|error| bad_file("sslkey", &key_path, error))?;
                let chain = read_certificates("sslcert", &path)?;
                builder.with_client_auth_cert(chain, key).map_err(|error| bad_file("sslcert", &path, error))?
            }
        };
        client.enable_sni = keywords.choice("sslsni", &FLAG)? != Some(false);
        client.alpn_protocols = vec![b"postgresql".to_vec()];
        Ok(Self { mode, client: Some(Arc::new(client)) })
    }
}

fn ssl_mode(keywords: &mut Keywords, default: SslMode) -> Result<SslMode> {
    let modes = [
        ("disable", SslMode::Disable),
        ("allow", SslMode::Allow),
        ("prefer", SslMode::Prefer),
        ("require", SslMode::Require),
        ("no-verify", SslMode::Require),
        ("verify-ca", SslMode::VerifyCa),
        ("verify-full", SslMode::VerifyFull),
    ];
    let least = if keywords.choice("requiressl", &FLAG)? == Some(true) { SslMode::Require } else { default };
    let mode = keywords.choice("sslmode", &modes)?.unwrap_or(default.max(least));
    // Prisma's way to ask for a check of the certificate.
    let is_strict = keywords.choice("sslaccept", &[("strict", true), ("accept_invalid_certs", false)])? == Some(true);
    let mode = if is_strict && mode != SslMode::Disable { SslMode::VerifyFull } else { mode };
    // It only saves a round trip, but whoever sets it counts on encryption.
    let is_direct = keywords.choice("sslnegotiation", &[("postgres", false), ("direct", true)])? == Some(true);
    if is_direct && mode < SslMode::Require {
        return Err(invalid("has sslnegotiation=direct, which needs sslmode=require or stricter"));
    }
    Ok(mode)
}

fn versions(keywords: &mut Keywords) -> Result<Vec<&'static SupportedProtocolVersion>> {
    let minors = [("TLSv1", 0), ("TLSv1.1", 1), ("TLSv1.2", 2), ("TLSv1.3", 3)];
    let least = keywords.choice("ssl_min_protocol_version", &minors)?.unwrap_or(2);
    let allowed = least..=keywords.choice("ssl_max_protocol_version", &minors)?.unwrap_or(3);
    let versions = [(3, &TLS13), (2, &TLS12)].into_iter().filter(|(minor, _)| allowed.contains(minor));
    let versions: Vec<_> = versions.map(|(_, version)| version).collect();
    if versions.is_empty() {
        return Err(invalid("has an ssl_max_protocol_version below its minimum, or below TLSv1.2"));
    }
    Ok(versions)
}

impl TlsFiles {
    fn new(keywords: &mut Keywords, folder: Option<PathBuf>) -> Self {
        let [roots, certificate, key] = ["sslrootcert", "sslcert", "sslkey"].map(|keyword| keywords.take(keyword));
        let mut files = Self { roots, certificate, key, folder };
        // To Prisma, `sslcert` is the root. Without a key it cannot be a client's.
        if files.roots.is_none() && files.find(files.key.as_deref(), "postgresql.key").is_none() {
            files.roots = files.certificate.take();
        }
        files
    }

    /// The file that was named, or else the default one if it exists.
    fn find(&self, named: Option<&str>, default: &str) -> Option<PathBuf> {
        let default = || Some(self.folder.as_ref()?.join(default));
        named.map(PathBuf::from).or_else(|| default().filter(|path| path.exists()))
    }
}

fn read_certificates(keyword: &str, path: &Path) -> Result<Vec<CertificateDer<'static>>> {
    let text = std::fs::read(path).map_err(|error| bad_file(keyword, path, error))?;
    let text = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&text);
    match CertificateDer::pem_slice_iter(text).collect::<Result<Vec<_>, _>>() {
        Ok(certificates) if certificates.is_empty() => Err(bad_file(keyword, path, "it holds no PEM certificate")),
        read => read.map_err(|error| bad_file(keyword, path, error)),
    }
}

fn bad_file(keyword: &str, path: &Path, cause: impl Display) -> Error {
    Error::invalid(format!("cannot use {} as {keyword}: {cause}", path.display()))
}
