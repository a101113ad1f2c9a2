//! Reading a zone. Nothing here changes it.

use aggrod_content::internals::Label;
use aggrod_content::{Action, Duty, Effect, Key, Millis, Monster, Variable};
use glam::Vec3;

use crate::brain::Mind;
use crate::brain::decide::notice;
use crate::brain::decide::rules::assess;
use crate::referee::motions;
use crate::state::{Body, Graphs, TaskId};
use crate::world::Scene;
use crate::{AggroEntry, EntityId, Mode, PlayerId, Record, Role, Route, Stance, Status, Time, Transition, Zone};

/// All that a player may know of an entity in view.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Entity<'a> {
    pub id: EntityId,
    pub role: Role,
    /// The id of its monster type or class.
    pub kind: Key,
    pub name: &'a str,
    pub asset: Option<Key>,
    pub faction: Key,
    pub level: u32,
    pub hp: u32,
    pub max_hp: u32,
    pub radius: f32,
    pub position: Vec3,
    pub route: Option<&'a Route>,
    pub stance: Stance,
    /// The animation that it holds now.
    pub motion: Key,
    pub owner: Option<EntityId>,
    pub statuses: &'a [Status],
    /// How much longer a new monster is translucent.
    pub fade_in: Millis,
    pub is_hidden: bool,
}

/// A monster's mind: what it has done, and why it is not doing more.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Explanation {
    pub home: Vec3,
    pub sight: f32,
    pub phase: u32,
    /// For a calm monster, why it is starting no fight.
    pub why_calm: Option<String>,
    /// Oldest first.
    pub decisions: Vec<Record>,
    /// In the order in which they are tried.
    pub rules: Vec<RuleStanding>,
    /// In the order in which they run.
    pub graphs: Vec<GraphStanding>,
    /// Oldest first.
    pub transitions: Vec<Transition>,
    /// Each with its value, a flag's being 1 or 0.
    pub variables: Vec<(Variable, f64)>,
}

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct GraphStanding {
    pub id: Key,
    pub duty: Duty,
    /// Why it is getting no ticks, if it is not.
    pub why_paused: Option<String>,
    /// The running nodes, each after its parent.
    pub active: Vec<ActiveNode>,
}

#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct ActiveNode {
    /// As in the graph's Mermaid diagram.
    pub number: u32,
    /// The root is at 0.
    pub depth: u32,
    pub text: Key,
    /// Where it is written, which for a subtree is another graph.
    pub graph: Key,
    pub line: u32,
    /// For a state machine: its state, and when it entered that.
    pub state: Option<(Key, Time)>,
}

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct RuleStanding {
    pub name: Key,
    pub action: Action,
    /// In this fight.
    pub uses: u32,
    /// Such as "HP 34% is above 30%".
    pub why_not: String,
}

impl Zone {
    pub fn entity(&self, id: EntityId) -> Option<Entity<'_>> {
        self.state.bodies.get(id).map(|body| self.scene().describe(body))
    }

    pub fn entities(&self) -> impl Iterator<Item = Entity<'_>> {
        self.state.bodies.iter().map(|body| self.scene().describe(body))
    }

    /// A player's present life.
    pub fn body_of(&self, player: PlayerId) -> Option<EntityId> {
        self.state.players.get(&player).map(|player| player.body)
    }

    /// The type of a monster, summon or pet, in the content version that it is running.
    pub fn monster_type(&self, id: EntityId) -> Option<&Monster> {
        self.mind(id).map(|mind| mind.kind)
    }

    /// Most threat first.
    pub fn aggro_list(&self, id: EntityId) -> Vec<AggroEntry> {
        let mut aggro = self.mind(id).map_or(Vec::new(), |mind| mind.fight.aggro.to_vec());
        aggro.sort_by(|a, b| b.threat.total_cmp(&a.threat));
        aggro
    }

    pub fn last_decision(&self, id: EntityId) -> Option<Record> {
        self.mind(id)?.brain.history.last().copied()
    }

    pub fn explain(&self, id: EntityId) -> Option<Explanation> {
        let mind = self.mind(id)?;
        let standing = |(index, rule): (usize, &aggrod_content::Rule)| RuleStanding {
            name: rule.name,
            action: rule.action,
            uses: mind.fight.rules[index].uses,
            why_not: match assess(&mind, index) {
                _ if !mind.body.is_alive() => "it is dead".to_owned(),
                Ok(_) => "it is due at the next thought".to_owned(),
                Err(blocker) => blocker.to_string(),
            },
        };
        let graphs = mind.brain.graphs.as_deref();
        Some(Explanation {
            home: mind.brain.home,
            sight: mind.brain.sight,
            phase: mind.fight.phase(),
            why_calm: (mind.body.mode == Mode::Idle)
                .then(|| notice::why_not(&mind, |body| self.scene().describe(body).name.to_owned())),
            decisions: mind.brain.history.clone(),
            rules: mind.kind.rules.iter().enumerate().map(standing).collect(),
            graphs: graphs
                .iter()
                .flat_map(|graphs| (0..graphs.runs.len()).map(|number| graph_standing(&mind, number, graphs)))
                .collect(),
            transitions: graphs.map_or(Vec::new(), |graphs| graphs.transitions.clone()),
            variables: mind
                .kind
                .variables
                .iter()
                .map(|variable| (*variable, mind.variable(&variable.name).unwrap_or(0.0)))
                .collect(),
        })
    }

    fn mind(&self, id: EntityId) -> Option<Mind<'_>> {
        self.state.bodies.get(id).filter(|body| !body.is_player()).map(|_| Mind::of(self.scene(), id))
    }
}

