use crate::choices::Flight;
use crate::schema::*;
use crate::words::{Pick, Verb};
use crate::{
    ChaseRule, Condition, Effect, Fires, FirstTarget, Grouping, Key, Millis, Position, Share, Style, Temperament,
};

use super::combat::motion;
use super::encounters::formula;

const fn first_target() -> Column {
    Column::of(Kind::Word("first-target rule", |text| text.parse::<FirstTarget>().map(|rule| rule.to_string())))
}

pub(super) const fn named_value(what: &'static str) -> Column {
    Column::of(Kind::Word(what, |text| split_named(text).map(|(name, value)| format!("{name} = {value}"))))
}

const fn pick() -> Column {
    Column::of(Kind::Word("pick", |text| {
        crate::cell::read_choice(text, Pick::NAMES).map(str::to_owned).or_else(|_| crate::cell::read_id(text))
    }))
}

/// The two sides of `name = value`.
pub(crate) fn split_named(text: &str) -> Result<(&str, String), String> {
    const CHARS_MAX: usize = 500;
    let (name, value) = text.split_once('=').unwrap_or_default();
    let (name, value) = (name.trim(), value.split_whitespace().collect::<Vec<_>>().join(" "));
    if name.chars().count() + value.chars().count() > CHARS_MAX {
        return Err(format!("an item can be at most {CHARS_MAX} characters long"));
    }
    let is_name = !name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || matches!(c, '_' | '.'));
    if !is_name || value.is_empty() || value.starts_with('=') {
        return Err(format!(
            "{} is not of the form name = value; a comma or semicolon ends an item",
            crate::quoted(text)
        ));
    }
    Ok((name, value))
}

