use aggrod_bots::authorised;
use aggrod_proto::v1::host_service_client::HostServiceClient;
use aggrod_proto::v1::*;
use tokio::sync::mpsc;
use tokio_stream::wrappers::UnboundedReceiverStream;
use tonic::{Status, Streaming};

use super::{PATIENCE, Server};

pub fn stepped(run_id: u64) -> Hello {
    Hello { zone: "arena".into(), run_id, host_clock: true, ..Hello::default() }
}

/// At the arena's entry.
pub fn player_actor(id: u64) -> Actor {
    let kind = Some(actor::Kind::Player(actor::Player {
        name: "ada".into(),
        player_class: "paladin".into(),
        ..Default::default()
    }));
    Actor { id, kind, position: Some(Vec3 { x: 10.5, y: 0.0, z: 10.5 }), hp: 500, max_hp: 500, ..Actor::default() }
}

pub fn hit_fact(source_id: u64, target_id: u64, damage: u32, hp: u32) -> fact::Kind {
    fact::Kind::Hit(fact::Hit { source_id, target_id, damage, hp: Some(hp), ..Default::default() })
}

#[derive(Debug)]
pub struct Host {
    pub welcome: Welcome,
    /// Of the last batch that it has sent.
    pub sequence: u64,
    pub last: AttachResponse,
    /// Everything that it has been sent.
    pub events: Vec<Event>,
    pub asks: Vec<Ask>,
    requests: mpsc::UnboundedSender<AttachRequest>,
    responses: Streaming<AttachResponse>,
}

impl Host {
    pub async fn attach(server: &Server, hello: Hello) -> Host {
        Host::try_attach(server, hello, None).await.unwrap()
    }

    pub async fn try_attach(server: &Server, hello: Hello, token: Option<&str>) -> Result<Host, Status> {
        let (requests, outgoing) = mpsc::unbounded_channel();
        requests.send(AttachRequest { kind: Some(attach_request::Kind::Hello(hello)) }).unwrap();
        let mut client = HostServiceClient::connect(server.url.clone()).await.unwrap();
        let mut responses =
            client.attach(authorised(UnboundedReceiverStream::new(outgoing), token)?).await?.into_inner();
        let last = responses.message().await?.unwrap();
        let (welcome, sequence) = (last.welcome.clone().unwrap(), last.sequence);
        Ok(Host { welcome, sequence, last, events: Vec::new(), asks: Vec::new(), requests, responses })
    }

    pub fn send(&mut self, facts: Vec<fact::Kind>, sync: Option<Sync>) {
        self.send_facts(facts.into_iter().map(|kind| Fact { kind: Some(kind), ..Fact::default() }).collect(), sync);
    }

    pub fn send_facts(&mut self, facts: Vec<Fact>, sync: Option<Sync>) {
        self.sequence += 1;
        let batch = Batch { sequence: self.sequence, facts, sync, rulings: Vec::new() };
        _ = self.requests.send(AttachRequest { kind: Some(attach_request::Kind::Batch(batch)) });
    }

    pub async fn read(&mut self) -> Result<&AttachResponse, Status> {
        self.last = tokio::time::timeout(PATIENCE, self.responses.message()).await.unwrap()?.unwrap();
        self.events.extend(self.last.events.iter().cloned());
        self.asks.extend(self.last.asks.iter().cloned());
        Ok(&self.last)
    }

    pub async fn tick(&mut self, facts: Vec<fact::Kind>) -> &AttachResponse {
        self.send(facts, None);
        self.read().await.unwrap()
    }

    /// The rules that have fired, in order.
    pub fn rules_fired(&self) -> Vec<&str> {
        let reasons = self.events.iter().filter_map(|event| match &event.kind {
            Some(event::Kind::Decision(decision)) => decision.reason.as_ref(),
            _ => None,
        });
        reasons.map(|reason| &*reason.rule).filter(|rule| !rule.is_empty()).collect()
    }

    pub async fn idle(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.tick(Vec::new()).await;
        }
    }

    /// Everyone in the zone after a complete sync.
    pub async fn sync(&mut self, actors: Vec<Actor>) -> Vec<Entity> {
        self.send(Vec::new(), Some(Sync { actors, complete: true }));
        while self.read().await.unwrap().sequence == 0 || self.last.sequence < self.sequence {}
        self.last.snapshot.clone().unwrap().entities
    }
}

pub fn of_kind<'a>(entities: &'a [Entity], kind: &str) -> Vec<&'a Entity> {
    entities.iter().filter(|entity| entity.kind == kind).collect()
}

/// A monster of the zone, as a host that keeps it would name it in a sync.
pub fn as_actor(entity: &Entity) -> Actor {
    let monster = actor::Monster { r#type: entity.kind.clone(), spawn: entity.spawn.clone(), ..Default::default() };
    let Entity { id, position, hp, max_hp, owner_id, .. } = *entity;
    Actor { id, kind: Some(actor::Kind::Monster(monster)), position, hp, max_hp, owner_id, ..Actor::default() }
}

/// A newcomer, 2 m from the arena's entry.
pub fn monster_actor(id: u64, monster: actor::Monster) -> Actor {
    Actor {
        id,
        kind: Some(actor::Kind::Monster(monster)),
        position: Some(Vec3 { x: 12.5, y: 0.0, z: 10.5 }),
        ..Actor::default()
    }
}

pub fn of_type(kind: &str) -> actor::Monster {
    actor::Monster { r#type: kind.into(), ..Default::default() }
}
