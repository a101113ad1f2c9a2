//! What a name in a formula stands for.

use super::{Term, Variable};
use crate::Key;
use crate::cell::{read_choice, read_one};
use crate::problem::{did_you_mean, quoted};
use crate::schema::{Kind, Value};
use crate::words::{Measure, On, Operand, Pick, Question, SHORT_FORMS, Subject, Trigger};

pub(super) type FindPick<'a> = &'a dyn Fn(&str) -> Result<Pick, String>;

/// The built-in word that a token is, such as `on_kill` or `target.has_status:dazed`. `None` leaves it to be a variable.
pub(super) fn built_in(token: &str, find_pick: FindPick) -> Result<Option<Term>, String> {
    let (path, operand) = token.split_once(':').map_or((token, None), |(path, operand)| (path, Some(operand)));
    let (subject, name) = match path.split_once('.') {
        _ if path.starts_with(super::ZONE_PREFIX) => (None, path),
        Some(("it", name)) => (Some(Subject::Candidate), name),
        Some((subject, name)) => (Some(Subject::Picked(find_pick(subject)?)), name),
        None => (None, path),
    };
    // No variable has a colon or a dot, so these can be spelt as freely as a cell can.
    let name = if operand.is_some() || subject.is_some() { read_choice(name, &all_names())? } else { name };
    if let Some(&on) = On::ALL.iter().find(|on| on.name == name || on.alias == Some(name)) {
        let name = read_operand(name, on.operand, operand)?.1;
        return subject.map_or(Ok(Some(Term::Event(Trigger { on, name }))), |_| Err(format!("{on} has no subject")));
    }
    let short_form = SHORT_FORMS.iter().find(|form| form.0 == name).filter(|_| subject.is_none());
    let namesakes = Measure::ALL.iter().copied().filter(|measure| measure.name == name);
    let (subject, measure) =
        match (short_form, namesakes.min_by_key(|word| word.operand.is_some() != operand.is_some())) {
            (Some(&(_, pick, measure)), _) => (Subject::Picked(pick), measure),
            (None, Some(measure)) => (subject.unwrap_or(Subject::ITSELF), measure),
            (None, None) if name == PATTERN && operand.is_some() => {
                return Err(format!("{token} stands alone, among a rule's conditions"));
            }
            (None, None) if subject.is_some() => return Err(format!("{name} cannot have a subject before it")),
            (None, None) => return Ok(None),
        };
    if subject != Subject::ITSELF && measure.absent.is_none() {
        return Err(format!("a monster can ask {name} only of itself"));
    }
    let (number, name) = read_operand(name, measure.operand, operand)?;
    if measure == Measure::Amount && subject != Subject::Picked(Pick::Event) {
        return Err("only an event has an amount; write event.amount".to_owned());
    }
    if measure == Measure::Value && subject != Subject::Picked(Pick::Event) {
        return Err("only an event has values; write event.value:NAME".to_owned());
    }
    let counted = name
        .filter(|_| matches!(measure, Measure::Count | Measure::DistanceTo))
        .map(|name| find_pick(&name))
        .transpose()?;
    Ok(Some(Term::Measure(Question { text: token.into(), subject, measure, number, name, counted })))
}

/// It looks like a condition, and says which graph a rule runs.
const PATTERN: &str = "pattern";

fn all_names() -> Vec<&'static str> {
    let events = On::ALL.iter().flat_map(|on| [on.name].into_iter().chain(on.alias));
    let short_forms = SHORT_FORMS.iter().map(|form| form.0);
    let mut names: Vec<_> = Measure::NAMES.iter().copied().chain(short_forms).chain(events).chain([PATTERN]).collect();
    names.dedup();
    names
}

fn read_operand(word: &str, wanted: Option<Operand>, text: Option<&str>) -> Result<(f64, Option<Key>), String> {
    let value = match (wanted, text) {
        (None, None) => Value::Blank,
        (None, Some(_)) => return Err(format!("{word} takes no value")),
        (Some(_), None) => return Err(format!("{word} needs a value, as in {word}:VALUE")),
        (Some(Operand { kind, .. }), Some(text)) => read_one(kind, text)?,
    };
    Ok((value.as_number().unwrap_or(0.0), if let Value::Text(name) = &value { Some(Key::from(name)) } else { None }))
}

pub(super) fn variable(name: Key, variables: &[Variable]) -> Result<&Variable, String> {
    variables.iter().find(|variable| variable.name == name).ok_or_else(|| {
        let hint = did_you_mean(&name, variables.iter().map(|variable| variable.name.as_str()).chain(all_names()));
        let what = if name.starts_with(super::ZONE_PREFIX) {
            "not in zone_variables"
        } else {
            "no condition, measure or variable"
        };
        format!("{} is {what}{hint}", quoted(&name))
    })
}

impl super::Formula {
    /// The rows that it names, each with its table.
    #[doc(hidden)]
    pub fn references(&self) -> impl Iterator<Item = (&'static str, Key)> {
        let of_measures = self.questions().map(|question| (question.measure.operand, question.name));
        let of_events = self.triggers().map(|trigger| (trigger.on.operand, trigger.name));
        let picks = self.picks().filter(|pick| matches!(pick, Pick::Table(_))).map(|pick| ("picks", pick.name.into()));
        let rows = of_measures.chain(of_events).filter_map(|(operand, name)| match (operand?.kind, name?) {
            (Kind::Reference("skills"), name) if name == crate::content::BASIC_ATTACK => None,
            (Kind::Reference(table), name) => Some((table, name)),
            _ => None,
        });
        rows.chain(picks)
    }

    pub(crate) fn picks(&self) -> impl Iterator<Item = Pick> {
        self.questions().flat_map(Question::picks)
    }

    pub(crate) fn markers(&self) -> impl Iterator<Item = Key> {
        let asked = self
            .questions()
            .filter(|question| matches!(question.measure, Measure::InArea | Measure::Using | Measure::FreeSlots))
            .map(|question| question.name);
        asked
            .chain(
                self.triggers()
                    .filter(|trigger| matches!(trigger.on, On::Entered | On::Reached | On::Used))
                    .map(|trigger| trigger.name),
            )
            .flatten()
    }

    /// Those of the monster, or those of the zone.
    pub(crate) fn variables(&self, of_zone: bool) -> impl Iterator<Item = Key> {
        let all = self.terms().filter_map(|term| if let Term::Variable(name) = *term { Some(name) } else { None });
        all.filter(move |name| name.starts_with(super::ZONE_PREFIX) == of_zone)
    }
}
