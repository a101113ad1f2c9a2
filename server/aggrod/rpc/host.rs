//! The host service.

use std::sync::Arc;

use aggrod_proto::services::host_service_server::HostService;
use aggrod_proto::v1 as pb;
use aggrod_proto::v1::attach_request::Kind;
use aggrod_wire as wire;
use tokio::sync::{Semaphore, mpsc};
use tokio_stream::wrappers::ReceiverStream;
use tonic::codegen::BoxStream;
use tonic::{Request, Response, Status, Streaming};

use super::{Answer, Service, first_message};
use crate::auth::Role;
use crate::runtime::{HostBatch, HostLink, RESPONSES_WAITING_MAX, ZoneHandle};

pub(super) const BATCH_BYTES_MAX: usize = 16 << 20;
/// Beyond this many waiting facts the stream is not read. A batch counts as a hundred more than it holds.
const FACTS_WAITING_MAX: usize = 400_000;
const BATCH_WEIGHT: usize = 100;

#[tonic::async_trait]
impl HostService for Service {
    type AttachStream = BoxStream<pb::AttachResponse>;

    async fn attach(&self, request: Request<Streaming<pb::AttachRequest>>) -> Answer<Self::AttachStream> {
        let caller = self.gate.admit(&request, Role::Host)?;
        let mut requests = request.into_inner();
        let Some(Kind::Hello(hello)) = first_message(&mut requests).await?.kind else {
            return Err(Status::invalid_argument("the first message must hold `hello`"));
        };
        let zone = caller.require_zone(&hello.zone).and_then(|()| self.zone(&hello.zone))?;
        if !zone.is_hosted {
            return Err(Status::failed_precondition(format!(
                "the zone is standalone; serve it with --hosted {}",
                zone.id()
            )));
        }
        if hello.run_id == 0 {
            return Err(Status::invalid_argument("`run_id` must not be 0"));
        }
        let exchange = wire::Exchange::new(&hello).map_err(Status::invalid_argument)?;
        let ((sender, batches), (responses, stream)) =
            (mpsc::unbounded_channel(), mpsc::channel(RESPONSES_WAITING_MAX));
        tracing::info!(zone = zone.id(), run = hello.run_id, "a host has attached");
        let link = HostLink { hello, exchange, batches, responses: responses.clone() };
        zone.ask(move |runner| runner.attach(link)).await?;
        tokio::spawn(async move {
            let read = tokio::select! {
                read = read_batches(&zone, requests, &sender) => read,
                () = responses.closed() => Ok(()),
                reason = zone.reason_for_ending() => Err(reason.into()),
            };
            let reason = read.as_ref().err().map(|reason| reason.message().to_owned());
            if let Err(reason) = read {
                _ = responses.try_send(Err(reason.into()));
            }
            drop(sender);
            zone.nudge();
            tracing::info!(zone = zone.id(), reason, "a host's stream has ended");
        });
        Ok(Response::new(super::endings::with_statuses(ReceiverStream::new(stream))))
    }
}

/// Facts are checked and converted here, off the zone's thread.
async fn read_batches(
    zone: &ZoneHandle,
    mut requests: Streaming<pb::AttachRequest>,
    batches: &mpsc::UnboundedSender<HostBatch>,
) -> Result<(), Status> {
    let room = Arc::new(Semaphore::new(FACTS_WAITING_MAX));
    while let Some(request) = requests.message().await? {
        let Some(Kind::Batch(batch @ pb::Batch { sequence: 1.., .. })) = request.kind else {
            return Err(Status::invalid_argument(
                "each message after the first must hold a `batch` with a sequence above 0",
            ));
        };
        let definition = zone.definition();
        let facts = wire::translate(batch, &definition.content, &definition).map_err(Status::out_of_range)?;
        let Ok(room) = room.clone().acquire_many_owned((facts.count + BATCH_WEIGHT) as u32).await else { break };
        if batches.send(HostBatch { facts, room }).is_err() {
            break;
        }
        zone.nudge();
    }
    Ok(())
}
