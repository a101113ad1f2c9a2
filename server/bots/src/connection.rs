//! One bot's connection.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use aggrod_proto::server::EncodedFrame;
use aggrod_proto::v1::event::Kind;
use aggrod_proto::v1::intent::Action;
use aggrod_proto::v1::{Event, Intent, JoinRequest, PlayRequest, Refusal};
use prost::Message;
use tokio::sync::mpsc;
use tokio::time::{Instant, MissedTickBehavior, interval, sleep, sleep_until, timeout};
use tokio_stream::wrappers::ReceiverStream;
use tokio_util::sync::CancellationToken;
use tonic::Streaming;
use tonic::codegen::http::uri::PathAndQuery;
use tonic::transport::Channel;
use tonic_prost::ProstCodec;

use crate::mind::Mind;
use crate::profile::{self, Profile};
use crate::replica::Replica;
use crate::roster::{Fault, Roster};
use crate::tally::{Tally, lock};
use crate::{MESSAGE_BYTES_MAX, authorised, unpacking};

/// No multiple of the usual frame period, so that latency is sampled all over a frame.
const THINK_PERIOD: Duration = Duration::from_millis(230);
/// A server that is silent, or leaves an intent unanswered, for this long has failed.
const PATIENCE: Duration = Duration::from_secs(5);
const OUTBOX_MESSAGES_MAX: usize = 64;
const STORM_PERIOD: Duration = Duration::from_secs(3);
const STALL_TIME: Duration = Duration::from_secs(10);
const FLOOD_PERIOD: Duration = Duration::from_millis(4);
const FLOOD_INTENTS: usize = 64;
const FLOOD_REST: Duration = Duration::from_secs(1);

pub(crate) struct Bot {
    pub roster: Arc<Roster>,
    pub join: JoinRequest,
    /// Among the zones of the run.
    pub zone_number: usize,
    pub token: Option<String>,
    pub mind: Mind,
    pub profile: Profile,
    /// When the run began, from which storms are timed.
    pub began_at: Instant,
    pub tally: Arc<Mutex<Tally>>,
}

/// A stream in progress.
struct Play {
    world: Replica,
    sequence: u32,
    /// When each unanswered intent was due.
    pending: BTreeMap<u32, Instant>,
    heard_at: Instant,
}

struct Line {
    outbox: mpsc::Sender<PlayRequest>,
    /// Left as bytes by tonic, since prost reads a slice faster than it reads tonic's buffer.
    frames: Streaming<EncodedFrame>,
}

impl Line {
    fn send(&self, request: PlayRequest) -> Result<(), Fault> {
        self.outbox.try_send(request).map_err(|_| Fault::lost("the server has stopped reading"))
    }

    async fn frame(&mut self) -> Result<EncodedFrame, Fault> {
        self.frames.message().await?.ok_or_else(|| Fault::lost("the server ended the stream"))
    }
}

fn silence() -> Fault {
    Fault::lost(format!("no frame came for {} s", PATIENCE.as_secs()))
}

impl Bot {
    pub async fn run(mut self, delay: Duration, stop: CancellationToken) {
        let error = match stop.run_until_cancelled(sleep(delay)).await {
            Some(()) => self.live(&stop).await.err(),
            None => Some("the run ended before the bot could start".to_owned()),
        };
        if let Some(error) = error {
            lock(&self.tally).count_error(error);
        }
    }

    /// In a cluster, one that has lost its zone finds it again even after `stop`, so that no error means that all ended up playing.
    async fn live(&mut self, stop: &CancellationToken) -> Result<(), String> {
        let (mut is_first, mut lost_at) = (true, None);
        while is_first || lost_at.is_some() || !stop.is_cancelled() {
            let (mut line, first) = self.roster.reach(&self.join.zone, |channel| self.enter(channel)).await?;
            let play = &mut Play {
                world: Replica::default(),
                sequence: 0,
                pending: BTreeMap::new(),
                heard_at: Instant::now(),
            };
            self.read(play, &first).map_err(Fault::into_message)?;
            lock(&self.tally)
                .count_join(std::mem::take(&mut is_first), lost_at.take().map(|time: Instant| time.elapsed()));
            let played = match self.profile {
                Profile::Stalled => {
                    let sent = line.send(PlayRequest { ack_tick: play.world.tick, ..PlayRequest::default() });
                    stop.run_until_cancelled(sleep(STALL_TIME)).await;
                    sent
                }
                Profile::Flood => {
                    stop.run_until_cancelled(flood(line)).await;
                    Ok(())
                }
                _ => self.play(&mut line, play, stop).await,
            };
            match played {
                Err(Fault::Lost(..)) if self.roster.is_cluster() => lost_at = Some(play.heard_at),
                played => played.map_err(Fault::into_message)?,
            }
        }
        Ok(())
    }

