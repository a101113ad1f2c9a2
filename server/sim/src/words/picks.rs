//! Whom each pick means.

use std::cmp::Ordering;

use aggrod_content::internals::{Pick, Ranking, Selection, Source};

use super::Reading;
use crate::messages::{AggroEntry, Mode, Reach};
use crate::senses::Mind;
use crate::store::Body;

/// Someone who has been picked, with their entry if they were picked off the aggro list.
#[derive(Clone, Copy)]
pub(crate) struct Picked<'a> {
    pub body: &'a Body,
    pub entry: Option<&'a AggroEntry>,
}

impl<'a> Picked<'a> {
    pub fn of(body: &'a Body) -> Picked<'a> {
        Picked { body, entry: None }
    }
}

/// For a measure. A leader who is dead can still be asked about.
#[inline]
pub(super) fn subject<'a>(mind: &Mind<'a>, pick: Pick) -> Option<Picked<'a>> {
    if pick == Pick::Itself { Some(Picked::of(mind.body)) } else { choose(mind, pick, &|_| true) }
}

/// For a verb, which can be used on those who are `fit`.
pub(crate) fn target<'a>(mind: &Mind<'a>, pick: Pick, is_fit: &dyn Fn(&Body) -> bool) -> Option<&'a Body> {
    let body = choose(mind, pick, if pick.skips_unfit { is_fit } else { &|_| true })?.body;
    (body.is_alive() || pick == Pick::Itself).then_some(body)
}

fn choose<'a>(mind: &Mind<'a>, pick: Pick, is_fit: &dyn Fn(&Body) -> bool) -> Option<Picked<'a>> {
    let listed = |entry: &'a AggroEntry| {
        (entry.reach != Reach::Unseen).then(|| Picked { body: mind.other(entry.id), entry: Some(entry) })
    };
    match pick.source {
        Source::Itself => Some(Picked::of(mind.body)),
        Source::Target => listed(mind.target()?),
        Source::Attacker => listed(mind.fight.entry(mind.body.attacker?)?),
        Source::Owner => mind.scene.state.bodies.living(mind.body.owner?).map(Picked::of),
        Source::Leader => mind.leader().map(Picked::of),
        Source::WeakestAlly => weakest_ally(mind, is_fit).map(Picked::of),
        Source::Enemies => best(mind, pick, mind.fight.aggro.iter().filter_map(listed).filter(|one| is_fit(one.body))),
    }
}

fn best<'a>(mind: &Mind<'a>, pick: Pick, all: impl Iterator<Item = Picked<'a>> + Clone) -> Option<Picked<'a>> {
    let Selection { filter, ranks } = pick.selection();
    let mut candidates =
        all.filter(|&one| filter.as_ref().is_none_or(|filter| Reading::about(mind, one).holds(filter)));
    let compare = |a: &Picked, b: &Picked| {
        let by = |rank| Reading::about(mind, *a).value(rank).total_cmp(&Reading::about(mind, *b).value(rank));
        ranks.iter().map(by).find(|order| order.is_ne()).unwrap_or(Ordering::Equal).then(a.body.id.cmp(&b.body.id))
    };
    match pick.ranking {
        Ranking::Lowest(_) => candidates.min_by(compare),
        Ranking::Highest(_) => candidates.max_by(compare),
        // Deciding changes nothing, so it rolls a copy. Starting the verb moves the real dice on.
        Ranking::Random => candidates.nth(mind.dice().clone().below(candidates.clone().count() as u32) as usize),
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
