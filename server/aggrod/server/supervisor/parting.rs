//! Letting go of a zone with nothing lost.

use std::time::{Duration, Instant};

use aggrod_content::Content;
use sqlx::PgConnection;

use super::{ZoneSupervisor, promptly};
use crate::metrics::METRICS;
use crate::rpc::{Directory, Node};
use crate::runtime::Ending;
use crate::runtime::is_instance;
use crate::server::balance::{self, Move};
use crate::server::shares::Shares;
use crate::store::owners::{self, Lease};

const CLOSING_TIME: Duration = Duration::from_secs(3);
const SETTLING_TIME: Duration = Duration::from_secs(30);
const WRITING_TIME: Duration = Duration::from_secs(10);
/// In one beat, so that the supervisor is soon free for a dead node's zones.
const HANDED_OVER_AT_ONCE_MAX: usize = 16;

impl ZoneSupervisor {
    /// Gives its lightest zones to nodes that have less than their share, or else a busy one to a node with little to do.
    pub(super) async fn even_out(&mut self, directory: Option<&Directory>) -> anyhow::Result<()> {
        let (Some(directory), owner) = (directory, self.writer.owner) else { return Ok(()) };
        let mut own: Vec<_> = self.service.zones.all().into_iter().filter(|zone| zone.instance.is_none()).collect();
        // Otherwise the directory is from before the last hand-over, or the nodes count different zones.
        let is_current = directory.zones_of(owner).filter(|id| !is_instance(id)).eq(own.iter().map(|zone| zone.id()));
        let is_agreed = directory.nodes.windows(2).all(|pair| pair[0].status.release == pair[1].status.release);
        let is_agreed = is_agreed && directory.nodes.iter().all(Node::can_read_our_checkpoints);
        if !is_current || !is_agreed {
            self.overloaded_since = None;
            return Ok(());
        }
        own.retain(|zone| zone.is_running() && !zone.is_stuck());
        let shares = Shares::of(directory);
        let mut heirs = shares.heirs_of(owner);
        if let Some(Move { zone, to, .. }) = self.move_for_load(directory, &shares) {
            own.retain(|own| own.id() == zone);
            heirs = vec![to];
        }
        if heirs.is_empty() {
            return Ok(());
        }
        let Some(mut db) = self.connect().await? else { return Ok(()) };
        // One that has just come for its load looks light until its players are back.
        let newest = own.iter().map(|zone| zone.opened_at).max().filter(|time| time.elapsed() < SETTLING_TIME);
        // A weight is never negative, so its bits are in its own order.
        own.sort_by_cached_key(|zone| {
            (Some(zone.opened_at) == newest, !zone.is_vacant(), balance::weight(&zone.status()).to_bits())
        });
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

    /// Each move starts the wait again, so that its players are back before loads are judged.
    fn move_for_load<'a>(&mut self, directory: &'a Directory, shares: &Shares) -> Option<Move<'a>> {
        let cluster = self.settings.cluster.as_ref()?;
        let moves =
            if shares.are_met() { balance::moves(directory, shares, cluster.balance_above) } else { Vec::new() };
        // Two nodes that are as busy take turns at the top, and each must go on counting.
        let is_own = |one: &Move| one.from == self.writer.owner;
        self.overloaded_since = moves.iter().any(is_own).then(|| self.overloaded_since.unwrap_or_else(Instant::now));
        let (first, wait) = (moves.into_iter().next().filter(is_own)?, cluster.balance_after?);
        self.overloaded_since.take_if(|since| since.elapsed() >= wait).map(|_| first)
    }

    /// Closes the zones that the content no longer has. Once all of one is written, its memory is freed.
    /// Returns whether that is done for all.
    pub(super) fn retire(&mut self, content: &Content) -> bool {
        let is_gone = |id: &str| !is_instance(id) && content.zone(id).is_none();
        for zone in self.service.zones.all().into_iter().filter(|zone| is_gone(zone.id())) {
            tracing::info!(zone = zone.id(), "closed, as the content no longer has it");
            self.service.zones.remove(zone.id(), Ending::not_found("the zone is no longer in the content"));
            self.retiring.push(zone);
        }
        self.retiring.retain(|zone| {
            if zone.is_stuck() {
                zone.abandon();
            }
            let buffer = self.writer.zones.get(zone.id()).map(|owned| owned.buffer.clone());
            let is_done = zone.has_ended() && buffer.as_ref().is_none_or(|buffer| buffer.is_written());
            match buffer.filter(|_| is_done && is_gone(zone.id())) {
                Some(_) if self.writer.url.is_some() => {
                    self.writer.zones.remove(zone.id());
                    self.seized.remove(zone.id());
                }
                Some(buffer) => buffer.drop_checkpoint(),
                None => {}
            }
            !is_done && (is_gone(zone.id()) || !zone.has_ended())
        });
        self.retiring.is_empty()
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
        if let Some(zone) = self.service.zones.remove(id, reason)
            && !zone.ends_by(tokio::time::Instant::now() + CLOSING_TIME).await
        {
            tracing::error!(zone = id, "the zone was stuck in a tick, and keeps only an earlier checkpoint");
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
                promptly(owners::count_start(db, id, self.writer.owner, 0)).await?.map(|(_, lease)| lease)
            }
            None => None,
        };
        if let Some(lease) = lease {
            promptly(release(db, lease)).await?;
            self.writer.past_leases.insert(id, lease.number);
        }
        Ok(())
    }
}
