//! Whom each pick means.

use std::cmp::Ordering;

use aggrod_content::internals::{Marker, Pick, Ranking, Selection, Source};
use glam::Vec3;
use smallvec::SmallVec;

use super::Reading;
use crate::messages::{AggroEntry, Mode, Reach};
use crate::senses::Mind;
use crate::store::{Body, Memory, Sides};

/// Someone who has been picked, with their entry if they were picked off the aggro list. With a marker, the body is that of
/// the monster that picks.
#[derive(Clone, Copy)]
pub(crate) struct Picked<'a> {
    pub body: &'a Body,
    pub entry: Option<&'a AggroEntry>,
    pub marker: Option<&'a Marker>,
}

impl<'a> Picked<'a> {
    pub fn of(body: &'a Body) -> Picked<'a> {
        Picked { body, entry: None, marker: None }
    }

    pub fn position(&self) -> Vec3 {
        self.marker.map_or(self.body.position, |marker| marker.position)
    }
}

/// In the budget of neighbours.
const SIGHT_LINE_COST: usize = 10;

pub(crate) type Several<'a> = SmallVec<[Picked<'a>; 8]>;
type IsFit<'f> = &'f dyn Fn(&Body) -> bool;

/// For a measure. A leader or an event's source who is dead can still be asked about.
#[inline]
pub(super) fn subject<'a>(reading: Reading<'a>, pick: Pick) -> Option<Picked<'a>> {
    if pick == Pick::Itself { Some(Picked::of(reading.mind.body)) } else { choose(reading, pick, &|_| true) }
}

/// For a verb, which can be used on those who are `fit`.
pub(crate) fn target<'a>(reading: Reading<'a>, pick: Pick, is_fit: IsFit) -> Option<&'a Body> {
    let Picked { body, marker, .. } = choose(reading, pick, if pick.skips_unfit { is_fit } else { &|_| true })?;
    (marker.is_none() && (body.is_alive() || pick == Pick::Itself)).then_some(body)
}

/// As many as its `count` allows, the best first.
pub(crate) fn all<'a>(reading: Reading<'a>, pick: Pick, is_fit: IsFit) -> Several<'a> {
    if !matches!(pick, Pick::Table(_) | Pick::Remembered) {
        return choose(reading, pick, is_fit).into_iter().collect();
    }
    let (Selection { ranks, count, .. }, mind) = (pick.selection(), reading.mind);
    let mut found = candidates(reading, pick, is_fit);
    let count = found.len().min(*count);
    if let Ranking::Random = pick.ranking {
        // The same pick gives the same all through one tick, so that a line and a skill can agree on it.
        let mut dice = mind.dice().steady_stream(mind.scene.now, pick.name);
        for at in 0..count {
            let other = at + dice.below((found.len() - at) as u32) as usize;
            found.swap(at, other);
        }
    } else if !ranks.is_empty() {
        let sign = if matches!(pick.ranking, Ranking::Highest(_)) { -1.0 } else { 1.0 };
        let key =
            |one: Picked<'a>| (ranks.iter().map(|rank| sign * reading.about(one).value(rank) + 0.0).collect(), one);
        let mut ranked: Vec<(SmallVec<[f64; 4]>, Picked)> = found.into_iter().map(key).collect();
        ranked.sort_by(|a, b| a.0.partial_cmp(&b.0).unwrap_or(Ordering::Equal));
        found = ranked.into_iter().map(|(_, one)| one).collect();
    }
    found.truncate(count);
    found
}

/// All who pass its filter, in an order that a checkpoint keeps.
pub(super) fn candidates<'a>(reading: Reading<'a>, pick: Pick, is_fit: IsFit) -> Several<'a> {
    let (Selection { filter, within, .. }, mind) = (pick.selection(), reading.mind);
    let (scene, own) = (mind.scene, mind.body);
    let someone = |id| Picked { entry: mind.fight.entry(id), ..Picked::of(mind.other(id)) };
    let place = |marker| Picked { marker: Some(marker), ..Picked::of(own) };
    let in_sight = |sides: Sides, usual: f32, fits: &dyn Fn(&Body) -> bool| {
        let is_seen = |other: &Body| {
            scene.index.grid.count_as_scanned(SIGHT_LINE_COST);
            other.id != own.id && fits(other) && mind.sees(other)
        };
        scene.gather(sides, own.position, within.unwrap_or(usual), is_seen).into_iter().map(someone).collect()
    };
    let recall = |memory: &Memory| match memory.marker {
        Some(name) => scene.zone.markers_called(name).next().map(place),
        None => scene.state.bodies.living(memory.entity?).filter(|body| !body.is_hidden()).map(|body| someone(body.id)),
    };
    let mut found: Several = match pick.source {
        Source::Enemies => mind.fight.aggro.iter().filter_map(|entry| listed(mind, entry)).collect(),
        Source::Sight => in_sight(mind.enemy_sides(), mind.brain.sight, &|enemy| {
            enemy.is_targetable() && mind.is_enemy(enemy) && mind.makes_out(enemy, within.unwrap_or(mind.brain.sight))
        }),
        Source::Allies => in_sight(scene.catalog.allies_of(own.side), scene.settings.ally_range, &|ally| {
            !matches!(ally.mode, Mode::Dead | Mode::Returning)
        }),
        Source::Summons => own.summons.iter().copied().map(someone).collect(),
        Source::Encounter => mind
            .encounter()
            .iter()
            .flat_map(|encounter| &encounter.members)
            .filter(|&&id| id != own.id)
            .copied()
            .map(someone)
            .collect(),
        Source::Markers(set) => scene.zone.markers_called(set).map(place).collect(),
        Source::Memory => memories(mind, pick).filter_map(recall).collect(),
        Source::Itself
        | Source::Target
        | Source::Attacker
        | Source::Owner
        | Source::Leader
        | Source::WeakestAlly
        | Source::Event => choose(reading, pick, is_fit).into_iter().collect(),
    };
    scene.index.grid.count_as_scanned(found.len());
    found.retain(|one| {
        within.is_none_or(|within| reading.position().distance(reading.position_of(*one)) <= within)
            && (one.marker.is_some() || is_fit(one.body))
            && filter.as_ref().is_none_or(|filter| reading.about(*one).holds(filter))
    });
    found
}

