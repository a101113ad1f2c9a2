//! Encounters, marks and extras, into a checkpoint and out of it.

use aggrod_content::Key;
use glam::{Vec2, Vec3, Vec3Swizzles};

use super::capture::Capture;
use super::living;
use super::restore::{self, Restore, all, maybe};
use crate::format::{all_bits, bits, pb, place, point};
use crate::messages::{Contribution, EntityId, PlayerId, Resource, Value};
use crate::store::{Aiming, Caster, Encounter, Extras, Fallen, Landing, Mark, Memory, Payload, Spot};

fn way(direction: Vec2) -> Option<pb::Point> {
    place(Vec3::new(direction.x, 0.0, direction.y))
}

fn aiming(Aiming { target, spot }: Aiming) -> pb::Aiming {
    let spot =
        spot.map(|Spot { position, direction }| pb::Spot { position: place(position), direction: way(direction) });
    pb::Aiming { target: target.to_bits(), spot }
}

pub(super) fn contribution(
    &Contribution { player, ref name, damage, healing, has_tagged }: &Contribution,
) -> pb::Contribution {
    pb::Contribution { player: player.0, name: name.to_string(), damage, healing, has_tagged }
}

pub(super) fn restore_contribution(
    pb::Contribution { player, name, damage, healing, has_tagged }: pb::Contribution,
) -> Contribution {
    Contribution { player: PlayerId(player), name: name.into(), damage, healing, has_tagged }
}

impl Capture<'_> {
    pub fn extras(&mut self, extras: &Extras) -> pb::Extras {
        let Extras {
            ref aims,
            amount,
            casting_until,
            channel_until,
            ref resources,
            ref locks,
            facing_until,
            heading,
            turned_at,
            encounter,
            first_type,
            private_as,
            next_type,
            has_changed_sides,
            ref memories,
            last_seen,
            ref visitors,
            suspicion,
            ref sightings,
            ref foes,
            seat,
            landing,
            difficulty,
            ref hosted,
        } = *extras;
        let [encounter, first_type, next_type, private_as] =
            [encounter, first_type, next_type, private_as].map(|name| self.names.key(name));
        pb::Extras {
            amount,
            aims: aims.iter().copied().map(aiming).collect(),
            casting_until,
            channel_until,
            resources: resources
                .iter()
                .map(|&(Resource { id, value, maximum, regen }, since)| pb::extras::Resource {
                    id: self.names.key(id),
                    value,
                    maximum,
                    regen,
                    since,
                })
                .collect(),
            locks: self.cooldowns(locks),
            facing_until,
            heading: way(heading),
            turned_at,
            encounter,
            first_type,
            private_as,
            next_type,
            has_changed_sides,
            memories: memories.iter().map(|&memory| self.memory(memory)).collect(),
            last_seen: last_seen.map(point),
            suspicion: suspicion.map(|suspicion| self.suspicion(suspicion)),
            sightings: sightings.iter().map(living::sighting).collect(),
            foes: all_bits(foes),
            seat: seat.map(|seat| self.seat(seat)),
            landing: landing.map(point),
            difficulty: self.names.key(difficulty),
            hosted: hosted.as_deref().map(|hosted| self.host_extras(hosted)),
            visitors: visitors.iter().map(|&(area, id)| self.names.value(area.as_str(), Value::Entity(id))).collect(),
        }
    }

    fn memory(&mut self, Memory { name, entity, marker, last_seen }: Memory) -> pb::extras::Memory {
        pb::extras::Memory {
            name: self.names.key(name),
            marker: self.names.key(marker),
            entity: bits(entity),
            last_seen: place(last_seen),
        }
    }

    fn caster(&mut self, Caster { id, side, damage, encounter, amount }: Caster) -> Option<pb::Caster> {
        Some(pb::Caster { id: id.to_bits(), side: side.into(), damage, encounter: self.names.key(encounter), amount })
    }

    pub fn mark(
        &mut self,
        Mark { id, kind, caster, skill, target, spot, follows, from, began_at, next_at, ends_at }: Mark,
    ) -> pb::Mark {
        let (kind, caster, skill) = (self.names.text(kind), self.caster(caster), self.skill(skill));
        let aiming = Some(aiming(Aiming { target, spot: Some(spot) }));
        pb::Mark { id, kind, caster, skill, aiming, follows, from: place(from), began_at, next_at, ends_at }
    }

    pub fn landing(&mut self, Landing { caster, payload, aiming: aim }: Landing) -> pb::Landing {
        let plain = pb::Landing { caster: self.caster(caster), aiming: Some(aiming(aim)), ..pb::Landing::default() };
        match payload {
            Payload::Skill { skill, arrival, growth } => {
                pb::Landing { skill: self.skill(skill), arrival: self.names.text(arrival), growth, ..plain }
            }
            Payload::Status { id, moment, stacks } => pb::Landing {
                status: self.names.key(id),
                moment: self.names.text(moment),
                stacks: stacks.into(),
                ..plain
            },
        }
    }

    pub fn encounter(&mut self, id: Key, encounter: &Encounter) -> pb::Encounter {
        let Encounter {
            stage,
            ref members,
            ref raid,
            ref fallen,
            ref tally,
            last_blow,
            ref variables,
            is_granted,
            review_at,
        } = *encounter;
        let names = &mut self.names;
        pb::Encounter {
            id: names.key(id),
            stage: names.text(stage),
            members: all_bits(members),
            raid: all_bits(raid),
            fallen: fallen
                .iter()
                .map(|&Fallen { entity, monster, spawn, ordinal }| pb::encounter::Fallen {
                    entity: entity.to_bits(),
                    monster: names.key(monster),
                    spawn: names.key(spawn),
                    ordinal,
                })
                .collect(),
            tally: tally.iter().map(contribution).collect(),
            last_blow: last_blow.map(|player| player.0),
            variables: variables
                .iter()
                .map(|&(name, value)| names.value(name.as_str(), Value::Number(value)))
                .collect(),
            is_granted,
            review_at,
        }
    }
}

