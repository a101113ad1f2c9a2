use strum::VariantNames;

use super::encounters::degrees;
use super::monsters::named_value;
use crate::cell::read_id;
use crate::choices::{Affects, Flight, Shape};
use crate::schema::*;
use crate::{Aim, Delivery, Effect, Key, Millis, Share, ThreatEffect};

/// The name of an animation. One old misspelling is common in existing data.
pub(super) const fn motion() -> Column {
    Column::of(Kind::Word("motion", |text| read_id(if text == "31_casting_strat" { "31_casting_start" } else { text })))
}

const fn effects() -> Column {
    Column::of(Kind::Word("effect", crate::words::spell_effect)).list()
}

const STATUS_EFFECTS: [&str; Effect::VARIANTS.len() + 1] = {
    let mut all = [crate::v1::MARKER; Effect::VARIANTS.len() + 1];
    all.split_at_mut(Effect::VARIANTS.len()).0.copy_from_slice(Effect::VARIANTS);
    all
};

table! {
    /// What monsters and players use beyond a basic attack.
    SkillRow, "skills", key_columns: 1,
    /// What other tables call it.
    id: Key = id().required(),
    /// Silence stops a `spell`. A `charge` is a monster's dash, which hits the first enemy in its way.
    delivery: Delivery = choice::<Delivery>().or("strike"),
    /// Whom it is used on. `ally` includes the user.
    aim: Aim = choice::<Aim>().or("enemy"),
    /// How far away its target may be.
    range: f32 = metres(0.5, 200.0).or("1.5"),
    /// Above 0, it takes in everyone within its `shape`, whose radius or length this is.
    area: f32 = metres(0.0, 100.0).or("0"),
    /// The area is marked on the ground as the wind-up starts and stays there, so that those in it can step out.
    telegraph: bool = flag(false),
    /// HP taken.
    damage: u32 = whole(0, HP_MAX).or("0"),
    /// More HP taken, as a share of its user's `damage`, so that one skill can serve many types.
    power: Share = multiple().or("0%"),
    /// HP restored.
    heal: u32 = whole(0, HP_MAX).or("0"),
    /// Put on whoever it lands on.
    status: Option<Key> = reference("statuses"),
    /// How often the status takes hold.
    status_chance: Share = share().or("100%"),
    /// Multiplies the threat of its damage or healing.
    threat_factor: f32 = number(0.0, 1000.0, "").or("1"),
    /// `taunt` and `fixate` hold a monster on the user; a monster that uses `fixate` holds itself on its target.
    /// `drop` sheds the user's threat or, aimed by a monster, its target's. `transfer` moves the user's to an ally.
    threat_effect: Option<ThreatEffect> = choice::<ThreatEffect>(),
    /// How long `taunt` or `fixate` holds.
    threat_time: Millis = seconds(0.0, 3600.0).or("3"),
    /// How much `drop` or `transfer` takes.
    threat_share: Share = share().or("100%"),
    /// The pet that a player summons with it.
    pet: Option<Key> = reference("monsters"),
    /// Wind-up.
    delay_before_atk: Millis = seconds(0.0, 60.0).or("0"),
    /// Whether a direct hit that does damage breaks the wind-up.
    interruptible: bool = flag(false),
    /// Recovery.
    delay_after_atk: Millis = seconds(0.0, 60.0).or("0"),
    /// From one use to the next.
    cooldown: Option<Millis> = seconds(0.1, SECONDS_MAX),
    /// Of a `charge`.
    charge_speed: f32 = number(1.0, 100.0, "m/s").or("12"),
    /// Played through it. With `20_stab` it is a stab, which monsters dodge and do not block.
    motion: Key = motion().or("11_skill"),
    /// What else it does, in order, as in `push(8); status(burn)`: any [effects](words.md#effects).
    effects: Vec<String> = effects(),
    /// Whom its area takes in. Blank: `enemies` if it is aimed at one or does harm, and otherwise `allies`.
    affects: Option<Affects> = choice::<Affects>(),
    /// It lands only on those of whom this holds, as in `it.facing`. The others get no hit, and count for nothing.
    filter: Option<String> = super::encounters::formula(),
    /// A `circle`, `ring` or `box` lies around its target. A `cone` or `line` starts at its user, and points at its target
    /// or, with the aim `self`, the way that its user faces.
    shape: Shape = choice::<Shape>().or("circle"),
    /// The hole in a `ring` or a `cone`.
    inner_radius: f32 = metres(0.0, 100.0).or("0"),
    /// How wide a `cone` opens, in degrees.
    arc: f32 = number(1.0, 360.0, "").or("90"),
    /// Of a `line` or a `box`.
    width: f32 = metres(0.1, 100.0).or("2"),
    /// Degrees by which the shape is turned: 180 is behind.
    direction: f32 = degrees().or("0"),
    /// Its area stays this long, and lands as it appears and at each pulse.
    lasts: Option<Millis> = seconds(0.1, 3600.0),
    /// The same, but its user is busy meanwhile, and it ends if that is interrupted. It needs no area.
    channel: Option<Millis> = seconds(0.1, 600.0),
    /// From one pulse to the next.
    pulse: Millis = seconds(0.1, 3600.0).or("1"),
    /// What an area that stays adds to its `area`, and to its hole if it has one, each second.
    grows: f32 = number(-100.0, 100.0, "m/s").or("0"),
    /// Whether its mark and its area move with whoever they were put on.
    follows: bool = flag(false),
    /// It flies, and lands on arrival. `homing` follows its target, `straight` goes to where that stood, and `leading`
    /// to where that will be.
    projectile: Option<Flight> = choice::<Flight>(),
    /// Of a `projectile`.
    projectile_speed: f32 = number(1.0, 500.0, "m/s").or("20"),
    /// Any word, such as `fire`. The effect `interrupt` breaks a skill that has one, and locks all with the same.
    school: Option<Key> = id(),
    /// Resources that it needs, and takes as its wind-up ends, as in `mana = 30`.
    costs: Vec<String> = named_value("cost").list(),
    /// How far from its target its use is [heard](world.md#senses).
    noise: f32 = metres(0.0, 200.0).or("0"),
}

