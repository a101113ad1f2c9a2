//! Which skill or attack a player of a trial uses.

use aggrod_content::internals::{EffectKind, Qualities};
use aggrod_content::{Aim, Delivery, Effect, Key, Millis, Share, Skill, ThreatEffect};
use aggrod_sim::internals::Body;
use aggrod_sim::{Cast, Command, EntityId, PlayerId, Role, Time, Zone};

use super::dangers::{harm_of, skill_called, skills_of};
use super::habits::{PartyRole, SkillLevel};
use super::party::Turn;

/// An ally with less HP than this, in percent, gets healed: by anyone, and by one whose role it is.
const HEAL_BELOW: f32 = 60.0;
const HEALER_BELOW: f32 = 80.0;
/// A careless player thinks of a skill with a longer cooldown at only so many of their turns.
const SHORT_COOLDOWN: Millis = Millis(2000);
const CARELESS_CHANCE: Share = Share(500);

pub(super) struct Deed {
    pub command: Command,
    /// Whose cast it breaks.
    pub interrupts: Option<EntityId>,
}

fn next_tick_at(zone: &Zone) -> Time {
    (zone.current_tick() + 1) * 1000 / u64::from(zone.tick_rate())
}

/// A player sees a cooldown end coming, and needs no time to react to that.
pub(super) fn awaits_next_tick(zone: &Zone, player: PlayerId) -> bool {
    let mut cooldowns = zone.state().players.get(&player).into_iter().flat_map(|own| &own.cooldowns);
    cooldowns.any(|&(_, ready_at)| ready_at > zone.now() && ready_at <= next_tick_at(zone))
}

pub(super) fn usable<'a>(turn: &Turn<'a>) -> impl Iterator<Item = &'a Skill> + Clone {
    turn.class.usable.iter().map(|&at| &turn.zone.content().skills[at as usize])
}

pub(super) fn attack<'a>(turn: &Turn<'a>) -> &'a Skill {
    &turn.zone.content().skills[turn.class.attack as usize]
}

fn is_ready(turn: &Turn, skill: &Skill) -> bool {
    let mut cooldowns = turn.zone.state().players.get(&turn.member.player).into_iter().flat_map(|own| &own.cooldowns);
    cooldowns.all(|&(id, ready_at)| id != skill.id || ready_at <= next_tick_at(turn.zone))
}

/// Whether they could use it now, on someone who is in range.
fn is_possible(turn: &Turn, skill: &Skill, must_run: bool) -> bool {
    let has = |&(resource, price): &(Key, f32)| {
        turn.zone.resources(turn.me.id).any(|bar| bar.id == resource && bar.value >= price.into())
    };
    let is_forgotten = || {
        turn.level() == SkillLevel::Careless
            && skill.cooldown > Some(SHORT_COOLDOWN)
            && !turn.rolls(CARELESS_CHANCE, turn.zone.current_tick())
    };
    let must_stand = skill.delay_before_atk > Millis(0) || skill.channel.is_some();
    is_ready(turn, skill)
        && !(skill.delivery == Delivery::Spell && turn.me.has(Effect::Silence))
        && !(skill.is_hostile && turn.me.is_in_safe_area)
        && !(must_run && must_stand)
        && skill.prices.iter().all(has)
        && !is_forgotten()
}

/// One who `must_run` starts nothing that they would have to stand for.
pub(super) fn choose(turn: &Turn, foe: Option<&Body>, must_run: bool) -> Option<Deed> {
    if turn.me.swing.is_some() {
        return None;
    }
    let possible = usable(turn).filter(|skill| is_possible(turn, skill, must_run));
    let using =
        |skill: &Skill, target: &Body| Command::UseSkill { skill: skill.id.to_string(), target: Some(target.id) };
    let mut answers = possible.clone().flat_map(|skill| turn.foes.iter().map(move |&caster| (skill, caster)));
    if let Some((skill, caster)) =
        answers.find(|&(skill, caster)| answers_cast(turn, skill, caster) && turn.reaches(skill.range, caster))
    {
        return Some(Deed {
            command: using(skill, caster),
            interrupts: drained_by(skill).is_none().then_some(caster.id),
        });
    }
    let on_target = |skill: &Skill| {
        target_for(turn, skill, foe)
            .filter(|target| turn.reaches(skill.range, target))
            .map(|target| using(skill, target))
    };
    let strike =
        || foe.filter(|foe| is_possible(turn, attack(turn), must_run) && turn.reaches(attack(turn).range, foe));
    let command = possible
        .filter(|skill| !is_saved(turn, skill))
        .find_map(on_target)
        .or_else(|| Some(Command::Attack(strike()?.id)))?;
    Some(Deed { command, interrupts: None })
}

