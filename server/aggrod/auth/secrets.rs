//! Shared secrets, which sign tokens under HS256 as well as check them.

use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use jsonwebtoken::{Algorithm, DecodingKey, EncodingKey, Header};
use serde::{Deserialize, Serialize};

use super::Claims;
use crate::environment::{read_small_file, variable};

const KEY_BYTES_MIN: usize = 32;
const KEYS_MAX: usize = 8;

#[derive(Default, clap::Args, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct KeyArgs {
    /// The secret that signs tokens, of 32 bytes or more; further lines are accepted too. The variable keeps it out of process lists
    #[arg(long, env = "AGGROD_KEY", hide_env_values = true)]
    key: Option<String>,
    /// A file that holds the secrets, which a server reads again when it changes. The flag wins over --key, and the variable does not [env: AGGROD_KEY_FILE]
    #[arg(long)]
    pub key_file: Option<PathBuf>,
    /// The `aud` that a server requires of a token, and that a minted one gets [default: none]
    #[arg(long, env = "AGGROD_AUDIENCE")]
    audience: Option<String>,
    /// The same for `iss` [default: none]
    #[arg(long, env = "AGGROD_ISSUER")]
    issuer: Option<String>,
}

impl KeyArgs {
    pub fn or(self, other: KeyArgs) -> KeyArgs {
        let (audience, issuer) =
            (self.audience.clone().or(other.audience.clone()), self.issuer.clone().or(other.issuer.clone()));
        let from_variable = KeyArgs { key_file: variable("AGGROD_KEY_FILE").map(PathBuf::from), ..KeyArgs::default() };
        let with_key =
            [self, from_variable, other].into_iter().find(|args| args.key.is_some() || args.key_file.is_some());
        KeyArgs { audience, issuer, ..with_key.unwrap_or_default() }
    }

    pub fn parties(&self) -> Parties {
        let given = |name: &Option<String>| name.clone().filter(|name| !name.is_empty());
        Parties { aud: given(&self.audience), iss: given(&self.issuer) }
    }

    pub fn load(self) -> anyhow::Result<Option<Key>> {
        let args = self.or(KeyArgs::default());
        let from_file = args.key_file.as_deref().map(|path| Key::read(path, args.parties()));
        from_file.or_else(|| args.key.as_deref().map(|text| Key::new(text, args.parties()))).transpose()
    }
}

/// Whom tokens are for, and whom they are from.
#[derive(Clone, Default, Serialize)]
pub struct Parties {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub aud: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub iss: Option<String>,
}

/// One or more secrets. The first signs, and a token may be signed by any, so that they can be rotated.
#[derive(Clone)]
pub struct Key {
    encoding: EncodingKey,
    pub(super) decodings: Vec<DecodingKey>,
    parties: Parties,
}

impl Key {
    /// From a secret on each line.
    fn new(text: &str, parties: Parties) -> anyhow::Result<Key> {
        let secrets: Vec<_> = text.lines().map(|line| line.trim().as_bytes()).filter(|line| !line.is_empty()).collect();
        let length = secrets.iter().map(|secret| secret.len()).min().unwrap_or(0);
        ensure!(!text.contains("-----BEGIN"), "that is a key in PEM form, and no shared secret; see --public-keys");
        ensure!(
            length >= KEY_BYTES_MIN,
            "a key has {length} bytes and needs {KEY_BYTES_MIN}, on one line; try `openssl rand -hex 32`"
        );
        ensure!(secrets.len() <= KEYS_MAX, "there can be at most {KEYS_MAX} keys");
        let decodings = secrets.iter().map(|secret| DecodingKey::from_secret(secret)).collect::<Result<_, _>>()?;
        Ok(Key { encoding: EncodingKey::from_secret(secrets[0])?, decodings, parties })
    }

    pub fn read(path: &Path, parties: Parties) -> anyhow::Result<Key> {
        Key::new(&read_small_file(path)?, parties).with_context(|| format!("in {}", path.display()))
    }

    /// One that nobody else knows.
    pub(super) fn random(parties: Parties) -> anyhow::Result<Key> {
        let mut secret = [0; KEY_BYTES_MIN];
        getrandom::fill(&mut secret).ok().context("there are no random numbers")?;
        Key::new(&blake3::Hash::from(secret).to_hex(), parties)
    }

    pub fn sign(&self, claims: &Claims) -> anyhow::Result<String> {
        #[derive(Serialize)]
        struct Whole<'a> {
            #[serde(flatten)]
            claims: &'a Claims,
            #[serde(flatten)]
            parties: &'a Parties,
        }
        let whole = Whole { claims, parties: &self.parties };
        jsonwebtoken::encode(&Header::new(Algorithm::HS256), &whole, &self.encoding).context("cannot sign the token")
    }
}