table! {
    /// Effects that last.
    StatusRow, "statuses", key_columns: 1,
    /// What other tables call it.
    id: Key = id().required(),
    /// What it does. Damage ends `sleep`, and attacking ends `hidden`. A `marker` does nothing of itself.
    effect: Effect = one_of(&STATUS_EFFECTS).or("marker"),
    /// How long it lasts.
    duration: Millis = seconds(0.1, 86_400.0).or("2"),
    /// For `slow`, `haste`, `damage_dealt` and `damage_taken`: what the stat becomes, such as 50% or 150%.
    factor: Option<Share> = multiple(),
    /// For `damage_over_time` and `heal_over_time`: HP at each pulse.
    amount: Option<u32> = whole(1, HP_MAX),
    /// Between pulses.
    interval: Millis = seconds(0.1, 3600.0).or("1"),
    /// Each time that it takes hold it gains a stack, up to this. `amount`, and what `factor` has above or below 100%, count
    /// once for each.
    max_stacks: u32 = whole(1, 1000).or("1"),
    /// [Lasting effects](words.md#effects), as in `absorb(500); cannot_die`.
    effects: Vec<String> = effects(),
    /// [Effects](words.md#effects) on its bearer, each time that it takes hold.
    on_start: Vec<String> = effects(),
    /// The same, at each pulse.
    on_pulse: Vec<String> = effects(),
    /// The same, as it runs out.
    on_end: Vec<String> = effects(),
    /// The same, as it is removed early or its shield breaks. A death or a reset does not count.
    on_remove: Vec<String> = effects(),
    /// The share by which it shortens the distance at which its bearer is [noticed or heard](world.md#senses).
    stealth: Share = share().or("0%"),
}

impl StatusRow {
    /// Whether its `effect` is `marker`. The field then has [`Effect::DamageDealt`], and there is no `factor`.
    pub fn is_marker(&self) -> bool {
        self.effect == Effect::DamageDealt && self.factor.is_none()
    }
}

table! {
    /// The animations that a model has.
    AssetRow, "assets", key_columns: 1,
    /// What `monsters` calls it.
    id: Key = id().required(),
    /// The server looks for `01_walk`, `05_run`, `41_hurt`, and `40_defend` or `43_defend_sheild` (spelt so).
    motions: Vec<Key> = motion().list().required(),
}

table! {
    /// What players are. A token may override a player's level, HP, damage and rates.
    ClassRow, "classes", key_columns: 1,
    /// What tokens and `class:ID` call it.
    id: Key = id().required(),
    /// Compared by the `lowest_level` rule.
    level: u32 = whole(1, 10_000).or("1"),
    /// Maximum HP.
    hp: u32 = whole(1, HP_MAX).required(),
    /// Of every move.
    speed: f32 = number(0.1, 100.0, "m/s").or("6"),
    /// Of the basic attack.
    damage: u32 = whole(0, HP_MAX).or("10"),
    /// Of the basic attack.
    range: f32 = metres(0.5, 200.0).or("2"),
    /// Between basic attacks.
    attack_interval: Millis = seconds(0.05, 3600.0).or("1"),
    /// The chance to block an attack and take no damage.
    block_rate: Share = share().or("0%"),
    /// The chance that an attack misses this player.
    miss_rate: Share = share().or("0%"),
    /// What the class can use.
    skills: Vec<Key> = reference("skills").list(),
    /// The bars that it has.
    resources: Vec<Key> = reference("resources").list(),
    /// Any words, such as `healer`, for `tag:NAME` to ask about.
    tags: Vec<Key> = id().list(),
}
