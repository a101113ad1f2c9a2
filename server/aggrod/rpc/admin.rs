//! The admin service.

use std::cmp::Reverse;

use aggrod_content::{NUMBER_MAX, Type, quoted};
use aggrod_proto::server::admin_service_server::AdminService;
use aggrod_proto::v1 as pb;
use aggrod_proto::v1::variable::Value;
use aggrod_sim::{Entity, EntityId, Input, Role, Zone};
use tonic::{Request, Response, Status};

use super::Service;
use crate::runtime::Message;
use crate::{auth, wire};

const EXPLAINED_BY_DEFAULT: u32 = 5;
const EXPLAINED_MAX: u32 = 100;
const SETTINGS_MAX: usize = 10_000;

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
        zone.send(Message::Orders(vec![Input::Door { door, is_open: open }]))
            .map(|()| Response::new(pb::SetDoorResponse {}))
    }

    async fn set_variables(
        &self,
        request: Request<pb::SetVariablesRequest>,
    ) -> Result<Response<pb::SetVariablesResponse>, Status> {
        self.gate.admit(&request, auth::Role::Admin)?.require_zone(&request.get_ref().zone)?;
        let request = request.into_inner();
        if request.query.is_empty() || request.variables.is_empty() {
            return Err(Status::invalid_argument("give a query, and one or more variables"));
        }
        let zone = self.zone(&request.zone)?;
        let (matches, inputs) = zone.ask(move |runner| settings_of(&runner.zone, &request)).await??;
        zone.send(Message::Orders(inputs)).map(|()| Response::new(pb::SetVariablesResponse { matches }))
    }
}

fn matching<'a>(zone: &'a Zone, query: &'a str) -> impl Iterator<Item = Entity<'a>> {
    let id = query.parse().ok().and_then(EntityId::from_bits);
    let fits = move |entity: &Entity| {
        query.is_empty() || Some(entity.id) == id || entity.kind == query || entity.name.eq_ignore_ascii_case(query)
    };
    zone.entities().filter(move |entity| !matches!(entity.role, Role::Player(_)) && fits(entity))
}

/// How many monsters match, and the inputs that set their variables.
fn settings_of(zone: &Zone, request: &pb::SetVariablesRequest) -> Result<(u32, Vec<Input>), Status> {
    let (mut matches, mut inputs) = (0, Vec::new());
    let living = matching(zone, &request.query).filter(|entity| entity.hp > 0);
    for (entity, kind) in living.filter_map(|entity| Some((entity.id, zone.monster_type(entity.id)?))) {
        for pb::Variable { name, value } in &request.variables {
            let Some(known) = kind.variables.iter().find(|known| known.name == **name) else {
                let names: Vec<_> = kind.variables.iter().map(|known| known.name.as_str()).collect();
                return Err(Status::not_found(format!(
                    "{} has no variable {} among [{}]",
                    kind.id,
                    quoted(name),
                    names.join(", ")
                )));
            };
            let value = match (known.kind, *value) {
                (Type::Number, Some(Value::Number(number))) if number.abs() <= NUMBER_MAX => number,
                (Type::Flag, Some(Value::Flag(flag))) => flag.into(),
                (Type::Flag, _) => return Err(Status::invalid_argument(format!("{name} is a flag: yes or no"))),
                _ => {
                    return Err(Status::invalid_argument(format!(
                        "{name} is a number, up to {NUMBER_MAX:e} either way"
                    )));
                }
            };
            inputs.push(Input::SetVariable { entity, name: name.clone(), value });
        }
        matches += 1;
        if inputs.len() > SETTINGS_MAX {
            return Err(Status::out_of_range(format!("one call can set at most {SETTINGS_MAX} values in all")));
        }
    }
    Ok((matches, inputs))
}

fn explain(zone: &Zone, query: &str, limit: usize) -> pb::ExplainMonstersResponse {
    let monsters = matching(zone, query);
    let mut matches: Vec<_> =
        monsters.map(|entity| (Reverse(zone.last_decision(entity.id).map(|record| record.time)), entity.id)).collect();
    matches.sort_unstable();
    let monsters = matches.iter().take(limit).filter_map(|&(_, id)| wire::explanation(zone, id)).collect();
    pb::ExplainMonstersResponse { monsters, matches: matches.len() as u32 }
}
