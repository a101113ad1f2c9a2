//! A zone as bytes. Content is not included: each version in use is named by its hash.

use std::sync::Arc;

use aggrod_content::{Content, ContentHash, Key};
use serde::{Deserialize, Serialize};

use crate::catalog::Catalog;
use crate::index::Index;
use crate::state::State;
use crate::{OpenError, TICK_RATES, Zone, movement};

/// The bytes follow the fields of `State`, so any change to those needs a new format, and a reader of the old one.
const FORMAT: u8 = 1;

#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum RestoreError {
    #[error("the saved zone is damaged")]
    Damaged,
    #[error("the saved zone has format {0}, and this version reads format {FORMAT}")]
    Format(u8),
    #[error("the saved zone needs the content with hash {0}")]
    MissingContent(ContentHash),
}

#[derive(Serialize, Deserialize)]
struct Saved<S> {
    zone: Key,
    versions: Vec<ContentHash>,
    current_version: u32,
    factions: Vec<Key>,
    state: S,
}

impl Zone {
    /// The format's number, the zone, and a checksum of both.
    pub fn save(&self) -> Vec<u8> {
        let mut bytes = self.encode();
        let checksum = blake3::hash(&bytes);
        bytes.extend(checksum.as_bytes());
        bytes
    }

    /// Two zones with the same hash do the same from here on, given the same inputs.
    pub fn state_hash(&self) -> String {
        blake3::hash(&self.encode()).to_string()
    }

    /// `contents` must hold every one of the saved zone's [`Zone::content_versions`]. A server that restores a zone
    /// gives it a new `epoch`; with the saved one, it goes on exactly as the saved zone would have.
    pub fn restore(bytes: &[u8], contents: &[Arc<Content>], epoch: u64) -> Result<Zone, RestoreError> {
        let (body, checksum) = bytes.split_last_chunk::<{ blake3::OUT_LEN }>().ok_or(RestoreError::Damaged)?;
        let saved: Saved<State> = match body.split_first().filter(|_| blake3::hash(body) == *checksum) {
            Some((&FORMAT, saved)) => postcard::from_bytes(saved).map_err(|_| RestoreError::Damaged)?,
            Some((&format, _)) => return Err(RestoreError::Format(format)),
            None => return Err(RestoreError::Damaged),
        };
        let find =
            |&hash| contents.iter().find(|content| content.hash == hash).ok_or(RestoreError::MissingContent(hash));
        let versions = saved.versions.iter().map(|hash| find(hash).cloned()).collect::<Result<_, _>>()?;
        let catalog = Catalog::new(&saved.zone, versions, saved.current_version, saved.factions);
        Ok(Zone::assemble(catalog.ok_or(RestoreError::Damaged)?, State { epoch, ..saved.state }))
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

    /// The content versions that the zone holds.
    pub fn content_versions(&self) -> &[Arc<Content>] {
        self.catalog.versions()
    }

    fn encode(&self) -> Vec<u8> {
        let saved = Saved {
            zone: self.definition().id,
            versions: self.catalog.versions().iter().map(|content| content.hash).collect(),
            current_version: self.catalog.current_version(),
            factions: self.catalog.factions().to_vec(),
            state: &self.state,
        };
        postcard::to_extend(&saved, vec![FORMAT]).expect("plain data always serialises into a vector")
    }
}
