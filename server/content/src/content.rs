//! Compiled content: read-only, shared between zones, and with every reference resolved.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::Deref;
use std::sync::Arc;

use aggrod_nav::{Map, Spread};
use glam::{Vec2, Vec3, Vec3Swizzles};
use serde::{Deserialize, Serialize};

use crate::shape::Outline;
use crate::tables::*;
use crate::way::{Fittings, Way};
use crate::words::{Amount, Call, EffectCall, EffectKind, Pick, Qualities, Reads};
use crate::{Duty, Formula, Graph, Key, Millis, Share, Style, Tables, Variable, rule, v1};

/// The id of every basic attack.
pub(crate) const BASIC_ATTACK: &str = "attack";

/// Identifies content by what it says, whatever its source, row order or spelling.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ContentHash(pub(crate) [u8; 32]);

#[doc(hidden)]
impl ContentHash {
    pub fn from_bytes(bytes: [u8; 32]) -> ContentHash {
        ContentHash(bytes)
    }

    pub fn as_bytes(&self) -> &[u8; 32] {
        &self.0
    }

    /// From what it displays as.
    pub fn from_hex(text: &str) -> Option<ContentHash> {
        blake3::Hash::from_hex(text).ok().map(|hash| ContentHash(hash.into()))
    }
}

impl fmt::Display for ContentHash {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        blake3::Hash::from_bytes(self.0).fmt(out)
    }
}

/// One version of all content. Each list is in the order of its ids.
#[derive(Debug)]
#[non_exhaustive]
pub struct Content {
    pub hash: ContentHash,
    pub tables: Tables,
    pub factions: Vec<Faction>,
    /// The rows of `skills`, followed by every basic attack.
    pub skills: Vec<Skill>,
    pub statuses: Vec<StatusRow>,
    pub monsters: Vec<Monster>,
    /// Without those that need parameters, which are compiled into their users.
    pub graphs: Vec<Arc<Graph>>,
    pub classes: Vec<Class>,
    pub zones: Vec<Zone>,
    #[doc(hidden)]
    pub picks: Vec<Pick>,
    #[doc(hidden)]
    pub resources: BTreeMap<Key, ResourceRow>,
    /// Of those that have any, by id.
    #[doc(hidden)]
    pub status_effects: BTreeMap<Key, StatusEffects>,
    /// By the id of their line.
    #[doc(hidden)]
    pub translations: BTreeMap<Key, Vec<TranslationRow>>,
    /// Each named as formulas do, in order.
    #[doc(hidden)]
    pub zone_variables: Vec<Variable>,
    #[doc(hidden)]
    pub pools: BTreeMap<Key, Vec<PoolRow>>,
    #[doc(hidden)]
    pub difficulties: Vec<Key>,
    /// Types as a spawn row or a difficulty has changed them, in the order of their keys.
    #[doc(hidden)]
    pub variants: Vec<Monster>,
    pub(crate) adapted: crate::compile::Adapted,
    /// Whether any type has an `exists_for`, and any status a `stealth`.
    #[doc(hidden)]
    pub has_private_types: bool,
    #[doc(hidden)]
    pub has_stealth: bool,
    /// The bit of each event that any monster waits for.
    #[doc(hidden)]
    pub awaited: u64,
}

/// What a status does beyond its `effect`.
#[derive(Debug, Default)]
pub struct StatusEffects {
    pub qualities: Qualities,
    pub absorb: Option<Amount>,
    /// `on_start`, `on_pulse`, `on_end` and `on_remove`.
    pub moments: [Vec<EffectCall>; 4],
}

impl Content {
    pub fn monster_index(&self, id: &str) -> Option<usize> {
        self.monsters.binary_search_by(|monster| monster.id.as_str().cmp(id)).ok()
    }

    /// Its place among `monsters`, or beyond those among `variants`.
    #[doc(hidden)]
    pub fn index_of_key(&self, key: &str) -> Option<usize> {
        let variant = || self.variants.binary_search_by(|variant| variant.key.as_str().cmp(key)).ok();
        self.monster_index(key).or_else(|| Some(self.monsters.len() + variant()?))
    }

    #[doc(hidden)]
    #[inline]
    pub fn monster_at(&self, index: usize) -> &Monster {
        self.monsters.get(index).unwrap_or_else(|| self.changed_monster_at(index - self.monsters.len()))
    }

    fn changed_monster_at(&self, index: usize) -> &Monster {
        self.variants.get(index).unwrap_or_else(|| &self.adapted.monsters[index - self.variants.len()])
    }

