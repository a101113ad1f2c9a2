//! The formulas of effects, and effects as a host is told of them.

use aggrod_content::internals::{Amount, EffectCall, EffectKind, Facts, Question, Trigger};
use aggrod_content::{Key, Share, Skill};

use glam::Vec3;

use super::measures;
use crate::messages::{Value, Word};
use crate::store::{Aiming, Body, Caster, Dice};
use crate::world::{Ids, Scene};

/// An effect that is about to happen to someone.
#[derive(Clone, Copy)]
pub(crate) struct Occasion<'a> {
    pub scene: Scene<'a>,
    pub caster: Caster,
    /// Who `it` is.
    pub other: &'a Body,
    pub stacks: u16,
    pub hits: usize,
    /// Where the area of its skill lies or starts.
    pub middle: Option<Vec3>,
}

/// Whom a skill lands on, nearest first, and where its area lies or starts.
pub(crate) fn victims_of(
    scene: Scene,
    caster: Caster,
    skill: &Skill,
    growth: f32,
    aiming: Aiming,
) -> (Ids, Option<Vec3>) {
    let bodies = &scene.state.bodies;
    let spot = aiming.spot.or_else(|| Some(scene.spot_for(skill, bodies.get(caster.id), bodies.get(aiming.target)?)));
    let (mut victims, middle) = (scene.taken_in(caster, skill, growth, aiming), spot.map(|spot| spot.position));
    if let Some(filter) = &skill.victim_filter {
        let hits = victims.len();
        victims.retain(|id| {
            filter.value(&Occasion { scene, caster, other: &bodies[*id], stacks: 1, hits, middle }) != 0.0
        });
    }
    (victims, middle)
}

impl Facts for Occasion<'_> {
    fn variable(&self, name: Key) -> f64 {
        let from_middle = self.middle.map_or(0.0, |middle| middle.distance(self.other.position));
        let values = [self.stacks.into(), self.hits as f64, self.caster.amount.into(), from_middle.into()];
        EffectCall::VARIABLES
            .into_iter()
            .zip(values)
            .find(|(own, _)| name == *own)
            .map_or_else(|| self.scene.variable(None, name), |(_, value)| value)
    }

    fn measure(&self, question: &Question) -> f64 {
        measures::value_in_effect(self.scene, self.scene.state.bodies.get(self.caster.id), self.other, question)
    }

    fn has_happened(&self, _: Trigger) -> bool {
        false
    }
}

impl Occasion<'_> {
    /// `salt` tells apart the rolls of one landing.
    fn dice(&self, salt: usize) -> Dice {
        let state = self.scene.state;
        Dice::between_two(
            &state.dice[self.other.id],
            &state.dice[self.other.id],
            state.tick ^ self.caster.id.to_bits().rotate_left(20) ^ ((salt as u64 + 1) << 56),
        )
    }

    /// Whether the effect at this place of its list happens.
    pub fn passes(&self, effect: &EffectCall, place: usize) -> bool {
        effect.condition.as_ref().is_none_or(|condition| condition.value(self) != 0.0)
            && (effect.chance == Share::ALL || self.dice(2 * place).passes(effect.chance))
    }

    pub fn number(&self, amount: &Amount, place: usize) -> f64 {
        amount.value(self, |_| f64::from(self.dice(2 * place + 1).below(1 << 24)) / f64::from(1 << 24))
    }

    /// With what is shared divided.
    pub fn amount_of(&self, effect: &EffectCall, place: usize) -> Option<f64> {
        let amount = self.number(effect.amount.as_ref()?, place);
        Some(if effect.kind == EffectKind::SharedDamage { (amount / self.hits.max(1) as f64).ceil() } else { amount })
    }

    /// Those of a skill's own columns.
    pub fn words_of_columns(&self, skill: &Skill) -> impl Iterator<Item = Word> {
        let amount =
            |kind: EffectKind, hp: u32| (hp > 0).then(|| self.word(kind, vec![("amount", Value::Number(hp.into()))]));
        let damage = if skill.is_basic { skill.damage } else { skill.damage_from(self.caster.damage) };
        let takes_hold = |_: &Key| self.dice(usize::from(u8::MAX) - 1).passes(skill.status_chance);
        let status = skill
            .status
            .filter(takes_hold)
            .map(|status| self.word(EffectKind::Status, self.status_values(status, 1.0)));
        [amount(EffectKind::Damage, damage), amount(EffectKind::Heal, skill.heal), status].into_iter().flatten()
    }

    /// Each that happens, with its numbers worked out. Its subject is whom it happens to.
    pub fn words_of(&self, effects: &[EffectCall], are_on_user: bool) -> impl Iterator<Item = Word> {
        let meant = effects
            .iter()
            .enumerate()
            .filter(move |&(place, effect)| effect.is_on_user == are_on_user && self.passes(effect, place));
        meant.map(move |(place, effect)| {
            let (amount, names) =
                (self.amount_of(effect, place), effect.kind.parameters.iter().map(|parameter| parameter.name));
            let values = match (effect.kind, effect.name) {
                (EffectKind::Status, Some(status)) => self.status_values(status, amount.unwrap_or(1.0)),
                _ => names.zip(effect.name.map(Value::Name).into_iter().chain(amount.map(Value::Number))).collect(),
            };
            let mut word = self
                .word(if effect.kind == EffectKind::SharedDamage { EffectKind::Damage } else { effect.kind }, values);
            word.subject = Some(if are_on_user { self.caster.id } else { self.other.id });
            word
        })
    }

    fn word(&self, kind: EffectKind, values: Vec<(&str, Value)>) -> Word {
        Word::new(kind.name, Some(self.other.id), values.into_iter().map(|(name, value)| (name.into(), value)))
    }

    /// All that a host needs in order to run it without the tables.
    fn status_values(&self, id: Key, stacks: f64) -> Vec<(&'static str, Value)> {
        let mut values = vec![("status", Value::Name(id)), ("stacks", Value::Number(stacks))];
        let Some(row) = self.scene.catalog.find(|content| content.status(&id)) else { return values };
        let effect = if row.is_marker() { "marker" } else { row.effect.into() };
        values.extend([
            ("effect", Value::Name(effect.into())),
            ("duration", Value::seconds(row.duration.0.into())),
            ("max_stacks", Value::Number(row.max_stacks.into())),
        ]);
        values
            .extend(row.factor.map(|factor| ("factor", Value::Number(f64::from(factor.0) / f64::from(Share::ALL.0)))));
        values.extend(row.amount.into_iter().flat_map(|hp| {
            [("amount", Value::Number(hp.into())), ("interval", Value::seconds(row.interval.0.into()))]
        }));
        if let Some(effects) = self.scene.catalog.status_effects(id) {
            let lasting = EffectKind::ALL.iter().filter(|kind| effects.qualities.intersects(kind.qualities));
            let value = |kind: &EffectKind| {
                effects
                    .absorb
                    .as_ref()
                    .filter(|_| *kind == EffectKind::Absorb)
                    .map_or(Value::Flag(true), |amount| Value::Number(self.number(amount, 0)))
            };
            values.extend(lasting.map(|kind| (kind.name, value(kind))));
        }
        values
    }
}
