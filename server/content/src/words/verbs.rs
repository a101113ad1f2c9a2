//! Verbs: what a monster can do.

use super::Span::{Endless, Instant, Mode, Steps, Swing};
use super::arguments::FromArgument;
use super::call::{verb, verbs};
use super::{Amount, Assignment, Destination, Parameter, Pick, SkillUse, Takes, Traits as T, VerbWord, View};
use crate::schema::{HP_MAX, SECONDS_MAX, choice, id, metres, number, reference, seconds, whole};
use crate::{Key, SkillIndex, Style, Temperament};

const COUNT: Parameter = Parameter::amount(whole(1, 1000));
const RADIUS: Parameter = Parameter::amount(metres(0.0, 200.0));
const DISTANCE: Parameter = Parameter::amount(metres(0.1, 200.0));
const DURATION: Parameter = Parameter::amount(seconds(0.0, 86_400.0));
const NAME: Parameter = Parameter::name(id());
const LINE: Parameter = Parameter::name(reference("lines")).required();
const DOOR: Parameter = Parameter::of(Takes::Door).required();
const TARGET: Parameter = Parameter::of(Takes::Target);

const PLAYERS: Parameter = Parameter::of(Takes::Anything).or("event");

const NUMBER: Parameter = Parameter::amount(number(-2e9, 2e9, ""));
const PLACE: Parameter = Parameter::of(Takes::Destination);

/// One that takes no time, and whose decision is a general word.
const fn word(name: &'static str, says: &'static str, traits: T) -> VerbWord {
    VerbWord { says: Some(says), ..verb(name, Instant, &[T::SPEAKS, traits]) }
}

const fn skill(used: SkillUse) -> Parameter {
    Parameter::of(Takes::Skill(used)).required()
}

