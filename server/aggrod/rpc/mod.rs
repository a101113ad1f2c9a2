//! Everything that answers on the port: gRPC, gRPC-Web, WebSocket, the inspector and the health pages.

mod admin;
mod calls;
mod directory;
mod endings;
mod gate;
mod host;
mod ledger;
mod listener;
mod origin;
mod pages;
mod player;
mod sessions;
mod socket;
mod status;
mod tls;
mod workbench;

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use aggrod_content::{Content, Files, quoted};
use aggrod_proto::services::admin_service_server::{self, AdminServiceServer};
use aggrod_proto::services::host_service_server::{self, HostServiceServer};
use aggrod_proto::services::player_service_server::{self, PlayerServiceServer};
use aggrod_proto::services::workbench_service_server::WorkbenchServiceServer;
use parking_lot::Mutex;
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;
use tonic::Status;
use tonic::service::Routes;
use tonic_health::ServingStatus;

pub use admin::{Errand, explain};
pub use directory::{Directory, Node};
pub use gate::Gate;
pub use ledger::{Ledger, cause_of, describe_gap};
pub use listener::Limits;
use listener::Port;
pub use origin::Origins;
pub use sessions::Sessions;
pub use tls::Tls;
use workbench::Workbench;
pub use workbench::{Showing, Subject};

use crate::memory::Estimate;
use crate::metrics::METRICS;
use crate::runtime::{ZoneHandle, Zones, is_instance, template_of};

const REQUEST_BYTES_MAX: usize = 64 << 10;
/// A reader of the ledger sends a cursor for each zone and instance.
const ADMIN_REQUEST_BYTES_MAX: usize = 256 << 10;
/// For the port that has only metrics and health pages.
const METRICS_CONNECTIONS_MAX: usize = 64;
/// Of a two-way stream.
const FIRST_MESSAGE_TIMEOUT: Duration = Duration::from_secs(10);
const HEALTH_PERIOD: Duration = Duration::from_millis(250);

type Answer<T> = Result<tonic::Response<T>, Status>;

/// What the calls share.
pub struct Service {
    pub zones: Zones,
    pub gate: Arc<Gate>,
    /// Of its content, if that is from a disk.
    pub files: Option<Files>,
    pub origins: Origins,
    pub sessions: Sessions,
    pub edition: Mutex<Edition>,
    pub ledger: Option<Ledger>,
    /// Why kills, checkpoints and leases are not being written.
    pub database_faults: Mutex<[Option<String>; 3]>,
    /// Those that only a newer version can run, each with the reason.
    pub zones_given_up: Mutex<BTreeMap<&'static str, String>>,
    /// In a cluster.
    pub directory: Mutex<Option<Arc<Directory>>>,
    /// Where clients reach this node, or empty with no cluster.
    pub advertised: String,
    pub threads: u32,
    /// In bytes.
    pub memory_max: u64,
    /// The zones that are hosted, or `*`.
    pub hosted: Vec<String>,
    pub errands: tokio::sync::mpsc::Sender<Errand>,
    pub tls: Option<Tls>,
    pub limits: Limits,
    /// Cancelled once the zones are closed.
    pub stop: CancellationToken,
}

/// The content in use.
#[derive(Clone)]
pub struct Edition {
    pub content: Arc<Content>,
    pub estimate: Arc<Estimate>,
    /// 0 for content that is not from Postgres.
    pub release: u32,
    /// Why newer content has not been taken.
    pub fault: Option<String>,
}

impl Edition {
    pub fn new(release: u32, content: Arc<Content>) -> Edition {
        Edition { estimate: Estimate::of(&content).into(), content, release, fault: None }
    }
}

impl Service {
    pub fn edition(&self) -> Edition {
        self.edition.lock().clone()
    }

    /// A lone server never takes a zone back, so one that has lost them all is of no use.
    fn is_ready(&self) -> bool {
        let has_lost_all = self.advertised.is_empty() && METRICS.zones_lost.get() > 0 && self.zones.all().is_empty();
        self.zones.are_all_well() && !has_lost_all
    }

    pub fn is_hosted(&self, zone: &str) -> bool {
        self.hosted.iter().any(|hosted| hosted == template_of(zone) || hosted == "*")
    }

    pub fn directory(&self) -> Option<Arc<Directory>> {
        self.directory.lock().clone()
    }

