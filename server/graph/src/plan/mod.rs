//! The searches behind planners. A state is a row of numbers, which only a [`Model`] can read.
//!
//! Work is counted in steps tried, so a search stops at the same point on any machine.

pub mod goals;
pub mod lookahead;
pub mod tasks;

/// What steps would do.
pub trait Model {
    /// Changes the state as the step would, and gives its cost, which is not negative. With `None` it cannot be taken, and the state
    /// may be spoilt.
    fn apply(&mut self, step: usize, state: &mut [f64]) -> Option<f64>;
}

/// Why there is no plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoPlan {
    Impossible,
    /// The search has used all its work.
    TooHard,
}

/// Of numbers below [`Set::SIZE`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Set(pub u128);

impl Set {
    pub const SIZE: usize = u128::BITS as usize;
    pub const EMPTY: Set = Set(0);
    pub const ALL: Set = Set(u128::MAX);

    pub fn of(number: usize) -> Set {
        Set(1 << number)
    }

    pub fn has(self, number: usize) -> bool {
        self.meets(Set::of(number))
    }

    pub fn meets(self, other: Set) -> bool {
        self.0 & other.0 != 0
    }

    /// With what `more` gives, until that is nothing new.
    pub fn grown(mut self, more: impl Fn(Set) -> Set) -> Set {
        loop {
            let next = self | more(self);
            if next == std::mem::replace(&mut self, next) {
                return self;
            }
        }
    }

    /// The lowest first.
    pub fn iter(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let lowest = (self.0 != 0).then(|| self.0.trailing_zeros() as usize)?;
            self.0 &= self.0 - 1;
            Some(lowest)
        })
    }
}

impl std::ops::BitOr for Set {
    type Output = Set;

    fn bitor(self, other: Set) -> Set {
        Set(self.0 | other.0)
    }
}

impl std::ops::BitOrAssign for Set {
    fn bitor_assign(&mut self, other: Set) {
        self.0 |= other.0;
    }
}

impl FromIterator<usize> for Set {
    fn from_iter<I: IntoIterator<Item = usize>>(numbers: I) -> Set {
        numbers.into_iter().map(Set::of).collect()
    }
}

impl FromIterator<Set> for Set {
    fn from_iter<I: IntoIterator<Item = Set>>(sets: I) -> Set {
        sets.into_iter().fold(Set::EMPTY, |all, set| all | set)
    }
}
