//! A checkpoint as the database holds it: compressed, in the envelope that every format has.
//!
//! That is the format's number, the rest, and a BLAKE3 checksum of both, so an older version can still tell that it is too new.

use aggrod_sim::internals::CHECKPOINT_FORMAT;

/// No protobuf message starts with a zero.
const HEAD: [u8; 2] = [CHECKPOINT_FORMAT, 0];
const FIRST_PACKED_FORMAT: u8 = 2;
const LEVEL: i32 = 1;
/// Unpacked. A zone that is full takes under half of it.
const BYTES_MAX: u64 = 2 << 30;

pub fn pack(state: &[u8]) -> std::io::Result<Vec<u8>> {
    let mut packed = HEAD.to_vec();
    zstd::stream::copy_encode(state, &mut packed, LEVEL)?;
    let checksum = blake3::hash(&packed);
    Ok([&packed[..], checksum.as_bytes()].concat())
}

/// What is not packed, or is damaged, is left as it is for the simulator to judge.
pub fn unpack(stored: Vec<u8>) -> Vec<u8> {
    let unpacked = || {
        let (body, checksum) = stored.split_last_chunk::<{ blake3::OUT_LEN }>()?;
        let packed = match body {
            [FIRST_PACKED_FORMAT..=CHECKPOINT_FORMAT, 0, packed @ ..] if blake3::hash(body) == *checksum => packed,
            _ => return None,
        };
        let (mut reader, mut state) = (std::io::Read::take(zstd::Decoder::new(packed).ok()?, BYTES_MAX), Vec::new());
        std::io::copy(&mut reader, &mut state).ok().map(|_| state)
    };
    unpacked().unwrap_or(stored)
}
