//! As a whole file, and as an entry with a good checksum after a good start, which feeds the simulator any input.
#![no_main]

use std::sync::LazyLock;

use aggrod_lab::recording::{Options, Piece, Writer, replay};
use aggrod_sim::{Input, Joiner, PlayerId, Zone, ZoneOptions};

static STARTS: LazyLock<[Vec<u8>; 2]> = LazyLock::new(|| [start(false), start(true)]);

fn start(is_hosted: bool) -> Vec<u8> {
    let (content, mut options) = (aggrod_fuzz::check_with("", &[]).content.unwrap(), ZoneOptions::default());
    options.is_hosted = is_hosted;
    let (mut zone, mut bytes) = (Zone::open(content.into(), "yard", options).unwrap(), Vec::new());
    zone.tick(&[Input::Join(Joiner::new(PlayerId(1), "hero", "hero"))]);
    Writer::new(&mut bytes).unwrap().write(&Piece::start(&zone)).unwrap();
    bytes
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut options = Options::default();
    options.until = Some(200);
    _ = replay(bytes, &options);
    let (length, checksum) = ((bytes.len() as u32).to_le_bytes(), blake3::hash(bytes));
    for start in STARTS.iter() {
        _ = replay(&[start, &length[..], &checksum.as_bytes()[..8], bytes].concat()[..], &options);
    }
});
