//! Effects: what a skill or a status does, written as in `push(8)` or `status(burn, 2, chance = 30%)`.

use super::{Amount, Parameter, Takes, words};
use crate::schema::{HP_MAX, metres, number, reference, seconds, whole};
use crate::{Formula, Key, Share, SkillIndex, quoted};

const CHARS_MAX: usize = 500;

bitflags::bitflags! {
    /// What lasting effects make of whoever has their status.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Qualities: u8 {
        const UNTARGETABLE = 1;
        const CANNOT_DIE = 1 << 1;
        const OUT_OF_MELEE = 1 << 2;
        const ABSORBS = 1 << 3;
    }
}

pub struct EffectWord {
    pub name: &'static str,
    pub about: &'static str,
    /// At most one name, and then at most one amount.
    pub parameters: &'static [Parameter],
    /// Not empty for one that holds while a status lasts.
    pub qualities: Qualities,
    /// It makes an area with the aim `self` take in enemies.
    pub harms: bool,
}

const fn effect(name: &'static str, parameters: &'static [Parameter]) -> EffectWord {
    EffectWord { name, about: "", parameters, qualities: Qualities::empty(), harms: false }
}

const fn harm(name: &'static str, parameters: &'static [Parameter]) -> EffectWord {
    EffectWord { harms: true, ..effect(name, parameters) }
}

const fn lasting(name: &'static str, parameters: &'static [Parameter], qualities: Qualities) -> EffectWord {
    EffectWord { qualities, ..effect(name, parameters) }
}

const fn called(name: &'static str, parameter: Parameter) -> Parameter {
    Parameter { name, ..parameter }
}

const HP: &[Parameter] = &[called("amount", Parameter::amount(whole(0, HP_MAX)).required())];
const METRES: &[Parameter] = &[called("metres", Parameter::amount(metres(0.0, 100.0)).required())];
const STATUS: Parameter = called("status", Parameter::name(reference("statuses")).required());
const STACKS: Parameter = called("stacks", Parameter::amount(whole(0, 1000)));
const GIVEN: &[Parameter] = &[STATUS, STACKS.or("1")];
const TAKEN: &[Parameter] = &[STATUS, STACKS];
const LOCK: &[Parameter] = &[called("seconds", Parameter::amount(seconds(0.0, 3600.0)).or("0"))];
const CHANGE: Parameter = called("amount", Parameter::amount(number(-2e9, 2e9, "")).required());
const SHED: &[Parameter] = &[called("percent", Parameter::amount(number(0.0, 100.0, "%")).or("100"))];
const BAR: &[Parameter] = &[called("resource", Parameter::name(reference("resources")).required()), CHANGE];
const SKILL: &[Parameter] = &[called("skill", Parameter::of(Takes::Name(reference("skills").kind)).required())];

/// What any effect that is not lasting takes, by name.
pub(crate) const COMMON_ARGUMENTS: [&str; 3] = ["on", "if", "chance"];

words! {
    /// A kind of effect.
    EffectKind: EffectWord {
        /// Takes HP.
        Damage = harm("damage", HP),
        /// Takes HP, divided among all whom the skill lands on.
        SharedDamage = harm("shared_damage", HP),
        /// Restores HP.
        Heal = effect("heal", HP),
        /// Puts a status on, or adds stacks to it.
        Status = effect("status", GIVEN),
        /// Takes stacks off. With no number, it takes them all.
        RemoveStatus = effect("remove_status", TAKEN),
        /// Moves them away from the user, or from the middle of the area, up to the first wall.
        Push = harm("push", METRES),
        /// Moves them towards it.
        Pull = harm("pull", METRES),
        /// Moves the user to its target, or to the place that the skill was cast at.
        Leap = effect("leap", &[]),
        /// Breaks the wind-up or channel of a skill that has a `school` or is `interruptible`, and locks that school.
        Interrupt = harm("interrupt", LOCK),
        /// Adds to the threat between the two, on the list of whichever is a monster. It can be below 0.
        Threat = effect("threat", &[CHANGE]),
        /// Takes a share of that threat off.
        DropThreat = effect("drop_threat", SHED),
        /// Adds to a resource or, below 0, drains it.
        Resource = effect("resource", BAR),
        /// The user casts another skill on them, as the verb `trigger` does. That skill cannot bring a pet.
        Cast = effect("cast", SKILL),
        /// Takes this much damage in its bearer's place, and then the status is removed.
        Absorb = lasting("absorb", HP, Qualities::ABSORBS),
        /// Its bearer is seen, but can be neither targeted nor hurt.
        Untargetable = lasting("untargetable", &[], Qualities::UNTARGETABLE),
        /// Its bearer keeps 1 HP, and gets the event `death_prevented`.
        CannotDie = lasting("cannot_die", &[], Qualities::CANNOT_DIE),
        /// No skill with a range and an area of 5 m or less reaches its bearer, who may be in the air.
        OutOfMelee = lasting("out_of_melee", &[], Qualities::OUT_OF_MELEE),
    }
}

/// An effect with its arguments.
#[derive(Clone, Debug)]
pub struct EffectCall {
    pub kind: EffectKind,
    /// Of its status, resource or skill.
    pub name: Option<Key>,
    pub skill: Option<SkillIndex>,
    pub amount: Option<Amount>,
    /// It happens once, to the user.
    pub is_on_user: bool,
    pub condition: Option<Formula>,
    pub chance: Share,
}

impl EffectCall {
    /// What its formulas know beyond measures: the stacks of its status, how many its skill lands on, what the verb has
    /// given that skill, and the metres from where the skill's area lies or starts.
    pub const VARIABLES: [&str; 4] = ["stacks", "hits", "amount", "from_middle"];
}

/// The name and the arguments of `name(one, other)`.
pub(crate) fn split_call(text: &str) -> Result<(&str, Vec<&str>), String> {
    let Some((name, rest)) = text.split_once('(') else { return Ok((text.trim(), Vec::new())) };
    let mut depth = 0_i32;
    let is_separator = |c: char| {
        depth += i32::from(c == '(') - i32::from(c == ')');
        c == ',' && depth == 0
    };
    let inner = rest.trim_end().strip_suffix(')').ok_or_else(|| format!("{} lacks a `)` at its end", quoted(text)))?;
    Ok((name.trim(), inner.split(is_separator).map(str::trim).filter(|_| !inner.trim().is_empty()).collect()))
}

/// Checks its form, and gives its one spelling.
pub(crate) fn spell_effect(text: &str) -> Result<String, String> {
    if text.chars().count() > CHARS_MAX {
        return Err(format!("an effect can be at most {CHARS_MAX} characters long"));
    }
    let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
    let (name, arguments) = split_call(&text)?;
    let name = crate::cell::read_choice(name, EffectKind::NAMES)?;
    Ok(if arguments.is_empty() { name.to_owned() } else { format!("{name}({})", arguments.join(", ")) })
}
