//! One reader's way through the ledger. It is sent each kill once, or is told why not.

use std::collections::BTreeMap;
use std::time::Duration;

use aggrod_proto::v1::{self as pb, KillGapCause};
use sqlx::PgConnection;
use tokio::sync::mpsc;
use tonic::Status;

use super::{Page, promptly};
use crate::runtime::{KillRow, wall_ms};
use crate::store::ledgers::{self, Gap, Ledger, SEQUENCES_PER_SECOND};
use crate::store::{kills, recovery};

const KILLS_PER_QUERY_MAX: u64 = 200;
/// A client's usual limit for a message is 4 MiB. The largest kill has under 300 KiB.
const PAGE_BYTES_MAX: usize = 1 << 20;
const POLL_PERIOD: Duration = Duration::from_millis(200);

pub(super) struct Reader<'a> {
    db: PgConnection,
    request: pb::StreamKillsRequest,
    pages: &'a mpsc::Sender<Page>,
    cursors: BTreeMap<String, u64>,
}

/// What a zone has for a reader just now.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum News {
    Nothing,
    /// Kills are missing, and a server may be about to put them back.
    Unsettled,
    More,
}

impl<'a> Reader<'a> {
    pub fn new(db: PgConnection, mut request: pb::StreamKillsRequest, pages: &'a mpsc::Sender<Page>) -> Reader<'a> {
        request.after.retain(|cursor| request.zone.is_empty() || cursor.zone == request.zone);
        let cursors = request.after.iter().map(|cursor| (cursor.zone.clone(), cursor.sequence)).collect();
        Reader { db, request, pages, cursors }
    }

    pub async fn run(mut self) -> Result<(), Status> {
        self.check_times().await?;
        loop {
            match self.round().await? {
                News::More => {}
                News::Nothing if !self.request.follow => return Ok(()),
                _ => tokio::time::sleep(POLL_PERIOD).await,
            }
        }
    }

    async fn check_times(&mut self) -> Result<(), Status> {
        for pb::KillCursor { zone, sequence, killed_at_ms } in
            self.request.after.iter().filter(|cursor| cursor.killed_at_ms > 0)
        {
            if let Some(last) =
                promptly(ledgers::last_before_reuse(&mut self.db, zone, *sequence, *killed_at_ms)).await?
            {
                return Err(Status::data_loss(format!(
                    "the database was restored, and has given the sequences of {zone} after {last} to other kills than \
                     those that this cursor has seen; go on after {last}"
                )));
            }
        }
        Ok(())
    }

    /// A failure in one zone is told once the others' kills are sent.
    async fn round(&mut self) -> Result<News, Status> {
        let only = [&*self.request.zone];
        let cursors: Vec<_> = self.cursors.iter().map(|(zone, &cursor)| (&**zone, cursor)).collect();
        let only = Some(&only[..]).filter(|_| !self.request.zone.is_empty());
        let all = promptly(ledgers::read(&mut self.db, only, &cursors)).await?;
        let unknown =
            cursors.iter().find(|&&(zone, cursor)| cursor > 0 && all.iter().all(|ledger| ledger.zone != zone));
        let mut outcome = unknown.map_or(Ok(News::Nothing), |&(zone, cursor)| Err(ahead(zone, cursor, 0)));
        let (mut wanted, mut count) = (Vec::new(), 0);
        for ledger in &all {
            let cursor = self.cursors.get(&ledger.zone).copied().unwrap_or(ledger.pruned_through);
            let news = match cursor.cmp(&ledger.end) {
                std::cmp::Ordering::Equal => Ok(News::Nothing),
                std::cmp::Ordering::Greater => self.wait_for_end(ledger, cursor).await,
                _ if ledger.next > cursor + 1 => {
                    self.pass_gap(ledger, Gap { first: cursor + 1, last: ledger.next - 1 }).await
                }
                _ => {
                    let own = (ledger.end - cursor).min(KILLS_PER_QUERY_MAX);
                    if count + own > KILLS_PER_QUERY_MAX {
                        self.send_kills(&std::mem::take(&mut wanted)).await?;
                        count = 0;
                    }
                    wanted.push((&*ledger.zone, cursor, own));
                    count += own;
                    // Or a follower of a busy zone would never pause.
                    Ok(if ledger.end - cursor > own || !self.request.follow { News::More } else { News::Nothing })
                }
            };
            outcome = outcome.and_then(|others| Ok(others.max(news?)));
        }
        self.send_kills(&wanted).await?;
        outcome
    }

    /// The reader has seen a kill that the ledger lacks.
    async fn wait_for_end(&mut self, ledger: &Ledger, cursor: u64) -> Result<News, Status> {
        // Only a follower is believed. A number that someone has typed must not cost a zone its sequences.
        let is_believed =
            self.request.follow && ledger.is_migrated && cursor / SEQUENCES_PER_SECOND <= wall_ms() / 1000 + 1;
        if is_believed && ledger.doubted_through.is_none_or(|doubted| doubted.unsigned_abs() < cursor) {
            promptly(recovery::report_missing(&mut self.db, &ledger.zone, cursor)).await?;
        } else if !ledger.is_unsettled() {
            return Err(ahead(&ledger.zone, cursor, ledger.end));
        }
        Ok(News::Unsettled)
    }

    async fn pass_gap(&mut self, ledger: &Ledger, mut gap: Gap) -> Result<News, Status> {
        let is_pruned = gap.first <= ledger.pruned_through;
        if is_pruned {
            gap.last = gap.last.min(ledger.pruned_through);
        } else if ledger.is_unsettled() {
            return Ok(News::Unsettled);
        }
        let cause = if is_pruned { KillGapCause::Pruned } else { cause_of(gap) };
        let told = pb::KillGap { zone: ledger.zone.clone(), first: gap.first, last: gap.last, cause: cause.into() };
        if self.request.report_gaps {
            _ = self.pages.send(Ok(pb::StreamKillsResponse { gaps: vec![told], kills: Vec::new() })).await;
        } else if is_pruned {
            return Err(Status::out_of_range(describe_gap(&told)));
        } else if gap.last > ledger.accepted_through {
            let advice = format!("go on after {}, or have an operator run `aggrod ledger accept`", gap.last);
            return Err(Status::data_loss(format!("{}; {advice}", describe_gap(&told))));
        }
        self.cursors.insert(ledger.zone.clone(), gap.last);
        Ok(News::More)
    }

    /// Each zone's kills stop at its first gap, which the next round sees to.
    async fn send_kills(&mut self, wanted: &[(&str, u64, u64)]) -> Result<(), Status> {
        if wanted.is_empty() {
            return Ok(());
        }
        let mut rows = promptly(kills::after(&mut self.db, wanted)).await?;
        self.cursors.extend(wanted.iter().map(|&(zone, cursor, _)| (zone.to_owned(), cursor)));
        rows.retain(|row| {
            let cursor = self.cursors.get_mut(row.zone.as_str()).filter(|cursor| **cursor + 1 == row.sequence);
            cursor.map(|cursor| *cursor = row.sequence).is_some()
        });
        for page in KillRow::batches(&rows, PAGE_BYTES_MAX) {
            _ = self
                .pages
                .send(Ok(pb::StreamKillsResponse { kills: page.iter().map(kill).collect(), gaps: Vec::new() }))
                .await;
        }
        Ok(())
    }
}

fn ahead(zone: &str, cursor: u64, end: u64) -> Status {
    let zone = aggrod_content::quoted(zone);
    Status::data_loss(format!(
        "the cursor for {zone} is at {cursor}, but its ledger ends at {end}. If the database was restored or has \
         failed over, the kills from {} to {cursor} are lost, unless a running server puts them back",
        end + 1
    ))
}

/// Of a gap that was not pruned.
pub fn cause_of(gap: Gap) -> KillGapCause {
    if gap.is_skip() { KillGapCause::MaybeLost } else { KillGapCause::Lost }
}

pub fn describe_gap(gap: &pb::KillGap) -> String {
    let pb::KillGap { zone, first, last, .. } = gap;
    match gap.cause() {
        KillGapCause::Pruned => format!("the kills of {zone} from {first} to {last} have been pruned"),
        KillGapCause::Lost => {
            format!("the kills of {zone} from {first} to {last} were lost in a restore or a failover")
        }
        KillGapCause::MaybeLost | KillGapCause::Unspecified => {
            format!(
                "any kills of {zone} from {first} to {last} were lost in a restore or a failover, and nobody knows how many there were"
            )
        }
    }
}

fn kill(row: &KillRow) -> pb::Kill {
    let details = row.details.clone().unwrap_or_default();
    let parts = details.players.into_iter();
    pb::Kill {
        tagged_by: details.tagged_by.unwrap_or_default(),
        contributions: parts
            .map(|part| pb::Contribution { player: part.name, damage: part.damage, healing: part.healing })
            .collect(),
        encounter: details.encounter.unwrap_or_default().to_string(),
        win: details.win,
        zone: row.zone.to_string(),
        sequence: row.sequence,
        entity_id: row.entity_id.cast_unsigned(),
        host_id: row.host_id.map_or(0, i64::cast_unsigned),
        monster: row.monster.to_string(),
        spawn: row.respawn.map(|respawn| respawn.spawn.to_string()).unwrap_or_default(),
        credit: row.credit.clone().unwrap_or_default(),
        listed: row.listed.clone(),
        killed_at_ms: row.killed_at_ms,
        respawn_at_ms: row.respawn.map_or(0, |respawn| respawn.at_ms),
    }
}
