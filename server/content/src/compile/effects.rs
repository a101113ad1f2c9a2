//! The effects of skills and statuses.

use std::collections::{BTreeMap, BTreeSet};

use super::calls::{CallReader, Names, Remark, Text};
use super::skills::Skills;
use crate::cell::{FromValue, read_choice, read_one};
use crate::content::StatusEffects;
use crate::problem::{Place, Problems, quoted};
use crate::schema::{Blank, share};
use crate::tables::{SkillRow, StatusRow, split_named};
use crate::words::{Argument, COMMON_ARGUMENTS, EffectCall, EffectKind, Pick, split_call};
use crate::{Delivery, Formula, Key, Share, Tables, Type, Variable};

const EFFECTS_MAX: usize = 16;
const NO_VARIABLES: &str =
    "an effect reads no variable, event or row of picks, but the verb can give its skill an `amount`";

type Reader<'a> = CallReader<'a, &'static str>;

/// Gives each skill its own, and returns those of the statuses.
pub(super) fn compile(
    tables: &Tables,
    names: &Names,
    skills: &mut Skills,
    problems: &mut Problems,
) -> BTreeMap<Key, StatusEffects> {
    let variables = EffectCall::VARIABLES.map(|name| Variable { name: name.into(), kind: Type::Number, start: 0.0 });
    let mut read = |place: &Place, column, texts: &[String], are_lasting, filter: Option<&str>| {
        let mut reader = Reader { is_about_someone: true, ..Reader::new(tables, names, skills, &variables, problems) };
        if texts.len() > EFFECTS_MAX {
            reader.error(column, format!("a cell can have at most {EFFECTS_MAX} effects"));
        }
        let effects: Vec<_> =
            texts.iter().filter_map(|text| read_effect(text, column, are_lasting, &mut reader)).collect();
        let filter = filter
            .and_then(|text| reader.formula(text, Type::Flag, "filter"))
            .filter(|filter| is_timeless(filter, "filter", &mut reader));
        for Remark { at, message, is_error } in reader.remarks {
            let is_unknown_name = message.contains("measure or variable") || message.contains("nobody whom");
            let problem =
                place.problem(at, if is_unknown_name { format!("{message}; {NO_VARIABLES}") } else { message });
            if is_error { problems.error(problem) } else { problems.warn(problem) }
        }
        (effects, filter)
    };
    let of_skills: Vec<_> = tables
        .typed::<SkillRow>()
        .map(|(row, place)| read(place, "effects", &row.effects, false, row.filter.as_deref()))
        .collect();
    let mut of_statuses = BTreeMap::new();
    for (row, place) in tables.typed::<StatusRow>() {
        let lasting = read(place, "effects", &row.effects, true, None).0;
        let moments = [
            ("on_start", &row.on_start),
            ("on_pulse", &row.on_pulse),
            ("on_end", &row.on_end),
            ("on_remove", &row.on_remove),
        ];
        let moments = moments.map(|(column, texts)| read(place, column, texts, false, None).0);
        if !lasting.is_empty() || moments.iter().any(|effects| !effects.is_empty()) {
            let qualities = lasting.iter().map(|effect| effect.kind.qualities).collect();
            of_statuses.insert(
                row.id,
                StatusEffects { qualities, absorb: lasting.into_iter().find_map(|effect| effect.amount), moments },
            );
        }
    }
    skills.take_effects(of_skills);
    refuse_rings(tables, skills, &of_statuses, problems);
    of_statuses
}

