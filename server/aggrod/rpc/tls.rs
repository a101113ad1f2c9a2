//! The server's certificate.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, anyhow, ensure};
use parking_lot::Mutex;
use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::pki_types::pem::PemObject;
use tokio_rustls::rustls::pki_types::{CertificateDer, PrivateKeyDer};
use tokio_rustls::rustls::{ServerConfig, crypto};

use crate::environment::read_small_file;

pub struct Tls {
    certificate: PathBuf,
    key: PathBuf,
    acceptor: Mutex<TlsAcceptor>,
}

impl Tls {
    pub fn load(certificate: PathBuf, key: PathBuf) -> anyhow::Result<Tls> {
        Ok(Tls { acceptor: acceptor(&certificate, &key)?.into(), certificate, key })
    }

    /// Open connections keep the old one.
    pub fn reload(&self) -> anyhow::Result<()> {
        acceptor(&self.certificate, &self.key).map(|acceptor| *self.acceptor.lock() = acceptor)
    }

    pub fn paths(&self) -> [&Path; 2] {
        [&self.certificate, &self.key]
    }

    pub(super) fn acceptor(&self) -> TlsAcceptor {
        self.acceptor.lock().clone()
    }
}

fn acceptor(certificate: &Path, key: &Path) -> anyhow::Result<TlsAcceptor> {
    let chain: Vec<_> = CertificateDer::pem_slice_iter(read_small_file(certificate)?.as_bytes())
        .collect::<Result<_, _>>()
        .unwrap_or_default();
    ensure!(!chain.is_empty(), "{} holds no certificate in PEM form", certificate.display());
    // The library's own message may quote the file.
    let secret = PrivateKeyDer::from_pem_slice(read_small_file(key)?.as_bytes());
    let secret =
        secret.map_err(|_| anyhow!("{} holds no private key in PEM form, or one with a password", key.display()))?;
    #[allow(deprecated, reason = "the database client has it already, and the other provider needs a long C build")]
    let builder = ServerConfig::builder_with_provider(Arc::new(crypto::ring::default_provider()))
        .with_safe_default_protocol_versions()?;
    let config = builder.with_no_client_auth().with_single_cert(chain, secret);
    let mut config = config.with_context(|| format!("{} does not go with {}", key.display(), certificate.display()))?;
    config.alpn_protocols = vec![b"h2".into(), b"http/1.1".into()];
    Ok(Arc::new(config).into())
}
