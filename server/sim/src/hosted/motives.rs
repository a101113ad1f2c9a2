//! Which decision a request comes of.

use std::num::NonZeroU32;

use aggrod_content::internals::verbs::{Ask as AskVerb, Blink};
use aggrod_graph::Kind;

use crate::messages::host::{Ask, Motive, Request};
use crate::messages::{Decision, Mode, Record};
use crate::senses::Mind;
use crate::store::TaskId;
use crate::world::Scene;

/// At the end of the tick, when every decision has been recorded.
pub(super) fn of(scene: Scene, request: &Request) -> Option<Motive> {
    let id = scene.state.hosting.as_ref()?.find(&scene.state.bodies, request.monster)?;
    let mind = &(!scene.state.bodies[id].is_player()).then(|| Mind::of(scene, id))?;
    match request.ask {
        Ask::Use { skill, .. } if skill == "attack" => chase(mind),
        Ask::Use { skill: used, .. } => {
            latest(mind, |made| matches!(*made, Decision::Cast { skill, .. } if skill == used))
        }
        // New content has a calm monster ask for this too.
        Ask::Restore { .. } => latest(mind, |made| *made == Decision::GoHome).filter(|motive| {
            scene.state.tick <= motive.tick + scene.state.tick_at(scene.settings.return_time.0.into())
        }),
        Ask::Spawn { monster: wanted, .. } => latest(
            mind,
            |made| matches!(*made, Decision::Summon { monster, .. } | Decision::Place { monster, .. } if monster == wanted),
        ),
        Ask::Walk { .. } | Ask::Stop => course(mind),
        Ask::Teleport { .. } => latest(mind, |made| {
            matches!(made, Decision::Teleport | Decision::Settle) || made.name() == Blink::WORD.name
        })
        .filter(|motive| motive.tick == scene.state.tick),
        Ask::Word(ref word) => latest(mind, |made| word.name == made.name()),
        Ask::Question { .. } => latest(mind, |made| made.name() == AskVerb::WORD.name),
    }
}

/// What it moves for.
fn course(mind: &Mind) -> Option<Motive> {
    let graphs = mind.brain.graphs.as_deref();
    match mind.body.mode {
        Mode::Returning => latest(mind, |made| *made == Decision::GoHome),
        Mode::Fleeing => latest(mind, |made| matches!(made, Decision::Flee { .. } | Decision::Hide { .. })),
        Mode::Begging => latest(mind, |made| matches!(made, Decision::Beg { .. })),
        _ if mind.fight.is_backing_off => latest(mind, |made| matches!(made, Decision::BackOff { .. })),
        _ if let Some((TaskId { run, node }, since)) = graphs.and_then(|own| Some((own.mover?, own.mover_since))) => {
            let node = mind.kind.graphs[run as usize].1.nodes.nodes().nth(node as usize)?;
            let Kind::Task(task) = &node.kind else { return None };
            let (rule, graph_line) = (Some(node.label.graph), NonZeroU32::new(node.label.line));
            Some(Motive { tick: mind.scene.state.tick_at(since), decision: task.call.word.name, rule, graph_line })
        }
        Mode::Fighting => chase(mind),
        Mode::Idle | Mode::Dead => None,
    }
}

fn chase(mind: &Mind) -> Option<Motive> {
    latest(mind, |made| matches!(made, Decision::Chase { .. }))
}

fn latest(mind: &Mind, is_meant: impl Fn(&Decision) -> bool) -> Option<Motive> {
    let (state, is_meant) = (mind.scene.state, |record: &&Record| is_meant(&record.decision));
    let older = || state.hosting.as_ref()?.old_decisions.get(&mind.body.id)?.iter().rfind(is_meant);
    state.histories[mind.body.id].iter().rfind(is_meant).or_else(older).map(|record| motive(mind, record))
}

fn motive(mind: &Mind, Record { time, decision, reason }: &Record) -> Motive {
    let tick = mind.scene.state.tick_at(*time);
    Motive { tick, decision: decision.name(), rule: reason.rule, graph_line: reason.graph_line }
}
