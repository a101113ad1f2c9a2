//! The timed actions of a scenario, and the inputs that they become.

use aggrod_content::Millis;
use aggrod_content::internals::ZONE_PREFIX;
use aggrod_sim::{Command, Conduct, EntityId, Input, Joiner, Refusal, Time, Zone};
use glam::Vec3;
use serde_saphyr::Spanned;
use strum::VariantNames;

use super::Mistake;
use super::cast::Cast;
use super::file::{self, Cell, Scenario};
use super::pattern::{Pattern, words_for};
use super::stage::{Stage, line_of, one_of};
use crate::manoeuvres::way_out;

/// Each verb, the keys that it needs, and those that it may have.
const VERBS: [(&str, &[&str], &[&str]); 26] = [
    ("move", &["who", "to"], &["refused"]),
    ("walk", &["who", "to"], &["refused"]),
    ("steer", &["who", "to"], &["refused"]),
    ("dodge", &["who"], &["refused"]),
    ("interact", &["who", "target"], &["emote", "refused"]),
    ("stop", &["who"], &["refused"]),
    ("sit", &["who"], &["refused"]),
    ("attack", &["who", "target"], &["refused"]),
    ("recruit", &["who", "target"], &["refused"]),
    ("dismiss", &["who", "target"], &["refused"]),
    ("use", &["who", "skill"], &["target", "refused"]),
    ("open", &["door"], &["who", "refused"]),
    ("close", &["door"], &["who", "refused"]),
    ("join", &["who"], &["to"]),
    ("leave", &["who"], &[]),
    ("hit", &["target", "amount"], &["who"]),
    ("heal", &["target", "amount"], &["who"]),
    ("teleport", &["who", "to"], &[]),
    ("remove", &["target"], &[]),
    ("set", &["variable", "value"], &["target"]),
    ("standing", &["who", "standing"], &[]),
    ("answer", &["target", "question", "value"], &["values"]),
    ("referee_late", &["delay"], &[]),
    ("referee_refusing", &[], &[]),
    ("referee_silent", &[], &[]),
    ("referee_prompt", &[], &[]),
];
/// As a value of `refused`: the command may be refused or not.
const MAYBE: &str = "maybe";
/// As a `who`: every player who is alive.
const ALL: &str = "all";
/// In a step with a `when`: the `who` and the `target` of its event.
const OF_CUE: [&str; 2] = ["it", "its_target"];

#[derive(Clone, Copy, Default)]
pub(super) struct Cue {
    pub who: Option<EntityId>,
    pub target: Option<EntityId>,
}

pub(super) struct Step<'a> {
    pub line: u64,
    pub first: Time,
    /// The time between repeats, and the last moment for one.
    pub repeats: Option<(Time, Time)>,
    /// The event that it waits for, how long after that it is taken, and the last moment for that event.
    pub cue: Option<(Pattern, Time, Time)>,
    given: &'a file::Step,
    stage: &'a Stage,
    /// Absent where it is someone's position.
    to: Option<Vec3>,
}

