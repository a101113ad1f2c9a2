//! Prometheus metrics. `docs/monitoring.md` lists them.

use std::sync::LazyLock;
use std::sync::atomic::AtomicU64;

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::registry::Registry;

pub const CONTENT_TYPE: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";
const TICK_BUCKETS: [f64; 9] = [0.0001, 0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1];

pub type Seconds = Counter<f64, AtomicU64>;
/// Every value is an id or one of our own words, so none needs escaping.
pub type Labels<const N: usize> = [(&'static str, &'static str); N];
type By<const N: usize, M> = Family<Labels<N>, M>;

macro_rules! metrics {
    ($($name:ident: $type:ty $(= $make:expr)?, $help:literal;)+) => {
        pub struct Metrics {
            $(pub $name: $type,)+
            registry: Registry,
        }

        pub static METRICS: LazyLock<Metrics> = LazyLock::new(|| {
            let mut registry = Registry::with_prefix("aggrod");
            $(
                let $name: $type = metrics!(@make $($make)?);
                registry.register(stringify!($name), $help, $name.clone());
            )+
            Metrics { $($name,)+ registry }
        });
    };
    (@make) => { Default::default() };
    (@make $make:expr) => { $make };
}

metrics! {
    tick_seconds: By<1, Histogram> = Family::new_with_constructor(|| Histogram::new(TICK_BUCKETS)), "The time that a tick takes";
    tick_age_seconds: By<1, Gauge<f64, AtomicU64>>, "How long the present tick has been running";
    budget_waits: By<2, Counter>, "Times that a spent budget held a monster up";
    phase_seconds: By<2, Seconds>, "The time spent in each phase of ticks";
    late_ticks: By<1, Counter>, "Ticks that started over a tick late";
    lost_seconds: By<1, Seconds>, "Game time lost to overload";
    time_dilation: By<1, Gauge<f64, AtomicU64>>, "Game time for each real second, which is 1 unless the zone is overloaded";
    monsters: By<2, Gauge>, "Monsters that are alive, awake and fighting";
    players: By<1, Gauge>, "Open player streams";
    path_searches: By<1, Counter>, "Path searches";
    queue_depth: By<2, Gauge>, "What waits: inputs for a tick, monsters for a path, and kills for the database";
    standing_still: By<1, Gauge>, "1 while the zone is paused, or waits for its host, its players or the database";
    resyncs: Counter, "Fresh snapshots for clients that had fallen behind";
    intents_refused: By<1, Counter>, "Players' intents that were refused";
    calls_refused: By<1, Counter>, "Calls that failed before they gave an answer";
    connections: Gauge, "Open connections";
    connections_dropped: By<1, Counter>, "Connections that were surplus, failed at TLS or did not authenticate";
    zone_panics: By<1, Counter>, "Panics, after each of which the zone is restored";
    zones_abandoned: Counter, "Zones whose tick did not end, each of which is restored";
    content_refused: Gauge, "1 while the server keeps its content, as it cannot run the newest";
    database_up: Gauge, "1 while kills and checkpoints can be written";
    kills_confirmed: Counter, "Kills that are committed";
    kills_refused: Gauge, "Kills that the database refuses, which wait aside and are tried again";
    database_rollbacks: Counter, "Times that the database lacked what this server had committed for a zone";
    kills_put_back: Counter, "Kills that were then written again";
    ledger_gaps: Counter, "Times that a zone skipped sequences, as the database may have lost kills that nobody remembers";
    checkpoints_written: Counter, "Checkpoints that are committed";
    checkpoint_bytes: Counter, "The size of those checkpoints";
    checkpoints_unusable: Counter, "Checkpoints that a restore had to pass over";
    zones: By<1, Gauge>, "Zones and instances that this server runs";
    zones_lost: Counter, "Zones that another server has taken from this one";
    zones_given_up: Gauge, "Zones that this server does not run, as only a newer version can read their checkpoints";
    zones_handed_over: Counter, "Zones that this node has given to one with less than its share";
    cluster_nodes: Gauge, "Nodes that hold a lease, as this one sees them";
    cluster_capacity: Gauge, "Zones and instances that those nodes have room for";
    cluster_zones: By<1, Gauge>, "Zones and instances that have a node, and that have none";
    recording_faults: Counter, "Recordings that ended early, as the disk failed or was too slow";
}

pub fn render() -> String {
    let mut text = String::new();
    // Writing to a string cannot fail.
    _ = prometheus_client::encoding::text::encode(&mut text, &METRICS.registry);
    text
}
