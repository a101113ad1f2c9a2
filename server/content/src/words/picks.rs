//! Picks: who, or where.

use std::sync::LazyLock;

use glam::Vec3;

use super::{Reads, words};
use crate::Formula;

/// Whom a pick chooses among.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Itself,
    Target,
    Attacker,
    Owner,
    Leader,
    WeakestAlly,
    /// Those on its aggro list who are not hidden or on safe floor.
    Enemies,
}

impl Source {
    fn reads(self) -> Reads {
        match self {
            Source::Itself => Reads::empty(),
            Source::Target | Source::Attacker | Source::Enemies => Reads::AGGRO,
            Source::Owner | Source::Leader | Source::WeakestAlly => Reads::OTHERS,
        }
    }
}

/// How one of several is chosen. Each later formula settles a tie, and the id settles the last.
#[derive(Clone, Copy, Debug)]
pub enum Ranking {
    Lowest(&'static [&'static str]),
    Highest(&'static [&'static str]),
    Random,
}

pub struct PickWord {
    pub name: &'static str,
    pub about: &'static str,
    pub source: Source,
    /// A formula about `it`, which must hold.
    filter: Option<&'static str>,
    pub ranking: Ranking,
    /// It passes over those on whom the verb cannot be used. Otherwise it means one entity, fit or not.
    pub skips_unfit: bool,
    /// What `why` calls whoever it picks.
    pub called: &'static str,
}

const fn the(name: &'static str, source: Source, called: &'static str) -> PickWord {
    PickWord { name, about: "", source, filter: None, ranking: Ranking::Lowest(&[]), skips_unfit: false, called }
}

const fn enemy(name: &'static str, ranking: Ranking) -> PickWord {
    PickWord { ranking, skips_unfit: true, ..the(name, Source::Enemies, "that enemy") }
}

impl PickWord {
    const fn only(self, filter: &'static str) -> PickWord {
        PickWord { filter: Some(filter), ..self }
    }

    /// Whether it means the monster itself, or someone on its side.
    pub fn is_friend(&self) -> bool {
        match self.source {
            Source::Itself | Source::Owner | Source::Leader | Source::WeakestAlly => true,
            Source::Target | Source::Attacker | Source::Enemies => false,
        }
    }
}

use Ranking::{Highest, Lowest};

words! {
    /// Whom a verb is used on, or a measure is about.
    Pick: PickWord {
        /// The monster itself.
        Itself = the("self", Source::Itself, "it"),
        /// Its target. As the subject of a measure it is also written `target`.
        Current = the("current", Source::Target, "its target"),
        /// Whoever hit it last.
        Attacker = the("attacker", Source::Attacker, "its attacker"),
        /// Any enemy on its aggro list.
        Random = enemy("random", Ranking::Random),
        /// The enemy with most threat, other than its target.
        Second = PickWord { skips_unfit: false, ..enemy("second", Lowest(&["-it.threat", "it.distance"])).only("not it.is_target") },
        /// The nearest enemy on its aggro list.
        Nearest = enemy("nearest", Lowest(&["it.distance"])),
        /// The farthest of them.
        Farthest = enemy("farthest", Highest(&["it.distance"])),
        /// The ally in sight, within the `ally_range` setting, with the lowest share of its HP. It is never the monster itself.
        WeakestAlly = PickWord { skips_unfit: true, ..the("weakest_ally", Source::WeakestAlly, "its weakest ally") },
        /// Whoever summoned it.
        Owner = the("owner", Source::Owner, "its owner"),
        /// The player who has recruited it, its owner, or the leader of its group.
        Leader = the("leader", Source::Leader, "its leader"),
        /// The nearest enemy in melee.
        Adjacent = enemy("adjacent", Lowest(&["it.distance"])).only("it.in_melee"),
        /// The enemy nearest to its leader.
        NearestLeader = enemy("nearest_leader", Lowest(&["it.distance_to_leader"])),
        /// The same, among those who are no farther along its route than its leader.
        BehindLeader = enemy("behind_leader", Lowest(&["it.distance_to_leader"])).only("it.progress <= leader.progress"),
    }
}

/// A pick's formulas, compiled.
pub struct Selection {
    pub filter: Option<Formula>,
    pub ranks: Vec<Formula>,
}

impl Pick {
    pub fn selection(self) -> &'static Selection {
        static SELECTIONS: LazyLock<Vec<Selection>> = LazyLock::new(|| {
            let select = |pick: &Pick| Selection {
                filter: pick.filter.map(Formula::built_in),
                ranks: match pick.ranking {
                    Lowest(ranks) | Highest(ranks) => ranks.iter().copied().map(Formula::built_in).collect(),
                    Ranking::Random => Vec::new(),
                },
            };
            Pick::ALL.iter().map(select).collect()
        });
        &SELECTIONS[self as usize]
    }

    pub fn reads(self) -> Reads {
        let Selection { filter, ranks } = self.selection();
        filter.iter().chain(ranks).map(Formula::reads).fold(self.source.reads(), Reads::union)
    }
}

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
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Destination {
    Landmark(Landmark),
    Point(Vec3),
    Someone(Pick),
}