impl<'a> Step<'a> {
    pub fn read(step: &'a Spanned<file::Step>, scenario: &Scenario, stage: &'a Stage) -> Result<Step<'a>, Mistake> {
        Step::check(line_of(step), &step.value, scenario, stage).map_err(|error| Mistake::at(line_of(step), error))
    }

    fn check(line: u64, given: &'a file::Step, scenario: &Scenario, stage: &'a Stage) -> Result<Step<'a>, String> {
        check_keys(given)?;
        // The scenario's own names win.
        let is_general = |name: &str| stage.check_name(name).is_err() && given.when.is_some() && OF_CUE.contains(&name);
        let who = given.who.as_deref().filter(|&who| !is_general(who) && (who != ALL || stage.check_name(who).is_ok()));
        who.into_iter()
            .chain(given.target.as_deref().filter(|name| !is_general(name)))
            .try_for_each(|name| stage.check_name(name))?;
        if let Some(refusal) = &given.refused {
            one_of("refusal", refusal, Refusal::VARIANTS.iter().copied().chain([MAYBE]))?;
        }
        let is_by_player = !matches!(given.verb.as_str(), "hit" | "heal" | "teleport");
        who.filter(|_| is_by_player).map(|name| stage.player(super::cast::stem(name))).transpose()?;
        let is_someone = |to: &&Cell| {
            stage.place(to).is_err() && to.text().is_ok_and(|name| is_general(name) || stage.check_name(name).is_ok())
        };
        let to = given.to.as_ref().filter(|to| !is_someone(to)).map(|to| stage.place(to)).transpose()?;
        if let Some(door) = &given.door {
            one_of("door", door, stage.zone().level.doors.iter().map(|door| door.id.as_str()))?;
        }
        if let Some((variable, value)) = given.variable.as_ref().zip(given.value.as_ref()) {
            let known = words_for("variable", &stage.content).unwrap_or_default();
            one_of("variable", variable, known.iter().map(String::as_str))?;
            value.number()?;
            if variable.starts_with(ZONE_PREFIX) == given.target.is_some() {
                return Err("`set` takes a `target` for a monster's variable, and none for the zone's".to_owned());
            }
        }
        if let Some(question) = &given.question {
            one_of(
                "question",
                question,
                words_for("question", &stage.content).unwrap_or_default().iter().map(String::as_str),
            )?;
        }
        given.standing.iter().try_for_each(|standing| stage.standing(standing).map(drop))?;
        if given.refused.is_some() && (given.who.is_none() || !is_by_player) {
            return Err("only a player can be refused".to_owned());
        }
        if matches!(given.verb.as_str(), "teleport" | "join") && to.is_some_and(|to| !stage.has_room_at(to)) {
            return Err("nobody can stand there".to_owned());
        }
        let cue = match (&given.when, given.after) {
            (Some(_), _) if given.every.is_some() => return Err("a step with a `when` has no `every`".to_owned()),
            (Some(event), after) => {
                let until = scenario.time(given.until.unwrap_or(scenario.seconds))?;
                Some((Pattern::read(event, stage)?, scenario.time(after.unwrap_or(0.0))?, until))
            }
            (None, Some(_)) => return Err("`after` goes with a `when`".to_owned()),
            (None, None) if given.at.is_none() => return Err("a step needs an `at` or a `when`".to_owned()),
            (None, None) => None,
        };
        let repeats = match (given.every, given.until.filter(|_| cue.is_none())) {
            (Some(every), until) if every >= 0.01 => {
                Some(((every * 1000.0).round() as Time, scenario.time(until.unwrap_or(scenario.seconds))?))
            }
            (None, None) => None,
            _ => return Err("a repeat needs an `every` of 0.01 s or more".to_owned()),
        };
        Ok(Step { line, first: scenario.time(given.at.unwrap_or(0.0))?, repeats, cue, given, stage, to })
    }

    /// `sequence` comes back in the reply to a command.
    pub fn inputs(&self, zone: &Zone, cast: &Cast, cue: Cue, sequence: u32) -> Result<Vec<Input>, String> {
        let living = |joiner: &Joiner| zone.state().bodies.living(zone.body_of(joiner.player)?).map(|body| body.id);
        let players = || self.stage.players.iter().map(|(joiner, _)| joiner);
        let actors: Vec<_> = match self.given.who.as_deref() {
            Some(who) if self.stage.check_name(who).is_ok() => vec![self.stage.player(super::cast::stem(who)).ok()],
            Some(ALL) => players().filter(|joiner| living(joiner).is_some()).map(Some).collect(),
            Some(who) => {
                let id = Some(self.find(zone, cast, cue, who)?);
                let player = players().find(|joiner| zone.body_of(joiner.player) == id);
                // An event can be about a monster, who takes no commands.
                if player.is_none() && !matches!(self.given.verb.as_str(), "hit" | "heal" | "teleport") {
                    Vec::new()
                } else {
                    vec![player]
                }
            }
            None => vec![None],
        };
        actors.into_iter().filter_map(|player| self.input(zone, cast, cue, player, sequence).transpose()).collect()
    }

    fn find(&self, zone: &Zone, cast: &Cast, cue: Cue, name: &str) -> Result<EntityId, String> {
        match OF_CUE.iter().position(|own| *own == name).filter(|_| self.stage.check_name(name).is_err()) {
            Some(at) => [cue.who, cue.target][at].ok_or_else(|| format!("the event has nobody for `{name}`")),
            None => cast.one(zone, name),
        }
    }

    fn input(
        &self,
        zone: &Zone,
        cast: &Cast,
        cue: Cue,
        player: Option<&Joiner>,
        sequence: u32,
    ) -> Result<Option<Input>, String> {
        let me = player.and_then(|joiner| zone.entity(zone.body_of(joiner.player)?));
        let to = match (self.to, &self.given.to, me) {
            (None, Some(name), _) => zone.entity(self.find(zone, cast, cue, name.text()?)?).map(|other| other.position),
            (_, _, Some(me)) if self.given.verb == "dodge" => way_out(zone, me.position),
            (to, ..) => Some(to.unwrap_or_default()),
        };
        to.map(|to| self.input_towards(zone, cast, cue, player, to, sequence)).transpose()
    }

    fn input_towards(
        &self,
        zone: &Zone,
        cast: &Cast,
        cue: Cue,
        player: Option<&Joiner>,
        to: Vec3,
        sequence: u32,
    ) -> Result<Input, String> {
        let given = self.given;
        let find = |name: &Option<String>| match name.as_deref() {
            Some(ALL) if self.stage.check_name(ALL).is_err() => {
                Ok(player.and_then(|joiner| zone.body_of(joiner.player)))
            }
            name => name.map(|name| self.find(zone, cast, cue, name)).transpose(),
        };
        let target = || find(&given.target)?.ok_or_else(String::new);
        let amount = given.amount.unwrap_or(0);
        let (door, is_open) = (given.door.clone().unwrap_or_default(), given.verb == "open");
        let command = match (given.verb.as_str(), player) {
            ("hit", _) => return Ok(Input::Damage { source: find(&given.who)?, target: target()?, amount }),
            ("heal", _) => return Ok(Input::Heal { source: find(&given.who)?, target: target()?, amount }),
            ("teleport", _) => {
                return Ok(Input::Teleport { entity: find(&given.who)?.ok_or_else(String::new)?, to });
            }
            ("set", _) => {
                let value = given.value.as_ref().map_or(Ok(0.0), file::Cell::number)?;
                let name = given.variable.clone().unwrap_or_default();
                return Ok(match find(&given.target)? {
                    Some(entity) => Input::SetVariable { entity, name, value },
                    None => Input::SetZoneVariable { name, value },
                });
            }
            ("answer", _) => {
                let is_yes = given.value.as_ref().map_or(Ok(0.0), file::Cell::number)? != 0.0;
                let values =
                    given.values.iter().flatten().map(|(name, &value)| (name.as_str().into(), value)).collect();
                return Ok(Input::Answer {
                    entity: target()?,
                    question: given.question.clone().unwrap_or_default(),
                    is_yes,
                    values,
                });
            }
            ("remove", _) => return Ok(Input::Remove(target()?)),
            ("referee_late", _) => {
                return Ok(Input::Referee(Conduct::Late(Millis::from_seconds(given.delay.unwrap_or(0.0)))));
            }
            ("referee_refusing", _) => return Ok(Input::Referee(Conduct::Refusing)),
            ("referee_silent", _) => return Ok(Input::Referee(Conduct::Silent)),
            ("open" | "close", None) => return Ok(Input::Door { door, is_open }),
            ("open" | "close", _) => Command::Door { door, is_open },
            (_, None) => return Ok(Input::Referee(Conduct::Prompt)),
            ("standing", Some(joiner)) if let Some(standing) = &given.standing => {
                return Ok(Input::SetStanding { player: joiner.player, standing: self.stage.standing(standing)? });
            }
            ("leave", Some(joiner)) => return Ok(Input::Leave(joiner.player)),
            ("join", Some(joiner)) => {
                let mut joiner = joiner.clone();
                joiner.position = given.to.as_ref().map(|_| to).or(joiner.position);
                return Ok(Input::Join(joiner));
            }
            ("move" | "walk" | "dodge", _) => Command::Move { to, find_path: given.verb == "walk" },
            ("steer", Some(joiner)) => {
                let me = zone.body_of(joiner.player).and_then(|id| zone.entity(id));
                let way = me.map_or(Vec3::ZERO, |me| to - me.position);
                Command::Steer { x: way.x, z: way.z }
            }
            ("interact", _) => Command::Interact { target: target()?, emote: given.emote.clone() },
            ("sit", _) => Command::Sit,
            ("recruit", _) => Command::Recruit(target()?),
            ("dismiss", _) => Command::Dismiss(target()?),
            ("attack", _) => Command::Attack(target()?),
            ("use", _) => {
                Command::UseSkill { skill: given.skill.clone().unwrap_or_default(), target: find(&given.target)? }
            }
            _ => Command::Stop,
        };
        let names_a_life = given.who.as_ref().is_some_and(|who| who.contains('@'));
        let actor = if names_a_life { find(&given.who)? } else { None };
        Ok(Input::Command { player: player.ok_or_else(String::new)?.player, sequence, actor, command })
    }

    /// Its target may be yet to appear.
    pub fn may_come_to_nothing(&self) -> bool {
        self.given.refused.as_deref() == Some(MAYBE)
    }

    /// A refusal that nobody expected would leave the rest of a scenario testing nothing.
    pub fn judge_reply(&self, refusal: Option<Refusal>) -> Option<String> {
        match (refusal.map(|refusal| refusal.to_string()), self.given.refused.as_deref()) {
            (_, Some(MAYBE)) => None,
            (got, wanted) if got.as_deref() == wanted => None,
            (Some(got), _) => Some(format!("`{}` was refused: {got}", self.given.verb)),
            (None, wanted) => Some(format!("`{}` was not refused as {}", self.given.verb, wanted.unwrap_or_default())),
        }
    }

    pub fn describe(&self) -> String {
        let given = self.given;
        let details = [
            given.skill.clone(),
            given.door.clone(),
            given.emote.clone(),
            given.target.clone(),
            given.variable.clone(),
            given.question.clone(),
            given.value.as_ref().map(ToString::to_string),
            given.to.as_ref().map(ToString::to_string),
            given.amount.map(|n| n.to_string()),
        ];
        given
            .who
            .iter()
            .chain([&given.verb])
            .cloned()
            .chain(details.into_iter().flatten())
            .collect::<Vec<_>>()
            .join(" ")
    }
}

fn check_keys(step: &file::Step) -> Result<(), String> {
    one_of("action", &step.verb, VERBS.map(|(verb, ..)| verb))?;
    let (verb, needed, allowed) = VERBS.into_iter().find(|(verb, ..)| *verb == step.verb).unwrap_or_default();
    let keys = [
        ("who", step.who.is_some()),
        ("target", step.target.is_some()),
        ("to", step.to.is_some()),
        ("skill", step.skill.is_some()),
        ("door", step.door.is_some()),
        ("emote", step.emote.is_some()),
        ("variable", step.variable.is_some()),
        ("value", step.value.is_some()),
        ("amount", step.amount.is_some()),
        ("delay", step.delay.is_some()),
        ("refused", step.refused.is_some()),
        ("standing", step.standing.is_some()),
        ("question", step.question.is_some()),
        ("values", step.values.is_some()),
    ];
    keys.into_iter().try_for_each(|(key, is_given)| match (is_given, needed.contains(&key)) {
        (false, true) => Err(format!("`{verb}` needs `{key}`")),
        (true, false) if !allowed.contains(&key) => Err(format!("`{verb}` takes no `{key}`")),
        _ => Ok(()),
    })
}