impl<'a> Scene<'a> {
    fn motion_of(&self, body: &Body) -> Key {
        match (&body.swing, &body.route) {
            _ if !body.is_alive() => motions().die,
            _ if body.has(Effect::Stun) => motions().confused,
            (Some(swing), _) => self.catalog.skill(swing.skill).motion,
            (None, Some(route)) => route.motion,
            (None, None) => motions().idle,
        }
    }

    pub(crate) fn describe(&self, body: &'a Body) -> Entity<'a> {
        let brain = &self.state.brains[body.id];
        let (name, asset) = match body.role {
            Role::Player(player) => (self.state.players.get(&player).map_or("", |player| &player.name), None),
            _ => (self.catalog.monster(brain.kind).name.as_str(), self.catalog.monster(brain.kind).asset),
        };
        Entity {
            id: body.id,
            role: body.role,
            kind: body.kind,
            name,
            asset,
            faction: self.catalog.factions()[body.side as usize],
            level: body.level,
            hp: body.hp,
            max_hp: body.max_hp,
            radius: body.radius,
            position: body.position,
            route: body.route.as_ref(),
            stance: Stance::of(body),
            motion: self.motion_of(body),
            owner: body.owner,
            statuses: &body.statuses,
            fade_in: Millis(brain.fade_until.saturating_sub(self.now) as u32),
            is_hidden: body.is_hidden(),
        }
    }
}

fn graph_standing(mind: &Mind, number: usize, graphs: &Graphs) -> GraphStanding {
    let ((duty, graph), run) = (&mind.kind.graphs[number], &graphs.runs[number]);
    let is_cut_short =
        |node: u32| graphs.cut_short == Some(TaskId { run: number as u32, node }) && mind.body.held_by().is_some();
    // A cast that a stun has ended is over, although its node learns of that only when the stun is.
    let steps = graph.nodes.active(&run.place).into_iter().filter(|step| !is_cut_short(step.node.number()));
    let active = steps.map(|step| {
        let Label { text, graph, line } = step.node.label;
        ActiveNode {
            number: step.node.number(),
            depth: step.depth,
            text,
            graph,
            line,
            state: step.state.map(|(state, since)| (state.label.text, since)),
        }
    });
    let why_paused = match (mind.body.mode, mind.body.held_by()) {
        (mode @ (Mode::Dead | Mode::Returning), _) => Some(format!("it is {mode}")),
        _ if !mind.wants_graph(number) && *duty == Duty::Errand => Some("no rule has started it".to_owned()),
        _ if !mind.wants_graph(number) => Some("it runs only in fights".to_owned()),
        (_, Some(effect)) => Some(format!("it is under {effect}")),
        (Mode::Idle, _) if !mind.is_kept_awake() && mind.body.role != Role::Pet => {
            Some("it sleeps, as no player is near".to_owned())
        }
        _ => None,
    };
    GraphStanding { id: graph.id, duty: *duty, why_paused, active: active.collect() }
}
