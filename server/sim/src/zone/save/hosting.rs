//! What a zone and its monsters have of their host, into a checkpoint and out of it.

use aggrod_content::Millis;

use super::capture::Capture;
use super::restore::{self, Restore, all, maybe};
use crate::format::pb::hosting::request::Kind;
use crate::format::{bits, pb, place};
use crate::messages::EntityId;
use crate::messages::host::{HostId, Terms};
use crate::store::{Denial, HostExtras, HostMovement, HostPatrol, Hosting, OpenRequest, Question, RequestKind};

const KINDS: [(RequestKind, Kind); 5] = [
    (RequestKind::Use, Kind::Use),
    (RequestKind::Restore, Kind::Restore),
    (RequestKind::Walk, Kind::Walk),
    (RequestKind::Word, Kind::Word),
    (RequestKind::Question, Kind::Question),
];

impl Capture<'_> {
    pub fn hosting(
        &mut self,
        Hosting { terms, entities, ids: _, open, movements, old_decisions, killed }: &Hosting,
    ) -> pb::Hosting {
        let Terms { host_moves, host_spawns } = *terms;
        let request = |(&id, &OpenRequest { by, about, target, made_at })| {
            let kind = KINDS.iter().find(|&&(own, _)| own == about).map_or(0, |&(_, kind)| kind.into());
            pb::hosting::Request { id, by: by.to_bits(), kind, made_at, target: bits(target) }
        };
        let movement =
            |(entity, &HostMovement { request, mark, waiting_since, failed_moves, rests_until }): (&EntityId, _)| {
                let (entity, failed_moves) = (entity.to_bits(), failed_moves.into());
                pb::hosting::Movement { entity, request, mark: place(mark), waiting_since, failed_moves, rests_until }
            };
        let old = |(entity, records): (&EntityId, &Vec<_>)| pb::hosting::OldDecisions {
            entity: entity.to_bits(),
            records: records.iter().map(|record| self.names.record(record)).collect(),
        };
        pb::Hosting {
            host_moves,
            host_spawns,
            entered: entities.iter().map(|(&id, &entity)| entered(id, entity)).collect(),
            open: open.iter().map(request).collect(),
            movements: movements.iter().map(movement).collect(),
            old_decisions: old_decisions.iter().map(old).collect(),
            killed: killed.iter().map(|(id, &at)| pb::hosting::Killed { host_id: id.get(), at }).collect(),
        }
    }

    pub fn host_extras(&mut self, extras: &HostExtras) -> pb::HostExtras {
        let HostExtras { overrides, ref patrol, ref denials, ref questions, unclaimed_until } = *extras;
        let waypoints = patrol.iter().flat_map(|patrol| patrol.waypoints.iter().zip(&patrol.stops));
        let denial = |&Denial { enemy, range, has_no_path, bars, barred_until, until }: &Denial| {
            pb::host_extras::Denial { enemy: enemy.to_bits(), range, has_no_path, bars, barred_until, until }
        };
        let overrides = self.names.key(overrides);
        let question = |&Question { id, name, subject, until, ref outcome }: &Question| pb::host_extras::Question {
            id,
            name: self.names.key(name),
            subject: bits(subject),
            until,
            outcome: outcome.as_ref().map(|event| self.event(event)),
        };
        pb::HostExtras {
            overrides,
            patrol: waypoints
                .map(|(&point, stop)| pb::host_extras::Waypoint { position: place(point), pause_ms: stop.pause.0 })
                .collect(),
            is_patrol_once: patrol.as_ref().is_some_and(|patrol| patrol.is_once),
            denials: denials.iter().map(denial).collect(),
            questions: questions.iter().map(question).collect(),
            unclaimed_until,
        }
    }
}

pub(super) fn entered(id: HostId, entity: EntityId) -> pb::hosting::Entered {
    pb::hosting::Entered { host_id: id.get(), entity: entity.to_bits() }
}

impl Restore<'_> {
    pub fn hosting(&self, saved: pb::Hosting) -> Option<Hosting> {
        let request = |pb::hosting::Request { id, by, kind, made_at, target }| {
            let &(about, _) = KINDS.iter().find(|&&(_, own)| i32::from(own) == kind)?;
            Some((id, OpenRequest { by: self.id(by)?, about, target: self.id_or_none(target)?, made_at }))
        };
        let movement = |pb::hosting::Movement { entity, request, mark, waiting_since, failed_moves, rests_until }| {
            let (mark, failed_moves) = (restore::place(mark), failed_moves.try_into().ok()?);
            Some((self.id(entity)?, HostMovement { request, mark, waiting_since, failed_moves, rests_until }))
        };
        let mut hosting = Hosting {
            terms: Terms::new(saved.host_moves, saved.host_spawns),
            open: all(saved.open, request)?,
            movements: all(saved.movements, movement)?,
            old_decisions: all(saved.old_decisions, |old| {
                Some((self.id(old.entity)?, all(old.records, |record| self.record(record))?))
            })?,
            killed: all(saved.killed, |killed| Some((HostId::new(killed.host_id)?, killed.at)))?,
            ..Hosting::default()
        };
        for entered in saved.entered {
            hosting.bind(HostId::new(entered.host_id)?, self.id(entered.entity)?);
        }
        Some(hosting)
    }

    pub fn host_extras(&self, saved: pb::HostExtras) -> Option<HostExtras> {
        let waypoints = saved.patrol.iter().map(|own| (restore::place(own.position), Millis(own.pause_ms)));
        let denial = |pb::host_extras::Denial { enemy, range, has_no_path, bars, barred_until, until }| {
            Some(Denial { enemy: self.id(enemy)?, range, has_no_path, bars, barred_until, until })
        };
        let question = |pb::host_extras::Question { id, name, subject, until, outcome }| {
            let (name, outcome) = (self.name(name)?, maybe(outcome, |event| self.event(event))?);
            Some(Question { id, name, subject: EntityId::from_bits(subject), until, outcome })
        };
        Some(HostExtras {
            overrides: self.name_or_none(saved.overrides)?,
            patrol: HostPatrol::new(waypoints.collect(), saved.is_patrol_once),
            denials: all(saved.denials, denial)?,
            questions: all(saved.questions, question)?,
            unclaimed_until: saved.unclaimed_until,
        })
    }
}
