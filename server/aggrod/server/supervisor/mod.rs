//! Keeping the running zones in line with the content and, in a cluster, with the leases.

mod instances;
mod parting;
mod starting;

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;
use std::time::{Duration, Instant};

use aggrod_content::{Content, Key};
use anyhow::{Context, ensure};
use sqlx::PgConnection;
use tokio::sync::mpsc;

use super::db_connection::answered;
use super::db_writer::DbWriter;
use crate::metrics::METRICS;
use crate::output;
use crate::rpc::{Directory, Errand, Service};
use crate::runtime::{Offer, ZoneHandle, is_instance, template_of};
use crate::settings::Settings;

const ROUND_PERIOD: Duration = Duration::from_millis(100);
/// Between a zone's failure and its next start, so that one which always fails does not spin.
const RESTART_DELAY: Duration = Duration::from_secs(1);
/// A connection that is frozen reports no error.
const START_TIMEOUT: Duration = Duration::from_secs(300);
const QUERY_TIMEOUT: Duration = Duration::from_secs(10);

pub(super) fn require_wanted(content: &Content, settings: &Settings) -> anyhow::Result<()> {
    let all = || content.zones.iter().map(|zone| zone.id.as_str());
    for id in settings.zones.iter().flatten().chain(settings.hosted.iter().filter(|&id| id != "*")) {
        ensure!(
            content.zone(id).is_some(),
            "the content has no zone {id:?}{}",
            aggrod_content::did_you_mean(id, all())
        );
    }
    Ok(())
}

pub(super) struct ZoneSupervisor {
    service: Arc<Service>,
    writer: Arc<DbWriter>,
    settings: Arc<Settings>,
    restored_at: HashMap<&'static str, Instant>,
    /// With no cluster: the zones that it has taken once. It takes none back from a server that runs.
    seized: BTreeSet<&'static str>,
    /// With no cluster: the instances that are open.
    instances: BTreeSet<&'static str>,
    vacant_since: HashMap<&'static str, Instant>,
    /// Zones that the content no longer has, until they are written.
    retiring: Vec<Arc<ZoneHandle>>,
    /// Zones that were abandoned, for as long as their ticks run.
    abandoned: Vec<Arc<ZoneHandle>>,
    /// Since when it has had a zone that would be better run elsewhere.
    overloaded_since: Option<Instant>,
}

impl ZoneSupervisor {
    /// Opens the first zones. In a cluster they come later, so that the node answers meanwhile.
    pub async fn begin(
        service: Arc<Service>,
        writer: Arc<DbWriter>,
        settings: Arc<Settings>,
    ) -> anyhow::Result<ZoneSupervisor> {
        let (restored_at, seized, instances, vacant_since, retiring, abandoned) = Default::default();
        let mut supervisor = ZoneSupervisor {
            service,
            writer,
            settings,
            restored_at,
            seized,
            instances,
            vacant_since,
            retiring,
            abandoned,
            overloaded_since: None,
        };
        if supervisor.settings.cluster.is_none() {
            supervisor.recall_instances().await?;
            supervisor.align(&supervisor.service.edition().content, None).await?;
        }
        Ok(supervisor)
    }

    /// Never returns.
    pub async fn run(mut self, mut errands: mpsc::Receiver<Errand>) {
        let mut aligned = None;
        loop {
            let has_failure = !self.service.zones.are_all_running();
            tokio::select! {
                () = tokio::time::sleep(if has_failure { RESTART_DELAY } else { ROUND_PERIOD }) => {}
                Some(errand) = errands.recv() => self.run_errand(errand).await,
            }
            for zone in self.writer.orphans.lock().drain(..) {
                self.seized.remove(zone);
                aligned = None;
            }
            let (content, directory) = (self.service.edition().content, self.service.directory());
            let is_aligned = aligned.as_ref().is_some_and(|(hash, read): &(_, Option<Arc<Directory>>)| {
                *hash == content.hash && read.as_ref().map(Arc::as_ptr) == directory.as_ref().map(Arc::as_ptr)
            });
            let round = async {
                let mut is_done = true;
                if has_failure || !is_aligned {
                    is_done = self.align(&content, directory.as_deref()).await?;
                    self.even_out(directory.as_deref()).await?;
                }
                self.close_idle_instances().await.map(|()| is_done)
            };
            match round.await {
                Ok(is_done) => aligned = is_done.then_some((content.hash, directory)),
                Err(error) => {
                    aligned = None;
                    tracing::error!(error = output::describe(&error), "cannot start or stop a zone yet");
                    tokio::time::sleep(RESTART_DELAY).await;
                }
            }
            self.measure();
        }
    }

    fn measure(&self) {
        let all = self.service.zones.all();
        let instances = all.iter().filter(|zone| zone.instance.is_some()).count();
        for (kind, count) in [("zone", all.len() - instances), ("instance", instances)] {
            METRICS.zones.get_or_create(&[("kind", kind)]).set(count as i64);
        }
    }

    fn wanted(&self, content: &Content, directory: Option<&Directory>) -> Vec<&'static str> {
        if let Some(directory) = directory {
            return directory.zones_of(self.writer.owner).map(|id| Key::from(id).as_str()).collect();
        }
        let zones = content.zones.iter().map(|zone| zone.id.as_str()).filter(|id| self.settings.may_run(id));
        let given_up = self.service.zones_given_up.lock();
        let is_lost =
            |id| given_up.contains_key(id) || (self.seized.contains(id) && !self.writer.zones.contains_key(id));
        zones.chain(self.instances.iter().copied()).filter(|&id| !is_lost(id)).collect()
    }

    /// Whatever is in line already is left alone, so this can be called again. Returns false if something has yet to
    /// happen, as it waits for no zone: one that is slow would hold up all the others.
    async fn align(&mut self, content: &Arc<Content>, directory: Option<&Directory>) -> anyhow::Result<bool> {
        let (mut is_aligned, mut starts) = (self.retire(content), Vec::new());
        for id in self.wanted(content, directory) {
            let is_gone = content.zone(template_of(id)).is_none();
            match self.service.zones.get(id).filter(|zone| zone.is_running()).map(|zone| zone.offer(content)) {
                _ if is_gone && is_instance(id) => {
                    self.close_instance(id, "the zone is no longer in the content").await?
                }
                _ if is_gone => {}
                Some(Offer::Taken) => {}
                Some(Offer::Pending) => is_aligned = false,
                Some(Offer::Declined) | None if self.may_start(id, content) => starts.push(id),
                Some(Offer::Declined) | None => is_aligned = false,
            }
        }
        let mut db = if starts.is_empty() { None } else { self.connect().await? };
        let (mut known, mut outcome) = (vec![content.clone()], Ok(is_aligned && starts.is_empty()));
        for id in starts {
            let started =
                tokio::time::timeout(START_TIMEOUT, self.start(id, content.clone(), db.as_mut(), &mut known)).await;
            // One zone that cannot start must not keep the others down.
            if let Err(error) = started.context("Postgres does not answer")? {
                outcome = outcome.and(Err(error.context(format!("cannot start {id}"))));
            }
        }
        outcome
    }

    async fn connect(&self) -> anyhow::Result<Option<PgConnection>> {
        self.writer.connect(START_TIMEOUT).await
    }
}

async fn promptly<T, E: Into<anyhow::Error>>(query: impl Future<Output = Result<T, E>>) -> anyhow::Result<T> {
    answered(QUERY_TIMEOUT, query).await
}