impl Restore<'_> {
    fn aiming(&self, pb::Aiming { target, spot }: pb::Aiming) -> Option<Aiming> {
        let spot = spot.map(|spot| Spot {
            position: restore::place(spot.position),
            direction: restore::place(spot.direction).xz(),
        });
        Some(Aiming { target: self.id(target)?, spot })
    }

    pub fn extras(&self, saved: pb::Extras) -> Option<Extras> {
        let resource = |pb::extras::Resource { id, value, maximum, regen, since }| {
            Some((Resource { id: self.name(id)?, value, maximum, regen }, since))
        };
        let memory = |pb::extras::Memory { name, marker, entity, last_seen }| {
            let (entity, last_seen) = (EntityId::from_bits(entity), restore::place(last_seen));
            Some(Memory { name: self.name(name)?, marker: self.name_or_none(marker)?, entity, last_seen })
        };
        Some(Extras {
            amount: saved.amount,
            aims: all(saved.aims, |aim| self.aiming(aim))?,
            casting_until: saved.casting_until,
            channel_until: saved.channel_until,
            resources: all(saved.resources, resource)?,
            locks: all(saved.locks, |lock| Some((self.name(lock.skill)?, lock.ready_at)))?,
            facing_until: saved.facing_until,
            heading: restore::place(saved.heading).xz(),
            turned_at: saved.turned_at,
            encounter: self.name_or_none(saved.encounter)?,
            first_type: self.name_or_none(saved.first_type)?,
            private_as: self.name_or_none(saved.private_as)?,
            next_type: self.name_or_none(saved.next_type)?,
            has_changed_sides: saved.has_changed_sides,
            memories: all(saved.memories, memory)?,
            last_seen: saved.last_seen.map(restore::point),
            suspicion: maybe(saved.suspicion, |suspicion| self.suspicion(suspicion))?,
            sightings: all(saved.sightings, living::restore_sighting)?,
            foes: self.ids(saved.foes)?,
            seat: maybe(saved.seat, |seat| self.seat(seat))?,
            landing: saved.landing.map(restore::point),
            difficulty: self.name_or_none(saved.difficulty)?,
            hosted: maybe(saved.hosted, |hosted| self.host_extras(hosted).map(Box::new))?,
            visitors: all(saved.visitors, |value| {
                if let (area, Value::Entity(id)) = self.value(value)? { Some((area, id)) } else { None }
            })?,
        })
    }

    fn caster(&self, pb::Caster { id, side, damage, encounter, amount }: pb::Caster) -> Option<Caster> {
        Some(Caster {
            id: EntityId::from_bits(id)?,
            side: self.side(side)?,
            damage,
            amount,
            encounter: self.name_or_none(encounter)?,
        })
    }

    pub fn mark(
        &self,
        pb::Mark { id, kind, caster, skill, aiming, follows, from, began_at, next_at, ends_at }: pb::Mark,
    ) -> Option<Mark> {
        let (kind, caster, skill) = (self.choice(kind)?, self.caster(caster?)?, self.skill(skill)?);
        let Aiming { target, spot } = self.aiming(aiming?)?;
        Some(Mark {
            id,
            kind,
            caster,
            skill,
            target,
            spot: spot?,
            follows,
            from: restore::place(from),
            began_at,
            next_at,
            ends_at,
        })
    }

    pub fn landing(&self, saved: pb::Landing) -> Option<Landing> {
        let payload = match saved.skill {
            Some(_) => Payload::Skill {
                skill: self.skill(saved.skill)?,
                arrival: self.choice(saved.arrival)?,
                growth: saved.growth,
            },
            None => Payload::Status {
                id: self.name(saved.status)?,
                moment: self.choice(saved.moment)?,
                stacks: saved.stacks.try_into().ok()?,
            },
        };
        Some(Landing { caster: self.caster(saved.caster?)?, payload, aiming: self.aiming(saved.aiming?)? })
    }

    pub fn encounter(&self, saved: pb::Encounter) -> Option<(Key, Encounter)> {
        let fallen = |pb::encounter::Fallen { entity, monster, spawn, ordinal }| {
            Some(Fallen { entity: self.id(entity)?, monster: self.name(monster)?, spawn: self.name(spawn)?, ordinal })
        };
        let encounter = Encounter {
            stage: self.choice(saved.stage)?,
            members: self.ids(saved.members)?,
            raid: self.ids(saved.raid)?,
            fallen: all(saved.fallen, fallen)?,
            tally: saved.tally.into_iter().map(restore_contribution).collect(),
            last_blow: saved.last_blow.map(PlayerId),
            variables: all(saved.variables, |value| {
                if let (name, Value::Number(number)) = self.value(value)? { Some((name, number)) } else { None }
            })?,
            is_granted: saved.is_granted,
            review_at: saved.review_at,
        };
        Some((self.name(saved.id)?, encounter))
    }
}
