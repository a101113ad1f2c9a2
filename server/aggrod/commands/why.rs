use aggrod_proto::v1::{ExplainMonstersRequest, Explanation, GraphStanding, PlanStanding, Variable, variable};
use anyhow::ensure;
use serde_json::{Value, json};

use super::remote::{Admin, AdminArgs, Client};
use crate::output::Report;

/// Explain live monsters: their last decisions, their place in their graphs, and why each rule is not firing
#[derive(clap::Args)]
pub struct Args {
    /// An entity id, a host's id, or a monster type's id or name [default: any monster]
    monster: Option<String>,
    /// Look in this zone only
    #[arg(long)]
    zone: Option<String>,
    /// The most to explain. Those who have decided something most lately come first
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u32).range(1..=100))]
    limit: u32,
    #[command(flatten)]
    admin: AdminArgs,
}

pub async fn run(args: Args) -> anyhow::Result<Report> {
    let (mut admin, query) = (Admin::new(args.admin)?, args.monster.unwrap_or_default());
    let zones = admin.zones(args.zone).await?;
    let (mut found, mut matches) = (Vec::new(), 0);
    for zone in zones {
        let request = ExplainMonstersRequest {
            zone: zone.clone(),
            query: query.clone(),
            limit: args.limit,
            with_outlines: false,
        };
        let answer = admin.call(request, Client::explain_monsters).await?;
        matches += answer.matches;
        found.extend(answer.monsters.into_iter().map(|mind| (zone.clone(), mind)));
    }
    ensure!(matches > 0, "no monster there has the entity id, type or name {query:?}");
    found.sort_by_key(|(_, mind)| mind.decisions.last().map_or(u64::MAX, |last| last.age_ms));
    found.truncate(args.limit as usize);

    let mut text: String = found.iter().map(|(zone, mind)| as_text(zone, mind)).collect();
    if found.len() < matches as usize {
        text += &format!("{} of {matches} are shown; --limit shows more.", found.len());
    }
    let monsters: Vec<_> = found.iter().map(|(zone, mind)| as_json(zone, mind)).collect();
    Ok(Report::good(text, json!({ "matches": matches, "monsters": monsters })))
}

/// `MODE_FIGHTING` becomes `fighting`.
fn plain(constant: &str) -> String {
    constant.split_once('_').map_or(constant, |(_, name)| name).to_lowercase()
}

pub(super) fn as_text(zone: &str, mind: &Explanation) -> String {
    let monster = mind.monster.clone().unwrap_or_default();
    let (stance, at) = (monster.stance.unwrap_or_default(), monster.position.unwrap_or_default());
    let mut lines = vec![
        format!("{} ({}, id {}) in {zone} at x {:.1}, z {:.1}", monster.name, monster.kind, monster.id, at.x, at.z),
        format!(
            "  {}, HP {} of {}, phase {}",
            plain(stance.mode().as_str_name()),
            monster.hp,
            monster.max_hp,
            mind.phase
        ),
    ];
    let mut section = |title: &str, items: Vec<String>| {
        lines.extend((!items.is_empty()).then(|| format!("  {title}")));
        lines.extend(items.into_iter().map(|item| format!("    {item}")));
    };
    section("Its host calls it", (mind.host_id != 0).then(|| mind.host_id.to_string()).into_iter().collect());
    section("Encounter", monster.encounter.lines().map(str::to_owned).collect());
    section(
        "Casting",
        monster.cast.iter().map(|cast| format!("{}, for {} ms more", cast.skill, cast.remaining_ms)).collect(),
    );
    section(
        "Resources",
        monster.resources.iter().map(|bar| format!("{} {:.0} of {}", bar.id, bar.value, bar.maximum)).collect(),
    );
    let statuses = monster.statuses.iter().map(|status| {
        let stacks = if status.stacks > 1 { format!(", {} stacks,", status.stacks) } else { String::new() };
        format!("{}{stacks} for {} ms", status.id, status.remaining_ms)
    });
    section("Statuses", statuses.collect());
    let aggro = mind.aggro.iter().map(|entry| {
        let target = if entry.entity_id == stance.target_id { " (target)" } else { "" };
        format!("{:8.0}  {}{target}{}", entry.threat, entry.name, if entry.can_be_hit { "" } else { " (out of reach)" })
    });
    section("Aggro list", aggro.collect());
    let decisions =
        mind.decisions.iter().map(|past| format!("{:6.1} s ago  {}", past.age_ms as f64 / 1000.0, past.text));
    section("Decisions", decisions.collect());
    for graph in &mind.graphs {
        let paused = (!graph.why_paused.is_empty()).then(|| format!("(paused: {})", graph.why_paused));
        let nodes = graph.active.iter().map(|node| {
            let state = format!(": {} for {:.1} s", node.state, node.state_age_ms as f64 / 1000.0);
            let state = if node.state.is_empty() { "" } else { &state };
            format!("{}{}{state}  ({}, line {})", "  ".repeat(node.depth as usize), node.text, node.graph, node.line)
        });
        let items: Vec<_> = paused.into_iter().chain(nodes).collect();
        section(
            &format!("Graph {} ({})", graph.id, graph.duty),
            if items.is_empty() { vec!["(nothing is running)".into()] } else { items },
        );
    }
    for plan in &mind.plans {
        section(&format!("Plan of {} ({}, line {})", plan.text, plan.graph, plan.line), plan_lines(plan));
    }
    let transitions = mind
        .transitions
        .iter()
        .map(|past| format!("{:6.1} s ago  {} to {}: {}", past.age_ms as f64 / 1000.0, past.from, past.to, past.when));
    section("Transitions", transitions.collect());
    section(
        "Variables",
        mind.variables.iter().map(|variable| format!("{} = {}", variable.name, value_of(variable))).collect(),
    );
    section("In the world", mind.notes.iter().map(|note| note.replace(char::is_control, " ")).collect());
    section("Held up", mind.held_up.clone());
    section("Why it starts no fight", mind.why_calm.lines().map(str::to_owned).collect());
    section(
        "Why each rule is not firing",
        mind.rules.iter().map(|rule| format!("{}: {}", rule.name, rule.why_not)).collect(),
    );
    lines.join("\n") + "\n\n"
}

