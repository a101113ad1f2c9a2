//! The zone service's life: load, open, serve, follow the content, stop.

mod feed;
mod keeper;
mod restore;
mod secrets;
mod signals;
#[cfg(test)]
mod tests;
mod zones;

use std::collections::BTreeSet;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use aggrod_content::Content;
use anyhow::Context;
use feed::{Feed, POLL_PERIOD};
use keeper::Keeper;
pub use signals::stop_on_signal;
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;
use zones::Steward;

use crate::output;
use crate::rpc::{self, Gate, Service, Sessions, Tls};
use crate::runtime::{Habits, Journal, Observer, Zones};
use crate::settings::Settings;
use crate::sources::BadContent;

/// At the end: for zones to take their last checkpoints, and then for Postgres to take those. Together they are under 10 s.
const CLOSING_TIME: Duration = Duration::from_secs(3);
const WRITING_TIME: Duration = Duration::from_secs(6);
/// Between a zone's failure and its next start, so that one which always fails does not spin.
const RESTART_DELAY: Duration = Duration::from_secs(1);
/// Of the errors of refused content, `status` shows so many lines.
const FAULT_LINES_MAX: usize = 20;

pub struct Server {
    pub address: SocketAddr,
    pub service: Arc<Service>,
    pub metrics_address: Option<SocketAddr>,
    listener: TcpListener,
    metrics_listener: Option<TcpListener>,
    keeper: Keeper,
    settings: Settings,
    feed: Feed,
}

impl Server {
    /// Fails before any zone has started if the content or the address is bad.
    pub async fn start(settings: Settings, observer: Option<Observer>) -> anyhow::Result<Server> {
        let mut feed = Feed::new(&settings.source);
        let edition = feed.poll(None).await?.context("there is no content")?;
        let (release, content) = (edition.release, edition.content.clone());
        zones::require_wanted(&content, &settings)?;
        warn_of_hooks(&content);
        let bind =
            async |address| TcpListener::bind(address).await.with_context(|| format!("cannot listen on {address}"));
        let listener = bind(settings.listen).await?;
        let metrics_listener =
            if let Some(address) = settings.metrics_listen { Some(bind(address).await?) } else { None };
        let habits = Habits {
            ticks_per_frame: settings.ticks_per_frame,
            reconnect_grace: settings.reconnect_grace,
            checkpoint_period: settings.checkpoint_period,
            journal: settings.recording.clone().map(Journal::start).transpose()?,
            observer,
        };
        let keeper = Keeper::new(&settings)?;
        let service = Arc::new(Service {
            tls: settings.tls.clone().map(|(certificate, key)| Tls::load(certificate, key)).transpose()?,
            zones: Zones::start(settings.threads, habits)?,
            gate: Gate::new(settings.key.clone()),
            origins: settings.origins.clone(),
            sessions: Sessions::new(settings.players_max, settings.intents_per_second),
            edition: edition.into(),
            ledger: keeper.url.clone().map(rpc::Ledger::new),
            database_faults: Default::default(),
            limits: settings.limits,
            stop: CancellationToken::new(),
        });
        Steward::new(&service, &keeper, &settings).align(&content).await?;
        let (address, metrics_address) =
            (listener.local_addr()?, metrics_listener.as_ref().map(TcpListener::local_addr).transpose()?);
        let (hash, tokens_required, tls) = (content.hash, settings.key.is_some(), service.tls.is_some());
        tracing::info!(%address, zones = service.zones.all().len(), release, %hash, tokens_required, tls, "listening");
        Ok(Server { address, metrics_address, service, listener, metrics_listener, keeper, settings, feed })
    }

    pub async fn run(self, stop: CancellationToken) -> anyhow::Result<()> {
        let Server { service, listener, metrics_listener, keeper, settings, feed, .. } = self;
        let life = async {
            let steward = Steward::new(&service, &keeper, &settings);
            let duties = async {
                tokio::join!(
                    follow(&service, feed),
                    tend_zones(&service, steward),
                    secrets::follow(&service, &settings)
                )
            };
            stop.run_until_cancelled(duties).await;
            tracing::info!("stopping");
            service.zones.close();
            service.stop.cancel();
            let closing = service.clone();
            tokio::task::spawn_blocking(move || closing.zones.wait_until_closed(CLOSING_TIME)).await?;
            keeper.wait_until_written(WRITING_TIME).await
        };
        tokio::select! {
        ended = async { tokio::try_join!(life, rpc::serve(service.clone(), listener, metrics_listener)) } => ended.map(drop)?,
        () = keeper.run(&service) => {}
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
            std::mem::replace(&mut is_cut_off, polled.as_ref().is_err_and(|error| !error.is::<BadContent>()));
        match polled {
            Ok(Some(edition)) => {
                tracing::info!(release = edition.release, hash = %edition.content.hash, "taking new content");
                warn_of_hooks(&edition.content);
                *service.edition.lock() = edition;
            }
            Ok(None) if was_cut_off => service.edition.lock().fault = None,
            Err(error) if !(was_cut_off && is_cut_off) => {
                let fault = output::describe(&error);
                tracing::error!("keeping the content in use: {fault}");
                service.edition.lock().fault = Some(fault.lines().take(FAULT_LINES_MAX).collect::<Vec<_>>().join("\n"));
            }
            _ => {}
        }
    }
}

/// Gives the zones new content, and restores those that a panic has stopped.
async fn tend_zones(service: &Service, mut steward: Steward<'_>) {
    let mut aligned = Some(service.edition().content.hash);
    loop {
        let has_failure = !service.zones.are_all_running();
        tokio::time::sleep(if has_failure { RESTART_DELAY } else { POLL_PERIOD / 3 }).await;
        let content = service.edition().content;
        if has_failure || aligned != Some(content.hash) {
            match steward.align(&content).await {
                Ok(()) => aligned = Some(content.hash),
                Err(error) => {
                    aligned = None;
                    tracing::error!(error = output::describe(&error), "cannot start a zone yet");
                    tokio::time::sleep(RESTART_DELAY).await;
                }
            }
        }
    }
}