pub(super) fn memories<'a>(mind: &Mind<'a>, pick: Pick) -> impl Iterator<Item = &'a Memory> {
    mind.body.extras.iter().flat_map(|extras| &extras.memories).filter(move |memory| memory.name == pick.name)
}

fn listed<'a>(mind: &Mind<'a>, entry: &'a AggroEntry) -> Option<Picked<'a>> {
    (entry.reach != Reach::Unseen).then(|| Picked { entry: Some(entry), ..Picked::of(mind.other(entry.id)) })
}

fn choose<'a>(reading: Reading<'a>, pick: Pick, is_fit: IsFit) -> Option<Picked<'a>> {
    let mind = reading.mind;
    match pick.source {
        Source::Itself => Some(Picked::of(mind.body)),
        Source::Target => listed(mind, mind.target()?),
        Source::Attacker => listed(mind, mind.fight.entry(mind.body.attacker?)?),
        Source::Owner => mind.scene.state.bodies.living(mind.body.owner?).map(Picked::of),
        Source::Leader => mind.leader().map(Picked::of),
        Source::WeakestAlly => weakest_ally(mind, is_fit).map(Picked::of),
        Source::Event => {
            let body = mind.scene.state.bodies.get(reading.event?.source?).filter(|body| !body.is_hidden())?;
            Some(Picked { entry: mind.fight.entry(body.id), ..Picked::of(body) })
        }
        Source::Enemies if !matches!(pick, Pick::Table(_)) => best(
            reading,
            pick,
            mind.fight.aggro.iter().filter_map(|entry| listed(mind, entry)).filter(|one| is_fit(one.body)),
        ),
        Source::Enemies
        | Source::Sight
        | Source::Allies
        | Source::Summons
        | Source::Encounter
        | Source::Markers(_)
        | Source::Memory => all(reading, pick, is_fit).first().copied(),
    }
}

/// For a built-in pick, which needs no list.
fn best<'a>(reading: Reading<'a>, pick: Pick, all: impl Iterator<Item = Picked<'a>> + Clone) -> Option<Picked<'a>> {
    let Selection { filter, ranks, .. } = pick.selection();
    let mut candidates = all.filter(|&one| filter.as_ref().is_none_or(|filter| reading.about(one).holds(filter)));
    let compare = |a: &Picked<'a>, b: &Picked<'a>| {
        let by = |rank| reading.about(*a).value(rank).total_cmp(&reading.about(*b).value(rank));
        ranks.iter().map(by).find(|order| order.is_ne()).unwrap_or(Ordering::Equal).then(a.body.id.cmp(&b.body.id))
    };
    if reading.candidate.is_some() {
        reading.mind.scene.index.grid.count_as_scanned(reading.mind.fight.aggro.len());
    }
    match pick.ranking {
        Ranking::Lowest(_) => candidates.min_by(compare),
        Ranking::Highest(_) => candidates.max_by(compare),
        // Deciding changes nothing, so it rolls a copy. Starting the verb moves the real dice on.
        Ranking::Random => {
            candidates.nth(reading.mind.dice().clone().below(candidates.clone().count() as u32) as usize)
        }
    }
}

/// The ally in sight with the lowest share of its HP, other than itself.
fn weakest_ally<'a>(mind: &Mind<'a>, is_fit: impl Fn(&Body) -> bool) -> Option<&'a Body> {
    let (scene, mut best) = (mind.scene, None);
    scene.visit(scene.catalog.allies_of(mind.body.side), mind.body.position, scene.settings.ally_range, |ally| {
        let is_candidate = ally.id != mind.body.id && !matches!(ally.mode, Mode::Dead | Mode::Returning);
        // Among equals, one who is in the fight comes first.
        let rank = (
            ally.hp_percent(),
            ally.listed_by.is_empty() && !ally.mode.is_engaged(),
            mind.distance_to(ally.position),
            ally.id,
        );
        if is_candidate && best.is_none_or(|(best, _)| rank < best) && is_fit(ally) && mind.sees(ally) {
            best = Some((rank, ally));
        }
    });
    best.map(|(_, ally)| ally)
}
