//! Letting go of a zone with nothing lost.

use std::time::Duration;

use aggrod_sim::internals::CHECKPOINT_FORMAT;
use sqlx::PgConnection;

use super::{ZoneSupervisor, promptly};
use crate::metrics::METRICS;
use crate::rpc::{Directory, Node};
use crate::runtime::Ending;
use crate::runtime::is_instance;
use crate::server::shares::Shares;
use crate::store::owners::{self, Lease};

const WRITING_TIME: Duration = Duration::from_secs(10);
/// In one beat, so that the supervisor is soon free for a dead node's zones.
const HANDED_OVER_AT_ONCE_MAX: usize = 16;

impl ZoneSupervisor {
    /// Gives the zones with the fewest players to nodes that have less than their share.
    pub(super) async fn even_out(&mut self, directory: Option<&Directory>) -> anyhow::Result<()> {
        let (Some(directory), owner) = (directory, self.writer.owner) else { return Ok(()) };
        let mut own: Vec<_> = self.service.zones.all().into_iter().filter(|zone| zone.instance.is_none()).collect();
        // Otherwise the directory is from before the last hand-over, or the nodes count different zones.
        let is_current = directory.zones_of(owner).filter(|id| !is_instance(id)).eq(own.iter().map(|zone| zone.id()));
        let is_agreed = directory.nodes.windows(2).all(|pair| pair[0].status.release == pair[1].status.release);
        // A zone must not go to a node that cannot read its checkpoint.
        let can_read = |node: &Node| {
            node.status.checkpoint_format >= CHECKPOINT_FORMAT.into() && node.status.zones_given_up.is_empty()
        };
        let is_agreed = is_agreed && directory.nodes.iter().all(can_read);
        let heirs = Shares::of(directory).heirs_of(owner);
        if heirs.is_empty() || !is_current || !is_agreed {
            return Ok(());
        }
        let Some(mut db) = self.connect().await? else { return Ok(()) };
        own.sort_by_cached_key(|zone| (!zone.is_vacant(), zone.status().players));
        for (zone, heir) in own.iter().zip(heirs).take(HANDED_OVER_AT_ONCE_MAX) {
            let reason = Ending::unavailable("the zone is moving to another node; join again");
            self.let_go(zone.id(), reason, Some(&mut db), async |db, lease| owners::hand_over(db, lease, heir).await)
                .await?;
            let to = directory.nodes.iter().find(|node| node.owner == heir).map(|node| &*node.status.address);
            tracing::info!(zone = zone.id(), to, "handed over");
            METRICS.zones_handed_over.inc();
        }
        Ok(())
    }

    /// Stops a zone, and calls `release` once all of it is written. After a failure it is still this server's, and
    /// starts again.
    pub(super) async fn let_go(
        &mut self,
        id: &'static str,
        reason: Ending,
        db: Option<&mut PgConnection>,
        release: impl AsyncFnOnce(&mut PgConnection, Lease) -> sqlx::Result<()>,
    ) -> anyhow::Result<()> {
        if let Some(zone) = self.service.zones.remove(id, reason) {
            zone.ended().await;
        }
        self.writer.wait_until_written(|zone| zone == id, WRITING_TIME).await?;
        // Before the release, or the writer would take that for a loss.
        let held = self.writer.zones.remove(id).map(|(_, owned)| owned.lease);
        self.seized.remove(id);
        let Some(db) = db else { return Ok(()) };
        let lease = match held {
            Some(lease) => Some(lease),
            // An instance that has never started here can be closed too.
            None if is_instance(id) => {
                promptly(owners::count_start(db, id, self.writer.owner)).await?.map(|(_, lease)| lease)
            }
            None => None,
        };
        match lease {
            Some(lease) => promptly(release(db, lease)).await,
            None => Ok(()),
        }
    }
}
