//! The few fields of an X.509 certificate that libpq reads and `rustls` does not offer.

use ring::digest;

const VERSION_TAG: u8 = 0xa0;
/// The object identifier 2.5.4.3.
const COMMON_NAME: &[u8] = &[0x55, 0x04, 0x03];
const RSA: &[u8] = &[0x2a, 0x86, 0x48, 0x86, 0xf7, 0x0d, 0x01, 0x01];
const ECDSA: &[u8] = &[0x2a, 0x86, 0x48, 0xce, 0x3d, 0x04, 0x03];

/// A certificate of any version. `rustls` reads only version 3, and `openssl x509 -req` long made version 1.
pub(super) struct Certificate<'a> {
    der: &'a [u8],
    signature_algorithm: &'a [u8],
    subject: &'a [u8],
    /// The whole `SubjectPublicKeyInfo`.
    pub public_key: &'a [u8],
}

impl<'a> Certificate<'a> {
    pub fn parse(der: &'a [u8]) -> Option<Self> {
        let signed = elements(elements(der).next()?.content).next()?;
        let mut fields = elements(signed.content).skip_while(|field| field.whole[0] == VERSION_TAG);
        let [_serial, algorithm, _issuer, _validity, subject, key] = std::array::from_fn(|_| fields.next());
        let signature_algorithm = elements(algorithm?.content).next()?.content;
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
        let (variant, family) = self.signature_algorithm.split_last()?;
        let function = match (family, variant) {
            (RSA, 4 | 5 | 11) | (ECDSA, 2) => &digest::SHA256,
            (RSA, 12) | (ECDSA, 3) => &digest::SHA384,
            (RSA, 13) | (ECDSA, 4) => &digest::SHA512,
            _ => return None,
        };
        Some(digest::digest(function, self.der).as_ref().to_vec())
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
