//! A monster's mind, for whoever asks why.

use aggrod_content::{Type, Variable};
use aggrod_proto::v1 as pb;
use aggrod_sim::internals::{OutlineKind, Record};
use aggrod_sim::{
    ActiveNode, Cooldown, EntityId, GraphStanding, OutlineRow, PlanStanding, RuleStanding, Time, Transition, Zone,
};

use super::{aggro_list, decisions, entity, name_of, text_or_empty, vec3};

pub fn explanation(zone: &Zone, id: EntityId, with_outlines: bool) -> Option<pb::Explanation> {
    let kind = zone.monster_type(id)?;
    let mut outlines = if with_outlines { zone.outlines(id) } else { Vec::new() }.into_iter();
    let graph = |graph| graph_standing(graph, outlines.next().unwrap_or_default(), zone.now());
    let (mind, name_of) = (zone.explain(id)?, |id| name_of(zone, id));
    let past = |record: &Record| pb::PastDecision {
        age_ms: zone.now() - record.time,
        decision: Some(decisions::decision(&record.decision, record.reason, None)),
        text: format!("{}: {}", record.decision.describe(name_of), record.reason.describe(name_of)),
    };
    let standing = |rule: RuleStanding| pb::RuleStanding {
        name: rule.name.to_string(),
        action: rule.verb.to_owned(),
        uses: rule.uses,
        why_not: rule.why_not,
    };
    Some(pb::Explanation {
        monster: Some(entity(zone, zone.entity(id)?)),
        home: Some(vec3(mind.home)),
        plans: zone.plans(id).into_iter().map(plan_standing).collect(),
        sight: mind.sight,
        phase: mind.phase,
        host_id: zone.host_id(id).map_or(0, Into::into),
        spawn: text_or_empty(mind.spawn),
        attack_range: mind.attack_range,
        home_range: kind.home_range_limit.unwrap_or(0.0),
        target_distance: kind.target_distance_limit.unwrap_or(0.0),
        cooldowns: mind.cooldowns.into_iter().map(cooldown).collect(),
        held_up: mind.held_up,
        notes: mind.notes,
        sight_arc: mind.sight_arc,
        clue: mind.clue.map(vec3),
        why_calm: mind.why_calm.unwrap_or_default(),
        aggro: aggro_list(zone, id),
        decisions: zone.history(id).iter().map(past).collect(),
        rules: mind.rules.into_iter().map(standing).collect(),
        graphs: mind.graphs.into_iter().map(graph).collect(),
        transitions: mind.transitions.into_iter().map(|past| transition(past, zone.now())).collect(),
        variables: mind.variables.into_iter().map(variable).collect(),
    })
}

fn cooldown(cooldown: Cooldown) -> pb::Cooldown {
    pb::Cooldown { name: cooldown.name.to_string(), remaining_ms: cooldown.remaining.0, full_ms: cooldown.full.0 }
}

fn graph_standing(graph: GraphStanding, outline: Vec<OutlineRow>, now: Time) -> pb::GraphStanding {
    let node = |node: ActiveNode| pb::ActiveNode {
        number: node.number,
        depth: node.depth,
        text: node.text.to_string(),
        graph: node.graph.to_string(),
        line: node.line,
        state: text_or_empty(node.state.map(|(state, _)| state)),
        state_age_ms: node.state.map_or(0, |(_, since)| now.wrapping_sub(since)),
    };
    pb::GraphStanding {
        id: graph.id.to_string(),
        duty: graph.duty.to_string(),
        why_paused: graph.why_paused.unwrap_or_default(),
        active: graph.active.into_iter().map(node).collect(),
        outline: outline.into_iter().map(outline_row).collect(),
    }
}

fn outline_row(row: OutlineRow) -> pb::OutlineRow {
    let (kind, state) = match row.kind {
        OutlineKind::Branch => (pb::OutlineKind::Branch, None),
        OutlineKind::Condition => (pb::OutlineKind::Condition, None),
        OutlineKind::Action => (pb::OutlineKind::Action, None),
        OutlineKind::State(name) => (pb::OutlineKind::State, Some(name)),
        OutlineKind::Transition(to) => (pb::OutlineKind::Transition, Some(to)),
    };
    pb::OutlineRow {
        depth: row.depth,
        text: row.text,
        active: row.is_active,
        graph: row.graph.to_string(),
        line: row.line,
        kind: kind.into(),
        why_not: row.why_not.unwrap_or_default(),
        state: text_or_empty(state),
    }
}

fn plan_standing(plan: PlanStanding) -> pb::PlanStanding {
    let [aims, steps] = [plan.aims, plan.steps].map(|names| names.iter().map(ToString::to_string).collect());
    let rivals =
        plan.rivals.into_iter().map(|(name, why_not)| pb::plan_standing::Rival { name: name.to_string(), why_not });
    let (text, graph) = (plan.text.to_string(), plan.graph.to_string());
    pb::PlanStanding { text, graph, line: plan.line, aims, steps, done: plan.done as u32, rivals: rivals.collect() }
}

fn transition(past: Transition, now: Time) -> pb::PastTransition {
    let [from, to, when, graph] = [past.from, past.to, past.when, past.graph].map(|key| key.to_string());
    pb::PastTransition { age_ms: now - past.time, from, to, when, graph, line: past.line }
}

pub(super) fn variable((variable, value): (Variable, f64)) -> pb::Variable {
    let value = if variable.kind == Type::Flag {
        pb::variable::Value::Flag(value != 0.0)
    } else {
        pb::variable::Value::Number(value)
    };
    pb::Variable { name: variable.name.to_string(), value: Some(value) }
}
