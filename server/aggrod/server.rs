//! The zone service's life: load, open, serve, stop.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use aggrod_content::Content;
use aggrod_sim::{Zone, ZoneOptions};
use anyhow::{Context, ensure};
use sqlx::PgConnection;
use tokio::net::TcpListener;
use tokio::sync::mpsc::UnboundedReceiver;
use tokio_util::sync::CancellationToken;

use crate::rpc::{self, Gate, Service, Sessions};
use crate::runtime::{Observer, Zones};
use crate::settings::{Settings, Source};
use crate::{output, sources, store};

/// How long open calls get to end. A frozen client would hold the server up for ever.
const SHUTDOWN_GRACE: Duration = Duration::from_secs(2);
/// Between a zone's failure and its next start, so that one which always fails does not spin.
const RESTART_DELAY: Duration = Duration::from_secs(1);

pub struct Server {
    pub address: SocketAddr,
    pub service: Arc<Service>,
    listener: TcpListener,
    settings: Settings,
    crashed: UnboundedReceiver<String>,
}

impl Server {
    /// Fails before any zone has started if the content or the address is bad.
    pub async fn start(settings: Settings, observer: Option<Observer>) -> anyhow::Result<Server> {
        let mut db = connect(&settings).await?;
        let (release, content) = match (&settings.source, &mut db) {
            (_, Some(db)) => store::load_newest(db).await?,
            (Source::Folder(path), _) => (0, sources::folder(path)?),
            _ => (0, sources::built_in()?),
        };
        let ids = zones_to_run(&content, &settings)?;
        for hook in
            content.monsters.iter().flat_map(|monster| &monster.hooks).collect::<std::collections::BTreeSet<_>>()
        {
            tracing::warn!("this program has no hook {hook}, so the rules that wait for it never fire");
        }
        let listener = TcpListener::bind(settings.listen)
            .await
            .with_context(|| format!("cannot listen on {}", settings.listen))?;
        let (zones, crashed) = Zones::start(settings.threads, settings.ticks_per_frame, observer)?;
        let sessions = Sessions::new(settings.players_max, settings.intents_per_second);
        let service = Arc::new(Service { zones, gate: Gate(settings.key.clone()), sessions, content, release });
        for id in &ids {
            open_zone(&service, &settings, id, db.as_mut()).await?;
        }
        let (address, hash) = (listener.local_addr()?, service.content.hash);
        let tokens_required = settings.key.is_some();
        tracing::info!(%address, zones = ids.len(), release, %hash, tokens_required, "listening");
        Ok(Server { address, service, listener, settings, crashed })
    }

    pub async fn run(self, stop: CancellationToken) -> anyhow::Result<()> {
        let Server { service, listener, settings, crashed, .. } = self;
        let ending = async {
            stop.run_until_cancelled(restart_failed_zones(&service, &settings, crashed)).await;
            tracing::info!("stopping");
            service.zones.close();
            tokio::time::sleep(SHUTDOWN_GRACE).await;
        };
        tokio::select! {
            biased;
            () = ending => {}
            served = rpc::serve(service.clone(), listener, stop.clone()) => served?,
        }
        tracing::info!("stopped");
        Ok(())
    }
}

async fn connect(settings: &Settings) -> anyhow::Result<Option<PgConnection>> {
    match &settings.source {
        Source::Database(url) => store::connect(url).await.map(Some),
        _ => Ok(None),
    }
}

fn zones_to_run(content: &Content, settings: &Settings) -> anyhow::Result<Vec<String>> {
    let all = || content.zones.iter().map(|zone| zone.id.as_str());
    for id in settings.zones.iter().flatten() {
        ensure!(
            content.zone(id).is_some(),
            "the content has no zone {id:?}{}",
            aggrod_content::did_you_mean(id, all())
        );
    }
    let is_wanted = |id: &String| settings.zones.as_ref().is_none_or(|zones| zones.is_empty() || zones.contains(id));
    Ok(all().map(str::to_owned).filter(is_wanted).collect())
}

/// With no database to count starts in, the clock gives the epoch.
async fn open_zone(
    service: &Service,
    settings: &Settings,
    id: &str,
    db: Option<&mut PgConnection>,
) -> anyhow::Result<()> {
    let now_ms = SystemTime::now().duration_since(UNIX_EPOCH)?.as_millis() as u64;
    let mut options = ZoneOptions::default();
    // Not the clock: frames carry that, and whoever knows the seed can foresee every roll.
    let seed =
        settings.seed.map_or_else(getrandom::u64, Ok).map_err(|error| anyhow::anyhow!("no random numbers: {error}"))?;
    options.epoch = if let Some(db) = db { store::next_epoch(db, id).await? } else { now_ms };
    (options.seed, options.tick_rate) = (seed, settings.tick_rate);
    service.zones.open(Zone::open(service.content.clone(), id, options)?);
    tracing::debug!(zone = id, epoch = options.epoch, seed = options.seed, "opened");
    Ok(())
}

async fn restart_failed_zones(service: &Service, settings: &Settings, mut crashed: UnboundedReceiver<String>) {
    while let Some(id) = crashed.recv().await {
        let restart = async || {
            tokio::time::sleep(RESTART_DELAY).await;
            open_zone(service, settings, &id, connect(settings).await?.as_mut()).await
        };
        while let Err(error) = restart().await {
            tracing::error!(zone = id, error = output::describe(&error), "cannot start the zone again yet");
        }
    }
}

/// Cancelled by Ctrl-C or SIGTERM. The handlers are in place when this returns.
pub fn stop_on_signal() -> anyhow::Result<CancellationToken> {
    #[cfg(unix)]
    let signals = {
        use tokio::signal::unix::{SignalKind, signal};
        [signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?]
    };
    #[cfg(windows)]
    let signals = [tokio::signal::windows::ctrl_c()?];
    let stop = CancellationToken::new();
    for mut signal in signals {
        let stop = stop.clone();
        tokio::spawn(async move { signal.recv().await.map(|()| stop.cancel()) });
    }
    Ok(stop)
}
