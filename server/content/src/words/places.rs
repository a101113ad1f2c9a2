//! Places: where a walk, a skill, a summon or a teleport goes.

use glam::Vec3;

use super::{Amount, Pick, words};
use crate::Key;

pub struct LandmarkWord {
    pub name: &'static str,
    pub about: &'static str,
}

const fn landmark(name: &'static str) -> LandmarkWord {
    LandmarkWord { name, about: "" }
}

words! {
    /// A place that has a name.
    Landmark: LandmarkWord {
        /// Its home.
        Home = landmark("home"),
        /// What its last `find_cover` has found.
        Cover = landmark("cover"),
        /// From where it sees its target, beside that cover.
        Peek = landmark("peek"),
        /// Between its leader and the enemy nearest to them.
        BeforeLeader = landmark("before_leader"),
        /// Where it suspects someone.
        Clue = landmark("clue"),
        /// What its last [prediction](planning.md#prediction) has chosen.
        Chosen = landmark("chosen"),
    }
}

/// How each place that is worked out from others is written, and what it means.
pub(crate) const PLACE_FORMS: [(&str, &str); 5] = [
    ("last_seen(PICK)", "Where it last saw its target, or someone whom it remembers. They may be gone."),
    ("predicted(PICK, SECONDS)", "Where someone will be if they keep going."),
    (
        "offset(PLACE, METRES, DEGREES)",
        "So far from a place, at a bearing from the way that it faces: 0 is ahead, 180 behind.",
    ),
    ("around(PLACE, METRES)", "A point at random, at most so far from a place."),
    ("inside(MARKER)", "A point at random in a marker's area."),
];

/// One place or several, each with a way that it faces.
#[derive(Clone, Debug)]
pub enum Destination {
    Landmark(Landmark),
    Point(Vec3),
    /// Whoever or whatever it picks.
    Someone(Pick),
    /// One, or a set.
    Marker(Key),
    LastSeen(Pick),
    Predicted(Pick, Amount),
    Offset(Box<Destination>, Amount, Amount),
    Around(Box<Destination>, Amount),
    Inside(Key),
}

impl Destination {
    /// What it is worked out from in the end.
    pub fn base(&self) -> &Destination {
        if let Destination::Offset(inner, ..) | Destination::Around(inner, _) = self { inner.base() } else { self }
    }

    pub(crate) fn amounts(&self) -> Vec<&Amount> {
        match self {
            Destination::Predicted(_, seconds) => vec![seconds],
            Destination::Offset(inner, metres, degrees) => [inner.amounts(), vec![metres, degrees]].concat(),
            Destination::Around(inner, metres) => [inner.amounts(), vec![metres]].concat(),
            _ => Vec::new(),
        }
    }

    pub(crate) fn pick(&self) -> Option<Pick> {
        match *self.base() {
            Destination::Someone(pick) | Destination::LastSeen(pick) | Destination::Predicted(pick, _) => Some(pick),
            _ => None,
        }
    }
}