table! {
    /// One row to a type of monster.
    MonsterRow, "monsters", key_columns: 1,
    /// What other tables call it.
    id: Key = id().required(),
    /// What players see.
    name: Key = text().or_same_as("id"),
    /// Compared by the `lowest_level` rule.
    level: u32 = whole(1, 10_000).or("1"),
    /// Maximum HP.
    hp: u32 = whole(1, HP_MAX).required(),
    /// Its model. Without one, it has every motion.
    asset: Option<Key> = reference("assets"),
    /// Its combat pattern: the row of `patterns` with this number and its asset.
    fsm: Option<u32> = super::fsm(),
    /// In place of `fsm`: a graph that steers it.
    graph: Option<Key> = reference("graphs"),
    /// Whose side it is on.
    faction: Key = reference("factions").or("monsters"),
    /// Types with the same word here are kin.
    kin: Key = id().or_same_as("id"),
    /// `passive` fights only once attacked; `aggressive` attacks an enemy in sight.
    temperament: Temperament = choice::<Temperament>().or("passive"),
    /// How it picks among enemies in sight: `lowest_level`, `lowest_hp`, `nearest`, `sitting`, `character`,
    /// `summon`, `class:ID`. Each narrows the choice in turn.
    first_target: Vec<FirstTarget> = first_target().list().or("nearest"),
    /// How far it notices enemies. Blank: a share of its spawn's `notice_distance`.
    sight: Option<f32> = metres(0.0, 200.0),
    /// How it attacks.
    style: Style = choice::<Style>().or("melee"),
    /// Of its basic attack. At 0 it has none.
    damage: u32 = whole(0, HP_MAX).or("10"),
    /// Of the strike that `ranged_switch` and silenced casters fall back on.
    melee_damage: u32 = whole(0, HP_MAX).or_same_as("damage"),
    /// How far it strikes.
    reach: f32 = metres(0.5, 50.0).or("1.5"),
    /// How far it shoots or casts its basic attack.
    range: f32 = metres(0.5, 200.0).or("10"),
    /// From the start of one basic attack to the start of the next.
    attack_interval: Millis = seconds(0.1, 3600.0).or("1.5"),
    /// Wind-up of its basic attack.
    delay_before_atk: Millis = seconds(0.0, 60.0).or("0.4"),
    /// Recovery of its basic attack.
    delay_after_atk: Millis = seconds(0.0, 60.0).or("0.4"),
    /// Played through its basic attack.
    attack_motion: Key = motion().or("10_attack"),
    /// Used whenever they are ready and of use, with no rule needed. A `support` monster aims helpful ones at allies.
    skills: Vec<Key> = reference("skills").list(),
    /// A kiter backs off from an enemy nearer than this; a `support` monster stands this far from its allies.
    keep_distance: f32 = metres(0.5, 100.0).or("5"),
    /// Between two backings-off.
    kite_cooldown: Millis = seconds(0.1, 3600.0).or("4"),
    /// When it gives up: one or two rules, of which the first reached wins.
    chase: Vec<ChaseRule> = choice::<ChaseRule>().list().or("home_range"),
    /// The limit of the `target_distance` rule.
    target_distance: f32 = metres(1.0, METRES_MAX).or("25"),
    /// The limit of the `home_range` rule.
    home_range: f32 = metres(1.0, METRES_MAX).or("30"),
    /// Whether it joins in when kin in sight is attacked.
    kin_response: bool = flag(false),
    /// How near that kin must be.
    kin_range: f32 = metres(0.0, 100.0).or("10"),
    /// With `group`, the monsters of one spawn row move and fight together.
    grouping: Grouping = choice::<Grouping>().or("alone"),
    /// Its [part in a group](teamwork.md#roles).
    role: Position = choice::<Position>().or("any"),
    /// Whether a player can take it along as a [companion](teamwork.md#companions). It must be their ally.
    recruitable: bool = flag(false),
    /// When it chases, flees or goes home. At 0 it never moves.
    speed: f32 = number(0.0, 100.0, "m/s").or("4"),
    /// When it wanders or patrols, if that is less than `speed`.
    wander_speed: f32 = number(0.1, 100.0, "m/s").or("1.5"),
    /// How far from home it wanders. At 0 it stands.
    wander: f32 = metres(0.0, 100.0).or("3"),
    /// Of its body.
    radius: f32 = metres(0.05, 20.0).or("0.3"),
    /// Effects that do not take hold on it.
    immune: Vec<Effect> = choice::<Effect>().list(),
    /// The share of each entry's threat that it forgets every second.
    threat_decay: Share = share().or("0%"),
    /// Variables for its rules, each with its value at the start, as in `rage = 0; angry = no`.
    variables: Vec<String> = named_value("variable").list(),
    /// Degrees a second by which it can [turn](encounters.md#facing). Blank: at once.
    turn_rate: Option<f32> = number(0.0, 3600.0, ""),
    /// The bars that it has.
    resources: Vec<Key> = reference("resources").list(),
    /// Any words, such as `undead`, for `tag:NAME` to ask about.
    tags: Vec<Key> = id().list(),
    /// In place of `first_target`: a pick from `sight`. It starts a fight with nobody else.
    notices: Option<Key> = reference("picks"),
    /// No hit takes more HP from it than this.
    damage_cap: Option<u32> = whole(0, HP_MAX),
    /// Makes a [projectile](#skills) of its basic attack, if that is a shot or a spell.
    projectile: Option<Flight> = choice::<Flight>(),
    /// Of that `projectile`.
    projectile_speed: f32 = number(1.0, 500.0, "m/s").or("20"),
    /// The type whose rules it [inherits](world.md#rows-from-rows), and whose values stand for its blank cells.
    base: Option<Key> = reference("monsters"),
    /// The columns and rules of its `base` that it does not inherit.
    without: Vec<Key> = id().list(),
    /// Its way of moving. Blank: it walks wherever a player does.
    movement: Option<Key> = reference("movements"),
    /// The width of its [cone of sight](world.md#senses) while it is calm, in degrees.
    sight_arc: f32 = number(1.0, 360.0, "").or("360"),
    /// A formula for how far it notices `it`, up to its `sight`, as in `12 + level - it.level`.
    notice_range: Option<String> = formula(),
    /// Taken off the `stealth` of others.
    detection: Share = share().or("0%"),
    /// How far it hears an enemy's steps, through walls too. Blank: it hears no noise at all.
    hearing: Option<f32> = metres(0.0, 200.0),
    /// How long it must see an enemy before it attacks. Until then it is only suspicious. Blank: no time.
    suspicion_time: Option<Millis> = seconds(0.1, 60.0),
    /// It forgets an enemy whom it has not seen for this long, unless it has been hurt. Blank: never.
    loses_track: Option<Millis> = seconds(0.1, 3600.0),
    /// How long it looks around where it suspects someone.
    search_time: Millis = seconds(0.0, 3600.0).or("4"),
    /// A formula for [which players are its enemies](world.md#standing), in place of their faction, as in `it.tag:wanted`.
    hostile_to: Option<String> = formula(),
    /// A formula for the players to whom it [exists](world.md#standing). Blank: all.
    exists_for: Option<String> = formula(),
}