verbs! {
    /// Runs from its enemies, towards kin if any are near, and then fights on. Fails if it is cornered.
    Flee = verb("flee", Mode, &[T::SPEAKS, T::NEEDS_FIGHT]) => {
        /// For how long.
        duration: Amount = DURATION.or("7"),
    }
    /// Calls kin in sight.
    CallHelp = verb("call_help", Instant, &[T::SPEAKS, T::NEEDS_FIGHT, T::AT_DEATH]) => {
        /// How far the call carries.
        radius: Amount = RADIUS.or("10"),
        /// How many come at most.
        count: Amount = COUNT.or("5"),
        /// The time until they join.
        duration: Amount = DURATION.or("1"),
    }
    /// As `skill`, but fails at full HP.
    Heal = verb("heal", Swing, &[T::SPEAKS, T::AT_DEATH, T::OUTLASTS_THRESHOLD]) => {
        /// One that heals.
        skill: SkillIndex = skill(SkillUse::Heal),
        /// Whom it is used on. Blank: `self`.
        target: Pick = TARGET,
    }
    /// As `skill`, but fails while the status lasts.
    Buff = verb("buff", Swing, &[T::SPEAKS, T::AT_DEATH, T::REARMS, T::REPEATS]) => {
        /// One that puts a status on itself or an ally.
        skill: SkillIndex = skill(SkillUse::Buff),
        /// Whom it is used on. Blank: `self`.
        target: Pick = TARGET,
    }
    /// As `buff`, on an enemy.
    Debuff = verb("debuff", Swing, &[T::SPEAKS, T::AT_DEATH, T::REPEATS]) => {
        /// One that puts a status on an enemy.
        skill: SkillIndex = skill(SkillUse::Debuff),
        /// Whom it is used on. Blank: `current`.
        target: Pick = TARGET,
    }
    /// Casts a skill. In a graph it first moves into range, and a rule waits until it is in range.
    Skill = verb("skill", Swing, &[T::SPEAKS, T::AT_DEATH]) => {
        /// What it casts.
        skill: SkillIndex = skill(SkillUse::Any),
        /// Whom it is used on. Blank: `current` for a skill aimed at enemies, and `self` for any other.
        target: Pick = TARGET,
        /// In place of a `target`: the [place](#places) or places where its area lies or starts.
        at: Option<Destination> = PLACE,
        /// The place that its shape points to. Blank: its target, or the way that `at` or the monster faces.
        towards: Option<Destination> = PLACE,
        /// A number that the skill's effects read as `amount`, such as `event.amount / 2`. Blank: 0.
        amount: Option<Amount> = NUMBER,
    }
    /// As `skill`, but with no body and from any distance, so it works while the monster is busy. The skill lands after its
    /// wind-up, whatever happens meanwhile.
    Trigger = verb("trigger", Instant, &[T::SPEAKS, T::AT_DEATH, T::REARMS, T::NEEDS_BODY]) => {
        /// What it casts.
        skill: SkillIndex = skill(SkillUse::Any),
        /// As for `skill`.
        target: Pick = TARGET,
        /// As for `skill`.
        at: Option<Destination> = PLACE,
        /// As for `skill`.
        towards: Option<Destination> = PLACE,
        /// As for `skill`.
        amount: Option<Amount> = NUMBER,
    }
    /// Stops attacking, and begs. Left alone, it is spared and goes home.
    Beg = verb("beg", Mode, &[T::SPEAKS, T::NEEDS_FIGHT]) => {
        /// What it says.
        line: Key = LINE,
        /// For how long.
        duration: Amount = DURATION.or("5"),
    }
    /// Brings monsters to fight for it.
    Summon = verb("summon", Instant, &[T::SPEAKS, T::AT_DEATH, T::REARMS, T::NEEDS_BODY, T::SPAWNS]) => {
        /// What it brings. Several types take turns.
        summon: Vec<Key> = Parameter::of(Takes::Names(reference("monsters").kind)).required(),
        /// How many.
        count: Amount = COUNT.or("1"),
        /// How far away they appear.
        radius: Amount = RADIUS.or("2"),
        /// How long they stay. Blank: as long as it does.
        duration: Option<Amount> = DURATION,
        /// The [place](#places) around which they appear. Several take turns. Blank: where it is.
        at: Option<Destination> = PLACE,
    }
    /// Turns invisible, and flees.
    Hide = verb("hide", Mode, &[T::SPEAKS, T::NEEDS_FIGHT]) => {
        /// For how long.
        duration: Amount = DURATION.or("7"),
    }
    /// Says a line.
    Say = verb("say", Instant, &[T::SPEAKS, T::AT_RESET, T::AT_DEATH]) => {
        /// What it says.
        line: Key = LINE,
        /// Whom `{name}` in the line stands for.
        target: Option<Pick> = Parameter::of(Takes::Anything),
    }
    /// Signals its allies, who get the event `signal:NAME`.
    Signal = verb("signal", Instant, &[T::SPEAKS, T::AT_RESET, T::AT_DEATH]) => {
        /// Its name.
        signal: Key = NAME.required(),
        /// How far it carries.
        radius: Amount = RADIUS.or("30"),
        /// Numbers that go with it, each read as `event.value:NAME`. In a row, write `values.NAME = FORMULA`.
        values: Vec<Assignment> = Parameter::of(Takes::Values),
    }
    /// Puts a [question to the game's own server](hosting.md#questions), and gets the event `answered:NAME` or
    /// `unanswered:NAME`. In a graph it waits for that, and succeeds if the answer is yes.
    Ask = word("ask", "asks its host {question}", T::AWAITS_ANSWER) => {
        /// Its name.
        question: Key = NAME.required(),
        /// Whom it is about, who is then the source of the event. Blank: nobody.
        target: Option<Pick> = Parameter::of(Takes::Anything),
        /// Numbers that go with it, written as for `signal`.
        values: Vec<Assignment> = Parameter::of(Takes::Values),
        /// How long the host has to answer.
        duration: Amount = Parameter::amount(seconds(0.1, 60.0)).or("2"),
    }
    /// Enters a phase.
    SetPhase = verb("set_phase", Instant, &[T::SPEAKS, T::REARMS]) => {
        /// Which.
        phase: Amount = Parameter::amount(whole(1, 10_000)).required(),
    }
    /// Opens a door. In a fight, that lasts as long as the fight.
    OpenDoor = verb("open_door", Instant, &[T::SPEAKS, T::AT_RESET, T::AT_DEATH]) => {
        /// Its id in `map_objects`.
        door: Key = DOOR,
    }
    /// Closes a door in the same way.
    CloseDoor = verb("close_door", Instant, &[T::SPEAKS, T::AT_RESET, T::AT_DEATH]) => {
        /// Its id in `map_objects`.
        door: Key = DOOR,
    }
    /// Runs a graph, once through. In a graph, write `use`.
    Run = verb("run", Instant, &[T::SPEAKS, T::REARMS, T::ROWS_ONLY]) => {
        /// Which.
        graph: Key = Parameter::name(reference("graphs")).required(),
    }
    /// Leaves its fight for a place at random, which becomes its home.
    Teleport = verb("teleport", Instant, &[T::SPEAKS, T::NEEDS_BODY, T::ENDS_THOUGHT]) => {
        /// How far at most. Blank: any way.
        radius: Option<Amount> = RADIUS,
    }
    /// Teleports, and stays in its fight.
    Blink = word("blink", "blinks to {to}", T::NEEDS_BODY) => {
        /// A [place](#places).
        to: Destination = PLACE.required(),
    }
    /// Brings its summons to its side. Fails if all are there.
    Recall = verb("recall", Instant, &[T::SPEAKS]) => {
        /// How near is there.
        radius: Amount = RADIUS.or("2"),
    }
    /// Shows an emote.
    Emote = verb("emote", Instant, &[T::SPEAKS, T::AT_RESET, T::AT_DEATH]) => {
        /// Any id that clients know.
        emote: Key = NAME.required(),
    }

    /// Fights by its style, without end. Fails with nobody to fight.
    Fight = verb("fight", Endless, &[T::ATTACKS]) => {}
    /// Moves into range, and makes one basic attack when its interval allows.
    Attack = verb("attack", Steps, &[T::ATTACKS]) => {}
    /// Does what a calm monster with no graph does. Fails in a fight.
    Idle = verb("idle", Endless, &[]) => {}
    /// Runs at its target.
    Chase = verb("chase", Steps, &[T::ATTACKS]) => {
        /// How near it comes. Blank: into range.
        distance: Option<Amount> = DISTANCE,
    }
    /// Runs from its target.
    BackOff = verb("back_off", Steps, &[T::NEEDS_FIGHT]) => {
        /// To how far from it. Blank: its `keep_distance`.
        distance: Option<Amount> = DISTANCE,
    }
    /// Runs to a place or to someone. Fails with no way there.
    MoveTo = verb("move_to", Steps, &[]) => {
        /// A [place](#places).
        to: Destination = Parameter::of(Takes::Destination).required(),
        /// How near is there. Blank: 0.1 m of a place, 1.5 m of someone.
        within: Option<Amount> = DISTANCE,
    }
    /// Walks its spawn's route without end. With none, it wanders.
    Patrol = verb("patrol", Endless, &[]) => {}
    /// Wanders near home, without end.
    Wander = verb("wander", Endless, &[]) => {}
    /// Stands still.
    Stand = verb("stand", Endless, &[T::NEEDS_NO_BODY]) => {
        /// For how long. Blank: without end.
        duration: Option<Amount> = Parameter::amount(seconds(0.0, SECONDS_MAX)),
    }
    /// Runs on along its spawn's route to the end. Fails with no route, or no way on.
    Advance = verb("advance", Steps, &[]) => {}

    /// Takes an enemy as its target, whatever their threat.
    Fixate = verb("fixate", Instant, &[T::NEEDS_FIGHT]) => {
        /// Whom.
        target: Pick = Parameter::of(Takes::Enemy).required(),
        /// For how long.
        duration: Amount = Parameter::amount(seconds(0.1, SECONDS_MAX)).or("3"),
    }
    /// Changes variables: its own, those of its zone, or `zone.hour`.
    Set = VerbWord { says: Some("sets {variable} to {value}"), ..verb("set", Instant, &[T::REARMS, T::AT_DEATH, T::AT_RESET]) } => {
        /// Each variable's name, with a formula for its new value. They are set in order.
        values: Vec<Assignment> = Parameter::of(Takes::Assignments).required(),
    }
    /// Ends its fight where it is, with no reset: its HP and variables stay.
    StandDown = verb("stand_down", Instant, &[T::NEEDS_FIGHT, T::ENDS_THOUGHT]) => {}
    /// Resets. Fails outside a fight.
    GiveUp = verb("give_up", Instant, &[T::NEEDS_FIGHT, T::ENDS_THOUGHT]) => {}
    /// Dies, as if it had been killed.
    Die = VerbWord { says: Some("dies"), ..verb("die", Swing, &[T::SPEAKS]) } => {
        /// Who gets the kill. Blank: nobody.
        target: Option<Pick> = Parameter::of(Takes::Enemy),
    }
    /// Goes away with no death, and respawns as after one. Nothing after it in its graph is done.
    Leave = word("leave", "leaves", T::ENDS_THOUGHT.union(T::NEEDS_BODY)) => {}
    /// Sends its summons away. Fails with none.
    Dismiss = word("dismiss", "dismisses {count} summons", T::empty()) => {
        /// Only those of this type.
        summon: Option<Key> = Parameter::name(reference("monsters")),
    }
    /// Takes another type until it resets. It keeps its id, threat, credit, summons, statuses and share of HP, and the
    /// variables that both types have. Nothing after it in its graph is done.
    Become = word("become", "takes the type {monster}", T::ENDS_THOUGHT.union(T::NEEDS_BODY)) => {
        /// Its new type.
        monster: Key = Parameter::name(reference("monsters")).required(),
    }
    /// Changes sides until it resets, with its summons. If that leaves it no enemy, it stands down.
    SetFaction = word("set_faction", "joins {faction}", T::REARMS) => {
        /// Its new side.
        faction: Key = Parameter::name(reference("factions")).required(),
    }
    /// Fights in another style until it resets.
    SetStyle = word("set_style", "fights as {style}", T::REARMS) => {
        /// Which.
        style: Style = Parameter::name(choice::<Style>()).required(),
    }
    /// Has another temperament until it resets.
    SetTemperament = word("set_temperament", "turns {temperament}", T::REARMS) => {
        /// Which.
        temperament: Temperament = Parameter::name(choice::<Temperament>()).required(),
    }
    /// Changes its maximum HP until it resets, and keeps its share of that.
    SetMaxHp = word("set_max_hp", "sets its maximum HP to {hp}", T::REARMS.union(T::NEEDS_BODY)) => {
        /// The new maximum, as in `5000 * party_size`.
        hp: Amount = Parameter::amount(whole(1, HP_MAX)).required(),
    }
    /// Makes no basic attacks until it resumes them or resets.
    StopAttacks = word("stop_attacks", "stops its basic attacks", T::REARMS) => {}
    /// Makes them again.
    ResumeAttacks = word("resume_attacks", "resumes its basic attacks", T::empty()) => {}
    /// Walks after nobody until it resumes that or resets. Meanwhile an enemy in view is enough to keep it in its fight.
    StopChasing = word("stop_chasing", "stops chasing", T::REARMS) => {}
    /// Chases again.
    ResumeChasing = word("resume_chasing", "resumes its chase", T::empty()) => {}
    /// Turns to a place, and goes on facing that way.
    Face = word("face", "turns to {to}", T::NEEDS_BODY) => {
        /// A [place](#places).
        to: Destination = PLACE.required(),
        /// For how long.
        duration: Amount = DURATION.or("1"),
    }
    /// Takes threat off its aggro list.
    DropThreat = word("drop_threat", "drops {percent}% of the threat of {count} on its list", T::NEEDS_FIGHT) => {
        /// Whose. Blank: everyone's.
        target: Option<Pick> = Parameter::of(Takes::Enemy),
        /// How much.
        percent: Amount = Parameter::amount(number(0.0, 100.0, "%")).or("100"),
    }
    /// Keeps whatever a pick gives now, until it resets. With nothing to pick it forgets, and fails.
    Remember = word("remember", "remembers {subject} as {memory}", T::REARMS) => {
        /// Whom, or which markers.
        target: Pick = Parameter::of(Takes::Anything).required(),
        /// A row of `picks` whose source is `memory`. Blank: `remembered`.
        memory: Option<Key> = Parameter::of(Takes::Memory),
    }
    /// Ends its encounter with a win for the players, although not all its monsters are dead. Fails if none is under way.
    Win = word("win", "grants the win of {encounter}", T::AT_DEATH.union(T::ENDS_THOUGHT)) => {}
    /// Lets the monsters of a row of `spawns` come.
    SwitchOn = word("switch_on", "switches the spawn {spawn} on", T::AT_DEATH.union(T::AT_RESET)) => {
        /// Its id.
        spawn: Key = NAME.required(),
    }
    /// Lets no more of them come. Those that live leave once they are calm and unseen.
    SwitchOff = word("switch_off", "switches the spawn {spawn} off", T::AT_DEATH.union(T::AT_RESET)) => {
        /// Its id.
        spawn: Key = NAME.required(),
    }
    /// Gives a player a tag of their [standing](world.md#standing). For a pet, this and the next three mean its owner.
    Tag = word("tag", "tags {subject} as {tag}", T::AT_DEATH) => {
        /// Which.
        tag: Key = NAME.required(),
        /// Whom.
        target: Pick = PLAYERS,
        /// For how long. Blank: for as long as they are in the zone.
        duration: Option<Amount> = Parameter::amount(seconds(0.1, SECONDS_MAX)),
    }
    /// Takes such a tag away.
    Untag = word("untag", "takes the tag {tag} from {subject}", T::AT_DEATH) => {
        /// Which.
        tag: Key = NAME.required(),
        /// Whom.
        target: Pick = PLAYERS,
    }
    /// Adds to a number of a player's standing.
    AddStanding = word("add_standing", "adds {amount} to the {standing} of {subject}", T::AT_DEATH) => {
        /// Which.
        standing: Key = NAME.required(),
        /// Whose.
        target: Pick = PLAYERS,
        /// It may be below 0.
        amount: Amount = NUMBER.required(),
    }
    /// Moves a player to another faction.
    Enlist = word("enlist", "enlists {subject} in {faction}", T::AT_DEATH) => {
        /// Their new side.
        faction: Key = Parameter::name(reference("factions")).required(),
        /// Whom.
        target: Pick = PLAYERS,
    }
    /// Becomes [suspicious](world.md#senses) of a place, as if it had heard something there. Fails in a fight.
    Suspect = word("suspect", "suspects something at {to}", T::NEEDS_BODY) => {
        /// A [place](#places).
        to: Destination = PLACE.required(),
    }
    /// Reserves a slot of a [thing](world.md#things-to-use), walks there and stays. Fails with no free slot that it can
    /// reach, and when a fight breaks its calm.
    Occupy = VerbWord { says: Some("occupies {thing}"), ..verb("occupy", Steps, &[]) } => {
        /// A marker with `slots`, or a set of which it takes the nearest.
        thing: Key = Parameter::of(Takes::Marker).required(),
        /// For how long, from its arrival. Blank: no limit.
        duration: Option<Amount> = DURATION,
        /// It also ends as soon as this holds.
        until: Option<Amount> = Parameter::of(Takes::Condition),
    }
    /// Picks `cover` from its target, and a place to `peek` from. Fails with none.
    FindCover = verb("find_cover", Instant, &[T::NEEDS_FIGHT]) => {
        /// How far away it may be.
        radius: Amount = DISTANCE.or("8"),
    }
    /// Leaves the player who has recruited it.
    Part = verb("part", Instant, &[]) => {}
    /// Puts monsters where no player sees them, within the budget. Fails if it can place none.
    Place = verb("place", Instant, &[T::SPAWNS]) => {
        /// Their type.
        summon: Key = Parameter::name(reference("monsters")).required(),
        /// How many, rounded down.
        count: Amount = Parameter::of(Takes::Formula).or("1"),
        /// A name by which orders can pick them.
        group: Option<Key> = NAME,
        /// The middle of where they may appear. Blank: where it is.
        at: Option<Destination> = PLACE,
        /// How far from there.
        within: Amount = DISTANCE.or("30"),
        /// How far from every player, at least.
        beyond: Amount = DISTANCE.or("8"),
    }
    /// Those that it has placed leave once they are calm and unseen.
    Withdraw = verb("withdraw", Instant, &[]) => {
        /// Only those placed under this name.
        group: Option<Key> = NAME,
    }
    /// Gives an [order](teamwork.md#orders) to those that it has placed. Fails if nobody gets it.
    Order = verb("order", Instant, &[]) => {
        /// Which.
        order: crate::Order = Parameter::name(choice::<crate::Order>()).required(),
        /// Only to those placed under this name, and to the spawns with this `group_name`.
        group: Option<Key> = NAME,
    }
}
