//! The open streams, by session and by player.

use std::num::NonZeroU32;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use aggrod_proto::v1 as pb;
use aggrod_sim::{EntityId, Input, Joiner, PlayerId};
use aggrod_wire as wire;
use dashmap::{DashMap, Entry};
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use tonic::Status;

use crate::runtime::{Ending, EndingKind, Frames, Message, Outbox, Wishes, ZoneHandle};

const INTENTS_PER_MESSAGE_MAX: usize = 64;
/// Beyond twice the rate of intents: one acknowledgement for each frame at the highest rate.
const SPARE_MESSAGES_PER_SECOND: u32 = 100;
/// A phone that has been in a tunnel sends all at once what it has held.
const MESSAGE_BURST_SECONDS: NonZeroU32 = NonZeroU32::new(5).unwrap();

pub struct Session {
    id: String,
    pub name: String,
    pub player: PlayerId,
    pub zone: Arc<ZoneHandle>,
    pub outbox: Arc<Outbox>,
    limiter: DefaultDirectRateLimiter,
    message_limiter: DefaultDirectRateLimiter,
}

#[derive(Default)]
struct Registry {
    by_id: DashMap<String, Arc<Session>>,
    by_player: DashMap<PlayerId, Arc<Session>>,
    /// Of `by_player`, whose own length would let several who join at once take the last seat.
    count: AtomicU32,
}

pub struct Sessions {
    registry: Arc<Registry>,
    count_max: u32,
    quota: Quota,
    message_quota: Quota,
}

impl Sessions {
    pub fn new(count_max: u32, intents_per_second: u32) -> Sessions {
        let rate = NonZeroU32::new(intents_per_second).unwrap_or(NonZeroU32::MIN);
        let messages = rate.saturating_add(rate.get()).saturating_add(SPARE_MESSAGES_PER_SECOND);
        Sessions {
            registry: Arc::default(),
            message_quota: Quota::per_second(messages).allow_burst(messages.saturating_mul(MESSAGE_BURST_SECONDS)),
            count_max,
            quota: Quota::per_second(rate).allow_burst(rate.saturating_add(rate.get())),
        }
    }

    pub fn open(
        &self,
        zone: Arc<ZoneHandle>,
        joiner: Joiner,
        wishes: Wishes,
    ) -> Result<(Arc<Session>, Frames), Status> {
        let mut secret = [0; 16];
        getrandom::fill(&mut secret).map_err(|error| Status::internal(format!("no random numbers: {error}")))?;
        let (id, name, player) = (format!("{:032x}", u128::from_le_bytes(secret)), joiner.name.clone(), joiner.player);
        let session = Arc::new(Session {
            id,
            name,
            player,
            zone,
            outbox: Arc::new(Outbox::new(wishes)),
            limiter: RateLimiter::direct(self.quota),
            message_limiter: RateLimiter::direct(self.message_quota),
        });

        self.registry.admit(&session, joiner, self.count_max)?;
        tracing::info!(player = session.name, zone = session.zone.id(), "joined");
        // Not when the stream is dropped: for a client that has stopped reading, that may be never.
        let (registry, ending) = (self.registry.clone(), session.clone());
        tokio::spawn(async move {
            tokio::select! {
                () = ending.outbox.ended() => {}
                // A zone that is abandoned cannot end its streams itself.
                reason = ending.zone.reason_for_ending() => ending.outbox.close(reason),
            }
            registry.release(&ending);
        });
        Ok((session.clone(), Frames::new(session.outbox.clone())))
    }

    pub fn get(&self, id: &str) -> Result<Arc<Session>, Status> {
        let session =
            self.registry.by_id.get(id).map(|session| session.clone()).filter(|session| !session.outbox.is_closed());
        session.ok_or_else(|| Status::not_found("no open stream has this session; join again"))
    }
}

impl Registry {
    fn admit(&self, session: &Arc<Session>, joiner: Joiner, count_max: u32) -> Result<(), Status> {
        // Held until the zone has the message, so that of two joins at once the same one wins here and there.
        let place = self.by_player.entry(session.player);
        let seats = u32::from(matches!(place, Entry::Vacant(_)));
        if self
            .count
            .fetch_update(Relaxed, Relaxed, |count| Some(count + seats).filter(|&count| count <= count_max))
            .is_err()
        {
            return Err(Status::resource_exhausted("the server is full"));
        }
        self.by_id.insert(session.id.clone(), session.clone());
        let join = Message::Join { joiner, session: session.id.clone(), outbox: session.outbox.clone() };
        session.zone.send(join).inspect_err(|_| {
            self.by_id.remove(&session.id);
            self.count.fetch_sub(seats, Relaxed);
        })?;
        if let Entry::Occupied(old) = &place {
            let end = if old.get().zone.id() == session.zone.id() { Outbox::close } else { Outbox::leave };
            end(&old.get().outbox, Ending::new(EndingKind::Replaced, "the same player has joined again"));
        }
        place.insert(session.clone());
        Ok(())
    }

    fn release(&self, session: &Arc<Session>) {
        if self.by_player.remove_if(&session.player, |_, known| Arc::ptr_eq(known, session)).is_some() {
            self.count.fetch_sub(1, Relaxed);
        }
        self.by_id.remove(&session.id);
        let reason = session.outbox.reason().map(|reason| reason.message);
        tracing::info!(player = session.name, zone = session.zone.id(), reason, "left");
    }
}

pub(super) fn check_count(intents: &[pb::Intent]) -> Result<(), Status> {
    if intents.len() > INTENTS_PER_MESSAGE_MAX {
        return Err(Status::invalid_argument(format!("a message can hold at most {INTENTS_PER_MESSAGE_MAX} intents")));
    }
    Ok(())
}

impl Session {
    /// Any message of a two-way stream but the first.
    pub fn receive_more(&self, request: pb::PlayRequest) -> Result<(), Status> {
        if request.join.is_some() {
            return Err(Status::invalid_argument("only the first message may hold `join`"));
        }
        self.receive(request.intents, request.ack_tick)
    }

    /// Every intent gets a result on the stream, those that never reach the zone too.
    pub fn receive(&self, intents: Vec<pb::Intent>, ack_tick: u64) -> Result<(), Status> {
        check_count(&intents)?;
        if self.message_limiter.check().is_err() {
            let reason = Ending::overloaded("the client sends far more messages than it may");
            self.outbox.close(reason.clone());
            return Err(reason.into());
        }
        self.outbox.acknowledge(ack_tick);
        for intent in intents {
            if matches!(intent.action, Some(pb::intent::Action::Leave(_))) {
                self.outbox.leave(Ending::new(EndingKind::Left, "the player has left"));
                break;
            }
            let sequence = intent.sequence;
            self.forward(intent).unwrap_or_else(|refusal| self.outbox.refuse(sequence, refusal));
        }
        Ok(())
    }

    fn forward(&self, intent: pb::Intent) -> Result<(), pb::Refusal> {
        self.spend().map_err(|_| pb::Refusal::RateLimited)?;
        let (actor, sequence) = (EntityId::from_bits(intent.actor_id), intent.sequence);
        let input = Input::Command { player: self.player, sequence, actor, command: wire::command(intent)? };
        self.zone
            .send(Message::Command { player: self.player, outbox: self.outbox.clone(), input })
            .map_err(|_| pb::Refusal::TryAgain)
    }

    /// Intents and questions share one allowance.
    pub fn spend(&self) -> Result<(), Status> {
        self.limiter.check().map_err(|_| Status::resource_exhausted("the player sends too much; slow down"))
    }
}
