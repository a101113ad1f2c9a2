//! One fight of a trial.

use std::collections::{BTreeMap, BTreeSet};

use aggrod_content::Key;
use aggrod_sim::internals::{Decision, Dice, EventKind, Reason};
use aggrod_sim::{EntityId, Input, Role, Time, Zone, ZoneOptions};
use serde::Serialize;

use super::party;
use super::roster::Companion;
use super::stage::Stage;

/// A player decides this often, in ticks, as people take a moment.
const REACTION_TICKS: u32 = 4;
const PARTY_RADIUS_METRES: f32 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Ending {
    /// The monsters that the party came for are dead, and no other is fighting it.
    Win,
    /// Every player is dead.
    Wipe,
    /// Neither, when the time was up.
    Stalemate,
}

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Fight {
    pub seed: u64,
    pub ending: Ending,
    /// From the first time that a player was in combat.
    pub seconds: f64,
    /// How many monsters fought the party, without their summons.
    pub pull_size: u32,
    pub player_deaths: u32,
    /// How often one of those gave up and went home.
    pub resets: u32,
    /// By type, and by rule or line of a graph.
    pub firings: BTreeMap<(Key, String), u32>,
}

struct Tally {
    fight: Fight,
    began_at: Option<Time>,
    /// Every monster that has had a player on its aggro list.
    foes: BTreeSet<EntityId>,
    /// For the next tick: the dead leave, and companions are recruited.
    errands: Vec<Input>,
}

pub(super) fn play(stage: &Stage, seed: u64, seconds_max: u32) -> Result<Fight, String> {
    let mut options = ZoneOptions::default();
    options.seed = seed;
    let mut zone = Zone::open(stage.content.clone(), &stage.zone, options).map_err(|error| error.to_string())?;
    let companions: Vec<_> =
        stage.companions.iter().filter_map(|companion| bring(&mut zone, companion, stage.start)).collect();
    // A monster that is still fading in would start no fight.
    while zone.now() < zone.definition().tuning.fade_in.0.into() {
        zone.tick(&[]);
    }
    let slots = zone.state().slots.iter().filter(|slot| stage.quarry.iter().any(|(row, _)| *row == slot.spawn));
    let quarry: Vec<_> = slots.filter_map(|slot| slot.occupant).collect();
    let (mut dice, joined_at) = (Dice::new(seed, "party", [0, 0]), zone.now());
    let (mut inputs, mut turns) = (Vec::new(), Vec::new());
    for mut joiner in stage.party.iter().cloned() {
        joiner.position = Some(dice.place_near(zone.map(), stage.start, PARTY_RADIUS_METRES));
        turns.push((joiner.player, u64::from(dice.below(REACTION_TICKS))));
        inputs.push(Input::Join(joiner));
    }
    let fight = Fight {
        seed,
        ending: Ending::Stalemate,
        seconds: 0.0,
        pull_size: 0,
        player_deaths: 0,
        resets: 0,
        firings: BTreeMap::new(),
    };
    let mut tally = Tally { fight, began_at: None, foes: BTreeSet::new(), errands: Vec::new() };
    while zone.now() < tally.began_at.unwrap_or(joined_at) + u64::from(seconds_max) * 1000 {
        zone.tick(&inputs);
        tally.read(&zone);
        let first = stage.party.first().and_then(|joiner| zone.body_of(joiner.player));
        let unled = companions
            .iter()
            .filter(|&&id| zone.entity(id).is_some_and(|entity| entity.leader.is_none() && entity.hp > 0));
        tally.errands.extend(unled.filter(|_| first.is_some()).map(|&entity| Input::Lead { entity, leader: first }));
        let bodies = &zone.state().bodies;
        let party = || zone.state().players.values().filter_map(|player| bodies.living(player.body));
        let foes =
            || quarry.iter().chain(party().flat_map(|player| &player.listed_by)).filter_map(|&id| bodies.living(id));
        let Some(leader) = party().next().filter(|_| foes().next().is_some()) else {
            tally.fight.ending = if party().next().is_some() { Ending::Win } else { Ending::Wipe };
            break;
        };
        inputs.clear();
        inputs.append(&mut tally.errands);
        for &(player, _) in turns.iter().filter(|&&(player, turn)| {
            zone.current_tick() % u64::from(REACTION_TICKS) == turn || party::awaits_next_tick(&zone, player)
        }) {
            let command = party::choose(&zone, player, party::focus(&zone, leader, foes()));
            inputs.extend(command.map(|command| Input::Command { player, sequence: 0, actor: None, command }));
        }
    }
    Ok(Fight { seconds: (zone.now() - tally.began_at.unwrap_or(joined_at)) as f64 / 1000.0, ..tally.fight })
}

fn bring(zone: &mut Zone, companion: &Companion, at: glam::Vec3) -> Option<EntityId> {
    zone.tick(&[Input::Spawn { monster: companion.monster.clone(), at, radius: PARTY_RADIUS_METRES, stay: None }]);
    let entity = zone
        .all_events()
        .iter()
        .find(|event| matches!(event.kind, EventKind::Spawned { kind, .. } if kind == *companion.monster))?
        .entity;
    let set = |(name, value): &(String, f64)| Input::SetVariable { entity, name: name.clone(), value: *value };
    zone.tick(&companion.variables.iter().map(set).collect::<Vec<_>>());
    Some(entity)
}

impl Tally {
    fn read(&mut self, zone: &Zone) {
        let bodies = &zone.state().bodies;
        let listers = zone.state().players.values().flat_map(|player| &bodies[player.body].listed_by).copied();
        // One that dies of the first hit is on no list by the end of the tick.
        let slain =
            zone.all_events().iter().filter(|event| matches!(event.kind, EventKind::Died { credit: Some(_), .. }));
        for id in listers.chain(slain.map(|event| event.entity)) {
            self.began_at.get_or_insert(zone.now());
            self.fight.pull_size +=
                u32::from(self.foes.insert(id) && bodies.get(id).is_some_and(|body| body.role == Role::Monster));
        }
        let mut last_summon = None;
        for (event, body) in zone.all_events().iter().filter_map(|event| Some((event, bodies.get(event.entity)?))) {
            match (&event.kind, body.role) {
                (EventKind::Died { .. }, Role::Player(player)) => {
                    self.fight.player_deaths += 1;
                    self.errands.push(Input::Leave(player));
                }
                (EventKind::Decided { decision, reason, .. }, role) if self.foes.contains(&body.id) => {
                    self.fight.resets += u32::from(*decision == Decision::GoHome && role == Role::Monster);
                    // A summon of several types is a decision for each.
                    let is_repeat = matches!(decision, Decision::Summon { .. })
                        && last_summon.replace((body.id, *reason)) == Some((body.id, *reason));
                    if let Some(name) = firing_of(decision, reason).filter(|_| !is_repeat) {
                        *self.fight.firings.entry((body.kind, name)).or_default() += 1;
                    }
                }
                _ => {}
            }
        }
    }
}

fn firing_of(decision: &Decision, reason: &Reason) -> Option<String> {
    let source = reason.rule?;
    match (decision, reason.graph_line) {
        (Decision::Wait | Decision::FightOn | Decision::Finish { .. }, _) => None,
        (_, None) => Some(source.to_string()),
        (Decision::Cast { skill: what, .. } | Decision::Enter { to: what, .. }, Some(line)) => {
            Some(format!("{what} ({source}:{line})"))
        }
        (_, Some(line)) => Some(format!("{} ({source}:{line})", decision.name())),
    }
}