fn read_effect(text: &str, at: &'static str, are_lasting: bool, reader: &mut Reader) -> Option<EffectCall> {
    let (name, arguments) = split_call(text).ok()?;
    let kind = EffectKind::named(name)?;
    if kind.qualities.is_empty() == are_lasting {
        let belongs = if are_lasting {
            "happens at a moment, such as a status's on_start"
        } else {
            "lasts, so it belongs in the `effects` of a status"
        };
        return reader.fail(at, format!("{kind} {belongs}"));
    }
    let known: Vec<_> = kind
        .parameters
        .iter()
        .map(|parameter| parameter.name)
        .chain(COMMON_ARGUMENTS.into_iter().filter(|_| !are_lasting))
        .collect();
    let mut given = BTreeMap::new();
    for (place, argument) in arguments.into_iter().enumerate() {
        let by_place = kind.parameters.get(place).map(|parameter| (parameter.name, argument.to_owned()));
        let named = split_named(argument).ok().or(by_place).filter(|(name, _)| known.contains(name));
        if named.is_none_or(|(name, value)| given.insert(name, value).is_some()) {
            return reader
                .fail(at, format!("{kind} has no place for {}; it takes [{}]", quoted(argument), known.join(", ")));
        }
    }
    let mut effect = EffectCall {
        kind,
        name: None,
        skill: None,
        amount: None,
        is_on_user: kind == EffectKind::Leap,
        condition: None,
        chance: Share::ALL,
    };
    for parameter in kind.parameters {
        let text = match (given.remove(parameter.name), parameter.blank) {
            (Some(text), _) => text,
            (None, Blank::Default(text)) => text.to_owned(),
            (None, Blank::Error) => {
                return reader.fail(at, format!("{kind} needs its {}, in brackets after it", parameter.name));
            }
            (None, _) => continue,
        };
        match reader.argument(parameter, 0, &Text::Plain(text), at)? {
            Argument::Name(name) => effect.name = Some(name),
            Argument::Amount(amount) => effect.amount = Some(amount),
            _ => {}
        }
    }
    read_common(&mut effect, &given, at, reader)?;
    if kind == EffectKind::Cast {
        let (index, skill) = reader.skills.find(effect.name?)?;
        if skill.delivery == Delivery::Charge || skill.channel.is_some() {
            return reader.fail(at, format!("{} needs its user's body, so no effect can cast it", skill.id));
        }
        if skill.pet.is_some() {
            return reader.fail(at, format!("{} brings a player's pet, so no effect can cast it", skill.id));
        }
        effect.skill = Some(index);
    }
    Some(effect)
}

fn read_common(
    effect: &mut EffectCall,
    given: &BTreeMap<&str, String>,
    at: &'static str,
    reader: &mut Reader,
) -> Option<()> {
    if let Some(whom) = given.get("on") {
        effect.is_on_user |= reader.accept(at, read_choice(whom, &["self", "target"]))? == "self";
    }
    if let Some(text) = given.get("if") {
        effect.condition = Some(reader.formula(text, Type::Flag, at)?);
    }
    if let Some(text) = given.get("chance") {
        effect.chance = Share::from_value(&reader.accept(at, read_one(share().kind, text))?)?;
        if !text.ends_with('%') && effect.chance <= Share(100) {
            reader.warn(at, format!("this chance is {}; for {text}%, write the sign", effect.chance));
        }
    }
    if effect.kind == EffectKind::DropThreat && effect.amount.as_ref().is_some_and(|percent| percent.most() < 1.0) {
        reader.warn(at, "drop_threat takes a percentage, so write half as 50");
    }
    let mut formulas = effect.condition.iter().chain(effect.amount.iter().filter_map(|amount| amount.formula()));
    formulas.all(|formula| is_timeless(formula, at, reader)).then_some(())
}

/// An effect may happen long after the event that has led to it.
fn is_timeless(formula: &Formula, at: &'static str, reader: &mut Reader) -> bool {
    let asks = formula.triggers().next().is_some() || formula.picks().any(|pick| pick == Pick::Event);
    if asks {
        reader.error(at, format!("{formula} asks about an event; {NO_VARIABLES}"));
    }
    !asks
}

/// A skill that is sure to come round to itself would land in every tick, for ever.
fn refuse_rings(tables: &Tables, skills: &Skills, statuses: &BTreeMap<Key, StatusEffects>, problems: &mut Problems) {
    type Node = (bool, Key);
    let next = |(is_skill, id): Node| -> Vec<Node> {
        let skill = skills.find(id).map(|(_, skill)| skill).filter(|_| is_skill);
        let of_status = || statuses.get(&id).map_or(&[][..], |effects| &effects.moments[0]);
        let sure = skill.map_or_else(of_status, |skill| &skill.effect_calls).iter();
        let sure = sure.filter(|effect| effect.condition.is_none() && effect.chance == Share::ALL);
        let onward = sure.filter(|effect| matches!(effect.kind, EffectKind::Cast | EffectKind::Status));
        onward
            .filter_map(|effect| Some((effect.skill.is_some(), effect.name?)))
            .chain(skill.and_then(|skill| Some((false, skill.status?))))
            .collect()
    };
    let of_skills = tables.typed::<SkillRow>().map(|(row, place)| ((true, row.id), place, "effects"));
    for (start, place, column) in
        of_skills.chain(tables.typed::<StatusRow>().map(|(row, place)| ((false, row.id), place, "on_start")))
    {
        let (mut seen, mut open) = (BTreeSet::new(), next(start));
        while let Some(node) = open.pop().filter(|_| !seen.contains(&start)) {
            open.extend(if seen.insert(node) { next(node) } else { Vec::new() });
        }
        if seen.contains(&start) {
            problems.error(place.problem(
                column,
                format!("these effects lead back to {} without end; add an `if` or a `chance`", start.1),
            ));
        }
    }
}
