//! Laying one layer over another, with defaults and checks.

use std::net::{SocketAddr, ToSocketAddrs};
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use aggrod_content::Content;
use aggrod_sim::TICK_RATES;
use anyhow::{Context, bail, ensure};

use super::{Cluster, DEFAULT_ADDRESS, Layer, Settings, Source};
use crate::auth::{KeyArgs, KeySetUrl};
use crate::environment::variable;
use crate::rpc::{Limits, Origins};
use crate::runtime::Recording;
use crate::sources::{self, Reading};

impl Layer {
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
        let names_database = layers.iter().any(|(_, _, url)| url.is_some());
        let source = match layers.into_iter().find(|(_, content, url)| content.is_some() || url.is_some()) {
            Some((layer, Some(_), Some(_))) => bail!("{layer} name both a content folder and a database; keep one"),
            Some((_, Some(path), _)) => {
                if names_database {
                    tracing::warn!(
                        "the content is from files, so the database is not used and nothing outlasts a restart"
                    );
                }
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
        let (key_file, parties, key) = (auth.key_file.clone(), auth.parties(), auth.load()?);
        let public_keys = self.public_keys.or(file.public_keys);
        let jwks_url = self.jwks_url.or(file.jwks_url).as_deref().map(KeySetUrl::new).transpose()?;
        let has_key = key.is_some() || public_keys.is_some() || jwks_url.is_some();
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
            has_key || listen.ip().to_canonical().is_loopback(),
            "refusing to listen on {listen} with no key, as anyone who can reach it could act as any player. Set \
             AGGROD_KEY to a secret of 32 bytes or more (for example, from `openssl rand -hex 32`) and hand out \
             tokens from `aggrod token`, or listen on 127.0.0.1"
        );
        let (zones, advertise) =
            (self.zones.or(file.zones), self.advertise.or(file.advertise).as_deref().map(public_address).transpose()?);
        let cluster = Cluster {
            advertise,
            lease: seconds(number!(lease, 8, 2..=300)),
            balance_after: Some(seconds(number!(balance_after, 60, 0..=86_400))).filter(|time| !time.is_zero()),
            balance_above: f64::from(number!(balance_above, 25, 0..=100_000)) / 100.0,
        };
        let cluster = self.cluster.or(file.cluster).unwrap_or(false).then_some(cluster);
        if let Some(cluster) = &cluster {
            ensure!(matches!(source, Source::Database(_)), "a cluster needs a database; give --database-url");
            ensure!(
                zones.as_ref().is_none_or(Vec::is_empty),
                "the nodes of a cluster share all zones; leave out --zones"
            );
            ensure!(
                cluster.advertise.is_some() || !listen.ip().is_unspecified(),
                "clients cannot be sent to {listen}; give this node's own address with --advertise"
            );
        }
        Ok(Settings {
            cluster,
            capacity: number!(capacity, 1000, 1..=100_000),
            source,
            listen,
            hosted: self.hosted.or(file.hosted).unwrap_or_default(),
            origins: Origins::new(self.allow_origins.or(file.allow_origins).unwrap_or_default(), has_key)?,
            reconnect_grace: seconds(number!(reconnect_grace, 10, 0..=3600)),
            key,
            zones,
            tick_rate,
            ticks_per_frame,
            threads: number!(threads, cores.min(256), 1..=256),
            seed: self.seed.or(file.seed),
            players_max,
            intents_per_second: number!(intents_per_second, 50, 1..=10_000),
            key_file,
            public_keys,
            jwks_url,
            parties,
            refuses_exp_in_ms: self.refuse_exp_in_ms.or(file.refuse_exp_in_ms).unwrap_or(false),
            memory_max: match self.memory_max.or(file.memory_max) {
                Some(mib) => u64::from(within("memory_max", mib, 1..=u32::MAX)?) << 20,
                None => crate::memory::available(),
            },
            tick_timeout: seconds(number!(tick_timeout, 30, 3..=3600)),
            tls,
            metrics_listen: self.metrics_listen.or(file.metrics_listen).as_deref().map(address).transpose()?,
            limits: Limits {
                connections: number!(connections_max, 2 * players_max + 100, 1..=10_000_000) as usize,
                time_to_authenticate: seconds(number!(auth_timeout, 10, 1..=3600)),
            },
            checkpoint_period: seconds(number!(checkpoint_every, 5, 1..=3600)),
            kills_waiting_max: number!(kills_waiting_max, 100_000, 1..=10_000_000) as usize,
            kill_age_max: seconds(number!(keep_kills, 7, 1..=36_500) * 86_400),
            rewind: seconds(number!(rewind, 120, 0..=600)),
            recording: self.record.or(file.record).map(|folder| Recording { folder, rotation, kept_bytes }),
        })
    }
}

fn address(text: &str) -> anyhow::Result<SocketAddr> {
    let found = text.to_socket_addrs().ok().and_then(|addresses| addresses.min_by_key(SocketAddr::is_ipv6));
    found.with_context(|| format!("{text:?} is no address to listen on; write one such as {DEFAULT_ADDRESS}"))
}

fn public_address(text: &str) -> anyhow::Result<String> {
    let uri = text
        .parse::<hyper::Uri>()
        .ok()
        .filter(|uri| text.is_ascii() && uri.path_and_query().is_none_or(|path| path == "/"));
    let parts = uri.as_ref().and_then(|uri| uri.scheme_str().zip(uri.authority()));
    let parts = parts.filter(|(scheme, place)| {
        ["http", "https"].contains(scheme) && !place.host().is_empty() && !place.as_str().contains('@')
    });
    let (scheme, place) = parts.with_context(|| {
        format!("{text:?} is no address to advertise; write one such as https://node-1.example.com:50051")
    })?;
    Ok(format!("{scheme}://{place}"))
}

fn within(name: &str, value: u32, range: RangeInclusive<u32>) -> anyhow::Result<u32> {
    ensure!(range.contains(&value), "a {name} of {value} is outside {} to {}", range.start(), range.end());
    Ok(value)
}
