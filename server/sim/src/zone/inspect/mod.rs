//! Reading a zone. Nothing here changes it.

mod graphs;
pub(super) mod marks;
mod notes;
mod outlines;
mod plans;

use aggrod_content::internals::{Facts, Question, Rule, Trigger};
use aggrod_content::{Action, Effect, Formula, Key, Millis, Monster, Variable};
use glam::Vec3;
use graphs::graph_standing;
pub use graphs::{ActiveNode, GraphStanding};
pub use marks::{Cast, Mark};
pub use outlines::{OutlineKind, OutlineRow};
pub use plans::PlanStanding;

use super::Zone;
use crate::body::motions;
use crate::brain::{notice, rules};
use crate::messages::{
    AggroEntry, EntityId, Mode, PlayerId, Record, Resource, Role, Route, Stance, Status, Time, Transition, degrees_of,
};
use crate::senses::Mind;
use crate::store::{Body, Budget, THINK_PERIOD_MS};
use crate::words::Reading;
use crate::world::Scene;
use crate::{v1, words};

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
    /// The player whom a companion or a director goes with.
    pub leader: Option<EntityId>,
    pub is_recruitable: bool,
    /// The id of its row of spawns.
    pub spawn: Option<Key>,
    pub statuses: &'a [Status],
    /// How much longer a new monster is translucent.
    pub fade_in: Millis,
    pub is_hidden: bool,
    /// A living monster that is not thinking, as no player is near.
    pub is_asleep: bool,
    pub cast: Option<Cast>,
    /// That of its monster type.
    pub turn_rate: Option<f32>,
    pub encounter: Option<Key>,
    /// How high above `position` a flier is drawn.
    pub altitude: f32,
    /// The marker of the thing that it occupies.
    pub using: Option<Key>,
    pub is_suspicious: bool,
}

/// A monster's mind: what it has done, and why it is not doing more.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Explanation {
    pub home: Vec3,
    pub spawn: Option<Key>,
    pub sight: f32,
    pub attack_range: f32,
    /// Its basic attack, and then each rule and each graph's skill that is cooling down.
    pub cooldowns: Vec<Cooldown>,
    pub phase: u32,
    /// For a calm monster, why it is starting no fight.
    pub why_calm: Option<String>,
    /// Each of the zone's budgets for a tick that is holding it up.
    pub held_up: Vec<String>,
    /// Oldest first.
    pub decisions: Vec<v1::Record>,
    /// In the order in which they are tried.
    pub rules: Vec<RuleStanding>,
    /// In the order in which they run.
    pub graphs: Vec<GraphStanding>,
    /// Oldest first.
    pub transitions: Vec<Transition>,
    /// Each with its value, a flag's being 1 or 0.
    pub variables: Vec<(Variable, f64)>,
    /// What it has from its bases, its spawn row and the difficulty, and anything else about its place in the world.
    pub notes: Vec<String>,
    /// The width of its cone of sight while it is calm, in degrees.
    pub sight_arc: f32,
    /// Where it suspects someone.
    pub clue: Option<Vec3>,
}

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct RuleStanding {
    pub name: Key,
    /// `Run`, where the verb is no [`Action`].
    pub action: Action,
    /// As the row names it, such as `flee` or `move_to`.
    pub verb: &'static str,
    /// In this fight.
    pub uses: u32,
    /// Such as "HP 34% is above 30%".
    pub why_not: String,
}

#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Cooldown {
    pub name: Key,
    pub remaining: Millis,
    /// The longest that it can be.
    pub full: Millis,
}

/// Counts of living monsters, summons and pets.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Census {
    pub monsters: u32,
    pub awake: u32,
    pub fighting: u32,
}

impl Zone {
    pub fn census(&self) -> Census {
        let (mut census, now) = (Census::default(), self.now());
        for body in self.state.bodies.iter().filter(|body| !body.is_player() && !body.is_bodiless && body.is_alive()) {
            census.monsters += 1;
            census.awake += u32::from(body.mode.is_engaged() || body.wake_at <= now + THINK_PERIOD_MS);
            census.fighting += u32::from(body.mode.is_engaged());
        }
        census
    }

    pub fn players(&self) -> impl ExactSizeIterator<Item = PlayerId> {
        self.state.players.keys().copied()
    }

    /// The rows of spawns that are switched off.
    pub fn off_spawns(&self) -> impl Iterator<Item = Key> {
        self.state.off_spawns.iter().copied()
    }

