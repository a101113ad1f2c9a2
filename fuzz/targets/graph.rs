//! Graphs and their formulas. One that compiles is also run.
#![no_main]

use aggrod_sim::{Input, Joiner, PlayerId, Zone, ZoneOptions};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some(content) = aggrod_fuzz::check_with("graphs/mind.yaml", bytes).content else { return };
    content.graphs.iter().for_each(|graph| drop(graph.to_mermaid()));
    let mut zone = Zone::open(content.into(), "yard", ZoneOptions::default()).unwrap();
    zone.tick(&[Input::Join(Joiner::new(PlayerId(1), "hero", "hero"))]);
    (0..200).for_each(|_| zone.tick(&[]));
});
