//! Reading a zone. Nothing here changes it.

use aggrod_content::{Action, Effect, Key, Millis, Monster};
use glam::Vec3;

use crate::brain::Mind;
use crate::brain::decide::notice;
use crate::brain::decide::rules::assess;
use crate::referee::motions;
use crate::state::Body;
use crate::{AggroEntry, EntityId, Mode, PlayerId, Record, Role, Route, Stance, Status, Zone};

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
        self.state.bodies.get(id).map(|body| self.describe(body))
    }

    pub fn entities(&self) -> impl Iterator<Item = Entity<'_>> {
        self.state.bodies.iter().map(|body| self.describe(body))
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
        Some(Explanation {
            home: mind.brain.home,
            sight: mind.brain.sight,
            phase: mind.fight.phase(),
            why_calm: (mind.body.mode == Mode::Idle)
                .then(|| notice::why_not(&mind, |body| self.describe(body).name.to_owned())),
            decisions: mind.brain.history.clone(),
            rules: mind.kind.rules.iter().enumerate().map(standing).collect(),
        })
    }

    fn mind(&self, id: EntityId) -> Option<Mind<'_>> {
        self.state.bodies.get(id).filter(|body| !body.is_player()).map(|_| Mind::of(self.scene(), id))
    }

    fn motion_of(&self, body: &Body) -> Key {
        match (&body.swing, &body.route) {
            _ if !body.is_alive() => motions().die,
            _ if body.has(Effect::Stun) => motions().confused,
            (Some(swing), _) => self.catalog.skill(swing.skill).motion,
            (None, Some(route)) => route.motion,
            (None, None) => motions().idle,
        }
    }

    fn describe<'a>(&'a self, body: &'a Body) -> Entity<'a> {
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
            fade_in: Millis(brain.fade_until.saturating_sub(self.now()) as u32),
            is_hidden: body.is_hidden(),
        }
    }
}
