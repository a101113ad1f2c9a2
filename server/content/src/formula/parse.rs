//! From the text of a formula to its terms.

use std::iter::Peekable;
use std::str::FromStr;

use super::{Formula, NUMBER_MAX, Operator, Term, names};
use crate::problem::quoted;
use crate::words::{Measure, Pick, Unit};

const CHARS_MAX: usize = 500;
const DEPTH_MAX: usize = 32;
/// From the loosest to the tightest. The empty level is that of `not`.
const LEVELS: [&[&str]; 6] = [&["or"], &["and"], &[], &["<", "<=", ">", ">=", "==", "!="], &["+", "-"], &["*", "/"]];
const FUNCTIONS: [(&str, usize); 5] = [("min", 2), ("max", 2), ("mod", 2), ("abs", 1), ("floor", 1)];

impl FromStr for Formula {
    type Err = String;

    /// Checks the form alone. What a bare name stands for depends on the variables of the monster.
    fn from_str(text: &str) -> Result<Formula, String> {
        parse(text, &|_| true, &|name| Pick::find(name, &[]).or(Ok(Pick::Current))).map(|(formula, _)| formula)
    }
}

/// With its doubts.
pub(super) fn parse(
    text: &str,
    is_declared: &dyn Fn(&str) -> bool,
    find_pick: names::FindPick,
) -> Result<(Formula, Vec<String>), String> {
    if text.chars().count() > CHARS_MAX {
        return Err(format!("a formula can be at most {CHARS_MAX} characters long"));
    }
    let tokens = tokens_of(text)?;
    let mut parser = Parser { tokens: tokens.iter().peekable(), depth: 0, is_declared, find_pick };
    let doubts =
        tokens.windows(3).filter_map(|three| parser.check_unit(three).transpose()).collect::<Result<_, _>>()?;
    let term = parser.level(0)?;
    match parser.tokens.next() {
        Some(token) => Err(format!("{} does not belong here; is `and` or `or` missing before it?", quoted(token))),
        None => Ok((
            Formula { text: spelling_of(&tokens).into(), term: term.into(), reads_at_most: crate::words::Reads::all() },
            doubts,
        )),
    }
}

/// Whether a variable can have this name.
pub(crate) fn is_name(name: &str) -> bool {
    !name.contains('.') && name.parse::<Formula>().is_ok_and(|formula| *formula.term == Term::Variable(name.into()))
}

fn tokens_of(mut text: &str) -> Result<Vec<String>, String> {
    let mut tokens = Vec::new();
    while let Some(first) = text.trim_start().chars().next() {
        text = text.trim_start();
        let mut token = match first {
            '<' | '>' | '=' | '!' if text[1..].starts_with('=') => text[..2].to_owned(),
            '<' | '>' | '+' | '-' | '*' | '/' | '(' | ')' | ',' => first.to_string(),
            '=' => return Err("to compare, write ==".to_owned()),
            '&' | '|' | '!' => return Err("write and, or and not as words".to_owned()),
            _ if first.is_alphanumeric() || matches!(first, '_' | '.') => run_of(text, "_.%").to_owned(),
            _ => return Err(format!("{first:?} has no meaning in a formula")),
        };
        text = &text[token.len()..];
        if let Some(rest) = text.strip_prefix(':').map(str::trim_start) {
            let value = run_of(rest, "_.%-@");
            (token, text) = (format!("{token}:{value}"), &rest[value.len()..]);
        }
        tokens.push(token);
    }
    Ok(tokens)
}

/// The letters, digits and `others` that a text starts with.
fn run_of<'a>(text: &'a str, others: &str) -> &'a str {
    &text[..text.find(|c: char| !c.is_alphanumeric() && !others.contains(c)).unwrap_or(text.len())]
}

fn spelling_of(tokens: &[String]) -> String {
    let mut text = String::new();
    for (at, token) in tokens.iter().enumerate() {
        let before = |back: usize| at.checked_sub(back).map_or("(", |at| tokens[at].as_str());
        let is_value =
            |token: &str| token == ")" || !(token == "(" || token == "," || token.parse::<Operator>().is_ok());
        let is_close = before(1) == "("
            || [")", ","].contains(&token.as_str())
            || FUNCTIONS.iter().any(|(name, _)| *name == before(1))
            || (before(1) == "-" && !is_value(before(2)));
        text.extend([if is_close { "" } else { " " }, token]);
    }
    text
}

struct Parser<'a> {
    tokens: Peekable<std::slice::Iter<'a, String>>,
    depth: usize,
    is_declared: &'a dyn Fn(&str) -> bool,
    find_pick: names::FindPick<'a>,
}

