//! What each verb would do. A walk is imagined as a straight line, and every blow as landing.

use aggrod_content::internals::{Alteration, Amount, Call, Destination, Foreseen, Measure, Pick, Question, Slot, Task};
use aggrod_content::{Aim, Effect, Skill, SkillIndex};
use glam::Vec3;

use super::Imagination;
use crate::messages::{EntityId, Reach};
use crate::store::{Body, Delay, Spot};
use crate::words::picks::{self, Picked};
use crate::words::verbs::{Attempt, arrival_metres, nearest_free};
use crate::words::{Blocker, places, unless};
use crate::world::{direction_to, turned_for};

/// It ends a hair inside a distance, or rounding could leave it outside.
const SLACK_METRES: f32 = 0.01;
/// The least that a skill takes: one thought.
const CAST_SECONDS_MIN: f32 = 0.1;

type Places<'a> = [Option<&'a Destination>; 2];

impl<'a> Imagination<'a> {
    pub(super) fn foresee(&mut self, task: &Task, state: &mut [f64]) -> Result<(), Blocker> {
        let (call, mind) = (&*task.call, self.real.mind);
        let number = |amount: &Amount| self.attempt(state, call, |attempt| attempt.number(amount));
        let place = |to| self.attempt(state, call, |attempt| places::ground(attempt, to)).ok_or(Blocker::NoPlace);
        match call.foreseen() {
            Foreseen::Nothing => {}
            Foreseen::Set(values) => {
                for value in values {
                    let new = self.value(state, &value.value);
                    self.planner.imaginable.variable(value.variable).into_iter().for_each(|at| state[at] = new);
                }
            }
            Foreseen::Phase(phase) => self.alter(call, None, number(phase), state),
            Foreseen::Stand(time) => self.pass(time.map_or(0.0, number), state),
            Foreseen::Blink(to) => self.put(place(to)?, state),
            Foreseen::Walk(to, within) => {
                let within = within.map_or(arrival_metres(to), |within| number(within) as f32);
                self.walk(task, place(to)?, within, state)?;
            }
            Foreseen::Occupy(thing, time) => {
                let (seat, at) = nearest_free(mind, thing, self.here(state)).ok_or(Blocker::NoSlot(thing))?;
                let time = time.map_or(0.0, number);
                self.walk(task, at, 0.0, state)?;
                self.pass(time, state);
                self.slots.iter_mut().for_each(|slots| slots.push((seat.marker, seat.slot)));
            }
            Foreseen::Chase(distance) => {
                let target = self.pick(Pick::Current, state)?;
                let within = distance.map_or(mind.range_to(target), |distance| number(distance) as f32);
                if !task.manner.holds_ground {
                    self.walk(task, self.position_of(target, state), within, state)?;
                }
            }
            Foreseen::BackOff(distance) => {
                let (here, there) = (self.here(state), self.position_of(self.pick(Pick::Current, state)?, state));
                let lack =
                    distance.map_or(mind.kind.keep_distance, |distance| number(distance) as f32) - here.distance(there);
                self.walk(
                    task,
                    mind.scene
                        .map
                        .advance(here, here + (here - there).normalize_or_zero() * (lack + SLACK_METRES).max(0.0)),
                    0.0,
                    state,
                )?;
            }
            Foreseen::Strike => {
                let attack = mind.weapons().0.ok_or(Blocker::NoTarget(Pick::Current))?;
                self.cast(task, attack, Pick::Current, [None; 2], state)?;
                let skill = mind.skill(attack);
                let swing = skill.delay_before_atk.seconds() + skill.delay_after_atk.seconds();
                self.pass((mind.kind.attack_interval.seconds() - swing).max(0.0).into(), state);
            }
            Foreseen::Cast { at, towards } => {
                if let Some((skill, pick)) = call.skill.zip(call.target) {
                    self.cast(task, skill, pick, [at, towards], state)?;
                }
            }
        }
        Ok(())
    }

    pub fn attempt<T>(&self, state: &[f64], call: &Call, read: impl FnOnce(&Attempt) -> T) -> T {
        self.read(state, |reading| read(&Attempt::now(reading, call, true)))
    }

