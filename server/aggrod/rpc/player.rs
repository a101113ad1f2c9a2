//! The player service.

use std::sync::Arc;

use aggrod_content::quoted;
use aggrod_proto::server::EncodedFrame;
use aggrod_proto::services::player_service_server::PlayerService;
use aggrod_proto::v1 as pb;
use aggrod_sim::{EntityId, Joiner, PlayerId, Standing};
use aggrod_wire as wire;
use tonic::codegen::BoxStream;
use tonic::{Request, Response, Status, Streaming};

use super::endings::frame_stream;
use super::gate::Caller;
use super::sessions::{Session, check_count};
use super::{Answer, Service};
use crate::auth::{self, Role};
use crate::runtime::{Frames, Wishes, template_of};

#[tonic::async_trait]
impl PlayerService for Service {
    type PlayStream = BoxStream<EncodedFrame>;
    type JoinStream = BoxStream<EncodedFrame>;
    type StreamMapStream = BoxStream<pb::StreamMapResponse>;

    async fn play(&self, request: Request<Streaming<pb::PlayRequest>>) -> Answer<Self::PlayStream> {
        let caller = self.gate.admit(&request, Role::Player)?;
        let mut requests = request.into_inner();
        let (session, frames) = self.start_playing(&caller, super::first_message(&mut requests).await?)?;
        tokio::spawn(async move {
            if let Err(reason) = read_requests(&session, requests).await {
                session.outbox.close(reason.into());
            }
        });
        Ok(Response::new(frame_stream(frames)))
    }

    async fn join(&self, request: Request<pb::JoinRequest>) -> Answer<Self::JoinStream> {
        let caller = self.gate.admit(&request, Role::Player)?;
        self.enter(&caller, request.into_inner()).map(|(_, frames)| Response::new(frame_stream(frames)))
    }

    async fn send(&self, request: Request<pb::SendRequest>) -> Answer<pb::SendResponse> {
        let session = self.own_session(&request, &request.get_ref().session)?;
        let request = request.into_inner();
        session.receive(request.intents, request.ack_tick).map(|()| Response::new(pb::SendResponse {}))
    }

    async fn list_zones(&self, request: Request<pb::ListZonesRequest>) -> Answer<pb::ListZonesResponse> {
        let caller = self.gate.admit_any(&request)?;
        self.gate.spend(&caller, "")?;
        let (content, is_player) =
            (self.edition().content, caller.0.as_ref().is_some_and(|claims| claims.role == Role::Player));
        let is_shown = |zone: &pb::ZoneStatus| {
            zone.instance_of.is_empty() || caller.zone().map_or(!is_player, |own| own == zone.id)
        };
        let zones = self.all_zones().into_iter().filter(is_shown).map(|zone| pb::ZoneInfo {
            name: content.zone(template_of(&zone.id)).map(|known| known.name.to_string()).unwrap_or_default(),
            monsters: content
                .zone(template_of(&zone.id))
                .map_or(0, |known| known.spawns.iter().map(|spawn| spawn.count).sum()),
            hosted: self.is_hosted(&zone.id),
            id: zone.id,
            players: zone.players,
            address: zone.address,
            instance_of: zone.instance_of,
        });
        Ok(Response::new(pb::ListZonesResponse {
            zones: zones.collect(),
            player_classes: content.classes.iter().map(|class| class.id.to_string()).collect(),
            nodes: self
                .directory()
                .iter()
                .flat_map(|directory| &directory.nodes)
                .map(|node| node.status.address.clone())
                .collect(),
        }))
    }

    async fn get_map(&self, request: Request<pb::GetMapRequest>) -> Answer<pb::GetMapResponse> {
        self.map(&request, &request.get_ref().zone, request.get_ref().with_solid).await.map(Response::new)
    }

    async fn stream_map(&self, request: Request<pb::StreamMapRequest>) -> Answer<Self::StreamMapStream> {
        let map = self.map(&request, &request.get_ref().zone, request.get_ref().with_solid).await?;
        Ok(Response::new(Box::pin(tokio_stream::iter(wire::map_in_parts(map).into_iter().map(Ok)))))
    }

    async fn get_monster(&self, request: Request<pb::GetMonsterRequest>) -> Answer<pb::GetMonsterResponse> {
        let session = self.own_session(&request, &request.get_ref().session)?;
        session.spend()?;
        let (player, id) = (session.player, EntityId::from_bits(request.get_ref().entity_id));
        let answer = session.zone.ask(move |runner| {
            let zone = &runner.zone;
            let id = id.filter(|&id| runner.is_in_view(player, id) && zone.monster_type(id).is_some())?;
            let monster = Some(wire::entity(zone, zone.entity(id)?));
            let aggro = wire::aggro_list_in_view(zone, id, |id| runner.is_in_view(player, id));
            Some(pb::GetMonsterResponse { monster, aggro, tick: zone.current_tick() })
        });
        answer.await?.map(Response::new).ok_or_else(|| Status::not_found("no such monster is in view"))
    }
}

/// Reads at once whatever comes, because HTTP/2 drops a connection with many small frames unread. A client that has
/// closed its own side, as grpcurl does, goes on watching.
async fn read_requests(session: &Session, mut requests: Streaming<pb::PlayRequest>) -> Result<(), Status> {
    while let Some(request) = requests.message().await?.filter(|_| !session.outbox.is_closed()) {
        session.receive_more(request)?;
    }
    Ok(())
}

