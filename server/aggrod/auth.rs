//! Signed tokens: JSON Web Tokens under HS256, so that a game's own backend can mint them with any library.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, ensure};
use jsonwebtoken::errors::ErrorKind;
use jsonwebtoken::{Algorithm, DecodingKey, EncodingKey, Header, Validation};
use serde::{Deserialize, Serialize};

use crate::environment::{read_small_file, variable};

/// Ends the name of an admin who plays, so that they take no real player's place.
pub const ADMIN_SUFFIX: &str = " (admin)";
const KEY_BYTES_MIN: usize = 32;
const KEYS_MAX: usize = 8;
const NAME_CHARS_MAX: usize = 64;
/// For clocks that differ between the minter and the server.
const LEEWAY_SECONDS: u64 = 5;

#[derive(Default, clap::Args, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct KeyArgs {
    /// The secret that signs tokens, of 32 bytes or more; further lines are accepted too. The variable keeps it out of process lists
    #[arg(long, env = "AGGROD_KEY", hide_env_values = true)]
    key: Option<String>,
    /// A file that holds the secrets, which a server reads again when it changes. It wins over --key [env: AGGROD_KEY_FILE, which does not]
    #[arg(long)]
    pub key_file: Option<PathBuf>,
}

impl KeyArgs {
    pub fn or(self, other: KeyArgs) -> KeyArgs {
        let from_variable = KeyArgs { key: None, key_file: variable("AGGROD_KEY_FILE").map(PathBuf::from) };
        [self, from_variable, other]
            .into_iter()
            .find(|args| args.key.is_some() || args.key_file.is_some())
            .unwrap_or_default()
    }

    pub fn load(self) -> anyhow::Result<Option<Key>> {
        let KeyArgs { key, key_file } = self.or(KeyArgs::default());
        key_file.as_deref().map(Key::read).or_else(|| key.as_deref().map(Key::new)).transpose()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    Player,
    Host,
    Admin,
}

/// What a token says.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Claims {
    pub role: Role,
    /// The player's name.
    pub sub: String,
    /// In seconds since 1970. Some libraries write a fraction.
    pub exp: serde_json::Number,
    /// Without one, the token is good for every zone.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub zone: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub class: Option<String>,
    #[serde(flatten)]
    pub stats: aggrod_sim::Stats,
}

impl Claims {
    pub fn new(role: Role, name: impl Into<String>, lifetime: Duration) -> Claims {
        let exp = jsonwebtoken::get_current_timestamp() + lifetime.as_secs();
        Claims { role, sub: name.into(), exp: exp.into(), zone: None, class: None, stats: Default::default() }
    }

    pub fn covers(&self, zone: &str) -> bool {
        self.zone.as_ref().is_none_or(|own| own == zone)
    }
}

pub fn check_name(name: &str) -> Result<String, String> {
    if name.trim().is_empty() || name.chars().count() > NAME_CHARS_MAX || name.contains(char::is_control) {
        return Err(format!("a player's name has 1 to {NAME_CHARS_MAX} characters, and no control characters"));
    }
    Ok(name.to_owned())
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Expiry {
    Checked,
    Ignored,
}

/// One or more secrets. The first signs, and a token may be signed by any, so that they can be rotated.
#[derive(Clone)]
pub struct Key {
    encoding: EncodingKey,
    decodings: Vec<DecodingKey>,
}

impl Key {
    /// From a secret on each line.
    fn new(text: &str) -> anyhow::Result<Key> {
        let secrets: Vec<_> = text.lines().map(|line| line.trim().as_bytes()).filter(|line| !line.is_empty()).collect();
        let length = secrets.iter().map(|secret| secret.len()).min().unwrap_or(0);
        ensure!(
            length >= KEY_BYTES_MIN,
            "a key has {length} bytes and needs {KEY_BYTES_MIN}, on one line; try `openssl rand -hex 32`"
        );
        ensure!(secrets.len() <= KEYS_MAX, "there can be at most {KEYS_MAX} keys");
        let decodings = secrets.iter().map(|secret| DecodingKey::from_secret(secret)).collect::<Result<_, _>>()?;
        Ok(Key { encoding: EncodingKey::from_secret(secrets[0])?, decodings })
    }

    pub fn read(path: &Path) -> anyhow::Result<Key> {
        Key::new(&read_small_file(path)?).with_context(|| format!("in {}", path.display()))
    }

    pub fn sign(&self, claims: &Claims) -> anyhow::Result<String> {
        jsonwebtoken::encode(&Header::new(Algorithm::HS256), claims, &self.encoding).context("cannot sign the token")
    }

    pub fn verify(&self, token: &str, expiry: Expiry) -> Result<Claims, String> {
        let mut validation = Validation::new(Algorithm::HS256);
        (validation.leeway, validation.validate_nbf) = (LEEWAY_SECONDS, true);
        (validation.validate_exp, validation.validate_aud) = (expiry == Expiry::Checked, false);
        let mut tries = self.decodings.iter().map(|key| jsonwebtoken::decode(token, key, &validation));
        let tried =
            tries.find(|tried| !tried.as_ref().is_err_and(|error| *error.kind() == ErrorKind::InvalidSignature));
        let token = tried.unwrap_or(Err(ErrorKind::InvalidSignature.into())).map_err(|error| match error.kind() {
            ErrorKind::ImmatureSignature => "the token is not valid yet".to_owned(),
            ErrorKind::ExpiredSignature => "the token has expired".to_owned(),
            ErrorKind::InvalidSignature => "the token was not signed with this server's key".to_owned(),
            _ => format!("the token is not valid: {error}"),
        })?;
        Ok(token.claims)
    }
}
