//! Keeping the running zones in line with the content: opening, restoring, renewing and closing them.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use aggrod_content::Content;
use aggrod_sim::ZoneOptions;
use anyhow::{Context, ensure};
use sqlx::PgConnection;
use tonic::Status;

use super::keeper::Keeper;
use super::restore;
use crate::rpc::Service;
use crate::runtime::{Vault, wall_ms};
use crate::settings::Settings;
use crate::store::{self, owners};

/// A zone that fails twice within this time may be failing on its checkpoint, so it starts afresh.
const RELAPSE_TIME: Duration = Duration::from_secs(60);
/// A connection that is frozen reports no error.
const START_TIMEOUT: Duration = Duration::from_secs(300);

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

pub(super) struct Steward<'a> {
    service: &'a Service,
    keeper: &'a Keeper,
    settings: &'a Settings,
    restored_at: HashMap<&'static str, Instant>,
}

impl<'a> Steward<'a> {
    pub fn new(service: &'a Service, keeper: &'a Keeper, settings: &'a Settings) -> Steward<'a> {
        Steward { service, keeper, settings, restored_at: HashMap::new() }
    }

    /// Whatever is in line already is left alone, so this can be called again after it has failed.
    pub async fn align(&mut self, content: &Arc<Content>) -> anyhow::Result<()> {
        let (zones, mut starts) = (&self.service.zones, Vec::new());
        for gone in zones.all().iter().filter(|zone| content.zone(zone.id()).is_none()) {
            tracing::info!(zone = gone.id(), "closed, as the content no longer has it");
            zones.remove(gone.id(), Status::not_found("the zone is no longer in the content"));
        }
        let wanted = self.settings.zones.as_deref().unwrap_or_default();
        let is_wanted = |id: &&'static str| {
            (wanted.is_empty() || wanted.iter().any(|own| own == id)) && !self.keeper.lost.contains(id)
        };
        for id in content.zones.iter().map(|zone| zone.id.as_str()).filter(is_wanted) {
            let offer = content.clone();
            let has_taken = match zones.get(id).filter(|zone| zone.is_running()) {
                Some(zone) if zone.content().hash == content.hash => true,
                Some(zone) => zone.ask(move |runner| runner.take_content(offer)).await?,
                None => false,
            };
            starts.extend((!has_taken).then_some(id));
        }
        let mut db = match &self.keeper.url {
            Some(url) if !starts.is_empty() => Some(store::connect(url).await?),
            _ => None,
        };
        let mut known = vec![content.clone()];
        for id in starts {
            let started =
                tokio::time::timeout(START_TIMEOUT, self.start(id, content.clone(), db.as_mut(), &mut known)).await;
            started.context("Postgres does not answer").flatten().with_context(|| format!("cannot start {id}"))?;
        }
        Ok(())
    }

    async fn start(
        &mut self,
        id: &'static str,
        content: Arc<Content>,
        db: Option<&mut PgConnection>,
        known: &mut Vec<Arc<Content>>,
    ) -> anyhow::Result<()> {
        let Some((epoch, vault)) = self.claim(id, db, known).await? else {
            self.keeper.give_up(self.service, id);
            return Ok(());
        };
        let (options, level) = (self.options(id, epoch)?, content.zone(id).map(|zone| zone.level.clone()));
        tokio::task::spawn_blocking(move || level.iter().for_each(|level| level.prepare())).await?;
        let old = self.service.zones.get(id);
        if let Some(running) = old.as_ref().filter(|zone| zone.is_running()) {
            running.ask(move |runner| runner.start_again(content, options)).await??;
            tracing::info!(zone = id, "started again, as its map has changed");
        } else {
            let has_relapsed = old.is_some()
                && self.restored_at.insert(id, Instant::now()).is_some_and(|time| time.elapsed() < RELAPSE_TIME);
            if has_relapsed {
                tracing::error!(zone = id, "the zone has failed again, so it starts afresh and keeps only its timers");
            }
            let opening =
                tokio::task::spawn_blocking(move || restore::reopen(id, content, options, vault, !has_relapsed));
            self.service.zones.open(opening.await??);
        }
        tracing::debug!(zone = id, epoch, seed = options.seed, "opened");
        Ok(())
    }

    /// A new epoch and the zone's vault, unless another server has taken the zone from this one.
    async fn claim(
        &self,
        id: &'static str,
        db: Option<&mut PgConnection>,
        known: &mut Vec<Arc<Content>>,
    ) -> anyhow::Result<Option<(u64, Arc<Vault>)>> {
        let (keeper, vault) = (self.keeper, self.keeper.vaults.get(id).map(|vault| vault.clone()));
        let (epoch, vault) = match (db, vault) {
            (Some(db), Some(vault)) => return Ok(owners::next_epoch(db, id, keeper.owner).await?.zip(Some(vault))),
            (Some(db), None) => {
                let epoch = owners::claim(db, id, keeper.owner).await?;
                (
                    epoch,
                    Vault::for_database(restore::read_remains(db, id, known).await?, self.settings.kills_waiting_max)
                        .into(),
                )
            }
            // With no database to count starts in, the clock gives the epoch.
            (None, vault) => (wall_ms(), vault.unwrap_or_default()),
        };
        keeper.vaults.insert(id, Arc::clone(&vault));
        Ok(Some((epoch, vault)))
    }

    fn options(&self, id: &str, epoch: u64) -> anyhow::Result<ZoneOptions> {
        let (settings, mut options) = (self.settings, ZoneOptions::default());
        // Not the clock: frames carry that, and whoever knows the seed can foresee every roll.
        options.seed = settings.seed.or_else(|| getrandom::u64().ok()).context("there are no random numbers")?;
        (options.epoch, options.tick_rate) = (epoch, settings.tick_rate);
        options.is_hosted = settings.hosted.iter().any(|hosted| hosted == id || hosted == "*");
        Ok(options)
    }
}
