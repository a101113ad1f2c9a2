//! A private copy of a zone.

use std::time::Duration;

use aggrod_content::Key;

/// Stands between a zone's id and an instance's number. No id in content holds it.
const MARK: char = '~';
/// Of one zone at once.
pub const INSTANCES_MAX: usize = 2000;

#[derive(Clone)]
pub struct Instance {
    /// The zone that it is a copy of.
    pub template: Key,
    /// The names of the players who may join.
    pub party: Vec<String>,
    /// It closes once it has been empty for this long.
    pub idle_time: Duration,
    pub difficulty: Option<Key>,
}

impl Instance {
    /// All that it could have, lowest first.
    pub fn ids(&self) -> impl Iterator<Item = String> {
        (1..=INSTANCES_MAX).map(|number| format!("{}{MARK}{number}", self.template))
    }
}

/// The id in the content of a zone, or of the zone that an instance is a copy of.
pub fn template_of(id: &str) -> &str {
    id.split_once(MARK).map_or(id, |(template, _)| template)
}

pub fn is_instance(id: &str) -> bool {
    id.contains(MARK)
}
