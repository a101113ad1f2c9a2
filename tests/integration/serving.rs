use std::time::Duration;

use nix::sys::signal::Signal;
use tonic::Code;

use crate::support::*;

#[tokio::test(flavor = "multi_thread")]
async fn a_signal_ends_open_streams_and_stops_the_server_cleanly() {
    for signal in [Signal::SIGINT, Signal::SIGTERM] {
        let mut server = Server::start(&[]);
        let mut ada = Player::join(&server, "ada").await;
        let _mute = std::net::TcpStream::connect(&server.address).unwrap();
        server.process.signal(signal);
        let ending = ada.ending().await;
        assert_eq!((ending.code(), ending.message()), (Code::Unavailable, "the server is shutting down"));
        assert!(server.process.wait(Duration::from_secs(5)).success());
    }
}

#[test]
fn bad_content_lists_every_error_and_the_server_does_not_start() {
    let world = World::arena();
    world.replace("monsters.csv", "thief,100", "thief,lots");
    world.replace("rules.csv", "hare,flee", "hare,fle");
    let output = run(&["serve", "--content", world.path(), "--listen", "127.0.0.1:0"]).with_code(1);
    assert_says(&output.stderr, "monsters.csv, row 3, column hp");
    assert_says(&output.stderr, "rules.csv, row 2, column action");
    assert!(!output.stderr.contains("listening"));
}

#[tokio::test]
async fn flags_beat_variables_which_beat_the_file() {
    let world = World::arena();
    world.write(
        "aggrod.toml",
        "\u{feff}content = \".\"\r\nlisten = \"127.0.0.1:0\"\r\ntick_rate = 30\r\n[log]\r\nformat = \"json\"\r\n",
    );
    let serve = || aggrod(&["serve", "--config", &format!("{}/aggrod.toml", world.path())]);
    let servers = [
        (Server::spawn(&mut serve()), 30),
        (Server::spawn(serve().env("AGGROD_TICK_RATE", "40")), 40),
        (Server::spawn(serve().env("AGGROD_TICK_RATE", "40").args(["--tick-rate", "50"])), 50),
        (Server::spawn(serve().env("DATABASE_URL", "unused").args(["--content", world.path()])), 30),
    ];
    for (server, tick_rate) in servers {
        let snapshot = Player::join(&server, "ada").await.world.snapshot;
        assert_eq!((&*snapshot.zone, snapshot.tick_rate), ("arena", tick_rate));
        let log = server.log_with("listening");
        let line: serde_json::Value =
            serde_json::from_str(log.lines().find(|line| line.contains("listening")).unwrap()).unwrap();
        assert_eq!((&line["message"], &line["address"]), (&"listening".into(), &server.address.clone().into()));
    }
    world.write("aggrod.toml", "\n\ntick_rat = 30\n");
    assert_says(&finish(&mut serve()).with_code(1).stderr, "aggrod.toml, line 3: unknown field `tick_rat`");
}

#[test]
fn every_setting_in_the_sample_config_is_real() {
    let world = World::arena();
    let sample = std::fs::read_to_string("config/aggrod.toml").unwrap();
    let help = run(&["serve", "--help"]).stdout;
    let flags = help
        .split([' ', '\n', '['])
        .filter_map(|word| word.trim_end_matches([',', '.']).strip_prefix("--"))
        .filter(|flag| !["config", "json", "help"].contains(flag));
    flags
        .for_each(|flag| assert_says(&sample, &format!("\n#{} = ", flag.trim_start_matches("log-").replace('-', "_"))));

    // With every line switched on, it is read, and gets as far as its two sources of content.
    world.write("aggrod.toml", &sample.replace("\n# ", "\n## ").replace("\n#", "\n"));
    assert_says(&run(&["serve", "--config", &format!("{}/aggrod.toml", world.path())]).with_code(1).stderr, "keep one");
}

#[test]
fn a_bad_setting_names_its_cause() {
    let taken = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    for (args, complaint) in [
        (["--tick-rate", "0"], "tick_rate of 0 is outside 10 to 100"),
        (["--frame-rate", "7"], "does not divide"),
        (["--zones", "holow_mill"], "did you mean \"hollow_mill\"?"),
        (["--listen", "50051"], "no address to listen on"),
        (["--log-level", "lound"], "\"lound\" is unknown"),
        (["--content", "no/such/folder"], "no/such/folder: cannot read"),
        (["--listen", &taken.local_addr().unwrap().to_string()], "cannot listen on"),
    ] {
        assert_says(&finish(aggrod(&["serve"]).args(args)).with_code(1).stderr, complaint);
    }
}

#[tokio::test]
async fn why_and_status_explain_a_live_server() {
    let server = Server::start(&["--content", World::arena().path()]);
    let mut ada = Player::join(&server, "ada").await;
    ada.hit(ada.find("hare").unwrap(), 2).await;
    let text = run(&["why", "hare", "--target", &server.address]).with_code(0).stdout;
    for words in
        ["fighting, HP 80 of 100", "20  ada (target)", "chases ada: ada attacked it", "flee: HP 80% is above 70%"]
    {
        assert_says(&text, words);
    }
    let ogre =
        run(&["why", &ada.find("ogre").unwrap().to_string(), "--target", &server.url, "--json"]).with_code(0).json();
    assert_eq!(ogre["monsters"][0]["why_calm"], "the nearest enemy, ada at 12 m, is beyond its sight of 3 m");
    assert_says(&run(&["why", "dragon", "--target", &server.url]).with_code(1).stderr, "no monster");

    let status = run(&["status", "--target", &server.url, "--json"]).with_code(0).json();
    let zone = &status["zones"][0];
    assert_eq!(
        (&zone["name"], &zone["address"], &zone["players"]),
        (&"arena".into(), &server.url.clone().into(), &1.into())
    );
}

#[tokio::test]
async fn a_log_that_nobody_reads_stalls_nothing() {
    let (_unread, pipe) = std::io::pipe().unwrap();
    let mut server = Server::spawn_logging_to(&mut aggrod(&["serve", "--listen", "127.0.0.1:0"]), Some(pipe.into()));
    let mut client = client(&server).await;
    // Far more than a pipe holds.
    for _ in 0..1000 {
        tokio::time::timeout(PATIENCE, client.join(named(&"a".repeat(64)))).await.unwrap().unwrap();
    }
    Player::join(&server, "ada").await;
    server.process.signal(Signal::SIGTERM);
    assert!(server.process.wait(Duration::from_secs(5)).success());
}
