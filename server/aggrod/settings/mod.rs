//! The server's settings. Flags beat `AGGROD_*` variables, which beat the config file.

mod layer;
mod resolve;

use std::net::{Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use aggrod_content::{Content, Files};
pub use layer::Layer;

use crate::auth::{Key, KeySetUrl, Parties};
use crate::rpc::{Limits, Origins};
use crate::runtime::Recording;

pub const DEFAULT_ADDRESS: SocketAddr = SocketAddr::new(std::net::IpAddr::V4(Ipv4Addr::LOCALHOST), 50051);

pub enum Source {
    Fixed(Arc<Content>),
    Files(Files),
    Database(String),
}

pub struct Cluster {
    advertise: Option<String>,
    pub lease: Duration,
    /// For how long load must be uneven before a zone moves, if any ever does.
    pub balance_after: Option<Duration>,
    /// In cores.
    pub balance_above: f64,
}

pub struct Settings {
    pub cluster: Option<Cluster>,
    pub capacity: u32,
    pub source: Source,
    pub listen: SocketAddr,
    pub key: Option<Key>,
    pub key_file: Option<PathBuf>,
    pub public_keys: Option<PathBuf>,
    pub jwks_url: Option<KeySetUrl>,
    pub parties: Parties,
    pub refuses_exp_in_ms: bool,
    /// In bytes.
    pub memory_max: u64,
    pub tick_timeout: Duration,
    /// The certificate and its key.
    pub tls: Option<(PathBuf, PathBuf)>,
    pub metrics_listen: Option<SocketAddr>,
    pub limits: Limits,
    pub checkpoint_period: Duration,
    pub kills_waiting_max: usize,
    pub kill_age_max: Duration,
    pub recording: Option<Recording>,
    pub rewind: Duration,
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

impl Settings {
    pub fn may_run(&self, zone: &str) -> bool {
        let named = self.zones.as_deref().unwrap_or_default();
        named.is_empty() || named.iter().any(|own| own == zone)
    }

    /// In a cluster, where clients reach the node that listens at this address.
    pub fn advertised(&self, listening: SocketAddr) -> Option<String> {
        let scheme = if self.tls.is_some() { "https" } else { "http" };
        Some(self.cluster.as_ref()?.advertise.clone().unwrap_or_else(|| format!("{scheme}://{listening}")))
    }
}
