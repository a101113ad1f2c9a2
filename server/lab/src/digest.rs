//! One hash of everything that a zone has said. Two builds that give the same one have behaved alike.

use aggrod_sim::Zone;

#[derive(Default)]
pub(crate) struct EventDigest {
    hasher: blake3::Hasher,
    bytes: Vec<u8>,
}

impl EventDigest {
    /// Adds the events of the zone's last tick.
    pub fn add(&mut self, zone: &Zone) {
        self.bytes.clear();
        for event in zone.events() {
            postcard::to_io(event, &mut self.bytes).expect("plain data always serialises into a vector");
        }
        self.hasher.update(&self.bytes);
    }

    pub fn finish(&self) -> String {
        self.hasher.finalize().to_string()
    }
}
