//! The ledger as a stream. It is read from Postgres, so it holds only what is committed, whichever server did that.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use aggrod_proto::v1 as pb;
use tokio::sync::{Semaphore, mpsc};
use tokio_stream::wrappers::ReceiverStream;
use tokio_util::sync::CancellationToken;
use tonic::Status;

use crate::runtime::KillRow;
use crate::{output, store};

/// Each has a connection to the database.
const STREAMS_MAX: usize = 16;
const KILLS_PER_PAGE: usize = 200;
const POLL_PERIOD: Duration = Duration::from_millis(200);
const READ_TIMEOUT: Duration = Duration::from_secs(30);

type Page = Result<pb::StreamKillsResponse, Status>;
pub(super) type Pages = ReceiverStream<Page>;

pub struct Ledger {
    url: String,
    room: Arc<Semaphore>,
}

impl Ledger {
    pub fn new(url: String) -> Ledger {
        Ledger { url, room: Arc::new(Semaphore::new(STREAMS_MAX)) }
    }

    pub(super) fn stream(&self, request: pb::StreamKillsRequest, stop: CancellationToken) -> Result<Pages, Status> {
        let full = |_| Status::resource_exhausted(format!("the ledger has {STREAMS_MAX} readers already"));
        let (place, url) = (self.room.clone().try_acquire_owned().map_err(full)?, self.url.clone());
        if request.after.iter().map(|cursor| &cursor.zone).chain([&request.zone]).any(|zone| zone.contains('\0')) {
            return Err(Status::invalid_argument("a zone's id holds a zero byte"));
        }
        let (pages, stream) = mpsc::channel(4);
        tokio::spawn(async move {
            let read = tokio::select! {
                read = read(&url, request, &pages) => read,
                () = stop.cancelled() => Err(Status::unavailable("the server is shutting down")),
                () = pages.closed() => Ok(()),
            };
            drop(place);
            if let Err(reason) = read {
                _ = pages.send(Err(reason)).await;
            }
        });
        Ok(ReceiverStream::new(stream))
    }
}

async fn read(url: &str, request: pb::StreamKillsRequest, pages: &mpsc::Sender<Page>) -> Result<(), Status> {
    let outage = |error: anyhow::Error| Status::unavailable(output::describe(&error));
    let (mut db, only) =
        (store::connect(url).await.map_err(outage)?, Some(&*request.zone).filter(|zone| !zone.is_empty()));
    let mut cursors: BTreeMap<_, _> =
        request.after.iter().map(|cursor| (cursor.zone.clone(), cursor.sequence)).collect();
    loop {
        let rows = tokio::time::timeout(
            READ_TIMEOUT,
            store::kills::page(&mut db, only, cursors.iter(), KILLS_PER_PAGE as i64),
        )
        .await;
        let rows = rows.map_err(|_| Status::unavailable("Postgres does not answer"))?.map_err(outage)?;
        for row in &rows {
            if let Some(last) =
                cursors.insert(row.zone.to_string(), row.sequence).filter(|last| row.sequence > last + 1)
            {
                return Err(Status::out_of_range(format!(
                    "the kills of {} from {} to {} have been pruned",
                    row.zone,
                    last + 1,
                    row.sequence - 1
                )));
            }
        }
        for page in rows.chunks(KILLS_PER_PAGE) {
            _ = pages.send(Ok(pb::StreamKillsResponse { kills: page.iter().map(kill).collect() })).await;
        }
        match rows.len() < KILLS_PER_PAGE {
            true if request.follow => tokio::time::sleep(POLL_PERIOD).await,
            true => return Ok(()),
            false => {}
        }
    }
}

fn kill(row: &KillRow) -> pb::Kill {
    pb::Kill {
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
