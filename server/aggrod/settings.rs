//! The server's settings. Flags beat `AGGROD_*` variables, which beat the config file.

use std::io::Read;
use std::net::{Ipv4Addr, SocketAddr, ToSocketAddrs};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use aggrod_content::{Content, Files};
use aggrod_sim::TICK_RATES;
use anyhow::{Context, bail, ensure};
use serde::Deserialize;

use crate::auth::{Key, KeyArgs};
use crate::logging::Logging;
use crate::rpc::{Limits, Origins};
use crate::runtime::Recording;
use crate::sources::{self, Reading};

pub const DEFAULT_ADDRESS: SocketAddr = SocketAddr::new(std::net::IpAddr::V4(Ipv4Addr::LOCALHOST), 50051);
const SMALL_FILE_BYTES_MAX: u64 = 1 << 20;

/// One layer of settings. `config/aggrod.toml` explains each.
#[derive(Default, clap::Args, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Layer {
    /// Run this content folder or workbook, and take it again whenever it is saved [env: AGGROD_CONTENT] [default: the built-in world]
    #[arg(long, conflicts_with = "database_url")]
    content: Option<PathBuf>,
    /// Of text files that are not Unicode, such as cp949, cp932, gbk or big5 [default: a guess, which is told]
    #[arg(long, env = "AGGROD_ENCODING")]
    encoding: Option<String>,
    /// Run the latest release in this Postgres database, and take each new one [env: AGGROD_DATABASE_URL, DATABASE_URL]
    #[arg(long)]
    database_url: Option<String>,
    /// Any address but loopback needs a key [default: 127.0.0.1:50051]
    #[arg(long, env = "AGGROD_LISTEN")]
    listen: Option<String>,
    /// Run only these zones [default: all]
    #[arg(long, env = "AGGROD_ZONES", value_delimiter = ',')]
    zones: Option<Vec<String>>,
    /// Zones whose players and combat belong to a game's own server, or * for all [default: none]
    #[arg(long, env = "AGGROD_HOSTED", value_delimiter = ',', value_name = "ZONES")]
    hosted: Option<Vec<String>>,
    /// Sites whose pages may play, such as https://game.example.com, or * for all [default: none]
    #[arg(long, env = "AGGROD_ALLOW_ORIGINS", value_delimiter = ',', value_name = "ORIGINS")]
    allow_origins: Option<Vec<String>>,
    /// Seconds for which a player stays in the zone after losing their stream [default: 10]
    #[arg(long, env = "AGGROD_RECONNECT_GRACE", value_name = "SECONDS")]
    reconnect_grace: Option<u32>,
    /// Ticks a second [default: 20]
    #[arg(long, env = "AGGROD_TICK_RATE")]
    tick_rate: Option<u32>,
    /// Frames a second to each client; it must divide the tick rate [default: about 10]
    #[arg(long, env = "AGGROD_FRAME_RATE")]
    frame_rate: Option<u32>,
    /// Threads that tick zones [default: one for each core]
    #[arg(long, env = "AGGROD_THREADS")]
    threads: Option<u32>,
    /// Makes every start roll the same [default: new for each start]
    #[arg(long, env = "AGGROD_SEED")]
    seed: Option<u64>,
    /// Streams open at once, over all zones [default: 10000]
    #[arg(long, env = "AGGROD_PLAYERS_MAX")]
    players_max: Option<u32>,
    /// Intents a second from one player [default: 50]
    #[arg(long, env = "AGGROD_INTENTS_PER_SECOND")]
    intents_per_second: Option<u32>,
    /// Connections open at once [default: twice --players-max, and 100]
    #[arg(long, env = "AGGROD_CONNECTIONS_MAX")]
    connections_max: Option<u32>,
    /// Seconds within which a connection must make a call with a good token [default: 10]
    #[arg(long, env = "AGGROD_AUTH_TIMEOUT", value_name = "SECONDS")]
    auth_timeout: Option<u32>,
    /// Serve TLS with this chain of certificates in PEM form, which is read again when it changes
    #[arg(long, env = "AGGROD_TLS_CERT", value_name = "FILE")]
    tls_cert: Option<PathBuf>,
    /// The certificate's private key
    #[arg(long, env = "AGGROD_TLS_KEY", value_name = "FILE")]
    tls_key: Option<PathBuf>,
    /// A second address, with /metrics and the health pages, and with no token or TLS
    #[arg(long, env = "AGGROD_METRICS_LISTEN", value_name = "ADDRESS")]
    metrics_listen: Option<String>,
    /// Seconds between a zone's checkpoints [default: 5]
    #[arg(long, env = "AGGROD_CHECKPOINT_EVERY", value_name = "SECONDS")]
    checkpoint_every: Option<u32>,
    /// Kills of one zone that may wait for the database; then the zone stands still [default: 100000]
    #[arg(long, env = "AGGROD_KILLS_WAITING_MAX")]
    kills_waiting_max: Option<u32>,
    /// Days for which the ledger keeps a kill [default: 7]
    #[arg(long, env = "AGGROD_KEEP_KILLS", value_name = "DAYS")]
    keep_kills: Option<u32>,
    /// Record every zone that is in use into this folder, for `aggrod replay`
    #[arg(long, env = "AGGROD_RECORD", value_name = "DIR")]
    record: Option<PathBuf>,
    /// Seconds after which a zone starts a new recording [default: 600]
    #[arg(long, env = "AGGROD_RECORD_ROTATE", value_name = "SECONDS")]
    record_rotate: Option<u32>,
    /// MiB of recordings to keep; the oldest beyond that are deleted [default: 10240]
    #[arg(long, env = "AGGROD_RECORD_KEEP", value_name = "MIB")]
    record_keep: Option<u32>,
    #[command(flatten)]
    #[serde(default)]
    auth: KeyArgs,
    #[arg(skip)]
    #[serde(default)]
    pub log: Logging,
}

