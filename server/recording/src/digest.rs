//! One hash of everything that a zone has said. Two builds that give the same one have behaved alike.

use aggrod_sim::{Event, Zone};

#[derive(Default)]
pub struct EventDigest {
    hasher: blake3::Hasher,
    bytes: Vec<u8>,
}

impl EventDigest {
    /// Adds the events of the zone's last tick.
    pub fn add(&mut self, zone: &Zone) {
        self.bytes.clear();
        for event in zone.all_events() {
            // The form of release 1 never changes, so hashes can be compared across releases.
            let written = match Event::of(event) {
                Some(old) => postcard::to_io(&old, &mut self.bytes),
                None => postcard::to_io(event, &mut self.bytes),
            };
            written.expect("plain data always serialises into a vector");
        }
        self.hasher.update(&self.bytes);
    }

    pub fn finish(&self) -> String {
        self.hasher.finalize().to_string()
    }
}
