//! A tick as its host is told of it.

use std::collections::{BTreeMap, BTreeSet};

use aggrod_proto::v1::{self as pb, ask, decision, event};
use aggrod_sim::host::{Ask, Flaw, Request};
use aggrod_sim::internals::{Event, EventKind};
use aggrod_sim::{Entity, EntityId, Mark, Time, Word, Zone};

use super::{decisions, entities, events, maps, marks, text_or_empty, vec3};

/// What one stream has been told.
pub struct Reporter {
    with_positions: bool,
    pub owes_snapshot: bool,
    open_doors: Vec<bool>,
    /// Their last step is told too, although they have no route by then.
    walkers: BTreeSet<EntityId>,
    /// Each with its end.
    marks: BTreeMap<u64, Time>,
}

impl Reporter {
    pub fn new(with_positions: bool) -> Reporter {
        Reporter {
            with_positions,
            owes_snapshot: true,
            open_doors: Vec::new(),
            walkers: BTreeSet::new(),
            marks: BTreeMap::new(),
        }
    }

    pub fn report(&mut self, zone: &Zone) -> pb::AttachResponse {
        let is_whole = std::mem::take(&mut self.owes_snapshot);
        let doors = zone.map().open_doors();
        let changed = (0..doors.len()).filter(|&door| is_whole || self.open_doors[door] != doors[door]);
        let doors_told = changed.map(|door| maps::door_state(zone, door)).collect();
        doors.clone_into(&mut self.open_doors);
        let everyone = || pb::ZoneSnapshot { entities: zone.entities().map(|entity| describe(zone, entity)).collect() };
        let told = std::mem::replace(&mut self.marks, zone.marks().map(|mark| (mark.id, mark.ends_at)).collect());
        let is_cut_short = |&(id, ends_at): &(&u64, &Time)| *ends_at > zone.now() && !self.marks.contains_key(id);
        pb::AttachResponse {
            marks: zone
                .marks()
                .filter(|own| is_whole || !told.contains_key(&own.id))
                .map(|own| mark(zone, own))
                .collect(),
            marks_gone: told.iter().filter(is_cut_short).map(|(&id, _)| id).collect(),
            tick: zone.current_tick(),
            events: zone.all_events().iter().filter_map(|event| tell(zone, event)).collect(),
            asks: zone.requests().iter().filter_map(|request| ask(zone, request)).collect(),
            snapshot: is_whole.then(everyone),
            doors: doors_told,
            positions: self.positions(zone),
            ..Default::default()
        }
    }

    fn positions(&mut self, zone: &Zone) -> Vec<pb::Whereabouts> {
        if !self.with_positions {
            return Vec::new();
        }
        let walking = zone.entities().filter(|entity| entity.route.is_some()).map(|entity| entity.id).collect();
        let walked = std::mem::replace(&mut self.walkers, walking);
        let whereabouts = |&id| {
            Some(pb::Whereabouts {
                entity_id: zone.host_id(id)?.get(),
                position: Some(vec3(zone.entity(id)?.position)),
            })
        };
        walked.union(&self.walkers).filter_map(whereabouts).collect()
    }
}

fn rename(zone: &Zone, id: &mut u64) {
    *id = EntityId::from_bits(*id).and_then(|id| zone.host_id(id)).map_or(0, Into::into);
}

fn rename_in_word(zone: &Zone, word: &mut pb::Word) {
    rename(zone, &mut word.subject_id);
    for value in &mut word.values {
        if let Some(pb::word::value::Kind::EntityId(id)) = &mut value.kind {
            rename(zone, id);
        }
    }
}

fn word(zone: &Zone, word: &Word) -> pb::Word {
    let mut word = decisions::word(word);
    rename_in_word(zone, &mut word);
    word
}

fn mark(zone: &Zone, mark: Mark) -> pb::Mark {
    let mut told = marks::mark(zone, mark);
    [&mut told.source_id, &mut told.carrier_id].into_iter().for_each(|id| rename(zone, id));
    told
}

fn describe(zone: &Zone, entity: Entity) -> pb::Entity {
    let mut told = pb::Entity { spawn: text_or_empty(entity.spawn), ..entities::entity(zone, entity) };
    let target = told.stance.as_mut().map(|stance| &mut stance.target_id);
    [&mut told.id, &mut told.owner_id, &mut told.leader_id]
        .into_iter()
        .chain(target)
        .chain(told.cast.as_mut().map(|cast| &mut cast.target_id))
        .for_each(|id| rename(zone, id));
    told
}