pub enum Source {
    Fixed(Arc<Content>),
    Files(Files),
    Database(String),
}

pub struct Settings {
    pub source: Source,
    pub listen: SocketAddr,
    pub key: Option<Key>,
    pub key_file: Option<PathBuf>,
    /// The certificate and its key.
    pub tls: Option<(PathBuf, PathBuf)>,
    pub metrics_listen: Option<SocketAddr>,
    pub limits: Limits,
    pub checkpoint_period: Duration,
    pub kills_waiting_max: usize,
    pub kill_age_max: Duration,
    pub recording: Option<Recording>,
    pub zones: Option<Vec<String>>,
    pub hosted: Vec<String>,
    pub origins: Origins,
    pub reconnect_grace: Duration,
    pub tick_rate: u32,
    pub ticks_per_frame: u32,
    pub threads: u32,
    pub seed: Option<u64>,
    pub players_max: u32,
    pub intents_per_second: u32,
}

impl Layer {
    /// Its paths count from its own folder.
    pub fn read(path: &Path) -> anyhow::Result<Layer> {
        let text = read_small_file(path)?;
        let mut layer: Layer = toml::from_str(&text).map_err(|error: toml::de::Error| {
            // The library's own message quotes the line, which may hold a secret.
            let line =
                error.span().map_or(0, |span| text.bytes().take(span.start).filter(|&byte| byte == b'\n').count());
            anyhow::anyhow!("{}, line {}: {}", path.display(), line + 1, error.message())
        })?;
        for relative in
            [&mut layer.content, &mut layer.auth.key_file, &mut layer.tls_cert, &mut layer.tls_key, &mut layer.record]
                .into_iter()
                .flatten()
        {
            *relative = path.parent().unwrap_or(path).join(&relative);
        }
        Ok(layer)
    }

    /// The usual settings, with this content.
    pub fn for_content(content: Arc<Content>, listen: Option<String>, auth: KeyArgs) -> anyhow::Result<Settings> {
        Layer { listen, auth, ..Layer::default() }.resolve(Layer::default(), Source::Fixed(content))
    }

    pub fn over(self, file: Layer) -> anyhow::Result<Settings> {
        let (content, url) = (variable("AGGROD_CONTENT").map(PathBuf::from), variable("AGGROD_DATABASE_URL"));
        let layers = [
            ("the flags", self.content.clone(), self.database_url.clone()),
            ("the AGGROD_ variables", content, url),
            ("DATABASE_URL", None, variable("DATABASE_URL")),
            ("the config file", file.content.clone(), file.database_url.clone()),
        ];
        let source = match layers.into_iter().find(|(_, content, url)| content.is_some() || url.is_some()) {
            Some((layer, Some(_), Some(_))) => bail!("{layer} name both a content folder and a database; keep one"),
            Some((_, Some(path), _)) => {
                let encoding = self.encoding.as_ref().or(file.encoding.as_ref()).map(|name| name.parse()).transpose();
                Source::Files(Reading { encoding: encoding.map_err(anyhow::Error::msg)? }.files(&path))
            }
            Some((_, _, Some(url))) => Source::Database(url),
            _ => Source::Fixed(sources::built_in()?),
        };
        self.resolve(file, source)
    }

