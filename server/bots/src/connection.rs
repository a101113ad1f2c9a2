//! One bot's connection.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use aggrod_proto::v1::player_service_client::PlayerServiceClient;
use aggrod_proto::v1::{Frame, Intent, JoinRequest, PlayRequest};
use tokio::sync::mpsc;
use tokio::time::{Instant, interval, sleep};
use tokio_stream::wrappers::ReceiverStream;
use tokio_util::sync::CancellationToken;
use tonic::Status;
use tonic::transport::Endpoint;

use crate::mind::Mind;
use crate::replica::Replica;
use crate::tally::{Tally, lock};
use crate::{MESSAGE_BYTES_MAX, authorised};

/// No multiple of the usual frame period, so that latency is sampled all over a frame.
const THINK_PERIOD: Duration = Duration::from_millis(230);
/// A server that is silent, or leaves an intent unanswered, for this long has failed.
const PATIENCE: Duration = Duration::from_secs(5);
const OUTBOX_MESSAGES_MAX: usize = 64;

pub(crate) struct Bot {
    pub endpoint: Endpoint,
    pub join: JoinRequest,
    pub token: Option<String>,
    pub mind: Mind,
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

impl Bot {
    pub async fn run(mut self, delay: Duration, stop: CancellationToken) {
        let error = match stop.run_until_cancelled(sleep(delay)).await {
            Some(()) => self.play(&stop).await.err(),
            None => Some("the run ended before the bot could start".to_owned()),
        };
        error.into_iter().for_each(|error| lock(&self.tally).count_error(error));
    }

    /// After `stop` it waits for what the server still owes, or one that froze near the end would pass.
    async fn play(&mut self, stop: &CancellationToken) -> Result<(), String> {
        let channel =
            self.endpoint.connect().await.map_err(|error| format!("cannot connect: {}", root_cause(&error)))?;
        let mut client = PlayerServiceClient::new(channel).max_decoding_message_size(MESSAGE_BYTES_MAX);
        let (outbox, requests) = mpsc::channel(OUTBOX_MESSAGES_MAX);
        let send = |request| outbox.try_send(request).map_err(|_| "the server has stopped reading".to_owned());
        send(PlayRequest { join: Some(self.join.clone()), ..PlayRequest::default() })?;
        let request = authorised(ReceiverStream::new(requests), self.token.as_deref()).map_err(describe)?;
        let mut frames = client.play(request).await.map_err(describe)?.into_inner();
        // Missed thoughts are made up for, each with the time at which it was due, so a stall counts as latency.
        let mut thoughts = interval(THINK_PERIOD);
        let play =
            &mut Play { world: Replica::default(), sequence: 0, pending: BTreeMap::new(), heard_at: Instant::now() };
        while !stop.is_cancelled() || play.world.tick == 0 || !play.pending.is_empty() {
            tokio::select! {
                            biased;
                            message = frames.message() => {
                                let frame = message.map_err(describe)?.ok_or("the server ended the stream")?.frame;
                                self.read(play, &frame.unwrap_or_default())?;
                            }
                            due = thoughts.tick() => send(self.think(play, due, stop.is_cancelled())?)?,
            }
        }
        Ok(())
    }

    fn read(&mut self, play: &mut Play, frame: &Frame) -> Result<(), String> {
        let is_first = play.world.tick == 0;
        play.world.apply(frame)?;
        play.heard_at = Instant::now();
        let mut tally = lock(&self.tally);
        tally.count_frame(&self.join.zone, frame, is_first);
        for result in &frame.results {
            let due = play.pending.remove(&result.sequence).ok_or("a result came for no intent")?;
            tally.count_result(result.refusal(), play.heard_at - due);
        }
        Ok(())
    }

    fn think(&mut self, play: &mut Play, due: Instant, is_stopping: bool) -> Result<PlayRequest, String> {
        if play.heard_at.elapsed() > PATIENCE {
            return Err(format!("no frame came for {} s", PATIENCE.as_secs()));
        }
        if play.pending.values().next().is_some_and(|oldest| oldest.elapsed() > PATIENCE) {
            return Err(format!("an intent had no result after {} s", PATIENCE.as_secs()));
        }
        let intent = self.mind.think(&play.world).filter(|_| !is_stopping).map(|action| {
            play.sequence += 1;
            play.pending.insert(play.sequence, due);
            Intent { sequence: play.sequence, actor_id: play.world.snapshot.entity_id, action: Some(action) }
        });
        Ok(PlayRequest { join: None, intents: intent.into_iter().collect(), ack_tick: play.world.tick })
    }
}

fn describe(status: Status) -> String {
    format!("{:?}: {}", status.code(), status.message())
}

fn root_cause(error: &dyn std::error::Error) -> String {
    error.source().map_or_else(|| error.to_string(), root_cause)
}
