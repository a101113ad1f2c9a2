//! The admin service.

use std::cmp::Reverse;

use aggrod_content::quoted;
use aggrod_proto::server::admin_service_server::AdminService;
use aggrod_proto::v1 as pb;
use aggrod_sim::{Entity, EntityId, Input, Role, Zone};
use tonic::{Request, Response, Status};

use super::Service;
use crate::runtime::Message;
use crate::{auth, wire};

const EXPLAINED_BY_DEFAULT: u32 = 5;
const EXPLAINED_MAX: u32 = 100;

#[tonic::async_trait]
impl AdminService for Service {
    async fn get_status(
        &self,
        request: Request<pb::GetStatusRequest>,
    ) -> Result<Response<pb::GetStatusResponse>, Status> {
        let caller = self.gate.admit(&request, auth::Role::Admin)?;
        let zones = self.zones.all().iter().filter(|zone| caller.covers(zone.id())).map(|zone| zone.status()).collect();
        Ok(Response::new(pb::GetStatusResponse {
            release: self.release,
            content_hash: self.content.hash.to_string(),
            zones,
        }))
    }

    async fn explain_monsters(
        &self,
        request: Request<pb::ExplainMonstersRequest>,
    ) -> Result<Response<pb::ExplainMonstersResponse>, Status> {
        self.gate.admit(&request, auth::Role::Admin)?.require_zone(&request.get_ref().zone)?;
        let request = request.into_inner();
        let limit = if request.limit == 0 { EXPLAINED_BY_DEFAULT } else { request.limit.min(EXPLAINED_MAX) };
        let zone = self.zone(&request.zone)?;
        zone.ask(move |runner| explain(&runner.zone, &request.query, limit as usize)).await.map(Response::new)
    }

    async fn set_door(&self, request: Request<pb::SetDoorRequest>) -> Result<Response<pb::SetDoorResponse>, Status> {
        self.gate.admit(&request, auth::Role::Admin)?.require_zone(&request.get_ref().zone)?;
        let pb::SetDoorRequest { zone, door, open } = request.into_inner();
        let zone = self.zone(&zone)?;
        let level = &zone.definition().level;
        if level.door_number(&door).is_none() {
            let doors: Vec<_> = level.doors.iter().map(|door| door.id.as_str()).collect();
            return Err(Status::not_found(format!("there is no door {} among [{}]", quoted(&door), doors.join(", "))));
        }
        zone.send(Message::Order(Input::Door { door, is_open: open })).map(|()| Response::new(pb::SetDoorResponse {}))
    }
}

fn explain(zone: &Zone, query: &str, limit: usize) -> pb::ExplainMonstersResponse {
    let id = query.parse().ok().and_then(EntityId::from_bits);
    let fits = |entity: &Entity| {
        query.is_empty() || Some(entity.id) == id || entity.kind == query || entity.name.eq_ignore_ascii_case(query)
    };
    let monsters = zone.entities().filter(|entity| !matches!(entity.role, Role::Player(_)) && fits(entity));
    let mut matches: Vec<_> =
        monsters.map(|entity| (Reverse(zone.last_decision(entity.id).map(|record| record.time)), entity.id)).collect();
    matches.sort_unstable();
    let monsters = matches.iter().take(limit).filter_map(|&(_, id)| wire::explanation(zone, id)).collect();
    pb::ExplainMonstersResponse { monsters, matches: matches.len() as u32 }
}
