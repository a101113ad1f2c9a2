//! The zone service's life: load, open, serve, follow the content, stop.

mod db_connection;
mod db_writer;
mod feed;
mod member;
mod restore;
mod secrets;
mod shares;
mod signals;
mod supervisor;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use aggrod_content::Content;
use anyhow::Context;
use db_writer::DbWriter;
use feed::{Feed, POLL_PERIOD};
use member::Member;
pub use signals::stop_on_signal;
use supervisor::ZoneSupervisor;
use tokio::net::TcpListener;
use tokio::sync::mpsc;
use tokio_util::sync::CancellationToken;

use crate::output;
use crate::refusal;
use crate::rpc::{self, Gate, Service, Sessions, Tls};
use crate::runtime::{Journal, Observer, RunnerConfig, Zones};
use crate::settings::Settings;

/// At the end: for zones to take their last checkpoints, and then for Postgres to take those. With the next, they are under 10 s.
const CLOSING_TIME: Duration = Duration::from_secs(3);
const WRITING_TIME: Duration = Duration::from_secs(6);
/// To give up its leases.
const LEAVING_TIME: Duration = Duration::from_millis(900);
/// Instances that can wait to be opened or closed.
const ERRANDS_MAX: usize = 1024;
/// Of the errors of refused content, `status` shows so many lines.
const FAULT_LINES_MAX: usize = 20;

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
        let mut feed = Feed::new(&settings.source);
        let edition = feed.poll(None).await?.context("there is no content")?;
        let (release, content) = (edition.release, edition.content.clone());
        supervisor::require_wanted(&content, &settings)?;
        warn_of_hooks(&content);
        let bind =
            async |address| TcpListener::bind(address).await.with_context(|| format!("cannot listen on {address}"));
        let listener = bind(settings.listen).await?;
        let metrics_listener =
            if let Some(address) = settings.metrics_listen { Some(bind(address).await?) } else { None };
        let config = RunnerConfig {
            ticks_per_frame: settings.ticks_per_frame,
            reconnect_grace: settings.reconnect_grace,
            checkpoint_period: settings.checkpoint_period,
            journal: settings.recording.clone().map(Journal::start).transpose()?,
            observer,
        };
        let (writer, (errand_sender, errands)) = (Arc::new(DbWriter::new(&settings)?), mpsc::channel(ERRANDS_MAX));
        let address = listener.local_addr()?;
        let advertised = settings.advertised(address);
        let service = Arc::new(Service {
            tls: settings.tls.clone().map(|(certificate, key)| Tls::load(certificate, key)).transpose()?,
            zones: Zones::start(settings.threads, config)?,
            gate: Gate::new(settings.key.clone()),
            origins: settings.origins.clone(),
            sessions: Sessions::new(settings.players_max, settings.intents_per_second),
            edition: edition.into(),
            ledger: writer.url.clone().map(rpc::Ledger::new),
            database_faults: Default::default(),
            zones_given_up: Default::default(),
            directory: Default::default(),
            advertised: advertised.clone().unwrap_or_default(),
            threads: settings.threads,
            hosted: settings.hosted.clone(),
            errands: errand_sender,
            limits: settings.limits,
            stop: CancellationToken::new(),
        });
        let mut member = None;
        if let (Some(cluster), Some(url), Some(advertised)) = (&settings.cluster, &writer.url, advertised) {
            let member = member.insert(Member::new(url, writer.owner, advertised, settings.capacity, cluster.lease));
            member.beat(&service).await.context("cannot join the cluster")?;
        }
        let settings = Arc::new(settings);
        let supervisor = ZoneSupervisor::begin(service.clone(), writer.clone(), settings.clone()).await?;
        let metrics_address = metrics_listener.as_ref().map(TcpListener::local_addr).transpose()?;
        let (hash, tokens_required, tls) = (content.hash, settings.key.is_some(), service.tls.is_some());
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
                tokio::join!(follow(&service, feed), supervisor.run(errands), secrets::follow(&service, &settings))
            };
            stop.run_until_cancelled(duties).await;
            tracing::info!("stopping");
            service.zones.close();
            service.stop.cancel();
            let closing = service.clone();
            tokio::task::spawn_blocking(move || closing.zones.wait_until_closed(CLOSING_TIME)).await?;
            writer.wait_until_written(|_| true, WRITING_TIME).await
        };
        let life = async {
            let Some(member) = &mut member else { return play.await };
            tokio::join!(play, member.run(&service, &done)).0?;
            writer.zones.clear();
            if !matches!(tokio::time::timeout(LEAVING_TIME, member.leave()).await, Ok(Ok(()))) {
                tracing::warn!("cannot give up the leases, so the zones move only when those run out");
            }
            Ok(())
        };
        tokio::select! {
            ended = async { tokio::try_join!(life, rpc::serve(service.clone(), listener, metrics_listener)) } => ended.map(drop)?,
            () = writer.run(&service) => {}
        }
        tracing::info!("stopped");
        Ok(())
    }
}

fn warn_of_hooks(content: &Content) {
    for hook in content.monsters.iter().flat_map(|monster| &monster.hooks).collect::<BTreeSet<_>>() {
        tracing::warn!("this program has no hook {hook}, so the rules that wait for it never fire");
    }
}

/// Content that is broken, or cannot be read, changes nothing.
async fn follow(service: &Service, mut feed: Feed) {
    let mut is_cut_off = false;
    loop {
        tokio::time::sleep(POLL_PERIOD).await;
        let polled = feed.poll(Some(service.edition().content)).await;
        let was_cut_off =
            std::mem::replace(&mut is_cut_off, polled.as_ref().is_err_and(|error| !refusal::is_final(error)));
        match polled {
            Ok(Some(edition)) => {
                tracing::info!(release = edition.release, hash = %edition.content.hash, "taking new content");
                warn_of_hooks(&edition.content);
                *service.edition.lock() = edition;
            }
            Ok(None) if was_cut_off => service.edition.lock().fault = None,
            Err(error) if !(was_cut_off && is_cut_off) => {
                let fault =
                    output::describe(&if is_cut_off { error.context("cannot look for newer content") } else { error });
                tracing::error!("keeping the content in use: {fault}");
                service.edition.lock().fault = Some(fault.lines().take(FAULT_LINES_MAX).collect::<Vec<_>>().join("\n"));
            }
            _ => {}
        }
    }
}
