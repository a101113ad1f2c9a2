//! Plays against monsters, in their own zones, as a cheating player would. `docs/probe.md` describes it.

mod cheater;
mod file;
mod judge;
mod kit;
mod play;
mod script;
mod spots;
mod tactics;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use aggrod_content::tables::PLAYERS_FACTION;
use aggrod_content::{Content, Key};
use aggrod_sim::internals::Dice;
pub use judge::Fault;
use script::Quarry;
use serde::Serialize;
use tactics::TACTICS;

use crate::parallel;
use crate::scenario::one_of;

#[derive(Clone, Debug, Default)]
pub struct Options {
    pub monster: Option<String>,
    pub zone: Option<String>,
    pub tactic: Option<String>,
    /// Tries of each tactic on each monster, from `first_seed` on.
    pub seeds: u64,
    pub first_seed: u64,
    pub threads: usize,
}

#[derive(Debug, Serialize)]
pub struct Exploit {
    pub monster: Key,
    pub zone: Key,
    pub tactic: &'static str,
    pub seed: u64,
    pub fault: Fault,
    pub sentence: String,
    /// The scenario, but for its `about` and `content`.
    #[serde(skip)]
    body: String,
}

impl Exploit {
    /// `content` is the way to the content from the scenario's folder.
    pub fn scenario(&self, content: &str) -> String {
        format!(
            "about: {}\ncontent: {}\n{}",
            crate::scenario::writing::quoted(&self.sentence),
            crate::scenario::writing::quoted(content),
            self.body
        )
    }
}

/// A way to win unhurt that the content has chosen to allow.
#[derive(Debug, Serialize)]
pub struct Note {
    pub monster: Key,
    pub tactic: &'static str,
    pub sentence: String,
}

#[derive(Debug, Default)]
pub struct Outcome {
    /// How often each tactic was played. One is left out where the map has no place for it.
    pub tried: BTreeMap<&'static str, u64>,
    /// The first of each fault, for each monster.
    pub exploits: Vec<Exploit>,
    pub notes: Vec<Note>,
}

pub struct Probe {
    content: Arc<Content>,
    kit: Vec<kit::Row>,
    quarries: Vec<Quarry>,
    tactics: Vec<&'static str>,
    options: Options,
}

impl Probe {
    pub fn new(content: &Content, options: Options) -> Result<Probe, String> {
        let is_wanted = |given: &Option<String>, name: &str| given.as_ref().is_none_or(|given| given == name);
        let check = |what, given: &Option<String>, known: Vec<&str>| {
            given.as_ref().map_or(Ok(()), |given| one_of(what, given, known))
        };
        check("monster", &options.monster, content.monsters.iter().map(|monster| monster.id.as_str()).collect())?;
        check("zone", &options.zone, content.zones.iter().map(|zone| zone.id.as_str()).collect())?;
        check("tactic", &options.tactic, TACTICS.keys().map(String::as_str).collect())?;
        let kit = kit::rows(content);
        let content = kit::add_to(content, &kit)?;
        let mut quarries = quarries_in(&content);
        quarries
            .retain(|quarry| is_wanted(&options.monster, &quarry.monster) && is_wanted(&options.zone, &quarry.zone));
        if quarries.is_empty() {
            return Err("no row of spawns there has such a monster for players to fight".to_owned());
        }
        let tactics = TACTICS.keys().map(String::as_str).filter(|name| is_wanted(&options.tactic, name)).collect();
        Ok(Probe { content, kit, quarries, tactics, options })
    }

    /// How often [`Probe::run`] calls its `progress`.
    pub fn tries(&self) -> u64 {
        (self.quarries.len() * self.tactics.len()) as u64 * self.options.seeds
    }

    fn job(&self, number: u64) -> (&Quarry, &'static str, u64) {
        let (rest, seed) =
            ((number / self.options.seeds) as usize, self.options.first_seed.wrapping_add(number % self.options.seeds));
        (&self.quarries[rest / self.tactics.len()], self.tactics[rest % self.tactics.len()], seed)
    }

    /// The result is the same on any number of threads.
    pub fn run(&self, progress: impl Fn() + Sync) -> Outcome {
        let tries = parallel::map(self.tries(), self.options.threads, |number| {
            let (quarry, tactic, seed) = self.job(number);
            let mut dice = Dice::new(seed, &format!("{} {tactic}", quarry.rows[0]), [0, 0]);
            let played = play::play(&self.content, quarry, &TACTICS[tactic], &mut dice);
            progress();
            played.map(|played| (played.finding.map(|finding| Box::new((played.script, finding))), played.note))
        });
        let (mut outcome, mut firsts, mut noted) = (Outcome::default(), BTreeMap::new(), BTreeSet::new());
        for (number, (found, note)) in (0..).zip(tries).filter_map(|(number, played)| Some((number, played?))) {
            let (&Quarry { monster, .. }, tactic, _) = self.job(number);
            *outcome.tried.entry(tactic).or_default() += 1;
            if let Some(found) = found {
                firsts.entry((found.1.monster.as_str(), found.1.fault)).or_insert((number, found));
            }
            if let Some(note) = note.filter(|note| noted.insert((monster, note.clone()))) {
                outcome.notes.push(Note { monster, tactic, sentence: format!("{monster} {note}.") });
            }
        }
        let firsts: Vec<_> = firsts.into_values().collect();
        let exploits = parallel::map(firsts.len() as u64, self.options.threads, |at| {
            let (number, found) = &firsts[at as usize];
            let (quarry, tactic, seed) = self.job(*number);
            let (script, finding) = play::reduce(&self.content, quarry, found.0.clone(), found.1.clone());
            let body = file::scenario(&play::open(&self.content, quarry)?, quarry, &self.kit, &script, &finding);
            let (monster, zone, fault) = (found.1.monster, quarry.zone, finding.fault);
            let sentence = format!("Against {}, {monster} in {zone} {}.", tactic.replace('_', " "), finding.sentence);
            Some(Exploit { monster, zone, tactic, seed, fault, sentence, body })
        });
        Outcome { exploits: exploits.into_iter().flatten().collect(), ..outcome }
    }
}

/// The first row of each type in each zone. The players' allies are left out.
fn quarries_in(content: &Content) -> Vec<Quarry> {
    let players = content.factions.iter().find(|faction| faction.id == PLAYERS_FACTION);
    let is_ally = |monster: Key| {
        let faction = content.monster_index(&monster).map(|at| content.monsters[at].faction);
        let stances = content.factions.iter().find(|own| Some(own.id) == faction).zip(players);
        stances.is_some_and(|(own, players)| players.allies.contains(&own.id) || own.allies.contains(&players.id))
    };
    let (mut quarries, mut seen) = (Vec::new(), BTreeSet::new());
    for zone in &content.zones {
        for spawn in zone.spawns.iter().filter(|spawn| !is_ally(spawn.monster) && seen.insert((zone.id, spawn.monster)))
        {
            let mates = zone.spawns.iter().filter(|other| {
                other.id != spawn.id
                    && ((other.group.is_some() && other.group == spawn.group)
                        || (other.encounter.is_some() && other.encounter == spawn.encounter))
            });
            let rows = [spawn].into_iter().chain(mates).map(|spawn| spawn.id).collect();
            quarries.push(Quarry { zone: zone.id, monster: spawn.monster, rows });
        }
    }
    quarries
}
