//! Counting what happens in one fight of a trial.

use std::collections::{BTreeMap, BTreeSet};

use aggrod_content::Key;
use aggrod_sim::internals::{Body, Decision, Event, EventKind, Reason};
use aggrod_sim::{Cause, EntityId, Mode, Role, Time, Zone};

use super::{Ending, Fight};

pub(super) struct Tally {
    fight: Fight,
    /// Those that the party has come for, each with its phase as it last was.
    quarry: Vec<(EntityId, Phase)>,
    stand_ins: Vec<EntityId>,
    joined_at: Time,
    /// When the first of the party was in combat.
    engaged_at: Option<Time>,
    /// Every monster that has had one of the party on its aggro list.
    foes: BTreeSet<EntityId>,
    /// Those who were spared, or whose encounter is won.
    surrendered: BTreeSet<EntityId>,
    /// Of everyone who has appeared, as an area can outlast its caster.
    kinds: BTreeMap<EntityId, Key>,
    /// Of every monster, as it is not yet known who will fight.
    firings: BTreeMap<(EntityId, Key, String), u32>,
}

#[derive(Default)]
struct Phase {
    name: String,
    /// The graph that a rule has started, while it runs.
    errand: Option<Key>,
}

impl Tally {
    pub fn new(seed: u64) -> Tally {
        let fight = Fight {
            seed,
            ending: Ending::Stalemate,
            seconds: 0.0,
            pull_size: 0,
            player_deaths: 0,
            resets: 0,
            firings: BTreeMap::new(),
            harm: BTreeMap::new(),
            phases: BTreeMap::new(),
            reset_reasons: BTreeMap::new(),
            boss_hp: 100.0,
        };
        let (quarry, stand_ins, foes, surrendered, kinds, firings) = Default::default();
        Tally { fight, quarry, stand_ins, joined_at: 0, engaged_at: None, foes, surrendered, kinds, firings }
    }

    /// The party is about to join.
    pub fn begin(&mut self, zone: &Zone, quarry: Vec<EntityId>, stand_ins: Vec<EntityId>) {
        self.quarry =
            quarry.into_iter().map(|id| (id, Phase { name: phase_of(zone, id, None), errand: None })).collect();
        (self.stand_ins, self.joined_at) = (stand_ins, zone.now());
    }

    pub fn began_at(&self) -> Time {
        self.engaged_at.unwrap_or(self.joined_at)
    }

