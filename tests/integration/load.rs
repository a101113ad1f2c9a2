use std::io::{BufRead, BufReader};
use std::process::Stdio;

use nix::sys::signal::Signal;

use crate::support::*;

const FIVE: [&str; 5] = ["chase", "flee", "beg", "summon", "help_call"];

#[test]
fn bots_see_all_five_decisions_and_no_error() {
    let (players, duration) = if is_long() { (200, "30s") } else { (36, "15s") };
    let db = Database::start();
    run(&["publish", "config/world", "--database-url", &db.url]).with_code(0);
    let server = Server::start(&["--database-url", &db.url, "--key", KEY]);
    let args = [
        "bots",
        "--json",
        "--key",
        KEY,
        "--target",
        &server.url,
        "--players",
        &players.to_string(),
        "--duration",
        duration,
    ];
    let report = run(&args).with_code(0).json();
    assert_eq!((&report["connected"], &report["errors"]), (&players.into(), &0.into()));
    assert!(FIVE.iter().all(|kind| report["decisions"][kind].as_u64() > Some(0)), "{report}");
    let [p50, p99] = ["p50", "p99"].map(|key| report["latency_ms"][key].as_f64().unwrap());
    assert!(0.0 < p50 && p50 <= p99);
    ["zone=\"hollow_mill\"", "zone=\"sunken_barrow\""].iter().for_each(|zone| _ = server.log_with(zone));
}

#[test]
fn bots_report_a_server_that_fails_them() {
    let server = Server::start(&["--players-max", "2"]);
    let bots = |args: &[&str]| {
        finish(aggrod(&["bots", "--json", "--target", &server.url, "--duration", "3s"]).args(args)).with_code(1)
    };
    let report = bots(&["--players", "5"]).json();
    assert_eq!((&report["connected"], &report["errors"]), (&2.into(), &3.into()));
    assert_eq!(report["error_messages"]["ResourceExhausted: the server is full"], 3);
    assert_says(&bots(&["--zone", "nowhere"]).stderr, "it has: hollow_mill, raid_archer");
}

#[test]
fn the_demo_narrates_all_five_decisions_with_their_reasons() {
    let elsewhere = tempfile::tempdir().unwrap();
    let mut command = aggrod(&["demo", "--listen", "127.0.0.1:0", "--duration", "30s"]);
    let mut demo = Process(command.current_dir(&elsewhere).stdout(Stdio::piped()).spawn().unwrap());
    let mut lines = BufReader::new(demo.0.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert_says(&lines.next().unwrap(), "http://127.0.0.1:");
    let mut missing = FIVE.to_vec();
    while !missing.is_empty() {
        let line = lines.next().unwrap_or_else(|| panic!("the demo ended without {missing:?}"));
        missing.retain(|kind| line.split_whitespace().nth(2) != Some(kind) || !line.contains(": "));
    }
    demo.signal(Signal::SIGINT);
    assert_says(&lines.last().unwrap(), "The bots saw these decisions");
    assert!(demo.wait(PATIENCE).success());
}

#[test]
fn bots_report_a_server_that_freezes_near_the_end() {
    let server = Server::start(&[]);
    std::thread::scope(|scope| {
        let bots =
            scope.spawn(|| run(&["bots", "--json", "--target", &server.url, "--players", "1", "--duration", "4s"]));
        server.log_with("joined");
        server.process.signal(Signal::SIGSTOP);
        assert_eq!(bots.join().unwrap().with_code(1).json()["errors"], 1);
    });
}
