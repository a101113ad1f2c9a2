//! Playing every order of a few moves in several imagined futures.
//!
//! One order is played in all the futures, and scores their mean. Picking the best order for each future alone would count on
//! knowing which future comes.

pub trait Futures {
    /// Changes one future's state as the move would, and says whether it can be begun. If not, the state is as it was.
    fn play(&mut self, choice: usize, future: usize, turn: usize, state: &mut [f64]) -> bool;

    fn outcome(&mut self, future: usize, state: &[f64]) -> f64;
}

#[derive(Clone, Copy, Debug)]
pub struct Horizon {
    pub moves: usize,
    pub futures: usize,
    /// How many moves are played in a row.
    pub turns: usize,
}

impl Horizon {
    /// With as many of its turns as fit in so much work, and one at least.
    pub fn within(self, work: usize) -> Horizon {
        let fits = |&turns: &usize| Horizon { turns, ..self }.work() <= work;
        Horizon { turns: (2..=self.turns).take_while(fits).last().unwrap_or(1), ..self }
    }

    /// The most moves that are played.
    pub fn work(self) -> usize {
        let orders = (1..=self.turns as u32).map(|turns| self.moves.saturating_pow(turns));
        orders.fold(0, usize::saturating_add).saturating_mul(self.futures)
    }
}

/// For each move that can be begun, the mean outcome of the best order that starts with it.
pub fn outcomes(model: &mut impl Futures, horizon: Horizon, start: &[f64]) -> Vec<Option<f64>> {
    let mut states = start.repeat(horizon.futures * (horizon.turns + 1));
    (0..horizon.moves).map(|first| best_after(model, horizon, first, 0, &mut states)).collect()
}

/// `states` has every future as it is before this turn, and room for the later turns.
fn best_after(
    model: &mut impl Futures,
    horizon: Horizon,
    choice: usize,
    turn: usize,
    states: &mut [f64],
) -> Option<f64> {
    let width = states.len() / (horizon.turns + 1 - turn) / horizon.futures;
    let (before, after) = states.split_at_mut(width * horizon.futures);
    after[..before.len()].copy_from_slice(before);
    let mut is_begun = false;
    for future in 0..horizon.futures {
        is_begun |= model.play(choice, future, turn, &mut after[future * width..][..width]);
    }
    is_begun.then_some(())?;
    let later = 0..if turn + 1 < horizon.turns { horizon.moves } else { 0 };
    let best = later.filter_map(|next| best_after(model, horizon, next, turn + 1, after)).reduce(f64::max);
    let outcomes = (0..horizon.futures).map(|future| model.outcome(future, &after[future * width..][..width]));
    best.or_else(|| Some(outcomes.sum::<f64>() / horizon.futures as f64))
}