    fn resolve(self, file: Layer, source: Source) -> anyhow::Result<Settings> {
        let cores = std::thread::available_parallelism().map_or(1, |cores| cores.get() as u32);
        let tick_rate = within("tick_rate", self.tick_rate.or(file.tick_rate).unwrap_or(20), TICK_RATES)?;
        let ticks_per_frame = match self.frame_rate.or(file.frame_rate) {
            Some(rate) if rate > 0 && tick_rate.is_multiple_of(rate) => tick_rate / rate,
            Some(rate) => bail!("a frame_rate of {rate} does not divide the tick_rate of {tick_rate}"),
            None => tick_rate / 10,
        };
        let auth = self.auth.or(file.auth);
        let (key_file, key) = (auth.key_file.clone(), auth.load()?);
        let tls = match (self.tls_cert.or(file.tls_cert), self.tls_key.or(file.tls_key)) {
            (None, None) => None,
            (certificate, key) => Some(certificate.zip(key).context("TLS needs both tls_cert and tls_key")?),
        };
        macro_rules! number {
            ($name:ident, $default:expr, $range:expr) => {
                within(stringify!($name), self.$name.or(file.$name).unwrap_or($default), $range)?
            };
        }
        let (seconds, players_max) =
            (|count: u32| Duration::from_secs(count.into()), number!(players_max, 10_000, 1..=1_000_000));
        let (rotation, kept_bytes) = (
            seconds(number!(record_rotate, 600, 1..=86_400)),
            u64::from(number!(record_keep, 10_240, 1..=u32::MAX)) << 20,
        );
        let listen = self.listen.or(file.listen).map_or(Ok(DEFAULT_ADDRESS), |text| address(&text))?;
        ensure!(
            key.is_some() || listen.ip().to_canonical().is_loopback(),
            "refusing to listen on {listen} with no key, as anyone who can reach it could act as any player. Set \
             AGGROD_KEY to a secret of 32 bytes or more (for example, from `openssl rand -hex 32`) and hand out \
             tokens from `aggrod token`, or listen on 127.0.0.1"
        );
        Ok(Settings {
            source,
            listen,
            hosted: self.hosted.or(file.hosted).unwrap_or_default(),
            origins: Origins::new(self.allow_origins.or(file.allow_origins).unwrap_or_default(), key.is_some())?,
            reconnect_grace: seconds(number!(reconnect_grace, 10, 0..=3600)),
            key,
            zones: self.zones.or(file.zones),
            tick_rate,
            ticks_per_frame,
            threads: number!(threads, cores.min(256), 1..=256),
            seed: self.seed.or(file.seed),
            players_max,
            intents_per_second: number!(intents_per_second, 50, 1..=10_000),
            key_file,
            tls,
            metrics_listen: self.metrics_listen.or(file.metrics_listen).as_deref().map(address).transpose()?,
            limits: Limits {
                connections: number!(connections_max, 2 * players_max + 100, 1..=10_000_000) as usize,
                time_to_authenticate: seconds(number!(auth_timeout, 10, 1..=3600)),
            },
            checkpoint_period: seconds(number!(checkpoint_every, 5, 1..=3600)),
            kills_waiting_max: number!(kills_waiting_max, 100_000, 1..=10_000_000) as usize,
            kill_age_max: seconds(number!(keep_kills, 7, 1..=36_500) * 86_400),
            recording: self.record.or(file.record).map(|folder| Recording { folder, rotation, kept_bytes }),
        })
    }
}

/// An empty variable counts as unset.
pub fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.is_empty())
}

pub fn read_small_file(path: &Path) -> anyhow::Result<String> {
    let mut text = String::new();
    let read = std::fs::File::open(path).and_then(|file| file.take(SMALL_FILE_BYTES_MAX + 1).read_to_string(&mut text));
    let bytes = read.with_context(|| format!("cannot read {} as UTF-8 text", path.display()))?;
    ensure!(bytes as u64 <= SMALL_FILE_BYTES_MAX, "{} is larger than 1 MiB", path.display());
    Ok(text.trim_start_matches('\u{feff}').to_owned())
}

fn address(text: &str) -> anyhow::Result<SocketAddr> {
    let found = text.to_socket_addrs().ok().and_then(|addresses| addresses.min_by_key(SocketAddr::is_ipv6));
    found.with_context(|| format!("{text:?} is no address to listen on; write one such as {DEFAULT_ADDRESS}"))
}

fn within(name: &str, value: u32, range: RangeInclusive<u32>) -> anyhow::Result<u32> {
    ensure!(range.contains(&value), "a {name} of {value} is outside {} to {}", range.start(), range.end());
    Ok(value)
}
