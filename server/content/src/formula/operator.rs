//! The operators and functions of formulas.

use strum::{Display, EnumString};

use super::NUMBER_MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum Operator {
    Or,
    And,
    Not,
    #[strum(serialize = "<")]
    Below,
    #[strum(serialize = "<=")]
    AtMost,
    #[strum(serialize = ">")]
    Above,
    #[strum(serialize = ">=")]
    AtLeast,
    #[strum(serialize = "==")]
    Equal,
    #[strum(serialize = "!=")]
    Unequal,
    #[strum(serialize = "+")]
    Add,
    #[strum(serialize = "-")]
    Subtract,
    #[strum(serialize = "*")]
    Multiply,
    #[strum(serialize = "/")]
    Divide,
    Min,
    Max,
    Mod,
    Abs,
    Floor,
}

impl Operator {
    pub fn compares(self) -> bool {
        use Operator::*;
        matches!(self, Below | AtMost | Above | AtLeast | Equal | Unequal)
    }

    /// Whether one side with this value makes the other of no account.
    pub fn is_settled_by(self, value: f64) -> bool {
        self == if value == 0.0 { Operator::And } else { Operator::Or }
    }

    /// One that takes a single value ignores `b`. Dividing by 0 gives 0.
    pub fn apply(self, a: f64, b: f64) -> f64 {
        use Operator::*;
        let number = match self {
            Or => (a != 0.0 || b != 0.0).into(),
            And => (a != 0.0 && b != 0.0).into(),
            Not => (a == 0.0).into(),
            Below => (a < b).into(),
            AtMost => (a <= b).into(),
            Above => (a > b).into(),
            AtLeast => (a >= b).into(),
            Equal => (a == b).into(),
            Unequal => (a != b).into(),
            Divide | Mod if b == 0.0 => 0.0,
            Add => a + b,
            Subtract => a - b,
            Multiply => a * b,
            Divide => a / b,
            Min => a.min(b),
            Max => a.max(b),
            Mod => a.rem_euclid(b),
            Abs => a.abs(),
            Floor => a.floor(),
        };
        // Adding zero turns -0 into 0, so that both hash alike.
        number.clamp(-NUMBER_MAX, NUMBER_MAX) + 0.0
    }
}
