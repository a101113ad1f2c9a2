//! A zone as bytes. Content is not included: each version in use is named by its hash.

mod arrival;
mod capture;
mod departure;
mod encounters;
mod hosting;
mod living;
mod plans;
mod restore;

use std::sync::Arc;

use aggrod_content::Content;

pub(super) use arrival::take_in_minds;
pub(super) use departure::take_out_minds;

use super::{OpenError, TICK_RATES, Zone};
use crate::body::movement;
use crate::format;
use crate::format::RestoreError;
use crate::index::Index;

impl Zone {
    /// The bytes open in this version and in every later one.
    pub fn save(&self) -> Vec<u8> {
        format::seal(self.encode())
    }

    fn encode(&self) -> Vec<u8> {
        let mut bytes = vec![format::FORMAT];
        capture::capture(&self.catalog, &self.state, &mut bytes);
        bytes
    }

    /// Two zones with the same hash do the same from here on, given the same inputs. It is a hash of the checkpoint, so
    /// it does not depend on how a zone is held in memory.
    pub fn state_hash(&self) -> String {
        blake3::hash(&self.encode()).to_string()
    }

    /// `contents` must hold every one of the saved zone's [`Zone::content_versions`]. A server that restores a zone
    /// gives it a new `epoch`; with the saved one, it goes on exactly as the saved zone would have.
    pub fn restore(bytes: &[u8], contents: &[Arc<Content>], epoch: u64) -> Result<Zone, RestoreError> {
        let (saved, versions) = format::open(bytes, contents)?;
        let (catalog, state) = restore::restore(saved, versions, epoch).ok_or(RestoreError::Damaged)?;
        Ok(Zone::assemble(catalog, state))
    }

    /// For a zone that was just restored. Deadlines are in game time, so they hold.
    pub fn set_tick_rate(&mut self, tick_rate: u32) -> Result<(), OpenError> {
        if !TICK_RATES.contains(&tick_rate) {
            return Err(OpenError::TickRate(tick_rate));
        }
        if tick_rate != self.state.tick_rate {
            let now = self.now();
            self.state.tick_rate = tick_rate;
            self.state.tick = self.state.tick_at(now);
            self.index = Index::build(&self.state, &self.catalog, self.state.tick + 1);
            let walkers: Vec<_> = self.index.walkers.ones().map(|index| self.state.bodies.at(index).id).collect();
            walkers.into_iter().for_each(|id| movement::retime(&mut self.world(), id));
        }
        Ok(())
    }

    /// The newest content version, and any older one that a monster still runs.
    pub fn content_versions(&self) -> &[Arc<Content>] {
        self.catalog.distinct_versions()
    }
}
