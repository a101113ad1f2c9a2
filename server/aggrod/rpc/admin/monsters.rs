//! Calls that name monsters by a query.

use std::cmp::Reverse;

use aggrod_content::{NUMBER_MAX, Type, quoted};
use aggrod_proto::v1 as pb;
use aggrod_proto::v1::variable::Value;
use aggrod_sim::{Entity, EntityId, Input, Role, Zone};
use aggrod_wire as wire;
use tonic::Status;

const EXPLAINED_BY_DEFAULT: u32 = 5;
const EXPLAINED_MAX: u32 = 100;
const SETTINGS_MAX: usize = 10_000;

fn matching<'a>(zone: &'a Zone, query: &'a str) -> impl Iterator<Item = Entity<'a>> {
    // The inspector asks by id several times a second, and must not cost a walk over the whole zone.
    let by_id = query
        .parse()
        .ok()
        .and_then(|id| zone.entity_of(id).or(EntityId::from_bits(id.get())))
        .and_then(|id| zone.entity(id));
    let fits =
        move |entity: &Entity| query.is_empty() || entity.kind == query || entity.name.eq_ignore_ascii_case(query);
    let by_name = by_id.is_none().then(|| zone.entities().filter(fits));
    by_id.into_iter().chain(by_name.into_iter().flatten()).filter(|entity| !matches!(entity.role, Role::Player(_)))
}

/// How many monsters match, and the inputs that set their variables.
pub(super) fn settings_of(zone: &Zone, request: &pb::SetVariablesRequest) -> Result<(u32, Vec<Input>), Status> {
    let (mut matches, mut inputs) = (0, Vec::new());
    let living = matching(zone, &request.query).filter(|entity| entity.hp > 0);
    for (entity, kind) in living.filter_map(|entity| Some((entity.id, zone.monster_type(entity.id)?))) {
        for variable @ pb::Variable { name, .. } in &request.variables {
            let Some(known) = kind.variables.iter().find(|known| known.name == **name) else {
                let names: Vec<_> = kind.variables.iter().map(|known| known.name.as_str()).collect();
                return Err(Status::not_found(format!(
                    "{} has no variable {} among [{}]",
                    kind.id,
                    quoted(name),
                    names.join(", ")
                )));
            };
            inputs.push(Input::SetVariable { entity, name: name.clone(), value: value_of(variable, known.kind)? });
        }
        matches += 1;
        if inputs.len() > SETTINGS_MAX {
            return Err(Status::out_of_range(format!("one call can set at most {SETTINGS_MAX} values in all")));
        }
    }
    Ok((matches, inputs))
}

pub(super) fn value_of(pb::Variable { name, value }: &pb::Variable, kind: Type) -> Result<f64, Status> {
    match (kind, *value) {
        (Type::Number, Some(Value::Number(number))) if number.abs() <= NUMBER_MAX => Ok(number),
        (Type::Flag, Some(Value::Flag(flag))) => Ok(flag.into()),
        (Type::Flag, _) => Err(Status::invalid_argument(format!("{name} is a flag: yes or no"))),
        _ => Err(Status::invalid_argument(format!("{name} is a number, up to {NUMBER_MAX:e} either way"))),
    }
}

pub fn explain(zone: &Zone, request: &pb::ExplainMonstersRequest) -> pb::ExplainMonstersResponse {
    let limit = if request.limit == 0 { EXPLAINED_BY_DEFAULT } else { request.limit.min(EXPLAINED_MAX) };
    let monsters = matching(zone, &request.query);
    let mut matches: Vec<_> =
        monsters.map(|entity| (Reverse(zone.last_decision(entity.id).map(|record| record.time)), entity.id)).collect();
    matches.sort_unstable();
    let monsters = matches
        .iter()
        .take(limit as usize)
        .filter_map(|&(_, id)| wire::explanation(zone, id, request.with_outlines))
        .collect();
    pb::ExplainMonstersResponse { monsters, matches: matches.len() as u32 }
}