    fn pick(&self, pick: Pick, state: &[f64]) -> Result<&'a Body, Blocker> {
        let id: Option<EntityId> = self.read(state, |reading| Some(picks::target(reading, pick, &|_| true)?.id));
        id.map(|id| self.real.mind.other(id)).ok_or(Blocker::NoTarget(pick))
    }

    fn position_of(&self, body: &Body, state: &[f64]) -> Vec3 {
        self.read(state, |reading| reading.position_of(Picked::of(body)))
    }

    fn here(&self, state: &[f64]) -> Vec3 {
        self.position_of(self.real.mind.body, state)
    }

    pub(super) fn put(&self, position: Vec3, state: &mut [f64]) {
        if let Some(at) = self.planner.imaginable.slot(Slot::X) {
            state[at..at + 3].copy_from_slice(&position.to_array().map(f64::from));
        }
    }

    fn add(&self, slot: Slot, amount: f64, state: &mut [f64]) {
        self.planner.imaginable.slot(slot).into_iter().for_each(|at| state[at] += amount);
    }

    fn walk(&mut self, task: &Task, to: Vec3, within: f32, state: &mut [f64]) -> Result<(), Blocker> {
        let (mind, here) = (self.real.mind, self.here(state));
        let (metres, speed) = (here.distance(to) - within, mind.kind.speed * task.manner.speed.fraction());
        if metres > mind.arrival_metres() || (metres > 0.0 && within > 0.0 && speed > 0.0) {
            unless(speed == 0.0 || !mind.has_way_to(to), Blocker::NoWay)?;
            // Ending on the place itself keeps two orders of the same walks in one state.
            self.put(
                if within <= arrival_metres(&Destination::Point(to)) {
                    to
                } else {
                    to.move_towards(here, within - SLACK_METRES)
                },
                state,
            );
            self.pass((metres / speed).into(), state);
        }
        Ok(())
    }

    pub(super) fn pass(&mut self, seconds: f64, state: &mut [f64]) {
        let (own, mind) = (&self.planner.imaginable, self.real.mind);
        self.seconds += seconds;
        self.add(Slot::Seconds, seconds, state);
        state[own.first_cooldown()..][..own.cooldowns.len()]
            .iter_mut()
            .for_each(|left| *left = (*left - seconds).max(0.0));
        for bar in mind.body.extras.iter().flat_map(|extras| extras.resources_at(mind.scene.now)) {
            if let Some(at) = own.measure(&Question::about_itself(Measure::Resource, bar.id)) {
                state[at] = (state[at] + f64::from(bar.regen) * seconds).clamp(0.0, bar.maximum.into());
            }
        }
    }

    fn cast(
        &mut self,
        task: &Task,
        index: SkillIndex,
        pick: Pick,
        [at, towards]: Places,
        state: &mut [f64],
    ) -> Result<(), Blocker> {
        let (call, mind, own) = (&*task.call, self.real.mind, &self.planner.imaginable);
        let (skill, target) = (mind.skill(index), self.pick(pick, state)?);
        let cooldown = own.cooldowns.iter().position(|&own| own == index).map(|at| own.first_cooldown() + at);
        if !self.is_under_way {
            self.check_means(skill, cooldown, state)?;
        }
        let spot = |place: Option<&Destination>| {
            place
                .map(|place| {
                    self.attempt(state, call, |attempt| {
                        places::spots(attempt, place).first().copied().ok_or(Blocker::NoPlace)
                    })
                })
                .transpose()
        };
        let (at, towards) = (spot(at)?, spot(towards)?);
        if call.word.is_bodily() {
            let (there, range) = at
                .map_or((self.position_of(target, state), mind.body.range_to(target, skill.range)), |at| {
                    (at.position, skill.range)
                });
            let distance = self.here(state).distance(there);
            unless(
                distance > range && (at.is_some() || task.manner.holds_ground),
                Blocker::OutOfRange(distance, range),
            )?;
            self.walk(task, there, range, state)?;
        }
        let aimed = self.spot(skill, target, at, towards, state);
        cooldown.zip(skill.cooldown).into_iter().for_each(|(at, time)| state[at] = time.seconds().into());
        let flight = if skill.projectile.is_some() {
            self.here(state).distance(aimed.position) / skill.projectile_speed
        } else {
            0.0
        };
        let own_time =
            |seconds: f32| if call.word.is_bodily() { f64::from(seconds.max(CAST_SECONDS_MIN)) } else { 0.0 };
        let (now, lands_in) = (
            self.read(state, |reading| reading.imagined.map_or(0.0, |own| own.seconds())),
            skill.delay_before_atk.seconds() + flight,
        );
        let damage = f64::from(skill.damage) + f64::from(skill.power.of(mind.kind.damage));
        if skill.is_hostile && own.has_tally {
            let hits = self.hits(skill, target, aimed, skill.telegraph || at.is_some(), now + lands_in) as f64;
            self.add(Slot::Hits, hits, state);
            self.add(Slot::Damage, hits * damage, state);
        }
        self.alter(call, Some((skill, target)), f64::from(skill.heal) - damage, state);
        self.pass(
            own_time(
                skill.delay_before_atk.seconds()
                    + skill.channel.unwrap_or_default().seconds()
                    + skill.delay_after_atk.seconds(),
            ),
            state,
        );
        Ok(())
    }

    fn check_means(&self, skill: &Skill, cooldown: Option<usize>, state: &[f64]) -> Result<(), Blocker> {
        let mind = self.real.mind;
        let left = cooldown.map_or(0.0, |at| state[at]);
        unless(left > 0.0, Blocker::Delayed(Delay::Cooldown, left as f32))?;
        unless(mind.is_silenced_for(skill), Blocker::Under(Effect::Silence))?;
        if let Some((school, left_ms)) = skill.school.zip(mind.body.lock_on(skill.school, mind.scene.now)) {
            return Err(Blocker::Locked(school, left_ms as f32 / 1000.0));
        }
        skill.prices.iter().try_for_each(|&(id, price)| {
            let has = self.read(state, |reading| reading.ask(&Question::about_itself(Measure::Resource, id)).value);
            unless(
                mind.body.resource(id, mind.scene.now).is_some() && has < price.into(),
                Blocker::Lacks((id, has as f32, price)),
            )
        })
    }

    /// Where its shape would lie as its wind-up starts.
    fn spot(&self, skill: &Skill, target: &Body, at: Option<Spot>, towards: Option<Spot>, state: &[f64]) -> Spot {
        let (here, there) = (self.here(state), self.position_of(target, state));
        let direction =
            direction_to(here, there).unwrap_or_else(|| self.real.mind.scene.facing_of(self.real.mind.body));
        let origin =
            at.unwrap_or(Spot { position: if skill.outline().is_directed() { here } else { there }, direction });
        let direction = towards.and_then(|end| direction_to(origin.position, end.position)).unwrap_or(origin.direction);
        turned_for(skill, Spot { direction, ..origin })
    }

    /// Among those on its list, as it lands so many seconds from now.
    fn hits(&self, skill: &Skill, target: &Body, mut spot: Spot, stays: bool, seconds: f32) -> usize {
        let (mind, outline) = (self.real.mind, skill.outline());
        if skill.area == 0.0 {
            return usize::from(skill.aim == Aim::Enemy);
        }
        if !stays && !outline.is_directed() && target.id != mind.body.id {
            spot.position = self.courses.position(self.future, target, seconds);
        }
        mind.scene.index.grid.count_as_scanned(mind.fight.aggro.len());
        let enemies =
            mind.fight.aggro.iter().filter(|entry| entry.reach != Reach::Unseen).map(|entry| mind.other(entry.id));
        enemies
            .filter(|body| {
                mind.scene.would_be_within(&outline, spot, body, self.courses.position(self.future, body, seconds))
            })
            .count()
    }

    /// `amount` is the HP that its target gains, or its new phase.
    fn alter(&self, call: &Call, cast: Option<(&Skill, &Body)>, amount: f64, state: &mut [f64]) {
        let (own, max_hp) = (&self.planner.imaginable, cast.map_or(1.0, |(_, target)| f64::from(target.max_hp)));
        for (question, value) in own.measures.iter().zip(&mut state[own.variables.len()..]) {
            *value = match call.alters(cast.map(|(skill, _)| skill), question) {
                None => continue,
                Some(Alteration::BecomesTrue) => 1.0,
                Some(Alteration::Phase) => amount,
                // It may have paid already.
                Some(Alteration::Adds(more)) if more < 0.0 && self.is_under_way => continue,
                Some(Alteration::Adds(more)) => (*value + more).max(0.0),
                Some(Alteration::Health) if question.measure == Measure::Hp => {
                    (*value + amount * 100.0 / max_hp).clamp(0.0, 100.0)
                }
                Some(Alteration::Health) => (*value + amount).clamp(0.0, max_hp),
            };
        }
    }
}
