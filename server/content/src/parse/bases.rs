//! Fills the blank cells of each monster that has a `base`.

use std::collections::BTreeMap;

use super::{Row, Tables, TypedRow};
use crate::problem::Problems;
use crate::schema::{Blank, Table, Value};
use crate::tables::MonsterRow;
use crate::write::is_implied;

const DEPTH_MAX: usize = 16;
pub(super) const BASE: &str = "base";

/// One bit for each column of a row.
pub(crate) type Columns = u128;
const _: () = assert!(MonsterRow::TABLE.columns.len() <= Columns::BITS as usize);

/// What a row with a base has from that.
#[derive(Clone, Debug)]
pub(crate) struct Legacy {
    /// Its base first, and then the base of that.
    pub bases: Vec<String>,
    /// For each column that it inherits and that a base has filled in: which base that is.
    pub sources: BTreeMap<usize, String>,
}

fn cell<'a>(row: &'a Row, name: &str) -> &'a Value {
    MonsterRow::TABLE.position(name).map_or(&Value::Blank, |at| &row.values[at])
}

pub(super) fn inherit(tables: &mut Tables, problems: &mut Problems) {
    let Some(rows) = tables.rows.get_mut(MonsterRow::NAME) else { return };
    // A database holds every default written out, so in a row with no base only what differs from that counts as written.
    let (table, defaults) = (MonsterRow::TABLE, super::defaults_of(MonsterRow::TABLE));
    for row in rows.values_mut().filter(|row| *cell(row, BASE) == Value::Blank) {
        row.written = (0..table.columns.len())
            .filter(|&at| !is_implied(table, &defaults, row, at))
            .fold(0, |bits, at| bits | 1 << at);
    }
    let mut heirs = Vec::new();
    for (key, row) in rows.iter().filter(|(_, row)| *cell(row, BASE) != Value::Blank) {
        let base_of = |id: &String| rows.get(std::slice::from_ref(id)).map(|row| cell(row, BASE).to_string());
        let chain = std::iter::successors(Some(key[0].clone()), |id| base_of(id).filter(|base| !base.is_empty()));
        let bases: Vec<_> = chain.skip(1).take(DEPTH_MAX + 1).collect();
        if let Some(last) = bases.iter().position(|base| *base == key[0]) {
            let ring = bases[..=last].join(" → ");
            problems.error(row.place.problem(BASE, format!("its bases form a ring: {} → {ring}", key[0])));
        } else if bases.len() > DEPTH_MAX && !bases[..DEPTH_MAX].contains(&bases[DEPTH_MAX]) {
            problems.error(row.place.problem(BASE, format!("a type can have at most {DEPTH_MAX} bases above it")));
        }
        heirs.push((key.clone(), bases));
    }
    heirs.sort_by_key(|(_, bases)| bases.len());
    for (key, bases) in heirs {
        let base = rows.get(&bases[..1]).filter(|_| bases.len() <= DEPTH_MAX).cloned();
        let Some(row) = rows.get_mut(&key) else { continue };
        match base.filter(|base| base.is_sound) {
            Some(base) => fill_in(MonsterRow::TABLE, row, &base, bases, problems),
            // What is wrong with its base has an error of its own.
            None => row.is_sound = false,
        }
    }
}

fn fill_in(table: &Table, row: &mut Row, base: &Row, bases: Vec<String>, problems: &mut Problems) {
    let without = if let Value::List(names) = cell(row, "without") { names.clone() } else { Vec::new() };
    let mut sources = BTreeMap::new();
    for (at, column) in table.columns.iter().enumerate().filter(|&(at, _)| row.written >> at & 1 == 0) {
        let is_refused = column.name == "without" || without.contains(&Value::Text(column.name.to_owned()));
        // An heir is kin to its base, whatever gives that its `kin`.
        let is_own = base.written >> at & 1 != 0 || (column.name == "kin" && base.source_of(at).is_none());
        match if is_own { Some(&*bases[0]) } else { base.source_of(at) }.filter(|_| !is_refused) {
            Some(source) => {
                row.values[at] = base.values[at].clone();
                sources.insert(at, source.to_owned());
            }
            None if column.blank == Blank::Error => {
                row.is_sound = false;
                problems.error(row.place.problem(column.name, "this needs a value, as it is not inherited"));
            }
            None => row.values[at] = table.model_of(at).map_or(&row.values[at], |other| &row.values[other]).clone(),
        }
    }
    row.legacy = Some(Legacy { bases, sources }.into());
}

impl Row {
    /// The base that a cell's value is written in, unless that is the row itself or nowhere.
    pub(crate) fn source_of(&self, column: usize) -> Option<&str> {
        self.legacy.as_ref()?.sources.get(&column).map(String::as_str)
    }

    /// Its values to store. What it does not say itself is blank, and so goes on following its base.
    #[doc(hidden)]
    pub fn own_values(&self) -> impl Iterator<Item = &Value> {
        self.values.iter().enumerate().map(|(at, value)| if self.follows_base(at) { &Value::Blank } else { value })
    }

    pub(crate) fn follows_base(&self, column: usize) -> bool {
        self.legacy.is_some() && self.written >> column & 1 == 0
    }
}
