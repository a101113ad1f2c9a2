//! Which sites' pages may call the server.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use aggrod_proto::services::player_service_server::SERVICE_NAME;
use anyhow::ensure;
use axum::extract::{Request, State};
use axum::http::uri::Authority;
use axum::http::{HeaderName, Method, StatusCode, Uri, Version, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use tower_http::cors::{AllowHeaders, AllowOrigin, CorsLayer};

const PREFLIGHT_LIFE: Duration = Duration::from_secs(7200);

/// Sites whose pages may play, each as a browser writes it in `Origin`, or `*` for all.
#[derive(Clone, Default)]
pub struct Origins(Arc<[String]>);

impl Origins {
    pub fn new(given: Vec<String>, has_key: bool) -> anyhow::Result<Origins> {
        let read = |text: String| {
            let origin = text.trim_end_matches('/').to_ascii_lowercase();
            let is_origin = origin
                .split_once("://")
                .is_some_and(|(_, host)| !host.contains('*') && host.parse::<Authority>().is_ok());
            ensure!(
                is_origin || origin == "*",
                "{text:?} is no origin; write one such as https://game.example.com, or *"
            );
            ensure!(has_key || origin != "*", "allowing every origin needs a key");
            Ok(origin)
        };
        given.into_iter().map(read).collect::<Result<_, _>>().map(Origins)
    }

    /// No other site's page gets beyond the player service.
    fn admit(&self, origin: &[u8], uri: &Uri) -> bool {
        (uri.path().split('/').nth(1) == Some(SERVICE_NAME) || uri.path() == super::socket::PATH)
            && self.0.iter().any(|known| known == "*" || known.as_bytes() == origin)
    }

    /// Whether it comes from another site's page that may not make it. A browser leaves this to the server for a WebSocket.
    pub(super) fn forbid(&self, request: &Request) -> bool {
        text_of(request, header::ORIGIN).is_some_and(|origin| {
            let is_own = Some(origin.split_once("://").map_or("", |(_, host)| host)) == host_of(request);
            !is_own && !self.admit(origin.as_bytes(), request.uri())
        })
    }

    pub(super) fn cors(&self) -> CorsLayer {
        let origins = self.clone();
        CorsLayer::new()
            .allow_origin(AllowOrigin::predicate(move |origin, request| origins.admit(origin.as_bytes(), &request.uri)))
            .allow_methods([Method::POST])
            .allow_headers(AllowHeaders::mirror_request())
            .expose_headers(
                ["grpc-status", "grpc-message", "grpc-status-details-bin", aggrod_proto::ADDRESS_KEY]
                    .map(HeaderName::from_static),
            )
            .max_age(PREFLIGHT_LIFE)
    }
}

/// With no key, whoever reaches the port is trusted, and any page in a browser on this machine can reach it.
pub(super) async fn keep_other_sites_out(State(origins): State<Origins>, request: Request, next: Next) -> Response {
    match objection(&request, &origins) {
        Some(why) => (StatusCode::FORBIDDEN, format!("This server has no key, so {why}.\n")).into_response(),
        None => next.run(request).await,
    }
}

/// `Origin` gives away another site's page. `Host` gives away one whose own name has been pointed at this machine.
fn objection(request: &Request, origins: &Origins) -> Option<&'static str> {
    match request.version() {
        // A browser names the origin of every POST, so this is a game's own client.
        Version::HTTP_2 if request.method() == Method::POST && text_of(request, header::ORIGIN).is_none() => None,
        _ if host_of(request).is_some_and(|host| !is_loopback(host)) => {
            Some("it answers only to localhost and loopback addresses")
        }
        _ => origins.forbid(request).then_some("it answers no other site's page"),
    }
}

fn text_of(request: &Request, name: HeaderName) -> Option<&str> {
    request.headers().get(name).map(|value| value.to_str().unwrap_or_default())
}

fn host_of(request: &Request) -> Option<&str> {
    text_of(request, header::HOST).or(request.uri().authority().map(Authority::as_str))
}

fn is_loopback(host: &str) -> bool {
    host.parse::<Authority>().is_ok_and(|authority| {
        let name = authority.host().trim_matches(['[', ']']);
        name.eq_ignore_ascii_case("localhost") || name.parse::<IpAddr>().is_ok_and(|ip| ip.to_canonical().is_loopback())
    })
}
