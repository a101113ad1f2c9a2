//! One monster and the world around it, to read: what it sees, can reach, and is with. Nothing here changes anything.

mod company;
mod foresight;
mod leash;
mod perception;

pub(crate) use leash::{GRACE_TIME, PET_LEASH_METRES, TETHER_SLACK_METRES};

use aggrod_content::internals::{Footing, Marker, On, PatrolMode, Qualities, Stop, Weapons};
use aggrod_content::{Delivery, Duty, Effect, Key, Monster, Skill, SkillIndex, Spawn, Style, Temperament};
use glam::Vec3;

use crate::index::SlotKey;
use crate::messages::{AggroEntry, EntityId, Mode, Reach, Role};
use crate::port;
use crate::store::{Body, Brain, Dice, Fight, HostExtras, HostPatrol, Restraints};
use crate::world::Scene;

/// Someone this far beyond a monster's reach still counts as in melee, as a player's reach may be longer.
const MELEE_SLACK_METRES: f32 = 1.0;

pub(crate) struct Mind<'a> {
    pub scene: Scene<'a>,
    pub body: &'a Body,
    pub brain: &'a Brain,
    pub fight: &'a Fight,
    pub kind: &'a Monster,
}

#[derive(Clone, Copy)]
pub(crate) struct PatrolRoute<'a> {
    pub start: Vec3,
    pub waypoints: &'a [Vec3],
    /// One for each waypoint, or none for a plain loop.
    pub stops: &'a [Stop],
    pub is_once: bool,
}

impl<'a> Mind<'a> {
    // Most callers need only a part of it.
    #[inline(always)]
    pub fn of(scene: Scene<'a>, id: EntityId) -> Mind<'a> {
        let brain = &scene.state.brains[id];
        let kind = scene.catalog.monster(brain.kind);
        Mind {
            scene: Scene { map: scene.index.map_for(&kind.way), ..scene },
            body: &scene.state.bodies[id],
            brain,
            fight: &scene.state.fights[id],
            kind,
        }
    }

    pub fn other(&self, id: EntityId) -> &'a Body {
        &self.scene.state.bodies[id]
    }

