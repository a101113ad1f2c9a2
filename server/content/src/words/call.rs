//! How a verb is declared, and one use of it with its arguments.

use super::{Amount, Argument, Destination, Parameter, Pick, VERBS, Verb};
use crate::{Formula, Key, Line, SkillIndex};

/// How long a verb takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Span {
    /// It takes no time, and leaves the body to others.
    Instant,
    /// It needs the body to be free, and is over with its wind-up and recovery.
    Swing,
    /// The monster stops fighting for a while.
    Mode,
    /// It steers the body at each thought, until it succeeds or fails.
    Steps,
    /// The same, but it never succeeds.
    Endless,
}

bitflags::bitflags! {
    /// What the compiler and the brain need to know of a verb.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Traits: u16 {
        /// It announces a decision of its own, which carries its `line`.
        const SPEAKS = 1;
        /// It can follow `on_reset`.
        const AT_RESET = 1 << 1;
        /// It can follow `on_death`.
        const AT_DEATH = 1 << 2;
        /// A calm monster cannot do it.
        const NEEDS_FIGHT = 1 << 3;
        /// A director cannot do it, although it takes no time.
        const NEEDS_BODY = 1 << 4;
        /// A director can do it, although it takes time.
        const NEEDS_NO_BODY = 1 << 5;
        /// It goes for the target, and a calm monster starts a fight for it.
        const ATTACKS = 1 << 6;
        /// It is a part of a fresh monster, so after a reset an `on_spawn` rule does it again.
        const REARMS = 1 << 7;
        /// By default a rule has no limit on its uses.
        const REPEATS = 1 << 8;
        /// Once a rule has fired at its threshold, it goes on firing above that.
        const OUTLASTS_THRESHOLD = 1 << 9;
        /// The monster may start another fight at once, so it decides nothing more in this thought.
        const ENDS_THOUGHT = 1 << 10;
        /// It brings monsters.
        const SPAWNS = 1 << 11;
        /// It is no key of a graph.
        const ROWS_ONLY = 1 << 12;
        /// It needs no body, but a graph's task goes on until its answer has come.
        const AWAITS_ANSWER = 1 << 13;
    }
}

#[derive(Debug)]
pub struct VerbWord {
    pub name: &'static str,
    pub about: &'static str,
    pub span: Span,
    pub traits: Traits,
    /// For a verb whose decision is a general word: its text, such as "dies".
    pub says: Option<&'static str>,
    pub parameters: &'static [Parameter],
    pub(super) build: fn(&[Argument]) -> Option<Verb>,
}

pub(super) const fn verb(name: &'static str, span: Span, traits: &[Traits]) -> VerbWord {
    let (mut all, mut at) = (Traits::empty(), 0);
    while at < traits.len() {
        (all, at) = (all.union(traits[at]), at + 1);
    }
    VerbWord { name, about: "", span, traits: all, says: None, parameters: &[], build: |_| None }
}

impl VerbWord {
    pub fn named(name: &str) -> Option<&'static VerbWord> {
        VERBS.iter().copied().find(|verb| verb.name == name)
    }

    pub fn is(&self, traits: Traits) -> bool {
        self.traits.intersects(traits)
    }

    /// Whether it needs the monster's body, and so takes time.
    pub fn is_bodily(&self) -> bool {
        self.span != Span::Instant
    }

    pub fn has_steps(&self) -> bool {
        matches!(self.span, Span::Steps | Span::Endless)
    }

    pub fn parameter(&self, name: &str) -> Option<&'static Parameter> {
        self.parameters.iter().find(|parameter| parameter.name == name)
    }
}

/// Lets the simulator see every verb as one trait object. A verb that it has not implemented does not compile.
pub trait View<V> {
    fn view(verb: &V) -> &Self;
}

