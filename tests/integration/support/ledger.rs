//! A server on a database, and the kills of its zone `arena`.

use aggrod_proto::v1::admin_service_client::AdminServiceClient;
use aggrod_proto::v1::*;
use serde_json::Value;
use tonic::{Status, Streaming};

use super::*;

pub fn published() -> (Database, World) {
    let (db, world) = (Database::start(), World::with_long_timers());
    publish(&db, &world);
    (db, world)
}

pub fn publish(db: &Database, world: &World) {
    db.run(&["publish", world.path()]).with_code(0);
}

pub fn serve(db: &Database, more: &[&str]) -> Server {
    Server::start(&[&["--database-url", &db.url, "--checkpoint-every", "1"], more].concat())
}

pub async fn admin(server: &Server) -> AdminServiceClient<tonic::transport::Channel> {
    AdminServiceClient::connect(server.url.clone()).await.unwrap()
}

pub async fn slay(server: &Server, kind: &str) -> u64 {
    slay_in(server, "arena", kind).await
}

pub async fn slay_in(server: &Server, zone: &str, kind: &str) -> u64 {
    let found = run(&["why", kind, "--zone", zone, "--json", "--target", &server.url]).json();
    let entity_id = found["monsters"][0]["id"].as_str().unwrap().parse().unwrap();
    admin(server).await.set_hp(SetHpRequest { zone: zone.into(), entity_id, hp: 0 }).await.unwrap();
    entity_id
}

/// Until the database has them all.
pub async fn confirm_kills(db: &Database, server: &Server, kinds: &[&str]) {
    for kind in kinds {
        let id = slay(server, kind).await.cast_signed();
        db.until(&format!("SELECT count(*) > 0 FROM kills WHERE entity_id = {id} AND monster = '{kind}'")).await;
    }
}

pub fn is_alive(server: &Server, kind: &str) -> bool {
    server.why(kind)["hp"].as_u64() > Some(0)
}

pub fn ledger(server: &Server) -> Vec<Value> {
    let listed = run(&["kills", "--json", "--limit", "100000", "--target", &server.url]).with_code(0).json();
    listed["kills"].as_array().unwrap().clone()
}

/// As a reader of release 1 asks.
pub fn after(sequence: u64) -> StreamKillsRequest {
    let after = vec![KillCursor { zone: "arena".into(), sequence, killed_at_ms: 0 }];
    StreamKillsRequest { zone: "arena".into(), after, ..Default::default() }
}

pub async fn follow(server: &Server, sequence: u64) -> Streaming<StreamKillsResponse> {
    admin(server).await.stream_kills(StreamKillsRequest { follow: true, ..after(sequence) }).await.unwrap().into_inner()
}

pub async fn next_page(pages: &mut Streaming<StreamKillsResponse>) -> Result<Option<StreamKillsResponse>, Status> {
    tokio::time::timeout(PATIENCE, pages.message()).await.unwrap()
}

/// All the pages as one.
pub async fn read(server: &Server, request: StreamKillsRequest) -> Result<StreamKillsResponse, Status> {
    let (mut pages, mut all) =
        (admin(server).await.stream_kills(request).await?.into_inner(), StreamKillsResponse::default());
    while let Some(page) = next_page(&mut pages).await? {
        all.kills.extend(page.kills);
        all.gaps.extend(page.gaps);
    }
    Ok(all)
}
