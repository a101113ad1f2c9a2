//! What a type has from its bases.

use std::collections::BTreeMap;
use std::fmt;

use crate::parse::{Row, Tables, TypedRow};
use crate::schema::Value;
use crate::tables::{MonsterRow, RuleCells};
use crate::write::text_of;

/// A column's value, or a rule.
#[derive(Clone, Debug, PartialEq)]
pub struct Inherited {
    /// The base that it is written in.
    pub from: String,
    /// Of the column or the rule.
    pub name: String,
    /// A rule has none.
    pub value: Option<String>,
}

impl fmt::Display for Inherited {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.value {
            Some(value) => write!(out, "{} {value}", self.name),
            None => write!(out, "rule {}", self.name),
        }
    }
}

impl Tables {
    /// What this type inherits, from its nearest base to its farthest.
    #[doc(hidden)]
    pub fn inherited(&self, monster: &str) -> Vec<Inherited> {
        self.monster(monster).map_or(Vec::new(), |row| self.inherited_by(row))
    }

    pub(crate) fn monster(&self, id: &str) -> Option<&Row> {
        self.keyed(MonsterRow::NAME)?.get(&[id.to_owned()][..])
    }

    pub(crate) fn inherited_by(&self, row: &Row) -> Vec<Inherited> {
        let Some(legacy) = &row.legacy else { return Vec::new() };
        let columns = legacy.sources.iter().map(|(&at, from)| {
            let column = &MonsterRow::TABLE.columns[at];
            Inherited {
                from: from.clone(),
                name: column.name.to_owned(),
                value: Some(text_of(column, &row.values[at])),
            }
        });
        let rules = self.rules_of(row).into_iter().map(|(name, rule)| Inherited {
            from: rule.values[0].to_string(),
            name,
            value: None,
        });
        let mut all: Vec<_> = columns.chain(rules.filter(|rule| legacy.bases.contains(&rule.from))).collect();
        all.sort_by_key(|one| legacy.bases.iter().position(|base| *base == one.from));
        all
    }

    /// A monster's rows of `rules` by name. Its own take the places of those of its bases.
    pub(crate) fn rules_of(&self, row: &Row) -> BTreeMap<String, &Row> {
        let base = row.legacy.as_ref().and_then(|legacy| self.monster(&legacy.bases[0]));
        let mut rules = base.map_or(BTreeMap::new(), |base| self.rules_of(base));
        if let Some(Value::List(names)) = MonsterRow::TABLE.position("without").map(|at| &row.values[at]) {
            names.iter().for_each(|name| _ = rules.remove(&name.to_string()));
        }
        let id = row.values[0].to_string();
        let later = self.keyed(RuleCells::NAME).into_iter().flat_map(|all| all.range(vec![id.clone()]..));
        rules.extend(later.take_while(|(key, _)| key[0] == id).map(|(key, rule)| (key[1].clone(), rule)));
        rules
    }
}
