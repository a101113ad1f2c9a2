//! Checking a token.

use jsonwebtoken::errors::{Error, ErrorKind};
use jsonwebtoken::{Algorithm, DecodingKey, Header, Validation};

use super::{Claims, Key, Parties, PublicKeys};

/// For clocks that differ between the minter and the server.
const LEEWAY_SECONDS: u64 = 5;
/// As seconds this is the year 5138, and as milliseconds 1973.
const EXPIRY_MAX: f64 = 1e11;
const NOT_OURS: &str = "the token was not signed with this server's key";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Expiry {
    Checked,
    Ignored,
}

/// All that a server trusts.
#[derive(Clone)]
pub struct Verifier {
    pub secrets: Option<Key>,
    pub on_file: PublicKeys,
    pub fetched: PublicKeys,
    /// With no shared secret, this signs the tokens with which admins play. It is known to this process alone.
    own: Key,
    parties: Parties,
    refuses_milliseconds: bool,
}

impl Claims {
    /// Such a token would never run out.
    pub fn expires_in_milliseconds(&self) -> bool {
        self.exp.as_f64().is_some_and(|exp| exp > EXPIRY_MAX)
    }
}

impl Verifier {
    pub fn new(secrets: Option<Key>, parties: Parties, refuses_milliseconds: bool) -> anyhow::Result<Verifier> {
        let (on_file, fetched, own) = (PublicKeys::default(), PublicKeys::default(), Key::random(parties.clone())?);
        Ok(Verifier { secrets, on_file, fetched, own, parties, refuses_milliseconds })
    }

    pub fn signer(&self) -> &Key {
        self.secrets.as_ref().unwrap_or(&self.own)
    }

    /// Whether the token names a key that the provider may have published since the last fetch.
    pub fn lacks_key_of(&self, token: &str) -> bool {
        let is_known = |kid: &String| self.fetched.0.iter().any(|(own, _)| own.as_ref() == Some(kid));
        jsonwebtoken::decode_header(token).is_ok_and(|header| header.kid.is_some_and(|kid| !is_known(&kid)))
    }

    pub fn verify(&self, token: &str, expiry: Expiry) -> Result<Claims, String> {
        let header = jsonwebtoken::decode_header(token).map_err(describe)?;
        let validation = self.validation(header.alg, expiry);
        let mut tries =
            self.keys_for(&header)?.into_iter().map(|key| jsonwebtoken::decode::<Claims>(token, key, &validation));
        let tried = tries.find(|tried| !tried.as_ref().is_err_and(is_about_key));
        let claims = tried.ok_or(NOT_OURS)?.map_err(describe)?.claims;
        if self.refuses_milliseconds && claims.expires_in_milliseconds() {
            return Err("the token's exp seems to be in milliseconds, and must be in seconds".to_owned());
        }
        Ok(claims)
    }

    /// The token says which algorithm, so a public key must never be tried as a secret.
    fn keys_for(&self, header: &Header) -> Result<Vec<&DecodingKey>, String> {
        match header.alg {
            Algorithm::HS256 => Ok(self.signer().decodings.iter().collect()),
            Algorithm::RS256 | Algorithm::ES256 | Algorithm::EdDSA => {
                let named = |kid: &Option<String>| kid.is_none() || header.kid.is_none() || *kid == header.kid;
                let all = self.on_file.0.iter().chain(&self.fetched.0);
                let fitting = all.filter(|(kid, key)| named(kid) && key.family().algorithms().contains(&header.alg));
                Ok(fitting.map(|(_, key)| key).collect())
            }
            other => Err(format!("the token is signed under {other:?}, and not HS256, RS256, ES256 or EdDSA")),
        }
    }

    fn validation(&self, algorithm: Algorithm, expiry: Expiry) -> Validation {
        let mut validation = Validation::new(algorithm);
        (validation.leeway, validation.validate_nbf) = (LEEWAY_SECONDS, true);
        (validation.validate_exp, validation.validate_aud) = (expiry == Expiry::Checked, self.parties.aud.is_some());
        if let Some(audience) = &self.parties.aud {
            validation.set_audience(&[audience]);
            validation.required_spec_claims.insert("aud".to_owned());
        }
        if let Some(issuer) = &self.parties.iss {
            validation.set_issuer(&[issuer]);
            validation.required_spec_claims.insert("iss".to_owned());
        }
        validation
    }
}

/// Another key may yet fit.
fn is_about_key(error: &Error) -> bool {
    use ErrorKind::*;
    matches!(error.kind(), InvalidSignature | InvalidEcdsaKey | InvalidEddsaKey | InvalidRsaKey(_) | InvalidKeyFormat)
}

fn describe(error: Error) -> String {
    match error.kind() {
        ErrorKind::ImmatureSignature => "the token is not valid yet".to_owned(),
        ErrorKind::ExpiredSignature => "the token has expired".to_owned(),
        ErrorKind::InvalidAudience => "the token's aud is not this server's audience".to_owned(),
        ErrorKind::InvalidIssuer => "the token's iss is not this server's issuer".to_owned(),
        _ => format!("the token is not valid: {error}"),
    }
}
