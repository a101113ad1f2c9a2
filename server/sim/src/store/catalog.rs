//! The content versions that a zone is running. There can be several, as a fighting monster keeps its own.

use std::sync::Arc;

use aggrod_content::internals::{On, StatusEffects};
use aggrod_content::tables::EncounterRow;
use aggrod_content::{self as content, Class, Content, Key, Monster, Skill, SkillIndex};

/// A faction's number in this zone. It stays the same across content versions.
pub type Side = u8;
/// A set of sides, a bit for each.
pub type Sides = u64;

const SIDES_MAX: usize = Sides::BITS as usize;

/// A row of one content version. It holds only while that version is loaded: checkpoints name rows by key.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pin {
    pub version: u32,
    pub index: u32,
}

impl Pin {
    /// A skill of the same version.
    pub fn skill(self, index: SkillIndex) -> Pin {
        Pin { index, ..self }
    }
}

#[derive(Debug)]
pub(crate) struct Catalog {
    /// A version that nothing pins any more gives its place to the current one, so that the others keep their numbers.
    versions: Vec<Arc<Content>>,
    /// Each of them once.
    distinct: Vec<Arc<Content>>,
    current: u32,
    zone_index: usize,
    factions: Vec<Key>,
    enemies: [Sides; SIDES_MAX],
    allies: [Sides; SIDES_MAX],
    /// Whether any version has, or has had, such a type or status.
    pub has_private_types: bool,
    pub has_stealth: bool,
}

impl Catalog {
    /// Returns `None` unless the current version has the zone.
    pub fn new(zone: &str, versions: Vec<Arc<Content>>, current: u32, mut factions: Vec<Key>) -> Option<Catalog> {
        let content = versions.get(current as usize)?;
        let zone_index = content.zones.iter().position(|known| known.id == zone)?;
        for faction in &content.factions {
            if !factions.contains(&faction.id) {
                factions.push(faction.id);
            }
        }
        let fits = factions.len() <= SIDES_MAX;
        let (enemies, allies) = ([0; SIDES_MAX], [0; SIDES_MAX]);
        let distinct = distinct(&versions);
        let has_private_types = distinct.iter().any(|content| content.has_private_types);
        let has_stealth = distinct.iter().any(|content| content.has_stealth);
        fits.then(|| {
            Catalog {
                versions,
                distinct,
                current,
                zone_index,
                factions,
                enemies,
                allies,
                has_private_types,
                has_stealth,
            }
            .with_stances()
        })
    }

    fn with_stances(mut self) -> Catalog {
        for (side, id) in self.factions.iter().enumerate() {
            let newest_first = [self.content()].into_iter().chain(&self.versions);
            let faction = newest_first.flat_map(|content| &content.factions).find(|faction| faction.id == *id);
            let sides = |ids: &[Key]| ids.iter().fold(0, |sides, &id| sides | (1 << self.side_of(id)));
            let stances = faction.map_or((0, 0), |faction| (sides(&faction.enemies), sides(&faction.allies)));
            (self.enemies[side], self.allies[side]) = stances;
        }
        self
    }

    /// This catalog with `content` as its current version.
    pub fn with(&self, content: Arc<Content>, is_pinned: impl Fn(u32) -> bool) -> Option<Catalog> {
        let mut versions = self.versions.clone();
        let places = 0..versions.len() as u32;
        let same = places.clone().find(|&version| versions[version as usize].hash == content.hash);
        let place = same.or_else(|| places.clone().find(|&version| !is_pinned(version))).unwrap_or(places.end);
        match versions.get_mut(place as usize) {
            Some(version) => *version = content,
            None => versions.push(content),
        }
        // A release that is loaded again has the hash of one that is held, and must not be held twice.
        let current = versions[place as usize].clone();
        versions
            .iter_mut()
            .filter(|version| version.hash == current.hash)
            .for_each(|version| *version = current.clone());
        Catalog::new(&self.zone().id, versions, place, self.factions.clone())
    }

    pub fn versions(&self) -> &[Arc<Content>] {
        &self.versions
    }

    pub fn distinct_versions(&self) -> &[Arc<Content>] {
        &self.distinct
    }

    pub fn old_versions(&self) -> impl Iterator<Item = u32> {
        let places = if self.distinct.len() > 1 { 0..self.versions.len() as u32 } else { 0..0 };
        places.filter(|&version| self.versions[version as usize].hash != self.content().hash)
    }

