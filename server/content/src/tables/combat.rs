use crate::cell::read_id;
use crate::schema::*;
use crate::{Aim, Delivery, Effect, Key, Millis, Share, ThreatEffect};

/// The name of an animation. One old misspelling is common in existing data.
pub(super) const fn motion() -> Column {
    Column::of(Kind::Word("motion", |text| read_id(if text == "31_casting_strat" { "31_casting_start" } else { text })))
}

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
    /// Above 0, it also takes in others this near its target: enemies if it is aimed at one or does damage, and
    /// otherwise allies.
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
}

table! {
    /// Effects that last.
    StatusRow, "statuses", key_columns: 1,
    /// What other tables call it.
    id: Key = id().required(),
    /// What it does. Damage ends `sleep`, and attacking ends `hidden`.
    effect: Effect = choice::<Effect>().required(),
    /// How long it lasts.
    duration: Millis = seconds(0.1, 86_400.0).or("2"),
    /// For `slow`, `haste`, `damage_dealt` and `damage_taken`: what the stat becomes, such as 50% or 150%.
    factor: Option<Share> = multiple(),
    /// For `damage_over_time` and `heal_over_time`: HP at each pulse.
    amount: Option<u32> = whole(1, HP_MAX),
    /// Between pulses.
    interval: Millis = seconds(0.1, 3600.0).or("1"),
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
}
