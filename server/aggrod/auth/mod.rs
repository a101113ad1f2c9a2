//! Signed tokens. They are JSON Web Tokens, so that a game's backend or identity provider can mint them with any library.

mod public_keys;
mod secrets;
mod verifier;

use std::time::Duration;

use serde::{Deserialize, Serialize};

pub use public_keys::{KeySetUrl, PublicKeys};
pub use secrets::{Key, KeyArgs, Parties};
pub use verifier::{Expiry, Verifier};

/// Ends the name of an admin who plays, so that they take no real player's place.
pub const ADMIN_SUFFIX: &str = " (admin)";
const NAME_CHARS_MAX: usize = 64;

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
    /// An admin plays with it, and so may join an instance of any party.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub admin_plays: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub standing: Option<aggrod_sim::Standing>,
    #[serde(flatten)]
    pub stats: aggrod_sim::Stats,
}

impl Claims {
    pub fn new(role: Role, name: impl Into<String>, lifetime: Duration) -> Claims {
        let exp = jsonwebtoken::get_current_timestamp() + lifetime.as_secs();
        Claims {
            role,
            sub: name.into(),
            exp: exp.into(),
            zone: None,
            class: None,
            admin_plays: false,
            standing: None,
            stats: Default::default(),
        }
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
