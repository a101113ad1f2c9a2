//! The figures of a whole trial.

use std::collections::{BTreeMap, BTreeSet};

use aggrod_content::Key;
use serde::Serialize;

use super::stage::Stage;
use super::{Ending, Fight, Harm, SkillLevel};

#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Summary {
    pub fights: usize,
    pub wins: usize,
    pub wipes: usize,
    pub stalemates: usize,
    /// From 0 to 1.
    pub win_rate: f64,
    /// In seconds, over the fights that were won.
    pub time_to_kill: Option<Spread>,
    pub pull_size: Option<Spread>,
    /// The mean of a fight.
    pub player_deaths: f64,
    pub resets: f64,
    /// Every rule of the types that took part, fired or not, and what their graphs did.
    pub rules: Vec<RuleUse>,
    /// Of those in the party who were given none.
    pub skill: SkillLevel,
    /// What has hurt the party, the worst first.
    pub damage_by_skill: Vec<SkillHarm>,
    pub phases: Vec<PhaseTime>,
    /// In percent, of all that the party came for, over the wipes.
    pub boss_hp_at_wipe: Option<Spread>,
    /// The most frequent first. A reset that follows a wipe is not counted.
    pub reset_reasons: Vec<ResetReason>,
}

/// Its figures are the means of a fight.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct SkillHarm {
    pub monster: Key,
    /// Or a status.
    pub skill: Key,
    pub damage: f64,
    pub hits: f64,
    pub deaths: f64,
}

#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct PhaseTime {
    pub monster: Key,
    /// Its number, with any graph that a rule has started and any states.
    pub phase: String,
    /// The mean of the fights that came to it.
    pub seconds: f64,
    pub share_of_fights: f64,
}

#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct ResetReason {
    /// Such as `nobody_in_reach`.
    pub reason: &'static str,
    pub per_fight: f64,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[non_exhaustive]
pub struct Spread {
    pub min: f64,
    pub p10: f64,
    pub p50: f64,
    pub p90: f64,
    pub max: f64,
    pub mean: f64,
}

#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct RuleUse {
    pub monster: Key,
    pub rule: String,
    pub per_fight: f64,
    /// The share of fights in which it fired at all, from 0 to 1.
    pub share_of_fights: f64,
}

impl Spread {
    fn of(values: impl Iterator<Item = f64>) -> Option<Spread> {
        let mut values: Vec<_> = values.collect();
        values.sort_by(f64::total_cmp);
        let last = values.len().checked_sub(1)?;
        let [min, p10, p50, p90, max] = [0, 10, 50, 90, 100].map(|percent| values[(last * percent + 50) / 100]);
        Some(Spread { min, p10, p50, p90, max, mean: values.iter().sum::<f64>() / values.len() as f64 })
    }
}

impl Summary {
    pub(super) fn of(stage: &Stage, skill: SkillLevel, fights: &[Fight]) -> Summary {
        let mean = |read: &dyn Fn(&Fight) -> u32| {
            fights.iter().map(|fight| f64::from(read(fight))).sum::<f64>() / fights.len().max(1) as f64
        };
        let ended = |ending| fights.iter().filter(move |fight| fight.ending == ending);
        let mut rules: BTreeSet<_> = fights.iter().flat_map(|fight| fight.firings.keys()).cloned().collect();
        let kinds: BTreeSet<_> =
            stage.quarry.iter().map(|&(_, kind)| kind).chain(rules.iter().map(|&(kind, _)| kind)).collect();
        for monster in
            kinds.iter().filter_map(|kind| stage.content.monster_index(kind)).map(|at| &stage.content.monsters[at])
        {
            rules.extend(monster.ai.rules.iter().map(|rule| (monster.id, rule.name.to_string())));
        }
        let usage = |key: (Key, String)| {
            let count = |fight: &Fight| fight.firings.get(&key).copied().unwrap_or(0);
            let (per_fight, share_of_fights) = (mean(&count), mean(&|fight| count(fight).min(1)));
            RuleUse { monster: key.0, rule: key.1, per_fight, share_of_fights }
        };
        Summary {
            fights: fights.len(),
            wins: ended(Ending::Win).count(),
            wipes: ended(Ending::Wipe).count(),
            stalemates: ended(Ending::Stalemate).count(),
            win_rate: mean(&|fight| (fight.ending == Ending::Win).into()),
            time_to_kill: Spread::of(ended(Ending::Win).map(|fight| fight.seconds)),
            pull_size: Spread::of(fights.iter().map(|fight| fight.pull_size.into())),
            player_deaths: mean(&|fight| fight.player_deaths),
            resets: mean(&|fight| fight.resets),
            rules: rules.into_iter().map(usage).collect(),
            skill,
            damage_by_skill: damage_by_skill(fights),
            phases: phases(fights),
            boss_hp_at_wipe: Spread::of(ended(Ending::Wipe).map(|fight| fight.boss_hp)),
            reset_reasons: reset_reasons(fights),
        }
    }
}

/// Each key with its values, from the fights that have it.
fn gathered<K: Ord + Clone, V: Copy>(
    fights: &[Fight],
    read: impl Fn(&Fight) -> &BTreeMap<K, V>,
) -> BTreeMap<K, Vec<V>> {
    let mut all = BTreeMap::<K, Vec<V>>::new();
    fights.iter().flat_map(read).for_each(|(key, &value)| all.entry(key.clone()).or_default().push(value));
    all
}

fn damage_by_skill(fights: &[Fight]) -> Vec<SkillHarm> {
    let of_skill = |((monster, skill), all): (_, Vec<Harm>)| {
        let mean = |read: fn(&Harm) -> u64| all.iter().map(read).sum::<u64>() as f64 / fights.len() as f64;
        let (hits, deaths) = (mean(|harm| harm.hits.into()), mean(|harm| harm.deaths.into()));
        SkillHarm { monster, skill, damage: mean(|harm| harm.damage), hits, deaths }
    };
    let mut all: Vec<_> = gathered(fights, |fight| &fight.harm).into_iter().map(of_skill).collect();
    all.sort_by(|a, b| b.damage.total_cmp(&a.damage));
    all
}

fn phases(fights: &[Fight]) -> Vec<PhaseTime> {
    let of_phase = |((monster, phase), all): (_, Vec<f64>)| {
        let seconds = (all.iter().sum::<f64>() / all.len() as f64 * 100.0).round() / 100.0;
        PhaseTime { monster, phase, seconds, share_of_fights: all.len() as f64 / fights.len() as f64 }
    };
    gathered(fights, |fight| &fight.phases).into_iter().map(of_phase).collect()
}

fn reset_reasons(fights: &[Fight]) -> Vec<ResetReason> {
    let of_reason = |(reason, all): (_, Vec<u32>)| ResetReason {
        reason,
        per_fight: f64::from(all.iter().sum::<u32>()) / fights.len() as f64,
    };
    let mut all: Vec<_> = gathered(fights, |fight| &fight.reset_reasons).into_iter().map(of_reason).collect();
    all.sort_by(|a, b| b.per_fight.total_cmp(&a.per_fight));
    all
}