    pub fn skill(&self, index: SkillIndex) -> &'a Skill {
        self.scene.catalog.skill(self.brain.kind.skill(index))
    }

    pub fn spawn(&self) -> Option<&'a Spawn> {
        self.brain.slot.map(|slot| &self.scene.zone.spawns[self.scene.state.slots[slot as usize].row as usize])
    }

    /// The route that its host has given it, or else that of its spawn row.
    pub fn patrol(&self) -> Option<PatrolRoute<'a>> {
        match self.body.host_extras().and_then(|extras| extras.patrol.as_ref()) {
            Some(HostPatrol { waypoints, stops, is_once }) => {
                Some(PatrolRoute { start: waypoints[0], waypoints, stops, is_once: *is_once })
            }
            None => self.spawn().map(|spawn| PatrolRoute {
                start: spawn.centre,
                waypoints: &spawn.waypoints,
                stops: &spawn.stops,
                is_once: spawn.patrol_mode == PatrolMode::Once,
            }),
        }
    }

    pub fn style(&self) -> Style {
        self.brain.style.unwrap_or(self.kind.style)
    }

    pub fn temperament(&self) -> Temperament {
        self.brain.temperament.unwrap_or(self.kind.temperament)
    }

    pub fn weapons(&self) -> Weapons {
        let of_style = |style| self.kind.ai.other_weapons.iter().find(|(own, _)| *own == style);
        self.brain.style.and_then(of_style).map_or((self.kind.attack, self.kind.strike), |&(_, weapons)| weapons)
    }

    pub fn distance_to(&self, point: Vec3) -> f32 {
        self.body.position.distance(point)
    }

    pub fn sees(&self, other: &Body) -> bool {
        self.scene.map.sees(self.body.position, other.position) && self.scene.meets(self.body, other)
    }

    pub fn can_move(&self) -> bool {
        self.kind.speed > 0.0 && !self.body.is_pinned() && !self.scene.state.is_resting(self.body.id)
    }

    /// This near to a point counts as there.
    pub fn arrival_metres(&self) -> f32 {
        port::arrival_metres(self.scene.state)
    }

    pub fn is_in_melee(&self, distance: f32) -> bool {
        /// A large body is struck from this far beyond its edge.
        const ARM_METRES: f32 = 1.5;
        distance <= self.kind.reach.max(self.body.bulk() + self.kind.reach.min(ARM_METRES)) + MELEE_SLACK_METRES
    }

    /// Its target's entry on its aggro list.
    pub fn target(&self) -> Option<&'a AggroEntry> {
        self.fight.entry(self.body.target?)
    }

    pub fn dice(&self) -> &'a Dice {
        &self.scene.state.dice[self.body.id]
    }

    /// Whether it would walk to someone who is out of its range.
    pub fn can_close_in(&self) -> bool {
        self.can_move()
            && self.footing() == Footing::Free
            && !self.brain.is_holding()
            && !self.brain.restraints.contains(Restraints::NO_CHASE)
    }

    fn footing(&self) -> Footing {
        self.brain.graphs.as_ref().map_or(Footing::Free, |graphs| graphs.footing)
    }

    pub fn fight_ms(&self) -> u64 {
        if self.fight.aggro.is_empty() { 0 } else { self.scene.now.wrapping_sub(self.fight.started_at) }
    }

    pub fn variable(&self, name: Key) -> Option<f64> {
        let at = self.kind.variables.iter().position(|variable| variable.name == name)?;
        Some(self.scene.state.variables[self.body.id][at])
    }

    /// Those of a thing that nobody else has reserved or counts on.
    pub fn free_slots(&self, thing: Key) -> impl Iterator<Item = (&'a Marker, u32)> {
        let (index, id) = (self.scene.index, self.body.id);
        let all =
            self.scene.zone.markers_called(thing).flat_map(|marker| (0..marker.slots).map(move |slot| (marker, slot)));
        all.filter(move |(marker, slot)| {
            [&index.seats, &index.bookings]
                .iter()
                .all(|taken| taken.get(&SlotKey::of(marker.id, *slot)).is_none_or(|&by| by == id))
        })
    }

    /// Whether this one of its graphs has a part to play now.
    pub fn wants_graph(&self, number: usize) -> bool {
        match &self.kind.graphs[number] {
            (Duty::Errand, _) => self.brain.graphs.as_ref().is_some_and(|graphs| graphs.runs[number].is_called),
            (Duty::Main, graph) if graph.runs_always && self.body.mode == Mode::Idle => true,
            _ => self.body.mode.is_engaged(),
        }
    }

    /// Whether a graph stands in the place of its style, or of its calm ways.
    pub fn is_led_by_graph(&self) -> bool {
        self.brain.graphs.as_ref().is_some_and(|graphs| graphs.plan_awaited_at != Some(self.scene.now))
            && matches!(self.kind.graphs.last(), Some((Duty::Main, _)))
            && self.wants_graph(self.kind.graphs.len() - 1)
    }

    /// Whether its graphs leave the body to its style, or to its calm ways, in this thought.
    pub fn has_own_way(&self) -> bool {
        self.brain
            .graphs
            .as_ref()
            .is_none_or(|graphs| graphs.body_taken_at != Some(self.scene.now) && !self.is_led_by_graph())
    }

    /// Whether it is about to leave or to become something else, and so starts nothing more.
    pub fn is_on_its_way_out(&self) -> bool {
        self.brain.expires_at <= self.scene.now + 1 || self.brain.restraints.contains(Restraints::CHANGING)
    }

    /// Whether a player is near, or it is to think without one.
    pub fn is_kept_awake(&self) -> bool {
        let scene = &self.scene;
        self.brain.stays_awake
            || scene.zone.stay_awake
            || scene.state.stay_awake
            || scene.index.watch.covers(self.body.position)
    }

    /// Whether something other than a fight has left it outside the ground that it wanders.
    pub fn is_astray(&self) -> bool {
        const SLACK_METRES: f32 = 0.5;
        self.body.route.is_none()
            && self.distance_to(self.brain.home) > self.kind.wander + SLACK_METRES
            && self.body.seat().is_none()
    }

    /// Whether it has something to see to even with no player near.
    pub fn has_business(&self) -> bool {
        self.body.role == Role::Pet
            || self.brain.is_outdated
            || self.brain.restraints.contains(Restraints::CHANGING)
            || self
                .brain
                .ties
                .as_ref()
                .is_some_and(|ties| ties.bond.is_some() || ties.placing.is_some() || ties.order.is_some())
            || self.is_astray()
            || self.body.suspicion().is_some()
            || self.body.host_extras().is_some_and(HostExtras::has_deadlines)
            || self.fight.rules.iter().any(|rule| rule.is_triggered() && rule.ready_at <= self.scene.now)
    }

    /// Whether it must close in to attack: by its style, or because it casts and is silenced.
    pub fn fights_close(&self) -> bool {
        let casts = !matches!(self.style(), Style::Ranged | Style::RangedSwitch | Style::RangedKite);
        self.style() == Style::Melee || (casts && self.body.has(Effect::Silence))
    }

    pub fn attack_range(&self) -> f32 {
        let by_style = if self.fights_close() { self.kind.reach } else { self.kind.range };
        match (self.footing(), self.weapons().0) {
            (Footing::Casts(skill), _) => self.skill(skill).range,
            (_, Some(_)) => by_style,
            (_, None) => self.attack_skills().map(|skill| skill.range).reduce(f32::min).unwrap_or(by_style),
        }
    }

    /// The most between their centres at which it can attack the other.
    pub fn range_to(&self, other: &Body) -> f32 {
        self.body.range_to(other, self.attack_range())
    }

    /// Whether it has been held off for half of its patience, and so tries another way.
    pub fn is_thwarted(&self) -> bool {
        self.fight.stuck_ms >= self.scene.settings.unreachable_time.0 / 2 && self.fight.effort.is_behind()
    }

    /// The hostile skills that its rules can still use in this fight, and those of its graphs.
    fn attack_skills(&self) -> impl Iterator<Item = &'a Skill> {
        let rules = self.kind.ai.rules.iter().zip(&self.fight.rules);
        let usable =
            rules.filter(|(rule, state)| !rule.is_on(On::Death) && rule.uses.is_none_or(|uses| state.uses < uses));
        usable
            .map(|(rule, _)| &rule.call)
            .chain(self.kind.graph_calls())
            .filter_map(|call| Some(self.skill(call.skill?)))
            .filter(|skill| skill.is_hostile)
    }

    /// The basic attack for a target at this distance.
    pub fn weapon(&self, distance: f32) -> Option<SkillIndex> {
        if self.brain.restraints.contains(Restraints::NO_ATTACKS) {
            return None;
        }
        let is_adjacent = self.style() == Style::RangedSwitch && distance <= self.kind.reach;
        let is_silenced = self.style() != Style::Melee && self.fights_close();
        if is_silenced { self.weapons().1 } else { self.weapons().1.filter(|_| is_adjacent).or(self.weapons().0) }
    }

    /// Whether nothing that it has can hurt anyone.
    pub fn is_harmless(&self) -> bool {
        self.weapons().0.is_none() && self.attack_skills().next().is_none()
    }

    /// Whether it has any business joining a fight: a harmless one may still heal, raise an alarm or bolt.
    pub fn has_part_to_play(&self) -> bool {
        let reacts = || self.kind.ai.rules.iter().any(|rule| rule.is_on(On::Engage));
        !self.is_harmless() || self.brain.graphs.is_some() || reacts() || self.front_liner().is_some()
    }

    pub fn is_silenced_for(&self, skill: &Skill) -> bool {
        skill.delivery == Delivery::Spell && self.body.has(Effect::Silence)
    }

    /// Someone whom it cannot walk to is still within reach if it can walk to a place to hit them from.
    pub fn reach_of(&self, other: &Body, distance: f32) -> Reach {
        let has_vantage = || self.scene.map.has_vantage(self.body.position, other.position, self.range_to(other));
        match self.plain_reach_of(other, distance) {
            Reach::OutOfReach if self.may_walk_to(other) && !self.is_lost() && has_vantage() => Reach::Reachable,
            reach => reach,
        }
    }

    /// As [`Mind::reach_of`], without the costly look for such a place.
    pub fn plain_reach_of(&self, other: &Body, distance: f32) -> Reach {
        if !other.is_targetable()
            || (other.has(Effect::Sleep) && self.body.role == Role::Pet)
            || (other.is(Qualities::OUT_OF_MELEE) && other.is_above(self.attack_range()))
        {
            Reach::Unseen
        } else if self.body.denial_of(other).is_some_and(|denial| denial.barred_until > 0) {
            Reach::OutOfReach
        } else if distance <= self.range_to(other) && !self.body.is_in_safe_area && self.sees(other) {
            Reach::InRange
        } else if self.may_walk_to(other) && self.has_way_to(other.position) {
            Reach::Reachable
        } else {
            Reach::OutOfReach
        }
    }

    fn may_walk_to(&self, other: &Body) -> bool {
        self.can_close_in()
            && self.body.denial_of(other).is_none_or(|denial| !denial.has_no_path && denial.barred_until == 0)
    }

    pub fn has_way_to(&self, point: Vec3) -> bool {
        let (map, from) = (self.scene.map, self.body.position);
        if self.is_lost() { map.is_clear(from, point) } else { map.connects(from, point) }
    }

    /// Whether a search has lately been too hard for it.
    pub fn is_lost(&self) -> bool {
        self.scene.now < self.brain.no_search_until
    }

    /// Whether a fight with `enemy` would outlast its first thought. Starting any other would be a reset loop.
    pub fn would_pursue(&self, enemy: &Body) -> bool {
        let distance = self.distance_to(enemy.position);

        !self.scene.catalog.are_allies(self.body.side, enemy.side)
            && self.scene.meets(self.body, enemy)
            && self.breach_by(enemy, distance).is_none()
            && self.pet_recall().is_none()
            && !self.shuns(enemy)
            && (self.body.mode != Mode::Idle || self.scene.now >= self.brain.truce_until)
            && self.reach_of(enemy, distance).can_be_hit()
            && self.has_part_to_play()
    }

    /// Whether it has anyone to fight who is not asleep.
    pub fn has_enemy_awake(&self) -> bool {
        self.fight.aggro.iter().any(|entry| {
            let enemy = self.other(entry.id);
            entry.reach.can_be_hit() && !enemy.has(Effect::Sleep) && self.breach_by(enemy, entry.distance).is_none()
        })
    }

    pub fn is_kin(&self, other: &Body) -> bool {
        other.kin == self.body.kin && other.id != self.body.id
    }
}