impl Service {
    pub(super) fn start_playing(
        &self,
        caller: &Caller,
        first: pb::PlayRequest,
    ) -> Result<(Arc<Session>, Frames), Status> {
        let join = first.join.ok_or_else(|| Status::invalid_argument("the first message must hold `join`"))?;
        check_count(&first.intents)?;
        let (session, frames) = self.enter(caller, join)?;
        session.receive(first.intents, first.ack_tick)?;
        Ok((session, frames))
    }

    async fn map<T>(&self, request: &Request<T>, zone: &str, with_solid: bool) -> Result<pb::GetMapResponse, Status> {
        let caller = self.gate.admit_any(request)?;
        caller.require_zone(zone)?;
        let zone = self.zone(zone)?;
        self.gate.spend(&caller, zone.id())?;
        // A large level takes long enough to copy that it would hold up other calls.
        let map = tokio::task::spawn_blocking(move || wire::map(&zone.definition(), with_solid)).await;
        map.map_err(|_| Status::unavailable("the server is shutting down"))
    }

    fn own_session<T>(&self, request: &Request<T>, id: &str) -> Result<Arc<Session>, Status> {
        let caller = self.gate.admit_to_session(request)?;
        let session = self.sessions.get(id)?;
        caller.require_player(&session.name).and(caller.require_zone(session.zone.id()))?;
        super::gate::mark_authenticated(request);
        Ok(session)
    }

    fn enter(&self, caller: &Caller, join: pb::JoinRequest) -> Result<(Arc<Session>, Frames), Status> {
        let (claims, given) = (caller.0.as_ref(), |text: String| Some(text).filter(|text| !text.is_empty()));
        let zone = match given(join.zone).or_else(|| claims?.zone.clone()) {
            Some(id) => caller.require_zone(&id).and_then(|()| self.zone(&id))?,
            None => {
                let first = self
                    .all_zones()
                    .into_iter()
                    .filter(|zone| zone.instance_of.is_empty())
                    .min_by_key(|zone| self.is_hosted(&zone.id));
                self.zone(&first.ok_or_else(|| Status::unavailable("no zone is running"))?.id)?
            }
        };
        if zone.is_hosted {
            return Err(Status::failed_precondition("the zone is hosted: its players belong to the game's own server"));
        }
        let name = given(join.player).or_else(|| Some(claims?.sub.clone())).unwrap_or_default();
        caller.require_player(&name)?;
        auth::check_name(&name).map_err(Status::invalid_argument)?;
        // A name proves nothing, as a player may choose any.
        let is_admin = claims.map_or_else(|| zone.expects_admin(&name), |claims| claims.admin_plays);
        if zone.instance.as_ref().is_some_and(|instance| !instance.party.contains(&name) && !is_admin) {
            return Err(Status::permission_denied("the instance is for another party"));
        }
        let mut joiner =
            Joiner::new(id_of(&name), name, choose_class(&zone.content(), caller, given(join.player_class))?);
        joiner.stats = claims.map(|claims| claims.stats).unwrap_or_default();
        joiner.standing = claims.and_then(|claims| claims.standing.clone()).unwrap_or_default();
        check_standing(&zone.content(), &joiner.standing)?;
        joiner.resumes = true;
        self.gate.spend(caller, zone.id())?;
        self.sessions.open(
            zone,
            joiner,
            Wishes { with_threat: join.with_threat, without_reasons: join.without_reasons },
        )
    }
}

/// With a token, the client has no say in its class, as that would be a say in its stats.
fn choose_class(content: &aggrod_content::Content, caller: &Caller, asked: Option<String>) -> Result<String, Status> {
    let classes = || content.classes.iter().map(|class| class.id.as_str());
    let chosen = caller.0.as_ref().map_or_else(|| asked.clone(), |claims| claims.class.clone());
    let class = chosen.unwrap_or_else(|| classes().next().unwrap_or_default().to_owned());
    if asked.is_some_and(|asked| asked != class) {
        return Err(Status::permission_denied("the token is for another class"));
    }
    if content.class_index(&class).is_none() {
        return Err(Status::not_found(format!(
            "there is no class {}{}",
            quoted(&class),
            aggrod_content::did_you_mean(&class, classes())
        )));
    }
    Ok(class)
}

fn check_standing(content: &aggrod_content::Content, standing: &Standing) -> Result<(), Status> {
    match standing.faction.filter(|&own| content.factions.iter().all(|known| known.id != own)) {
        Some(faction) => Err(Status::not_found(format!("there is no faction {}", quoted(&faction)))),
        None if standing.is_sound() => Ok(()),
        None => Err(Status::invalid_argument(format!(
            "a standing has at most {} tags, and as many numbers",
            Standing::ITEMS_MAX
        ))),
    }
}

/// The same for a name on every server and after every restart.
fn id_of(name: &str) -> PlayerId {
    let mut bytes = [0; 8];
    blake3::Hasher::new().update(name.as_bytes()).finalize_xof().fill(&mut bytes);
    PlayerId(u64::from_le_bytes(bytes))
}
