//! The zone service's life: load, open, serve, follow the content, stop.

mod balance;
mod db_connection;
mod db_writer;
mod editions;
mod feed;
mod member;
mod restore;
mod secrets;
mod shares;
mod signals;
mod supervisor;
#[cfg(test)]
mod tests;
mod viewer;
mod watchdog;

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, anyhow};
use db_writer::DbWriter;
use feed::Feed;
use member::Member;
pub use signals::stop_on_signal;
use supervisor::ZoneSupervisor;
use tokio::net::TcpListener;
use tokio::sync::mpsc;
use tokio_util::sync::CancellationToken;
pub use viewer::Viewer;

use crate::rpc::{self, Gate, Service, Sessions, Tls};
use crate::runtime::{Journal, Observer, RunnerConfig, Workers, Zones};
use crate::settings::{Settings, Source};
use crate::store;

/// For zones to take their last checkpoints, and for Postgres to take those. With `LEAVING_TIME` it is under 10 s.
const STOPPING_TIME: Duration = Duration::from_secs(9);
const WRITING_TIME_MIN: Duration = Duration::from_secs(4);
/// To give up its leases.
const LEAVING_TIME: Duration = Duration::from_millis(900);
/// Instances that can wait to be opened or closed.
const ERRANDS_MAX: usize = 1024;

pub struct Server {
    pub address: SocketAddr,
    pub service: Arc<Service>,
    pub metrics_address: Option<SocketAddr>,
    listener: TcpListener,
    metrics_listener: Option<TcpListener>,
    writer: Arc<DbWriter>,
    member: Option<Member>,
    supervisor: ZoneSupervisor,
    errands: mpsc::Receiver<rpc::Errand>,
    settings: Arc<Settings>,
    feed: Feed,
}

impl Server {
    /// Fails before any zone has started if the content or the address is bad.
    pub async fn start(settings: Settings, observer: Option<Observer>) -> anyhow::Result<Server> {
        if let Source::Database(url) = &settings.source {
            check_database(url).await?;
        }
        let mut feed = Feed::new(&settings.source);
        let edition = editions::first(&mut feed, &settings).await?;
        let gate = Gate::new(secrets::first_verifier(&settings).await?);
        let (release, content) = (edition.release, edition.content.clone());
        supervisor::require_wanted(&content, &settings)?;
        let bind =
            async |address| TcpListener::bind(address).await.with_context(|| format!("cannot listen on {address}"));
        let listener = bind(settings.listen).await?;
        let metrics_listener =
            if let Some(address) = settings.metrics_listen { Some(bind(address).await?) } else { None };
        let config = RunnerConfig {
            ticks_per_frame: settings.ticks_per_frame,
            reconnect_grace: settings.reconnect_grace,
            checkpoint_period: settings.checkpoint_period,
            rewind: settings.rewind,
            journal: settings.recording.clone().map(Journal::start).transpose()?,
            workers: Workers(Some(tokio::runtime::Handle::current())),
            observer,
        };
        let (writer, (errand_sender, errands)) = (Arc::new(DbWriter::new(&settings)?), mpsc::channel(ERRANDS_MAX));
        let address = listener.local_addr()?;
        let advertised = settings.advertised(address);
        let service = Arc::new(Service {
            tls: settings.tls.clone().map(|(certificate, key)| Tls::load(certificate, key)).transpose()?,
            zones: Zones::start(settings.threads, config)?,
            gate: gate.into(),
            files: if let Source::Files(files) = &settings.source { Some(files.clone()) } else { None },
            origins: settings.origins.clone(),
            sessions: Sessions::new(settings.players_max, settings.intents_per_second),
            edition: edition.into(),
            ledger: writer.url.clone().map(rpc::Ledger::new),
            database_faults: Default::default(),
            zones_given_up: Default::default(),
            directory: Default::default(),
            advertised: advertised.clone().unwrap_or_default(),
            threads: settings.threads,
            memory_max: settings.memory_max,
            hosted: settings.hosted.clone(),
            errands: errand_sender,
            limits: settings.limits,
            stop: CancellationToken::new(),
        });
        let mut member = None;
        if let (Some(cluster), Some(advertised)) = (&settings.cluster, advertised)
            && let Some(connection) = writer.connection(cluster.lease / 2)
        {
            let member =
                member.insert(Member::new(connection, writer.owner, advertised, settings.capacity, cluster.lease));
            member.beat(&service).await.context("cannot join the cluster")?;
        }
        let settings = Arc::new(settings);
        let supervisor = ZoneSupervisor::begin(service.clone(), writer.clone(), settings.clone()).await?;
        let metrics_address = metrics_listener.as_ref().map(TcpListener::local_addr).transpose()?;
        let (hash, tokens_required, tls) = (content.hash, service.gate.has_key(), service.tls.is_some());
        tracing::info!(%address, zones = service.zones.all().len(), release, %hash, tokens_required, tls, "listening");
        Ok(Server {
            address,
            metrics_address,
            service,
            listener,
            metrics_listener,
            writer,
            member,
            supervisor,
            errands,
            settings,
            feed,
        })
    }

