//! The zone service's life: load, open, serve, follow the content, stop.

mod feed;
mod signals;
mod zones;

use std::collections::BTreeSet;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use aggrod_content::Content;
use anyhow::Context;
use feed::{Feed, POLL_PERIOD};
pub use signals::stop_on_signal;
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;

use crate::output;
use crate::rpc::{self, Gate, Service, Sessions};
use crate::runtime::{Habits, Observer, Zones};
use crate::settings::Settings;
use crate::sources::BadContent;

/// How long open calls get to end. A frozen client would hold the server up for ever.
const SHUTDOWN_GRACE: Duration = Duration::from_secs(2);
/// Between a zone's failure and its next start, so that one which always fails does not spin.
const RESTART_DELAY: Duration = Duration::from_secs(1);
/// Of the errors of refused content, `status` shows so many lines.
const FAULT_LINES_MAX: usize = 20;

pub struct Server {
    pub address: SocketAddr,
    pub service: Arc<Service>,
    listener: TcpListener,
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
        let listener = TcpListener::bind(settings.listen)
            .await
            .with_context(|| format!("cannot listen on {}", settings.listen))?;
        let habits =
            Habits { ticks_per_frame: settings.ticks_per_frame, reconnect_grace: settings.reconnect_grace, observer };
        let zones = Zones::start(settings.threads, habits)?;
        zones::align(&zones, &content, &settings).await?;
        let (address, hash, tokens_required) = (listener.local_addr()?, content.hash, settings.key.is_some());
        tracing::info!(%address, zones = zones.all().len(), release, %hash, tokens_required, "listening");
        let sessions = Sessions::new(settings.players_max, settings.intents_per_second);
        let service = Arc::new(Service {
            zones,
            gate: Gate(settings.key.clone()),
            origins: settings.origins.clone(),
            sessions,
            edition: edition.into(),
        });
        Ok(Server { address, service, listener, settings, feed })
    }

    pub async fn run(self, stop: CancellationToken) -> anyhow::Result<()> {
        let Server { service, listener, settings, feed, .. } = self;
        let ending = async {
            stop.run_until_cancelled(async { tokio::join!(follow(&service, feed), tend_zones(&service, &settings)) })
                .await;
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

/// Gives the zones new content, and starts again those that a panic has stopped.
async fn tend_zones(service: &Service, settings: &Settings) {
    let mut aligned = Some(service.edition().content.hash);
    loop {
        let has_failure = !service.zones.are_all_running();
        tokio::time::sleep(if has_failure { RESTART_DELAY } else { POLL_PERIOD / 3 }).await;
        let content = service.edition().content;
        if has_failure || aligned != Some(content.hash) {
            match zones::align(&service.zones, &content, settings).await {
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