pub(super) fn value_of(variable: &Variable) -> Value {
    match variable.value {
        Some(variable::Value::Number(number)) => number.into(),
        Some(variable::Value::Flag(flag)) => flag.into(),
        None => Value::Null,
    }
}

fn plan_lines(plan: &PlanStanding) -> Vec<String> {
    let head = if plan.steps.is_empty() {
        Some("no plan".to_owned())
    } else {
        (!plan.aims.is_empty()).then(|| format!("for {}", plan.aims.join(", ")))
    };
    let step = |(step, at): (&String, u32)| {
        format!("{:4}  {step}", ["done", "now", "then"][(at.cmp(&plan.done) as i8 + 1) as usize])
    };
    let rivals = plan.rivals.iter().map(|rival| format!("not {}: {}", rival.name, rival.why_not));
    head.into_iter().chain(plan.steps.iter().zip(0..).map(step)).chain(rivals).collect()
}

fn plan_json(plan: &PlanStanding) -> Value {
    let rivals: Vec<_> =
        plan.rivals.iter().map(|rival| json!({ "name": rival.name, "why_not": rival.why_not })).collect();
    json!({ "text": plan.text, "graph": plan.graph, "line": plan.line, "aims": plan.aims, "steps": plan.steps, "done": plan.done, "rivals": rivals })
}

fn graph_json(graph: &GraphStanding) -> Value {
    let active = graph.active.iter().map(|node| {
        let state = Some(&node.state).filter(|state| !state.is_empty());
        json!({ "depth": node.depth, "text": node.text, "graph": node.graph, "line": node.line, "state": state })
    });
    let why_paused = Some(&graph.why_paused).filter(|why| !why.is_empty());
    json!({ "id": graph.id, "duty": graph.duty, "why_paused": why_paused, "active": active.collect::<Vec<_>>() })
}

/// Ids are text, as they do not fit a JSON number.
pub(super) fn as_json(zone: &str, mind: &Explanation) -> Value {
    let monster = mind.monster.clone().unwrap_or_default();
    let (stance, at) = (monster.stance.unwrap_or_default(), monster.position.unwrap_or_default());
    let aggro = mind.aggro.iter().map(|entry| {
        let id = entry.entity_id.to_string();
        json!({ "id": id, "name": entry.name, "threat": entry.threat, "can_be_hit": entry.can_be_hit })
    });
    let decisions = mind.decisions.iter().map(|past| {
        let reason = past.decision.as_ref().and_then(|decision| decision.reason.clone()).unwrap_or_default();
        let cause = plain(reason.cause().as_str_name());
        json!({ "age_ms": past.age_ms, "text": past.text, "cause": cause, "rule": reason.rule, "graph": reason.graph })
    });
    let rules = mind
        .rules
        .iter()
        .map(|rule| json!({ "name": rule.name, "action": rule.action, "uses": rule.uses, "why_not": rule.why_not }));
    let transitions = mind
        .transitions
        .iter()
        .map(|past| json!({ "age_ms": past.age_ms, "from": past.from, "to": past.to, "when": past.when }));
    let variables = mind.variables.iter().map(|variable| (variable.name.clone(), value_of(variable)));
    let statuses = monster
        .statuses
        .iter()
        .map(|status| json!({ "id": status.id, "stacks": status.stacks, "remaining_ms": status.remaining_ms }));
    let resources =
        monster.resources.iter().map(|bar| json!({ "id": bar.id, "value": bar.value, "maximum": bar.maximum }));
    json!({
        "zone": zone,
        "id": monster.id.to_string(),
        "host_id": (mind.host_id != 0).then(|| mind.host_id.to_string()),
        "kind": monster.kind,
        "name": monster.name,
        "mode": plain(stance.mode().as_str_name()),
        "phase": mind.phase,
        "hp": monster.hp,
        "max_hp": monster.max_hp,
        "position": [at.x, at.y, at.z],
        "target": (stance.target_id != 0).then(|| stance.target_id.to_string()),
        "encounter": Some(&monster.encounter).filter(|id| !id.is_empty()),
        "casting": monster.cast.as_ref().map(|cast| &cast.skill),
        "statuses": statuses.collect::<Vec<_>>(),
        "resources": resources.collect::<Vec<_>>(),
        "aggro": aggro.collect::<Vec<_>>(),
        "decisions": decisions.collect::<Vec<_>>(),
        "held_up": mind.held_up,
        "notes": mind.notes,
        "why_calm": Some(&mind.why_calm).filter(|why| !why.is_empty()),
        "rules": rules.collect::<Vec<_>>(),
        "graphs": mind.graphs.iter().map(graph_json).collect::<Vec<_>>(),
        "plans": mind.plans.iter().map(plan_json).collect::<Vec<_>>(),
        "transitions": transitions.collect::<Vec<_>>(),
        "variables": variables.collect::<serde_json::Map<_, _>>(),
    })
}