    /// One of `skills` or, beyond those, of a type that a host has changed.
    #[doc(hidden)]
    #[inline]
    pub fn skill_at(&self, index: SkillIndex) -> &Skill {
        self.skills.get(index as usize).unwrap_or_else(|| self.adapted_skill_at(index as usize - self.skills.len()))
    }

    #[cold]
    fn adapted_skill_at(&self, index: usize) -> &Skill {
        &self.adapted.skills[index]
    }

    /// The place of a type with the `changes` of a spawn row and at a difficulty, as far as this content has those.
    #[doc(hidden)]
    pub fn variant_of(&self, id: Key, changes: Option<Key>, difficulty: Option<Key>) -> Option<usize> {
        let choices = [(changes, difficulty), (changes, None), (None, difficulty), (None, None)];
        choices.into_iter().find_map(|(changes, difficulty)| self.index_of_key(&variant_key(id, changes, difficulty)))
    }

    /// The types that a row can bring.
    #[doc(hidden)]
    pub fn types_of(&self, row: &SpawnRow) -> impl Iterator<Item = Key> + use<'_> {
        crate::compile::types_of(row, &self.pools)
    }

    #[doc(hidden)]
    pub fn zone_variable(&self, name: &str) -> Option<&Variable> {
        self.zone_variables.iter().find(|variable| variable.name == name)
    }

    pub fn graph(&self, id: &str) -> Option<&Arc<Graph>> {
        self.graphs.binary_search_by(|graph| graph.id.as_str().cmp(id)).ok().map(|index| &self.graphs[index])
    }

    /// One of the table `skills`.
    pub fn skill(&self, id: &str) -> Option<&Skill> {
        let rows = &self.skills[..self.skills.partition_point(|skill| !skill.is_basic)];
        rows.binary_search_by(|skill| skill.id.as_str().cmp(id)).ok().map(|index| &rows[index])
    }

    pub fn status(&self, id: &str) -> Option<&StatusRow> {
        self.statuses.binary_search_by(|status| status.id.as_str().cmp(id)).ok().map(|index| &self.statuses[index])
    }

    pub fn class_index(&self, id: &str) -> Option<usize> {
        self.classes.binary_search_by(|class| class.id.as_str().cmp(id)).ok()
    }

    pub fn zone(&self, id: &str) -> Option<&Zone> {
        self.zones.binary_search_by(|zone| zone.id.as_str().cmp(id)).ok().map(|index| &self.zones[index])
    }
}

/// No id holds a slash.
pub(crate) fn variant_key(id: Key, changes: Option<Key>, difficulty: Option<Key>) -> String {
    match (difficulty, changes) {
        (None, None) => id.to_string(),
        _ => format!("{id}/{}/{}", difficulty.unwrap_or_default(), changes.unwrap_or_default()),
    }
}

/// A place in [`Content::skills`].
pub type SkillIndex = u32;

#[derive(Debug)]
#[non_exhaustive]
pub struct Faction {
    pub id: Key,
    pub enemies: Vec<Key>,
    pub allies: Vec<Key>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Line {
    pub id: Key,
    pub text: Key,
    /// Once it is said: the id of the entity that `{name}` in its text stands for, or 0.
    #[doc(hidden)]
    #[serde(default, skip_serializing_if = "is_zero")]
    pub named: u64,
}

fn is_zero(number: &u64) -> bool {
    *number == 0
}

#[derive(Debug)]
#[non_exhaustive]
pub struct Skill {
    pub(crate) row: SkillRow,
    /// What a checkpoint calls it: its id or, where it is no row, a name such as `attack:wolf`.
    #[doc(hidden)]
    pub key: Key,
    pub applies: Option<StatusRow>,
    /// It is no row of `skills`, but a basic attack or the wind-up of a rule.
    pub is_basic: bool,
    pub is_stab: bool,
    /// Whether it lands on enemies.
    pub is_hostile: bool,
    /// It lands at once on one target or a disc, and has no `effects`.
    #[doc(hidden)]
    pub is_plain: bool,
    #[doc(hidden)]
    pub effect_calls: Vec<EffectCall>,
    #[doc(hidden)]
    pub victim_filter: Option<Formula>,
    /// Its `costs`.
    #[doc(hidden)]
    pub prices: Vec<(Key, f32)>,
}

impl Skill {
    /// By its columns or by its `effects`.
    pub fn does_damage(&self) -> bool {
        let hurts = |effect: &EffectCall| {
            matches!(effect.kind, EffectKind::Damage | EffectKind::SharedDamage) && !effect.is_on_user
        };
        self.row.does_damage() || self.effect_calls.iter().any(hurts)
    }

