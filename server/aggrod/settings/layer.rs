//! Settings as the user gives them, in flags and variables or in a file.

use std::path::{Path, PathBuf};

use serde::Deserialize;

use crate::auth::KeyArgs;
use crate::environment::read_small_file;
use crate::logging::Logging;

/// One layer of settings. `config/aggrod.toml` explains each.
#[derive(Default, clap::Args, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Layer {
    /// Run this content folder or workbook, and take it again whenever it is saved [env: AGGROD_CONTENT] [default: the built-in world]
    #[arg(long, conflicts_with = "database_url")]
    pub(super) content: Option<PathBuf>,
    /// Of text files that are not Unicode, such as cp949, cp932, gbk or big5 [default: a guess, which is told]
    #[arg(long, env = "AGGROD_ENCODING")]
    pub(super) encoding: Option<String>,
    /// Run the latest release in this Postgres database, and take each new one [env: AGGROD_DATABASE_URL, DATABASE_URL]
    #[arg(long)]
    pub(super) database_url: Option<String>,
    /// Any address but loopback needs a key [default: 127.0.0.1:50051]
    #[arg(long, env = "AGGROD_LISTEN")]
    pub(super) listen: Option<String>,
    /// Run only these zones [default: all]
    #[arg(long, env = "AGGROD_ZONES", value_delimiter = ',')]
    pub(super) zones: Option<Vec<String>>,
    /// Zones whose players and combat belong to a game's own server, or * for all [default: none]
    #[arg(long, env = "AGGROD_HOSTED", value_delimiter = ',', value_name = "ZONES")]
    pub(super) hosted: Option<Vec<String>>,
    /// Be one node of the cluster on this database, and run a share of the zones
    #[arg(long, env = "AGGROD_CLUSTER", num_args = 0..=1, require_equals = true, default_missing_value = "true", value_name = "BOOL", value_parser = clap::builder::BoolishValueParser::new())]
    pub(super) cluster: Option<bool>,
    /// Where clients reach this node, such as https://node-1.example.com:50051 [default: the address it listens on]
    #[arg(long, env = "AGGROD_ADVERTISE", value_name = "URL")]
    pub(super) advertise: Option<String>,
    /// The most zones and instances that this node takes on [default: 1000]
    #[arg(long, env = "AGGROD_CAPACITY", value_name = "ZONES")]
    pub(super) capacity: Option<u32>,
    /// Seconds of silence after which other nodes take this one's zones [default: 8]
    #[arg(long, env = "AGGROD_LEASE", value_name = "SECONDS")]
    pub(super) lease: Option<u32>,
    /// Seconds for which this node must be much busier than another before it hands over a busy zone; 0 is never [default: 60]
    #[arg(long, env = "AGGROD_BALANCE_AFTER", value_name = "SECONDS")]
    pub(super) balance_after: Option<u32>,
    /// A node that takes less than this percentage of one core hands over no zone for its load [default: 25]
    #[arg(long, env = "AGGROD_BALANCE_ABOVE", value_name = "PERCENT")]
    pub(super) balance_above: Option<u32>,
    /// Sites whose pages may play, such as https://game.example.com, or * for all [default: none]
    #[arg(long, env = "AGGROD_ALLOW_ORIGINS", value_delimiter = ',', value_name = "ORIGINS")]
    pub(super) allow_origins: Option<Vec<String>>,
    /// Seconds for which a player stays in the zone after losing their stream [default: 10]
    #[arg(long, env = "AGGROD_RECONNECT_GRACE", value_name = "SECONDS")]
    pub(super) reconnect_grace: Option<u32>,
    /// Ticks a second [default: 20]
    #[arg(long, env = "AGGROD_TICK_RATE")]
    pub(super) tick_rate: Option<u32>,
    /// Frames a second to each client; it must divide the tick rate [default: about 10]
    #[arg(long, env = "AGGROD_FRAME_RATE")]
    pub(super) frame_rate: Option<u32>,
    /// Threads that tick zones [default: one for each core]
    #[arg(long, env = "AGGROD_THREADS")]
    pub(super) threads: Option<u32>,
    /// Makes every start roll the same [default: new for each start]
    #[arg(long, env = "AGGROD_SEED")]
    pub(super) seed: Option<u64>,
    /// Streams open at once, over all zones [default: 10000]
    #[arg(long, env = "AGGROD_PLAYERS_MAX")]
    pub(super) players_max: Option<u32>,
    /// Intents a second from one player [default: 50]
    #[arg(long, env = "AGGROD_INTENTS_PER_SECOND")]
    pub(super) intents_per_second: Option<u32>,
    /// Connections open at once [default: twice --players-max, and 100]
    #[arg(long, env = "AGGROD_CONNECTIONS_MAX")]
    pub(super) connections_max: Option<u32>,
    /// Seconds within which a connection must make a call with a good token [default: 10]
    #[arg(long, env = "AGGROD_AUTH_TIMEOUT", value_name = "SECONDS")]
    pub(super) auth_timeout: Option<u32>,
    /// Serve TLS with this chain of certificates in PEM form, which is read again when it changes
    #[arg(long, env = "AGGROD_TLS_CERT", value_name = "FILE")]
    pub(super) tls_cert: Option<PathBuf>,
    /// The certificate's private key
    #[arg(long, env = "AGGROD_TLS_KEY", value_name = "FILE")]
    pub(super) tls_key: Option<PathBuf>,
    /// A second address, with /metrics and the health pages, and with no token or TLS
    #[arg(long, env = "AGGROD_METRICS_LISTEN", value_name = "ADDRESS")]
    pub(super) metrics_listen: Option<String>,
    /// Accept tokens that these public keys have signed: a file in PEM form or a JWKS, which is read again when it changes
    #[arg(long, env = "AGGROD_PUBLIC_KEYS", value_name = "FILE")]
    pub(super) public_keys: Option<PathBuf>,
    /// The same, with the keys that an identity provider publishes here
    #[arg(long, env = "AGGROD_JWKS_URL", value_name = "URL")]
    pub(super) jwks_url: Option<String>,
    /// Refuse a token whose `exp` seems to be in milliseconds, and not just warn of it
    #[arg(long, env = "AGGROD_REFUSE_EXP_IN_MS", num_args = 0..=1, require_equals = true, default_missing_value = "true", value_name = "BOOL", value_parser = clap::builder::BoolishValueParser::new())]
    pub(super) refuse_exp_in_ms: Option<bool>,
    /// MiB of memory; content that would take more is refused [default: what the machine or the container has]
    #[arg(long, env = "AGGROD_MEMORY_MAX", value_name = "MIB")]
    pub(super) memory_max: Option<u32>,
    /// Seconds after which a tick that has not ended is abandoned, and its zone restored [default: 30]
    #[arg(long, env = "AGGROD_TICK_TIMEOUT", value_name = "SECONDS")]
    pub(super) tick_timeout: Option<u32>,
    /// Seconds between a zone's checkpoints [default: 5]
    #[arg(long, env = "AGGROD_CHECKPOINT_EVERY", value_name = "SECONDS")]
    pub(super) checkpoint_every: Option<u32>,
    /// Kills of one zone that may wait for the database; then the zone stands still [default: 100000]
    #[arg(long, env = "AGGROD_KILLS_WAITING_MAX")]
    pub(super) kills_waiting_max: Option<u32>,
    /// Days for which the ledger keeps a kill [default: 7]
    #[arg(long, env = "AGGROD_KEEP_KILLS", value_name = "DAYS")]
    pub(super) keep_kills: Option<u32>,
    /// Record every zone that is in use into this folder, for `aggrod replay`
    #[arg(long, env = "AGGROD_RECORD", value_name = "DIR")]
    pub(super) record: Option<PathBuf>,
    /// Seconds after which a zone starts a new recording [default: 600]
    #[arg(long, env = "AGGROD_RECORD_ROTATE", value_name = "SECONDS")]
    pub(super) record_rotate: Option<u32>,
    /// MiB of recordings to keep; the oldest beyond that are deleted [default: 10240]
    #[arg(long, env = "AGGROD_RECORD_KEEP", value_name = "MIB")]
    pub(super) record_keep: Option<u32>,
    /// Seconds of its past that each zone keeps, for the inspector to rewind; 0 keeps none [default: 120]
    #[arg(long, env = "AGGROD_REWIND", value_name = "SECONDS")]
    pub(super) rewind: Option<u32>,
    #[command(flatten)]
    #[serde(default)]
    pub(super) auth: KeyArgs,
    #[arg(skip)]
    #[serde(default)]
    pub log: Logging,
}

