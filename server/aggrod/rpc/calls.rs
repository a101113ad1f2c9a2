//! What holds for every gRPC call, before its own code runs.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::Request;
use axum::middleware::Next;
use axum::response::Response;
use tonic::{Code, Status};

use super::listener::Peer;
use crate::metrics::METRICS;

/// To the start of the answer, which for a stream is long before its end.
const ANSWER_TIMEOUT: Duration = Duration::from_secs(30);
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
    let is_surplus = request.extensions().get::<Arc<Peer>>().is_some_and(|peer| peer.is_surplus);
    let response = if is_surplus && request.uri().path().starts_with("/aggrod.") {
        Status::resource_exhausted("the server has as many connections as it takes").into_http()
    } else {
        let answer = tokio::time::timeout(ANSWER_TIMEOUT, next.run(request)).await;
        answer.unwrap_or_else(|_| Status::deadline_exceeded("the call was not answered in 30 s").into_http())
    };
    let code = response.headers().get("grpc-status").map(|code| Code::from_bytes(code.as_bytes()));
    if let Some(code) = code.filter(|&code| code != Code::Ok) {
        METRICS.calls_refused.get_or_create(&[("code", CODES[code as usize])]).inc();
    }
    response
}