impl Parser<'_> {
    fn take(&mut self, wanted: &[&str]) -> Option<&str> {
        self.tokens.next_if(|token| wanted.contains(&token.as_str())).map(String::as_str)
    }

    fn expect(&mut self, token: &str) -> Result<(), String> {
        self.take(&[token]).map(|_| ()).ok_or_else(|| format!("a `{token}` is missing"))
    }

    fn level(&mut self, level: usize) -> Result<Term, String> {
        let Some(operators) = LEVELS.get(level) else { return self.value() };
        if operators.is_empty() && self.take(&["not"]).is_some() {
            return Ok(Term::Apply(Operator::Not, vec![self.nested(level)?]));
        }
        let mut term = self.level(level + 1)?;
        while let Some(operator) = self.take(operators).and_then(|token| token.parse().ok()) {
            term = Term::Apply(operator, vec![term, self.level(level + 1)?]);
        }
        Ok(term)
    }

    fn nested(&mut self, level: usize) -> Result<Term, String> {
        self.depth += 1;
        let too_deep = || Err(format!("a formula can nest at most {DEPTH_MAX} deep"));
        let term = if self.depth > DEPTH_MAX { too_deep() } else { self.level(level) };
        self.depth -= 1;
        term
    }

    fn value(&mut self) -> Result<Term, String> {
        let token = self.tokens.next().ok_or("the formula ends where a value is needed")?;
        if let Some((&(_, count), function)) = FUNCTIONS.iter().find(|(name, _)| name == token).zip(token.parse().ok())
        {
            let argument = |at| self.expect(if at == 0 { "(" } else { "," }).and_then(|()| self.nested(0));
            let terms = (0..count).map(argument).collect::<Result<_, _>>()?;
            return self.expect(")").map(|()| Term::Apply(function, terms));
        }
        match token.as_str() {
            "(" => self.nested(0).and_then(|term| self.expect(")").map(|()| term)),
            "-" => Ok(Term::Apply(Operator::Subtract, vec![Term::Number(0.0), self.nested(LEVELS.len())?])),
            _ => self.word(token),
        }
    }

    fn word(&self, token: &str) -> Result<Term, String> {
        if token.starts_with(|c: char| c.is_ascii_digit() || c == '.') {
            let number = token.strip_suffix(['%', 's', 'm']).unwrap_or(token).parse().ok();
            let number = number.filter(|number| *number <= NUMBER_MAX).map(Term::Number);
            return number.ok_or_else(|| format!("{} is no number up to {NUMBER_MAX:e}", quoted(token)));
        }
        let own = token.strip_prefix(super::ZONE_PREFIX).filter(|own| !own.is_empty()).unwrap_or(token);
        let is_name = token.parse::<Operator>().is_err() && own.chars().all(|c| c.is_alphanumeric() || c == '_');
        match token {
            "yes" | "true" => Ok(Term::Flag(true)),
            "no" | "false" => Ok(Term::Flag(false)),
            _ if is_name && (self.is_declared)(token) => Ok(Term::Variable(token.into())),
            _ => names::built_in(token, self.find_pick)?
                .or_else(|| is_name.then(|| Term::Variable(token.into())))
                .ok_or_else(|| format!("{} stands where a value is needed", quoted(token))),
        }
    }

    /// `fight_time > 3m` reads as minutes to its writer, and would count as seconds. It gives a doubt or an error.
    fn check_unit(&self, tokens: &[String]) -> Result<Option<String>, String> {
        let [left, operator, right] = tokens else { return Ok(None) };
        for (name, number) in [(left, right), (right, left)] {
            if number.parse().is_ok_and(|share: f64| share > 0.0 && share < 1.0)
                && operator.parse().is_ok_and(Operator::compares)
                && matches!(self.word(name), Ok(Term::Measure(question)) if question.measure.unit == Unit::Percent)
            {
                return Ok(Some(format!(
                    "{name} is in percent, so this is {number}%; for a share, write it as in 30%"
                )));
            }
            let is_points = |measure| {
                matches!(
                    measure,
                    Measure::MaxHp | Measure::HpPoints | Measure::Amount | Measure::Resource | Measure::Threat
                )
            };
            if let Some(percent) = number.strip_suffix('%').and_then(|digits| digits.parse::<f64>().ok())
                && operator == "*"
                && matches!(self.word(name), Ok(Term::Measure(question)) if is_points(question.measure))
            {
                return Ok(Some(format!(
                    "{number} counts as {percent}, so for that share of {name}, multiply by {}",
                    percent / 100.0
                )));
            }
            let is_number = number.starts_with(|c: char| c.is_ascii_digit());
            let Some(given) = number.chars().last().filter(|unit| is_number && "%sm".contains(*unit)) else { continue };
            let Ok(Term::Measure(question)) = self.word(name) else { continue };
            let (unit, words) = match question.measure.unit {
                Unit::Seconds => ('s', "seconds"),
                Unit::Percent => ('%', "percent"),
                Unit::Metres => ('m', "metres"),
                Unit::Flag | Unit::Count | Unit::Degrees => continue,
            };
            if operator.parse().is_ok_and(Operator::compares) && given != unit {
                let message = format!("{name} is in {words}, so it cannot be compared with {number}");
                return if crate::v1::takes_any_unit(name) { Ok(Some(message)) } else { Err(message) };
            }
        }
        Ok(None)
    }
}
