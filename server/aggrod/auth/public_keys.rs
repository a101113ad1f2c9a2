//! The keys of an identity provider, which check its tokens and can sign none.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, ensure};
use hyper::Uri;
use jsonwebtoken::jwk::{Jwk, PublicKeyUse};
use jsonwebtoken::{AlgorithmFamily, DecodingKey};
use serde::Deserialize;
use tokio_rustls::rustls::crypto;
use ureq::tls::TlsConfig;

use crate::environment::read_small_file;

const KEYS_MAX: usize = 32;
const SET_BYTES_MAX: u64 = 1 << 20;
const FETCH_TIMEOUT: Duration = Duration::from_secs(10);

/// Each with its `kid`, if it has one.
#[derive(Clone, Default)]
pub struct PublicKeys(pub(super) Vec<(Option<String>, DecodingKey)>);

impl PublicKeys {
    pub fn read(path: &Path) -> anyhow::Result<PublicKeys> {
        PublicKeys::parse(&read_small_file(path)?).with_context(|| format!("in {}", path.display()))
    }

    /// From keys in PEM form, or from a JSON Web Key Set. No error quotes the text.
    fn parse(text: &str) -> anyhow::Result<PublicKeys> {
        let keys = if text.trim_start().starts_with('{') { from_set(text)? } else { from_pem(text)? };
        ensure!(!keys.is_empty(), "there is no public key for RS256, ES256 or EdDSA, in PEM form or as a JWKS");
        ensure!(keys.len() <= KEYS_MAX, "there can be at most {KEYS_MAX} public keys");
        Ok(PublicKeys(keys))
    }
}

fn from_pem(text: &str) -> anyhow::Result<Vec<(Option<String>, DecodingKey)>> {
    ensure!(!text.contains("PRIVATE KEY"), "that is a private key; `openssl pkey -pubout` gives its public one");
    let read = |(number, block): (usize, &str)| {
        let pem = format!("-----BEGIN{block}");
        let readers = [DecodingKey::from_rsa_pem, DecodingKey::from_ec_pem, DecodingKey::from_ed_pem];
        let key = readers.into_iter().find_map(|read| read(pem.as_bytes()).ok());
        key.map(|key| (None, key)).with_context(|| format!("key {number} is no RSA, P-256 or Ed25519 public key"))
    };
    text.split("-----BEGIN").enumerate().skip(1).map(read).collect()
}

/// A provider's set may hold keys for other uses, which are left out.
fn from_set(text: &str) -> anyhow::Result<Vec<(Option<String>, DecodingKey)>> {
    #[derive(Deserialize)]
    struct Set {
        keys: Vec<serde_json::Value>,
    }
    let set: Set = serde_json::from_str(text).ok().context("that is no JWKS, which is JSON with a list `keys`")?;
    ensure!(set.keys.iter().all(|key| key["d"].is_null()), "that holds a private key; give only the public ones");
    let read = |key| {
        let jwk = serde_json::from_value::<Jwk>(key)
            .ok()
            .filter(|jwk| jwk.common.public_key_use != Some(PublicKeyUse::Encryption))?;
        let key = DecodingKey::from_jwk(&jwk).ok().filter(|key| key.family() != AlgorithmFamily::Hmac)?;
        Some((jwk.common.key_id, key))
    };
    Ok(set.keys.into_iter().filter_map(read).collect())
}

/// Where a provider publishes its keys.
#[derive(Clone)]
pub struct KeySetUrl(Uri);

impl KeySetUrl {
    pub fn new(text: &str) -> anyhow::Result<KeySetUrl> {
        let is_loopback = |host: &str| {
            host == "localhost"
                || host.trim_matches(['[', ']']).parse().is_ok_and(|ip: std::net::IpAddr| ip.is_loopback())
        };
        let is_safe = |uri: &Uri| match (uri.scheme_str(), uri.host()) {
            (Some("https"), Some(_)) => true,
            (Some("http"), Some(host)) => is_loopback(host),
            _ => false,
        };
        let uri = text.parse().ok().filter(is_safe);
        uri.map(KeySetUrl).context("jwks_url must begin with https://, or else be on loopback")
    }

    /// It blocks.
    pub fn fetch(&self) -> anyhow::Result<PublicKeys> {
        #[allow(deprecated, reason = "the other provider needs a long C build")]
        let tls = TlsConfig::builder().unversioned_rustls_crypto_provider(Arc::new(crypto::ring::default_provider()));
        let is_plain = self.0.scheme_str() == Some("http");
        let mut config = ureq::Agent::config_builder().timeout_global(Some(FETCH_TIMEOUT)).tls_config(tls.build());
        // A redirect or a proxy must not lead to a place that anyone on the way could stand in for.
        config = if is_plain { config.max_redirects(0).proxy(None) } else { config.https_only(true) };
        let fetch = || {
            let mut response = config.build().new_agent().get(&self.0).call()?;
            PublicKeys::parse(&response.body_mut().with_config().limit(SET_BYTES_MAX).read_to_string()?)
        };
        fetch().with_context(|| format!("cannot fetch the keys from {}", self.0.host().unwrap_or_default()))
    }
}