fn drained_by(skill: &Skill) -> Option<Key> {
    skill
        .effect_calls
        .iter()
        .find(|effect| effect.kind == EffectKind::Resource && !effect.is_on_user && skill.is_hostile)?
        .name
}

fn has_bar(turn: &Turn, foe: &Body, resource: Key) -> bool {
    turn.zone.resources(foe.id).any(|bar| bar.id == resource)
}

/// What drains a break bar is kept for the cast that it can stop.
fn is_saved(turn: &Turn, skill: &Skill) -> bool {
    let is_of_use = |resource| turn.foes.iter().any(|foe| has_bar(turn, foe, resource));
    turn.level().minds_mechanics() && drained_by(skill).is_some_and(is_of_use)
}

/// Whether it would do something about a cast that they have noticed.
pub(super) fn answers_cast(turn: &Turn, skill: &Skill, caster: &Body) -> bool {
    let cast =
        caster.swing.and_then(|_| turn.zone.entity(caster.id)?.cast).filter(|_| !caster.is(Qualities::UNTARGETABLE));
    let Some((Cast { length, remaining, can_be_interrupted, .. }, theirs)) =
        cast.and_then(|cast| Some((cast, skill_called(turn.zone, cast.skill)?)))
    else {
        return false;
    };
    let began_at = (turn.zone.now() + remaining).saturating_sub(length.0.into());
    if theirs.is_basic
        || remaining <= skill.delay_before_atk
        || !is_ready(turn, skill)
        || !turn.has_noticed(began_at, caster.id.to_bits())
    {
        return false;
    }
    if let Some(resource) = drained_by(skill) {
        return has_bar(turn, caster, resource);
    }
    let silences = theirs.delivery == Delivery::Spell
        && skill.applies.as_ref().is_some_and(|status| status.effect == Effect::Silence);
    let breaks = can_be_interrupted && skill.effect_calls.iter().any(|effect| effect.kind == EffectKind::Interrupt);
    // A skilled player lets a weak spell through, to be ready for the strong one.
    let worst = || skills_of(turn.zone, caster).map(|own| harm_of(turn.zone, caster, own)).fold(0.0, f32::max);
    let is_weak =
        turn.level() == SkillLevel::Skilled && theirs.is_hostile && harm_of(turn.zone, caster, theirs) < worst() / 2.0;
    (silences || breaks) && !is_weak && !turn.answered.contains(&caster.id)
}

/// Whom the skill would do some good on now.
fn target_for<'a>(turn: &Turn<'a>, skill: &Skill, foe: Option<&'a Body>) -> Option<&'a Body> {
    let (me, bodies, effect) = (turn.me, &turn.zone.state().bodies, skill.applies.as_ref().map(|status| status.effect));
    let lacks_status = |body: &Body| skill.applies.as_ref().is_some_and(|status| !body.has_status(status.id));
    let mut allies = turn.party.iter().copied().filter(|ally| ally.id == me.id || skill.aim == Aim::Ally);
    let is_astray = |foe: &&Body| {
        foe.target.is_some_and(|target| target != me.id && matches!(bodies[target].role, Role::Player(_)))
    };
    match (skill.threat_effect, effect) {
        // These take judgement: they shed threat, or are undone by the party's next hit.
        (Some(ThreatEffect::Drop | ThreatEffect::Transfer), _)
        | (_, Some(Effect::Hidden | Effect::Sleep | Effect::Fear)) => None,
        (Some(_), _) if turn.is(PartyRole::Healer) || turn.is(PartyRole::Damage) => None,
        (Some(_), _) if turn.is(PartyRole::Tank) && turn.member.post.is_some() => foe.filter(is_astray),
        (Some(_), _) => {
            let others = turn.party.iter().filter(|other| other.id != me.id);
            others.flat_map(|other| other.listed_by.iter().map(|&id| &bodies[id])).find(is_astray)
        }
        _ if skill.pet.is_some() => me.summons.is_empty().then_some(me),
        _ if skill.aim == Aim::Enemy => foe.filter(|foe| skill.does_damage() || lacks_status(foe)),
        _ if skill.is_hostile => foe.filter(|foe| me.position.distance(foe.position) <= skill.area).map(|_| me),
        _ if skill.heal > 0 || effect == Some(Effect::HealOverTime) => {
            let below = if turn.is(PartyRole::Healer) { HEALER_BELOW } else { HEAL_BELOW };
            let hurt = allies.filter(|ally| ally.hp_percent() < below && (skill.heal > 0 || lacks_status(ally)));
            hurt.min_by(|a, b| a.hp_percent().total_cmp(&b.hp_percent()))
        }
        _ => allies.find(|ally| !ally.listed_by.is_empty() && lacks_status(ally)),
    }
}
