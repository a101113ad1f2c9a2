//! How a table is described. The tables themselves are in [`crate::tables`].

use strum::VariantNames;

use crate::tables::ALL_TABLES;

#[derive(Debug)]
#[non_exhaustive]
pub struct Table {
    pub name: &'static str,
    pub about: &'static str,
    /// The leading columns that identify a row.
    pub key_columns: usize,
    pub columns: &'static [Column],
}

impl Table {
    /// The table of this name, in any case and spacing.
    pub fn named(name: &str) -> Option<&'static Table> {
        ALL_TABLES.iter().copied().find(|table| squash(table.name) == squash(name))
    }

    /// The column whose value a blank in this one stands for.
    pub(crate) fn model_of(&self, column: usize) -> Option<usize> {
        let Blank::SameAs(name) = self.columns[column].blank else { return None };
        self.columns.iter().position(|other| other.name == name)
    }

    /// Where the column with this squashed heading is.
    pub(crate) fn position(&self, heading: &str) -> Option<usize> {
        let heading = if heading == "delayafterattak" { "delayafteratk" } else { heading };
        self.columns.iter().position(|column| column.name.bytes().filter(|&byte| byte != b'_').eq(heading.bytes()))
    }
}

/// Drops case, spaces and joiners, so that `DelayBeforeAtk` and `delay before atk` are `delay_before_atk`.
pub(crate) fn squash(word: &str) -> String {
    crate::cell::plain(word)
        .chars()
        .filter(|c| !c.is_whitespace() && !matches!(c, '_' | '-'))
        .flat_map(char::to_lowercase)
        .collect()
}

#[derive(Debug)]
#[non_exhaustive]
pub struct Column {
    pub name: &'static str,
    pub about: &'static str,
    pub kind: Kind,
    /// Whether a cell holds several values of its kind.
    pub is_list: bool,
    pub blank: Blank,
}

/// What an empty cell means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Blank {
    Error,
    Nothing,
    Default(&'static str),
    /// The value of another column of the row.
    SameAs(&'static str),
}

#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Kind {
    Id,
    /// The id of a row of the named table.
    Reference(&'static str),
    Text,
    Whole {
        min: i64,
        max: i64,
    },
    Number {
        min: f64,
        max: f64,
        unit: &'static str,
    },
    /// Ten-thousandths, or a percentage.
    Share {
        max: i64,
    },
    Flag,
    Choice(&'static [&'static str]),
    /// A word of a small grammar: its name, and a function that checks it and gives its one spelling.
    Word(&'static str, fn(&str) -> Result<String, String>),
    Point,
    Grid,
    /// The text of a file, which its own reader checks.
    Document,
}

/// A typed cell.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Value {
    Blank,
    Whole(i64),
    Number(f64),
    Flag(bool),
    Text(String),
    List(Vec<Value>),
}

impl Value {
    pub(crate) fn as_number(&self) -> Option<f64> {
        match *self {
            Value::Whole(whole) => Some(whole as f64),
            Value::Number(number) => Some(number),
            _ => None,
        }
    }
}

impl std::fmt::Display for Value {
    /// The text that reads back as this value.
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Value::Blank => Ok(()),
            Value::Whole(whole) => whole.fmt(out),
            Value::Number(number) => number.fmt(out),
            Value::Flag(flag) => out.write_str(if *flag { "yes" } else { "no" }),
            Value::Text(text) => out.write_str(text),
            Value::List(items) => out.write_str(&items.iter().map(Value::to_string).collect::<Vec<_>>().join("; ")),
        }
    }
}

impl Column {
    pub(crate) const fn of(kind: Kind) -> Column {
        Column { name: "", about: "", kind, is_list: false, blank: Blank::Nothing }
    }

    pub(crate) const fn described(self, name: &'static str, about: &'static str) -> Column {
        Column { name, about, ..self }
    }

    pub(crate) const fn required(self) -> Column {
        Column { blank: Blank::Error, ..self }
    }

    pub(crate) const fn or(self, default: &'static str) -> Column {
        Column { blank: Blank::Default(default), ..self }
    }

    pub(crate) const fn or_same_as(self, column: &'static str) -> Column {
        Column { blank: Blank::SameAs(column), ..self }
    }

    /// Only that can have line breaks. In any other text, one is more likely a quote that was left open.
    pub(crate) fn is_speech(&self) -> bool {
        self.name == "text" && matches!(self.kind, Kind::Text)
    }

    pub(crate) const fn list(self) -> Column {
        Column { is_list: true, ..self }
    }
}

pub(crate) const HP_MAX: i64 = 2_000_000_000;
pub(crate) const METRES_MAX: f64 = 10_000.0;
/// Thirty days.
pub(crate) const SECONDS_MAX: f64 = 2_592_000.0;

pub(crate) const fn id() -> Column {
    Column::of(Kind::Id)
}

pub(crate) const fn reference(table: &'static str) -> Column {
    Column::of(Kind::Reference(table))
}

pub(crate) const fn text() -> Column {
    Column::of(Kind::Text)
}

pub(crate) const fn whole(min: i64, max: i64) -> Column {
    Column::of(Kind::Whole { min, max })
}

pub(crate) const fn number(min: f64, max: f64, unit: &'static str) -> Column {
    Column::of(Kind::Number { min, max, unit })
}

pub(crate) const fn metres(min: f64, max: f64) -> Column {
    number(min, max, "m")
}

pub(crate) const fn coordinate() -> Column {
    metres(-METRES_MAX, METRES_MAX)
}

pub(crate) const fn seconds(min: f64, max: f64) -> Column {
    number(min, max, "s")
}

pub(crate) const fn share() -> Column {
    Column::of(Kind::Share { max: 10_000 })
}

/// A share that may pass 100%.
pub(crate) const fn multiple() -> Column {
    Column::of(Kind::Share { max: 1_000_000 })
}

pub(crate) const fn flag(default: bool) -> Column {
    Column::of(Kind::Flag).or(if default { "yes" } else { "no" })
}

pub(crate) const fn choice<T: VariantNames>() -> Column {
    one_of(T::VARIANTS)
}

pub(crate) const fn one_of(names: &'static [&'static str]) -> Column {
    Column::of(Kind::Choice(names))
}

/// Declares a table once: its schema, its documentation, and the struct that a row becomes.
macro_rules! table {
    ($(#[doc = $about:literal])+ $row:ident, $name:literal, key_columns: $keys:literal,
     $($(#[doc = $doc:literal])+ $field:ident: $type:ty = $column:expr,)+) => {
        $(#[doc = $about])+
        #[derive(Clone, Debug)]
        #[non_exhaustive]
        pub struct $row {
            $($(#[doc = $doc])+ pub $field: $type,)+
        }

        impl $row {
            pub const TABLE: &'static $crate::schema::Table = &$crate::schema::Table {
                name: $name,
                about: concat!($($about),+),
                key_columns: $keys,
                columns: &[$($column.described(stringify!($field), concat!($($doc),+)),)+],
            };
        }

        impl $crate::parse::TypedRow for $row {
            const NAME: &'static str = $name;

            fn from_values(values: &[$crate::schema::Value]) -> Option<Self> {
                let mut values = values.iter();
                Some($row { $($field: $crate::cell::FromValue::from_value(values.next()?)?,)+ })
            }
        }
    };
}
pub(crate) use table;
