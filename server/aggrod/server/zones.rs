//! Keeping the running zones in line with the content: opening, renewing and closing them.

use std::sync::Arc;
use std::time::{SystemTime, UNIX_EPOCH};

use aggrod_content::Content;
use aggrod_sim::{Zone, ZoneOptions};
use anyhow::{Context, ensure};

use crate::runtime::Zones;
use crate::settings::{Settings, Source};
use crate::store;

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

/// Whatever is in line already is left alone, so this can be called again after it has failed.
pub(super) async fn align(zones: &Zones, content: &Arc<Content>, settings: &Settings) -> anyhow::Result<()> {
    for gone in zones.all().iter().filter(|zone| content.zone(zone.id()).is_none()) {
        tracing::info!(zone = gone.id(), "closed, as the content no longer has it");
        zones.remove(gone.id());
    }
    let is_wanted =
        |id: &str| settings.zones.as_ref().is_none_or(|wanted| wanted.is_empty() || wanted.iter().any(|own| own == id));
    let mut starts = Vec::new();
    for definition in content.zones.iter().filter(|zone| is_wanted(&zone.id)) {
        let (running, offer) = (zones.get(&definition.id).filter(|zone| zone.is_running()), content.clone());
        let has_taken = match &running {
            Some(zone) if zone.content().hash == content.hash => true,
            Some(zone) => zone.ask(move |runner| runner.take_content(offer)).await?,
            None => false,
        };
        starts.extend((!has_taken).then_some((definition, running)));
    }
    let mut db = match &settings.source {
        Source::Database(url) if !starts.is_empty() => Some(store::connect(url).await?),
        _ => None,
    };
    for (definition, running) in starts {
        let (id, content, level) = (definition.id, content.clone(), definition.level.clone());
        let options = options_for(&id, settings, db.as_mut()).await?;
        tokio::task::spawn_blocking(move || level.prepare()).await?;
        match running {
            Some(zone) => {
                zone.ask(move |runner| runner.start_again(content, options)).await??;
                tracing::info!(zone = id.as_str(), "started again, as its map has changed");
            }
            None => zones.open(tokio::task::block_in_place(|| Zone::open(content, &id, options))?),
        }
        tracing::debug!(zone = id.as_str(), epoch = options.epoch, seed = options.seed, "opened");
    }
    Ok(())
}

/// With no database to count starts in, the clock gives the epoch.
async fn options_for(
    id: &str,
    settings: &Settings,
    db: Option<&mut sqlx::PgConnection>,
) -> anyhow::Result<ZoneOptions> {
    let (now_ms, mut options) =
        (SystemTime::now().duration_since(UNIX_EPOCH)?.as_millis() as u64, ZoneOptions::default());
    // Not the clock: frames carry that, and whoever knows the seed can foresee every roll.
    options.seed = settings.seed.or_else(|| getrandom::u64().ok()).context("there are no random numbers")?;
    options.epoch = if let Some(db) = db { store::next_epoch(db, id).await? } else { now_ms };
    options.tick_rate = settings.tick_rate;
    options.is_hosted = settings.hosted.iter().any(|hosted| hosted == id || hosted == "*");
    Ok(options)
}
