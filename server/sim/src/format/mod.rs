//! What a saved zone is made of. It knows nothing of how a zone is held in memory.
//!
//! Every format is a byte for its number, the zone, and a BLAKE3 checksum of both. That much never changes, so any
//! version can tell a checkpoint that is too new from one that is damaged.

mod format_1;
mod names;

use std::sync::Arc;

use aggrod_content::{Content, ContentHash};
use glam::Vec3;
pub(crate) use names::NameTable;
use prost::Message;

use crate::messages::{EntityId, NEVER, Reach, Role, Time};

/// Generated from `checkpoint.proto`.
#[allow(clippy::doc_lazy_continuation, clippy::enum_variant_names, reason = "generated")]
pub(crate) mod pb {
    include!(concat!(env!("OUT_DIR"), "/aggrod.checkpoint.rs"));
}

/// Raised in each release that stores something new, so that no older one drops that without a word.
pub const FORMAT: u8 = 2;

const MIND_BYTES_MAX: usize = 1 << 20;

#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum RestoreError {
    #[error("the saved zone is damaged")]
    Damaged,
    #[error("the saved zone has format {0}, and this version reads formats up to {FORMAT}")]
    Format(u8),
    #[error("the saved zone needs the content with hash {0}")]
    MissingContent(ContentHash),
}

/// Without the checksum.
pub(crate) fn encode(saved: &impl Message) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(1 + saved.encoded_len() + blake3::OUT_LEN);
    bytes.push(FORMAT);
    saved.encode_raw(&mut bytes);
    bytes
}

pub(crate) fn seal(mut bytes: Vec<u8>) -> Vec<u8> {
    let checksum = blake3::hash(&bytes);
    bytes.extend(checksum.as_bytes());
    bytes
}

/// Its format, and the rest.
fn unseal(bytes: &[u8]) -> Option<(&u8, &[u8])> {
    let (body, checksum) = bytes.split_last_chunk::<{ blake3::OUT_LEN }>()?;
    body.split_first().filter(|_| blake3::hash(body) == *checksum)
}

/// Those that a zone will intern if a host enters a monster with this mind.
pub fn names_in_mind(bytes: &[u8]) -> Result<Vec<String>, RestoreError> {
    open_mind(bytes).map(|mind| mind.names)
}

pub(crate) fn open_mind(bytes: &[u8]) -> Result<pb::Mind, RestoreError> {
    match unseal(bytes).filter(|_| bytes.len() <= MIND_BYTES_MAX) {
        Some((&FORMAT, saved)) => {
            let is_whole = |mind: &pb::Mind| mind.entity.as_ref().is_some_and(|entity| entity.body.is_some());
            pb::Mind::decode(saved).ok().filter(is_whole).ok_or(RestoreError::Damaged)
        }
        Some((&format, _)) if format > FORMAT => Err(RestoreError::Format(format)),
        _ => Err(RestoreError::Damaged),
    }
}

/// Reads any format into the newest. With it come its content versions, which are found among `contents`.
pub(crate) fn open(bytes: &[u8], contents: &[Arc<Content>]) -> Result<(pb::Zone, Vec<Arc<Content>>), RestoreError> {
    let find = |&hash: &[u8; 32]| {
        let hash = ContentHash::from_bytes(hash);
        contents.iter().find(|content| content.hash == hash).cloned().ok_or(RestoreError::MissingContent(hash))
    };
    match unseal(bytes) {
        Some((1, saved)) => {
            let saved = format_1::read(saved).ok_or(RestoreError::Damaged)?;
            let versions = saved.versions.iter().map(find).collect::<Result<Vec<_>, _>>()?;
            Ok((format_1::convert(saved, &versions).ok_or(RestoreError::Damaged)?, versions))
        }
        Some((&FORMAT, saved)) => {
            let zone = pb::Zone::decode(saved).map_err(|_| RestoreError::Damaged)?;
            let versions =
                zone.versions.iter().map(|hash| find(hash[..].try_into().map_err(|_| RestoreError::Damaged)?));
            let versions = versions.collect::<Result<_, _>>()?;
            Ok((zone, versions))
        }
        Some((0, _)) | None => Err(RestoreError::Damaged),
        Some((&format, _)) => Err(RestoreError::Format(format)),
    }
}

pub(crate) fn point(Vec3 { x, y, z }: Vec3) -> pb::Point {
    pb::Point { x, y, z }
}

/// The origin is left out.
pub(crate) fn place(at: Vec3) -> Option<pb::Point> {
    (at != Vec3::ZERO).then(|| point(at))
}

pub(crate) fn deadline(time: Time) -> Option<Time> {
    (time != NEVER).then_some(time)
}

pub(crate) fn bits(id: Option<EntityId>) -> u64 {
    id.map_or(0, EntityId::to_bits)
}

pub(crate) fn all_bits<'a>(ids: impl IntoIterator<Item = &'a EntityId>) -> Vec<u64> {
    ids.into_iter().map(|id| id.to_bits()).collect()
}

/// With the id of the player, if it is one.
pub(crate) fn role(role: Role) -> (pb::body::Role, u64) {
    match role {
        Role::Player(player) => (pb::body::Role::Player, player.0),
        Role::Monster => (pb::body::Role::Monster, 0),
        Role::Summon => (pb::body::Role::Summon, 0),
        Role::Pet => (pb::body::Role::Pet, 0),
        Role::Director => (pb::body::Role::Director, 0),
    }
}

pub(crate) fn reach(reach: Reach) -> pb::aggro_entry::Reach {
    match reach {
        Reach::InRange => pb::aggro_entry::Reach::InRange,
        Reach::Reachable => pb::aggro_entry::Reach::Reachable,
        Reach::OutOfReach => pb::aggro_entry::Reach::OutOfReach,
        Reach::Unseen => pb::aggro_entry::Reach::Unseen,
    }
}

pub(crate) fn trails<'a>(target: EntityId, paths: impl IntoIterator<Item = &'a [Vec3]>) -> pb::Trails {
    let path = |points: &[Vec3]| pb::trails::Path { points: points.iter().copied().map(point).collect() };
    pb::Trails { target: target.to_bits(), paths: paths.into_iter().map(path).collect() }
}