    pub fn free(&mut self, is_pinned: impl Fn(u32) -> bool) {
        for version in self.old_versions().filter(|&version| !is_pinned(version)).collect::<Vec<_>>() {
            self.versions[version as usize] = self.content().clone();
        }
        self.distinct = distinct(&self.versions);
    }

    pub fn current_version(&self) -> u32 {
        self.current
    }

    pub fn factions(&self) -> &[Key] {
        &self.factions
    }

    pub fn content(&self) -> &Arc<Content> {
        &self.versions[self.current as usize]
    }

    pub fn zone(&self) -> &content::Zone {
        &self.content().zones[self.zone_index]
    }

    pub fn monster(&self, pin: Pin) -> &Monster {
        self.versions[pin.version as usize].monster_at(pin.index as usize)
    }

    /// The same type as the `changes` of a spawn row and a difficulty make it.
    pub fn variant(&self, pin: Pin, changes: Option<Key>, difficulty: Option<Key>) -> Pin {
        let content = &self.versions[pin.version as usize];
        let variant =
            (!content.variants.is_empty()).then(|| content.variant_of(self.monster(pin).id, changes, difficulty));
        variant.flatten().map_or(pin, |index| Pin { index: index as u32, ..pin })
    }

    /// The same with a host's overrides, unless they do not fit this version.
    pub fn adapted(&self, pin: Pin, overrides: Key, difficulty: Option<Key>) -> Option<Pin> {
        let content = &self.versions[pin.version as usize];
        let index = content.adapt(&self.monster(pin).id, &overrides, difficulty.as_ref().map(Key::as_str)).ok()?;
        Some(Pin { index: index as u32, ..pin })
    }

    pub fn skill(&self, pin: Pin) -> &Skill {
        self.versions[pin.version as usize].skill_at(pin.index)
    }

    pub fn class(&self, pin: Pin) -> &Class {
        &self.versions[pin.version as usize].classes[pin.index as usize]
    }

    /// In the newest version that has it.
    pub fn find<'a, T>(&'a self, look_up: impl Fn(&'a Content) -> Option<T>) -> Option<T> {
        [self.content()].into_iter().chain(&self.distinct).find_map(|content| look_up(content))
    }

    pub fn status_effects(&self, id: Key) -> Option<&StatusEffects> {
        self.find(|content| content.status_effects.get(&id))
    }

    /// Whether any monster waits for this. An event that is costly to raise is raised only then.
    pub fn awaits(&self, on: On) -> bool {
        self.distinct.iter().any(|content| content.awaited & on.bit() != 0)
    }

    pub fn encounter(&self, id: Key) -> Option<&EncounterRow> {
        self.zone().encounters.iter().find(|row| row.id == id)
    }

    pub fn find_skill(&self, version: u32, id: Key) -> Option<Pin> {
        let rows = &self.versions[version as usize].skills;
        let rows = &rows[..rows.partition_point(|skill| !skill.is_basic)];
        rows.binary_search_by_key(&id, |skill| skill.id).ok().map(|index| Pin { version, index: index as u32 })
    }

    pub fn find_monster(&self, version: u32, id: Key) -> Option<Pin> {
        self.versions[version as usize].monster_index(&id).map(|index| Pin { version, index: index as u32 })
    }

    pub fn find_class(&self, id: &str) -> Option<Pin> {
        self.content().class_index(id).map(|index| Pin { version: self.current, index: index as u32 })
    }

    pub fn side_of(&self, faction: Key) -> Side {
        self.factions.iter().position(|&known| known == faction).unwrap_or(0) as Side
    }

    pub fn enemies_of(&self, side: Side) -> Sides {
        self.enemies[side as usize]
    }

    pub fn allies_of(&self, side: Side) -> Sides {
        self.allies[side as usize]
    }

    pub fn are_allies(&self, one: Side, other: Side) -> bool {
        (self.allies_of(one) >> other | self.allies_of(other) >> one) & 1 != 0
    }
}

fn distinct(versions: &[Arc<Content>]) -> Vec<Arc<Content>> {
    let is_first =
        |&(at, version): &(usize, &Arc<Content>)| versions[..at].iter().all(|other| other.hash != version.hash);
    versions.iter().enumerate().filter(is_first).map(|(_, version)| version.clone()).collect()
}
