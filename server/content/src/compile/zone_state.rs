//! The variables of zones, and formulas that can ask only about little.

use super::calls::CallReader;
use crate::formula::{ZONE_HOUR, ZONE_PREFIX};
use crate::problem::Problems;
use crate::tables::ZoneVariableRow;
use crate::words::{Measure, Question, Subject};
use crate::{Formula, Tables, Type, Variable};

const VARIABLES_MAX: usize = 1000;

pub(super) fn variables(tables: &Tables, problems: &mut Problems) -> Vec<Variable> {
    let mut variables = Vec::new();
    for (row, place) in tables.typed::<ZoneVariableRow>() {
        let name = format!("{ZONE_PREFIX}{}", row.id).into();
        let declared = Variable::declare(&row.id, &row.start);
        match declared {
            _ if variables.len() == VARIABLES_MAX => {
                problems.error(place.problem("id", format!("there can be at most {VARIABLES_MAX} zone variables")));
                break;
            }
            _ if name == ZONE_HOUR => problems.error(place.problem("id", "zone.hour is the clock")),
            Ok(variable) => {
                if Measure::ALL.iter().any(|measure| name == measure.name) {
                    problems.warn(place.problem("id", format!("this hides the built-in {name} from every formula")));
                }
                variables.push(Variable { name, ..variable });
            }
            Err(message) => {
                problems.error(place.problem(if crate::formula::is_name(&row.id) { "start" } else { "id" }, message));
                // So that its users bring no second error.
                variables.push(Variable { name, kind: Type::Number, start: 0.0 });
            }
        }
    }
    variables
}

impl CallReader<'_, &'static str> {
    /// For a spawn's `condition`.
    pub fn about_zone(&mut self, text: &str, at: &'static str) -> Option<Formula> {
        let formula = self.formula(text, Type::Flag, at)?;
        self.only(formula, Question::is_about_zone, at, "the zone, as in zone.night")
    }

    /// For `exists_for`.
    pub fn about_player(&mut self, text: &str, at: &'static str) -> Option<Formula> {
        self.variables = &[];
        let formula = self.formula(text, Type::Flag, at)?;
        let may_ask = |question: &Question| {
            question.is_plain() && (question.is_about_zone() || question.subject == Subject::Candidate)
        };
        self.only(formula, may_ask, at, "the zone, and what is so of a player, as in it.tag:NAME")
    }

    /// For one that a monster asks about itself and `it` whenever it looks at anyone.
    pub fn about_two(&mut self, text: &str, wanted: Type, at: &'static str) -> Option<Formula> {
        let formula = self.formula(text, wanted, at)?;
        self.only(
            formula,
            Question::is_plain,
            at,
            "the zone, and what is so of the monster or of `it` alone, as in it.level",
        )
    }

    fn only(
        &mut self,
        formula: Formula,
        may_ask: impl Fn(&Question) -> bool,
        at: &'static str,
        what: &str,
    ) -> Option<Formula> {
        let asked = formula.questions().find(|question| !may_ask(question)).map(|question| question.text.to_string());
        let stray = asked.or(formula.triggers().next().map(|event| event.to_string()));
        match stray {
            Some(stray) => self.fail(at, format!("this cannot ask about {stray}, but only about {what}")),
            None => Some(formula),
        }
    }
}
