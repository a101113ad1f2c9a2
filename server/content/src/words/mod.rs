//! The one vocabulary of rules, graphs and scenarios: `on EVENT if FORMULA do VERB(arguments)`.
//!
//! Each word is declared once. That gives its checks, its keys in a graph, the JSON Schema, the reference pages and the
//! text of `why`. The simulator's own `words` module says what each word does.

mod arguments;
mod call;
mod effects;
mod events;
mod foreseen;
mod measures;
mod picks;
mod places;
pub mod verbs;

pub use arguments::{Amount, Argument, Assignment, Number, Parameter, SkillUse, Takes, VALUES_MAX};
pub use call::{Call, Span, Traits, VerbWord, View};
pub(crate) use effects::{COMMON_ARGUMENTS, spell_effect, split_call};
pub use effects::{EffectCall, EffectKind, Qualities};
pub use events::{On, Trigger};
pub use foreseen::{Alteration, Foreseen};
pub(crate) use measures::SHORT_FORMS;
pub use measures::{Absent, Measure, Operand, Question, Subject, Unit};
pub use picks::{Pick, Ranking, Selection, Source, TablePick};
pub(crate) use places::PLACE_FORMS;
pub use places::{Destination, Landmark};
pub use verbs::{VERBS, Verb};

bitflags::bitflags! {
    /// What a word looks at. A monster can skip its thoughts for as long as nothing that its words read has changed.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Reads: u8 {
        /// Its own HP, statuses, position, phase and variables.
        const SELF = 1;
        /// Who is on its aggro list, with what threat, and where they stand.
        const AGGRO = 1 << 1;
        /// Anything else about another entity.
        const OTHERS = 1 << 2;
        /// It can change with time alone.
        const CLOCK = 1 << 3;
    }
}

/// Declares one kind of word: an enum, each variant of which reads as its declaration. After `..` may come a variant for
/// those that content declares.
macro_rules! words {
    ($(#[doc = $doc:literal])+ $kind:ident: $declaration:ident { $($(#[doc = $about:literal])+ $word:ident = $value:expr,)+ $(..$other:ident($type:ty))? }) => {
        $(#[doc = $doc])+
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $kind {
            $($word,)+
            $($other($type),)?
        }

        impl $kind {
            pub const ALL: &[$kind] = &[$($kind::$word,)+];
            pub const NAMES: &[&str] = &[$($value.name,)+];

            pub fn named(name: &str) -> Option<$kind> {
                $kind::ALL.iter().copied().find(|word| word.name == name)
            }
        }

        impl std::ops::Deref for $kind {
            type Target = $declaration;

            #[inline]
            fn deref(&self) -> &$declaration {
                static DECLARATIONS: &[$declaration] = &[$($declaration { about: concat!($($about),+), ..$value },)+];
                enum Place {
                    $($word,)+
                }
                match self {
                    $($kind::$word => &DECLARATIONS[Place::$word as usize],)+
                    $($kind::$other(other) => &other.word,)?
                }
            }
        }

        impl std::fmt::Display for $kind {
            fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                out.write_str(self.name)
            }
        }
    };
}
use words;
