//! One fight of a trial.

use std::collections::BTreeMap;

use aggrod_content::Key;
use aggrod_recording::Tape;
use aggrod_sim::internals::{Body, Dice, EventKind};
use aggrod_sim::{EntityId, Input, Zone, ZoneOptions};
use serde::Serialize;

use super::habits::PartyRole;
use super::party::{self, Member, TURN_TICKS};
use super::roster::Companion;
use super::stage::Stage;
use super::tally::Tally;

const PARTY_RADIUS_METRES: f32 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Ending {
    /// The monsters that the party came for are dead or have surrendered, and no other is fighting it.
    Win,
    /// Every member of the party is dead.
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
    /// To the party, by the type and its skill or status.
    pub harm: BTreeMap<(Key, Key), Harm>,
    /// The seconds for which one of each type that the party came for was in each phase.
    pub phases: BTreeMap<(Key, String), f64>,
    pub reset_reasons: BTreeMap<&'static str, u32>,
    /// The percent of their HP that those had left at the end.
    pub boss_hp: f64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Harm {
    pub damage: u64,
    pub hits: u32,
    pub deaths: u32,
}

struct Bout {
    zone: Zone,
    tally: Tally,
    tape: Option<Tape>,
}

impl Bout {
    fn tick(&mut self, inputs: &[Input]) {
        self.zone.tick(inputs);
        self.tally.read(&self.zone);
        if let Some(tape) = &mut self.tape {
            tape.add(self.zone.current_tick(), inputs.iter().cloned());
        }
    }

    fn bring(&mut self, companion: &Companion, at: glam::Vec3) -> Option<EntityId> {
        self.tick(&[Input::Spawn { monster: companion.monster.clone(), at, radius: PARTY_RADIUS_METRES, stay: None }]);
        let mut events = self.zone.all_events().iter();
        let entity = events
            .find(|event| matches!(event.kind, EventKind::Spawned { kind, .. } if kind == *companion.monster))?
            .entity;
        let set = |(name, value): &(String, f64)| Input::SetVariable { entity, name: name.clone(), value: *value };
        self.tick(&companion.variables.iter().map(set).collect::<Vec<_>>());
        Some(entity)
    }
}

pub(super) fn play(
    stage: &Stage,
    seed: u64,
    seconds_max: u32,
    is_taped: bool,
) -> Result<(Fight, Option<Tape>), String> {
    let mut options = ZoneOptions::default();
    options.seed = seed;
    let zone = Zone::open(stage.content.clone(), &stage.zone, options).map_err(|error| error.to_string())?;
    let mut bout = Bout { tape: is_taped.then(|| Tape::begin(&zone)), tally: Tally::new(seed), zone };
    let companions: Vec<_> =
        stage.party.companions.iter().filter_map(|companion| bout.bring(companion, stage.start)).collect();
    // A monster that is still fading in would start no fight.
    while bout.zone.now() < bout.zone.definition().tuning.fade_in.0.into() {
        bout.tick(&[]);
    }
    let slots = bout.zone.state().slots.iter().filter(|slot| stage.quarry.iter().any(|(row, _)| *row == slot.spawn));
    let mut quarry: Vec<_> = slots.filter_map(|slot| slot.occupant).collect();
    // Whoever comes for one monster of an encounter has to beat them all.
    let encounters: Vec<_> = quarry.iter().filter_map(|&id| bout.zone.entity(id)?.encounter).collect();
    let mates = bout.zone.entities().filter(|entity| entity.encounter.is_some_and(|own| encounters.contains(&own)));
    quarry.extend(mates.map(|entity| entity.id).filter(|id| !quarry.contains(id)).collect::<Vec<_>>());
    let stand_ins: Vec<_> =
        stage.party.stand_ins.iter().filter_map(|own| bout.bring(&own.companion, stage.start)).collect();
    let (members, mut inputs) = join(stage, &bout.zone, &quarry, seed);
    inputs.extend((!stand_ins.is_empty()).then_some(Input::StayAwake(true)));
    bout.tally.begin(&bout.zone, quarry, stand_ins.clone());
    while bout.zone.now() < bout.tally.began_at() + u64::from(seconds_max) * 1000 {
        bout.tick(&std::mem::take(&mut inputs));
        let (zone, bodies) = (&bout.zone, &bout.zone.state().bodies);
        let foes = bout.tally.foes_left(zone);
        if bout.tally.party(zone).next().is_none() || foes.is_empty() {
            let ending = if bout.tally.party(zone).next().is_some() { Ending::Win } else { Ending::Wipe };
            return Ok((bout.tally.finish(zone, ending), bout.tape));
        }
        let dead = zone.state().players.iter().filter(|(_, player)| bodies.living(player.body).is_none());
        inputs.extend(dead.map(|(&player, _)| Input::Leave(player)));
        let first = members.first().and_then(|member| zone.body_of(member.player));
        let unled = companions
            .iter()
            .filter(|&&id| zone.entity(id).is_some_and(|entity| entity.leader.is_none() && entity.hp > 0));
        inputs.extend(unled.filter(|_| first.is_some()).map(|&entity| Input::Lead { entity, leader: first }));
        inputs.extend(stand_ins.iter().filter_map(|&id| introduce(zone, bodies.living(id)?, &foes)));
        party::decide(zone, &members, &foes, seed, &mut inputs);
    }
    Ok((bout.tally.finish(&bout.zone, Ending::Stalemate), bout.tape))
}

fn join(stage: &Stage, zone: &Zone, quarry: &[EntityId], seed: u64) -> (Vec<Member>, Vec<Input>) {
    let mut dice = Dice::new(seed, "party", [0, 0]);
    let tanks = stage.party.players.iter().filter(|(_, habits)| habits.role == PartyRole::Tank).count();
    let mut posts = quarry.iter().filter(|_| tanks > 1 && quarry.len() > 1).map(|&id| zone.state().brains[id].home);
    let join = |(joiner, habits): &(aggrod_sim::Joiner, super::habits::Habits)| {
        let mut joiner = joiner.clone();
        joiner.position = Some(dice.place_near(zone.map(), stage.start, PARTY_RADIUS_METRES));
        let post = (habits.role == PartyRole::Tank).then(|| posts.next()).flatten();
        (
            Member { player: joiner.player, habits: *habits, turn: dice.below(TURN_TICKS).into(), post },
            Input::Join(joiner),
        )
    };
    stage.party.players.iter().map(join).unzip()
}

/// A stand-in's graph chooses among those on its aggro list, so each foe is put there by a blow that does nothing.
fn introduce(zone: &Zone, stand_in: &Body, foes: &[&Body]) -> Option<Input> {
    let is_new = |foe: &&&Body| foe.is_targetable() && zone.state().fights[stand_in.id].entry(foe.id).is_none();
    foes.iter().find(is_new).map(|foe| Input::Damage { source: Some(foe.id), target: stand_in.id, amount: 0 })
}