    pub fn entity(&self, id: EntityId) -> Option<Entity<'_>> {
        self.state.bodies.get(id).map(|body| describe(self.scene(), body))
    }

    /// Also of someone who has lately left.
    #[doc(hidden)]
    pub fn name_of(&self, id: EntityId) -> Option<&str> {
        self.entity(id).map(|entity| entity.name).or_else(|| self.leavers().name_of(id))
    }

    pub fn entities(&self) -> impl Iterator<Item = Entity<'_>> {
        self.state.bodies.iter().map(|body| describe(self.scene(), body))
    }

    /// In degrees from x towards z, and for how much longer it holds that whatever it does.
    pub fn facing(&self, id: EntityId) -> Option<(f32, Millis)> {
        let body = self.state.bodies.get(id)?;
        let hold = body.extras.as_ref().map_or(0, |extras| extras.facing_until.saturating_sub(self.now()));
        Some((degrees_of(self.scene().facing_of(body)), Millis(hold as u32)))
    }

    pub fn resources(&self, id: EntityId) -> impl Iterator<Item = Resource> {
        self.state
            .bodies
            .get(id)
            .into_iter()
            .flat_map(|body| &body.extras)
            .flat_map(|extras| extras.resources_at(self.now()))
    }

    /// The monster that a player fights: the one that they last hit, or else the one with most maximum HP of those that list them.
    pub fn opponent_of(&self, player: PlayerId) -> Option<EntityId> {
        let (bodies, own) = (&self.state.bodies, &self.state.bodies[self.body_of(player)?]);
        let largest = || own.listed_by.iter().copied().max_by_key(|&id| (bodies[id].max_hp, id));
        own.target.filter(|target| own.listed_by.contains(target)).or_else(largest)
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

    /// A monster's last few decisions, oldest first.
    #[doc(hidden)]
    pub fn history(&self, id: EntityId) -> &[Record] {
        self.mind(id).map_or(&[], |_| &self.state.histories[id])
    }

    /// The value of a formula for someone, a flag's being 1 or 0. A player can only be asked about themselves.
    #[doc(hidden)]
    pub fn evaluate(&self, id: EntityId, formula: &Formula) -> Option<f64> {
        if let Some(mind) = self.mind(id) {
            return Some(Reading::of(&mind).value(formula));
        }
        let player = OfPlayer(self.scene(), self.state.bodies.get(id)?);
        let is_known = |question| words::value_for_player(player.0, player.1, question).is_some();
        formula.questions().all(is_known).then(|| formula.value(&player))
    }

    pub fn explain(&self, id: EntityId) -> Option<Explanation> {
        let mind = self.mind(id)?;
        let standing = |(index, rule): (usize, &Rule)| RuleStanding {
            name: rule.name,
            action: rule.verb.name.parse().unwrap_or(Action::Run),
            verb: rule.verb.name,
            uses: mind.fight.rules[index].uses,
            why_not: match rules::assess(&mind, index) {
                _ if !mind.body.is_alive() => "it is dead".to_owned(),
                Ok(_) => "it is due at the next thought".to_owned(),
                Err(blocker) => blocker.to_string(),
            },
        };
        let graphs = mind.brain.graphs.as_deref();
        let budgets = mind.brain.held_up_by.into_iter().chain(mind.brain.is_area_late.then_some(Budget::Areas));
        Some(Explanation {
            home: mind.brain.home,
            notes: notes::of(&mind),
            sight_arc: mind.kind.sight_arc,
            clue: mind.body.suspicion().filter(|_| mind.body.is_suspicious()).map(|suspicion| suspicion.clue),
            spawn: mind.spawn().map(|spawn| spawn.id),
            sight: mind.brain.sight,
            attack_range: mind.attack_range(),
            cooldowns: cooldowns_of(&mind),
            phase: mind.fight.phase(),
            why_calm: (mind.body.mode == Mode::Idle)
                .then(|| notice::why_not(&mind, |body| describe(self.scene(), body).name.to_owned())),
            held_up: budgets.map(|budget| budget.describe(self.state.slots.len())).collect(),
            decisions: self.history(id).iter().filter_map(v1::Record::of).collect(),
            rules: mind.kind.ai.rules.iter().enumerate().map(standing).collect(),
            graphs: graphs
                .iter()
                .flat_map(|graphs| (0..graphs.runs.len()).map(|number| graph_standing(&mind, number, graphs)))
                .collect(),
            transitions: graphs.map_or(Vec::new(), |graphs| graphs.transitions.clone()),
            variables: mind
                .kind
                .variables
                .iter()
                .map(|variable| (*variable, mind.variable(variable.name).unwrap_or(0.0)))
                .collect(),
        })
    }

    fn mind(&self, id: EntityId) -> Option<Mind<'_>> {
        self.state.bodies.get(id).filter(|body| !body.is_player()).map(|_| Mind::of(self.scene(), id))
    }
}