    /// In a cluster, the failure sends the caller on.
    fn zone(&self, id: &str) -> Result<Arc<ZoneHandle>, Status> {
        self.zones.get(id).ok_or_else(|| {
            let directory = self.directory();
            let given_up = || {
                Some(Status::unavailable(format!(
                    "the server has given the zone up: {}",
                    self.zones_given_up.lock().get(id)?
                )))
            };
            directory.as_ref().and_then(|directory| directory.referral(id)).or_else(given_up).unwrap_or_else(|| {
                let all = self.all_zones();
                let hint = aggrod_content::did_you_mean(
                    id,
                    all.iter().filter(|zone| zone.instance_of.is_empty()).map(|zone| zone.id.as_str()),
                );
                match (is_instance(id), directory) {
                    (true, _) => Status::not_found(format!("no instance {} is open", quoted(id))),
                    (false, Some(_)) => Status::not_found(format!("the cluster has no zone {}{hint}", quoted(id))),
                    (false, None) => Status::not_found(format!("this server runs no zone {}{hint}", quoted(id))),
                }
            })
        })
    }
}

async fn first_message<T: Default>(requests: &mut tonic::Streaming<T>) -> Result<T, Status> {
    let first = tokio::time::timeout(FIRST_MESSAGE_TIMEOUT, requests.message()).await;
    Ok(first.map_err(|_| Status::deadline_exceeded("no first message came"))??.unwrap_or_default())
}

fn workbench_service(workbench: Workbench) -> WorkbenchServiceServer<Workbench> {
    WorkbenchServiceServer::new(workbench).max_decoding_message_size(REQUEST_BYTES_MAX)
}

/// The gRPC-Web layer answers 400 to anything else over HTTP/1.1, so pages are added after it.
fn for_browsers(grpc: Routes, origins: &Origins) -> axum::Router {
    let routes = grpc.prepare().into_axum_router().layer(axum::middleware::from_fn(calls::supervise));
    routes.layer(tonic_web::GrpcWebLayer::new()).layer(origins.cors())
}

fn guarded(routes: axum::Router, gate: &Gate, origins: &Origins) -> axum::Router {
    match gate.has_key() {
        true => routes,
        false => routes.layer(axum::middleware::from_fn_with_state(origins.clone(), origin::keep_other_sites_out)),
    }
}

/// Serves the inspector on one timeline, with no zone that runs.
pub async fn show(
    showing: Showing,
    listener: TcpListener,
    gate: Gate,
    origins: &Origins,
    limits: Limits,
    stop: &CancellationToken,
) {
    let gate = Arc::new(gate);
    let grpc = Routes::new(workbench_service(Workbench::of_viewer(gate.clone(), showing)));
    let routes = guarded(pages::with_inspector(for_browsers(grpc, origins)), &gate, origins);
    listener::serve(Port::Clients, listener, routes, None, limits, stop).await
}

/// Serves until the service stops and the open calls have ended.
pub async fn serve(
    service: Arc<Service>,
    listener: TcpListener,
    metrics_listener: Option<TcpListener>,
) -> anyhow::Result<()> {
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
        .add_service(AdminServiceServer::from_arc(service.clone()).max_decoding_message_size(ADMIN_REQUEST_BYTES_MAX))
        .add_service(workbench_service(Workbench::of_server(service.clone())));
    let sockets = axum::routing::get(socket::open).with_state(service.clone());
    let routes = pages::add_to(for_browsers(grpc, &service.origins).route(socket::PATH, sockets), service.clone());
    let routes = guarded(routes, &service.gate, &service.origins);
    let stopping = async {
        let mut reported = ServingStatus::Serving;
        let follow_readiness = async {
            loop {
                tokio::time::sleep(HEALTH_PERIOD).await;
                let now = if service.is_ready() { ServingStatus::Serving } else { ServingStatus::NotServing };
                if std::mem::replace(&mut reported, now) != now {
                    report(now).await;
                }
            }
        };
        service.stop.run_until_cancelled(follow_readiness).await;
        report(ServingStatus::NotServing).await;
    };
    let metrics = async {
        if let Some(listener) = metrics_listener {
            let limits = Limits { connections: METRICS_CONNECTIONS_MAX, ..service.limits };
            listener::serve(
                Port::Monitors,
                listener,
                pages::for_monitors(service.clone()),
                None,
                limits,
                &service.stop,
            )
            .await;
        }
    };
    tokio::join!(
        listener::serve(Port::Clients, listener, routes, service.tls.as_ref(), service.limits, &service.stop),
        metrics,
        stopping
    );
    Ok(())
}
