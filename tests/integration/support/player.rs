use aggrod_bots::{Replica, authorised};
use aggrod_proto::v1::intent::{Action, Attack, MoveTo};
use aggrod_proto::v1::player_service_client::PlayerServiceClient;
use aggrod_proto::v1::*;
use tokio::sync::mpsc;
use tokio_stream::wrappers::UnboundedReceiverStream;
use tonic::transport::Channel;
use tonic::{Status, Streaming};

use super::{PATIENCE, Server};

pub async fn client(server: &Server) -> PlayerServiceClient<Channel> {
    PlayerServiceClient::connect(server.url.clone()).await.unwrap()
}

pub fn named(name: &str) -> JoinRequest {
    JoinRequest { player: name.to_owned(), ..JoinRequest::default() }
}

pub fn map_of(zone: &str) -> GetMapRequest {
    GetMapRequest { zone: zone.to_owned(), with_solid: false }
}

pub fn attack(target_id: u64) -> Action {
    Action::Attack(Attack { target_id })
}

pub fn move_to(x: f32, z: f32, find_path: bool) -> Action {
    Action::MoveTo(MoveTo { destination: Some(Vec3 { x, y: 0.0, z }), find_path })
}

/// A client on the two-way stream.
#[derive(Debug)]
pub struct Player {
    pub world: Replica,
    /// Everything that it has been sent.
    pub events: Vec<Event>,
    /// All but those that have ended early.
    pub marks: Vec<Mark>,
    pub threat: Option<ThreatMeter>,
    pub acknowledges: bool,
    pub requests: mpsc::UnboundedSender<PlayRequest>,
    frames: Streaming<PlayResponse>,
    sequence: u32,
    since: std::time::Instant,
}

impl Player {
    pub async fn join(server: &Server, name: &str) -> Player {
        Player::try_join(server, named(name), None).await.unwrap()
    }

    pub async fn try_join(server: &Server, join: JoinRequest, token: Option<&str>) -> Result<Player, Status> {
        let (requests, outgoing) = mpsc::unbounded_channel();
        requests.send(PlayRequest { join: Some(join), ..PlayRequest::default() }).unwrap();
        let frames =
            client(server).await.play(authorised(UnboundedReceiverStream::new(outgoing), token)?).await?.into_inner();
        let since = std::time::Instant::now();
        let mut player = Player {
            world: Replica::default(),
            events: Vec::new(),
            marks: Vec::new(),
            threat: None,
            acknowledges: true,
            requests,
            frames,
            sequence: 0,
            since,
        };
        player.try_frame().await?;
        Ok(player)
    }

    pub fn id(&self) -> u64 {
        self.world.snapshot.entity_id
    }

    /// The nearest of that kind in view.
    pub fn find(&self, kind: &str) -> Option<u64> {
        let me = self.world.me().unwrap();
        let all = self.world.all().filter(|seen| seen.entity.kind == kind);
        all.min_by(|a, b| a.distance_to(&me).total_cmp(&b.distance_to(&me))).map(|seen| seen.entity.id)
    }

    /// Every frame is checked against the contract as it is applied.
    pub async fn try_frame(&mut self) -> Result<Frame, Status> {
        // Heartbeats would keep a test that waits in vain going for ever.
        assert!(self.since.elapsed() < 2 * PATIENCE, "gave up waiting; the stream held {:#?}", self.events);
        let message = tokio::time::timeout(PATIENCE, self.frames.message()).await.unwrap()?;
        let frame = message.expect("a stream ends only with a status").frame.unwrap();
        self.world.apply(frame.clone()).unwrap();
        self.events.extend(frame.events.iter().cloned());
        self.marks.extend(frame.marks.iter().cloned());
        self.marks.retain(|mark| !frame.marks_gone.contains(&mark.id));
        self.threat = frame.threat.clone().or(self.threat.take());
        if self.acknowledges {
            _ = self.requests.send(PlayRequest { ack_tick: frame.tick, ..PlayRequest::default() });
        }
        Ok(frame)
    }

    pub async fn frame(&mut self) -> Frame {
        self.try_frame().await.unwrap()
    }

    pub async fn until(&mut self, holds: impl Fn(&Player) -> bool) {
        while !holds(self) {
            self.frame().await;
        }
    }

    pub async fn ending(&mut self) -> Status {
        loop {
            if let Err(status) = self.try_frame().await {
                return status;
            }
        }
    }

    pub async fn act(&mut self, action: Action) -> Refusal {
        self.intend(Intent { action: Some(action), ..Intent::default() }).await
    }

    pub async fn intend(&mut self, intent: Intent) -> Refusal {
        self.sequence += 1;
        let intents = vec![Intent { sequence: self.sequence, ..intent }];
        self.requests.send(PlayRequest { intents, ..PlayRequest::default() }).unwrap();
        loop {
            if let Some(result) = self.frame().await.results.iter().find(|result| result.sequence == self.sequence) {
                return result.refusal();
            }
        }
    }

    /// Lands exactly this many hits, and then lets the monster have a thought.
    pub async fn hit(&mut self, target: u64, times: u32) {
        for _ in 0..times {
            while self.act(attack(target)).await != Refusal::Unspecified {}
        }
        let tick = self.world.tick;
        self.until(|player| player.world.tick >= tick + 4).await;
    }

    /// The first decision of a monster that `pick` accepts, if one has come.
    pub fn decided<T>(&self, monster: u64, pick: impl Fn(&decision::Kind) -> Option<T>) -> Option<(T, Decision)> {
        self.events.iter().filter(|event| event.entity_id == monster).find_map(|event| match &event.kind {
            Some(event::Kind::Decision(decision)) => Some((pick(decision.kind.as_ref()?)?, decision.clone())),
            _ => None,
        })
    }
}