table! {
    /// What a monster does beyond its style. When several are due, the highest `hp_below` goes first, then the
    /// highest `priority`, then the first by name.
    RuleCells, "rules", key_columns: 2,
    /// Whose rule it is.
    monster: Key = reference("monsters").required(),
    /// Tells one monster's rules apart, and appears in reasons.
    name: Key = id().or_same_as("action"),
    /// What it does: any [verb](words.md#verbs).
    action: Key = one_of(Verb::NAMES).required(),
    /// `when_calm` and `always` need a player near. Blank: `always` with an event, and otherwise `in_fights`.
    fires: Option<Fires> = choice::<Fires>(),
    /// The threshold: the rule holds at or below this share of maximum HP.
    hp_below: Option<Share> = share(),
    /// All must hold. One may be an [event](words.md#events), and the rest are [formulas](words.md#formulas). With the
    /// action `skill` and no skill, `pattern:N` has that pattern of its asset give the order of skills.
    conditions: Vec<Condition> = Column::of(Kind::Word("condition", Condition::spell)).list(),
    /// Whom its verb is used on: a [pick](words.md#picks). This column and those down to `graph` each give the verb's
    /// argument of the same name, and [the verb](words.md#verbs) says what a blank means.
    target: Option<Key> = pick(),
    /// For `heal`, `buff`, `debuff`, `skill` and `trigger`.
    skill: Option<Key> = reference("skills"),
    /// Spoken as the rule fires. `say` and `beg` need one.
    line: Option<Key> = reference("lines"),
    /// Shown as the rule fires: any id that clients know. `emote` needs one.
    emote: Option<Key> = id(),
    /// For `summon` and `place`: what it brings.
    summon: Vec<Key> = reference("monsters").list(),
    /// For `summon`, `call_help` and `place`: how many.
    count: Option<u32> = whole(1, 1000),
    /// How far a call, signal, summon, teleport or search reaches.
    radius: Option<f32> = metres(0.0, 200.0),
    /// How long it lasts. It also puts a time limit on a verb such as `move_to` or `patrol`, which has no duration of its own.
    duration: Option<Millis> = seconds(0.0, 86_400.0),
    /// For `signal`: its name.
    signal: Option<Key> = id(),
    /// For `open_door` and `close_door`: its id in `map_objects`.
    door: Option<Key> = id(),
    /// For `set_phase`: the new phase.
    phase: Option<u32> = whole(1, 10_000),
    /// For `run`: the graph that it runs, once through.
    graph: Option<Key> = reference("graphs"),
    /// Any of its verb's arguments, each as `name = value`. Here a number can be a range or a formula, as in
    /// `count = listed + 1; duration = 3..5`. For `set`, the names are those of variables.
    arguments: Vec<String> = named_value("argument").list(),
    /// For the action `skill`, in place of its `skill`: it casts one of these at random.
    random_skill: Vec<Key> = reference("skills").list(),
    /// For an action with no skill: a wind-up before it, which a stun or silence breaks.
    cast_time: Option<Millis> = seconds(0.001, 60.0),
    /// Rolled once a second while the rule holds, or once for each event.
    chance: Share = share().or("100%"),
    /// The earliest that it fires, from the start of the fight (for `on_spawn`, from the spawn).
    first_delay: Millis = seconds(0.0, SECONDS_MAX).or("0"),
    /// Makes the first delay a range, rolled in each fight.
    first_delay_max: Option<Millis> = seconds(0.0, SECONDS_MAX),
    /// From one firing to the next. Blank: that of its skill.
    cooldown: Option<Millis> = seconds(0.1, SECONDS_MAX),
    /// Makes the cooldown a range, rolled at each firing.
    cooldown_max: Option<Millis> = seconds(0.1, SECONDS_MAX),
    /// When one rule of a monster fires, all with the same word here start their cooldowns.
    cooldown_group: Option<Key> = id(),
    /// Firings in one fight. Blank: no limit for `buff`, `debuff` and any rule with a cooldown, event or pattern; else 1.
    uses: Option<u32> = whole(1, 10_000),
    /// Higher goes first.
    priority: i32 = whole(-1000, 1000).or("0"),
}

table! {
    /// What monsters say.
    LineRow, "lines", key_columns: 1,
    /// The string index, or any id. Clients get it with the text, to look up a translation.
    id: Key = id().required(),
    /// The words. `{name}` stands for whom the verb is used on, or else for the source of its event, or else for its target.
    text: Key = text().required(),
    /// Other lines. Wherever this one is named, it or one of those is said, at random.
    alternatives: Vec<Key> = reference("lines").list(),
}

table! {
    /// Who is against whom. `players` and `monsters` always exist and are enemies. A stance holds both ways. Factions
    /// that are neither enemies nor allies are neutral: they start no fight, but can be attacked.
    FactionRow, "factions", key_columns: 1,
    /// What other tables call it.
    id: Key = id().required(),
    /// Attacked on sight by its aggressive members.
    enemies: Vec<Key> = reference("factions").list(),
    /// Cannot be attacked; can be healed, buffed and signalled.
    allies: Vec<Key> = reference("factions").list(),
}