/// Declares the verbs: a struct of arguments for each, and the enum of them all.
macro_rules! verbs {
    ($($(#[doc = $about:literal])+ $verb:ident = $word:expr => {
        $($(#[doc = $doc:literal])+ $field:ident: $type:ty = $parameter:expr,)*
    })+) => {
        $(
            $(#[doc = $about])+
            #[derive(Clone, Debug)]
            pub struct $verb {
                $($(#[doc = $doc])+ pub $field: $type,)*
            }

            impl $verb {
                pub const WORD: &'static VerbWord = &VerbWord {
                    about: concat!($($about),+),
                    parameters: &[$(Parameter { name: stringify!($field), about: concat!($($doc),+), ..$parameter },)*],
                    build: |arguments| {
                        let [$($field),*] = arguments else { return None };
                        Some(Verb::$verb($verb { $($field: FromArgument::from_argument($field)?,)* }))
                    },
                    ..$word
                };
            }
        )+

        #[derive(Clone, Debug)]
        pub enum Verb {
            $($verb($verb),)+
        }

        pub const VERBS: &[&VerbWord] = &[$($verb::WORD,)+];

        impl Verb {
            pub const NAMES: &[&str] = &[$($verb::WORD.name,)+];

            #[inline]
            pub fn view<V: ?Sized $(+ View<$verb>)+>(&self) -> &V {
                match self {
                    $(Verb::$verb(verb) => <V as View<$verb>>::view(verb),)+
                }
            }
        }
    };
}
pub(super) use verbs;

/// A verb with its arguments, as a rule or a node of a graph has it.
#[derive(Clone, Debug)]
pub struct Call {
    pub word: &'static VerbWord,
    pub verb: Verb,
    /// It says one of these, at random.
    pub lines: Vec<Line>,
    pub emote: Option<Key>,
    pub skill: Option<SkillIndex>,
    /// Whom it is used on, if it picks anyone.
    pub target: Option<Pick>,
    /// For `run`: where its graph is among [`crate::Monster::graphs`].
    pub errand: Option<usize>,
    /// In the order of the parameters.
    pub(crate) arguments: Vec<Argument>,
}

impl Call {
    /// `None` if an argument is missing, or of the wrong kind.
    pub(crate) fn new(word: &'static VerbWord, arguments: Vec<Argument>) -> Option<Call> {
        let (mut skill, mut target) = (None, None);
        for argument in &arguments {
            if let Argument::Skill(index) = *argument {
                skill = Some(index);
            } else if let Argument::Pick(pick) = *argument {
                target = Some(pick);
            }
        }
        let verb = (word.build)(&arguments)?;
        Some(Call { word, verb, lines: Vec::new(), emote: None, skill, target, errand: None, arguments })
    }

    fn argument(&self, parameter: &str) -> Option<&Argument> {
        self.word.parameters.iter().position(|known| known.name == parameter).map(|at| &self.arguments[at])
    }

    /// The names that a parameter was given, if the verb has that parameter.
    pub fn names(&self, parameter: &str) -> &[Key] {
        match self.argument(parameter) {
            Some(Argument::Name(name)) => std::slice::from_ref(name),
            Some(Argument::Names(names)) => names,
            _ => &[],
        }
    }

    pub fn amount(&self, parameter: &str) -> Option<&Amount> {
        if let Argument::Amount(amount) = self.argument(parameter)? { Some(amount) } else { None }
    }

    pub(crate) fn formulas(&self) -> Vec<&Formula> {
        let mut formulas = Vec::new();
        for argument in &self.arguments {
            match argument {
                Argument::Amount(amount) => formulas.extend(amount.formula()),
                Argument::Destination(place) => {
                    formulas.extend(place.amounts().into_iter().filter_map(Amount::formula))
                }
                Argument::Assignments(assignments) => formulas.extend(assignments.iter().map(|one| &one.value)),
                _ => {}
            }
        }
        formulas
    }

    pub(crate) fn places(&self) -> impl Iterator<Item = &Destination> {
        self.arguments.iter().filter_map(|one| if let Argument::Destination(place) = one { Some(place) } else { None })
    }

    pub(crate) fn picks(&self) -> impl Iterator<Item = Pick> {
        let of_formulas = self.formulas().into_iter().flat_map(Formula::picks);
        self.target.into_iter().chain(self.places().filter_map(Destination::pick)).chain(of_formulas)
    }

    /// Whether it goes for an enemy.
    pub fn is_offence(&self) -> bool {
        self.word.is(Traits::ATTACKS)
            || (self.word.is_bodily() && self.skill.is_some() && self.target.is_some_and(|pick| !pick.is_friend()))
    }

    /// It runs until it fails or is aborted. A duration gives it an end.
    pub(crate) fn never_succeeds(&self) -> bool {
        self.word.span == Span::Endless && self.amount("duration").is_none()
    }

    pub(crate) fn takes_time(&self) -> bool {
        let is_over_at_once =
            self.amount("duration").is_some_and(|time| crate::Millis::from_seconds(time.most()).0 == 0);
        (self.word.is_bodily() && !(self.word.has_steps() && is_over_at_once)) || self.word.is(Traits::AWAITS_ANSWER)
    }

    pub(crate) fn needs_body(&self) -> bool {
        (self.word.is_bodily() || self.word.is(Traits::NEEDS_BODY)) && !self.word.is(Traits::NEEDS_NO_BODY)
    }
}
