//! A tick as its host is told of it.

use std::collections::{BTreeMap, BTreeSet};

use aggrod_proto::v1::{self as pb, ask, decision, event};
use aggrod_sim::host::{Ask, Motive, Request};
use aggrod_sim::internals::{Event, EventKind};
use aggrod_sim::{AggroEntry, Entity, EntityId, Mark, Time, Word, Zone};

use super::{actors, decisions, entities, events, maps, marks, minds, text_or_empty, vec3};

/// What one stream has been told.
pub(super) struct Reporter {
    with_positions: bool,
    /// Those that are not empty, if the host wants them.
    aggro_lists: Option<BTreeMap<EntityId, Vec<pb::AggroEntry>>>,
    pub owes_snapshot: bool,
    open_doors: Vec<bool>,
    /// Their last step is told too, although they have no route by then.
    walkers: BTreeSet<EntityId>,
    /// Each with its end.
    marks: BTreeMap<u64, Time>,
}

impl Reporter {
    pub fn new(hello: &pb::Hello) -> Reporter {
        Reporter {
            with_positions: hello.with_positions,
            aggro_lists: hello.with_aggro_lists.then(BTreeMap::new),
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
        // Each is large, and a list that grew would copy them all again.
        let (mut events, mut asks) =
            (Vec::with_capacity(zone.all_events().len()), Vec::with_capacity(zone.requests().len()));
        events.extend(zone.all_events().iter().filter_map(|event| tell(zone, event)));
        asks.extend(zone.requests().iter().filter_map(|request| ask(zone, request)));
        pb::AttachResponse {
            marks: zone
                .marks()
                .filter(|own| is_whole || !told.contains_key(&own.id))
                .map(|own| mark(zone, own))
                .collect(),
            marks_gone: told.iter().filter(is_cut_short).map(|(&id, _)| id).collect(),
            tick: zone.current_tick(),
            events,
            asks,
            snapshot: is_whole.then(everyone),
            doors: doors_told,
            positions: self.positions(zone),
            aggro_lists: self.aggro_lists(zone, is_whole),
            taken: actors::taken(zone).collect(),
            ..Default::default()
        }
    }

    fn aggro_lists(&mut self, zone: &Zone, is_whole: bool) -> Vec<pb::AggroList> {
        let Some(told) = &mut self.aggro_lists else { return Vec::new() };
        let entry = |entry: AggroEntry| pb::AggroEntry {
            entity_id: zone.host_id(entry.id).map_or(0, Into::into),
            threat: entry.threat,
            can_be_hit: entry.reach.can_be_hit(),
            ..Default::default()
        };
        let engaged = zone.state().bodies.iter().filter(|body| !zone.state().fights[body.id].aggro.is_empty());
        let now = engaged.map(|body| (body.id, zone.aggro_list(body.id).into_iter().map(entry).collect())).collect();
        let before = std::mem::replace(told, now);
        let ended = before.keys().filter(|id| !told.contains_key(id)).map(|&id| (id, Vec::new()));
        let changed = told.iter().filter(|(id, entries)| is_whole || before.get(id) != Some(entries));
        let list = |(id, entries)| Some(pb::AggroList { monster_id: zone.host_id(id)?.get(), entries });
        ended.chain(changed.map(|(&id, entries)| (id, entries.clone()))).filter_map(list).collect()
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

/// With the host's ids.
pub fn explanation_for_host(zone: &Zone, id: EntityId) -> Option<pb::Explanation> {
    let mut mind =
        pb::Explanation { monster: Some(describe(zone, zone.entity(id)?)), ..minds::explanation(zone, id, true)? };
    mind.aggro.iter_mut().for_each(|entry| rename(zone, &mut entry.entity_id));
    mind.decisions.iter_mut().flat_map(|past| &mut past.decision).for_each(|told| rename_in_decision(zone, told));
    Some(mind)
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
        Decision(told) => return rename_in_decision(zone, told),
        Appeared(_) | Removed(_) | Moved(_) | Stopped(_) | Interrupted(_) | Hit(_) | Healed(_) | StatusGained(_)
        | StatusLost(_) | Emoted(_) => [None, None],
    };
    ids.into_iter().flatten().for_each(|id| rename(zone, id));
}

fn rename_in_decision(zone: &Zone, told: &mut pb::Decision) {
    if let Some(word) = &mut told.word {
        rename_in_word(zone, word);
    }
    let named = told.line.as_mut().map(|line| &mut line.named_id);
    let ids = [named, told.reason.as_mut().map(|reason| &mut reason.other_id), told.kind.as_mut().and_then(id_in)];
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
    let head = pb::Ask {
        id: request.id,
        monster_id: request.monster.get(),
        motive: request.motive.map(motive),
        ..pb::Ask::default()
    };
    let kind = match request.ask {
        Ask::Word(ref own) => return Some(pb::Ask { word: Some(word(zone, own)), ..head }),
        Ask::Question { name, subject, ref values, deadline, .. } => {
            let question = ask::Question {
                name: name.to_string(),
                subject_id: subject.map_or(0, Into::into),
                values: values.iter().map(|&(name, value)| (name.to_string(), value)).collect(),
                deadline_ms: deadline.0,
            };
            return Some(pb::Ask { question: Some(question), ..head });
        }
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

fn motive(Motive { tick, decision, rule, graph_line, .. }: Motive) -> ask::Motive {
    let [rule, graph] = if graph_line.is_some() { [None, rule] } else { [rule, None] }.map(text_or_empty);
    ask::Motive { tick, decision: decision.to_owned(), rule, graph, graph_line: graph_line.map_or(0, Into::into) }
}
