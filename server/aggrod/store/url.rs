//! A database URL, read as psql reads it. What we cannot do as psql would is refused.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, bail, ensure};
use base64::Engine;
use sqlx::ConnectOptions;
use sqlx::postgres::{PgConnectOptions, PgSslMode};
use url::Url;

use crate::environment::variable;

const FORM: &str = "the database URL is not of the form postgres://USER:PASSWORD@HOST:PORT/DATABASE, with one host, \
    and with any of / ? # @ in the password written as %2F %3F %23 %40";
const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);

/// sqlx reads these itself.
const PASSED_ON: [&str; 15] = [
    "host",
    "hostaddr",
    "port",
    "dbname",
    "user",
    "password",
    "options",
    "application_name",
    "sslmode",
    "ssl-mode",
    "sslcert",
    "ssl-cert",
    "sslkey",
    "ssl-key",
    "statement-cache-capacity",
];
/// These tune the wait for a dead peer, or a name. A server has timeouts and a name of its own.
const WITHOUT_EFFECT: [&str; 6] = [
    "keepalives",
    "keepalives_idle",
    "keepalives_interval",
    "keepalives_count",
    "tcp_user_timeout",
    "fallback_application_name",
];
/// Each with the values that ask for no more than we do anyway.
const ONLY_AS: [(&str, &[&str]); 8] = [
    ("channel_binding", &["disable", "prefer"]),
    ("gssencmode", &["disable", "prefer"]),
    ("client_encoding", &["utf8", "utf-8", "auto"]),
    ("sslcompression", &["0"]),
    ("sslsni", &["1"]),
    ("sslnegotiation", &["postgres"]),
    ("ssl_min_protocol_version", &["tlsv1", "tlsv1.1", "tlsv1.2"]),
    ("target_session_attrs", &["any", "read-write", "primary"]),
];

pub(super) struct Target {
    pub options: PgConnectOptions,
    pub connect_timeout: Duration,
    pub must_be_writable: bool,
}

/// sqlx trusts the system's certificates beside those that it is given, and these variables are the only way to stop that.
///
/// # Safety
/// No other thread may be running.
#[expect(unsafe_code, reason = "the environment cannot be changed without it")]
pub unsafe fn forget_system_roots() {
    // SAFETY: the caller has promised that no other thread reads the environment.
    unsafe {
        std::env::set_var("SSL_CERT_FILE", if cfg!(windows) { "NUL" } else { "/dev/null" });
        std::env::remove_var("SSL_CERT_DIR");
    }
}

/// No error quotes a value, as any of them may be a secret.
pub(super) fn parse(text: &str) -> anyhow::Result<Target> {
    // To psql, a plus is no space.
    let mut url = Url::parse(&text.replace('+', "%2B")).ok().context(FORM)?;
    let has_one_host = url.host_str().is_none_or(|host| !host.contains(','));
    ensure!(["postgres", "postgresql"].contains(&url.scheme()) && url.fragment().is_none() && has_one_host, FORM);
    let (mut kept, mut root) = (Vec::new(), variable("PGSSLROOTCERT"));
    let (mut connect_timeout, mut must_be_writable) = (CONNECT_TIMEOUT, false);
    for (key, value) in url.query_pairs().into_owned() {
        match (&*key, ONLY_AS.iter().find(|(known, _)| *known == key)) {
            ("host" | "hostaddr" | "port", _) if value.contains(',') => bail!(FORM),
            ("sslrootcert" | "ssl-root-cert" | "ssl-ca", _) => root = Some(value).filter(|path| !path.is_empty()),
            ("ssl", _) if value == "true" => kept.push(("sslmode".to_owned(), "require".to_owned())),
            ("connect_timeout", _) => {
                let seconds: u16 =
                    value.parse().ok().context("connect_timeout in the database URL is no number of seconds")?;
                connect_timeout = Duration::from_secs(if seconds == 0 { u16::MAX } else { seconds }.into());
            }
            (_, Some((_, values))) => {
                let is_known = values.contains(&&*value.to_lowercase());
                ensure!(is_known, "{key} in the database URL can only be {}", values.join(" or "));
                must_be_writable |= key == "target_session_attrs" && value != "any";
            }
            (key, _) if WITHOUT_EFFECT.contains(&key) => {}
            _ if PASSED_ON.contains(&&*key) || key.starts_with("options[") => kept.push((key, value)),
            ("sslpassword", _) => {
                bail!("sslpassword in the database URL is not supported; give a key with no password")
            }
            _ if key.chars().all(|c| c.is_ascii_lowercase() || c == '_') && !value.is_empty() => {
                bail!("{key} in the database URL is not supported{}", aggrod_content::did_you_mean(&key, PASSED_ON))
            }
            _ => bail!(FORM),
        }
    }
    url.query_pairs_mut().clear().extend_pairs(kept);
    let options = PgConnectOptions::from_url(&url).ok();
    let options = options.context("the sslmode, port or hostaddr in the database URL is not one that psql knows")?;
    Ok(Target { options: with_trust(options, root)?, connect_timeout, must_be_writable })
}

fn with_trust(options: PgConnectOptions, root: Option<String>) -> anyhow::Result<PgConnectOptions> {
    ensure!(
        root.as_deref() != Some("system"),
        "sslrootcert=system is not supported; name the system's file, such as /etc/ssl/certs/ca-certificates.crt"
    );
    let usual = match cfg!(windows) {
        true => variable("APPDATA").map(|folder| PathBuf::from(folder).join("postgresql/root.crt")),
        false => std::env::home_dir().map(|folder| folder.join(".postgresql/root.crt")),
    };
    let root = root.map(PathBuf::from).or(usual.filter(|path| path.exists()));
    let verifying = |mode, path: PathBuf| {
        let pem = std::fs::read(&path).with_context(|| format!("cannot read the sslrootcert {}", path.display()))?;
        Ok(options.clone().ssl_mode(mode).ssl_root_cert_from_pem(pem))
    };
    match (options.get_ssl_mode(), root) {
        (PgSslMode::Require | PgSslMode::VerifyCa, Some(path)) => verifying(PgSslMode::VerifyCa, path),
        (PgSslMode::VerifyFull, Some(path)) => verifying(PgSslMode::VerifyFull, path),
        (PgSslMode::VerifyCa, None) => {
            bail!("sslmode=verify-ca needs sslrootcert, or any public certificate would pass")
        }
        (PgSslMode::VerifyFull, None) => Ok(options.ssl_root_cert_from_pem(public_roots())),
        // sqlx would never try TLS.
        (PgSslMode::Allow, _) => Ok(options.ssl_mode(PgSslMode::Prefer)),
        _ => Ok(options),
    }
}

fn public_roots() -> Vec<u8> {
    let pem = |der| {
        let text = base64::engine::general_purpose::STANDARD.encode(der);
        format!("-----BEGIN CERTIFICATE-----\n{text}\n-----END CERTIFICATE-----\n")
    };
    webpki_root_certs::TLS_SERVER_ROOT_CERTS.iter().map(pem).collect::<String>().into_bytes()
}
