//! What differs between two versions of content, field by field.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use crate::parse::{Row, Tables};
use crate::schema::{Table, Value};
use crate::tables::{ALL_TABLES, MonsterRow, RuleCells};
use crate::write::{is_implied, text_of};

/// One row that differs.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Change {
    pub table: &'static str,
    /// The cells that identify the row.
    pub key: Vec<String>,
    pub kind: ChangeKind,
    /// Of a row that is added or removed, those that are not as by default.
    pub fields: Vec<FieldChange>,
    /// Of a rule: the other types that inherit it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub heirs: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum ChangeKind {
    Added,
    Removed,
    Changed,
}

/// A side is `None` where it is blank, or the row is not there.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct FieldChange {
    pub column: &'static str,
    pub from: Option<String>,
    pub to: Option<String>,
    /// The base that the newer value is written in, if the row inherits it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub inherited_from: Option<String>,
}

impl Tables {
    /// In the order of the tables, and then of the keys. It is empty exactly when the two have the same hash.
    pub fn changes_to(&self, newer: &Tables) -> Vec<Change> {
        let of_table = |table: &'static Table| {
            let sides = [self, newer].map(|tables| tables.keyed(table.name));
            let keys: BTreeSet<_> = sides.into_iter().flatten().flat_map(|rows| rows.keys()).collect();
            let defaults = crate::parse::defaults_of(table);
            keys.into_iter().filter_map(move |key| change(table, &defaults, key, sides.map(|rows| rows?.get(key))))
        };
        let mut changes: Vec<_> = ALL_TABLES.iter().copied().flat_map(of_table).collect();
        let heirs = [self, newer].map(Tables::heirs_by_rule);
        for change in changes.iter_mut().filter(|change| change.table == RuleCells::TABLE.name) {
            let own = &heirs[usize::from(change.kind != ChangeKind::Removed)];
            change.heirs = own.get(&change.key).cloned().unwrap_or_default();
        }
        changes
    }

    fn heirs_by_rule(&self) -> BTreeMap<Vec<String>, Vec<String>> {
        let mut heirs = BTreeMap::<_, Vec<_>>::new();
        for row in self.rows(MonsterRow::TABLE.name) {
            for rule in self.inherited_by(row).into_iter().filter(|one| one.value.is_none()) {
                heirs.entry(vec![rule.from, rule.name]).or_default().push(row.values[0].to_string());
            }
        }
        heirs
    }
}

fn change(table: &'static Table, defaults: &[Value], key: &[String], [old, new]: [Option<&Row>; 2]) -> Option<Change> {
    let kind = match (old, new) {
        (Some(old), Some(new)) if old.values == new.values => return None,
        (Some(_), Some(_)) => ChangeKind::Changed,
        (Some(_), None) => ChangeKind::Removed,
        (None, _) => ChangeKind::Added,
    };
    let field = |at: usize| {
        let column = &table.columns[at];
        let [from, to] =
            [old, new].map(|row| row.map(|row| text_of(column, &row.values[at])).filter(|text| !text.is_empty()));
        let inherited_from = new.and_then(|row| row.source_of(at)).map(str::to_owned);
        let is_told = kind == ChangeKind::Changed
            || inherited_from.is_some()
            || old.or(new).is_some_and(|row| !is_implied(table, defaults, row, at));
        (from != to && is_told).then_some(FieldChange { column: column.name, from, to, inherited_from })
    };
    let fields = (table.key_columns..table.columns.len()).filter_map(field).collect();
    Some(Change { table: table.name, key: key.to_vec(), kind, fields, heirs: Vec::new() })
}
