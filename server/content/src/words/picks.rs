//! Picks: whom or what a verb or a measure is about.

use std::collections::BTreeMap;
use std::sync::{LazyLock, Mutex, PoisonError};

use super::{Reads, words};
use crate::problem::{did_you_mean, quoted};
use crate::{Formula, Key};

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
    /// The enemies that it sees, listed or not.
    Sight,
    Allies,
    Summons,
    Encounter,
    /// Those of this set.
    Markers(Key),
    Memory,
    Event,
}

impl Source {
    fn reads(self) -> Reads {
        match self {
            Source::Itself => Reads::empty(),
            Source::Target | Source::Attacker | Source::Enemies => Reads::AGGRO,
            Source::Owner | Source::Leader | Source::WeakestAlly | Source::Sight | Source::Allies => Reads::OTHERS,
            Source::Summons | Source::Encounter | Source::Memory | Source::Event => Reads::OTHERS,
            Source::Markers(_) => Reads::SELF,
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

#[derive(Debug)]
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
        self.side() == Some(true)
    }

    /// Whether it means a friend, if that is known beforehand.
    pub(crate) fn side(&self) -> Option<bool> {
        match self.source {
            Source::Itself | Source::Owner | Source::Leader | Source::WeakestAlly => Some(true),
            Source::Allies | Source::Summons | Source::Encounter => Some(true),
            Source::Target | Source::Attacker | Source::Enemies | Source::Sight => Some(false),
            Source::Markers(_) | Source::Memory | Source::Event => None,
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
        /// The source of the event of its rule, or of the last event that its graph has acted on.
        Event = the("event", Source::Event, "the source of its event"),
        /// Whatever the verb `remember` was last given with no `name`.
        Remembered = PickWord { skips_unfit: true, ..the("remembered", Source::Memory, "the one whom it remembers") },
        ..Table(&'static TablePick)
    }
}

/// A pick's formulas and numbers, compiled.
#[derive(Debug)]
pub struct Selection {
    pub filter: Option<Formula>,
    pub ranks: Vec<Formula>,
    pub within: Option<f32>,
    pub count: usize,
}

/// A row of `picks`. As with a [`Key`], equal ones are held once and for good, so a pick needs no content version.
#[derive(Debug)]
pub struct TablePick {
    word: PickWord,
    selection: Selection,
}

impl PartialEq for TablePick {
    fn eq(&self, other: &TablePick) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Eq for TablePick {}

impl Pick {
    pub(crate) fn of_row(id: Key, source: Source, ranking: Ranking, selection: Selection) -> Pick {
        static ALL: Mutex<BTreeMap<[u8; 32], &TablePick>> = Mutex::new(BTreeMap::new());
        let word = PickWord { ranking, skips_unfit: true, ..the(id.as_str(), source, id.as_str()) };
        let (pick, mut all) = (TablePick { word, selection }, ALL.lock().unwrap_or_else(PoisonError::into_inner));
        Pick::Table(
            all.entry(blake3::hash(format!("{pick:?}").as_bytes()).into()).or_insert_with(|| Box::leak(pick.into())),
        )
    }

    /// One of the content's own wins over a built-in one.
    pub(crate) fn find(name: &str, own: &[Pick]) -> Result<Pick, String> {
        let built_in = || Pick::named(crate::cell::read_choice(name, Pick::NAMES).ok()?);
        let found = own.iter().copied().find(|pick| pick.name == name).or_else(built_in);
        found.or((name == "target").then_some(Pick::Current)).ok_or_else(|| {
            let names = own.iter().chain(Pick::ALL).map(|pick| pick.name).chain(["target"]);
            format!("{} is nobody whom a monster can pick{}", quoted(name), did_you_mean(name, names))
        })
    }

    pub(crate) fn formulas(self) -> impl Iterator<Item = &'static Formula> {
        self.selection().filter.iter().chain(&self.selection().ranks)
    }

    /// How many picks among many stand within one another here. Each multiplies the work.
    pub(crate) fn depth(self) -> usize {
        let is_among_many =
            matches!(self, Pick::Table(_)) || matches!(self.source, Source::Enemies | Source::WeakestAlly);
        usize::from(is_among_many) + self.formulas().flat_map(Formula::picks).map(Pick::depth).max().unwrap_or(0)
    }

    pub fn selection(self) -> &'static Selection {
        static SELECTIONS: LazyLock<Vec<Selection>> = LazyLock::new(|| {
            let select = |pick: &Pick| Selection {
                filter: pick.filter.map(Formula::built_in),
                ranks: match pick.ranking {
                    Lowest(ranks) | Highest(ranks) => ranks.iter().copied().map(Formula::built_in).collect(),
                    Ranking::Random => Vec::new(),
                },
                within: None,
                count: if *pick == Pick::Remembered { usize::MAX } else { 1 },
            };
            Pick::ALL.iter().map(select).collect()
        });
        match self {
            Pick::Table(pick) => &pick.selection,
            _ => &SELECTIONS[Pick::ALL.iter().take_while(|&&other| other != self).count()],
        }
    }

    pub fn reads(self) -> Reads {
        // A table's random pick draws anew at every tick.
        let is_drawn = matches!(self, Pick::Table(_)) && matches!(self.ranking, Ranking::Random);
        let of_time = if is_drawn { Reads::CLOCK } else { Reads::empty() };
        self.formulas().map(Formula::reads).fold(self.source.reads() | of_time, Reads::union)
    }
}