impl Layer {
    /// Its paths count from its own folder.
    pub fn read(path: &Path) -> anyhow::Result<Layer> {
        let text = read_small_file(path)?;
        let mut layer: Layer = toml::from_str(&text).map_err(|error: toml::de::Error| {
            // The library's own message quotes the line, which may hold a secret.
            let line =
                error.span().map_or(0, |span| text.bytes().take(span.start).filter(|&byte| byte == b'\n').count());
            anyhow::anyhow!("{}, line {}: {}", path.display(), line + 1, without_quotes(error.message()))
        })?;
        for relative in [
            &mut layer.content,
            &mut layer.auth.key_file,
            &mut layer.tls_cert,
            &mut layer.tls_key,
            &mut layer.public_keys,
            &mut layer.record,
        ]
        .into_iter()
        .flatten()
        {
            *relative = path.parent().unwrap_or(path).join(&relative);
        }
        Ok(layer)
    }
}

/// The parser's message may quote a name or a value, and a mistyped line can put a secret in either place.
fn without_quotes(message: &str) -> String {
    let (found, expected) =
        message.rsplit_once(", expected ").map_or((message, None), |(found, rest)| (found, Some(rest)));
    let mut parts = found.split(['`', '"']);
    let (kind, quoted) = (parts.next().unwrap_or_default().trim_end(), parts.next().unwrap_or_default());
    match expected {
        Some(names) if kind == "unknown field" => {
            let hint = aggrod_content::did_you_mean(quoted, names.split('`').skip(1).step_by(2));
            // One that is this near to a setting's name is no secret.
            if hint.is_empty() {
                format!("unknown setting; expected {names}")
            } else {
                format!("unknown field `{quoted}`{hint}")
            }
        }
        Some(expected) => format!("{kind}, expected {expected}"),
        None => kind.to_owned(),
    }
}
