//! Many seeded fights between some monsters and a party, and what came of them.

mod abilities;
mod dangers;
mod fight;
mod footwork;
mod habits;
mod party;
mod roster;
mod stage;
mod summary;
mod tally;
mod targets;

use std::sync::Arc;

use aggrod_content::Content;
use aggrod_recording::Tape;
pub use fight::{Ending, Fight, Harm};
pub use habits::SkillLevel;
pub(crate) use stage::FIELD_METRES;
use stage::Stage;
pub use summary::{PhaseTime, ResetReason, RuleUse, SkillHarm, Spread, Summary};

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    /// Such as `3 wolf, alpha` on an open field, or `spawn:den` in its own zone.
    pub monsters: String,
    /// Such as `warden, 2 rogue hp=300 damage=20`. Without it, one of the first class.
    pub party: Option<String>,
    /// Of those in the party who are given none.
    pub skill: SkillLevel,
    pub fights: u64,
    /// The first fight's. Each further one has the next.
    pub seed: u64,
    /// A fight that lasts this long is a stalemate.
    pub seconds_max: u32,
    pub threads: usize,
}

impl Options {
    pub fn new(monsters: impl Into<String>) -> Options {
        Options {
            monsters: monsters.into(),
            party: None,
            skill: SkillLevel::Plain,
            fights: 1000,
            seed: 0,
            seconds_max: 300,
            threads: 1,
        }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct TrialError(String);

#[derive(Debug)]
#[non_exhaustive]
pub struct Trial {
    /// In the order of their seeds.
    pub fights: Vec<Fight>,
    pub summary: Summary,
}

/// The result is the same on any number of threads. `progress` is called after each fight.
pub fn run(content: &Arc<Content>, options: &Options, progress: impl Fn() + Sync) -> Result<Trial, TrialError> {
    let stage = Stage::set(content, options).map_err(TrialError)?;
    let fights = crate::parallel::map(options.fights, options.threads, |number| {
        fight::play(&stage, options.seed.wrapping_add(number), options.seconds_max, false)
            .map(|(fight, _)| fight)
            .inspect(|_| progress())
    });
    let fights: Vec<_> = fights.into_iter().collect::<Result<_, _>>().map_err(TrialError)?;
    Ok(Trial { summary: Summary::of(&stage, options.skill, &fights), fights })
}

/// One fight, with its tape, and whether it is on the open field.
#[doc(hidden)]
pub fn tape(content: &Arc<Content>, options: &Options, seed: u64) -> Result<(Fight, Option<Tape>, bool), TrialError> {
    let stage = Stage::set(content, options).map_err(TrialError)?;
    let (fight, tape) = fight::play(&stage, seed, options.seconds_max, true).map_err(TrialError)?;
    Ok((fight, tape, stage.is_on_field))
}
