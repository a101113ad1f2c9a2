//! What the C library adds to a tick with 1,000 facts. Two zones get the same facts in turn: one as the bytes of a batch, and
//! one as Rust's own inputs, which are made before its clock starts.
#![allow(unsafe_code, clippy::unwrap_used)]

#[path = "../server/aggrod/commands/bench/game.rs"]
mod game;

use std::ffi::CString;
use std::ptr::{null, null_mut};
use std::time::{Duration, Instant};

use aggrod_c::*;
use aggrod_lab::bench::{self, Workload};
use aggrod_proto::v1::{AttachResponse, Batch, Hello};
use aggrod_sim::{Zone, ZoneOptions};
use prost::Message;

const FACTS: usize = 1000;
const WARM_UP_TICKS: u64 = 100;
const MEASURED_TICKS: u64 = 2000;

fn main() {
    for scale in [0.1, 1.0] {
        measure(scale);
    }
}

fn measure(scale: f64) {
    let (content, folder) = (bench::content(Workload::Field, scale).unwrap(), tempfile::tempdir().unwrap());
    for (name, bytes) in [content.tables.to_csv_files().unwrap(), content.tables.to_map_and_graph_files()].concat() {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).and_then(|()| std::fs::write(path, bytes)).unwrap();
    }
    let (mut options, id) = (ZoneOptions::default(), content.zones[0].id.to_string());
    options.is_hosted = true;
    let mut in_rust = Zone::open(content.clone(), &id, options).unwrap();
    let (path, hello) =
        (CString::new(folder.path().to_str().unwrap()).unwrap(), Hello { zone: id, ..Hello::default() });
    let (mut loaded, mut in_c) = (null_mut(), null_mut());
    unsafe {
        assert_eq!(aggrod_content_load(path.as_ptr(), &mut loaded), AggrodStatus::AggrodOk);
        let hello = hello.encode_to_vec();
        assert_eq!(
            aggrod_zone_open(loaded, AggrodBytes::of(&hello), null(), &mut in_c, null_mut()),
            AggrodStatus::AggrodOk
        );
    }

    let mut tick = |batch: Batch| {
        let (bytes, mut response) = (batch.encode_to_vec(), AggrodBytes::of(&[]));
        let start = Instant::now();
        assert_eq!(unsafe { aggrod_zone_tick(in_c, AggrodBytes::of(&bytes), &mut response) }, AggrodStatus::AggrodOk);
        let c_time = start.elapsed();
        let inputs = aggrod_wire::translate(batch, &content, &content.zones[0]).unwrap().inputs;
        let start = Instant::now();
        in_rust.tick(&inputs);
        let times = [c_time, start.elapsed()];
        let response =
            AttachResponse::decode(unsafe { std::slice::from_raw_parts(response.data, response.size) }).unwrap();
        assert_eq!((response.asks.len(), response.ignored.len()), (in_rust.requests().len(), 0));
        (response, times)
    };
    let monsters = tick(Batch::default()).0.snapshot.unwrap().entities;
    let mut game = game::Game::among(&monsters[..monsters.len().min(FACTS)]);
    let (mut last, mut all) = (tick(Batch { sync: Some(game.sync()), ..Batch::default() }).0, [Vec::new(), Vec::new()]);
    for sequence in 0..WARM_UP_TICKS + MEASURED_TICKS {
        let times;
        (last, times) = tick(game.batch(sequence, &last.asks, FACTS));
        all.iter_mut().zip(times).filter(|_| sequence >= WARM_UP_TICKS).for_each(|(all, time)| all.push(time));
    }
    let [c_us, rust_us] = all.map(|mut times: Vec<Duration>| {
        times.sort();
        times[times.len() / 2].as_secs_f64() * 1e6
    });
    let (monsters, players) = (monsters.len(), game.players.len());
    println!(
        "{monsters} monsters, {players} players: {c_us:.0} µs in C and {rust_us:.0} µs in Rust, {:.2} times",
        c_us / rust_us
    );
    unsafe {
        aggrod_zone_free(in_c);
        aggrod_content_free(loaded);
    }
}
