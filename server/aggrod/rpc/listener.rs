//! Connections: how many, under TLS or not, and for how long before they have shown a token.

use std::pin::pin;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use axum::Router;
use hyper_util::rt::{TokioExecutor, TokioIo, TokioTimer};
use hyper_util::server::conn::auto::Builder;
use hyper_util::service::TowerToHyperService;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::SemaphorePermit;
use tokio::task::JoinSet;
use tokio::time::{Instant, timeout, timeout_at};
use tokio_util::sync::CancellationToken;
use tower::ServiceExt;

use super::Tls;
use crate::metrics::METRICS;

const STREAMS_PER_CONNECTION_MAX: u32 = 1024;
const HEADER_BYTES_MAX: u32 = 16 << 10;
/// A peer that answers no ping is dropped after twice this.
pub(super) const KEEPALIVE: Duration = Duration::from_secs(10);
/// Left to itself, the kernel would hold megabytes for each frozen client.
const SEND_BUFFER_BYTES: usize = 128 << 10;
/// So many beyond the limit are let in for a moment, to be told that the server is full. Further ones are closed at once.
const SURPLUS_MAX: usize = 256;
const SURPLUS_LIFE: Duration = Duration::from_secs(1);
/// How long open calls get to end. A frozen client would hold its connection for ever.
const CLOSING_TIME: Duration = Duration::from_secs(2);

#[derive(Clone, Copy)]
pub struct Limits {
    pub connections: usize,
    /// From a connection's start to its first call with a good token.
    pub time_to_authenticate: Duration,
}

/// A connection, as each of its requests carries it.
pub(super) struct Peer {
    pub is_surplus: bool,
    pub has_authenticated: AtomicBool,
    pub place_as_watcher: OnceLock<SemaphorePermit<'static>>,
    /// Set if it has become a WebSocket. Either side cancels it to end that.
    pub socket: OnceLock<CancellationToken>,
}

/// Who a port is for. Only clients count in the metrics, or every scrape would show in them.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Port {
    Clients,
    Monitors,
}

impl Port {
    fn count_open(self, change: i64) {
        if self == Port::Clients {
            METRICS.connections.inc_by(change);
        }
    }

    fn count_drop(self, reason: &'static str) {
        if self == Port::Clients {
            METRICS.connections_dropped.get_or_create(&[("reason", reason)]).inc();
        }
    }
}

/// Until `stop` is cancelled and the connections have closed.
pub(super) async fn serve(
    port: Port,
    listener: TcpListener,
    routes: Router,
    tls: Option<&Tls>,
    limits: Limits,
    stop: &CancellationToken,
) {
    let mut connections = JoinSet::new();
    loop {
        let accepted = tokio::select! {
            biased;
            () = stop.cancelled() => break,
            Some(_) = connections.join_next() => {
                port.count_open(-1);
                continue;
            }
            accepted = listener.accept() => accepted,
        };
        match accepted {
            Ok(_) if connections.len() >= limits.connections + SURPLUS_MAX => port.count_drop("surplus"),
            Ok((socket, _)) => {
                let peer = Peer {
                    is_surplus: connections.len() >= limits.connections,
                    has_authenticated: false.into(),
                    place_as_watcher: OnceLock::new(),
                    socket: OnceLock::new(),
                };
                let patience = if peer.is_surplus { SURPLUS_LIFE } else { limits.time_to_authenticate };
                let connection = Connection {
                    port,
                    routes: routes.clone(),
                    peer: peer.into(),
                    deadline: Instant::now() + patience,
                    stop: stop.clone(),
                };
                port.count_open(1);
                connections.spawn(connection.open(socket, tls.map(Tls::acceptor)));
            }
            Err(error) => {
                // Out of file descriptors, trying again at once would spin.
                tracing::warn!(%error, "cannot accept a connection");
                tokio::time::sleep(Duration::from_millis(100)).await;
            }
        }
    }
    drop(listener);
    _ = timeout(CLOSING_TIME, async { while connections.join_next().await.is_some() {} }).await;
}

struct Connection {
    port: Port,
    routes: Router,
    peer: Arc<Peer>,
    deadline: Instant,
    stop: CancellationToken,
}

impl Connection {
    async fn open(self, socket: TcpStream, tls: Option<tokio_rustls::TlsAcceptor>) {
        // These fail only on a connection that is dead already.
        _ = (socket.set_nodelay(true), socket2::SockRef::from(&socket).set_send_buffer_size(SEND_BUFFER_BYTES));
        let Some(tls) = tls else { return self.run(socket).await };
        // Boxed, or each plain connection would hold room for it.
        match timeout_at(self.deadline, Box::pin(tls.accept(socket))).await {
            Ok(Ok(stream)) => self.run(Box::new(stream)).await,
            _ => self.port.count_drop("tls"),
        }
    }

    async fn run(self, stream: impl AsyncRead + AsyncWrite + Unpin + Send + 'static) {
        let Connection { port, routes, peer, deadline, stop } = self;
        let mut builder = Builder::new(TokioExecutor::new());
        builder.http1().timer(TokioTimer::new()).max_buf_size(4 * HEADER_BYTES_MAX as usize);
        builder
            .http2()
            .timer(TokioTimer::new())
            .max_concurrent_streams(STREAMS_PER_CONNECTION_MAX)
            .max_header_list_size(HEADER_BYTES_MAX)
            .keep_alive_interval(KEEPALIVE)
            .keep_alive_timeout(KEEPALIVE);
        let carried = peer.clone();
        let routes = routes.map_request(move |mut request: hyper::Request<hyper::body::Incoming>| {
            request.extensions_mut().insert(carried.clone());
            request
        });
        let mut connection =
            pin!(builder.serve_connection_with_upgrades(TokioIo::new(stream), TowerToHyperService::new(routes)));
        // A WebSocket has a task of its own, but counts as a connection until it ends.
        let socket = async || {
            if let Some(socket) = peer.socket.get() {
                socket.cancelled().await;
            }
        };
        let overstay = async {
            tokio::time::sleep_until(deadline).await;
            match peer.has_authenticated.load(Ordering::Relaxed) {
                true => std::future::pending().await,
                false => port.count_drop(if peer.is_surplus { "surplus" } else { "unauthenticated" }),
            }
        };
        let mut dismissal = pin!(stop.run_until_cancelled(overstay));
        let is_dismissed = tokio::select! {
            biased;
            _ = connection.as_mut() => false,
            _ = dismissal.as_mut() => true,
        };
        if is_dismissed {
            connection.as_mut().graceful_shutdown();
            _ = timeout(CLOSING_TIME, connection).await;
        } else {
            let last_chance = async {
                dismissal.await;
                tokio::time::sleep(CLOSING_TIME).await;
            };
            tokio::select! {
                () = socket() => {}
                () = last_chance => {}
            }
        }
        peer.socket.get().inspect(|socket| socket.cancel());
    }
}
