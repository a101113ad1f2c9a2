//! Bringing a zone back from its checkpoint and later kills or, failing that, afresh with its timers.

use std::sync::Arc;

use aggrod_content::{Content, ContentHash};
use aggrod_sim::{RestoreError, Zone, ZoneOptions};
use anyhow::bail;
use sqlx::PgConnection;

use crate::metrics::METRICS;
use crate::refusal::{BadContent, TooNew};
use crate::runtime::{Checkpoint, Instance, Opening, RestorePoint, WriteBuffer, template_of, wall_ms};
use crate::store::{self, Stored};

/// The newest checkpoint that opens, with its content, and the kills that still count. `known` starts with the content
/// in use, and gains each older version that is loaded. It fails with [`TooNew`] where falling back would lose what a
/// newer version can still read.
pub(super) async fn read_restore_point(
    db: &mut PgConnection,
    zone: &str,
    known: &mut Vec<Arc<Content>>,
) -> anyhow::Result<RestorePoint> {
    let mut checkpoint = None;
    for skip in 0..store::checkpoints::KEPT {
        let Some(found) = store::checkpoints::read(db, zone, skip).await? else { break };
        match contents_of(db, &found, known).await? {
            Ok(contents) => {
                checkpoint = Some(Checkpoint { contents, ..found });
                break;
            }
            Err(error @ RestoreError::Format(_)) => bail!(TooNew(error.to_string())),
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
    let restarted = store::kills::restart_future_timers(db, zone, wall_ms()).await?;
    if restarted > 0 {
        tracing::warn!(zone, kills = restarted, "kills are dated in the future, so their timers run from now");
    }
    let kills =
        store::kills::that_still_count(db, zone, checkpoint.as_ref().map(|saved| saved.last_kill), wall_ms()).await?;
    Ok(RestorePoint { checkpoint, kills })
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
        Ok((_, content)) => Ok(Some(content)),
        // It passed the checks of the version that published it.
        Err(error) if error.is::<BadContent>() => {
            bail!(TooNew(format!("its checkpoint needs release {release}, in which {error}")))
        }
        Err(error) => Err(error),
    }
}

/// It takes a while, so it is not for an async thread.
pub(super) fn reopen(
    id: &'static str,
    instance: Option<Instance>,
    content: Arc<Content>,
    options: ZoneOptions,
    buffer: Arc<WriteBuffer>,
    trusts_checkpoint: bool,
) -> anyhow::Result<Opening> {
    let RestorePoint { checkpoint, kills } = buffer.restore_point();
    let mut successor = None;
    if let Some(saved) = checkpoint.filter(|_| trusts_checkpoint) {
        let mut zone = Zone::restore(&saved.state, &saved.contents, options.epoch)?;
        let later: Vec<_> = kills.iter().filter(|kill| kill.sequence > saved.last_kill).collect();
        later.iter().for_each(|kill| kill.remind(&mut zone));
        if zone.accepts(&content) && zone.terms().is_some() == options.is_hosted {
            zone.set_tick_rate(options.tick_rate)?;
            // The clock may have been put back since.
            let taken_at_ms = saved.taken_at_ms.min(wall_ms());
            later.iter().for_each(|kill| kill.apply(&mut zone, taken_at_ms));
            let age_ms = wall_ms().saturating_sub(taken_at_ms);
            tracing::info!(
                zone = id,
                tick = saved.tick,
                age_ms,
                later_kills = later.len(),
                "restored from a checkpoint"
            );
            return Ok(Opening { id, instance, zone, content, buffer, stopped_at_ms: Some(taken_at_ms) });
        }
        tracing::warn!(zone = id, "starting afresh, as the map or --hosted has changed since the checkpoint");
        successor =
            Some(Zone::open_after(&zone, wall_ms().saturating_sub(saved.taken_at_ms), content.clone(), options));
    }
    let mut zone = match successor {
        Some(zone) => zone?,
        None => {
            let mut zone = Zone::open(content.clone(), template_of(id), options)?;
            // An instance's ledger may go back to an earlier one of its name.
            kills.iter().filter(|_| instance.is_none()).for_each(|kill| kill.remind(&mut zone));
            zone
        }
    };
    let now_ms = wall_ms();
    kills.iter().filter(|kill| kill.has_timer_at(now_ms)).for_each(|kill| kill.apply(&mut zone, now_ms));
    zone.withhold_linked();
    let stopped_at_ms = zone.timers().next().map(|_| now_ms);
    Ok(Opening { id, instance, zone, content, buffer, stopped_at_ms })
}
