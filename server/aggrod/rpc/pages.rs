//! The inspector's files, the health pages and metrics.

use std::sync::Arc;

use axum::Router;
use axum::http::{Method, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;

use super::Service;
use crate::auth::Role;

#[derive(rust_embed::Embed)]
#[folder = "inspector/src"]
struct Inspector;

/// Even if some text were taken for markup, it could run nothing and reach no other site.
const POLICY: &str = "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

pub(super) fn add_to(routes: Router, service: Arc<Service>) -> Router {
    let guarded = service.clone();
    let guarded_metrics = async move |request: axum::extract::Request| {
        let caller = guarded.gate.admit(&tonic::Request::from_http(request), Role::Admin);
        match caller.and_then(|caller| caller.require_every_zone()) {
            Ok(()) => metrics().await.into_response(),
            Err(refusal) => (StatusCode::UNAUTHORIZED, format!("{}\n", refusal.message())).into_response(),
        }
    };
    with_inspector(with_health(routes, service).route("/metrics", get(guarded_metrics)))
}

pub(super) fn with_inspector(routes: Router) -> Router {
    routes.fallback(file)
}

/// For a port that only a private network can reach, and so needs no token.
pub(super) fn for_monitors(service: Arc<Service>) -> Router {
    with_health(Router::new(), service).route("/metrics", get(metrics))
}

fn with_health(routes: Router, service: Arc<Service>) -> Router {
    let ready = async move || match service.is_ready() {
        true => (StatusCode::OK, "ready\n"),
        false => (StatusCode::SERVICE_UNAVAILABLE, "a zone is stuck, or is not running\n"),
    };
    routes.route("/healthz", get(async || "ok\n")).route("/readyz", get(ready))
}

async fn metrics() -> impl IntoResponse {
    ([(header::CONTENT_TYPE, crate::metrics::CONTENT_TYPE)], crate::metrics::render())
}

async fn file(method: Method, uri: Uri) -> Response {
    let name = uri.path().strip_prefix('/').filter(|name| !name.is_empty()).unwrap_or("index.html");
    let Some(file) = Inspector::get(name).filter(|_| method == Method::GET || method == Method::HEAD) else {
        return StatusCode::NOT_FOUND.into_response();
    };
    let kind = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "application/octet-stream",
    };
    let headers = [
        (header::CONTENT_TYPE, kind),
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        // Or a browser might mix the files of two versions.
        (header::CACHE_CONTROL, "no-cache"),
    ];
    (headers, file.data).into_response()
}
