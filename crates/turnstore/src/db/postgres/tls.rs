//! TLS with libpq's meaning of `sslmode`.

use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::client::{verify_server_cert_signed_by_trust_anchor, verify_server_name};
use rustls::crypto::{WebPkiSupportedAlgorithms, verify_tls13_signature_with_raw_key};
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer, ServerName, SubjectPublicKeyInfoDer, UnixTime};
use rustls::server::ParsedCertificate;
use rustls::{CertificateError, ClientConfig, DigitallySignedStruct, RootCertStore, SignatureScheme};

use super::certificate::Certificate;
use super::url::invalid;
use crate::{Error, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SslMode {
    Disable,
    Allow,
    Prefer,
    Require,
    VerifyCa,
    VerifyFull,
}

/// `sslrootcert`, `sslcert` and `sslkey`, and the home folder that holds their defaults.
pub(super) struct TlsFiles {
    pub roots: Option<String>,
    pub certificate: Option<String>,
    pub key: Option<String>,
    pub home: Option<String>,
}

pub(super) struct Tls {
    pub mode: SslMode,
    /// `None` with `sslmode=disable`.
    pub client: Option<Arc<ClientConfig>>,
}

impl Tls {
    pub fn new(mode: Option<SslMode>, files: &TlsFiles) -> Result<Self> {
        let system_roots = files.roots.as_deref() == Some("system");
        let mode = mode.unwrap_or(if system_roots { SslMode::VerifyFull } else { SslMode::Prefer });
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

        #[allow(deprecated, reason = "ring has no post-quantum key exchange, but builds far faster than aws-lc")]
        let provider = rustls::crypto::ring::default_provider();
        let verifier = Verifier {
            roots: roots.map(Roots::new),
            checks_name: mode == SslMode::VerifyFull,
            algorithms: provider.signature_verification_algorithms,
        };
        let builder = ClientConfig::builder_with_provider(provider.into())
            .with_safe_default_protocol_versions()
            .map_err(|error| Error::unavailable(format!("TLS: {error}")))?
            .dangerous()
            .with_custom_certificate_verifier(Arc::new(verifier));
        let mut client = match files.find(files.certificate.as_deref(), "postgresql.crt") {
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
        client.alpn_protocols = vec![b"postgresql".to_vec()];
        Ok(Self { mode, client: Some(Arc::new(client)) })
    }
}

impl TlsFiles {
    /// The file that was named, or else the default one if it exists.
    fn find(&self, named: Option<&str>, default: &str) -> Option<PathBuf> {
        let default = || Some(Path::new(self.home.as_ref()?).join(".postgresql").join(default));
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

#[derive(Debug)]
struct Roots {
    store: RootCertStore,
    certificates: Vec<CertificateDer<'static>>,
}

impl Roots {
    fn new(certificates: Vec<CertificateDer<'static>>) -> Self {
        let mut store = RootCertStore::empty();
        store.add_parsable_certificates(certificates.iter().cloned());
        Self { store, certificates }
    }

    /// Whether the only objection is that the server shows a trusted root itself, as a self-signed one does.
    /// The dates are checked before this objection is raised.
    fn excuse(&self, objection: &rustls::Error, certificate: &CertificateDer<'_>) -> bool {
        let rustls::Error::InvalidCertificate(CertificateError::Other(other)) = objection else { return false };
        matches!(other.0.downcast_ref(), Some(webpki::Error::CaUsedAsEndEntity))
            && self.certificates.iter().any(|root| root == certificate)
    }
}

/// Checks the chain whenever there are roots, as libpq does, and the name with `verify-full`.
#[derive(Debug)]
struct Verifier {
    roots: Option<Roots>,
    checks_name: bool,
    algorithms: WebPkiSupportedAlgorithms,
}

impl ServerCertVerifier for Verifier {
    fn verify_server_cert(
        &self,
        certificate: &CertificateDer<'_>,
        intermediates: &[CertificateDer<'_>],
        name: &ServerName<'_>,
        _ocsp_response: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, rustls::Error> {
        let Some(roots) = &self.roots else { return Ok(ServerCertVerified::assertion()) };
        let parsed = ParsedCertificate::try_from(certificate)?;
        verify_server_cert_signed_by_trust_anchor(&parsed, &roots.store, intermediates, now, self.algorithms.all)
            .or_else(|objection| if roots.excuse(&objection, certificate) { Ok(()) } else { Err(objection) })?;
        if self.checks_name {
            verify_server_name(&parsed, name).or_else(|objection| {
                if common_name_fits(&objection, certificate, name) { Ok(()) } else { Err(objection) }
            })?;
        }
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signed: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        let key = public_key(certificate)?;
        let key = webpki::RawPublicKeyEntity::try_from(&key).map_err(|_| CertificateError::BadEncoding)?;
        let schemes = self.algorithms.mapping.iter().filter(|(scheme, _)| *scheme == signed.scheme);
        let mut algorithms = schemes.flat_map(|(_, algorithms)| *algorithms);
        if algorithms.any(|algorithm| key.verify_signature(*algorithm, message, signed.signature()).is_ok()) {
            Ok(HandshakeSignatureValid::assertion())
        } else {
            Err(CertificateError::BadSignature.into())
        }
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signed: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        verify_tls13_signature_with_raw_key(message, &public_key(certificate)?, signed, &self.algorithms)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.algorithms.supported_schemes()
    }
}

fn public_key(certificate: &[u8]) -> Result<SubjectPublicKeyInfoDer<'_>, CertificateError> {
    Certificate::parse(certificate).map(|parsed| parsed.public_key.into()).ok_or(CertificateError::BadEncoding)
}

/// The common name counts when a certificate has no alternative names. A leading `*` stands for one label.
fn common_name_fits(objection: &rustls::Error, certificate: &[u8], host: &ServerName<'_>) -> bool {
    let has_no_names = matches!(
        objection,
        rustls::Error::InvalidCertificate(CertificateError::NotValidForNameContext { presented, .. })
            if presented.is_empty()
    );
    let Some(name) = Certificate::parse(certificate).and_then(|parsed| parsed.common_name()) else { return false };
    let fits = match (name.strip_prefix("*."), host) {
        (Some(domain), ServerName::DnsName(host)) => {
            host.as_ref().split_once('.').is_some_and(|(_, rest)| rest.eq_ignore_ascii_case(domain))
        }
        _ => name.eq_ignore_ascii_case(&host.to_str()),
    };
    has_no_names && fits
}
