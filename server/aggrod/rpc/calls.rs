//! What holds for every gRPC call, before its own code runs.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use axum::extract::Request;
use axum::middleware::Next;
use axum::response::Response;
use tokio::sync::Semaphore;
use tonic::{Code, Status};

use super::listener::Peer;
use crate::metrics::METRICS;

/// To the start of the answer, which for a stream is long before its end.
const ANSWER_TIMEOUT: Duration = Duration::from_secs(30);
/// A watcher of health has no token, and its stream has no end. So many connections can stay open for that.
static HEALTH_WATCHERS: Semaphore = Semaphore::const_new(256);
const CODES: [&str; 17] = [
    "OK",
    "CANCELLED",
    "UNKNOWN",
    "INVALID_ARGUMENT",
    "DEADLINE_EXCEEDED",
    "NOT_FOUND",
    "ALREADY_EXISTS",
    "PERMISSION_DENIED",
    "RESOURCE_EXHAUSTED",
    "FAILED_PRECONDITION",
    "ABORTED",
    "OUT_OF_RANGE",
    "UNIMPLEMENTED",
    "INTERNAL",
    "UNAVAILABLE",
    "DATA_LOSS",
    "UNAUTHENTICATED",
];

pub(super) async fn supervise(request: Request, next: Next) -> Response {
    let peer = request.extensions().get::<Arc<Peer>>();
    let is_surplus = peer.is_some_and(|peer| peer.is_surplus);
    if let Some(peer) = peer.filter(|_| !is_surplus && request.uri().path() == "/grpc.health.v1.Health/Watch")
        && let Ok(place) = HEALTH_WATCHERS.try_acquire()
    {
        _ = peer.place_as_watcher.set(place);
        peer.has_authenticated.store(true, Ordering::Relaxed);
    }
    let response = if is_surplus && request.uri().path().starts_with("/aggrod.") {
        no_room().into_http()
    } else {
        let answer = tokio::time::timeout(ANSWER_TIMEOUT, next.run(request)).await;
        answer.unwrap_or_else(|_| Status::deadline_exceeded("the call was not answered in 30 s").into_http())
    };
    if let Some(code) = response.headers().get("grpc-status") {
        count_refusal(Code::from_bytes(code.as_bytes()));
    }
    response
}

pub(super) fn no_room() -> Status {
    Status::resource_exhausted("the server has as many connections as it takes")
}

pub(super) fn count_refusal(code: Code) {
    if code != Code::Ok {
        METRICS.calls_refused.get_or_create(&[("code", CODES[code as usize])]).inc();
    }
}