    #[doc(hidden)]
    pub fn outline(&self) -> Outline {
        Outline {
            shape: self.shape,
            size: self.area,
            inner_radius: self.inner_radius,
            arc: self.arc,
            width: self.width,
        }
    }
}

impl SkillRow {
    pub fn does_damage(&self) -> bool {
        self.damage > 0 || self.power > Share(0)
    }

    /// From a user whose own `damage` is this.
    pub fn damage_from(&self, own: u32) -> u32 {
        self.damage.saturating_add(self.power.of(own))
    }
}

#[derive(Debug)]
#[non_exhaustive]
pub struct Monster {
    pub(crate) row: MonsterRow,
    /// What a checkpoint calls it: its id or, for a variant, that with its difficulty and changes.
    #[doc(hidden)]
    pub key: Key,
    #[doc(hidden)]
    pub way: Way,
    /// The basic attack of its style, unless it does no damage.
    pub attack: Option<SkillIndex>,
    /// The basic attack that it falls back on at close quarters.
    pub strike: Option<SkillIndex>,
    /// In the order in which they are tried. Those whose action is no [`crate::Action`] are left out.
    pub rules: Vec<v1::Rule>,
    #[doc(hidden)]
    pub ai: Ai,
    /// In the order in which they run: those of its rules, and then its own.
    pub graphs: Vec<(Duty, Arc<Graph>)>,
    pub hooks: Vec<Key>,
    /// Its own and those of all its graphs, in the order of their names.
    pub variables: Vec<Variable>,
    /// A condition of its rules or graphs is `in_state`.
    pub asks_about_states: bool,
    pub target_distance_limit: Option<f32>,
    pub home_range_limit: Option<f32>,
    pub move_motion: Key,
    pub hurt_motion: Option<Key>,
    pub block_motion: Option<Key>,
}

/// What a type of monster decides by, besides its style and its graphs.
#[derive(Debug)]
pub struct Ai {
    /// In the order in which they are tried.
    pub rules: Vec<rule::Rule>,
    /// Each is about `it`, and the lowest wins. A later one settles a tie.
    pub first_target: Vec<Formula>,
    /// What a checkpoint calls each of [`Monster::graphs`].
    pub graph_keys: Vec<Key>,
    /// What its style, role, graphs and events look at in every thought of a fight.
    pub reads: Reads,
    pub notices: Option<Pick>,
    /// The markers of its `entered` events.
    pub watched_areas: Vec<Key>,
    /// One of its places is `last_seen`.
    pub remembers_sight: bool,
    /// It has either of those, a `turn_rate`, or anything else that it must keep track of at each thought.
    pub has_more_senses: bool,
    /// It notices by more than distance and a line of sight.
    pub has_keen_senses: bool,
    pub notice_range: Option<Formula>,
    pub hostile_to: Option<Formula>,
    pub exists_for: Option<Formula>,
    /// For each style that it can change to.
    pub other_weapons: Vec<(Style, Weapons)>,
}

/// The basic attack of a style, and the strike that it falls back on.
pub type Weapons = (Option<SkillIndex>, Option<SkillIndex>);

impl Monster {
    /// Those of its rules, and of its graphs.
    #[doc(hidden)]
    pub fn calls(&self) -> impl Iterator<Item = &Call> {
        self.ai.rules.iter().map(|rule| &rule.call).chain(self.graph_calls())
    }

    pub(crate) fn triggers(&self) -> impl Iterator<Item = crate::words::Trigger> {
        let of_graphs = self.graphs.iter().flat_map(|(_, graph)| graph.triggers.iter().copied());
        self.ai.rules.iter().filter_map(|rule| rule.trigger).chain(of_graphs)
    }

    /// With those that these name in turn.
    pub(crate) fn picks(&self) -> Vec<Pick> {
        let conditions = self.ai.rules.iter().flat_map(|rule| &rule.conditions).map(|condition| &condition.formula);
        let formulas = conditions.chain(self.graphs.iter().flat_map(|(_, graph)| &graph.formulas));
        let picks = self.calls().flat_map(Call::picks).chain(formulas.flat_map(Formula::picks)).chain(self.ai.notices);
        picks.flat_map(|pick| pick.formulas().flat_map(Formula::picks).chain([pick])).collect()
    }

