//! Reading the keys and values of a graph, and reporting what is wrong with them.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;
use std::sync::Arc;

use super::{Source, problem_at};
use crate::cell::{FromValue, read_one};
use crate::compile::calls::{CallReader, Names, Remark};
use crate::compile::skills::Skills;
use crate::graph::forms::Field;
use crate::graph::yaml::{Data, Spot, Yaml};
use crate::graph::{Footing, Label, Manner};
use crate::lint::Mention;
use crate::problem::{Place, Problem, Problems, did_you_mean, quoted};
use crate::schema::{Kind, Value};
use crate::words::{Call, Measure, Trigger};
use crate::{Formula, Key, Share, Tables, Type, Variable};

/// After its parameters are put in.
const TEXT_CHARS_MAX: usize = 1000;

/// What a node takes from those above it.
#[derive(Clone)]
pub(super) struct Scope<'a> {
    pub source: &'a Source,
    pub arguments: Rc<BTreeMap<&'a str, String>>,
    /// The graphs that use this one, outermost first, each with the line that does.
    pub users: Rc<Vec<(Key, usize)>>,
    /// Stands for the chain of `use` nodes that leads here.
    pub path: u64,
    pub manner: Manner,
    pub guard: Option<Formula>,
    pub depth: usize,
    pub is_under_selector: bool,
    pub is_in_option: bool,
}

impl<'a> Scope<'a> {
    pub fn of(source: &'a Source) -> Scope<'a> {
        let (arguments, users, manner) = Default::default();
        Scope {
            source,
            arguments,
            users,
            path: 0,
            manner,
            guard: None,
            depth: 0,
            is_under_selector: false,
            is_in_option: false,
        }
    }

    /// `part` tells apart the nodes that one map of the file becomes, such as its task, its `if` and its `loop`.
    pub fn label(&self, spot: Spot, part: &str, text: impl AsRef<str>) -> Label {
        Label { text: text.as_ref().into(), graph: self.source.id, line: spot.line as u32, key: self.key(spot, part) }
    }

    /// Checkpoints hold these, so the same file must give the same keys for ever.
    pub fn key(&self, spot: Spot, part: &str) -> u64 {
        super::key_of(&format!("{}/{}:{}/{part}", self.path, spot.line, spot.column))
    }
}

/// What the graph that is being read has turned out to hold.
#[derive(Default)]
pub(super) struct Found {
    pub variables: Vec<Variable>,
    pub calls: Vec<Arc<Call>>,
    pub triggers: Vec<Trigger>,
    pub states: Vec<Key>,
    pub states_asked: Vec<Key>,
    pub formulas: Vec<Formula>,
    pub mentions: Vec<(Mention, Problem)>,
    pub speed_max: Share,
    pub footing: Option<Footing>,
    pub nodes: usize,
    pub errors: usize,
}

pub(super) struct Reader<'a> {
    pub sources: &'a BTreeMap<Key, Source>,
    pub tables: &'a Tables,
    pub names: &'a Names,
    pub skills: &'a Skills,
    pub found: Found,

    pub nodes_in_all: usize,
    pub bytes_in_all: usize,
    problems: &'a mut Problems,
    /// A subtree is read wherever it is used, and its faults are reported once.
    reported: BTreeSet<(Key, Spot, String)>,
}

