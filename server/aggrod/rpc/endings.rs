//! Between the runtime's endings and gRPC's statuses.

use aggrod_proto::server::EncodedFrame;
use tokio_stream::{Stream, StreamExt};
use tonic::codegen::BoxStream;
use tonic::{Code, Status};

use crate::runtime::{Ending, EndingKind, Frames};

impl From<Ending> for Status {
    fn from(ending: Ending) -> Status {
        let code = match ending.kind {
            EndingKind::Left => Code::Ok,
            EndingKind::Cancelled => Code::Cancelled,
            EndingKind::Unavailable => Code::Unavailable,
            EndingKind::NotFound => Code::NotFound,
            EndingKind::Overloaded => Code::ResourceExhausted,
            EndingKind::Replaced => Code::Aborted,
            EndingKind::OutOfOrder => Code::OutOfRange,
            EndingKind::Transport(code) => code.into(),
        };
        Status::new(code, ending.message)
    }
}

impl From<Status> for Ending {
    fn from(status: Status) -> Ending {
        Ending::new(EndingKind::Transport(status.code().into()), status.message())
    }
}

pub(super) fn with_statuses<T>(stream: impl Stream<Item = Result<T, Ending>> + Send + 'static) -> BoxStream<T> {
    Box::pin(stream.map(|item| item.map_err(Status::from)))
}

pub(super) fn frame_stream(frames: Frames) -> BoxStream<EncodedFrame> {
    with_statuses(frames.map(|frame| frame.map(|frame| EncodedFrame { frame })))
}