    pub async fn run(self, stop: CancellationToken) -> anyhow::Result<()> {
        let Server {
            service, listener, metrics_listener, writer, mut member, supervisor, errands, settings, feed, ..
        } = self;
        let done = CancellationToken::new();
        let play = async {
            let _done = done.drop_guard_ref();
            let duties = async {
                tokio::join!(
                    editions::follow(&service, &settings, feed),
                    supervisor.run(errands),
                    secrets::follow(&service, &settings)
                )
            };
            stop.run_until_cancelled(duties).await;
            tracing::info!("stopping");
            service.zones.close();
            service.stop.cancel();
            write_all(&service, &writer).await
        };
        let life = async {
            let Some(member) = &mut member else { return play.await? };
            let outcome = tokio::join!(play, member.run(&service, &done)).0?;
            writer.zones.clear();
            if !matches!(tokio::time::timeout(LEAVING_TIME, member.leave(&service)).await, Ok(Ok(()))) {
                tracing::warn!("cannot give up the leases, so the zones move only when those run out");
            }
            outcome
        };
        tokio::select! {
            ended = async { tokio::try_join!(life, rpc::serve(service.clone(), listener, metrics_listener)) } => ended.map(drop)?,
            () = writer.run(&service) => {}
            () = watchdog::run(&service, settings.tick_timeout) => {}
        }
        tracing::info!("stopped");
        Ok(())
    }
}

async fn check_database(url: &str) -> anyhow::Result<()> {
    store::require_own_session(url).await?;
    let db = &mut store::connect(url).await?;
    store::require_utf8(db).await?;
    let schema = store::Schema::of(db).await?;
    if schema.is_usable() && !schema.is_up_to_date() {
        tracing::warn!("run `aggrod migrate`; until then, a restore of the database may go unnoticed");
    }
    Ok(())
}

/// For zones that have been told to close. The outer error is that Postgres has not taken what there is. The inner one
/// is that something could not be offered to it, and then the zones may go to other nodes all the same.
async fn write_all(service: &Arc<Service>, writer: &DbWriter) -> anyhow::Result<anyhow::Result<()>> {
    let (zones, deadline) = (service.zones.all(), tokio::time::Instant::now() + STOPPING_TIME);
    let mut unsaved = Vec::new();
    for zone in &zones {
        if !zone.ends_by(deadline - WRITING_TIME_MIN).await {
            unsaved.push(zone.id());
        }
    }
    let (recorded, left) = (service.clone(), deadline - tokio::time::Instant::now());
    let recordings = tokio::task::spawn_blocking(move || recorded.zones.finish_recordings(left));
    writer.wait_until_written(|_| true, left).await?;
    recordings.await?;
    let refused = writer.kills_refused();
    Ok(match (&unsaved[..], refused) {
        ([], 0) => Ok(()),
        ([], _) => Err(anyhow!("the database has refused {refused} kills to the end; the log has each of them")),
        _ => Err(anyhow!(
            "these zones were stuck in a tick, and keep only an earlier checkpoint: {}",
            unsaved.join(", ")
        )),
    })
}