impl<'a> Reader<'a> {
    pub fn new(
        sources: &'a BTreeMap<Key, Source>,
        tables: &'a Tables,
        names: &'a Names,
        skills: &'a Skills,
        problems: &'a mut Problems,
    ) -> Reader<'a> {
        let (found, reported) = Default::default();
        Reader { sources, tables, names, skills, found, nodes_in_all: 0, bytes_in_all: 0, problems, reported }
    }

    /// Gives `None`, to be returned in place of the value.
    pub fn fail<T>(&mut self, scope: &Scope, spot: Spot, message: impl Into<String>) -> Option<T> {
        self.found.errors += 1;
        self.report(scope, spot, message.into(), Problems::error);
        None
    }

    pub fn error(&mut self, scope: &Scope, spot: Spot, message: impl Into<String>) {
        self.fail::<()>(scope, spot, message);
    }

    pub fn warn(&mut self, scope: &Scope, spot: Spot, message: impl Into<String>) {
        self.report(scope, spot, message.into(), Problems::warn);
    }

    fn report(&mut self, scope: &Scope, spot: Spot, message: String, add: fn(&mut Problems, crate::Problem)) {
        if !self.problems.is_full() && self.reported.insert((scope.source.id, spot, message.clone())) {
            let user = scope.users.last().filter(|_| !scope.arguments.is_empty());
            let user = user.map_or(String::new(), |(graph, line)| format!(" (as {graph} uses it at line {line})"));
            add(self.problems, problem_at(&scope.source.file, spot, message + &user));
        }
    }

    /// Runs a check that was made for tables, and reports what it finds here.
    pub fn as_row<T>(&mut self, scope: &Scope, spot: Spot, check: impl FnOnce(&Place, &mut Problems) -> T) -> T {
        let mut problems = Problems::default();
        let result = check(&Place::default(), &mut problems);
        self.problems.used.extend(problems.used.drain());
        let (errors, warnings) = problems.finish();
        errors.into_iter().for_each(|error| self.error(scope, spot, error.message));
        warnings.into_iter().for_each(|warning| self.warn(scope, spot, warning.message));
        result
    }

    pub fn check_keys(&mut self, scope: &Scope, map: &Yaml, what: &str, fields: &[Field]) {
        if !matches!(map.data, Data::Map(_) | Data::Nothing) {
            let names: Vec<_> = fields.iter().map(|field| field.name).collect();
            return self.error(scope, map.spot, format!("{what} is written with the keys {}", names.join(", ")));
        }
        let mut unknown =
            map.entries().iter().filter(|entry| fields.iter().all(|field| field.name != entry.key)).peekable();
        if unknown.peek().is_none() {
            for field in fields.iter().filter(|field| field.is_required && map.get(field.name).is_none()) {
                self.error(scope, map.spot, format!("{what} needs `{}`", field.name));
            }
        }
        for entry in unknown {
            let hint = did_you_mean(&entry.key, fields.iter().map(|field| field.name));
            self.error(scope, entry.spot, format!("{what} takes no {}{hint}", quoted(&entry.key)));
        }
    }

    /// One value, with parameters put in.
    pub fn text(&mut self, scope: &Scope, yaml: &Yaml) -> Option<String> {
        match &yaml.data {
            Data::Text(text) => self.fill_in(scope, yaml.spot, text),
            Data::Nothing => self.fail(scope, yaml.spot, "this needs a value"),
            _ => self.fail(scope, yaml.spot, "this needs one value; a formula with a comma or `: ` needs quotes"),
        }
    }

    pub fn fill_in(&mut self, scope: &Scope, spot: Spot, text: &str) -> Option<String> {
        let mut parts = text.split('$');
        let mut filled = parts.next().unwrap_or_default().to_owned();
        for part in parts {
            let (name, rest) =
                part.split_at(part.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(part.len()));
            let Some(value) = scope.arguments.get(name) else {
                let hint = did_you_mean(name, scope.arguments.keys().copied());
                return self.fail(
                    scope,
                    spot,
                    format!("{} is not among this graph's `parameters`{hint}", quoted(name)),
                );
            };
            filled.extend([value, rest]);
            if filled.chars().count() > TEXT_CHARS_MAX {
                return self.fail(scope, spot, format!("a value can be at most {TEXT_CHARS_MAX} characters long"));
            }
        }
        Some(filled)
    }

    pub fn value(&mut self, scope: &Scope, yaml: &Yaml, kind: Kind) -> Option<Value> {
        let text = self.text(scope, yaml)?;
        let value = read_one(kind, &text).map_or_else(|message| self.fail(scope, yaml.spot, message), Some)?;
        if let (Kind::Share { .. }, Value::Whole(1..=1000), false) = (kind, &value, text.ends_with('%')) {
            self.warn(scope, yaml.spot, format!("this is {text} ten-thousandths; for a percentage, write the sign"));
        }
        if let Kind::Reference(table) = kind {
            let tables = self.tables;
            self.as_row(scope, yaml.spot, |place, problems| tables.require(table, &text, place, "", problems));
        }
        Some(value)
    }

    pub fn cell<T: FromValue>(&mut self, scope: &Scope, yaml: &Yaml, kind: Kind) -> Option<T> {
        T::from_value(&self.value(scope, yaml, kind)?)
    }

    /// The value of a key that is one cell, unless it is left out or blank.
    pub fn field<T: FromValue>(&mut self, scope: &Scope, map: &Yaml, fields: &[Field], name: &str) -> Option<T> {
        let field = fields.iter().find(|field| field.name == name)?;
        let yaml = map.get(name).filter(|yaml| field.is_required || !matches!(yaml.data, Data::Nothing))?;
        self.cell(scope, yaml, field.shape.kind()?)
    }

    pub fn formula(&mut self, scope: &Scope, yaml: &Yaml, wanted: Type) -> Option<Formula> {
        let text = self.text(scope, yaml)?;
        let formula = self.with_calls(scope, |reader| reader.formula(&text, wanted, yaml.spot))?;
        self.note_formula(scope, yaml.spot, &formula);
        Some(formula)
    }

    pub fn note_formula(&mut self, scope: &Scope, spot: Spot, formula: &Formula) {
        self.found.states_asked.extend(formula.states());
        self.found.formulas.push(formula.clone());
        self.mention(scope, spot, Mention::all_in(formula));
        for question in formula.questions().filter(|question| question.measure == Measure::HpBelow) {
            if question.number < crate::lint::DOUBTFUL_SHARE_MAX.0.into() && !question.text.ends_with('%') {
                let (share, meant) = (Share(question.number as u32), question.number);
                self.warn(scope, spot, format!("{} reads as {share}; for {meant}%, write the sign", question.text));
            }
        }
        for trigger in formula.triggers() {
            if !trigger.on.reaches_graphs {
                self.error(scope, spot, format!("a graph cannot wait for {trigger}; only a rule can"));
            } else if !self.found.triggers.contains(&trigger) {
                self.found.triggers.push(trigger);
            }
        }
    }

    pub fn mention(&mut self, scope: &Scope, spot: Spot, mentions: impl Iterator<Item = Mention>) {
        self.found.mentions.extend(mentions.map(|mention| (mention, problem_at(&scope.source.file, spot, ""))));
    }

    /// Reads with the code that rows of `rules` go through, and reports what that finds.
    pub fn with_calls<T>(&mut self, scope: &Scope, read: impl FnOnce(&mut CallReader<Spot>) -> T) -> T {
        let Reader { tables, names, skills, .. } = *self;
        let (variables, problems) = (&self.found.variables, &mut *self.problems);
        let mut reader = CallReader::new(tables, names, skills, variables, problems);
        let result = read(&mut reader);
        for Remark { at, message, is_error } in reader.remarks {
            // YAML ends a value at a comma, and what is left then of a function lacks that comma.
            let is_cut = message == "a `,` is missing";
            let hint = if is_cut { "; inside { } or [ ], a formula with a comma needs quotes" } else { "" };
            if is_error { self.error(scope, at, message + hint) } else { self.warn(scope, at, message) }
        }
        result
    }

    /// The entries of a map of names, or none with an error.
    pub fn named<'y>(&mut self, scope: &Scope, yaml: Option<&'y Yaml>) -> &'y [crate::graph::yaml::Entry] {
        if let Some(yaml) = yaml.filter(|yaml| !matches!(yaml.data, Data::Map(_) | Data::Nothing)) {
            self.error(scope, yaml.spot, "write each as `name: value`, with no dash before it");
        }
        yaml.map_or(&[], Yaml::entries)
    }
}