fn tell(zone: &Zone, event: &Event) -> Option<pb::Event> {
    let mut told = match event.kind {
        EventKind::Hit { .. }
        | EventKind::Healed { .. }
        | EventKind::StatusGained { .. }
        | EventKind::StatusLost { .. } => return None,
        EventKind::Spawned { .. } if zone.is_entered(event.entity) => return None,
        EventKind::Spawned { .. } | EventKind::Renewed => {
            zone.monster_type(event.entity)?;
            let kind = Some(event::Kind::Appeared(describe(zone, zone.entity(event.entity)?).into()));
            pb::Event { kind, ..pb::Event::default() }
        }
        // The host has a new life under that id already.
        _ if zone.entity_of(zone.host_id(event.entity)?).is_some_and(|now| now != event.entity) => return None,
        EventKind::Removed(why) => events::removal(zone, event.entity, why),
        _ => events::change(event, zone.content(), |id| entities::name_of(zone, id))?,
    };
    told.kind.iter_mut().for_each(|kind| rename_in_event(zone, kind));
    told.word.iter_mut().for_each(|word| rename_in_word(zone, word));
    Some(pb::Event { entity_id: zone.host_id(event.entity)?.get(), tick: event.tick, ..told })
}

fn rename_in_event(zone: &Zone, kind: &mut event::Kind) {
    use event::Kind::*;
    let ids = match kind {
        Stance(stance) => [Some(&mut stance.target_id), None],
        Swung(swung) => [Some(&mut swung.target_id), None],
        Died(died) => [Some(&mut died.killer_id), Some(&mut died.credit_id)],
        Decision(told) => {
            if let Some(word) = &mut told.word {
                rename_in_word(zone, word);
            }
            told.line.iter_mut().for_each(|line| rename(zone, &mut line.named_id));
            [told.reason.as_mut().map(|reason| &mut reason.other_id), told.kind.as_mut().and_then(id_in)]
        }
        Appeared(_) | Removed(_) | Moved(_) | Stopped(_) | Interrupted(_) | Hit(_) | Healed(_) | StatusGained(_)
        | StatusLost(_) | Emoted(_) => [None, None],
    };
    ids.into_iter().flatten().for_each(|id| rename(zone, id));
}

/// Every kind is named, so that a new one with an id cannot be missed.
fn id_in(kind: &mut decision::Kind) -> Option<&mut u64> {
    use decision::Kind::*;
    match kind {
        Chase(chase) => Some(&mut chase.target_id),
        Cast(cast) => Some(&mut cast.target_id),
        Follow(follow) => Some(&mut follow.leader_id),
        Flee(_) | Beg(_) | Summon(_) | HelpCall(_) | Hide(_) | Say(_) | Signal(_) | SetPhase(_) | BackOff(_)
        | FightOn(_) | GoHome(_) | Settle(_) | Wait(_) | MoveDoor(_) | Run(_) | Finish(_) | Enter(_) | StandDown(_)
        | Part(_) | Lead(_) | Place(_) | Withdraw(_) | Order(_) | Emote(_) | Teleport(_) | Recall(_) => None,
    }
}

fn ask(zone: &Zone, request: &Request) -> Option<pb::Ask> {
    let head = pb::Ask { id: request.id, monster_id: request.monster.get(), ..pb::Ask::default() };
    let kind = match request.ask {
        Ask::Word(ref own) => return Some(pb::Ask { word: Some(word(zone, own)), ..head }),
        Ask::Use { skill, target, spot, damage, heal, is_last_act, area, ref victims, ref effects, .. } => {
            ask::Kind::Use(ask::Use {
                skill: skill.to_string(),
                target_id: target.map_or(0, Into::into),
                spot: spot.map(vec3),
                damage,
                heal,
                last_act: is_last_act,
                area: area.map(marks::shape),
                victim_ids: victims.iter().map(|id| id.get()).collect(),
                effects: effects.iter().map(|effect| word(zone, effect)).collect(),
            })
        }
        Ask::Restore { max_hp, .. } => ask::Kind::Restore(ask::Restore { max_hp }),
        Ask::Spawn { monster, at, stay, .. } => ask::Kind::Spawn(ask::Spawn {
            monster: monster.to_string(),
            position: Some(vec3(at)),
            stay_ms: stay.unwrap_or_default().0,
        }),
        Ask::Walk { ref points, speed, motion, .. } => ask::Kind::Walk(ask::Walk {
            points: points.iter().copied().map(vec3).collect(),
            speed,
            motion: motion.to_string(),
        }),
        Ask::Stop => ask::Kind::Stop(ask::Stop {}),
        Ask::Teleport { to, .. } => ask::Kind::Teleport(ask::Teleport { position: Some(vec3(to)) }),
        _ => return None,
    };
    Some(pb::Ask { kind: Some(kind), ..head })
}

pub fn flaw(flaw: Flaw) -> pb::Flaw {
    match flaw {
        Flaw::NotHosted => pb::Flaw::Malformed,
        Flaw::UnknownId => pb::Flaw::UnknownId,
        Flaw::UnknownName => pb::Flaw::UnknownName,
        Flaw::WrongKind => pb::Flaw::WrongKind,
        Flaw::BadNumber => pb::Flaw::BadNumber,
        Flaw::OffTheMap => pb::Flaw::OffTheMap,
        Flaw::Full => pb::Flaw::Full,
    }
}
