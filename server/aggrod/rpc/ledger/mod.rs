//! The ledger as a stream. It is read from Postgres, so it holds only what is committed, whichever server did that.

mod reader;

use std::sync::Arc;
use std::time::Duration;

use aggrod_proto::v1 as pb;
use sqlx::PgConnection;
use tokio::sync::{Semaphore, mpsc};
use tokio_stream::wrappers::ReceiverStream;
use tokio_util::sync::CancellationToken;
use tonic::Status;

use self::reader::Reader;
pub use self::reader::{cause_of, describe_gap};
use crate::{output, store};

/// Each has a connection to the database.
const STREAMS_MAX: usize = 16;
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

    /// A zone that the content does not have is read if it has a ledger. Otherwise `in_content` is the failure.
    pub(super) async fn stream(
        &self,
        request: pb::StreamKillsRequest,
        in_content: Result<(), Status>,
        stop: CancellationToken,
    ) -> Result<Pages, Status> {
        let full = |_| Status::resource_exhausted(format!("the ledger has {STREAMS_MAX} readers already"));
        let (place, url) = (self.room.clone().try_acquire_owned().map_err(full)?, self.url.clone());
        if request.after.iter().map(|cursor| &cursor.zone).chain([&request.zone]).any(|zone| zone.contains('\0')) {
            return Err(Status::invalid_argument("a zone's id holds a zero byte"));
        }
        if in_content.is_err()
            && promptly(store::ledgers::of_zone(&mut connect(&url).await?, &request.zone)).await?.is_none()
        {
            in_content?;
        }
        let (pages, stream) = mpsc::channel(4);
        tokio::spawn(async move {
            let read = tokio::select! {
                read = async { Reader::new(connect(&url).await?, request, &pages).run().await } => read,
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

async fn connect(url: &str) -> Result<PgConnection, Status> {
    promptly(store::connect_within(url, "aggrod", READ_TIMEOUT / 2)).await
}

async fn promptly<T, E: Into<anyhow::Error>>(query: impl Future<Output = Result<T, E>>) -> Result<T, Status> {
    let answer = tokio::time::timeout(READ_TIMEOUT, query).await;
    let answer = answer.map_err(|_| Status::unavailable("Postgres does not answer"))?;
    answer.map_err(|error| Status::unavailable(output::describe(&error.into())))
}