    /// The stream, and its first frame.
    async fn enter(&self, channel: Channel) -> Result<(Line, EncodedFrame), Fault> {
        let (outbox, requests) = mpsc::channel(OUTBOX_MESSAGES_MAX);
        _ = outbox.try_send(PlayRequest { join: Some(self.join.clone()), ..PlayRequest::default() });
        let request = authorised(ReceiverStream::new(requests), self.token.as_deref())?;
        let mut client = tonic::client::Grpc::new(channel).max_decoding_message_size(MESSAGE_BYTES_MAX);
        client.ready().await.map_err(|error| Fault::lost(error.to_string()))?;
        let path = PathAndQuery::from_static("/aggrod.v1.PlayerService/Play");
        let mut line =
            Line { outbox, frames: client.streaming(request, path, ProstCodec::default()).await?.into_inner() };
        let first = timeout(PATIENCE, line.frame()).await.map_err(|_| silence())??;
        Ok((line, first))
    }

    /// After `stop` it waits for what the server still owes, or one that froze near the end would pass.
    async fn play(&mut self, line: &mut Line, play: &mut Play, stop: &CancellationToken) -> Result<(), Fault> {
        // Missed thoughts are made up for, each with the time at which it was due, so a stall counts as latency.
        let mut thoughts = interval(THINK_PERIOD);
        let storm_at =
            self.began_at + STORM_PERIOD * (self.began_at.elapsed().div_duration_f64(STORM_PERIOD) as u32 + 1);
        while !stop.is_cancelled() || !play.pending.is_empty() {
            tokio::select! {
            biased;
            frame = line.frame() => self.read(play, &frame?)?,
            due = thoughts.tick() => line.send(self.think(play, due, stop.is_cancelled())?)?,
            () = sleep_until(storm_at), if self.profile == Profile::Reconnect => break,
            }
        }
        Ok(())
    }

    fn read(&mut self, play: &mut Play, EncodedFrame { frame: bytes }: &EncodedFrame) -> Result<(), Fault> {
        let broken = |fault: &dyn std::fmt::Display| Fault::Final(fault.to_string());
        let (mut frame, events) = unpacking::split(bytes).map_err(|error| broken(&error))?;
        let results = std::mem::take(&mut frame.results);
        lock(&self.tally).count_frame(bytes.len());
        play.world.apply(frame).map_err(|fault| broken(&fault))?;
        for bytes in events {
            let mut event = Event::default();
            event.merge(bytes).map_err(|error| broken(&error))?;
            if let Some(Kind::Decision(decision)) = &event.kind {
                lock(&self.tally).count_decision(self.zone_number, &event, decision);
            }
            play.world.take(&mut event).map_err(|fault| broken(&fault))?;
        }
        play.heard_at = Instant::now();
        for result in results {
            let due = play
                .pending
                .remove(&result.sequence)
                .ok_or_else(|| Fault::Final("a result came for no intent".to_owned()))?;
            if self.profile == Profile::Cheat && result.refusal() == Refusal::Unspecified {
                return Err(Fault::Final("the server accepted a cheat".to_owned()));
            }
            lock(&self.tally).count_result(result.refusal(), self.profile.is_fair().then(|| play.heard_at - due));
        }
        Ok(())
    }

    fn think(&mut self, play: &mut Play, due: Instant, is_stopping: bool) -> Result<PlayRequest, Fault> {
        if play.heard_at.elapsed() > PATIENCE {
            return Err(silence());
        }
        if play.pending.values().next().is_some_and(|oldest| oldest.elapsed() > PATIENCE) {
            return Err(Fault::lost(format!("an intent had no result after {} s", PATIENCE.as_secs())));
        }
        let (sequence, actor_id) = (play.sequence + 1, play.world.snapshot.entity_id);
        let intent = match self.profile {
            _ if is_stopping => None,
            Profile::Cheat => Some(profile::cheat(sequence, actor_id)),
            Profile::OneSpot => {
                Some(Intent { sequence, actor_id, action: Some(self.mind.mill_about()), interact: None, steer: None })
            }
            _ => self.mind.think(&play.world).map(|action| Intent {
                sequence,
                actor_id,
                action: Some(action),
                interact: None,
                steer: None,
            }),
        };
        if intent.is_some() {
            play.sequence = sequence;
            play.pending.insert(sequence, due);
        }
        Ok(PlayRequest { join: None, intents: intent.into_iter().collect(), ack_tick: play.world.tick })
    }
}

/// Until the server ends the stream, as it should.
async fn flood(mut line: Line) {
    let mut beats = interval(FLOOD_PERIOD);
    beats.set_missed_tick_behavior(MissedTickBehavior::Skip);
    let intents = vec![Intent { action: Some(Action::Stop(Default::default())), ..Intent::default() }; FLOOD_INTENTS];
    loop {
        tokio::select! {
        frame = line.frame() => if frame.is_err() { break },
        _ = beats.tick() => drop(line.send(PlayRequest { intents: intents.clone(), ..PlayRequest::default() })),
        }
    }
    drop(line);
    sleep(FLOOD_REST).await;
}
