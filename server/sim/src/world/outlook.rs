//! What is so of the zone, or of one body alone, and the formulas that ask no more than that.

use aggrod_content::internals::{Facts, Measure, Question, Subject, Trigger, ZONE_PREFIX};
use aggrod_content::{Formula, Key, Share};
use glam::Vec3;

use super::Scene;
use crate::messages::Role;
use crate::store::{Body, ClockSetting, Repute};

impl<'a> Scene<'a> {
    /// Since the midnight before the zone's first day.
    pub fn hours(&self) -> f64 {
        let set = self.state.clock.unwrap_or(ClockSetting { hours: self.zone.start_hour.into(), at: 0 });
        set.hours + self.hours_in(self.now.saturating_sub(set.at))
    }

    pub fn hours_in(&self, ms: u64) -> f64 {
        self.zone.day_length.map_or(0.0, |day| ms as f64 * 24.0 / f64::from(day.0))
    }

    pub fn is_night(&self) -> bool {
        let (hour, dusk, dawn) = ((self.hours() % 24.0) as f32, self.zone.dusk, self.zone.dawn);
        if dusk < dawn { hour >= dusk && hour < dawn } else { hour >= dusk || hour < dawn }
    }

    /// Of the zone's, or of this monster's own.
    pub fn variable(&self, body: Option<&Body>, name: Key) -> f64 {
        if name.starts_with(ZONE_PREFIX) {
            let start = || self.catalog.find(|content| content.zone_variable(&name)).map(|variable| variable.start);
            return self.state.zone_variables.get(&name).copied().or_else(start).unwrap_or(0.0);
        }
        let Some(id) = body.filter(|body| !body.is_player()).map(|body| body.id) else { return 0.0 };
        let own = self.catalog.monster(self.state.brains[id].kind).variables.iter().position(|own| own.name == name);
        own.map_or(0.0, |at| self.state.variables[id][at])
    }

    pub fn repute(&self, body: &Body) -> Option<&'a Repute> {
        if let Role::Player(player) = body.role { self.state.reputes.get(&player) } else { None }
    }

    pub fn stealth_of(&self, body: &Body) -> Share {
        let rows = body.statuses.iter().filter_map(|status| self.catalog.find(|content| content.status(&status.id)));
        rows.map(|row| row.stealth).max().unwrap_or(Share(0))
    }

    /// For one that [is about the zone](Question::is_about_zone).
    pub fn zone_measure(&self, question: &Question) -> Option<f64> {
        Some(match question.measure {
            Measure::ZoneHour => self.hours() % 24.0,
            Measure::ZoneDay => (self.hours() / 24.0).floor() + 1.0,
            Measure::ZoneNight => self.is_night().into(),
            Measure::ZonePlayers => {
                self.state.players.values().filter(|player| !self.state.bodies[player.body].is_pet()).count() as f64
            }
            Measure::ZoneAlive => self.state.living_of(self.zone.spawn_number(&question.name?)?).count() as f64,
            Measure::ZoneDifficulty => (self.difficulty() == question.name).into(),
            _ => return None,
        })
    }

    pub fn difficulty(&self) -> Option<Key> {
        self.state.difficulty.or(self.zone.difficulty)
    }

    /// For one that [is plain](Question::is_plain). `position` is the body's, unless it stands for a marker.
    pub fn plain_measure(&self, body: &Body, position: Vec3, question: &Question) -> Option<f64> {
        let status = || body.statuses.iter().find(|status| Some(status.id) == question.name);
        Some(match question.measure {
            Measure::Hp => f64::from(body.hp) * 100.0 / f64::from(body.max_hp),
            Measure::Level => body.level.into(),
            Measure::IsPlayer => (body.is_player() && !body.is_pet()).into(),
            Measure::IsPet => body.is_pet().into(),
            Measure::Class => (body.is_player() && Some(body.kind) == question.name).into(),
            Measure::Kind => (!body.is_player() && Some(body.kind) == question.name).into(),
            Measure::Tag => self.has_tag(body, question.name?).into(),
            Measure::Standing => *self.repute(body)?.numbers.get(&question.name?)?,
            Measure::Faction => (Some(self.catalog.factions()[usize::from(body.side)]) == question.name).into(),
            Measure::Moving => body.is_on_the_move().into(),
            Measure::Sitting => body.is_sitting.into(),
            Measure::InFight => body.stance().is_in_combat.into(),
            Measure::HasStatus => status().is_some().into(),
            Measure::Stacks => status().map_or(0, |status| status.stacks).into(),
            Measure::InArea => self.is_in_area(question.name?, position).into(),
            Measure::Stealth => self.stealth_of(body).percent().into(),
            Measure::Suspicious => body.is_suspicious().into(),
            Measure::Using => {
                let seat = body.seat().filter(|seat| seat.since.is_some())?;
                self.zone.markers_called(question.name?).any(|marker| marker.id == seat.marker).into()
            }
            _ => return self.zone_measure(question),
        })
    }

    /// A host's player may be of a class that the content lacks.
    fn has_tag(&self, body: &Body, tag: Key) -> bool {
        if !body.is_player() {
            return self.catalog.monster(self.state.brains[body.id].kind).tags.contains(&tag);
        }
        self.catalog.find_class(&body.kind).is_some_and(|class| self.catalog.class(class).tags.contains(&tag))
            || self.repute(body).and_then(|repute| repute.tags.get(&tag)).is_some_and(|&until| until > self.now)
    }

    /// Of a formula whose every question is plain.
    pub fn value_of(&self, formula: &Formula, own: Option<&Body>, it: Option<&Body>) -> f64 {
        formula.value(&Outlook { scene: self, own, it })
    }
}

struct Outlook<'a> {
    scene: &'a Scene<'a>,
    own: Option<&'a Body>,
    it: Option<&'a Body>,
}

impl Facts for Outlook<'_> {
    fn variable(&self, name: Key) -> f64 {
        self.scene.variable(self.own, name)
    }

    fn measure(&self, question: &Question) -> f64 {
        match if question.subject == Subject::Candidate { self.it } else { self.own } {
            Some(body) => self.scene.plain_measure(body, body.position, question),
            None => self.scene.zone_measure(question),
        }
        .unwrap_or(0.0)
    }

    fn has_happened(&self, _: Trigger) -> bool {
        false
    }
}
