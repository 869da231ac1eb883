//! The few fields of an X.509 certificate that libpq reads and `rustls` does not offer.

use ring::digest;

/// The tag of an optional first field, such as the version.
const FIRST_FIELD: u8 = 0xa0;
/// The object identifier 2.5.4.3.
const COMMON_NAME: &[u8] = &[0x55, 0x04, 0x03];
const RSA: &[u8] = &[0x2a, 0x86, 0x48, 0x86, 0xf7, 0x0d, 0x01, 0x01];
const RSA_PSS: u8 = 10;
const SHA2: &[u8] = &[0x60, 0x86, 0x48, 0x01, 0x65, 0x03, 0x04, 0x02];
const ECDSA: &[u8] = &[0x2a, 0x86, 0x48, 0xce, 0x3d, 0x04, 0x03];

/// A certificate of any version. `rustls` reads only version 3, and `openssl x509 -req` long made version 1.
pub(super) struct Certificate<'a> {
    der: &'a [u8],
    /// Its object identifier, then its parameters.
    signature_algorithm: &'a [u8],
    subject: &'a [u8],
    /// The whole `SubjectPublicKeyInfo`.
    pub public_key: &'a [u8],
}

impl<'a> Certificate<'a> {
    pub fn parse(der: &'a [u8]) -> Option<Self> {
        let signed = elements(elements(der).next()?.content).next()?;
        let mut fields = elements(signed.content).skip_while(|field| field.whole[0] == FIRST_FIELD);
        let [_serial, algorithm, _issuer, _validity, subject, key] = std::array::from_fn(|_| fields.next());
        let signature_algorithm = algorithm?.content;
        Some(Self { der, signature_algorithm, subject: subject?.content, public_key: key?.whole })
    }

    pub fn common_name(&self) -> Option<&'a str> {
        elements(self.subject).flat_map(|set| elements(set.content)).find_map(|attribute| {
            let mut parts = elements(attribute.content);
            parts.next().filter(|kind| kind.content == COMMON_NAME)?;
            str::from_utf8(parts.next()?.content).ok()
        })
    }

    /// The `tls-server-end-point` of RFC 5929: a hash by the signature's own function, SHA-256 at the least.
    pub fn channel_binding(&self) -> Option<Vec<u8>> {
        let mut algorithm = elements(self.signature_algorithm);
        let (variant, family) = algorithm.next()?.content.split_last()?;
        let function = match (family, variant) {
            (RSA, 4 | 5 | 11) | (ECDSA, 2) => &digest::SHA256,
            (RSA, 12) | (ECDSA, 3) => &digest::SHA384,
            (RSA, 13) | (ECDSA, 4) => &digest::SHA512,
            (RSA, &RSA_PSS) => pss_hash(algorithm.next()?.content)?,
            _ => return None,
        };
        Some(digest::digest(function, self.der).as_ref().to_vec())
    }
}

/// RSA-PSS names its hash among its parameters (RFC 4055). Without one it is SHA-1.
fn pss_hash(parameters: &[u8]) -> Option<&'static digest::Algorithm> {
    let Some(field) = elements(parameters).find(|field| field.whole[0] == FIRST_FIELD) else {
        return Some(&digest::SHA256);
    };
    match elements(elements(field.content).next()?.content).next()?.content.split_last()? {
        (1, SHA2) => Some(&digest::SHA256),
        (2, SHA2) => Some(&digest::SHA384),
        (3, SHA2) => Some(&digest::SHA512),
        _ => None,
    }
}

struct Element<'a> {
    whole: &'a [u8],
    content: &'a [u8],
}

/// The DER elements that follow one another in `bytes`, up to the first that is malformed.
fn elements(mut bytes: &[u8]) -> impl Iterator<Item = Element<'_>> {
    std::iter::from_fn(move || {
        let (header, length) = match *bytes {
            [_, length @ ..=0x7f, ..] => (2, usize::from(length)),
            [_, 0x81, length, ..] => (3, usize::from(length)),
            [_, 0x82, high, low, ..] => (4, usize::from(u16::from_be_bytes([high, low]))),
            _ => return None,
        };
        let (whole, rest) = bytes.split_at_checked(header + length)?;
        bytes = rest;
        Some(Element { whole, content: &whole[header..] })
    })
}
