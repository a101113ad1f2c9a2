//! With no key, whoever reaches the port is trusted, and any page in a browser on this machine can reach it.

use std::net::IpAddr;

use axum::extract::Request;
use axum::http::uri::Authority;
use axum::http::{StatusCode, Version, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

pub(super) async fn keep_other_sites_out(request: Request, next: Next) -> Response {
    match objection(&request) {
        Some(why) => (StatusCode::FORBIDDEN, format!("This server has no key, so {why}.\n")).into_response(),
        None => next.run(request).await,
    }
}

/// `Origin` gives away another site's page. `Host` gives away one whose own name has been pointed at this machine.
fn objection(request: &Request) -> Option<&'static str> {
    let text = |name| request.headers().get(name).map(|value| value.to_str().unwrap_or_default());
    let (host, origin) = (text(header::HOST), text(header::ORIGIN));
    match request.version() {
        // No browser speaks HTTP/2 in the clear, so that is a game's own client.
        Version::HTTP_2 => None,
        _ if host.is_some_and(|host| !is_loopback(host)) => Some("it answers only to localhost and loopback addresses"),
        _ if origin.is_some_and(|origin| Some(origin.split_once("://").map_or("", |(_, host)| host)) != host) => {
            Some("it answers no other site's page")
        }
        _ => None,
    }
}

fn is_loopback(host: &str) -> bool {
    host.parse::<Authority>().is_ok_and(|authority| {
        let name = authority.host().trim_matches(['[', ']']);
        name.eq_ignore_ascii_case("localhost") || name.parse::<IpAddr>().is_ok_and(|ip| ip.to_canonical().is_loopback())
    })
}
