//! The figures of a whole trial.

use std::collections::BTreeSet;

use aggrod_content::Key;
use serde::Serialize;

use super::stage::Stage;
use super::{Ending, Fight};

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
    pub(super) fn of(stage: &Stage, fights: &[Fight]) -> Summary {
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
        }
    }
}
