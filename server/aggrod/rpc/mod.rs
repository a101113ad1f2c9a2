//! Everything that answers on the port: gRPC, gRPC-Web, the inspector and the health pages.

mod admin;
mod gate;
mod host;
mod origin;
mod pages;
mod player;
mod sessions;

use std::sync::Arc;
use std::time::Duration;

use aggrod_content::Content;
use aggrod_proto::server::admin_service_server::{self, AdminServiceServer};
use aggrod_proto::server::host_service_server::{self, HostServiceServer};
use aggrod_proto::server::player_service_server::{self, PlayerServiceServer};

use parking_lot::Mutex;
use tokio::net::{TcpListener, TcpStream};
use tokio_stream::StreamExt;
use tokio_stream::wrappers::TcpListenerStream;
use tokio_util::sync::CancellationToken;
use tonic::Status;
use tonic::service::Routes;
use tonic_health::ServingStatus;

pub use gate::Gate;
pub use origin::Origins;
pub use sessions::Sessions;

use crate::runtime::{ZoneHandle, Zones};

const REQUEST_BYTES_MAX: usize = 64 << 10;
const STREAMS_PER_CONNECTION_MAX: u32 = 1024;
/// A peer that answers no ping is dropped after twice this.
const KEEPALIVE: Duration = Duration::from_secs(10);
/// Left to itself, the kernel would hold megabytes for each frozen client.
const SEND_BUFFER_BYTES: usize = 128 << 10;
/// Of a two-way stream.
const FIRST_MESSAGE_TIMEOUT: Duration = Duration::from_secs(10);
const HEALTH_PERIOD: Duration = Duration::from_millis(250);

type Answer<T> = Result<tonic::Response<T>, Status>;

/// What the calls share.
pub struct Service {
    pub zones: Zones,
    pub gate: Gate,
    pub origins: Origins,
    pub sessions: Sessions,
    pub edition: Mutex<Edition>,
}

/// The content in use.
#[derive(Clone)]
pub struct Edition {
    pub content: Arc<Content>,
    /// 0 for content that is not from Postgres.
    pub release: u32,
    /// Why newer content has not been taken.
    pub fault: Option<String>,
}

impl Edition {
    pub fn of_files(content: Arc<Content>) -> Edition {
        Edition { content, release: 0, fault: None }
    }
}

impl Service {
    pub fn edition(&self) -> Edition {
        self.edition.lock().clone()
    }

    fn zone(&self, id: &str) -> Result<Arc<ZoneHandle>, Status> {
        self.zones.get(id).ok_or_else(|| {
            let hint = aggrod_content::did_you_mean(id, self.zones.all().iter().map(|zone| zone.id()));
            Status::not_found(format!("this server runs no zone {}{hint}", aggrod_content::quoted(id)))
        })
    }
}

async fn first_message<T: Default>(requests: &mut tonic::Streaming<T>) -> Result<T, Status> {
    let first = tokio::time::timeout(FIRST_MESSAGE_TIMEOUT, requests.message()).await;
    Ok(first.map_err(|_| Status::deadline_exceeded("no first message came"))??.unwrap_or_default())
}

/// Serves until `stop` is cancelled and the open calls have ended.
pub async fn serve(service: Arc<Service>, listener: TcpListener, stop: CancellationToken) -> anyhow::Result<()> {
    let (health, health_service) = tonic_health::server::health_reporter();
    let report = async |status| {
        for name in [
            "",
            player_service_server::SERVICE_NAME,
            host_service_server::SERVICE_NAME,
            admin_service_server::SERVICE_NAME,
        ] {
            health.set_service_status(name, status).await;
        }
    };
    report(ServingStatus::Serving).await;
    let reflection = || {
        tonic_reflection::server::Builder::configure()
            .register_encoded_file_descriptor_set(aggrod_proto::DESCRIPTORS)
            .register_encoded_file_descriptor_set(tonic_health::pb::FILE_DESCRIPTOR_SET)
    };
    let grpc = Routes::new(health_service)
        .add_service(reflection().build_v1()?)
        .add_service(reflection().build_v1alpha()?)
        .add_service(PlayerServiceServer::from_arc(service.clone()).max_decoding_message_size(REQUEST_BYTES_MAX))
        .add_service(HostServiceServer::from_arc(service.clone()).max_decoding_message_size(host::BATCH_BYTES_MAX))
        .add_service(AdminServiceServer::from_arc(service.clone()).max_decoding_message_size(REQUEST_BYTES_MAX));
    // The gRPC-Web layer answers 400 to anything else over HTTP/1.1, so it must not wrap the pages.
    let mut routes = pages::add_to(
        grpc.prepare().into_axum_router().layer(tonic_web::GrpcWebLayer::new()).layer(service.origins.cors()),
        service.clone(),
    );
    if service.gate.0.is_none() {
        routes =
            routes.layer(axum::middleware::from_fn_with_state(service.origins.clone(), origin::keep_other_sites_out));
    }
    let stopping = async {
        let mut reported = ServingStatus::Serving;
        let follow_readiness = async {
            loop {
                tokio::time::sleep(HEALTH_PERIOD).await;
                let now =
                    if service.zones.are_all_running() { ServingStatus::Serving } else { ServingStatus::NotServing };
                if std::mem::replace(&mut reported, now) != now {
                    report(now).await;
                }
            }
        };
        stop.run_until_cancelled(follow_readiness).await;
        report(ServingStatus::NotServing).await;
    };
    tonic::transport::Server::builder()
        .accept_http1(true)
        .max_concurrent_streams(STREAMS_PER_CONNECTION_MAX)
        .http2_keepalive_interval(Some(KEEPALIVE))
        .http2_keepalive_timeout(Some(KEEPALIVE))
        .add_routes(routes.into())
        .serve_with_incoming_shutdown(TcpListenerStream::new(listener).then(prepare), stopping)
        .await?;
    Ok(())
}

/// The builder's own socket options do not apply to connections that are handed to it.
async fn prepare(accepted: std::io::Result<TcpStream>) -> std::io::Result<TcpStream> {
    match &accepted {
        // These fail only on a connection that is dead already.
        Ok(stream) => {
            _ = (stream.set_nodelay(true), socket2::SockRef::from(stream).set_send_buffer_size(SEND_BUFFER_BYTES))
        }
        Err(error) => {
            // Out of file descriptors, trying again at once would spin.
            tracing::warn!(%error, "cannot accept a connection");
            tokio::time::sleep(Duration::from_millis(100)).await;
        }
    }
    accepted
}
