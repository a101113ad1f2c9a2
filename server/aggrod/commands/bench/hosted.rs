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

use crate::auth::KeyArgs;
use crate::output::Report;
use crate::server::Server;
use crate::settings::Layer;

const FACTS: f64 = 10_000.0;
const WARM_UP_TICKS: u64 = 100;
const MEASURED_TICKS: u64 = 400;
const MONSTERS_PER_PLAYER: usize = 10;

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

/// Players who pace about and hit the monsters nearest to them. Nobody dies.
struct Game {
    players: Vec<Vec3>,
    /// Each monster, and the player who hits it.
    pairs: Vec<(u64, u64)>,
    next_pair: usize,
}

fn hit(source_id: u64, target_id: u64) -> fact::Kind {
    fact::Kind::Hit(fact::Hit { source_id, target_id, damage: 1, hp: Some(100), ..Default::default() })
}

impl Game {
    fn among(monsters: &[Entity]) -> Game {
        let players: Vec<_> =
            monsters.iter().step_by(MONSTERS_PER_PLAYER).filter_map(|monster| monster.position).collect();
        let nearest = |to: Vec3| {
            let distance = |at: &Vec3| (at.x - to.x).hypot(at.z - to.z);
            players.iter().zip(1..).min_by(|a, b| distance(a.0).total_cmp(&distance(b.0))).map_or(0, |(_, id)| id)
        };
        let pairs =
            monsters.iter().map(|monster| (monster.id, nearest(monster.position.unwrap_or_default()))).collect();
        Game { players, pairs, next_pair: 0 }
    }

    fn sync(&self) -> Sync {
        let kind = Some(actor::Kind::Player(actor::Player::default()));
        let actor =
            |(&at, id)| Actor { id, kind: kind.clone(), position: Some(at), hp: 100, max_hp: 100, ..Actor::default() };
        Sync { actors: self.players.iter().zip(1..).map(actor).collect(), complete: true }
    }

    fn batch(&mut self, sequence: u64, asks: &[Ask], count: usize) -> Batch {
        let mut kinds = Vec::with_capacity(count);
        for ask in asks {
            if let Some(ask::Kind::Use(used)) = &ask.kind {
                kinds.push(hit(ask.monster_id, used.target_id));
            }
            kinds.push(fact::Kind::Answer(fact::Answer { ask_id: ask.id, verdict: Verdict::Done.into() }));
        }
        let shift = (sequence as f32 / 10.0).sin() * 2.0;
        let step =
            |(at, id): (&Vec3, u64)| fact::Move { id, position: Some(Vec3 { x: at.x + shift, ..*at }), walking: true };
        kinds.extend(self.players.iter().zip(1..).map(step).map(fact::Kind::Move));
        while kinds.len() < count {
            self.next_pair = (self.next_pair + 1) % self.pairs.len();
            let (monster, player) = self.pairs[self.next_pair];
            kinds.push(hit(player, monster));
        }
        Batch {
            sequence,
            facts: kinds.into_iter().map(|kind| Fact { kind: Some(kind), ..Default::default() }).collect(),
            ..Batch::default()
        }
    }
}