    /// The living.
    pub fn party<'a>(&self, zone: &'a Zone) -> impl Iterator<Item = &'a Body> {
        let players = zone.state().players.values().map(|player| player.body);
        players.chain(self.stand_ins.iter().copied()).filter_map(|id| zone.state().bodies.living(id))
    }

    /// Those that the party must still beat.
    pub fn foes_left<'a>(&self, zone: &'a Zone) -> Vec<&'a Body> {
        let listers = self.party(zone).flat_map(|member| member.listed_by.iter().copied());
        let ids: BTreeSet<_> = self.quarry.iter().map(|&(id, _)| id).chain(listers).collect();
        let fights_on =
            |foe: &&Body| foe.mode.is_engaged() || !(self.surrendered.contains(&foe.id) || is_friend(zone, foe));
        ids.into_iter().filter_map(|id| zone.state().bodies.living(id)).filter(fights_on).collect()
    }

    pub fn read(&mut self, zone: &Zone) {
        let bodies = &zone.state().bodies;
        let members = zone.state().players.values().map(|player| player.body).chain(self.stand_ins.iter().copied());
        let listers: Vec<_> =
            members.filter_map(|id| bodies.get(id)).flat_map(|member| &member.listed_by).copied().collect();
        // One that dies of the first hit is on no list by the end of the tick.
        let slain =
            zone.all_events().iter().filter(|event| matches!(event.kind, EventKind::Died { credit: Some(_), .. }));
        for id in listers.into_iter().chain(slain.map(|event| event.entity)) {
            self.engaged_at.get_or_insert(zone.now());
            self.fight.pull_size +=
                u32::from(self.foes.insert(id) && bodies.get(id).is_some_and(|body| body.role == Role::Monster));
            self.kinds.extend(bodies.get(id).map(|body| (id, body.kind)));
        }
        for &(id, kind, rule) in zone.firings() {
            self.count_firing(id, kind, rule.to_string());
        }
        let mut last_summon = None;
        for (event, body) in zone.all_events().iter().filter_map(|event| Some((event, bodies.get(event.entity)?))) {
            match &event.kind {
                EventKind::Decided { decision, reason, .. } => {
                    // A summon of several types is a decision for each.
                    let is_repeat = matches!(decision, Decision::Summon { .. })
                        && last_summon.replace((body.id, *reason)) == Some((body.id, *reason));
                    act_of_graph(decision, reason)
                        .filter(|_| !is_repeat)
                        .into_iter()
                        .for_each(|act| self.count_firing(body.id, body.kind, act));
                    self.note_decision(zone, body, decision, reason);
                }
                EventKind::Word(word) if word.name == "encounter_win" => self
                    .surrendered
                    .extend(bodies.iter().filter(|other| other.encounter() == body.encounter()).map(|other| other.id)),
                _ if body.is_player() || self.stand_ins.contains(&body.id) => self.note_harm(zone, event),
                _ => {}
            }
        }
        self.note_quarry(zone);
    }

    fn count_firing(&mut self, id: EntityId, kind: Key, name: String) {
        *self.firings.entry((id, kind, name)).or_default() += 1;
    }

    fn note_decision(&mut self, zone: &Zone, body: &Body, decision: &Decision, reason: &Reason) {
        if reason.cause == Cause::Spared {
            self.surrendered.insert(body.id);
        } else if *decision == Decision::GoHome
            && body.role == Role::Monster
            && self.foes.contains(&body.id)
            && self.party(zone).next().is_some()
        {
            self.fight.resets += 1;
            *self.fight.reset_reasons.entry(reason.cause.into()).or_default() += 1;
        }
        if let Some((id, phase)) = self.quarry.iter_mut().find(|(id, _)| *id == body.id) {
            match *decision {
                Decision::Run { graph } if zone.content().graphs.iter().any(|known| known.id == graph) => {
                    phase.errand = Some(graph)
                }
                Decision::Finish { .. } | Decision::GoHome => phase.errand = None,
                _ => {}
            }
            phase.name = phase_of(zone, *id, phase.errand);
        }
    }

    fn note_harm(&mut self, zone: &Zone, event: &Event) {
        match event.kind {
            EventKind::Died { .. } => self.fight.player_deaths += 1,
            EventKind::Hit { source, skill, damage: damage @ 1.., hp, .. } => {
                let kind = source
                    .and_then(|id| zone.state().bodies.get(id).map(|body| body.kind).or(self.kinds.get(&id).copied()));
                let harm = self.fight.harm.entry((kind.unwrap_or_default(), skill)).or_default();
                (harm.damage, harm.hits, harm.deaths) =
                    (harm.damage + u64::from(damage), harm.hits + 1, harm.deaths + u32::from(hp == 0));
            }
            _ => {}
        }
    }

    fn note_quarry(&mut self, zone: &Zone) {
        let all = self.quarry.iter().filter_map(|(id, phase)| Some((zone.state().bodies.get(*id)?, &phase.name)));
        let phases: BTreeSet<_> =
            all.clone().filter(|(body, _)| body.mode.is_engaged()).map(|(body, name)| (body.kind, name)).collect();
        for (kind, name) in phases {
            *self.fight.phases.entry((kind, name.clone())).or_default() += 1.0 / f64::from(zone.tick_rate());
        }
        // At a wipe they reset, and heal, in the tick of the last death.
        if all.clone().all(|(body, _)| body.mode != Mode::Returning) && self.party(zone).next().is_some() {
            let sum = |read: fn(&Body) -> u32| all.clone().map(|(body, _)| f64::from(read(body))).sum::<f64>();
            self.fight.boss_hp = 100.0 * sum(|body| body.hp) / sum(|body| body.max_hp).max(1.0);
        }
    }

    pub fn finish(&self, zone: &Zone, ending: Ending) -> Fight {
        let mut fight = Fight { ending, seconds: (zone.now() - self.began_at()) as f64 / 1000.0, ..self.fight.clone() };
        let took_part = |id: &EntityId| {
            self.foes.contains(id) || self.stand_ins.contains(id) || self.quarry.iter().any(|(own, _)| own == id)
        };
        for ((_, kind, name), count) in self.firings.iter().filter(|((id, ..), _)| took_part(id)) {
            *fight.firings.entry((*kind, name.clone())).or_default() += count;
        }
        fight
    }
}

fn is_friend(zone: &Zone, monster: &Body) -> bool {
    let players = zone.content().factions.iter().find(|faction| faction.id == aggrod_content::tables::PLAYERS_FACTION);
    zone.entity(monster.id)
        .zip(players)
        .is_some_and(|(entity, players)| entity.faction == players.id || players.allies.contains(&entity.faction))
}

fn phase_of(zone: &Zone, id: EntityId, errand: Option<Key>) -> String {
    let parts = errand.into_iter().chain(zone.states_of(id)).map(|part| format!(", {part}"));
    format!("phase {}{}", zone.state().fights[id].phase(), parts.collect::<String>())
}

fn act_of_graph(decision: &Decision, reason: &Reason) -> Option<String> {
    let (graph, line) = reason.rule.zip(reason.graph_line)?;
    match decision {
        Decision::Wait | Decision::FightOn | Decision::Finish { .. } => None,
        Decision::Cast { skill: what, .. } | Decision::Enter { to: what, .. } => {
            Some(format!("{what} ({graph}:{line})"))
        }
        _ => Some(format!("{} ({graph}:{line})", decision.name())),
    }
}