    #[doc(hidden)]
    pub fn graph_calls(&self) -> impl Iterator<Item = &Call> {
        self.graphs.iter().flat_map(|(_, graph)| &graph.calls).map(Arc::as_ref)
    }
}

#[derive(Debug)]
#[non_exhaustive]
pub struct Class {
    pub(crate) row: ClassRow,
    pub attack: SkillIndex,
    pub usable: Vec<SkillIndex>,
}

#[derive(Debug)]
#[non_exhaustive]
pub struct Zone {
    pub(crate) row: ZoneRow,
    pub level: Arc<Level>,
    pub entry: Vec3,
    pub tuning: Settings,
    pub spawns: Vec<Spawn>,
    #[doc(hidden)]
    pub markers: Vec<Marker>,
    /// Those that its spawns name.
    #[doc(hidden)]
    pub encounters: Vec<EncounterRow>,
    /// The places in `spawns` of those with a condition.
    #[doc(hidden)]
    pub conditional: Vec<u32>,
}

impl Zone {
    #[doc(hidden)]
    pub fn spawn_number(&self, id: &str) -> Option<u32> {
        self.spawns.binary_search_by(|row| row.id.as_str().cmp(id)).ok().map(|at| at as u32)
    }

    /// The one with this id, or all of this set.
    #[doc(hidden)]
    pub fn markers_called(&self, name: Key) -> impl Iterator<Item = &Marker> + Clone {
        self.markers.iter().filter(move |marker| marker.id == name || marker.set == Some(name))
    }
}

#[derive(Debug)]
pub struct Marker {
    pub id: Key,
    pub set: Option<Key>,
    /// In its set, from 1.
    pub number: u32,
    pub position: Vec3,
    pub direction: Vec2,
    pub outline: Outline,
    pub slots: u32,
    pub(crate) stop: Stop,
}

/// What a patrol does at a waypoint.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Stop {
    /// From 1.
    pub number: u32,
    /// Its marker's id and set.
    pub names: [Option<Key>; 2],
    pub pause: Millis,
    pub heading: Option<Vec2>,
}

impl Marker {
    /// An area reaches this far above and below its marker.
    const HEIGHT_METRES: f32 = 10.0;

    pub fn contains(&self, point: Vec3) -> bool {
        let offset = point - self.position;
        offset.y.abs() <= Marker::HEIGHT_METRES && self.outline.contains(self.direction, offset.xz(), 0.0)
    }
}

/// A map with its doors as they start. It reads as that map.
#[derive(Debug)]
#[non_exhaustive]
pub struct Level {
    pub(crate) map: Map,
    pub(crate) source: blake3::Hash,
    pub(crate) fittings: Fittings,
    /// In the order of their ids, which is how the map numbers them.
    pub doors: Vec<MapObjectRow>,
}

impl Level {
    pub fn door_number(&self, id: &str) -> Option<usize> {
        self.doors.binary_search_by(|door| door.id.as_str().cmp(id)).ok()
    }
}

impl Deref for Level {
    type Target = Map;

    fn deref(&self) -> &Map {
        &self.map
    }
}

impl PartialEq for Level {
    fn eq(&self, other: &Level) -> bool {
        let has_same_doors = || self.doors.iter().map(|door| door.id).eq(other.doors.iter().map(|door| door.id));
        self.source == other.source || (self.map == other.map && has_same_doors())
    }
}

/// A spawn row with all its points on walkable ground.
#[derive(Debug)]
#[non_exhaustive]
pub struct Spawn {
    pub(crate) row: SpawnRow,
    pub centre: Vec3,
    pub spread: Spread,
    /// The centre for every monster after the first.
    pub regen_centre: Vec3,
    pub waypoints: Vec<Vec3>,
    pub group: Option<Key>,
    /// That of its group.
    pub teamwork: Option<TeamRow>,
    /// One for each of `waypoints`, unless it has a plain `route` in a loop.
    #[doc(hidden)]
    pub stops: Vec<Stop>,
    /// Its `condition`.
    #[doc(hidden)]
    pub when: Option<Formula>,
    /// Its `overrides`, as one text.
    #[doc(hidden)]
    pub changes: Option<Key>,
    /// Places in the zone's `spawns`: of its `link`, and of the rows that are linked to it.
    #[doc(hidden)]
    pub master: Option<u32>,
    #[doc(hidden)]
    pub followers: Vec<u32>,
}

/// A compiled type reads as its row, plus what the compiler worked out.
macro_rules! reads_as_row {
    ($($compiled:ty => $row:ty),+) => {$(
        impl Deref for $compiled {
            type Target = $row;

            fn deref(&self) -> &$row {
                &self.row
            }
        }
    )+};
}

reads_as_row!(Skill => SkillRow, Monster => MonsterRow, Class => ClassRow, Zone => ZoneRow, Spawn => SpawnRow);