struct OfPlayer<'a>(Scene<'a>, &'a Body);

impl Facts for OfPlayer<'_> {
    fn variable(&self, name: Key) -> f64 {
        self.0.variable(None, name)
    }

    fn measure(&self, question: &Question) -> f64 {
        words::value_for_player(self.0, self.1, question).unwrap_or(0.0)
    }

    fn has_happened(&self, _: Trigger) -> bool {
        false
    }
}

fn cooldowns_of(mind: &Mind) -> Vec<Cooldown> {
    let cooldown = |name, ready_at: Time, full: Millis| {
        let remaining = Millis(ready_at.saturating_sub(mind.scene.now) as u32);
        Cooldown { name, remaining, full: full.max(remaining) }
    };
    let attack = mind
        .weapons()
        .0
        .map(|skill| cooldown(mind.skill(skill).id, mind.fight.attack_ready_at, mind.kind.attack_interval));
    let rules = mind.kind.ai.rules.iter().zip(&mind.fight.rules);
    let rules = rules.map(|(rule, state)| cooldown(rule.name, state.ready_at, rule.cooldown.1));
    let skills = mind.brain.graphs.iter().flat_map(|graphs| &graphs.cooldowns).map(|&(skill, ready_at)| {
        cooldown(mind.skill(skill).id, ready_at, mind.skill(skill).cooldown.unwrap_or_default())
    });
    attack.into_iter().chain(rules.chain(skills).filter(|cooldown| cooldown.remaining > Millis(0))).collect()
}

fn motion_of(scene: Scene, body: &Body) -> Key {
    match (&body.swing, &body.route) {
        _ if !body.is_alive() => motions().die,
        _ if body.has(Effect::Stun) => motions().confused,
        (Some(swing), _) => scene.catalog.skill(swing.skill).motion,
        (None, Some(route)) => route.motion,
        (None, None) => motions().idle,
    }
}

pub(super) fn describe<'a>(scene: Scene<'a>, body: &'a Body) -> Entity<'a> {
    let brain = &scene.state.brains[body.id];
    let (name, asset) = match body.role {
        Role::Player(player) => (scene.state.players.get(&player).map_or("", |player| &*player.name), None),
        _ => (scene.catalog.monster(brain.kind).name.as_str(), scene.catalog.monster(brain.kind).asset),
    };
    Entity {
        id: body.id,
        role: if body.is_pet() { Role::Pet } else { body.role },
        kind: body.kind,
        name,
        asset,
        faction: scene.catalog.factions()[body.side as usize],
        level: body.level,
        hp: body.hp,
        max_hp: body.max_hp,
        radius: body.radius,
        position: body.position,
        route: body.route.as_ref(),
        stance: body.stance(),
        motion: motion_of(scene, body),
        owner: body.owner,
        leader: brain.bond().map(|bond| bond.life),
        is_recruitable: body.role == Role::Monster
            && scene.catalog.monster(brain.kind).recruitable
            && brain.placing().is_none(),
        spawn: brain.slot.map(|slot| scene.state.slots[slot as usize].spawn),
        statuses: &body.statuses,
        fade_in: Millis(brain.fade_until.saturating_sub(scene.now) as u32),
        is_hidden: body.is_hidden(),
        cast: marks::cast_of(scene, body),
        turn_rate: (!body.is_player()).then(|| scene.catalog.monster(brain.kind).turn_rate).flatten(),
        encounter: body.encounter(),
        altitude: if body.is_player() || !body.is_alive() {
            0.0
        } else {
            scene.catalog.monster(brain.kind).way.altitude
        },
        using: body.seat().filter(|seat| seat.since.is_some()).map(|seat| seat.marker),
        is_suspicious: body.is_suspicious(),
        is_asleep: !body.is_player()
            && body.is_alive()
            && !body.mode.is_engaged()
            && body.wake_at > scene.now + THINK_PERIOD_MS,
    }
}
