//! How long a host waits for the answer to a large batch, over a real socket.

use std::time::Instant;

use aggrod_lab::bench::{self, Workload};
use aggrod_proto::v1::host_service_client::HostServiceClient;
use aggrod_proto::v1::*;
use anyhow::{Context, ensure};
use prost::Message;
use serde_json::json;
use tokio::sync::mpsc;
use tokio_stream::wrappers::UnboundedReceiverStream;
use tokio_util::sync::CancellationToken;

use super::game::Game;
use crate::auth::KeyArgs;
use crate::output::Report;
use crate::server::Server;
use crate::settings::Layer;

const FACTS: f64 = 10_000.0;
const WARM_UP_TICKS: u64 = 100;
const MEASURED_TICKS: u64 = 400;

pub(super) async fn run(scale: f64) -> anyhow::Result<Report> {
    let content = bench::content(Workload::Field, scale)?;
    let zone = content.zones[0].id.to_string();
    let mut settings = Layer::for_content(content, Some("127.0.0.1:0".to_owned()), KeyArgs::default())?;
    (settings.hosted, settings.key, settings.seed) = (vec![zone.clone()], None, Some(0));
    let (server, stop) = (Server::start(settings, None).await?, CancellationToken::new());
    let (url, _stops_server) = (format!("http://{}", server.address), stop.drop_guard_ref());
    tokio::spawn(server.run(stop.clone()));

    let (requests, outgoing) = mpsc::unbounded_channel();
    let send = |kind| requests.send(AttachRequest { kind: Some(kind) });
    send(attach_request::Kind::Hello(Hello { zone, run_id: 1, host_clock: true, ..Hello::default() }))?;
    let mut client = HostServiceClient::connect(url).await?.max_decoding_message_size(usize::MAX);
    let mut responses = client.attach(UnboundedReceiverStream::new(outgoing)).await?.into_inner();
    responses.message().await?;
    let mut exchange = async |batch| {
        send(attach_request::Kind::Batch(batch))?;
        responses.message().await?.context("the server has ended the stream")
    };

    let monsters = exchange(Batch { sequence: 1, ..Batch::default() }).await?.snapshot.unwrap_or_default().entities;
    let mut game = Game::among(&monsters);
    let mut last = exchange(Batch { sequence: 2, sync: Some(game.sync()), ..Batch::default() }).await?;
    let (facts, mut waits_ms, mut bytes) = ((FACTS * scale) as usize, Vec::new(), [0, 0]);
    for sequence in 3..3 + WARM_UP_TICKS + MEASURED_TICKS {
        let batch = game.batch(sequence, &last.asks, facts);
        let (bytes_in, start) = (batch.encoded_len(), Instant::now());
        last = exchange(batch).await?;
        ensure!(last.ignored.is_empty(), "the zone has ignored facts: {:?}", last.ignored);
        if sequence >= 3 + WARM_UP_TICKS {
            waits_ms.push(start.elapsed().as_secs_f64() * 1e3);
            bytes = [bytes[0] + bytes_in as u64, bytes[1] + last.encoded_len() as u64];
        }
    }
    waits_ms.sort_by(f64::total_cmp);
    let [p50, p99, max] =
        [0.5, 0.99, 1.0].map(|share| waits_ms[((waits_ms.len() - 1) as f64 * share).round() as usize]);
    let [bytes_in, bytes_out] = bytes.map(|bytes| bytes / MEASURED_TICKS);
    let text = format!(
        "hosted: {} monsters, {} players, {facts} facts a batch\n\
         Answer p50, p99, max  {p50:.2}, {p99:.2}, {max:.2} ms\nBytes a tick, in, out {bytes_in}, {bytes_out}",
        monsters.len(),
        game.players.len()
    );
    let answer_ms = json!({ "p50": p50, "p99": p99, "max": max });
    Ok(Report::good(
        text,
        json!({ "facts": facts, "answer_ms": answer_ms, "bytes_in": bytes_in, "bytes_out": bytes_out }),
    ))
}
