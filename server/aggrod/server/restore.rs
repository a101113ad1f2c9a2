//! Bringing a zone back from its checkpoint and later kills or, failing that, afresh with its timers.

use std::sync::Arc;

use aggrod_content::{Content, ContentHash};
use aggrod_sim::{RestoreError, Zone, ZoneOptions};
use sqlx::PgConnection;

use crate::metrics::METRICS;
use crate::runtime::{Checkpoint, Instance, Opening, Remains, Vault, template_of, wall_ms};
use crate::sources::BadContent;
use crate::store::{self, Stored};

/// The newest checkpoint that opens, with its content, and the kills that still count. `known` starts with the content
/// in use, and gains each older version that is loaded.
pub(super) async fn read_remains(
    db: &mut PgConnection,
    zone: &str,
    known: &mut Vec<Arc<Content>>,
) -> anyhow::Result<Remains> {
    let mut checkpoint = None;
    for skip in 0..store::checkpoints::KEPT {
        let Some(found) = store::checkpoints::read(db, zone, skip).await? else { break };
        match contents_of(db, &found, known).await? {
            Ok(contents) => {
                checkpoint = Some(Checkpoint { contents, ..found });
                break;
            }
            Err(error) => {
                tracing::error!(
                    zone,
                    epoch = found.epoch,
                    tick = found.tick,
                    "passing over a checkpoint for the one before: {error}"
                );
                METRICS.checkpoints_unusable.inc();
            }
        }
    }
    let kills =
        store::kills::that_still_count(db, zone, checkpoint.as_ref().map(|saved| saved.last_kill), wall_ms()).await?;
    Ok(Remains { checkpoint, kills })
}

/// The outer error is the database's, and is worth another try. The inner one is the checkpoint's.
async fn contents_of(
    db: &mut PgConnection,
    checkpoint: &Checkpoint,
    known: &mut Vec<Arc<Content>>,
) -> anyhow::Result<Result<Vec<Arc<Content>>, RestoreError>> {
    loop {
        let (state, contents) = (checkpoint.state.clone(), known.clone());
        let tried = tokio::task::spawn_blocking(move || {
            Zone::restore(&state, &contents, 0).map(|zone| zone.content_versions().to_vec())
        });
        match tried.await.unwrap_or(Err(RestoreError::Damaged)) {
            Err(RestoreError::MissingContent(hash)) => {
                match release_with(db, hash, known.first().map(Arc::as_ref)).await? {
                    Some(content) => known.push(content),
                    None => return Ok(Err(RestoreError::MissingContent(hash))),
                }
            }
            tried => return Ok(tried),
        }
    }
}

async fn release_with(
    db: &mut PgConnection,
    hash: ContentHash,
    earlier: Option<&Content>,
) -> anyhow::Result<Option<Arc<Content>>> {
    let Some(release) = store::release_with_hash(db, &hash.to_string()).await? else { return Ok(None) };
    match store::load(db, Stored::Release(release), earlier).await {
        Ok((_, content)) => Ok(Some(content).filter(|content| content.hash == hash)),
        Err(error) if error.is::<BadContent>() => Ok(None),
        Err(error) => Err(error),
    }
}

/// It takes a while, so it is not for an async thread.
pub(super) fn reopen(
    id: &'static str,
    instance: Option<Instance>,
    content: Arc<Content>,
    options: ZoneOptions,
    vault: Arc<Vault>,
    trusts_checkpoint: bool,
) -> anyhow::Result<Opening> {
    let Remains { checkpoint, kills } = vault.remains();
    if let Some(saved) = checkpoint.filter(|_| trusts_checkpoint) {
        let mut zone = Zone::restore(&saved.state, &saved.contents, options.epoch)?;
        if zone.accepts(&content) && zone.terms().is_some() == options.is_hosted {
            zone.set_tick_rate(options.tick_rate)?;
            let later: Vec<_> = kills.iter().filter(|kill| kill.sequence > saved.last_kill).collect();
            later.iter().for_each(|kill| kill.apply(&mut zone, saved.taken_at_ms));
            let age_ms = wall_ms().saturating_sub(saved.taken_at_ms);
            tracing::info!(
                zone = id,
                tick = saved.tick,
                age_ms,
                later_kills = later.len(),
                "restored from a checkpoint"
            );
            return Ok(Opening { id, instance, zone, content, vault, stopped_at_ms: Some(saved.taken_at_ms) });
        }
        tracing::warn!(zone = id, "starting afresh, as the map or --hosted has changed since the checkpoint");
    }
    let (mut zone, now_ms) = (Zone::open(content.clone(), template_of(id), options)?, wall_ms());
    kills.iter().filter(|kill| kill.has_timer_at(now_ms)).for_each(|kill| kill.apply(&mut zone, now_ms));
    let stopped_at_ms = zone.timers().next().map(|_| now_ms);
    Ok(Opening { id, instance, zone, content, vault, stopped_at_ms })
}
